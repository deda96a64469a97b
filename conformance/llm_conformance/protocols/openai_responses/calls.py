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
    WHOLE_JSON = 1  # the deltas so far are a whole JSON object
    INPUT_DONE = 2  # the wire has given all of the input, but has not completed the item
    FINAL_OUTPUT = 3  # only the final output completes the item
    ITEM_DONE = 4  # the item's own done event completes it


@dataclass(frozen=True)
class Call:
    item: Item
    identity: UnfinishedCall
    input: Any
    evidence: Evidence

    def is_finished(self, enough: Evidence = Evidence.FINAL_OUTPUT) -> bool:
        return bool(self.identity.name) and self.evidence >= enough


def client_calls(items: list[Item], completed: bool, has_x_search: bool) -> list[Call]:
    """The calls that are the client's to run. `completed` is whether the response ended normally."""
    answered = _answered(items)
    calls = (item for item in items if item.type in CALL_KINDS)
    return [_call(item, completed) for item in calls if not _run_by_server(item, answered, has_x_search)]


def other_requests(items: list[Item]) -> list[Item]:
    """The items that wait for the client's answer, and are of no kind that `expect` can hold as a call."""
    requests = []
    for item in items:
        runs_on_client = item.values.get("execution") == "client" and item.type.endswith("_call")
        if item.type == "mcp_approval_request" or (runs_on_client and item.type not in CALL_KINDS):
            requests.append(item)
    return requests


def unknown_calls(items: list[Item]) -> list[Item]:
    """The items of unfamiliar types that have a `call_id` and no result. They may be for the client."""
    answered = _answered(items)
    unknown = []
    for item in items:
        call_id = fields.text(item.values.get("call_id"))
        familiar = item.type in CALL_KINDS or item.type in _HOSTED_CALLS or item.type.endswith("_output")
        if call_id and not (familiar or "execution" in item.values or (f"{item.type}_output", call_id) in answered):
            unknown.append(item)
    return unknown


def _answered(items: list[Item]) -> set[tuple[str, str]]:
    """The type and the `call_id` of each result that the response holds."""
    return {(item.type, fields.text(item.values.get("call_id"))) for item in items if item.type.endswith("_output")}


def split_by_evidence(calls: list[Call], enough: Evidence) -> tuple[list[FinishedCall], list[UnfinishedCall]]:
    """The calls that a client runs if it asks for this much evidence, and the rest."""
    finished, unfinished = [], []
    for call in calls:
        identity = call.identity
        if identity.name and call.is_finished(enough):
            finished.append(FinishedCall(id=identity.id, name=identity.name, kind=identity.kind, input=call.input))
        else:
            unfinished.append(identity)
    return finished, unfinished


def _run_by_server(item: Item, answered: set[tuple[str, str]], has_x_search: bool) -> bool:
    if (f"{item.type}_output", fields.text(item.values.get("call_id"))) in answered:
        return True
    if item.type == "custom_tool_call":  # xAI reports its own searches in this shape
        return has_x_search and fields.text(item.values.get("name")).startswith("x_")
    return fields.mapping(item.values.get("environment")).get("type") == "container_reference"


def _call(item: Item, completed: bool) -> Call:
    kind = CALL_KINDS[item.type]
    name = fields.text(item.values.get("name")) if kind in ("function", "custom") else kind
    identity = UnfinishedCall(id=fields.text(item.values.get("call_id")) or None, name=name or None, kind=kind)
    match kind:
        case "function":
            value, evidence = _arguments(item, completed)
        case "custom" | "apply_patch":
            value, evidence = _free_text(item, completed)
        case _:
            value, evidence = _action(item, completed)
    return Call(item, identity, value, evidence)


def _evidence_of_closing(item: Item, completed: bool) -> Evidence:
    """What the status of a closed item shows. OpenAI leaves some whole calls `in_progress` when they are done."""
    if item.closed_by == "done" and (item.status in ("completed", "") or (item.status == "in_progress" and completed)):
        return Evidence.ITEM_DONE
    if item.closed_by == "final-output" and (item.status == "completed" or (not item.status and completed)):
        return Evidence.FINAL_OUTPUT
    return Evidence.NONE


def _arguments(item: Item, completed: bool) -> tuple[Any, Evidence]:
    """A function call's input. It is JSON, so it can show by itself that it is whole."""
    arguments = item.values.get("arguments")
    in_snapshot = json_values.compact(arguments) if isinstance(arguments, dict) else fields.text(arguments)
    streamed = item.done_input or json_values.joined(item.streamed.pieces)
    text = (in_snapshot or streamed) if item.closed_by else (streamed or in_snapshot)
    closing = _evidence_of_closing(item, completed)
    has_done_input = item.done_input is not None

    if text.strip() in ("", "null"):
        if closing != Evidence.NONE:
            return {}, closing
        return {}, Evidence.INPUT_DONE if completed and has_done_input else Evidence.NONE
    value = json_values.parse(text)
    if closing != Evidence.NONE and value is not json_values.BROKEN:
        return value, closing
    if not isinstance(value, dict):  # only a closing brace shows that nothing is missing
        return None, Evidence.NONE
    if item.closed_by == "done":
        return value, Evidence.ITEM_DONE if item.status == "in_progress" else Evidence.INPUT_DONE
    return value, Evidence.INPUT_DONE if has_done_input else Evidence.WHOLE_JSON


def _free_text(item: Item, completed: bool) -> tuple[Any, Evidence]:
    """A custom tool's text, or a patch's operation with its diff. Only an event can show that such text is whole."""
    evidence = _evidence_of_closing(item, completed)
    operation = fields.mapping(item.values.get("operation"))
    in_snapshot = fields.text(operation.get("diff") or item.values.get("input"))
    streamed = item.done_input or json_values.joined(item.streamed.pieces)
    text = (streamed or in_snapshot) if evidence == Evidence.NONE else (in_snapshot or streamed)

    needs_no_diff = operation.get("type") == "delete_file"
    came_whole = bool(in_snapshot) and not streamed and not item.closed_by and item.status != "in_progress"
    reported_cut = item.closed_by == "done" or item.status == "incomplete"
    if evidence == Evidence.NONE and not reported_cut and (needs_no_diff or came_whole or item.done_input is not None):
        evidence = Evidence.INPUT_DONE

    if item.type == "custom_tool_call":
        return text, evidence
    if not operation:
        return None, Evidence.NONE
    return (operation if needs_no_diff else operation | {"diff": text}), evidence


def _action(item: Item, completed: bool) -> tuple[Any, Evidence]:
    """The action of a shell or computer call, or a batch of them. It comes whole, in a snapshot of the item."""
    action = fields.mappings(item.values.get("actions")) or fields.mapping(item.values.get("action"))
    return action, _evidence_of_closing(item, completed) if action else Evidence.NONE
