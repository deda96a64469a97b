"""All that happened in one replay, in order. The rules read this and nothing else of it."""

import itertools
from dataclasses import dataclass, field
from functools import cached_property
from types import TracebackType
from typing import Any, Literal, TypeVar

from msgspec import Struct

from llm_conformance.model import json_values
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.events import Cancelled, Event, Failure, Finish, Reasoning, Text, ToolCall, Usage
from llm_conformance.model.script import CLOSING_TEXT

Purpose = Literal[
    "probe",
    "models",
    "token-count",
    "next-turn",
    "not-streamed",
    "streamed",
    "transcript",
    "retry",
    "no-such-form",
    "broken-json",
    "unknown",
]
"""What the router took a request for. `no-such-form` asks for the transcript in a form that it does not have."""

CHUNKS = "chunks()"
"""In place of a method, for an adapter that reads the body without a request of its library's."""


class Received(Struct, frozen=True):
    """A request reached the replay. `path` is below the base URL."""

    method: str
    path: str
    taken_for: Purpose
    body: dict[str, Any] = {}
    """That of a request for a turn in the case's protocol."""

    @property
    def asks_for_a_turn(self) -> bool:
        return self.taken_for in ("transcript", "retry", "next-turn")


class Sent(Struct, frozen=True):
    """A piece of a response went out. Requests and pieces are numbered from 0."""

    request: int
    piece: int


class HungUp(Struct, frozen=True):
    """The client closed the connection before the response was over."""

    request: int


class WaitedOut(Struct, frozen=True):
    """A hold lasted the whole time limit, and what it waited for did not happen. The response then went on."""

    until: str


class Returned(Struct, frozen=True):
    """A gateway answered a request of the suite's, which is its client. `path` is below its base URL."""

    protocol: str
    path: str
    request: dict[str, Any]
    delivery: Delivery


class Raised(Struct, frozen=True, kw_only=True):
    """An exception ended the adapter. It counts as a `Failure`."""

    kind: str
    message: str
    crash: bool = False
    """Whether the library tripped over itself, as with a KeyError, rather than reporting something."""
    stack: list[str] = []
    """The innermost frame is last."""
    packages: list[str] = []
    """The package of the adapter, and then of each frame down to the exception's first cause. A module that is in no
    package has an empty name."""


class Traced(Struct, frozen=True):
    """Where the adapter raised or was stopped, with live frames. It is in a log only if a debugger was asked for."""

    traceback: TracebackType


class Overran(Struct, frozen=True):
    """The adapter had to be stopped: at this time limit or, without one, for a flood of events."""

    seconds: float | None = None


class Exited(Struct, frozen=True):
    """The adapter ended its process, or tried to."""

    how: str


class NoVerdict(Struct, frozen=True):
    """The adapter did something that makes its events meaningless, or asked for the case to be skipped."""

    outcome: Literal["error", "skipped"]
    reason: str
    may_be_transient: bool = False
    """It came before the subject saw any of the stream, so a second replay can hide nothing."""


Entry = Received | Sent | HungUp | WaitedOut | Returned | Event | Raised | Traced | Overran | Exited | NoVerdict

_Kind = TypeVar("_Kind")


@dataclass(frozen=True)
class Log:
    entries: list[Entry] = field(default_factory=list)

    @cached_property
    def events(self) -> list[Event]:
        """What the application saw of the transcript's turn, with neighbouring pieces of text joined."""
        events: list[Event] = []
        for entry in self.entries:
            if isinstance(entry, Raised):
                events.append(Failure(entry.message))
            elif isinstance(entry, Event):
                events.append(entry)
        if Cancelled() in events:
            # What else a library lets through while it stops is a race, and no rule asks about it.
            stop = events.index(Cancelled()) + 1
            events[stop:] = [event for event in events[stop:] if isinstance(event, ToolCall)]
        return _without_closing_turn(_with_text_joined(events))

    @property
    def requests(self) -> list[Received]:
        return self.all_of(Received)

    @property
    def got_transcript(self) -> bool:
        return any(request.taken_for == "transcript" for request in self.requests)

    @property
    def raised(self) -> Raised | None:
        return self.first_of(Raised)

    @property
    def overran(self) -> Overran | None:
        return self.first_of(Overran)

    @property
    def exited(self) -> Exited | None:
        return self.first_of(Exited)

    def all_of(self, kind: type[_Kind]) -> list[_Kind]:
        return self._by_kind.get(kind, [])

    def first_of(self, kind: type[_Kind]) -> _Kind | None:
        return self._by_kind[kind][0] if kind in self._by_kind else None

    @cached_property
    def _by_kind(self) -> dict[type, list[Any]]:
        by_kind: dict[type, list[Any]] = {}
        for entry in self.entries:
            by_kind.setdefault(type(entry), []).append(entry)
        return by_kind


def _with_text_joined(events: list[Event]) -> list[Event]:
    not_empty = [event for event in events if not isinstance(event, Text | Reasoning) or event.text]
    joined: list[Event] = []
    for kind, neighbours in itertools.groupby(not_empty, type):
        if kind in (Text, Reasoning):
            pieces = [event.text for event in neighbours if isinstance(event, kind)]
            joined.append(kind(json_values.joined(pieces)))
        else:
            joined.extend(neighbours)
    return joined


def _without_details(event: Event) -> Event:
    """Libraries give a detail that the wire lacks as None or as 0."""
    return Usage(event.input_tokens, event.output_tokens) if isinstance(event, Usage) else event


def _without_closing_turn(events: list[Event]) -> list[Event]:
    """Drops its text, and its usage and its finish if the first turn had its own."""
    kept: list[Event] = []
    to_drop: list[Event] = []
    for event in events:
        if isinstance(event, Text) and CLOSING_TEXT in event.text:
            kinds_so_far = {type(earlier) for earlier in kept}
            to_drop = [closing for closing in (Usage(0, 0), Finish("stop")) if type(closing) in kinds_so_far]
            rest = event.text.replace(CLOSING_TEXT, "")
            if rest:
                kept.append(Text(rest))
        elif _without_details(event) in to_drop:
            to_drop.remove(_without_details(event))
        else:
            kept.append(event)
    return kept
