"""What was written for a release, or by it, goes on working. Each folder in released/ holds a sample of each kind."""

import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from llm_conformance.cli import main

RELEASES = sorted((Path(__file__).parent / "released").iterdir())
ADAPTERS = ["--adapter=old_adapter:stream", "--adapter-cmd=node old_child.mjs"]
CASES = ["--adapter-corpus=cases", "--adapter-case=*/old-*"]


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def stored(request, pytester):
    shutil.copytree(request.param, pytester.path, dirs_exist_ok=True)
    return json.loads(Path("report.json").read_text())


def verdicts(results):
    return [(row["case"], row["outcome"], [found["invariant"] for found in row["violations"]]) for row in results]


@pytest.mark.toolchain("node")
def test_adapters_transcripts_baselines_and_snapshots_work_unchanged(stored, run_pytest):
    kept = ["--adapter-baseline=baseline.json", "--adapter-snapshots=snapshots", "-p", "syrupy"]
    run = run_pytest(*ADAPTERS, *CASES, *kept)
    assert run.status == 0
    assert verdicts(run.results) == verdicts(stored["results"])
    assert {"passed", "known"} == {row["outcome"] for row in run.results}
    assert CliRunner().invoke(main, ["diff", "--check", "report.json", "last-report.json"]).exit_code == 0


def test_a_report_opens_whole(stored):
    done = CliRunner().invoke(main, ["report", "report.json", "--out=new.json", "--out=new.html", "--out=new.md"])
    assert done.exit_code == 0, done.output
    rewritten = json.loads(Path("new.json").read_text())
    assert rewritten["adapters"] == stored["adapters"]
    for old, new in zip(stored["results"], rewritten["results"], strict=True):
        assert old == {key: new[key] for key in old}


def test_the_known_failures_of_a_report_are_causes_in_the_baseline(stored):
    done = CliRunner().invoke(main, ["report", "report.json", "--out=new.md"])

    assert "2 causes in the baseline:" in done.output
    assert "### In the baseline" in Path("new.md").read_text()
