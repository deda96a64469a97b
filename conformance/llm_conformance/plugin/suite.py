"""The conformance tests that the settings select, and how each is run."""

import bdb
import contextlib
import functools
import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

import pytest

from llm_conformance import protocols
from llm_conformance.model.errors import UserError
from llm_conformance.model.transcript import Case
from llm_conformance.model.verdict import FUZZ_PROPERTIES
from llm_conformance.plugin.options import ROOT_ID
from llm_conformance.plugin.settings import Settings
from llm_conformance.replay.adapters import LoadedAdapter
from llm_conformance.replay.replayer import Replayer
from llm_conformance.replay.roster import load_all
from llm_conformance.replay.trial import Trial, try_case
from llm_conformance.reports.baseline import Baseline
from llm_conformance.reports.evidence import verdict_of, with_evidence
from llm_conformance.reports.results import Result
from llm_conformance.transcripts.corpus import Corpus, matches, no_such_case

if TYPE_CHECKING:
    from llm_conformance.plugin.fuzz import Fuzzer

_NO_FAILURES = (pytest.exit.Exception, pytest.skip.Exception, bdb.BdbQuit)
_FUZZ_TESTS = {f"fuzz/{protocol}/{name}": (protocol, name) for protocol in protocols.NAMES for name in FUZZ_PROPERTIES}


@dataclass(frozen=True)
class Check:
    """One test: an adapter on a case, or on a fuzz property."""

    adapter: str
    id: str
    tags: list[str]
    run: Callable[[], tuple[Result, Trial]]

    @property
    def node_id(self) -> str:
        return f"{ROOT_ID}::{self.adapter}::{self.id}"


class Suite:
    """Everything that can be refused is refused here, before any test runs."""

    def __init__(self, settings: Settings, resources: contextlib.ExitStack) -> None:
        self.settings = settings
        self.adapters = load_all(settings.adapters, settings.commands, resources, settings.root)
        self.baseline = (
            Baseline(settings.baseline, settings.update_baseline, settings.strict) if settings.baseline else None
        )
        self.replayer = resources.enter_context(Replayer(settings.timeout, _NO_FAILURES))
        self.checks = self._select(Corpus(settings.corpus))

    def _select(self, corpus: Corpus) -> list[Check]:
        globs, fuzz_tests = self.settings.globs, {} if self.settings.fuzz == 0 else _FUZZ_TESTS
        ids = [*corpus.ids, *fuzz_tests]
        for glob in globs:
            if not any(matches(case_id, [glob]) for case_id in ids):
                if any(matches(case_id, [glob]) for case_id in _FUZZ_TESTS):
                    raise UserError(f"{glob} matches only fuzz tests", "Leave out --adapter-fuzz=0.")
                raise no_such_case(glob, ids)
        checks = []
        for loaded in self.adapters:
            checks += [
                self._check(loaded, corpus.get(case_id))
                for case_id in corpus.ids
                if case_id.partition("/")[0] in loaded.features and matches(case_id, globs)
            ]
            checks += [
                self._fuzz_check(loaded, case_id, protocol, name)
                for case_id, (protocol, name) in fuzz_tests.items()
                if protocol in loaded.features and matches(case_id, globs)
            ]
        if not checks:
            spoken = ", ".join(dict.fromkeys(protocol for loaded in self.adapters for protocol in loaded.features))
            raise UserError("no selected case is in a protocol that an adapter speaks", f"Select cases of {spoken}.")
        return _pasted(checks, self.settings.node_ids) if self.settings.node_ids else checks

    def _check(self, loaded: LoadedAdapter, case: Case) -> Check:
        def run() -> tuple[Result, Trial]:
            trial = try_case(self.replayer, loaded, case)
            # Putting the evidence in words takes longer than the verdict, and only a report shows that of a pass.
            result = self._against_baseline(verdict_of(trial, loaded, self.settings.strict))
            if self.settings.reports or result.outcome in self.settings.failing:
                # A stale entry fails only against its baseline.
                baseline = (
                    [f"--adapter-baseline={os.path.relpath(self.baseline.path)}"]
                    if self.baseline and result.stale
                    else []
                )
                result = with_evidence(result, trial, loaded, lambda given: self.settings.command(given + baseline))
            return result, trial

        return Check(loaded.name, case.id, case.transcript.tags, run)

    def _fuzz_check(self, loaded: LoadedAdapter, case_id: str, protocol: str, name: str) -> Check:
        def run() -> tuple[Result, Trial]:
            result, trial = self._fuzzer.run(loaded, case_id, protocol, name)
            return self._against_baseline(result), trial

        return Check(loaded.name, case_id, ["fuzz"], run)

    def _against_baseline(self, result: Result) -> Result:
        return self.baseline.applied_to(result) if self.baseline else result

    @functools.cached_property
    def _fuzzer(self) -> "Fuzzer":
        from llm_conformance.plugin.fuzz import Fuzzer  # a run without fuzz tests does not pay for it

        return Fuzzer(self.settings, self.replayer, self.baseline)


def _pasted(checks: list[Check], node_ids: list[str]) -> list[Check]:
    def is_under(check: Check, node_id: str) -> bool:
        return f"{check.node_id}::".startswith(f"{node_id}::")

    for node_id in node_ids:
        if not any(is_under(check, node_id) for check in checks):
            raise no_such_case(node_id, [check.node_id for check in checks])
    return [check for check in checks if any(is_under(check, node_id) for node_id in node_ids)]
