"""The conformance tests that the settings select, and how each is run."""

import bdb
import contextlib
from collections.abc import Callable
from dataclasses import dataclass

import pytest

from llm_conformance.model.errors import UserError
from llm_conformance.model.transcript import Case
from llm_conformance.plugin.options import ROOT_ID
from llm_conformance.plugin.settings import Settings
from llm_conformance.replay.adapters import LoadedAdapter
from llm_conformance.replay.replayer import Replayer
from llm_conformance.replay.roster import load_all
from llm_conformance.replay.trial import Trial, try_case
from llm_conformance.reports.baseline import Baseline
from llm_conformance.reports.evidence import result_of
from llm_conformance.reports.results import Result
from llm_conformance.transcripts.corpus import Corpus, matches, no_such_case


@dataclass(frozen=True)
class Check:
    """One test: an adapter on a case."""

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
        self.adapters = load_all(settings.adapters, settings.commands, resources)
        self.baseline = settings.baseline and Baseline(settings.baseline, settings.update_baseline, settings.strict)
        self.replayer = resources.enter_context(Replayer(settings.timeout, (pytest.exit.Exception, bdb.BdbQuit)))
        self.checks = self._select(Corpus(settings.corpus))

    def _select(self, corpus: Corpus) -> list[Check]:
        globs, ids = self.settings.globs, corpus.ids
        for glob in globs:
            if not any(matches(case_id, [glob]) for case_id in ids):
                raise no_such_case(glob, ids)
        checks = [
            self._check(loaded, corpus.get(case_id))
            for loaded in self.adapters
            for case_id in ids
            if case_id.partition("/")[0] in loaded.features and matches(case_id, globs)
        ]
        if not checks:
            spoken = ", ".join(dict.fromkeys(protocol for loaded in self.adapters for protocol in loaded.features))
            raise UserError("no selected case is in a protocol that an adapter speaks", f"Select cases of {spoken}.")
        return _pasted(checks, self.settings.node_ids) if self.settings.node_ids else checks

    def _check(self, loaded: LoadedAdapter, case: Case) -> Check:
        def run() -> tuple[Result, Trial]:
            trial = try_case(self.replayer, loaded, case)
            result = result_of(trial, loaded, self.settings.strict, self.settings.reproduction_options)
            return self.baseline.applied_to(result) if self.baseline else result, trial

        return Check(loaded.name, case.id, case.transcript.tags, run)


def _pasted(checks: list[Check], node_ids: list[str]) -> list[Check]:
    def is_under(check: Check, node_id: str) -> bool:
        return f"{check.node_id}::".startswith(f"{node_id}::")

    for node_id in node_ids:
        if not any(is_under(check, node_id) for check in checks):
            raise no_such_case(node_id, [check.node_id for check in checks])
    return [check for check in checks if any(is_under(check, node_id) for node_id in node_ids)]
