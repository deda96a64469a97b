"""Strands Agents. The view is the loop of `Agent.stream_async`: the first message, and the tools that really ran.

It can do every mode, but only its Chat, Mistral and Bedrock models can ask without streaming. Its usage has no count of
reasoning tokens. At the token limit it raises, and says that the agent may be called again, so a follow-up is sent
after that error and after no other. A retry starts a new message, and the history keeps only that one.

The scope is the default on Chat, whose class is documented for any compatible server. The Responses class is documented
for OpenAI, and for Bedrock as a host of OpenAI's models. The others name only their own provider. It claims no
provider's own fields on Chat.
"""

import json
import os
import ssl
from collections.abc import AsyncIterator, Iterator
from typing import Any

import anthropic.resources  # the client would import these during the first replay
import boto3  # type: ignore[import-untyped]
import mistralai.client.chat  # noqa: F401 (likewise)
import openai
import strands
from botocore.config import Config  # type: ignore[import-untyped]
from google import genai
from strands.models import BedrockModel, Model
from strands.models.anthropic import AnthropicModel
from strands.models.gemini import GeminiModel
from strands.models.mistral import MistralModel
from strands.models.ollama import OllamaModel
from strands.models.openai import OpenAIModel
from strands.models.openai_responses import OpenAIResponsesModel
from strands.types.exceptions import MaxTokensReachedException

from llm_conformance import (
    Cancelled,
    Discard,
    Event,
    Failure,
    Finish,
    FollowUp,
    Reasoning,
    Request,
    Text,
    Tool,
    ToolAborted,
    ToolCall,
    Usage,
    adapter,
    ending,
)
from llm_conformance_adapters.application import MAX_STEPS, skip_extensions_to_chat
from llm_conformance_adapters.openai_shapes import responses_tool

os.environ["MISTRAL_SDK_TELEMETRY"] = "false"  # read at each request

COMMON = ["tools", "reasoning", "usage", "loop", "follow-up", "live", "cancel"]
VENDORS_ONLY = ["openai-responses", "mistral-chat", "anthropic-messages", "gemini", "bedrock-converse", "ollama-chat"]
ANTHROPIC_TOOLS = {"web_search": "web_search_20250305", "code_execution": "code_execution_20250825"}
GEMINI_TOOLS = {
    "web_search": genai.types.Tool(google_search=genai.types.GoogleSearch()),
    "code_execution": genai.types.Tool(code_execution=genai.types.ToolCodeExecution()),
}
# Shared, since new ones load the CA certificates again.
TLS = ssl.create_default_context()
HTTP = openai.DefaultAsyncHttpxClient(verify=TLS)
# With keys of its own, it looks for no credentials.
AWS = boto3.Session(aws_access_key_id="dummy", aws_secret_access_key="dummy", region_name="us-east-1")


@adapter(
    {
        "openai-chat": [*COMMON, "non-streamed"],
        "openai-responses": [*COMMON, "server-tools"],
        "mistral-chat": [*COMMON, "non-streamed"],
        "anthropic-messages": [*COMMON, "server-tools"],
        "gemini": [*COMMON, "server-tools"],
        "bedrock-converse": [*COMMON, "non-streamed"],
        "ollama-chat": COMMON,
    },
    library="strands-agents",
    scope=dict.fromkeys(VENDORS_ONLY, "vendor"),
    view="agent",
)
async def stream(request: Request) -> AsyncIterator[Event]:
    skip_extensions_to_chat(request)
    agent = strands.Agent(
        _model(request),
        tools=[_tool(tool, request) for tool in request.tools if tool.kind == "function"],
        callback_handler=None,
        retry_strategy=strands.ModelRetryStrategy(initial_delay=0) if request.mode == "live" else None,
    )
    try:
        await _invoke(agent, request.prompt, request)
    except MaxTokensReachedException as error:
        yield Failure(str(error))
    if request.mode == "follow-up":
        yield FollowUp()
        await _invoke(agent, request.follow_up, request)


async def _invoke(agent: strands.Agent, prompt: str, request: Request) -> None:
    is_one_turn = request.mode not in ("loop", "follow-up", "cancel")
    has_started = False
    async for event in agent.stream_async(prompt, limits={"turns": 1 if is_one_turn else MAX_STEPS}):
        if request.mode == "live" and "messageStart" in event.get("event", {}):
            if has_started:
                request.emit(Discard())
            has_started = True
        elif event.get("data") and request.mode in ("live", "cancel"):
            request.emit(Text(event["data"]))
            if request.mode == "cancel":
                agent.cancel()
                request.emit(Cancelled())
        elif is_one_turn and "message" in event:
            for translated in _message_events(event["message"], with_text=request.mode != "live"):
                request.emit(translated)
        elif is_one_turn and "result" in event:
            reason = event["result"].stop_reason
            request.emit(Finish("tool_calls") if reason == "limit_turns" else ending(reason))


def _message_events(message: dict[str, Any], with_text: bool) -> Iterator[Event]:
    """The model's message, or the one with the results of its calls."""
    for block in message["content"]:
        match block:
            case {"text": text} if with_text:
                yield Text(text)
            case {"citationsContent": {"content": cited}} if with_text:
                yield from (Text(part["text"]) for part in cited)
            case {"reasoningContent": {"reasoningText": {"text": text}}}:
                yield Reasoning(text)
            case {"toolResult": {"status": "error", "toolUseId": call_id}}:
                yield ToolAborted(call_id)
    if usage := message.get("metadata", {}).get("usage"):
        yield Usage(usage["inputTokens"], usage["outputTokens"])


def _model(request: Request) -> Model:
    is_streamed = request.mode != "non-streamed"
    server_tools = [tool for tool in request.tools if tool.kind == "server"]
    sdk: dict[str, Any] = {"base_url": request.base_url, "api_key": request.api_key, "http_client": HTTP}
    match request.protocol:
        case "mistral-chat":
            address = {"server_url": request.base_url}
            return MistralModel(request.api_key, client_args=address, model_id=request.model, stream=is_streamed)
        case "ollama-chat":
            return OllamaModel(request.base_url, ollama_client_args={"verify": TLS}, model_id=request.model)
        case "bedrock-converse":
            return BedrockModel(
                boto_session=AWS,
                boto_client_config=Config(retries={"total_max_attempts": 1}),
                endpoint_url=request.base_url,
                model_id=request.model,
                streaming=is_streamed,
            )
        case "anthropic-messages":
            return AnthropicModel(
                client=anthropic.AsyncAnthropic(**sdk, max_retries=0),
                model_id=request.model,
                max_tokens=1024,
                anthropic_tools=[{"type": ANTHROPIC_TOOLS[tool.name], "name": tool.name} for tool in server_tools],
            )
        case "gemini":
            tls = {"verify": TLS, "ssl": TLS}
            options = genai.types.HttpOptions(base_url=request.base_url, client_args=tls, async_client_args=tls)
            return GeminiModel(
                client=genai.Client(vertexai=False, api_key=request.api_key, http_options=options),
                model_id=request.model,
                gemini_tools=[GEMINI_TOOLS[tool.name] for tool in server_tools],
            )
        case "openai-chat" if request.mode == "cancel":  # it hangs up only if the client is its own, as by default
            return OpenAIModel(client_args=sdk | {"http_client": None}, model_id=request.model)
    client: Any = openai.AsyncOpenAI(**sdk, max_retries=0)
    if request.protocol == "openai-chat":
        return OpenAIModel(client, model_id=request.model, stream=is_streamed)
    params = {"tools": [responses_tool(tool) for tool in server_tools]} if server_tools else None
    return OpenAIResponsesModel(client=client, model_id=request.model, params=params)


def _tool(tool: Tool, request: Request) -> Any:
    @strands.tool(name=tool.name, description=tool.name, inputSchema={"json": tool.parameters}, context=True)
    async def run(tool_context: strands.ToolContext) -> str:
        # Strands has accepted this input, but passes on only the keys that a signature names.
        call = tool_context.tool_use
        request.emit(ToolCall(call["toolUseId"], tool.name, input=call["input"]))
        return json.dumps(call["input"])

    return run
