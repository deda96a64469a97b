"""The reference adapter, among other requests. Each speaks every protocol."""

import dataclasses
import json
import os
import urllib.request
from contextlib import suppress

from llm_conformance import Failure, Finish, Text, ToolCall, adapter, protocols
from llm_conformance_adapters.reference import stream as reference

talker = adapter(dict.fromkeys(protocols.NAMES, ("tools", "reasoning", "usage")))


def post(request, path, body):
    with suppress(OSError), urllib.request.urlopen(request.base_url + path, json.dumps(body).encode()) as response:
        return response.read().decode(errors="replace")
    return ""


def ask(request, stream, history=({"role": "user", "content": "Hi"},)):
    path = protocols.get(request.protocol).path
    if not stream:
        path = path.replace("streamGenerateContent?alt=sse", "generateContent").replace("converse-stream", "converse")
    contents = [{"role": "user", "parts": [{"text": "Hi"}]}]
    body = {"model": "m", "stream": stream, "messages": history, "input": history, "contents": contents}
    return post(request, path, body)


@talker
def counts_tokens_first(request):
    post(request, "/tokenize", {"prompt": request.prompt})
    yield from reference(request)


@talker
def asks_for_a_title(request):
    ask(request, stream=False)
    yield from reference(request)
    ask(request, stream=False)


@talker
def retries_with_another_body(request):
    post(request, protocols.get(request.protocol).path, json.loads(protocols.get(request.protocol).request) | {"n": 1})
    yield from reference(request)


@talker
def streams_a_title(request):
    ask(request, stream=True)
    yield from reference(request)


@talker
def asks_twice(request):
    yield from (event for event in reference(request) if isinstance(event, ToolCall))
    yield from reference(dataclasses.replace(request, prompt="Again"))


@talker
def forgets_to_stream(request):
    post(request, "/moderations", {})
    yield Text(ask(request, stream=False))
    yield Finish("stop")


@talker
def only_counts(request):
    post(request, "/tokenize", {})
    yield Failure("too long")


@talker
def falls_back(request):
    events = list(reference(request))
    if isinstance(events[-1], Failure) or os.environ.get("REJECT"):
        events = [Text(ask(request, stream=False)), Finish("stop")]
    yield from events
