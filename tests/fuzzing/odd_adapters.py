"""Adapters that put the running of a property to the test, rather than its streams."""

import contextlib
import itertools
import os
import time
from pathlib import Path

from clients.openai_chat import ChatClient
from llm_conformance import Failure, Finish, Reasoning, Text, ToolAborted, ToolCall, adapter

FEATURES = {"openai-chat": ["tools", "reasoning", "usage"]}
_numbers = itertools.count()


def right(request):
    client = ChatClient()
    client.in_process = True
    with Path("replays.log").open("a") as log, contextlib.suppress(ConnectionError):
        log.write("\n")
        log.writelines(map(repr, request.chunks()))
    return client.stream(request)


@adapter({"openai-chat": []})
def text_only(request):
    yield from right(request)


@adapter(FEATURES)
def with_faults(request):
    """Has the faults that the environment names."""
    faults, events = os.environ["FAULTS"].split(), list(right(request))
    for event in events:
        if isinstance(event, ToolAborted) and any(Finish(fault) in events for fault in faults):
            event = ToolCall(event.id, "lookup", input={})
        elif isinstance(event, Text) and "joiner" in faults:
            event = Text(event.text.replace("\u200d", ""))
        yield event


@adapter(FEATURES)
def always_fails(request):
    list(request.chunks())
    yield Failure("no")


@adapter(FEATURES)
def always_hangs(request):
    right(request)
    time.sleep(600)
    yield Finish("stop")


@adapter(FEATURES)
def hangs_on_length_and_loses_u2028(request):
    for event in right(request):
        if event == Finish("length"):
            time.sleep(600)
        yield Text(event.text.replace("\u2028", "")) if isinstance(event, Text) else event


@adapter(FEATURES)
def hangs_on_two_turns_and_drops_a_word(request):
    events = list(right(request))
    if any(isinstance(event, Reasoning) or "\t" in getattr(event, "text", "") for event in events):
        time.sleep(600)
    yield from (event for event in events if event != Text("[DONE]"))


@adapter(FEATURES)
def flaky(request):
    yield from [Text("!")] if next(_numbers) % 3 == 2 else []
    yield from right(request)


@adapter(FEATURES)
def never_asks(request):
    yield Finish("stop")
