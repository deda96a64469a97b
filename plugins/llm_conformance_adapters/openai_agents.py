"""The OpenAI Agents SDK. The view is the loop of `Runner.run_streamed`: the first response, and the tools that ran.

A run has no finish reason, so one that returns says `stop`. The verdicts on cut Chat streams hold for compatible
providers only: the SDK raises on a missing finish reason when its client points at OpenAI's own address.

The scope is the default: the Models page of its docs offers both model classes for other providers.
"""

import dataclasses
import json
from collections.abc import AsyncIterator
from typing import Any

import agents
import openai
from agents.tool_context import ToolContext

from llm_conformance import Event, Finish, Request, Tool, ToolAborted, ToolCall, Usage, adapter
from llm_conformance_adapters.openai_shapes import item_events

HTTP = openai.DefaultAsyncHttpxClient()  # shared, since a new one loads the CA certificates again


@adapter(
    {
        "openai-chat": ["tools", "reasoning", "usage"],
        "openai-responses": ["tools", "reasoning", "usage", "custom-tools", "apply-patch", "shell"],
    },
    library="openai-agents",
    view="agent",
)
async def stream(request: Request) -> AsyncIterator[Event]:
    client = openai.AsyncOpenAI(base_url=request.base_url, api_key=request.api_key, http_client=HTTP, max_retries=0)
    model = agents.OpenAIChatCompletionsModel if request.protocol == "openai-chat" else agents.OpenAIResponsesModel
    agent = agents.Agent(
        name="assistant",
        model=model(request.model, client),
        model_settings=agents.ModelSettings(include_usage=True),
        tools=[_tool(tool, request) for tool in request.tools],
    )
    run = agents.Runner.run_streamed(agent, request.prompt, run_config=agents.RunConfig(tracing_disabled=True))
    async for event in run.stream_events():
        if event.type == "raw_response_event":
            run.cancel(mode="after_turn")
    response = run.raw_responses[0]
    for item in response.output:
        if item.type in ("message", "reasoning"):
            for translated in item_events(item.to_dict(warnings=False)):
                yield translated
    yield Usage(response.usage.input_tokens, response.usage.output_tokens)
    yield Finish("stop")


def _tool(tool: Tool, request: Request) -> agents.Tool:
    def ran(call_id: str | None, input_: Any) -> str:
        request.emit(ToolCall(call_id, tool.name, input=input_))
        return "done"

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
            return dataclasses.replace(typed, params_json_schema=tool.parameters)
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
