"""Collects an adapter's events as it gives them, checked and within bounds."""

import dataclasses
import json
import traceback
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

from llm_conformance.model import json_values
from llm_conformance.model.display import shortened
from llm_conformance.model.events import (
    NOT_GIVEN,
    Event,
    Failure,
    Finish,
    FinishReason,
    Reasoning,
    Text,
    ToolAborted,
    ToolCall,
    ToolStart,
    Usage,
)
from llm_conformance.model.trace import Raised
from llm_conformance.replay.deadline import Stopped

_NAME, _COUNT = (str, type(None)), (int, type(None))
_FIELD_TYPES: dict[type, dict[str, tuple[type, ...]]] = {
    Text: {"text": (str,)},
    Reasoning: {"text": (str,)},
    ToolStart: {"id": _NAME, "name": _NAME},
    ToolCall: {"id": _NAME, "name": _NAME, "raw": _NAME},
    ToolAborted: {"id": _NAME},
    Usage: {"input_tokens": _COUNT, "output_tokens": _COUNT},
    Finish: {"reason": (str,)},
    Failure: {"message": (str,)},
}
# Exactly these, since a library's own subclass of one is raised on purpose.
_CRASHES = (AssertionError, AttributeError, IndexError, KeyError, NameError, TypeError, UnboundLocalError)
_ENGINE = str(Path(__file__).parents[1] / "_")[:-1]
_MOST_FRAMES = 4


class Recorder:
    def __init__(self, body_size: int) -> None:
        self.events: list[Event] = []
        self.raised: Raised | None = None
        self.overran: str | None = None
        self.exited: str | None = None
        self.misuse: str | None = None
        # Far more than any honest reading of the body could need.
        self._most_events = 10_000 + 2 * body_size
        self._characters_left = 2**24 + 16 * body_size

    def record(self, event: object) -> None:
        """Raises `Stopped` if the adapter has gone wrong in a way that more events cannot mend."""
        if self.misuse or self.overran:
            raise Stopped
        try:
            checked, size = _checked(event)
        except ValueError as problem:
            self.misuse = f"the adapter gave {shortened(repr(event), 200)}, {problem}"
            raise Stopped from None
        self._characters_left -= size
        if len(self.events) >= self._most_events or self._characters_left < 0:
            self.overran = "the adapter gave far more events than the stream could account for, and was stopped"
            raise Stopped
        self.events.append(checked)

    def record_exception(self, error: BaseException) -> None:
        """An exception out of the adapter is a `Failure` with its message, and those of its causes."""
        messages = dict.fromkeys(map(_message, _causes(error)))
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if _ENGINE not in frame.filename]
        stack = [f"{frame.filename}:{frame.lineno} in {frame.name}" for frame in frames[-_MOST_FRAMES:]]
        raised = Raised(kind=type(error).__name__, crash=type(error) in _CRASHES, stack=stack)
        self.record_raised(raised, ", caused by ".join(messages))

    def record_raised(self, raised: Raised, message: str) -> None:
        self.events.append(Failure(message))
        self.raised = raised

    def record_timeout(self, seconds: float) -> None:
        self.overran = self.overran or f"the adapter did not end within {seconds:g} s"


def _checked(event: Any) -> tuple[Event, int]:
    """The event with its input copied, since a library may go on to change that, and its size."""
    types = _FIELD_TYPES.get(type(event))
    if types is None:
        raise ValueError("which is no event. Yield Text, Finish and the others from llm_conformance")
    size = 0
    for name, allowed in types.items():
        value = getattr(event, name)
        if isinstance(value, list | dict) and str in allowed:
            # A library that does not validate hands on whatever the provider sent. That is for the invariants to judge.
            value = _json_text(value, name)
            event = dataclasses.replace(event, **{name: value})
        if not isinstance(value, allowed):
            raise ValueError(f"whose {name} should be of type {allowed[0].__name__}")
        size += len(value) if isinstance(value, str) else 0
    if isinstance(event, Finish) and event.reason not in get_args(FinishReason):
        raise ValueError("whose reason is none of the five. llm_conformance.ending() translates a provider's word")
    if not isinstance(event, ToolCall) or event.input is NOT_GIVEN:
        return event, size
    if event.raw is not None:
        raise ValueError("with both input and raw. Give the one that the library gave")
    text = _json_text(event.input, "input")
    return ToolCall(event.id, event.name, input=json.loads(json_values.joined([text]))), size + len(text)


def _json_text(value: object, name: str) -> str:
    try:
        return json.dumps(value, ensure_ascii=False)
    except (TypeError, ValueError, RecursionError) as error:
        raise ValueError(f"whose {name} is not plain JSON ({error})") from None


def _message(error: BaseException) -> str:
    try:
        return f"{type(error).__name__}: {error}"
    except Exception:  # the library's own __str__ is broken
        return type(error).__name__


def _causes(error: BaseException, depth: int = 4) -> Iterator[BaseException]:
    yield error
    inner = error.exceptions[:3] if isinstance(error, BaseExceptionGroup) else [error.__cause__]
    for cause in inner if depth else []:
        if cause is not None:
            yield from _causes(cause, depth - 1)
