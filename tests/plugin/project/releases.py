"""Variations on the example client that behave as the release named in the environment does."""

import os
import random
import tempfile
import uuid
from pathlib import Path

import pytest

from llm_conformance import Failure, Reasoning, Text, ToolCall, adapter
from mypkg.conformance import stream as example

RELEASE = os.environ.get("RELEASE", "")
FEATURES = {
    "no-tools": {"openai-chat": ["reasoning", "usage"]},
    "no-usage": {"openai-chat": ["tools", "reasoning"]},
    "two-protocols": {"openai-chat": ["tools", "reasoning", "usage"], "mistral-chat": []},
}
chat = adapter(FEATURES.get(RELEASE, {"openai-chat": ["tools", "reasoning", "usage"]}))


@chat
def evolving(request):
    """Gets every input wrong, and far more so in the release `worse`."""
    for event in example(request):
        if isinstance(event, ToolCall):
            if RELEASE == "skips":
                pytest.skip("not in this release")
            changed = {"path": "/", "recursive": True} if RELEASE == "worse" else {**event.input, "_trace": 1}
            event = ToolCall(event.id, event.name, input=changed)
        yield event


@chat
def restless(request):
    """Has the same faults in every run, with other ids, ports, paths, wording and order."""
    events = list(example(request))
    calls = [event for event in events if isinstance(event, ToolCall)]
    for call in calls if RELEASE == "first" else reversed(calls):
        made_up = {
            "trace": str(uuid.uuid4()),
            "span": f"span_{random.getrandbits(64):016x}",
            "url": request.base_url,
            "log": str(Path(tempfile.gettempdir(), RELEASE, "calls", "log.txt")),
        }
        yield ToolCall(f"{RELEASE}-{call.id}", call.name, input=call.input | made_up)
    if RELEASE == "first":
        raise ConnectionError(f"could not read from {request.base_url}")
    yield Failure("The stream is broken.")


@chat
def long_winded(request):
    """The release's name is in the middle of a long and wrong text."""
    yield Text("word " * 5000 + RELEASE + " \x7f\u2028\ud800 😀" * 5000)
    yield from example(request)


@chat
def poor_at_reasoning(request):
    """Drops reasoning that comes a character at a time, unless `sound`. In `garbles` it gets all reasoning wrong."""
    for event in example(request):
        if isinstance(event, Reasoning) and RELEASE == "garbles":
            yield Reasoning("?")
        if not isinstance(event, Reasoning) or len(event.text) > 1 or RELEASE == "sound":
            yield event
