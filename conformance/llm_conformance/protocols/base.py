"""What each protocol provides to the rest of the suite."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from llm_conformance.model.delivery import Delivery
from llm_conformance.model.transcript import Expect, Tolerated, Wire
from llm_conformance.model.turn import Liberty, Step
from llm_conformance.protocols import sse
from llm_conformance.protocols.structure import Structure


@dataclass(frozen=True)
class Reading:
    """What a stream says, what else good clients make of its shape, and what is irregular about it."""

    expect: Expect
    tolerate: list[Tolerated]
    oddities: list[str]


class Reader(ABC):
    """Follows one stream, message by message. It never raises: what makes no sense to it is skipped."""

    @abstractmethod
    def feed(self, message: sse.Message) -> None: ...

    @abstractmethod
    def reading(self) -> Reading:
        """What the messages so far say if the body ends here. It changes nothing, so feeding can go on."""


@dataclass(frozen=True, kw_only=True)
class Protocol:
    name: str
    path: str
    """Where a client posts, below its base URL."""
    reader: Callable[[], Reader]
    describe: Callable[[sse.Message], str]
    """A message in a few words, for the wire column of a failure. Empty if its data should be shown instead."""
    recognises: Callable[[Any], bool]
    """Whether a message's JSON value is in this protocol's shapes."""
    write: Callable[[Sequence[Step], str], Wire]
    """Steps and a response id as a real provider would send them. Without an `End` the stream just stops."""
    liberties: frozenset[Liberty] = frozenset()
    filters: bool = True
    """Whether its providers end turns with a content filter."""
    structure: Structure = field(default_factory=Structure)
    split: Callable[[bytes], sse.Stream] = sse.split
    answer: Callable[[Delivery, str, bytes], Delivery | None] = lambda delivery, target, body: delivery
    """A delivery in the form that a request's target and body ask for, or None if no such request would get it."""
    request: bytes = b"{}"
    """A request body that asks for all that the protocol can send."""
