"""Server-sent events and JSON inside other text, as a terminal, a log or a browser's tools show them.

This only finds what could be a message. Whether it is one is for a protocol to say.
"""

import ast
import codecs
import dataclasses
import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from llm_conformance.framing import Message
from llm_conformance.model import json_values

_LINE = re.compile(rb"([^\r\n]*+)(?:\r\n?|\n|\Z)")
_REST_OF_LINE = re.compile(rb"[ \t]*+(?:\r\n?|\n|\Z)")
_FIELD = re.compile(rb"(data|event|id|retry|):[ ]?")
_FIELD_NAMES = {"data", "event", "id", "retry"}
_ANY_FIELD_NAME = re.compile(rb"(?:[a-z_]++:)?\s*+")
_DATA_LINES = re.compile(rb"(?:data:[^\r\n]*+(?:\r\n?|\n|\Z))++")
_CLEAN_FRAMES = re.compile(rb"(?:(?:(?:event|id|retry|):.*+\n)*+(?:data:.*+\n)?+\r?\n)++")
_BLANK_LINES = re.compile(rb"\s*[\r\n]|[ \t]*+\Z")
_JSON_DATA_LINE = re.compile(rb"^data: ?\{", re.M)
_ENDS_IN_DATA_FIELD = re.compile(rb"(?<![A-Za-z_])data: ?\Z")
_LOGGED_NAME = re.compile(rb"event:(?<!\wevent:) ?([\w.:-]++)\s*+\Z")
_QUOTED = re.compile(rb"""b?(['"])(?:data|event):(?:(?!\1)[^\\]|\\.)*+\1?""")  # an unclosed one is passed over once
_JSON_START = rb'\{\s*+(?:["}]|\Z)|\[\s*+(?:["{]|\Z)'
_ARRAY_OF_OBJECTS = re.compile(rb"\[\s*+(?=\{)")
_WRAPPER_START = re.compile(r'\{\s*+"(?:event|data)"')
_AFTER_ITEM = re.compile(rb"\s*+(\])?[\s,]*+")
# Where a line may hold more than other text. Each alternative begins with a literal, which makes the search fast.
_SIGN_OF_FRAMING = rb'\{|\[[ \t]*+["\r\n]|\r(?!\n)|\n(?=[ \t]*+[\r\n]|(?:id|retry|):)|:(?:(?<=data:)|(?<=event:))'
_DECODER = json.JSONDecoder()
_FIRST_WINDOW = 2048
_LONGEST_TOKEN = len(r"\ud83d\ude00")
_MOST_PREFIXED_LINES = 200
_BLOCK_SIZE = 2**16
_OPENING_SIZE = 40


@dataclass(slots=True)
class Piece:
    """A line, part of a line, a JSON value over several lines, or lines of other text. A text's pieces cover it."""

    kind: Literal["blank", "field", "data", "json", "item", "text"]
    """A `field` is any but `data`, or a comment. `json` has no field before it, and an `item` is one of an array."""
    start: int
    end: int
    in_place: bool = False
    """Whether it stands as in a body of server-sent events, with nothing around it."""
    prefix: bytes = b""
    """What is before the message on its line."""
    message: Message | None = None


def pieces(text: bytes, sentinels: Sequence[str], is_foreign: Callable[[bytes], object]) -> Iterator[Piece]:
    """`sentinels` are the messages that are no JSON. `is_foreign` spots other output on a line that looks like SSE."""
    return _Scanner(text, sentinels, is_foreign).pieces()


def is_sse_type(content_type: str) -> bool:
    return "event-stream" in content_type.lower()


def has_events_in_place(text: bytes) -> bool:
    return bool(_JSON_DATA_LINE.search(text))


def clean_size(text: bytes, start: int) -> int:
    """How many bytes from `start` on are server-sent events, each with its blank line, and nothing else."""
    frames = _CLEAN_FRAMES.match(text, start)
    return frames.end() - start if frames else 0


def lookalikes(text: bytes, piece: Piece) -> Iterator[tuple[bytes, bytes, int]]:
    """The run of one-line objects after a piece that begin as its message does, but for their numbers.

    For each: the text before it, which has no JSON in it, its own text, and its end. Nothing is parsed.
    """
    data = piece.message.data.encode(errors="replace") if piece.message else b""
    if not data.startswith(b"{") or not text[piece.start : piece.end].rstrip().endswith(data):
        return
    opening = rb"[0-9]++".join(map(re.escape, re.split(rb"[0-9]+", data[:_OPENING_SIZE])))
    lookalike = re.compile(rb"([^{]{0,%d}+)(%b[^\r\n]*+)" % (_BLOCK_SIZE, opening))
    position = piece.end
    while found := lookalike.match(text, position):
        position = found.end()
        yield found[1], found[2], position


def is_field(line: bytes) -> bool:
    return bool(_FIELD.match(line))


def is_bare(piece: Piece) -> bool:
    """Whether a message has nothing before it on its line, but perhaps the name of a field that no standard has."""
    return piece.message is not None and bool(_ANY_FIELD_NAME.fullmatch(piece.prefix))


def is_comment(line: bytes) -> bool:
    return line.startswith(b":")


def ended(frames: bytes) -> bytes:
    """With the blank line that ends the last frame, in the line ends of the others."""
    return frames.rstrip(b"\r\n") + (b"\r\n\r\n" if b"\r\n" in frames else b"\n\n")


class _Scanner:
    def __init__(self, text: bytes, sentinels: Sequence[str], is_foreign: Callable[[bytes], object]) -> None:
        self._text = text
        self._sentinels = sentinels
        self._is_foreign = is_foreign
        words = [re.escape(word.encode()) for word in sentinels]
        self._value_start = re.compile(b"|".join([*words, _JSON_START]))
        self._sign = re.compile(b"|".join([*words, _SIGN_OF_FRAMING]))
        self._line_by_line_until = 0
        self._name: str | None = None
        """That of an `event` field just above."""

    def pieces(self) -> Iterator[Piece]:
        position, previous_kind = 0, "blank"
        if self._text.startswith(codecs.BOM_UTF8):
            position = len(codecs.BOM_UTF8)
            yield Piece("blank", 0, position, in_place=True)
        while position < len(self._text):
            if previous_kind == "text" and (end := self._end_of_plain_lines(position)) > position:
                yield Piece("text", position, end)
                position, self._name = end, None
                continue
            line, end = self._line_at(position)
            if line.strip():
                piece = self._in_place(line, position, end, follows_data=previous_kind == "data")
            else:
                piece, self._name = self._blank(position, end, is_further=previous_kind == "blank"), None
            for found in [piece] if piece else self._logged(position):
                yield found
                position, previous_kind = found.end, found.kind

    def _end_of_plain_lines(self, start: int) -> int:
        """Most of a log is lines with nothing in them to look at, and one piece stands for many of those."""
        if start < self._line_by_line_until:
            return start
        sign = self._sign.search(self._text, start - 1, start + _BLOCK_SIZE)
        end = self._text.rfind(b"\n", start, sign.start() + 1 if sign else start + _BLOCK_SIZE - _OPENING_SIZE) + 1
        if end and self._is_foreign(self._text[start:end]):
            self._line_by_line_until = end
            return start
        return max(start, end)

    def _line_at(self, position: int) -> tuple[bytes, int]:
        line = _LINE.match(self._text, position)
        assert line  # it matches anywhere
        return line[1], line.end()

    def _blank(self, start: int, end: int, *, is_further: bool) -> Piece:
        """The first blank line ends a frame. Any further ones are one piece."""
        if is_further and (lines := _BLANK_LINES.match(self._text, start)):
            end = max(end, lines.end())
        return Piece("blank", start, end, in_place=not self._text[start:end].strip(b"\r\n"))

    def _in_place(self, line: bytes, start: int, end: int, *, follows_data: bool) -> Piece | None:
        field = _FIELD.match(line)
        if not field:
            return None
        value = line[field.end() :].decode(errors="replace")
        message = Message(value, self._name) if field[1] == b"data" else None
        is_whole = message is not None and (message.value is not json_values.BROKEN or value in self._sentinels)
        if message and not is_whole and not follows_data and (joined := self._data_over_several_lines(start)):
            (message, end), is_whole = joined, True
        if not is_whole:
            has_blank_line = self._text.startswith((b"\r", b"\n"), end)
            if self._is_foreign(line) or (message and not has_blank_line and self._goes_on_after_message(value)):
                return None
        if message or field[1] == b"event":
            self._name = None if message else value.strip()
        return Piece("data" if message else "field", start, end, in_place=True, message=message)

    def _goes_on_after_message(self, value: str) -> bool:
        """As a line does that a log or a prompt has added to, or whose line ends were lost."""
        if value.startswith(tuple(self._sentinels)):
            return value.strip() not in self._sentinels
        try:
            return value.startswith("{") and _DECODER.raw_decode(value)[1] < len(value)
        except (ValueError, RecursionError):
            return False

    def _data_over_several_lines(self, start: int) -> tuple[Message, int] | None:
        lines = _DATA_LINES.match(self._text, start)
        assert lines
        values = [line.removeprefix(b"data:").removeprefix(b" ") for line in lines[0].splitlines()]
        message = Message(b"\n".join(values).decode(errors="replace"), self._name)
        return None if message.value is json_values.BROKEN else (message, lines.end())

    def _logged(self, position: int) -> Iterator[Piece]:
        """The rest of a line, and of any further lines that a value on it runs over."""
        name, self._name = self._name, None
        line, line_end = self._line_at(position)
        line_stop = position + len(line)
        if quoted := self._quoted(line, position, line_end, name):
            yield from quoted
            return
        while found := self._value_start.search(self._text, position, line_stop):
            for piece in self._values(position, found, name):
                yield piece
                position, name = piece.end, None
            if position > line_stop:
                if self._text.endswith((b"\r", b"\n"), 0, position):
                    return
                line, line_end = self._line_at(position)
                line_stop = position + len(line)
        if named := _LOGGED_NAME.search(self._text, position, line_stop):
            self._name = named[1].decode()
        if position < line_end:
            yield Piece("text", position, line_end)

    def _quoted(self, line: bytes, start: int, end: int, name: str | None) -> list[Piece]:
        """The messages in a line or a chunk that was printed with quotes and escapes, as by `repr` or in logfmt."""
        quoted = _QUOTED.search(line)
        if not quoted or b"{" in line[: quoted.start()]:
            return []
        try:
            literal = ast.literal_eval(quoted[0].decode())
        except (SyntaxError, ValueError):
            return []
        text = literal if isinstance(literal, bytes) else literal.encode(errors="backslashreplace")
        inner = _Scanner(text, self._sentinels, self._is_foreign)
        inner._name = name
        prefix = line[: quoted.start()]
        found = [Piece("data", end, end, False, prefix, piece.message) for piece in inner.pieces() if piece.message]
        self._name = inner._name
        return [dataclasses.replace(found[0], start=start), *found[1:]] if found else [Piece("text", start, end)]

    def _values(self, start: int, found: re.Match[bytes], name: str | None) -> Iterator[Piece]:
        """The value that was found, or each item if it is an array of objects."""
        prefix = self._text[start : found.start()]
        field = _ENDS_IN_DATA_FIELD.search(prefix)
        if not field and (array := _ARRAY_OF_OBJECTS.match(self._text, found.start())):
            yield from self._items(start, array.end(), prefix)
            return
        if found[0].decode() in self._sentinels:
            message, end = Message(found[0].decode()), found.end()
        else:
            message, end = self._json_at(found.start())
        if message.value is json_values.BROKEN and found[0].strip() == b"{" and prefix.strip():
            message, end = self._json_under_prefixes(start, len(prefix)) or (message, end)
        end = self._past_line_end(end)
        if field:
            yield Piece("data", start, end, prefix=prefix[: field.start()], message=Message(message.data, name))
        else:
            yield _unwrapped(Piece("json", start, end, prefix=prefix, message=message))

    def _items(self, start: int, position: int, prefix: bytes) -> Iterator[Piece]:
        """An array that is cut ends in a broken item, which may be empty."""
        while True:
            message, end = self._json_at(position)
            if message.value is json_values.BROKEN:
                yield Piece("item", start, end, prefix=prefix, message=message)
                return
            after = _AFTER_ITEM.match(self._text, end)
            assert after
            position = self._past_line_end(after.end(1)) if after[1] else after.end()
            yield _unwrapped(Piece("item", start, position, prefix=prefix, message=message))
            if after[1]:
                return
            start = position

    def _json_at(self, start: int) -> tuple[Message, int]:
        """A JSON value and its end. A broken one ends with the last line that makes sense, and has at least one.

        The decoder is given a growing window, since each of its errors costs as much as the text is long.
        """
        size = _FIRST_WINDOW
        while True:
            window = self._text[start : start + size].decode("latin-1")  # so that a character is a byte
            try:
                end = start + _DECODER.raw_decode(window)[1]
            except json.JSONDecodeError as error:
                is_cut = error.msg.startswith("Unterminated") or error.pos >= len(window) - _LONGEST_TOKEN
                if is_cut and start + size < len(self._text):
                    size *= 8
                    continue
                is_on_last_line = "\n" not in window[error.pos :].rstrip()
                sound_end = len(window) if is_cut and is_on_last_line else window.rfind("\n", 0, error.pos) + 1
                end = max(start + sound_end, self._line_at(start)[1])
            except (RecursionError, ValueError):
                end = self._line_at(start)[1]
            return Message(self._text[start:end].decode(errors="surrogateescape").rstrip()), end

    def _json_under_prefixes(self, start: int, width: int) -> tuple[Message, int] | None:
        """An object over several lines, each of which has a prefix as wide as the first."""
        lines, end = [], start
        for _ in range(_MOST_PREFIXED_LINES):
            line, end = self._line_at(end)
            lines.append(line[width:])
            if len(lines) > 1 and not lines[-1].startswith((b" ", b"\t")):
                message = Message(b"\n".join(lines).decode(errors="surrogateescape"))
                return None if message.value is json_values.BROKEN else (message, end)
        return None

    def _past_line_end(self, position: int) -> int:
        """The start of the next line, if this one has no more than space left."""
        rest = _REST_OF_LINE.match(self._text, position)
        return rest.end() if rest and not self._text.endswith((b"\r", b"\n"), 0, position) else position


def _unwrapped(piece: Piece) -> Piece:
    """A log may hold an event as a string, or as an object with the fields of a server-sent event."""
    assert piece.message
    value = piece.message.value
    if isinstance(value, str):
        piece.message = Message(value)
    elif isinstance(value, dict) and "data" in value and ("event" in value or value.keys() <= _FIELD_NAMES):
        data, name = value["data"], value.get("event")
        piece.kind = "data"
        piece.message = Message(
            data if isinstance(data, str) else json_values.compact(data), str(name) if name else None
        )
    elif value is json_values.BROKEN and _WRAPPER_START.match(piece.message.data):
        piece.kind, piece.message = "data", Message("{")  # an event, of which nothing can be read
    return piece
