"""The strict grammar of Mistral's dialect.

Its SDK validates each chunk and merges nothing. So it wants keys that OpenAI leaves out, and minds no repetition.
"""

from typing import Any, ClassVar

from llm_conformance.protocols import fields
from llm_conformance.protocols.grammar import Name, Shape
from llm_conformance.protocols.openai_chat.grammar import CALL_PATH, DELTA_PATH, ChatGrammar, Choice

_FINISH_REASONS = ("stop", "length", "model_length", "error", "tool_calls")
_USAGE: Shape = {"prompt_tokens": int, "completion_tokens": int, "total_tokens?": int}
_MESSAGE: Shape = {
    "role?": ("assistant",),
    "tool_calls?": [{"index?": int, "id?": str, "function": {"name": str}}],
}
_PARTS: dict[str, Shape] = {"text": {"text": str}, "thinking": {"thinking": [{"type": Name}]}}


class MistralGrammar(ChatGrammar):
    chunk: ClassVar[Shape] = {
        "id": str,
        "created?": int,
        "model": str,
        "choices": [{"index": int, "delta": _MESSAGE, "finish_reason?": _FINISH_REASONS}],
        "usage?": _USAGE,
    }
    reply: ClassVar[Shape] = {
        "id": str,
        "object": str,
        "created": int,
        "model": str,
        "choices": [{"index": int, "message": _MESSAGE, "finish_reason": _FINISH_REASONS}],
        "usage": _USAGE,
    }

    def _take_error(self, body: dict[str, Any]) -> None:
        """The SDK passes over an `error` key in a chunk that it can read, so there the finish reason must say it."""
        super()._take_error(body)
        self._check(body, {"choices?": [{"finish_reason": ("error",)}]})

    def _take_choice(self, entry: dict[str, Any]) -> None:
        if "finish_reason" not in entry:  # null will do
            self._report("missing-field", "choices[].finish_reason")
        super()._take_choice(entry)

    def _take_delta(self, choice: Choice, delta: dict[str, Any], is_role_due: bool) -> None:
        content = delta.get("content")
        shape: Shape = [{"type": Name}] if isinstance(content, list) else str
        self._check(delta, {"content?": shape}, DELTA_PATH)
        for part in fields.mappings(content):
            for inner in (part, *fields.mappings(part.get("thinking"))):
                self._check(inner, _PARTS.get(fields.text(inner.get("type")), {}), f"{DELTA_PATH}.content[]")

    def _take_call(self, choice: Choice, call: dict[str, Any]) -> None:
        function = fields.mapping(call.get("function"))
        if function and not isinstance(function.get("arguments"), dict):
            self._check(function, {"arguments": str}, f"{CALL_PATH}.function")

        # Calls may share an index, so only a new id shows that another begins.
        index = fields.integer(call.get("index"))
        call_id = None if call.get("id") == "null" else call.get("id")
        first = choice.calls.get(index)
        if first is None or (call_id and call_id != first.get("id")):
            choice.calls[index] = call
            self._check(call | {"id": call_id}, {"id": Name, "function?": {"name?": Name}}, CALL_PATH)
            self._check_call_id(call_id, f"{CALL_PATH}.id")
