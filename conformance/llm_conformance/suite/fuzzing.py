"""Runs a fuzz test as the settings ask, and gives its row of the report."""

import contextlib
import functools
import hashlib
import os
import secrets
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from llm_conformance import protocols
from llm_conformance.fuzz.properties import PROPERTIES, Property
from llm_conformance.fuzz.samples import StreamBuilder
from llm_conformance.fuzz.search import AdapterError, Finding, SampleRunner, Search, ending_kind
from llm_conformance.fuzz.triage import Triage, named_case, save
from llm_conformance.model.errors import UserError
from llm_conformance.model.modes import modes_of
from llm_conformance.model.transcript import Case
from llm_conformance.reports.baseline import Baseline
from llm_conformance.reports.evidence import charge_for, result_of, with_evidence
from llm_conformance.reports.results import Charge, Result, failing
from llm_conformance.runner import Runner, Trial
from llm_conformance.subjects import Subject
from llm_conformance.suite import Settings
from llm_conformance.transcripts.corpus import Corpus
from llm_conformance.transcripts.files import check_writable, temporary_folder

_FOLDER = "llm-conformance"
_REPLAYS_TO_SHRINK = 50
_REPLAYS_TO_SHRINK_A_SEARCH = 400


class Fuzzer:
    def __init__(self, settings: Settings, runner: Runner, baseline: Baseline | None, corpus: Corpus) -> None:
        self._corpus = corpus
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
            findings.sort(key=lambda found: self._rank(subject, case_id, found))
            triage = Triage(search, _REPLAYS_TO_SHRINK_A_SEARCH if settings.fuzz else _REPLAYS_TO_SHRINK)
            unknown = [found for found in findings if not self._is_known(subject, case_id, found)]
            shrunk = {found.key: triage.shrink_and_confirm(found) for found in unknown}
        except AdapterError as error:
            result = self._result(subject, case_id, error.trial, [])
            return replace(result, reproduce=self.command(subject, case_id, seed=seed), transcript=None), error.trial

        findings = [
            self._saved(shrunk[found.key], name) if found.key in shrunk else _named(found, name) for found in findings
        ]
        if findings:
            shown = findings[0].trial
            result = self._result(subject, case_id, shown, [self._charge(subject, found, shown) for found in findings])
        else:  # no one stream stands for them all
            shown = _without_findings(search)
            result = replace(
                result_of(shown, subject, settings.strict, []),
                case=case_id,
                title=fuzzed.title,
                protocol=protocol,
                tags=["fuzz"],
                reproduce=self.command(subject, case_id),
            )
        if settings.reports:
            result = replace(result, streams=_judged_streams(search, fuzzed))
        return result, shown

    def command(self, subject: Subject, case_id: str, more: Sequence[str] = (), seed: str | None = None) -> str:
        """Runs the whole test again. `seed` is that of a search which was given none."""
        settings, seed = self._settings, self._settings.seed or seed
        options = [f"--adapter-fuzz={settings.fuzz}"] if settings.fuzz else []
        options += [f"--hypothesis-seed={seed}"] if settings.fuzz and seed else []
        options += [f"--adapter-corpus={os.path.relpath(path)}" for path in settings.corpus]
        options += ["--adapter-strict"] if settings.strict else []
        return settings.command([*subject.options, f"--adapter-case={case_id}", *options, *more])

    def can_be_passed_by_failing(self, name: str) -> bool:
        """A property with controls cannot: it is skipped unless the adapter gets a normal turn right."""
        return PROPERTIES[name].controls is None

    def _sample_runner(self, subject: Subject, protocol: str) -> SampleRunner:
        def try_case(case: Case, uncut: Trial | None) -> Trial:
            return self._runner.try_case(subject, case, uncut.log if uncut else None, modes_of(case.transcript)[0])

        declared = subject.protocols[protocol]
        builder = StreamBuilder(protocols.get(protocol), declared.features, declared.scope, self._corpus)
        return self._sample_runners.setdefault((subject.name, protocol), SampleRunner(builder, try_case))

    def _result(self, subject: Subject, case_id: str, shown: Trial, charges: list[Charge]) -> Result:
        result = result_of(shown, subject, self._settings.strict, charges)
        result = with_evidence(result, shown, subject, self._settings.command)
        saved = str(shown.case.path) if shown.case.path else None
        return replace(result, case=case_id, tags=["fuzz"], tolerated=None, tolerated_why=None, file=None, saved=saved)

    def _charge(self, subject: Subject, finding: Finding, shown: Trial) -> Charge:
        """It has the evidence of its own stream. `shown` is the trial that the result has as its evidence."""
        charge = charge_for(finding.violation, subject.library)
        own = self._result(subject, finding.trial.id, finding.trial, [charge])
        flaky = "flaky (another replay of this stream did not break it): " if finding.flaky else ""
        return replace(
            charge,
            message=flaky + charge.message,
            ending=finding.ending,
            by_chance=finding.by_chance,
            elsewhere=finding.trial.case.id != shown.case.id,
            saved=own.saved,
            wire=own.wire,
            output=own.output,
            events=own.events,
            history=own.history,
            reproduce=own.reproduce,
            transcript=own.transcript,
        )

    def _rank(self, subject: Subject, case_id: str, finding: Finding) -> tuple[bool, bool, bool]:
        """First what fails the test, then what would but for the baseline, and a `must` before a `should`."""
        is_must = finding.violation.level == "must"
        can_fail = is_must or self._settings.strict
        return not can_fail, self._is_known(subject, case_id, finding), not is_must

    def _is_known(self, subject: Subject, case_id: str, finding: Finding) -> bool:
        violation = finding.violation
        charge = Charge(invariant=violation.invariant, level=violation.level, message="", ending=finding.ending)
        return self._baseline is not None and self._baseline.excuses(subject.name, case_id, charge)

    def _saved(self, finding: Finding, name: str) -> Finding:
        case = save(finding.trial.case.transcript, name, self._folder)
        return replace(finding, trial=replace(finding.trial, case=case))

    @functools.cached_property
    def _folder(self) -> Path:
        """With no cache to write in, a temporary folder keeps the terminal's Reproduce line working."""
        if self._settings.save:
            return self._settings.save
        if self._settings.cache_folder:
            with contextlib.suppress(OSError, UserError):
                folder = self._settings.cache_folder(_FOLDER)
                check_writable(folder / "transcript.yaml")
                return folder
        return temporary_folder()


def _named(finding: Finding, name: str) -> Finding:
    return replace(finding, trial=replace(finding.trial, case=named_case(finding.trial.case.transcript, name)))


def _judged_streams(search: Search, fuzzed: Property) -> dict[str, list[str]]:
    """By these, `diff` tells a new fault from one on a stream that the earlier run did not try."""
    streams = {}
    for trial in search.fixed_trials.values():
        transcript = trial.case.transcript
        delivery = protocols.delivery_of(transcript)
        sent = repr((delivery.body, delivery.cuts, delivery.abort))
        if delivery.gzip or delivery.delimited_by != "chunks" or delivery.headers:
            sent += repr((delivery.gzip, delivery.delimited_by, delivery.headers))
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
