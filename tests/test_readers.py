"""What every protocol owes: a reader that takes any bytes, and that reads what the writer wrote."""

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clients.styles import CORRECT
from llm_conformance import protocols
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.transcript import Case, Expect, FinishedCall, Frame, Tokens, Transcript
from llm_conformance.model.turn import Arguments, Close, End, Open, Say, Think
from llm_conformance.protocols.describing import wire_lines
from llm_conformance.protocols.reading import read
from llm_conformance.transcripts.corpus import Corpus

CORPUS = Corpus()
ODD_VALUES = st.sampled_from([None, "", "x", 0, -1, 10**12, 1.5, True, [], [None], [[]], [{}], {}, {"type": []}])
pytestmark = pytest.mark.parametrize("name", protocols.NAMES)


def test_the_reader_reads_what_the_writer_wrote(name):
    protocol = protocols.get(name)
    call = [Open("call_1", "lookup"), Arguments("call_1", '{"city":'), Arguments("call_1", '"Paris"}'), Close("call_1")]
    wire = protocol.write([Think("Hm"), Say("Hel"), Say("lo"), *call, End("length", 5, 2)], "1")
    reading = read(protocol, protocol.delivery(wire))
    assert reading.expect == Expect(
        text="Hello",
        reasoning="Hm",
        tool_calls=[FinishedCall(id="call_1", name="lookup", input={"city": "Paris"})],
        ending="length",
        usage=Tokens(5, 2),
    )


def damaged(value, data):
    """The value with one thing in it replaced."""
    if not isinstance(value, dict | list) or not value or data.draw(st.integers(0, 5)) == 0:
        return data.draw(ODD_VALUES)
    key = data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    copy = value.copy()
    copy[key] = damaged(value[key], data)
    return copy


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(data=st.data())
def test_a_damaged_or_cut_stream_still_has_a_valid_reading(name, data):
    protocol = protocols.get(name)
    wire = data.draw(st.sampled_from(CORPUS.select([f"{name}/*"]))).transcript.wire
    frames = list(wire.frames)
    for index in data.draw(st.sets(st.integers(0, len(frames)), max_size=3)) - {len(frames)}:
        if isinstance(frames[index].data, dict) and isinstance(value := damaged(frames[index].data, data), dict):
            frames[index] = Frame(event=frames[index].event, data=value)
    delivery = protocol.delivery(msgspec.structs.replace(wire, frames=frames))
    cut = Delivery(frames=[delivery.body[: data.draw(st.integers(0, len(delivery.body)))]])

    for sent in (delivery, cut):
        expect = read(protocol, sent).expect
        assert msgspec.convert(msgspec.to_builtins(expect), Expect) == expect
        assert all(line.isprintable() for line in wire_lines(protocol, sent))


def with_numbers(value):
    """The value with each string that is one digit as a number."""
    if isinstance(value, dict):
        return {key: with_numbers(item) for key, item in value.items()}
    if isinstance(value, list):
        return [with_numbers(item) for item in value]
    return int(value) if value in ("0", "7") else value


def test_a_token_that_is_sent_as_a_number_is_kept(name, runner):
    protocol = protocols.get(name)
    pieces = [Arguments("call_1", piece) for piece in ('{"days":', "7", "0", "}")]
    words = [step(token) for step in (Think, Say) for token in ("[", "7", "0", "]")]
    wire = protocol.write([*words, Open("call_1", "lookup"), *pieces, Close("call_1"), End("stop", 5, 2)], "a")
    frames = [Frame(event=frame.event, data=with_numbers(frame.data)) for frame in wire.frames]
    assert frames != wire.frames
    wire = msgspec.structs.replace(wire, frames=frames)
    expect = read(protocol, protocol.delivery(wire)).expect

    assert (expect.text, expect.reasoning, expect.tool_calls[0].input) == ("[70]", "[70]", {"days": 70})
    transcript = Transcript(format=1, title="Digits", protocol=name, provenance="synthetic", wire=wire, expect=expect)
    (client,) = (client for client in CORRECT if client.protocol == name)
    assert runner.try_case(client.subject(), Case(f"{name}/digits", transcript)).verdict.violations == []
