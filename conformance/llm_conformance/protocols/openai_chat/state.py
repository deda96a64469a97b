"""The state that Chat Completions servers put in a turn and want back: reasoning, signatures and ids.

OpenAI's own API has none, so each of these rules is judged only where a case names it.
"""

import base64
from collections import defaultdict, deque
from collections.abc import Iterator
from typing import Any

from llm_conformance.model import json_values
from llm_conformance.model.requests import Place
from llm_conformance.model.transcript import FinishedCall
from llm_conformance.protocols import fields
from llm_conformance.protocols.history import Body, HistoryRule, Offence, State, Turn, holds_text
from llm_conformance.protocols.openai_chat.chunk import first_choice_deltas
from llm_conformance.protocols.requests import input_from

_STAND_INS = ("skip_thought_signature_validator", "context_engineering_is_the_way_to_go")
_STAND_INS_IN_ANY_FORM = {*_STAND_INS, *(base64.b64encode(word.encode()).decode() for word in _STAND_INS)}


def deltas(turn: Turn) -> list[Body]:
    return [delta for message in turn.messages for delta in first_choice_deltas(message.value)]


def reasoning_fields(turn: Turn) -> Body:
    """The turn's reasoning as a message holds it, under the names that it came with."""
    found: Body = {}
    for key in ("reasoning_content", "reasoning"):
        pieces = [delta[key] for delta in deltas(turn) if isinstance(delta.get(key), str)]
        if pieces:
            found[key] = json_values.joined(pieces)
    details = _reasoning_details(turn)
    return found | {"reasoning_details": details} if details else found


def extra_contents(turn: Turn) -> dict[str, Body]:
    """The `extra_content` of the turn's calls, by their ids. It may come in a later fragment than the id."""
    found = {}
    id_at: dict[int | None, str] = {}
    for delta in deltas(turn):
        for entry in fields.mappings(delta.get("tool_calls")):
            index = fields.integer(entry.get("index"))
            id_at[index] = fields.text(entry.get("id")) or id_at.get(index, "")
            if fields.mapping(entry.get("extra_content")):
                found[id_at[index]] = entry["extra_content"]
    return found


def _reasoning_details(turn: Turn) -> list[Body]:
    """One entry for each block. A block of text streams as fragments with one index, and its signature ends it."""
    blocks: list[list[Body]] = []
    for delta in deltas(turn):
        for fragment in fields.mappings(delta.get("reasoning_details")):
            if blocks and _continues(blocks[-1][-1], fragment):
                blocks[-1].append(fragment)
            else:
                blocks.append([fragment])

    entries = []
    for fragments in blocks:
        entry = fragments[0] | fragments[-1]
        if entry.get("type") == "reasoning.text":
            entry["text"] = json_values.joined([fields.text(fragment.get("text")) for fragment in fragments])
        entries.append(entry)
    return entries


def _continues(last: Body, fragment: Body) -> bool:
    both_are_text = last.get("type") == fragment.get("type") == "reasoning.text"
    return both_are_text and last.get("index") == fragment.get("index") and not last.get("signature")


def _messages_with_calls(later: Body) -> list[tuple[Place, Body]]:
    return [(place, message) for place, message in fields.placed(later, "messages") if message.get("tool_calls")]


def _current_messages_with_calls(later: Body) -> list[tuple[Place, Body]]:
    """Those since the user last spoke. Most providers neither check nor read the state of earlier ones."""
    current: list[tuple[Place, Body]] = []
    for place, message in fields.placed(later, "messages"):
        if message.get("role") == "user":
            current = []
        elif message.get("tool_calls"):
            current.append((place, message))
    return current


def _with_their_entries(turn: Turn, messages: list[tuple[Place, Body]]) -> Iterator[tuple[FinishedCall, Place, Body]]:
    """Each of the turn's calls that these messages hold. It is known by its name and input, since ids may differ."""
    entries: dict[tuple[str, str], deque[tuple[Place, Body]]] = defaultdict(deque)
    for message_place, message in messages:
        for place, entry in fields.placed(message, "tool_calls", message_place):
            function = fields.mapping(entry.get("function"))
            input_text = json_values.canonical(input_from(function.get("arguments")))
            entries[fields.text(function.get("name")), input_text].append((place, entry))
    for call in turn.expect.tool_calls:
        alike = entries[call.name, json_values.canonical(call.input)]
        if alike:
            yield call, *alike.popleft()


def _without_reasoning(messages: list[tuple[Place, Body]]) -> Iterator[Offence]:
    for place, message in messages:
        if not isinstance(message.get("reasoning_content"), str):
            yield Offence(place)


def _reasoning_dropped(turn: Turn, later: Body) -> Iterator[Offence]:
    return _without_reasoning(_messages_with_calls(later))


def _current_reasoning_dropped(turn: Turn, later: Body) -> Iterator[Offence]:
    return _without_reasoning(_current_messages_with_calls(later))


def _reasoning_changed(turn: Turn, later: Body) -> Iterator[Offence]:
    sent = [(place, message.get("reasoning_content")) for place, message in _current_messages_with_calls(later)]
    texts = [(place, text) for place, text in sent if isinstance(text, str)]
    if texts and not holds_text([text for _, text in texts], turn.expect.reasoning):
        place, text = texts[0]
        yield Offence((*place, "reasoning_content"), text)


def _reasoning_content_sent(turn: Turn, later: Body) -> Iterator[Offence]:
    for place, message in fields.placed(later, "messages"):
        if message.get("reasoning_content") is not None:
            yield Offence((*place, "reasoning_content"))


def _seals(details: Any) -> list[str]:
    """The signatures and encrypted data in a list of `reasoning_details`."""
    seals = [fields.text(entry.get("signature") or entry.get("data")) for entry in fields.mappings(details)]
    return [seal for seal in seals if seal]


def _details_dropped(turn: Turn, later: Body) -> Iterator[Offence]:
    """Unsigned text may be left out, as OpenRouter's own client does."""
    messages = _current_messages_with_calls(later)
    sent = (seal for _, message in messages for seal in _seals(message.get("reasoning_details")))
    # Each search goes on from where the last one stopped, so the order counts.
    if messages and not all(seal in sent for seal in _seals(_reasoning_details(turn))):
        yield Offence(messages[0][0])


def _signed_text_changed(turn: Turn, later: Body) -> Iterator[Offence]:
    blocks = [(block.get("text"), block.get("signature")) for block in _reasoning_details(turn)]
    for message_place, message in _current_messages_with_calls(later):
        for place, entry in fields.placed(message, "reasoning_details", message_place):
            sent = fields.text(entry.get("text")), entry.get("signature")
            if entry.get("type") == "reasoning.text" and sent not in blocks:
                yield Offence(place)
                return  # the other fragments are the same fault


def _signatures(turn: Turn, later: Body) -> Iterator[tuple[Place, str, str]]:
    """The place of each signed call, the wire's signature and the client's. The key is `google`, or a gateway's own."""
    extras = extra_contents(turn)
    for call, place, entry in _with_their_entries(turn, _current_messages_with_calls(later)):
        for key, extra in extras.get(call.id or "", {}).items():
            wanted = fields.text(fields.mapping(extra).get("thought_signature"))
            sent = fields.mapping(fields.mapping(entry.get("extra_content")).get(key)).get("thought_signature")
            if wanted:
                yield place, wanted, fields.text(sent)


def _signature_dropped(turn: Turn, later: Body) -> Iterator[Offence]:
    for place, wanted, sent in _signatures(turn, later):
        if _url_safe(sent) != _url_safe(wanted) and sent not in _STAND_INS_IN_ANY_FORM:
            yield Offence(place, sent or None)


def _signature_replaced(turn: Turn, later: Body) -> Iterator[Offence]:
    for place, _, sent in _signatures(turn, later):
        if sent in _STAND_INS_IN_ANY_FORM:
            yield Offence(place, sent)


def _url_safe(signature: str) -> str:
    return signature.replace("+", "-").replace("/", "_").rstrip("=")


def _id_changed(turn: Turn, later: Body) -> Iterator[Offence]:
    wire_ids = [call.id for call in turn.expect.tool_calls]
    for call, place, entry in _with_their_entries(turn, _messages_with_calls(later)):
        if call.id and entry.get("id") not in wire_ids:
            yield Offence((*place, "id"))


_NO_REASONING = "has calls and no reasoning_content"
_NO_DETAILS = "lacks the turn's signed or encrypted reasoning_details, in their order"

ASKED_FOR: dict[str, State] = {
    "deepseek-reasoning-dropped": "reasoning",
    "kimi-reasoning-dropped": "reasoning",
    "glm-reasoning-dropped": "reasoning",
    "reasoning-changed": "reasoning",
    "gemini-details-dropped": "own",
    "details-dropped": "signed-reasoning",
    "call-signature-dropped": "call-signature",
    "call-signature-replaced": "call-signature",
}

RULES = [
    HistoryRule(
        id="deepseek-reasoning-dropped",
        invariant="state-returned",
        check=_reasoning_dropped,
        problem=_NO_REASONING,
        answer="The `reasoning_content` in the thinking mode must be passed back to the API.",
        source="https://github.com/earendil-works/pi/issues/3636",
    ),
    HistoryRule(
        id="kimi-reasoning-dropped",
        invariant="state-returned",
        check=_reasoning_dropped,
        problem=_NO_REASONING,
        answer="thinking is enabled but reasoning_content is missing in assistant tool call message at index 2",
        source="https://github.com/bytedance/deer-flow/issues/3043",
    ),
    HistoryRule(
        id="glm-reasoning-dropped",
        invariant="state-returned",
        check=_current_reasoning_dropped,
        problem=_NO_REASONING,
        answer=None,
        source="https://docs.z.ai/guides/capabilities/thinking-mode",
        level="should",
    ),
    HistoryRule(
        id="reasoning-changed",
        invariant="state-returned",
        check=_reasoning_changed,
        problem="is not the turn's reasoning",
        answer=None,
        source="https://github.com/earendil-works/pi/pull/3656",
        level="should",
    ),
    HistoryRule(
        id="reasoning-content-refused",
        invariant="history-valid",
        check=_reasoning_content_sent,
        problem="is a key that this provider does not take",
        answer="property 'messages.2.assistant.reasoning_content' is unsupported",
        source="https://github.com/Kilo-Org/kilocode/issues/10375",
    ),
    HistoryRule(
        id="gemini-details-dropped",
        invariant="state-returned",
        check=_details_dropped,
        problem=_NO_DETAILS,
        answer="Gemini models require OpenRouter reasoning details to be preserved in each request.",
        source="https://github.com/massgen/MassGen/issues/624",
    ),
    HistoryRule(
        id="details-dropped",
        invariant="state-returned",
        check=_details_dropped,
        problem=_NO_DETAILS,
        answer=None,
        source="https://openrouter.ai/docs/use-cases/reasoning-tokens",
        level="should",
    ),
    HistoryRule(
        id="signed-text-changed",
        invariant="history-valid",
        check=_signed_text_changed,
        problem="is not a whole block of the turn's reasoning with its signature",
        answer="Invalid `signature` in `thinking` block",
        source="https://github.com/agno-agi/agno/issues/8794",
    ),
    HistoryRule(
        id="call-signature-dropped",
        invariant="state-returned",
        check=_signature_dropped,
        problem="lacks the signature that it came with in extra_content",
        answer="Function call is missing a thought_signature in functionCall parts.",
        source="https://github.com/OpenHands/software-agent-sdk/issues/1500",
    ),
    HistoryRule(
        id="call-signature-replaced",
        invariant="state-returned",
        check=_signature_replaced,
        problem="has a stand-in in place of its signature",
        answer=None,
        source="https://ai.google.dev/gemini-api/docs/thought-signatures",
        level="should",
    ),
    HistoryRule(
        id="call-id-changed",
        invariant="state-returned",
        check=_id_changed,
        problem="is not the id that the call came with",
        answer=None,
        source="https://github.com/MoonshotAI/kimi-code/pull/2503",
        level="should",
    ),
]
