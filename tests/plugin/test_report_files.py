"""A report replaces only a report, and says so if its run was cut short."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from own_cases import HELLO, OWN, samples

from llm_conformance.cli import main

NAMES = ["out.json", "out.md", "out.html"]
REPORTS = [f"--adapter-report={name}" for name in NAMES]


def partial():
    return json.loads(Path("out.json").read_text())["partial"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("known.json", '{"format": 1, "known": {}}'),
        ("scores.json", '{"results": []}'),
        ("README.md", "## LLM stream conformance\n\nWe run it in CI.\n"),
        ("index.html", "<!doctype html><title>Home</title>"),
    ],
)
def test_a_file_that_is_no_report_is_kept(run_pytest, name, text):
    Path(name).write_text(text)
    run = run_pytest(*samples("right"), *OWN, f"--adapter-report={name}")
    assert (run.status, run.results, Path(name).read_text()) == (4, [], text)
    assert f"{name} exists and is not a report" in run.output


@pytest.mark.parametrize("host", [[], ["-p", "xdist", "-n", "1"]], ids=["alone", "xdist"])
def test_a_run_that_stops_at_a_failure_is_partial_in_every_format(run_pytest, host):
    arguments = [*samples("hasty", "right", "right_async"), *OWN, *REPORTS, *host]
    Path("out.md").touch()  # as mktemp leaves it
    run_pytest(*arguments, "-k", "hello")
    assert partial() is None
    assert "Partial" not in Path("out.md").read_text() + Path("out.html").read_text()

    assert "These results are partial" in run_pytest(*arguments, "-x").output
    assert partial().endswith(" of 6 tests did not run")
    assert all(partial() in Path(name).read_text() for name in NAMES)
    CliRunner().invoke(main, ["report", "out.json", "--out=out.md", "--force"], catch_exceptions=False)
    assert f"out.json: {partial()}" in Path("out.md").read_text()


def test_a_run_that_the_hosts_own_test_stops_is_partial(run_pytest, pytester):
    pytester.makepyfile(test_own="def test_own(): assert False")
    run_pytest("test_own.py", *samples("right"), *OWN, *REPORTS, "-x")
    assert partial() == "2 of 2 tests did not run"


@pytest.mark.parametrize(
    ("host", "reason"), [([], "1 of 2 tests did not run"), (["-p", "xdist", "-n", "1"], "a worker died")]
)
@pytest.mark.slow
def test_a_run_whose_process_has_to_end_is_partial(run_pytest, host, reason):
    adapters = samples("blocks_where_no_signal_is_heard", "right")
    run_pytest(*adapters, OWN[0], f"--adapter-case={HELLO}", "--adapter-timeout=0.5", *REPORTS, *host)
    assert partial() == reason
