"""What an adapter needs: the decorator, the request that it gets and the events that it yields."""

from llm_conformance.model.adapter import Adapter, Request, Tool, adapter
from llm_conformance.model.events import (
    Event,
    Failure,
    Finish,
    Reasoning,
    Text,
    ToolAborted,
    ToolCall,
    ToolStart,
    Usage,
)
from llm_conformance.model.finish_words import ending

__all__ = [
    "Adapter",
    "Event",
    "Failure",
    "Finish",
    "Reasoning",
    "Request",
    "Text",
    "Tool",
    "ToolAborted",
    "ToolCall",
    "ToolStart",
    "Usage",
    "adapter",
    "ending",
]
