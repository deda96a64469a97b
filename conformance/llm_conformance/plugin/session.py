"""The hooks of a run that has an adapter. Under xdist the workers run the tests and the controller adds them up."""

import contextlib
import json
from collections.abc import Generator
from pathlib import Path

import msgspec
import pytest

from llm_conformance.model.display import printable
from llm_conformance.model.errors import UserError
from llm_conformance.plugin.nodes import CheckItem, SuiteNode
from llm_conformance.plugin.options import pasted_ids
from llm_conformance.plugin.settings import read_settings
from llm_conformance.plugin.suite import Suite
from llm_conformance.reports.formats import write_report
from llm_conformance.reports.results import Library, Outcome, Report, Result
from llm_conformance.reports.summary import summary_lines

_RESULT = "llm_conformance_result"
_COMPLETE = (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED)


def register(config: pytest.Config) -> None:
    resources = contextlib.ExitStack()
    config.add_cleanup(resources.close)
    try:
        if config.option.adapter_snapshots and not hasattr(config.option, "update_snapshots"):
            raise UserError("--adapter-snapshots needs syrupy", "Install 'pytest-llm-conformance[snapshots]'.")
        suite = Suite(read_settings(config), resources)
    except UserError as error:
        raise pytest.UsageError(error.shown()) from None
    config.pluginmanager.register(Collection(suite), "llm-conformance-collection")
    if not hasattr(config, "workerinput"):
        config.pluginmanager.register(Tally(suite), "llm-conformance-tally")


class Collection:
    """Adds the suite to the session, and sends each result along with its test's report."""

    def __init__(self, suite: Suite) -> None:
        self._suite = suite

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self, session: pytest.Session) -> None:
        config, pasted = session.config, pasted_ids(session.config)
        config.args = [] if self._suite.settings.alone else [arg for arg in config.args if arg not in pasted]

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        report = yield
        if isinstance(collector, pytest.Session):
            report.result.append(SuiteNode.under(collector, self._suite))
        return report

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(
        self, config: pytest.Config, items: list[pytest.Item]
    ) -> Generator[None, None, None]:
        """--new-first sorts by the age of each test's file, and these have none."""
        with pytest.MonkeyPatch.context() as patch:
            for item in items if config.getoption("newfirst", False) else []:
                if isinstance(item, CheckItem):
                    patch.setattr(item, "path", Path(__file__))
            yield

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if isinstance(item, CheckItem) and item.result and report.when == "call":
            # As ASCII text, because xdist cannot send every string.
            setattr(report, _RESULT, json.dumps(msgspec.to_builtins(item.result)))
        return report

    @pytest.hookimpl(trylast=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        self._suite.replayer.threads.abandon_at_exit(session.exitstatus)

    def pytest_enter_pdb(self) -> None:
        self._suite.replayer.deadline.lift()


class Tally:
    """Gathers the results, writes the baseline and the reports, and ends the run with the summary."""

    def __init__(self, suite: Suite) -> None:
        self._suite = suite
        self._checks = {check.node_id: check for check in suite.checks}
        self._results: dict[str, Result] = {}
        self._notes: list[str] = []

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if text := getattr(report, _RESULT, None):
            self._results[report.nodeid] = msgspec.convert(json.loads(text), Result)
        elif (check := self._checks.get(report.nodeid)) and not report.passed:
            # The host's own fixtures or hooks got in first, or a worker died.
            reason = f"pytest {report.outcome} the test before it had a verdict"
            outcome: Outcome = "error" if report.failed else "skipped"
            result = Result(adapter=check.adapter, case=check.id, outcome=outcome, reason=reason)
            self._results.setdefault(report.nodeid, result)

    def pytest_sessionfinish(self, session: pytest.Session, exitstatus: int) -> None:
        if not self._results:
            return
        if exitstatus not in _COMPLETE:
            if self._suite.settings.update_baseline or self._suite.settings.reports:
                self._notes.append("The run did not complete, so no baseline or report was written.")
            return
        if all(result.outcome == "skipped" for result in self._results.values()):
            self._notes.append("Every case was skipped, so nothing was tested. Run with -rs for the reasons.")
            session.exitstatus = exitstatus or pytest.ExitCode.NO_TESTS_COLLECTED
        try:
            self._write(self._report())
        except UserError as error:
            self._notes.append(error.shown())
            session.exitstatus = pytest.ExitCode.USAGE_ERROR

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if self._results:
            terminalreporter.section("llm conformance")
            for line in [*summary_lines(self._report()), *self._notes]:
                terminalreporter.line(line)

    def _report(self) -> Report:
        return Report(
            adapters={loaded.name: Library(loaded.library, loaded.version) for loaded in self._suite.adapters},
            results=[self._results[node_id] for node_id in self._checks if node_id in self._results],
        )

    def _write(self, report: Report) -> None:
        settings, baseline = self._suite.settings, self._suite.baseline
        if baseline and settings.update_baseline:
            baseline.update(report.results)
            self._notes.append(printable(f"Updated the baseline {baseline.path}"))
        for path in settings.reports:
            write_report(path, report)
            self._notes.append(printable(f"Wrote the report {path}"))
