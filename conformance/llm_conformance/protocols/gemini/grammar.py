"""The strict grammar of Gemini's streams.

Each chunk stands alone, and Google has sent content and more finish reasons after the first. So this is mostly about
the shape of a chunk. Protocol Buffers leave out what is empty or zero, so nearly every key is optional.
"""

import re
from typing import Any, ClassVar

from llm_conformance.framing import Framing, Message, json_array, json_body
from llm_conformance.model.delivery import Delivery
from llm_conformance.protocols import fields
from llm_conformance.protocols.gemini.chunk import parse
from llm_conformance.protocols.grammar import Grammar, Name, Shape

_CALL: Shape = {"id?": str, "name?": str, "args?": dict}
_PART: Shape = {"text?": str, "thought?": bool, "thoughtSignature?": str, "functionCall?": _CALL}
_COUNTS = ("promptTokenCount", "candidatesTokenCount", "totalTokenCount", "thoughtsTokenCount")
_CHUNK: Shape = {
    "candidates?": [{"index?": int, "content?": {"role?": ("model",), "parts?": [_PART]}, "finishReason?": str}],
    "usageMetadata?": {f"{count}?": int for count in _COUNTS},
    "promptFeedback?": {"blockReason?": str},
}
_CALL_PATH = "candidates[].content.parts[].functionCall"
# Google adds reasons often, so any word in the style of its enums may be one.
_ENUM_WORD = re.compile(r"[A-Z_]*")


class GeminiGrammar(Grammar):
    reply: ClassVar[Shape] = _CHUNK

    def __init__(self) -> None:
        super().__init__()
        self._is_call_open = False
        self._is_finished = False
        self._is_array_open = False
        self._failed = False

    def _feed(self, message: Message) -> None:
        self._is_array_open = isinstance(message, json_array.Element) and not message.closes_array
        if self._failed:
            self._report("after-last-event", "error")
        elif not self._is_object(message):
            return
        elif message.value.get("error"):
            self._failed = True
            self._check(message.value, {"error": {"message": str}})
        else:
            self._take_chunk(message)

    def _missing_last_event(self) -> str | None:
        return "]" if self._is_finished and self._is_array_open and not self._failed else None

    def _media_type(self, delivery: Delivery, framing: Framing) -> str:
        return super()._media_type(delivery, json_body.FRAMING if json_array.is_array(delivery.body) else framing)

    def _take_chunk(self, message: Message) -> None:
        body: dict[str, Any] = message.value
        self._check(body, _CHUNK)
        chunk = parse(message)
        for call in chunk.calls:
            if not self._is_call_open:
                self._check(call.name, Name, f"{_CALL_PATH}.name")
                self._check_call_id(call.id, f"{_CALL_PATH}.id")
            self._is_call_open = call.continues
        for candidate in fields.mappings(body.get("candidates")):
            reason = fields.text(candidate.get("finishReason"))
            if not _ENUM_WORD.fullmatch(reason):
                self._report("unknown-word", "candidates[].finishReason", reason, ["STOP", "MAX_TOKENS", "SAFETY"])
        self._is_finished |= bool(chunk.finish)
