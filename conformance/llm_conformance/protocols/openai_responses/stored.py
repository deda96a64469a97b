"""A later request as the server sees it, beside the response that the server has stored.

A client can hand an output item back in four ways: whole, without its `id`, as an `item_reference`, or with all the
others by `previous_response_id`. This module finds which of the turn's items each one is, so that the rules need not
tell the ways apart.
"""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from llm_conformance.model import json_values
from llm_conformance.model.requests import Part, Place
from llm_conformance.protocols import fields
from llm_conformance.protocols.history import Body, Turn
from llm_conformance.protocols.openai_responses.events import CALL_KINDS
from llm_conformance.protocols.openai_responses.items import Item
from llm_conformance.protocols.openai_responses.reader import ResponsesReader
from llm_conformance.protocols.requests import input_from, text_parts

_CALL_TYPE_OF_RESULT = {f"{call_type}_output": call_type for call_type in CALL_KINDS}


@dataclass(frozen=True)
class Sent:
    """One item of a request's `input`."""

    place: Place
    values: dict[str, Any]
    original: Item | None
    """The turn's item that it is, if its ids or its encrypted content show that."""

    @property
    def id(self) -> str:
        return fields.text(self.values.get("id"))

    @property
    def call_id(self) -> str:
        # The type of a local shell's result has the call's id under `id`, and the guide has it under `call_id`.
        in_place_of_it = self.id if self.values.get("type") == "local_shell_call_output" else ""
        return fields.text(self.values.get("call_id")) or in_place_of_it

    @property
    def is_reference(self) -> bool:
        return self.values.get("type") in ("item_reference", None) and "role" not in self.values

    @property
    def type(self) -> str:
        """That of the item which it stands for."""
        if self.is_reference:
            return self.original.type if self.original else "item_reference"
        return "message" if "role" in self.values else fields.text(self.values.get("type"))

    @property
    def is_answer(self) -> bool:
        """Whether it is a message of the model's."""
        return self.type == "message" and self.values.get("role", "assistant") == "assistant"

    @property
    def text(self) -> str:
        if self.is_reference:
            return words_of(self.original) if self.original else ""
        content = self.values.get("content")
        refusals = [fields.text(part.get("refusal")) for part in fields.mappings(content)]
        return "".join([*(part.content for part in text_parts(content) if part.kind == "text"), *refusals])


class StoredResponse:
    """The turn's output items, in the order in which the stream began them."""

    def __init__(self, turn: Turn) -> None:
        reader = ResponsesReader()
        self.ids: set[str] = set()
        """The response's own. Some gateways change it from event to event."""
        for message in turn.messages:
            reader.feed(message)
            response = fields.mapping(fields.mapping(message.value).get("response"))
            self.ids.add(fields.text(response.get("id")))
        self.items = reader.items()
        self.calls = {call.item: call for call in reader.calls()}
        self.has_failed = turn.expect.ending in ("error", "cut")
        owners = Counter(item_id for item in self.items for item_id in item.ids)
        self.shared_ids = {item_id for item_id, count in owners.items() if count > 1}
        """Those that the wire itself gave to several items."""
        self._by_mark: dict[str, Item] = {}
        for item in reversed(self.items):
            self._by_mark |= dict.fromkeys([*item.ids, *encrypted_contents(item)], item)

    def is_previous_of(self, later: Body) -> bool:
        previous = fields.text(later.get("previous_response_id"))
        return bool(previous) and previous in self.ids

    def sent_in(self, later: Body) -> list[Sent]:
        return [Sent(place, values, self._original(values)) for place, values in fields.placed(later, "input")]

    def _original(self, values: dict[str, Any]) -> Item | None:
        for key in ("call_id", "id", "encrypted_content"):
            item = self._by_mark.get(fields.text(values.get(key)))
            if item and values.get("type") in (item.type, "item_reference", None):
                return item
        return None

    def calls_and_results(self, later: Body) -> list[Part]:
        """Those that the server finds in a later request and in the history that it names."""
        sent = self.sent_in(later)
        answered = {self._result_key(item) for item in sent if item.type in _CALL_TYPE_OF_RESULT}
        parts = self._held_by_server(later, answered)
        held = bool(parts)
        for item in sent:
            if item.type in _CALL_TYPE_OF_RESULT and not item.is_reference:
                parts.append(Part("result", self._result_key(item), item.place, value=item.values.get("output")))
            elif item.type in CALL_KINDS and not (held and item.original and item.id):  # else `item-sent-twice`
                call = self._sent_call(item, answered)
                is_run_by_server = item.original is not None and item.original not in self.calls
                if call.content in answered or not is_run_by_server:
                    parts.append(call)
        return parts

    def _result_key(self, result: Sent) -> str:
        """OpenAI takes a function's result for a custom tool's call: its cookbook for GPT-5 answers one that way."""
        custom_ids = [item.values.get("call_id") for item in self.calls if item.type == "custom_tool_call"]
        if result.type == "function_call_output" and result.call_id in custom_ids:
            return _pairing_key("custom_tool_call", result.call_id)
        return _pairing_key(result.type, result.call_id)

    def _sent_call(self, item: Sent, answered: set[str]) -> Part:
        if item.is_reference and item.original:
            return self._stored_call(item.original, item.place, answered)
        name, arguments = fields.text(item.values.get("name")), item.values.get("arguments")
        return Part("call", _pairing_key(item.type, item.call_id), item.place, name, input_from(arguments))

    def _held_by_server(self, later: Body, answered: set[str]) -> list[Part]:
        key = "previous_response_id" if later.get("previous_response_id") else "conversation"
        if not later.get(key):
            return []
        parts = []
        for item, call in self.calls.items():
            stored = self._stored_call(item, (key,), answered)
            if self.is_previous_of(later):
                # Nobody knows what a server keeps of a broken call or a failed response, so a result is optional.
                if stored.content in answered or (call.is_finished() and not self.has_failed):
                    parts.append(stored)
            elif key == "conversation" and stored.content in answered:
                parts.append(stored)
            else:  # it had its result in an earlier request, which was judged by itself
                parts += [stored, Part("result", stored.content, (key,), value=stored.value, is_stored=True)]
        return parts

    def _stored_call(self, item: Item, place: Place, answered: set[str]) -> Part:
        """Where the wire changed a call's `call_id`, the one that the client answers is taken to be the stored one."""
        call_ids = [fields.text(values.get("call_id")) for values in (item.values, *item.closing_snapshots)]
        item_ids = {values.get("id") for values in item.closing_snapshots if isinstance(values.get("id"), str)}
        keys = [_pairing_key(item.type, call_id) for call_id in (*call_ids, *sorted(item.ids - item_ids))]
        key = next((key for key in keys if key in answered), keys[0])
        value = self.calls[item].input if item in self.calls else None
        return Part("call", key, place, fields.text(item.values.get("name")), value, is_stored=True)


def encrypted_contents(item: Item) -> list[str]:
    """The values that may go back. That of the `added` event counts only if no other came."""
    values = [fields.text(snapshot.get("encrypted_content")) for snapshot in item.closing_snapshots]
    return list(filter(None, values)) or list(filter(None, [fields.text(item.values.get("encrypted_content"))]))


def words_of(item: Item) -> str:
    return json_values.joined(item.streamed.pieces)


def _pairing_key(item_type: str, call_id: str) -> str:
    """A result answers only a call of its own kind, except that clients answer a local shell as they do a function."""
    call_type = _CALL_TYPE_OF_RESULT.get(item_type, item_type)
    return call_id if call_type in ("function_call", "local_shell_call") else f"{call_type} {call_id}"
