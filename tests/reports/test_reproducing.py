"""A report holds all that is needed to see each of its failures again, in an empty folder."""

import base64
import json
import os
import random
import shlex
import shutil
import zlib
from pathlib import Path

import pytest
from msgspec.structs import replace

from llm_conformance.model.transcript import Frame
from llm_conformance.transcripts import inline
from llm_conformance.transcripts.corpus import Corpus
from llm_conformance.transcripts.dumper import dump
from matrix.columns import find_columns

TESTS = Path(__file__).parents[1]
NODE = TESTS.parent / "plugins/node"
TURNS = "fuzz/openai-chat/turns"
FAULTY = "--adapter=fuzzing.odd_adapters:with_faults"
KEY = "sk-proj-" + "a1B2c3D4e5" * 4

needs_tanstack = [
    pytest.mark.toolchain("node"),
    pytest.mark.skipif(not (NODE / "tanstack/node_modules").exists(), reason="`make matrix-tanstack` installs it"),
]


@pytest.fixture(autouse=True)
def _importable_clients(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(TESTS), prepend=os.pathsep)


@pytest.fixture
def run_elsewhere(run_pytest, pytester, tmp_path_factory, monkeypatch):
    """Runs commands in an empty folder, with the first run's files gone. They share a start-up, which is slow."""

    def run(*commands):
        assert not [command for command in commands if "cache" in command or "--adapter-corpus" in command]
        shutil.rmtree(pytester.path / ".pytest_cache", ignore_errors=True)
        arguments = dict.fromkeys(word for command in commands for word in shlex.split(command)[1:])
        folder = tmp_path_factory.mktemp("empty")
        with monkeypatch.context() as patch:
            patch.chdir(folder)
            return run_pytest(*arguments, folder=folder)

    return run


def case_of(command):
    return next(word.partition("=")[2] for word in shlex.split(command) if word.startswith("--adapter-case="))


def assert_each_charge_is_seen_again(results, run_elsewhere):
    charges = []
    for result in results:
        assert result["reproduce"] == result["violations"][0].get("reproduce", result["reproduce"])
        assert result["wire"] == result["violations"][0].get("wire", result["wire"])
        charges += [result | charge for charge in result["violations"]]
    again = run_elsewhere(*(charge["reproduce"] for charge in charges))
    assert again.status == 1
    for charge in charges:
        seen = again.result(case_of(charge["reproduce"]))
        assert (seen["wire"], seen["events"]) == (charge["wire"], charge["events"])
        assert charge["message"] in [violation["message"] for violation in seen["violations"]]


@pytest.mark.parametrize(
    ("name", "adapter", "fuzz", "cases"),
    [
        ("openai", "--adapter=openai", "fuzz/openai-chat/cut-anywhere", ["openai-chat/empty-body"]),
        pytest.param(
            "tanstack",
            f"--adapter-cmd=node {shlex.quote(str(NODE))}/tanstack/adapter.mjs",
            TURNS,
            ["*openai-chat/arguments-cut-by-*", "*openai-chat/id-changes"],
            marks=needs_tanstack,
        ),
    ],
    ids=["python", "node"],
)
def test_every_red_cell_of_a_real_library_under_a_baseline(run_pytest, run_elsewhere, name, adapter, fuzz, cases):
    selection = [f"--adapter-case={case}" for case in (fuzz, *cases)]
    run = run_pytest(adapter, *selection, f"--adapter-baseline={find_columns([name])[0].baseline}")

    red = [result for result in run.results if result["outcome"] == "known"]
    assert len(red) > 1
    assert run.result(fuzz)["outcome"] == "known"
    assert run.result(fuzz)["violations"][0]["level"] == "must"
    assert_each_charge_is_seen_again(red, run_elsewhere)


def test_a_finding_of_a_random_search_needs_no_seed(run_pytest, run_elsewhere, pytester, monkeypatch):
    monkeypatch.setenv("FAULTS", "length joiner")
    result = run_pytest(
        FAULTY, f"--adapter-case={TURNS}", "-p", "hypothesispytest", "--adapter-fuzz=60", "--hypothesis-seed=1"
    ).result(TURNS)
    (by_chance, *_) = [charge for charge in result["violations"] if charge.get("by_chance")]
    assert by_chance["elsewhere"]
    assert by_chance["transcript"] == Path(by_chance["saved"]).read_text(encoding="utf-8")
    assert "seed" not in by_chance["reproduce"].partition(inline.OPTION)[0]
    assert_each_charge_is_seen_again([result], run_elsewhere)


def test_a_new_failure_is_shown_before_a_known_one_and_a_stale_entry_needs_the_baseline(run_pytest, monkeypatch):
    def run(faults, *options):
        monkeypatch.setenv("FAULTS", faults)
        return run_pytest(FAULTY, f"--adapter-case={TURNS}", "--adapter-baseline=known.json", *options).result(TURNS)

    run("length", "--adapter-baseline-update")
    result = run("length content_filter")
    first, *others = result["violations"]
    assert first["ending"] == "content_filter"
    assert "finish content_filter" in "".join(result["wire"])
    assert all("finish length" in "".join(charge["wire"]) for charge in others if charge["ending"] == "length")
    assert "length" in [charge["ending"] for charge in others]

    assert run("")["reproduce"] == f"pytest {FAULTY} --adapter-case={TURNS} --adapter-baseline=known.json"


@pytest.fixture
def own_case(pytester, monkeypatch):
    """Writes a case of the user's own, and gives the arguments that run it on an adapter that says nothing."""
    (pytester.path / "lib").mkdir()
    (pytester.path / "lib/mute.py").write_text(
        "import json, urllib.request\n"
        "from llm_conformance import Finish, adapter\n"
        "@adapter({'openai-chat': ['non-streamed']})\n"
        "def stream(request):\n"
        "    body = {'messages': [{'role': 'user', 'content': request.prompt}], 'stream': request.mode == 'turn'}\n"
        "    urllib.request.urlopen(request.base_url + '/chat/completions', json.dumps(body).encode()).read()\n"
        "    yield Finish('stop')\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(pytester.path / "lib"), prepend=os.pathsep)

    def write(**changes):
        transcript = replace(Corpus().get("openai-chat/plain-text").transcript, **changes)
        (pytester.path / "my case.yaml").write_text(dump(transcript), encoding="utf-8")
        return "--adapter=mute:stream", "--adapter-corpus=my case.yaml", "--adapter-case=*/my case"

    return write


def test_a_case_of_the_users_own_in_each_mode(run_pytest, run_elsewhere, own_case):
    run = run_pytest(*own_case())
    assert [result["case"] for result in run.results] == ["openai-chat/my case", "non-streamed/openai-chat/my case"]
    assert "Reproduce: pytest --adapter=mute:stream '--adapter-corpus=my case.yaml' '--adapter-case=" in run.output
    assert_each_charge_is_seen_again(run.results, run_elsewhere)
    assert run_pytest(*shlex.split(run.results[0]["reproduce"])[1:], "--adapter-corpus=my case.yaml").status == 1


def test_a_credential_is_in_no_transcript_and_no_command(run_pytest, run_elsewhere, own_case):
    wire = Corpus().get("openai-chat/plain-text").transcript.wire
    frames = [Frame(raw=f": {KEY} ".encode() + b"\xff\n\n"), *wire.frames]
    wire = replace(wire, headers={"x-api-key": KEY}, frames=frames, envelope=wire.envelope | {"debug": KEY})
    result = run_pytest(*own_case(wire=wire, description=f"Sent with {KEY}.")).results[0]

    assert KEY[8:14] not in json.dumps(result)
    held = inline.decode(shlex.split(result["reproduce"])[-1].partition("=")[2]).transcript
    assert KEY[8:14] not in repr(held)
    assert held.wire.frames[0].raw == b": *** \xff\n\n"
    assert run_elsewhere(result["reproduce"]).results[0]["violations"] == result["violations"]


def test_a_transcript_that_no_command_can_hold_is_saved_from_the_report(run_pytest, pytester, own_case):
    words = " ".join(str(number) for number in random.Random(1).choices(range(10**6), k=12_000))
    result = run_pytest(*own_case(description=words)).results[0]
    assert result["reproduce"].endswith(" '--adapter-corpus=my case.yaml'")

    (pytester.path / "my case.yaml").write_text(result["transcript"], encoding="utf-8")
    assert run_pytest(*shlex.split(result["reproduce"])[1:]).results[0]["violations"] == result["violations"]


@pytest.mark.parametrize(
    ("argument", "message"),
    [
        ("eNoDAAAAAAE=", "takes a case's name, a colon and its data"),
        ("a:é", "the data of a is damaged"),
        (inline.encode("a", "format: 1\ntitle: A case of some length\n")[:-8], "the data of a is cut short"),
        (inline.encode("a", "format: 1\n"), "a.yaml:1: missing key `title`"),
        ("a:" + base64.urlsafe_b64encode(zlib.compress(b" " * (17 * 2**20))).decode(), "holds over 16 MiB"),
    ],
    ids=["no-name", "no-base64", "cut", "no-transcript", "too-large"],
)
def test_damaged_data_is_a_usage_error(run_pytest, argument, message):
    run = run_pytest("--adapter=reference", f"--adapter-inline={argument}")
    assert (run.status, message in run.output) == (4, True)
