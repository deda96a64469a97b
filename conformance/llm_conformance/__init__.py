"""What an adapter needs: the decorator, the request that it gets and the events that it yields."""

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
    from llm_conformance.protocols.finish_words import ending
else:
    # Every pytest run imports this package for its plugin, and most have no use for these.
    def __getattr__(name: str) -> object:
        for home in ("model.events", "model.adapter", "protocols.finish_words") if name in __all__ else ():
            if found := getattr(importlib.import_module(f"{__name__}.{home}"), name, None):
                globals()[name] = found
                return found
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = [
    "FEATURES",
    "Adapter",
    "Cancelled",
    "Discard",
    "Event",
    "Failure",
    "Finish",
    "FollowUp",
    "Reasoning",
    "Request",
    "Text",
    "Tool",
    "ToolAborted",
    "ToolCall",
    "ToolDelta",
    "ToolStart",
    "Usage",
    "adapter",
    "ending",
]
