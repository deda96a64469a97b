"""An item's events belong together, and its done events and the final output repeat what its deltas said."""

import itertools
from collections import defaultdict
from typing import Any

from llm_conformance.framing import Message
from llm_conformance.model import json_values
from llm_conformance.protocols import fields
from llm_conformance.protocols.base import Structure
from llm_conformance.protocols.openai_responses.events import TERMINALS, WHOLE_KEYS, name_of

_Shortenings = dict[str, str]
"""Each of an item's whole strings, and what is left of it without the dropped deltas."""


class ResponsesStructure(Structure):
    def items_in(self, value: Any) -> set[int]:
        return fields.indexes([value], "output_index")

    def is_optional(self, value: Any) -> bool:
        kind = fields.text(fields.mapping(value).get("type"))
        return kind in ("", "ping", "keepalive") or kind.endswith(".delta")

    def made_consistent(self, before: list[Any], after: list[Any]) -> list[Any]:
        dropped = self._dropped_items(before, after)
        shortenings = _shortenings_by_item(before, after)
        index_by_id = {_item_id(event["item"]): _index(event) for event in fields.mappings(before) if "item" in event}
        sequence_numbers = itertools.count(min(fields.indexes(before, "sequence_number"), default=0))

        def consistent_output(output: list[dict[str, Any]]) -> list[Any]:
            kept = []
            for position, item in enumerate(output):
                index = index_by_id.get(_item_id(item), position)
                if index not in dropped:
                    kept.append(_shortened(item, shortenings[index]))
            return kept

        def consistent_event(event: dict[str, Any]) -> dict[str, Any]:
            response = fields.mapping(event.get("response"))
            output = fields.mappings(response.get("output"))
            if output:
                event = event | {"response": response | {"output": consistent_output(output)}}
            else:
                event = fields.renumbered(_shortened(event, shortenings[_index(event)]), "output_index", dropped)
            if "sequence_number" in event:
                event = event | {"sequence_number": next(sequence_numbers)}
            return event

        return [consistent_event(value) if isinstance(value, dict) else value for value in after]

    def event_name(self, value: Any) -> str | None:
        return fields.text(fields.mapping(value).get("type")) or None

    def is_last(self, message: Message) -> bool:
        return name_of(message) in TERMINALS

    def starts_new_response(self, previous: Message, message: Message) -> bool:
        return name_of(previous) in TERMINALS and name_of(message) == "created"


def _index(event: dict[str, Any]) -> int | None:
    return fields.integer(event.get("output_index"))


def _item_id(item: Any) -> str:
    return fields.text(fields.mapping(item).get("id"))


def _shortenings_by_item(before: list[Any], after: list[Any]) -> defaultdict[int | None, _Shortenings]:
    shortenings: defaultdict[int | None, _Shortenings] = defaultdict(dict)
    left = _streamed(after)
    for (index, event_type, part), whole in _streamed(before).items():
        shortenings[index][whole] = left.get((index, event_type, part), "")
    return shortenings


def _streamed(values: list[Any]) -> dict[tuple[int | None, str, int | None], str]:
    """The joined deltas, by item, event type and part."""
    pieces = defaultdict(list)
    for event in fields.mappings(values):
        if delta := fields.text(event.get("delta")):
            part = fields.integer(event.get("summary_index", event.get("content_index")))
            pieces[_index(event), fields.text(event.get("type")), part].append(delta)
    return {channel: json_values.joined(deltas) for channel, deltas in pieces.items()}


def _shortened(value: Any, shortenings: _Shortenings, key: str = "") -> Any:
    """A copy of a JSON value, with each whole string replaced by what is left of it."""
    if isinstance(value, dict):
        return {name: _shortened(child, shortenings, name) for name, child in value.items()}
    if isinstance(value, list):
        return [_shortened(child, shortenings) for child in value]
    return shortenings.get(value, value) if isinstance(value, str) and key in WHOLE_KEYS else value
