"""The shape of a mutant's faulty request is that of no right client's."""

import pytest

from clients.bedrock_converse_agents import ConverseAgent, MovesItsCachePoint, RenamesAndAnswersInJson
from clients.chat_agents import ChatAgent, MistralAgent, RenamesCalls, ReordersResults, TidiesItsState
from clients.ollama_chat import MakesAStepOfEachCall, MakesUpItsOwnIds, OllamaAgent, PairsByIdInAnyOrder
from clients.openai_responses_loop import SendsNoIds, SendsPreviousResponseId, SendsReferences, SendsWholeItems
from clients.part_agents import (
    GeminiAgent,
    MakesUpIdsAndReordersResponses,
    MessagesAgent,
    SendsAMessageForEachBlock,
    SpellsLikeThePythonSdk,
    WrapsAndRenames,
)
from llm_conformance.repro import NoScript
from llm_conformance.repro.checks import check_for
from llm_conformance.repro.recording import record
from llm_conformance.repro.request_shapes import has_shape
from llm_conformance.transcripts.corpus import Corpus
from mutants.gate import first_catch
from mutants.registry import all_mutants
from sweeps import sampled

CORPUS = Corpus()
RIGHT_CLIENTS = [
    *(ChatAgent, MistralAgent),
    *(type(style.__name__, (style, ChatAgent), {}) for style in (RenamesCalls, ReordersResults, TidiesItsState)),
    *(SendsWholeItems, SendsReferences, SendsPreviousResponseId, SendsNoIds),
    *(MessagesAgent, WrapsAndRenames, SendsAMessageForEachBlock),
    *(GeminiAgent, SpellsLikeThePythonSdk, MakesUpIdsAndReordersResponses),
    *(ConverseAgent, RenamesAndAnswersInJson, MovesItsCachePoint),
    *(OllamaAgent, PairsByIdInAnyOrder, MakesAStepOfEachCall),
]
FAULTS = [
    pytest.param(mutant, invariant, id=f"{mutant.name}-{invariant}")
    for mutant in all_mutants()
    for invariant in mutant.rules
    if invariant in ("history-paired", "history-valid", "state-returned")
]


@pytest.mark.parametrize(("mutant", "invariant"), sampled(FAULTS))
def test_only_the_mutant_sends_the_shape(runner, mutant, invariant):
    client, test_id = mutant.client, first_catch(runner, mutant, invariant).id
    recording = record(client.subject(), test_id, CORPUS, invariant, timeout=10)
    if recording.violation.code == "prefix-changed":
        with pytest.raises(NoScript, match="how two requests differ"):
            check_for(recording)
        return
    if not recording.violation.faults[0].where:
        pytest.skip("the fault is in no request")
    shapes = [condition.arguments[0] for condition in check_for(recording).ways[0].conditions]

    def sends_it(trial):
        later = [request.body for request in trial.log.requests if request.taken_for == "next-turn"]
        return any(has_shape(body, shape) for body in later for shape in shapes)

    assert sends_it(recording.trial)
    for right in (each for each in RIGHT_CLIENTS if each.protocol == client.protocol):
        trial = runner.try_case(right.subject(), recording.trial.case, mode=recording.trial.mode)
        is_charged = any(violation.invariant == invariant for violation in trial.verdict.violations)
        assert is_charged or not sends_it(trial), right


def test_a_script_asks_for_no_id_that_the_library_may_drop():
    recording = record(MakesUpItsOwnIds.subject(), "ollama-chat/one-call", CORPUS, None, timeout=10)

    conditions = {condition.helper: condition.arguments for condition in check_for(recording).ways[0].conditions}

    assert conditions["has_only_calls"] == ([{"id": None, "name": "lookup", "input": {"city": "Paris"}}],)
