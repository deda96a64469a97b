"""The corpus and the writer against the official SDK's types."""

import json

import pytest
from openai.types.responses import ResponseStreamEvent
from pydantic import TypeAdapter, ValidationError

from llm_conformance.model import json_values
from llm_conformance.model.turn import Arguments, Close, End, Open, Say, Think
from llm_conformance.protocols.openai_responses import PROTOCOL
from llm_conformance.transcripts.corpus import Corpus

CASES = [case for case in Corpus().select(["openai-responses/*"]) if case.transcript.wire.streamed]
EVENT = TypeAdapter(ResponseStreamEvent)
REAL_EVENTS_THAT_THE_SDK_LACKS = {
    "keepalive",
    "response.apply_patch_call_operation_diff.delta",
    "response.apply_patch_call_operation_diff.done",
}


def refused(wire):
    """The events that the types refuse."""
    stream = PROTOCOL.framing.split(PROTOCOL.delivery(wire).body)
    events = [message.value for message in [*stream.messages, stream.unterminated] if message]
    return [event for event in events if event is not json_values.BROKEN and not accepted(event)]


def accepted(event):
    try:
        EVENT.validate_python(event, strict=True)
    except ValidationError:
        return event.get("type") in REAL_EVENTS_THAT_THE_SDK_LACKS
    return True


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.id)
def test_a_case_is_off_spec_only_if_the_types_refuse_it(case):
    assert bool(refused(case.transcript.wire)) == ("off-spec" in case.transcript.tags)


def test_event_lines_name_their_data():
    for case in CASES:
        for frame in case.transcript.wire.frames:
            if frame.event:
                data = json.loads(frame.data) if isinstance(frame.data, str) else frame.data
                assert frame.event == data["type"], case.id


@pytest.mark.parametrize("reason", ["stop", "tool_calls", "length", "content_filter", "error"])
def test_the_types_accept_what_the_writer_writes(reason):
    calls = [Open("a", "lookup"), Open("b", "now"), Arguments("a", '{"city":'), Close("b")]
    wire = PROTOCOL.write([Think("Hm."), Say("Hello"), *calls, Say("Bye"), End(reason, 3, 4, "It broke.")], "1")

    assert refused(wire) == []
    assert [frame.data["sequence_number"] for frame in wire.frames] == list(range(len(wire.frames)))
