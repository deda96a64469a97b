"""The places where a cut is likely to hurt. A uniform cut almost always lands in the middle of an ASCII word."""

import itertools
import re
from collections.abc import Iterable

# A cut goes where a match ends.
_IN_BYTES = {
    "character": rb"[\x80-\xff](?=[\x80-\xbf])",
    "crlf": rb"\r(?=\n)",
    "field-name": rb"(?m)^(?:da(?=ta:)|ev(?=ent:))",
    "colon": rb"(?m)^(?:data|event):",
    "line-end": rb"[^\r\n](?=[\r\n])",
    "blank-line": rb"[^\r\n]\r?\n(?=\r?\n)",
    "between-fields": rb"[^\r\n]\r?\n(?=[^\r\n])",
    "space": rb" ",
    "escape": rb"\\",
    "brace": rb"\}",
}
_IN_TEXT = {
    "escape": r"\\(?:u..(?=..))?",
    "between-escapes": r"\\u....(?=\\u)",
    "brace": r"[}\]]",
    "opening": r"\{",
    "quote": r'"',
    "value": r":|(?=[,}])",
    "blank": r"\S(?=\s)|\s(?=\S)",
    "word": r"\S(?=\s)",
    "equal-neighbours": r"(?s)(?=(.)\1)|(.)(?=\2)|(?<=(.))\3",
    "sentinel": r"(?=\[DONE\])|(?<=\[DONE\])",
    "character": r"(?s).",
}
BYTE_AIMS = tuple(_IN_BYTES)
TEXT_AIMS = tuple(_IN_TEXT)


def in_bytes(body: bytes, aim: str) -> list[int]:
    return _inner((match.end() for match in re.finditer(_IN_BYTES[aim], body)), len(body))


def in_text(text: str, aim: str) -> list[int]:
    return _inner((match.end() for match in re.finditer(_IN_TEXT[aim], text)), len(text))


def frame_edges(frames: list[bytes]) -> list[int]:
    """Where each frame begins, and where the last one ends."""
    return list(itertools.accumulate(map(len, frames), initial=0))


def pieces(text: str, places: Iterable[int]) -> list[str]:
    """A place that comes twice, or at an end, gives an empty piece."""
    return [text[start:end] for start, end in itertools.pairwise([0, *sorted(places), len(text)])]


def halves(text: str) -> list[str]:
    return pieces(text, _inner([len(text) // 2], len(text)))


def _inner(places: Iterable[int], size: int) -> list[int]:
    return sorted({place for place in places if 0 < place < size})
