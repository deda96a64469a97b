"""Finds the frame that a fault is about: the first by which the reference reader has seen that part of the turn.

This only points a person to the place. It has no say in a verdict.
"""

import bisect
from collections.abc import Callable
from functools import cached_property

from llm_conformance import protocols
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.display import first_difference
from llm_conformance.model.transcript import Expect, FinishedCall, Transcript, UnfinishedCall
from llm_conformance.model.verdict import Call, Fault
from llm_conformance.protocols.reading import read


class FrameFinder:
    def __init__(self, transcript: Transcript) -> None:
        self._transcript = transcript
        self._readings: dict[int, Expect] = {}

    def frame_of(self, fault: Fault) -> int | None:
        """Frames are numbered from 1. None for a fault about what no frame holds, such as a missing ending."""
        has_arrived = None if self._delivery.refused else self._test_for(fault)
        if has_arrived is None:
            return None
        numbers = range(1, len(self._delivery.frames) + 1)
        position = bisect.bisect_left(numbers, True, key=lambda count: has_arrived(self._reading_after(count)))
        return numbers[position] if position < len(numbers) else None

    def is_after_ending(self, frame: int | None) -> bool:
        """Whether an earlier frame has ended the turn."""
        return frame is not None and self._reading_after(frame - 1).ending != "cut"

    def _test_for(self, fault: Fault) -> Callable[[Expect], bool] | None:
        """Tells from a reading of the first frames whether they hold what the fault is about."""
        expect = self._transcript.expect
        if fault.call:
            call = fault.wanted if isinstance(fault.wanted, Call) else fault.call
            is_known_id = call.id is not None and any(call.id == other.id for other in _calls(expect))
            if is_known_id:
                return lambda so_far: any(other.id == call.id for other in _calls(so_far))
            return lambda so_far: any(other.name == call.name for other in _calls(so_far))
        if fault.about in ("text", "reasoning"):
            agreeing = first_difference(fault.got, fault.wanted)
            return lambda so_far: len(getattr(so_far, fault.about)) > agreeing
        if fault.about == "usage":
            return lambda so_far: so_far.usage is not None and so_far.usage == expect.usage
        if fault.about == "ending" and expect.ending != "cut":
            return lambda so_far: so_far.ending == expect.ending
        return None

    def _reading_after(self, count: int) -> Expect:
        if count not in self._readings:
            first_frames = Delivery(frames=self._delivery.frames[:count], streamed=self._delivery.streamed)
            self._readings[count] = read(protocols.get(self._transcript.protocol), first_frames).expect
        return self._readings[count]

    @cached_property
    def _delivery(self) -> Delivery:
        return protocols.delivery_of(self._transcript)


def _calls(expect: Expect) -> list[FinishedCall | UnfinishedCall]:
    return [*expect.tool_calls, *expect.unfinished_calls]
