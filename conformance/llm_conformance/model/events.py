"""What an application would see of a turn. An adapter translates its library's output into these.

This is the one definition of the events. The check of what an adapter yields, and the messages of a child process, are
derived from these classes and their annotations.
"""

from dataclasses import dataclass
from typing import Any, Literal, get_args

FinishReason = Literal["stop", "tool_calls", "length", "content_filter", "other"]

# The default of `ToolCall.input`. It is not None, because a library can really run a tool with null.
NOT_GIVEN: Any = ...


@dataclass(frozen=True)
class Text:
    """A piece of the answer, or of a refusal."""

    text: str


@dataclass(frozen=True)
class Reasoning:
    """A piece of the reasoning."""

    text: str


@dataclass(frozen=True)
class ToolStart:
    """The library announced a call."""

    id: str | None
    name: str | None


@dataclass(frozen=True)
class ToolDelta:
    """A fragment of a call, from a library that leaves joining them to its caller."""

    index: int | None
    id: str | None = None
    name: str | None = None
    arguments: str | None = ""


@dataclass(frozen=True)
class ToolCall:
    """The library ran a call or has it ready to run (`input`), or handed over its JSON text to parse (`raw`)."""

    id: str | None
    name: str | None
    input: Any = NOT_GIVEN
    raw: str | None = None


@dataclass(frozen=True)
class ToolAborted:
    """The library marked a call invalid or unfinished, or answered it with an error instead of running it."""

    id: str | None


@dataclass(frozen=True)
class Usage:
    """The library's final token counts. With the feature `usage-details`, each total includes its detail."""

    input_tokens: int | None
    output_tokens: int | None
    cached_tokens: int | None = None
    """The input tokens that were read from a cache."""
    reasoning_tokens: int | None = None


@dataclass(frozen=True)
class Finish:
    """The library ended the turn without an error."""

    reason: FinishReason


@dataclass(frozen=True)
class Failure:
    """The library reported an error. An exception out of the adapter counts as one."""

    message: str


@dataclass(frozen=True)
class Discard:
    """The library told the application to drop what this turn has shown, as before a retry."""


@dataclass(frozen=True)
class FollowUp:
    """The loop has stopped, and the adapter is about to send the user's next message."""


@dataclass(frozen=True)
class Cancelled:
    """The adapter has cancelled the turn, in the library's documented way."""


Event = (
    Text
    | Reasoning
    | ToolStart
    | ToolDelta
    | ToolCall
    | ToolAborted
    | Usage
    | Finish
    | Failure
    | Discard
    | FollowUp
    | Cancelled
)
EVENT_KINDS: tuple[type[Event], ...] = get_args(Event)
