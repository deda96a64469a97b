"""The protocols. Each is a package with a `PROTOCOL`; nothing outside it knows its shapes. No I/O."""

import importlib

from llm_conformance.protocols.base import Protocol

NAMES = ("openai-chat", "mistral-chat", "openai-responses", "anthropic-messages", "gemini")


def get(name: str) -> Protocol:
    """One of `NAMES`. It is imported only now, so that a run pays for the protocols that it uses."""
    protocol: Protocol = importlib.import_module(f"{__name__}.{name.replace('-', '_')}").PROTOCOL
    return protocol
