"""Variations on the example client, which passes every case."""

import importlib
from contextlib import suppress

from llm_conformance import Failure, Finish, ToolAborted, Usage, adapter
from mypkg.client import ChatError
from mypkg.conformance import stream as example

chat = adapter({"openai-chat": ["tools", "reasoning", "usage"]})


@chat
def crashes_on_anything_odd(request):
    try:
        events = list(example(request))
    except ChatError:
        raise KeyError("choices") from None
    if any(isinstance(event, ToolAborted) or event in (Finish("length"), Finish("content_filter")) for event in events):
        raise KeyError("choices")
    yield from events


@chat
def loses_the_token_limit(request):
    for event in example(request):
        yield Finish("other") if event == Finish("length") else event


@chat
def has_a_typo(request):
    with suppress(ChatError):
        list(example(request))
    yield Txet("x")  # noqa: F821


@chat
async def lacks_a_module(request):
    list(request.chunks())
    import no_such_module

    yield no_such_module


@chat
def uses_a_broken_library(request):
    list(request.chunks())
    yield importlib.import_module("broken_library").read()


@chat
def fails_on_everything(request):
    list(request.chunks())
    yield Failure("401: Overloaded")


@chat
def miscounts(request):
    for event in example(request):
        yield Usage(1, 1) if isinstance(event, Usage) else event
