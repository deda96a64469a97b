"""What every protocol's strict grammar shares. A grammar accepts the streams that the protocol's owner could send.

A reference reader makes the best of any stream, and so cannot say whether other clients would. A grammar only objects.
It goes on after an irregularity, as if the stream had been right, so that one does not hide the next.

A grammar is about form, and never about whether the turn is the right one. So it accepts an error at any point, a
body that stops before the turn's ending, any arguments that a model could write, and unknown fields and events.
"""

import bisect
import codecs
import itertools
from abc import ABC, abstractmethod
from typing import Any, ClassVar, Literal

from msgspec import Struct

from llm_conformance.framing import Framing, Message, SplitBody
from llm_conformance.model import json_values
from llm_conformance.model.delivery import Delivery

Code = Literal[
    "wrong-content-type",
    "not-utf-8",
    "stray-text",
    "damaged-frame",
    "unterminated-frame",
    "not-an-object",
    "wrong-event-name",
    "missing-field",
    "wrong-type",
    "unknown-word",
    "unmergeable-field",
    "sent-again",
    "value-changed",
    "duplicate-id",
    "wrong-index",
    "out-of-sequence",
    "before-start",
    "never-opened",
    "already-closed",
    "wrong-kind",
    "overlap",
    "left-open",
    "copies-differ",
    "after-ending",
    "usage-not-last",
    "no-ending",
    "no-last-event",
    "after-last-event",
]


class Irregularity(Struct, frozen=True):
    """One way in which a response is not one that its protocol's owner could have sent."""

    code: Code
    frame: int | None
    """The index, from 0, of the delivery's frame in which the message ends. None if it is about the whole response."""
    subject: str = ""
    """The field or event that it is about, in the protocol's words."""
    got: Any = None
    wanted: Any = None

    @property
    def kind(self) -> tuple[str, str]:
        """What stays the same when a gateway passes it on, though frames and values may change."""
        return self.code, self.subject


class Name:
    """In a shape, a string that is not empty."""


Shape = type | tuple[str, ...] | list["Shape"] | dict[str, "Shape"]
"""What a JSON value must be: of a type, one of some words, a list of one shape, or an object with these keys and any
others. A key that ends in `?` may be absent or null."""

_TYPE_NAMES = {str: "a string", int: "an integer", bool: "a boolean", list: "a list", dict: "an object"}


class Grammar(ABC):
    """Checks one response. A protocol's grammar follows its messages, and calls `_report` for what is wrong."""

    reply: ClassVar[Shape]
    """The shape of a reply that is not streamed."""

    def __init__(self) -> None:
        self._found: list[Irregularity] = []
        self._frame: int | None = None
        self._call_ids: set[str] = set()

    def irregularities(self, delivery: Delivery, framing: Framing) -> list[Irregularity]:
        if delivery.refused:  # anything on the way may answer with an error, in any form
            return []
        body = framing.split(delivery.body)
        self._check_framing(delivery, framing, body)

        frame_ends = list(itertools.accumulate(map(len, delivery.frames)))
        last = body.unterminated
        is_last_whole = last is not None and self._is_whole(last)
        for message in body.all_messages if is_last_whole else body.messages:
            self._frame = bisect.bisect_left(frame_ends, message.span[1])
            if delivery.streamed:
                self._feed(message)
            elif self._is_object(message):
                self._check(message.value, self.reply)
        if is_last_whole and not delivery.abort:
            self._report("unterminated-frame")

        self._frame = None
        if delivery.abort:
            return self._found
        if not delivery.streamed and not body.messages:
            self._report("not-an-object", got=last.data if last else "")
        elif missing := self._missing_last_event():
            self._report("no-last-event", missing)
        return self._found

    @abstractmethod
    def _feed(self, message: Message) -> None: ...

    def _missing_last_event(self) -> str | None:
        """The event that must still come, if the turn has had its ending."""
        return None

    def _is_whole(self, message: Message) -> bool:
        return isinstance(message.value, dict)

    def _media_type(self, delivery: Delivery, framing: Framing) -> str:
        return _without_parameters(framing.content_type)

    def _check_framing(self, delivery: Delivery, framing: Framing, body: SplitBody) -> None:
        wanted = self._media_type(delivery, framing)
        declared = _without_parameters(delivery.headers.get("content-type", wanted))
        if declared != wanted:
            self._report("wrong-content-type", got=declared, wanted=wanted)
        if body.damage:
            self._report("damaged-frame", got=body.damage)
            return
        # A binary frame that is cut may end in any bytes.
        whole_frames = delivery.body[: body.unterminated.span[0]] if body.unterminated else delivery.body
        text = framing.text(whole_frames) if framing.binary else delivery.body
        try:
            codecs.getincrementaldecoder("utf-8")().decode(text)  # it lets a cut split the last character
        except UnicodeDecodeError as error:
            self._report("not-utf-8", got=error.start)
        is_cut_field_name = body.stray.isalpha() and delivery.body.endswith(body.stray.encode())
        if body.stray and not is_cut_field_name:
            self._report("stray-text", got=body.stray)

    def _report(self, code: Code, subject: str = "", got: Any = None, wanted: Any = None) -> None:
        self._found.append(Irregularity(code, self._frame, subject, got, wanted))

    def _is_object(self, message: Message) -> bool:
        """Whether the message's data is a JSON object. It is reported if not."""
        if not isinstance(message.value, dict):
            self._report("not-an-object", got=message.data)
        return isinstance(message.value, dict)

    def _check(self, value: Any, shape: Shape, path: str = "") -> None:
        """Reports each place at which a value does not have its shape. `path` names the value."""
        if isinstance(shape, dict) and isinstance(value, dict):
            for marked_key, inner in shape.items():
                key = marked_key.removesuffix("?")
                inner_path = f"{path}.{key}" if path else key
                if value.get(key) is not None:
                    self._check(value[key], inner, inner_path)
                elif key == marked_key:
                    self._report("missing-field", inner_path)
        elif isinstance(shape, list) and isinstance(value, list):
            for item in value:
                self._check(item, shape[0], f"{path}[]")
        elif isinstance(shape, tuple):
            if value not in shape:
                self._report("unknown-word", path, value, list(shape))
        elif shape is Name and value == "":
            self._report("missing-field", path)
        else:
            wanted = str if shape is Name else shape if isinstance(shape, type) else type(shape)
            if type(value) is not wanted:
                self._report("wrong-type", path, value, _TYPE_NAMES[wanted])

    def _check_call_id(self, call_id: Any, path: str) -> None:
        """A result names its call by the id, so no two calls may share one."""
        if isinstance(call_id, str) and call_id:
            if call_id in self._call_ids:
                self._report("duplicate-id", path, call_id)
            self._call_ids.add(call_id)

    def _check_copy(self, subject: str, copy: Any, original: Any) -> None:
        if not json_values.same(copy, original):
            self._report("copies-differ", subject, copy, original)


def _without_parameters(content_type: str) -> str:
    return content_type.partition(";")[0].strip().lower()
