"""Runs cases on an installed release, through `llm-conformance run`."""

import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

import pytest

from llm_conformance.reports.formats import read_report
from llm_conformance.reports.results import Result
from matrix import CHECKOUT
from proof.installing import StepFailed, run_step
from proof.pairs import Release

_OPTIONS = ("--adapter-fuzz=0", "--adapter-timeout=60", "--adapter-report=report.json", "--adapter-report=report.html")


def run_cases(release: Release, folder: Path, cases: Iterable[str]) -> dict[str, Result]:
    if release.language == "python":
        python, adapter = str(folder / "venv/bin/python"), f"--adapter={release.adapter}"
    else:
        prepare = _prepare_node if release.language == "node" else _prepare_go
        python, adapter = sys.executable, f"--adapter-cmd={prepare(CHECKOUT / release.adapter, folder)}"
    report = folder / "report.json"
    report.unlink(missing_ok=True)
    # Isolated, so that PYTHONPATH cannot put another release first.
    suite = [python, "-I", str(Path(python).with_name("llm-conformance")), "run", adapter, *_OPTIONS]
    selection = [f"--adapter-case={case}" for case in sorted(cases)]
    run_step([*suite, *selection], folder, "run.log", good_codes=(pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED))
    if not report.exists():
        raise StepFailed(f"the suite wrote no report; see {folder / 'run.log'}")
    return {result.case: result for result in read_report(report).results}


def _prepare_node(adapter: Path, folder: Path) -> str:
    """Gives the adapter's command. Node looks for an adapter's imports beside the adapter."""
    (folder / "adapters").mkdir(exist_ok=True)
    for shared in CHECKOUT.glob("plugins/node/*.mjs"):
        shutil.copy(shared, folder)
    shutil.copy(adapter, folder / "adapters/adapter.mjs")
    return "node adapters/adapter.mjs"


def _prepare_go(adapter: Path, folder: Path) -> str:
    """Builds the adapter, and gives its command."""
    shutil.copytree(CHECKOUT / "plugins/go/harness", folder / "harness", dirs_exist_ok=True)
    shutil.copy(adapter, folder / "adapter.go")
    run_step(["go", "build", "-mod=mod", "-o", "adapter", "."], folder, "build.log")
    return "./adapter"
