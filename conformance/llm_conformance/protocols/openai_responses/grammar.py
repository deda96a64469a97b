"""The strict grammar of the Responses API.

    response.created (output_item.added (part.added | delta | done)* output_item.done)* terminal

Items may be open at once, and an error may come at any point. The SDKs find an item and a part by its position, so each
is added before its deltas, and indexes count up from 0. Everything is said several times, and a client may read any one
copy, so all of them must agree.
"""

from dataclasses import dataclass, field
from typing import Any, ClassVar

from llm_conformance.framing import Message
from llm_conformance.model import json_values
from llm_conformance.protocols import fields
from llm_conformance.protocols.grammar import Grammar, Name, Shape
from llm_conformance.protocols.openai_chat.chunk import DONE
from llm_conformance.protocols.openai_responses.events import CHANNELS, name_of

_TERMINALS = ("completed", "incomplete", "failed")
_LIFECYCLE = ("created", "queued", "in_progress", *_TERMINALS)
_RESPONSE: dict[str, Shape] = {
    "id": Name,
    "output?": [{"type": Name}],
    "usage?": {
        "input_tokens": int,
        "output_tokens": int,
        "total_tokens": int,
        "input_tokens_details?": {"cached_tokens?": int},
        "output_tokens_details?": {"reasoning_tokens?": int},
    },
    "error?": {"message": str},
}
_ITEMS: dict[str, Shape] = {
    "message": {"id": Name, "role": ("assistant",), "content": [{"type": Name}]},
    "reasoning": {"id": Name, "summary?": [{"text": str}]},
    "function_call": {"id?": Name, "call_id": Name, "name": Name, "arguments": str},
    "custom_tool_call": {"id?": Name, "call_id": Name, "name": Name},
}
_PARTS: dict[str, Shape] = {"output_text": {"text": str}, "refusal": {"refusal": str}}
# The strings that stream into a part: the type of that part, and the list of its item that holds it.
_PART_CHANNELS = {
    "output_text": ("output_text", "content"),
    "refusal": ("refusal", "content"),
    "reasoning_text": ("reasoning_text", "content"),
    "reasoning_summary_text": ("summary_text", "summary"),
}
_PART_EVENTS = {"content_part": "content", "reasoning_summary_part": "summary"}
_INPUT_KEYS = {"function_call": "arguments", "custom_tool_call": "input"}


@dataclass
class _String:
    """A part's text or a call's input."""

    type: str
    pieces: list[str]
    is_done: bool = False


@dataclass
class _Item:
    snapshot: dict[str, Any]
    """As it was added, or as it was when done."""
    is_open: bool = True
    parts: dict[str, dict[int, _String]] = field(default_factory=lambda: {"content": {}, "summary": {}})
    input: _String = field(default_factory=lambda: _String("", []))

    @property
    def type(self) -> str:
        return fields.text(self.snapshot.get("type"))


class ResponsesGrammar(Grammar):
    reply: ClassVar[Shape] = _RESPONSE | {"object": ("response",), "status": str, "output": [{"type": Name}]}

    def __init__(self) -> None:
        super().__init__()
        self._started = False
        self._id: Any = None
        self._sequence_number: int | None = None
        self._items: dict[int, _Item] = {}
        self._last_event: str | None = None

    def _feed(self, message: Message) -> None:
        if message.data == DONE and self._last_event:  # the SDKs expect that it may come
            return
        if not self._is_object(message):
            return
        name, body = name_of(message), message.value
        # OpenAI may tell of one failure in both ways.
        if self._last_event and {self._last_event, name} != {"error", "failed"}:
            self._report("after-last-event", "error" if self._last_event == "error" else f"response.{self._last_event}")
            return
        if name == "error":
            self._last_event = name
            self._check(body, {"error": {"message": str}} if body.get("error") else {"message": str}, "error")
            return

        self._check_envelope(message, name)
        channel, _, stage = name.rpartition(".")
        if name in _LIFECYCLE:
            self._take_lifecycle_event(name, body)
        elif channel == "output_item":
            self._take_item_event(stage, body)
        elif channel in _PART_EVENTS and (item := self._open_item(name, body)):
            self._take_part_event(name, item, body)
        elif channel in CHANNELS and stage in ("delta", "done") and (item := self._open_item(name, body)):
            self._take_string_event(name, item, body)
        elif name == "done":
            self._report("unknown-word", "type", "response.done", [f"response.{name}" for name in _TERMINALS])
            self._last_event = name

    def _check_envelope(self, message: Message, name: str) -> None:
        body = message.value
        self._check(body, {"type": Name, "sequence_number?": int})
        if message.event and body.get("type") and message.event != body["type"]:
            self._report("wrong-event-name", got=message.event, wanted=body["type"])
        if name == "created" and self._started:
            self._report("sent-again", "response.created")
        elif name not in ("created", "failed") and not self._started:
            self._report("before-start", "response.created", body.get("type"))
        self._started = True

        number = fields.integer(body.get("sequence_number"))
        if number is not None and name != "failed":
            if self._sequence_number is not None and number <= self._sequence_number:
                self._report("out-of-sequence", "sequence_number", number, self._sequence_number)
            self._sequence_number = number

    def _take_lifecycle_event(self, name: str, body: dict[str, Any]) -> None:
        self._check(body, {"response": _RESPONSE})
        response = fields.mapping(body.get("response"))
        if self._id and response.get("id") and response["id"] != self._id:
            self._report("value-changed", "response.id", response["id"], self._id)
        self._id = response.get("id") or self._id
        if name not in _TERMINALS:
            return
        self._last_event = name
        self._check(response, {"status": (name,)}, "response")
        if name == "completed":
            for index, item in self._items.items():
                if item.is_open:
                    self._report("left-open", "response.output_item.done", f"item {index}")
            self._check_final_output(response)

    def _check_final_output(self, response: dict[str, Any]) -> None:
        self._check(response, {"output": list}, "response")
        if not isinstance(response.get("output"), list):
            return
        output = fields.mappings(response["output"])
        types = [snapshot.get("type") for snapshot in output]
        streamed_types = [item.type for item in self._items.values()]
        self._check_copy("response.output[].type", types, streamed_types)
        if types == streamed_types:
            for item, snapshot in zip(self._items.values(), output, strict=True):
                self._check_snapshot(item, snapshot, "response.output[]")

    def _take_item_event(self, stage: str, body: dict[str, Any]) -> None:
        self._check(body, {"item": {"type": Name}}, f"response.output_item.{stage}")
        snapshot = fields.mapping(body.get("item"))
        if stage == "added":
            self._add_item(body, snapshot)
        elif stage == "done" and (item := self._open_item("output_item.done", body)):
            self._check_snapshot(item, snapshot, "item")
            item.snapshot, item.is_open = snapshot, False

    def _add_item(self, body: dict[str, Any], snapshot: dict[str, Any]) -> None:
        self._check(body, {"output_index": int}, "response.output_item.added")
        index = fields.integer(body.get("output_index"))
        if index is None:
            index = len(self._items)
        elif index != len(self._items):
            self._report("wrong-index", "output_index", index, len(self._items))
        item = self._items[index] = _Item(snapshot)
        self._check(snapshot, _ITEMS.get(item.type, {}), item.type)
        self._check_call_id(snapshot.get("id"), "item.id")
        if item.type in _INPUT_KEYS:
            item.input.pieces.append(fields.text(snapshot.get(_INPUT_KEYS[item.type])))
            if snapshot.get("call_id") != snapshot.get("id"):
                self._check_call_id(snapshot.get("call_id"), "item.call_id")
        for list_key, parts in item.parts.items():
            parts.update(enumerate(map(_string_of, fields.mappings(snapshot.get(list_key)))))

    def _open_item(self, name: str, body: dict[str, Any]) -> _Item | None:
        """The item that an event is about. If that is not open, it is reported."""
        event = f"response.{name}"
        self._check(body, {"output_index": int}, event)
        index = fields.integer(body.get("output_index"))
        if index is None:
            return None
        item = self._items.get(index)
        if item is None or not item.is_open:
            self._report("already-closed" if item else "never-opened", event, f"item {index}")
            return None
        if name != "output_item.done" and item.snapshot.get("id"):
            self._check(body, {"item_id": str}, event)
            if fields.text(body.get("item_id")):
                self._check_copy("item_id", body["item_id"], item.snapshot["id"])
        return item

    def _take_part_event(self, name: str, item: _Item, body: dict[str, Any]) -> None:
        channel, _, stage = name.rpartition(".")
        list_key = _PART_EVENTS[channel]
        self._check(body, {"part": {"type": Name}}, f"response.{name}")
        sent = fields.mapping(body.get("part"))
        part = _string_of(sent)
        self._check(sent, _PARTS.get(part.type, {}), "part")
        if stage == "added":
            self._check(body, {f"{list_key}_index": int}, f"response.{name}")
            parts = item.parts[list_key]
            index = fields.integer(body.get(f"{list_key}_index")) or 0
            if index != len(parts):
                self._report("wrong-index", f"{list_key}_index", index, len(parts))
            parts[index] = part
        elif known := self._part(name, item, list_key, body):
            self._check_whole(known, "part", part.pieces[0])

    def _part(self, name: str, item: _Item, list_key: str, body: dict[str, Any]) -> _String | None:
        self._check(body, {f"{list_key}_index": int}, f"response.{name}")
        index = fields.integer(body.get(f"{list_key}_index")) or 0
        if index not in item.parts[list_key]:
            self._report("never-opened", f"response.{name}", f"{list_key} part {index}")
        return item.parts[list_key].get(index)

    def _take_string_event(self, name: str, item: _Item, body: dict[str, Any]) -> None:
        event = f"response.{name}"
        channel, _, stage = name.rpartition(".")
        item_type, whole_key = CHANNELS[channel]
        key = "delta" if stage == "delta" else whole_key
        self._check(body, {key: str}, event)
        if item.type != item_type:
            self._report("wrong-kind", event, item.type)
            return
        string: _String | None = item.input
        if channel in _PART_CHANNELS:
            part_type, list_key = _PART_CHANNELS[channel]
            string = self._part(name, item, list_key, body)
            if string and string.type != part_type:
                self._report("wrong-kind", event, string.type)
        if string is None:
            return
        if string.is_done:
            self._report("already-closed", event, "a string")
        if stage == "delta":
            string.pieces.append(fields.words(body.get(key)))
        else:
            self._check_whole(string, f"{event}.{key}", fields.text(body.get(key)))

    def _check_whole(self, string: _String, subject: str, whole: str) -> None:
        """A string may come whole with no deltas before it. Later copies are compared with this one."""
        streamed = json_values.joined(string.pieces)
        if streamed or string.is_done:
            self._check_copy(subject, whole, streamed)
        string.pieces, string.is_done = [whole], True

    def _check_snapshot(self, item: _Item, snapshot: dict[str, Any], path: str) -> None:
        """Compares an item, in its done event or in the final output, with what has been said of it."""
        self._check(snapshot, _ITEMS.get(item.type, {}), item.type)
        for key in ("type", "id", "call_id", "name"):
            if item.snapshot.get(key):
                self._check_copy(f"{path}.{key}", snapshot.get(key), item.snapshot[key])
        if input_key := _INPUT_KEYS.get(item.type):
            self._check_whole(item.input, f"{path}.{input_key}", fields.text(snapshot.get(input_key)))
        for list_key, parts in item.parts.items():
            copies = [_string_of(part) for part in fields.mappings(snapshot.get(list_key))]
            if parts:
                self._check_copy(f"{path}.{list_key}", _text(copies), _text(list(parts.values())))
            item.parts[list_key] = dict(enumerate(copies))


def _string_of(part: dict[str, Any]) -> _String:
    return _String(fields.text(part.get("type")), [fields.text(part.get("text") or part.get("refusal"))])


def _text(parts: list[_String]) -> str:
    return json_values.joined([piece for part in parts for piece in part.pieces])
