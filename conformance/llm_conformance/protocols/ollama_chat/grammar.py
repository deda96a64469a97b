"""The strict grammar of Ollama's streams.

Each chunk stands alone, and the stream ends with one that says `done` or with an error. Go leaves out what is empty or
zero, and older servers send no call ids and no reason, so few keys are required.
"""

from typing import ClassVar

from llm_conformance.framing import Message
from llm_conformance.protocols.grammar import Grammar, Name, Shape
from llm_conformance.protocols.ollama_chat.chunk import parse

_CALL: Shape = {"id?": str, "function": {"index?": int, "name": Name, "arguments": dict}}
_METRICS = (
    "total_duration",
    "load_duration",
    "prompt_eval_count",
    "prompt_eval_cached_count",
    "prompt_eval_duration",
    "eval_count",
    "eval_duration",
)
_CHUNK: Shape = {
    "model": str,
    "created_at": str,
    "message": {"role": ("assistant",), "content": str, "thinking?": str, "tool_calls?": [_CALL]},
    "done": bool,
    "done_reason?": ("stop", "length", "load", "unload"),
    **{f"{metric}?": int for metric in _METRICS},
}


class OllamaGrammar(Grammar):
    reply: ClassVar[Shape] = _CHUNK

    def __init__(self) -> None:
        super().__init__()
        self._last_event: str | None = None
        self._has_reason = False

    def _feed(self, message: Message) -> None:
        if self._last_event:
            self._report("after-last-event", self._last_event)
            return
        if not self._is_object(message):
            return
        chunk = parse(message.value)
        if chunk.failed:
            self._last_event = "error"
            self._check(message.value, {"error": str})
            return
        self._check(message.value, _CHUNK)
        for call in chunk.calls:
            self._check_call_id(call.id, "message.tool_calls[].id")
        self._has_reason |= bool(chunk.done_reason)
        if chunk.done:
            self._last_event = "done"

    def _missing_last_event(self) -> str | None:
        return "done" if self._has_reason and not self._last_event else None
