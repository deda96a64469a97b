"""The Mistral SDK. The view is its events: the chunks of `chat.stream`.

It leaves joining a call's fragments to its caller, and builds no message from a stream. So it cannot do `loop` or
`follow-up`: the history would be all the adapter's work. Its tool runner is for another API, Conversations. Leaving the
stream's `with` block cancels.

The scope is `vendor`, since its README offers it for Mistral's API alone.
"""

import json
import os
from collections.abc import Iterator
from typing import Any

import httpx2
import mistralai.client.chat  # noqa: F401 (the client would import it during the first replay)
from mistralai.client import Mistral, models
from mistralai.client.utils import BackoffStrategy, RetryConfig

from llm_conformance import Event, Reasoning, Request, Text, ToolCall, ToolDelta, Usage, adapter, ending
from llm_conformance_adapters.application import Events, cancel_at_first_text
from llm_conformance_adapters.openai_shapes import chat_tool

os.environ["MISTRAL_SDK_TELEMETRY"] = "false"  # read at each request

# Shared, since new ones load the CA certificates again.
HTTP, ASYNC_HTTP = httpx2.Client(), httpx2.AsyncClient()
FEATURES = ["tools", "reasoning", "usage", "usage-details", "live", "cancel", "non-streamed"]
NO_DELAY = BackoffStrategy(initial_interval=0, max_interval=0, exponent=1, max_elapsed_time=1000, jitter_ms=0)
RETRIES = RetryConfig("backoff", NO_DELAY, retry_connection_errors=True)


@adapter({"mistral-chat": FEATURES}, library="mistralai", scope="vendor", view="events")
def stream(request: Request) -> Iterator[Event]:
    client = Mistral(
        server_url=request.base_url,
        api_key=request.api_key,
        client=HTTP,
        async_client=ASYNC_HTTP,
        retry_config=RETRIES if request.mode == "live" else None,
    )
    arguments: dict[str, Any] = {
        "model": request.model,
        "messages": [models.UserMessage(content=request.prompt)],
        "tools": [chat_tool(tool) for tool in request.tools],
    }
    if request.mode == "non-streamed":
        return _complete(client, arguments)
    events = _stream(client, arguments)
    return cancel_at_first_text(events) if request.mode == "cancel" else events


def _stream(client: Mistral, arguments: dict[str, Any]) -> Events:
    reason: str | None = None
    with client.chat.stream(**arguments) as events:
        for event in events:
            for choice in event.data.choices:
                if choice.index != 0:  # only one was asked for
                    continue
                yield from _content_events(choice.delta)
                for call in choice.delta.tool_calls or []:
                    yield ToolDelta(call.index, call.id, call.function.name, _arguments(call))
                reason = choice.finish_reason or reason
            if event.data.usage:
                yield _usage(event.data.usage)
    yield ending(reason)


def _complete(client: Mistral, arguments: dict[str, Any]) -> Iterator[Event]:
    response = client.chat.complete(**arguments)
    choice = response.choices[0]
    if choice.message:
        yield from _content_events(choice.message)
        for call in choice.message.tool_calls or []:
            yield ToolCall(call.id, call.function.name, raw=_arguments(call))
    yield _usage(response.usage)
    yield ending(choice.finish_reason)


def _arguments(call: models.ToolCall) -> str:
    arguments = call.function.arguments  # text or an object, by its type
    return arguments if isinstance(arguments, str) else json.dumps(arguments)


def _usage(usage: models.UsageInfo) -> Usage:
    cached = usage.prompt_tokens_details.cached_tokens if usage.prompt_tokens_details else None
    return Usage(usage.prompt_tokens, usage.completion_tokens, cached)


def _content_events(message: models.DeltaMessage | models.AssistantMessage) -> Iterator[Event]:
    if isinstance(message.content, str):
        yield Text(message.content)
        return
    for chunk in message.content or []:
        if isinstance(chunk, models.TextChunk):
            yield Text(chunk.text)
        elif isinstance(chunk, models.ThinkChunk):
            yield from (Reasoning(part.text) for part in chunk.thinking if isinstance(part, models.TextChunk))
