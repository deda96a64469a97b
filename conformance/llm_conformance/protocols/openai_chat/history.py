"""What Chat Completions servers want in the requests that follow a turn."""

from collections.abc import Iterator
from typing import Any

from llm_conformance.model import json_values
from llm_conformance.model.adapter import Tool
from llm_conformance.model.requests import Place
from llm_conformance.model.transcript import FinishedCall
from llm_conformance.protocols import fields
from llm_conformance.protocols.history import Body, History, HistoryRule, Offence, Turn


def _calls(later: Body) -> Iterator[tuple[Place, dict[str, Any]]]:
    for place, message in fields.placed(later, "messages"):
        yield from fields.placed(message, "tool_calls", place)


def _nameless_calls(turn: Turn, later: Body) -> Iterator[Offence]:
    for place, call in _calls(later):
        kind = "custom" if "custom" in call else "function"
        if not fields.mapping(call.get(kind)).get("name"):
            yield Offence(place)


def _empty_call_lists(turn: Turn, later: Body) -> Iterator[Offence]:
    for place, message in fields.placed(later, "messages"):
        if message.get("tool_calls") == []:
            yield Offence((*place, "tool_calls"))


_RULES = [
    HistoryRule(
        id="call-without-result",
        invariant="history-paired",
        problem="is a call with no result",
        answer="An assistant message with 'tool_calls' must be followed by tool messages responding to each "
        "'tool_call_id'",
        source="https://github.com/QwenLM/qwen-code/issues/2435",
        always=True,
    ),
    HistoryRule(
        id="nameless-call",
        invariant="history-valid",
        check=_nameless_calls,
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
]


class ChatHistory(History):
    rules = _RULES

    def first_request(self, model: str, prompt: str, tools: list[Tool]) -> Body:
        request: Body = {"model": model, "messages": [{"role": "user", "content": prompt}], "stream": True}
        return request | {"tools": [_tool(tool) for tool in tools]} if tools else request

    def next_request(self, turn: Turn, results: list[str], follow_up: str | None) -> Body:
        calls = [_call(call, number) for number, call in enumerate(turn.expect.tool_calls)]
        messages = list(turn.request["messages"])
        if calls or turn.expect.text:
            assistant: Body = {"role": "assistant", "content": turn.expect.text or None}
            messages.append(assistant | {"tool_calls": calls} if calls else assistant)
        for call, result in zip(calls, results, strict=True):
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": result})
        if follow_up:
            messages.append({"role": "user", "content": follow_up})
        return turn.request | {"messages": messages}


def _tool(tool: Tool) -> Body:
    if tool.kind == "custom":
        return {"type": "custom", "custom": {"name": tool.name}}
    return {"type": "function", "function": {"name": tool.name, "parameters": tool.parameters}}


def _call(call: FinishedCall, number: int) -> Body:
    call_id = call.id or f"call{number:05}"
    if call.kind == "custom":
        return {"id": call_id, "type": "custom", "custom": {"name": call.name, "input": call.input}}
    function = {"name": call.name, "arguments": json_values.compact(call.input)}
    return {"id": call_id, "type": "function", "function": function}
