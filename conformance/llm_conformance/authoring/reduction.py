"""Shrinks a transcript to the few frames on which an adapter still breaks the same invariant.

A smaller stream is only worth having if a provider could have sent it, so each must stay as regular as the original,
and the adapter must fail on it in the same way. `fuzz.shrinker` does the search, with the two passes that are here.
"""

import re
from collections.abc import Callable

from msgspec.structs import replace

from llm_conformance import protocols
from llm_conformance.fuzz.frames import Frames, is_as_regular
from llm_conformance.fuzz.shrinker import OutOfBudget, Shrinker
from llm_conformance.model.errors import UserError
from llm_conformance.model.events import Failure
from llm_conformance.model.transcript import Case, Transcript, Wire
from llm_conformance.protocols.reading import read
from llm_conformance.runner import Trial

# Numbers, quotations and JSON in a failure's message, which change as the stream does.
_DETAILS = re.compile(r"""[0-9]+|"[^"]*"|'[^']*'|[\[{].*""", re.DOTALL)


class Reduction:
    """Replays the case once when it is made, and refuses it if the adapter breaks nothing that could be kept."""

    def __init__(self, case: Case, try_case: Callable[[Case], Trial], invariant: str | None, tries: int) -> None:
        if case.transcript.wire.hold or case.transcript.retry:
            raise UserError(f"{case.id} has a `hold` or a `retry`, which count on its frames", "Shorten it by hand.")
        if case.transcript.reader_misreads:
            message = f"{case.id} has `reader_misreads`, so the reference reader cannot say what a part of it means"
            raise UserError(message, "Shorten it by hand.")
        self._case = case
        self._try_case = try_case
        self._tries_left = tries
        self._protocol = protocols.get(case.transcript.protocol)
        self._original_reading = read(self._protocol, protocols.delivery_of(case.transcript))
        self._original_trial = try_case(case)
        self.invariant = _invariant_to_keep(self._original_trial, invariant)
        self._shrinker = Shrinker(case.transcript, self._still_fails)

    @property
    def best(self) -> Transcript:
        """The smallest failing transcript so far, also after `run` was interrupted."""
        return self._shrinker.best

    def run(self, on_progress: Callable[[Transcript], None]) -> bool:
        """Drops whole items, and then single frames. Returns False if it ran out of tries first."""
        self._shrinker.run([lambda: self._drop(Frames.items), lambda: self._drop(Frames.optional)], on_progress)
        return self._shrinker.finished

    def _drop(self, parts_of: Callable[[Frames], list[set[int]]]) -> None:
        frames = Frames(self.best.wire, self._protocol)
        parts = parts_of(frames)
        droppable = set[int]().union(*parts)

        def with_only(kept: list[set[int]]) -> Transcript | None:
            # One that is never replayed counts too, since to build and read it takes about as long.
            if self._tries_left <= 0:
                raise OutOfBudget
            self._tries_left -= 1
            return self._transcript_if_regular(frames.without(droppable.difference(*kept)))

        self._shrinker.remove_parts(parts, with_only)

    def _transcript_if_regular(self, wire: Wire) -> Transcript | None:
        reading = read(self._protocol, self._protocol.delivery(wire))
        if not is_as_regular(reading, self._original_reading):
            return None
        original = self._case.transcript
        expect = reading.expect if original.expect.usage else replace(reading.expect, usage=None)
        return replace(original, wire=wire, expect=expect, tolerate=reading.tolerate)

    def _still_fails(self, smaller: Transcript) -> bool:
        trial = self._try_case(replace(self._case, transcript=smaller))
        broken = set(_broken(trial))
        if self.invariant not in broken or not broken.issubset(_broken(self._original_trial)):
            return False
        return _failures(trial) == _failures(self._original_trial)


def _invariant_to_keep(trial: Trial, wanted: str | None) -> str:
    reason = trial.skipped or trial.error
    if reason:
        raise UserError(f"{trial.case.id} was not judged: {reason}", "Choose another adapter.")
    broken = _broken(trial)
    if not broken:
        raise UserError(f"the adapter passes {trial.case.id}, so there is nothing to keep", "Choose one that fails it.")
    if wanted and wanted not in broken:
        raise UserError(f"the adapter does not break {wanted} here", f"It breaks {', '.join(broken)}.")
    return wanted or broken[0]


def _broken(trial: Trial) -> list[str]:
    return [violation.invariant for violation in trial.verdict.violations]


def _failures(trial: Trial) -> set[str]:
    """What the library said when it failed, without the details."""
    return {_DETAILS.sub("", event.message) for event in trial.log.events if isinstance(event, Failure)}
