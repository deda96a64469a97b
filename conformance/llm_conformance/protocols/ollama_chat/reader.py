"""The reference reader for Ollama.

A call comes whole, with an object for its arguments. Only the chunk that says `done` shows that the turn is whole, and
that chunk may have content of its own. Nothing counts after an error.
"""

from typing import Any

from llm_conformance.framing import Message
from llm_conformance.model.transcript import NORMAL_ENDINGS, Expect, FinishedCall, Tolerated, UnfinishedCall
from llm_conformance.protocols import fields
from llm_conformance.protocols.base import Late, Reader, Reading, unread_output
from llm_conformance.protocols.finish_words import ending_after, is_abnormal
from llm_conformance.protocols.ollama_chat.chunk import Call, Chunk, parse
from llm_conformance.protocols.requests import input_from

_WANTS_DONE = Tolerated(
    name="wants-done", why="No line says `done`, and Ollama's JavaScript client fails without one.", ending="cut"
)
_CLAIMS_NO_REASON = Tolerated(
    name="claims-no-reason", why="The last line does not say why the turn ended.", ending="other"
)
_REJECTS_EMPTY_ANSWER = Tolerated(
    name="rejects-empty-answer", why="A turn with no text and no call is of no use to an application.", ending="error"
)
_REJECTS_BROKEN_FRAME = Tolerated(
    name="rejects-broken-frame", why="Every line that Ollama sends has a message or an error.", ending="error"
)
_REJECTS_ARGUMENTS = Tolerated(
    name="rejects-odd-arguments", why="Ollama's types allow only an object for a call's arguments.", ending="error"
)
_STOPS_AT_DONE = "stops-at-done", "Ollama sends nothing after `done`, and its JavaScript client stops reading there."


class OllamaReader(Reader):
    def __init__(self) -> None:
        super().__init__()
        self._finished: list[FinishedCall] = []
        self._unfinished: list[UnfinishedCall] = []
        self._at_first_done: Expect | None = None
        self._has_reason = False
        self._has_broken_frame = False
        self._has_odd_arguments = False

    def feed(self, message: Message) -> None:
        if self._ending == "error":
            self._note("a line after an error")
            return
        chunk = parse(message.value)
        if chunk.failed:
            self._fail(chunk.error)
            return
        if not isinstance(fields.mapping(message.value).get("message"), dict):
            self._has_broken_frame = True
            self._note("a line with neither a message nor an error")
        if self._at_first_done is not None:
            self._note(Late("a line after the one that says done"))

        self._text.append(chunk.text)
        self._reasoning.append(chunk.reasoning)
        if chunk.has_images:
            self._note(unread_output("images"))
        for call in chunk.calls:
            self._add_call(call)
        if chunk.counts:
            self._take_counts(chunk.counts)
        if chunk.done or chunk.done_reason:
            self._end(chunk)

    def reading(self) -> Reading:
        expect = self._expect()
        oddities = list(self._oddities)
        if self._has_reason and self._at_first_done is None:
            oddities.append("a reason, and no line that says done")
        return Reading(expect, self._tolerated(expect), oddities)

    def _expect(self) -> Expect:
        return self._expect_with(list(self._finished), list(self._unfinished))

    def _tolerated(self, expect: Expect) -> list[Tolerated]:
        tolerate = []
        if self._at_first_done is not None and self._at_first_done != expect:
            tolerate.append(Tolerated.between(expect, self._at_first_done, *_STOPS_AT_DONE))
        if self._ending in ("cut", "error"):
            return tolerate
        if self._at_first_done is None:
            tolerate.append(_WANTS_DONE)
        if not self._has_reason:
            tolerate.append(_CLAIMS_NO_REASON)
        if self._ending in NORMAL_ENDINGS:
            if not (expect.text or self._finished or self._unfinished):
                tolerate.append(_REJECTS_EMPTY_ANSWER)
            if self._has_broken_frame:
                tolerate.append(_REJECTS_BROKEN_FRAME)
            if self._has_odd_arguments and not self._unfinished:
                tolerate.append(_REJECTS_ARGUMENTS)
        return tolerate

    def _add_call(self, call: Call) -> None:
        """An imitation may send the arguments as JSON text, as Chat Completions does."""
        if not isinstance(call.arguments, dict):
            self._has_odd_arguments = True
            self._note("arguments that are no object")
        arguments = input_from(call.arguments)
        if call.name and isinstance(arguments, dict) and not is_abnormal(self._ending):
            self._finished.append(FinishedCall(id=call.id or None, name=call.name, input=arguments))
        else:
            self._unfinished.append(UnfinishedCall(id=call.id or None, name=call.name or None))

    def _take_counts(self, counts: dict[str, Any]) -> None:
        """The prompt's count includes the cached tokens. Unchecked if a count is left out: clients say 0 or nothing."""
        self._usage = fields.tokens(
            counts.get("prompt_eval_count"), counts.get("eval_count"), cached=counts.get("prompt_eval_cached_count")
        )

    def _end(self, chunk: Chunk) -> None:
        if chunk.done_reason:
            self._has_reason = True
            self._ending = ending_after(self._ending, chunk.done_reason)
        elif self._ending == "cut":
            self._note("no reason beside done")
            self._ending = "stop"
        if chunk.done and self._at_first_done is None:
            self._at_first_done = self._expect()
