"""Runs a fuzz test as the settings ask, and gives its row of the report."""

import contextlib
import functools
import hashlib
import os
import secrets
import tempfile
from pathlib import Path

import msgspec

from llm_conformance import protocols
from llm_conformance.fuzz.properties import PROPERTIES, Property
from llm_conformance.fuzz.samples import StreamBuilder
from llm_conformance.fuzz.search import AdapterError, Finding, SampleRunner, Search, ending_kind
from llm_conformance.fuzz.triage import Triage, save
from llm_conformance.model.errors import UserError
from llm_conformance.model.modes import modes_of
from llm_conformance.model.transcript import Case
from llm_conformance.reports.baseline import Baseline
from llm_conformance.reports.evidence import charge_for, result_of, with_evidence
from llm_conformance.reports.results import Charge, Result, failing
from llm_conformance.runner import Runner, Trial
from llm_conformance.subjects import Subject
from llm_conformance.suite import Settings
from llm_conformance.transcripts.files import check_writable

_FOLDER = "llm-conformance"
_REPLAYS_TO_SHRINK = 50
_REPLAYS_TO_SHRINK_A_SEARCH = 400


class Fuzzer:
    def __init__(self, settings: Settings, runner: Runner, baseline: Baseline | None) -> None:
        self._settings = settings
        self._runner = runner
        # An update looks at every finding afresh, so that it records which are flaky.
        self._baseline = None if settings.update_baseline else baseline
        self._sample_runners: dict[tuple[str, str], SampleRunner] = {}

    def run(self, subject: Subject, case_id: str, protocol: str, name: str) -> tuple[Result, Trial]:
        """The result, and the trial that it shows."""
        settings, fuzzed = self._settings, PROPERTIES[name]
        sample_runner = self._sample_runner(subject, protocol)
        search = Search(sample_runner, fuzzed)
        seed = settings.seed or secrets.token_hex()
        try:
            findings = search.run(fuzzed.random_samples(sample_runner.builder, settings.fuzz or 0, seed))
            unknown = [found for found in findings if not self._is_known(subject, case_id, found)]
            triage = Triage(search, _REPLAYS_TO_SHRINK_A_SEARCH if settings.fuzz else _REPLAYS_TO_SHRINK)
            shrunk = [triage.shrink_and_confirm(found) for found in unknown]
        except AdapterError as error:
            return self._result(subject, case_id, fuzzed, error.trial, []), error.trial

        new = {found.key: self._saved(found, name) for found in shrunk}
        findings = [new.get(found.key, found) for found in findings]
        shown = [*new.values(), *findings][0].trial if findings else _without_findings(search)
        charges = [_charge(found, shown) for found in findings]
        result = self._result(subject, case_id, fuzzed, shown, charges)
        if settings.reports:
            result = msgspec.structs.replace(result, streams=_judged_streams(search, fuzzed))
        return result, shown

    def can_be_passed_by_failing(self, name: str) -> bool:
        """A property with controls cannot: it is skipped unless the adapter gets a normal turn right."""
        return PROPERTIES[name].controls is None

    def _sample_runner(self, subject: Subject, protocol: str) -> SampleRunner:
        def try_case(case: Case, uncut: Trial | None) -> Trial:
            return self._runner.try_case(subject, case, uncut.log if uncut else None, modes_of(case.transcript)[0])

        declared = subject.protocols[protocol]
        builder = StreamBuilder(protocols.get(protocol), tools="tools" in declared.features, scope=declared.scope)
        return self._sample_runners.setdefault((subject.name, protocol), SampleRunner(builder, try_case))

    def _result(self, subject: Subject, case_id: str, fuzzed: Property, shown: Trial, charges: list[Charge]) -> Result:
        settings, path = self._settings, shown.case.path
        result = with_evidence(result_of(shown, subject, settings.strict, charges), shown, subject, settings.command)
        if path is None:
            options = [f"--adapter-fuzz={settings.fuzz}"] if settings.fuzz else []
            options += [f"--hypothesis-seed={settings.seed}"] if settings.fuzz and settings.seed else []
            options += ["--adapter-strict"] if settings.strict else []
            command = settings.command([*subject.options, f"--adapter-case={case_id}", *options])
            result = msgspec.structs.replace(result, reproduce=command)
        if not (charges or shown.error):  # no one stream stands for them all
            result = msgspec.structs.replace(
                result, title=fuzzed.title, description="", wire=[], events=[], requests=[]
            )
        saved = None if path is None else str(path)
        return msgspec.structs.replace(
            result, case=case_id, tags=["fuzz"], tolerated=None, tolerated_why=None, saved=saved
        )

    def _is_known(self, subject: Subject, case_id: str, finding: Finding) -> bool:
        charge = _charge(finding, finding.trial)
        return self._baseline is not None and self._baseline.excuses(subject.name, case_id, charge)

    def _saved(self, finding: Finding, name: str) -> Finding:
        case = save(finding.trial.case.transcript, name, self._folder)
        return msgspec.structs.replace(finding, trial=msgspec.structs.replace(finding.trial, case=case))

    @functools.cached_property
    def _folder(self) -> Path:
        """With no cache to write in, a temporary folder keeps the Reproduce line working."""
        if self._settings.save:
            return self._settings.save
        if self._settings.cache_folder:
            with contextlib.suppress(OSError, UserError):
                folder = self._settings.cache_folder(_FOLDER)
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


def _charge(finding: Finding, shown: Trial) -> Charge:
    """`shown` is the trial that the result has as its evidence."""
    charge, path = charge_for(finding.violation), finding.trial.case.path
    flaky = "flaky (another replay of this stream did not break it): " if finding.flaky else ""
    return msgspec.structs.replace(
        charge,
        message=flaky + charge.message,
        ending=finding.ending,
        by_chance=finding.by_chance,
        elsewhere=finding.trial.case != shown.case,
        saved=str(path) if path else None,
    )


def _judged_streams(search: Search, fuzzed: Property) -> dict[str, list[str]]:
    """By these, `diff` tells a new fault from one on a stream that the earlier run did not try."""
    streams = {}
    for trial in search.fixed_trials.values():
        transcript = trial.case.transcript
        delivery = protocols.delivery_of(transcript)
        sent = repr((delivery.body, delivery.cuts, delivery.abort))
        ending = "" if fuzzed.controls else f"@{ending_kind(transcript)}"
        digest = hashlib.sha256(sent.encode()).hexdigest()[:8]
        streams[digest] = [violation.invariant + ending for violation in trial.verdict.violations]
    return streams


def _without_findings(search: Search) -> Trial:
    if search.last_judged:
        return Trial(case=search.last_judged.case, mode=search.last_judged.mode)
    first = search.first_unjudged
    assert first, "every property has a fixed sample, which is either judged or passed over"
    if first.skipped:
        return first
    example = failing([charge_for(violation) for violation in first.verdict.violations], strict=False)[0]
    return Trial(case=first.case, skipped=f"the adapter gets no normal turn right as it is written ({example})")
