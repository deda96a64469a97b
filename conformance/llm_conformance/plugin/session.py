"""The hooks of a run that has an adapter. Under xdist the workers run the tests and the controller adds them up."""

import contextlib
import dataclasses
import functools
import gc
import json
import os
import warnings
from collections.abc import Generator
from pathlib import Path

import msgspec
import pytest

from llm_conformance.credentials import mask_credentials
from llm_conformance.model.display import printable
from llm_conformance.model.errors import UserError
from llm_conformance.plugin.failures import GroupedFailures
from llm_conformance.plugin.nodes import LAST_ITEMS, CheckItem, SuiteNode, node_id
from llm_conformance.plugin.options import ROOT_ID, pasted_ids, runs_alone
from llm_conformance.plugin.settings import read_settings
from llm_conformance.reports.causes import with_causes
from llm_conformance.reports.formats import write_report
from llm_conformance.reports.results import AdapterRecord, Cause, Library, Outcome, Report, Result
from llm_conformance.reports.terminal import summary_lines
from llm_conformance.subjects.threads import exit_despite_stuck_threads
from llm_conformance.subjects.time_limit import TIME_LIMIT, UNSTOPPABLE
from llm_conformance.suite.checks import Check, Suite
from llm_conformance.transcripts.corpus import no_such_case

_RESULT = "llm_conformance_result"
_COMPLETE = (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED)


def register(config: pytest.Config) -> None:
    resources = contextlib.ExitStack()
    config.add_cleanup(resources.close)
    try:
        if config.option.adapter_snapshots and not hasattr(config.option, "update_snapshots"):
            raise UserError("--adapter-snapshots needs syrupy", "Install 'pytest-llm-conformance[snapshots]'.")
        suite = Suite(read_settings(config), resources)
        suite.checks = _under_pasted_ids(suite.checks, list(pasted_ids(config).values()))
    except UserError as error:
        raise pytest.UsageError(error.shown()) from None
    config.pluginmanager.register(Collection(suite, resources), "llm-conformance-collection")
    if not _is_worker(config):
        results = Results(suite)
        config.pluginmanager.register(results, "llm-conformance-results")
        failures = GroupedFailures(results.by_node_id, results.next_steps, suite.settings.failing)
        config.pluginmanager.register(failures, "llm-conformance-failures")


class Collection:
    """Adds the suite to the session, and sends each result along with its test's report."""

    def __init__(self, suite: Suite, resources: contextlib.ExitStack) -> None:
        self._suite = suite
        self._resources = resources
        self._left_stuck: list[CheckItem] = []

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self, session: pytest.Session) -> None:
        config, pasted = session.config, pasted_ids(session.config)
        config.args = [] if runs_alone(config) else [arg for arg in config.args if arg not in pasted]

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

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        TIME_LIMIT.when_unstoppable = functools.partial(_end_run, session)
        if runs_alone(session.config):
            # The library, the cases and the items live until the end, and each full collection would walk them all.
            gc.freeze()
            self._resources.callback(gc.unfreeze)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        _hand_over_results(self._left_stuck or ([item] if isinstance(item, CheckItem) else []), report)
        if isinstance(item, CheckItem):
            report.sections = [(title, mask_credentials(captured)) for title, captured in report.sections]
        return report

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_teardown(self, item: pytest.Item, nextitem: pytest.Item | None) -> Generator[None, None, None]:
        """A thread may rightly outlive its case, or wait for a fixture's end. Only at the very end is one stuck."""
        yield
        problems = []
        for subject, last_item in item.session.stash.get(LAST_ITEMS, {}).items() if nextitem is None else ():
            if problem := subject.left_behind(self._suite.settings.timeout):
                last_item.set_error(problem)
                self._left_stuck.append(last_item)
                problems.append(printable(f"error: {subject.name}: {problem}."))
        if problems:
            pytest.fail("\n".join(problems), pytrace=False)

    @pytest.hookimpl(tryfirst=True)
    def pytest_warning_recorded(self, warning_message: warnings.WarningMessage, nodeid: str) -> None:
        text = str(warning_message.message)
        if nodeid.startswith(f"{ROOT_ID}::") and mask_credentials(text) != text:
            warning_message.message = mask_credentials(text)

    @pytest.hookimpl(trylast=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        exit_despite_stuck_threads(session.exitstatus)

    def pytest_enter_pdb(self) -> None:
        TIME_LIMIT.lift()


class Results:
    """Gathers the results, writes the baseline and the reports, and ends the run with the summary."""

    def __init__(self, suite: Suite) -> None:
        self._suite = suite
        self._checks = {node_id(check): check for check in suite.checks}
        self._results: dict[str, Result] = {}
        self._never_started: set[str] = set()
        self._selected: set[str] = set()
        self._dead_workers = 0
        self._notes: list[str] = []

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._selected.update(item.nodeid for item in session.items)

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: list[str]) -> None:
        self._selected.update(ids)

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, error: object) -> None:
        if error:
            self._dead_workers += 1

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        check = self._checks.get(report.nodeid)
        if text := getattr(report, _RESULT, None):
            self._results |= msgspec.convert(json.loads(text), dict[str, Result])
        elif check and not report.passed:
            # The host's own fixtures or hooks got in first, or a worker died.
            reason = f"pytest {report.outcome} the test before it had a verdict"
            outcome: Outcome = "error" if report.failed else "skipped"
            result = Result(adapter=check.subject.name, case=check.id, outcome=outcome, reason=reason)
            if report.nodeid not in self._results:
                self._results[report.nodeid] = result
                self._never_started.add(report.nodeid)

    def by_node_id(self) -> dict[str, Result]:
        return self._results

    def next_steps(self, cause: Cause) -> list[str]:
        settings = self._suite.settings
        (subject,) = (subject for subject in self._suite.subjects if subject.name == cause.adapter)
        options = [*subject.options, *(f"--adapter-corpus={os.path.relpath(path)}" for path in settings.corpus)]
        options += [f"--adapter-inline={transcript}" for transcript in settings.inline]
        to_run = [*options, f"--adapter-cause={cause.id}"]
        if settings.strict:
            to_run.append("--adapter-strict")
        if settings.baseline and cause.outcome == "failed":  # or what it knows would keep the run red after the fix
            to_run.append(f"--adapter-baseline={os.path.relpath(settings.baseline)}")
        script = "repro.py" if subject.target or subject.is_gateway else "repro.mjs"
        repro = dataclasses.replace(settings, program=["llm-conformance", "repro"])
        return [
            f"Run this cause: {settings.command(to_run)}",
            f"Write a script of it: {repro.command([cause.id, *options, f'--out={script}'])}",
        ]

    def pytest_sessionfinish(self, session: pytest.Session, exitstatus: int) -> None:
        self._find_causes(session.config)
        # The host's own tests may end a run before any of these, and an older report must not then pass for this one.
        if not self._results and not (self._not_run() and session.testsfailed):
            return
        if exitstatus not in _COMPLETE and not _reached_maxfail(session):
            if self._suite.settings.update_baseline or self._suite.settings.reports:
                self._notes.append("The run did not complete, so no baseline or report was written.")
            return
        if self._results and all(result.outcome == "skipped" for result in self._results.values()):
            self._notes.append("Every case was skipped, so nothing was tested. Run with -rs for the reasons.")
            session.exitstatus = exitstatus or pytest.ExitCode.NO_TESTS_COLLECTED
        try:
            self._conclude_baseline(session.config)
            self._write_reports()
        except UserError as error:
            self._notes.append(error.shown())
            session.exitstatus = pytest.ExitCode.USAGE_ERROR

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if self._results or self._notes:
            terminalreporter.section("llm conformance")
            for line in [*summary_lines(self._report(), terminalreporter.verbosity > 0), *self._notes]:
                terminalreporter.line(line)

    def _report(self) -> Report:
        declarations = {}
        for subject in self._suite.subjects:
            features = {protocol: sorted(declared) for protocol, declared in subject.features.items()}
            declarations[subject.name] = AdapterRecord(subject.target, features)
        return Report(
            partial=self._why_partial(),
            declarations=declarations,
            adapters={subject.name: Library(subject.library, subject.version) for subject in self._suite.subjects},
            results=[self._results[check_id] for check_id in self._checks if check_id in self._results],
        )

    def _not_run(self) -> set[str]:
        """The suite's tests that were selected and have no result."""
        return self._selected.intersection(self._checks).difference(self._results)

    def _why_partial(self) -> str | None:
        reasons = ["a worker died"] if self._dead_workers else []
        if not_run := self._not_run():
            reasons.append(f"{len(not_run)} of {len(not_run) + len(self._results)} tests did not run")
        return ", and ".join(reasons) or None

    def _is_full_run(self, config: pytest.Config) -> bool:
        settings = self._suite.settings
        has_filter = settings.globs or settings.causes or pasted_ids(config)
        return not has_filter and len(self._results) == len(self._checks)

    def _find_causes(self, config: pytest.Config) -> None:
        transcripts = {check.id: check.case.transcript for check in self._checks.values() if check.case}
        is_full_run = self._is_full_run(config)
        for name, last_run in self._suite.last_runs.items():
            tests = [test for test, result in self._results.items() if result.adapter == name]
            results = with_causes([self._results[test] for test in tests], transcripts)
            if not is_full_run:
                results = [last_run.with_earlier_causes(result) for result in results]
            if not self._suite.settings.causes:  # so that a cause can be run again once it is mended
                last_run.record(results, is_full_run)
            self._results.update(zip(tests, results, strict=True))

    def _conclude_baseline(self, config: pytest.Config) -> None:
        """Names the entries that match no case, and does the update."""
        settings, baseline = self._suite.settings, self._suite.baseline
        if baseline is None:
            return
        unmatched = self._suite.unmatched_entries() if self._is_full_run(config) else []
        # A test that the host skipped is as good as filtered out, so its entries stay.
        results = [result for test, result in self._results.items() if test not in self._never_started]
        updates = settings.update_baseline and any(result.outcome != "skipped" for result in results)
        if updates:
            baseline.update(results, unmatched)
            self._notes.append(printable(f"Updated the baseline {baseline.path}"))
        if unmatched:
            fate = "were dropped" if updates else "--adapter-baseline-update drops them"
            self._notes.append(f"These entries of the baseline match no case, and {fate}:")
            self._notes += [printable(f"  {adapter}: {case}") for adapter, case in unmatched]

    def _write_reports(self) -> None:
        report = self._report()
        for path in self._suite.settings.reports:
            write_report(path, report)
            self._notes.append(printable(f"Wrote the report {path}"))


def _hand_over_results(items: list[CheckItem], report: pytest.TestReport) -> None:
    if results := {item.nodeid: item.result for item in items if item.result}:
        # As ASCII text, because xdist cannot send every string.
        setattr(report, _RESULT, json.dumps(msgspec.to_builtins(results)))
    for item in items:
        item.result = None


def _end_run(session: pytest.Session) -> None:
    """Does from the watchdog's thread what pytest would, had the adapter given the main thread back."""
    config, item = session.config, [*session.stash[LAST_ITEMS].values()][-1]
    if capture := config.pluginmanager.getplugin("capturemanager"):
        capture.suspend_global_capture()
    item.set_error(UNSTOPPABLE)
    text = f"error: {UNSTOPPABLE}.\nThis ends the process, so the tests that it had left did not run."
    report = pytest.TestReport(item.nodeid, item.location, dict.fromkeys(item.keywords, 1), "failed", text, "call")
    _hand_over_results([item], report)
    item.ihook.pytest_runtest_logreport(report=report)
    if not _is_worker(config):  # xdist replaces a worker that dies, and its controller writes the reports
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
        config.hook.pytest_sessionfinish(session=session, exitstatus=session.exitstatus)


def _reached_maxfail(session: pytest.Session) -> bool:
    """Under xdist, such a run has the exit status of Ctrl-C."""
    maxfail: int | None = session.config.option.maxfail
    return maxfail is not None and 0 < maxfail <= session.testsfailed


def _is_worker(config: pytest.Config) -> bool:
    return hasattr(config, "workerinput")


def _under_pasted_ids(checks: list[Check], pasted: list[str]) -> list[Check]:
    """Those that the node ids among the arguments name, or all if there are none."""

    def is_under(check: Check, wanted: str) -> bool:
        return f"{node_id(check)}::".startswith(f"{wanted}::")

    for wanted in pasted:
        if not any(is_under(check, wanted) for check in checks):
            raise no_such_case(wanted, [node_id(check) for check in checks])
    return [check for check in checks if not pasted or any(is_under(check, wanted) for wanted in pasted)]
