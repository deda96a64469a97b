"""LiteLLM. The view is its final result: `stream_chunk_builder` over `completion`, or the items that `responses` ends.

On Responses it assembles nothing. It passes on both the done items and the final output, and is judged on the fuller.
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

from llm_conformance import Event, Failure, Reasoning, Request, Text, ToolCall, Usage, adapter, ending
from llm_conformance_adapters.openai_shapes import chat_tool, response_events, responses_tool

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
        "openai-responses": ["tools", "reasoning", "usage", "custom-tools", "apply-patch", "shell"],
    },
    library="litellm",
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
    # It has no finish reason for an error, and documents this field for the provider's own word.
    native = ending((choice.get("provider_specific_fields") or {}).get("native_finish_reason"))
    yield native if isinstance(native, Failure) else ending(choice.finish_reason)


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
    done: dict[int, Any] = {}
    final: Any = None
    for event in events:
        if event.type == "error":
            yield Failure(str(event))
        elif event.type == "response.output_item.done":
            fields = event.model_dump(mode="json", exclude_unset=True)
            done[fields.get("output_index", len(done))] = fields["item"]
        elif event.type in ("response.completed", "response.incomplete", "response.failed"):
            final = event.model_dump(mode="json", exclude_unset=True)
    if final is None:
        yield ending(None)
        return
    output = max(final["response"].get("output") or [], list(done.values()), key=len)
    yield from response_events({**final["response"], "output": output}, final["type"].removeprefix("response."))
