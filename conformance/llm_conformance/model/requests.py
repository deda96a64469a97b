"""What a client asks of a provider, in no protocol's shapes."""

from dataclasses import dataclass, field
from typing import Any, Literal

Role = Literal["user", "assistant"]
Place = tuple[str | int, ...]
"""The keys and indexes that lead to a value in a request's body."""


@dataclass(frozen=True)
class Part:
    """One thing in a history. Parts are equal by kind and content, since clients spell the rest anew each time."""

    kind: Literal["text", "call", "result", "other"]
    content: str = ""
    """The text, the id of the call, or the type of anything else."""
    place: Place = field(default=(), compare=False)
    name: str = field(default="", compare=False)
    """The tool's."""
    value: Any = field(default=None, compare=False)
    """A call's input, as text if it is no JSON, or a result's output as the client wrote it."""
    is_stored: bool = field(default=False, compare=False)
    """Whether the client only refers to it, and the server holds it."""


@dataclass(frozen=True)
class Entry:
    """One message or item of a history. A tool's result counts as the user's."""

    role: Role
    parts: list[Part]


@dataclass(frozen=True, kw_only=True)
class ModelRequest:
    model: str
    instructions: list[Part]
    """Those before the history. A system message within it counts as the user's."""
    history: list[Entry]
    tools: list[str]
    """Their names, or the types of built-in ones."""
    streams: bool
    previous_response: str = ""
    """The id of a response that the server has stored, which stands for the history before this one."""

    @property
    def is_whole(self) -> bool:
        """Whether it has all that a provider needs to answer."""
        return bool(self.model and (self.history or self.instructions))

    @property
    def ends_with_results(self) -> bool:
        """Whether the model has yet to answer a result. An agent may put a note of its own after that."""
        for entry in reversed(self.history):
            if entry.role == "assistant":
                break
            if any(part.kind == "result" for part in entry.parts):
                return True
        return False

    @property
    def parts(self) -> list[Part]:
        return [part for entry in self.history for part in entry.parts]
