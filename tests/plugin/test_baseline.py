import json

import pytest
from own_cases import HELLO, OVERLOADED, OWN, samples


@pytest.fixture
def baseline(pytester):
    return pytester.path / "known.json"


@pytest.fixture
def run_with(run_pytest, monkeypatch):
    def run(faults, *arguments):
        monkeypatch.setenv("FAULTS", faults)
        return run_pytest(*samples("moody"), *OWN, "--adapter-baseline=known.json", *arguments)

    return run


def known(baseline):
    return json.loads(baseline.read_text())["known"]


def test_a_known_failure_passes_and_a_new_or_mended_one_fails(run_with, baseline):
    assert run_with("text", "--adapter-baseline-update").status == 0
    assert known(baseline) == {"samples:moody": {HELLO: {"text-kept": {"did": ["wrong-text: 'Hell'"]}}}}

    same, worse, mended = run_with("text"), run_with("text ending"), run_with("")
    assert (same.status, same.result(HELLO)["outcome"]) == (0, "known")
    assert (worse.status, worse.result(HELLO)["outcome"]) == (1, "failed")
    assert (mended.status, mended.result(HELLO)["stale"]) == (1, ["text-kept"])
    assert "text-kept is in the baseline, but no longer fails" in mended.output
    assert mended.result(HELLO)["reproduce"].endswith(" --adapter-baseline=known.json")


def test_an_update_touches_only_what_ran(run_with, baseline):
    others = {"other": {HELLO: ["survives"]}}
    entries = {HELLO: ["text-kept"], OVERLOADED: ["survives"]}
    baseline.write_text(json.dumps({"format": 1, "known": others | {"samples:moody": entries}}))
    run_with("", "--adapter-baseline-update", "-k", "hello")
    assert known(baseline) == {"other": {HELLO: {"survives": {}}}, "samples:moody": {OVERLOADED: {"survives": {}}}}


def test_one_baseline_serves_strict_and_lenient_runs(run_with, baseline):
    run_with("message", "--adapter-baseline-update", "--adapter-strict")
    assert run_with("message", "--adapter-baseline-update").status == 0
    assert run_with("message", "--adapter-strict").result(OVERLOADED)["outcome"] == "known"


def test_ctrl_c_stops_the_run_and_leaves_the_baseline(run_pytest, baseline):
    baseline.write_text(text := '{"format": 1, "known": {}}')
    run = run_pytest(
        *samples("interrupted", "right"), *OWN, f"--adapter-baseline={baseline}", "--adapter-baseline-update"
    )
    assert (run.status, run.results, baseline.read_text()) == (2, [], text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"format": 1,\n"known": {\n<<<<<<< HEAD\n}}', "known.json:3: "),
        ('{"format": 1,\n# why\n"known": {}}', "known.json:2: a baseline is JSON"),
        ('{"format": 3, "known": {}}', "known.json:1: `format` is 3"),
        ('{"format": 1, "known": {"a": {\n"x/y": ["survive"]}}}', "known.json:2: `x/y`: unknown invariant survive"),
        ('{"format": 1, "known": {"a": {\n"x/y": "survives"}}}', "known.json:2: `known.a.x/y`: Expected `array`"),
        ('{"format": 1, "known": {"a": {},\n"a": {}}}', "known.json:2: duplicate key `a`"),
    ],
)
def test_a_damaged_baseline_is_refused_and_kept(run_with, baseline, text, message):
    baseline.write_text(text)
    run = run_with("", "--adapter-baseline-update")
    assert (run.status, baseline.read_text()) == (4, text)
    assert message in run.output


def test_a_baseline_saved_on_windows_reads_the_same(run_with, baseline):
    run_with("text", "--adapter-baseline-update")
    baseline.write_text(baseline.read_text().replace("  ", "\t"), encoding="utf-8-sig", newline="\r\n")
    assert run_with("text").result(HELLO)["outcome"] == "known"
