"""OpenAI's shapes for tools and results, as plain JSON, for the adapters whose libraries pass them through."""

from collections.abc import Iterator
from typing import Any

from llm_conformance import Event, Failure, Finish, Reasoning, Text, Tool, ToolAborted, ToolCall, Usage, ending

Json = dict[str, Any]

_CALLS = ("function_call", "custom_tool_call", "apply_patch_call", "shell_call", "local_shell_call", "computer_call")


def chat_tool(tool: Tool) -> Any:
    return {"type": "function", "function": {"name": tool.name, "parameters": tool.parameters}}


def responses_tool(tool: Tool) -> Any:
    match tool.kind:
        case "function":
            return {"type": "function", "name": tool.name, "parameters": tool.parameters, "strict": False}
        case "custom":
            return {"type": "custom", "name": tool.name}
        case _:
            return {"type": tool.kind}


def response_usage(response: Json) -> Iterator[Usage]:
    if usage := response.get("usage"):
        yield Usage(usage.get("input_tokens"), usage.get("output_tokens"))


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
