"""OpenAI's shapes for tools and results, as plain JSON, for the adapters whose libraries pass them through."""

from collections.abc import Iterator
from typing import Any

from llm_conformance import Event, Failure, Finish, Reasoning, Text, Tool, ToolAborted, ToolCall, Usage, ending

Json = dict[str, Any]

RESPONSES_TOOL_FEATURES = [
    "custom-tools",
    "apply-patch",
    "shell",
    "computer",
    "server-tools",
    "hosted-shell",
    "namespaces",
]
"""Those that `responses_tools` can offer."""

_CALLS = ("function_call", "custom_tool_call", "apply_patch_call", "shell_call", "local_shell_call", "computer_call")


def chat_tool(tool: Tool) -> Any:
    return {"type": "function", "function": {"name": tool.name, "parameters": tool.parameters}}


def responses_tool(tool: Tool) -> Any:
    match tool.kind:
        case "function":
            return {"type": "function", "name": tool.name, "parameters": tool.parameters, "strict": False}
        case "custom":
            return {"type": "custom", "name": tool.name}
        case "server" if tool.name == "code_execution":
            return {"type": "code_interpreter", "container": {"type": "auto"}}
        case "server" if tool.name == "shell":
            return {"type": "shell", "environment": {"type": "container_auto"}}
        case "server":
            return {"type": tool.name}
        case _:
            return {"type": tool.kind}


def responses_tools(tools: list[Tool]) -> list[Any]:
    """Those with a namespace are offered inside it."""
    offered = [responses_tool(tool) for tool in tools if not tool.namespace]
    for name in dict.fromkeys(tool.namespace for tool in tools if tool.namespace):
        members = [responses_tool(tool) for tool in tools if tool.namespace == name]
        offered.append({"type": "namespace", "name": name, "description": name, "tools": members})
    return offered


def chat_result(call: ToolCall, output: str) -> Json:
    return {"role": "tool", "tool_call_id": call.id, "content": output}


def responses_result(call: ToolCall, kind: str, output: str) -> Json:
    result: Json = {"type": f"{kind}_call_output", "call_id": call.id, "output": output}
    match kind:
        case "custom":
            result["type"] = "custom_tool_call_output"
        case "apply_patch":
            result["status"] = "completed"
        case "shell":
            result["output"] = [{"stdout": output, "stderr": "", "outcome": {"type": "exit", "exit_code": 0}}]
        case "local_shell":
            result["id"] = call.id
        case "computer":
            result["output"] = {"type": "computer_screenshot", "file_id": "file-screenshot"}
    return result


def chat_usage(usage: Any) -> Usage:
    """From an object with the attributes of OpenAI's `CompletionUsage`."""
    cached = getattr(usage.prompt_tokens_details, "cached_tokens", None)
    reasoning = getattr(usage.completion_tokens_details, "reasoning_tokens", None)
    return Usage(usage.prompt_tokens, usage.completion_tokens, cached, reasoning)


def output_events(response: Json) -> Iterator[Event]:
    for item in response.get("output") or []:
        yield from item_events(item)


def response_events(response: Json) -> Iterator[Event]:
    yield from output_events(response)
    yield from response_usage(response)
    yield response_ending(response, "completed")


def response_usage(response: Json) -> Iterator[Usage]:
    if usage := response.get("usage"):
        cached = (usage.get("input_tokens_details") or {}).get("cached_tokens")
        reasoning = (usage.get("output_tokens_details") or {}).get("reasoning_tokens")
        yield Usage(usage.get("input_tokens"), usage.get("output_tokens"), cached, reasoning)


def response_ending(response: Json, status: str) -> Finish | Failure:
    """`status` is the one in the name of the last event, for a response that has none of its own."""
    if error := response.get("error"):
        return Failure(str(error))
    return ending((response.get("incomplete_details") or {}).get("reason") or response.get("status") or status)


def is_call(item: Json) -> bool:
    """Whether the item is a call for the application. The server itself runs a shell in a container."""
    return item.get("type") in _CALLS and (item.get("environment") or {}).get("type") != "container_reference"


def item_events(item: Json) -> Iterator[Event]:
    """One item of a response's `output`. Those that the server ran itself give nothing."""
    call_id = item.get("call_id")
    match item.get("type"):
        case "message":
            yield from (Text(part.get("text") or part.get("refusal") or "") for part in item.get("content") or [])
        case "reasoning":
            yield from (Reasoning(part.get("text") or "") for part in item.get("summary") or item.get("content") or [])
        case _ if not is_call(item):
            pass
        case "function_call" if item.get("status") != "incomplete":  # OpenAI leaves some whole ones in progress
            yield ToolCall(call_id, item.get("name"), raw=item.get("arguments"))
        case _ if item.get("status") in ("in_progress", "incomplete"):
            yield ToolAborted(call_id)
        case "custom_tool_call":
            yield ToolCall(call_id, item.get("name"), input=item.get("input"))
        case "apply_patch_call":
            yield ToolCall(call_id, "apply_patch", input=item.get("operation"))
        case "shell_call" | "local_shell_call" as kind:
            yield ToolCall(call_id, kind.removesuffix("_call"), input=item.get("action"))
        case "computer_call":
            yield ToolCall(call_id, "computer", input=item.get("actions") or item.get("action"))
