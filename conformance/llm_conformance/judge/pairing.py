"""Pairs the calls that a library handed over with those on the wire.

A turn can hold two calls with the same name and input, a library may show no ids, and a wire may have none or repeat
one. So no single key identifies a call, and pairing goes in rounds, from the strictest match to the loosest. Each round
takes its pairs out of both sides. What the exact round leaves over is at fault. Later rounds only find the call that a
wrong one was meant to be, so that one mistake is not charged as both a wrong call and a lost one.

Calls with an id go first, or one without would take the partner that only the other can have. Each round files the
wire's calls in a hash table, so the work is linear in the number of calls.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from llm_conformance.model import json_values
from llm_conformance.model.transcript import FinishedCall, UnfinishedCall
from llm_conformance.model.verdict import Call

WireCall = TypeVar("WireCall", bound=FinishedCall | UnfinishedCall)

_ANY_ID = object()


@dataclass(frozen=True)
class Match:
    """A way in which two calls can be alike: they are if they have a key in common."""

    keys_on_wire: Callable[[Any], Sequence[Hashable]]
    keys_handed_over: Callable[[Call], Sequence[Hashable]]


def _same_content(input_key: Callable[[Any], str]) -> Match:
    def keys_on_wire(call: FinishedCall) -> list[Hashable]:
        content = (call.name, input_key(call.input))
        return [(call.id, content), (_ANY_ID, content)]

    def keys_handed_over(call: Call) -> list[Hashable]:
        content = (call.name, input_key(call.input))
        return [(_ANY_ID, content)] if call.id is None else [(call.id, content), (None, content)]

    return Match(keys_on_wire, keys_handed_over)


EXACT = _same_content(json_values.canonical)
"""The same name and input, and the same id where both sides have one."""
ROUNDED = _same_content(json_values.as_doubles)
"""The same, once each number is rounded to a double."""
SAME_ID = Match(lambda call: [call.id], lambda call: [call.id] if call.id else [])
SAME_NAME = Match(lambda call: [call.name], lambda call: [call.name or None])
ANY = Match(lambda call: [None], lambda call: [None])


class CallIndex(Generic[WireCall]):
    """The wire's calls, to be looked up by one kind of match. The first that matches is found."""

    def __init__(self, calls: Sequence[WireCall], match: Match) -> None:
        self.remaining = dict(enumerate(calls))
        self._match = match
        self._positions: dict[Hashable, deque[int]] = defaultdict(deque)
        for position, call in self.remaining.items():
            for key in match.keys_on_wire(call):
                self._positions[key].append(position)

    def find(self, handed_over: Call, remove: bool = False) -> WireCall | None:
        for key in self._match.keys_handed_over(handed_over):
            positions = self._positions.get(key)
            while positions and positions[0] not in self.remaining:
                positions.popleft()
            if positions:
                return self.remaining.pop(positions[0]) if remove else self.remaining[positions[0]]
        return None


def unpaired(
    handed_over: Sequence[Call], on_wire: Sequence[WireCall], *rounds: Match
) -> tuple[list[Call], list[WireCall]]:
    """Pairs the two sides one to one, by each kind of match in turn, and returns what is left of both."""
    left = sorted(handed_over, key=lambda call: call.id is None)
    right = sorted(on_wire, key=lambda call: call.id is None)
    for match in rounds if left and right else ():
        index = CallIndex(right, match)
        left = [call for call in left if index.find(call, remove=True) is None]
        right = list(index.remaining.values())
    return left, right
