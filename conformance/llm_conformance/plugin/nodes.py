"""The suite as pytest's collectors and items."""

import sys
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

import pytest

from llm_conformance.model.display import printable
from llm_conformance.model.log import Log, Traced
from llm_conformance.plugin.options import ROOT_ID
from llm_conformance.reports.failure_text import failure_text
from llm_conformance.reports.results import Result
from llm_conformance.subjects import Subject
from llm_conformance.subjects.python import PythonSubject
from llm_conformance.suite.checks import Check, Suite

_STOPPED_THREAD = r"ignore:(?s)Exception in thread.*recorder\.Stopped"

LAST_ITEMS = pytest.StashKey[dict[Subject, "CheckItem"]]()
"""The test of each subject that has begun last, and the latest of them all at the end."""


def node_id(check: Check) -> str:
    return f"{ROOT_ID}::{check.subject.name}::{check.id}"


class SuiteNode(pytest.Collector):
    def __init__(self, *, suite: Suite, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._suite = suite
        # The host's settings must not change a verdict: -W error would make a library's warning a Failure.
        self.add_marker(pytest.mark.filterwarnings("default", _STOPPED_THREAD))
        if self.config.pluginmanager.hasplugin("socket"):
            self.add_marker(pytest.mark.enable_socket)
        if self.config.pluginmanager.hasplugin("timeout"):
            self.add_marker(pytest.mark.timeout(0))

    @classmethod
    def under(cls, session: pytest.Session, suite: Suite) -> "SuiteNode":
        path = session.config.rootpath / ROOT_ID  # no such file: pytest shows it where it would show a module
        return cls.from_parent(session, name=ROOT_ID, nodeid=ROOT_ID, path=path, suite=suite)

    def collect(self) -> Iterator["AdapterNode"]:
        for subject in dict.fromkeys(check.subject for check in self._suite.checks):
            yield AdapterNode.from_parent(self, name=subject.name, suite=self._suite, subject=subject)


class AdapterNode(pytest.Collector):
    def __init__(self, *, suite: Suite, subject: Subject, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.suite = suite
        self._subject = subject

    def collect(self) -> Iterator["CheckItem"]:
        for check in self.suite.checks:
            if check.subject is self._subject:
                yield CheckItem.from_parent(self, name=check.id, check=check, adapter=self)


class CheckItem(pytest.Function):
    """A Function, because users' hooks expect `fixturenames` and `module` of every item."""

    def __init__(self, *, check: Check, adapter: AdapterNode, **arguments: Any) -> None:
        # A fuzz test has many streams, so it has no one list of events to keep.
        snapshots = adapter.suite.settings.snapshots if check.case else None

        def test_verdict() -> None:
            self._conclude(*self._run())

        def test_verdict_and_events(snapshot: Any) -> None:
            from llm_conformance.plugin.snapshots import snapshot_change  # syrupy is an extra

            result, log = self._run()
            change = ""
            if snapshots and result.outcome not in ("skipped", "error"):
                change = snapshot_change(snapshot, snapshots, check.subject.name, check.id, log.events)
            self._conclude(result, log, change)

        super().__init__(callobj=test_verdict_and_events if snapshots else test_verdict, **arguments)
        if snapshots:
            # syrupy clears out the __snapshots__ beside a test's file. At the rootdir, those are the user's own.
            self.path = self.path / f"{check.id}.yaml"
        self.extra_keyword_matches.update(check.tags, adapter.suite.broken_before(check))
        self.check = check
        self._adapter = adapter
        self.result: Result | None = None
        """Until a report of pytest's has taken it along."""

    @property
    def module(self) -> ModuleType:
        return sys.modules[__name__]

    def reportinfo(self) -> tuple[Path, int, str]:
        return self._adapter.path, 0, f"{self.check.subject.name} {self.check.id}"

    def set_error(self, reason: str) -> None:
        self.result = Result(adapter=self.check.subject.name, case=self.check.id, outcome="error", reason=reason)

    def _run(self) -> tuple[Result, Log]:
        last_items = self.session.stash.setdefault(LAST_ITEMS, {})
        last_items.pop(self.check.subject, None)
        last_items[self.check.subject] = self
        return self._adapter.suite.run(self.check)

    def _conclude(self, result: Result, log: Log, snapshot_change: str = "") -> None:
        self.result = result
        for charge in result.violations:
            self.user_properties.append((f"broken-{charge.level}", charge.invariant))  # for JUnit
        if result.outcome == "skipped":
            raise pytest.skip.Exception(printable(result.reason or ""), _use_item_location=True)

        texts = []
        if result.outcome in self._adapter.suite.settings.failing:
            texts.append(failure_text(result))
            if raised := log.raised:
                stack = "\n".join(map(printable, raised.stack))
                self.add_report_section("call", printable(f"origin of {raised.kind}"), stack)
        if snapshot_change:
            texts.append(snapshot_change)
        if texts and self._adapter.suite.settings.post_mortem:
            _fail_for_debugger(texts, result, log, self.check.subject)
        if texts:
            pytest.fail("\n\n".join(texts), pytrace=False)
        if result.outcome == "known":
            pytest.xfail(printable(str(result.violations[0])))


def _fail_for_debugger(texts: list[str], result: Result, log: Log, subject: Subject) -> NoReturn:
    """pytest opens its debugger in the last frame of the failure's traceback, so that gets the library's frames."""
    traced = log.first_of(Traced)
    if traced is None:
        if isinstance(subject, PythonSubject):
            why = "No exception came out of the adapter. To stop in the library, put breakpoint() there."
        else:
            why = "The adapter runs in another process, which the debugger cannot reach."
        texts = [*texts, f"{why}\nThe debugger stops in the suite: see `result` and `log.entries`."]
    failure = pytest.fail.Exception("\n\n".join(texts), pytrace=False)
    raise failure.with_traceback(traced.traceback if traced else None)
