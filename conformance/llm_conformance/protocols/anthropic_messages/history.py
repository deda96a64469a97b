"""What Anthropic wants in the requests that follow a turn."""

import itertools
from collections import Counter, deque
from collections.abc import Iterator

from llm_conformance.model import json_values
from llm_conformance.model.adapter import Tool
from llm_conformance.model.requests import Part
from llm_conformance.model.transcript import FinishedCall
from llm_conformance.protocols import fields
from llm_conformance.protocols.anthropic_messages import thinking
from llm_conformance.protocols.anthropic_messages.blocks import (
    Block,
    PlacedBlock,
    is_server_call,
    is_server_result,
    is_thinking,
    previous_message_id,
    sent_turns,
    server_calls_without_results,
)
from llm_conformance.protocols.history import Body, History, HistoryRule, Offence, Origin, State, Turn, holds_text

_SERVER_TOOL_TYPES = {"web_search": "web_search_20250305", "code_execution": "code_execution_20250825"}


def _blocks(later: Body, kind: str) -> list[PlacedBlock]:
    return [(place, block) for sent in sent_turns(later) for place, block in sent.blocks if block.get("type") == kind]


def _misplaced_results(turn: Turn, later: Body) -> Iterator[Offence]:
    """Results open the user's turn that follows their calls. One that has no call at all is the judge's to find."""
    called: set[str] = set()
    awaited: set[str] = set()
    for sent in sent_turns(later):
        for place, block in sent.blocks:
            call_id = fields.text(block.get("tool_use_id"))
            if block.get("type") != "tool_result":
                awaited = set()
            elif call_id in called and (call_id not in awaited or sent.role != "user"):
                yield Offence(place)
        awaited = {fields.text(block.get("id")) for _, block in sent.blocks if block.get("type") == "tool_use"}
        called |= awaited


def _repeated_ids(turn: Turn, later: Body) -> Iterator[Offence]:
    on_wire = Counter(fields.text(block.get("id")) for block in thinking.wire_blocks(turn) if block.get("id"))
    sent: Counter[str] = Counter()
    for place, block in _blocks(later, "tool_use"):
        call_id = fields.text(block.get("id"))
        sent[call_id] += 1
        if sent[call_id] > max(on_wire[call_id], 1):
            yield Offence(place)


def _inputs_that_are_no_objects(turn: Turn, later: Body) -> Iterator[Offence]:
    for place, block in _blocks(later, "tool_use"):
        if not isinstance(block.get("input"), dict):
            yield Offence(place, block.get("input"))


def _empty_messages(turn: Turn, later: Body) -> Iterator[Offence]:
    messages = fields.placed(later, "messages")
    for place, message in messages:
        is_prefill = place == messages[-1][0] and message.get("role") == "assistant"
        if not (message.get("content") or is_prefill or message.get("role") == "system"):
            yield Offence(place)


def _messages_of_thinking_alone(turn: Turn, later: Body) -> Iterator[Offence]:
    """Neighbouring messages of the assistant count as one."""
    messages = fields.placed(later, "messages")
    for (place, message), (_, following) in itertools.pairwise(messages):
        blocks = fields.mappings(message.get("content"))
        if blocks and all(map(is_thinking, blocks)) and following.get("role") == "user":
            yield Offence(place)


def _empty_texts(turn: Turn, later: Body) -> Iterator[Offence]:
    return (Offence(place) for place, block in _blocks(later, "text") if not block.get("text"))


def _blank_texts(turn: Turn, later: Body) -> Iterator[Offence]:
    for place, block in _blocks(later, "text"):
        if fields.text(block.get("text")).isspace():
            yield Offence(place, block["text"])


def _server_calls_cut_off(turn: Turn, later: Body) -> Iterator[Offence]:
    waiting, cut_off = server_calls_without_results(later)
    withdrawn = thinking.tool_names(turn.request) - thinking.tool_names(later)
    cut_off += [(place, block) for place, block in waiting if fields.text(block.get("name")) in withdrawn]
    return (Offence(place) for place, _ in cut_off)


def _server_results_without_calls(turn: Turn, later: Body) -> Iterator[Offence]:
    called = set()
    for sent in sent_turns(later):
        for place, block in sent.blocks:
            if is_server_call(block):
                called.add(fields.text(block.get("id")))
            elif is_server_result(block) and fields.text(block.get("tool_use_id")) not in called:
                yield Offence(place)


def _dropped_server_calls(turn: Turn, later: Body) -> Iterator[Offence]:
    """With the user's words in the request, leaving an open call out is the way to keep `server-call-cut-off`."""
    sent = thinking.turn_in_progress(turn, later)
    if sent is None:
        return
    last = sent_turns(later)[-1]
    if last.role == "user" and any(block.get("type") == "text" for _, block in last.blocks):
        return
    returned = {_server_call(block) for _, block in sent.blocks if is_server_call(block)}
    for block in thinking.wire_blocks(turn):
        if is_server_call(block) and _server_call(block) not in returned:
            yield Offence(sent.place, block.get("name"))


def _dropped_text(turn: Turn, later: Body) -> Iterator[Offence]:
    sent = thinking.turn_in_progress(turn, later)
    if sent and not holds_text([fields.text(block.get("text")) for _, block in sent.blocks], turn.expect.text):
        yield Offence(sent.place)


def _server_call(block: Block) -> str:
    return json_values.canonical([block.get(key) for key in ("id", "name", "input")])


_RULES = [
    HistoryRule(
        id="call-without-result",
        invariant="history-paired",
        problem="is a call with no result",
        answer="`tool_use` ids were found without `tool_result` blocks immediately after",
        source="https://github.com/anthropics/claude-code/issues/8210",
        always=True,
    ),
    HistoryRule(
        id="result-without-call",
        invariant="history-paired",
        problem="is a result with no call",
        answer="unexpected `tool_use_id` found in `tool_result` blocks",
        source="https://github.com/anthropics/claude-code/issues/13460",
        always=True,
    ),
    HistoryRule(
        id="result-misplaced",
        invariant="history-paired",
        check=_misplaced_results,
        problem="is a result that is not at the start of the user's turn after its call",
        answer="Messages following tool_use blocks must begin with a matching number of tool_result blocks.",
        source="https://github.com/apify/tester-mcp-client/issues/12",
        always=True,
    ),
    HistoryRule(
        id="server-call-cut-off",
        invariant="history-paired",
        check=_server_calls_cut_off,
        problem="is a server's call with no result, in a request that does not let the server run it",
        answer="was found without a corresponding web_search_tool_result block",
        source="https://github.com/vellum-ai/vellum-assistant/pull/42901",
        always=True,
    ),
    HistoryRule(
        id="server-result-without-call",
        invariant="history-paired",
        check=_server_results_without_calls,
        problem="is a server's result with no call",
        answer="Each `advisor_tool_result` block must have a corresponding `server_tool_use` block before it.",
        source="https://github.com/anthropics/claude-code/issues/64383",
    ),
    HistoryRule(
        id="call-id-repeated",
        invariant="history-valid",
        check=_repeated_ids,
        problem="has the id of an earlier call",
        answer="tool_use ids must be unique",
        source="https://github.com/HKUDS/nanobot/issues/4442",
        always=True,
    ),
    HistoryRule(
        id="input-not-an-object",
        invariant="history-valid",
        check=_inputs_that_are_no_objects,
        problem="is a call whose input is no object",
        answer="tool_use.input: Input should be a valid dictionary",
        source="https://github.com/anthropics/anthropic-sdk-typescript/issues/648",
        always=True,
    ),
    HistoryRule(
        id="empty-message",
        invariant="history-valid",
        check=_empty_messages,
        problem="has no content",
        answer="all messages must have non-empty content except for the optional final assistant message",
        source="https://github.com/tidyverse/ellmer/issues/709",
        always=True,
    ),
    HistoryRule(
        id="thinking-alone",
        invariant="history-valid",
        check=_messages_of_thinking_alone,
        problem="has thinking and nothing after it",
        answer="The final block in an assistant message cannot be `thinking`.",
        source="https://github.com/tailcallhq/forgecode/issues/3071",
        level="should",  # the reports do not show whether every model refuses it
    ),
    HistoryRule(
        id="empty-text",
        invariant="history-valid",
        check=_empty_texts,
        problem="is an empty text block",
        answer="text content blocks must be non-empty",
        source="https://github.com/anthropics/claude-code/issues/59812",
        always=True,
    ),
    HistoryRule(
        id="blank-text",
        invariant="history-valid",
        check=_blank_texts,
        problem="is text of whitespace alone",
        answer="text content blocks must contain non-whitespace text",
        source="https://github.com/anthropics/claude-code/issues/23440",
        level="should",  # no report shows it refused beside other blocks
        always=True,
    ),
    HistoryRule(
        id="thinking-unsigned",
        invariant="history-valid",
        check=thinking.unsigned,
        problem="is a thinking block with no signature",
        answer="Invalid `signature` in `thinking` block",
        source="https://github.com/openclaw/openclaw/issues/84430",
        always=True,
    ),
    HistoryRule(
        id="prefix-changed",
        invariant="history-valid",
        check=thinking.prefix_changed,
        problem="is not what it was when the thinking was signed",
        answer="The block is bound to a different conversation.",
        source="https://github.com/pydantic/pydantic-ai/issues/7984",
    ),
    HistoryRule(
        id="thinking-changed",
        invariant="state-returned",
        check=thinking.changed,
        problem="is a thinking block that differs from the one that was signed",
        answer="These blocks must remain as they were in the original response.",
        source="https://github.com/anthropics/claude-code/issues/63221",
        always=True,
    ),
    HistoryRule(
        id="thinking-moved",
        invariant="state-returned",
        check=thinking.moved,
        problem="is a thinking block with other blocks before it than it had in the turn",
        answer="`thinking` or `redacted_thinking` blocks in the latest assistant message cannot be modified.",
        source="https://github.com/UKGovernmentBEIS/inspect_ai/pull/4922",
        always=True,
    ),
    HistoryRule(
        id="thinking-dropped",
        invariant="state-returned",
        check=thinking.dropped,
        problem="lacks a thinking block of the turn",
        answer="Expected `thinking` or `redacted_thinking`, but found `tool_use`.",
        source="https://github.com/openai/openai-agents-python/issues/1704",
    ),
    HistoryRule(
        id="server-call-dropped",
        invariant="state-returned",
        check=_dropped_server_calls,
        problem="lacks a server's call as the turn had it",
        answer=None,
        source="https://github.com/vellum-ai/vellum-assistant/pull/40137",
        level="should",
    ),
    HistoryRule(
        id="text-dropped",
        invariant="state-returned",
        check=_dropped_text,
        problem="lacks the text that came beside its calls",
        answer=None,
        source="https://github.com/RailtownAI/railtracks/pull/1383",
        level="should",
    ),
]

_STATE = ("thinking-dropped", "text-dropped")
_STATE_ASKED_FOR: dict[str, State] = {"thinking-dropped": "signed-reasoning", "server-call-dropped": "own"}
_ORIGINS = [
    Origin(provider="Anthropic", model="claude-sonnet-4-6", thoughts=("signed",), thinks_again=True, next=_STATE),
    Origin(provider="Anthropic", model="claude-opus-4-8", thoughts=("hidden",), thinks_again=True, next=_STATE),
]


class MessagesHistory(History):
    rules = _RULES
    origins = _ORIGINS
    state_asked_for = _STATE_ASKED_FOR
    carries = frozenset({"reasoning", "signed-reasoning"})
    for_any_model = frozenset(_STATE)

    def resolved(self, turn: Turn, parts: list[Part], later: Body) -> list[Part]:
        previous = previous_message_id(later)
        if not previous:
            return parts
        starts = [fields.mapping(fields.mapping(message.value).get("message")) for message in turn.messages]
        continues_turn = previous in [start.get("id") for start in starts]
        answered = {part.content for part in parts if part.kind == "result"}
        # Nobody knows what a server keeps of a broken call or a cut turn, so there a result is optional.
        awaited = {call.id for call in turn.expect.tool_calls} if turn.expect.ending == "tool_calls" else set()
        stored = []
        for call in _stored_calls(turn):
            if not continues_turn:  # it had its result in an earlier request, which was judged by itself
                stored += [call, Part("result", call.content, call.place, value=call.value, is_stored=True)]
            elif call.content in answered or call.content in awaited:
                stored.append(call)
        return [*stored, *parts]

    def first_request(self, model: str, prompt: str, tools: list[Tool]) -> Body:
        messages = [{"role": "user", "content": prompt}]
        request: Body = {"model": model, "max_tokens": 4096, "messages": messages, "stream": True}
        return request | {"tools": [_tool(tool) for tool in tools]} if tools else request

    def next_request(self, turn: Turn, results: list[str], follow_up: str | None) -> Body:
        blocks = _returnable_blocks(turn, ends_turn=bool(follow_up))
        calls = [block for block in blocks if block["type"] == "tool_use"]
        answers = [
            {"type": "tool_result", "tool_use_id": call["id"], "content": result}
            for call, result in zip(calls, results, strict=True)
        ]
        if follow_up:
            answers.append({"type": "text", "text": follow_up})
        messages = list(turn.request["messages"])
        if not all(map(is_thinking, blocks)):
            messages.append({"role": "assistant", "content": blocks})
        return turn.request | {"messages": [*messages, {"role": "user", "content": answers}]}


def _stored_calls(turn: Turn) -> Iterator[Part]:
    for block in thinking.wire_blocks(turn):
        if block.get("type") == "tool_use":
            call_id, name = fields.text(block.get("id")), fields.text(block.get("name"))
            yield Part("call", call_id, ("thread",), name, block.get("input"), is_stored=True)


def _tool(tool: Tool) -> Body:
    if tool.kind == "server":
        return {"type": _SERVER_TOOL_TYPES.get(tool.name, tool.name), "name": tool.name}
    return {"name": tool.name, "input_schema": tool.parameters}


def _returnable_blocks(turn: Turn, ends_turn: bool) -> list[Block]:
    """The turn's blocks without those that Anthropic refuses. If the user ends the turn, so is an open server call."""
    wire = thinking.wire_blocks(turn)
    answered = {fields.text(block.get("tool_use_id")) for block in wire}
    finished = deque(turn.expect.tool_calls)
    blocks: list[Block] = []
    for block in wire:
        if block.get("type") == "tool_use":
            if finished and (finished[0].id, finished[0].name) == (block.get("id") or None, block.get("name")):
                blocks.append(_call(finished.popleft(), len(blocks)))
        elif block.get("type") == "text":
            if fields.text(block.get("text")).strip():
                blocks.append({"type": "text", "text": block["text"]})
        elif is_server_call(block):
            may_stay_open = not ends_turn and block.get("input") is not None
            if may_stay_open or fields.text(block.get("id")) in answered:
                blocks.append(block)
        elif thinking.is_signed(block) or is_server_result(block):
            blocks.append(block)
    for call in finished:  # a gateway's blocks can be too malformed to show where it stood
        blocks.append(_call(call, len(blocks)))
    return blocks


def _call(call: FinishedCall, number: int) -> Block:
    return {"type": "tool_use", "id": call.id or f"toolu_own_{number}", "name": call.name, "input": call.input}
