"""Has pytest show the suite's failures once for each cause, in place of once for each test."""

import copy
import textwrap
from collections import defaultdict
from collections.abc import Callable, Collection, Generator, Mapping

import pytest

from llm_conformance.model.display import counted, printable
from llm_conformance.reports.causes import cause_id, causes_of, harm_of, on_the_stream_of
from llm_conformance.reports.failure_text import failure_text
from llm_conformance.reports.results import Cause, Outcome, Result

_USUAL_SHORT_SUMMARY = "fE"
_WIDTH = 116
_MOST_OTHER_TESTS = 24

_Failures = list[tuple[Result, pytest.TestReport]]


class GroupedFailures:
    """pytest writes its sections from the failed reports in `stats`, so those are exchanged while it does.

    Other plugins' summaries and the closing count see the real ones.
    """

    def __init__(
        self,
        results: Callable[[], Mapping[str, Result]],
        commands: Callable[[Cause], list[str]],
        failing: Collection[Outcome],
    ) -> None:
        """`results` gives them by node id, and `commands` what to do next about a cause.

        A test whose outcome is not among the `failing` has failed for something else, such as its snapshot.
        """
        self._failing = failing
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
            terminalreporter.stats["failed"] = self._grouped(terminalreporter.config.option.tbstyle)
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

    def _grouped(self, style: str) -> list[pytest.TestReport]:
        results = self._results()
        by_cause: dict[tuple[str, str], _Failures] = defaultdict(list)
        by_reason: dict[tuple[str, str], _Failures] = defaultdict(list)
        self._not_grouped = []
        for report in self._failed:
            result = results.get(getattr(report, "nodeid", ""))
            if result is None or result.outcome not in self._failing:
                self._not_grouped.append(report)
            elif charges := result.violations if result.outcome == "known" else result.regressions():
                for its_id in dict.fromkeys(map(cause_id, charges)):
                    by_cause[result.adapter, its_id].append((result, report))
            elif style != "no" and (reason := _reason(result)):  # with no section, only the short summary names it
                by_reason[result.adapter, reason].append((result, report))
            else:
                self._not_grouped.append(report)

        shown: list[pytest.TestReport] = []
        causes = [cause for cause in causes_of(results.values()) if (cause.adapter, cause.id) in by_cause]
        for number, cause in enumerate(causes, 1):
            places = {case: place for place, case in enumerate(cause.cases)}
            failures = sorted(by_cause[cause.adapter, cause.id], key=lambda pair: places[pair[0].case])
            failures[0] = _showing(cause, *failures[0])
            heading = f"{cause.adapter}: cause {number} of {len(causes)}, {cause.id}"
            shown.append(_as_one(failures, heading, _introduction(cause, failures), self._commands(cause), style))
        for failures in by_reason.values():
            result, report = failures[0]
            if len(failures) == 1:
                self._not_grouped.append(report)
            else:
                shown.append(_as_one(failures, f"{result.adapter}: {len(failures)} tests alike", [], [], style))
        return [*shown, *self._not_grouped]


def _reason(result: Result) -> str | None:
    """What a test that fails without a violation may have in common with others."""
    if result.outcome == "error":
        return result.reason
    return result.lost or ("mended" if result.stale else None)


def _showing(cause: Cause, result: Result, report: pytest.TestReport) -> tuple[Result, pytest.TestReport]:
    """A fuzz test may fail for several causes, and its own report has the stream of only one."""
    turned = on_the_stream_of(cause, result)
    if turned is None:
        return result, report
    report = copy.copy(report)
    report.longrepr = failure_text(turned)
    stack = next((charge.stack for charge in turned.violations if charge.stack and not charge.elsewhere), None)
    report.sections = [("origin", "\n".join(map(printable, stack)))] if stack else []
    return turned, report


def _introduction(cause: Cause, failures: _Failures) -> list[str]:
    """A cause is ranked by its worst harm, which only a few of its tests may show."""
    harmed = sum(
        any(cause_id(charge) == cause.id and harm_of(charge) == cause.harm for charge in result.violations)
        for result, _ in failures
    )
    share = f"{harmed} of its " if harmed < len(failures) else ""
    lines = [f"{cause.harm or 'Breaks a should'}, in {share}{counted(len(failures), 'test')}."]
    if cause.inherited_from:
        lines.append(f"Inherited: it is raised inside {cause.inherited_from}, so that is where to report it.")
    return [*lines, ""]


class _InShort(str):
    """For --tb=line, pytest prints a failure's `reprcrash`. Since version 9 the text itself comes before that."""

    reprcrash: str


def _as_one(failures: _Failures, heading: str, before: list[str], after: list[str], style: str) -> pytest.TestReport:
    """The first in full, and the ids of the others."""
    (its_result, first), *others = failures
    report = copy.copy(first)
    report.location = (*first.location[:2], printable(heading))
    if style == "line":
        charges = [charge for charge in its_result.regressions() if not charge.elsewhere]
        about = [*map(str, charges), *its_result.baseline_notes(), *map(str, its_result.violations)]
        report.longrepr = short = _InShort(printable(its_result.reason or about[0]))
        more = f" and {counted(len(others), 'other test')}" if others else ""
        short.reprcrash = printable(f"{heading}: {its_result.case}{more}")
        return report

    ids = [result.case for result, _ in others[:_MOST_OTHER_TESTS]]
    if len(others) > _MOST_OTHER_TESTS:
        ids.append(f"and {len(others) - _MOST_OTHER_TESTS} more, which -rf lists")
    also = textwrap.wrap(
        ", ".join(ids),
        _WIDTH,
        initial_indent="Also: ",
        subsequent_indent="  ",
        break_on_hyphens=False,
        break_long_words=False,
    )
    closing = ["", *also, *after] if also or after else []
    report.longrepr = "\n".join([*map(printable, before), first.longreprtext, *map(printable, closing)])
    return report
