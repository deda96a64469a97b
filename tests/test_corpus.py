"""`lint` holds each shipped case to all that is asked of it, such as that the reference reader agrees with it."""

import pytest
from click.testing import CliRunner

from llm_conformance.cli import main
from mutants import gate
from mutants.registry import all_mutants
from new_cases import new_cases


@pytest.fixture(scope="module")
def linted():
    return CliRunner().invoke(main, ["lint"], catch_exceptions=False)


@pytest.mark.fails_on_new_cases
def test_lint_finds_no_problem(linted):
    assert linted.exit_code == 0, linted.stderr


def test_lint_leaves_no_note_for_a_maintainer(linted):
    assert "Notes" not in linted.stdout, linted.stdout


@pytest.mark.parametrize("case_id", [case_id for case_id in new_cases() if case_id in gate.CORPUS.ids])
def test_a_new_case_catches_a_mutant(runner, case_id):
    case = gate.CORPUS.get(case_id)
    assert not gate.needs_a_mutant(case) or any(gate.catches_of_case(runner, case, all_mutants())), "it catches none"
