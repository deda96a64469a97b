"""Chunks stand alone, except that the deltas of a call belong together."""

import copy
from typing import Any

from llm_conformance.framing import Message
from llm_conformance.protocols import fields
from llm_conformance.protocols.openai_chat.chunk import DONE
from llm_conformance.protocols.structure import Structure, indexes, renumbered


class ChatStructure(Structure):
    def items_in(self, value: Any) -> set[int]:
        return indexes([call for delta in _calling_deltas(value) for call in delta["tool_calls"]], "index")

    def mended(self, before: list[Any], after: list[Any]) -> list[Any]:
        dropped = self.dropped(before, after)
        values = [copy.deepcopy(value) if _calling_deltas(value) else value for value in after]
        for delta in (delta for value in values for delta in _calling_deltas(value)):
            delta["tool_calls"] = [renumbered(call, "index", dropped) for call in delta["tool_calls"]]
        return values

    def begins_anew(self, previous: Message, message: Message) -> bool:
        return previous.data == DONE and any(delta.get("role") for delta in _deltas(message.value))


def _deltas(value: Any) -> list[dict[str, Any]]:
    return [fields.mapping(choice.get("delta")) for choice in fields.mappings(fields.mapping(value).get("choices"))]


def _calling_deltas(value: Any) -> list[dict[str, Any]]:
    return [delta for delta in _deltas(value) if isinstance(delta.get("tool_calls"), list)]
