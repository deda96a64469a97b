"""Everything that one replay showed of an adapter."""

from typing import Literal

from msgspec import Struct

from llm_conformance.model.events import Event


class Raised(Struct, frozen=True, kw_only=True):
    """The exception that ended an adapter. Its message is the last `Failure` among the events."""

    kind: str
    crash: bool
    """Whether the library tripped over itself, as with a KeyError, rather than reporting something."""
    stack: list[str] = []


class Trace(Struct, frozen=True, kw_only=True):
    events: list[Event]
    contact: Literal["http", "chunks"] | None = None
    raised: Raised | None = None
    overran: str | None = None
    """Why the adapter had to be stopped."""
    exited: str | None = None
    """How the adapter ended its process, or tried to."""
    misuse: str | None = None
    """What the adapter did that makes its events meaningless."""
    unanswered: bool = False
    """Whether it asked for a form of the stream that this delivery does not have."""
