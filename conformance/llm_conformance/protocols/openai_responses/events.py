"""Responses events: which of them carry what, and how to describe each in a few words."""

from typing import Any, NamedTuple

from llm_conformance.framing import Message
from llm_conformance.model.adapter import ToolKind
from llm_conformance.model.display import fragment, quoted
from llm_conformance.protocols import fields


class Channel(NamedTuple):
    """A string that streams in `.delta` events, and is repeated whole in a `.done` event."""

    item_type: str
    whole_key: str
    """The key under which the `.done` event has the whole string."""


CHANNELS = {
    "output_text": Channel("message", "text"),
    "refusal": Channel("message", "refusal"),
    "reasoning_text": Channel("reasoning", "text"),
    "reasoning_summary_text": Channel("reasoning", "text"),
    "function_call_arguments": Channel("function_call", "arguments"),
    "custom_tool_call_input": Channel("custom_tool_call", "input"),
    "apply_patch_call_operation_diff": Channel("apply_patch_call", "diff"),
}
WHOLE_KEYS = tuple(channel.whole_key for channel in CHANNELS.values())
CALL_KINDS: dict[str, ToolKind] = {
    "function_call": "function",
    "custom_tool_call": "custom",
    "apply_patch_call": "apply_patch",
    "shell_call": "shell",
    "local_shell_call": "local_shell",
    "computer_call": "computer",
}
TERMINALS = ("completed", "incomplete", "failed", "done")


def recognises(value: Any) -> bool:
    return fields.text(fields.mapping(value).get("type")).startswith("response.")


def name_of(message: Message) -> str:
    """The event's type, without the `response.` that nearly all begin with."""
    body = fields.mapping(message.value)
    name = fields.text(body.get("type")) or ("error" if body.get("error") else message.event or "")
    return name.removeprefix("response.")


def text_of(item: dict[str, Any]) -> str:
    """The text of a message or a reasoning item. Some servers put the same reasoning in both of its lists."""
    return _joined_parts(item.get("summary")) or _joined_parts(item.get("content"))


def _joined_parts(parts: Any) -> str:
    return "".join(fields.text(part.get("text") or part.get("refusal")) for part in fields.mappings(parts))


def describe(message: Message) -> str:
    name, body = name_of(message), fields.mapping(message.value)
    if not body:
        return ""
    if name == "error":
        return f"error {quoted(fields.error_message(body))}"
    if name in TERMINALS:
        return _spaced(name, _describe_outcome(name, fields.mapping(body.get("response"))))
    index = fields.integer(body.get("output_index"))
    place = "" if index is None else str(index)
    if name.startswith("output_item."):
        return _spaced(name.removeprefix("output_"), place, _describe_item(fields.mapping(body.get("item"))))
    for key in ("delta", "command", *WHOLE_KEYS):
        if isinstance(body.get(key), str):
            return _spaced(name, place, fragment(body[key]))
    return _spaced(name, place)


def _describe_outcome(name: str, response: dict[str, Any]) -> str:
    status, error = fields.text(response.get("status")), fields.error_message(response)
    output, usage = response.get("output"), fields.mapping(response.get("usage"))
    items = "; ".join(map(_describe_item, fields.mappings(output)))
    return _spaced(
        f"status {status}" if status not in ("", name) else "",
        fields.text(fields.mapping(response.get("incomplete_details")).get("reason")),
        quoted(error) if error else "",
        f"output [{items}]" if isinstance(output, list) else "with no output",
        f"usage {usage.get('input_tokens')} in, {usage.get('output_tokens')} out" if usage else "",
    )


def _describe_item(item: dict[str, Any]) -> str:
    parts = [fields.text(item.get(key)) for key in ("type", "call_id", "name", "status")]
    inputs = [item[key] for key in ("arguments", "input", "operation", "action", "actions") if item.get(key)]
    content = inputs[0] if inputs else text_of(item)
    if content:
        parts.append(fragment(content) if isinstance(content, str) else quoted(content))
    return _spaced(*parts)


def _spaced(*words: str) -> str:
    return " ".join(filter(None, words))
