"""Hugging Face Hub. The view is its events: the chunks of `InferenceClient.chat_completion`.

It leaves joining a call's fragments to its caller, and builds no message from a stream. So it cannot do `loop` or
`follow-up`: the history would be all the adapter's work. Its experimental `MCPClient` runs only the tools of MCP
servers. Closing the client cancels.

The scope is the default, since its guide offers `base_url` for any server that is compatible with OpenAI's. It
claims no provider's own fields.
"""

import dataclasses
import os
from collections.abc import Iterator
from typing import Any

os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"  # read on import. Offline mode would refuse the replay too.

from huggingface_hub import InferenceClient

from llm_conformance import Event, Request, adapter
from llm_conformance_adapters.application import Events, cancel_at_first_text, skip_extensions_to_chat
from llm_conformance_adapters.openai_shapes import chat_tool, chunk_events, completion_events

FEATURES = ["tools", "reasoning", "usage", "usage-details", "live", "cancel", "non-streamed"]


@adapter({"openai-chat": FEATURES}, library="huggingface-hub", view="events")
def stream(request: Request) -> Iterator[Event]:
    skip_extensions_to_chat(request)
    events = _turn(request)
    return cancel_at_first_text(events) if request.mode == "cancel" else events


def _turn(request: Request) -> Events:
    arguments: dict[str, Any] = {
        "model": request.model,
        "messages": [{"role": "user", "content": request.prompt}],
        "tools": [chat_tool(tool) for tool in request.tools] or None,
    }
    client: Any = InferenceClient(base_url=request.base_url, api_key=request.api_key)
    with client:
        if request.mode == "non-streamed":
            yield from completion_events(_fields(client.chat_completion(**arguments)))
        else:
            chunks = client.chat_completion(**arguments, stream=True, stream_options={"include_usage": True})
            yield from chunk_events(map(_fields, chunks))


def _fields(value: Any) -> Any:
    """Its types keep the fields that they do not name, such as `reasoning_content`, but only as attributes."""
    if dataclasses.is_dataclass(value):
        return {name: _fields(field) for name, field in vars(value).items()}
    return [_fields(item) for item in value] if isinstance(value, list) else value
