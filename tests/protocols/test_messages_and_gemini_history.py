"""The history rules of Messages and Gemini accuse no right client, and each catches a wrong one."""

import copy
import json
import random
from collections.abc import Iterator

import pytest
from anthropic.types import Message, RawMessageStreamEvent
from anthropic.types.message_create_params import MessageCreateParamsStreaming
from google.genai import types
from pydantic import TypeAdapter, ValidationError

from clients.part_agents import AGENTS, ContinuesAThread, GeminiAgent
from llm_conformance import protocols
from llm_conformance.model.modes import HISTORY_MODES, id_in_mode, modes_of
from llm_conformance.protocols.history import Turn
from llm_conformance.replay.router import Router
from llm_conformance.replay.scripting import offered_tools, script_for
from mutants import gate
from mutants.anthropic_messages_history import ReturnsCutThinking
from mutants.gate import CORPUS
from sweeps import sampled

PROTOCOLS = ("anthropic-messages", "gemini")
MESSAGES_REQUEST = TypeAdapter(MessageCreateParamsStreaming)
MESSAGES_EVENT = TypeAdapter(RawMessageStreamEvent)


def history_tests(protocol):
    cases = CORPUS.select([f"{protocol}/*"])
    return [(case, mode) for case in cases for mode in modes_of(case.transcript) if mode in HISTORY_MODES]


def turn_of(case):
    transcript = case.transcript
    protocol = protocols.get(transcript.protocol)
    first = protocol.history.first_request("m", "Hi", offered_tools(transcript))
    messages = protocol.framing.split(protocols.delivery_of(transcript).body).all_messages
    return Turn(request=first, messages=messages, expect=transcript.expect)


def second_request(case, mode="loop"):
    turn = turn_of(case)
    results = [json.dumps(call.input) for call in turn.expect.tool_calls]
    history = protocols.get(case.transcript.protocol).history
    return history.next_request(turn, results, "And?" if mode == "follow-up" else None)


@pytest.mark.parametrize("agent", sampled(AGENTS), ids=lambda agent: agent.__name__)
def test_a_right_agent_passes_every_case(runner, agent):
    tests = history_tests(agent.protocol)
    broken = {id_in_mode(case.id, mode): gate.broken_rules(runner, agent, case, mode) for case, mode in tests}
    assert {test: rules for test, rules in broken.items() if rules} == {}


def consume(value):
    """Pydantic checks the items of an `Iterable` only as they are read."""
    if isinstance(value, dict | list | Iterator):
        for item in value.values() if isinstance(value, dict) else value:
            consume(item)


def validate(protocol, request):
    if protocol == "anthropic-messages":
        consume(MESSAGES_REQUEST.validate_python(request))
        return
    each = {"contents": types.Content, "tools": types.Tool}
    one = {"toolConfig": types.ToolConfig, "generationConfig": types.GenerationConfig}
    for key, value in request.items():
        for item in value if key in each else [value]:
            (each | one)[key].model_validate_json(json.dumps(item))


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_the_official_types_accept_every_second_request_of_reference(protocol):
    for case, mode in history_tests(protocol):
        if mode == "follow-up" or case.transcript.expect.tool_calls:
            validate(protocol, second_request(case, mode))


@pytest.mark.parametrize(
    ("case_id", "key"),
    [("anthropic-messages/thinking-then-call", "signature"), ("gemini/signed-call-after-text", "thoughtSignature")],
)
def test_the_official_types_refuse_a_misspelt_key(case_id, key):
    case = CORPUS.get(case_id)
    request = json.loads(json.dumps(second_request(case)).replace(f'"{key}"', '"sig"'))
    with pytest.raises(ValidationError):
        validate(case.transcript.protocol, request)


def closing_turn(name, request):
    script = script_for(CORPUS.get(f"anthropic-messages/{name}").transcript, "loop")
    answer = Router(script).route("POST", "/v1/messages", json.dumps(request).encode())
    assert answer.taken_for == "next-turn"
    return answer.delivery.body


@pytest.mark.parametrize("tool", ["web_search", "web_fetch", "code_execution", "tool_search_tool_bm25"])
def test_the_closing_turn_begins_with_the_result_of_an_open_server_call(tool):
    request = second_request(CORPUS.get("anthropic-messages/deferred-search"))
    request["messages"][1]["content"][0]["name"] = tool
    messages = protocols.get("anthropic-messages").framing.split(closing_turn("deferred-search", request)).messages
    events = [MESSAGES_EVENT.validate_python(message.value) for message in messages]
    result, text = (event for event in events if event.type == "content_block_start")

    assert (result.index, result.content_block.tool_use_id) == (0, "srvtoolu_1")
    assert (text.index, text.content_block.type) == (1, "text")


def test_a_closing_turn_that_is_not_streamed_settles_it_too():
    request = second_request(CORPUS.get("anthropic-messages/deferred-search")) | {"stream": False}
    reply = Message.model_validate_json(closing_turn("deferred-search", request))
    assert [block.type for block in reply.content] == ["web_search_tool_result", "text"]


def test_thinking_that_the_server_finished_unsigned_may_go_back_so(runner):
    case = CORPUS.get("anthropic-messages/length-inside-reasoning")
    assert gate.broken_rules(runner, ReturnsCutThinking, case, "follow-up") == []


def test_the_closing_turn_does_not_settle_a_server_call_twice():
    request = second_request(CORPUS.get("anthropic-messages/search-then-call"))
    assert b"srvtoolu_1" not in closing_turn("search-then-call", request)


def test_a_search_that_does_not_ask_for_the_servers_parts_is_skipped(runner):
    class DoesNotAsk(GeminiAgent):
        def next_body(self):
            return super().next_body() | {"toolConfig": {}}

    assert runner.try_case(DoesNotAsk.subject(), CORPUS.get("gemini/signed-server-parts"), mode="loop").skipped


@pytest.mark.parametrize(
    ("kept", "code", "level"),
    [({}, "server-part-lost", "should"), ({"toolCall": {"id": "search_1"}}, "server-part-changed", "must")],
)
def test_a_servers_part_may_be_left_out_but_not_sent_unsigned(runner, kept, code, level):
    class Forgets(GeminiAgent):
        def content(self):
            return list(filter(None, [kept if "toolCall" in part else part for part in super().content()]))

    trial = runner.try_case(Forgets.subject(), CORPUS.get("gemini/signed-server-parts"), mode="loop")

    assert [(found.faults[0].code, found.level) for found in trial.verdict.violations] == [(code, level)]


def slots(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else []:
        yield value, key
        yield from slots(value[key])


@pytest.mark.parametrize("protocol_name", PROTOCOLS)
def test_no_rule_raises_on_a_request_with_a_value_of_the_wrong_type(protocol_name):
    protocol, chance = protocols.get(protocol_name), random.Random(1)
    for case, mode in history_tests(protocol_name):
        turn, whole = turn_of(case), second_request(case, mode)
        for _ in range(40 if case.transcript.next else 0):
            request = copy.deepcopy(whole)
            holder, key = chance.choice(list(slots(request)))
            holder[key] = chance.choice([None, 1, "", "x", [], [1], {}, {"a": []}])
            parts = protocol.api.read_request(protocol.path, request).parts

            assert len(protocol.history.resolved(turn, parts, request)) == len(parts)
            for rule in protocol.history.rules:
                offences = rule.check(turn, request) if rule.check else []
                assert all(isinstance(offence.place, tuple) for offence in offences)


class AnswersOneCallOfAThread(ContinuesAThread):
    def results(self):
        return super().results()[:1]


def test_a_thread_still_needs_a_result_for_each_stored_call(runner):
    case = CORPUS.get("anthropic-messages/parallel-calls")
    violations = gate.violations(runner, AnswersOneCallOfAThread, case, "loop")
    assert [fault.code for found in violations for fault in found.faults] == ["call-without-result"]
