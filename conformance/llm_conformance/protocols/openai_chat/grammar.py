"""The strict grammar of Chat Completions.

    chunk* finish usage? [DONE]    or, at any point,    error [DONE]?

The SDKs build a message by merging deltas: they join strings, and merge lists by each entry's `index`. So what names a
thing (the role, a call's id and name) comes once, and indexes count up from 0.
"""

from dataclasses import dataclass, field
from typing import Any, ClassVar

from llm_conformance.framing import Message
from llm_conformance.protocols import fields
from llm_conformance.protocols.grammar import Grammar, Name, Shape
from llm_conformance.protocols.openai_chat.chunk import DONE, parse

_FINISH_REASONS = ("stop", "length", "tool_calls", "content_filter", "function_call")
_USAGE: Shape = {
    "prompt_tokens": int,
    "completion_tokens": int,
    "total_tokens": int,
    "prompt_tokens_details?": {"cached_tokens?": int},
    "completion_tokens_details?": {"reasoning_tokens?": int},
}
_FUNCTION_DELTA: Shape = {"name?": str, "arguments?": str}
_DELTA: dict[str, Shape] = {
    "role?": ("assistant",),
    "content?": str,
    "refusal?": str,
    "function_call?": _FUNCTION_DELTA,
    "tool_calls?": [{"index": int, "id?": str, "function?": _FUNCTION_DELTA}],
}
_REPLY_MESSAGE: Shape = {
    "role": ("assistant",),
    "content?": str,
    "tool_calls?": [{"id": Name, "type": ("function", "custom"), "function?": {"name": Name, "arguments": str}}],
}
DELTA_PATH = "choices[].delta"
CALL_PATH = f"{DELTA_PATH}.tool_calls[]"


@dataclass
class Choice:
    has_role: bool = False
    is_finished: bool = False
    calls: dict[int | None, dict[str, Any]] = field(default_factory=dict)
    """The first delta of each call, by its index."""
    lists: set[str] = field(default_factory=set)
    """The paths of the extra fields that have held a list of objects."""


class ChatGrammar(Grammar):
    chunk: ClassVar[Shape] = {
        "id": str,
        "object": ("chat.completion.chunk",),
        "created": int,
        "model": str,
        "choices": [{"index": int, "delta": _DELTA, "finish_reason?": _FINISH_REASONS}],
        "usage?": _USAGE,
    }
    reply: ClassVar[Shape] = {
        "id": str,
        "object": ("chat.completion",),
        "created": int,
        "model": str,
        "choices": [{"index": int, "message": _REPLY_MESSAGE, "finish_reason": _FINISH_REASONS}],
        "usage?": _USAGE,
    }

    def __init__(self) -> None:
        super().__init__()
        self._id = ""
        self._choices: dict[int, Choice] = {}
        self._has_usage = False
        self._failed = False
        self._done = False

    def _feed(self, message: Message) -> None:
        if self._done or (self._failed and message.data != DONE):
            self._report("after-last-event", DONE if self._done else "error")
        elif message.data == DONE:
            self._done = True
            if not self._failed and not self._is_finished():
                self._report("no-ending", DONE, wanted="finish_reason")
        elif not self._is_object(message):
            return
        elif message.value.get("error"):
            self._take_error(message.value)
        elif not _is_filter_annotation(message):
            self._take_chunk(message.value)

    def _missing_last_event(self) -> str | None:
        return DONE if self._is_finished() and not self._done and not self._failed else None

    def _is_whole(self, message: Message) -> bool:
        return message.data == DONE or super()._is_whole(message)

    def _is_finished(self) -> bool:
        return bool(self._choices) and all(choice.is_finished for choice in self._choices.values())

    def _take_error(self, body: dict[str, Any]) -> None:
        self._failed = True
        self._check(body, {"error": {"message": str}})

    def _take_chunk(self, chunk: dict[str, Any]) -> None:
        self._check(chunk, self.chunk)
        chunk_id = fields.text(chunk.get("id"))
        if self._id and chunk_id and chunk_id != self._id:
            self._report("value-changed", "id", chunk_id, self._id)
        self._id = chunk_id or self._id
        for entry in fields.mappings(chunk.get("choices")):
            self._take_choice(entry)

        # The SDK keeps the last chunk's usage, even if that has none.
        usage = fields.mapping(chunk.get("usage"))
        if self._has_usage and not usage and not chunk.get("moderation"):
            self._report("usage-not-last", "usage")
        self._has_usage = bool(usage.get("total_tokens"))

    def _take_choice(self, entry: dict[str, Any]) -> None:
        index = fields.integer(entry.get("index")) or 0
        if index not in self._choices and index != len(self._choices):
            self._report("wrong-index", "choices[].index", index, len(self._choices))
        choice = self._choices.setdefault(index, Choice())
        delta = fields.mapping(entry.get("delta"))
        has_content = _has_content(delta)
        if choice.is_finished and has_content:
            self._report("after-ending", DELTA_PATH, wanted="finish_reason")
        self._take_delta(choice, delta, is_role_due=has_content or bool(entry.get("finish_reason")))
        for call in fields.mappings(delta.get("tool_calls")):
            self._take_call(choice, call)
        if entry.get("finish_reason"):
            if choice.is_finished:
                self._report("sent-again", "choices[].finish_reason", entry["finish_reason"])
            choice.is_finished = True

    def _take_delta(self, choice: Choice, delta: dict[str, Any], is_role_due: bool) -> None:
        if delta.get("role") and choice.has_role:
            self._report("sent-again", f"{DELTA_PATH}.role", delta["role"])
        elif is_role_due and not (delta.get("role") or choice.has_role):
            self._report("missing-field", f"{DELTA_PATH}.role")
        choice.has_role |= is_role_due or bool(delta.get("role"))

        extras = {key: value for key, value in delta.items() if f"{key}?" not in _DELTA and key != "annotations"}
        for path, entries in _lists_of_objects(extras, DELTA_PATH):
            if path in choice.lists and any(fields.integer(entry.get("index")) is None for entry in entries):
                self._report("unmergeable-field", path)
            choice.lists.add(path)

    def _take_call(self, choice: Choice, call: dict[str, Any]) -> None:
        index = fields.integer(call.get("index"))
        kind = "custom" if call.get("custom") else "function"
        first = choice.calls.get(index)
        call_id = call.get("id")
        if first is None or (call_id and first.get("id") and call_id != first["id"]):
            if index is not None and (first is not None or index != len(choice.calls)):
                self._report("wrong-index", f"{CALL_PATH}.index", index, len(choice.calls))
            choice.calls[index] = call
            self._check(call, {"id": Name, "type": (kind,), kind: {"name": Name}}, CALL_PATH)
            self._check_call_id(call_id, f"{CALL_PATH}.id")
            return
        if first.get("type") == "function":
            self._check(call, {"function": dict}, CALL_PATH)
        if call_id and first.get("id"):
            self._report("sent-again", f"{CALL_PATH}.id", call_id)
        name = fields.mapping(call.get(kind)).get("name")
        if name and fields.mapping(first.get(kind)).get("name"):
            self._report("sent-again", f"{CALL_PATH}.{kind}.name", name)
        if first.get("type") and call.get("type", first["type"]) != first["type"]:  # a null replaces it too
            self._report("value-changed", f"{CALL_PATH}.type", call["type"], first["type"])


def _has_content(delta: dict[str, Any]) -> bool:
    keys = ("content", "refusal", "tool_calls", "function_call", "reasoning_content", "reasoning")
    return any(delta.get(key) for key in keys)


def _is_filter_annotation(message: Message) -> bool:
    """Whether it is one of the chunks that Azure's content filter adds, which the SDK knows and passes over."""
    if message.value.get("object") != "":
        return False
    chunk = parse(message)
    return not (chunk.text or chunk.reasoning or chunk.calls or chunk.finish or chunk.usage)


def _lists_of_objects(holder: dict[str, Any], path: str) -> list[tuple[str, list[dict[str, Any]]]]:
    """Those in an object and in the objects within it, each with its path."""
    found = []
    holders = [(path, holder)]
    while holders:
        outer_path, outer = holders.pop()
        for key, value in outer.items():
            if isinstance(value, dict):
                holders.append((f"{outer_path}.{key}", value))
            elif entries := fields.mappings(value):
                found.append((f"{outer_path}.{key}", entries))
    return found
