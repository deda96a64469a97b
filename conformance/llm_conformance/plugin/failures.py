"""Has pytest show the suite's failures once for each cause, in place of once for each test."""

import copy
import textwrap
from collections import defaultdict
from collections.abc import Callable, Generator, Mapping

import pytest

from llm_conformance.model.display import counted, printable
from llm_conformance.reports.causes import cause_id, causes_of
from llm_conformance.reports.results import Cause, Result

_USUAL_SHORT_SUMMARY = "fE"
_WIDTH = 116
_MOST_OTHER_TESTS = 24

_Failures = list[tuple[Result, pytest.TestReport]]


class GroupedFailures:
    """pytest writes its sections from the failed reports in `stats`, so those are exchanged while it does.

    Other plugins' summaries and the closing count see the real ones.
    """

    def __init__(self, results: Callable[[], Mapping[str, Result]], commands: Callable[[Cause], list[str]]) -> None:
        """`results` gives them by node id, and `commands` what to do next about a cause."""
        self._results = results
        self._commands = commands
        self._failed: list[pytest.TestReport] = []
        self._not_grouped: list[pytest.TestReport] = []

    @pytest.hookimpl(wrapper=True, tryfirst=True, specname="pytest_terminal_summary")
    def pytest_terminal_summary_outside_pytests(
        self, terminalreporter: pytest.TerminalReporter
    ) -> Generator[None, None, None]:
        self._failed = self._not_grouped = terminalreporter.stats.get("failed", [])
        if self._failed and terminalreporter.verbosity <= 0:
            terminalreporter.stats["failed"] = self._grouped()
        try:
            yield
        finally:
            if self._failed:
                terminalreporter.stats["failed"] = self._failed

    @pytest.hookimpl(wrapper=True, trylast=True, specname="pytest_terminal_summary")
    def pytest_terminal_summary_inside_pytests(
        self, terminalreporter: pytest.TerminalReporter, config: pytest.Config
    ) -> Generator[None, None, None]:
        """By now pytest has shown the failures, and its short summary comes after this."""
        if self._failed:
            terminalreporter.stats["failed"] = self._failed
        yield
        if self._failed and config.option.reportchars == _USUAL_SHORT_SUMMARY:
            terminalreporter.stats["failed"] = self._not_grouped

    def _grouped(self) -> list[pytest.TestReport]:
        results = self._results()
        by_cause: dict[tuple[str, str], _Failures] = defaultdict(list)
        by_reason: dict[tuple[str, str], _Failures] = defaultdict(list)
        self._not_grouped = []
        for report in self._failed:
            result = results.get(getattr(report, "nodeid", ""))
            if result and (charges := result.regressions() or (result.violations if result.outcome == "known" else [])):
                for its_id in dict.fromkeys(map(cause_id, charges)):
                    by_cause[result.adapter, its_id].append((result, report))
            elif result and (reason := _reason(result)):
                by_reason[result.adapter, reason].append((result, report))
            else:
                self._not_grouped.append(report)

        shown: list[pytest.TestReport] = []
        causes = [cause for cause in causes_of(results.values()) if (cause.adapter, cause.id) in by_cause]
        for number, cause in enumerate(causes, 1):
            failures = sorted(by_cause[cause.adapter, cause.id], key=lambda pair: cause.cases.index(pair[0].case))
            heading = f"{cause.adapter}: cause {number} of {len(causes)}, {cause.id}"
            shown.append(_as_one(failures, heading, _introduction(cause, len(failures)), self._commands(cause)))
        for failures in by_reason.values():
            result, report = failures[0]
            if len(failures) == 1:
                self._not_grouped.append(report)
            else:
                shown.append(_as_one(failures, f"{result.adapter}: {len(failures)} tests alike", [], []))
        return [*shown, *self._not_grouped]


def _reason(result: Result) -> str | None:
    """What a test that fails without a violation may have in common with others."""
    if result.outcome == "error":
        return result.reason
    return result.lost or ("mended" if result.stale else None)


def _introduction(cause: Cause, tests: int) -> list[str]:
    lines = [f"{cause.harm or 'Breaks a should'}, in {counted(tests, 'test')}."]
    if cause.inherited_from:
        lines.append(f"Inherited: it is raised inside {cause.inherited_from}, so that is where to report it.")
    return [*lines, ""]


def _as_one(failures: _Failures, heading: str, before: list[str], after: list[str]) -> pytest.TestReport:
    """The first in full, and the ids of the others."""
    (_, first), *others = failures
    ids = [result.case for result, _ in others[:_MOST_OTHER_TESTS]]
    if len(others) > _MOST_OTHER_TESTS:
        ids.append(f"and {len(others) - _MOST_OTHER_TESTS} more")
    also = textwrap.wrap(
        ", ".join(ids),
        _WIDTH,
        initial_indent="Also: ",
        subsequent_indent="  ",
        break_on_hyphens=False,
        break_long_words=False,
    )
    report = copy.copy(first)
    report.location = (*first.location[:2], printable(heading))
    closing = ["", *also, *after] if also or after else []
    report.longrepr = "\n".join([*map(printable, before), first.longreprtext, *map(printable, closing)])
    return report
