"""The shrinker's passes for a sample. Those that remove cuts and frames come first, as they gain the most."""

import functools
import itertools
import re
from collections.abc import Callable, Iterator

from msgspec.structs import replace

from llm_conformance.fuzz import cut_points, turns
from llm_conformance.fuzz.frames import Frames, is_as_regular
from llm_conformance.fuzz.samples import Sample, StreamBuilder
from llm_conformance.fuzz.shrinker import OutOfBudget, Shrinker
from llm_conformance.fuzz.starts import Start
from llm_conformance.fuzz.steps import (
    NORMAL_REASONS,
    Call,
    Delta,
    Steps,
    calls,
    channel,
    end_of,
    is_fair,
    merged,
    thoughts,
    with_fitting_reason,
    with_text,
    without_call,
)
from llm_conformance.model.turn import Arguments, End, Say, Sign, Think

_JSON_TOKEN = re.compile(r"\\u[0-9a-f]{4}|\\.|\w+|.", re.DOTALL)
_CONTEXT_BYTES = 120
_MOST_BYTES_OF_CASES = 32 * 2**20


def shrink_sample(builder: StreamBuilder, failing: Sample, still_fails: Callable[[Sample], bool]) -> Sample:
    """The smallest failing sample that the shrinker finds. `still_fails` may raise `OutOfBudget`."""
    passes = _Passes(builder, failing, still_fails)
    shrinker = passes.shrinker
    if failing.start:
        return shrinker.run(
            [
                passes.remove_cuts,
                passes.simplify_delivery,
                passes.simplify_variations,
                passes.stop_earlier,
                functools.partial(passes.drop_frames, Frames.items),
                functools.partial(passes.drop_frames, Frames.optional),
                passes.spell_one_frame,
            ]
        )
    return shrinker.run(
        [
            passes.remove_cuts,
            passes.simplify_delivery,
            passes.simplify_variations,
            passes.simplify_turn,
            passes.join_deltas,
            passes.remove_deltas,
            passes.stop_earlier,
            passes.spell_one_frame,
            passes.shorten_prose,
            passes.shorten_arguments,
        ]
    )


class _Passes:
    def __init__(self, builder: StreamBuilder, failing: Sample, still_fails: Callable[[Sample], bool]) -> None:
        self._builder = builder
        self._bytes_left = _MOST_BYTES_OF_CASES
        self.shrinker = Shrinker(failing, lambda sample: self._can_send(sample) and still_fails(sample))

    def _can_send(self, sample: Sample) -> bool:
        if sample.start:
            self._count_a_reading(sample.start)
        return self._builder.can_send(sample)

    def _count_a_reading(self, start: Start) -> None:
        """An unfair candidate costs no replay, but a long recording has thousands, and each must be read."""
        self._bytes_left -= len(start.body)
        if self._bytes_left < 0:
            raise OutOfBudget

    def remove_cuts(self) -> None:
        sample = self.shrinker.best
        if sample.cuts is not None and not self.shrinker.consider(sample.replace(cuts=None)):
            self.shrinker.remove_parts(sample.cuts, lambda kept: sample.replace(cuts=tuple(kept)))

    def simplify_delivery(self) -> None:
        if self.shrinker.best.abort:
            self.shrinker.consider(self.shrinker.best.replace(abort=False))
        self.shrinker.remove_parts(self.shrinker.best.spellings, lambda kept: self._best_with(spellings=tuple(kept)))

    def simplify_variations(self) -> None:
        def with_one_simpler() -> Iterator[Sample]:
            variations = self.shrinker.best.variations
            for index, variation in enumerate(variations):
                for simpler in variation.simpler():
                    yield self._best_with(variations=(*variations[:index], simpler, *variations[index + 1 :]))

        self.shrinker.remove_parts(self.shrinker.best.variations, lambda kept: self._best_with(variations=tuple(kept)))
        self.shrinker.consider_each(with_one_simpler)

    def drop_frames(self, parts_of: Callable[[Frames], list[set[int]]]) -> None:
        """Shortens a case as `reduce` does. The adapter must still get the shorter case right as it is written."""
        sample = self.shrinker.best
        start = sample.start
        if start is None or not start.can_be_shortened:
            return
        wire = start.transcript.wire
        frames = Frames(wire, self._builder.protocol)
        # Cuts keep their places in their frames, and a stop moves like a cut.
        offsets = list(sample.cuts or ()) if sample.stop is None else [sample.stop]
        with_offsets = Frames(replace(wire, cuts=offsets), self._builder.protocol)
        edges = cut_points.frame_edges(self._builder.full_delivery(sample.as_written).frames)
        parts = [part for part in parts_of(frames) if sample.stop is None or edges[min(part)] < sample.stop]

        def with_only(kept: list[set[int]]) -> Sample | None:
            self._count_a_reading(start)
            dropped = set[int]().union(*parts).difference(*kept)
            shorter = start.shortened_to(frames.without(dropped))
            if shorter is None or not is_as_regular(start.read(shorter.wire), start.reading):
                return None
            candidate = sample.replace(start=Start.of(start.case_id, shorter))
            moved = with_offsets.without(dropped).cuts or []
            if sample.stop is not None:
                return candidate.replace(stop=moved[0]) if moved else None
            return candidate if sample.cuts is None else candidate.replace(cuts=tuple(moved))

        self.shrinker.remove_parts(parts, with_only)

    def simplify_turn(self) -> None:
        self.shrinker.consider_each(lambda: map(self._best_with_steps, _simpler_turns(self.shrinker.best.steps)))

    def join_deltas(self) -> None:
        steps = self.shrinker.best.steps
        channels_begun = set()
        continuing = []
        for index, step in enumerate(steps):
            if isinstance(step, Delta) and channel(step) in channels_begun:
                continuing.append(index)
            channels_begun.add(channel(step))
        self.shrinker.remove_parts(
            continuing, lambda kept: self._best_with_steps(_joined(steps, set(continuing) - set(kept)))
        )

    def remove_deltas(self) -> None:
        """Any delta of prose can go, but of a call's arguments only an empty one."""
        steps = self.shrinker.best.steps
        optional = []
        for index, step in enumerate(steps):
            if isinstance(step, Say | Think) or (isinstance(step, Arguments) and not step.text):
                optional.append(index)
        self.shrinker.remove_parts(
            optional, lambda kept: self._best_with_steps(_without(steps, set(optional) - set(kept)))
        )

    def stop_earlier(self) -> None:
        def at_earlier_frames() -> list[Sample]:
            sample = self.shrinker.best
            if sample.stop is None:
                return []
            edges = cut_points.frame_edges(self._builder.full_delivery(sample).frames)
            earlier = [edge for edge in edges if 0 < edge < sample.stop]
            nearest_first = earlier[-1:] + earlier[:-1]
            return [sample.replace(stop=edge) for edge in nearest_first]

        self.shrinker.consider_each(at_earlier_frames)

    def spell_one_frame(self) -> None:
        sample = self.shrinker.best
        if sample.spelled_frame is None and any(spelling.scope == "any-frame" for spelling in sample.spellings):
            for index in range(len(self._builder.full_delivery(sample.as_written).frames)):
                if self.shrinker.consider(self._best_with(spelled_frame=index)):
                    return

    def shorten_prose(self) -> None:
        def with_characters(index: int, delta: Delta, kept: list[str]) -> Sample | None:
            steps = list(self.shrinker.best.steps)
            steps[index] = with_text(delta, "".join(kept))
            return self._best_with_steps(tuple(steps))

        for index, step in enumerate(self.shrinker.best.steps):
            if isinstance(step, Say | Think):
                self.shrinker.remove_parts(step.text, functools.partial(with_characters, index, step))

    def shorten_arguments(self) -> None:
        def with_shorter_arguments() -> Iterator[Sample | None]:
            steps = self.shrinker.best.steps
            for call in calls(steps):
                for start, end in _removable_spans(call):
                    yield self._best_with_steps(_without_span(steps, call.id, start, end))

        self.shrinker.consider_each(with_shorter_arguments)

    def _best_with_steps(self, steps: Steps) -> Sample | None:
        """None if the steps are no change, or may not be sent."""
        steps = with_fitting_reason(steps)
        best = self.shrinker.best
        if steps == best.steps or not is_fair(steps) or not self._builder.allows(steps, best.mode):
            return None
        return self._best_with(steps=steps)

    def _best_with(self, **changes: object) -> Sample:
        """The best sample with another body. Its stop or its cuts move along with the bytes around them."""
        old = self.shrinker.best
        new = old.replace(**changes)
        if old.start or (old.stop is None and not old.cuts):  # a case with a stop or cuts is never respelled
            return new
        old_body, new_body = self._builder.full_delivery(old).body, self._builder.full_delivery(new).body
        if old.stop is not None:
            return new.replace(stop=_matching_offset(old_body, old.stop, new_body))
        cuts = old.cuts or ()
        if len(cuts) <= cut_points.FEW_CUTS:  # more would be slow to match, and are aimed at no one place
            cuts = tuple(sorted({_matching_offset(old_body, cut, new_body) for cut in cuts}))
        return new.replace(cuts=tuple(cut for cut in cuts if 0 < cut < len(new_body)))


def _simpler_turns(steps: Steps) -> Iterator[Steps]:
    """Turns with a whole part less, the boldest first."""
    end = end_of(steps)
    first_end = steps.index(end)
    early, late = steps[:first_end], steps[first_end + 1 :]

    for shortest in ((Say("a"), end), (*turns.call(turns.CALL_IDS[0], "{}"), end)):
        if len(shortest) < len(steps):
            yield shortest
    yield merged(steps)
    for call in reversed(calls(steps)):
        yield without_call(steps, call.id)
    yield _without_kinds(steps, Think)
    yield _without_kinds(steps, Say)
    yield _without_kinds(steps, Sign)
    for thought in thoughts(steps):
        if thought.kind != "plain":  # whole, since a model that signs its thoughts sends none without a signature
            yield _without(steps, set(thought.indexes))

    yield (*early, end, *_without_kinds(late, End))
    yield (*early, end, *_without_kinds(late, Say, Think))
    yield (*_without_kinds(steps, End), end)
    if end.reason in NORMAL_REASONS and end in late:
        # The ending just before its repeat, so that a call which lay between the two needs no text before it.
        repeat = late.index(end)
        yield (*early, *late[:repeat], end, *late[repeat:])
    yield tuple(turns.STOP if isinstance(step, End) else step for step in steps)

    if len(calls(steps)) == 1:  # text in place of a call that is all the turn says
        yield (Say("a"), *without_call(steps, calls(steps)[0].id))


def _without_kinds(steps: Steps, *kinds: type) -> Steps:
    return tuple(step for step in steps if not isinstance(step, kinds))


def _without(steps: Steps, indexes: set[int]) -> Steps:
    return tuple(step for index, step in enumerate(steps) if index not in indexes)


def _joined(steps: Steps, indexes: set[int]) -> Steps:
    """Appends each delta at these indexes to the one that it continues."""
    result = list(steps)
    last_kept: dict[object, tuple[int, Delta]] = {}
    for index, step in enumerate(steps):
        if not isinstance(step, Delta):
            continue
        if index in indexes:
            kept_index, kept = last_kept[channel(step)]
            result[kept_index] = longer = with_text(kept, kept.text + step.text)
            last_kept[channel(step)] = kept_index, longer
        else:
            last_kept[channel(step)] = index, step
    return _without(tuple(result), indexes)


def _removable_spans(call: Call) -> list[tuple[int, int]]:
    """The runs of tokens that a call's arguments might do without, the longest first."""
    edges = [0, *(token.end() for token in _JSON_TOKEN.finditer(call.arguments))]
    whole = (0, len(call.arguments))
    if not call.closed:  # it can only lose its end: anything else might no longer be the start of any JSON
        return [(start, len(call.arguments)) for start in edges]
    spans = [span for span in itertools.combinations(edges, 2) if span != whole]  # `{}` is plainer than no arguments
    return sorted(spans, key=lambda span: span[1] - span[0], reverse=True)


def _without_span(steps: Steps, call_id: str, start: int, end: int) -> Steps:
    """Removes a span of a call's joined arguments from the deltas that carry it."""
    result = list(steps)
    offset = 0
    for index, step in enumerate(steps):
        if isinstance(step, Arguments) and step.id == call_id:
            before, after = step.text[: max(0, start - offset)], step.text[max(0, end - offset) :]
            result[index] = with_text(step, before + after)
            offset += len(step.text)
    return tuple(result)


def _matching_offset(old: bytes, offset: int, new: bytes) -> int:
    """The offset in the new body whose bytes on both sides are most like those around `offset` in the old one."""

    def sides(body: bytes, at: int) -> tuple[bytes, bytes]:
        return body[max(0, at - _CONTEXT_BYTES) : at][::-1], body[at : at + _CONTEXT_BYTES]

    old_behind, old_ahead = sides(old, offset)

    def likeness_and_nearness(candidate: int) -> tuple[int, int]:
        behind, ahead = sides(new, candidate)
        likeness = (_common_prefix(old_behind, behind) + 1) * (_common_prefix(old_ahead, ahead) + 1)
        return likeness, -abs(candidate - offset)

    return max(range(len(new) + 1), key=likeness_and_nearness)


def _common_prefix(one: bytes, other: bytes) -> int:
    length = 0
    while length < min(len(one), len(other)) and one[length] == other[length]:
        length += 1
    return length
