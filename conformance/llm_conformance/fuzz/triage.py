"""What happens to a search's findings: each is shrunk, replayed again to see if it is flaky, and saved."""

import hashlib
import time
from pathlib import Path

from msgspec.structs import replace

from llm_conformance.fuzz.samples import Sample
from llm_conformance.fuzz.search import AdapterError, Finding, Search
from llm_conformance.fuzz.shrinker import OutOfBudget
from llm_conformance.fuzz.simplifications import shrink_sample
from llm_conformance.model.transcript import Case, Transcript
from llm_conformance.transcripts.dumper import dump
from llm_conformance.transcripts.files import write_whole

_SECONDS_TO_SHRINK = 30
_SECONDS_TO_CONFIRM = 30
_MOST_TIME_OUTS = 2
_CONFIRMATIONS = 5
_LEAST_REPLAYS = 25


class Triage:
    """The findings of one search share its limits, so the worst one, which comes first, is shrunk best."""

    def __init__(self, search: Search, replays: int) -> None:
        self._search = search
        self._replay_limit = search.replays + replays
        self._time_out_limit = search.time_outs + _MOST_TIME_OUTS
        self._shrinking_deadline = time.monotonic() + _SECONDS_TO_SHRINK
        self._findings_by_stream: dict[object, list[Finding]] = {}
        self._confirmed: list[Finding] = []

    def shrink_and_confirm(self, finding: Finding) -> Finding:
        # One fault often breaks several invariants at once, and then one stream shows them all.
        return _same_fault(finding, self._confirmed) or self._confirm(self._shrink(finding))

    def _shrink(self, finding: Finding) -> Finding:
        self._findings_by_stream[self._stream_of(finding.sample)] = [finding]
        # Hundreds of cuts or dozens of changes say nothing, so even the last finding may lose them.
        if finding.sample.cuts or finding.sample.variations:
            self._replay_limit = max(self._replay_limit, self._search.replays + _LEAST_REPLAYS)

        def same_fault_on(sample: Sample) -> Finding | None:
            return _same_fault(finding, self._findings_on(sample))

        smallest = shrink_sample(self._search.builder, finding.sample, lambda sample: bool(same_fault_on(sample)))
        return same_fault_on(smallest) or finding

    def _findings_on(self, sample: Sample) -> list[Finding]:
        """Replays each stream only once, and only within the limits."""
        stream = self._stream_of(sample)
        if stream not in self._findings_by_stream:
            if not self._may_shrink():
                raise OutOfBudget
            try:
                self._findings_by_stream[stream] = self._search.try_sample(sample)
            except AdapterError as error:  # the finding stands, as far as it is shrunk
                raise OutOfBudget from error
        return self._findings_by_stream[stream]

    def _stream_of(self, sample: Sample) -> object:
        """Equal for samples that differ only in what is never sent."""
        body = self._search.builder.full_delivery(sample).body
        case_id = sample.start.case_id if sample.start else None
        return case_id, body[: sample.stop], sample.abort, sample.cuts, sample.variations

    def _confirm(self, finding: Finding) -> Finding:
        found_again: list[Finding] = []
        for _ in range(1 if self._confirmed else _CONFIRMATIONS):
            if not self._may_confirm():
                break
            found_again = self._search.try_sample(finding.sample)
            if not _same_fault(finding, found_again):
                return replace(finding, flaky=True, by_chance=True)
        self._confirmed += [replace(other, trial=finding.trial) for other in found_again]
        return finding

    def _may_shrink(self) -> bool:
        # The last time-out is kept for the confirmation, which tells a hang from a stall of the machine.
        return (
            self._search.replays < self._replay_limit
            and self._search.time_outs < self._time_out_limit - 1
            and time.monotonic() <= self._shrinking_deadline
        )

    def _may_confirm(self) -> bool:
        deadline = self._shrinking_deadline + _SECONDS_TO_CONFIRM
        return self._search.time_outs < self._time_out_limit and time.monotonic() <= deadline


def _same_fault(finding: Finding, others: list[Finding]) -> Finding | None:
    """The one of the others that can stand in for the finding, if any."""
    for other in others:
        if other.key == finding.key and other.violation.level == finding.violation.level:
            return replace(other, by_chance=finding.by_chance)
    return None


def named_case(transcript: Transcript, property_name: str) -> Case:
    """A finding's name follows from its content, so runs never overwrite the file of a different one."""
    digest = hashlib.sha256(dump(transcript).encode()).hexdigest()[:8]
    return Case(f"{transcript.protocol}/fuzz-{property_name}-{digest}", transcript)


def save(transcript: Transcript, property_name: str, folder: Path) -> Case:
    """Writes a finding's transcript."""
    case = named_case(transcript, property_name)
    path = folder / f"{case.id}.yaml"
    write_whole(path, dump(transcript))
    return replace(case, path=path)
