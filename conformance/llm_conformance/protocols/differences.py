"""How a stream's messages differ from those of a plain stream.

The protocol's writer gives a few ordinary turns, and the caller may add more. Each place in their JSON is noted, with
the sorts of value that it holds and the keys that go together there. A message differs where it has another place,
another sort of value, or other keys together. So no protocol lists its quirks, and one that is new shows too.
"""

import functools
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from llm_conformance.framing import Message
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.display import quoted, shortened
from llm_conformance.model.turn import Arguments, Close, End, Open, Say, Step, Think
from llm_conformance.protocols.base import Protocol
from llm_conformance.protocols.vocabulary import Role

JsonPath = tuple[str | int, ...]
"""The keys and indexes that lead to a value in a message."""

_Place = tuple[str, ...]
"""A path without its indexes, and with the type of each object on the way."""

_ITEM = "[]"
_NEW_ID = "new"
_REPEATED_ID = "repeated"


@dataclass(frozen=True)
class Difference:
    note: str
    """In a few words."""
    path: JsonPath | None = None
    """The value that differs, if it is in the JSON."""
    kind: str | None = None
    """What it shares with the differences that are like it, if that is not its note."""


@dataclass(frozen=True)
class Omission:
    """A key that a plain message would have."""

    key: str


class _Value(Struct, frozen=True):
    """One value in a message."""

    value: Any
    path: JsonPath
    keys: tuple[str, ...]
    """The path without its indexes."""
    place: _Place
    sort: str
    """In words, such as `null` or `a list`. For one of the protocol's own words, it is that word."""

    @property
    def name(self) -> str:
        return shortened(self.keys[-1], 40) if self.keys else "data"


class _Walker:
    """Goes through the messages of one stream, in order, and remembers the ids that they had."""

    def __init__(self, protocol: Protocol) -> None:
        self._vocabulary = protocol.vocabulary
        self._earlier_ids: set[str] = set()
        self._ids: set[str] = set()
        self._message_type: tuple[str, ...] = ()
        self._is_first = True

    def root(self, message: Message) -> _Value:
        self._earlier_ids |= self._ids
        self._ids = set()
        type_key = self._vocabulary.type_key
        self._message_type = (self.type_of(message.value),) if type_key else ()
        # Where messages have no types, the first is still a kind of its own: it opens the turn.
        place = ("first",) if self._is_first and not type_key else ("any",)
        self._is_first = False
        return _Value(message.value, (), (), place, self._sort_of(message.value, ()))

    def children(self, parent: _Value) -> Iterator[_Value]:
        """Without the inside of a call's input, which is the model's and not the protocol's."""
        if isinstance(parent.value, list):
            keys, place = parent.keys, (*parent.place, _ITEM)
            for index, item in enumerate(parent.value):
                yield _Value(item, (*parent.path, index), keys, place, self._sort_of(item, keys))
        elif isinstance(parent.value, dict):
            for key, item in parent.value.items():
                keys, place = (*parent.keys, key), (*parent.place, parent.sort, key)
                if self._role(keys) is not Role.DATA:
                    yield _Value(item, (*parent.path, key), keys, place, self._sort_of(item, keys))

    def _sort_of(self, value: Any, keys: tuple[str, ...]) -> str:
        if isinstance(value, dict):
            own_type = self.type_of(value)
            is_typed = own_type and self._role((*keys, "type")) is not Role.DATA
            return f"of type {quoted(own_type, 60)}" if is_typed else "an object"
        if isinstance(value, list):
            return "a list" if value else "[]"
        if not isinstance(value, str):
            return quoted(value) if value is None or isinstance(value, bool) or value == 0 else "a number"
        role = self._role(keys)
        stands_for_nothing = value in ("", "null") and role is not Role.ARGUMENTS
        if role in (Role.WORD, Role.FINISH) or stands_for_nothing:
            return quoted(value, 40)
        if role is Role.OPAQUE:
            self._ids.add(value)
            return _REPEATED_ID if value in self._earlier_ids else _NEW_ID
        return "a string"

    def type_of(self, value: Any) -> str:
        found = value.get(self._vocabulary.type_key) if isinstance(value, dict) else None
        return found if isinstance(found, str) else ""

    def _role(self, keys: tuple[str, ...]) -> Role:
        return self._vocabulary.role_at(self._message_type + keys) if keys else Role.PROSE


class PlainStreams:
    """What a protocol's ordinary turns have at each place."""

    def __init__(self, protocol: Protocol, examples: Iterable[Delivery] = ()) -> None:
        self.protocol = protocol
        self._sorts: dict[_Place, set[str]] = defaultdict(set)
        self._key_sets: dict[tuple[_Place, str], set[frozenset[str]]] = defaultdict(set)
        self._names_events = False
        write = protocol.write if protocol.streamed else protocol.replies.write
        written = [protocol.delivery(write(steps, "1")) for steps in _ordinary_turns(protocol)]
        for delivery in [*written, *examples]:
            walker = _Walker(protocol)
            for message in protocol.framing.split(delivery.body).messages:
                if isinstance(message.value, dict):
                    self._names_events |= message.event is not None
                    self._learn(walker, walker.root(message))

    def comparer(self) -> Callable[[Message], list[Difference | Omission]]:
        """A function to call with each message of one stream, in order."""
        return functools.partial(self._differences, _Walker(self.protocol))

    def _learn(self, walker: _Walker, found: _Value) -> None:
        self._sorts[found.place].add(found.sort)
        children = list(walker.children(found))
        if isinstance(found.value, dict):
            self._key_sets[found.place, found.sort].add(frozenset(str(child.path[-1]) for child in children))
        for child in children:
            self._learn(walker, child)

    def _differences(self, walker: _Walker, message: Message) -> list[Difference | Omission]:
        differences: list[Difference | Omission] = []
        usual_name = walker.type_of(message.value) if self._names_events else ""
        if message.event != (usual_name or None):
            note = "no event name" if message.event is None else f"event name {quoted(message.event, 40)}"
            differences.append(Difference(note))
        if isinstance(message.value, dict):
            differences += self._compare(walker, walker.root(message))
        return differences

    def _compare(self, walker: _Walker, found: _Value) -> Iterator[Difference | Omission]:
        usual_sorts = self._sorts.get(found.place)
        if usual_sorts is None:
            note = f"{found.name} has items" if found.place[-1] == _ITEM else f"has {found.name}"
            # A key often comes empty at first, and the frame that fills it is worth showing too.
            yield Difference(note, found.path, kind=None if found.value else f"{note}, empty")
        elif found.sort not in usual_sorts:
            yield _other_sort(found)
        else:
            if isinstance(found.value, dict):
                yield from self._compare_keys(found)
            for child in walker.children(found):
                yield from self._compare(walker, child)

    def _compare_keys(self, found: _Value) -> Iterator[Difference | Omission]:
        """An object lacks the keys that a plain one always has beside those that it has."""
        key_sets = self._key_sets[found.place, found.sort]
        present = frozenset().union(*key_sets).intersection(found.value)
        alike = [keys for keys in key_sets if present <= keys]
        if not alike:
            never_together = sorted(present - frozenset.intersection(*key_sets))
            yield Difference(f"{' and '.join(never_together)} together", found.path)
        yield from map(Omission, sorted(frozenset.intersection(*alike or key_sets) - present))


def _other_sort(found: _Value) -> Difference:
    if not found.path:
        return Difference("unusual event", found.path, kind=found.sort)
    if found.sort in (_NEW_ID, _REPEATED_ID):
        kind = f"{found.sort} {found.name}"
        return Difference(f"{kind} {quoted(found.value, 24)}", found.path, kind)
    return Difference(f"{found.name} is {found.sort}", found.path)


def _ordinary_turns(protocol: Protocol) -> Iterator[list[Step]]:
    """Each kind of content, first and later in a turn, and each ending."""
    text: list[Step] = [Say(""), Say("a"), Say("b")]
    thought: list[Step] = [Think("a"), Think("b")]
    calls: list[Step] = []
    for call_id in ("call_1", "call_2"):
        calls += [Open(call_id, "f"), Arguments(call_id, '{"a":'), Arguments(call_id, "1}"), Close(call_id)]
    for content in ([], text, text[1:], thought + text):
        yield [*content, End("stop", 1, 1)]
    for content in (calls, text[1:] + thought + calls):
        yield [*content, End("tool_calls", 1, 1)]
    for content in ([], text, thought, text[1:] + calls[:2], calls[:6]):
        yield [*content, End("length", 1, 1)]
        yield [*content, End("error", message="a")]
        if protocol.filters:
            yield [*content, End("content_filter", 1, 1)]
