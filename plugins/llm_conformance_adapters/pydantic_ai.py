"""Pydantic AI. The view is the loop of `Agent.iter`: the first streamed response, and the tools that really ran.

The scope is the default on OpenAI's protocols, since `OpenAICompatibleProvider` is documented for any server of either,
and on Anthropic's, whose settings are documented for compatible gateways. `GoogleModel` and `MistralModel` name only
their own provider.
"""

import functools
import os
import ssl
from collections.abc import AsyncIterator, Iterator
from typing import Any

import anthropic.resources  # the client would import these during the first replay
import httpx2
import mistralai.client.chat  # noqa: F401 (likewise)
import openai
import pydantic_ai
from google import genai
from mistralai.client import Mistral
from pydantic_ai import Agent, FunctionToolResultEvent, ModelResponse, RunContext, TextPart, ThinkingPart
from pydantic_ai.models import Model
from pydantic_ai.models.anthropic import AnthropicModel
from pydantic_ai.models.google import GoogleModel
from pydantic_ai.models.mistral import MistralModel
from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel
from pydantic_ai.providers.anthropic import AnthropicProvider
from pydantic_ai.providers.google import GoogleProvider
from pydantic_ai.providers.mistral import MistralProvider

from llm_conformance import Event, Reasoning, Request, Text, Tool, ToolAborted, ToolCall, Usage, adapter, ending

try:
    from pydantic_ai.providers.openai_compatible import OpenAICompatibleProvider

    openai_provider: Any = functools.partial(OpenAICompatibleProvider, "replay")
except ImportError:  # the docs of earlier releases, which the proof runs, give this class for other servers
    from pydantic_ai.providers.openai import OpenAIProvider

    openai_provider = OpenAIProvider

# Both are read during a run.
os.environ["PYDANTIC_AI_NO_VERSION_CHECK"] = "1"
os.environ["MISTRAL_SDK_TELEMETRY"] = "false"

PROTOCOLS = ("openai-chat", "openai-responses", "mistral-chat", "anthropic-messages", "gemini")
# Shared, since new ones load the CA certificates again.
TLS = ssl.create_default_context()
HTTP, SYNC_HTTP = httpx2.AsyncClient(verify=TLS, timeout=600), httpx2.Client(verify=TLS)


@adapter(
    dict.fromkeys(PROTOCOLS, ("tools", "reasoning", "usage")),
    library="pydantic-ai-slim",
    scope={"mistral-chat": "vendor", "gemini": "vendor"},
    view="agent",
)
async def stream(request: Request) -> AsyncIterator[Event]:
    agent = Agent(_model(request), tools=[_tool(tool, request) for tool in request.tools])
    async with agent.iter(request.prompt) as run:
        async for node in run:
            if Agent.is_model_request_node(node):
                async with node.stream(run.ctx) as parts:
                    async for _ in parts:
                        pass
            elif Agent.is_call_tools_node(node):
                response = node.model_response
                async with node.stream(run.ctx) as events:
                    async for event in events:
                        if isinstance(event, FunctionToolResultEvent) and event.part.outcome != "success":
                            yield ToolAborted(event.tool_call_id)
                break
    for translated in _response_events(response):
        yield translated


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
    model = OpenAIChatModel if request.protocol == "openai-chat" else OpenAIResponsesModel
    return model(request.model, provider=openai_provider(openai_client=openai.AsyncOpenAI(**common, max_retries=0)))


def _tool(tool: Tool, request: Request) -> pydantic_ai.Tool[Any]:
    async def run(context: RunContext[Any], /, **keys: Any) -> str:
        request.emit(ToolCall(context.tool_call_id, tool.name, input=keys))
        return "done"

    return pydantic_ai.Tool.from_schema(run, tool.name, None, tool.parameters, takes_ctx=True)


def _response_events(response: ModelResponse) -> Iterator[Event]:
    # Part by part, since `response.text` puts blank lines between them.
    for part in response.parts:
        if isinstance(part, TextPart):
            yield Text(part.content)
        elif isinstance(part, ThinkingPart):
            yield Reasoning(part.content or "".join((part.provider_details or {}).get("raw_content", [])))
    yield Usage(response.usage.input_tokens, response.usage.output_tokens)
    yield ending(response.finish_reason)
