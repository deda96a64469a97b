"""The corpus bites: each wrong client is caught where it says, and each quirk catches a wrong client."""

import pytest

from llm_conformance.transcripts.corpus import Corpus
from mutants.registry import all_mutants

CORPUS = Corpus()
MUTANTS = all_mutants()


def broken(runner, mutant, case):
    trial = runner.try_case(mutant.client.subject(), case)
    assert not trial.error
    assert not trial.skipped
    return [violation.invariant for violation in trial.verdict.violations]


@pytest.mark.parametrize("mutant", MUTANTS, ids=lambda mutant: mutant.name)
def test_a_mutant_breaks_what_it_says(runner, mutant):
    assert mutant.breaks
    for case_id, invariant in mutant.breaks.items():
        assert invariant in broken(runner, mutant, CORPUS.get(case_id)), case_id


@pytest.mark.parametrize("mutant", MUTANTS, ids=lambda mutant: mutant.name)
def test_a_mutant_passes_the_plain_cases(runner, mutant):
    plain = [case for case in CORPUS.select([f"{mutant.client.protocol}/*"]) if "plain" in case.transcript.tags]
    assert plain
    for case in plain:
        assert broken(runner, mutant, case) == [], case.id


@pytest.mark.parametrize("case_id", CORPUS.ids)
def test_a_quirk_catches_a_mutant(case_id):
    if not {"plain", "beyond-events"} & set(CORPUS.get(case_id).transcript.tags):
        assert any(case_id in mutant.breaks for mutant in MUTANTS)
