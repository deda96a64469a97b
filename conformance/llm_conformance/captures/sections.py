"""Cutting a text into sections of one response each, by its events and by the commands and requests between them."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from llm_conformance import protocols
from llm_conformance.captures import shell
from llm_conformance.captures.response import utf8
from llm_conformance.framing import Message, logged
from llm_conformance.framing.logged import Piece
from llm_conformance.model import json_values
from llm_conformance.model.requests import ModelRequest
from llm_conformance.model.transcript import Expect
from llm_conformance.protocols import fields, recognition
from llm_conformance.protocols.base import Protocol
from llm_conformance.transcripts import document

_LAST_WORD = re.compile(rb"([A-Za-z_]++)[^A-Za-z_]*+\Z")
_LABEL_SIZE = 80
_WRAPPING_DEPTH = 3
_EVENTS_BETWEEN_LOOKS = 64
# In JSON that is broken, or is Python's: a key, another string, or a bracket.
_KEY_OR_BRACKET = re.compile(
    r"""["']?\b(?P<key>\w++)["']?\s*+:|"(?:[^"\\]++|\\.)*+"?|(?P<opening>[{\[])|(?P<closing>[}\]])"""
)


@dataclass
class Section:
    """A stretch of a text with at most one response, and with the request for it if the text shows that."""

    text: bytes = field(repr=False)
    """The whole text, which the pieces point into."""
    first_line: int
    """The number of the whole text's first line in its file."""
    pieces: list[Piece] = field(default_factory=list)
    events: list[Piece] = field(default_factory=list)
    """The pieces that are surely events. Their neighbours are judged once the section is whole."""
    has_request: bool = False
    protocol: Protocol | None = None
    """That of the first event whose shape tells one."""
    response_ids: set[str] = field(default_factory=set)
    size: int = 0
    """The least that its body can have, in bytes."""

    def add_event(self, event: Piece) -> None:
        message = message_of(event)
        self.pieces.append(event)
        self.events.append(event)
        self.size += len(message.data)
        self.protocol = self.protocol or recognition.recognise([message.value])
        if response_id := self.response_id_in(message):
            self.response_ids.add(response_id)

    def response_id_in(self, message: Message) -> str:
        key = self.protocol and self.protocol.response_id_key
        return fields.text(fields.mapping(message.value).get(key)) if key else ""

    @property
    def has_response(self) -> bool:
        """A body of nothing but server-sent events is one, in whatever protocol."""
        if self.events:
            return True
        is_clean = not self.has_request and all(piece.in_place for piece in self.pieces)
        return is_clean and any(piece.message for piece in self.pieces)

    @property
    def is_too_long(self) -> bool:
        return self.size > document.MAX_BYTES

    def event_values(self) -> list[Any]:
        return [message_of(event).value for event in self.events]

    def before_events(self) -> list[Piece]:
        first_event = self.events[0] if self.events else None
        return list(itertools.takewhile(lambda piece: piece is not first_event, self.pieces))

    def line_by_line(self) -> "Section":
        """The same, with a piece for each line of other text."""
        pieces = []
        for piece in self.pieces:
            if piece.kind == "text":
                edges = itertools.accumulate(map(len, self.raw(piece).splitlines(keepends=True)), initial=piece.start)
                pieces += [Piece("text", start, end) for start, end in itertools.pairwise(edges)]
            else:
                pieces.append(piece)
        return replace(self, pieces=pieces)

    def raw(self, piece: Piece) -> bytes:
        return self.text[piece.start : piece.end]

    def check_utf8(self, piece: Piece) -> None:
        utf8(self.text, piece.start, piece.end, self.first_line)

    def line_at(self, position: int) -> int:
        return self.first_line + self.text.count(b"\n", 0, position)


def cut(text: bytes, first_line: int = 1) -> Iterator[Section]:
    """There is always one section. Nothing is read past one that is too long for a transcript."""
    sentinels = protocols.sentinels()
    section = Section(text, first_line)
    since_last_event: list[Piece] = []
    foresight = _Foresight(text, sentinels)
    for piece in logged.pieces(text, sentinels, shell.has_prompt):
        if _is_event(piece, section.events, sentinels):
            if _begins_response(section, since_last_event, piece, sentinels):
                if since_last_event and since_last_event[0].kind == "blank":  # which ends the last frame
                    section.pieces.append(since_last_event.pop(0))
                yield section
                section = Section(text, first_line)
            section.pieces += since_last_event
            section.add_event(piece)
            since_last_event = []
            if foresight.sees_too_much(section):
                section.size = document.MAX_BYTES + 1
            if section.is_too_long:
                break
        elif (section.events or not section.has_request) and _asks(piece, text):
            section.pieces += since_last_event
            yield section
            section = Section(text, first_line, has_request=True)
            since_last_event = [piece]
        else:
            since_last_event.append(piece)
    section.pieces += since_last_event
    yield section


class _Foresight:
    """Measures what follows an event without parsing it, so that a stream that is too long need not be read."""

    def __init__(self, text: bytes, sentinels: list[str]) -> None:
        self._text = text
        self._sentinels = [sentinel.encode() for sentinel in sentinels]
        self._measured_to = 0

    def sees_too_much(self, section: Section) -> bool:
        event, room = section.events[-1], document.MAX_BYTES - section.size
        is_time_to_look = not self._measured_to or len(section.events) % _EVENTS_BETWEEN_LOOKS == 0
        if not is_time_to_look or event.end < self._measured_to or len(self._text) - event.end <= room:
            return False
        self._measured_to = event.end + logged.clean_size(self._text, event.end)
        if self._measured_to - event.end > room:  # a clean body is never divided
            return True
        # Nor is a run of like events with one id: the last one of a response and the first of the next are unlike.
        response_id = section.response_id_in(message_of(event)).encode(errors="replace")
        for gap, data, end in logged.lookalikes(self._text, event):
            if response_id not in data or shell.has_command(gap) or any(word in gap for word in self._sentinels):
                break
            room -= len(data)
            self._measured_to = max(self._measured_to, end)
            if room < 0:
                return True
        return False


def _is_event(piece: Piece, earlier: list[Piece], sentinels: list[str]) -> bool:
    message = piece.message
    if message is None or (piece.prefix and shell.has_command(piece.prefix)):
        return False
    if message.data.strip() in sentinels:
        return piece.kind == "data" or (bool(earlier) and label_of(piece) == label_of(earlier[-1]))
    if recognition.is_event(message.value):
        return True
    # A stream may be nothing but an error.
    if earlier or piece.kind != "data" or is_request(message):
        return False
    return any(recognition.is_understood(protocol, message) for protocol in recognition.all_protocols())


def _asks(piece: Piece, text: bytes) -> bool:
    """Whether a piece that is no event is a command, or a request for a turn."""
    if piece.message is None:
        return piece.kind == "text" and shell.has_command(text[piece.start : piece.end])
    if shell.has_command(piece.prefix):
        return True
    request = request_in(piece.message.value)
    return bool(request.model or request.streams) if request else piece.kind == "data" and is_request(piece.message)


def _begins_response(section: Section, between: list[Piece], event: Piece, sentinels: list[str]) -> bool:
    """Whether an event is the first of another response. A body that stands as it was sent is never divided."""
    if section.protocol is None:
        return False
    previous, message = message_of(section.events[-1]), message_of(event)
    if event.in_place:
        kinds = {piece.kind for piece in between}
        if "text" in kinds and previous.data in sentinels:
            return message.data not in sentinels
        if "text" not in kinds and "blank" in kinds:
            return False
    return section.protocol.structure.starts_new_response(previous, message) or _has_next_id(section, message)


def _has_next_id(section: Section, message: Message) -> bool:
    """Whether a message has another id than a response that kept to one, and has finished.

    Some servers give each message an id of its own, and some gateways do that for the closing count.
    """
    response_id = section.response_id_in(message)
    if not section.protocol or not response_id or len(section.response_ids) != 1 or response_id in section.response_ids:
        return False
    alone = recognition.meaning_of(section.protocol, [message])
    if alone.usage and alone == Expect(ending="cut", usage=alone.usage):
        return False
    return recognition.meaning_of(section.protocol, list(map(message_of, section.events[-3:]))).ending != "cut"


def message_of(piece: Piece) -> Message:
    assert piece.message
    return piece.message


def label_of(piece: Piece) -> bytes | None:
    """The word that a log puts before a bare message, such as `chunk`. Its other JSON has other words."""
    if piece.kind == "data":
        return None
    is_cell = piece.prefix.endswith(b"\t")  # the cell before it is the event's name, which varies
    word = None if is_cell else _LAST_WORD.search(piece.prefix[-_LABEL_SIZE:])
    return word[1] if word else b""


def is_request(message: Message) -> bool:
    """Whether a message that is no event is a request. One that is cut, mistyped or foreign is known by its keys."""
    if request_in(message.value):
        return True
    if message.value is json_values.BROKEN:
        keys = _outer_keys(message.data)
        return any(recognition.holds_history(key) or key in ("prompt", "stream") for key in keys)
    return isinstance(message.value, dict) and message.value.keys() >= {"model", "prompt"}


def _outer_keys(broken_json: str) -> set[str]:
    keys, depth = set(), 0
    for part in _KEY_OR_BRACKET.finditer(broken_json if broken_json.lstrip().startswith("{") else ""):
        depth += bool(part["opening"]) - bool(part["closing"])
        if part["key"] and depth == 1:
            keys.add(part["key"])
    return keys


def request_in(value: Any, depth: int = _WRAPPING_DEPTH) -> ModelRequest | None:
    """The request that a value is, or that a log has wrapped in it."""
    if not isinstance(value, dict) or depth == 0:
        return None
    request = recognition.as_request(value)
    for child in value.values():
        if request is None and isinstance(child, dict):
            request = request_in(child, depth - 1)
    return request
