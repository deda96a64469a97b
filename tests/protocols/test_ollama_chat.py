"""Ollama's protocol against its official SDK, and what is special about its verdicts."""

import json

import httpx
import ollama
import pytest
from ollama._types import ChatRequest

from clients.ollama_chat import AGENTS, MakesUpItsOwnIds
from llm_conformance import protocols
from llm_conformance.fuzz import turns
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.transcript import Frame, Wire
from llm_conformance.protocols.history import Turn
from llm_conformance.protocols.reading import read
from llm_conformance.replay.router import Router
from llm_conformance.replay.scripting import offered_tools, script_for
from llm_conformance.reports.irregularities import sentence_for
from llm_conformance.transcripts.corpus import Corpus
from mutants import gate
from mutants.ollama_chat_history import AnswersOnlyTheFirstCall, KeepsTheCallsOfACutTurn

OLLAMA = protocols.get("ollama-chat")
CORPUS = Corpus()
STREAMS = [case for case in CORPUS.select(["ollama-chat/*"]) if case.transcript.wire.streamed]
DONE = {"message": {"role": "assistant", "content": ""}, "done": True, "done_reason": "stop"}


def sdk_for(transcript):
    """The official client, with the replay's router in place of a socket."""
    router = Router(script_for(transcript))

    def answer(request):
        delivery = router.route(request.method, request.url.path, request.content).delivery
        return httpx.Response(delivery.status, content=delivery.body)

    return ollama.Client(host="http://127.0.0.1", transport=httpx.MockTransport(answer))


def is_beyond_the_sdk(case):
    """Its lines do not fit the SDK's types, or the SDK splits them wrongly."""
    delivery = protocols.delivery_of(case.transcript)
    is_irregular = OLLAMA.irregularities(delivery) or OLLAMA.framing.split(delivery.body).unterminated
    return bool(is_irregular) or "off-spec" in case.transcript.tags or "\x85".encode() in delivery.body


def test_the_sdks_parser_reads_each_regular_case_as_its_expect_says():
    cases = [case for case in STREAMS if not is_beyond_the_sdk(case)]
    assert len(cases) > len(STREAMS) * 3 / 4
    for case in cases:
        expect, chunks, error = case.transcript.expect, [], None
        try:
            for chunk in sdk_for(case.transcript).chat("m", [{"role": "user", "content": "Hi"}], stream=True):
                chunks.append(chunk)
        except ollama.ResponseError as raised:
            error = raised.error
        calls = [call.function for chunk in chunks for call in chunk.message.tool_calls or []]

        assert "".join(chunk.message.content for chunk in chunks) == expect.text, case.id
        assert "".join(chunk.message.thinking or "" for chunk in chunks) == expect.reasoning, case.id
        assert [(call.name, call.arguments) for call in calls] == [(c.name, c.input) for c in expect.tool_calls]
        assert (error is not None) == (expect.ending == "error"), case.id
        assert expect.error in (None, error), case.id
        assert any(chunk.done for chunk in chunks) == (expect.ending not in ("cut", "error")), case.id
        if expect.usage:
            counts = chunks[-1].prompt_eval_count, chunks[-1].eval_count
            assert counts == (expect.usage.input_tokens, expect.usage.output_tokens), case.id


def test_the_sdks_types_take_what_the_writer_sends():
    for steps in (turns.REASONED, turns.TWO_CALLS, turns.ESCAPED_CALL, turns.TRUNCATED):
        for line in OLLAMA.delivery(OLLAMA.write(steps, "1")).frames:
            ollama.ChatResponse.model_validate_json(line, strict=True)


def test_the_sdks_types_take_the_references_second_request():
    transcript = CORPUS.get("ollama-chat/whole-turn-in-one-line").transcript
    first = OLLAMA.history.first_request("m", "Hi", offered_tools(transcript))

    second = OLLAMA.history.next_request(Turn(request=first, messages=[], expect=transcript.expect), ["{}"], "And?")

    messages = [ollama.Message.model_validate(message) for message in ChatRequest.model_validate(second).messages]
    assert [message.role for message in messages] == ["user", "assistant", "tool", "user"]
    assert (messages[1].thinking, messages[2].tool_name) == ("Look it up.", "lookup")


def test_questions_about_the_server_get_answers_that_the_sdk_takes_and_never_the_transcript():
    transcript = CORPUS.get("ollama-chat/http-500").transcript
    sdk = sdk_for(transcript)

    assert {"tools", "thinking"} <= set(sdk.show("conformance-model").capabilities)
    assert [model.model for model in sdk.list().models] == ["conformance-model"]
    assert [model.model for model in sdk.ps().models] == ["conformance-model"]
    assert sdk.pull("conformance-model").status == "success"
    assert sdk.chat("conformance-model").done_reason == "load"
    assert sdk.chat("conformance-model", keep_alive=0).done_reason == "unload"
    assert "version" in json.loads(Router(script_for(transcript)).route("GET", "/api/version", b"").delivery.body)


@pytest.mark.parametrize(("stream", "purpose"), [({}, "transcript"), ({"stream": False}, "not-streamed")])
def test_a_request_streams_unless_it_says_not_to(stream, purpose):
    router = Router(script_for(CORPUS.get("ollama-chat/plain-text").transcript))
    request = {"model": "m", "messages": [{"role": "user", "content": "Hi"}], **stream}

    assert router.route("POST", "/api/chat", json.dumps(request).encode()).taken_for == purpose


def test_a_mapping_is_escaped_as_go_does_and_a_string_is_sent_as_it_is():
    wire = Wire(frames=[Frame(data={"a": "<&>\u2028\u2029\x85\xe9"}), Frame(data='{"a":"<"}')])

    assert OLLAMA.delivery(wire).frames == [
        '{"a":"\\u003c\\u0026\\u003e\\u2028\\u2029\x85\xe9"}\n'.encode(),
        b'{"a":"<"}\n',
    ]


def body_of(*chunks):
    return Delivery(frames=[json.dumps({"model": "m", "created_at": "", **chunk}).encode() + b"\n" for chunk in chunks])


def test_a_client_may_stop_at_done_or_read_on():
    reading = read(OLLAMA, body_of(DONE, {"message": {"content": "late"}, "done": False}))

    assert [reading.expect.text, *(other.over(reading.expect).text for other in reading.tolerate)] == ["late", ""]


def test_nothing_counts_after_an_error():
    expect = read(OLLAMA, body_of({"error": "Failed."}, DONE | {"message": {"content": "late"}})).expect

    assert (expect.text, expect.ending, expect.error) == ("", "error", "Failed.")


@pytest.mark.parametrize(
    ("chunks", "code"),
    [
        ([DONE, DONE], "after-last-event"),
        ([DONE | {"done": False}], "no-last-event"),
        ([DONE | {"done_reason": "tool_calls"}], "unknown-word"),
        ([{"done": True}], "missing-field"),
        ([{"error": {"message": "Failed."}}], "wrong-type"),
        (
            [DONE | {"message": DONE["message"] | {"tool_calls": [{"function": {"name": "a", "arguments": "{}"}}]}}],
            "wrong-type",
        ),
    ],
)
def test_the_grammar_names_what_an_imitation_gets_wrong(chunks, code):
    (irregularity,) = OLLAMA.irregularities(body_of(*chunks))

    assert irregularity.code == code, sentence_for(irregularity)


def test_ids_of_a_clients_own_are_no_fault(runner):
    for name in ("parallel-calls", "identical-calls", "calls-without-ids"):
        assert gate.broken_rules(runner, MakesUpItsOwnIds, CORPUS.get(f"ollama-chat/{name}")) == []


@pytest.mark.parametrize("agent", AGENTS, ids=lambda agent: agent.__name__)
def test_a_right_agent_passes_every_case(runner, agent):
    for case, mode in gate.tests_of("ollama-chat", ("loop", "follow-up")):
        assert gate.broken_rules(runner, agent, case, mode) == [], (mode, case.id)


@pytest.mark.parametrize(
    ("agent", "name", "mode", "level"),
    [
        (KeepsTheCallsOfACutTurn, "call-then-length", "follow-up", "should"),
        (AnswersOnlyTheFirstCall, "parallel-calls", "loop", "must"),
    ],
)
def test_a_call_with_no_result_is_a_must_only_if_it_ran(runner, agent, name, mode, level):
    (violation,) = gate.violations(runner, agent, CORPUS.get(f"ollama-chat/{name}"), mode)

    assert (violation.invariant, violation.level) == ("history-paired", level)
