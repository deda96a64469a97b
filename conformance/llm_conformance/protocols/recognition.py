"""What a message of unknown origin is: an event of some protocol, a request, or neither."""

import functools
import re
from collections.abc import Sequence
from typing import Any

from llm_conformance import protocols
from llm_conformance.framing import Message
from llm_conformance.model.requests import ModelRequest
from llm_conformance.model.transcript import Expect
from llm_conformance.protocols.base import Protocol
from llm_conformance.protocols.fields import mapping, mappings

_HOST_AND_PATH = re.compile(r"(?:\w+://(?:[^/@]*@)?([^/:?#]*))?([^?#]*)")


@functools.cache
def all_protocols() -> list[Protocol]:
    return [protocols.get(name) for name in protocols.NAMES]


def recognise(values: Sequence[Any], url: str = "") -> Protocol | None:
    """A stream's protocol: by its messages' shapes, and by the URL between dialects or where they show nothing."""
    return _best_of(all_protocols(), values, url)


def recognise_reply(value: Any, url: str = "") -> Protocol | None:
    """The protocol of a whole reply, in its form for those. A URL alone is not enough, since it may answer an error."""
    if not any(protocol.replies.recognises(value) for protocol in all_protocols()):
        return None
    return _best_of([protocol.non_streamed for protocol in all_protocols()], [value], url)


def by_binary_framing(body: bytes, content_type: str = "") -> Protocol | None:
    """The protocol whose binary frames a body begins with, or is declared to have."""
    for protocol in all_protocols():
        framing = protocol.framing
        if framing.binary and (framing.binary.begins(body) or content_type.lower().startswith(framing.content_type)):
            return protocol
    return None


def _best_of(known: list[Protocol], values: Sequence[Any], url: str) -> Protocol | None:
    parts = _HOST_AND_PATH.match(url)
    host, path = (parts[1] or "", parts[2]) if parts else ("", "")
    votes = {protocol.name: sum(map(protocol.recognises, values)) for protocol in known}
    if any(votes.values()):
        path = max(known, key=lambda protocol: votes[protocol.name]).path
    # A dialect has its parent's endpoint, comes after it, and recognises only what is its own.
    dialects = [protocol for protocol in known if _endpoint(protocol.path) == _endpoint(path)]
    named_by_host = [protocol for protocol in dialects if protocol.name.partition("-")[0] in host.split(".")]
    recognised = [protocol for protocol in dialects if votes[protocol.name]]
    candidates = named_by_host or recognised or dialects[:1]
    return candidates[-1] if candidates else None


def _endpoint(path: str) -> str:
    return re.split("[/:]", path.partition("?")[0].rstrip("/"))[-1]


def is_event(value: Any) -> bool:
    """Whether it has the shape of a streamed event, if only in a protocol that the suite does not have."""
    return any(protocol.recognises(value) for protocol in all_protocols()) or unsupported_event(value) is not None


def is_understood(protocol: Protocol, message: Message, before: Sequence[Message] = ()) -> bool:
    """Whether it changes what a stream says. An error does, though its shape tells no protocol."""
    return meaning_of(protocol, [*before, message]) != meaning_of(protocol, before)


def meaning_of(protocol: Protocol, messages: Sequence[Message]) -> Expect:
    reader = protocol.reader()
    for message in messages:
        reader.feed(message)
    return reader.reading().expect


def as_request(value: Any) -> ModelRequest | None:
    """The value as a request for a turn, if it has a history in any protocol."""
    if not isinstance(value, dict) or not any(map(holds_history, value)):
        return None
    return _read_request(value)


@functools.lru_cache(maxsize=1024)
def holds_history(key: str) -> bool:
    """Whether some protocol's request has its history under this key."""
    return _read_request({key: [{"role": "user"}]}) is not None


def _read_request(value: dict[str, Any]) -> ModelRequest | None:
    readings = (protocol.api.read_request(protocol.path, value) for protocol in all_protocols())
    return next((request for request in readings if request.history), None)


def unsupported_event(value: Any) -> str | None:
    """The name of the well-known protocol that the value is an event of, if the suite does not have it."""
    event = mapping(value)
    if isinstance(event.get("done"), bool) and "response" in event:
        return "Ollama's /api/generate protocol"
    if event.get("type") == "message-start" or event.get("event_type") == "stream-start":
        return "Cohere's protocol"
    if any("text" in choice and "delta" not in choice for choice in mappings(event.get("choices"))):
        return "the legacy Completions protocol"
    return None


def unsupported_stream(values: Sequence[Any]) -> str | None:
    """The same for a whole response."""
    first = mapping(values[0] if values else None)
    return "JSON-RPC" if "jsonrpc" in first else unsupported_event(first)
