"""The reference reader for Gemini.

No sentinel ends the stream, so only a finish reason shows that the turn is whole, and content after one counts. A
call is finished by a part that does not say `willContinue`, which is usually its only part.
"""

from dataclasses import dataclass, field
from typing import Any

from llm_conformance.framing import Message
from llm_conformance.framing.json_array import Element
from llm_conformance.model import json_values
from llm_conformance.model.transcript import (
    Ending,
    Expect,
    FinishedCall,
    Tokens,
    Tolerated,
    UnfinishedCall,
)
from llm_conformance.protocols import fields
from llm_conformance.protocols.base import Reader, Reading, unread_output
from llm_conformance.protocols.finish_words import ending_after, is_abnormal
from llm_conformance.protocols.gemini.arguments import assemble
from llm_conformance.protocols.gemini.chunk import MEDIA_PARTS, CallPart, Chunk, parse

OUTPUT_WITHHELD = Tolerated(
    name="output-withheld",
    why="The reason says that the server stopped the output. Any ending but a normal stop passes that on.",
    ending="content_filter",
)
REJECTS_EMPTY_ANSWER = Tolerated(
    name="rejects-empty-answer", why="A turn with no text and no call is of no use to an application.", ending="error"
)
REJECTS_BROKEN_FRAME = Tolerated(
    name="rejects-broken-frame", why="Every frame that Gemini sends is a JSON object.", ending="error"
)
WANTS_LAST_FINISH = Tolerated(
    name="wants-last-finish", why="The turn went on after its finish reason, and never gave another.", ending="cut"
)
WANTS_BRACKET = Tolerated(
    name="wants-closing-bracket", why="The array is never closed, so more may have been on its way.", ending="cut"
)

_COUNTED_APART = ("cachedContentTokenCount", "thoughtsTokenCount", "toolUsePromptTokenCount")


@dataclass
class _Call:
    id: str
    name: str
    args: Any = None
    pieces: list[dict[str, Any]] = field(default_factory=list)
    input: Any = field(default_factory=lambda: json_values.BROKEN)


class GeminiReader(Reader):
    def __init__(self) -> None:
        super().__init__()
        self._text: list[str] = []
        self._reasoning: list[str] = []
        self._calls: list[_Call] = []
        self._open_call: _Call | None = None
        self._ending: Ending = "cut"
        self._failed = False
        self._error: str | None = None
        self._usage: Tokens | None = None
        self._resumed = False
        self._array_open = False
        self._broken_frame = False

    def feed(self, message: Message) -> None:
        self._array_open = isinstance(message, Element) and not message.closes_array
        if not isinstance(message.value, dict):
            self._broken_frame = True
            self.note("a frame that is no JSON object")
        chunk = parse(message)
        if self._ending != "cut" and (chunk.text or chunk.reasoning or chunk.calls or chunk.other_parts):
            self._resumed = True
            self.note("content after the finish reason")
        self._text.append(chunk.text)
        self._reasoning.append(chunk.reasoning)
        for kind in chunk.other_parts:
            if kind in MEDIA_PARTS:
                self.note(unread_output(kind))
        for part in chunk.calls:
            self._extend(part)
        if chunk.usage.get("promptTokenCount") is not None or chunk.usage.get("candidatesTokenCount") is not None:
            self._usage = _usage(chunk.usage)
        self._end(chunk)

    def reading(self) -> Reading:
        finished, unfinished = [], []
        for call in self._calls:
            if call.input is json_values.BROKEN:
                unfinished.append(UnfinishedCall(id=call.id or None, name=call.name or None))
            else:
                finished.append(FinishedCall(id=call.id or None, name=call.name, input=call.input))
        expect = Expect(
            text=json_values.joined(self._text),
            reasoning=json_values.joined(self._reasoning),
            tool_calls=finished,
            unfinished_calls=unfinished,
            ending=self._ending,
            error=self._error,
            usage=self._usage,
        )
        ended = self._ending not in ("cut", "error")
        applies = [
            (OUTPUT_WITHHELD, self._ending == "other" or (self._ending == "error" and not self._failed)),
            (REJECTS_EMPTY_ANSWER, self._ending == "stop" and not (expect.text or self._calls)),
            (REJECTS_BROKEN_FRAME, self._ending == "stop" and self._broken_frame),
            (WANTS_LAST_FINISH, ended and self._resumed),
            (WANTS_BRACKET, ended and self._array_open),
        ]
        oddities = [*self.oddities(), *(["the array is never closed"] if self._array_open else [])]
        return Reading(expect, [reading for reading, holds in applies if holds], oddities)

    def _extend(self, part: CallPart) -> None:
        """A name begins a call, unless it comes with the id of the open one."""
        call = self._open_call
        if call is None or (part.name and not (part.id and part.id == call.id)):
            if not (part.name or part.args or part.pieces):
                return
            call = _Call(part.id, part.name)
            self._calls.append(call)
        call.id = call.id or part.id
        call.args = call.args if part.args is None else part.args
        call.pieces += part.pieces
        self._open_call = call if part.continues else None
        if call.name and not part.continues and not is_abnormal(self._ending):
            call.input = assemble(call.args, call.pieces)

    def _end(self, chunk: Chunk) -> None:
        if chunk.failed:
            self._ending, self._failed, self._error = "error", True, self._error or chunk.error
        elif chunk.finish or chunk.blocked:
            self._resumed = False
            self._ending = ending_after(self._ending, "content_filter" if chunk.blocked else chunk.finish)


def _usage(usage: dict[str, Any]) -> Tokens | None:
    """Unchecked where some tokens are counted apart, or a count is left out: clients differ on what to make of both."""
    if any(usage.get(key) for key in _COUNTED_APART):
        return None
    return fields.tokens(usage.get("promptTokenCount"), usage.get("candidatesTokenCount"))
