"""What Ollama wants in the requests that follow a turn.

It refuses only what does not fit its types. It renders any other history into a prompt, where a call without a result
or a lost thought makes the model's answer worse. So most of its rules are a `should`.
"""

import dataclasses
from collections import defaultdict, deque
from collections.abc import Iterator
from typing import ClassVar

from llm_conformance.model.adapter import Tool
from llm_conformance.model.requests import Part, Place
from llm_conformance.protocols import fields
from llm_conformance.protocols.history import Body, History, HistoryRule, Offence, Origin, State, Turn, holds_text
from llm_conformance.protocols.ollama_chat.api import role_of
from llm_conformance.protocols.ollama_chat.chunk import parse_call
from llm_conformance.protocols.ollama_chat.writer import assistant_message

_TOOL_CALLING_DOCS = "https://docs.ollama.com/capabilities/tool-calling"


def _arguments_that_are_no_object(turn: Turn, later: Body) -> Iterator[Offence]:
    for message_place, message in fields.placed(later, "messages"):
        for place, call in fields.placed(message, "tool_calls", message_place):
            arguments = parse_call(call).arguments
            if not isinstance(arguments, dict | None):
                yield Offence((*place, "function", "arguments"), arguments, is_as_cited=isinstance(arguments, str))


def _content_that_is_no_text(turn: Turn, later: Body) -> Iterator[Offence]:
    for place, message in fields.placed(later, "messages"):
        content = message.get("content")
        if not isinstance(content, str | None):
            yield Offence((*place, "content"), is_as_cited=isinstance(content, list))


def _current_steps(later: Body) -> list[tuple[Place, Body]]:
    """The model's messages since the user last spoke. Templates leave out the thinking of earlier ones."""
    steps: list[tuple[Place, Body]] = []
    for place, message in fields.placed(later, "messages"):
        if role_of(message) == "assistant":
            steps.append((place, message))
        elif role_of(message) == "user":
            steps = []
    return steps


def _dropped_thinking(turn: Turn, later: Body) -> Iterator[Offence]:
    """Thinking that goes back inside `content` reaches the model too. A request that turned it off is owed none."""
    if turn.request.get("think") is False:
        return
    steps = _current_steps(later)
    texts = [fields.text(message.get(key)) for key in ("thinking", "content") for _, message in steps]
    if steps and not holds_text(texts, turn.expect.reasoning):
        yield Offence(steps[0][0])


def _dropped_text(turn: Turn, later: Body) -> Iterator[Offence]:
    steps = _current_steps(later)
    texts = [fields.text(message.get("content")) for _, message in steps]
    if steps and not holds_text(texts, turn.expect.text):
        yield Offence(steps[0][0])


_RULES = [
    HistoryRule(
        id="call-without-result",
        invariant="history-paired",
        problem="is a call with no result",
        answer=None,
        source=_TOOL_CALLING_DOCS,
        level="should",
        always=True,
    ),
    HistoryRule(
        id="result-without-call",
        invariant="history-paired",
        problem="is a result with no call",
        answer=None,
        source="https://github.com/ollama/ollama/issues/11704",
        level="should",
        always=True,
    ),
    HistoryRule(
        id="arguments-not-an-object",
        invariant="history-valid",
        check=_arguments_that_are_no_object,
        problem="is no object",
        answer=(
            "json: cannot unmarshal string into Go struct field ChatRequest.messages of type "
            "api.ToolCallFunctionArguments"
        ),
        source="https://github.com/neuron-core/neuron-ai/issues/219",
        always=True,
    ),
    HistoryRule(
        id="content-not-text",
        invariant="history-valid",
        check=_content_that_is_no_text,
        problem="is no string",
        answer="json: cannot unmarshal array into Go struct field ChatRequest.messages.content of type string",
        source="https://github.com/BerriAI/litellm/issues/11273",
        always=True,
    ),
    HistoryRule(
        id="thinking-dropped",
        invariant="state-returned",
        check=_dropped_thinking,
        problem="lacks the thinking that came before its calls",
        answer=None,
        source="https://github.com/openclaw/openclaw/issues/141356",
        level="should",
    ),
    HistoryRule(
        id="text-dropped",
        invariant="state-returned",
        check=_dropped_text,
        problem="lacks the text that came beside its calls",
        answer=None,
        source=_TOOL_CALLING_DOCS,
        level="should",
    ),
]


class _OpenCalls:
    """The calls of one step that have no result yet."""

    def __init__(self) -> None:
        self._answered: set[Place] = set()
        self._by_id: dict[str, deque[Part]] = defaultdict(deque)
        self._by_name: dict[str, deque[Part]] = defaultdict(deque)
        self._in_order: deque[Part] = deque()

    def add(self, call: Part) -> None:
        self._in_order.append(call)
        self._by_name[call.name].append(call)
        if call.content:
            self._by_id[call.content].append(call)

    def take(self, result: Part) -> Part | None:
        """The first call with the result's id, or else with its tool's name, or else the first of all."""
        for calls in (self._by_id[result.content], self._by_name[result.name], self._in_order):
            while calls:
                call = calls.popleft()
                if call.place not in self._answered:
                    self._answered.add(call.place)
                    return call
        return None


class OllamaHistory(History):
    rules = _RULES
    origins = (
        Origin(provider="Ollama", model="qwen3", thoughts=("plain",), next=("thinking-dropped", "text-dropped")),
    )
    state_asked_for: ClassVar[dict[str, State]] = {"thinking-dropped": "reasoning"}
    for_any_model = frozenset({"thinking-dropped", "text-dropped"})

    def resolved(self, turn: Turn, parts: list[Part], later: Body) -> list[Part]:
        """Ids and names are optional, and a model goes by order without them. So each pair gets an id of its own."""
        resolved = []
        open_calls = _OpenCalls()
        previous_kind = None
        for part in parts:
            if previous_kind == "result" and part.kind == "call":  # the next step
                open_calls = _OpenCalls()
            if part.kind == "call":
                open_calls.add(part)
                part = dataclasses.replace(part, content=str(part.place))
            elif part.kind == "result":
                call = open_calls.take(part)
                part = dataclasses.replace(part, content=str((call or part).place))
            if part.kind in ("call", "result"):
                previous_kind = part.kind
            resolved.append(part)
        return resolved

    def first_request(self, model: str, prompt: str, tools: list[Tool]) -> Body:
        request: Body = {"model": model, "messages": [{"role": "user", "content": prompt}], "stream": True}
        functions = [{"name": tool.name, "parameters": tool.parameters} for tool in tools if tool.kind != "server"]
        offered = [{"type": "function", "function": function} for function in functions]
        return request | {"tools": offered} if offered else request

    def next_request(self, turn: Turn, results: list[str], follow_up: str | None) -> Body:
        expect = turn.expect
        calls, answers = [], []
        for call, result in zip(expect.tool_calls, results, strict=True):
            sent: Body = {"function": {"name": call.name, "arguments": call.input}}
            answer = {"role": "tool", "tool_name": call.name, "content": result}
            if call.id:
                sent["id"] = answer["tool_call_id"] = call.id
            calls.append(sent)
            answers.append(answer)
        said = assistant_message(expect.text, thinking=expect.reasoning, tool_calls=calls)
        messages = [*turn.request["messages"], said, *answers]
        if follow_up:
            messages.append({"role": "user", "content": follow_up})
        return turn.request | {"messages": messages}
