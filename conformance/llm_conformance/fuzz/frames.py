"""Drops frames from a stream that no steps wrote, and tells whether a provider could have sent what is left."""

import bisect
from typing import Any

from msgspec.structs import replace

from llm_conformance.framing import Message
from llm_conformance.fuzz.cut_points import frame_edges
from llm_conformance.model import json_values
from llm_conformance.model.transcript import Frame, Wire
from llm_conformance.protocols.base import Protocol, Reading
from llm_conformance.protocols.reading import irregularities


def is_as_regular(reading: Reading, original: Reading) -> bool:
    now, before = reading.expect, original.expect
    lost_every_call = bool(before.tool_calls) and not now.tool_calls and not now.unfinished_calls
    return (
        now.ending == before.ending
        and not (now.ending == "tool_calls" and lost_every_call)
        and set(irregularities(reading)) <= set(irregularities(original))
        and all(call in before.unfinished_calls for call in now.unfinished_calls)
    )


class Frames:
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
        return Frame(event=message.event, headers=message.headers, data=data)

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
