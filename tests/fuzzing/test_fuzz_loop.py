"""The property `loop` accuses no right agent, and shrinks a wrong one's failure to a file that reproduces it."""

import os
import shlex

import pytest

from clients import bedrock_converse_agents, chat_agents, ollama_chat, part_agents
from clients.openai_responses_loop import RIGHT_LOOPS, SendsWholeItems
from fuzzing.probing import new_search, samples
from llm_conformance import protocols
from llm_conformance.fuzz.samples import StreamBuilder
from llm_conformance.fuzz.steps import thoughts
from llm_conformance.fuzz.triage import Triage, save
from llm_conformance.model.transcript import Case
from llm_conformance.protocols.reading import read
from llm_conformance.subjects.loading import load_adapter
from llm_conformance.transcripts.dumper import dump
from llm_conformance.transcripts.loader import load_case
from mutants.registry import all_mutants

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "10"))
CHAT_AGENTS = [type(habit.__name__, (habit, agent), {}) for agent in chat_agents.AGENTS for habit in chat_agents.HABITS]
RIGHT = [*chat_agents.AGENTS, *CHAT_AGENTS, *RIGHT_LOOPS, *part_agents.AGENTS, *ollama_chat.AGENTS]
RIGHT += bedrock_converse_agents.AGENTS

each_protocol = pytest.mark.parametrize("protocol", list(map(protocols.get, protocols.NAMES)), ids=protocols.NAMES)


class ReadsOneReasoningItem(SendsWholeItems):
    def items(self, slot):
        first = next((other for other in self.slots if other.type == "reasoning"), None)
        return [] if slot.type == "reasoning" and slot is not first else super().items(slot)


class NeverSendsResults(SendsWholeItems):
    def gives_up(self):
        return True


reads_one_reasoning_item = ReadsOneReasoningItem.subject().adapter
never_sends_results = NeverSendsResults.subject().adapter


def broken(runner, subject, case):
    trial = runner.try_case(subject, case, mode="loop")
    assert (trial.error, trial.skipped) == (None, None)
    return [violation.invariant for violation in trial.verdict.violations]


@each_protocol
def test_the_reference_and_each_right_agent_pass(runner, share, protocol):
    builder = StreamBuilder(protocol)
    right = [load_adapter("reference"), *(agent.subject() for agent in RIGHT if agent.protocol == protocol.name)]
    assert len(right) > 5
    for sample in share(samples("loop", builder, EXAMPLES)):
        transcript = builder.transcript(sample)
        assert transcript.expect == read(protocol, protocols.delivery_of(transcript)).expect, dump(transcript)
        for subject in right:
            assert broken(runner, subject, Case("generated", transcript)) == [], f"{subject.name}\n{dump(transcript)}"


@each_protocol
def test_the_fixed_and_the_random_turns_each_have_every_model_and_thought(protocol):
    builder = StreamBuilder(protocol)
    origins = protocol.history.origins
    fixed = samples("loop", builder, 0)
    assert len(fixed) <= 20
    for drawn in (fixed, samples("loop", builder, 50)[len(fixed) :]):
        assert {builder.origin_of(sample.steps) for sample in drawn} == set(origins)
        kinds = {thought.kind for sample in drawn for thought in thoughts(sample.steps)}
        assert kinds == {kind for origin in origins for kind in origin.thoughts}
    assert all(protocol.history.rule(rule_id) for origin in origins for rule_id in origin.next)


def test_another_providers_model_is_out_of_a_vendors_scope():
    builder = StreamBuilder(protocols.get("openai-chat"), scope="vendor")
    transcripts = [builder.transcript(sample) for sample in samples("loop", builder, 0)]
    assert {transcript.provider for transcript in transcripts if transcript.level == "must"} == {"OpenAI"}


@pytest.mark.parametrize(
    ("name", "invariant", "calls", "most_thoughts"),
    [
        ("openai-chat/SignsTheLastCall", "state-returned", 2, 1),
        ("openai-chat/RebuildsTheMessageWithoutReasoning", "state-returned", 1, 1),
        ("mistral-chat/DropsTheThinkingSignature", "state-returned", 1, 1),
        ("openai-responses/KeepsLastReasoning", "state-returned", 2, 2),
        ("openai-responses/DropsCallBeforeText", "history-paired", 1, 0),
        ("anthropic-messages/PutsAllThinkingFirst", "state-returned", 2, 1),
        ("anthropic-messages/JoinsThinkingBlocks", "state-returned", 1, 2),
        ("anthropic-messages/TrimsThinking", "state-returned", 1, 1),
        ("gemini/DropsCallSignatures", "state-returned", 1, 1),
        ("gemini/SendsAContentForEachResponse", "history-paired", 2, 0),
    ],
)
def test_a_mutant_is_caught_and_shrunk_to_a_file_that_fails_only_it(
    runner, tmp_path, name, invariant, calls, most_thoughts
):
    (subject,) = (mutant.client.subject() for mutant in all_mutants() if mutant.name == name)
    search = new_search(runner, subject, "loop")
    finding = next(found for found in search.run() if found.violation.invariant == invariant)

    shrunk = Triage(search, replays=400).shrink_and_confirm(finding)
    case = load_case(save(shrunk.trial.case.transcript, "loop", tmp_path).path)

    assert len(case.transcript.expect.tool_calls) == calls
    assert len(thoughts(shrunk.sample.steps)) <= most_thoughts
    assert invariant in broken(runner, subject, case)
    assert broken(runner, load_adapter("reference"), case) == []


def test_a_failure_reproduces_in_loop(run_pytest):
    run = run_pytest("--adapter=fuzzing.test_fuzz_loop:reads_one_reasoning_item", "--adapter-case=fuzz/*/loop")
    result = run.result("fuzz/openai-responses/loop")
    assert (run.status, run.broken(result["case"])) == (1, ["state-returned"])

    (again,) = run_pytest(*shlex.split(result["reproduce"])[1:]).results
    assert again["case"].startswith("loop/openai-responses/fuzz-loop-")
    assert again["violations"][0]["message"] == result["violations"][0]["message"]


def test_an_adapter_that_sends_nothing_more_does_not_pass(run_pytest):
    run = run_pytest("--adapter=fuzzing.test_fuzz_loop:never_sends_results", "--adapter-case=fuzz/*/loop")
    assert (run.status, len(run.results)) == (1, 1)
