"""What Responses servers want in the requests that follow a turn."""

import itertools
from collections.abc import Iterator

from llm_conformance.model import json_values
from llm_conformance.model.adapter import Tool
from llm_conformance.model.requests import Part
from llm_conformance.protocols import fields
from llm_conformance.protocols.history import Body, History, HistoryRule, Offence, Origin, State, Turn
from llm_conformance.protocols.openai_responses import request_writer
from llm_conformance.protocols.openai_responses.events import CALL_KINDS
from llm_conformance.protocols.openai_responses.items import Item
from llm_conformance.protocols.openai_responses.stored import Sent, StoredResponse, encrypted_contents, words_of


def _nameless_calls(turn: Turn, later: Body) -> Iterator[Offence]:
    for place, item in fields.placed(later, "input"):
        if item.get("type") in ("function_call", "custom_tool_call") and not item.get("name"):
            yield Offence(place)


def _calls_without_ids(turn: Turn, later: Body) -> Iterator[Offence]:
    for place, item in fields.placed(later, "input"):
        if item.get("type") in ("function_call", "custom_tool_call") and not item.get("call_id"):
            yield Offence(place)


def _repeated_call_ids(turn: Turn, later: Body) -> Iterator[Offence]:
    stored, seen = StoredResponse(turn), set()
    for sent in stored.sent_in(later):
        if sent.type in CALL_KINDS and sent.call_id and sent.call_id not in stored.shared_ids:
            if sent.call_id in seen:
                yield Offence((*sent.place, "call_id"))
            seen.add(sent.call_id)


def _broken_arguments(turn: Turn, later: Body) -> Iterator[Offence]:
    for place, item in fields.placed(later, "input"):
        arguments = fields.text(item.get("arguments"))
        if item.get("type") == "function_call" and arguments and json_values.parse(arguments) is json_values.BROKEN:
            yield Offence((*place, "arguments"), arguments)


def _items_sent_twice(turn: Turn, later: Body) -> Iterator[Offence]:
    stored, seen = StoredResponse(turn), set()
    for sent in stored.sent_in(later):
        # A local shell's result has its call's id for an `id`.
        if sent.id and sent.id not in stored.shared_ids and sent.type != "local_shell_call_output":
            if sent.id in seen or (sent.original and stored.is_previous_of(later)):
                yield Offence(sent.place)
            seen.add(sent.id)


def _items_not_stored(turn: Turn, later: Body) -> Iterator[Offence]:
    if turn.request.get("store") is not False:
        return
    for sent in StoredResponse(turn).sent_in(later):
        if sent.original and sent.id and (sent.is_reference or _lacks_its_encrypted_content(sent)):
            yield Offence(sent.place)


def _lacks_its_encrypted_content(sent: Sent) -> bool:
    came_with_it = sent.original is not None and bool(encrypted_contents(sent.original))
    return came_with_it and not sent.values.get("encrypted_content")


def _items_without_their_reasoning(turn: Turn, later: Body) -> Iterator[Offence]:
    for sent in _sent_without_their_reasoning(turn, later):
        if _is_tied_to_its_reasoning(sent):
            yield Offence(sent.place)


def _calls_without_their_reasoning(turn: Turn, later: Body) -> Iterator[Offence]:
    """Only while the loop goes on: the model does not read the reasoning from before the user's last message."""
    inputs = fields.mappings(later.get("input"))
    if inputs and fields.text(inputs[-1].get("type")).endswith("_output"):
        for sent in _sent_without_their_reasoning(turn, later):
            if not _is_tied_to_its_reasoning(sent):
                yield Offence(sent.place)


def _sent_without_their_reasoning(turn: Turn, later: Body) -> Iterator[Sent]:
    stored = StoredResponse(turn)
    if later.get("previous_response_id") or later.get("conversation"):
        return
    reasoning_before = {}
    for reasoning, follower in _followers(stored).items():
        can_be_sent = turn.request.get("store") is not False or encrypted_contents(reasoning)
        if follower and can_be_sent:
            reasoning_before[follower] = reasoning
    sent_items = stored.sent_in(later)
    returned = {sent.original for sent in sent_items}
    for follower, reasoning in reasoning_before.items():
        if reasoning not in returned:
            yield from itertools.islice((sent for sent in sent_items if _stands_for(sent, follower)), 1)


def _stranded_reasoning(turn: Turn, later: Body) -> Iterator[Offence]:
    for sent, follower, rest in _sent_reasoning(turn, later):
        if follower is None:
            continue
        if follower.type == "message":
            is_followed = bool(rest) and rest[0].is_answer
        else:  # clients move a turn's text before its calls
            following = next((other for other in rest if not other.is_answer), None)
            is_followed = following is not None and _stands_for(following, follower)
        if not is_followed:
            yield Offence(sent.place)


def _reasoning_alone(turn: Turn, later: Body) -> Iterator[Offence]:
    for sent, follower, rest in _sent_reasoning(turn, later):
        if follower is None and not (rest and rest[0].is_answer):
            yield Offence(sent.place)


def _sent_reasoning(turn: Turn, later: Body) -> Iterator[tuple[Sent, Item | None, list[Sent]]]:
    """Each reasoning item that is sent under its id, with what followed it on the wire, and what follows it now."""
    stored = StoredResponse(turn)
    followers, sent_items = _followers(stored), stored.sent_in(later)
    last_copies = {sent.original: index for index, sent in enumerate(sent_items) if sent.id}
    for reasoning, follower in followers.items():
        if reasoning in last_copies:
            index = last_copies[reasoning]
            yield sent_items[index], follower, sent_items[index + 1 :]


def _followers(stored: StoredResponse) -> dict[Item, Item | None]:
    """The item after each reasoning item. An empty message does not count, since clients rightly drop it."""
    items = [item for item in stored.items if item.type != "message" or words_of(item).strip()]
    return {item: after for item, after in itertools.zip_longest(items, items[1:]) if item.type == "reasoning"}


def _stands_for(sent: Sent, item: Item) -> bool:
    """Whether it is that item. Without a known id, a message is told by its text, and a call by its type and name."""
    if sent.original:
        return sent.original is item
    if item.type == "message":
        return _holds_text(sent, item)
    return sent.type == item.type and sent.values.get("name") == item.values.get("name")


def _is_tied_to_its_reasoning(sent: Sent) -> bool:
    """The server knows by its id. No report shows a reasoning item refused for lack of the one before it."""
    return sent.original is not None and sent.id in sent.original.ids and sent.type != "reasoning"


def _changed_encrypted_content(turn: Turn, later: Body) -> Iterator[Offence]:
    for sent in StoredResponse(turn).sent_in(later):
        value = sent.values.get("encrypted_content")
        allowed = encrypted_contents(sent.original) if sent.original else []
        if sent.type == "reasoning" and value and value not in allowed:
            yield Offence((*sent.place, "encrypted_content"), value)


def _lost_encrypted_content(turn: Turn, later: Body) -> Iterator[Offence]:
    """A client that sends a reference has chosen to rely on storage, and its user can turn that off."""
    for sent in StoredResponse(turn).sent_in(later):
        if sent.id and not sent.is_reference and _lacks_its_encrypted_content(sent):
            yield Offence(sent.place)


def _overlong_ids(turn: Turn, later: Body) -> Iterator[Offence]:
    for sent in StoredResponse(turn).sent_in(later):
        if sent.id and len(sent.id) > request_writer.LONGEST_ID:
            yield Offence((*sent.place, "id"), sent.id)


def _added_statuses(turn: Turn, later: Body) -> Iterator[Offence]:
    for sent in StoredResponse(turn).sent_in(later):
        came_with_one = sent.original is not None and "status" in sent.original.values
        if sent.type == "reasoning" and "status" in sent.values and not came_with_one:
            yield Offence((*sent.place, "status"), sent.values["status"])


def _lost_namespaces(turn: Turn, later: Body) -> Iterator[Offence]:
    stored = StoredResponse(turn)
    for sent in stored.sent_in(later):
        if sent.type in CALL_KINDS and not sent.is_reference:
            namespaces = [call.values.get("namespace") for call in stored.calls if _stands_for(sent, call)]
            if namespaces and all(namespaces) and sent.values.get("namespace") not in namespaces:
                yield Offence(sent.place, sent.values.get("namespace"))


def _lost_phases(turn: Turn, later: Body) -> Iterator[Offence]:
    stored = StoredResponse(turn)
    sent_items = stored.sent_in(later)
    for message in stored.items:
        phase = message.values.get("phase")
        if message.type == "message" and phase and words_of(message).strip():
            copies = [sent for sent in sent_items if _holds_text(sent, message)]
            if copies and not any(sent.is_reference or sent.values.get("phase") == phase for sent in copies):
                yield Offence(copies[0].place, copies[0].values.get("phase"))


def _lost_text(turn: Turn, later: Body) -> Iterator[Offence]:
    stored = StoredResponse(turn)
    sent_items = stored.sent_in(later)
    if any(sent.type in CALL_KINDS for sent in sent_items) and not stored.is_previous_of(later):
        kept = _unspaced("".join(sent.text for sent in sent_items if sent.is_answer))
        if any(_unspaced(words_of(item)) not in kept for item in stored.items if item.type == "message"):
            yield Offence(("input",))


def _holds_text(sent: Sent, message: Item) -> bool:
    return sent.is_answer and _unspaced(words_of(message)) in _unspaced(sent.text)


def _unspaced(text: str) -> str:
    return "".join(text.split())


_RULES = [
    HistoryRule(
        id="call-without-result",
        invariant="history-paired",
        problem="is a call with no result",
        answer="No tool output found for function call call_<ID>.",
        source="https://github.com/microsoft/agent-framework/issues/3105",
        always=True,
    ),
    HistoryRule(
        id="result-without-call",
        invariant="history-paired",
        problem="is a result with no call of its kind",
        answer="No tool call found for function call output with call_id …",
        source="https://github.com/continuedev/continue/issues/10092",
        always=True,
    ),
    HistoryRule(
        id="nameless-call",
        invariant="history-valid",
        check=_nameless_calls,
        problem="is a call with no name",
        answer="Invalid 'input[268].name': empty string.",
        source="https://github.com/openai/codex/issues/17620",
        always=True,
    ),
    HistoryRule(
        id="call-without-id",
        invariant="history-valid",
        check=_calls_without_ids,
        problem="is a call with no `call_id`",
        answer="Invalid 'input[22].call_id': empty string.",
        source="https://github.com/earendil-works/pi/issues/2917",
        always=True,
    ),
    HistoryRule(
        id="item-sent-twice",
        invariant="history-valid",
        check=_items_sent_twice,
        problem="has the id of an earlier item, or of one in the previous response",
        answer="Duplicate item found with id rs_…. Remove duplicate items from your input and try again.",
        source="https://github.com/OpenRouterTeam/ai-sdk-provider/issues/254",
        always=True,
    ),
    HistoryRule(
        id="item-not-stored",
        invariant="history-valid",
        check=_items_not_stored,
        problem="only names an item, though the first request said `store: false`",
        answer="Item with id 'rs_…' not found. Items are not persisted when `store` is set to false.",
        source="https://github.com/can1357/oh-my-pi/issues/41",
        always=True,
    ),
    HistoryRule(
        id="call-id-repeated",
        invariant="history-valid",
        check=_repeated_call_ids,
        problem="is that of an earlier call",
        answer="Duplicate 'call_id': undefined",
        source="https://github.com/earendil-works/pi/issues/9057",
    ),
    HistoryRule(
        id="broken-arguments",
        invariant="history-valid",
        check=_broken_arguments,
        problem="is not JSON",
        answer="400 Unterminated string starting at …",
        source="https://github.com/vllm-project/vllm/issues/47761",
    ),
    HistoryRule(
        id="reasoning-status",
        invariant="history-valid",
        check=_added_statuses,
        problem="is a key that the reasoning item came without",
        answer="Unknown parameter: 'input[1].status'.",
        source="https://github.com/openai/openai-agents-python/pull/3026",
    ),
    HistoryRule(
        id="reasoning-required",
        invariant="state-returned",
        check=_items_without_their_reasoning,
        problem="keeps its id, and lacks the reasoning item that came before it",
        answer="Item 'fc_…' of type 'function_call' was provided without its required 'reasoning' item: 'rs_…'.",
        source="https://github.com/cline/cline/issues/12242",
    ),
    HistoryRule(
        id="reasoning-dropped",
        invariant="state-returned",
        check=_calls_without_their_reasoning,
        problem="lacks the reasoning item that came before it",
        answer=None,
        source="https://cookbook.openai.com/examples/responses_api/reasoning_items",
        level="should",
    ),
    HistoryRule(
        id="reasoning-stranded",
        invariant="state-returned",
        check=_stranded_reasoning,
        problem="is a reasoning item without the item that followed it",
        answer="Item 'rs_…' of type 'reasoning' was provided without its required following item.",
        source="https://github.com/vercel/ai/issues/7099",
    ),
    HistoryRule(
        id="reasoning-alone",
        invariant="history-valid",
        check=_reasoning_alone,
        problem="is a reasoning item that nothing of the model's follows",
        answer="Item 'rs_…' of type 'reasoning' was provided without its required following item.",
        source="https://github.com/continuedev/continue/issues/8933",
        level="should",  # clients guard against it, but no report shows that the wire had nothing after the item
    ),
    HistoryRule(
        id="encrypted-content",
        invariant="state-returned",
        check=_changed_encrypted_content,
        problem="is not the value of the done item or of the final output",
        answer="The encrypted content gAAA...DQ== could not be verified.",
        source="https://github.com/openai/codex/issues/8145",
    ),
    HistoryRule(
        id="encrypted-content-dropped",
        invariant="state-returned",
        check=_lost_encrypted_content,
        problem="is a reasoning item with its id, and without the `encrypted_content` that it came with",
        answer="Referenced reasoning item 'rs_…' was not found or has expired.",
        source="https://github.com/agentscope-ai/agentscope/issues/2420",
    ),
    HistoryRule(
        id="id-too-long",
        invariant="history-valid",
        check=_overlong_ids,
        problem=f"has more than {request_writer.LONGEST_ID} characters",
        answer="Invalid 'input[2].id': string too long. Expected a string with maximum length 64 …",
        source="https://github.com/can1357/oh-my-pi/issues/284",
        level="should",  # the id is the server's own, and the reports show that it refuses one only at times
    ),
    HistoryRule(
        id="namespace",
        invariant="state-returned",
        check=_lost_namespaces,
        problem="is a call without the `namespace` that it came with",
        answer="Missing namespace for function_call '<tool_name>'. It does not exist in the default namespace.",
        source="https://github.com/earendil-works/pi/issues/7709",
    ),
    HistoryRule(
        id="phase",
        invariant="state-returned",
        check=_lost_phases,
        problem="is a message without the `phase` that it came with",
        answer=None,
        source="https://github.com/vercel/ai/pull/12860",
        level="should",
    ),
    HistoryRule(
        id="text-beside-calls",
        invariant="state-returned",
        check=_lost_text,
        problem="has the turn's calls, and lacks text that came with them",
        answer=None,
        source="https://github.com/docker/docker-agent/pull/2438",
        level="should",
    ),
]

_STATE_ASKED_FOR: dict[str, State] = {"reasoning-dropped": "signed-reasoning", "namespace": "own", "phase": "own"}
_ORIGINS = [
    Origin(
        provider="OpenAI",
        model="gpt-5.4",
        thoughts=("signed", "hidden"),
        thinks_again=True,
        next=(
            "reasoning-required",
            "reasoning-dropped",
            "reasoning-stranded",
            "encrypted-content",
            "reasoning-status",
            "text-beside-calls",
        ),
    ),
]


class ResponsesHistory(History):
    rules = _RULES
    origins = _ORIGINS
    state_asked_for = _STATE_ASKED_FOR
    carries = frozenset({"reasoning", "signed-reasoning"})
    for_any_model = frozenset({"text-beside-calls"})

    def resolved(self, turn: Turn, parts: list[Part], later: Body) -> list[Part]:
        others = [part for part in parts if part.kind not in ("call", "result")]
        return [*others, *StoredResponse(turn).calls_and_results(later)]

    def first_request(self, model: str, prompt: str, tools: list[Tool]) -> Body:
        return request_writer.first_request(model, prompt, tools)

    def next_request(self, turn: Turn, results: list[str], follow_up: str | None) -> Body:
        return request_writer.next_request(turn, results, follow_up)
