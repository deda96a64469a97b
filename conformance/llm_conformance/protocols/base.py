"""What each protocol provides to the rest of the suite."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from llm_conformance.framing import Framing, Message, sse
from llm_conformance.model import json_values
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.display import quoted
from llm_conformance.model.events import FinishReason
from llm_conformance.model.transcript import Expect, Frame, Tolerated, Wire
from llm_conformance.model.turn import Step, UnusualOrder
from llm_conformance.protocols.requests import Api
from llm_conformance.protocols.structure import Structure
from llm_conformance.protocols.vocabulary import Vocabulary

FinishMeaning = FinishReason | Literal["error"]
FinishWords = Mapping[FinishMeaning, tuple[str, ...]]


@dataclass(frozen=True)
class Reading:
    """What a stream says, what else good clients make of its shape, and what is irregular about it."""

    expect: Expect
    tolerate: list[Tolerated]
    oddities: list[str]


class Reader(ABC):
    """Follows one stream, message by message. It never raises: what makes no sense to it is skipped."""

    def __init__(self) -> None:
        self._oddities: dict[str, None] = {}  # a set that keeps its order

    @abstractmethod
    def feed(self, message: Message) -> None: ...

    @abstractmethod
    def reading(self) -> Reading:
        """What the messages so far say if the body ends here. It changes nothing, so feeding can go on."""

    def note(self, oddity: str) -> None:
        """Records something irregular about the stream, for `import` to show and `record --only-odd` to keep."""
        self._oddities[oddity] = None

    def oddities(self) -> list[str]:
        return list(self._oddities)


def unread_output(kind: str) -> str:
    """The oddity for output that is meant for the client and has no key in `expect`. No reader may just skip that."""
    return f"output of the type {quoted(kind, 60)}, which `expect` cannot hold"


@dataclass(frozen=True, kw_only=True)
class Protocol:
    name: str
    path: str
    """Where a client posts, below its base URL."""
    api: Api
    reader: Callable[[], Reader]
    describe: Callable[[Message], str]
    """A message in a few words, for the wire column of a failure. Empty if its data should be shown instead."""
    recognises: Callable[[Any], bool]
    """Whether a message's JSON value is in this protocol's shapes."""
    write: Callable[[Sequence[Step], str], Wire]
    """Steps and a response id as a real provider would send them. Without an `End` the stream just stops."""
    unusual_orders: frozenset[UnusualOrder] = frozenset()
    filters: bool = True
    """Whether its providers end turns with a content filter."""
    structure: Structure = field(default_factory=Structure)
    framing: Framing = sse.FRAMING
    finish_words: FinishWords
    vocabulary: Vocabulary
    sentinel: str | None = None
    """The data of a last message that is no JSON, if the protocol has one."""
    request: bytes = b"{}"
    """A request body that asks for all that the protocol can send."""

    def delivery(self, wire: Wire) -> Delivery:
        """The bytes that a transcript's wire stands for. Header names are in lower case."""
        return Delivery(
            frames=[self.frame_bytes(frame, wire) for frame in wire.frames],
            status=wire.status,
            headers={name.lower(): str(value) for name, value in wire.headers.items()},
            abort=wire.abort,
            cuts=wire.cuts,
        )

    def frame_bytes(self, frame: Frame, wire: Wire) -> bytes:
        """A `data` frame in the protocol's framing, or a `raw` one as it is."""
        if frame.data is None:
            return frame.raw if isinstance(frame.raw, bytes) else frame.raw.encode()
        data = frame.data if isinstance(frame.data, str) else json_values.compact(wire.envelope | frame.data)
        return self.framing.encode(Message(data, frame.event))
