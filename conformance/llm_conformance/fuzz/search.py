"""One property on one adapter: the search through its samples, and what that finds."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import msgspec

from llm_conformance import protocols
from llm_conformance.fuzz.bench import Bench
from llm_conformance.fuzz.properties import Property
from llm_conformance.fuzz.samples import Sample
from llm_conformance.fuzz.steps import Steps, merged
from llm_conformance.model.transcript import NORMAL_ENDINGS, Transcript
from llm_conformance.model.verdict import INVARIANTS, Violation
from llm_conformance.replay.trial import Trial

_MOST_TIME_OUTS = 3


@dataclass(frozen=True)
class Finding:
    """One invariant, broken on one stream."""

    violation: Violation
    sample: Sample
    trial: Trial

    @property
    def size(self) -> tuple[int, int, int]:
        wire = self.trial.case.transcript.wire
        return len(wire.frames), len(wire.cuts or []), len(protocols.delivery_of(self.trial.case.transcript).body)

    def but(self, **changes: object) -> "Finding":
        return Finding(msgspec.structs.replace(self.violation, **changes), self.sample, self.trial)


class Unusable(Exception):
    """The adapter's events mean nothing, so no more samples are worth trying."""

    def __init__(self, trial: Trial) -> None:
        self.trial = trial


class Campaign:
    """A start counts as a replay even if the bench remembers it, so that the order of the tests changes nothing."""

    def __init__(self, bench: Bench, fuzzed: Property) -> None:
        self.dialect = bench.dialect
        self.replays = 0
        self.time_outs = 0
        self.telling: Trial | None = None
        """A stream that was judged. Not a start that may fail: a client that fails everything gets those right."""
        self.passed_over: Trial | None = None
        """The first stream that could not be judged, or could not be started from."""
        self._bench = bench
        self._property = fuzzed
        self._starts: dict[Sample, Trial] = {}
        self._hanging_turns: set[Steps] = set()

    def search(self, random: Iterable[Sample]) -> list[Finding]:
        """Tries the fixed samples and then these. Gives the smallest finding of each kind, worst first."""
        found: dict[str, Finding] = {}
        for samples, by_chance in ((self._property.fixed_samples(self.dialect), False), (random, True)):
            for finding in self._findings_until_too_slow(samples, found):
                earlier = found.get(finding.violation.key)
                if earlier is None or (earlier.violation.by_chance == by_chance and finding.size < earlier.size):
                    found[finding.violation.key] = finding.but(by_chance=by_chance)
        order = list(INVARIANTS)
        return sorted(found.values(), key=lambda finding: (order.index(finding.violation.invariant), finding.size))

    def findings(self, sample: Sample) -> list[Finding]:
        """Replays the sample, unless the adapter is wrong about it even without what the property varies."""
        start = None
        if self._property.starts:
            start = next(filter(None, map(self._if_right, self._property.starts(self.dialect, sample))), None)
            if start is None:
                return []
        trial = self._counted(self._bench.replay(sample))
        if trial.skipped:
            self.passed_over = self.passed_over or trial
            return []
        case = msgspec.structs.replace(trial.case, transcript=self._property.labelled(trial.case.transcript, sample))
        trial = msgspec.structs.replace(trial, case=case)
        if start is None or _ending_kind(case.transcript) == "normal":
            self.telling = trial
        findings = [Finding(violation, sample, trial) for violation in trial.verdict.violations]
        if start is None:
            return [finding.but(ending=_ending_kind(trial.case.transcript)) for finding in findings]
        # A `should` that the start breaks too is not this property's to report.
        theirs = {violation.invariant for violation in start.verdict.violations}
        return [finding for finding in findings if finding.violation.invariant not in theirs]

    def _findings_until_too_slow(self, samples: Iterable[Sample], found: dict[str, Finding]) -> Iterator[Finding]:
        """Each hang costs a time-out, so a kind of ending that has hung once is not tried again."""
        remaining = iter(samples)
        while self.time_outs < _MOST_TIME_OUTS and (sample := next(remaining, None)):
            hanging = {finding.violation.ending for finding in found.values() if finding.trial.trace.overran} - {None}
            if not (hanging and _ending_kind(self.dialect.transcript(sample)) in hanging):
                yield from self.findings(sample)

    def _if_right(self, start: Sample) -> Trial | None:
        if start not in self._starts:
            if merged(start.steps) in self._hanging_turns:  # its other forms would use up the time-outs
                return None
            self._starts[start] = self._counted(self._bench.start(start))
        trial = self._starts[start]
        if trial.trace.overran:
            self._hanging_turns.add(merged(start.steps))
        if trial.skipped or any(violation.level == "must" for violation in trial.verdict.violations):
            self.passed_over = self.passed_over or trial
            return None
        return trial

    def _counted(self, trial: Trial) -> Trial:
        if trial.error:
            raise Unusable(trial)
        self.replays += 1
        self.time_outs += bool(trial.trace.overran)
        return trial


def _ending_kind(transcript: Transcript) -> str:
    """A stream that a good client may take for cut counts as cut, or one fault with those would be found many times."""
    if any(reading.ending == "cut" for reading in transcript.tolerate):
        return "cut"
    return "normal" if transcript.expect.ending in NORMAL_ENDINGS else transcript.expect.ending
