"""Framings turn a body's bytes into messages and back. They know nothing of what a message says. No I/O."""

import itertools
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from llm_conformance.framing.variations import Variations
from llm_conformance.model import json_values
from llm_conformance.model.transcript import Damage, FrameHeaders


@dataclass(frozen=True)
class Message:
    """One event's data, and its name if it has one."""

    data: str
    event: str | None = None
    span: tuple[int, int] = field(default=(0, 0), compare=False)
    """Where it begins and ends in the body that it was read from, in bytes."""
    headers: FrameHeaders | None = field(default=None, hash=False, kw_only=True)
    """In a binary framing, its frame's headers if they are not the usual ones."""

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
    damage: str = ""
    """The damaged frame at which reading had to stop, in words."""

    @property
    def all_messages(self) -> list[Message]:
        return [*self.messages, self.unterminated] if self.unterminated else self.messages


class Passage(NamedTuple):
    """A stretch of a body's text."""

    text: bytes
    event: str | None = None
    """The name of the message that it is, if it does not hold that name itself."""


@dataclass(frozen=True, kw_only=True)
class Binary:
    """What a framing has if its frames are not text, but carry it between lengths, headers and checksums."""

    begins: Callable[[bytes], bool]
    """Whether some bytes begin with a frame."""
    passages: Callable[[bytes], list[Passage]]
    with_passages: Callable[[bytes, Sequence[bytes]], bytes]
    """Both are as `Framing` describes them."""
    damaged: Callable[[bytes, Damage], bytes]
    why_not_encodable: Callable[[Message], str | None]
    respelled_headers: Callable[[Message, Collection[str]], FrameHeaders | None]
    """A message's headers in the spellings of these names."""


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
    binary: Binary | None = None

    def passages(self, body: bytes) -> list[Passage]:
        """All the text in a body: each message, and what lies between two."""
        if self.binary:
            return self.binary.passages(body)
        events = {message.span: message.event for message in self.split(body).all_messages}
        edges = sorted({0, len(body), *(edge for span in events for edge in span)})
        return [Passage(body[start:end], events.get((start, end))) for start, end in itertools.pairwise(edges)]

    def with_passages(self, body: bytes, texts: Sequence[bytes]) -> bytes:
        """The body with these texts in place of its passages. Its frames stay as sound or as broken as they were."""
        return self.binary.with_passages(body, texts) if self.binary else b"".join(texts)

    def text(self, body: bytes) -> bytes:
        """A body as people can read it."""
        return b"\n".join(passage.text for passage in self.passages(body)) if self.binary else body

    def edited(self, body: bytes, edit: Callable[[bytes], bytes]) -> bytes:
        """The body with a change to its text."""
        if not self.binary:
            return edit(body)
        return self.with_passages(body, [edit(passage.text) for passage in self.passages(body)])
