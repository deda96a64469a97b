"""The protocol's vocabulary: which events carry what, and each event in a few words."""

from typing import Any, NamedTuple

from llm_conformance.framing import Message
from llm_conformance.model.adapter import ToolKind
from llm_conformance.model.display import fragment, quoted
from llm_conformance.protocols import fields


class Channel(NamedTuple):
    """A string that streams in `.delta` events, and is repeated whole in a `.done` event."""

    item_type: str
    whole_key: str


CHANNELS = {
    "output_text": Channel("message", "text"),
    "refusal": Channel("message", "refusal"),
    "reasoning_text": Channel("reasoning", "text"),
    "reasoning_summary_text": Channel("reasoning", "text"),
    "function_call_arguments": Channel("function_call", "arguments"),
    "custom_tool_call_input": Channel("custom_tool_call", "input"),
    "apply_patch_call_operation_diff": Channel("apply_patch_call", "diff"),
}
CALL_KINDS: dict[str, ToolKind] = {
    "function_call": "function",
    "custom_tool_call": "custom",
    "apply_patch_call": "apply_patch",
    "shell_call": "shell",
    "local_shell_call": "local_shell",
    "computer_call": "computer",
}
TERMINALS = ("completed", "incomplete", "failed", "done")


def name_of(message: Message) -> str:
    """The event's type, without the `response.` that nearly all begin with."""
    body = fields.mapping(message.value)
    name = fields.text(body.get("type")) or ("error" if body.get("error") else message.event or "")
    return name.removeprefix("response.")


def words_in(item: dict[str, Any]) -> str:
    """What a message or a reasoning item says. Some servers put the same reasoning in both of its lists."""
    summary, content = (
        "".join(fields.text(part.get("text") or part.get("refusal")) for part in fields.mappings(item.get(key)))
        for key in ("summary", "content")
    )
    return summary or content


def describe(message: Message) -> str:
    name, body = name_of(message), fields.mapping(message.value)
    if not body:
        return ""
    if name == "error":
        return f"error {quoted(fields.error_message(body))}"
    if name in TERMINALS:
        return " ".join(filter(None, [name, *_outcome(name, fields.mapping(body.get("response")))]))
    index = fields.integer(body.get("output_index"))
    place = "" if index is None else str(index)
    if name.startswith("output_item."):
        return " ".join(filter(None, [name.removeprefix("output_"), place, _item(fields.mapping(body.get("item")))]))
    keys = ("delta", "command", *(channel.whole_key for channel in CHANNELS.values()))
    value = next((fragment(body[key]) for key in keys if isinstance(body.get(key), str)), "")
    return " ".join(filter(None, [name, place, value]))


def _outcome(name: str, response: dict[str, Any]) -> list[str]:
    status, error = fields.text(response.get("status")), fields.error_message(response)
    output, usage = response.get("output"), fields.mapping(response.get("usage"))
    items = "; ".join(map(_item, fields.mappings(output)))
    return [
        f"status {status}" if status not in ("", name) else "",
        fields.text(fields.mapping(response.get("incomplete_details")).get("reason")),
        quoted(error) if error else "",
        f"output [{items}]" if isinstance(output, list) else "with no output",
        f"usage {usage.get('input_tokens')} in, {usage.get('output_tokens')} out" if usage else "",
    ]


def _item(item: dict[str, Any]) -> str:
    parts = [fields.text(item.get(key)) for key in ("type", "call_id", "name", "status")]
    inputs = (item.get(key) for key in ("arguments", "input", "operation", "action", "actions"))
    value = next(filter(None, inputs), None) or words_in(item)
    if value:
        parts.append(fragment(value) if isinstance(value, str) else quoted(value))
    return " ".join(filter(None, parts))
