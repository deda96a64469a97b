"""One property on one adapter: the search through its samples, and what that finds."""

from collections.abc import Callable, Iterable

from msgspec import Struct
from msgspec.structs import replace

from llm_conformance import protocols
from llm_conformance.fuzz.properties import Property
from llm_conformance.fuzz.samples import Sample, StreamBuilder
from llm_conformance.fuzz.starts import Start
from llm_conformance.fuzz.steps import Steps, merged
from llm_conformance.judge.rules import RULES
from llm_conformance.model.transcript import NORMAL_ENDINGS, Case, Transcript
from llm_conformance.model.verdict import Violation
from llm_conformance.runner import Trial

TryCase = Callable[[Case, Trial | None], Trial]
"""Replays a case to one adapter and judges it. A case with cuts comes with the trial of the same stream uncut."""

_MOST_TIME_OUTS = 3


class Finding(Struct, frozen=True):
    """One invariant, broken on one stream."""

    violation: Violation
    sample: Sample
    trial: Trial
    ending: str | None = None
    """The stream's kind of ending, in the properties that vary it."""
    by_chance: bool = False
    """Whether another run may not see it: only the random search found it, or it is flaky."""
    flaky: bool = False
    """Whether another replay of the same stream did not break the invariant."""

    @property
    def key(self) -> tuple[str, str | None]:
        """Findings with the same key count as one fault."""
        return self.violation.invariant, self.ending

    @property
    def size(self) -> tuple[int, int, int]:
        """The numbers of frames, cuts and bytes."""
        transcript = self.trial.case.transcript
        return len(transcript.wire.frames), len(transcript.wire.cuts or []), len(protocols.delivery_of(transcript).body)


class AdapterError(Exception):
    """The adapter's events mean nothing, so no more samples are worth trying."""

    def __init__(self, trial: Trial) -> None:
        self.trial = trial


class SampleRunner:
    """Replays samples to one adapter in one protocol. All of that adapter's properties share it, and its controls."""

    def __init__(self, builder: StreamBuilder, try_case: TryCase) -> None:
        self.builder = builder
        self._try_case = try_case
        self._case_id = f"{builder.protocol.name}/generated"
        self._controls: dict[Sample, Trial] = {}

    def run(self, sample: Sample, fuzz_property: Property | None = None) -> Trial:
        """Replays a sample, as one of that property's if one is given."""
        if sample.cuts is None:
            uncut, transcript = None, self.builder.transcript(sample)
        else:  # cuts change nothing else in a transcript, so it need not be built again
            uncut = self.run_control(sample.replace(cuts=None))
            transcript = uncut.case.transcript
            transcript = replace(transcript, wire=replace(transcript.wire, cuts=list(sample.cuts)))
        if fuzz_property:
            transcript = fuzz_property.labelled(transcript, sample)
        return self._try_case(Case(self._case_id, transcript), uncut)

    def run_control(self, sample: Sample) -> Trial:
        """Replays a sample only the first time that it is asked for."""
        if sample not in self._controls:
            self._controls[sample] = self.run(sample)
        return self._controls[sample]


class Search:
    """Goes on past a failure, since an adapter with one known fault may have others."""

    def __init__(self, runner: SampleRunner, fuzz_property: Property) -> None:
        self.builder = runner.builder
        self.replays = 0
        """A control counts even if another property has replayed it, so that the order of the tests changes nothing."""
        self.time_outs = 0
        self.last_judged: Trial | None = None
        """Proof that the property tested something. Where there are controls, only a stream that ends normally is:
        a client that fails on everything gets the others right."""
        self.first_unjudged: Trial | None = None
        """The first stream that was skipped, or the first control that the adapter got wrong."""
        self.fixed_trials: dict[Sample, Trial] = {}
        """Those of the fixed samples that were judged."""
        self._fixed_samples = dict.fromkeys(fuzz_property.fixed_samples(self.builder))
        self._runner = runner
        self._property = fuzz_property
        self._controls: dict[Sample, Trial] = {}
        self._smallest: dict[tuple[str, str | None], Finding] = {}
        # Each hang costs a time-out, so what has hung once is not tried again.
        self._hanging_turns: set[Steps | Start] = set()
        self._hanging_endings: set[str] = set()

    def run(self, random_samples: Iterable[Sample] = ()) -> list[Finding]:
        """Tries the fixed samples and then these. Gives the smallest finding of each key, worst first."""
        self._try_all(self._fixed_samples, by_chance=False)
        self._try_all(random_samples, by_chance=True)
        worst_first = list(RULES)
        findings = self._smallest.values()
        return sorted(findings, key=lambda finding: (worst_first.index(finding.violation.invariant), finding.size))

    def try_sample(self, sample: Sample) -> list[Finding]:
        """Replays the sample, unless the adapter gets it wrong even without what the property varies."""
        control = None
        if sample.start:
            control = self._first_passing([sample.as_written])
            if control is None:
                return []
        if self._property.controls:
            control = self._first_passing(self._property.controls(self.builder, sample))
            if control is None:
                return []

        trial = self._runner.run(sample, self._property)
        if trial.error and sample.variations and trial.case.transcript.level == "should":
            # An adapter may pass on a null or a number that no known server sends. That must not fail its test.
            trial = Trial(case=trial.case, skipped=trial.error)
        self._count(trial)
        if self._property.may_be_slow and trial.log.overran and trial.log.overran.seconds is not None:
            trial = Trial(
                case=trial.case, skipped="the adapter met the time limit, which proves nothing of a large stream"
            )
        if trial.skipped:
            self._note_unjudged(sample, trial)
            return []
        if sample in self._fixed_samples:
            self.fixed_trials.setdefault(sample, trial)
        ending = ending_kind(trial.case.transcript)
        if not sample.start and (control is None or ending == "normal"):
            self.last_judged = trial

        # A `should` that the control breaks too is not this property's to report.
        broken_anyway = {violation.invariant for violation in control.verdict.violations} if control else set()
        violations = [each for each in trial.verdict.violations if each.invariant not in broken_anyway]
        return [Finding(each, sample, trial, None if self._property.controls else ending) for each in violations]

    def _try_all(self, samples: Iterable[Sample], by_chance: bool) -> None:
        for sample in samples:
            if self.time_outs >= _MOST_TIME_OUTS:
                return
            if self._hanging_endings and ending_kind(self.builder.transcript(sample)) in self._hanging_endings:
                continue
            for finding in self.try_sample(sample):
                self._keep_if_smallest(replace(finding, by_chance=by_chance))
                if finding.ending and _timed_out(finding.trial):
                    self._hanging_endings.add(finding.ending)

    def _keep_if_smallest(self, finding: Finding) -> None:
        """A `must` replaces a `should`. Otherwise no random finding replaces a fixed one, which every run sees,
        and none from a case replaces one that needs no quirk."""

        def rank(found: Finding) -> tuple[bool, bool, bool, tuple[int, int, int]]:
            return found.violation.level != "must", found.by_chance, found.sample.start is not None, found.size

        earlier = self._smallest.get(finding.key)
        if earlier is None or rank(finding) < rank(earlier):
            self._smallest[finding.key] = finding

    def _first_passing(self, controls: list[Sample]) -> Trial | None:
        """The trial of the first control on which the adapter breaks no `must`."""
        for control in controls:
            turn = control.start or merged(control.steps)
            if control not in self._controls:
                if turn in self._hanging_turns:
                    continue
                trial = self._runner.run_control(control)
                if control.start and trial.error:  # the case's own test reports that
                    trial = Trial(case=trial.case, skipped=trial.error)
                self._controls[control] = self._count(trial)
            trial = self._controls[control]
            if _timed_out(trial):
                self._hanging_turns.add(turn)
            if not (trial.skipped or _is_wrong(control, trial)):
                return trial
            self._note_unjudged(control, trial)
        return None

    def _note_unjudged(self, sample: Sample, trial: Trial) -> None:
        if self.first_unjudged is None and not sample.start:
            self.first_unjudged = trial

    def _count(self, trial: Trial) -> Trial:
        if trial.error:
            raise AdapterError(trial)
        self.replays += 1
        if _timed_out(trial):
            self.time_outs += 1
        return trial


def _is_wrong(control: Sample, trial: Trial) -> bool:
    """A case that is out of scope lowers every rule to a `should`, and a client can still get it wrong."""
    violations = trial.verdict.violations
    if control.start:
        return any(RULES[violation.invariant].level == "must" for violation in violations)
    return any(violation.level == "must" for violation in violations)


def _timed_out(trial: Trial) -> bool:
    return any(violation.invariant == "terminates" for violation in trial.verdict.violations)


def ending_kind(transcript: Transcript) -> str:
    """A stream that a good client may take for cut counts as cut, or one fault with those would be found many times."""
    if any(reading.ending == "cut" for reading in transcript.tolerate):
        return "cut"
    return "normal" if transcript.expect.ending in NORMAL_ENDINGS else transcript.expect.ending
