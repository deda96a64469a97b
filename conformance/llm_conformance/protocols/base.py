"""What each protocol provides to the rest of the suite."""

import dataclasses
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

import msgspec

from llm_conformance.framing import Framing, Message, json_body, sse
from llm_conformance.model import json_values
from llm_conformance.model.adapter import ToolKind
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.display import quoted
from llm_conformance.model.events import FinishReason
from llm_conformance.model.transcript import (
    Ending,
    Expect,
    FinishedCall,
    Frame,
    Tokens,
    Tolerated,
    UnfinishedCall,
    Wire,
)
from llm_conformance.model.turn import Step, UnusualOrder
from llm_conformance.protocols import fields
from llm_conformance.protocols.field_table import FieldTable
from llm_conformance.protocols.grammar import Grammar, Irregularity
from llm_conformance.protocols.history import History
from llm_conformance.protocols.packing import Packings
from llm_conformance.protocols.replies import Replies
from llm_conformance.protocols.requests import Api
from llm_conformance.protocols.vocabulary import Vocabulary

FinishMeaning = FinishReason | Literal["error"]
FinishWords = Mapping[FinishMeaning, tuple[str, ...]]


@dataclass(frozen=True)
class Reading:
    """The reference reading of a stream."""

    expect: Expect
    tolerate: list[Tolerated]
    """The other readings that good clients make of a stream of this shape."""
    oddities: list[str]
    """What is irregular about it, in words. `import` shows them, and `record --only-odd` keeps such streams."""
    is_refusal: bool = False
    """Whether the text came in the protocol's own place for a refusal."""


class Reader(ABC):
    """Reads one stream, message by message. It never raises: it skips what it cannot understand.

    This class holds what every turn has. A protocol's reader fills that in, and keeps track of the calls itself.
    """

    def __init__(self) -> None:
        self._text: list[str] = []
        self._is_refusal = False
        self._reasoning: list[str] = []
        self._ending: Ending = "cut"  # until the wire gives one
        self._error: str | None = None
        self._usage: Tokens | None = None
        self._oddities: dict[str, None] = {}  # a set that keeps its order

    @abstractmethod
    def feed(self, message: Message) -> None: ...

    @abstractmethod
    def reading(self) -> Reading:
        """What the messages so far say if the body ends here. It changes nothing, so feeding can go on."""

    def _note(self, oddity: str) -> None:
        self._oddities[oddity] = None

    def _fail(self, message: str | None) -> None:
        """Ends the turn with an error. The first message is kept."""
        self._ending = "error"
        self._error = self._error or message

    def _expect_with(self, finished: list[FinishedCall], unfinished: list[UnfinishedCall]) -> Expect:
        return Expect(
            text=json_values.joined(self._text),
            reasoning=json_values.joined(self._reasoning),
            tool_calls=finished,
            unfinished_calls=unfinished,
            ending=self._ending,
            error=self._error,
            usage=self._usage,
        )


class _ReplyReader(Reader):
    """Reads a reply through the reader of its protocol's streams."""

    def __init__(self, streams: Reader, replies: Replies) -> None:
        super().__init__()
        self._streams = streams
        self._replies = replies

    def feed(self, message: Message) -> None:
        for part in self._replies.as_stream(fields.mapping(message.value)):
            self._streams.feed(part)

    def reading(self) -> Reading:
        return self._streams.reading()


class Late(str):
    """An oddity that is only about order: something well-formed came after the finish reason."""


def unread_output(kind: str) -> str:
    """The oddity for output that is meant for the client and has no key in `expect`. No reader may just skip that."""
    return f"output of the type {quoted(kind, 60)}, which `expect` cannot hold"


class Structure:
    """How a stream's messages depend on each other.

    `reduce` needs this to drop messages and still have a stream that a provider could send, and `import` to tell
    responses apart in a log. The defaults suit a protocol whose messages each stand alone. A `value` is a message's
    JSON value, and may be of any type.
    """

    def items_in(self, value: Any) -> set[int]:
        """The indexes of the calls, blocks or items that a message is part of. An item can be dropped as a whole."""
        return set()

    def is_optional(self, value: Any) -> bool:
        """Whether a message can be dropped by itself. One that opens or closes an item or the turn cannot."""
        return True

    def made_consistent(self, before: list[Any], after: list[Any]) -> list[Any]:
        """The values `after` some were dropped, with their indexes and repeated content made consistent again."""
        return after

    def event_name(self, value: Any) -> str | None:
        """The name that a provider sends a message under, for a log that kept only its data."""
        return None

    def is_last(self, message: Message) -> bool:
        """Whether the protocol says that nothing follows this message, so that a client need not wait for more."""
        return False

    def starts_new_response(self, previous: Message, message: Message) -> bool:
        """Whether one response ends with `previous`, and another begins with `message`."""
        return False

    def _dropped_items(self, before: list[Any], after: list[Any]) -> list[int]:
        """The indexes of the items that have no message left, in order."""
        dropped = set()
        for value in before:
            dropped |= self.items_in(value)
        for value in after:
            dropped -= self.items_in(value)
        return sorted(dropped)


@dataclass(frozen=True, kw_only=True)
class Protocol:
    """All that the rest of the suite knows of a protocol. Each package has one, as `PROTOCOL`."""

    name: str
    path: str
    """Where a client posts, below its base URL."""
    api: Api
    replies: Replies
    history: History
    reader: Callable[[], Reader]
    grammar: Callable[[], Grammar]
    describe: Callable[[Message], str]
    """A message in a few words, for the wire column of a failure. Empty if its data should be shown instead."""
    recognises: Callable[[Any], bool]
    """Whether a message's JSON value is in this protocol's shapes."""
    write: Callable[[Sequence[Step], str], Wire]
    """Writes steps, under a response id, as a provider would send them. Without an `End` the stream just stops."""
    packings: Packings
    calls_may_share_an_index: bool = False
    unusual_orders: frozenset[UnusualOrder] = frozenset()
    call_kinds: tuple[ToolKind, ...] = ("function",)
    """Those that `write` can send."""
    fuzzed_cases: tuple[str, ...] = ()
    """The few cases of its corpus that the fuzzer starts from in every run. To change them changes users' baselines."""
    filters: bool = True
    """Whether its providers end turns with a content filter."""
    needs_call_ids: bool = True
    """Whether a client must pass on the ids of calls. If not, it may drop them or make up its own."""
    structure: Structure = field(default_factory=Structure)
    framing: Framing = sse.FRAMING
    json_text: Callable[[Any], str] = json_values.compact
    """Writes a frame's `data` mapping as the protocol's owner would."""
    finish_words: FinishWords
    vocabulary: Vocabulary
    field_table: FieldTable
    sentinel: str | None = None
    """The data of a last message that is no JSON, if the protocol has one."""
    response_id_key: str | None = None
    """The key under which each message repeats its response's id, if it does."""
    carried: Callable[[Message], Message | None] = lambda message: None
    """The message of another protocol that one in this framing is only the wrapping of."""
    request: bytes = b"{}"
    """A request body that asks for all that the protocol can send."""

    @property
    def streamed(self) -> bool:
        return self.framing is not json_body.FRAMING

    @cached_property
    def non_streamed(self) -> "Protocol":
        """The protocol as it is for a reply. Whatever reads, describes or scrubs a stream can do a reply with this."""
        if not self.streamed:
            return self
        return dataclasses.replace(
            self,
            path=self.replies.path(self.path),
            request=self.replies.request(self.request),
            framing=json_body.FRAMING,
            reader=lambda: _ReplyReader(self.reader(), self.replies),
            describe=lambda message: self.replies.describe(message.value) if fields.mapping(message.value) else "",
            recognises=self.replies.recognises,
            structure=Structure(),
            sentinel=None,
        )

    def for_body(self, response: Wire | Delivery) -> "Protocol":
        return self if response.streamed else self.non_streamed

    def irregularities(self, delivery: Delivery) -> list[Irregularity]:
        """Each way in which a stream or a reply is not one that the protocol's owner could have sent."""
        return self.grammar().irregularities(delivery, self.for_body(delivery).framing)

    def added_irregularities(self, given: Delivery, passed_on: Delivery) -> list[Irregularity]:
        """Those of a gateway's output that are of no kind which its input, in this same protocol, had."""
        # What a cut socket excuses in the input is not the gateway's doing either.
        ended_cleanly = msgspec.structs.replace(given, abort=False)
        inherited = {irregularity.kind for irregularity in self.irregularities(ended_cleanly)}
        return [irregularity for irregularity in self.irregularities(passed_on) if irregularity.kind not in inherited]

    def delivery(self, wire: Wire) -> Delivery:
        """The bytes that a transcript's wire stands for. Header names are in lower case."""
        headers = {} if wire.streamed else {"content-type": json_body.FRAMING.content_type}
        return Delivery(
            frames=[self.frame_bytes(frame, wire) for frame in wire.frames],
            status=wire.status,
            headers=headers | {name.lower(): str(value) for name, value in wire.headers.items()},
            abort=wire.abort,
            cuts=wire.cuts,
            streamed=wire.streamed,
            gzip=wire.gzip,
            delimited_by=wire.delimited_by,
        )

    def frame_bytes(self, frame: Frame, wire: Wire) -> bytes:
        """A `data` frame in the protocol's framing, or a `raw` one as it is."""
        if frame.data is None:
            return frame.raw if isinstance(frame.raw, bytes) else frame.raw.encode()
        framing = self.for_body(wire).framing
        encoded = framing.encode(self.message_in(frame, wire))
        if frame.damage and framing.binary:
            encoded = framing.binary.damaged(encoded, frame.damage)
        return encoded[: frame.first_bytes]

    def message_in(self, frame: Frame, wire: Wire) -> Message:
        """That of a `data` frame, with the wire's envelope."""
        data = self.json_text(wire.envelope | frame.data) if isinstance(frame.data, dict) else frame.data
        return Message(data or "", frame.event, headers=frame.headers)
