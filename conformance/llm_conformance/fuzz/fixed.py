"""Each property's fixed deliveries: few, aimed, and the same on every run and machine."""

import itertools
from collections.abc import Iterator

from llm_conformance.fuzz import cut_points, turns
from llm_conformance.fuzz.samples import Dialect, Sample
from llm_conformance.fuzz.spelling import COMMON, RARE, Spelling
from llm_conformance.fuzz.steps import Steps, merged, recut

MOST_CUTS = 16  # the replay pauses at up to this many, which keeps them apart for clients that merge reads


def byte_splits(dialect: Dialect) -> Iterator[Sample]:
    plain, unicode, crlf = Sample(turns.PLAIN), Sample(turns.UNICODE), Sample(turns.PLAIN, ("crlf",))
    yield plain.but(cuts=())
    for aim in ("field-name", "colon", "line-end", "blank-line", "between-fields", "space"):
        yield _cut(dialect, plain, aim)
    yield _cut(dialect, unicode, "character")
    yield _cut(dialect, Sample(turns.NESTED_CALL), "character")
    yield _cut(dialect, crlf, "crlf")
    yield Sample(turns.TWO_CALLS, cuts=())
    for sample in (unicode, crlf, Sample(turns.ESCAPED_CALL), Sample(turns.FAILED)):
        yield sample.but(cuts=tuple(range(1, len(dialect.whole(sample).body))))


def framing(dialect: Dialect) -> Iterator[Sample]:
    yield from (Sample(turns.PLAIN, (spelling,)) for spelling in COMMON)
    yield from (Sample(steps, tuple(COMMON)) for steps in (turns.ONE_CALL, turns.SYNTAX, turns.FAILED))


def rare_framing(dialect: Dialect) -> Iterator[Sample]:
    yield from (Sample(turns.PLAIN, (spelling,)) for spelling in RARE)
    yield Sample(turns.ONE_CALL, ("bom",))
    # With data on one line, a client can take half a CRLF for a blank line and lose nothing.
    spellings: tuple[Spelling, ...] = ("bom", "crlf", "multi-line")
    yield from (with_framing_cuts(dialect, Sample(turns.PLAIN, some)) for some in (spellings[:1], spellings[1:]))


def delta_splits(dialect: Dialect) -> Iterator[Sample]:
    for steps, aim in (
        (turns.PLAIN, "character"),
        (turns.REASONED, "character"),
        (turns.REASONED, "blank"),
        (turns.SPACED, "blank"),
        (turns.SYNTAX, "sentinel"),
        (turns.SYNTAX, "escape"),
        (turns.FALSY, "blank"),
        (turns.NESTED_CALL, "brace"),
        (turns.NESTED_CALL, "opening"),
        (turns.NESTED_CALL, "character"),
        (turns.ESCAPED_CALL, "character"),
        (turns.BACKSLASH_CALL, "brace"),
        (turns.BACKSLASH_CALL, "value"),
        (turns.ECHOING_CALL, "brace"),
    ):
        yield Sample(_cut_deltas(steps, aim))
    for steps in (turns.REASONED, turns.ONE_CALL):
        yield Sample(recut(steps, lambda text: cut_points.pieces(text, [0, len(text) // 2, len(text) // 2, len(text)])))
    yield from (Sample(merged(steps)) for steps in (turns.PLAIN, turns.ONE_CALL))
    # A delta that looks like a repeat of the last one, like all that came before and more, or like a whole input.
    yield from (Sample(_around(turns.ECHOING, delta)) for delta in ("ha", "haha, 1111"))
    yield from (Sample(_around(turns.ECHOING_CALL, delta)) for delta in ('{"options":{}}', "{}"))


def cut_anywhere(dialect: Dialect) -> Iterator[Sample]:
    for steps in (turns.UNICODE, (*turns.call(turns.CALL_IDS[0], '{"city":"Par', 'is"}'), turns.TOOL_CALLS)):
        sample = Sample(steps)
        whole = dialect.whole(sample)
        edges = cut_points.frame_edges(whole.frames)
        middle = edges[len(edges) // 2]
        inside_frames = [middle - 1, middle - 20, edges[-1] - 2, *cut_points.in_bytes(whole.body, "character")[:1]]
        yield from (sample.but(stop=stop) for stop in [*edges[:-1], *inside_frames])
        yield from (sample.but(stop=stop, abort=True) for stop in (middle, edges[-1]))
    # The first call is whole and the second is not.
    yield Sample(turns.TWO_CALLS, stop=dialect.after_arguments(turns.TWO_CALLS)[-2])


def whole_turns(dialect: Dialect) -> Iterator[Sample]:
    return map(Sample, itertools.chain(turns.STARTS, turns.OTHERS))


def with_framing_cuts(dialect: Dialect, sample: Sample) -> Sample:
    """Cut inside its CRLFs and its byte order mark, or where that would be."""
    return sample.but(cuts=(1, *cut_points.in_bytes(dialect.whole(sample).body, "crlf"))[:MOST_CUTS])


def _cut(dialect: Dialect, sample: Sample, aim: str) -> Sample:
    return sample.but(cuts=tuple(cut_points.in_bytes(dialect.whole(sample).body, aim)[:MOST_CUTS]))


def _cut_deltas(steps: Steps, aim: str) -> Steps:
    return recut(steps, lambda text: cut_points.pieces(text, cut_points.in_text(text, aim)))


def _around(steps: Steps, delta: str) -> Steps:
    return recut(steps, lambda text: [piece for piece in text.rpartition(delta) if piece])
