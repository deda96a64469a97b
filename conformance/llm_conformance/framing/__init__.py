"""Framings turn a body's bytes into messages and back. They know nothing of what a message says. No I/O."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from llm_conformance.framing.variations import Variations
from llm_conformance.model import json_values


@dataclass(frozen=True)
class Message:
    """One event's data, and its name if it has one."""

    data: str
    event: str | None = None
    span: tuple[int, int] = field(default=(0, 0), compare=False)
    """Where it begins and ends in the body that it was read from, in bytes."""

    @cached_property
    def value(self) -> Any:
        """The data as JSON, or `json_values.BROKEN`."""
        return json_values.parse(self.data)


@dataclass(frozen=True)
class SplitBody:
    """A body, split into messages."""

    messages: list[Message]
    unterminated: Message | None = None
    """A last message whose frame the body does not finish."""
    stray: str = ""
    """The text that is no part of the framing."""

    @property
    def all_messages(self) -> list[Message]:
        return [*self.messages, self.unterminated] if self.unterminated else self.messages


@dataclass(frozen=True, kw_only=True)
class Framing:
    content_type: str
    split: Callable[[bytes], SplitBody]
    """Reads any bytes: nothing is an error."""
    encode: Callable[[Message], bytes]
    terminator: str = "blank line"
    """What ends a frame, in words."""
    why_drop_unterminated: str = "The SSE standard discards a last event that no blank line follows."
    """Why a good client may pass over a last message that is whole, but for its terminator."""
    variations: Variations = field(default_factory=Variations)
