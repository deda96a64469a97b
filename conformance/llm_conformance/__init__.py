"""What an adapter needs: the decorator, the request that it gets and the events that it yields. And a gateway."""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from llm_conformance.model.adapter import FEATURES, Adapter, Request, Tool, adapter
    from llm_conformance.model.events import (
        Cancelled,
        Discard,
        Event,
        Failure,
        Finish,
        FollowUp,
        Reasoning,
        Text,
        ToolAborted,
        ToolCall,
        ToolDelta,
        ToolStart,
        Usage,
    )
    from llm_conformance.model.gateway import Endpoint, Gateway, Upstream, gateway
    from llm_conformance.protocols.finish_words import ending
    from llm_conformance.subjects.gateway_process import free_port, gateway_process
else:
    # Every pytest run imports this package for its plugin, and most have no use for these.
    def __getattr__(name: str) -> object:
        homes = ("model.events", "model.adapter", "model.gateway", "protocols.finish_words", "subjects.gateway_process")
        for home in homes if name in __all__ else ():
            if found := getattr(importlib.import_module(f"{__name__}.{home}"), name, None):
                globals()[name] = found
                return found
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = [
    "FEATURES",
    "Adapter",
    "Cancelled",
    "Discard",
    "Endpoint",
    "Event",
    "Failure",
    "Finish",
    "FollowUp",
    "Gateway",
    "Reasoning",
    "Request",
    "Text",
    "Tool",
    "ToolAborted",
    "ToolCall",
    "ToolDelta",
    "ToolStart",
    "Upstream",
    "Usage",
    "adapter",
    "ending",
    "free_port",
    "gateway",
    "gateway_process",
]
