"""Matches the calls that an adapter handed over with those on the wire, in linear time."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from llm_conformance.model import json_values
from llm_conformance.model.transcript import FinishedCall, UnfinishedCall

Call = TypeVar("Call", bound=FinishedCall | UnfinishedCall)

_ANY_ID = object()


@dataclass(frozen=True)
class Handed:
    """A call that the application would run."""

    id: str | None
    name: str | None
    input: Any


@dataclass(frozen=True)
class Fit:
    """A way in which two calls match: the wire's is filed under a key that the handed one seeks."""

    filed: Callable[[Any], Sequence[Hashable]]
    sought: Callable[[Handed], Sequence[Hashable]]


def _exact_keys(call: Handed | FinishedCall, *ids: object) -> list[Hashable]:
    text = json_values.canonical(call.input)
    return [(call_id, call.name, text) for call_id in ids]


EXACT = Fit(
    lambda call: _exact_keys(call, call.id, _ANY_ID),
    lambda handed: _exact_keys(handed, _ANY_ID) if handed.id is None else _exact_keys(handed, handed.id, None),
)
"""The same name and input, and the same id where both sides have one."""
SAME_ID = Fit(lambda call: [call.id], lambda handed: [handed.id] if handed.id else [])
SAME_NAME = Fit(lambda call: [call.name], lambda handed: [handed.name or None])
ANY = Fit(lambda call: [None], lambda handed: [None])


class Index(Generic[Call]):
    """The wire's calls, to be looked up by one fit. The first that fits is found."""

    def __init__(self, calls: Sequence[Call], fit: Fit) -> None:
        self.remaining = dict(enumerate(calls))
        self._fit = fit
        self._positions: dict[Hashable, deque[int]] = defaultdict(deque)
        for position, call in self.remaining.items():
            for key in fit.filed(call):
                self._positions[key].append(position)

    def find(self, handed: Handed, remove: bool = False) -> Call | None:
        for key in self._fit.sought(handed):
            positions = self._positions.get(key)
            while positions and positions[0] not in self.remaining:
                positions.popleft()
            if positions:
                return self.remaining.pop(positions[0]) if remove else self.remaining[positions[0]]
        return None


def unpaired(handed: Sequence[Handed], calls: Sequence[Call], *fits: Fit) -> tuple[list[Handed], list[Call]]:
    """Pairs the two sides one to one, by each fit in turn, and returns what is left of both."""
    left = sorted(handed, key=lambda call: call.id is None)  # one without an id must not take another's place
    right = sorted(calls, key=lambda call: call.id is None)
    for fit in fits:
        index = Index(right, fit)
        left = [call for call in left if index.find(call, remove=True) is None]
        right = list(index.remaining.values())
    return left, right
