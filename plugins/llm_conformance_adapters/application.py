"""The application's part of the modes, for libraries that leave it to their caller.

It sends the model's message back as the library gave it, so a fault in that message is the library's. What is its own
choice, it does with care. It runs nothing from these turns, and leaves them out of the history: one that failed, one
with a call that cannot run, and one that was cut short, unless that is a plain answer.
"""

import contextlib
import json
from collections.abc import Callable, Generator, Iterator
from typing import Any

import pytest

from llm_conformance import Cancelled, Event, Failure, Finish, FollowUp, Request, Text, ToolAborted, ToolCall
from llm_conformance_adapters.openai_shapes import chat_result, responses_result

MAX_STEPS = 4
EXTENDING_CHAT = ("databricks", "deepseek", "gemini", "minimax", "moonshot", "openrouter", "vercel-ai-gateway", "z-ai")
"""The providers whose Chat cases rest on fields of their own."""

Events = Generator[Event, None, None]
TakeTurn = Callable[[list[Any]], Events]
"""Sends a history in OpenAI's shapes, yields the turn's events, and appends what the model said to the history."""
WriteResult = Callable[[ToolCall, str], Any]
"""Makes the history's entry for a call's output."""


def run_tool(request: Request, name: str | None, arguments: Any) -> str:
    """Every tool reports that it ran, and returns its own input."""
    request.emit(ToolCall(None, name, input=arguments))
    return json.dumps(arguments)


def skip_extensions_to_chat(request: Request) -> None:
    """For a library that claims none. DashScope has a finish word of its own, but asks nothing special of a history."""
    is_extension = request.provider in EXTENDING_CHAT or (request.provider, request.mode) == ("dashscope", "turn")
    if request.protocol == "openai-chat" and is_extension:
        pytest.skip(f"the library does not claim the fields and words that are {request.provider}'s own")


def cancel_at_first_text(events: Events) -> Iterator[Event]:
    """Closes the generator, and with it the stream that it holds open in a `with` block."""
    with contextlib.closing(events):
        for event in events:
            yield event
            if isinstance(event, Text) and event.text:
                break
    yield Cancelled()


def converse(request: Request, take_turn: TakeTurn, result_without_id: WriteResult | None = None) -> Iterator[Event]:
    """Takes as many turns as the request's mode needs. `result_without_id` is for a library whose calls have no ids."""
    history: list[Any] = [{"role": "user", "content": request.prompt}]
    if request.mode == "cancel":
        yield from cancel_at_first_text(take_turn(history))
    elif request.mode in ("loop", "follow-up"):
        yield from _until_answered(request, take_turn, history, result_without_id)
    else:
        yield from take_turn(history)
    if request.mode == "follow-up":
        yield FollowUp()
        history.append({"role": "user", "content": request.follow_up})
        yield from _until_answered(request, take_turn, history, result_without_id)


def _until_answered(
    request: Request, take_turn: TakeTurn, history: list[Any], result_without_id: WriteResult | None
) -> Iterator[Failure]:
    kinds: dict[Any, str] = {tool.name: tool.kind for tool in request.tools}
    for _ in range(MAX_STEPS):
        length_before = len(history)
        events = list(take_turn(history))
        failures = [event for event in events if isinstance(event, Failure)]
        yield from failures
        calls = [_runnable(event, kinds) for event in events if isinstance(event, ToolCall | ToolAborted)]
        has_finished = Finish("tool_calls") in events or Finish("stop") in events
        is_answer = not calls and any(isinstance(event, Text) and event.text for event in events)
        lacks_id = not result_without_id and any(call and not call.id for call in calls)
        if failures or None in calls or lacks_id or not (has_finished or is_answer):
            del history[length_before:]
            return
        if not calls:
            return
        for call in filter(None, calls):
            output = run_tool(request, call.name, call.input)
            if result_without_id:
                history.append(result_without_id(call, output))
            elif request.protocol == "openai-responses":
                history.append(responses_result(call, kinds[call.name], output))
            else:
                history.append(chat_result(call, output))


def _runnable(call: ToolCall | ToolAborted, kinds: dict[Any, str]) -> ToolCall | None:
    """The call with its input, if it is for a tool that was offered and a function's arguments are an object."""
    if isinstance(call, ToolAborted) or call.name not in kinds:
        return None
    try:
        arguments = call.input if call.raw is None else json.loads(call.raw)
    except ValueError:
        return None
    is_usable = isinstance(arguments, dict) or kinds[call.name] != "function"
    return ToolCall(call.id, call.name, input=arguments) if is_usable else None
