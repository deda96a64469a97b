"""An item's events belong together, and its done events and the final output repeat what its deltas said."""

from collections import defaultdict
from typing import Any

from llm_conformance.framing import Message
from llm_conformance.model import json_values
from llm_conformance.protocols import fields
from llm_conformance.protocols.openai_responses.events import CHANNELS, TERMINALS, name_of
from llm_conformance.protocols.structure import Structure, indexes, renumbered

_WHOLE_KEYS = {channel.whole_key for channel in CHANNELS.values()}

_Shortenings = dict[str, str]
"""What each whole string has become."""


class ResponsesStructure(Structure):
    def items_in(self, value: Any) -> set[int]:
        return indexes([value], "output_index")

    def is_optional(self, value: Any) -> bool:
        kind = fields.text(fields.mapping(value).get("type"))
        return kind in ("", "ping", "keepalive") or kind.endswith(".delta")

    def mended(self, before: list[Any], after: list[Any]) -> list[Any]:
        dropped, left = self.dropped(before, after), _streamed(after)
        shortenings: defaultdict[int | None, _Shortenings] = defaultdict(dict)
        for channel, whole in _streamed(before).items():
            shortenings[channel[0]][whole] = left.get(channel, "")
        places = {_item_id(event.get("item")): _index(event) for event in fields.mappings(before) if "item" in event}
        number = min(indexes(before, "sequence_number"), default=0)

        values = []
        for value in after:
            if isinstance(value, dict):
                response = fields.mapping(value.get("response"))
                if output := fields.mappings(response.get("output")):
                    placed = ((places.get(_item_id(item), n), item) for n, item in enumerate(output))
                    output = [_shortened(item, shortenings[n]) for n, item in placed if n not in dropped]
                    value = value | {"response": response | {"output": output}}
                else:
                    value = renumbered(_shortened(value, shortenings[_index(value)]), "output_index", dropped)
                if "sequence_number" in value:
                    value, number = value | {"sequence_number": number}, number + 1
            values.append(value)
        return values

    def begins_anew(self, previous: Message, message: Message) -> bool:
        return name_of(previous) in TERMINALS and name_of(message) == "created"


def _index(event: dict[str, Any]) -> int | None:
    return fields.integer(event.get("output_index"))


def _item_id(item: Any) -> str:
    return fields.text(fields.mapping(item).get("id"))


def _streamed(values: list[Any]) -> dict[tuple[int | None, str, int | None], str]:
    """The joined deltas of each item's parts."""
    pieces = defaultdict(list)
    for event in fields.mappings(values):
        if delta := fields.text(event.get("delta")):
            part = fields.integer(event.get("summary_index", event.get("content_index")))
            pieces[_index(event), fields.text(event.get("type")), part].append(delta)
    return {channel: json_values.joined(deltas) for channel, deltas in pieces.items()}


def _shortened(value: Any, shortenings: _Shortenings, key: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _shortened(child, shortenings, name) for name, child in value.items()}
    if isinstance(value, list):
        return [_shortened(child, shortenings) for child in value]
    return shortenings.get(value, value) if isinstance(value, str) and key in _WHOLE_KEYS else value
