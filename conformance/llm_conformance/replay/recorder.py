"""Keeps the log of one replay. The server's threads and the adapter write to it, and a hold waits on it."""

import contextlib
import dataclasses
import json
import threading
from collections.abc import Callable, Iterator
from typing import Any, Literal, get_args, get_origin

from llm_conformance.credentials import mask_credentials
from llm_conformance.model import json_values
from llm_conformance.model.display import shortened
from llm_conformance.model.events import EVENT_KINDS, NOT_GIVEN, Event, Finish, FinishReason, ToolCall
from llm_conformance.model.log import Entry, Log, NoVerdict, Overran, Received

_SECONDS_TO_END_HOLDS = 1.0


class Stopped(BaseException):
    """Raised inside an adapter to end it. It is no Exception, so that `except Exception` lets it pass."""


class Recorder:
    def __init__(self, body_size: int, listener: Callable[[Entry], None] | None = None) -> None:
        """`listener` is told of each entry, in order."""
        self._entries: list[Entry] = []
        self._listener = listener
        self._changed = threading.Condition()
        self._request_positions: list[int] = []
        self._last_positions: dict[type, int] = {}
        self._held_responses = 0
        self._is_over = False
        # Far more than any honest reading of the body could need.
        self._events_left = 10_000 + 2 * body_size
        self._characters_left = 2**24 + 16 * body_size

    def add(self, entry: Entry) -> None:
        with self._changed:
            self._last_positions[type(entry)] = len(self._entries)
            self._entries.append(entry)
            if self._listener:
                self._listener(entry)
            if self._held_responses:
                self._changed.notify_all()

    def add_request(self, request: Received) -> int:
        """Gives the request's number."""
        with self._changed:
            self._request_positions.append(len(self._entries))
            self.add(request)
            return len(self._request_positions) - 1

    def add_event(self, event: object) -> None:
        """Checks what an adapter gave. Raises `Stopped` if it has gone wrong in a way that more events cannot mend."""
        if NoVerdict in self._last_positions or Overran in self._last_positions:
            raise Stopped
        try:
            checked, size = _checked(event)
        except ValueError as problem:
            given = shortened(mask_credentials(repr(event)), 200)
            self.add(NoVerdict("error", f"the adapter gave {given}, {problem}"))
            raise Stopped from None
        self._events_left -= 1
        self._characters_left -= size
        if self._events_left < 0 or self._characters_left < 0:
            self.add(Overran())
            raise Stopped
        self.add(checked)

    @contextlib.contextmanager
    def holding(self) -> Iterator[None]:
        """Around a response that has holds. `finish` waits for it, so that a last-moment hang-up is in the log."""
        with self._changed:
            self._held_responses += 1
        try:
            yield
        finally:
            with self._changed:
                self._held_responses -= 1
                self._changed.notify_all()

    def wait_for(self, kind: type[Event] | None, request: int, seconds: float) -> bool:
        """Whether, within this time, such an event has followed that request or the replay is over."""

        def has_happened() -> bool:
            position = self._last_positions.get(kind, -1) if kind else -1
            return self._is_over or position > self._request_positions[request]

        with self._changed:
            return self._changed.wait_for(has_happened, seconds)

    def wait_for_held_responses(self, patience: float) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._held_responses, patience + _SECONDS_TO_END_HOLDS)

    def so_far(self) -> Log:
        with self._changed:
            return Log(list(self._entries))

    def finish(self, patience: float = 0) -> Log:
        """Gives the log. Every hold ends now, except that one for a hang-up may take its `patience` in seconds."""
        with self._changed:
            self._is_over = True
            self._changed.notify_all()
            self.wait_for_held_responses(patience)
            return self.so_far()


def _allowed_types(annotation: Any) -> tuple[type, ...]:
    if get_origin(annotation) is Literal:
        return (str,)
    return get_args(annotation) or (annotation,)


def _field_types(kind: type[Event]) -> dict[str, tuple[type, ...]]:
    return {field.name: _allowed_types(field.type) for field in dataclasses.fields(kind) if field.type is not Any}


_FIELD_TYPES = {kind: _field_types(kind) for kind in EVENT_KINDS}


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
        if not isinstance(value, allowed) or isinstance(value, bool):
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
