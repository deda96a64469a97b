"""Hypothesis strategies for each property's samples.

They choose among short lists only. Hypothesis mixes the constants of whatever is imported into its strings and larger
numbers, and a seed would then mean another search in each xdist worker.
"""

import json
from collections.abc import Callable, Sequence
from typing import Any

from hypothesis import strategies as st

from llm_conformance.fuzz import cut_points, turns
from llm_conformance.fuzz.fixed import MOST_CUTS, with_framing_cuts
from llm_conformance.fuzz.samples import Dialect, Sample
from llm_conformance.fuzz.spelling import COMMON, RARE, Spelling
from llm_conformance.fuzz.steps import NORMAL_REASONS, PARAMETERS, Steps, end_of, is_fair, recut, with_fitting_reason
from llm_conformance.model.turn import Say, Step, Think

_MILD = ("a", "Paris", " is", "oo", "1", "0", ".", "\xe9", "\u6771", "\U0001f600")
_SPACES = (" ", "   ", "\n", "\n\n", "\r\n", "\t", "\xa0", "\u2028", "\u2029", "\x85")
_SYNTAX = ('"', "'", "\\", "\\n", "\\u0041", "{", "}", "{}", "]", ",", ":", "null", "[DONE]", "data: ", "event: ")
_JOINED = ("e\u0301", "\U0001f469\u200d\U0001f4bb")
_SCALARS = (0, 1, -1, 100, 2**31, 2**53 - 1, 0.5, -2.25, True, False, None)
_INNER_KEYS = ("a", "b", "", "a b", "\xe9", "}", "type", "camelCase", "snake_case")
_JSON_STYLES: tuple[dict[str, Any], ...] = (
    {"ensure_ascii": False, "separators": (",", ":")},
    {"ensure_ascii": False},
    {"ensure_ascii": True},
    {"ensure_ascii": False, "indent": 1},
)
_ENDS = (turns.STOP, turns.STOP, turns.STOP, turns.LENGTH, turns.CONTENT_FILTER, turns.ERROR)
_SHORT_LIST = 99

_SOMETIMES = st.sampled_from([False, False, False, True])


def texts(mild: bool = False) -> st.SearchStrategy[str]:
    """Never blank."""
    words = _MILD if mild else _MILD + _SPACES + _SYNTAX + _JOINED
    joined = st.lists(st.sampled_from(words), min_size=1, max_size=6).map("".join)
    return joined.map(lambda text: text if text.strip() else f"{text}a")


def inputs(mild: bool = False) -> st.SearchStrategy[dict[str, Any]]:
    value: st.SearchStrategy[Any] = texts(mild) | st.sampled_from(("", *_SCALARS))
    for _ in range(2):
        value |= st.dictionaries(st.sampled_from(_INNER_KEYS), value, max_size=2) | st.lists(value, max_size=2)
    often_text = st.sampled_from([texts(mild), value]).flatmap(lambda strategy: strategy)
    return st.dictionaries(st.sampled_from(PARAMETERS), often_text, max_size=3)


_TEXTS = {mild: texts(mild) for mild in (False, True)}
_INPUTS = {mild: inputs(mild) for mild in (False, True)}


def _one_of(draw: st.DrawFn, places: Sequence[int]) -> int:
    while len(places) > _SHORT_LIST:
        places = places[draw(st.integers(0, 9)) :: 10]
    return draw(st.sampled_from(places))


def _some_of(draw: st.DrawFn, aimed: list[list[int]], most: int) -> list[int]:
    """Every place of one aim, or a few places of any."""
    aimed = [places for places in aimed if places]
    if not aimed:
        return []
    if draw(_SOMETIMES):
        return list(draw(st.sampled_from(aimed)))
    return [_one_of(draw, draw(st.sampled_from(aimed))) for _ in range(draw(st.integers(0, most)))]


@st.composite
def cuts(draw: st.DrawFn, body: bytes) -> list[int]:
    aimed = [cut_points.in_bytes(body, aim) for aim in cut_points.BYTE_AIMS]
    return sorted(set(_some_of(draw, [*aimed, list(range(1, len(body)))], MOST_CUTS // 2)))


@st.composite
def deltas(draw: st.DrawFn, text: str, most: int = 6) -> list[str]:
    aimed = [cut_points.in_text(text, aim) for aim in cut_points.TEXT_AIMS]
    return cut_points.pieces(text, _some_of(draw, [*aimed, [0, len(text)]], most))


@st.composite
def steps(draw: st.DrawFn, dialect: Dialect, mild: bool = False) -> Steps:
    """Reasoning, text, calls and an ending, with the unusual_orders that the protocol takes."""

    def takes(liberty: str) -> bool:
        return liberty in dialect.protocol.unusual_orders and draw(_SOMETIMES)

    def prose(kind: type[Say | Think], wanted: bool = True) -> list[Step]:
        return [kind(delta) for delta in draw(deltas(draw(_TEXTS[mild]), 2))] if wanted else []

    end = draw(st.sampled_from(_ENDS))
    normal, goes_on = end.reason in NORMAL_REASONS, end.reason != "error"
    ids = turns.CALL_IDS[: draw(st.sampled_from([0, 1, 1, 2, 2, 3, 4])) if dialect.tools else 0]
    late_ids = ids[-1:] if goes_on and takes("late-calls") else ()
    early_ids = ids[: len(ids) - len(late_ids)]

    interleaved = "interleaved-calls" in dialect.protocol.unusual_orders and draw(st.booleans())
    cut_ids = () if normal or draw(_SOMETIMES) else early_ids if interleaved else early_ids[-1:]
    early = [_call(draw, call_id, mild, closed=call_id not in cut_ids, may_be_bare=normal) for call_id in early_ids]
    before = prose(Think, draw(_SOMETIMES)) + prose(Say, not early or draw(st.booleans()))
    before += _shuffled(draw, early) if interleaved else [step for call in early for step in call]
    before += prose(Say, bool(early) and not cut_ids and draw(_SOMETIMES))

    after = [step for call_id in late_ids for step in _call(draw, call_id, mild, closed=True, may_be_bare=False)]
    if normal and draw(_SOMETIMES):  # the late call begins before the ending
        begun = draw(st.integers(0, min(len(after), 3)))
        before, after = before + after[:begun], after[begun:]
    if goes_on and takes("late-text"):
        after += prose(Think if draw(st.booleans()) else Say)
    if goes_on and takes("repeated-end"):
        after.insert(draw(st.integers(0, min(len(after), _SHORT_LIST))), end)
    return with_fitting_reason([*before, end, *after])


def _call(draw: st.DrawFn, call_id: str, mild: bool, closed: bool, may_be_bare: bool) -> Steps:
    name, value = draw(st.sampled_from(["lookup", "search"])), draw(_INPUTS[mild])
    if not value and may_be_bare and draw(st.booleans()):
        return turns.call(call_id, name="clock")
    text = json.dumps(value, **draw(st.sampled_from(_JSON_STYLES)))
    if not closed:
        text = text[: _one_of(draw, range(len(text)))]
    return turns.call(call_id, *draw(deltas(text, 3)), name=name, closed=closed)


def _shuffled(draw: st.DrawFn, calls: list[Steps]) -> list[Step]:
    """Each call's steps keep their order, and the calls open in theirs."""
    waiting, begun, result = [list(call) for call in calls], list[list[Step]](), list[Step]()
    while choices := [call for call in begun if call] + waiting[:1]:
        chosen = choices[draw(st.integers(0, len(choices) - 1))]
        if waiting and chosen is waiting[0]:
            begun.append(waiting.pop(0))
        result.append(chosen.pop(0))
    return result


def _starts(dialect: Dialect) -> st.SearchStrategy[Steps]:
    return st.sampled_from([start for start in turns.STARTS if dialect.allows(start)])


def _spellings(known: dict[Spelling, str]) -> st.SearchStrategy[tuple[Spelling, ...]]:
    return st.sets(st.sampled_from(list(known)), min_size=1).map(lambda chosen: tuple(sorted(chosen)))


@st.composite
def _byte_splits(draw: st.DrawFn, dialect: Dialect) -> Sample:
    sample = Sample(draw(_starts(dialect)), draw(st.sampled_from([(), (), ("crlf",), ("comment", "id")])))
    return sample.but(cuts=tuple(draw(cuts(dialect.whole(sample).body))))


def _framing(dialect: Dialect) -> st.SearchStrategy[Sample]:
    return st.builds(Sample, _starts(dialect), _spellings(COMMON))


@st.composite
def _rare_framing(draw: st.DrawFn, dialect: Dialect) -> Sample:
    sample = Sample(draw(_starts(dialect)), draw(_spellings(RARE)))
    if "bare-cr" not in sample.spellings and draw(st.booleans()):
        sample = sample.but(spellings=("crlf", *sample.spellings))
    return with_framing_cuts(dialect, sample) if draw(st.booleans()) else sample


@st.composite
def _delta_splits(draw: st.DrawFn, dialect: Dialect) -> Sample:
    return Sample(recut(draw(_starts(dialect)), lambda text: draw(deltas(text))))


@st.composite
def _cut_anywhere(draw: st.DrawFn, dialect: Dialect) -> Sample:
    # Mild text, so that a client's trouble with odd characters shows in `turns` alone.
    sample = Sample(draw(_fair_steps(dialect, mild=True)))
    if draw(st.booleans()):
        sample = Sample(recut(sample.steps, lambda text: draw(deltas(text, 3))))
    whole = dialect.whole(sample)
    edges = cut_points.frame_edges(whole.frames)
    aimed = [cut_points.in_bytes(whole.body, aim) for aim in ("line-end", "blank-line", "character", "brace")]
    aimed += [edges, list(range(edges[-1]))]
    likeliest = [dialect.after_arguments(sample.steps), edges]
    places = draw(st.sampled_from([places for places in (likeliest if draw(st.booleans()) else aimed) if places]))
    stop = _one_of(draw, places)
    if end_of(sample.steps).reason == "error":  # with a cut socket as well, a good client may report either
        return sample.but(stop=min(stop, edges[-1] - 1))
    return sample.but(stop=stop, abort=stop == edges[-1] or draw(_SOMETIMES))


def _fair_steps(dialect: Dialect, mild: bool = False) -> st.SearchStrategy[Steps]:
    return steps(dialect, mild).filter(lambda drawn: is_fair(drawn) and dialect.allows(drawn))


SAMPLES: dict[str, Callable[[Dialect], st.SearchStrategy[Sample]]] = {
    "byte-splits": _byte_splits,
    "framing": _framing,
    "rare-framing": _rare_framing,
    "delta-splits": _delta_splits,
    "cut-anywhere": _cut_anywhere,
    "turns": lambda dialect: _fair_steps(dialect).map(Sample),
}
