"""LangChain. The view is the loop of `create_agent(...).stream()`: the first message, and the tools that really ran.

The agent runs function and custom tools. It leaves an `apply_patch` call in the message for the application to run.
`ChatOpenAI` is documented to leave out reasoning on Chat, and it has no shell calls.

The scope is `vendor`. The docstring of `ChatOpenAI` limits it to OpenAI's specification, and sends the users of other
servers to other packages. Those of the other three classes name only their own provider.
"""

import os
import ssl
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from typing import Any

import openai
from langchain.agents import create_agent
from langchain.agents.middleware import ToolCallRequest, wrap_tool_call
from langchain_anthropic import ChatAnthropic
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.tools import StructuredTool
from langchain_google_genai import ChatGoogleGenerativeAI
from langchain_mistralai import ChatMistralAI
from langchain_openai import ChatOpenAI, custom_tool
from langsmith import tracing_context

from llm_conformance import (
    Event,
    Failure,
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
from llm_conformance_adapters.openai_shapes import item_events, responses_tool

os.environ["LANGCHAIN_TRACING"] = "false"  # this older switch is an error while tracing is off

# Shared, since new ones load the CA certificates again.
TLS = ssl.create_default_context()
HTTP, ASYNC_HTTP = openai.DefaultHttpxClient(verify=TLS), openai.DefaultAsyncHttpxClient(verify=TLS)
CALL_ID: ContextVar[str | None] = ContextVar("call_id")


@adapter(
    {
        "openai-chat": ["tools", "usage"],
        "openai-responses": ["tools", "reasoning", "usage", "custom-tools", "apply-patch"],
        "mistral-chat": ["tools", "reasoning", "usage"],
        "anthropic-messages": ["tools", "reasoning", "usage"],
        "gemini": ["tools", "reasoning", "usage"],
    },
    library="langchain",
    scope="vendor",
    view="agent",
)
def stream(request: Request) -> Iterator[Event]:
    tools = [_tool(tool, request) for tool in request.tools]
    agent = create_agent(_model(request), tools, middleware=[_note_call_id])
    with tracing_context(enabled=False):
        # "messages" makes the model stream, as it does for an application that shows tokens.
        parts = agent.stream(
            {"messages": [{"role": "user", "content": request.prompt}]},
            {"max_concurrency": 1},  # tools run in the order of their calls
            stream_mode=["messages", "values"],
            interrupt_after=["tools"] if tools else None,
            version="v2",
        )
        states: list[Any] = [part["data"] for part in parts if part["type"] == "values"]
    _, message, *results = states[-1]["messages"]
    yield from (ToolAborted(result.tool_call_id) for result in results if result.status == "error")
    yield from _message_events(message)
    # ChatMistralAI alone has no normalised finish reason.
    field = "finish_reason" if request.protocol == "mistral-chat" else "normalized_finish_reason"
    yield ending(message.response_metadata.get(field))


def _model(request: Request) -> BaseChatModel:
    common: dict[str, Any] = {"model": request.model, "base_url": request.base_url, "api_key": request.api_key}
    match request.protocol:
        case "mistral-chat":
            return ChatMistralAI(**common, max_retries=1)  # it counts attempts
        case "anthropic-messages":
            # It expects thinking blocks only if it asked for them.
            return ChatAnthropic(**common, max_retries=0, http_client=HTTP, thinking={"type": "adaptive"})
        case "gemini":
            tls = {"verify": TLS, "ssl": TLS}
            return ChatGoogleGenerativeAI(**common, max_retries=1, vertexai=False, client_args=tls)
    return ChatOpenAI(
        **common,
        max_retries=0,
        http_client=HTTP,
        http_async_client=ASYNC_HTTP,
        http_socket_options=(),
        stream_usage=True,
        use_responses_api=request.protocol == "openai-responses",
    )


def _tool(tool: Tool, request: Request) -> Any:
    def run(input_: Any) -> str:
        request.emit(ToolCall(CALL_ID.get(), tool.name, input=input_))
        return "done"

    match tool.kind:
        case "function":
            return StructuredTool(name=tool.name, args_schema=tool.parameters, func=lambda **keys: run(keys))
        case "custom":
            return custom_tool(name_or_callable=tool.name, description=tool.name)(run)
        case _:
            return responses_tool(tool)


@wrap_tool_call
def _note_call_id(call: ToolCallRequest, handler: Callable[[ToolCallRequest], Any]) -> Any:
    """A tool is not told the id of its call."""
    CALL_ID.set(call.tool_call["id"])
    return handler(call)


def _message_events(message: AIMessage) -> Iterator[Event]:
    yield Text(message.text)
    for block in message.content_blocks:
        match block:
            case {"type": "reasoning", "reasoning": str(text)}:
                yield Reasoning(text)
            case {"type": "refusal", "refusal": str(text)}:
                yield Text(text)
            case {"type": "non_standard", "value": dict(item)} if item.get("type") == "apply_patch_call":
                yield from item_events(item)
    yield from (ToolAborted(call["id"]) for call in message.invalid_tool_calls)
    if usage := message.usage_metadata:
        yield Usage(usage["input_tokens"], usage["output_tokens"])
    if error := message.response_metadata.get("error"):
        yield Failure(str(error))
