"""A wire with fewer frames, whose indexes, snapshots and cuts still fit."""

import bisect
import itertools
import re
from typing import Any

from msgspec.structs import replace

from llm_conformance.authoring.drafting import frame_of
from llm_conformance.framing import sse
from llm_conformance.model import json_values
from llm_conformance.model.transcript import Frame, Wire
from llm_conformance.protocols.base import Protocol

_DATA_LINES = re.compile(rb"data:[^\r\n]*+(?:(?:\r\n?|\n)data:[^\r\n]*+)*+")


class Thinning:
    """Frames go by their positions in the original wire. The first always stays."""

    def __init__(self, wire: Wire, protocol: Protocol) -> None:
        self._wire, self._protocol, self._structure = wire, protocol, protocol.structure
        self._frames = protocol.delivery(wire).frames
        self._values = list(map(_value, self._frames))

    def items(self) -> list[set[int]]:
        """The frames of each call, block or item."""
        groups: dict[int, set[int]] = {}
        for position, value in enumerate(self._values[1:], 1):
            if len(items := self._structure.items_in(value)) == 1:
                groups.setdefault(items.pop(), set()).add(position)
        return list(groups.values())

    def optional_frames(self) -> list[set[int]]:
        return [{position} for position, value in enumerate(self._values[1:], 1) if self._structure.is_optional(value)]

    def without(self, dropped: set[int]) -> Wire:
        kept = [position for position in range(len(self._frames)) if position not in dropped]
        mended = self._structure.mended(self._values, [self._values[position] for position in kept])
        frames = {position: self._frame(position, value) for position, value in zip(kept, mended, strict=True)}
        return replace(self._wire, frames=list(frames.values()), cuts=self._moved_cuts(frames))

    def _frame(self, position: int, value: Any) -> Frame:
        if value == self._values[position]:
            return self._wire.frames[position]
        data = f"data: {json_values.compact(value)}".encode(errors="backslashreplace")
        return frame_of(_DATA_LINES.sub(lambda _: data, self._frames[position], count=1))

    def _moved_cuts(self, frames: dict[int, Frame]) -> list[int] | None:
        """Each cut keeps its place in its frame, or goes with it."""
        if self._wire.cuts is None:
            return None
        old_starts = [0, *itertools.accumulate(map(len, self._frames))]
        spans, end = {}, 0
        for position, frame in frames.items():
            start, end = end, end + len(self._protocol.frame_bytes(frame, self._wire))
            spans[position] = start, end
        moved = []
        for cut in sorted(self._wire.cuts):
            if (position := bisect.bisect_left(old_starts, cut) - 1) in spans:
                start, end = spans[position]
                moved.append(min(start + cut - old_starts[position], end))
        return moved


def _value(frame: bytes) -> Any:
    """The JSON of a frame that is one server-sent event."""
    stream = sse.split(frame)
    messages = [*stream.messages, *filter(None, [stream.unterminated])]
    return messages[0].value if len(messages) == 1 else None
