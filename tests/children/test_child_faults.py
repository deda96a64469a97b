"""A child under pytest, well-behaved or not."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from children.own import CHILD, OWN_CASES, eventually, notes, survivors, write_case

FAULTS = {
    "exit": ("failed", "one-ending: the adapter exited with status 3"),
    "die": ("failed", "one-ending: the adapter was killed by signal 9"),
    "flood-events": ("failed", "terminates: the adapter gave far more events"),
    "flood-one-line": ("error", "a line of more than 64 MiB"),
    "flood-stderr": ("failed", "the last words"),
    "rubbish": ("error", "wrote 'Debugger attached.', which is not JSON"),
    "misspell": ("error", "unknown field `inputs`"),
    "stale": ("error", "Nothing may follow a replay's end"),
}


def test_one_child_serves_the_whole_run_and_sees_no_secret(run_pytest, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-real")
    monkeypatch.setenv("HTTPS_PROXY", "http://127.0.0.1:9")
    right, wrong = write_case("right", "Hello"), write_case("wrong", "Hello", expected="Goodbye")
    run = run_pytest(f"--adapter-cmd={CHILD}", *OWN_CASES)

    assert (run.result(right, "stdlib")["outcome"], run.broken(wrong)) == ("passed", ["text-kept"])
    assert json.loads(Path("last-report.json").read_text())["adapters"]["stdlib"]["version"] == "3"
    (start,) = map(json.loads, notes("starts"))
    assert start == {"OPENAI_API_KEY": "sk-llm-conformance-dummy", "HTTPS_PROXY": None}
    assert len(notes("requests")) == 2
    assert not [word for word in ("own-", "secret", "Goodbye") if word in "".join(notes("requests"))]
    assert len(notes("farewells")) == 1


def test_each_fault_costs_one_case_and_shows_stderr(run_pytest):
    cases = {fault: (write_case(f"{fault}-1", f"fault {fault}"), write_case(f"{fault}-2", "Hi")) for fault in FAULTS}
    run = run_pytest(f"--adapter-cmd={CHILD}", *OWN_CASES, "--adapter-timeout=120", "-v")

    for fault, (faulty, following) in cases.items():
        outcome, words = FAULTS[fault]
        assert (run.result(faulty)["outcome"], run.result(following)["outcome"]) == (outcome, "passed"), fault
        assert words in run.output
    assert "about to exit \\x1b[2J" in run.output
    assert "about to rubbish" in run.output
    assert run.output.count("noise") < 3000
    assert len(notes("starts")) == len(FAULTS) + 1
    eventually(lambda: not survivors())


@pytest.mark.slow
def test_a_hang_fails_terminates_and_a_slow_start_does_not(run_pytest):
    hanging, following = write_case("1", "fault hang"), write_case("2", "Hello")
    run = run_pytest(f"--adapter-cmd={CHILD} --slow-start", *OWN_CASES, "--adapter-timeout=1.4")

    assert (run.broken(hanging), run.result(following)["outcome"]) == (["terminates"], "passed")
    assert "about to hang" in run.output
    eventually(lambda: not survivors())


def test_an_exit_in_the_uncut_replay_is_not_overlooked(run_pytest):
    case = write_case("cut", "fault exit-at-second", cuts=[5])
    assert run_pytest(f"--adapter-cmd={CHILD}", *OWN_CASES).broken(case) == ["one-ending"]


def test_a_child_that_cannot_start_again_is_given_up(run_pytest):
    write_case("0", "fault die")
    later = [write_case(number, "Hello") for number in range(1, 6)]
    run = run_pytest(f"--adapter-cmd={CHILD} --start-once", *OWN_CASES)

    assert {run.result(case)["outcome"] for case in later} == {"error"}
    assert "exited with status 1 before its hello" in run.result(later[-1])["reason"]
    assert "the port is taken" in run.output
    assert len(notes("starts")) == 1 + 3


def test_xdist_workers_have_their_own_children_and_one_baseline(run_pytest):
    wrong = [write_case(number, "Hello", expected="Goodbye") for number in range(4)]
    arguments = [f"--adapter-cmd={CHILD}", *OWN_CASES, "--adapter-baseline=known.json"]
    run_pytest(*arguments, "--adapter-baseline-update", "-p", "xdist", "-n", "2")
    assert len(notes("starts")) == len(notes("farewells")) == 3  # the controller needs the hello too

    run = run_pytest(*arguments)
    assert (run.status, {run.result(case)["outcome"] for case in wrong}) == (0, {"known"})


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL], ids=lambda sent: sent.name)
def test_no_child_or_grandchild_outlives_pytest(pytester, sent):
    write_case("hang", "fault hang")
    arguments = ["-p", "llm_conformance", f"--adapter-cmd={CHILD}", *OWN_CASES, "--adapter-timeout=600"]
    with subprocess.Popen(
        [sys.executable, "-m", "pytest", *arguments],
        env=os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        stdout=subprocess.DEVNULL,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits it ignored
    ) as running:
        try:
            eventually(lambda: notes("hanging"))
            assert len(survivors()) == 2
        finally:
            running.send_signal(sent)
    eventually(lambda: not survivors())
