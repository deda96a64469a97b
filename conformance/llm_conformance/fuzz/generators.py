"""Random texts, tool inputs, cuts and turns.

Every choice goes through a `Chooser`. A search backs it with a seeded `random.Random`, which is quick and means the
same in every process. The public strategies back it with Hypothesis, which can then shrink what a user's test drew.
"""

import functools
import json
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from llm_conformance.framing.variations import Spelling
from llm_conformance.fuzz import cut_points, turns
from llm_conformance.fuzz.samples import StreamBuilder
from llm_conformance.fuzz.steps import NORMAL_REASONS, PARAMETERS, Steps, is_fair, with_fitting_reason
from llm_conformance.model.adapter import ToolKind
from llm_conformance.model.turn import End, Say, Step, Think, Thought, UnusualOrder

_Item = TypeVar("_Item")

_MILD_WORDS = ("a", "Paris", " is", "oo", "1", "0", ".", "\xe9", "\u6771", "\U0001f600")
_SPACES = (" ", "   ", "\n", "\n\n", "\r\n", "\t", "\xa0", "\u2028", "\u2029", "\x85")
_JSON_SYNTAX = ('"', "'", "\\", "\\n", "\\u0041", "{", "}", "{}", "]", ",", ":", "null")
_COMBINED_CHARACTERS = ("e\u0301", "\U0001f469\u200d\U0001f4bb")
_MARKERS = (*turns.SENTINELS, *turns.FRAMING_KEYWORDS, *turns.MARKUP[2:])
_ALL_WORDS = (*_MILD_WORDS, *_SPACES, *_JSON_SYNTAX, *_MARKERS, *_COMBINED_CHARACTERS)

_SCALARS = ("", 0, 1, -1, 100, 2**31, 2**53 - 1, 0.5, -2.25, True, False, None)
_INNER_KEYS = ("a", "b", "", "a b", "\xe9", "}", "type", "camelCase", "snake_case")
_JSON_STYLES: tuple[dict[str, Any], ...] = (
    {"ensure_ascii": False, "separators": (",", ":")},
    {"ensure_ascii": False},
    {"ensure_ascii": True},
    {"ensure_ascii": False, "indent": 1},
)
# An option that is listed twice is twice as likely.
_ENDS = (turns.STOP, turns.STOP, turns.STOP, turns.LENGTH, turns.CONTENT_FILTER, turns.ERROR)
_CALL_COUNTS = (0, 1, 1, 2, 2, 3, 4)


class Chooser:
    """Makes choices from `below(n)`, which gives a number from 0 to n - 1. A 0 always means the simplest choice."""

    def __init__(self, below: Callable[[int], int]) -> None:
        self.below = below

    def one_of(self, options: Sequence[_Item]) -> _Item:
        return options[self.below(len(options))]

    def one_time_in(self, times: int) -> bool:
        return self.below(times) == times - 1

    def several(self, make: Callable[[], _Item], least: int, most: int) -> list[_Item]:
        """Each length is as likely as any other. It asks before each item, so that Hypothesis can delete any one."""
        items = [make() for _ in range(least)]
        while len(items) < most and self.below(most - len(items) + 1):
            items.append(make())
        return items


def text(choose: Chooser, mild: bool = False) -> str:
    """A few words, never blank. Mild text has no odd space and nothing that looks like syntax."""
    words = _MILD_WORDS if mild else _ALL_WORDS
    joined = "".join(choose.several(lambda: choose.one_of(words), 1, 6))
    return joined if joined.strip() else f"{joined}a"


def tool_input(choose: Chooser, mild: bool = False) -> dict[str, Any]:
    def member() -> tuple[str, Any]:
        key = choose.one_of(PARAMETERS)
        return key, _json_value(choose, mild, depth=2) if choose.one_time_in(2) else text(choose, mild)

    return dict(choose.several(member, 0, 3))


def _json_value(choose: Chooser, mild: bool, depth: int) -> Any:
    def inner() -> Any:
        return _json_value(choose, mild, depth - 1)

    match choose.one_of(("text", "scalar") + ("object", "array") * depth):
        case "text":
            return text(choose, mild)
        case "scalar":
            return choose.one_of(_SCALARS)
        case "object":
            return dict(choose.several(lambda: (choose.one_of(_INNER_KEYS), inner()), 0, 2))
        case _:
            return choose.several(inner, 0, 2)


def byte_cuts(choose: Chooser, body: bytes, framing_patterns: tuple[bytes, ...]) -> list[int]:
    """Offsets inside the body, mostly at its risky places."""
    every_byte = range(1, len(body))
    if choose.one_time_in(200):  # seldom, since a thousand pieces cost as much as many other replays
        return list(every_byte)
    risky = _risky_bytes(body, framing_patterns)
    if risky and choose.one_time_in(4):
        return list(choose.one_of(risky))
    if not every_byte:
        return []
    return sorted(set(_a_few_offsets(choose, [*risky, every_byte], cut_points.FEW_CUTS // 2)))


def stops_inside_frames(builder: StreamBuilder, body: bytes) -> list[Sequence[int]]:
    """The offsets of each kind of place to stop a body: anywhere, and where it looks most like a whole one."""
    patterns = (*builder.variations.stop_points, cut_points.INSIDE_CHARACTER, cut_points.AFTER_BRACE)
    kinds: list[Sequence[int]] = [range(len(body)), *(cut_points.find(pattern, body) for pattern in patterns)]
    return [offsets for offsets in kinds if offsets]


def some_spellings(choose: Chooser, spellings: list[Spelling]) -> tuple[Spelling, ...]:
    """At least one, if there are any."""
    if not spellings:
        return ()
    certain = choose.one_of(spellings)
    return tuple(spelling for spelling in spellings if spelling == certain or choose.one_time_in(3))


def deltas(choose: Chooser, whole: str, most_cuts: int = 6) -> list[str]:
    """Pieces that join to the whole, mostly cut at its risky places. Some are empty."""
    kinds = [*_risky_characters(whole), [0, len(whole)]]
    offsets = choose.one_of(kinds) if choose.one_time_in(4) else _a_few_offsets(choose, kinds, most_cuts)
    return cut_points.split_at(whole, offsets)


def _a_few_offsets(choose: Chooser, kinds: Sequence[Sequence[int]], most: int) -> list[int]:
    """Picks the kind of place first, so that one character in a long body is cut as often as its many spaces."""
    return choose.several(lambda: choose.one_of(choose.one_of(kinds)), 0, most)


@functools.lru_cache(maxsize=64)
def _risky_bytes(body: bytes, framing_patterns: tuple[bytes, ...]) -> list[list[int]]:
    """The offsets of each kind of risky place that the body has."""
    kinds = [cut_points.find(pattern, body) for pattern in cut_points.IN_ANY_BODY + framing_patterns]
    return [offsets for offsets in kinds if offsets]


@functools.lru_cache(maxsize=64)
def _risky_characters(whole: str) -> list[list[int]]:
    kinds = [cut_points.find(pattern, whole) for pattern in cut_points.IN_ANY_TEXT]
    return [offsets for offsets in kinds if offsets]


def turn(choose: Chooser, builder: StreamBuilder, mild: bool = False, any_kind: bool = False) -> Steps:
    """Reasoning, text, calls and an ending, which are fair to send and come in an order that the protocol allows.

    With `any_kind`, some turns have the custom and built-in calls that the adapter takes.
    """
    while True:
        steps = _TurnGenerator(choose, builder, mild, any_kind).generate()
        if is_fair(steps) and builder.allows(steps):
            return steps


def loop_turn(choose: Chooser, builder: StreamBuilder) -> Steps:
    """Thoughts, text and calls, in an order in which one of the protocol's models sends them. The text is mild."""
    while True:
        steps = _TurnGenerator(choose, builder, mild=True, any_kind=True).generate_for_loop()
        if is_fair(steps) and builder.allows(steps, "loop"):
            return steps


class _TurnGenerator:
    """Makes one turn, which may not be fair. A late step is one that comes after the ending."""

    def __init__(self, choose: Chooser, builder: StreamBuilder, mild: bool, any_kind: bool) -> None:
        self._choose = choose
        self._builder = builder
        self._mild = mild
        self._end: End = choose.one_of(_ENDS)
        self._ends_normally = self._end.reason in NORMAL_REASONS
        self._mixes_kinds = any_kind and len(builder.call_kinds) > 1 and choose.one_time_in(3)
        self._unusual_orders = frozenset() if self._mixes_kinds else builder.protocol.unusual_orders

    def generate(self) -> Steps:
        choose = self._choose
        call_ids = list(turns.CALL_IDS[: choose.one_of(_CALL_COUNTS)]) if self._builder.tools else []
        late_call_id = call_ids.pop() if call_ids and self._goes_on_with("late-calls") else None

        early = self._before_the_end(call_ids)
        late: list[Step] = []
        if late_call_id:
            late += self._call(late_call_id, closed=True, may_lack_arguments=False)
            if self._ends_normally and choose.one_time_in(4):  # the call begins before the ending
                begun = choose.below(min(len(late), 3) + 1)
                early, late = early + late[:begun], late[begun:]
        if self._goes_on_with("late-text"):
            late += self._prose(Think if choose.one_time_in(2) else Say)
        if self._goes_on_with("repeated-end"):
            late.insert(choose.below(len(late) + 1), self._end)
        return with_fitting_reason([*early, self._end, *late])

    def generate_for_loop(self) -> Steps:
        choose = self._choose
        origin = choose.one_of(self._builder.protocol.history.origins)
        call_ids = turns.CALL_IDS[: max(1, choose.one_of(_CALL_COUNTS))]
        blocks: list[Sequence[Step]] = [self._call(each, closed=True, may_lack_arguments=True) for each in call_ids]
        if "interleaved-calls" in self._unusual_orders and choose.one_time_in(4):
            blocks = [self._interleaved([tuple(block) for block in blocks])]
        for prose in choose.several(lambda: self._prose(Say), 0, 2):
            blocks.insert(choose.below(len(blocks) + 1), prose)

        if origin.thoughts:
            kinds = choose.several(lambda: choose.one_of(origin.thoughts), 1, 3 if origin.thinks_again else 1)
            for number, kind in enumerate(kinds):
                place = choose.below(len(blocks)) if number else 0
                blocks.insert(place, self._thought(kind, number))
        return (*(step for block in blocks for step in block), turns.TOOL_CALLS)

    def _thought(self, kind: Thought, number: int) -> list[Step]:
        steps = [] if kind == "hidden" else self._prose(Think)
        return steps if kind == "plain" else [*steps, turns.signature(number)]

    def _goes_on_with(self, order: UnusualOrder) -> bool:
        if self._end.reason == "error" or order not in self._unusual_orders:
            return False
        return self._choose.one_time_in(4)

    def _before_the_end(self, call_ids: list[str]) -> list[Step]:
        choose = self._choose
        interleaved = "interleaved-calls" in self._unusual_orders and choose.one_time_in(2)
        left_open: list[str] = []
        if not self._ends_normally and not choose.one_time_in(4):
            left_open = call_ids if interleaved else call_ids[-1:]

        steps: list[Step] = []
        if choose.one_time_in(4):
            steps += self._prose(Think)
        if not call_ids or choose.one_time_in(2):
            steps += self._prose(Say)
        calls = [self._call(call_id, call_id not in left_open, self._ends_normally) for call_id in call_ids]
        steps += self._interleaved(calls) if interleaved else [step for call in calls for step in call]
        if calls and not left_open and choose.one_time_in(4):
            steps += self._prose(Say)
        return steps

    def _prose(self, kind: type[Say | Think]) -> list[Step]:
        return [kind(delta) for delta in deltas(self._choose, text(self._choose, self._mild), most_cuts=2)]

    def _call(self, call_id: str, closed: bool, may_lack_arguments: bool) -> Steps:
        choose = self._choose
        kind = choose.one_of(self._builder.call_kinds) if self._mixes_kinds else "function"
        if kind != "function":
            return self._call_of_kind(kind, call_id, closed)
        name = choose.one_of(["lookup", "search"])
        value = tool_input(choose, self._mild)
        if not value and may_lack_arguments and choose.one_time_in(2):
            return turns.call(call_id, name="clock")
        arguments = json.dumps(value, **choose.one_of(_JSON_STYLES))
        if not closed:
            arguments = arguments[: choose.below(len(arguments))]
        return turns.call(call_id, *deltas(choose, arguments, most_cuts=3), name=name, closed=closed)

    def _call_of_kind(self, kind: ToolKind, call_id: str, closed: bool) -> Steps:
        choose = self._choose
        written = text(choose, self._mild)
        if kind == "apply_patch":
            written = "@@\n" + "".join(f"+{line}\n" for line in written.split("\n"))
        if not closed:
            written = written[: choose.below(len(written))]
        return turns.call_of_kind(kind, call_id, *deltas(choose, written, most_cuts=3), closed=closed)

    def _interleaved(self, calls: list[Steps]) -> list[Step]:
        """Each call's steps keep their order, and the calls open in theirs."""
        unopened = [list(call) for call in calls]
        opened: list[list[Step]] = []
        steps = []
        while unopened or any(opened):
            unfinished = [call for call in opened if call]
            call = self._choose.one_of(unfinished + unopened[:1])
            if unopened and call is unopened[0]:
                opened.append(unopened.pop(0))
            steps.append(call.pop(0))
        return steps
