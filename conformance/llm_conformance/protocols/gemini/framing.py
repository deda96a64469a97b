"""Gemini's two framings: server-sent events, and one JSON array whose elements arrive one by one."""

import re
from dataclasses import dataclass

from llm_conformance.protocols import fields, sse

# The closing quote is optional, so that a cut string is passed over once and not searched again.
JSON_STRING = r'"[^"\\]*(?:\\.[^"\\]*)*"?'

_STRING_OR_BRACE = re.compile(rf"{JSON_STRING}|[{{}}]", re.DOTALL)
# A comma or a closing bracket begins a later frame of an array, which may be read by itself.
_ARRAY_START = re.compile(rb"[ \t\r\n]*[\[,\]]")
_SPACE = " \t\r\n"


@dataclass(frozen=True)
class Element(sse.Message):
    """A message of the array form."""

    closes_array: bool = False


def is_array(body: bytes) -> bool:
    return bool(_ARRAY_START.match(body))


def split(body: bytes) -> sse.Stream:
    """Any bytes as a stream, in whichever form they are."""
    return _split_array(body.decode(errors="replace")) if is_array(body) else _split_events(body)


def _split_events(body: bytes) -> sse.Stream:
    """An error after the first event comes as bare JSON, which the SSE standard would pass over."""
    stream = sse.split(body)
    bare = sse.Message(stream.stray)
    if not fields.mapping(bare.value).get("error"):
        return stream
    return sse.Stream([*stream.messages, *filter(None, [stream.unterminated]), bare])


def _split_array(text: str) -> sse.Stream:
    text = text.lstrip(_SPACE).removeprefix("[")
    objects, gaps = [], []
    depth = start = 0
    for token in _STRING_OR_BRACE.finditer(text):
        if token[0] == "{":
            depth += 1
            if depth == 1:
                gaps.append(text[start : token.start()])
                start = token.start()
        elif token[0] == "}" and depth:
            depth -= 1
            if depth == 0:
                objects.append(text[start : token.end()])
                start = token.end()

    rest = "" if depth else text[start:].strip(_SPACE)
    closed = rest.startswith("]")
    stray = (gap.strip(f",{_SPACE}") for gap in [*gaps, rest.removeprefix("]")])
    return sse.Stream(
        [Element(data, closes_array=closed and number == len(objects)) for number, data in enumerate(objects, 1)],
        unterminated=Element(text[start:]) if depth else None,
        stray="\n".join(filter(None, stray)),
    )
