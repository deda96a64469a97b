"""Text around events: prompts, log prefixes, indentation, the rows of a browser's EventStream tab.

No list of what surrounds events can be whole, so this goes the other way. `framing.logged` finds what could be a
message, the protocols say which of those belong to a stream, and all else is dropped. Events that stand as they were
sent keep their bytes, and any others are framed anew.
"""

import itertools
import re

from llm_conformance import protocols
from llm_conformance.captures import sections, shell
from llm_conformance.captures.response import CapturedResponse, too_long
from llm_conformance.captures.sections import Section, label_of, message_of
from llm_conformance.framing import Message, logged, ndjson, sse
from llm_conformance.framing.logged import Piece
from llm_conformance.model import json_values
from llm_conformance.model.errors import UserError
from llm_conformance.protocols import fields, recognition
from llm_conformance.protocols.base import Protocol

_EVENT_NAME = re.compile(r"[\w.:-]+", re.ASCII)

_REFRAMED = "The capture holds events without their framing, so that was rebuilt. A log may lack the closing marker."
_SEVERAL_IDS = "The events have {} response ids. If the log mixes responses, keep only the lines of one."
_UNPADDED = "Took the spaces off the ends of the lines. If the provider sent them, import with --exact."
_ADDED_BLANK_LINES = "Added the blank line after each frame. If the provider left them out, import with --exact."
_ADDED_TERMINATOR = "Added the {} after the last frame. If the provider left it out, import with --exact."


def response_in(section: Section, *, exact: bool = False, abort: bool = False) -> CapturedResponse:
    """With `exact`, the framing stays as it is, and so do a server's stray lines. A log has no framing to keep."""
    if section.is_too_long:
        return CapturedResponse(body=b"", problem=too_long())
    notes: list[str] = []
    protocol = recognition.recognise(section.event_values())
    if protocol and protocol.framing is ndjson.FRAMING:
        has_framing = all(_is_json_line(section, event) for event in section.events)
    else:
        has_framing = any(piece.in_place and piece.message for piece in section.pieces)
    kept = _pieces_of_stream(section, protocol)
    if exact and has_framing and not any(event.prefix.strip() for event in section.events):
        section = section.line_by_line()
        kept = _all_that_is_the_servers(section, kept)
        body = b"".join(map(section.raw, kept))
    else:
        try:
            body, notes = _body(section, kept, protocol, abort)
        except UserError as problem:
            return CapturedResponse(body=b"", problem=problem)
    if len(section.response_ids) > 1 and not all(event.in_place for event in section.events):
        notes.append(_SEVERAL_IDS.format(len(section.response_ids)))
    if dropped := _count_dropped_lines(section, kept):
        remedy = "add it as a `raw` frame" if exact else "import with --exact"
        advice = f" If the provider sent any, {remedy}." if has_framing else ""
        notes.append(f"Dropped {dropped} line{'s' * (dropped != 1)} around the events.{advice}")
    return CapturedResponse(body=body, abort=abort, notes=tuple(notes))


# Choosing the pieces


def _all_that_is_the_servers(section: Section, stream: list[Piece]) -> list[Piece]:
    """The stream's pieces, and the stray ones that are surely no shell's.

    A command may go on for any number of lines, so nothing is stray from a doubtful piece to the next event.
    """
    event_ids, stream_ids = set(map(id, section.events)), set(map(id, stream))
    kept: list[Piece] = []
    is_in_doubt, is_before_events = section.has_request, True
    server_text_end = 0
    for piece in section.pieces:
        raw = section.raw(piece)
        if id(piece) in event_ids:
            is_in_doubt = is_before_events = False
        ends_in_prompt = piece.message and not _is_whole(piece) and shell.has_prompt(raw)
        if id(piece) in stream_ids and not ends_in_prompt:
            kept.append(piece)
            continue
        if is_in_doubt or shell.is_curls_own(raw):
            continue
        if piece.start >= server_text_end:
            server_text_end = shell.end_of_server_text(section.text, piece.start)
        is_rest_of_frame = bool(kept) and kept[-1].kind == "data" and not _is_whole(kept[-1])
        if _is_the_servers(piece, raw, is_rest_of_frame or piece.end <= server_text_end):
            kept.append(piece)
        else:
            is_in_doubt = True
            if is_before_events:  # a prompt may have several lines
                kept.clear()
    return kept


def _is_the_servers(piece: Piece, raw: bytes, is_known_text: bool) -> bool:
    if piece.message and sections.is_request(piece.message):
        return False
    if logged.is_bare(piece) and _is_whole(piece):
        return True
    is_framed = piece.in_place or piece.kind == "blank" or logged.is_bare(piece)
    return (is_framed or is_known_text) and not shell.has_prompt(raw)


def _pieces_of_stream(section: Section, protocol: Protocol | None) -> list[Piece]:
    """The messages that belong to the stream, and every server-sent line in an unbroken run with one of them."""
    stream = _KnownStream(section.events, protocol)
    kept: list[Piece] = []
    for is_server_sent, group in itertools.groupby(section.pieces, lambda p: p.in_place or p.kind == "blank"):
        run = list(group)
        if not is_server_sent:
            kept += filter(stream.includes, run)
        elif not section.events or any(map(stream.includes, run)):
            kept += itertools.filterfalse(stream.is_request, run)
        elif run[0].kind == "blank" and kept and kept[-1].kind != "blank":
            kept.append(run[0])  # it ends the frame above
    while len(kept) > 1 and kept[-1].kind == kept[-2].kind == "blank":
        kept.pop()
    return list(itertools.dropwhile(lambda piece: piece.kind == "blank", kept))


class _KnownStream:
    """What a stream's sure events are like. A ping, a count or an error tells no protocol, and is judged by them."""

    def __init__(self, events: list[Piece], protocol: Protocol | None) -> None:
        self._protocol = protocol
        # A log may show each event twice: as it came, and as it was parsed.
        in_data_fields = [event for event in events if event.kind == "data"]
        self._has_data_fields = bool(in_data_fields)
        events = in_data_fields or events
        self._event_ids = set(map(id, events))
        self._labels = set(map(label_of, events))
        self._keys = {key for event in events for key in fields.mapping(message_of(event).value)}
        self._last_messages = list(map(message_of, events[-3:]))

    def is_request(self, piece: Piece) -> bool:
        if piece.message is None or id(piece) in self._event_ids:
            return False
        return sections.is_request(piece.message) or shell.has_command(piece.prefix)

    def includes(self, piece: Piece) -> bool:
        if id(piece) in self._event_ids:
            return True
        message = piece.message
        if message is None or self.is_request(piece):
            return False
        if self._has_data_fields and piece.kind != "data":
            return self._is_sent_outside_the_framing(message)
        if label_of(piece) not in self._labels:
            return False
        if message.value is json_values.BROKEN:  # it is kept so as to be reported, and not lost in silence
            return piece.kind == "item" or self._begins_like_an_event(message)
        if not isinstance(message.value, dict):
            return False
        new_keys = len(message.value.keys() - self._keys)
        if new_keys == 0 or new_keys < len(message.value) / 2:
            return True
        if self._protocol is None:
            return False
        # A structured log's own lines may have a key such as `error` too.
        is_named = self._protocol.structure.event_name(message.value) is not None
        if not (piece.kind == "data" or is_named or new_keys == 1):
            return False
        return any(recognition.is_understood(self._protocol, message, before) for before in ([], self._last_messages))

    def _is_sent_outside_the_framing(self, message: Message) -> bool:
        body = message.data.encode(errors="replace")
        return self._protocol is not None and bool(self._protocol.framing.split(body).messages)

    def _begins_like_an_event(self, message: Message) -> bool:
        first_key = message.data.partition('"')[2].partition('"')[0]
        return message.data.startswith("{") and any(key.startswith(first_key) for key in self._keys)


def _count_dropped_lines(section: Section, kept: list[Piece]) -> int:
    """Whole lines only, and not the empty ones."""
    kept_starts = {piece.start for piece in kept}
    count = 0
    for piece in section.pieces:
        if piece.kind == "blank" or piece.start in kept_starts:
            continue
        if piece.start == 0 or section.text.endswith((b"\r", b"\n"), 0, piece.start):
            count += sum(map(bool, map(bytes.strip, section.raw(piece).splitlines())))
    return count


# Making a body of them


def _body(section: Section, kept: list[Piece], protocol: Protocol | None, abort: bool) -> tuple[bytes, list[str]]:
    """The body, and notes on what had to be mended."""
    messages = [piece for piece in kept if piece.message]
    is_bare_json = all(piece.kind != "data" for piece in messages)
    if protocol and protocol.framing is ndjson.FRAMING:
        return _json_lines(section, messages, abort)
    if protocol and protocol.framing.binary:
        _check_whole(section, messages)
        events = [_as_sent(Message(message_of(piece).data), None) for piece in messages if _is_object(piece)]
        return b"".join(map(protocol.framing.encode, events)), [_REFRAMED]
    if [piece.kind for piece in messages] == ["json"]:  # a response that was not streamed
        return message_of(messages[0]).data.encode(errors="surrogateescape"), []
    if is_bare_json and protocol and not any(piece.prefix.strip() for piece in messages):
        body = b"".join(map(section.raw, messages))
        if protocol.framing.split(body).messages:  # the protocol streams in this form too
            return body, []

    _check_whole(section, messages)
    if messages and all(message_of(piece).data in protocols.sentinels() and not piece.in_place for piece in messages):
        raise UserError("only a stream's closing marker can be read in the log", "Log each event as plain JSON.")
    if is_bare_json or not all(map(_stands_as_sent, messages)):
        return _framed_anew(section, kept, protocol), [_REFRAMED]
    if _is_padded(section, kept):
        return _framed_anew(section, kept, protocol), [_UNPADDED]
    if _lacks_blank_lines(kept):
        return _framed_anew(section, kept, protocol), [_ADDED_BLANK_LINES]
    body = b"".join(map(section.raw, kept))
    if kept[-1].kind == "data" and _is_whole(kept[-1]) and not abort:
        return logged.ended(body), [_ADDED_TERMINATOR.format(sse.FRAMING.terminator)]
    return body, []


def _json_lines(section: Section, messages: list[Piece], abort: bool) -> tuple[bytes, list[str]]:
    """The same, for a protocol that sends a line of JSON for each message. Its last line may be cut."""
    stands_as_sent = all(_is_json_line(section, piece) for piece in messages)
    _check_whole(section, messages[:-1] if stands_as_sent else messages)
    if not stands_as_sent:
        for piece in messages:
            section.check_utf8(piece)
        lines = [ndjson.encode(_as_sent(message_of(piece), None)) for piece in messages]
        return b"".join(lines), [_REFRAMED] if len(lines) > 1 else []
    # A terminal or an editor may have changed the ends of the lines.
    *earlier, last = [section.raw(piece).rstrip() + b"\n" for piece in messages]
    has_newline = section.raw(messages[-1]).endswith(b"\n")
    is_reply = not earlier
    if not _is_whole(messages[-1]) or (not has_newline and (abort or is_reply)):
        return b"".join([*earlier, last.removesuffix(b"\n")]), []
    return b"".join([*earlier, last]), [] if has_newline else [_ADDED_TERMINATOR.format(ndjson.FRAMING.terminator)]


def _is_json_line(section: Section, piece: Piece) -> bool:
    """Whether it is one line with nothing before its JSON."""
    return piece.kind == "json" and not piece.prefix and b"\n" not in section.raw(piece).rstrip()


def _stands_as_sent(piece: Piece) -> bool:
    return piece.in_place or (piece.kind == "json" and not piece.prefix)


def _is_object(piece: Piece) -> bool:
    return isinstance(message_of(piece).value, dict)


def _is_whole(piece: Piece) -> bool:
    message = message_of(piece)
    return message.value is not json_values.BROKEN or message.data.strip() in protocols.sentinels()


def _check_whole(section: Section, messages: list[Piece]) -> None:
    """A broken frame is the provider's only if it stands as sent. Otherwise a log cut it, or a terminal wrapped it."""
    text_starts = {piece.start for piece in section.pieces if piece.kind in ("text", "json")}
    for number, piece in enumerate(messages, 1):
        is_wrapped = piece.end in text_starts and piece is not messages[-1]
        if (is_wrapped or not piece.in_place) and not _is_whole(piece):
            line = section.line_at(piece.start)
            message = f"the file is cut or broken: event {number} is not whole JSON, at line {line}"
            raise UserError(message, "Mend or delete that event. If the provider sent it so, import with --exact.")


def _is_padded(section: Section, kept: list[Piece]) -> bool:
    """Whether a terminal or an editor has put spaces at the ends of the lines."""
    if any(piece.kind == "blank" and not piece.in_place for piece in kept):
        return True
    lines = (section.raw(piece).rstrip(b"\r\n") for piece in kept if piece.kind != "blank")
    return all(line.endswith((b" ", b"\t")) for line in lines)


def _lacks_blank_lines(kept: list[Piece]) -> bool:
    """As in the log of a loop that prints each line that is not empty."""
    data = [piece for piece in kept if piece.kind == "data"]
    has_blank_line = any(piece.kind == "blank" and data[0].start < piece.start < data[-1].start for piece in kept)
    return len(data) > 1 and not has_blank_line and all(map(_is_whole, data[:-1]))


def _framed_anew(section: Section, kept: list[Piece], protocol: Protocol | None) -> bytes:
    has_data_fields = any(piece.kind == "data" for piece in kept)
    frames = []
    for piece in kept:
        raw = section.raw(piece)
        if piece.message is None:
            if logged.is_comment(raw):
                frames.append(logged.ended(raw.rstrip()))
            continue
        section.check_utf8(piece)
        if has_data_fields and piece.kind == "json":  # it was sent outside the framing
            frames.append(piece.message.data.encode(errors="replace") + b"\n")
        else:
            frames.append(sse.encode(_as_sent(piece.message, protocol)))
    return b"".join(frames)


def _as_sent(message: Message, protocol: Protocol | None) -> Message:
    """On one line, and under the name that its protocol gives it."""
    is_spread = "\n" in message.data and message.value is not json_values.BROKEN
    data = json_values.compact(message.value) if is_spread else message.data.strip()
    name = message.event or (protocol.structure.event_name(message.value) if protocol else None)
    return Message(data, name if name and _EVENT_NAME.fullmatch(name) else None)
