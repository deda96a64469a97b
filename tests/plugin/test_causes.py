"""From a red run to its causes, on a small library that has three bugs and inherits a fourth."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from own_cases import either_way

import forked
from llm_conformance.plugin import failures
from llm_conformance.reports.causes import causes_of
from llm_conformance.reports.results import Charge, Result
from llm_conformance.transcripts import inline
from llm_conformance.transcripts.corpus import Corpus

SSE = """
import json
def messages(body):
    for block in body.decode().split("\\n\\n")[:-1]:
        data = "".join(line[5:].strip() for line in block.splitlines() if line.startswith("data:"))
        if data != "[DONE]":
            yield json.loads(data)
"""
LIBRARY = """
import os, urllib.request
from tinysse import messages
def ask(url):
    mended, text, reason = os.environ.get("MENDED", ""), "", None
    with urllib.request.urlopen(f"{url}/chat/completions", b"{}") as response:
        for chunk in messages(response.read()):
            for choice in chunk["choices"] if "choices" not in mended else chunk.get("choices", []):
                delta = choice.get("delta") or {}
                text += delta.get("content") or ("refusal" in mended and delta.get("refusal")) or ""
                reason = choice.get("finish_reason") or reason
    if reason is None and "cut" in mended:
        raise RuntimeError("the stream has no ending")
    return text, reason or "stop"
"""
ADAPTER = """
from llm_conformance import Text, adapter, ending
from tinychat import ask
@adapter({"openai-chat": []})
def stream(request):
    text, reason = ask(request.base_url)
    yield Text(text)
    yield ending(reason)
"""
CUT = {"no-finish-reason", "eof-inside-reasoning", "eof-inside-frame", "empty-body"}
EMPTY_EVENT = {"sse-id-then-comment", "sse-other-fields"}
PASSING = {"plain-text", "length", "content-filter-only", "finish-without-done", "text-on-finish-chunk"}
NAMES = sorted({*CUT, *EMPTY_EVENT, *PASSING, "refusal", "error-first-frame"})
TINY = "--adapter=tiny:stream"
CASES = [f"--adapter-case=openai-chat/{name}" for name in NAMES]


@pytest.fixture(autouse=True)
def _library(pytester):
    pytester.makepyfile(**{"tinysse/__init__": SSE, "tinychat/__init__": LIBRARY, "tiny": ADAPTER})


def causes(run):
    """The names of the cases that fail for each."""
    found = {}
    for result in run.results:
        for violation in result["violations"]:
            if violation["level"] == "must":
                found.setdefault(violation["cause"], set()).add(result["case"].rpartition("/")[2])
    return found


def cause_of(run, name):
    return run.result(f"openai-chat/{name}")["violations"][0]["cause"]


def ran(run):
    return {result["case"].rpartition("/")[2] for result in run.results}


def test_each_bug_is_one_cause_and_is_shown_once(run_pytest):
    run = run_pytest(TINY, *CASES)

    assert sorted(causes(run).values(), key=sorted) == [CUT, {"error-first-frame"}, {"refusal"}, EMPTY_EVENT]
    assert run.output.count("\nReproduce: ") == 4
    worst_first = [cause_of(run, name) for name in ("sse-other-fields", "refusal", "empty-body", "error-first-frame")]
    assert re.findall(r"cause \d of 4, (\S+)", run.output) == worst_first
    summary = run.output.partition(" llm conformance ")[2]
    assert re.findall(r"^    (\S+) +\d+ tests? ", summary, re.MULTILINE) == worst_first
    assert [cause["id"] for cause in json.loads(Path("last-report.json").read_text())["causes"]][:4] == worst_first
    assert "\nopenai-chat/empty-body: " in run.output  # the smallest of its cause
    assert all(f"openai-chat/{name}" in run.output for name in CUT | EMPTY_EVENT)
    assert "FAILED" not in summary
    assert "8 failed, 5 passed" in run.output.splitlines()[-1]


def test_verbose_shows_every_case_and_other_plugins_see_every_failure(run_pytest, pytester):
    pytester.makeconftest("""
        def pytest_terminal_summary(terminalreporter):
            terminalreporter.line(f"I saw {len(terminalreporter.stats['failed'])}")
    """)
    pytester.makepyfile(test_own="def test_own():\n    assert 1 == 2")

    assert run_pytest(TINY, *CASES, "-v").output.count("\nReproduce: ") == 8
    run = run_pytest(TINY, *CASES, "test_own.py")
    assert "I saw 9" in run.output
    assert "FAILED test_own.py::test_own" in run.output
    assert run_pytest(TINY, *CASES, "-rf").output.count("\nFAILED ") == 8


def test_errors_with_one_reason_are_shown_once(run_pytest):
    run = run_pytest("--adapter=samples:stays_away", *CASES)

    assert run.output.count("never contacted the replay") == 1
    assert f"{len(NAMES)} tests alike" in run.output


@either_way
def test_a_fault_that_another_package_raises_is_inherited(run_pytest, way):
    run = run_pytest(TINY, *CASES, *way)

    inherited = {
        name for name in NAMES for found in run.result(f"openai-chat/{name}")["violations"] if "inherited_from" in found
    }
    assert inherited == EMPTY_EVENT  # and not the KeyError, which is the library's own
    assert run.output.count("Inherited: it is raised inside tinysse") == 1  # and not json, which only parses


def test_ids_are_the_same_under_xdist_in_a_part_and_after_another_fix(run_pytest, monkeypatch):
    whole = run_pytest(TINY, *CASES)

    assert causes(run_pytest(TINY, *CASES, "-p", "xdist", "-n2")) == causes(whole)
    assert cause_of(run_pytest(TINY, "--adapter-case=*/eof-inside-frame"), "eof-inside-frame") == cause_of(
        whole, "empty-body"
    )
    monkeypatch.setenv("MENDED", "refusal")
    Path("tinysse/__init__.py").write_text("\n\n" + SSE)
    Path("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")  # which has no last run
    monkeypatch.setenv("PYTHONPATH", "..", prepend=":")
    mended = run_pytest(TINY, *CASES)
    assert causes(mended) == {cause: names for cause, names in causes(whole).items() if names != {"refusal"}}


def test_one_cause_runs_alone_and_again_once_it_is_mended(run_pytest, monkeypatch):
    whole = run_pytest(TINY, *CASES)
    cut = cause_of(whole, "empty-body")
    (line,) = (line for line in whole.output.splitlines() if line.startswith("Run this cause: ") and cut in line)
    command = shlex.split(line)[4:]

    alone = run_pytest(*command)
    assert (alone.status, ran(alone), causes(alone)) == (1, CUT, {cut: CUT})
    monkeypatch.setenv("MENDED", "cut")
    for _ in range(2):
        mended = run_pytest(*command)
        assert (mended.status, ran(mended)) == (0, CUT)
    assert ran(run_pytest(TINY, f"--adapter-cause={cause_of(whole, 'refusal')}")) == {"refusal"}


def test_a_fuzz_test_is_not_kept_red_by_another_cause(run_pytest, monkeypatch):
    tests = [*CASES, "--adapter-case=fuzz/openai-chat/turns"]
    monkeypatch.setenv("MENDED", "choices")
    whole = run_pytest(TINY, *tests)
    cut, fuzzed = cause_of(whole, "empty-body"), causes(whole)
    assert "turns" in fuzzed.pop(cut)
    assert any("turns" in names for names in fuzzed.values())

    assert run_pytest(TINY, f"--adapter-cause={cut}").result("fuzz/openai-chat/turns")["outcome"] == "failed"
    monkeypatch.setenv("MENDED", "choices cut")
    assert run_pytest(TINY, f"--adapter-cause={cut}").status == 0
    assert run_pytest(TINY, *tests).result("fuzz/openai-chat/turns")["outcome"] == "failed"


def test_a_cause_that_no_run_found_is_refused(run_pytest):
    first = run_pytest(TINY, "--adapter-cause=0000000")
    assert first.status == 4
    assert "Run the suite on this adapter from this folder first" in first.output

    refusal = cause_of(run_pytest(TINY, *CASES), "refusal")
    assert f"Did you mean {refusal}?" in run_pytest(TINY, f"--adapter-cause={refusal[:-1]}").output


def test_running_a_cause_drops_nothing_from_a_baseline(run_pytest):
    update = ["--adapter-baseline=known.json", "--adapter-baseline-update"]
    refusal = cause_of(run_pytest(TINY, *CASES, *update), "refusal")
    before = Path("known.json").read_text()

    run_pytest(TINY, f"--adapter-cause={refusal}", *update)

    assert Path("known.json").read_text() == before


def test_k_matches_an_invariant_of_the_last_run_or_the_baseline(run_pytest, monkeypatch):
    assert run_pytest(TINY, *CASES, "-k", "text-kept").status == 5
    run_pytest(TINY, *CASES, "--adapter-baseline=known.json", "--adapter-baseline-update")
    assert ran(run_pytest(TINY, *CASES, "-k", "text-kept")) == {"refusal"}

    Path("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    monkeypatch.setenv("PYTHONPATH", "..", prepend=":")
    assert ran(run_pytest(TINY, *CASES, "--adapter-baseline=../known.json", "-k", "honest-ending")) == CUT


def test_markdown_and_diff_tell_regressions_from_fixes(run_pytest, monkeypatch):
    monkeypatch.setenv("MENDED", "refusal")
    before = run_pytest(TINY, *CASES, "--adapter-baseline=known.json", "--adapter-baseline-update")
    Path("last-report.json").rename("before.json")
    monkeypatch.setenv("MENDED", "cut")
    after = run_pytest(TINY, *CASES, "--adapter-baseline=known.json", "--adapter-report=summary.md")

    sections = dict(section.split("\n", 1) for section in Path("summary.md").read_text().split("\n### ")[1:])
    assert list(sections) == ["Regressions", "Fixed", "In the baseline"]
    assert re.findall("cause `(.*?)`", sections["Regressions"]) == [cause_of(after, "refusal")]
    assert set(re.findall("`openai-chat/(.*?)`", sections["Fixed"])) == CUT
    assert cause_of(after, "sse-other-fields") in sections["In the baseline"]
    assert "4 tests alike" in after.output

    diff = forked.run(["llm-conformance", "diff", "before.json", "last-report.json"]).stdout
    assert f"Causes of what broke:\n  {cause_of(after, 'refusal')}  1 test " in diff
    assert f"Causes fixed:\n  {cause_of(before, 'empty-body')}  4 tests " in diff


def test_repro_takes_a_cause(run_pytest, monkeypatch):
    whole = run_pytest(TINY, *CASES)
    cut = cause_of(whole, "empty-body")

    forked.run(next_step(whole, "Write a script", cut), check=True)

    assert subprocess.run([sys.executable, "repro.py"]).returncode == 1
    monkeypatch.setenv("MENDED", "cut")
    assert subprocess.run([sys.executable, "repro.py"]).returncode == 0


def next_step(run, label, cause):
    (line,) = (line for line in run.output.splitlines() if line.startswith(label) and cause in line)
    return shlex.split(line.partition(": ")[2])


def test_a_known_failure_whose_snapshot_changed_is_shown_for_that(run_pytest):
    options = [TINY, *CASES, "-p", "syrupy", "--adapter-snapshots=kept", "--adapter-baseline=known.json"]
    run_pytest(*options, "--snapshot-update", "--adapter-baseline-update")
    for name in CUT:
        (file,) = Path("kept").rglob(f"{name}.txt")
        file.write_text(f"was-{name}\n")

    run = run_pytest(*options)

    assert [name for name in CUT if f"- was-{name}" not in run.output] == []
    assert "cause 1 of" not in run.output


def test_tb_line_gives_each_cause_in_short(run_pytest):
    run = run_pytest(TINY, *CASES, "--tb=line")

    assert f"{cause_of(run, 'empty-body')}: openai-chat/empty-body and 3 other tests\n" in run.output
    assert "Reproduce:" not in run.output


def test_tb_no_loses_no_failure_that_has_no_cause(run_pytest, monkeypatch):
    options = [TINY, *CASES, "--adapter-baseline=known.json"]
    run_pytest(*options, "--adapter-baseline-update")
    monkeypatch.setenv("MENDED", "cut")

    run = run_pytest(*options, "--tb=no")

    assert set(re.findall(r"^FAILED \S+/(\S+)", run.output, re.MULTILINE)) == CUT
    assert "now mended in 4 tests. Accept that with --adapter-baseline-update." in run.output
    assert run_pytest("--adapter=samples:stays_away", *CASES, "--tb=no").output.count("\nFAILED ") == len(NAMES)


def test_a_cause_says_how_many_of_its_tests_show_its_worst_harm():
    def failure(case, invariant):
        charge = Charge(invariant=invariant, level="must", message="", cause="abcdef0")
        return Result(adapter="tiny", case=case, outcome="failed", violations=[charge])

    results = [failure("a", "tool-input-whole"), failure("b", "honest-ending"), failure("c", "honest-ending")]

    lines = failures._introduction(causes_of(results)[0], [(result, None) for result in results])

    assert lines[0] == "Wrong tool calls, in 1 of its 3 tests."


def test_the_command_of_a_regression_has_the_baseline(run_pytest, monkeypatch):
    baseline = "--adapter-baseline=known.json"
    run_pytest(TINY, "--adapter-case=openai-chat/empty-body", baseline, "--adapter-baseline-update")
    whole = run_pytest(TINY, *CASES, baseline)

    again = run_pytest(*next_step(whole, "Run this cause", cause_of(whole, "empty-body"))[1:])

    assert (ran(again), again.result("openai-chat/empty-body")["outcome"]) == (CUT, "known")


def test_the_next_steps_work_after_an_isolated_run_of_an_inline_case(run_pytest):
    text = Corpus().get("openai-chat/empty-body").path.read_text()
    options = [TINY, "--adapter-isolate", f"--adapter-inline={inline.encode('mine', text)}", "--adapter-timeout=30"]
    run = run_pytest(*options, "--adapter-case=openai-chat/mine")

    assert ran(run_pytest(*next_step(run, "Run this cause", cause_of(run, "mine"))[1:])) == {"mine"}
    command = next_step(run, "Write a script", cause_of(run, "mine"))
    assert "--adapter-timeout=30" in command
    forked.run(command, check=True)


def test_the_record_of_a_run_has_none_of_the_librarys_words(run_pytest, pytester, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(pytester.mkdir("temporary")))
    Path("tinysse/__init__.py").write_text("def messages(body):\n    raise ValueError(__file__)")

    run_pytest(TINY, "--adapter-case=openai-chat/plain-text")

    (record,) = Path("temporary").rglob("last-runs/*.json")
    assert "survives" in record.read_text()
    assert "tinysse" not in record.read_text()


def test_the_issue_of_an_inherited_fault_names_the_package():
    forked.run(["llm-conformance", "repro", "openai-chat/sse-other-fields", TINY, "--issue"], check=True)

    assert "raised inside tinysse" in Path("repro.md").read_text()


def test_each_cause_of_a_fuzz_test_shows_its_own_stream(run_pytest):
    run = run_pytest(TINY, "--adapter-case=fuzz/openai-chat/framing", "--adapter-case=fuzz/openai-chat/turns")

    sections = dict(re.findall(r"cause \d+ of \d+, (\S+) _+\n(.*?)\nReproduce: ", run.output, re.DOTALL))
    charges = [charge for result in run.results for charge in result["violations"] if charge["level"] == "must"]
    assert any(charge.get("elsewhere") for charge in charges)
    for cause, text in sections.items():
        assert any(charge["message"] in text for charge in charges if charge["cause"] == cause)
