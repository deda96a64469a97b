"""A turn as one JSON reply, which is what a request gets if it does not ask for a stream."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from llm_conformance.framing import Message
from llm_conformance.model import json_values
from llm_conformance.model.transcript import Frame, Wire
from llm_conformance.model.turn import Arguments, Close, End, Open, Say, Step, Think


@dataclass
class GatheredCall:
    id: str
    name: str
    arguments: str = ""
    is_closed: bool = False

    @property
    def input(self) -> Any:
        """For a protocol that sends an object, and so cannot send half of one."""
        return json_values.parse(self.arguments or "{}") if self.is_closed else {}


class GatheredTurn:
    """Steps with their deltas joined. They must have an `End`."""

    def __init__(self, steps: Sequence[Step]) -> None:
        said = [step for step in steps if isinstance(step, Say)]
        self.text = json_values.joined([step.text for step in said])
        self.is_refusal = any(step.is_refusal for step in said)
        self.reasoning = json_values.joined([step.text for step in steps if isinstance(step, Think)])
        self.end = next(step for step in steps if isinstance(step, End))
        calls: dict[str, GatheredCall] = {}
        for step in steps:
            match step:
                case Open(call_id, name):
                    calls[call_id] = GatheredCall(call_id, name)
                case Arguments(call_id, text):
                    calls[call_id].arguments = json_values.joined([calls[call_id].arguments, text])
                case Close(call_id):
                    calls[call_id].arguments = calls[call_id].arguments or "{}"
                    calls[call_id].is_closed = True
        self.calls = list(calls.values())


class Replies(ABC):
    """A protocol's side of `non-streamed`. A reply is read as the shortest stream that says the same."""

    cut_calls_look_whole = False
    """Whether a call that was cut short has the input `{}`, so that only the turn's ending gives it away."""

    def path(self, stream_path: str) -> str:
        """Where a client posts for a reply."""
        return stream_path

    def request(self, stream_request: bytes) -> bytes:
        """The protocol's `request`, but for a reply."""
        return stream_request

    @abstractmethod
    def write(self, steps: Sequence[Step], response_id: str) -> Wire:
        """The steps, which have an `End`, as a provider would send them in one reply."""

    @abstractmethod
    def recognises(self, value: Any) -> bool:
        """Whether a JSON value is a reply in this protocol's shapes."""

    @abstractmethod
    def as_stream(self, reply: dict[str, Any]) -> list[Message]:
        """Messages that say what the reply does. Never raises."""

    @abstractmethod
    def describe(self, reply: dict[str, Any]) -> str:
        """A reply in a few words, for the wire column of a failure. Empty if its data should be shown instead."""


def reply_wire(body: dict[str, Any], status: int = 200) -> Wire:
    return Wire(status=status, streamed=False, frames=[Frame(data=body)])


def as_message(value: dict[str, Any]) -> Message:
    return Message(json_values.compact(value))
