"""How a stream's messages hang together, for taking some of them away and for telling responses apart in a log."""

import bisect
from typing import Any

from llm_conformance.framing import Message


class Structure:
    """That of a stream whose messages each stand alone. Its methods take messages' JSON values, whatever they are."""

    def items_in(self, value: Any) -> set[int]:
        """The indexes of the calls, blocks or items that a message is part of. An item can be dropped as a whole."""
        return set()

    def is_optional(self, value: Any) -> bool:
        """Whether a message can be dropped by itself, or is part of the frame that clients rightly rely on."""
        return True

    def mended(self, before: list[Any], after: list[Any]) -> list[Any]:
        """The messages that are left, as a provider would have sent them had there been no others."""
        return after

    def begins_anew(self, previous: Message, message: Message) -> bool:
        """Whether one response ends with `previous`, and another begins with `message`."""
        return False

    def dropped(self, before: list[Any], after: list[Any]) -> list[int]:
        """The items that are gone, in order."""
        had, has = ({index for value in values for index in self.items_in(value)} for values in (before, after))
        return sorted(had - has)


def renumbered(holder: Any, key: str, dropped: list[int]) -> Any:
    """An object whose index under `key` closes the gaps that the dropped items left."""
    if isinstance(holder, dict) and type(index := holder.get(key)) is int:
        return holder | {key: index - bisect.bisect_left(dropped, index)}
    return holder


def indexes(holders: list[Any], key: str) -> set[int]:
    return {holder[key] for holder in holders if isinstance(holder, dict) and type(holder.get(key)) is int}
