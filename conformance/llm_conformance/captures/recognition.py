"""Which protocol a stream is in."""

import re
from collections.abc import Sequence
from typing import Any

from llm_conformance import protocols
from llm_conformance.captures.response import CapturedResponse
from llm_conformance.protocols.base import Protocol
from llm_conformance.protocols.fields import mapping, mappings

_URL = re.compile(r"(?:\w+://(?:[^/@]*@)?([^/:?#]*))?([^?#]*)")


def recognise(values: Sequence[Any], url: str) -> Protocol | None:
    """By its messages' shapes, and by the URL between dialects or where the messages show nothing."""
    known = [protocols.get(name) for name in protocols.NAMES]
    parts = _URL.match(url)
    host, path = (parts[1] or "", parts[2]) if parts else ("", "")
    votes = {protocol.name: sum(map(protocol.recognises, values)) for protocol in known}
    if any(votes.values()):
        family = max(known, key=lambda protocol: votes[protocol.name])
    elif addressed := [protocol for protocol in known if _last_word(protocol.path) == _last_word(path)]:
        family = addressed[0]
    else:
        return None
    # A dialect has its parent's endpoint, comes after it, and recognises only what is its own.
    dialects = [protocol for protocol in known if _last_word(protocol.path) == _last_word(family.path)]
    vendors = [protocol for protocol in dialects if protocol.name.partition("-")[0] in host.split(".")]
    return (vendors or [protocol for protocol in dialects if votes[protocol.name]] or [family])[-1]


def unsupported(response: CapturedResponse, values: Sequence[Any]) -> str | None:
    """The name of a well-known protocol that the suite does not have."""
    if "amazon.eventstream" in response.headers.get("content-type", "") or b"\x0b:event-type\x07" in response.body:
        return "Amazon Bedrock's binary event stream"
    first = mapping(values[0] if values else None)
    if "done" in first and ("message" in first or "response" in first):
        return "Ollama's native protocol"
    if "messageStart" in first:
        return "Amazon Bedrock's Converse protocol"
    if first.get("type") == "message-start" or first.get("event_type") == "stream-start":
        return "Cohere's protocol"
    if any("text" in choice and "delta" not in choice for choice in mappings(first.get("choices"))):
        return "the legacy Completions protocol"
    return "JSON-RPC" if "jsonrpc" in first else None


def _last_word(path: str) -> str:
    return re.split("[/:]", path.partition("?")[0].rstrip("/"))[-1]
