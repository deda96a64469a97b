"""One fuzzed stream as a recipe, which is easy to vary and to shrink, and the transcript that it stands for."""

import functools
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from llm_conformance.framing.variations import Spelling
from llm_conformance.fuzz import cut_points
from llm_conformance.fuzz.starts import Start, Starts
from llm_conformance.fuzz.steps import (
    NORMAL_REASONS,
    Steps,
    calls,
    end_of,
    meaning,
    thoughts,
    unusual_orders_in,
    without_call,
)
from llm_conformance.model.adapter import FEATURE_FOR_KIND, FEATURES, Mode, Scope
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.transcript import Expect, Frame, Tolerated, Transcript, Wire
from llm_conformance.model.turn import Arguments, Close, End, Open
from llm_conformance.protocols.base import Protocol
from llm_conformance.protocols.history import Origin
from llm_conformance.protocols.packing import Precedent
from llm_conformance.protocols.reading import read
from llm_conformance.transcripts.corpus import Corpus

_RESPONSE_ID = "1"
_CACHED_SAMPLES = 64
_REJECTS = Tolerated(
    name="rejects-stream", why="A client need not take such a stream, and a loud error loses nothing.", ending="error"
)


class Variation(ABC):
    """A change to a whole stream. It is hashable, and shrinking drops it or makes it simpler."""

    @property
    @abstractmethod
    def description(self) -> str:
        """What follows `with` in a title."""

    def rewrite(self, steps: Steps) -> Steps:
        """The steps to write in place of the sample's. Only this may change what the stream means."""
        return steps

    @abstractmethod
    def apply(self, builder: "StreamBuilder", transcript: Transcript) -> Transcript:
        """The changed wire, with the level and the tolerated readings that are fair to it.

        Shrinking may have taken away what it changes. It then gives the transcript as it is.
        """

    def simpler(self) -> Iterable["Variation"]:
        return ()


def tolerating_rejection(transcript: Transcript) -> Transcript:
    expect = transcript.expect
    # A client that rejects a failing stream may never come to the provider's message.
    rejects = replace(_REJECTS, error=None) if expect.error else _REJECTS
    if rejects.over(expect) == expect or rejects in transcript.tolerate:
        return transcript
    return replace(transcript, tolerate=[*transcript.tolerate, rejects])


def as_should(transcript: Transcript) -> Transcript:
    """A case's `sender` would set the level again, and is not known to send the changed stream."""
    return transcript if transcript.level == "should" else replace(transcript, sender=None, level="should")


def as_optional(transcript: Transcript) -> Transcript:
    """For a stream with no sender in scope: a loud rejection passes, and any other fault breaks only a `should`."""
    return as_should(tolerating_rejection(transcript))


class Sample(Struct, frozen=True):
    """The steps are written as frames, then spelled, then stopped short, then cut into pieces, then varied.

    One with a `start` has no steps, and begins with that case's frames.
    """

    steps: Steps = ()
    spellings: tuple[Spelling, ...] = ()
    spelled_frame: int | None = None
    """The one frame that the spellings touch, where they need not touch all."""
    stop: int | None = None
    """The byte at which the body ends."""
    abort: bool = False
    """Whether the socket is then cut."""
    cuts: tuple[int, ...] | None = None
    """The bytes at which the body is split. With None, each frame is one piece."""
    mode: Mode = "turn"
    variations: tuple[Variation, ...] = ()
    start: Start | None = None

    @property
    def as_written(self) -> "Sample":
        """The steps or the case, with nothing done to them."""
        return Sample(self.steps, mode=self.mode, start=self.start)

    def replace(self, **changes: Any) -> "Sample":
        return replace(self, **changes)


class StreamBuilder:
    """Turns samples into the streams of one protocol. It allows only the calls that the features cover."""

    def __init__(
        self,
        protocol: Protocol,
        features: Collection[str] = FEATURES,
        scope: Scope = "compatible",
        corpus: Corpus | None = None,
    ) -> None:
        self.protocol = protocol
        self.starts = Starts(corpus, protocol, features)
        self.scope = scope
        self.tools = "tools" in features
        self.call_kinds = [kind for kind in protocol.call_kinds if self.tools and FEATURE_FOR_KIND[kind] in features]
        self.variations = protocol.framing.variations
        # Most samples are one of a few streams, cut or stopped in another place.
        self._written = functools.lru_cache(_CACHED_SAMPLES)(self._write)
        self._spelled = functools.lru_cache(_CACHED_SAMPLES)(self._spell)

    def spellings(self, rare: bool) -> list[Spelling]:
        return [spelling for spelling in self.variations.spellings if spelling.rare == rare]

    def can_send(self, sample: Sample) -> bool:
        """Whether the adapter can take the sample, and be judged on it fairly."""
        if sample.start:
            return self._from_case(sample.start, sample) is not None
        return self.allows(sample.steps, sample.mode)

    def allows(self, steps: Steps, mode: Mode = "turn") -> bool:
        """Whether this protocol's providers send such a turn, and the adapter can take it."""
        if end_of(steps).reason == "content_filter" and not self.protocol.filters:
            return False
        if any(call.kind not in self.call_kinds for call in calls(steps)):
            return False
        if mode == "loop" and not (_asks_for_results(steps) and self.origin_of(steps)):
            return False
        return unusual_orders_in(steps) <= self.protocol.unusual_orders

    def is_in_scope(self, precedent: Precedent | None) -> bool:
        """Whether the adapter must take what this case's sender sends."""
        if precedent is None or precedent.sender == "unknown":
            return False
        return precedent.sender == "vendor" or self.scope != "vendor"

    def origin_of(self, steps: Steps) -> Origin | None:
        """The first of the protocol's models that thinks as this turn does."""
        found = thoughts(steps)
        kinds = {thought.kind for thought in found}
        thinks_again = any(thought.indexes.start > 0 for thought in found)
        for origin in self.protocol.history.origins:
            if kinds <= set(origin.thoughts) and (origin.thinks_again or not thinks_again):
                return origin
        return None

    def full_delivery(self, sample: Sample) -> Delivery:
        """The sample's frames as bytes, before any stop or cut."""
        _, delivery = self._spelled(sample.start or sample.steps, sample.spellings, sample.spelled_frame)
        return delivery

    def offsets_inside_calls(self, steps: Steps) -> list[int]:
        """The byte offsets at which a call has just opened or grown."""
        edges = cut_points.frame_edges(self.full_delivery(Sample(steps)).frames)
        offsets = []
        for index, step in enumerate(steps):
            if isinstance(step, End):  # a writer adds its closing frames after any later step
                break
            if isinstance(step, Open | Arguments):
                frames_so_far = self._write(steps[: index + 1]).frames
                offsets.append(edges[len(frames_so_far)])
        return offsets

    def transcript(self, sample: Sample) -> Transcript:
        """A whole stream means what its steps or its case say. One that stops short is read by the reference reader."""
        transcript = self._from_case(sample.start, sample) if sample.start else self._from_steps(sample)
        assert transcript, "`can_send` refuses such a sample"
        for variation in sample.variations:
            transcript = variation.apply(self, transcript)
        return transcript if sample.mode == "turn" else self._in_mode(transcript, sample)

    def _from_case(self, start: Start, sample: Sample) -> Transcript | None:
        """None if the stream would not be fair to send."""
        transcript = start.transcript
        wire, delivery = self._spelled(start, sample.spellings, sample.spelled_frame)
        if sample.cuts is not None or sample.spellings or sample.stop is not None:
            wire = replace(wire, cuts=None if sample.cuts is None else list(sample.cuts))
        if sample.spellings:
            if not _can_be_respelled(transcript.wire) or start.read(wire) != start.reading:
                return None
            transcript = as_should(transcript) if self.scope == "vendor" else transcript
        if sample.stop is None:
            return replace(transcript, wire=wire)

        frames = self._frames_up_to(sample.stop, wire.frames, delivery.frames)
        part = start.shortened_to(replace(wire, frames=frames, abort=sample.abort))
        # After an error, a good client may report either it or the cut socket.
        if part and sample.abort and (part.expect.ending == "error" or wire.delimited_by == "close"):
            return None
        return part

    def _from_steps(self, sample: Sample) -> Transcript:
        for variation in sample.variations:
            sample = sample.replace(steps=variation.rewrite(sample.steps))
        wire, delivery = self._spelled(sample.steps, sample.spellings, sample.spelled_frame)
        frames, body = list(wire.frames), delivery.body
        if sample.stop is not None:
            frames, body = self._frames_up_to(sample.stop, frames, delivery.frames), body[: sample.stop]
        reading = read(self.protocol, Delivery(frames=[body], abort=sample.abort))
        # What the writer does not send by itself may be in no vendor's stream, so it is out of a vendor's scope.
        is_unusual = bool(sample.spellings or unusual_orders_in(sample.steps))
        needs_envelope = any(isinstance(frame.data, dict) for frame in frames)
        return Transcript(
            format=1,
            level="should" if is_unusual and self.scope == "vendor" else "must",
            title="A generated stream",
            protocol=self.protocol.name,
            provenance="synthetic",
            wire=Wire(
                headers=wire.headers,
                envelope=wire.envelope if needs_envelope else {},
                frames=frames,
                abort=sample.abort,
                cuts=None if sample.cuts is None else list(sample.cuts),
            ),
            expect=self._expectation(sample.steps, reading.expect) if sample.stop is None else reading.expect,
            tolerate=reading.tolerate,
        )

    def _in_mode(self, transcript: Transcript, sample: Sample) -> Transcript:
        """Libraries keep state only for models that they know, and the rules that apply are those models'."""
        origin = self.origin_of(sample.steps)
        assert origin, "the builder allows no other turn"
        is_out_of_scope = origin.sender == "unknown" or (origin.sender, self.scope) == ("compatible", "vendor")
        return replace(
            transcript,
            format=2,
            level="should" if is_out_of_scope else transcript.level,
            provider=origin.provider,
            model=origin.model,
            modes=[sample.mode],
            next=list(origin.next),
        )

    def _write(self, steps: Steps) -> Wire:
        return self.protocol.write(steps, _RESPONSE_ID)

    def _spell(self, source: Steps | Start, spellings: tuple[Spelling, ...], only: int | None) -> tuple[Wire, Delivery]:
        wire = source.transcript.wire if isinstance(source, Start) else self._written(source)
        if spellings:
            frames = []
            for index, frame in enumerate(wire.frames):
                names = [spelling.name for spelling in spellings if _touches(spelling, index, only)]
                frames += self._respelled(frame, wire, index, names)
            wire = replace(wire, frames=frames)
        return wire, self.protocol.delivery(wire)

    def _respelled(self, frame: Frame, wire: Wire, index: int, names: list[str]) -> list[Frame]:
        if frame.data is None:  # outside the framing, as some providers' errors are
            return [frame]
        if binary := self.protocol.framing.binary:
            return [replace(frame, headers=binary.respelled_headers(self.protocol.message_in(frame, wire), names))]
        usual = self.protocol.frame_bytes(frame, wire).decode()
        return [frame if text == usual else Frame(raw=text) for text in self.variations.respell(usual, index, names)]

    def _frames_up_to(self, stop: int, frames: list[Frame], encoded: list[bytes]) -> list[Frame]:
        """The frames of the first `stop` bytes. One that is only begun becomes a raw frame, if that can be read."""
        kept = []
        bytes_left = stop
        for frame, data in zip(frames, encoded, strict=True):
            if len(data) <= bytes_left:
                kept.append(frame)
            elif bytes_left > 0 and self.protocol.framing.binary and frame.data is not None:
                kept.append(replace(frame, first_bytes=bytes_left))
            elif bytes_left > 0:
                kept.append(Frame(raw=_text_if_valid(data[:bytes_left])))
            bytes_left -= len(data)
        return kept

    def _expectation(self, steps: Steps, reference: Expect) -> Expect:
        """The steps' meaning, less what this protocol does not send.

        From the reference reading come only the details that no verdict turns on, so that a saved file agrees with
        it: which of the two words a normal ending gets, and the usage after any other ending.
        """
        expect = meaning(self._without_unseen_closes(self._without_unsent_calls(steps)))
        if expect.ending not in NORMAL_REASONS:
            expect = replace(expect, usage=reference.usage)
        elif reference.ending in NORMAL_REASONS:
            expect = replace(expect, ending=reference.ending)

        tool_calls = []
        for call in expect.tool_calls:
            sends_id = str(call.id).encode() in self.full_delivery(Sample(steps)).body
            tool_calls.append(call if sends_id else replace(call, id=None))
        return replace(expect, tool_calls=tool_calls)

    def _without_unsent_calls(self, steps: Steps) -> Steps:
        """A protocol that sends each call in one piece sends nothing of one that is never closed."""
        wire = self._written(steps)
        for call in calls(steps):
            if not call.closed:
                others = without_call(steps, call.id)
                if self._write(others) == wire:
                    steps = others
        return steps

    def _without_unseen_closes(self, steps: Steps) -> Steps:
        """Free text never looks whole. In a protocol with no done event, only a normal ending shows that it is."""
        if end_of(steps).reason in NORMAL_REASONS:
            return steps
        for call in calls(steps):
            if call.kind != "function":
                left_open = tuple(step for step in steps if step != Close(call.id))
                if self._write(left_open) == self._written(steps):
                    steps = left_open
        return steps


def _asks_for_results(steps: Steps) -> bool:
    """Whether the turn has calls and ends normally, with its last step. No model stops right after a thought."""
    ends_once = [step for step in steps if isinstance(step, End)] == [steps[-1]]
    ends_in_thought = any(thought.indexes.stop == len(steps) - 1 for thought in thoughts(steps))
    return ends_once and end_of(steps).reason == "tool_calls" and not ends_in_thought


def _can_be_respelled(wire: Wire) -> bool:
    """A `raw` frame has a spelling of its own, and no server mixes two. A last one may be an error, or half a frame."""
    is_raw = [frame.data is None for frame in wire.frames]
    return wire.streamed and wire.status == 200 and not all(is_raw) and not any(is_raw[:-1])


def _touches(spelling: Spelling, index: int, only: int | None) -> bool:
    if spelling.scope == "first-frame":
        return index == 0
    return spelling.scope == "every-frame" or only in (None, index)


def _text_if_valid(data: bytes) -> str | bytes:
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data
