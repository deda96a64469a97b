"""Which calls a response finished.

A call is finished by its item's done event or, failing that, by the final output. A done event alone proves nothing:
OpenAI sends one for a call that the token limit has cut, so its status counts too. Before the item is closed its input
can already be whole. Such a call is unfinished, but a client that runs it does no harm.
"""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from llm_conformance.model import json_values
from llm_conformance.model.transcript import FinishedCall, UnfinishedCall
from llm_conformance.protocols import fields
from llm_conformance.protocols.openai_responses.events import CALL_KINDS
from llm_conformance.protocols.openai_responses.items import Item

_HOSTED_CALLS = ("clock_call", "multi_agent_call", "program")  # they have a `call_id`, but the server runs them


class Evidence(IntEnum):
    """How well the wire shows that a call's input is whole, from worst to best."""

    NONE = 0
    WHOLE_JSON = 1
    INPUT_DONE = 2
    FINAL_OUTPUT = 3
    ITEM_DONE = 4


@dataclass(frozen=True)
class Call:
    identity: UnfinishedCall
    input: Any
    evidence: Evidence


def client_calls(items: list[Item], completed: bool, has_x_search: bool) -> list[Call]:
    """The calls that are the client's to run. `completed` is whether the response ended normally."""
    answered = _answered(items)
    calls = (item for item in items if item.type in CALL_KINDS)
    return [_call(item, completed) for item in calls if not _run_by_server(item, answered, has_x_search)]


def other_requests(items: list[Item]) -> list[Item]:
    """The items that wait for the client's answer, and are of no kind that `expect` can hold as a call."""
    requests = []
    for item in items:
        runs_on_client = item.known.get("execution") == "client" and item.type.endswith("_call")
        if item.type == "mcp_approval_request" or (runs_on_client and item.type not in CALL_KINDS):
            requests.append(item)
    return requests


def unknown_calls(items: list[Item]) -> list[Item]:
    """The items of unfamiliar types that have a `call_id` and no result. They may be for the client."""
    answered = _answered(items)
    unknown = []
    for item in items:
        call_id = fields.text(item.known.get("call_id"))
        familiar = item.type in CALL_KINDS or item.type in _HOSTED_CALLS or item.type.endswith("_output")
        if call_id and not (familiar or "execution" in item.known or (f"{item.type}_output", call_id) in answered):
            unknown.append(item)
    return unknown


def _answered(items: list[Item]) -> set[tuple[str, str]]:
    """The type and the `call_id` of each result that the response holds."""
    return {(item.type, fields.text(item.known.get("call_id"))) for item in items if item.type.endswith("_output")}


def divided(calls: list[Call], enough: Evidence) -> tuple[list[FinishedCall], list[UnfinishedCall]]:
    """The calls that a client runs if it asks for this much evidence, and the rest."""
    finished, unfinished = [], []
    for call in calls:
        identity = call.identity
        if identity.name and call.evidence >= enough:
            finished.append(FinishedCall(id=identity.id, name=identity.name, kind=identity.kind, input=call.input))
        else:
            unfinished.append(identity)
    return finished, unfinished


def _run_by_server(item: Item, answered: set[tuple[str, str]], has_x_search: bool) -> bool:
    if (f"{item.type}_output", fields.text(item.known.get("call_id"))) in answered:
        return True
    if item.type == "custom_tool_call":  # xAI reports its own searches in this shape
        return has_x_search and fields.text(item.known.get("name")).startswith("x_")
    return fields.mapping(item.known.get("environment")).get("type") == "container_reference"


def _call(item: Item, completed: bool) -> Call:
    kind = CALL_KINDS[item.type]
    name = fields.text(item.known.get("name")) if kind in ("function", "custom") else kind
    identity = UnfinishedCall(id=fields.text(item.known.get("call_id")) or None, name=name or None, kind=kind)
    value, evidence = _function(item, completed) if kind == "function" else _built_in(item, completed)
    return Call(identity, value, evidence)


def _closure(item: Item, completed: bool) -> Evidence:
    """What the copy that closed an item says of it. OpenAI leaves some whole calls `in_progress` when they are done."""
    if item.closed_by == "done" and (item.status in ("completed", "") or (item.status == "in_progress" and completed)):
        return Evidence.ITEM_DONE
    if item.closed_by == "final-output" and (item.status == "completed" or (not item.status and completed)):
        return Evidence.FINAL_OUTPUT
    return Evidence.NONE


def _function(item: Item, completed: bool) -> tuple[Any, Evidence]:
    arguments = item.known.get("arguments")
    listed = json_values.compact(arguments) if isinstance(arguments, dict) else fields.text(arguments)
    streamed = item.whole or json_values.joined(item.streamed.pieces)
    text = (listed or streamed) if item.closed_by else (streamed or listed)
    closure = _closure(item, completed)
    if text.strip() in ("", "null"):
        return {}, closure or (Evidence.INPUT_DONE if completed and item.whole is not None else Evidence.NONE)
    value = json_values.parse(text)
    if closure and value is not json_values.BROKEN:
        return value, closure
    if not isinstance(value, dict):  # only a closing brace shows that nothing is missing
        return None, Evidence.NONE
    if item.closed_by == "done":
        return value, Evidence.ITEM_DONE if item.status == "in_progress" else Evidence.INPUT_DONE
    return value, Evidence.WHOLE_JSON if item.whole is None else Evidence.INPUT_DONE


def _built_in(item: Item, completed: bool) -> tuple[Any, Evidence]:
    """A call whose input is not JSON text, so that only the wire's word can show it to be whole."""
    closure = _closure(item, completed)
    if item.type in ("shell_call", "local_shell_call", "computer_call"):
        action = fields.mappings(item.known.get("actions")) or fields.mapping(item.known.get("action"))
        return action, closure if action else Evidence.NONE

    operation = fields.mapping(item.known.get("operation"))
    listed = fields.text(operation.get("diff") or item.known.get("input"))
    streamed = item.whole or json_values.joined(item.streamed.pieces)
    text = (listed or streamed) if closure else (streamed or listed)
    deletes = operation.get("type") == "delete_file"
    said_cut = item.closed_by == "done" or item.status == "incomplete"
    added_whole = bool(listed) and not streamed and not item.closed_by and item.status != "in_progress"
    input_done = not said_cut and (deletes or added_whole or item.whole is not None)
    evidence = closure or (Evidence.INPUT_DONE if input_done else Evidence.NONE)
    if item.type == "custom_tool_call":
        return text, evidence
    return operation if deletes else operation | {"diff": text}, evidence if operation else Evidence.NONE
