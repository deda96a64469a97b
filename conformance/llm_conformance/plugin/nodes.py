"""The suite as pytest's collectors and items."""

import sys
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

import pytest

from llm_conformance.model.display import printable
from llm_conformance.plugin.options import ROOT_ID
from llm_conformance.plugin.suite import Check
from llm_conformance.reports.failure_text import charge, failure_text
from llm_conformance.reports.results import Result


class SuiteNode(pytest.Collector):
    def __init__(self, *, checks: list[Check], **arguments: Any) -> None:
        super().__init__(**arguments)
        self._checks = checks
        # The host's settings must not change a verdict: -W error would make a library's warning a Failure.
        self.add_marker(pytest.mark.filterwarnings("default"))
        if self.config.pluginmanager.hasplugin("socket"):
            self.add_marker(pytest.mark.enable_socket)
        if self.config.pluginmanager.hasplugin("timeout"):
            self.add_marker(pytest.mark.timeout(0))

    @classmethod
    def under(cls, session: pytest.Session, checks: list[Check]) -> "SuiteNode":
        path = session.config.rootpath / ROOT_ID  # no such file: pytest shows it where it would show a module
        return cls.from_parent(session, name=ROOT_ID, nodeid=ROOT_ID, path=path, checks=checks)

    def collect(self) -> Iterator["AdapterNode"]:
        for name in dict.fromkeys(check.adapter for check in self._checks):
            checks = [check for check in self._checks if check.adapter == name]
            yield AdapterNode.from_parent(self, name=name, checks=checks)


class AdapterNode(pytest.Collector):
    def __init__(self, *, checks: list[Check], **arguments: Any) -> None:
        super().__init__(**arguments)
        self._checks = checks

    def collect(self) -> Iterator["CheckItem"]:
        for check in self._checks:
            yield CheckItem.from_parent(self, name=check.id, check=check)


class CheckItem(pytest.Function):
    """A Function, because users' hooks expect `fixturenames` and `module` of every item."""

    def __init__(self, *, check: Check, **arguments: Any) -> None:
        def test_conformance() -> None:
            self._run(check)

        super().__init__(callobj=test_conformance, **arguments)
        self.extra_keyword_matches.update(check.tags)
        self.result: Result | None = None

    @property
    def module(self) -> ModuleType:
        return sys.modules[__name__]

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, " ".join(self.nodeid.split("::")[1:])

    def _run(self, check: Check) -> None:
        __tracebackhide__ = True
        result, trial = check.run()
        self.result = result
        if result.outcome == "skipped":
            raise pytest.skip.Exception(result.reason or "", _use_item_location=True)
        if result.outcome == "known":
            pytest.xfail(printable(charge(result.violations[0])))
        if result.outcome != "passed":
            if raised := trial.trace.raised:
                self.add_report_section("call", f"{raised.kind} from", "\n".join(map(printable, raised.stack)))
            pytest.fail(failure_text(result), pytrace=False)
