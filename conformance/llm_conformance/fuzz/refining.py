"""Shrinks a campaign's findings and tells the flaky ones apart, within limits on replays, time-outs and time."""

import contextlib
import time

from llm_conformance.fuzz.samples import Sample
from llm_conformance.fuzz.search import Campaign, Finding, Unusable
from llm_conformance.fuzz.shrinker import smaller

_MOST_SECONDS = 30
_MOST_TIME_OUTS = 2
_CONFIRMATIONS = 5
_REPLAYS_TO_THIN_CUTS = 25


class _Spent(Exception):
    pass


class Refinery:
    """The limits are shared, so the worst finding, which comes first, is shrunk best."""

    def __init__(self, campaign: Campaign, replays: int) -> None:
        self._campaign = campaign
        self._last_replay = campaign.replays + replays
        self._last_time_out = campaign.time_outs + _MOST_TIME_OUTS
        self._deadline = time.monotonic() + _MOST_SECONDS
        self._replayed: dict[object, list[Finding]] = {}
        self._steady: list[Finding] = []

    def refined(self, finding: Finding) -> Finding:
        # One fault often breaks several invariants at once, and then one stream shows them all.
        if shown := _same(finding, self._steady):
            return shown
        finding = self._shrunk(finding)
        again: list[Finding] = []
        for _ in range(1 if self._steady else _CONFIRMATIONS):
            if self._campaign.time_outs >= self._last_time_out or time.monotonic() > self._deadline + _MOST_SECONDS:
                break
            again = self._campaign.findings(finding.sample)
            if not _same(finding, again):
                message = f"flaky (another replay of this stream did not break it): {finding.violation.message}"
                return finding.but(message=message, by_chance=True)
        self._steady += [Finding(other.violation, finding.sample, finding.trial) for other in again]
        return finding

    def _shrunk(self, finding: Finding) -> Finding:
        self._replayed[self._stream(finding.sample)] = [finding]
        if finding.sample.cuts:  # hundreds of cuts say nothing, so even the last finding may lose them
            self._last_replay = max(self._last_replay, self._campaign.replays + _REPLAYS_TO_THIN_CUTS)
        best = finding
        with contextlib.suppress(_Spent, Unusable):
            samples = smaller(self._campaign.dialect, finding.sample, lambda sample: bool(self._on(sample, finding)))
            for sample in samples:
                best = self._on(sample, finding) or best
        return best

    def _on(self, sample: Sample, finding: Finding) -> Finding | None:
        if (stream := self._stream(sample)) not in self._replayed:
            # The last time-out is kept for the confirmation, which tells a hang from a stall of the machine.
            out_of_time = self._campaign.time_outs >= self._last_time_out - 1 or time.monotonic() > self._deadline
            if out_of_time or self._campaign.replays >= self._last_replay:
                raise _Spent
            self._replayed[stream] = self._campaign.findings(sample)
        return _same(finding, self._replayed[stream])

    def _stream(self, sample: Sample) -> object:
        """Equal for samples that differ only in what is never sent."""
        return self._campaign.dialect.whole(sample).body[: sample.stop], sample.abort, sample.cuts


def _same(finding: Finding, others: list[Finding]) -> Finding | None:
    wanted = finding.violation
    alike = (other for other in others if (other.violation.key, other.violation.level) == (wanted.key, wanted.level))
    return next((other.but(by_chance=wanted.by_chance) for other in alike), None)
