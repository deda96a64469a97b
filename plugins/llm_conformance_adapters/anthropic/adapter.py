"""The Anthropic SDK. The view is the final result of its stream helper: `messages.stream().get_final_message()`.

It can do every mode. `loop`, `follow-up` and `cancel` use its streaming tool runner, on a thread that keeps the
history. Retries have no setting for their delay, but end where the body begins, so no case waits for one. The protocol
has no namespaces.

The scope is `vendor`, since its README offers it for the Claude API alone.
"""

import contextlib
from collections.abc import Iterator
from typing import Any

import anthropic
import anthropic.resources  # the client would import these during the first replay
from anthropic.lib.threads import BetaMessageThread

from llm_conformance import Event, FollowUp, Reasoning, Request, Text, Tool, ToolCall, Usage, adapter, ending
from llm_conformance_adapters.application import MAX_STEPS, Events, cancel_at_first_text, run_tool

HTTP = anthropic.DefaultHttpxClient()  # shared, since a new one loads the CA certificates again
FEATURES = ["tools", "server-tools", "reasoning", "usage", "usage-details"]
MODES = ["loop", "follow-up", "live", "cancel", "non-streamed"]
SERVER_TOOLS = {"web_search": "web_search_20250305", "code_execution": "code_execution_20250825"}


@adapter({"anthropic-messages": FEATURES + MODES}, library="anthropic", scope="vendor", view="result")
def stream(request: Request) -> Iterator[Event]:
    retries = 2 if request.mode == "live" else 0
    client = anthropic.Anthropic(
        base_url=request.base_url, api_key=request.api_key, http_client=HTTP, max_retries=retries
    )
    messages = [{"role": "user", "content": request.prompt}]
    arguments: dict[str, Any] = {"model": request.model, "max_tokens": 1024, "messages": messages}
    if request.mode not in ("loop", "follow-up", "cancel"):
        yield from _turn(client, request, arguments | {"tools": [_definition(tool) for tool in request.tools]})
        return
    thread = client.beta.messages.thread(**arguments, tools=[_runnable(request, tool) for tool in request.tools])
    yield from cancel_at_first_text(_run(thread)) if request.mode == "cancel" else _run(thread)
    if request.mode == "follow-up":
        yield FollowUp()
        thread.append({"role": "user", "content": request.follow_up})
        yield from _run(thread)


def _turn(client: anthropic.Anthropic, request: Request, arguments: dict[str, Any]) -> Iterator[Event]:
    if request.mode == "non-streamed":
        message = client.messages.create(**arguments)
    else:
        with client.messages.stream(**arguments) as events:
            if request.mode == "live":
                yield from map(Text, events.text_stream)
            message = events.get_final_message()
    for block in message.content:
        if block.type == "text" and request.mode != "live":
            yield Text(block.text)
        elif block.type == "thinking":
            yield Reasoning(block.thinking)
        elif block.type == "tool_use":
            yield ToolCall(block.id, block.name, input=block.input)
    if message.usage:
        yield _usage(message.usage)
    yield ending(message.stop_reason)


def _run(thread: BetaMessageThread[Any]) -> Events:
    with contextlib.closing(thread.tool_runner(stream=True, max_iterations=MAX_STEPS)) as runner:
        for events in runner:
            yield from map(Text, events.text_stream)


def _definition(tool: Tool) -> Any:
    if tool.kind == "server":
        return {"type": SERVER_TOOLS[tool.name], "name": tool.name}
    return {"name": tool.name, "input_schema": tool.parameters}


def _runnable(request: Request, tool: Tool) -> Any:
    def run(**arguments: Any) -> str:
        return run_tool(request, tool.name, arguments)

    return _definition(tool) if tool.kind == "server" else anthropic.beta_tool(run, **_definition(tool))


def _usage(usage: anthropic.types.Usage) -> Usage:
    """Its `input_tokens` leave out what was read from the cache or written to it."""
    in_cache = (usage.cache_read_input_tokens or 0) + (usage.cache_creation_input_tokens or 0)
    total = (usage.input_tokens or 0) + in_cache if in_cache else usage.input_tokens
    thinking = usage.output_tokens_details.thinking_tokens if usage.output_tokens_details else None
    return Usage(total, usage.output_tokens, usage.cache_read_input_tokens, thinking)
