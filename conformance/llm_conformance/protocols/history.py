"""What a provider wants in the requests that follow a turn, and a client that sends it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple

from llm_conformance.framing import Message
from llm_conformance.model.adapter import Tool
from llm_conformance.model.requests import Part, Place
from llm_conformance.model.transcript import Expect, Level, Sender
from llm_conformance.model.turn import Thought

Body = dict[str, Any]
State = Literal["reasoning", "signed-reasoning", "call-signature", "own"]
"""What a provider may want back. `own` is what no other protocol has a place for."""


@dataclass(frozen=True, kw_only=True)
class Turn:
    """A first request, and what the provider answered."""

    request: Body
    messages: list[Message]
    expect: Expect


class Offence(NamedTuple):
    """Where a request breaks a rule."""

    place: Place
    got: Any = None
    """The JSON value that shows what the client did, if there is one. Baselines keep it, so it holds no made-up id."""
    is_as_cited: bool = True
    """Whether it is the offence that the rule's source shows. If not, nobody knows what the provider would answer."""


@dataclass(frozen=True, kw_only=True)
class HistoryRule:
    """One thing that a provider refuses or wants back. A transcript's `next` names these."""

    id: str
    invariant: Literal["history-paired", "history-valid", "state-returned"]
    problem: str
    """What is wrong, in words that follow the name of the place."""
    answer: str | None
    """What the provider says to that, as the source quotes it. None if it accepts the request, at some cost."""
    source: str
    check: Callable[[Turn, Body], Iterable[Offence]] | None = None
    """Takes a later request. None for the judge's own `call-without-result` and `result-without-call`."""
    level: Level = "must"
    always: bool = False
    """Whether the protocol's owner has this rule for every model. Any other is judged only where a case names it."""


@dataclass(frozen=True, kw_only=True)
class Origin:
    """A model that a generated turn in `loop` is said to come from, with what a case of it would name in `next`."""

    provider: str
    model: str
    thoughts: tuple[Thought, ...] = ()
    """The kinds that it sends."""
    thinks_again: bool = False
    """Whether a thought may come anywhere before the last text or call, and not only first."""
    next: tuple[str, ...] = ()
    sender: Sender = "vendor"
    """As a transcript's."""


class History(ABC):
    """A protocol's side of `loop` and `follow-up`. No method raises, whatever a client has sent."""

    rules: Sequence[HistoryRule]
    origins: Sequence[Origin]
    """A generated turn gets the first that could have sent it. Any may leave its thoughts out."""
    state_asked_for: ClassVar[Mapping[str, State]] = {}
    """By their ids, the rules that are broken by losing some state. A gateway's client may have no place for it."""
    carries: ClassVar[frozenset[State]] = frozenset({"reasoning"})
    """The state that this protocol's clients have a place for, and send back."""
    for_any_model: ClassVar[frozenset[str]] = frozenset()
    """The rules in a case's `next` that the protocol's owner has for whichever of its models sends such a turn."""

    def rule(self, rule_id: str) -> HistoryRule | None:
        return next((rule for rule in self.rules if rule.id == rule_id), None)

    def resolved(self, turn: Turn, parts: list[Part], later: Body) -> list[Part]:
        """A later request's parts as the provider sees them: with what it has stored, and without calls of its own."""
        return parts

    @abstractmethod
    def first_request(self, model: str, prompt: str, tools: list[Tool]) -> Body:
        """A request for a stream, which asks for all that the protocol can send."""

    @abstractmethod
    def next_request(self, turn: Turn, results: list[str], follow_up: str | None) -> Body:
        """What the adapter named `reference` sends after the turn. It breaks no rule.

        `results` are those of the turn's finished calls, in order, and `follow_up` is the user's next message.
        """


def holds_text(pieces: Iterable[str], text: str) -> bool:
    """Whether the pieces of a history add up to something that has this text in it, whitespace aside."""
    return "".join(text.split()) in "".join("".join(pieces).split())
