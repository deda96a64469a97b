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
        """What the whole string adds to the pieces: nothing if it contradicts them, since they have been shown."""
        if len(whole) <= self.length:
            return ""
        so_far = json_values.joined(self.pieces)
        return whole[len(so_far) :] if whole.startswith(so_far) else ""


@dataclass(eq=False)
class Item:
    """What is known of an output item. A snapshot is the item as one event, or the final output, gives it."""

    type: str
    values: dict[str, Any] = field(default_factory=dict)
    """Its fields, each from the last snapshot of the item that had a value for it."""
    status: str = ""
    closed_by: Literal["done", "final-output"] | None = None
    streamed: Streamed = field(default_factory=Streamed)
    """Its text or input so far."""
    parts: defaultdict[tuple[str, int], Streamed] = field(default_factory=lambda: defaultdict(Streamed))
    """The same text by channel and part, since each part has its own done event."""
    done_input: str | None = None
    """A call's input, as its own done event gave it."""
    ids: set[str] = field(default_factory=set)
    """Every `id` and `call_id` that the wire has given it."""
    closing_snapshots: list[dict[str, Any]] = field(default_factory=list)
    """Those of its done events and of the final output. A client may send back any of them."""

    def update(self, snapshot: dict[str, Any]) -> None:
        self.values |= {key: value for key, value in snapshot.items() if value}
        self.status = fields.text(snapshot.get("status"))


class Items:
    """Finds an item by its type with an id, an index or both. In a key, None stands for any id or index."""

    def __init__(self) -> None:
        self.all: list[Item] = []
        self._by_key: dict[tuple[str, str | None, int | None], Item] = {}

    def for_added_event(self, snapshot: dict[str, Any], index: int | None) -> Item:
        """A new item, unless the event repeats an earlier one."""
        item_type, ids = fields.text(snapshot.get("type")), _ids(snapshot)
        repeated = self._by_key.get((item_type, ids[0], index)) if ids else None
        if repeated and repeated.values.get("call_id") != snapshot.get("call_id"):
            repeated = None
        return self._remember(repeated or self._new(item_type), ids, index)

    def for_done_event(self, snapshot: dict[str, Any], index: int | None) -> Item:
        item = self.find_or_open(fields.text(snapshot.get("type")), _ids(snapshot), index)
        item.closing_snapshots.append(snapshot)
        return item

    def find_or_open(self, item_type: str, ids: list[str], index: int | None) -> Item:
        """The item that an event belongs to. If there is none, the event opens it."""
        item = self._with_id(item_type, ids, index)
        if item is None:
            placed = self._by_key.get((item_type, None, index))
            item = placed if placed and not placed.closed_by else self._new(item_type)
        return self._remember(item, ids, index)

    def for_final_output(self, output: list[dict[str, Any]]) -> list[Item]:
        """The item for each entry of the final output. Entries with new ids pair up with the rest in order."""
        by_id = []
        for index, snapshot in enumerate(output):
            by_id.append(self._with_id(fields.text(snapshot.get("type")), _ids(snapshot), index))

        claimed = set(by_id)
        unclaimed: defaultdict[str, deque[Item]] = defaultdict(deque)
        for item in self.all:
            if item not in claimed:
                unclaimed[item.type].append(item)

        items = []
        for found, snapshot in zip(by_id, output, strict=True):
            item_type = fields.text(snapshot.get("type"))
            if found:
                items.append(found)
            elif unclaimed[item_type]:
                items.append(unclaimed[item_type].popleft())
            else:
                items.append(self._new(item_type))
            items[-1].ids.update(_ids(snapshot))
            items[-1].closing_snapshots.append(snapshot)
        return items

    def _with_id(self, item_type: str, ids: list[str], index: int | None) -> Item | None:
        """The item with one of these ids. If several share an id, the one at this index comes first."""
        for place in (index, None):
            for item_id in ids:
                if (item_type, item_id, place) in self._by_key:
                    return self._by_key[item_type, item_id, place]
        return None

    def _new(self, item_type: str) -> Item:
        self.all.append(Item(item_type))
        return self.all[-1]

    def _remember(self, item: Item, ids: list[str], index: int | None) -> Item:
        item.ids.update(ids)
        for item_id in (*ids, None):
            for place in (index, None):
                self._by_key[item.type, item_id, place] = item
        return item


def _ids(snapshot: dict[str, Any]) -> list[str]:
    """An item's `id` and `call_id`, where it has them. A delta's `item_id` can be either."""
    return [snapshot[key] for key in ("id", "call_id") if fields.text(snapshot.get(key))]
