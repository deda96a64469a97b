"""One fuzzed stream as a recipe, which is easy to vary and to shrink, and the transcript that it stands for."""

from typing import Any

import msgspec
from msgspec import Struct

from llm_conformance.fuzz import cut_points
from llm_conformance.fuzz.spelling import RARE, Spelling, spelled
from llm_conformance.fuzz.steps import NORMAL_REASONS, Steps, calls, end_of, meaning, unusual_orders_in, without_call
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.transcript import Expect, Frame, Transcript, Wire
from llm_conformance.model.turn import Arguments, End, Open
from llm_conformance.protocols.base import Protocol
from llm_conformance.protocols.reading import read

_RESPONSE_ID = "1"


class Sample(Struct, frozen=True):
    """The steps are written, then spelled, then stopped short, then cut."""

    steps: Steps
    spellings: tuple[Spelling, ...] = ()
    only: int | None = None
    """The one frame that the spellings touch, where they need not touch all."""
    stop: int | None = None
    """The byte at which the body ends."""
    abort: bool = False
    cuts: tuple[int, ...] | None = None

    def but(self, **changes: Any) -> "Sample":
        return msgspec.structs.replace(self, **changes)


class Dialect(Struct, frozen=True):
    """What may be sent: a protocol, with or without calls."""

    protocol: Protocol
    tools: bool = True

    def allows(self, steps: Steps) -> bool:
        if end_of(steps).reason == "content_filter" and not self.protocol.filters:
            return False
        return unusual_orders_in(steps) <= self.protocol.unusual_orders and (self.tools or not calls(steps))

    def whole(self, sample: Sample) -> Delivery:
        """The sample's frames, before any stop or cut."""
        return self.protocol.delivery(self._spelled(sample))

    def after_arguments(self, steps: Steps) -> list[int]:
        """The byte offsets at which a call has just opened or grown."""
        edges = cut_points.frame_edges(self.whole(Sample(steps)).frames)
        prefixes = [steps[: index + 1] for index, step in enumerate(steps) if isinstance(step, Open | Arguments)]
        # Late steps are left out: a writer adds its closing frames after them.
        early = [prefix for prefix in prefixes if not any(isinstance(step, End) for step in prefix)]
        return [edges[len(self.protocol.write(prefix, _RESPONSE_ID).frames)] for prefix in early]

    def transcript(self, sample: Sample) -> Transcript:
        wire = self._spelled(sample)
        frames = wire.frames if sample.stop is None else _frames_up_to(self.protocol, wire, sample.stop)
        wire = Wire(
            headers=wire.headers,
            envelope=wire.envelope if any(isinstance(frame.data, dict) for frame in frames) else {},
            frames=frames,
            abort=sample.abort,
            cuts=None if sample.cuts is None else list(sample.cuts),
        )
        reading = read(self.protocol, self.protocol.delivery(wire))
        return Transcript(
            format=1,
            title="A generated stream",
            protocol=self.protocol.name,
            provenance="synthetic",
            level="should" if RARE.keys() & sample.spellings else "must",
            wire=wire,
            expect=self._meant(sample.steps, reading.expect) if sample.stop is None else reading.expect,
            tolerate=reading.tolerate,
        )

    def _spelled(self, sample: Sample) -> Wire:
        return spelled(self.protocol, self.protocol.write(sample.steps, _RESPONSE_ID), sample.spellings, sample.only)

    def _meant(self, steps: Steps, reference: Expect) -> Expect:
        """The steps' meaning, less what this protocol does not send.

        From the reference reading come only the details that no verdict turns on, so that a saved file agrees with
        it: which of the two words a normal ending gets, and the usage after any other ending.
        """
        wire = self.protocol.write(steps, _RESPONSE_ID)
        for call in calls(steps):
            if not call.closed and self.protocol.write(rest := without_call(steps, call.id), _RESPONSE_ID) == wire:
                steps = rest
        meant, body = meaning(steps), self.protocol.delivery(wire).body
        if meant.ending not in NORMAL_REASONS:
            meant = msgspec.structs.replace(meant, usage=reference.usage)
        elif reference.ending in NORMAL_REASONS:
            meant = msgspec.structs.replace(meant, ending=reference.ending)
        sent = [
            call if str(call.id).encode() in body else msgspec.structs.replace(call, id=None)
            for call in meant.tool_calls
        ]
        return msgspec.structs.replace(meant, tool_calls=sent)


def _frames_up_to(protocol: Protocol, wire: Wire, stop: int) -> list[Frame]:
    frames = []
    for frame in wire.frames:
        data = protocol.frame_bytes(frame, wire)
        if len(data) <= stop:
            frames.append(frame)
        elif stop > 0:
            frames.append(Frame(raw=_readable(data[:stop])))
        stop -= len(data)
    return frames


def _readable(data: bytes) -> str | bytes:
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data
