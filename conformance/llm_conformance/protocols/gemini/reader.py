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
    Expect,
    FinishedCall,
    Tokens,
    Tolerated,
    UnfinishedCall,
)
from llm_conformance.protocols import fields
from llm_conformance.protocols.base import Late, Reader, Reading, unread_output
from llm_conformance.protocols.finish_words import ending_after, is_abnormal
from llm_conformance.protocols.gemini.arguments import assemble
from llm_conformance.protocols.gemini.chunk import MEDIA_PARTS, CallPart, Chunk, parse

_OUTPUT_WITHHELD = Tolerated(
    name="output-withheld",
    why="The reason says that the server stopped the output. Any ending but a normal stop passes that on.",
    ending="content_filter",
)
_REJECTS_EMPTY_ANSWER = Tolerated(
    name="rejects-empty-answer", why="A turn with no text and no call is of no use to an application.", ending="error"
)
_REJECTS_BROKEN_FRAME = Tolerated(
    name="rejects-broken-frame", why="Every frame that Gemini sends is a JSON object.", ending="error"
)
_WANTS_LAST_FINISH = Tolerated(
    name="wants-last-finish", why="The turn went on after its finish reason, and never gave another.", ending="cut"
)
_WANTS_BRACKET = Tolerated(
    name="wants-closing-bracket", why="The array is never closed, so more may have been on its way.", ending="cut"
)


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
        self._calls: list[_Call] = []
        self._open_call: _Call | None = None
        self._has_error_object = False  # as opposed to a finish reason that names a failure
        self._resumed = False  # whether content follows the last finish reason
        self._array_open = False
        self._broken_frame = False

    def feed(self, message: Message) -> None:
        self._array_open = isinstance(message, Element) and not message.closes_array
        if not isinstance(message.value, dict):
            self._broken_frame = True
            self._note("a frame that is no JSON object")
        chunk = parse(message)
        if self._ending != "cut" and (chunk.text or chunk.reasoning or chunk.calls or chunk.other_parts):
            self._resumed = True
            self._note(Late("content after the finish reason"))
        self._text.append(chunk.text)
        self._reasoning.append(chunk.reasoning)
        for kind in chunk.other_parts:
            if kind in MEDIA_PARTS:
                self._note(unread_output(kind))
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
        expect = self._expect_with(finished, unfinished)
        oddities = list(self._oddities)
        if self._array_open:
            oddities.append("the array is never closed")
        return Reading(expect, self._tolerated(expect), oddities)

    def _tolerated(self, expect: Expect) -> list[Tolerated]:
        tolerate = []
        if self._ending == "other" or (self._ending == "error" and not self._has_error_object):
            tolerate.append(_OUTPUT_WITHHELD)
        if self._ending == "stop" and not (expect.text or self._calls):
            tolerate.append(_REJECTS_EMPTY_ANSWER)
        if self._ending == "stop" and self._broken_frame:
            tolerate.append(_REJECTS_BROKEN_FRAME)
        if self._ending not in ("cut", "error"):
            if self._resumed:
                tolerate.append(_WANTS_LAST_FINISH)
            if self._array_open:
                tolerate.append(_WANTS_BRACKET)
        return tolerate

    def _extend(self, part: CallPart) -> None:
        """Adds a part to the open call. A part with a name begins another, unless it has the open call's id."""
        call = self._open_call
        same_id = call and part.id and part.id == call.id
        if call is None or (part.name and not same_id):
            if not (part.name or part.args or part.pieces):
                return
            call = _Call(part.id, part.name)
            self._calls.append(call)
        call.id = call.id or part.id
        if part.args is not None:
            call.args = part.args
        call.pieces += part.pieces
        self._open_call = call if part.continues else None
        if call.name and not part.continues and not is_abnormal(self._ending):
            call.input = assemble(call.args, call.pieces)

    def _end(self, chunk: Chunk) -> None:
        if chunk.failed:
            self._has_error_object = True
            self._fail(chunk.error)
        elif chunk.finish or chunk.blocked:
            self._resumed = False
            self._ending = ending_after(self._ending, "content_filter" if chunk.blocked else chunk.finish)


def _usage(usage: dict[str, Any]) -> Tokens | None:
    """The prompt's count includes the cached tokens, and the candidates' count leaves out the thoughts.

    Unchecked where a count is left out or a server's tool added to the prompt: clients differ on what to make of both.
    """
    if usage.get("toolUsePromptTokenCount"):
        return None
    thoughts = usage.get("thoughtsTokenCount")
    tokens = fields.tokens(
        usage.get("promptTokenCount"),
        fields.added(usage.get("candidatesTokenCount"), thoughts),
        cached=usage.get("cachedContentTokenCount"),
        reasoning=thoughts,
    )
    return fields.if_it_adds_up(tokens, usage.get("totalTokenCount"))
