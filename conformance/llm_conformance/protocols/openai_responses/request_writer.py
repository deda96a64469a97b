"""The requests of the adapter `reference`. It sends whole items, in the shapes of the official SDK's input types."""

from typing import Any

from llm_conformance.model import json_values
from llm_conformance.model.adapter import Tool
from llm_conformance.protocols.history import Body, Turn
from llm_conformance.protocols.openai_responses.calls import Call
from llm_conformance.protocols.openai_responses.items import Item
from llm_conformance.protocols.openai_responses.stored import StoredResponse, encrypted_contents, words_of

LONGEST_ID = 64
_SERVER_TOOLS: dict[str, Body] = {
    "web_search": {"type": "web_search"},
    "code_execution": {"type": "code_interpreter", "container": {"type": "auto"}},
    "shell": {"type": "shell", "environment": {"type": "container_auto"}},
}
_SERVER_ITEMS = (
    *("web_search_call", "file_search_call", "code_interpreter_call", "image_generation_call"),
    *("mcp_list_tools", "mcp_call", "tool_search_call", "tool_search_output", "shell_call", "shell_call_output"),
)
_INPUT_KEYS = {"custom": "input", "apply_patch": "operation"}


def first_request(model: str, prompt: str, tools: list[Tool]) -> Body:
    request: Body = {
        "model": model,
        "input": [{"role": "user", "content": prompt}],
        "include": ["reasoning.encrypted_content"],
        "stream": True,
    }
    offered = [_tool(tool) for tool in tools if not tool.namespace]
    for namespace in dict.fromkeys(tool.namespace for tool in tools if tool.namespace):
        inside = [_tool(tool) for tool in tools if tool.namespace == namespace]
        offered.append({"type": "namespace", "name": namespace, "description": namespace, "tools": inside})
    return request | {"tools": offered} if offered else request


def next_request(turn: Turn, results: list[str], follow_up: str | None) -> Body:
    stored = StoredResponse(turn)
    kept: list[Body] = []
    calls: list[Body] = []
    has_follower = False
    # Backwards, since a reasoning item goes back only with the item that followed it.
    for number, item in reversed(list(enumerate(stored.items))):
        if item.type == "message" and not words_of(item).strip():
            continue
        if item in stored.calls:
            written = _call(stored.calls[item], number)
            calls += [written] if written else []
        elif item.type == "reasoning":
            written = _reasoning(item) if has_follower else None
        else:
            written = _message(item) if item.type == "message" else _server_item(item)
        has_follower = written is not None
        kept += [written] if written else []

    outputs = [_result(call, result) for call, result in zip(reversed(calls), results, strict=True)]
    history = [*turn.request["input"], *reversed(kept), *outputs]
    if follow_up:
        history.append({"role": "user", "content": follow_up})
    return turn.request | {"input": history}


def _tool(tool: Tool) -> Body:
    match tool.kind:
        case "function":
            return {"type": "function", "name": tool.name, "parameters": tool.parameters, "strict": False}
        case "custom":
            return {"type": "custom", "name": tool.name}
        case "server":
            return _SERVER_TOOLS.get(tool.name, {"type": tool.name})
        case kind:
            return {"type": kind}


def _call(call: Call, number: int) -> Body | None:
    if not call.is_finished():
        return None
    kind = call.identity.kind
    written = _copied(call.item, "id", "name", "namespace")
    written |= {"type": call.item.type, "call_id": call.identity.id or f"call_{number}"}
    if kind == "function":
        return written | {"arguments": json_values.compact(call.input)}
    written[_INPUT_KEYS.get(kind, "actions" if isinstance(call.input, list) else "action")] = call.input
    if kind == "computer":
        written["pending_safety_checks"] = call.item.values.get("pending_safety_checks", [])
    return written if kind == "custom" else written | {"status": "completed"}


def _result(call: Body, text: str) -> Body:
    result: Body = {"type": f"{call['type']}_output", "call_id": call["call_id"], "output": text}
    match call["type"]:
        case "apply_patch_call":
            result["status"] = "completed"
        case "shell_call":
            result["output"] = [{"stdout": text, "stderr": "", "outcome": {"type": "exit", "exit_code": 0}}]
        case "local_shell_call":
            result["id"] = result.pop("call_id")
        case "computer_call":
            result["output"] = {"type": "computer_screenshot", "file_id": "file-screenshot"}
    return result


def _reasoning(item: Item) -> Body | None:
    written = {"type": "reasoning", "summary": []} | _copied(item, "id", "summary", "content")
    if not written.get("id"):
        return None
    encrypted = encrypted_contents(item)
    return written | {"encrypted_content": encrypted[0]} if encrypted else written


def _message(item: Item) -> Body:
    written = {"type": "message", "role": "assistant"} | _copied(item, "id", "phase")
    if "id" not in written:
        return written | {"content": words_of(item)}
    part = {"type": "output_text", "text": words_of(item), "annotations": []}
    is_whole = item.closed_by and item.status != "incomplete"
    return written | {"content": [part], "status": "completed" if is_whole else "incomplete"}


def _server_item(item: Item) -> Body | None:
    """Only one that the server has finished, and that waits for no answer."""
    is_the_servers = item.type in _SERVER_ITEMS and item.values.get("execution") != "client"
    if is_the_servers and item.closing_snapshots and item.status in ("completed", "failed", ""):
        return item.closing_snapshots[0]
    return None


def _copied(item: Item, *keys: str) -> dict[str, Any]:
    copied = {key: item.values[key] for key in keys if key in item.values}
    if len(str(copied.get("id"))) > LONGEST_ID:
        del copied["id"]
    return copied
