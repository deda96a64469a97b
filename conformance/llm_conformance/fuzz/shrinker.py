"""Makes a failing sample smaller for as long as it still fails.

This is not Hypothesis's shrinker: a fixed delivery is shrunk too, in a run that never loads Hypothesis, and each try
costs a replay, so the moves are few and know what a stream is. Those that remove cuts and frames come first.
"""

import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from llm_conformance.fuzz import cut_points, turns
from llm_conformance.fuzz.fixed import MOST_CUTS
from llm_conformance.fuzz.samples import Dialect, Sample
from llm_conformance.fuzz.spelling import THROUGHOUT
from llm_conformance.fuzz.steps import (
    NORMAL_REASONS,
    Delta,
    Steps,
    calls,
    channel,
    end_of,
    is_fair,
    merged,
    with_fitting_reason,
    with_text,
    without_call,
)
from llm_conformance.model.turn import Arguments, End, Say, Step, Think

_Item = TypeVar("_Item")
_TOKEN = re.compile(r"\\u[0-9a-f]{4}|\\.|\w+|.", re.DOTALL)
_CONTEXT = 120


def smaller(dialect: Dialect, sample: Sample, fails: Callable[[Sample], bool]) -> Iterator[Sample]:
    """Ever smaller samples that fail. `fails` may raise to end the search."""
    moves = (_fewer_cuts, _plainer_delivery, _fewer_parts, _fewer_deltas, _earlier_stop, _one_frame, _shorter_texts)
    earlier = None
    while sample != earlier:
        earlier = sample
        for move in moves:
            while found := next(filter(fails, move(dialect, sample)), None):
                sample = found
                yield sample


def _fewer_cuts(dialect: Dialect, sample: Sample) -> Iterator[Sample]:
    if sample.cuts is not None:
        yield sample.but(cuts=None)
        yield from (sample.but(cuts=cuts) for cuts in _thinned(sample.cuts))


def _plainer_delivery(dialect: Dialect, sample: Sample) -> Iterator[Sample]:
    if sample.abort:
        yield sample.but(abort=False)
    for spellings in _thinned(sample.spellings):
        yield from _realigned(dialect, sample, sample.but(spellings=spellings))


def _fewer_parts(dialect: Dialect, sample: Sample) -> Iterator[Sample]:
    steps, end = sample.steps, end_of(sample.steps)
    first_end = steps.index(end) + 1
    options: list[Steps] = [(Say("a"), end), (*turns.call(turns.CALL_IDS[0], "{}"), end)]
    options = [option for option in options if len(option) < len(steps) and dialect.allows(option)]
    options.append(merged(steps))
    options += [without_call(steps, call.id) for call in reversed(calls(steps))]
    options += [tuple(step for step in steps if not isinstance(step, kind)) for kind in (Think, Say)]
    for late in (End, Say | Think):
        options.append((*steps[:first_end], *(step for step in steps[first_end:] if not isinstance(step, late))))
    options.append((*(step for step in steps if not isinstance(step, End)), end))
    # The ending just before its repeat, so that a call which lay between the two needs no text before it.
    if end.reason in NORMAL_REASONS and end in steps[first_end:]:
        repeat = steps.index(end, first_end)
        options.append((*steps[: first_end - 1], *steps[first_end:repeat], end, *steps[repeat:]))
    options.append(tuple(turns.STOP if isinstance(step, End) else step for step in steps))
    # Text in place of a call, where that call is all that the turn says.
    options += [(Say("a"), *without_call(steps, call.id)) for call in calls(steps) if len(calls(steps)) == 1]
    return _with_steps(dialect, sample, iter(options))


def _fewer_deltas(dialect: Dialect, sample: Sample) -> Iterator[Sample]:
    """Joins deltas to the ones before them, and then drops those that need not be there."""
    steps = sample.steps
    first = {channel(step): index for index, step in reversed(list(enumerate(steps)))}
    later = [index for index, step in enumerate(steps) if isinstance(step, Delta) and first[channel(step)] != index]
    spare = [index for index, step in enumerate(steps) if isinstance(step, Say | Think) or _is_empty(step)]
    joined = (_joined(steps, set(later) - set(kept)) for kept in _thinned(later))
    dropped = (_without(steps, set(spare) - set(kept)) for kept in _thinned(spare))
    return _with_steps(dialect, sample, itertools.chain(joined, dropped))


def _earlier_stop(dialect: Dialect, sample: Sample) -> Iterator[Sample]:
    if sample.stop is not None:
        edges = [edge for edge in cut_points.frame_edges(dialect.whole(sample).frames) if edge < sample.stop]
        yield from (sample.but(stop=edge) for edge in [*edges[-1:], *edges[1:-1]] if edge)


def _one_frame(dialect: Dialect, sample: Sample) -> Iterator[Sample]:
    if sample.only is None and not THROUGHOUT.issuperset(sample.spellings):
        for index in range(len(dialect.whole(Sample(sample.steps)).frames)):
            yield from _realigned(dialect, sample, sample.but(only=index))


def _shorter_texts(dialect: Dialect, sample: Sample) -> Iterator[Sample]:
    steps = sample.steps
    closed = {call.id for call in calls(steps) if call.closed}

    def options() -> Iterator[Steps]:
        for index, step in enumerate(steps):
            if isinstance(step, Say | Think):
                for kept in _thinned(step.text):
                    yield (*steps[:index], with_text(step, "".join(kept)), *steps[index + 1 :])
        for call in calls(steps):
            edges = [0, *(token.end() for token in _TOKEN.finditer(call.arguments))]
            # An open call can only lose its end: anything else might no longer be the start of any JSON.
            spans = itertools.combinations(edges, 2) if call.id in closed else ((edge, edges[-1]) for edge in edges)
            for start, end in sorted(spans, key=lambda span: span[0] - span[1]):
                if start or end < edges[-1] or call.id not in closed:  # `{}` is plainer than no arguments
                    yield _without_span(steps, call.id, start, end)

    return _with_steps(dialect, sample, options())


def _thinned(items: Sequence[_Item]) -> Iterator[tuple[_Item, ...]]:
    """Without all of the items, then without each half, each quarter, and so on."""
    size = len(items)
    while size:
        for start in reversed(range(0, len(items), size)):
            yield (*items[:start], *items[start + size :])
        size = (size + 1) // 2 if size > 1 else 0


def _is_empty(step: Step) -> bool:
    return isinstance(step, Delta) and not step.text


def _without(steps: Steps, indexes: set[int]) -> Steps:
    return tuple(step for index, step in enumerate(steps) if index not in indexes)


def _joined(steps: Steps, indexes: set[int]) -> Steps:
    result = list(steps)
    kept: dict[object, tuple[int, Delta]] = {}
    for index, step in enumerate(steps):
        if isinstance(step, Delta):
            if index in indexes:
                index, before = kept[channel(step)]
                result[index] = step = with_text(before, before.text + step.text)
            kept[channel(step)] = index, step
    return _without(tuple(result), indexes)


def _without_span(steps: Steps, call_id: str, start: int, end: int) -> Steps:
    result, offset = list(steps), 0
    for index, step in enumerate(steps):
        if isinstance(step, Arguments) and step.id == call_id:
            result[index] = with_text(step, step.text[: max(0, start - offset)] + step.text[max(0, end - offset) :])
            offset += len(step.text)
    return tuple(result)


def _with_steps(dialect: Dialect, sample: Sample, options: Iterator[Steps]) -> Iterator[Sample]:
    for steps in map(with_fitting_reason, options):
        if steps != sample.steps and is_fair(steps) and dialect.allows(steps):
            yield from _realigned(dialect, sample, sample.but(steps=steps))


def _realigned(dialect: Dialect, old: Sample, new: Sample) -> Iterator[Sample]:
    """`new`, with its stop and its cuts moved to where the bytes look most like those around them in `old`."""
    if old.stop is None and not old.cuts:
        yield new
        return
    before, after = dialect.whole(old).body, dialect.whole(new).body
    if old.stop is not None:
        yield new.but(stop=_likest_place(before, old.stop, after))
    elif old.cuts and len(old.cuts) > MOST_CUTS:
        yield new.but(cuts=tuple(cut for cut in old.cuts if cut < len(after)))
    elif old.cuts:
        yield new.but(cuts=tuple(sorted({_likest_place(before, cut, after) for cut in old.cuts} - {0, len(after)})))


def _likest_place(old: bytes, place: int, new: bytes) -> int:
    left, right = old[:place][::-1][:_CONTEXT], old[place : place + _CONTEXT]
    backwards = new[::-1]

    def likeness(other: int) -> tuple[int, int]:
        behind = _in_common(left, backwards[len(new) - other : len(new) - other + _CONTEXT])
        return (behind + 1) * (_in_common(right, new[other : other + _CONTEXT]) + 1), -abs(other - place)

    return max(range(len(new) + 1), key=likeness)


def _in_common(one: bytes, other: bytes) -> int:
    size = 0
    while size < min(len(one), len(other)) and one[size] == other[size]:
        size += 1
    return size
