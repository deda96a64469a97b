"""LLM, with its plugins. The view is the loop of `chain`: the first response's events, and the tools that really ran.

A response has no finish reason, so one that ends says `stop`. Its usage details are each provider's own fields, and its
Chat model does not claim to read reasoning. It can do every mode, but its Anthropic and Gemini models always stream
underneath. A stream is a plain generator, so to cancel is to close that. Its SDKs' retries have no setting.

The scope is the default on OpenAI's protocols, which its docs offer for compatible servers. Each plugin names only its
own provider. The one for Bedrock is left out, since it has neither tools nor reasoning. The Chat model claims no
provider's own fields.
"""

import contextlib
import functools
import os
from collections.abc import Iterator
from typing import Any
from unittest import mock

import httpx
import llm
import llm_anthropic  # type: ignore[import-untyped]
import llm_gemini  # type: ignore[import-untyped]
import llm_mistral  # type: ignore[import-untyped]
import mistralai.client.chat  # noqa: F401 (the client would import it during the first replay)
from llm.default_plugins import openai_models
from llm_ollama.models.chat import OllamaChatModel  # type: ignore[import-untyped]

from llm_conformance import (
    Event,
    Finish,
    FollowUp,
    Reasoning,
    Request,
    Tool,
    ToolAborted,
    ToolCall,
    Usage,
    adapter,
)
from llm_conformance_adapters.application import MAX_STEPS, Events, cancel_at_first_text, skip_extensions_to_chat
from llm_conformance_adapters.openai_shapes import as_printed

os.environ["MISTRAL_SDK_TELEMETRY"] = "false"  # read at each request

COMMON = ["tools", "usage", "loop", "follow-up", "live", "cancel"]
SERVER_TOOLS: dict[str, dict[str, Any]] = {
    "openai-responses": {"web_search": openai_models.WebSearch, "code_execution": openai_models.CodeInterpreter},
    "anthropic-messages": {"web_search": llm_anthropic.WebSearch, "code_execution": llm_anthropic.CodeExecution},
    "gemini": {"web_search": llm_gemini.GoogleSearch, "code_execution": llm_gemini.CodeExecution},
}
HTTP = httpx.Client()  # shared, since a new one loads the CA certificates again


@adapter(
    {
        "openai-chat": [*COMMON, "non-streamed"],
        "openai-responses": [*COMMON, "reasoning", "server-tools", "non-streamed"],
        "mistral-chat": [*COMMON, "reasoning", "non-streamed"],
        "anthropic-messages": [*COMMON, "reasoning", "server-tools"],
        "gemini": [*COMMON, "reasoning", "server-tools"],
        "ollama-chat": [*COMMON, "reasoning", "non-streamed"],
    },
    library="llm",
    scope=dict.fromkeys(["mistral-chat", "anthropic-messages", "gemini", "ollama-chat"], "vendor"),
    view="agent",
)
def stream(request: Request) -> Iterator[Event]:
    skip_extensions_to_chat(request)
    with _plugins_pointed_at(request.base_url):
        model = _model(request)
        model.key = request.api_key
        tools = [_tool(tool, request) for tool in request.tools]
        conversation = model.conversation(tools=tools, chain_limit=MAX_STEPS)
        if request.mode == "cancel":
            yield from cancel_at_first_text(_chain(conversation, request.prompt))
        elif request.mode in ("loop", "follow-up"):
            yield from _chain(conversation, request.prompt)
        else:
            yield from _turn(conversation, request)
        if request.mode == "follow-up":
            yield FollowUp()
            yield from _chain(conversation, request.follow_up)


def _turn(conversation: llm.Conversation, request: Request) -> Iterator[Event]:
    """The first step of a chain."""
    response: Any = conversation.prompt(request.prompt, stream=request.mode != "non-streamed")
    yield from _words(response)
    for result in response.execute_tool_calls():
        if result.exception:
            yield ToolAborted(result.tool_call_id)
    yield Usage(response.usage().input, response.usage().output)
    yield Finish("stop")


def _chain(conversation: llm.Conversation, prompt: str) -> Events:
    yield from _words(conversation.chain(prompt))


def _words(response: Any) -> Events:
    with contextlib.closing(response.stream_events()) as events:
        for event in events:
            if event.type == "text":
                yield as_printed(event.chunk)
            elif event.type == "reasoning":
                yield Reasoning(event.chunk)


def _model(request: Request) -> Any:
    """As its plugin registers a model that can think and has tools."""
    name = request.model
    match request.protocol:
        case "mistral-chat":
            return llm_mistral.Mistral(name, name, vision=False, schemas=True, tools=True, audio=False, reasoning=True)
        case "anthropic-messages":
            can = {"supports_thinking": True, "supports_web_search": True, "supports_code_execution": True}
            return llm_anthropic.ClaudeMessages(name, base_url=request.base_url, **can)
        case "gemini":
            return llm_gemini.GeminiPro(name, can_google_search=True, can_code_execution=True)
        case "ollama-chat":
            return OllamaChatModel(model_id=name, ollama_name=name, capabilities=["tools", "thinking"])
    is_responses = request.protocol == "openai-responses"
    model_class: Any = openai_models.Responses if is_responses else openai_models.Chat
    return model_class(name, api_base=request.base_url, supports_tools=True, reasoning=is_responses)


@contextlib.contextmanager
def _plugins_pointed_at(base_url: str) -> Iterator[None]:
    """The plugins for Gemini and Mistral have no setting for the address, and Ollama's has only a variable."""

    def post_to_replay(method: str, url: str, **options: Any) -> Any:
        return HTTP.stream(method, base_url.rstrip("/") + httpx.URL(url).path, **options)

    mistral_client = functools.partial(llm_mistral.MistralClient, server_url=base_url)
    with (
        mock.patch.object(llm_gemini.httpx, "stream", post_to_replay),
        mock.patch.object(llm_mistral, "MistralClient", mistral_client),
        mock.patch.dict(os.environ, OLLAMA_HOST=base_url),
    ):
        yield


def _tool(tool: Tool, request: Request) -> Any:
    def run(llm_tool_call: llm.ToolCall, **arguments: Any) -> dict[str, Any]:
        if "_raw" in arguments:  # how it wraps text that is not JSON. A function with named parameters refuses that.
            raise TypeError("unexpected keyword argument '_raw'")
        request.emit(ToolCall(llm_tool_call.tool_call_id, tool.name, input=arguments))
        return arguments  # it sends this as JSON text

    if tool.kind == "server":
        return SERVER_TOOLS[request.protocol][tool.name]()
    return llm.Tool(tool.name, input_schema=tool.parameters, implementation=run)
