"""Runs the suite on columns, several at a time."""

import os
import shlex
import subprocess
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field
from threading import Lock

import pytest

from llm_conformance.model.display import counted, printable
from llm_conformance.model.errors import UserError
from llm_conformance.reports.formats import read_report
from llm_conformance.reports.results import Result
from matrix import CHECKOUT, shown
from matrix.columns import Column
from matrix.reviewed import case_of, unreviewed
from matrix.toolchains import Toolchain

# A library may bring pytest plugins of its own, and so does the development environment.
_ONLY_THE_SUITE = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
_installing: defaultdict[str, Lock] = defaultdict(Lock)


@dataclass
class Outcome:
    column: Column
    is_good: bool
    text: str
    to_read: list[str] = field(default_factory=list)
    """Its failures on unreviewed cases."""


def for_each(columns: Sequence[Column], job: Callable[[Column], Outcome], jobs: int) -> Iterator[Outcome]:
    """Gives each outcome when it is ready. A step that fails ends only its own column."""

    def guarded(column: Column) -> Outcome:
        try:
            return job(column)
        except UserError as error:
            return Outcome(column, False, shown(error))

    pool = ThreadPoolExecutor(jobs)
    try:
        for future in as_completed([pool.submit(guarded, column) for column in columns]):
            yield future.result()
    finally:
        pool.shutdown(cancel_futures=True)


def install(toolchain: Toolchain) -> None:
    with _installing[str(toolchain.folder)]:  # a gateway's routes share one environment
        toolchain.ensure_installed()


def run_suite(column: Column, options: Sequence[str]) -> subprocess.CompletedProcess[str]:
    """Installs the column's library if need be, and writes its report."""
    column.report.unlink(missing_ok=True)
    install(column.toolchain)
    selection = ["=".join(column.adapter_option), f"--adapter-report={column.report}"]
    return _run(column, [str(column.suite), "run", "-q", "--disable-warnings", *selection, *options])


def judge(column: Column, options: Sequence[str]) -> Outcome:
    """Holds a column to its baseline on every reviewed case, and runs the tests in its folder."""
    root = column.toolchain.root
    done = run_suite(column, [f"--adapter-baseline={column.baseline.relative_to(root)}", *options])
    outcome = Outcome(column, done.returncode == 0, done.stdout.rstrip())
    if done.returncode == pytest.ExitCode.TESTS_FAILED and column.report.exists():
        report = read_report(column.report)
        new_cases = unreviewed(root)
        failed = [result for result in report.results if result.outcome in ("failed", "error")]
        outcome.to_read = [_line(result) for result in failed if case_of(result.case) in new_cases]
        outcome.is_good = bool(failed) and len(outcome.to_read) == len(failed) and not report.partial
    if outcome.is_good and not options:
        outcome.text = _summary(column)

    if outcome.is_good and not options and (failures := _failures_of_own_tests(column)):
        return Outcome(column, False, f"{outcome.text}\n{failures}", outcome.to_read)
    return outcome


def _failures_of_own_tests(column: Column) -> str:
    """Runs the tests in a library's folder, and those that every Python adapter gets, in its environment."""
    folder = column.toolchain.folder
    tests = sorted(folder.glob("test_*.py"))
    if folder.parent.name == "llm_conformance_adapters":
        tests.append(CHECKOUT / "tests/adapters/in_matrix.py")
    if not tests:
        return ""
    alone = ["-q", "--noconftest", f"--config-file={os.devnull}", "--rootdir=.", "-pno:cacheprovider"]
    plugins = [f"--override-ini=pythonpath={shlex.quote(str(CHECKOUT / 'tests'))}", "-padapters.in_matrix"]
    command = [str(column.toolchain.python), "-P", "-m", "pytest", *alone, *plugins, *map(str, tests)]
    done = _run(column, command, MATRIX_REPORT=str(column.report))
    return done.stdout.rstrip() if done.returncode else ""


def _summary(column: Column) -> str:
    report = read_report(column.report)
    judged = [result for result in report.results if result.outcome != "skipped"]
    known = sum(result.outcome == "known" for result in judged)
    return printable(f"{report.adapters[column.name]}, {counted(len(judged), 'test')}, {known} known to fail")


def _line(result: Result) -> str:
    reasons = [*map(str, result.regressions()), *result.baseline_notes(), *filter(None, [result.reason])]
    return printable(f"{result.case}  {'; '.join(reasons)}")


def _run(column: Column, command: list[str], **variables: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command,
        cwd=column.toolchain.root,
        env=os.environ | _ONLY_THE_SUITE | variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
