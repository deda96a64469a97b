"""`loop` and `follow-up` on Chat Completions and Mistral: no right agent is accused, and each rule can be broken."""

import pytest
from mistralai.client.models import ChatCompletionStreamRequest
from openai.types.chat.completion_create_params import CompletionCreateParamsStreaming
from pydantic import TypeAdapter

from clients.chat_agents import AGENTS, HABITS
from clients.styles import styled
from llm_conformance import protocols
from llm_conformance.model.modes import HISTORY_MODES, modes_of
from llm_conformance.protocols.history import Turn
from llm_conformance.subjects.loading import load_adapter
from mutants.gate import CORPUS
from sweeps import sampled

RIGHT = [*AGENTS, *(styled(habit, agent) for agent in AGENTS for habit in HABITS)]
OPENAI_REQUEST = TypeAdapter(CompletionCreateParamsStreaming)

each_protocol = pytest.mark.parametrize("protocol", [agent.protocol for agent in AGENTS])


def trials(runner, subject, protocol):
    for case in CORPUS.select([f"{protocol}/*"]):
        for mode in modes_of(case.transcript):
            if mode in HISTORY_MODES:
                yield runner.try_case(subject, case, mode=mode)


def complaint(trial):
    return trial.error or trial.skipped or trial.verdict.violations


def unfolded(value):
    """Pydantic checks the items of an `Iterable` only as they are read."""
    if isinstance(value, dict):
        return {key: unfolded(item) for key, item in value.items()}
    return [unfolded(item) for item in value] if hasattr(value, "__iter__") and not isinstance(value, str) else value


def validate(protocol, body):
    if protocol == "mistral-chat":
        ChatCompletionStreamRequest.model_validate(body)
    else:
        unfolded(OPENAI_REQUEST.validate_python(body))


@pytest.mark.parametrize("agent", sampled(RIGHT), ids=lambda agent: agent.__name__)
def test_a_right_agent_passes_every_case(runner, agent):
    complaints = {trial.id: complaint(trial) for trial in trials(runner, agent.subject(), agent.protocol)}

    assert len(complaints) > 30
    assert {test: found for test, found in complaints.items() if found} == {}


@each_protocol
def test_the_reference_passes_with_requests_that_the_official_types_accept(runner, protocol):
    validated = 0
    for trial in trials(runner, load_adapter("reference"), protocol):
        assert not complaint(trial), trial.id
        for request in trial.log.requests:
            validate(protocol, request.body)
            validated += request.taken_for == "next-turn"
    assert validated > 30


@each_protocol
def test_the_official_types_refuse_a_call_without_its_arguments(protocol):
    call = {"id": "k3Fq9ZpA1", "type": "function", "function": {"name": "lookup"}}
    with pytest.raises(ValueError, match="arguments"):
        validate(protocol, {"model": "m", "stream": True, "messages": [{"role": "assistant", "tool_calls": [call]}]})


@each_protocol
def test_a_case_names_each_rule(protocol):
    named = {rule for case in CORPUS.select([f"{protocol}/*"]) for rule in case.transcript.next}

    assert named == {rule.id for rule in protocols.get(protocol).history.rules}


@each_protocol
@pytest.mark.parametrize("junk", [None, 7, "x", [], [None], {}, [{"type": [], "thinking": 7, "signature": {}}]])
def test_no_rule_trips_over_a_value_of_the_wrong_type(protocol, junk):
    keys = ("content", "tool_call_id", "reasoning_content", "reasoning_details")
    calls = [
        dict.fromkeys(("id", "function", "custom", "extra_content"), junk),
        {"id": junk, "function": {"name": junk, "arguments": junk}},
        {
            "id": junk,
            "function": {"name": "lookup", "arguments": '{"city":"Paris"}'},
            "extra_content": {"google": junk},
        },
    ]
    messages = [dict.fromkeys(keys, junk) | {"role": role, "tool_calls": calls} for role in (junk, "assistant", "tool")]
    described = protocols.get(protocol)
    offences = []
    for case in CORPUS.select([f"{protocol}/*"]):
        if case.transcript.next:
            wire = described.framing.split(protocols.delivery_of(case.transcript).body).all_messages
            turn = Turn(request={}, messages=wire, expect=case.transcript.expect)
            for check in filter(None, (rule.check for rule in described.history.rules)):
                assert list(check(turn, {"messages": junk})) == []
                offences += check(turn, {"messages": messages})
    assert offences
