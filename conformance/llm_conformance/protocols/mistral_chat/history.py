"""What Mistral wants in the requests that follow a turn. It is stricter than OpenAI about roles and ids."""

import itertools
from collections.abc import Iterator
from typing import Any

from llm_conformance.model.requests import Place
from llm_conformance.protocols import fields
from llm_conformance.protocols.history import Body, HistoryRule, Offence, Origin, State, Turn, holds_text
from llm_conformance.protocols.mistral_chat.dialect import CALL_ID
from llm_conformance.protocols.openai_chat import history as chat
from llm_conformance.protocols.openai_chat.state import deltas


def _assistant_messages(later: Body) -> list[tuple[Place, Body]]:
    messages = fields.placed(later, "messages")
    return [(place, message) for place, message in messages if message.get("role") == "assistant"]


def _text(content: Any) -> str:
    """The text of a string, or of the text chunks in a list."""
    if isinstance(content, str):
        return content
    return "".join(fields.text(chunk.get("text")) for chunk in fields.mappings(content))


def _thinking_chunks(message: Body) -> list[Body]:
    return [chunk for chunk in fields.mappings(message.get("content")) if "thinking" in chunk]


def _signatures(messages: list[Body]) -> list[str]:
    chunks = [chunk for message in messages for chunk in _thinking_chunks(message)]
    return [chunk["signature"] for chunk in chunks if fields.text(chunk.get("signature"))]


def _empty_assistant_messages(turn: Turn, later: Body) -> Iterator[Offence]:
    for place, message in _assistant_messages(later):
        if not (message.get("content") or message.get("tool_calls")):
            yield Offence(place)


def _foreign_reasoning(turn: Turn, later: Body) -> Iterator[Offence]:
    """Mistral refuses a key that it does not know, whatever its value."""
    for place, message in _assistant_messages(later):
        for key in ("reasoning_content", "reasoning", "reasoning_details", "thinking_blocks"):
            if key in message:
                yield Offence((*place, key))


def _user_after_result(turn: Turn, later: Body) -> Iterator[Offence]:
    for (_, before), (place, message) in itertools.pairwise(fields.placed(later, "messages")):
        if before.get("role") == "tool" and message.get("role") == "user":
            yield Offence(place)


def _misshapen_ids(turn: Turn, later: Body) -> Iterator[Offence]:
    """An id that the wire gave is not the client's fault, whatever its shape."""
    given = set(chat.wire_ids(turn))
    for place, call in chat.sent_calls(later):
        call_id = fields.text(call.get("id"))
        if not (CALL_ID.fullmatch(call_id) or call_id in given):
            yield Offence((*place, "id"))


def _thinking_as_text(turn: Turn, later: Body) -> Iterator[Offence]:
    if holds_text([turn.expect.text], turn.expect.reasoning):  # there is none, or the answer repeats it
        return
    for place, message in _assistant_messages(later):
        text = _text(message.get("content"))
        if holds_text([text], turn.expect.reasoning):
            yield Offence((*place, "content"), text)


def _thinking_dropped(turn: Turn, later: Body) -> Iterator[Offence]:
    messages = _assistant_messages(later)
    chunks = [chunk for _, message in messages for chunk in _thinking_chunks(message)]
    thinking = [_text(chunk["thinking"]) for chunk in chunks]
    if messages and not holds_text(thinking, turn.expect.reasoning) and not any(_thinking_as_text(turn, later)):
        yield Offence(messages[0][0])


def _signature_dropped(turn: Turn, later: Body) -> Iterator[Offence]:
    messages = _assistant_messages(later)
    sent = _signatures([message for _, message in messages])
    if messages and not set(_signatures(deltas(turn))) <= set(sent):
        yield Offence(messages[0][0])


def _text_dropped(turn: Turn, later: Body) -> Iterator[Offence]:
    messages = _assistant_messages(later)
    texts = [_text(message.get("content")) for _, message in messages]
    if messages and not holds_text(texts, turn.expect.text):
        yield Offence(messages[0][0])


_UNANSWERED = "Not the same number of function calls and responses"
_UNANSWERED_SOURCE = "https://github.com/mistralai/client-ts/issues/106"
_MISPLACED_RESULT = "Unexpected role 'tool' after role 'user'"
_MISPLACED_RESULT_SOURCE = "https://github.com/charmbracelet/crush/issues/279"
_WHOLE_MESSAGE_SOURCE = "https://github.com/anomalyco/opencode/pull/38453"

_RULES = [
    HistoryRule(
        id="call-without-result",
        invariant="history-paired",
        problem="is a call with no result",
        answer=_UNANSWERED,
        source=_UNANSWERED_SOURCE,
        always=True,
    ),
    HistoryRule(
        id="result-without-call",
        invariant="history-paired",
        problem="is a result with no call",
        answer=_MISPLACED_RESULT,
        source=_MISPLACED_RESULT_SOURCE,
        always=True,
    ),
    HistoryRule(
        id="result-apart",
        invariant="history-paired",
        check=chat.results_apart,
        problem="is a result that another message parts from its call",
        answer=_UNANSWERED,
        source=_UNANSWERED_SOURCE,
        always=True,
    ),
    HistoryRule(
        id="nameless-call",
        invariant="history-valid",
        check=chat.nameless_calls,
        problem="is a call with no name",
        answer="must be a-z, A-Z, 0-9, or contain underscores and dashes, with a maximum length of 64.",
        source="https://github.com/mistralai/mistral-common/blob/06a90b1/src/mistral_common/protocol/instruct/validator.py",
        always=True,
    ),
    HistoryRule(
        id="call-id-shape",
        invariant="history-valid",
        check=_misshapen_ids,
        problem="is not nine letters and digits",
        answer="Tool call id was turn1_0 but must be a-z, A-Z, 0-9, with a length of 9.",
        source="https://github.com/nearai/ironclaw/issues/1241",
        always=True,
    ),
    HistoryRule(
        id="empty-assistant-message",
        invariant="history-valid",
        check=_empty_assistant_messages,
        problem="is an assistant message with no content and no calls",
        answer="Assistant message must have either content or tool_calls, but not none.",
        source="https://github.com/OpenHands/OpenHands/issues/8685",
        always=True,
    ),
    HistoryRule(
        id="foreign-reasoning",
        invariant="history-valid",
        check=_foreign_reasoning,
        problem="is another provider's field for reasoning",
        answer="Extra inputs are not permitted",
        source="https://github.com/BerriAI/litellm/issues/30835",
        always=True,
    ),
    HistoryRule(
        id="user-after-result",
        invariant="history-valid",
        check=_user_after_result,
        problem="is a user message straight after a result",
        answer="Unexpected role 'user' after role 'tool'",
        source="https://github.com/datapizza-labs/datapizza-ai/issues/98",
        always=True,
    ),
    HistoryRule(
        id="thinking-as-text",
        invariant="state-returned",
        check=_thinking_as_text,
        problem="has the turn's reasoning as answer text",
        answer=None,
        source="https://github.com/vercel/ai/issues/17930",
        level="should",
    ),
    HistoryRule(
        id="thinking-dropped",
        invariant="state-returned",
        check=_thinking_dropped,
        problem="lacks the turn's thinking chunk",
        answer=None,
        source=_WHOLE_MESSAGE_SOURCE,
        level="should",
    ),
    HistoryRule(
        id="thinking-signature-dropped",
        invariant="state-returned",
        check=_signature_dropped,
        problem="lacks the signature of the turn's thinking",
        answer=None,
        source=_WHOLE_MESSAGE_SOURCE,
        level="should",
    ),
    HistoryRule(
        id="text-dropped",
        invariant="state-returned",
        check=_text_dropped,
        problem="lacks the turn's text",
        answer=None,
        source=_WHOLE_MESSAGE_SOURCE,
        level="should",
    ),
]

_STATE_ASKED_FOR: dict[str, State] = {"thinking-dropped": "reasoning", "thinking-signature-dropped": "signed-reasoning"}
_ORIGINS = [
    Origin(provider="Mistral", model="mistral-large-latest", next=("text-dropped",)),
    Origin(
        provider="Mistral",
        model="magistral-medium-latest",
        thoughts=("plain",),
        next=("thinking-dropped", "thinking-as-text", "text-dropped"),
    ),
    Origin(
        provider="Mistral",
        model="magistral-medium-latest",
        thoughts=("signed",),
        next=("thinking-dropped", "thinking-as-text", "thinking-signature-dropped", "text-dropped"),
        sender="unknown",  # the types have a signature, and no recording does
    ),
]


class MistralHistory(chat.ChatHistory):
    rules = _RULES
    origins = _ORIGINS
    state_asked_for = _STATE_ASKED_FOR
    for_any_model = frozenset({"text-dropped"})

    def _content_and_reasoning(self, turn: Turn) -> Body:
        """Reasoning goes back as it came, in chunks of the content. A signature ends the chunk that it is for."""
        chunks: list[Body] = []
        for delta in deltas(turn):
            for piece in _thinking_chunks(delta):
                if not chunks or "signature" in chunks[-1]:
                    chunks.append({"type": "thinking", "thinking": []})
                if thought := _text(piece["thinking"]):
                    chunks[-1]["thinking"].append({"type": "text", "text": thought})
                if fields.text(piece.get("signature")):
                    chunks[-1]["signature"] = piece["signature"]
        chunks = [chunk for chunk in chunks if chunk["thinking"] or "signature" in chunk]
        if chunks and turn.expect.text:
            chunks.append({"type": "text", "text": turn.expect.text})
        return {"content": chunks or turn.expect.text or None}
