"""The suite as pytest's collectors and items."""

import sys
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

import pytest

from llm_conformance.model.display import printable
from llm_conformance.plugin.options import ROOT_ID
from llm_conformance.plugin.suite import Check, Suite
from llm_conformance.replay.trial import Trial
from llm_conformance.reports.failure_text import charge, failure_text
from llm_conformance.reports.results import Outcome, Result

_STOPPED_THREAD = r"ignore:(?s)Exception in thread.*deadline\.Stopped"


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
        for name in dict.fromkeys(check.adapter for check in self._suite.checks):
            yield AdapterNode.from_parent(self, name=name, suite=self._suite)


class AdapterNode(pytest.Collector):
    def __init__(self, *, suite: Suite, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._suite = suite

    def collect(self) -> Iterator["CheckItem"]:
        for check in self._suite.checks:
            if check.adapter == self.name:
                settings = self._suite.settings
                # A fuzz test has many streams, so it has no one list of events to keep.
                snapshots = None if "fuzz" in check.tags else settings.snapshots
                yield CheckItem.from_parent(
                    self, name=check.id, check=check, snapshots=snapshots, failing=settings.failing
                )


class CheckItem(pytest.Function):
    """A Function, because users' hooks expect `fixturenames` and `module` of every item."""

    def __init__(self, *, check: Check, snapshots: Path | None, failing: tuple[Outcome, ...], **arguments: Any) -> None:
        def test_verdict() -> None:
            self._conclude(*check.run())

        def test_verdict_and_events(snapshot: Any) -> None:
            from llm_conformance.plugin.snapshots import snapshot_change  # syrupy is an extra

            result, trial = check.run()
            if snapshots and result.outcome not in ("skipped", "error"):
                change = snapshot_change(snapshot, snapshots, check.adapter, check.id, trial.trace.events)
                self._conclude(result, trial, change)
            else:
                self._conclude(result, trial)

        super().__init__(callobj=test_verdict_and_events if snapshots else test_verdict, **arguments)
        if snapshots:
            # syrupy clears out the __snapshots__ beside a test's file. At the rootdir, those are the user's own.
            self.path = self.path / f"{check.id}.yaml"
        self.extra_keyword_matches.update(check.tags)
        self._failing = failing
        self.result: Result | None = None

    @property
    def module(self) -> ModuleType:
        return sys.modules[__name__]

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.config.rootpath / ROOT_ID, 0, " ".join(self.nodeid.split("::")[1:])

    def _conclude(self, result: Result, trial: Trial, snapshot_change: str = "") -> None:
        self.result = result
        self.user_properties += [(f"broken-{found.level}", found.invariant) for found in result.violations]  # for JUnit
        if result.outcome == "skipped":
            raise pytest.skip.Exception(printable(result.reason or ""), _use_item_location=True)
        texts = [failure_text(result)] if result.outcome in self._failing else []
        if texts and (raised := trial.trace.raised):
            stack = "\n".join(map(printable, raised.stack))
            self.add_report_section("call", printable(f"origin of {raised.kind}"), stack)
        if texts or snapshot_change:
            pytest.fail("\n\n".join(filter(None, [*texts, snapshot_change])), pytrace=False)
        if result.outcome == "known":
            pytest.xfail(printable(charge(result.violations[0])))
