"""The Google Gen AI SDK. The view is its events: the chunks of `models.generate_content_stream`.

It can do every mode. `loop`, `follow-up` and `cancel` use a chat session with automatic function calling. A stream is a
plain generator, so to cancel is to close that, and then the client. The protocol has no namespaces.

The scope is `vendor`, since its README offers it for Google's own APIs, and a custom base URL only for a proxy to them.
"""

import contextlib
import inspect
import ssl
from collections.abc import Iterable, Iterator
from typing import Any

from google import genai
from google.genai import chats, types

from llm_conformance import Event, FollowUp, Reasoning, Request, Text, Tool, ToolCall, Usage, adapter, ending
from llm_conformance_adapters.application import Events, cancel_at_first_text, run_tool

# Shared, since each client would load the CA certificates again: for HTTP (verify) and for WebSockets (ssl).
TLS = dict.fromkeys(["verify", "ssl"], ssl.create_default_context())
FEATURES = ["tools", "server-tools", "reasoning", "usage", "usage-details"]
MODES = ["loop", "follow-up", "live", "cancel", "non-streamed"]
SERVER_TOOLS = {
    "web_search": types.Tool(google_search=types.GoogleSearch()),
    "code_execution": types.Tool(code_execution=types.ToolCodeExecution()),
}


@adapter({"gemini": FEATURES + MODES}, library="google-genai", scope="vendor", view="events")
def stream(request: Request) -> Iterator[Event]:
    retries = types.HttpRetryOptions(initial_delay=0, jitter=0) if request.mode == "live" else None
    options = types.HttpOptions(
        base_url=request.base_url, retry_options=retries, client_args=TLS, async_client_args=TLS
    )
    is_chat = request.mode in ("loop", "follow-up", "cancel")
    config = _config(request, runs_tools=is_chat)
    # Without vertexai=False, the environment can send it looking for cloud credentials.
    with genai.Client(vertexai=False, api_key=request.api_key, http_options=options) as client:
        if is_chat:
            yield from _converse(client.chats.create(model=request.model, config=config), request)
            return
        arguments: dict[str, Any] = {"model": request.model, "contents": request.prompt, "config": config}
        if request.mode == "non-streamed":
            yield from _events([client.models.generate_content(**arguments)])
        else:
            yield from _events(client.models.generate_content_stream(**arguments))


def _config(request: Request, runs_tools: bool) -> types.GenerateContentConfig:
    """The library runs the tools that it is given as Python functions."""
    functions = [tool for tool in request.tools if tool.kind == "function"]
    server_tools = [SERVER_TOOLS[tool.name] for tool in request.tools if tool.kind == "server"]
    declared = [types.FunctionDeclaration(name=f.name, parameters_json_schema=f.parameters) for f in functions]
    own = [_callable(request, f) for f in functions] if runs_tools else [types.Tool(function_declarations=declared)]
    tool_config = types.ToolConfig(include_server_side_tool_invocations=True) if server_tools else None
    return types.GenerateContentConfig(tools=[*own, *server_tools], tool_config=tool_config)


def _events(chunks: Iterable[types.GenerateContentResponse]) -> Iterator[Event]:
    reason: str | None = None
    for chunk in chunks:
        for part in chunk.parts or []:
            yield Reasoning(part.text or "") if part.thought else Text(part.text or "")
            if call := part.function_call:
                yield ToolCall(call.id, call.name, input=call.args or {})
        if usage := chunk.usage_metadata:
            thoughts, answer = usage.thoughts_token_count, usage.candidates_token_count  # it counts them apart
            output = thoughts + (answer or 0) if thoughts else answer
            yield Usage(usage.prompt_token_count, output, usage.cached_content_token_count, thoughts)
        if chunk.candidates:
            reason = chunk.candidates[0].finish_reason or reason
        if chunk.prompt_feedback:
            reason = chunk.prompt_feedback.block_reason or reason
    yield ending(reason)


def _converse(chat: chats.Chat, request: Request) -> Iterator[Event]:
    answer = _send(chat, request.prompt)
    yield from cancel_at_first_text(answer) if request.mode == "cancel" else answer
    if request.mode == "follow-up":
        yield FollowUp()
        yield from _send(chat, request.follow_up)


def _send(chat: chats.Chat, message: str) -> Events:
    chunks: Any = chat.send_message_stream(message)
    with contextlib.closing(chunks):
        # The library runs the calls, so they are reported from the tools.
        yield from (event for event in _events(chunks) if not isinstance(event, ToolCall))


def _callable(request: Request, tool: Tool) -> Any:
    """The library declares a function by its name and signature, and passes only the arguments that are in that."""

    def run(**arguments: Any) -> str:
        return run_tool(request, tool.name, arguments)

    function: Any = run
    function.__name__ = tool.name
    function.__signature__ = inspect.Signature(
        [
            inspect.Parameter(key, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=object)
            for key in tool.parameters["properties"]
        ]
    )
    return function
