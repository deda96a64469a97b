"""LiteLLM. The view is its final result: `stream_chunk_builder` over `completion`, or the last event of `responses`."""

import os
from collections.abc import AsyncIterator, Iterator
from typing import Any

# Otherwise it downloads these tables, the first of them on import.
os.environ["LITELLM_LOCAL_MODEL_COST_MAP"] = "True"
os.environ["LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS"] = "True"
os.environ["LITELLM_MODE"] = "PRODUCTION"  # or it loads the nearest .env file

import litellm
import openai

from llm_conformance import Event, Failure, Reasoning, Request, Text, ToolCall, Usage, adapter, ending
from llm_conformance_adapters.openai_shapes import chat_tool, response_events, responses_tool

PROVIDERS = {"openai-chat": "openai", "mistral-chat": "mistral", "anthropic-messages": "anthropic", "gemini": "gemini"}
HTTP = openai.DefaultHttpxClient()  # shared, since a new one loads the CA certificates again


@adapter(
    {
        **dict.fromkeys(PROVIDERS, ("tools", "reasoning", "usage")),
        "openai-responses": ["tools", "reasoning", "usage", "custom-tools", "apply-patch", "shell"],
    },
    library="litellm",
)
async def stream(request: Request) -> AsyncIterator[Event]:
    """Async only to give LiteLLM a running loop. Without one, it replaces the thread's own and leaves that open."""
    for event in _responses(request) if request.protocol == "openai-responses" else _completion(request):
        yield event


def _completion(request: Request) -> Iterator[Event]:
    # For the other providers it keeps one HTTP client itself.
    client = openai.OpenAI(base_url=request.base_url, api_key=request.api_key, http_client=HTTP, max_retries=0)
    chunks = litellm.completion(
        model=f"{PROVIDERS[request.protocol]}/{request.model}",
        api_base=request.base_url,
        api_key=request.api_key,
        client=client if request.protocol == "openai-chat" else None,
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
        # It carries a Gemini signature at the end of the id, and takes it off again in the next request.
        yield ToolCall(call.id and call.id.partition("__thought__")[0], call.function.name, raw=call.function.arguments)
    if legacy := choice.message.function_call:
        yield ToolCall(None, legacy.name, raw=legacy.arguments)
    yield Usage(response.usage.prompt_tokens, response.usage.completion_tokens)
    yield ending(choice.finish_reason)


def _responses(request: Request) -> Iterator[Event]:
    # For a model that it does not know, it asks for no stream and imitates one.
    litellm.register_model({f"openai/{request.model}": {"litellm_provider": "openai", "mode": "responses"}})
    events: Any = litellm.responses(
        model=f"openai/{request.model}",
        api_base=request.base_url,
        api_key=request.api_key,
        input=request.prompt,
        tools=[responses_tool(tool) for tool in request.tools],
        stream=True,
    )
    final: Any = None
    for event in events:
        if event.type == "error":
            yield Failure(str(event))
        elif event.type in ("response.completed", "response.incomplete", "response.failed"):
            final = event.model_dump(mode="json", exclude_unset=True, warnings=False)
    yield from response_events(final["response"], final["type"].removeprefix("response.")) if final else [ending(None)]
