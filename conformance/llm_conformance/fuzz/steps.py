"""What a turn's steps mean, and which steps it is fair to send."""

import itertools
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import msgspec

from llm_conformance.model import json_values
from llm_conformance.model.adapter import ToolKind
from llm_conformance.model.transcript import Expect, FinishedCall, Tokens, UnfinishedCall
from llm_conformance.model.turn import (
    Arguments,
    Close,
    End,
    Open,
    Say,
    Sign,
    Step,
    Think,
    Thought,
    UnusualOrder,
    input_with,
)

Steps = tuple[Step, ...]
Delta = Say | Think | Arguments

NORMAL_REASONS = ("stop", "tool_calls")
# Adapters build typed tools from an input's keys, so the odd keys are all further in.
PARAMETERS = ("city", "query", "options", "days")

_LONE_SURROGATE = re.compile(r"[\ud800-\udfff]")


@dataclass
class Call:
    """One call, gathered from its steps."""

    id: str
    name: str
    kind: ToolKind
    late: bool
    """Whether it opens after the ending."""
    arguments: str = ""
    closed: bool = False

    @property
    def input(self) -> Any:
        if self.kind == "function":
            return json_values.parse(self.arguments or "{}")
        return input_with(self.arguments, self.kind)


def calls(steps: Sequence[Step]) -> list[Call]:
    found: dict[str, Call] = {}
    ended = False
    for step in steps:
        match step:
            case Open(call_id, name, kind):
                found[call_id] = Call(call_id, name, kind, late=ended)
            case Arguments(call_id, text):
                found[call_id].arguments += text
            case Close(call_id):
                found[call_id].closed = True
            case End():
                ended = True
    return list(found.values())


class Thinking(NamedTuple):
    """One thought, and the indexes of its steps."""

    kind: Thought
    indexes: range


def thoughts(steps: Sequence[Step]) -> list[Thinking]:
    found = []
    start = 0  # of the run of `Think` steps that is under way
    for index, step in enumerate(steps):
        if isinstance(step, Sign):
            found.append(Thinking("signed" if start < index else "hidden", range(start, index + 1)))
        elif isinstance(step, Think):
            continue
        elif start < index:
            found.append(Thinking("plain", range(start, index)))
        start = index + 1
    return found


def end_of(steps: Sequence[Step]) -> End:
    return next(step for step in steps if isinstance(step, End))


def meaning(steps: Sequence[Step]) -> Expect:
    """What fair steps say. It comes from the steps themselves, so a fault in a reader cannot get into it."""
    end = end_of(steps)
    finished, unfinished = [], []
    for call in calls(steps):
        if call.closed and (end.reason in NORMAL_REASONS or not call.late):
            finished.append(FinishedCall(id=call.id, name=call.name, kind=call.kind, input=call.input))
        else:
            unfinished.append(UnfinishedCall(id=call.id, name=call.name, kind=call.kind))
    return Expect(
        text="".join(step.text for step in steps if isinstance(step, Say)),
        reasoning="".join(step.text for step in steps if isinstance(step, Think)),
        tool_calls=finished,
        unfinished_calls=unfinished,
        ending=end.reason,
        error=end.message or None,
        usage=Tokens(end.input_tokens, end.output_tokens),
    )


def without_call(steps: Sequence[Step], call_id: str) -> Steps:
    return tuple(step for step in steps if not isinstance(step, Open | Arguments | Close) or step.id != call_id)


def with_fitting_reason(steps: Sequence[Step]) -> Steps:
    """A normal ending says `tool_calls` if a call came before it, and `stop` if none did."""
    end = end_of(steps)
    if end.reason in NORMAL_REASONS:
        has_called = any(not call.late for call in calls(steps))
        end = msgspec.structs.replace(end, reason="tool_calls" if has_called else "stop")
    return tuple(end if isinstance(step, End) else step for step in steps)


def recut(steps: Sequence[Step], cut: Callable[[str], Sequence[str]]) -> Steps:
    """The same turn, with each run of deltas joined and then cut anew."""
    result: list[Step] = []
    for _, group in itertools.groupby(steps, channel):
        run = list(group)
        deltas = [step for step in run if isinstance(step, Delta)]
        if deltas:
            whole = "".join(delta.text for delta in deltas)
            run = [with_text(deltas[0], piece) for piece in cut(whole)]
        result += run
    return tuple(result)


def merged(steps: Sequence[Step]) -> Steps:
    """The same turn, with each run of deltas as one."""
    return recut(steps, lambda text: [text])


def channel(step: Step) -> object:
    """Equal for deltas that continue one another."""
    return step.id if isinstance(step, Arguments) else type(step)


def with_text(delta: Delta, text: str) -> Delta:
    return msgspec.structs.replace(delta, text=text)


def unusual_orders_in(steps: Sequence[Step]) -> set[UnusualOrder]:
    orders: set[UnusualOrder] = set()
    open_calls = 0
    ended = False
    for step in steps:
        if isinstance(step, Open):
            open_calls += 1
        elif isinstance(step, Close):
            open_calls -= 1
        if open_calls > 1:
            orders.add("interleaved-calls")

        if not ended:
            ended = isinstance(step, End)
            if open_calls and isinstance(step, Say | Think):
                orders.add("text-in-calls")
        elif isinstance(step, End):
            orders.add("repeated-end")
        elif isinstance(step, Say | Think):
            orders.add("late-text")
        else:
            orders.add("late-calls")
    return orders


def is_fair(steps: Sequence[Step]) -> bool:
    """Whether a provider could mean these steps, and the invariants leave no doubt about what they mean.

    A blank answer is left out because agent loops rightly ask again, and a call without arguments before a
    truncation because nobody can tell whether they were still to come. Custom and built-in calls come only from a
    protocol's owner, so only in the usual order.
    """
    end = end_of(steps)
    normal = end.reason in NORMAL_REASONS
    content = (Say, Open) if normal else (Say, Think, Open)
    has_content = any(isinstance(step, content) for step in steps[: steps.index(end)])
    if not has_content and end.reason != "error":
        return False
    if any(isinstance(step, Say | Think) and not step.text.strip() for step in merged(steps)):
        return False
    if any(call.kind != "function" for call in calls(steps)) and unusual_orders_in(steps):
        return False
    return all(_is_fair_call(call, normal) for call in calls(steps))


def _is_fair_call(call: Call, normal: bool) -> bool:
    if call.kind != "function":
        return bool(call.arguments.strip()) if call.closed else not normal
    value = json_values.parse(call.arguments)
    if not call.closed:
        return not normal and value is json_values.BROKEN
    if not call.arguments:
        return normal and not call.late
    if not (isinstance(value, dict) and value.keys() <= set(PARAMETERS)):
        return False
    return not _LONE_SURROGATE.search(json_values.compact(value))
