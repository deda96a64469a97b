"""What Bedrock wants in the requests that follow a turn."""

from collections import Counter, deque
from collections.abc import Iterator
from typing import Any

from llm_conformance.model import json_values
from llm_conformance.model.adapter import Tool
from llm_conformance.model.requests import Part, Place
from llm_conformance.model.transcript import FinishedCall
from llm_conformance.protocols import fields
from llm_conformance.protocols.bedrock_converse.blocks import Block, streamed_blocks
from llm_conformance.protocols.bedrock_converse.events import decoded, opened
from llm_conformance.protocols.history import Body, History, HistoryRule, Offence, Origin, State, Turn, holds_text

_Placed = tuple[Place, dict[str, Any]]


def _blocks(messages: list[_Placed]) -> list[_Placed]:
    return [block for place, message in messages for block in fields.placed(message, "content", place)]


def _members(messages: list[_Placed], kind: str) -> list[_Placed]:
    """What each block of one kind holds, with the block's place."""
    return [(place, fields.mapping(block[kind])) for place, block in _blocks(messages) if kind in block]


def _all_members(later: Body, kind: str) -> list[_Placed]:
    return _members(fields.placed(later, "messages"), kind)


def _id_of(member: dict[str, Any]) -> str:
    return fields.text(member.get("toolUseId"))


def _server_ids(turn: Turn) -> set[str]:
    return {block.id for block in streamed_blocks(turn.messages) if block.is_server_call}


# Calls and results


def _misplaced_results(turn: Turn, later: Body) -> Iterator[Offence]:
    """Results are in the one user's message after their calls. One that has no call at all is the judge's to find."""
    of_server = _server_ids(turn)
    called: set[str] = set()
    awaited: set[str] = set()
    for place, message in fields.placed(later, "messages"):
        is_models = message.get("role") == "assistant"
        if is_models:
            awaited |= {_id_of(call) for _, call in _members([(place, message)], "toolUse")} - of_server
            called |= awaited
            continue
        for result_place, result in _members([(place, message)], "toolResult"):
            if _id_of(result) in called - awaited:
                yield Offence(result_place)
        awaited = set()


def _repeated_ids(turn: Turn, later: Body) -> Iterator[Offence]:
    on_wire = Counter(block.id for block in streamed_blocks(turn.messages) if block.kind == "toolUse")
    for message in fields.placed(later, "messages"):
        sent: Counter[str] = Counter()
        for place, result in _members([message], "toolResult"):
            sent[_id_of(result)] += 1
            if sent[_id_of(result)] > max(on_wire[_id_of(result)], 1):
                yield Offence(place)


def _inputs_that_are_no_objects(turn: Turn, later: Body) -> Iterator[Offence]:
    for place, call in _all_members(later, "toolUse"):
        if not isinstance(call.get("input"), dict):
            yield Offence(place, call.get("input"))


def _results_that_are_no_objects(turn: Turn, later: Body) -> Iterator[Offence]:
    for place, result in _all_members(later, "toolResult"):
        for content in fields.mappings(result.get("content")):
            if not isinstance(content.get("json", {}), dict):
                yield Offence(place, content["json"])


def _empty_errors(turn: Turn, later: Body) -> Iterator[Offence]:
    for place, result in _all_members(later, "toolResult"):
        if result.get("status") == "error" and not result.get("content"):
            yield Offence(place)


def _calls_without_tools(turn: Turn, later: Body) -> Iterator[Offence]:
    """A server's own call may come in a case that offers no tool at all."""
    if turn.request.get("toolConfig") and not later.get("toolConfig"):
        yield from (Offence(place) for place, _ in _all_members(later, "toolUse")[:1])


# Text


def _empty_messages(turn: Turn, later: Body) -> Iterator[Offence]:
    return (Offence(place) for place, message in fields.placed(later, "messages") if not message.get("content"))


def _empty_texts(turn: Turn, later: Body) -> Iterator[Offence]:
    blocks = _blocks(fields.placed(later, "messages"))
    return (Offence(place) for place, block in blocks if block.get("text") == "")


def _blank_texts(turn: Turn, later: Body) -> Iterator[Offence]:
    for place, block in _blocks(fields.placed(later, "messages")):
        if fields.text(block.get("text")).isspace():
            yield Offence(place, block["text"], is_as_cited=False)


def _dropped_text(turn: Turn, later: Body) -> Iterator[Offence]:
    sent = _turn_in_progress(turn, later)
    if sent and not holds_text([fields.text(block.get("text")) for _, block in _blocks(sent)], turn.expect.text):
        yield Offence(sent[0][0])


def _texts_moved_behind_calls(turn: Turn, later: Body) -> Iterator[Offence]:
    on_wire = [block.kind for block in streamed_blocks(turn.messages) if block.kind in ("text", "toolUse")]
    sent = [(place, block) for place, block in _blocks(_turn_in_progress(turn, later)) if "cachePoint" not in block]
    if on_wire[-1:] == ["toolUse"] and any("toolUse" in block for _, block in sent) and "text" in sent[-1][1]:
        yield Offence(sent[-1][0])


# Reasoning


def _turn_in_progress(turn: Turn, later: Body) -> list[_Placed]:
    """The model's messages as they were sent back, if the request only answers their calls."""
    added = fields.placed(later, "messages")[len(fields.placed(turn.request, "messages")) :]
    count = next((number for number, (_, message) in enumerate(added) if message.get("role") != "assistant"), 0)
    answers = added[count:]
    has_moved_on = any(message.get("role") == "assistant" for _, message in answers)
    return added[:count] if _members(answers, "toolResult") and not has_moved_on else []


def _state_of(reasoning: dict[str, Any]) -> tuple[str, str] | bytes | None:
    """What must come back as it was: a text with its signature, or redacted bytes. None if it has neither."""
    thought = fields.mapping(reasoning.get("reasoningText"))
    if signature := fields.text(thought.get("signature")):
        return fields.text(thought.get("text")), signature
    return decoded(reasoning.get("redactedContent")) or None


def _states_on_wire(turn: Turn) -> list[tuple[str, str] | bytes]:
    states = [_state_of(block.reasoning()) for block in streamed_blocks(turn.messages)]
    return [state for state in states if state]


def _unsigned_reasoning(turn: Turn, later: Body) -> Iterator[Offence]:
    return (Offence(place) for place, sent in _all_members(later, "reasoningContent") if not _state_of(sent))


def _messages_of_reasoning_alone(turn: Turn, later: Body) -> Iterator[Offence]:
    for place, message in fields.placed(later, "messages"):
        blocks = fields.mappings(message.get("content"))
        if blocks and all("reasoningContent" in block for block in blocks):
            yield Offence(place)


def _changed_reasoning(turn: Turn, later: Body) -> Iterator[Offence]:
    originals = set(_states_on_wire(turn))
    added = fields.placed(later, "messages")[len(fields.placed(turn.request, "messages")) :]
    for place, sent in _members(added, "reasoningContent"):
        state = _state_of(sent)
        if state and state not in originals:
            thought = fields.mapping(sent.get("reasoningText"))
            yield Offence(place, thought.get("text"), is_as_cited=bool(thought))


def _dropped_reasoning(turn: Turn, later: Body) -> Iterator[Offence]:
    """A finished turn may lose its reasoning. So may one with a broken call, which cannot be sent back as it was."""
    sent = _turn_in_progress(turn, later)
    is_lacking = len(_members(sent, "reasoningContent")) < len(_states_on_wire(turn))
    if sent and is_lacking and not turn.expect.unfinished_calls:
        yield Offence(sent[0][0], [opened(block)[0] for _, block in _blocks(sent)])


def _moved_reasoning(turn: Turn, later: Body) -> Iterator[Offence]:
    """A turn that began with reasoning must begin with it again."""
    sent, wire = _turn_in_progress(turn, later), streamed_blocks(turn.messages)
    kinds = [opened(block)[0] for _, block in _blocks(sent)]
    if wire and _state_of(wire[0].reasoning()) and "reasoningContent" in kinds and kinds[0] != "reasoningContent":
        yield Offence(_members(sent, "reasoningContent")[0][0], kinds)


_EXPECTED_RESULTS = "Expected toolResult blocks at messages.2.content for the following Ids"
_BLANK_TEXT = "The text field in the ContentBlock object at messages.2.content.1 is blank."
_NO_PREFILL = "This model does not support assistant message prefill."
_EXPECTED_THINKING = "Expected 'thinking' or 'redacted_thinking', but found 'tool_use'."
_RULES = [
    HistoryRule(
        id="call-without-result",
        invariant="history-paired",
        problem="is a call with no result",
        answer=_EXPECTED_RESULTS,
        source="https://github.com/NousResearch/hermes-agent/issues/108584",
        always=True,
    ),
    HistoryRule(
        id="result-without-call",
        invariant="history-paired",
        problem="is a result with no call",
        answer="The number of toolResult blocks at messages.2.content exceeds the number of toolUse blocks",
        source="https://github.com/Just-Curieous/Curie/issues/16",
        always=True,
    ),
    HistoryRule(
        id="result-misplaced",
        invariant="history-paired",
        check=_misplaced_results,
        problem="is a result that is not in the first message of the user's after its call",
        answer=_EXPECTED_RESULTS,
        source="https://github.com/agno-agi/agno/pull/6694",
        always=True,
    ),
    HistoryRule(
        id="result-id-repeated",
        invariant="history-valid",
        check=_repeated_ids,
        problem="has the id of an earlier result in its message",
        answer="The toolResult blocks at messages.X.content contain duplicate Ids",
        source="https://github.com/BerriAI/litellm/issues/20047",
        always=True,
    ),
    HistoryRule(
        id="input-not-an-object",
        invariant="history-valid",
        check=_inputs_that_are_no_objects,
        problem="is a call whose input is no object",
        answer="The format of the value at messages.N.content.M.toolUse.input is invalid",
        source="https://github.com/vercel/ai/pull/19023",
        always=True,
    ),
    HistoryRule(
        id="result-not-an-object",
        invariant="history-valid",
        check=_results_that_are_no_objects,
        problem="is a result whose `json` is no object",
        answer="Provide a json object for the field and try again.",
        source="https://github.com/deepset-ai/haystack-core-integrations/pull/3766",
        always=True,
    ),
    HistoryRule(
        id="empty-error-result",
        invariant="history-valid",
        check=_empty_errors,
        problem="is a failed result with no content",
        answer="toolResult cannot be empty when status value is error.",
        source="https://github.com/aws-samples/sample-multi-agent-orchestration-chat-on-agentcore/issues/15",
        always=True,
    ),
    HistoryRule(
        id="tools-withdrawn",
        invariant="history-valid",
        check=_calls_without_tools,
        problem="is a call in a request that has no `toolConfig`",
        answer="The toolConfig field must be defined when using toolUse and toolResult content blocks.",
        source="https://github.com/vxcontrol/pentagi/pull/196",
        always=True,
    ),
    HistoryRule(
        id="empty-message",
        invariant="history-valid",
        check=_empty_messages,
        problem="has no content",
        answer="The content field in the Message object at messages.N is empty.",
        source="https://github.com/archestra-ai/archestra/pull/4220",
        always=True,
    ),
    HistoryRule(
        id="empty-text",
        invariant="history-valid",
        check=_empty_texts,
        problem="is an empty text block",
        answer=_BLANK_TEXT,
        source="https://github.com/OpenHands/OpenHands/issues/5339",
        always=True,
    ),
    HistoryRule(
        id="blank-text",
        invariant="history-valid",
        check=_blank_texts,
        problem="is text of whitespace alone",
        answer=_BLANK_TEXT,
        source="https://github.com/OpenHands/OpenHands/issues/5339",
        level="should",  # the report does not show whether whitespace counts as blank
        always=True,
    ),
    HistoryRule(
        id="reasoning-unsigned",
        invariant="history-valid",
        check=_unsigned_reasoning,
        problem="is reasoning with no signature",
        answer="signature: Field required",
        source="https://github.com/can1357/oh-my-pi/pull/333",
    ),
    HistoryRule(
        id="reasoning-alone",
        invariant="history-valid",
        check=_messages_of_reasoning_alone,
        problem="has reasoning and nothing after it",
        answer=_NO_PREFILL,
        source="https://github.com/NousResearch/hermes-agent/issues/105780",
        level="should",  # one report, and older models take it
    ),
    HistoryRule(
        id="text-after-call",
        invariant="history-valid",
        check=_texts_moved_behind_calls,
        problem="is text that came before the calls, and now follows them",
        answer=_NO_PREFILL,
        source="https://github.com/NousResearch/hermes-agent/issues/108200",
    ),
    HistoryRule(
        id="reasoning-changed",
        invariant="state-returned",
        check=_changed_reasoning,
        problem="is reasoning that differs from what was signed or redacted",
        answer="Invalid signature in thinking block",
        source="https://github.com/can1357/oh-my-pi/pull/333",
        always=True,
    ),
    HistoryRule(
        id="reasoning-moved",
        invariant="state-returned",
        check=_moved_reasoning,
        problem="is reasoning that no longer opens its turn",
        answer="When 'thinking' is enabled, a final 'assistant' message must start with a thinking block.",
        source="https://github.com/RooCodeInc/Roo-Code/pull/11238",
    ),
    HistoryRule(
        id="reasoning-dropped",
        invariant="state-returned",
        check=_dropped_reasoning,
        problem="lacks a reasoning block of the turn",
        answer=_EXPECTED_THINKING,
        source="https://github.com/RooCodeInc/Roo-Code/pull/11238",
    ),
    HistoryRule(
        id="redacted-reasoning-dropped",
        invariant="state-returned",
        check=_dropped_reasoning,
        problem="lacks the turn's redacted reasoning",
        answer=None,
        source="https://github.com/earendil-works/pi/pull/8314",
        level="should",  # no report shows OpenAI's models refuse the request
    ),
    HistoryRule(
        id="text-dropped",
        invariant="state-returned",
        check=_dropped_text,
        problem="lacks the text that came beside its calls",
        answer=None,
        source="https://github.com/NousResearch/hermes-agent/pull/107472",
        level="should",
    ),
]

_CLAUDE = ("reasoning-dropped", "reasoning-moved", "reasoning-unsigned", "text-dropped")
_STATE_ASKED_FOR: dict[str, State] = {"reasoning-dropped": "signed-reasoning", "redacted-reasoning-dropped": "own"}
_ORIGINS = [
    Origin(provider="Amazon Bedrock", model="us.anthropic.claude-sonnet-4-6", thoughts=("signed",), next=_CLAUDE),
    Origin(
        provider="Amazon Bedrock",
        model="global.openai.gpt-5.6-terra",
        thoughts=("hidden",),
        next=("redacted-reasoning-dropped", "text-dropped"),
    ),
]


class ConverseHistory(History):
    rules = _RULES
    origins = _ORIGINS
    state_asked_for = _STATE_ASKED_FOR
    carries = frozenset({"reasoning", "signed-reasoning"})
    for_any_model = frozenset({"text-dropped"})

    def resolved(self, turn: Turn, parts: list[Part], later: Body) -> list[Part]:
        """A client may send a server's own call back without its type."""
        of_server = _server_ids(turn)
        return [part for part in parts if part.kind not in ("call", "result") or part.content not in of_server]

    def first_request(self, model: str, prompt: str, tools: list[Tool]) -> Body:
        """The model is in the address."""
        messages = [{"role": "user", "content": [{"text": prompt}]}]
        request: Body = {"messages": messages, "inferenceConfig": {"maxTokens": 4096}}
        return request | {"toolConfig": {"tools": [_tool(tool) for tool in tools]}} if tools else request

    def next_request(self, turn: Turn, results: list[str], follow_up: str | None) -> Body:
        content = _returnable_content(turn)
        calls = [block["toolUse"] for block in content if "toolUse" in block and "type" not in block["toolUse"]]
        answers: list[Body] = [
            {"toolResult": {"toolUseId": call["toolUseId"], "content": [{"text": result}]}}
            for call, result in zip(calls, results, strict=True)
        ]
        if follow_up:
            answers.append({"text": follow_up})
        messages = list(turn.request["messages"])
        if any("reasoningContent" not in block for block in content):
            messages.append({"role": "assistant", "content": content})
        return turn.request | {"messages": [*messages, {"role": "user", "content": answers}]}


def _tool(tool: Tool) -> Body:
    if tool.kind == "server":
        return {"systemTool": {"name": tool.name}}
    return {"toolSpec": {"name": tool.name, "inputSchema": {"json": tool.parameters}}}


def _returnable_content(turn: Turn) -> list[Body]:
    """The turn's blocks without those that Bedrock refuses."""
    wire = streamed_blocks(turn.messages)
    results = {block.id: block for block in wire if block.kind == "toolResult"}
    finished = deque(turn.expect.tool_calls)
    content: list[Body] = []
    for block in wire:
        if block.is_client_call:
            if finished and (finished[0].id, finished[0].name) == (block.id or None, block.start.get("name")):
                content.append(_call(finished.popleft(), len(content)))
        elif block.is_server_call and block.id in results:
            content += _server_call_with_result(block, results[block.id])
        elif block.text.strip():
            content.append({"text": block.text})
        elif _state_of(block.reasoning()):
            content.append({"reasoningContent": block.reasoning()})
    for call in finished:  # a gateway's blocks can be too malformed to show where it stood
        content.append(_call(call, len(content)))
    return content


def _call(call: FinishedCall, number: int) -> Body:
    return {"toolUse": {"toolUseId": call.id or f"tooluse_own_{number}", "name": call.name, "input": call.input}}


def _server_call_with_result(call: Block, result: Block) -> list[Body]:
    value = fields.mapping(json_values.parse(call.input_text))
    output = [item for delta in result.deltas for item in fields.mappings(delta.get("toolResult"))]
    return [{"toolUse": call.start | {"input": value}}, {"toolResult": result.start | {"content": output}}]
