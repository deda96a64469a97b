"""LiteLLM. The view of `completion` is its final result, from `stream_chunk_builder`.

The view of `responses` is its events, since it assembles nothing there and leaves joining a call to its caller. The
adapter follows the deltas, and the calls that are done. It does not look for more in the final output.

It can do every mode. `run_tool_loop` does not stream, so the application appends the built message, or the final
output, as its docs show. A stream's `close` cancels. `num_retries` ends where the body begins, so no case waits for a
retry. A Chat provider that has a prefix of its own gets that route. Gemini's speaks another protocol, so the cases of
its compatible endpoint are skipped.

The scope is the default on Chat, where its docs give the prefix `openai/` for any compatible endpoint. That page leaves
out Responses, where other servers have prefixes of their own. So the scope is `vendor` there, and for the
prefixes that name a provider.
"""

import os
import ssl
import warnings
from collections.abc import AsyncIterator
from contextlib import closing
from functools import partial
from typing import Any

# Otherwise it downloads tables and tokenizers, beginning on import.
os.environ["LITELLM_OFFLINE_MODE"] = "True"
os.environ["LITELLM_LOCAL_MODEL_COST_MAP"] = "True"
os.environ["LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS"] = "True"
os.environ["LITELLM_MODE"] = "PRODUCTION"  # or it loads the nearest .env file

import httpx
import litellm
import openai
import pytest
from litellm.llms.custom_httpx.http_handler import HTTPHandler

from llm_conformance import Event, Failure, Reasoning, Request, Text, ToolCall, adapter, ending
from llm_conformance_adapters.application import Events, converse
from llm_conformance_adapters.openai_shapes import (
    RESPONSES_TOOL_FEATURES,
    Json,
    chat_tool,
    chat_usage,
    response_events,
    responses_stream_events,
    responses_tools,
)

FEATURES = ["tools", "reasoning", "usage", "usage-details", "loop", "follow-up", "live", "cancel", "non-streamed"]
PROVIDERS = {
    "openai-chat": "openai",
    "mistral-chat": "mistral",
    "anthropic-messages": "anthropic",
    "gemini": "gemini",
    "bedrock-converse": "bedrock/converse",
    "ollama-chat": "ollama_chat",
}
CHAT_ROUTES = {
    **{name: name for name in ("cerebras", "dashscope", "databricks", "deepseek", "groq", "minimax", "moonshot")},
    "openrouter": "openrouter",
    "vercel-ai-gateway": "vercel_ai_gateway",
    "z-ai": "zai",
}
# These take the client of OpenAI's SDK, and no other.
ROUTES_ON_OPENAIS_SDK = ("openai", "cerebras", "dashscope", "moonshot", "vercel_ai_gateway", "zai")
SERVER_TOOLS: dict[str, Json] = {
    "anthropic": {
        "web_search": {"type": "web_search_20250305", "name": "web_search"},
        "code_execution": {"type": "code_execution_20250825", "name": "code_execution"},
    },
    "gemini": {"web_search": {"googleSearch": {}}, "code_execution": {"codeExecution": {}}},
}
# Shared, since new ones load the CA certificates again.
TLS = ssl.create_default_context()
OPENAI_HTTP = openai.DefaultHttpxClient(verify=TLS)

# On Responses it only imitates a stream for a model that it does not know. The name is not `request.model`, because it
# would then send that model's Chat requests to Responses too.
RESPONSES_MODEL = "openai/conformance-responses-model"
litellm.register_model({RESPONSES_MODEL: {"litellm_provider": "openai", "mode": "responses"}})

for model in ("unknown", RESPONSES_MODEL):
    litellm.token_counter(model, text="Loads a tokenizer now, outside the time limit.")


@adapter(
    {
        "openai-chat": FEATURES,
        "mistral-chat": FEATURES,
        "anthropic-messages": [*FEATURES, "server-tools"],
        "gemini": [*FEATURES, "server-tools"],
        "openai-responses": [*FEATURES, *RESPONSES_TOOL_FEATURES],
        "bedrock-converse": FEATURES,
        "ollama-chat": [feature for feature in FEATURES if feature != "usage-details"],
    },
    library="litellm",
    scope=dict.fromkeys({*PROVIDERS, "openai-responses"} - {"openai-chat"}, "vendor"),
    view={**dict.fromkeys(PROVIDERS, "result"), "openai-responses": "events"},
)
async def stream(request: Request) -> AsyncIterator[Event]:
    """Async only to give LiteLLM a running loop. Without one, it replaces the thread's own and leaves that open."""
    if (request.protocol, request.provider) == ("openai-chat", "gemini"):
        pytest.skip("a user would pick the route gemini/, which speaks Gemini's own protocol")
    # Its own types cause hundreds of these. The filter is set here because pytest resets it for each test.
    warnings.filterwarnings("ignore", "Pydantic serializer warnings|Items? .* `ReadOnly`|Accessing the 'model_")
    take_turn = _responses if request.protocol == "openai-responses" else _completion
    # Not shared: LiteLLM leaves a failed stream open, and collecting that during a later request deadlocks httpx.
    with httpx.Client(verify=TLS, timeout=None) as http:
        arguments = {
            "api_base": request.base_url,
            "api_key": request.api_key,
            "client": HTTPHandler(client=http),
            "num_retries": 2 if request.mode == "live" else 0,
        }
        for event in converse(request, partial(take_turn, request, arguments)):
            yield event


def _completion(request: Request, common: Json, history: list[Any]) -> Events:
    route = PROVIDERS[request.protocol]
    if route == "openai":
        route = CHAT_ROUTES.get(request.provider or "", route)
    tools = [SERVER_TOOLS[route][tool.name] if tool.kind == "server" else chat_tool(tool) for tool in request.tools]
    arguments = common | {"model": f"{route}/{request.model}", "messages": history, "tools": tools or None}
    if request.protocol == "bedrock-converse":
        arguments["aws_region_name"] = "us-east-1"  # the key is a bearer token, so it looks for no other
        arguments["allowed_openai_params"] = ["tools"]  # or it refuses them for a model that it does not know
    if route in ROUTES_ON_OPENAIS_SDK:
        arguments["client"] = openai.OpenAI(base_url=request.base_url, api_key=request.api_key, http_client=OPENAI_HTTP)
    is_live = request.mode in ("live", "cancel")
    response: Any
    if request.mode == "non-streamed":
        response = litellm.completion(**arguments)
    else:
        chunks = []
        with closing(litellm.completion(**arguments, stream=True, stream_options={"include_usage": True})) as arriving:
            for chunk in arriving:
                chunks.append(chunk)
                if is_live and chunk.choices:
                    yield Text(chunk.choices[0].delta.content or "")
        response = litellm.stream_chunk_builder(chunks)
    if response is None:
        yield ending(None)
        return
    choice = response.choices[0]
    history.append(choice.message)
    yield Reasoning(choice.message.get("reasoning_content") or "")
    if not is_live:
        yield Text(choice.message.content or "")
    yield Text(choice.message.get("refusal") or "")
    for call in choice.message.tool_calls or []:
        yield ToolCall(_id(request, call.id), call.function.name, raw=call.function.arguments)
    legacy = choice.message.function_call
    if legacy and not choice.message.tool_calls:  # some servers send one call in both forms
        yield ToolCall(None, legacy.name, raw=legacy.arguments)
    yield chat_usage(response.usage)
    # A failing word that has no place among LiteLLM's own becomes `stop`, beside this documented field.
    native = (getattr(choice, "provider_specific_fields", None) or {}).get("native_finish_reason")
    is_flagged = choice.finish_reason == "stop" and isinstance(ending(native), Failure)
    yield ending(None if is_flagged else choice.finish_reason)


def _id(request: Request, call_id: str | None) -> str | None:
    """By design it carries a Gemini signature at the end of the id, and takes it off again in the next request."""
    is_answered = request.mode in ("loop", "follow-up")
    return call_id if is_answered or not call_id else call_id.partition("__thought__")[0]


def _responses(request: Request, common: Json, history: list[Any]) -> Events:
    model = f"openai/{request.model}" if request.provider == "openai" else RESPONSES_MODEL
    arguments = common | {"model": model, "input": history, "tools": responses_tools(request.tools)}
    reply: Any = litellm.responses(**arguments, stream=request.mode != "non-streamed")
    if request.mode == "non-streamed":
        yield from response_events(reply.model_dump(mode="json", exclude_unset=True))
        return
    is_conversation = request.mode in ("loop", "follow-up")
    with closing(reply):
        events = (event.model_dump(mode="json", exclude_unset=True) for event in reply)
        yield from responses_stream_events(events, history if is_conversation else None)
