"""What Chat Completions servers refuse in the requests that follow a turn, and a request that they all accept."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from llm_conformance.model import json_values
from llm_conformance.model.adapter import Tool
from llm_conformance.model.requests import Place
from llm_conformance.model.script import CLOSING_TEXT
from llm_conformance.model.transcript import FinishedCall
from llm_conformance.protocols import fields
from llm_conformance.protocols.history import Body, History, HistoryRule, Offence, Origin, Turn
from llm_conformance.protocols.openai_chat import state


def sent_calls(later: Body) -> Iterator[tuple[Place, Body]]:
    for place, message in fields.placed(later, "messages"):
        yield from fields.placed(message, "tool_calls", place)


def wire_ids(turn: Turn) -> list[str | None]:
    return [call.id for call in turn.expect.tool_calls] + [call.id for call in turn.expect.unfinished_calls]


def results_apart(turn: Turn, later: Body) -> Iterator[Offence]:
    """Results that another message parts from their calls. Those with no call at all are the judge's to find."""
    due: Counter[str] = Counter()  # the unanswered calls of the last message that is no result
    overdue: Counter[str] = Counter()
    for place, message in fields.placed(later, "messages"):
        call_id = fields.text(message.get("tool_call_id"))
        if message.get("role") != "tool":
            overdue.update(due)
            due = Counter(fields.text(call.get("id")) for call in fields.mappings(message.get("tool_calls")))
        elif due[call_id]:
            due[call_id] -= 1
        elif overdue[call_id]:
            overdue[call_id] -= 1
            yield Offence(place)


def nameless_calls(turn: Turn, later: Body) -> Iterator[Offence]:
    for place, call in sent_calls(later):
        if not fields.mapping(call.get("function") or call.get("custom")).get("name"):
            yield Offence(place)


def repeated_ids(turn: Turn, later: Body) -> Iterator[Offence]:
    """A server that repeats an id itself is taken to accept that."""
    given = [call_id for call_id in wire_ids(turn) if call_id]
    if len(set(given)) < len(given):
        return
    for message_place, message in fields.placed(later, "messages"):
        seen = set()
        for place, call in fields.placed(message, "tool_calls", message_place):
            call_id = fields.text(call.get("id"))
            if call_id and call_id in seen:
                yield Offence(place)
            seen.add(call_id)


def _results_without_id(turn: Turn, later: Body) -> Iterator[Offence]:
    """A server that gives a call no id is taken to accept an empty one."""
    may_be_empty = not all(wire_ids(turn))
    for place, message in fields.placed(later, "messages"):
        call_id = message.get("tool_call_id")
        has_id = isinstance(call_id, str) and (call_id or may_be_empty)
        if message.get("role") == "tool" and not has_id:
            yield Offence(place)


def _empty_call_lists(turn: Turn, later: Body) -> Iterator[Offence]:
    for place, message in fields.placed(later, "messages"):
        if message.get("tool_calls") == []:
            yield Offence((*place, "tool_calls"))


def _arguments(later: Body) -> Iterator[tuple[Place, Any]]:
    for place, call in sent_calls(later):
        if isinstance(call.get("function"), dict):
            yield (*place, "function", "arguments"), call["function"].get("arguments")


def _is_empty(arguments: Any) -> bool:
    return arguments is None or (isinstance(arguments, str) and arguments.strip() in ("", "null"))


def _empty_arguments(turn: Turn, later: Body) -> Iterator[Offence]:
    for place, arguments in _arguments(later):
        if _is_empty(arguments):
            yield Offence(place, arguments)


def _broken_arguments(turn: Turn, later: Body) -> Iterator[Offence]:
    for place, arguments in _arguments(later):
        value = json_values.parse(arguments) if isinstance(arguments, str) else arguments
        if not (_is_empty(arguments) or isinstance(value, dict)):
            yield Offence(place, arguments)


_UNANSWERED = (
    "An assistant message with 'tool_calls' must be followed by tool messages responding to each 'tool_call_id'"
)

_RULES = [
    HistoryRule(
        id="call-without-result",
        invariant="history-paired",
        problem="is a call with no result",
        answer=_UNANSWERED,
        source="https://github.com/langgenius/dify-official-plugins/issues/2352",
        always=True,
    ),
    HistoryRule(
        id="result-without-call",
        invariant="history-paired",
        problem="is a result with no call",
        answer="Messages with role 'tool' must be a response to a preceding message with 'tool_calls'",
        source="https://github.com/diegosouzapw/OmniRoute/issues/2893",
        always=True,
    ),
    HistoryRule(
        id="result-apart",
        invariant="history-paired",
        check=results_apart,
        problem="is a result that another message parts from its call",
        answer=_UNANSWERED,
        source="https://github.com/gptme/gptme/pull/3422",
        always=True,
    ),
    HistoryRule(
        id="result-without-id",
        invariant="history-valid",
        check=_results_without_id,
        problem="is a result with no tool_call_id",
        answer="Missing parameter 'tool_call_id': messages with role 'tool' must have a 'tool_call_id'.",
        source="https://github.com/run-llama/multi-agent-concierge/pull/16",
        always=True,
    ),
    HistoryRule(
        id="call-id-repeated",
        invariant="history-valid",
        check=repeated_ids,
        problem="has the id of an earlier call in its message",
        answer="Invalid parameter: Duplicate value for 'tool_call_id'",
        source="https://github.com/agno-agi/agno/issues/5116",
        always=True,
    ),
    HistoryRule(
        id="nameless-call",
        invariant="history-valid",
        check=nameless_calls,
        problem="is a call with no name",
        answer="Invalid 'messages[69].tool_calls[0].function.name': empty string.",
        source="https://github.com/continuedev/continue/issues/11645",
        always=True,
    ),
    HistoryRule(
        id="empty-call-list",
        invariant="history-valid",
        check=_empty_call_lists,
        problem="is an empty list",
        answer="Invalid 'messages[1].tool_calls': empty array. Expected an array with minimum length 1",
        source="https://github.com/openai/openai-node/pull/1341",
        always=True,
    ),
    HistoryRule(
        id="broken-arguments",
        invariant="history-valid",
        check=_broken_arguments,
        problem="is not a JSON object",
        answer='The "function.arguments" parameter of the code model must be in JSON format.',
        source="https://github.com/HKUDS/nanobot/issues/1487",
    ),
    HistoryRule(
        id="empty-arguments",
        invariant="history-valid",
        check=_empty_arguments,
        problem="is empty, where a call with no input needs {}",
        answer="tool_use.input: Input should be a valid dictionary",
        source="https://github.com/MoonshotAI/kimi-cli/pull/1764",
    ),
]

_ORIGINS = [
    Origin(provider="OpenAI", model="gpt-4.1"),
    Origin(
        provider="DeepSeek",
        model="deepseek-v4-pro",
        thoughts=("plain",),
        next=("deepseek-reasoning-dropped", "reasoning-changed"),
        sender="compatible",
    ),
    Origin(
        provider="Gemini",
        model="gemini-3-flash-preview",
        thoughts=("hidden",),
        next=("call-signature-dropped", "call-signature-replaced"),
        sender="compatible",
    ),
]


class ChatHistory(History):
    rules: Sequence[HistoryRule] = (*_RULES, *state.RULES)
    origins = _ORIGINS
    state_asked_for = state.ASKED_FOR

    def first_request(self, model: str, prompt: str, tools: list[Tool]) -> Body:
        request: Body = {"model": model, "messages": [{"role": "user", "content": prompt}], "stream": True}
        return request | {"tools": [_tool(tool) for tool in tools]} if tools else request

    def next_request(self, turn: Turn, results: list[str], follow_up: str | None) -> Body:
        extras = state.extra_contents(turn)
        calls = [_call(call, number, extras) for number, call in enumerate(turn.expect.tool_calls)]
        messages = list(turn.request["messages"])
        if calls or turn.expect.text:
            assistant = {"role": "assistant"} | self._content_and_reasoning(turn)
            messages.append(assistant | {"tool_calls": calls} if calls else assistant)
        for call, result in zip(calls, results, strict=True):
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": result})
        if follow_up and results:
            messages.append({"role": "assistant", "content": CLOSING_TEXT})
        if follow_up:
            messages.append({"role": "user", "content": follow_up})
        return turn.request | {"messages": messages}

    def _content_and_reasoning(self, turn: Turn) -> Body:
        return {"content": turn.expect.text or None} | state.reasoning_fields(turn)


def _tool(tool: Tool) -> Body:
    if tool.kind == "custom":
        return {"type": "custom", "custom": {"name": tool.name}}
    return {"type": "function", "function": {"name": tool.name, "parameters": tool.parameters}}


def _call(call: FinishedCall, number: int, extras: dict[str, Body]) -> Body:
    call_id = call.id or f"call{number:05}"
    if call.kind == "custom":
        return {"id": call_id, "type": "custom", "custom": {"name": call.name, "input": call.input}}
    function = {"name": call.name, "arguments": json_values.compact(call.input)}
    entry = {"id": call_id, "type": "function", "function": function}
    extra = extras.get(call.id or "")
    return entry | {"extra_content": extra} if extra else entry
