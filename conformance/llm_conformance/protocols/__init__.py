"""The protocols. Each is a package with a `PROTOCOL`; nothing outside it knows its shapes. No I/O."""

import functools
import importlib

from llm_conformance.model.delivery import Delivery
from llm_conformance.model.transcript import Transcript
from llm_conformance.protocols.base import Protocol

NAMES = (
    "openai-chat",
    "mistral-chat",
    "openai-responses",
    "anthropic-messages",
    "gemini",
    "bedrock-converse",
    "ollama-chat",
)


@functools.cache
def get(name: str) -> Protocol:
    """One of `NAMES`. It is imported only now, so that a run pays for the protocols that it uses."""
    protocol: Protocol = importlib.import_module(f"{__name__}.{name.replace('-', '_')}").PROTOCOL
    return protocol


def delivery_of(transcript: Transcript) -> Delivery:
    return get(transcript.protocol).delivery(transcript.wire)


def sentinels() -> list[str]:
    """Every protocol's closing marker, such as `[DONE]`. A gateway may end any stream with one of them."""
    found = {get(name).sentinel for name in NAMES}
    return sorted(filter(None, found))
