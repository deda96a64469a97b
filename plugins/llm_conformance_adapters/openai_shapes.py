"""OpenAI's shapes for tools and results, as plain JSON, for the adapters whose libraries pass them through."""

from collections.abc import Iterable, Iterator
from typing import Any

from llm_conformance import (
    Event,
    Failure,
    Finish,
    Reasoning,
    Text,
    Tool,
    ToolAborted,
    ToolCall,
    ToolDelta,
    Usage,
    ending,
)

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


def chunk_events(chunks: Iterable[Json]) -> Iterator[Event]:
    """A Chat stream, from a library that passes its chunks on."""
    reason = None
    for chunk in chunks:
        for choice in chunk.get("choices") or []:
            if choice.get("index"):  # only one was asked for
                continue
            delta = choice.get("delta") or {}
            yield from _words(delta)
            for call in delta.get("tool_calls") or []:
                function = call.get("function") or {}
                yield ToolDelta(call.get("index"), call.get("id"), function.get("name"), function.get("arguments"))
            legacy = delta.get("function_call")
            if legacy and not delta.get("tool_calls"):  # some servers send one call in both forms
                yield ToolDelta(0, None, legacy.get("name"), legacy.get("arguments"))
            reason = choice.get("finish_reason") or reason
        yield from _completion_usage(chunk)
    yield ending(reason)


def completion_events(completion: Json) -> Iterator[Event]:
    """A Chat reply that was not streamed."""
    choice = completion["choices"][0]
    yield from _words(choice["message"])
    for call in choice["message"].get("tool_calls") or []:
        yield ToolCall(call.get("id"), call["function"].get("name"), raw=call["function"].get("arguments"))
    yield from _completion_usage(completion)
    yield ending(choice.get("finish_reason"))


def as_printed(content: Any) -> Text:
    """A library that validates nothing hands on a token that came as a number, and an application prints it."""
    return Text(str(content) if isinstance(content, int | float) else content or "")


def _words(message: Json) -> Iterator[Event]:
    yield Reasoning(message.get("reasoning") or message.get("reasoning_content") or "")
    yield as_printed(message.get("content"))
    yield Text(message.get("refusal") or "")


def _completion_usage(completion: Json) -> Iterator[Usage]:
    if usage := completion.get("usage"):
        cached = (usage.get("prompt_tokens_details") or {}).get("cached_tokens")
        reasoning = (usage.get("completion_tokens_details") or {}).get("reasoning_tokens")
        yield Usage(usage.get("prompt_tokens"), usage.get("completion_tokens"), cached, reasoning)


def responses_stream_events(events: Iterable[Json], history: list[Any] | None) -> Iterator[Event]:
    """A Responses stream, from a library that passes its events on: the deltas, and the calls that are done.

    In a conversation, which has a `history`, the final output is what goes back, so its calls are the ones to answer.
    """
    response: Json = {}
    final = ending(None)
    for event in events:
        if event.get("type") in ("response.completed", "response.incomplete", "response.failed"):
            response = event["response"]
            yield from response_usage(response)
            final = response_ending(response, event["type"].removeprefix("response."))
        elif history is None or event.get("type") == "error":
            yield from _responses_event(event)
    if history is not None:
        history += response.get("output") or []
        yield from output_events(response)
    yield final


def _responses_event(event: Json) -> Iterator[Event]:
    index, item = event.get("output_index"), event.get("item") or {}
    match event.get("type"):
        case "error":
            yield Failure(str(event))
        case "response.output_text.delta" | "response.refusal.delta":
            yield Text(event["delta"])
        case "response.reasoning_summary_text.delta" | "response.reasoning_text.delta":
            yield Reasoning(event["delta"])
        case "response.output_item.added" if is_call(item):
            yield ToolDelta(index, item.get("call_id"), item.get("name"), item.get("arguments") or "")
        case "response.function_call_arguments.delta":
            yield ToolDelta(index, arguments=event["delta"])
        case "response.output_item.done" if is_call(item):
            yield from item_events(item)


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
