"""Converse against botocore's service model and parser, its right clients, and the edges that no case covers."""

import json

import pytest
from botocore.eventstream import ParserError

from clients import botocore_model
from clients.bedrock_converse import ConverseClient
from clients.bedrock_converse_agents import AGENTS
from llm_conformance import protocols
from llm_conformance.authoring.redaction import redactions
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.modes import HISTORY_MODES, id_in_mode, modes_of
from llm_conformance.model.transcript import Frame, Tokens, Wire
from llm_conformance.model.turn import Arguments, Close, End, Open, Say, Sign, Think
from llm_conformance.protocols.bedrock_converse import PROTOCOL
from llm_conformance.protocols.bedrock_converse.events import EVENTS, EXCEPTIONS
from llm_conformance.protocols.history import Turn
from llm_conformance.protocols.reading import read
from llm_conformance.replay.router import Router
from llm_conformance.replay.scripting import offered_tools, script_for
from llm_conformance.transcripts.corpus import Corpus
from mutants import gate

CORPUS = Corpus()
CASES = CORPUS.select(["bedrock-converse/*"])
STREAMS = [case for case in CASES if case.transcript.wire.status == 200 and case.transcript.wire.streamed]
HISTORY_TESTS = [(case, mode) for case in CASES for mode in modes_of(case.transcript) if mode in HISTORY_MODES]
CALL = [Open("tooluse_1", "lookup"), Arguments("tooluse_1", '{"city":"Paris"}'), Close("tooluse_1")]
SHAPES = {
    "messageStart": "MessageStartEvent",
    "contentBlockStart": "ContentBlockStartEvent",
    "toolUse start": "ToolUseBlockStart",
    "contentBlockDelta": "ContentBlockDeltaEvent",
    "toolUse delta": "ToolUseBlockDelta",
    "contentBlockStop": "ContentBlockStopEvent",
    "messageStop": "MessageStopEvent",
    "metadata": "ConverseStreamMetadataEvent",
    "usage": "TokenUsage",
    "exception": "InternalServerException",
}


def events_by_botocore(body):
    for headers, payload in botocore_model.frames_of(body):
        if name := headers.get(":event-type") or headers.get(":exception-type"):
            yield {name: json.loads(payload)}


def validate(body):
    for event in events_by_botocore(body):
        botocore_model.check(event, "ConverseStreamOutput")


def written(*steps):
    return PROTOCOL.delivery(PROTOCOL.write(steps, "1")).body


def reading_of(*events):
    return read(PROTOCOL, PROTOCOL.delivery(Wire(frames=[Frame(data=event) for event in events])))


def test_a_correct_client_passes(runner):
    broken = {case.id: gate.broken_rules(runner, ConverseClient, case) for case in gate.cases_of(PROTOCOL.name)}
    assert {case: rules for case, rules in broken.items() if rules} == {}


@pytest.mark.parametrize("agent", AGENTS, ids=lambda agent: agent.__name__)
def test_a_right_agent_passes(runner, agent):
    broken = {id_in_mode(case.id, mode): gate.broken_rules(runner, agent, case, mode) for case, mode in HISTORY_TESTS}
    assert {test: rules for test, rules in broken.items() if rules} == {}


def test_botocore_finds_the_same_frames_and_stops_at_the_same_damage():
    for case in STREAMS:
        body = protocols.delivery_of(case.transcript).body
        ours, theirs, has_raised = PROTOCOL.framing.split(body), [], False
        try:
            theirs.extend(payload.decode() for _, payload in botocore_model.frames_of(body))
        except ParserError:
            has_raised = True

        assert (len(theirs), has_raised) == (len(ours.messages), bool(ours.damage)), case.id
        assert all(payload in message.data for payload, message in zip(theirs, ours.messages, strict=True)), case.id


def test_the_service_model_accepts_what_bedrock_is_said_to_send():
    for case in STREAMS:
        if case.transcript.sender == "vendor":
            validate(protocols.delivery_of(case.transcript).body)


@pytest.mark.parametrize("name", ["second-metadata", "unknown-event", "unknown-stop-reason"])
def test_the_service_model_refuses_what_it_does_not_have(name):
    with pytest.raises(ValueError, match="validation error"):
        validate(protocols.delivery_of(CORPUS.get(f"bedrock-converse/{name}").transcript).body)


@pytest.mark.parametrize("reason", ["stop", "tool_calls", "length", "content_filter", "error"])
def test_the_service_model_accepts_what_is_written(reason):
    body = written(Think("Hm"), Sign("c2ln"), Sign("aGlk"), Say("One"), *CALL, End(reason, 9, 4, "Busy", 3, 2))

    validate(body)
    assert list(events_by_botocore(body)) == [message.value for message in PROTOCOL.framing.split(body).messages]


def test_the_service_model_accepts_each_request_of_the_reference():
    for case, mode in HISTORY_TESTS:
        transcript = case.transcript
        first = PROTOCOL.history.first_request("m", "Hi", offered_tools(transcript))
        messages = PROTOCOL.framing.split(protocols.delivery_of(transcript).body).all_messages
        turn = Turn(request=first, messages=messages, expect=transcript.expect)
        results = [json.dumps(call.input) for call in transcript.expect.tool_calls]
        later = PROTOCOL.history.next_request(turn, results, "And?" if mode == "follow-up" else None)

        botocore_model.check(later | {"modelId": "m"}, "ConverseStreamRequest")


def test_every_event_and_stop_reason_of_the_service_model_is_known():
    assert {*EVENTS, *EXCEPTIONS} == set(botocore_model.shape("ConverseStreamOutput").members)
    listed = [word for words in PROTOCOL.finish_words.values() for word in words]
    assert sorted(listed) == sorted(botocore_model.shape("StopReason").enum)


@pytest.mark.parametrize("shape", PROTOCOL.field_table.shapes, ids=lambda shape: shape.name)
def test_a_shape_has_the_members_of_the_service_model_and_knows_which_are_optional(shape):
    official = botocore_model.shape(SHAPES[shape.name])
    varied = [key for key in (*shape.free, *shape.implied.split(), *shape.unset) if key != "p?"]
    is_optional = {key.removesuffix("?"): key.endswith("?") for key in varied}

    assert sorted([*is_optional, *shape.kept.split()]) == sorted(official.members)
    assert is_optional == {key: key not in official.required_members for key in is_optional}


def samples(shape):
    """A small value for each member and each listed word. A guardrail's trace tells of the user's own policies."""
    if shape.type_name == "list":
        yield from samples(shape.member)
    elif shape.type_name == "structure":
        for key, member in shape.members.items():
            yield from ({key: value} for value in [None, *([] if key == "trace" else samples(member))])
    else:
        yield from getattr(shape, "enum", [])


def test_redaction_keeps_the_members_and_words_of_the_service_model():
    events = list(samples(botocore_model.shape("ConverseStreamOutput")))
    body = PROTOCOL.delivery(Wire(frames=[Frame(data=event) for event in events])).body

    redacted = list(events_by_botocore(next(redactions(PROTOCOL, body))))

    assert len(events) > 50
    assert [event for event in events if event not in redacted] == []


def test_no_prefix_of_a_stream_has_a_call_with_part_of_its_input():
    body = written(*CALL, End("tool_calls", 1, 1))
    for end in range(len(body)):
        expect = read(PROTOCOL, Delivery(frames=[body[:end]])).expect
        assert [call.input for call in expect.tool_calls] in ([], [{"city": "Paris"}])


@pytest.mark.parametrize(("total", "counts"), [(107, Tokens(102, 5, 100)), (7, None)])
def test_the_counts_are_unchecked_where_the_total_leaves_the_cache_out(total, counts):
    usage = {"inputTokens": 2, "cacheReadInputTokens": 100, "outputTokens": 5, "totalTokens": total}
    assert reading_of({"metadata": {"usage": usage}}).expect.usage == counts


def test_an_image_is_named_as_output_that_expect_cannot_hold():
    reading = reading_of({"contentBlockStart": {"contentBlockIndex": 0, "start": {"image": {"format": "png"}}}})
    assert reading.oddities == ['output of the type "image", which `expect` cannot hold']


@pytest.mark.parametrize(
    ("path", "purpose"),
    [
        ("/model/us.amazon.nova-lite-v1%3A0/converse-stream", "transcript"),
        ("/model/arn:aws:bedrock:us-east-1:1:inference-profile/m/converse", "not-streamed"),
        ("/model/m/count-tokens", "token-count"),
    ],
)
def test_the_address_says_what_a_request_is_for(path, purpose):
    router = Router(script_for(CORPUS.get("bedrock-converse/plain-text").transcript))
    body = json.dumps(PROTOCOL.history.first_request("m", "Hi", [])).encode()

    assert router.route("POST", path, body).taken_for == purpose


@pytest.mark.parametrize(
    ("headers", "lacking"),
    [
        ({"attempt": 1}, ":message-type"),
        ({":message-type": "event"}, ":event-type"),
        ({":event-type": "messageStop"}, ":message-type"),
    ],
)
def test_only_its_headers_name_a_frame_and_a_client_may_reject_one_that_lacks_them(headers, lacking):
    start, *_, stop, metadata = PROTOCOL.write([End("stop", 1, 1)], "1").frames
    delivery = PROTOCOL.delivery(Wire(frames=[start, Frame(data=stop.data, headers=headers), metadata]))
    is_named = any("messageStop" in event for event in events_by_botocore(delivery.body))

    reading = read(PROTOCOL, delivery)

    assert reading.expect.ending == ("stop" if is_named else "cut")
    assert [other.ending for other in reading.tolerate if other.name == "rejects-garbled-frame"] == ["error"]
    assert f"a frame with no {lacking} header" in reading.oddities
    assert f"no {lacking} header" in PROTOCOL.describe(PROTOCOL.framing.split(delivery.body).messages[1])
    found = [(each.code, each.subject) for each in PROTOCOL.grammar().irregularities(delivery, PROTOCOL.framing)]
    assert ("missing-field", f"the header {lacking}") in found
