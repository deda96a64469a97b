"""The corpus bites: each wrong client is one bug that is caught where it says, and each quirk catches such a bug."""

from pathlib import Path

import pytest

from clients.openai_chat import ChatClient
from clients.styles import CORRECT
from llm_conformance import protocols
from llm_conformance.judge.rules import RULES
from mutants import gate
from mutants.gate import CORPUS
from mutants.openai_chat_endings import SuppliesStop
from mutants.registry import Mutant, all_mutants

MUTANTS = all_mutants()

each_client = pytest.mark.parametrize("client", CORRECT, ids=lambda client: client.protocol)


@pytest.mark.parametrize("mutant", MUTANTS, ids=lambda mutant: mutant.name)
def test_a_mutant_is_the_one_bug_that_it_says(runner, mutant):
    assert gate.objections(runner, mutant) == []


@pytest.mark.parametrize("case_id", CORPUS.ids)
def test_a_quirk_catches_a_mutant_by_the_fault_that_it_is_about(case_id):
    case = CORPUS.get(case_id)
    assert not gate.is_hollow(case, MUTANTS), f"no mutant breaks one of {sorted(gate.rules_about(case))} on it"


def test_every_case_that_is_listed_as_about_rejection_needs_to_be(monkeypatch):
    listed = gate.ABOUT_REJECTION
    monkeypatch.setattr(gate, "ABOUT_REJECTION", set())
    assert {case_id for case_id in listed if gate.is_hollow(CORPUS.get(case_id), MUTANTS)} == listed


def test_a_mutant_breaks_each_invariant():
    assert {rule for mutant in MUTANTS for rule in mutant.breaks.values()} == set(RULES) - {"well-formed"}


def test_the_docs_count_the_mutants_that_break_a_must(runner):
    musts = sum(gate.breaks_a_must(runner, mutant) for mutant in MUTANTS)
    page = " ".join((Path(__file__).parents[1] / "docs/corpus.md").read_text("utf-8").split())

    assert f"All {len(MUTANTS)} are caught, and {musts} break a `must`" in page
    assert f"the {len(gate.ABOUT_REJECTION)} cases that" in page


def raising_mutant(runner, client, familiar, error=ValueError):
    """It reads the `familiar` cases rightly, raises on any other stream, and claims every case that this fails."""
    bodies = {protocols.delivery_of(case.transcript).body for case in familiar}

    class Raises(client):
        def decode(self, pieces):
            body = b"".join(pieces)
            if body not in bodies:
                raise error("an unfamiliar stream")
            return super().decode([body])

    broken = {case.id: gate.broken_rules(runner, Raises, case) for case in gate.cases_of(client.protocol)}
    return Mutant(Raises, "No bug at all.", {case_id: rules[0] for case_id, rules in broken.items() if rules})


@each_client
@pytest.mark.parametrize("error", [ValueError, KeyError])
def test_a_client_that_raises_on_all_but_the_plain_cases_is_refused(runner, client, error):
    mutant = raising_mutant(runner, client, gate.plain_cases(client.protocol), error)

    assert gate.objections(runner, mutant) == [
        "it fails an ordinary turn that is in no case",
        "it fails most quirks, whatever they are",
    ]


@each_client
def test_a_client_that_raises_on_one_case_and_knows_all_the_others_is_refused(runner, client):
    stranger = CORPUS.get(f"{client.protocol}/unicode-line-separators")
    mutant = raising_mutant(runner, client, [case for case in gate.cases_of(client.protocol) if case.id != stranger.id])

    assert mutant.breaks[stranger.id] == "survives"
    assert gate.objections(runner, mutant) == ["it fails an ordinary turn that is in no case"]


@pytest.mark.parametrize("name", ["arguments-cut-by-length", "usage-twice", "name-late", "late-text", "error-frame"])
@pytest.mark.parametrize("rule", sorted(gate.REJECTIONS))
def test_a_rejection_does_not_show_a_fault_that_is_silent(name, rule):
    case = CORPUS.get(f"openai-chat/{name}")
    assert gate.is_hollow(case, [Mutant(ChatClient, "It raises.", {case.id: rule})])


def test_a_mutant_that_adds_nothing_to_another_is_refused(runner):
    copy = Mutant(type("Copy", (SuppliesStop,), {}), "The same.", {"openai-chat/no-finish-reason": "honest-ending"})
    assert gate.objections(runner, copy) == ["the client that it derives from breaks the same"]
