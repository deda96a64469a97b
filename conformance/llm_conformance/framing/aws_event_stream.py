"""Amazon's binary event stream.

    total length (4) | headers' length (4) | CRC-32 of those (4) | headers | payload | CRC-32 of all before (4)

A header names the event, and the payload has only its fields. AWS's SDKs show the two together, as
`{"messageStop": {"stopReason": "end_turn"}}`, and that is a message's data here. If the payload is no JSON, it is the
data, and the name is the message's `event`. A message has `headers` only if they are not the usual three.

A reader must stop at a frame whose checksum is wrong, so nothing after one is a message.
"""

import re
import struct
import zlib
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from llm_conformance.framing import Binary, Framing, Message, Passage, SplitBody
from llm_conformance.framing.variations import Spelling, Variations
from llm_conformance.model import json_values
from llm_conformance.model.transcript import Damage, FrameHeaders

_PRELUDE = struct.Struct(">III")
_CHECKSUM_SIZE = 4
_OVERHEAD = _PRELUDE.size + _CHECKSUM_SIZE
_LONGEST_FRAME = 2**25  # more than any of AWS's SDKs takes
_LONGEST_NAME = 255
_LONGEST_STRING = 2**15 - 1

_TRUE, _FALSE, _INTEGER, _BYTES, _STRING = 0, 1, 4, 6, 7
_FIXED_SIZES = {_TRUE: 0, _FALSE: 0, 2: 1, 3: 2, _INTEGER: 4, 5: 8, 8: 8, 9: 16}

_NAME = re.compile(r"[\w.-]{1,200}", re.ASCII)
_NAMED = re.compile(r'\{\s*"([\w.-]{1,200})"\s*:(.*)\}\s*', re.ASCII | re.DOTALL)
_NAME_HEADERS = (b":event-type", b":exception-type")


@dataclass(frozen=True)
class _Header:
    name: bytes
    type: int
    value: bytes

    def encoded(self) -> bytes:
        size = b"" if self.type in _FIXED_SIZES else len(self.value).to_bytes(2)
        return bytes([len(self.name)]) + self.name + bytes([self.type]) + size + self.value


@dataclass(frozen=True)
class _Frame:
    """As much of a frame as a body has."""

    start: int
    content: bytes
    size: int | None = None
    """What its prelude promises, if that is whole and sound."""
    headers: list[_Header] | None = None
    """None if they are cut or make no sense."""
    payload_start: int = _PRELUDE.size
    damage: str = ""

    @property
    def is_whole(self) -> bool:
        return len(self.content) == self.size

    @property
    def payload(self) -> bytes:
        """Where the headers cannot be read, it is all that follows the prelude."""
        return self.content[self.payload_start : self.size and self.size - _CHECKSUM_SIZE]

    @property
    def name(self) -> str | None:
        for header in self.headers or []:
            if header.name in _NAME_HEADERS and _NAME.fullmatch(header.value.decode(errors="replace")):
                return header.value.decode()
        return None


# Reading


def begins(body: bytes) -> bool:
    """Whether these bytes begin with a frame."""
    return _frame_at(body, 0).size is not None


def split(body: bytes) -> SplitBody:
    messages: list[Message] = []
    for frame in _frames(body):
        if frame.damage:
            return SplitBody(messages, damage=frame.damage)
        if not frame.is_whole:
            # Without the closing brace, so that a frame which lacks only its checksum is not taken for whole.
            begun = f'{{"{frame.name}":{frame.payload.decode(errors="replace")}' if frame.name else ""
            return SplitBody(messages, Message(begun, span=(frame.start, len(body))))
        messages.append(_message(frame))
    return SplitBody(messages)


def name_of(message: Message) -> str:
    """That of its event or exception, or the code of its error."""
    if message.event is not None:
        return message.event
    if message.headers and message.headers.get(":message-type") == "error":
        return str(message.headers.get(":error-code", ""))
    if message.headers is not None and not any(name.decode() in message.headers for name in _NAME_HEADERS):
        return ""  # whatever the payload's first key is
    return next(iter(message.value), "") if isinstance(message.value, dict) else ""


def missing_header(message: Message) -> str | None:
    """One that every frame of its kind must have. Without it, some of AWS's SDKs raise."""
    if message.headers is None:
        return None
    kind = message.headers.get(":message-type")
    required = f":{kind}-type" if kind in ("event", "exception") else ":message-type"
    return None if required in message.headers else required


def is_failure(message: Message) -> bool:
    """Whether it is an exception that the service describes, or an error that it does not."""
    is_marked = (message.headers or {}).get(":message-type") in ("exception", "error")
    return is_marked or _names_an_exception(name_of(message))


def error_message(message: Message) -> str:
    """An error has it in a header. An exception has it in its payload."""
    return str((message.headers or {}).get(":error-message", ""))


def _names_an_exception(name: str) -> bool:
    return name.endswith("Exception")


def _frames(body: bytes) -> Iterator[_Frame]:
    """They cover the body. After a prelude that is wrong, all the rest is one."""
    position = 0
    while position < len(body):
        frame = _frame_at(body, position)
        yield frame
        position += len(frame.content)


def _frame_at(body: bytes, start: int) -> _Frame:
    # What is no prelude may be anyone's text, such as the prompt after a capture, so all of it counts as payload.
    if len(body) - start < _PRELUDE.size:
        return _Frame(start, body[start:], payload_start=_PRELUDE.size if body.startswith(b"\0", start) else 0)
    size, headers_size, checksum = _PRELUDE.unpack_from(body, start)
    if checksum != zlib.crc32(body[start : start + 8]):
        return _Frame(start, body[start:], payload_start=0, damage="a frame whose prelude has a wrong checksum")
    if not _OVERHEAD + headers_size <= size <= _LONGEST_FRAME:
        return _Frame(start, body[start:], damage="a frame with an impossible length")

    content, payload_start = body[start : start + size], _PRELUDE.size + headers_size
    if len(content) < payload_start:
        return _Frame(start, content, size)
    headers = _parsed_headers(content[_PRELUDE.size : payload_start])
    if headers is None:
        return _Frame(start, content, size, damage="a frame whose headers cannot be read")
    is_wrong = len(content) == size and content != _with_checksum(content[:-_CHECKSUM_SIZE])
    return _Frame(start, content, size, headers, payload_start, "a frame with a wrong checksum" if is_wrong else "")


def _parsed_headers(data: bytes) -> list[_Header] | None:
    headers, position = [], 0
    while position < len(data):
        name_end = position + 1 + data[position]
        if name_end >= len(data):
            return None
        value_type, value_start = data[name_end], name_end + 1
        if value_type in _FIXED_SIZES:
            value_end = value_start + _FIXED_SIZES[value_type]
        elif value_type in (_BYTES, _STRING):
            value_start += 2
            value_end = value_start + int.from_bytes(data[value_start - 2 : value_start])
        else:
            return None
        if value_end > len(data):
            return None
        headers.append(_Header(data[position + 1 : name_end], value_type, data[value_start:value_end]))
        position = value_end
    return headers


def _message(frame: _Frame) -> Message:
    name, payload = frame.name, frame.payload.decode(errors="replace")
    span = frame.start, frame.start + len(frame.content)
    headers = {header.name.decode(errors="replace"): _value_of(header) for header in frame.headers or []}
    is_usual = name is not None and list(headers.items()) == list(_usual_headers(name).items())
    if name and json_values.parse(payload) is not json_values.BROKEN:
        return Message(f'{{"{name}":{payload}}}', span=span, headers=None if is_usual else headers)
    return Message(payload, name, span, headers=None if is_usual else headers)


def _value_of(header: _Header) -> str | int | bool:
    """A transcript has three of the types. A frame with another is read all the same, and saved as bytes."""
    if header.type in (_TRUE, _FALSE):
        return header.type == _TRUE
    if header.type in (_BYTES, _STRING):
        return header.value.decode(errors="replace")
    return int.from_bytes(header.value, signed=True)


# Writing


def encode(message: Message) -> bytes:
    name, payload = _name_and_payload(message)
    headers = message.headers if message.headers is not None else _usual_headers(name) if name else {}
    # Only JSON strings can hold half a surrogate pair, and its backslash form is their escape for it.
    return _packed([_header(*item) for item in headers.items()], payload.encode(errors="backslashreplace"))


def _why_not_encodable(message: Message) -> str | None:
    if message.headers is None and not _NAME.fullmatch(_name_and_payload(message)[0] or ""):
        return "`data` must have one key, which is the event's name, unless `event` or `headers` names it"
    for name, value in (message.headers or {}).items():
        if not 0 < len(_encoded(name)) <= _LONGEST_NAME:
            return f"a header's name must have 1 to {_LONGEST_NAME} bytes"
        is_too_big = len(_encoded(value)) > _LONGEST_STRING if isinstance(value, str) else abs(value) >= 2**31
        if is_too_big:
            return f"the header {name} is too big for a frame"
    return None


def _name_and_payload(message: Message) -> tuple[str | None, str]:
    named = _NAMED.fullmatch(message.data) if message.event is None else None
    if named is None or (isinstance(message.value, dict) and len(message.value) > 1):
        return message.event, message.data
    if message.headers is not None and named[1] not in message.headers.values():
        return None, message.data
    return named[1], named[2]


def _usual_headers(name: str) -> FrameHeaders:
    """In the order in which AWS sends them."""
    kind = "exception" if _names_an_exception(name) else "event"
    return {f":{kind}-type": name, ":content-type": "application/json", ":message-type": kind}


def _header(name: str, value: str | int | bool) -> _Header:
    if isinstance(value, str):
        return _Header(_encoded(name), _STRING, _encoded(value))
    if isinstance(value, bool):
        return _Header(_encoded(name), _TRUE if value else _FALSE, b"")
    return _Header(_encoded(name), _INTEGER, (value % 2**32).to_bytes(4))


def _encoded(text: str) -> bytes:
    return text.encode(errors="backslashreplace")


def _packed(headers: list[_Header], payload: bytes) -> bytes:
    encoded = b"".join(header.encoded() for header in headers)
    lengths = struct.pack(">II", _OVERHEAD + len(encoded) + len(payload), len(encoded))
    return _with_checksum(_with_checksum(lengths) + encoded + payload)


def _with_checksum(data: bytes) -> bytes:
    return data + zlib.crc32(data).to_bytes(_CHECKSUM_SIZE)


def _damaged(frame: bytes, damage: Damage) -> bytes:
    """Only the one thing is wrong, so that a reader which checks all the rest finds nothing."""
    lengths, rest = frame[:8], frame[_PRELUDE.size : -_CHECKSUM_SIZE]
    match damage:
        case "checksum":
            return _with_last_bit_flipped(frame)
        case "prelude-checksum":
            return _with_checksum(_with_last_bit_flipped(_with_checksum(lengths)) + rest)
        case "length":
            return _with_checksum(_with_checksum((2 * _LONGEST_FRAME).to_bytes(4) + lengths[4:]) + rest)


def _with_last_bit_flipped(data: bytes) -> bytes:
    return data[:-1] + bytes([data[-1] ^ 1])


# The text in a body


def _passages(body: bytes) -> list[Passage]:
    """For each frame its event as JSON, and then the value of each header that may hold more than a protocol's word."""
    passages = []
    for frame in _frames(body):
        opening, closing = _wrapping(frame)
        passages.append(Passage(opening + frame.payload + closing))
        passages += [Passage(header.value) for header in frame.headers or [] if _is_free_text(header)]
    return passages


def _with_passages(body: bytes, texts: Sequence[bytes]) -> bytes:
    remaining = iter(texts)
    frames = []
    for frame in _frames(body):
        opening, closing = _wrapping(frame)
        payload, name = next(remaining).removesuffix(closing), b""
        if opening:
            name, _, payload = payload.removeprefix(b'{"').partition(b'":')
        headers = []
        for header in frame.headers or []:
            is_name = opening and header.name in _NAME_HEADERS
            value = next(remaining) if _is_free_text(header) else name if is_name else header.value
            headers.append(_Header(header.name, header.type, value))
        frames.append(_rebuilt(frame, headers, payload))
    return b"".join(frames)


def _wrapping(frame: _Frame) -> tuple[bytes, bytes]:
    """What puts a payload under its event's name."""
    if frame.name is None:
        return b"", b""
    return f'{{"{frame.name}":'.encode(), b"}" if frame.is_whole else b""


def _is_free_text(header: _Header) -> bool:
    return header.type in (_BYTES, _STRING) and header.name not in (*_NAME_HEADERS, b":message-type", b":content-type")


def _rebuilt(frame: _Frame, headers: list[_Header], payload: bytes) -> bytes:
    """The frame with other text in it, as cut or as damaged as it was."""
    if payload == frame.payload and headers == (frame.headers or []):
        return frame.content
    if frame.headers is None or frame.size is None:
        before, after = frame.content[: frame.payload_start], frame.content[frame.payload_start + len(frame.payload) :]
        return before + payload + after
    missing = frame.size - len(frame.content)
    whole = _packed(headers, payload + bytes(max(0, missing - _CHECKSUM_SIZE)))
    return _with_last_bit_flipped(whole) if frame.damage else whole[: len(whole) - missing]


# What the fuzzer may vary

_OTHER_ORDER = Spelling("header-order", "headers in another order", rare=True, scope="every-frame")
_MORE_HEADERS = Spelling("more-headers", "more headers, of several types", rare=True)
_NO_CONTENT_TYPE = Spelling("no-content-type", "no content type in a frame", rare=True)


def _respelled_headers(message: Message, names: Collection[str]) -> FrameHeaders | None:
    name, _ = _name_and_payload(message)
    if message.headers is not None or name is None or not names:
        return message.headers
    headers = _usual_headers(name)
    if _OTHER_ORDER.name in names:
        headers = dict(reversed(headers.items()))
    if _NO_CONTENT_TYPE.name in names:
        del headers[":content-type"]
    if _MORE_HEADERS.name in names:
        headers = {"retried": False, "attempt": 1, "region": "local", **headers}
    return headers


_PRELUDE_PATTERN = rb"\x00\x00..\x00\x00\x00....."
_INSIDE_LENGTH = rb"(?s)(?=%b.:)\x00\x00" % _PRELUDE_PATTERN
_AFTER_LENGTHS = rb"(?s)(?=%b.:).{8}" % _PRELUDE_PATTERN
_AFTER_PRELUDE = rb"(?s)%b(?=.:)" % _PRELUDE_PATTERN
_INSIDE_HEADERS = rb"\x0d:message"
_BEFORE_CHECKSUM = rb"(?s)\}(?=....(?:%b.:|\Z))" % _PRELUDE_PATTERN
_INSIDE_CHECKSUM = rb"(?s)\}..(?=..(?:%b.:|\Z))" % _PRELUDE_PATTERN

FRAMING = Framing(
    content_type="application/vnd.amazon.eventstream",
    split=split,
    encode=encode,
    variations=Variations(
        spellings=(_OTHER_ORDER, _MORE_HEADERS, _NO_CONTENT_TYPE),
        cut_points=(
            *(_INSIDE_LENGTH, _AFTER_LENGTHS, _AFTER_PRELUDE),
            *(_INSIDE_HEADERS, _BEFORE_CHECKSUM, _INSIDE_CHECKSUM),
        ),
        stop_points=(_INSIDE_LENGTH, _AFTER_PRELUDE, _BEFORE_CHECKSUM),
    ),
    binary=Binary(
        begins=begins,
        passages=_passages,
        with_passages=_with_passages,
        damaged=_damaged,
        why_not_encodable=_why_not_encodable,
        respelled_headers=_respelled_headers,
    ),
)
