"""Ollama's Python SDK. The view is its events: the chunks of `chat(stream=True)`.

It has no loop, so in `loop` and `follow-up` the adapter gathers the chunks into one message, as Ollama's docs tell
applications to, and the SDK writes the requests. A stream is a plain generator, so to cancel is to close that. It never
retries, and its types have no call ids and no count of cached tokens.

The scope is `vendor`, since its README offers it for Ollama's own server and cloud alone.
"""

import contextlib
import ssl
from collections.abc import Iterable, Iterator
from typing import Any

import ollama

from llm_conformance import Event, Reasoning, Request, Text, ToolCall, Usage, adapter, ending
from llm_conformance_adapters.application import Events, converse
from llm_conformance_adapters.openai_shapes import chat_tool

TLS = ssl.create_default_context()  # shared, since each client would load the CA certificates again
FEATURES = ["tools", "reasoning", "usage", "loop", "follow-up", "live", "cancel", "non-streamed"]


@adapter({"ollama-chat": FEATURES}, library="ollama", scope="vendor", view="events")
def stream(request: Request) -> Iterator[Event]:
    options: dict[str, Any] = {
        "model": request.model,
        "tools": [chat_tool(tool) for tool in request.tools],
        "think": True,
    }

    def take_turn(history: list[Any]) -> Events:
        if request.mode == "non-streamed":
            yield from _events([client.chat(messages=history, **options)], history)
            return
        chunks: Any = client.chat(messages=history, stream=True, **options)
        with contextlib.closing(chunks):
            yield from _events(chunks, history)

    headers = {"authorization": f"Bearer {request.api_key}"}
    with ollama.Client(host=request.base_url, headers=headers, verify=TLS) as client:
        yield from converse(request, take_turn, result_without_id=_result)


def _events(chunks: Iterable[ollama.ChatResponse], history: list[Any]) -> Events:
    """Appends the model's message to the history once the turn is over."""
    thinking, content, reason = "", "", None
    calls: list[ollama.Message.ToolCall] = []
    for chunk in chunks:
        message = chunk.message
        thinking += message.thinking or ""
        content += message.content or ""
        calls += message.tool_calls or []
        yield Reasoning(message.thinking or "")
        yield Text(message.content or "")
        for call in message.tool_calls or []:
            yield ToolCall(None, call.function.name, input=call.function.arguments)
        if chunk.prompt_eval_count or chunk.eval_count:
            yield Usage(chunk.prompt_eval_count, chunk.eval_count)
        reason = chunk.done_reason or reason
    history.append(ollama.Message(role="assistant", thinking=thinking, content=content, tool_calls=calls))
    yield ending(reason)


def _result(call: ToolCall, output: str) -> ollama.Message:
    return ollama.Message(role="tool", tool_name=call.name, content=output)
