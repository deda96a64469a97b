"""The rules for later Responses requests: right clients pass, each rule bites, and `reference` fits the SDK types."""

from collections.abc import Iterator

import pytest
from openai.types.responses.response_create_params import ResponseCreateParamsStreaming
from pydantic import TypeAdapter, ValidationError

from clients.openai_responses_loop import RIGHT_LOOPS, SendsPreviousResponseId
from llm_conformance.model.modes import HISTORY_MODES, id_in_mode, modes_of
from llm_conformance.protocols.history import Turn
from llm_conformance.protocols.openai_responses import PROTOCOL
from llm_conformance.subjects.loading import subject_for
from llm_conformance.transcripts.corpus import Corpus
from llm_conformance_adapters import reference
from sweeps import sampled

CORPUS = Corpus()
CASES = CORPUS.select(["openai-responses/*"])
TESTS = [(case, mode) for case in CASES for mode in modes_of(case.transcript) if mode in HISTORY_MODES]
REQUEST = TypeAdapter(ResponseCreateParamsStreaming)


def codes(trial):
    assert (trial.error, trial.skipped) == (None, None)
    return [fault.code for violation in trial.verdict.violations for fault in violation.faults]


def exhausted(value):
    """Pydantic checks the members of an `Iterable` only as they are read."""
    if isinstance(value, dict):
        return {key: exhausted(member) for key, member in value.items()}
    return [exhausted(member) for member in value] if isinstance(value, list | Iterator) else value


@pytest.mark.parametrize("client", sampled(RIGHT_LOOPS), ids=lambda client: client.__name__)
def test_a_right_client_passes_every_case(runner, client):
    found = {
        id_in_mode(case.id, mode): codes(runner.try_case(client.subject(), case, mode=mode)) for case, mode in TESTS
    }

    assert {test: faults for test, faults in found.items() if faults} == {}


@pytest.mark.parametrize(("case", "mode"), TESTS, ids=[id_in_mode(case.id, mode) for case, mode in TESTS])
def test_the_reference_passes_with_requests_that_the_sdk_types_accept(runner, case, mode):
    trial = runner.try_case(subject_for("reference", reference.stream), case, mode=mode)
    bodies = [request.body for request in trial.log.requests]

    assert codes(trial) == []
    assert len(bodies) == 1 + bool(case.transcript.expect.tool_calls) + (mode == "follow-up")
    # The types drop a key that they do not know, so equality shows that there is none.
    assert [exhausted(REQUEST.validate_python(body)) for body in bodies] == bodies


def test_the_sdk_types_refuse_a_call_without_its_id():
    call = {"type": "function_call", "name": "lookup", "arguments": "{}"}

    with pytest.raises(ValidationError):
        exhausted(REQUEST.validate_python({"model": "m", "stream": True, "input": [call]}))


def test_results_need_the_response_that_holds_their_calls(runner):
    class NamesAnotherResponse(SendsPreviousResponseId):
        def history(self):
            return super().history() | {"previous_response_id": "resp_0"}

    trial = runner.try_case(NamesAnotherResponse.subject(), CORPUS.get("openai-responses/one-call"), mode="loop")

    assert codes(trial) == ["result-without-call"]


def turn_of(name):
    transcript = CORPUS.get(f"openai-responses/{name}").transcript
    messages = PROTOCOL.framing.split(PROTOCOL.delivery(transcript.wire).body).all_messages
    return Turn(request={"store": False}, messages=messages, expect=transcript.expect)


def calls_and_results(name, *items):
    return [part.kind for part in PROTOCOL.history.resolved(turn_of(name), [], {"input": list(items)})]


@pytest.mark.parametrize("name", ["hosted-shell-call", "xai-search-as-custom-call", "mcp-call", "mcp-approval-request"])
def test_what_the_server_runs_needs_no_result_from_the_client(name):
    output = turn_of(name).messages[-1].value["response"]["output"]
    whole = [item for item in output if not item["type"].endswith("_output")]
    references = [{"type": "item_reference", "id": item["id"]} for item in output]
    approval = {"type": "mcp_approval_response", "approval_request_id": "mcpr_1", "approve": True}

    assert calls_and_results(name, *whole, approval) == calls_and_results(name, *references) == []
    assert calls_and_results(name, *output) in ([], ["call", "result"])


@pytest.mark.parametrize(
    ("name", "result_type", "is_paired"),
    [
        ("custom-tool-call", "custom_tool_call_output", True),
        ("custom-tool-call", "function_call_output", True),
        ("shell-call", "function_call_output", False),
        ("one-call", "custom_tool_call_output", False),
    ],
)
def test_which_kinds_of_result_answer_a_call(name, result_type, is_paired):
    turn = turn_of(name)
    call = turn.messages[-1].value["response"]["output"][-1]
    result = {"type": result_type, "call_id": call["call_id"], "output": "done"}

    sent_call, sent_result = PROTOCOL.history.resolved(turn, [], {"input": [call, result]})

    assert (sent_call.content == sent_result.content) == is_paired


def test_a_function_result_does_not_answer_a_search_that_the_server_ran():
    search = turn_of("xai-search-as-custom-call").messages[-1].value["response"]["output"][0]
    result = {"type": "function_call_output", "call_id": search["call_id"], "output": "No such tool."}

    assert calls_and_results("xai-search-as-custom-call", search, result) == ["result"]


@pytest.mark.parametrize("junk", [None, 1, "x", [], [[]], {"a": []}], ids=repr)
def test_no_rule_raises_on_values_of_the_wrong_type(junk):
    turn = turn_of("reasoning-around-search")
    keys = ("type", "id", "role", "call_id", "name", "namespace", "arguments", "content", "encrypted_content", "phase")
    items = [item | {key: junk} for item in turn.messages[-1].value["response"]["output"] for key in keys]

    for later in ({"input": junk, "previous_response_id": junk}, {"input": [*items, junk], "conversation": junk}):
        offences = [offence for rule in PROTOCOL.history.rules if rule.check for offence in rule.check(turn, later)]
        parts = PROTOCOL.history.resolved(turn, [], later)

        assert all(found.place[0] in later for found in [*offences, *parts])
