"""Finds what it is about a later request that breaks a rule, as a shape that a script can look for.

A script holds no protocol's rules. So the judge is asked here instead, about many small changes to the faulty request:
a key left out, a key added, a value replaced by that of a right request. Whatever ends the fault matters, and stays in
the shape. The rest is left out, so that it may change while the fault stays.

A false accusation is worse than a missed one. So the shape always keeps the whole history's length and each entry's
kind, and a library that arranges its history in another way counts as mended.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from llm_conformance.judge.rules import RULES
from llm_conformance.model.adapter import FOLLOW_UP
from llm_conformance.model.log import Log, Received
from llm_conformance.model.requests import Place
from llm_conformance.model.verdict import Fault
from llm_conformance.repro import NoScript
from llm_conformance.repro.recording import Recording

ABSENT = "<absent or null>"
"""In a shape, the value of a key whose lack is the fault."""

_LABELS = ("role", "type")
_OTHER_VALUES: tuple[Any, ...] = ("x", "{}", {}, ["x"])
_MOST_VALUES = 2_000
_MISSING: Any = object()


def faulty_shape(recording: Recording, invariant: str, fault: Fault) -> dict[str, Any]:
    return _ShapeFinder(recording, invariant, fault).shape()


class _ShapeFinder:
    def __init__(self, recording: Recording, invariant: str, fault: Fault) -> None:
        assert fault.where
        self._recording = recording
        self._check = RULES[invariant].check
        self._fault = fault
        self._is_about_pairs = invariant in ("history-paired", "history-true")
        self._place = fault.where.place
        self._request = recording.trial.log.requests[fault.where.request]
        self._body = self._request.body
        again = recording.again.requests if recording.again else []
        self._body_again = again[fault.where.request].body if fault.where.request < len(again) else {}

        seen = recording.observed()
        self._history_key = seen.protocol.api.history_key
        self._first_body = seen.turn.request
        results = [json.dumps(call.input) for call in seen.turn.expect.tool_calls]
        self._right_bodies = [
            seen.protocol.history.next_request(seen.turn, results, each) for each in (None, FOLLOW_UP)
        ]
        self._right_values: dict[Place, list[Any]] = defaultdict(list)
        for place, value in (each for right in self._right_bodies for each in _values_in(right)):
            if value not in self._right_values[_without_indexes(place)]:
                self._right_values[_without_indexes(place)].append(value)

    def shape(self) -> dict[str, Any]:
        if sum(1 for _ in _values_in(self._body)) > _MOST_VALUES:
            raise NoScript(f"the faulty request has more than {_MOST_VALUES} values", "Shrink the case with `reduce`.")
        if self._place[:1] not in ((), (self._history_key,)) and self._place[0] in self._first_body:
            raise NoScript(f"{self._fault.code} lies in how two requests differ, and a script looks at one")
        shape: dict[str, Any] = self._shape_of((), self._body)
        if not self._fault.call and any(has_shape(right, shape) for right in self._right_bodies):
            raise NoScript(f"no shape tells the request that breaks {self._fault.code} from a right one")
        return shape

    def _shape_of(self, place: Place, value: Any) -> Any:
        """`_MISSING` if nothing about the value matters."""
        shape = self._shape_by_single_changes(place, value)
        if shape is _MISSING or not place or not isinstance(value, dict | list):
            return shape
        # A mend may take several changes at once, as when two entries are in the wrong order.
        mends = [other for other in self._right_values[_without_indexes(place)] if self._is_mended_by(place, other)]
        if any(has_shape(mend, shape) for mend in mends):
            shape = _what_stays(value, _value_at(self._body_again, place))
        if any(has_shape(mend, shape) for mend in mends):
            raise NoScript(f"no shape tells the request that breaks {self._fault.code} from a right one")
        return shape

    def _shape_by_single_changes(self, place: Place, value: Any) -> Any:
        is_needed = place == self._place[: len(place)] or self._is_outline(place, value)
        if len(place) == 1 and not is_needed:  # such as the tools
            return _what_stays(value, _value_at(self._body_again, place)) if self._matters(place, value) else _MISSING
        if isinstance(value, dict):
            kept = {key: self._shape_of((*place, key), inner) for key, inner in value.items()}
            kept = {key: shape for key, shape in kept.items() if shape is not _MISSING} | self._lacks(place, value)
            labels = {key: value[key] for key in _LABELS if place and isinstance(value.get(key), str)}
            return labels | kept if kept or is_needed or self._matters(place, value) else _MISSING
        if isinstance(value, list):
            shapes = [self._shape_of((*place, index), inner) for index, inner in enumerate(value)]
            if is_needed or any(shape is not _MISSING for shape in shapes) or self._matters(place, value):
                return [
                    self._label_of((*place, index), inner) if shape is _MISSING else shape
                    for index, (shape, inner) in enumerate(zip(shapes, value, strict=True))
                ]
            return _MISSING
        if not self._matters(place, value):
            return value if self._is_outline(place, value) and _value_at(self._body_again, place) == value else _MISSING
        if _value_at(self._body_again, place) != value:
            raise NoScript(f"{self._fault.code} lies in a value that the library makes up anew in each run")
        return ABSENT if value is None and not self._is_mended_by(place, _MISSING) else value

    def _label_of(self, place: Place, item: Any) -> Any:
        """A part with no type may have its kind as its one key. A mend could put a result in the place of a text."""
        label = _label(item)
        if self._is_about_pairs and label == {} and len(item) == 1:
            ((kind, member),) = item.items()
            return {kind: {}} if isinstance(member, dict) else _what_stays(item, _value_at(self._body_again, place))
        return label

    def _is_outline(self, place: Place, value: Any) -> bool:
        """A mend may add a call or a result that no right request has, so the shape must leave no room for one."""
        if place[:1] != (self._history_key,) or len(place) > 3:
            return False
        could_hold_parts = any(isinstance(each, list) for each in [value, *self._right_values[_without_indexes(place)]])
        return len(place) < 3 or (self._is_about_pairs and could_hold_parts)

    def _matters(self, place: Place, value: Any) -> bool:
        others = [*self._right_values[_without_indexes(place)], *_OTHER_VALUES]
        if isinstance(place[-1], str):
            others.append(_MISSING)
        return any(other != value and self._is_mended_by(place, other) for other in others)

    def _lacks(self, place: Place, value: dict[str, Any]) -> dict[str, str]:
        """The keys of a right request that would end the fault here, in either of Google's spellings."""
        lacking = {}
        for right in self._right_values[_without_indexes(place)]:
            for key, inner in right.items() if isinstance(right, dict) else ():
                spellings = dict.fromkeys([key, _in_snake_case(key)])
                for spelling in spellings if value.keys().isdisjoint(spellings) else ():
                    if self._is_mended_by((*place, spelling), inner):
                        lacking[spelling] = ABSENT
        # A library may pair a call and its result by giving both an id, which is two changes at once.
        is_in_the_part = len(self._place) > 1 and self._place in (place, place[:-1])
        if self._is_about_pairs and is_in_the_part and not any(key.lower().endswith("id") for key in value):
            rights = [right for right in self._right_values[_without_indexes(place)] if isinstance(right, dict)]
            id_keys = [key for right in rights for key in right if key.lower().endswith("id")]
            lacking |= dict.fromkeys(["id", *id_keys], ABSENT)
        # Where only one of the two has an id, it may give the same one to the other.
        if self._is_about_pairs and "id" not in value:
            ids = [inner for at, inner in _values_in(self._body) if at[-1:] == ("id",)]
            if any(self._is_mended_by((*place, "id"), each) for each in ids):
                lacking["id"] = ABSENT
        return lacking

    def _is_mended_by(self, place: Place, value: Any) -> bool:
        """A setting beside the history, such as whether to store, is changed in every request."""
        is_setting = len(place) == 1 and place[0] != self._history_key
        entries = []
        for entry in self._recording.trial.log.entries:
            if entry is self._request or (is_setting and isinstance(entry, Received) and entry.body):
                entry = replace(entry, body=_with_value(entry.body, place, value))
            entries.append(entry)
        faults = self._check(self._recording.observed(Log(entries)))
        return not any((fault.code, fault.where) == (self._fault.code, self._fault.where) for fault in faults)


def has_shape(value: Any, shape: Any) -> bool:
    """As the scripts' helper of this name."""
    if isinstance(shape, dict):
        return isinstance(value, dict) and all(has_shape(value.get(key, ABSENT), shape[key]) for key in shape)
    if isinstance(shape, list):
        return isinstance(value, list) and len(value) == len(shape) and all(map(has_shape, value, shape))
    return bool(value == shape or (value is None and shape == ABSENT))


def _what_stays(value: Any, again: Any) -> Any:
    """The value, without the keys that another run gave other values, such as made-up ids."""
    if isinstance(value, dict) and isinstance(again, dict):
        stable = [key for key in value if isinstance(value[key], dict | list) or value[key] == again.get(key)]
        return {key: _what_stays(value[key], again.get(key)) for key in stable}
    if isinstance(value, list) and isinstance(again, list) and len(value) == len(again):
        return list(map(_what_stays, value, again))
    return value


def _label(value: Any) -> Any:
    """Stands for an item of a list that does not matter."""
    if isinstance(value, dict):
        return {key: value[key] for key in _LABELS if isinstance(value.get(key), str)}
    return value


def _values_in(value: Any, place: Place = ()) -> Iterator[tuple[Place, Any]]:
    yield place, value
    items = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, inner in items:
        yield from _values_in(inner, (*place, key))


def _value_at(value: Any, place: Place) -> Any:
    try:
        for step in place:
            value = value[step]
    except (LookupError, TypeError):
        return _MISSING
    return value


def _with_value(container: Any, place: Place, value: Any) -> Any:
    """A copy with another value at this place, or with none."""
    changed = container.copy()
    if len(place) > 1:
        changed[place[0]] = _with_value(container[place[0]], place[1:], value)
    elif value is _MISSING:
        changed.pop(place[0], None)
    else:
        changed[place[0]] = value
    return changed


def _without_indexes(place: Place) -> Place:
    return tuple(_in_snake_case(step) if isinstance(step, str) else 0 for step in place)


def _in_snake_case(key: str) -> str:
    return "".join(f"_{char.lower()}" if char.isupper() else char for char in key)
