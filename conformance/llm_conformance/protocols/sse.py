"""Server-sent events, as the HTML standard reads them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from llm_conformance.model import json_values
from llm_conformance.model.delivery import LINE_END


@dataclass(frozen=True)
class Message:
    """One event's data, and its name if it has one."""

    data: str
    event: str | None = None

    @cached_property
    def value(self) -> Any:
        """The data as JSON, or `json_values.BROKEN`."""
        return json_values.parse(self.data)


@dataclass(frozen=True)
class Stream:
    """A body, split into messages."""

    messages: list[Message]
    unterminated: Message | None = None
    """A last message with no blank line after it. The standard discards it, and many clients do not."""
    stray: str = ""
    """The lines that are neither a field nor a comment."""


def split(body: bytes) -> Stream:
    """Any bytes as a stream: nothing is an error."""
    messages: list[Message] = []
    data: list[str] = []
    stray: list[str] = []
    event = None
    lines = LINE_END.split(body.decode("utf-8-sig", "replace"))
    if not lines[-1]:
        lines.pop()
    for line in lines:
        field, _, value = line.partition(":")
        if not line:
            if data:
                messages.append(Message("\n".join(data), event))
            data, event = [], None
        elif field == "data":
            data.append(value.removeprefix(" "))
        elif field == "event":
            event = value.removeprefix(" ")
        elif field not in ("", "id", "retry"):
            stray.append(line)
    return Stream(messages, Message("\n".join(data), event) if data else None, "\n".join(stray))
