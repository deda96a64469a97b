"""The Messages corpus and writer against the official SDK's types, and the reader's edges that no case covers."""

import functools

import pytest
from pydantic import TypeAdapter

from clients.anthropic_messages import MessagesClient
from llm_conformance import protocols
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.transcript import Expect, FinishedCall, Frame, UnfinishedCall, Wire
from llm_conformance.model.turn import Arguments, Close, End, Open, Say, Think
from llm_conformance.protocols.anthropic_messages import PROTOCOL
from llm_conformance.protocols.describing import wire_lines
from llm_conformance.protocols.reading import read
from llm_conformance.transcripts.corpus import Corpus

CORPUS = Corpus()
CASES = [case for case in CORPUS.select(["anthropic-messages/*"]) if case.transcript.wire.streamed]
EVENTS_THE_SDK_LACKS = [{"type": "ping"}]
PARIS = FinishedCall(id="toolu_1", name="lookup", input={"city": "Paris"})
UNFINISHED = UnfinishedCall(id="toolu_1", name="lookup")
OPEN, WHOLE, CLOSE = Open("toolu_1", "lookup"), Arguments("toolu_1", '{"city":"Paris"}'), Close("toolu_1")


@functools.cache
def official_types():
    from anthropic.types import ErrorResponse, RawMessageStreamEvent
    from anthropic.types.beta import BetaRawMessageStreamEvent

    return TypeAdapter(RawMessageStreamEvent | BetaRawMessageStreamEvent | ErrorResponse)


def validate(wire):
    delivery = PROTOCOL.delivery(wire)
    if delivery.refused:
        official_types().validate_json(delivery.body, strict=True)
    for message in PROTOCOL.framing.split(delivery.body).messages:
        if message.value not in EVENTS_THE_SDK_LACKS:
            official_types().validate_python(message.value, strict=True)
        assert message.event in (None, message.value["type"])


def frames(*steps):
    return PROTOCOL.write(steps, "1").frames


def reading_of(frames):
    return read(PROTOCOL, PROTOCOL.delivery(Wire(frames=frames)))


def readings(frames):
    reading = reading_of(frames)
    return {other.name: other.over(reading.expect) for other in reading.tolerate}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.id)
def test_a_correct_client_passes(runner, case):
    trial = runner.try_case(MessagesClient.subject(), case)
    assert not trial.error
    assert not trial.skipped
    assert trial.verdict.violations == []


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.id)
def test_the_official_types_refuse_only_the_cases_tagged_off_spec(case):
    if "off-spec" in case.transcript.tags:
        with pytest.raises(ValueError, match="validation error"):
            validate(case.transcript.wire)
    else:
        validate(case.transcript.wire)


@pytest.mark.parametrize("reason", ["stop", "tool_calls", "length", "content_filter", "error"])
def test_the_official_types_accept_what_is_written(reason):
    steps = [Think("Hm"), Say("One"), OPEN, WHOLE, CLOSE, Say("Two"), End(reason, 3, 4, "Overloaded")]
    validate(PROTOCOL.write(steps, "1"))


def test_no_prefix_of_a_stream_has_a_call_with_part_of_its_input():
    body = protocols.delivery_of(CORPUS.get("anthropic-messages/one-call").transcript).body
    calls = []
    for end in range(len(body) + 1):
        reading = read(PROTOCOL, Delivery(frames=[body[:end]]))
        for expect in (reading.expect, *(other.over(reading.expect) for other in reading.tolerate)):
            calls += expect.tool_calls
    assert calls
    assert all(call == PARIS for call in calls)


def test_whole_input_with_no_stop_event_may_run_when_the_body_ends():
    assert reading_of(frames(OPEN, WHOLE)).expect == Expect(unfinished_calls=[UNFINISHED], ending="cut")
    assert readings(frames(OPEN, WHOLE)) == {"runs-unstopped-call": Expect(tool_calls=[PARIS], ending="cut")}


def test_a_client_may_both_run_an_unstopped_call_and_want_message_stop():
    both = readings(frames(OPEN, WHOLE, End("tool_calls"))[:-1])["runs-unstopped-call-and-wants-message-stop"]
    assert (both.tool_calls, both.unfinished_calls, both.ending) == ([PARIS], [], "cut")


@pytest.mark.parametrize(
    ("rest", "finished"),
    [
        ([], False),
        ([End("length")], False),
        ([CLOSE], True),
        ([CLOSE, End("error")], True),
        ([CLOSE, End("content_filter")], False),
        ([CLOSE, Say("Next"), End("length")], True),
    ],
)
def test_empty_input_is_whole_only_if_the_wire_shows_that_none_was_coming(rest, finished):
    expect = reading_of(frames(OPEN, *rest)).expect
    assert [call.input for call in expect.tool_calls] == ([{}] if finished else [])
    assert expect.unfinished_calls == ([] if finished else [UNFINISHED])


def test_input_that_is_no_object_leaves_the_call_unfinished():
    expect = reading_of(frames(OPEN, Arguments("toolu_1", '["Paris"]'), CLOSE, End("tool_calls"))).expect
    assert expect.unfinished_calls == [UNFINISHED]


def test_a_repeated_start_event_is_the_same_call():
    start, block, *rest = frames(OPEN, WHOLE, CLOSE, End("tool_calls"))
    expect = reading_of([start, block, block, *rest]).expect
    assert (expect.tool_calls, expect.unfinished_calls) == ([PARIS], [])


@pytest.mark.parametrize(("reason", "calls"), [("stop", [PARIS]), ("length", [])])
def test_late_text_counts_and_a_late_call_does_unless_the_turn_was_truncated(reason, calls):
    start, stop_reason, stop = frames(End(reason))
    reading = reading_of([start, stop_reason, *frames(Say("Late"), OPEN, WHOLE, CLOSE)[1:], stop])
    assert (reading.expect.text, reading.expect.tool_calls, reading.expect.ending) == ("Late", calls, reason)
    assert "content after the stop reason" in reading.oddities


def test_a_later_stop_reason_does_not_take_back_a_truncation():
    assert reading_of(frames(End("length"))[:-1] + frames(End("stop"))[1:]).expect.ending == "length"


def test_nothing_counts_after_message_stop():
    assert reading_of(frames(Say("One"), End("stop")) + frames(Say("Two"), End("length"))).expect.text == "One"


@pytest.mark.parametrize(
    "frame",
    [
        Frame(event="error", data="Overloaded"),
        Frame(event="error", data={"message": "Overloaded"}),
        Frame(data={"error": {"message": "Overloaded"}}),
    ],
)
def test_a_gateway_may_spell_an_error_its_own_way(frame):
    assert reading_of([frame]).expect == Expect(ending="error", error="Overloaded")


def test_the_event_name_stands_in_for_a_missing_type():
    delta = Frame(event="message_delta", data={"delta": {"stop_reason": "end_turn"}})
    assert reading_of([delta]).expect.ending == "stop"


def test_each_frame_is_put_in_a_few_words():
    wire = PROTOCOL.write([Think("Hm"), Say("Hi"), OPEN, WHOLE, CLOSE, End("tool_calls", 3, 4)], "1")
    assert [line[4:] for line in wire_lines(PROTOCOL, PROTOCOL.delivery(wire))] == [
        "message_start; usage 3 in, 0 out",
        "block 0 start thinking",
        'block 0 thinking "Hm"',
        "block 0 signature_delta",
        "block 0 stop",
        "block 1 start text",
        'block 1 text "Hi"',
        "block 1 stop",
        "block 2 start tool_use toolu_1 lookup",
        "block 2 input ''",
        """block 2 input '{"city":"Paris"}'""",
        "block 2 stop",
        "stop_reason tool_use; usage 3 in, 4 out",
        "message_stop",
    ]


@pytest.mark.parametrize("stop_reason", ["max_tokens", "server_timeout"])
def test_any_abnormal_stop_reason_can_cut_the_last_call_before_its_input(stop_reason):
    call = {"type": "tool_use", "id": "toolu_1", "name": "f", "input": {}}
    events = [
        {"type": "content_block_start", "index": 0, "content_block": call},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": stop_reason}},
    ]
    expect = read(PROTOCOL, PROTOCOL.delivery(Wire(frames=[Frame(data=event) for event in events]))).expect

    assert (expect.tool_calls, [call.id for call in expect.unfinished_calls]) == ([], ["toolu_1"])
