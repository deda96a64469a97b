"""A pull request that adds cases and nothing else, in a small copy of the checkout.

Of the cases in `contributed/`, the reference reader misreads one, and the other crashes the right client for Chat.
"""

import contextlib
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from gateways.routes import PASS_THROUGHS
from llm_conformance import FEATURES, protocols
from llm_conformance.cli import main
from llm_conformance.fuzz.starts import Starts
from llm_conformance.transcripts.corpus import Corpus
from llm_conformance.transcripts.loader import load_case
from matrix import CHECKOUT, reviewed
from new_cases import copy_engine, environment_with_engine_in

CONTRIBUTED = Path(__file__).parent / "contributed"
MISREAD = "acme-reasoning-as-deliberation.yaml"
RIGHT_CLIENT = "tests/protocols/test_openai_chat_clients.py::test_the_client_passes_every_stream"
LINT = "tests/test_corpus.py::test_lint_finds_no_problem"
NOTES = "tests/test_corpus.py::test_lint_leaves_no_note_for_a_maintainer"


@pytest.fixture
def checkout(tmp_path):
    copy_engine(tmp_path, without=[case for case in Corpus().ids if not case.endswith("/plain-text")])
    for folder in ("tests", "matrix"):
        shutil.copytree(CHECKOUT / folder, tmp_path / folder)
    shutil.copy(CHECKOUT / "pyproject.toml", tmp_path)
    reviewed.accept(tmp_path)
    shutil.copytree(CONTRIBUTED, tmp_path / "corpus/openai-chat", dirs_exist_ok=True)
    return tmp_path


def run_tests(checkout, *tests):
    environment = environment_with_engine_in(checkout)
    environment |= {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_PLUGINS": "xdist.plugin"}
    environment["GITHUB_STEP_SUMMARY"] = str(checkout / "summary.md")
    command = [sys.executable, "-m", "pytest", "-q", *tests]
    done = subprocess.run(command, cwd=checkout, env=environment, capture_output=True, text=True)
    print(done.stdout, done.stderr)
    return done.returncode, done.stdout


def change(file, old, new):
    text = file.read_text()
    assert old in text
    file.write_text(text.replace(old, new))


def test_it_stays_green_and_lists_what_fails_until_a_maintainer_accepts_the_cases(checkout):
    status, output = run_tests(checkout, "--numprocesses=1", LINT, NOTES, RIGHT_CLIENT)  # `make test` has workers

    assert status == 0
    assert "2 for a maintainer" in output
    for listing in (output, (checkout / "summary.md").read_text()):
        assert "fail only with openai-chat/acme-reasoning-as-deliberation, openai-chat/acme-text-part" in listing
        assert "`expect.reasoning` has no second opinion" in listing
        assert RIGHT_CLIENT in listing

    reviewed.accept(checkout)
    assert run_tests(checkout, RIGHT_CLIENT)[0] == 1


def test_a_problem_that_lint_finds_is_not_excused(checkout):
    change(checkout / "corpus/openai-chat" / MISREAD, "reader_misreads: [reasoning]\n", "")

    status, output = run_tests(checkout, LINT)

    assert status == 1
    assert "write `reader_misreads: [reasoning]`" in output


def test_a_new_case_excuses_no_fault_that_shows_without_it(checkout):
    change(checkout / "tests/clients/openai_chat.py", "yield Text(text)", "yield Text(text.upper())")

    status, output = run_tests(checkout, RIGHT_CLIENT)

    assert status == 1
    assert "Tests fail without the new cases too" in output


def test_the_copy_of_the_engine_has_all_that_its_commands_read(checkout):
    command = [sys.executable, "-c", "from llm_conformance.cli import main; main()", "--help"]
    done = subprocess.run(command, env=environment_with_engine_in(checkout), capture_output=True, text=True)

    assert done.returncode == 0, done.stderr


def test_nothing_is_derived_from_a_case_that_the_reader_misreads(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    corpus = Corpus([CONTRIBUTED])
    starts = Starts(corpus, protocols.get("openai-chat"), FEATURES).own
    reduced = CliRunner().invoke(main, ["reduce", str(CONTRIBUTED / MISREAD), "--adapter=reference", "--out=a.yaml"])

    assert [start.case_id for start in starts] == ["openai-chat/acme-text-part-without-text"]
    assert "has `reader_misreads`" in reduced.stderr


def test_a_gateway_that_may_pass_a_misread_quirk_on_is_not_accused(runner):
    with contextlib.closing(PASS_THROUGHS["openai-chat"].subject()) as subject:
        trial = runner.try_case(subject, load_case(CONTRIBUTED / MISREAD))

    assert "the reference reader misreads it" in trial.skipped
