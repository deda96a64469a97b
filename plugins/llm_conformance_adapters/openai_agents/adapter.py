"""The OpenAI Agents SDK. The view is the loop of `Runner.run_streamed`: the first response, and the tools that ran.

A run has no finish reason, so one that returns says `stop`. The SDK requires one of a Chat stream only at OpenAI's own
address, and has no setting for that. The adapter restores the check, unless the case names another provider.

The scope is the default: the Models page of its docs offers both model classes for other providers. Of their own
extensions to Chat it knows DeepSeek's and Gemini's, and has a hook for others that want `reasoning_content` back. The
cases that rest on an extension which it never claims are skipped. `buffer_streamed_tool_calls` stays off: it recovers
no call in any case, and loses one whose `type` is empty.

It can do every mode. Server tools and namespaces are for Responses only. A run that raises gives back no result, so no
follow-up is sent after it.
"""

import dataclasses
import json
from collections.abc import AsyncIterator, Iterator
from typing import Any
from unittest import mock

import agents
import openai
import pytest
from agents.models.chatcmpl_helpers import ChatCmplHelpers
from agents.tool_context import ToolContext

from llm_conformance import (
    Cancelled,
    Event,
    Finish,
    FollowUp,
    Request,
    Text,
    Tool,
    ToolAborted,
    ToolCall,
    Usage,
    adapter,
)
from llm_conformance_adapters.openai_shapes import item_events

HTTP = openai.DefaultAsyncHttpxClient()  # shared, since a new one loads the CA certificates again
CONFIG = agents.RunConfig(tracing_disabled=True)
COMMON = ["tools", "reasoning", "usage", "usage-details", "loop", "follow-up", "live", "cancel", "non-streamed"]
UNCLAIMED = ("minimax", "openrouter", "vercel-ai-gateway", "z-ai")


@adapter(
    {
        "openai-chat": COMMON,
        "openai-responses": [
            *COMMON,
            "custom-tools",
            "apply-patch",
            "shell",
            "server-tools",
            "hosted-shell",
            "namespaces",
        ],
    },
    library="openai-agents",
    view="agent",
)
async def stream(request: Request) -> AsyncIterator[Event]:
    # DashScope has a finish word of its own. What it asks of a history needs no knowledge of it.
    if request.provider in UNCLAIMED or (request.provider, request.mode) == ("dashscope", "turn"):
        pytest.skip(f"the SDK does not claim the fields and words that are {request.provider}'s own")
    # The SDK tells OpenAI by its address, and is stricter there than with the replay's.
    with mock.patch.object(ChatCmplHelpers, "is_openai", return_value=request.provider in (None, "openai")):
        async for event in _run(request):
            yield event


async def _run(request: Request) -> AsyncIterator[Event]:
    agent = _agent(request)
    if request.mode == "non-streamed":
        responses = (await agents.Runner.run(agent, request.prompt, run_config=CONFIG)).raw_responses
    else:
        run = agents.Runner.run_streamed(agent, request.prompt, run_config=CONFIG)
        async for event in run.stream_events():
            if event.type != "raw_response_event":
                continue
            if request.mode in ("turn", "live"):
                run.cancel(mode="after_turn")
            if request.mode in ("live", "cancel") and event.data.type == "response.output_text.delta":
                yield Text(event.data.delta)
                if request.mode == "cancel":
                    run.cancel()
                    yield Cancelled()
        responses = run.raw_responses

    if request.mode == "follow-up":
        yield FollowUp()
        history: list[Any] = [*run.to_input_list(), {"role": "user", "content": request.follow_up}]
        async for _ in agents.Runner.run_streamed(agent, history, run_config=CONFIG).stream_events():
            pass
    elif request.mode != "cancel":
        for translated in _response_events(responses[0]):
            if not (request.mode == "live" and isinstance(translated, Text)):
                yield translated


def _agent(request: Request) -> agents.Agent:
    settings = agents.ModelSettings(include_usage=True)
    if request.mode == "live":
        policy = agents.retry_policies.network_error()
        settings.retry = agents.ModelRetrySettings(max_retries=1, backoff={"initial_delay": 0}, policy=policy)
    tools = [_tool(tool, request) for tool in request.tools]
    return agents.Agent(name="assistant", model=_model(request), model_settings=settings, tools=tools)


def _model(request: Request) -> agents.Model:
    client = openai.AsyncOpenAI(base_url=request.base_url, api_key=request.api_key, http_client=HTTP, max_retries=0)
    if request.protocol == "openai-responses":
        return agents.OpenAIResponsesModel(request.model, client)
    if request.provider == "moonshot":
        return agents.OpenAIChatCompletionsModel(request.model, client, should_replay_reasoning_content=lambda _: True)
    return agents.OpenAIChatCompletionsModel(request.model, client)


def _response_events(response: agents.ModelResponse) -> Iterator[Event]:
    for item in response.output:
        if item.type in ("message", "reasoning"):
            yield from item_events(item.to_dict(warnings=False))
    usage = response.usage
    cached, reasoning = usage.input_tokens_details.cached_tokens, usage.output_tokens_details.reasoning_tokens
    yield Usage(usage.input_tokens, usage.output_tokens, cached, reasoning)
    yield Finish("stop")


def _tool(tool: Tool, request: Request) -> agents.Tool:
    def ran(call_id: str | None, input_: Any) -> str:
        request.emit(ToolCall(call_id, tool.name, input=input_))
        return json.dumps(input_)

    async def function(context: ToolContext[Any]) -> str:
        # The SDK has accepted these arguments, but passes on only the keys that a signature names.
        return ran(context.tool_call_id, json.loads(context.tool_arguments or "{}"))

    def refused(context: Any, error: Exception) -> str:
        request.emit(ToolAborted(context.tool_call_id))
        return str(error)

    match tool.kind:
        case "function":
            typed = agents.function_tool(
                function, name_override=tool.name, strict_mode=False, failure_error_function=refused
            )
            typed = dataclasses.replace(typed, params_json_schema=tool.parameters)
            if tool.namespace:
                [typed] = agents.tool_namespace(name=tool.namespace, description=tool.namespace, tools=[typed])
            return typed
        case "server" if tool.name == "web_search":
            return agents.WebSearchTool()
        case "server" if tool.name == "shell":  # it refuses an executor
            return agents.ShellTool(environment={"type": "container_auto"})
        case "server":
            return agents.CodeInterpreterTool({"type": "code_interpreter", "container": {"type": "auto"}})
        case "custom":
            return agents.CustomTool(tool.name, "", lambda context, text: ran(context.tool_call_id, text))
        case "shell":
            return agents.ShellTool(lambda call: ran(call.data.call_id, _supplied(call.data.action)))
        case "local_shell":
            return agents.LocalShellTool(lambda call: ran(call.data.call_id, call.data.action.to_dict()))
        case "apply_patch":
            return agents.ApplyPatchTool(_Editor(request))
        case kind:
            raise ValueError(f"this adapter declares no feature for {kind} tools")


@dataclasses.dataclass
class _Editor:
    request: Request

    def _apply(self, operation: agents.ApplyPatchOperation) -> None:
        supplied = _supplied(dataclasses.replace(operation, ctx_wrapper=None, call_id=None))
        self.request.emit(ToolCall(operation.call_id, "apply_patch", input=supplied))

    create_file = update_file = delete_file = _apply


def _supplied(record: Any) -> dict[str, Any]:
    """The SDK's dataclasses have None for a key that was not supplied."""
    return {key: value for key, value in dataclasses.asdict(record).items() if value is not None}
