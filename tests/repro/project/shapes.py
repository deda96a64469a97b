"""Adapters of every shape, all for the same library."""

from __future__ import annotations

import asyncio
import json
import urllib.request
from typing import TYPE_CHECKING

import pytest
import tinyllm
from tinyllm import translating
from tinyllm.translating import events_of as shown

from llm_conformance import Adapter, Finish, adapter

try:
    from llm_conformance import Discard
except ImportError:
    Discard = None

if TYPE_CHECKING:
    from llm_conformance import Request

FEATURES = {"openai-chat": ["tools"]}
API_KEY = "hunter2-0f9a8b7c6d5e"
seen = "a name that the script has too"


def play(request: Request):
    """So has it this one."""
    assert seen.startswith("a name")
    assert Discard
    history = [{"role": "user", "content": request.prompt, "key": API_KEY}]
    return shown(*tinyllm.chat(request.base_url, request.model, history, [], translating.runner_for(request)))


@adapter(FEATURES, library="tinyllm")
async def is_async(request):
    for event in await asyncio.to_thread(play, request):
        yield event


class Service:
    @adapter(FEATURES, library="tinyllm")
    def stream(self, request):
        if request.provider == "somebody":
            pytest.skip("not for them")
        yield from play(request)


service = Service()
wrapped = Adapter(lambda request: play(request), FEATURES)


@adapter(FEATURES, library="tinyllm")
def reads_chunks(request):
    yield from shown(*tinyllm.read(request.chunks()))


@adapter(FEATURES, library="tinyllm")
def asks_on_the_side(request):
    def ask(path, body):
        return json.load(urllib.request.urlopen(request.base_url + path, body and json.dumps(body).encode()))

    assert ask("/models", None)["data"]
    assert ask("/chat/completions", {"model": "m", "messages": [{"role": "user", "content": "A title?"}]})["choices"]
    yield from play(request)


@adapter(FEATURES, library="tinyllm")
def is_wrong_only_under_the_suite(request):
    text, _ = play(request)
    yield text
    yield Finish("stop" if "replay-" in request.base_url else "other")


@adapter(FEATURES, library="tinyllm")
def uses_the_suites_insides(request):
    from llm_conformance.model.json_values import compact

    compact({})
    yield from play(request)
