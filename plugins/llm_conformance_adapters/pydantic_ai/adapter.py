"""Pydantic AI. The view is the loop of `Agent.iter`: the first streamed response, and the tools that really ran.

The scope is the default on OpenAI's protocols, since `OpenAICompatibleProvider` is documented for any server of either,
and on Anthropic's, whose settings are documented for compatible gateways. The other models name only their own
provider, and Ollama's speaks Chat. Where the library has classes for the case's provider, those are used. Otherwise a
Chat model gets the two switches that `OpenAIModelProfile` documents for a missing finish reason and for repeated usage.

It can do every mode. It cannot offer a tool in a namespace, and has no search on Bedrock and no server tools on Chat or
Mistral. A run that raises gives back no result, so no follow-up is sent after it.
"""

import contextlib
import functools
import json
import os
import ssl
from collections.abc import AsyncIterator, Iterator
from typing import Any

import anthropic.resources  # the client would import these during the first replay
import boto3  # type: ignore[import-untyped]
import httpx2
import mistralai.client.chat  # noqa: F401 (likewise)
import openai
import pydantic_ai
from botocore.config import Config  # type: ignore[import-untyped]
from google import genai
from mistralai.client import Mistral
from pydantic_ai import (
    Agent,
    AgentRun,
    FunctionToolResultEvent,
    ModelResponse,
    PartDeltaEvent,
    PartStartEvent,
    RunContext,
    TextPart,
    TextPartDelta,
    ThinkingPart,
    capabilities,
)
from pydantic_ai.models import Model, infer_model
from pydantic_ai.models.anthropic import AnthropicModel
from pydantic_ai.models.bedrock import BedrockConverseModel
from pydantic_ai.models.google import GoogleModel
from pydantic_ai.models.mistral import MistralModel
from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel
from pydantic_ai.providers import infer_provider_class
from pydantic_ai.providers.anthropic import AnthropicProvider
from pydantic_ai.providers.bedrock import BedrockProvider
from pydantic_ai.providers.google import GoogleProvider
from pydantic_ai.providers.mistral import MistralProvider

from llm_conformance import (
    Cancelled,
    Event,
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

try:
    from pydantic_ai.providers.openai_compatible import OpenAICompatibleProvider

    openai_provider: Any = functools.partial(OpenAICompatibleProvider, "replay")
    CHAT_PROFILE: Any = {
        "openai_chat_streaming_requires_finish_reason": True,
        "openai_chat_streaming_repeats_usage_totals": True,
    }
except ImportError:  # the docs of earlier releases, which the proof runs, give this class for other servers
    from pydantic_ai.providers.openai import OpenAIProvider

    openai_provider = OpenAIProvider
    CHAT_PROFILE = None

# Both are read during a run.
os.environ["PYDANTIC_AI_NO_VERSION_CHECK"] = "1"
os.environ["MISTRAL_SDK_TELEMETRY"] = "false"

COMMON = ["tools", "reasoning", "usage", "usage-details", "loop", "follow-up", "live", "cancel", "non-streamed"]
SERVER_TOOLS = {"web_search": pydantic_ai.WebSearchTool, "code_execution": pydantic_ai.CodeExecutionTool}
# For `request.provider`, the prefix that a user gives the model's name, as in `Agent("moonshotai:kimi-k2-thinking")`.
PREFIXES = {
    "openai-chat": {
        "openai": "openai-chat",
        "cerebras": "cerebras",
        "dashscope": "alibaba",
        "deepseek": "deepseek",
        "moonshot": "moonshotai",
        "openrouter": "openrouter",
        "vercel-ai-gateway": "vercel",
        "z-ai": "zai",
    },
    "openai-responses": {"openai": "openai-responses"},
}
# Shared, since new ones load the CA certificates again.
TLS = ssl.create_default_context()
HTTP, SYNC_HTTP = httpx2.AsyncClient(verify=TLS, timeout=600), httpx2.Client(verify=TLS)
AWS = boto3.Session("dummy", "dummy", region_name="us-east-1")


@adapter(
    dict.fromkeys(["openai-chat", "mistral-chat", "bedrock-converse"], COMMON)
    | dict.fromkeys(["openai-responses", "anthropic-messages", "gemini"], (*COMMON, "server-tools")),
    library="pydantic-ai-slim",
    scope=dict.fromkeys(["mistral-chat", "gemini", "bedrock-converse"], "vendor"),
    view="agent",
)
async def stream(request: Request) -> AsyncIterator[Event]:
    agent = _agent(request)
    with contextlib.suppress(pydantic_ai.RunCancelled):
        async with agent.iter(request.prompt) as run:
            await _drive(run, request)
    if request.mode == "follow-up":
        yield FollowUp()
        async with agent.iter(request.follow_up, message_history=run.all_messages()) as next_run:
            await _drive(next_run, request)


async def _drive(run: AgentRun[Any, str], request: Request) -> None:
    """Takes a run to its end where the mode asks for that, and else through the tools of its first response."""
    async for node in run:
        # A node that is not streamed makes its request without streaming.
        if Agent.is_model_request_node(node) and request.mode != "non-streamed":
            async with node.stream(run.ctx) as parts:
                async for part in parts:
                    if request.mode in ("live", "cancel") and (text := _new_text(part)):
                        request.emit(Text(text))
                        if request.mode == "cancel":
                            run.cancel()
                            request.emit(Cancelled())
        elif Agent.is_call_tools_node(node):
            async with node.stream(run.ctx) as events:
                async for event in events:
                    if isinstance(event, FunctionToolResultEvent) and event.part.outcome != "success":
                        request.emit(ToolAborted(event.tool_call_id))
            if request.mode not in ("loop", "follow-up", "cancel"):
                for translated in _response_events(node.model_response, with_text=request.mode != "live"):
                    request.emit(translated)
                return


def _agent(request: Request) -> Agent[Any, str]:
    functions = [_tool(tool, request) for tool in request.tools if tool.kind == "function"]
    extras: list[Any] = [
        capabilities.NativeTool(SERVER_TOOLS[tool.name]()) for tool in request.tools if tool.kind == "server"
    ]
    if request.mode == "live":
        extras.append(capabilities.RetryOnModelErrors(initial_delay=0))
    return Agent(_model(request), tools=functions, capabilities=extras)


def _model(request: Request) -> Model:
    common: dict[str, Any] = {"base_url": request.base_url, "api_key": request.api_key, "http_client": HTTP}
    match request.protocol:
        case "mistral-chat":
            mistral = Mistral(request.api_key, server_url=request.base_url, client=SYNC_HTTP, async_client=HTTP)
            return MistralModel(request.model, provider=MistralProvider(mistral_client=mistral))
        case "gemini":
            tls = {"verify": TLS, "ssl": TLS}
            options = genai.types.HttpOptions(
                base_url=request.base_url, httpx_client=SYNC_HTTP, httpx_async_client=HTTP, async_client_args=tls
            )
            google = genai.Client(vertexai=False, api_key=request.api_key, http_options=options)
            return GoogleModel(request.model, provider=GoogleProvider(client=google))
        case "anthropic-messages":
            client = anthropic.AsyncAnthropic(**common, max_retries=0)
            return AnthropicModel(request.model, provider=AnthropicProvider(anthropic_client=client))
        case "bedrock-converse":
            once = Config(retries={"total_max_attempts": 1})
            runtime = AWS.client("bedrock-runtime", endpoint_url=request.base_url, config=once)
            return BedrockConverseModel(request.model, provider=BedrockProvider(bedrock_client=runtime))
    compatible = openai.AsyncOpenAI(**common, max_retries=0)
    if prefix := PREFIXES[request.protocol].get(request.provider or ""):
        provider_class: Any = infer_provider_class(prefix)
        return infer_model(f"{prefix}:{request.model}", lambda _: provider_class(openai_client=compatible))
    provider = openai_provider(openai_client=compatible)
    if request.protocol == "openai-chat":
        return OpenAIChatModel(request.model, provider=provider, profile=CHAT_PROFILE)
    return OpenAIResponsesModel(request.model, provider=provider)


def _tool(tool: Tool, request: Request) -> pydantic_ai.Tool[Any]:
    async def run(context: RunContext[Any], /, **keys: Any) -> str:
        request.emit(ToolCall(context.tool_call_id, tool.name, input=keys))
        return json.dumps(keys)

    return pydantic_ai.Tool.from_schema(run, tool.name, None, tool.parameters, takes_ctx=True)


def _new_text(event: object) -> str:
    match event:
        case PartStartEvent(part=TextPart(content=text)) | PartDeltaEvent(delta=TextPartDelta(content_delta=text)):
            return text
    return ""


def _response_events(response: ModelResponse, with_text: bool) -> Iterator[Event]:
    # Part by part, since `response.text` puts blank lines between them.
    for part in response.parts:
        if isinstance(part, TextPart) and with_text:
            yield Text(part.content)
        elif isinstance(part, ThinkingPart):
            yield Reasoning(part.content or "".join((part.provider_details or {}).get("raw_content", [])))
    usage = response.usage
    reasoning = getattr(usage, "output_reasoning_tokens", None)  # the releases that the proof runs have no such field
    yield Usage(usage.input_tokens, usage.output_tokens, usage.cache_read_tokens, reasoning)
    yield ending(response.finish_reason)
