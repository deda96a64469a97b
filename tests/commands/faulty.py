"""Adapters with faults to reduce to."""

import dataclasses
import os
import signal
from pathlib import Path

from llm_conformance import Finish, Text, ToolCall, adapter, protocols
from llm_conformance.framing import sse
from llm_conformance.model.delivery import Delivery
from llm_conformance.protocols.reading import read
from llm_conformance_adapters.reference import stream as reference


@adapter({"openai-chat": [], "openai-responses": []})
def stream(request):
    """Stops at the first finish reason, and loses the word `lost`."""
    for message in sse.split(b"".join(request.chunks())).messages:
        if request.protocol == "openai-chat":
            (choice,) = message.value["choices"]
            text, finished = choice["delta"].get("content", ""), choice["finish_reason"]
        else:
            text, finished = message.value.get("delta", ""), message.event == "response.completed"
        yield Text(text.replace("lost", ""))
        if finished:
            yield Finish("stop")
            return


@adapter(dict.fromkeys(protocols.NAMES, ("tools",)))
def forgets_a_tool(request):
    expect = read(protocols.get(request.protocol), Delivery(frames=list(request.chunks()))).expect
    yield Text(expect.text)
    yield from (ToolCall(call.id, call.name, input=call.input) for call in expect.tool_calls if call.name != "lost")
    yield Finish("stop")


@adapter({"openai-chat": []})
def overflows(request):
    """Keeps only 260 deltas. It logs each replay, and sends itself a signal in the one that the environment names."""
    with Path("replays.log").open("a") as log:
        log.write(".")
    name, _, replay = os.environ.get("SIGNAL_IN_REPLAY", "").partition(" ")
    if replay == str(len(Path("replays.log").read_text())):
        signal.raise_signal(signal.Signals[name])
    yield from list(stream(request))[:-1][:260]
    yield Finish("stop")


@adapter({"openai-chat": ["tools", "loop"]})
def never_answers(request):
    """Runs the calls, and ends the loop there."""
    yield from reference(dataclasses.replace(request, mode="turn"))
