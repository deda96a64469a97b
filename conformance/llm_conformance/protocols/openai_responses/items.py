"""A response's output items, and which of them an event is about.

No one key is safe. Some servers give an item a new id in every event, some give every item index 0, and some leave out
either. So an id that has been seen before decides, and the index stands in for one that has not.
"""

from collections import defaultdict, deque
from dataclasses import dataclass, field
from typing import Any, Literal

from llm_conformance.model import json_values
from llm_conformance.protocols import fields


@dataclass
class Streamed:
    """A string that arrives in pieces."""

    pieces: list[str] = field(default_factory=list)
    length: int = 0

    def add(self, piece: str) -> None:
        if piece:  # so that `length` bounds the cost of a join
            self.pieces.append(piece)
            self.length += len(piece)

    def rest_of(self, whole: str) -> str:
        """What a later copy adds. One that contradicts the pieces adds nothing, since they have been shown."""
        if len(whole) <= self.length:
            return ""
        so_far = json_values.joined(self.pieces)
        return whole[len(so_far) :] if whole.startswith(so_far) else ""


@dataclass(eq=False)
class Item:
    type: str
    known: dict[str, Any] = field(default_factory=dict)
    """Its fields, each from the last copy of the item that had a value for it."""
    status: str = ""
    closed_by: Literal["done", "final-output"] | None = None
    streamed: Streamed = field(default_factory=Streamed)
    parts: defaultdict[tuple[str, int], Streamed] = field(default_factory=lambda: defaultdict(Streamed))
    whole: str | None = None
    """A call's input, as its own done event gave it."""

    def update(self, copy: dict[str, Any]) -> None:
        self.known |= {key: value for key, value in copy.items() if value}
        self.status = fields.text(copy.get("status"))


class Items:
    def __init__(self) -> None:
        self.all: list[Item] = []
        self._by_key: dict[tuple[str, str | None, int | None], Item] = {}

    def added(self, copy: dict[str, Any], index: int | None) -> Item:
        """A new item, unless the event repeats an earlier one."""
        item_type, ids = fields.text(copy.get("type")), _ids(copy)
        repeated = self._by_key.get((item_type, ids[0], index)) if ids else None
        if repeated and repeated.known.get("call_id") != copy.get("call_id"):
            repeated = None
        return self._remember(repeated or self._new(item_type), ids, index)

    def done(self, copy: dict[str, Any], index: int | None) -> Item:
        return self.about(fields.text(copy.get("type")), _ids(copy), index)

    def about(self, item_type: str, ids: list[str], index: int | None) -> Item:
        """The item that an event belongs to. If there is none, the event opens it."""
        item = self._with_id(item_type, ids, index)
        if item is None:
            placed = self._by_key.get((item_type, None, index))
            item = placed if placed and not placed.closed_by else self._new(item_type)
        return self._remember(item, ids, index)

    def final(self, output: list[dict[str, Any]]) -> list[Item]:
        """The item for each entry of the final output. Entries with new ids pair up with the rest in order."""
        found = [self._with_id(fields.text(copy.get("type")), _ids(copy), n) for n, copy in enumerate(output)]
        claimed = set(found)
        spare: defaultdict[str, deque[Item]] = defaultdict(deque)
        for item in self.all:
            if item not in claimed:
                spare[item.type].append(item)
        types = (fields.text(copy.get("type")) for copy in output)
        return [
            item or (spare[item_type].popleft() if spare[item_type] else self._new(item_type))
            for item, item_type in zip(found, types, strict=True)
        ]

    def _with_id(self, item_type: str, ids: list[str], index: int | None) -> Item | None:
        keys = ((item_type, known_id, place) for place in (index, None) for known_id in ids)
        return next((self._by_key[key] for key in keys if key in self._by_key), None)

    def _new(self, item_type: str) -> Item:
        self.all.append(Item(item_type))
        return self.all[-1]

    def _remember(self, item: Item, ids: list[str], index: int | None) -> Item:
        self._by_key |= {(item.type, known_id, place): item for known_id in (*ids, None) for place in (index, None)}
        return item


def _ids(copy: dict[str, Any]) -> list[str]:
    """A delta's `item_id` can be either of these."""
    return [known_id for key in ("id", "call_id") if (known_id := fields.text(copy.get(key)))]
