"""The Mistral SDK. The view is its events: the chunks of `chat.stream`.

It leaves joining a call's fragments to its caller. The scope is `vendor`, since its README offers it for Mistral's API
alone.
"""

import json
import os
from collections.abc import Iterator

import httpx2
import mistralai.client.chat  # noqa: F401 (the client would import it during the first replay)
from mistralai.client import Mistral, models

from llm_conformance import Event, Reasoning, Request, Text, ToolDelta, Usage, adapter, ending
from llm_conformance_adapters.openai_shapes import chat_tool

os.environ["MISTRAL_SDK_TELEMETRY"] = "false"  # read at each request

# Shared, since new ones load the CA certificates again.
HTTP, ASYNC_HTTP = httpx2.Client(), httpx2.AsyncClient()


@adapter({"mistral-chat": ["tools", "reasoning", "usage"]}, library="mistralai", scope="vendor", view="events")
def stream(request: Request) -> Iterator[Event]:
    client = Mistral(server_url=request.base_url, api_key=request.api_key, client=HTTP, async_client=ASYNC_HTTP)
    reason: str | None = None
    with client.chat.stream(
        model=request.model,
        messages=[models.UserMessage(content=request.prompt)],
        tools=[chat_tool(tool) for tool in request.tools],
    ) as events:
        for event in events:
            for choice in event.data.choices:
                if choice.index != 0:  # only one was asked for
                    continue
                yield from _content_events(choice.delta)
                yield from map(_fragment, choice.delta.tool_calls or [])
                reason = choice.finish_reason or reason
            if usage := event.data.usage:
                yield Usage(usage.prompt_tokens, usage.completion_tokens)
    yield ending(reason)


def _fragment(call: models.ToolCall) -> ToolDelta:
    arguments = call.function.arguments  # text or an object, by its type
    text = arguments if isinstance(arguments, str) else json.dumps(arguments)
    return ToolDelta(call.index, call.id, call.function.name, text)


def _content_events(delta: models.DeltaMessage) -> Iterator[Event]:
    if isinstance(delta.content, str):
        yield Text(delta.content)
        return
    for chunk in delta.content or []:
        if isinstance(chunk, models.TextChunk):
            yield Text(chunk.text)
        elif isinstance(chunk, models.ThinkChunk):
            yield from (Reasoning(part.text) for part in chunk.thinking if isinstance(part, models.TextChunk))
