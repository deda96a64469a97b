"""Runs a fuzz test as the settings ask, and gives its row of the report."""

import contextlib
import functools
import os
import secrets
import tempfile
from collections.abc import Iterable
from pathlib import Path

import msgspec

from llm_conformance import protocols
from llm_conformance.fuzz.properties import PROPERTIES, Property
from llm_conformance.fuzz.samples import Sample, StreamBuilder
from llm_conformance.fuzz.search import AdapterError, Finding, SampleRunner, Search
from llm_conformance.fuzz.triage import Triage, save
from llm_conformance.model.errors import UserError
from llm_conformance.model.transcript import Case
from llm_conformance.model.verdict import Verdict, Violation
from llm_conformance.plugin.settings import Settings
from llm_conformance.replay.adapters import LoadedAdapter
from llm_conformance.replay.replayer import Replayer
from llm_conformance.replay.trial import Trial, try_case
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
        self._runners: dict[tuple[str, str], SampleRunner] = {}

    def run(self, loaded: LoadedAdapter, case_id: str, protocol: str, name: str) -> tuple[Result, Trial]:
        """The result, and the trial that it shows."""
        fuzzed = PROPERTIES[name]
        runner = self._runner(loaded, protocol)
        search = Search(runner, fuzzed)
        try:
            findings = search.run(self._random_samples(fuzzed, runner.builder))
            unknown = [found for found in findings if not self._is_known(loaded, case_id, _violation(found))]
            triage = Triage(search, _REPLAYS_TO_SHRINK_A_SEARCH if self._settings.fuzz else _REPLAYS_TO_SHRINK)
            shrunk = [triage.shrink_and_confirm(found) for found in unknown]
        except AdapterError as error:
            trial = error.trial
        else:
            new = {found.key: self._saved(found, name) for found in shrunk}
            findings = [new.get(found.key, found) for found in findings]
            trial = (
                _showing(next(iter([*new.values(), *findings])), findings) if findings else _without_findings(search)
            )
        return self._result(loaded, case_id, fuzzed, trial), trial

    def _runner(self, loaded: LoadedAdapter, protocol: str) -> SampleRunner:
        def replay(case: Case, uncut: Trial | None) -> Trial:
            return try_case(self._replayer, loaded, case, uncut.trace if uncut else None)

        builder = StreamBuilder(protocols.get(protocol), tools="tools" in loaded.features[protocol])
        return self._runners.setdefault((loaded.name, protocol), SampleRunner(builder, replay))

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

    def _random_samples(self, fuzzed: Property, builder: StreamBuilder) -> Iterable[Sample]:
        return fuzzed.random_samples(builder, self._settings.fuzz or 0, self._settings.seed or secrets.token_hex())

    def _is_known(self, loaded: LoadedAdapter, case_id: str, violation: Violation) -> bool:
        return self._baseline is not None and self._baseline.excuses(loaded.name, case_id, violation)

    def _saved(self, finding: Finding, name: str) -> Finding:
        case = save(finding.trial.case.transcript, name, self._folder)
        return msgspec.structs.replace(finding, trial=msgspec.structs.replace(finding.trial, case=case))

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


def _violation(finding: Finding, elsewhere: bool = False) -> Violation:
    message, path = finding.violation.message, finding.trial.case.path
    if finding.flaky:
        message = f"flaky (another replay of this stream did not break it): {message}"
    return msgspec.structs.replace(
        finding.violation,
        message=message,
        ending=finding.ending,
        by_chance=finding.by_chance,
        elsewhere=elsewhere,
        saved=str(path) if path else None,
    )


def _showing(shown: Finding, findings: list[Finding]) -> Trial:
    """One finding's trial, with the violations of all."""
    violations = [_violation(found, elsewhere=found.trial.case != shown.trial.case) for found in findings]
    return msgspec.structs.replace(shown.trial, verdict=Verdict(violations))


def _without_findings(search: Search) -> Trial:
    if search.last_judged:
        return Trial(case=search.last_judged.case)
    first = search.first_unjudged
    assert first, "every property has a fixed sample, which is either judged or passed over"
    if first.skipped:
        return first
    example = charge(failing(first.verdict.violations, strict=False)[0])
    return Trial(case=first.case, skipped=f"the adapter gets no normal turn right as it is written ({example})")
