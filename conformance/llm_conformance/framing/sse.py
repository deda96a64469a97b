"""Server-sent events, as the HTML standard reads them."""

import codecs
import re

from llm_conformance.framing import Framing, Message, SplitBody
from llm_conformance.framing.sse_variations import VARIATIONS

FIELD_NAMES = ("data", "event", "id", "retry")

_LINE_END = re.compile(r"\r\n|\r|\n")
_IGNORED_FIELDS = ("", "id", "retry")  # a comment is a field with no name


def split(body: bytes) -> SplitBody:
    """A message's span is its whole block, with any comments in it and the blank line after it."""
    messages: list[Message] = []
    data: list[str] = []
    stray: list[str] = []
    event = None
    block_start = 0
    position = len(codecs.BOM_UTF8) if body.startswith(codecs.BOM_UTF8) else 0
    for raw_line in body[position:].splitlines(keepends=True):
        position += len(raw_line)
        line = raw_line.rstrip(b"\r\n").decode(errors="replace")
        name, _, value = line.partition(":")
        if not line:
            if data:
                messages.append(Message("\n".join(data), event, (block_start, position)))
            data, event, block_start = [], None, position
        elif name == "data":
            data.append(value.removeprefix(" "))
        elif name == "event":
            event = value.removeprefix(" ")
        elif name not in _IGNORED_FIELDS:
            stray.append(line)
    # The standard discards a last message that no blank line follows, and many clients do not.
    unterminated = Message("\n".join(data), event, (block_start, position)) if data else None
    return SplitBody(messages, unterminated, "\n".join(stray))


def encode(message: Message) -> bytes:
    name = "" if message.event is None else f"event: {message.event}\n"
    data = _LINE_END.sub("\ndata: ", message.data)
    # Only JSON strings can hold half a surrogate pair, and its backslash form is their escape for it.
    return f"{name}data: {data}\n\n".encode(errors="backslashreplace")


FRAMING = Framing(content_type="text/event-stream; charset=utf-8", split=split, encode=encode, variations=VARIATIONS)
