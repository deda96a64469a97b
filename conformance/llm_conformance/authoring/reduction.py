"""Shrinking a transcript to the few frames on which an adapter still breaks the same invariant.

A smaller stream is only worth having if a provider could have sent it, so each must stay as regular as the original,
and the adapter must fail on it in the same way.
"""

import re
from collections.abc import Callable, Iterator

from msgspec.structs import replace

from llm_conformance import protocols
from llm_conformance.authoring.drafting import irregularities
from llm_conformance.authoring.thinning import Thinning
from llm_conformance.model.errors import UserError
from llm_conformance.model.events import Failure
from llm_conformance.model.transcript import Case, Transcript, Wire
from llm_conformance.protocols.base import Reading
from llm_conformance.protocols.reading import read
from llm_conformance.replay.trial import Trial

_PARTICULARS = re.compile(r"""[0-9]+|"[^"]*"|'[^']*'|[\[{].*""", re.DOTALL)


class Reduction:
    def __init__(self, case: Case, attempt: Callable[[Case], Trial], invariant: str | None = None) -> None:
        self._case, self._attempt = case, attempt
        self._protocol = protocols.get(case.transcript.protocol)
        self._reading = read(self._protocol, protocols.delivery_of(case.transcript))
        self._original = trial = attempt(case)
        if reason := trial.skipped or trial.error:
            raise UserError(f"{case.id} was not judged: {reason}", "Choose another adapter.")
        broken = _broken(trial)
        if not broken:
            raise UserError(f"the adapter passes {case.id}, so there is nothing to keep", "Choose one that fails it.")
        if invariant and invariant not in broken:
            raise UserError(f"the adapter does not break {invariant} here", f"It breaks {', '.join(broken)}.")
        self.invariant = invariant or broken[0]

    def run(self, progress: Callable[[int], None]) -> Transcript:
        """Drops whole items, and then single frames. `progress` hears how many frames are left."""
        best = self._case.transcript
        for parts_of in (Thinning.items, Thinning.optional_frames):
            thinning = Thinning(best.wire, self._protocol)
            for smaller in self._ever_smaller(thinning, parts_of(thinning)):
                best = smaller
                progress(len(best.wire.frames))
        return best

    def _ever_smaller(self, thinning: Thinning, parts: list[set[int]]) -> Iterator[Transcript]:
        """Tries to drop runs of parts, from long runs to single parts."""
        dropped: set[int] = set()
        size = len(parts)
        while size and parts:
            before, start = len(parts), 0
            while start < len(parts):
                more = dropped.union(*parts[start : start + size])
                if smaller := self._still_failing(thinning.without(more)):
                    dropped = more
                    del parts[start : start + size]
                    yield smaller
                else:
                    start += size
            size = (size + 1) // 2 if size > 1 else int(len(parts) < before)

    def _still_failing(self, wire: Wire) -> Transcript | None:
        original, reading = self._case.transcript, read(self._protocol, self._protocol.delivery(wire))
        if not _is_as_regular(reading, self._reading):
            return None
        expect = reading.expect if original.expect.usage else replace(reading.expect, usage=None)
        smaller = replace(original, wire=wire, expect=expect, tolerate=reading.tolerate)
        trial = self._attempt(replace(self._case, transcript=smaller))
        same = self.invariant in _broken(trial) and set(_broken(trial)) <= set(_broken(self._original))
        return smaller if same and _failures(trial) == _failures(self._original) else None


def _is_as_regular(reading: Reading, original: Reading) -> bool:
    now, before = reading.expect, original.expect
    lost_every_call = bool(before.tool_calls) and not now.tool_calls and not now.unfinished_calls
    return (
        now.ending == before.ending
        and not (now.ending == "tool_calls" and lost_every_call)
        and set(irregularities(reading)) <= set(irregularities(original))
        and all(call in before.unfinished_calls for call in now.unfinished_calls)
    )


def _broken(trial: Trial) -> list[str]:
    return [violation.invariant for violation in trial.verdict.violations]


def _failures(trial: Trial) -> set[str]:
    return {_PARTICULARS.sub("", event.message) for event in trial.trace.events if isinstance(event, Failure)}
