"""The conformance tests that the settings select, and how each is run."""

import contextlib
import functools
import os
from dataclasses import dataclass
from typing import TYPE_CHECKING

import msgspec

from llm_conformance import protocols
from llm_conformance.judge.eligibility import why_no_conversation
from llm_conformance.judge.observation import Observation
from llm_conformance.model.adapter import MODES, Mode
from llm_conformance.model.errors import UserError
from llm_conformance.model.events import Failure
from llm_conformance.model.log import Log
from llm_conformance.model.modes import HISTORY_MODES, id_in_mode, modes_of
from llm_conformance.model.transcript import Case
from llm_conformance.reports.baseline import Baseline
from llm_conformance.reports.evidence import result_of, with_evidence
from llm_conformance.reports.last_run import LastRun, find_cause
from llm_conformance.reports.results import DECLARED, Outcome, Result, failing, protocol_of
from llm_conformance.runner import Runner, Trial
from llm_conformance.subjects import Subject
from llm_conformance.subjects.loading import load_subjects
from llm_conformance.suite import Settings
from llm_conformance.transcripts import inline
from llm_conformance.transcripts.corpus import Corpus, matches, no_such_case

if TYPE_CHECKING:
    from llm_conformance.suite.fuzzing import Fuzzer
    from llm_conformance.suite.gateways import GatewayGuard

_MOST_CONTROLS = 3


@dataclass(frozen=True)
class Check:
    """One test: a subject on a case or, without one, on the fuzz property or the declaration that the id names."""

    subject: Subject
    id: str
    case: Case | None = None
    mode: Mode = "turn"

    @property
    def tags(self) -> list[str]:
        return self.case.transcript.tags if self.case else [self.id.partition("/")[0]]


class Suite:
    """Everything that can be refused is refused here, before any test runs."""

    def __init__(self, settings: Settings, resources: contextlib.ExitStack) -> None:
        self.settings = settings
        self.subjects = load_subjects(settings.adapters, settings.commands, resources, settings.root, settings.isolate)
        self.subjects = settings.gateway.applied_to(self.subjects, resources)
        for subject in self.subjects:
            subject.keeps_tracebacks = settings.post_mortem
        self.baseline = None
        if settings.baseline:
            self.baseline = Baseline(settings.baseline, self.subjects, settings.update_baseline, settings.strict)
        self._runner = resources.enter_context(Runner(settings.timeout))
        self._corpus = Corpus(settings.corpus, map(inline.decode, settings.inline))
        self._controls: dict[tuple[str, str, Mode], Trial] = {}
        self.last_runs = {subject.name: LastRun(settings.folder, subject.name) for subject in self.subjects}
        self.checks = self._of_the_causes(self._select(self._corpus))

    def run(self, check: Check) -> tuple[Result, Log]:
        """The result, and the log of the replay that it shows."""
        if not check.subject.is_gateway or check.id.startswith(DECLARED):
            return self._run(check)
        return self._gateways.run(check.subject, check.id, lambda: self._run(check))

    def _run(self, check: Check) -> tuple[Result, Log]:
        if self.baseline and check.id.startswith(DECLARED):
            protocol = check.id.removeprefix(DECLARED)
            arguments = [*check.subject.options, f"--adapter-case={protocol}/plain-text", _option_for(self.baseline)]
            result = self.baseline.result_of_loss(check.subject.name, protocol)
            return msgspec.structs.replace(result, reproduce=self.settings.command(arguments)), Log()
        if check.case is None:
            _, protocol, name = check.id.split("/")
            result, trial = self._fuzzer.run(check.subject, check.id, protocol, name)
            if trial.mode in HISTORY_MODES:
                result = self._unless_it_never_loops(result, check.subject, protocol, trial.mode)
            elif self._fuzzer.can_be_passed_by_failing(name):
                result = self._unless_it_fails_on_everything(result, check.subject, protocol, "turn")
            result = self._against_baseline(result)
            if self.baseline and result.baseline_notes():  # no one stream shows these
                command = self._fuzzer.command(check.subject, check.id, [_option_for(self.baseline)])
                result = msgspec.structs.replace(result, reproduce=command)
            return self._without_other_causes(result), trial.log

        trial = self._runner.try_case(check.subject, check.case, mode=check.mode)
        result = result_of(trial, check.subject, self.settings.strict)
        protocol = check.case.transcript.protocol
        if check.mode in HISTORY_MODES:
            if why_no_conversation(trial.log, protocol, check.mode):
                result = self._unless_it_never_loops(result, check.subject, protocol, check.mode)
        elif any(isinstance(event, Failure) for event in trial.log.events):
            result = self._unless_it_fails_on_everything(result, check.subject, protocol, check.mode)
        result = self._against_baseline(result)
        # Putting the evidence in words takes longer than the verdict, and only a report shows that of a pass.
        if self.settings.reports or result.outcome in self.settings.failing:
            more = []
            if self.baseline and result.baseline_notes():  # these fail only against their baseline
                more.append(_option_for(self.baseline))
            result = with_evidence(
                result, trial, check.subject, lambda given: self.settings.command(given + more), check.case
            )
        return result, trial.log

    def broken_before(self, check: Check) -> set[str]:
        """The invariants that the last run or the baseline has as broken in this test."""
        name = check.subject.name
        keys = [charge.key for charge in self.last_runs[name].charges_on(check.id)]
        keys += self.baseline.known_keys(name, check.id) if self.baseline else []
        return {key.partition("@")[0] for key in keys}

    def unmatched_entries(self) -> list[tuple[str, str]]:
        """The adapter and the case of each entry in the baseline that no check stands for. For a run with no filter."""
        if self.baseline is None:
            return []
        checked = {(check.subject.name, check.id) for check in self.checks}
        unmatched = []
        for subject in self.subjects:
            for case_id in self.baseline.known_cases(subject.name):
                is_turned_off = self.settings.fuzz == 0 and case_id.startswith("fuzz/")
                if (subject.name, case_id) not in checked and not is_turned_off:
                    unmatched.append((subject.name, case_id))
        return unmatched

    def _select(self, corpus: Corpus) -> list[Check]:
        globs = self.settings.globs
        # A run of cases that are named in full does not pay for importing the fuzzer.
        names_only_cases = bool(globs) and set(globs) <= set(corpus.ids)
        fuzz_tests = {} if self.settings.fuzz == 0 or names_only_cases else _fuzz_tests()
        declared = set().union(*(features for subject in self.subjects for features in subject.features.values()))
        modes = [mode for mode in MODES if mode == "turn" or mode in declared]
        in_modes = {id_in_mode(case_id, mode): (case_id, mode) for mode in modes for case_id in corpus.ids}
        ids = [*in_modes, *fuzz_tests]
        for glob in globs:
            if not any(matches(case_id, [glob]) for case_id in ids):
                if any(matches(case_id, [glob]) for case_id in _fuzz_tests()):
                    raise UserError(f"{glob} matches only fuzz tests", "Leave out --adapter-fuzz=0.")
                if (mode := glob.partition("/")[0]) in MODES and mode not in modes:
                    raise UserError(f"no adapter declares the mode {mode}", "Add it to the adapter's features.")
                raise no_such_case(glob, ids)

        checks = []
        selected = [case_id for case_id in ids if matches(case_id, globs)]
        selected_protocols = {protocol_of(case_id) for case_id in selected}
        for subject in self.subjects:
            for protocol in self.baseline.losses(subject.name) if self.baseline else []:
                if protocol in selected_protocols:
                    checks.append(Check(subject, DECLARED + protocol))
            for case_id in selected:
                if case_id in fuzz_tests:
                    protocol, needs = fuzz_tests[case_id]
                    if protocol in subject.protocols and needs <= subject.protocols[protocol].features:
                        checks.append(Check(subject, case_id))
                elif check := _case_check(subject, corpus, *in_modes[case_id]):
                    checks.append(check)
        if not checks:
            message = "no selected case is in a protocol that an adapter speaks, and in a mode that suits both"
            spoken = ", ".join(dict.fromkeys(protocol for subject in self.subjects for protocol in subject.protocols))
            raise UserError(message, f"Select cases of {spoken}, in modes that it declares.")
        return checks

    def _of_the_causes(self, checks: list[Check]) -> list[Check]:
        if not self.settings.causes:
            return checks
        causes = [cause for wanted in self.settings.causes for cause in find_cause(wanted, [*self.last_runs.values()])]
        tests = {(cause.adapter, test) for cause in causes for test in cause.cases}
        checks = [check for check in checks if (check.subject.name, check.id) in tests]
        if not checks:
            hint = "Give the --adapter-corpus of the last run, and no filter that leaves its tests out."
            raise UserError(f"no test of {', '.join(self.settings.causes)} is selected", hint)
        return checks

    def _without_other_causes(self, result: Result) -> Result:
        """A fuzz test has many streams. In the run of a cause, those that show other causes do not keep it red."""
        if not self.settings.causes or not result.regressions() or result.baseline_notes():
            return result
        earlier = self.last_runs[result.adapter].charges_on(result.case)
        others = {charge.key for charge in earlier if charge.cause not in self.settings.causes}
        kept = [charge for charge in result.violations if charge.key not in others]
        if any(not charge.known for charge in failing(kept, self.settings.strict)):
            return result
        outcome: Outcome = "known" if failing(kept, self.settings.strict) else "passed"
        return msgspec.structs.replace(result, outcome=outcome, violations=kept)

    def _unless_it_fails_on_everything(self, result: Result, subject: Subject, protocol: str, mode: Mode) -> Result:
        """A `Failure` is the right answer to many streams, and also the answer of a client that is set up wrongly."""
        if result.outcome != "passed":
            return result
        trial = self._control(subject, f"{protocol}/plain-text", mode if mode == "non-streamed" else "turn")
        if _gives_text_and_finishes(trial, subject):
            return result
        control = trial.id
        reason = (
            f"a Failure proves nothing here, since the adapter does not give {control} its text and a normal finish. "
            f"Start there, with --adapter-case={control}"
        )
        return msgspec.structs.replace(result, outcome="error", reason=reason, violations=[], tolerated=None)

    def _unless_it_never_loops(self, result: Result, subject: Subject, protocol: str, mode: Mode) -> Result:
        """To send nothing more breaks no rule of a history, so an adapter that cannot send would pass them all.

        Where silence is itself the charge, such an adapter would bring it on a library that it never let send.
        """
        charges = {violation.invariant for violation in result.violations}
        is_only_silent = result.outcome == "failed" and charges <= {"history-paired", "history-usable"}
        is_only_silent = is_only_silent and not subject.is_gateway  # its client is the suite, which does send
        if result.outcome != "passed" and not is_only_silent:
            return result
        control = f"{protocol}/{'one-call' if mode == 'loop' else 'plain-text'}"
        log = self._control(subject, control, mode).log
        lack = why_no_conversation(log, protocol, mode)
        has_misread_the_control = any(isinstance(event, Failure) for event in log.events)
        if lack is None or (has_misread_the_control and self._converses_elsewhere(subject, protocol, mode)):
            return result
        sender = "gateway" if subject.is_gateway else "adapter"
        reason = f"this proves nothing, since in {mode} the {sender} {lack} after {control}"
        return msgspec.structs.replace(result, outcome="error", reason=reason, violations=[], tolerated=None)

    def _converses_elsewhere(self, subject: Subject, protocol: str, mode: Mode) -> bool:
        """Tries a few of the cases that were written for this mode alone, since their streams are ordinary."""
        cases = self._corpus.select([f"{protocol}/*"])
        controls = [case.id for case in cases if list(modes_of(case.transcript)) == [mode]][:_MOST_CONTROLS]
        logs = (self._control(subject, control, mode).log for control in controls)
        return any(why_no_conversation(log, protocol, mode) is None for log in logs)

    def _control(self, subject: Subject, case_id: str, mode: Mode) -> Trial:
        """The trial of a shipped case that shows whether the adapter works at all. It is replayed once."""
        key = (subject.name, case_id, mode)
        if key not in self._controls:
            self._controls[key] = self._runner.try_case(subject, self._corpus.get(case_id), mode=mode)
        return self._controls[key]

    def _against_baseline(self, result: Result) -> Result:
        return self.baseline.applied_to(result) if self.baseline else result

    @functools.cached_property
    def _gateways(self) -> "GatewayGuard":
        from llm_conformance.suite.gateways import GatewayGuard

        return GatewayGuard(self.settings, self._runner, self._corpus)

    @functools.cached_property
    def _fuzzer(self) -> "Fuzzer":
        from llm_conformance.suite.fuzzing import Fuzzer  # a run without fuzz tests does not pay for it

        return Fuzzer(self.settings, self._runner, self.baseline, self._corpus)


def _case_check(subject: Subject, corpus: Corpus, case_id: str, mode: Mode) -> Check | None:
    """None unless the subject declares the protocol and the mode, and the case runs in that mode."""
    declared = subject.protocols.get(protocol_of(case_id))
    if declared is None or (mode != "turn" and mode not in declared.features):
        return None
    case = corpus.get(case_id)
    return Check(subject, id_in_mode(case_id, mode), case, mode) if mode in modes_of(case.transcript) else None


def _option_for(baseline: Baseline) -> str:
    return f"--adapter-baseline={os.path.relpath(baseline.path)}"


def _gives_text_and_finishes(trial: Trial, subject: Subject) -> bool:
    transcript = trial.case.transcript
    seen = Observation(trial.log, subject.protocols[transcript.protocol], transcript, transcript.expect)
    return seen.text == transcript.expect.text and seen.finished_normally


def _fuzz_tests() -> dict[str, tuple[str, set[str]]]:
    """The id of each, with its protocol and the features that it needs."""
    from llm_conformance.fuzz.properties import PROPERTIES

    return {
        f"fuzz/{protocol}/{name}": (protocol, row.needs)
        for protocol in protocols.NAMES
        for name, row in PROPERTIES.items()
        if row.applies_to(protocols.get(protocol))
    }
