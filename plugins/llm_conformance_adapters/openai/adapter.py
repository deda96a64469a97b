"""The OpenAI SDK. The view is the final result of its stream helpers: `chat.completions.stream`, `responses.stream`.

Both raise rather than return a turn that ended in `length` or `content_filter`. Reasoning is no part of the SDK's Chat
types, and its Chat helper does not assemble custom tool calls. Chat has no server tools or namespaces.

It can do every mode. `loop` on Responses is its `ResponsesToolRunner`, where that can run the tools. That returns no
history, and Chat has no runner, so elsewhere the application appends the SDK's own objects. Leaving a helper's `with`
block cancels. Retries have no setting for their delay, but end where the body begins, so no case waits for one.

The scope is `vendor`, since its README offers it for OpenAI's REST API, and for no server at large.
"""

from collections.abc import Iterator
from functools import partial
from typing import Any

import openai
from openai.types.chat import ChatCompletion

from llm_conformance import Event, Failure, Request, Text, Tool, ToolCall, adapter, ending
from llm_conformance_adapters.application import MAX_STEPS, Events, converse, run_tool
from llm_conformance_adapters.openai_shapes import (
    RESPONSES_TOOL_FEATURES,
    chat_tool,
    chat_usage,
    response_events,
    responses_tool,
    responses_tools,
)

HTTP = openai.DefaultHttpxClient()  # shared, since a new one loads the CA certificates again
FEATURES = ["tools", "usage", "usage-details", "loop", "follow-up", "live", "cancel", "non-streamed"]


@adapter(
    {"openai-chat": FEATURES, "openai-responses": [*FEATURES, "reasoning", *RESPONSES_TOOL_FEATURES]},
    library="openai",
    scope="vendor",
    view="result",
)
def stream(request: Request) -> Iterator[Event]:
    retries = 2 if request.mode == "live" else 0
    client = openai.OpenAI(base_url=request.base_url, api_key=request.api_key, http_client=HTTP, max_retries=retries)
    if request.protocol == "openai-chat":
        yield from converse(request, partial(_chat, client, request))
    elif request.mode == "loop" and all(map(_suits_the_runner, request.tools)):
        _run_tools(client, request)
    else:
        yield from converse(request, partial(_responses, client, request))


def _chat(client: openai.OpenAI, request: Request, history: list[Any]) -> Events:
    arguments: dict[str, Any] = {
        "model": request.model,
        "messages": history,
        "tools": list(map(chat_tool, request.tools)),
    }
    is_live = request.mode in ("live", "cancel")
    completion: ChatCompletion
    if request.mode == "non-streamed":
        completion = client.chat.completions.create(**arguments)
    else:
        with client.chat.completions.stream(**arguments, stream_options={"include_usage": True}) as events:
            if is_live:
                yield from (Text(event.delta) for event in events if event.type == "content.delta")
            completion = events.get_final_completion()
    if completion.usage:
        yield chat_usage(completion.usage)
    if not completion.choices:
        yield ending(None)
        return
    choice = completion.choices[0]
    history.append(choice.message)
    # The SDK does not validate, so what it types as a string is whatever the provider sent.
    if not is_live:
        yield Text(choice.message.content or "")
    yield Text(choice.message.refusal or "")
    yield from map(_call, choice.message.tool_calls or [])
    legacy = choice.message.function_call
    if legacy and not choice.message.tool_calls:  # some servers send one call in both forms
        yield ToolCall(None, legacy.name, raw=legacy.arguments)
    yield ending(choice.finish_reason)


def _call(call: Any) -> ToolCall:
    name, arguments = call.function.name, call.function.arguments
    if isinstance(arguments, str | None):
        return ToolCall(call.id, name, raw=arguments)
    return ToolCall(call.id, name, input=arguments)


def _responses(client: openai.OpenAI, request: Request, history: list[Any]) -> Events:
    arguments: dict[str, Any] = {"model": request.model, "input": history, "tools": responses_tools(request.tools)}
    is_live = request.mode in ("live", "cancel")
    if request.mode == "non-streamed":
        response = client.responses.create(**arguments)
    else:
        with client.responses.stream(**arguments) as events:
            for event in events:
                if event.type == "response.output_text.delta" and is_live:
                    yield Text(event.delta)
                elif event.type == "error":  # the helper passes both errors on as events, and raises neither
                    yield Failure(str(event.message))
                elif event.type == "response.failed":
                    yield Failure(str(event.response.error))
            response = events.get_final_response()
    history += response.output or []
    for final in response_events(response.to_dict(warnings=False)):
        if not (is_live and isinstance(final, Text)):
            yield final


def _suits_the_runner(tool: Tool) -> bool:
    """The runner refuses a shell, even a hosted one."""
    return not tool.namespace and (tool.kind == "function" or (tool.kind == "server" and tool.name != "shell"))


def _run_tools(client: openai.OpenAI, request: Request) -> None:
    # Imported here, since it is large and only `loop` needs it.
    from openai.lib.responses_tool_runner import RegisteredFunction, ResponsesToolRunner

    functions = [
        RegisteredFunction(responses_tool(tool), partial(run_tool, request, tool.name))
        for tool in request.tools
        if tool.kind == "function"
    ]
    server_tools = [responses_tool(tool) for tool in request.tools if tool.kind == "server"]
    runner = ResponsesToolRunner(functions=functions)
    runner.run(
        client,
        {"model": request.model, "input": request.prompt, "tools": server_tools},
        stream=True,
        max_steps=MAX_STEPS,
    )
