"""A turn as the steps that a provider takes, in no protocol's shapes. Each protocol can write steps as frames."""

from typing import Literal

from msgspec import Struct


class Say(Struct, frozen=True):
    """One delta of the answer, or of a refusal, which some protocols send apart."""

    text: str
    is_refusal: bool = False


class Think(Struct, frozen=True):
    """One delta of the reasoning."""

    text: str


class Sign(Struct, frozen=True):
    """A thought ends with opaque state that the provider wants back. With no `Think` before it, it shows no text.

    Protocols that sign calls put it on the next call.
    """

    signature: str


class Open(Struct, frozen=True):
    """A function call begins."""

    id: str
    name: str


class Arguments(Struct, frozen=True):
    """One delta of an open call's JSON text."""

    id: str
    text: str


class Close(Struct, frozen=True):
    """A call's arguments are whole. Protocols that have no done event write nothing."""

    id: str


class End(Struct, frozen=True):
    """The provider says how the turn ended, with the token counts. `message` is that of an `error`."""

    reason: Literal["stop", "tool_calls", "length", "content_filter", "error"]
    input_tokens: int = 0
    output_tokens: int = 0
    message: str = ""
    cached_tokens: int = 0
    """This and the next two are parts of the totals, as in a transcript's `usage`."""
    cache_write_tokens: int = 0
    reasoning_tokens: int = 0


Step = Say | Think | Sign | Open | Arguments | Close | End

UnusualOrder = Literal["interleaved-calls", "late-text", "late-calls", "repeated-end"]
"""What a protocol allows beyond one thing after another: calls that are open at once, text or reasoning after an
`End`, calls that begin or go on after an `End`, and the same `End` again."""

Thought = Literal["plain", "signed", "hidden"]
"""Reasoning with no signature, reasoning with one, and a signature alone."""
