"""Runs a fuzz test as the settings ask, and gives its row of the report."""

import contextlib
import functools
import os
import secrets
import tempfile
from collections.abc import Iterable
from pathlib import Path

import msgspec

from llm_conformance.fuzz.bench import Bench
from llm_conformance.fuzz.properties import PROPERTIES, Property
from llm_conformance.fuzz.refining import Refinery
from llm_conformance.fuzz.samples import Dialect, Sample
from llm_conformance.fuzz.saving import save
from llm_conformance.fuzz.search import Campaign, Finding, Unusable
from llm_conformance.model.errors import UserError
from llm_conformance.model.verdict import Verdict, Violation
from llm_conformance.plugin.settings import Settings
from llm_conformance.replay.adapters import LoadedAdapter
from llm_conformance.replay.replayer import Replayer
from llm_conformance.replay.trial import Trial
from llm_conformance.reports.baseline import Baseline
from llm_conformance.reports.evidence import failing, verdict_of, with_evidence
from llm_conformance.reports.failure_text import charge
from llm_conformance.reports.results import Result
from llm_conformance.transcripts.files import check_writable

_FOLDER = "llm-conformance"
_REPLAYS_TO_SHRINK = 50
_REPLAYS_TO_SHRINK_A_SEARCH = 400


class Fuzzer:
    def __init__(self, settings: Settings, replayer: Replayer, baseline: Baseline | None) -> None:
        self._settings = settings
        self._replayer = replayer
        # An update looks at every finding afresh, so that it records which are flaky.
        self._baseline = None if settings.update_baseline else baseline
        self._benches: dict[tuple[str, str], Bench] = {}

    def run(self, loaded: LoadedAdapter, case_id: str, protocol: str, name: str) -> tuple[Result, Trial]:
        """The result, and the trial that it shows."""
        fuzzed = PROPERTIES[name]
        bench = self._benches.setdefault((loaded.name, protocol), Bench(self._replayer, loaded, protocol))
        campaign = Campaign(bench, fuzzed)
        try:
            findings = campaign.search(self._random_samples(name, bench.dialect))
            known = [found for found in findings if self._is_known(loaded, case_id, found.violation)]
            refinery = Refinery(campaign, _REPLAYS_TO_SHRINK_A_SEARCH if self._settings.fuzz else _REPLAYS_TO_SHRINK)
            refined = {found.violation.key: refinery.refined(found) for found in findings if found not in known}
        except Unusable as unusable:
            trial = unusable.trial
        else:
            new = {key: self._saved(found, name) for key, found in refined.items()}
            findings = [new.get(found.violation.key, found) for found in findings]
            trial = (
                _showing(next(iter([*new.values(), *findings])), findings) if findings else _without_findings(campaign)
            )
        return self._result(loaded, case_id, fuzzed, trial), trial

    def _result(self, loaded: LoadedAdapter, case_id: str, fuzzed: Property, trial: Trial) -> Result:
        settings, path = self._settings, trial.case.path
        result = with_evidence(verdict_of(trial, loaded, settings.strict), trial, loaded, settings.command)
        if path is None:
            options = [f"--adapter-fuzz={settings.fuzz}"] if settings.fuzz else []
            options += [f"--hypothesis-seed={settings.seed}"] if settings.fuzz and settings.seed else []
            options += ["--adapter-strict"] if settings.strict else []
            command = settings.command([loaded.option, f"--adapter-case={case_id}", *options])
            result = msgspec.structs.replace(result, reproduce=command)
        if not (result.violations or trial.error):  # no one stream stands for them all
            result = msgspec.structs.replace(result, title=fuzzed.title, wire=[], events=[])
        saved = None if path is None else str(path)
        return msgspec.structs.replace(result, case=case_id, tags=["fuzz"], saved=saved)

    def _random_samples(self, name: str, dialect: Dialect) -> Iterable[Sample]:
        if not self._settings.fuzz:
            return ()
        from llm_conformance.fuzz.examples import random_samples  # Hypothesis is slow to import

        return random_samples(name, dialect, self._settings.fuzz, self._settings.seed or secrets.token_hex())

    def _is_known(self, loaded: LoadedAdapter, case_id: str, violation: Violation) -> bool:
        return self._baseline is not None and self._baseline.excuses(loaded.name, case_id, violation)

    def _saved(self, finding: Finding, name: str) -> Finding:
        case = save(finding.trial.case.transcript, name, self._folder)
        trial = msgspec.structs.replace(finding.trial, case=case)
        return Finding(finding.violation, finding.sample, trial).but(saved=str(case.path))

    @functools.cached_property
    def _folder(self) -> Path:
        """With no cache to write in, a temporary folder keeps the Reproduce line working."""
        if self._settings.save:
            return self._settings.save
        if self._settings.cache:
            with contextlib.suppress(OSError, UserError):
                folder = self._settings.cache.mkdir(_FOLDER)
                check_writable(folder / "transcript.yaml")
                return folder
        return _temporary_folder()


def _temporary_folder() -> Path:
    """The same on every run, so that reports are too, unless someone else got there first."""
    folder = Path(tempfile.gettempdir(), f"{_FOLDER}-{os.getuid()}" if hasattr(os, "getuid") else _FOLDER)
    with contextlib.suppress(OSError):
        folder.mkdir(mode=0o700, exist_ok=True)
        if not hasattr(os, "getuid") or (folder.lstat().st_uid == os.getuid() and not folder.is_symlink()):
            return folder
    return Path(tempfile.mkdtemp(prefix=f"{_FOLDER}-"))


def _showing(shown: Finding, findings: list[Finding]) -> Trial:
    """One finding's trial, with the violations of all."""
    violations = [found.but(elsewhere=found.trial.case != shown.trial.case).violation for found in findings]
    return msgspec.structs.replace(shown.trial, verdict=Verdict(violations))


def _without_findings(campaign: Campaign) -> Trial:
    if campaign.telling:
        return Trial(case=campaign.telling.case)
    first = campaign.passed_over
    assert first, "every property has a fixed sample, which is either judged or passed over"
    if first.skipped:
        return first
    example = charge(failing(first.verdict.violations, strict=False)[0])
    return Trial(case=first.case, skipped=f"the adapter gets no normal turn right as it is written ({example})")
