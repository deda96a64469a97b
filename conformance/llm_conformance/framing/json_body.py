"""A body that is one JSON value: a reply that is not streamed."""

from llm_conformance.framing import Framing, Message, SplitBody
from llm_conformance.model import json_values


def split(body: bytes) -> SplitBody:
    """The body as one message. If it is no whole JSON value, that message is unterminated."""
    message = Message(body.decode("utf-8-sig", "replace"), span=(0, len(body)))
    if message.value is json_values.BROKEN:
        return SplitBody([], unterminated=message if body else None)
    return SplitBody([message])


def encode(message: Message) -> bytes:
    return message.data.encode()


FRAMING = Framing(content_type="application/json", split=split, encode=encode)
