"""The samples that start from a case, so that a quirk meets a cut, another spelling or another transport.

Each property that has them gives a few for each fixed start, and draws random ones from any. The builder refuses
those that would not be fair to send, such as a stop in an HTTP error.
"""

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from llm_conformance.fuzz import cut_points, generators, transport
from llm_conformance.fuzz.generators import Chooser
from llm_conformance.fuzz.samples import Sample, StreamBuilder

_Item = TypeVar("_Item")

_MOST_STOPS = 12
_MOST_PIECES = 256
_DEEPEST_SHAPE = 8


class FromCases(NamedTuple):
    """How one property varies a case. Both functions get the case as it is written."""

    fixed: Callable[[StreamBuilder, Sample], Iterable[Sample]]
    generate: Callable[[Chooser, StreamBuilder, Sample], Sample]


def _fixed_splits(builder: StreamBuilder, whole: Sample) -> Iterator[Sample]:
    """All in one piece, and cut inside each frame and each character."""
    delivery = builder.full_delivery(whole)
    edges = cut_points.frame_edges(delivery.frames)
    cuts = {(start + end) // 2 for start, end in itertools.pairwise(edges)}
    cuts.update(cut_points.find(cut_points.INSIDE_CHARACTER, delivery.body))
    yield whole.replace(cuts=())
    yield whole.replace(cuts=tuple(_spread(sorted(cuts - {0}), _MOST_PIECES)))


def _random_split(choose: Chooser, builder: StreamBuilder, whole: Sample) -> Sample:
    cuts = generators.byte_cuts(choose, builder.full_delivery(whole).body, builder.variations.all_cut_points)
    return whole.replace(cuts=tuple(_spread(cuts, _MOST_PIECES)))


def _fixed_framings(builder: StreamBuilder, whole: Sample) -> Iterator[Sample]:
    yield whole.replace(spellings=tuple(builder.spellings(rare=False)))


def _random_framing(choose: Chooser, builder: StreamBuilder, whole: Sample) -> Sample:
    return whole.replace(spellings=generators.some_spellings(choose, builder.spellings(rare=False)))


def _fixed_transports(builder: StreamBuilder, whole: Sample) -> Iterator[Sample]:
    yield whole.replace(variations=(transport.FLUSHED, transport.CLOSE))


def _random_transport(choose: Chooser, builder: StreamBuilder, whole: Sample) -> Sample:
    return whole.replace(variations=transport.some_variations(choose))


def _fixed_stops(builder: StreamBuilder, whole: Sample) -> Iterator[Sample]:
    """After the first and the last of each run of frames that are alike. A single frame is stopped in its middle."""
    frames = builder.full_delivery(whole).frames
    edges = cut_points.frame_edges(frames)
    shapes = []
    for frame in frames:
        shapes.append([_shape(message.value) for message in builder.protocol.framing.split(frame).all_messages])

    stops = []
    for index in range(len(frames) - 1):
        is_inside_a_run = index > 0 and shapes[index - 1] == shapes[index] == shapes[index + 1]
        if not is_inside_a_run:
            stops.append(edges[index + 1])
    for stop in _spread(stops, _MOST_STOPS) or [edges[-1] // 2]:
        yield whole.replace(stop=stop)


def _random_stop(choose: Chooser, builder: StreamBuilder, whole: Sample) -> Sample:
    delivery = builder.full_delivery(whole)
    edges = cut_points.frame_edges(delivery.frames)
    places = [edges] if choose.one_time_in(2) else [edges, *generators.stops_inside_frames(builder, delivery.body)]
    stop = choose.one_of(choose.one_of(places))
    return whole.replace(stop=stop, abort=stop == edges[-1] or choose.one_time_in(4))


def _shape(value: Any, depth: int = _DEEPEST_SHAPE) -> object:
    """The keys of a JSON value and the types of the rest."""
    if isinstance(value, dict) and depth:
        return {key: _shape(member, depth - 1) for key, member in value.items()}
    if isinstance(value, list) and depth:
        return [_shape(item, depth - 1) for item in value]
    return type(value)


def _spread(items: Sequence[_Item], most: int) -> Sequence[_Item]:
    """At most so many, evenly from the first to the last."""
    if len(items) <= most:
        return items
    return [items[number * (len(items) - 1) // (most - 1)] for number in range(most)]


BYTE_SPLITS = FromCases(_fixed_splits, _random_split)
FRAMINGS = FromCases(_fixed_framings, _random_framing)
TRANSPORTS = FromCases(_fixed_transports, _random_transport)
STOPS = FromCases(_fixed_stops, _random_stop)
