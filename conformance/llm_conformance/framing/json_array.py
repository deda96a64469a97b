"""One JSON array whose objects arrive one by one."""

import re
from dataclasses import dataclass

from llm_conformance.framing import Message, SplitBody

# The closing quote is optional, so that a cut string is passed over once and not searched again.
JSON_STRING = r'"[^"\\]*(?:\\.[^"\\]*)*"?'

_STRING_OR_BRACE = re.compile(rf"{JSON_STRING}|[{{}}]".encode(), re.DOTALL)
_OPENING = re.compile(rb"[ \t\r\n]*\[?")
# A comma or a closing bracket begins a later frame of an array, which may be read by itself.
_FRAME_START = re.compile(rb"[ \t\r\n]*[\[,\]]")
_SPACE = b" \t\r\n"


@dataclass(frozen=True)
class Element(Message):
    """One object of the array. Its span is the object alone."""

    closes_array: bool = False


def is_array(body: bytes) -> bool:
    return bool(_FRAME_START.match(body))


def split(body: bytes) -> SplitBody:
    spans: list[tuple[int, int]] = []
    gaps: list[bytes] = []
    opening = _OPENING.match(body)
    depth, start = 0, opening.end() if opening else 0
    for token in _STRING_OR_BRACE.finditer(body, start):
        if token[0] == b"{":
            depth += 1
            if depth == 1:
                gaps.append(body[start : token.start()])
                start = token.start()
        elif token[0] == b"}" and depth:
            depth -= 1
            if depth == 0:
                spans.append((start, token.end()))
                start = token.end()

    tail = b"" if depth else body[start:].strip(_SPACE)
    gaps.append(tail.removeprefix(b"]"))
    stray = filter(None, (gap.strip(b"," + _SPACE) for gap in gaps))
    closed = tail.startswith(b"]")
    return SplitBody(
        [_element(body, span, closes_array=closed and span == spans[-1]) for span in spans],
        unterminated=_element(body, (start, len(body))) if depth else None,
        stray=b"\n".join(stray).decode(errors="replace"),
    )


def _element(body: bytes, span: tuple[int, int], closes_array: bool = False) -> Element:
    start, end = span
    return Element(body[start:end].decode(errors="replace"), span=span, closes_array=closes_array)
