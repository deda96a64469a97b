"""LangChain. The view is the loop of `create_agent(...).stream()`: the first message, and the tools that really ran.

The agent runs function and custom tools. It leaves an `apply_patch` call in the message for the application to run.
`ChatOpenAI` is documented to leave out reasoning on Chat, and it has no shell calls. `ChatMistralAI` and
`ChatOllama` have no usage details, and the latter always streams.

The scope is `vendor`. The docstring of `ChatOpenAI` limits it to OpenAI's specification, and sends the users of other
servers to other packages. Those of the other classes name only their own provider.

It can do every mode. The agent cannot offer one of its own tools in a namespace, and there are no server tools on Chat,
Mistral or Ollama. A run that raises gives back no messages, so no follow-up is sent after it. The Gemini package does
not support the parts that show a search beside functions, so the adapter does not ask for them.

Chunks belong to a message by their id. A retry is a new message, and the agent's state leaves the first one out.
"""

import contextlib
import json
import os
import ssl
from collections.abc import AsyncIterator, Callable, Iterator
from contextvars import ContextVar
from typing import Any

import boto3  # type: ignore[import-untyped]
import openai
from botocore.config import Config  # type: ignore[import-untyped]
from langchain.agents import create_agent
from langchain.agents.middleware import ModelRetryMiddleware, ToolCallRequest, before_model, wrap_tool_call
from langchain_anthropic import ChatAnthropic
from langchain_anthropic.middleware import AnthropicPauseTurnMiddleware
from langchain_aws import ChatBedrockConverse
from langchain_aws.tools import NovaCodeInterpreterTool, NovaGroundingTool
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage
from langchain_core.tools import StructuredTool
from langchain_google_genai import ChatGoogleGenerativeAI
from langchain_mistralai import ChatMistralAI
from langchain_ollama import ChatOllama
from langchain_openai import ChatOpenAI, custom_tool
from langsmith import tracing_context

from llm_conformance import (
    Cancelled,
    Discard,
    Event,
    Failure,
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
from llm_conformance_adapters.openai_shapes import item_events, responses_tool

os.environ["LANGCHAIN_TRACING"] = "false"  # this older switch is an error while tracing is off

# Shared, since new ones load the CA certificates again.
TLS = ssl.create_default_context()
HTTP, ASYNC_HTTP = openai.DefaultHttpxClient(verify=TLS), openai.DefaultAsyncHttpxClient(verify=TLS)
AWS = boto3.Session("dummy", "dummy", region_name="us-east-1")
CALL_ID: ContextVar[str | None] = ContextVar("call_id", default=None)

COMMON = ["tools", "usage", "loop", "follow-up", "live", "cancel", "non-streamed"]
SERVER_TOOLS: dict[tuple[str, str], Any] = {
    ("openai-responses", "web_search"): {"type": "web_search"},
    ("openai-responses", "code_execution"): {"type": "code_interpreter", "container": {"type": "auto"}},
    ("anthropic-messages", "web_search"): {"type": "web_search_20250305", "name": "web_search"},
    ("anthropic-messages", "code_execution"): {"type": "code_execution_20250825", "name": "code_execution"},
    ("gemini", "web_search"): {"google_search": {}},
    ("gemini", "code_execution"): {"code_execution": {}},
    ("bedrock-converse", "web_search"): NovaGroundingTool(),
    ("bedrock-converse", "code_execution"): NovaCodeInterpreterTool(),
}
# Only these two have no normalised finish reason.
FINISH_FIELDS = {"mistral-chat": "finish_reason", "ollama-chat": "done_reason"}
# The default at the vendor's own address, which the replay's would turn off.
AS_AT_THE_VENDOR: dict[str, Any] = {"require_finish_signal": True}


@adapter(
    {
        "openai-chat": [*COMMON, "usage-details"],
        "openai-responses": [*COMMON, "reasoning", "usage-details", "server-tools", "custom-tools", "apply-patch"],
        "mistral-chat": [*COMMON, "reasoning"],
        "anthropic-messages": [*COMMON, "reasoning", "usage-details", "server-tools"],
        "gemini": [*COMMON, "reasoning", "usage-details", "server-tools"],
        "bedrock-converse": [*COMMON, "reasoning", "usage-details", "server-tools"],
        "ollama-chat": ["tools", "reasoning", "usage", "loop", "follow-up", "live", "cancel"],
    },
    library="langchain",
    scope="vendor",
    view="agent",
)
def stream(request: Request) -> Iterator[Event] | AsyncIterator[Event]:
    if request.mode == "cancel":
        return _cancelled(request)
    return _conversation(request) if request.mode in ("loop", "follow-up") else _turn(request)


def _turn(request: Request) -> Iterator[Event]:
    _, message, *results = _run(_agent(request), [HumanMessage(request.prompt)], request)
    yield from (ToolAborted(result.tool_call_id) for result in results if result.status == "error")
    if request.mode != "live":
        yield Text(message.text)
    yield from _all_but_text(message)
    field = FINISH_FIELDS.get(request.protocol, "normalized_finish_reason")
    yield ending(message.response_metadata.get(field))


def _conversation(request: Request) -> Iterator[Event]:
    agent = _agent(request)
    messages = _run(agent, [HumanMessage(request.prompt)], request)
    if answers := _apply_patches(messages[-1], request):
        messages = _run(agent, [*messages, *answers], request)
    if request.mode == "follow-up":
        yield FollowUp()
        _run(agent, [*messages, HumanMessage(request.follow_up)], request)


def _apply_patches(message: AIMessage, request: Request) -> list[HumanMessage]:
    """Gives the message that answers them, if there are any."""
    outputs: list[Any] = []
    for patch in _patch_calls(message):
        [event] = item_events(patch)
        request.emit(event)
        status = "completed" if isinstance(event, ToolCall) else "failed"
        outputs.append({"type": "apply_patch_call_output", "call_id": patch["call_id"], "status": status})
    return [HumanMessage(outputs)] if outputs else []


def _patch_middleware(request: Request) -> Any:
    """After its own tools the agent asks the model again at once, so a patch beside them is answered here."""

    @before_model
    def apply_patches(state: Any, runtime: Any) -> dict[str, Any] | None:
        messages = state["messages"]
        last = next(message for message in reversed(messages) if not isinstance(message, ToolMessage))
        return {"messages": _apply_patches(last, request)} if isinstance(last, AIMessage) else None

    return apply_patches


def _run(agent: Any, messages: list[Any], request: Request) -> list[Any]:
    """Runs the agent on a history, and returns the new one."""
    is_one_turn = request.mode not in ("loop", "follow-up")
    shown_id = None
    with tracing_context(enabled=False):
        for part in agent.stream(
            {"messages": messages},
            {"max_concurrency": 1},  # tools run in the order of their calls
            # "messages" makes the model stream, as it does for an application that shows tokens.
            stream_mode=["values"] if request.mode == "non-streamed" else ["messages", "values"],
            interrupt_after=["tools"] if is_one_turn and "tools" in agent.nodes else None,
            version="v2",
        ):
            if part["type"] == "values":
                messages = part["data"]["messages"]
            elif request.mode == "live" and isinstance(chunk := part["data"][0], AIMessage) and chunk.text:
                if shown_id not in (None, chunk.id):
                    request.emit(Discard())
                shown_id = chunk.id
                request.emit(Text(chunk.text))
    return messages


async def _cancelled(request: Request) -> AsyncIterator[Event]:
    """Only an async run can be stopped inside a step. Closing its stream cancels the nodes that are running."""
    with tracing_context(enabled=False):
        chunks = _agent(request).astream({"messages": [HumanMessage(request.prompt)]}, stream_mode="messages")
        async with contextlib.aclosing(chunks):
            async for chunk, _ in chunks:
                if chunk.text:
                    yield Text(chunk.text)
                    break
    yield Cancelled()


def _agent(request: Request) -> Any:
    # A sync hook would raise in an async run, and so hide a tool that runs after the cancel.
    middleware: list[Any] = [] if request.mode == "cancel" else [_note_call_id]
    if request.mode == "live":
        middleware.append(ModelRetryMiddleware(initial_delay=0, on_failure="error"))
    if request.mode in ("loop", "follow-up") and any(tool.kind == "apply_patch" for tool in request.tools):
        middleware.append(_patch_middleware(request))
    can_pause = request.protocol == "anthropic-messages" and any(tool.kind == "server" for tool in request.tools)
    if request.mode in ("loop", "follow-up") and can_pause:
        middleware.append(AnthropicPauseTurnMiddleware())
    return create_agent(_model(request), [_tool(tool, request) for tool in request.tools], middleware=middleware)


def _model(request: Request) -> BaseChatModel:
    common: dict[str, Any] = {"model": request.model, "base_url": request.base_url, "api_key": request.api_key}
    match request.protocol:
        case "mistral-chat":
            return ChatMistralAI(**common, max_retries=1)  # it counts attempts
        case "anthropic-messages":
            # It expects thinking blocks only if it asked for them.
            return ChatAnthropic(
                **common, **AS_AT_THE_VENDOR, max_retries=0, http_client=HTTP, thinking={"type": "adaptive"}
            )
        case "gemini":
            tls = {"verify": TLS, "ssl": TLS}
            return ChatGoogleGenerativeAI(**common, max_retries=1, vertexai=False, client_args=tls)
        case "bedrock-converse":
            once = Config(retries={"total_max_attempts": 1})
            runtime = AWS.client("bedrock-runtime", endpoint_url=request.base_url, config=once)
            control = AWS.client("bedrock", endpoint_url=request.base_url, config=once)
            # It streams by default only for the models that it knows.
            return ChatBedrockConverse(
                model=request.model, client=runtime, bedrock_client=control, disable_streaming=False
            )
        case "ollama-chat":
            return ChatOllama(
                model=request.model, base_url=request.base_url, reasoning=True, client_kwargs={"verify": TLS}
            )
    return ChatOpenAI(
        **common,
        **AS_AT_THE_VENDOR,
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
        return json.dumps(input_)

    match tool.kind:
        case "function":
            return StructuredTool(name=tool.name, args_schema=tool.parameters, func=lambda **keys: run(keys))
        case "custom":
            return custom_tool(name_or_callable=tool.name, description=tool.name)(run)
        case "server":
            return SERVER_TOOLS[request.protocol, tool.name]
        case _:
            return responses_tool(tool)


@wrap_tool_call
def _note_call_id(call: ToolCallRequest, handler: Callable[[ToolCallRequest], Any]) -> Any:
    """A tool is not told the id of its call."""
    CALL_ID.set(call.tool_call["id"])
    return handler(call)


def _patch_calls(message: AIMessage) -> list[dict[str, Any]]:
    items = [block["value"] for block in message.content_blocks if block["type"] == "non_standard"]
    return [item for item in items if item.get("type") == "apply_patch_call"]


def _all_but_text(message: AIMessage) -> Iterator[Event]:
    for block in message.content_blocks:
        match block:
            case {"type": "reasoning", "reasoning": str(text)}:
                yield Reasoning(text)
            case {"type": "refusal", "refusal": str(text)}:
                yield Text(text)
    for patch in _patch_calls(message):
        yield from item_events(patch)
    yield from (ToolAborted(call["id"]) for call in message.invalid_tool_calls)
    if usage := message.usage_metadata:
        cached = usage.get("input_token_details", {}).get("cache_read")
        reasoning = usage.get("output_token_details", {}).get("reasoning")
        yield Usage(usage["input_tokens"], usage["output_tokens"], cached, reasoning)
    if error := message.response_metadata.get("error"):
        yield Failure(str(error))
