"""Shrinks a transcript to the few frames on which an adapter still breaks the same invariant.

A smaller stream is only worth having if a provider could have sent it, so each must stay as regular as the original,
and the adapter must fail on it in the same way. `fuzz.shrinker` does the search, with the two passes that are here.
"""

import bisect
import re
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from llm_conformance import protocols
from llm_conformance.authoring.drafting import irregularities
from llm_conformance.framing import Message
from llm_conformance.fuzz.cut_points import frame_edges
from llm_conformance.fuzz.shrinker import OutOfBudget, Shrinker
from llm_conformance.model import json_values
from llm_conformance.model.errors import UserError
from llm_conformance.model.events import Failure
from llm_conformance.model.transcript import Case, Frame, Transcript, Wire
from llm_conformance.protocols.base import Protocol, Reading
from llm_conformance.protocols.reading import read
from llm_conformance.runner import Trial

# Numbers, quotations and JSON in a failure's message, which change as the stream does.
_DETAILS = re.compile(r"""[0-9]+|"[^"]*"|'[^']*'|[\[{].*""", re.DOTALL)


class Reduction:
    """Replays the case once when it is made, and refuses it if the adapter breaks nothing that could be kept."""

    def __init__(self, case: Case, try_case: Callable[[Case], Trial], invariant: str | None, tries: int) -> None:
        if case.transcript.wire.hold or case.transcript.retry:
            raise UserError(f"{case.id} has a `hold` or a `retry`, which count on its frames", "Shorten it by hand.")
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
        self._shrinker.run([lambda: self._drop(_Frames.items), lambda: self._drop(_Frames.optional)], on_progress)
        return self._shrinker.finished

    def _drop(self, parts_of: Callable[["_Frames"], list[set[int]]]) -> None:
        frames = _Frames(self.best.wire, self._protocol)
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
        if not _is_as_regular(reading, self._original_reading):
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
    """What the library said when it failed, without the details."""
    return {_DETAILS.sub("", event.message) for event in trial.log.events if isinstance(event, Failure)}


class _Frames:
    """A wire's frames by their positions, and the wire without some of them. The first always stays."""

    def __init__(self, wire: Wire, protocol: Protocol) -> None:
        self._wire = wire
        self._protocol = protocol
        encoded = protocol.delivery(wire).frames
        self._edges = frame_edges(encoded)
        self._messages = [self._only_message(frame) for frame in encoded]
        self._values = [message.value if message else None for message in self._messages]

    def items(self) -> list[set[int]]:
        """The positions of the frames of each call, block or item."""
        positions_by_item: dict[int, set[int]] = {}
        for position in range(1, len(self._values)):
            items = self._protocol.structure.items_in(self._values[position])
            if len(items) == 1:
                positions_by_item.setdefault(items.pop(), set()).add(position)
        return list(positions_by_item.values())

    def optional(self) -> list[set[int]]:
        """The position of each frame that can be dropped by itself."""
        is_optional = self._protocol.structure.is_optional
        return [{position} for position in range(1, len(self._values)) if is_optional(self._values[position])]

    def without(self, dropped: set[int]) -> Wire:
        """The indexes, snapshots and cuts of what is left still fit."""
        kept = [position for position in range(len(self._values)) if position not in dropped]
        values = self._protocol.structure.made_consistent(self._values, [self._values[position] for position in kept])
        frames = {position: self._with_value(position, value) for position, value in zip(kept, values, strict=True)}
        return replace(self._wire, frames=list(frames.values()), cuts=self._moved_cuts(frames))

    def _only_message(self, frame: bytes) -> Message | None:
        messages = self._protocol.framing.split(frame).all_messages
        return messages[0] if len(messages) == 1 else None

    def _with_value(self, position: int, value: Any) -> Frame:
        """The frame with other JSON in it. A raw one keeps its spelling, since the fault may be about that."""
        frame, message = self._wire.frames[position], self._messages[position]
        if message is None or value == self._values[position]:
            return frame
        data = json_values.compact(value).encode(errors="backslashreplace").decode()
        if isinstance(frame.raw, str) and message.data in frame.raw:
            return Frame(raw=frame.raw.replace(message.data, data, 1))
        return Frame(event=message.event, data=data)

    def _moved_cuts(self, frames: dict[int, Frame]) -> list[int] | None:
        """Each cut keeps its place in its frame, or goes with it."""
        if self._wire.cuts is None:
            return None
        new_spans = {}
        end = 0
        for position, frame in frames.items():
            start, end = end, end + len(self._protocol.frame_bytes(frame, self._wire))
            new_spans[position] = start, end
        moved = []
        for cut in sorted(self._wire.cuts):
            position = bisect.bisect_left(self._edges, cut) - 1
            if position in new_spans:
                start, end = new_spans[position]
                moved.append(min(start + cut - self._edges[position], end))
        return moved
