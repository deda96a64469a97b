"""LiteLLM. The view of `completion` is its final result, from `stream_chunk_builder`.

The view of `responses` is its events, since it assembles nothing there and leaves joining a call to its caller. The
adapter follows the deltas, and the calls that are done. It does not look for more in the final output.

The scope is the default on Chat, where its docs give the prefix `openai/` for any compatible endpoint. That page leaves
out Responses, where other servers have prefixes of their own. So the scope is `vendor` there, and for the three
prefixes that name a provider.
"""

import os
import ssl
import warnings
from collections.abc import AsyncIterator, Iterator
from typing import Any

# Otherwise it downloads tables and tokenizers, beginning on import.
os.environ["LITELLM_OFFLINE_MODE"] = "True"
os.environ["LITELLM_LOCAL_MODEL_COST_MAP"] = "True"
os.environ["LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS"] = "True"
os.environ["LITELLM_MODE"] = "PRODUCTION"  # or it loads the nearest .env file

import httpx
import litellm
import openai
from litellm.llms.custom_httpx.http_handler import HTTPHandler

from llm_conformance import Event, Failure, Reasoning, Request, Text, ToolCall, ToolDelta, Usage, adapter, ending
from llm_conformance_adapters.openai_shapes import (
    Json,
    chat_tool,
    is_call,
    item_events,
    response_ending,
    response_usage,
    responses_tool,
)

PROVIDERS = {"openai-chat": "openai", "mistral-chat": "mistral", "anthropic-messages": "anthropic", "gemini": "gemini"}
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
        **dict.fromkeys(PROVIDERS, ("tools", "reasoning", "usage")),
        "openai-responses": ["tools", "reasoning", "usage", "custom-tools", "apply-patch", "shell", "computer"],
    },
    library="litellm",
    scope=dict.fromkeys(["openai-responses", "mistral-chat", "anthropic-messages", "gemini"], "vendor"),
    view={**dict.fromkeys(PROVIDERS, "result"), "openai-responses": "events"},
)
async def stream(request: Request) -> AsyncIterator[Event]:
    """Async only to give LiteLLM a running loop. Without one, it replaces the thread's own and leaves that open."""
    # Its own types cause hundreds of these. The filter is set here because pytest resets it for each test.
    warnings.filterwarnings("ignore", "Pydantic serializer warnings|Items? .* `ReadOnly`|Accessing the 'model_")
    translate = _responses if request.protocol == "openai-responses" else _completion
    # Not shared: LiteLLM leaves a failed stream open, and collecting that during a later request deadlocks httpx.
    with httpx.Client(verify=TLS, timeout=None) as http:
        for event in translate(request, HTTPHandler(client=http)):
            yield event


def _completion(request: Request, http: HTTPHandler) -> Iterator[Event]:
    sdk = openai.OpenAI(base_url=request.base_url, api_key=request.api_key, http_client=OPENAI_HTTP, max_retries=0)
    chunks = litellm.completion(
        model=f"{PROVIDERS[request.protocol]}/{request.model}",
        api_base=request.base_url,
        api_key=request.api_key,
        client=sdk if request.protocol == "openai-chat" else http,
        max_retries=0,
        messages=[{"role": "user", "content": request.prompt}],
        tools=[chat_tool(tool) for tool in request.tools] or None,
        stream=True,
        stream_options={"include_usage": True},
    )
    response: Any = litellm.stream_chunk_builder(list(chunks))
    if response is None:
        yield ending(None)
        return
    choice = response.choices[0]
    yield Reasoning(choice.message.get("reasoning_content") or "")
    yield Text(choice.message.content or "")
    yield Text(choice.message.get("refusal") or "")
    for call in choice.message.tool_calls or []:
        # By design it carries a Gemini signature at the end of the id, and takes it off again in the next request.
        yield ToolCall(call.id and call.id.partition("__thought__")[0], call.function.name, raw=call.function.arguments)
    if legacy := choice.message.function_call:
        yield ToolCall(None, legacy.name, raw=legacy.arguments)
    yield Usage(response.usage.prompt_tokens, response.usage.completion_tokens)
    yield ending(choice.finish_reason)


def _responses(request: Request, http: HTTPHandler) -> Iterator[Event]:
    events: Any = litellm.responses(
        model=RESPONSES_MODEL,
        api_base=request.base_url,
        api_key=request.api_key,
        client=http,
        input=request.prompt,
        tools=[responses_tool(tool) for tool in request.tools],
        stream=True,
    )
    final = ending(None)
    for event in events:
        fields = event.model_dump(mode="json", exclude_unset=True)
        if event.type in ("response.completed", "response.incomplete", "response.failed"):
            yield from response_usage(fields["response"])
            final = response_ending(fields["response"], fields["type"].removeprefix("response."))
        else:
            yield from _responses_event(fields)
    yield final


def _responses_event(event: Json) -> Iterator[Event]:
    index, item = event.get("output_index"), event.get("item") or {}
    match event["type"]:
        case "error":
            yield Failure(str(event))
        case "response.output_text.delta" | "response.refusal.delta":
            yield Text(event["delta"])
        case "response.reasoning_summary_text.delta" | "response.reasoning_text.delta":
            yield Reasoning(event["delta"])
        case "response.output_item.added" if is_call(item):
            yield ToolDelta(index, item.get("call_id"), item.get("name"), item.get("arguments") or "")
        case "response.function_call_arguments.delta":
            yield ToolDelta(index, arguments=event["delta"])
        case "response.output_item.done" if is_call(item):
            yield from item_events(item)
