"""The OpenAI SDK. The view is the final result of its stream helpers: `chat.completions.stream`, `responses.stream`.

Both raise rather than return a turn that ended in `length` or `content_filter`. Reasoning is no part of the SDK's Chat
types, and its Chat helper does not assemble custom tool calls.

The scope is `vendor`, since its README offers it for OpenAI's REST API, and for no server at large.
"""

from collections.abc import Iterator

import openai

from llm_conformance import Event, Failure, Request, Text, ToolCall, Usage, adapter, ending
from llm_conformance_adapters.openai_shapes import (
    Json,
    chat_tool,
    item_events,
    response_ending,
    response_usage,
    responses_tool,
)

HTTP = openai.DefaultHttpxClient()  # shared, since a new one loads the CA certificates again


@adapter(
    {
        "openai-chat": ["tools", "usage"],
        "openai-responses": ["tools", "reasoning", "usage", "custom-tools", "apply-patch", "shell", "computer"],
    },
    library="openai",
    scope="vendor",
    view="result",
)
def stream(request: Request) -> Iterator[Event]:
    client = openai.OpenAI(base_url=request.base_url, api_key=request.api_key, http_client=HTTP, max_retries=0)
    yield from _chat(client, request) if request.protocol == "openai-chat" else _responses(client, request)


def _chat(client: openai.OpenAI, request: Request) -> Iterator[Event]:
    with client.chat.completions.stream(
        model=request.model,
        messages=[{"role": "user", "content": request.prompt}],
        tools=[chat_tool(tool) for tool in request.tools],
        stream_options={"include_usage": True},
    ) as events:
        completion = events.get_final_completion()
    if completion.usage:
        yield Usage(completion.usage.prompt_tokens, completion.usage.completion_tokens)
    if not completion.choices:
        yield ending(None)
        return
    choice = completion.choices[0]
    # The SDK does not validate, so what it types as a string is whatever the provider sent.
    yield Text(choice.message.content or "")
    yield Text(choice.message.refusal or "")
    for call in choice.message.tool_calls or []:
        name, arguments = call.function.name, call.function.arguments
        if isinstance(arguments, str | None):
            yield ToolCall(call.id, name, raw=arguments)
        else:
            yield ToolCall(call.id, name, input=arguments)
    if legacy := choice.message.function_call:
        yield ToolCall(None, legacy.name, raw=legacy.arguments)
    yield ending(choice.finish_reason)


def _responses(client: openai.OpenAI, request: Request) -> Iterator[Event]:
    tools = [responses_tool(tool) for tool in request.tools]
    with client.responses.stream(model=request.model, input=request.prompt, tools=tools) as events:
        # The helper passes these errors on as events, and raises neither.
        for event in events:
            if event.type == "error":
                yield Failure(str(event.message))
            elif event.type == "response.failed":
                yield Failure(str(event.response.error))
        response: Json = events.get_final_response().to_dict(warnings=False)
    for item in response.get("output") or []:
        yield from item_events(item)
    yield from response_usage(response)
    yield response_ending(response, "completed")
