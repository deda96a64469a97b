"""The corpus bites: each wrong client is one bug, and some case catches it. `make mutants` gives the whole table."""

import pytest

from clients.mistral_chat import MistralClient
from llm_conformance import protocols
from llm_conformance.judge.rules import RULES
from mutants import gate
from mutants.gate import CORPUS
from mutants.mistral_chat import FinalFix
from mutants.registry import HISTORY_RULES, REGISTERED, Mutant, all_mutants, mutant

MUTANTS = all_mutants()


@pytest.mark.parametrize("wrong", MUTANTS, ids=lambda wrong: wrong.name)
def test_a_mutant_is_the_one_bug_that_it_says(runner, wrong):
    assert gate.objections(runner, wrong) == []


def test_a_mutant_breaks_each_invariant():
    assert {rule for wrong in MUTANTS for rule in wrong.rules} == set(RULES) - {"well-formed"}


def fault_codes(trials):
    return {fault.code for trial in trials for fault in gate.faults_in(trial)}


@pytest.mark.parametrize("protocol", protocols.NAMES)
def test_a_mutant_breaks_each_rule_of_a_protocols_histories(runner, protocol):
    agents = [wrong for wrong in MUTANTS if wrong.client.protocol == protocol and HISTORY_RULES & set(wrong.rules)]
    trials = [gate.first_catch(runner, agent, rule) for agent in agents for rule in agent.rules]
    unbroken = {rule.id for rule in protocols.get(protocol).history.rules} - fault_codes(filter(None, trials))
    for case in CORPUS.select([f"{protocol}/*"]):
        if unbroken.intersection(case.transcript.next):
            unbroken -= fault_codes(trial for _, trial in gate.catches_of_case(runner, case, agents))
    for agent in agents:
        if unbroken:
            unbroken -= fault_codes(gate.all_catches(runner, agent))

    assert unbroken == set()


def raising_mutant(client, familiar, error=ValueError):
    """It reads the `familiar` cases rightly, and raises on any other stream."""
    bodies = {protocols.delivery_of(case.transcript).body for case in familiar}

    class Raises(client):
        def decode(self, pieces):
            body = b"".join(pieces)
            if body not in bodies:
                raise error("an unfamiliar stream")
            return super().decode([body])

    return Mutant(Raises, "No bug at all.", ("survives" if error is ValueError else "no-crash",))


@pytest.mark.parametrize("error", [ValueError, KeyError])
def test_a_client_that_raises_on_all_but_the_plain_cases_is_refused(runner, error):
    wrong = raising_mutant(MistralClient, gate.plain_cases("mistral-chat"), error)

    assert gate.objections(runner, wrong) == [
        "it fails an ordinary turn that is in no case",
        "it fails most quirks, whatever they are",
    ]


def test_a_client_that_raises_on_one_case_and_knows_all_the_others_is_refused(runner):
    stranger = "mistral-chat/unicode-line-separators"
    wrong = raising_mutant(MistralClient, [case for case in gate.cases_of("mistral-chat") if case.id != stranger])

    assert gate.first_catch(runner, wrong, "survives").id == stranger
    assert gate.objections(runner, wrong) == ["it fails an ordinary turn that is in no case"]


@pytest.mark.parametrize("name", ["arguments-cut-by-length", "usage-twice", "name-late", "late-text", "error-frame"])
def test_a_rejection_does_not_show_a_fault_that_is_silent(name):
    assert not gate.rules_about(CORPUS.get(f"openai-chat/{name}")) & gate.REJECTIONS


@pytest.mark.parametrize("parent", [MistralClient, FinalFix], ids=["a right client", "another mutant"])
def test_a_mutant_that_adds_no_bug_to_its_parent_is_refused(runner, parent):
    (rule, *_) = REGISTERED[FinalFix].rules
    copy = Mutant(type("Copy", (parent,), {}), "The same.", (rule,))

    assert gate.objections(runner, copy) == [f"no case catches it breaking {rule}"]


def test_a_mutant_that_names_a_case_is_told_what_to_name():
    with pytest.raises(ValueError, match="names invariants and no cases"):
        mutant("A bug.", {"one-call": "text-kept"})
