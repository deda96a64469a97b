"""The properties bite: each wrong client is caught, and its failure shrinks to a file that fails only it."""

import pytest

from fuzzing.probing import OF_ONE_TURN, new_search
from fuzzing.wrong_clients import WRONG
from llm_conformance import protocols
from llm_conformance.fuzz import turns
from llm_conformance.fuzz.properties import PROPERTIES
from llm_conformance.fuzz.triage import Triage, save
from llm_conformance.model.turn import Say
from llm_conformance.subjects.loading import load_adapter
from llm_conformance.transcripts.corpus import Corpus
from llm_conformance.transcripts.loader import load_case
from sweeps import sampled

CORPUS = Corpus()


def sampled_by_property():
    return [param for name in OF_ONE_TURN for param in sampled(wrong for wrong in WRONG if wrong.property == name)]


def load(wrong):
    return load_adapter(f"fuzzing.wrong_clients:{wrong.name}")


def broken(runner, subject, case):
    trial = runner.try_case(subject, case)
    assert (trial.error, trial.skipped) == (None, None)
    return [violation.invariant for violation in trial.verdict.violations]


def shortest_turn(transcript):
    """The frames of the shortest turn with as many calls."""
    count = len(transcript.expect.tool_calls) + len(transcript.expect.unfinished_calls)
    steps = [step for call_id in turns.CALL_IDS[:count] for step in turns.call(call_id, "{}")] or [Say("a")]
    return protocols.get(transcript.protocol).write([*steps, turns.STOP], "1").frames


def test_there_are_three_for_each_property_and_each_protocol():
    assert all(sum(wrong.property == name for wrong in WRONG) >= 3 for name in OF_ONE_TURN)
    assert {wrong.property for wrong in WRONG} == set(OF_ONE_TURN)
    assert all(sum(wrong.protocol == name for wrong in WRONG) >= 3 for name in protocols.NAMES)


@pytest.mark.parametrize("wrong", WRONG, ids=lambda wrong: wrong.name)
def test_it_passes_the_plain_cases(runner, wrong):
    plain = [case for case in CORPUS.select([f"{wrong.protocol}/*"]) if "plain" in case.transcript.tags]
    assert plain
    assert {case.id: broken(runner, load(wrong), case) for case in plain} == {case.id: [] for case in plain}


@pytest.mark.parametrize("wrong", sampled_by_property(), ids=lambda wrong: wrong.name)
def test_it_is_caught_and_shrunk_to_a_file_that_fails_only_it(runner, wrong, tmp_path):
    search = new_search(runner, load(wrong), wrong.property)
    random = PROPERTIES[wrong.property].random_samples(search.builder, 200 if wrong.needs_search else 0, seed="tests")
    finding = next(found for found in search.run(random) if found.violation.invariant == wrong.invariant)
    assert finding.by_chance == wrong.needs_search

    shrunk = Triage(search, replays=400).shrink_and_confirm(finding).trial.case.transcript
    case = load_case(save(shrunk, wrong.property, tmp_path).path)
    assert case.transcript.provenance == "synthetic"
    assert len(case.transcript.wire.cuts or []) <= 2
    if wrong.property not in ("packing", "sizes"):  # these add frames, and have their own tests of shrinking
        assert len(case.transcript.wire.frames) <= len(shortest_turn(case.transcript)) + 2
    assert wrong.invariant in broken(runner, load(wrong), case)
    assert broken(runner, load_adapter("reference"), case) == []
