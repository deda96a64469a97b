"""The property `packing`: the same content in other frames. Each protocol has its own table of ways to pack a turn."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from llm_conformance.fuzz import generators, turns
from llm_conformance.fuzz.generators import Chooser
from llm_conformance.fuzz.samples import Sample, StreamBuilder, Variation, as_optional
from llm_conformance.fuzz.steps import NORMAL_REASONS, Steps, calls, end_of, unusual_orders_in
from llm_conformance.model.transcript import Frame, Transcript
from llm_conformance.model.turn import Say, Think
from llm_conformance.protocols.packing import Packing

_THOUGHT = (Think("Look"), Think(" it up."))
_EVERYTHING = (*_THOUGHT, Say("I check"), Say(" "), *turns.TWO_CALLS)
_ANSWER = (*_THOUGHT, *turns.PLAIN)
_THOUGHT_AND_CALL = (*_THOUGHT, *turns.ONE_CALL)
_TURNS = (_EVERYTHING, _ANSWER, _THOUGHT_AND_CALL, (*_THOUGHT, turns.LENGTH), turns.PLAIN)
"""A packing is tried on the first of these that it changes."""


@dataclass(frozen=True)
class Repacked(Variation):
    packing: Packing

    @property
    def description(self) -> str:
        return self.packing.description

    def apply(self, builder: StreamBuilder, transcript: Transcript) -> Transcript:
        frames = transcript.wire.frames
        values = [frame.data for frame in frames if isinstance(frame.data, dict)]
        repacked = self.packing.repack(values) if transcript.expect.ending != "error" else values
        if repacked == values:
            return transcript
        event_name = builder.protocol.structure.event_name
        sentinels = frames[len(values) :]
        frames = [*(Frame(event=event_name(value), data=value) for value in repacked), *sentinels]
        transcript = replace(transcript, wire=replace(transcript.wire, frames=frames))
        return transcript if builder.is_in_scope(self.packing.precedent) else as_optional(transcript)


def fixed(builder: StreamBuilder) -> Iterator[Sample]:
    """Each packing alone, and then all at once that the adapter must take, which puts most of a turn in one frame."""
    allowed = [steps for steps in _TURNS if builder.allows(steps)]
    for packing in builder.protocol.packings.table:
        for steps in allowed:
            sample = _packed(builder, steps, [packing])
            if sample.variations:
                yield sample
                break
    for steps in (_EVERYTHING, _ANSWER, turns.TRUNCATED):
        yield _packed(builder, steps, _in_scope(builder))


def generate(choose: Chooser, builder: StreamBuilder) -> Sample:
    # One packing that is out of scope makes a whole sample a `should`, so half of them have none.
    table = builder.protocol.packings.table
    packings = table if choose.one_time_in(2) else _in_scope(builder)
    certain = choose.one_of(packings)
    rarity = choose.one_of((8, 4, 2))
    chosen = [packing for packing in packings if packing == certain or choose.one_time_in(rarity)]
    return _packed(builder, _turn(choose, builder), chosen)


def _in_scope(builder: StreamBuilder) -> list[Packing]:
    return [packing for packing in builder.protocol.packings.table if builder.is_in_scope(packing.precedent)]


def _packed(builder: StreamBuilder, steps: Steps, packings: Iterable[Packing]) -> Sample:
    """A sample with those of the packings that change something."""
    transcript = builder.transcript(Sample(steps))
    variations = []
    for variation in map(Repacked, packings):
        before, transcript = transcript, variation.apply(builder, transcript)
        if transcript is not before:
            variations.append(variation)
    return Sample(steps, variations=tuple(variations))


def _turn(choose: Chooser, builder: StreamBuilder) -> Steps:
    """One thing after another. What a failure or a truncation leaves of a call is for `turns` and `cut-anywhere`."""
    while True:
        steps = generators.turn(choose, builder, mild=True)
        reason = end_of(steps).reason
        is_whole = reason in NORMAL_REASONS or (reason == "length" and not calls(steps))
        if is_whole and not unusual_orders_in(steps):
            return steps
