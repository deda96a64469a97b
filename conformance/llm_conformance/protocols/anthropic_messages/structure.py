"""A block's events belong together, and only its deltas can go without it."""

from typing import Any

from llm_conformance.framing import Message
from llm_conformance.protocols import fields
from llm_conformance.protocols.anthropic_messages.event import type_of
from llm_conformance.protocols.structure import Structure, indexes, renumbered


class MessagesStructure(Structure):
    def items_in(self, value: Any) -> set[int]:
        return indexes([value], "index")

    def is_optional(self, value: Any) -> bool:
        return fields.mapping(value).get("type") in (None, "ping", "content_block_delta")

    def mended(self, before: list[Any], after: list[Any]) -> list[Any]:
        dropped = self.dropped(before, after)
        return [renumbered(value, "index", dropped) for value in after]

    def begins_anew(self, previous: Message, message: Message) -> bool:
        return (type_of(previous), type_of(message)) == ("message_stop", "message_start")
