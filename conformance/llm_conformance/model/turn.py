"""A turn as the steps that a provider takes, in no protocol's shapes. Each protocol can write steps as frames."""

from typing import Any, Literal

from msgspec import Struct

from llm_conformance.model.adapter import ToolKind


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
    """A call begins. A built-in tool's name is its kind."""

    id: str
    name: str
    kind: ToolKind = "function"


class Arguments(Struct, frozen=True):
    """One delta of an open call's text: a function's JSON, or what `input_with` puts in the input of another kind."""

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


def input_with(text: str, kind: ToolKind) -> Any:
    """The input of a custom or built-in call in which the model wrote this text."""
    match kind:
        case "apply_patch":
            return {"type": "update_file", "path": "city.txt", "diff": text}
        case "shell":
            return {"commands": [text], "max_output_length": 4096, "timeout_ms": 1000}
        case "local_shell":
            settings = {"env": {}, "timeout_ms": 1000, "user": "app", "working_directory": "."}
            return {"type": "exec", "command": ["echo", text], **settings}
        case "computer":
            return [{"type": "click", "button": "left", "x": 40, "y": 20}, {"type": "type", "text": text}]
        case _:
            return text


Step = Say | Think | Sign | Open | Arguments | Close | End

UnusualOrder = Literal["interleaved-calls", "text-in-calls", "late-text", "late-calls", "repeated-end"]
"""What a protocol allows beyond one thing after another: calls that are open at once, text or reasoning while a call
is open or after an `End`, calls that begin or go on after an `End`, and the same `End` again."""

Thought = Literal["plain", "signed", "hidden"]
"""Reasoning with no signature, reasoning with one, and a signature alone."""
