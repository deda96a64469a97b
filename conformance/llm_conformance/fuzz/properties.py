"""The fuzz properties. Each is one row of the table at the end, and the functions that its row names."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from llm_conformance.framing.variations import Spelling
from llm_conformance.fuzz import cut_points, field_changes, from_cases, generators, packing, sizes, transport, turns
from llm_conformance.fuzz.from_cases import FromCases
from llm_conformance.fuzz.generators import Chooser
from llm_conformance.fuzz.samples import Sample, StreamBuilder, Variation, as_optional, as_should
from llm_conformance.fuzz.steps import Steps, end_of, merged, recut
from llm_conformance.model.adapter import Mode
from llm_conformance.model.transcript import Frame, Level, Transcript
from llm_conformance.protocols.base import Protocol
from llm_conformance.protocols.reading import read

_MOST_REPEATS_IN_A_ROW = 200


@dataclass(frozen=True, kw_only=True)
class Property:
    name: str
    title: str
    tag: str
    """That of a saved transcript."""
    fixed: Callable[[StreamBuilder], Iterable[Sample]]
    """The deliveries of a default run: few, aimed, and the same on every run and machine."""
    generate: Callable[[Chooser, StreamBuilder], Sample]
    controls: Callable[[StreamBuilder, Sample], list[Sample]] | None = None
    """A sample without what this property varies. The client must get one of these right, or the fault is another's.

    A property that changes a stream's meaning has none, and tells its findings apart by their ending instead.
    """
    from_cases: FromCases | None = None
    """Its samples that start from a case, if it has any."""
    level: Callable[[Sample], Level] = lambda sample: "must"
    mode: Mode = "turn"
    """That of its samples."""
    applies_to: Callable[[Protocol], bool] = lambda protocol: True
    """A protocol in which it has nothing to vary gets no test of it."""
    may_be_slow: bool = False
    """Whether a right client may meet the time limit on its samples. One that does so gives no verdict."""

    @property
    def needs(self) -> set[str]:
        """The features without which an adapter does not get this test."""
        return {"tools", self.mode} if self.mode != "turn" else set()

    def fixed_samples(self, builder: StreamBuilder) -> list[Sample]:
        samples = list(self.fixed(builder))
        if self.from_cases:
            for start in builder.starts.fixed:
                samples += self.from_cases.fixed(builder, Sample(start=start))
        return [sample for sample in dict.fromkeys(samples) if builder.can_send(sample)]

    def random_samples(self, builder: StreamBuilder, count: int, seed: str) -> Iterator[Sample]:
        """That many distinct samples, or fewer if the property runs out of new ones."""
        choose = Chooser(random.Random(f"{seed}/{builder.protocol.name}/{self.name}").randrange)
        seen: set[Sample] = set()
        repeats = 0
        while len(seen) < count and repeats < _MOST_REPEATS_IN_A_ROW:
            sample = self._from_a_case(choose, builder) or self.generate(choose, builder)
            if sample in seen:
                repeats += 1
            else:
                repeats = 0
                seen.add(sample)
                yield sample

    def _from_a_case(self, choose: Chooser, builder: StreamBuilder) -> Sample | None:
        """About every other time. The user's own cases get half of those."""
        starts = builder.starts
        if not (self.from_cases and starts.all and choose.one_time_in(2)):
            return None
        start = choose.one_of(starts.own if starts.own and choose.one_time_in(2) else starts.all)
        sample = self.from_cases.generate(choose, builder, Sample(start=start))
        return sample if builder.can_send(sample) else None

    def labelled(self, transcript: Transcript, sample: Sample) -> Transcript:
        """Gives a sample's transcript its level, title, tag and description."""
        title = self.title
        changes = [spelling.description for spelling in sample.spellings]
        changes += [variation.description for variation in sample.variations]
        if changes:
            title += ", with " + " and ".join(changes)
        description = f"The fuzz property {self.name} generated this stream."
        if sample.start:
            title += f", from {sample.start.case_id}"
            description = f"The fuzz property {self.name} made this stream from the case {sample.start.case_id}."
        if sample.stop is not None:
            what_happens = "socket is cut" if sample.abort else "body ends"
            description += f" The {what_happens} after {sample.stop} bytes."
        if sample.cuts is not None:
            pieces = f"{len(sample.cuts) + 1} pieces" if sample.cuts else "one piece"
            description += f" It arrives in {pieces}."
        if self.level(sample) == "should":
            transcript = as_should(transcript)
        return replace(transcript, title=title, tags=[self.tag], description=description)


def _base_turn(choose: Chooser, builder: StreamBuilder, options: Sequence[Steps] = turns.BASE_TURNS) -> Steps:
    while True:
        steps = choose.one_of(options)
        if builder.allows(steps):
            return steps


def _as_written(builder: StreamBuilder, sample: Sample) -> list[Sample]:
    return [sample.as_written]


def _is_rare(spellings: Iterable[Spelling]) -> bool:
    return any(spelling.rare for spelling in spellings)


# byte-splits


def _fixed_byte_splits(builder: StreamBuilder) -> Iterator[Sample]:
    def cut_at(pattern: bytes, sample: Sample) -> Sample:
        offsets = cut_points.find(pattern, builder.full_delivery(sample).body)
        return sample.replace(cuts=tuple(offsets[: cut_points.FEW_CUTS]))

    plain, unicode = Sample(turns.PLAIN), Sample(turns.UNICODE)
    yield plain.replace(cuts=())
    for pattern in (*builder.variations.cut_points, cut_points.AFTER_SPACE):
        yield cut_at(pattern, plain)
    yield cut_at(cut_points.INSIDE_CHARACTER, unicode)
    yield cut_at(cut_points.INSIDE_CHARACTER, Sample(turns.NESTED_CALL))

    respelled = []
    for spelling in builder.spellings(rare=False):
        if spelling.cut_point:
            respelled.append(Sample(turns.PLAIN, (spelling,)))
            yield cut_at(spelling.cut_point, respelled[-1])

    yield Sample(turns.TWO_CALLS, cuts=())
    for sample in (unicode, *respelled, Sample(turns.ESCAPED_CALL), Sample(turns.FAILED)):
        every_byte = range(1, len(builder.full_delivery(sample).body))
        yield sample.replace(cuts=tuple(every_byte))


def _random_byte_split(choose: Chooser, builder: StreamBuilder) -> Sample:
    common = [spellings for spellings in builder.variations.worth_cutting if not _is_rare(spellings)]
    spellings = choose.one_of(common) if common and choose.one_time_in(2) else ()
    sample = Sample(_base_turn(choose, builder), spellings)
    body = builder.full_delivery(sample).body
    cuts = generators.byte_cuts(choose, body, builder.variations.all_cut_points)
    return sample.replace(cuts=tuple(cuts))


def _uncut(builder: StreamBuilder, sample: Sample) -> list[Sample]:
    return [sample.replace(cuts=None)]


# framing and rare-framing


def _cut_inside_spellings(builder: StreamBuilder, sample: Sample) -> Sample:
    """Cuts after the first byte, which is inside any mark that opens the body, and where a spelling makes it risky."""
    body = builder.full_delivery(sample).body
    cuts = [1]
    for spelling in sample.spellings:
        if spelling.cut_point:
            cuts += cut_points.find(spelling.cut_point, body)
    return sample.replace(cuts=tuple(cuts[: cut_points.FEW_CUTS]))


def _has_common_spellings(protocol: Protocol) -> bool:
    return any(not spelling.rare for spelling in protocol.framing.variations.spellings)


def _fixed_framings(builder: StreamBuilder) -> Iterator[Sample]:
    common = builder.spellings(rare=False)
    for spelling in common:
        yield Sample(turns.PLAIN, (spelling,))
    for steps in (turns.ONE_CALL, turns.SYNTAX, turns.FAILED):
        yield Sample(steps, tuple(common))


def _random_framing(choose: Chooser, builder: StreamBuilder) -> Sample:
    return Sample(_base_turn(choose, builder), generators.some_spellings(choose, builder.spellings(rare=False)))


def _fixed_rare_framings(builder: StreamBuilder) -> Iterator[Sample]:
    rare = builder.spellings(rare=True)
    if not rare:  # every property has a sample
        yield Sample(turns.PLAIN)
    for spelling in rare:
        yield Sample(turns.PLAIN, (spelling,))
    for spelling in rare:
        if spelling.scope == "first-frame":  # to lose a call's first frame is another fault than to lose a text's
            yield Sample(turns.ONE_CALL, (spelling,))
    for spellings in builder.variations.worth_cutting:
        if _is_rare(spellings):
            yield _cut_inside_spellings(builder, Sample(turns.PLAIN, spellings))


def _random_rare_framing(choose: Chooser, builder: StreamBuilder) -> Sample:
    spellings = generators.some_spellings(choose, builder.spellings(rare=True))
    excluded = {spelling.excludes for spelling in spellings}
    for common in builder.spellings(rare=False):
        if common.cut_point and common.name not in excluded and choose.one_time_in(2):
            spellings = (common, *spellings)
    sample = Sample(_base_turn(choose, builder), spellings)
    return _cut_inside_spellings(builder, sample) if choose.one_time_in(2) else sample


def _without_rare_spellings(builder: StreamBuilder, sample: Sample) -> list[Sample]:
    control = Sample(sample.steps, tuple(spelling for spelling in sample.spellings if not spelling.rare))
    return [control if sample.cuts is None else _cut_inside_spellings(builder, control)]


# delta-splits


def _fixed_delta_splits(builder: StreamBuilder) -> Iterator[Sample]:
    def cut_at(pattern: str, steps: Steps) -> Sample:
        return Sample(recut(steps, lambda text: cut_points.split_at(text, cut_points.find(pattern, text))))

    def with_empty_deltas(text: str) -> list[str]:
        middle = len(text) // 2
        return ["", text[:middle], "", text[middle:], ""]

    def with_delta(delta: str, steps: Steps) -> Sample:
        return Sample(recut(steps, lambda text: [piece for piece in text.rpartition(delta) if piece]))

    yield cut_at(cut_points.EVERY_CHARACTER, turns.PLAIN)
    yield cut_at(cut_points.EVERY_CHARACTER, turns.REASONED)
    yield cut_at(cut_points.AROUND_BLANK, turns.REASONED)
    yield cut_at(cut_points.AROUND_BLANK, turns.SPACED)
    yield cut_at(cut_points.AROUND_SENTINEL, turns.SYNTAX)
    yield cut_at(cut_points.INSIDE_ESCAPE, turns.SYNTAX)
    yield cut_at(cut_points.AROUND_BLANK, turns.FALSY)
    yield cut_at(cut_points.AFTER_CLOSING, turns.NESTED_CALL)
    yield cut_at(cut_points.AFTER_OPENING, turns.NESTED_CALL)
    yield cut_at(cut_points.EVERY_CHARACTER, turns.NESTED_CALL)
    yield cut_at(cut_points.EVERY_CHARACTER, turns.ESCAPED_CALL)
    yield cut_at(cut_points.AFTER_CLOSING, turns.BACKSLASH_CALL)
    yield cut_at(cut_points.AROUND_VALUE, turns.BACKSLASH_CALL)
    yield cut_at(cut_points.AFTER_CLOSING, turns.ECHOING_CALL)
    yield Sample(recut(turns.REASONED, with_empty_deltas))
    yield Sample(recut(turns.ONE_CALL, with_empty_deltas))
    yield cut_at(cut_points.AROUND_BLANK, turns.CUSTOM_CALL)
    yield cut_at(cut_points.AROUND_BLANK, turns.PATCH_CALL)
    yield Sample(merged(turns.PLAIN))
    yield Sample(merged(turns.ONE_CALL))
    # A delta that looks like a repeat of the last one, like all that came before and more, or like a whole input.
    yield with_delta("ha", turns.ECHOING)
    yield with_delta("haha, 1111", turns.ECHOING)
    yield with_delta('{"options":{}}', turns.ECHOING_CALL)
    yield with_delta("{}", turns.ECHOING_CALL)


def _random_delta_split(choose: Chooser, builder: StreamBuilder) -> Sample:
    steps = _base_turn(choose, builder, (*turns.BASE_TURNS, turns.CUSTOM_CALL, turns.PATCH_CALL))
    return Sample(recut(steps, lambda text: generators.deltas(choose, text)))


def _in_halves_or_merged(builder: StreamBuilder, sample: Sample) -> list[Sample]:
    return [Sample(recut(sample.steps, cut_points.halves)), Sample(merged(sample.steps))]


# cut-anywhere


@dataclass(frozen=True)
class _ClosedByRelay(Variation):
    """A relay may end whatever it got with its sentinel, even in a protocol that has none."""

    @property
    def description(self) -> str:
        return f"a relay's {turns.SENTINELS[0]} after it"

    def apply(self, builder: StreamBuilder, transcript: Transcript) -> Transcript:
        frames = transcript.wire.frames
        is_text = not builder.protocol.framing.binary  # no relay writes a line among binary frames
        if transcript.expect.ending != "cut" or not (is_text and all(frame.is_sound for frame in frames)):
            return transcript
        wire = replace(transcript.wire, frames=[*frames, Frame(data=turns.SENTINELS[0])])
        reading = read(builder.protocol, builder.protocol.delivery(wire))
        return as_optional(replace(transcript, wire=wire, expect=reading.expect, tolerate=reading.tolerate))


def _fixed_stops(builder: StreamBuilder) -> Iterator[Sample]:
    for sample in (Sample(turns.UNICODE), Sample(turns.CALL_CUT_IN_A_WORD)):
        delivery = builder.full_delivery(sample)
        *frame_starts, end = edges = cut_points.frame_edges(delivery.frames)
        middle = edges[len(edges) // 2]
        inside_a_character = cut_points.find(cut_points.INSIDE_CHARACTER, delivery.body)[:1]
        for stop in (*frame_starts, middle - 1, middle - 20, end - 2, *inside_a_character):
            yield sample.replace(stop=stop)
        for stop in (middle, end):
            yield sample.replace(stop=stop, abort=True)
        yield sample.replace(stop=edges[(len(edges) - 1) // 2], variations=(_ClosedByRelay(),))
    # The first call is whole and the second is not.
    for steps in filter(builder.allows, (turns.TWO_CALLS, *turns.CALLS_OF_TWO_KINDS)):
        yield Sample(steps, stop=builder.offsets_inside_calls(steps)[-2])


def _random_stop(choose: Chooser, builder: StreamBuilder) -> Sample:
    # Mild text, so that a client's trouble with odd characters shows in `turns` alone.
    steps = generators.turn(choose, builder, mild=True, any_kind=True)
    if choose.one_time_in(2):
        steps = recut(steps, lambda text: generators.deltas(choose, text, most_cuts=3))
    delivery = builder.full_delivery(Sample(steps))
    edges = cut_points.frame_edges(delivery.frames)
    end = edges[-1]

    kinds_of_place: list[Sequence[int]] = [edges]
    if choose.one_time_in(2):
        kinds_of_place.append(builder.offsets_inside_calls(steps))
    else:
        kinds_of_place += generators.stops_inside_frames(builder, delivery.body)
    stop = choose.one_of(choose.one_of([offsets for offsets in kinds_of_place if offsets]))

    if end_of(steps).reason == "error":  # with a cut socket as well, a good client may report either
        return Sample(steps, stop=min(stop, end - 1))
    return Sample(steps, stop=stop, abort=stop == end or choose.one_time_in(4))


_TABLE = (
    Property(
        name="byte-splits",
        title="The same bytes in other pieces",
        tag="framing",
        fixed=_fixed_byte_splits,
        generate=_random_byte_split,
        controls=_uncut,
        from_cases=from_cases.BYTE_SPLITS,
    ),
    Property(
        name="framing",
        title="The same events in another spelling",
        tag="framing",
        fixed=_fixed_framings,
        generate=_random_framing,
        controls=_as_written,
        from_cases=from_cases.FRAMINGS,
        applies_to=_has_common_spellings,
    ),
    Property(
        name="rare-framing",
        title="The same events in a rare spelling",
        tag="framing",
        fixed=_fixed_rare_framings,
        generate=_random_rare_framing,
        controls=_without_rare_spellings,
        level=lambda sample: "should" if _is_rare(sample.spellings) else "must",
    ),
    Property(
        name="transport",
        title="The same body, carried in another way",
        tag="framing",
        fixed=transport.fixed,
        generate=transport.generate,
        controls=transport.controls,
        from_cases=from_cases.TRANSPORTS,
    ),
    Property(
        name="delta-splits",
        title="The same content in other deltas",
        tag="content",
        fixed=_fixed_delta_splits,
        generate=_random_delta_split,
        controls=_in_halves_or_merged,
    ),
    Property(
        name="fields",
        title="The same turn in other fields",
        tag="envelope",
        fixed=field_changes.fixed,
        generate=field_changes.generate,
        controls=_as_written,
    ),
    Property(
        name="packing",
        title="The same content in other frames",
        tag="content",
        fixed=packing.fixed,
        generate=packing.generate,
        controls=_as_written,
    ),
    Property(
        name="sizes",
        title="A short turn made larger",
        tag="content",
        fixed=sizes.fixed,
        generate=sizes.generate,
        controls=_as_written,
        may_be_slow=True,
    ),
    Property(
        name="cut-anywhere",
        title="A stream that stops short",
        tag="truncation",
        fixed=_fixed_stops,
        generate=_random_stop,
        from_cases=from_cases.STOPS,
    ),
    Property(
        name="turns",
        title="A generated turn",
        tag="content",
        fixed=lambda builder: map(Sample, turns.BASE_TURNS + turns.OTHER_TURNS),
        generate=lambda choose, builder: Sample(generators.turn(choose, builder, any_kind=True)),
    ),
    Property(
        name="loop",
        title="A generated turn, and the request after it",
        tag="history",
        fixed=lambda builder: (Sample(steps, mode="loop") for steps in turns.LOOP_TURNS),
        generate=lambda choose, builder: Sample(generators.loop_turn(choose, builder), mode="loop"),
        mode="loop",
    ),
)
PROPERTIES = {row.name: row for row in _TABLE}
