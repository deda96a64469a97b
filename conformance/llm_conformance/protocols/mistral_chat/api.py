"""Mistral takes Chat Completions' requests, and describes its models in a shape of its own."""

from typing import Any

from llm_conformance.protocols.openai_chat.api import ChatApi


class MistralApi(ChatApi):
    def model(self, name: str) -> dict[str, Any]:
        capabilities = {"completion_chat": True, "function_calling": True}
        return super().model(name) | {"type": "base", "capabilities": capabilities}

    def _options(self, streams: bool, reasons: bool) -> dict[str, Any]:
        """Mistral always sends usage, and refuses `stream_options`."""
        return {}
