"""Cutting a text into sections of one response each, by its events and by the commands and requests between them."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from llm_conformance import protocols
from llm_conformance.captures.response import utf8
from llm_conformance.framing import Message, logged
from llm_conformance.framing.logged import Piece
from llm_conformance.protocols import recognition
from llm_conformance.protocols.base import Protocol
from llm_conformance.protocols.requests import ModelRequest
from llm_conformance.transcripts import document

# These only tell where one response ends. A prompt that they miss is dropped all the same, like any other text.
_PROMPT = (
    rb"^(?:\(\S+\) )?(?:[$%](?!\S)|[a-z]*sh-[0-9.]+[$#]|PS [^>]*>|[A-Z]:\\[^>]*>|\xe2\x9e\x9c|\xe2\x9d\xaf)"
    rb"|\w@[\w.-]+(?:[: ]\S{1,80})? ?[$%#](?!\S)"
)
_REQUEST = rb"""\b(?:curl|wget)(?:\.exe)? +(?:[-'"$\\]|https?:)|^(?:> )?POST \S+ HTTP/"""
SHELL_LINE = re.compile(rb"%b|%b" % (_PROMPT, _REQUEST))
COMMAND = re.compile(rb"(?:%b)\s*+\S|%b" % (_PROMPT, _REQUEST))
CURLS_OWN_LINE = re.compile(rb"\* |[{}] \[[0-9]+ bytes data\]| *% Total| *Dload|(?=[^{]*+$).*--:--:--")

_LAST_WORD = re.compile(rb"([A-Za-z_]++)[^A-Za-z_]*+\Z")
_LABEL_SIZE = 80
_WRAPPING_DEPTH = 3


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
    size: int = 0
    """The least that its body can have, in bytes."""

    def add_event(self, event: Piece) -> None:
        message = message_of(event)
        self.pieces.append(event)
        self.events.append(event)
        self.size += len(message.data)
        self.protocol = self.protocol or recognition.recognise([message.value])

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
    is_first_event = True
    for piece in logged.pieces(text, sentinels, SHELL_LINE.search):
        if _is_event(piece, section.events, sentinels):
            if _begins_response(section, since_last_event, piece, sentinels):
                if since_last_event and since_last_event[0].kind == "blank":  # which ends the last frame
                    section.pieces.append(since_last_event.pop(0))
                yield section
                section = Section(text, first_line)
            section.pieces += since_last_event
            section.add_event(piece)
            since_last_event = []
            if is_first_event:  # a clean body is never divided, so one that is too long need not be read
                section.size, is_first_event = max(section.size, logged.clean_size(text, piece.start)), False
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


def _is_event(piece: Piece, earlier: list[Piece], sentinels: list[str]) -> bool:
    message = piece.message
    if message is None or (piece.prefix and COMMAND.search(piece.prefix)):
        return False
    if message.data.strip() in sentinels:
        return piece.kind == "data" or (bool(earlier) and label_of(piece) == label_of(earlier[-1]))
    if recognition.is_event(message.value):
        return True
    # A stream may be nothing but an error.
    if earlier or piece.kind != "data" or request_in(message.value):
        return False
    return any(recognition.is_understood(protocol, message) for protocol in recognition.all_protocols())


def _asks(piece: Piece, text: bytes) -> bool:
    """Whether a piece that is no event is a command, or a request for a turn."""
    if piece.message is None:
        return piece.kind == "text" and bool(COMMAND.search(text[piece.start : piece.end]))
    if COMMAND.search(piece.prefix):
        return True
    request = request_in(piece.message.value)
    return request is not None and (bool(request.model) or request.streams)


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
    return section.protocol.structure.starts_new_response(previous, message)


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


def request_in(value: Any, depth: int = _WRAPPING_DEPTH) -> ModelRequest | None:
    """The request that a value is, or that a log has wrapped in it."""
    if not isinstance(value, dict) or depth == 0:
        return None
    wrapped = (request_in(child, depth - 1) for child in value.values())
    return recognition.as_request(value) or next(filter(None, wrapped), None)
