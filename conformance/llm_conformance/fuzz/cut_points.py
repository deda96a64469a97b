"""The places where a cut is likely to hurt. A uniform cut almost always lands in the middle of an ASCII word.

Each is a pattern, and a cut goes where a match ends. A framing adds those of its own syntax.
"""

import itertools
import re
from collections.abc import Iterable
from typing import AnyStr

from llm_conformance import protocols

# In a body's bytes.
INSIDE_CHARACTER = rb"[\x80-\xff](?=[\x80-\xbf])"
AFTER_SPACE = rb" "
AFTER_BACKSLASH = rb"\\"
AFTER_BRACE = rb"\}"
IN_ANY_BODY = (INSIDE_CHARACTER, AFTER_SPACE, AFTER_BACKSLASH, AFTER_BRACE)

# In the text that deltas carry.
INSIDE_ESCAPE = r"\\(?:u..(?=..))?"
BETWEEN_ESCAPES = r"\\u....(?=\\u)"
AFTER_CLOSING = r"[}\]]"
AFTER_OPENING = r"\{"
AFTER_QUOTE = r'"'
AROUND_VALUE = r":|(?=[,}])"
AROUND_BLANK = r"\S(?=\s)|\s(?=\S)"
AFTER_WORD = r"\S(?=\s)"
AROUND_REPEAT = r"(?s)(?=(.)\1)|(.)(?=\2)|(?<=(.))\3"
AROUND_SENTINEL = "|".join(f"(?={word})|(?<={word})" for word in map(re.escape, protocols.sentinels()))
EVERY_CHARACTER = r"(?s)."
IN_ANY_TEXT = (
    INSIDE_ESCAPE,
    BETWEEN_ESCAPES,
    AFTER_CLOSING,
    AFTER_OPENING,
    AFTER_QUOTE,
    AROUND_VALUE,
    AROUND_BLANK,
    AFTER_WORD,
    AROUND_REPEAT,
    AROUND_SENTINEL,
    EVERY_CHARACTER,
)

FEW_CUTS = 16
"""The replay pauses at up to this many cuts, which keeps them apart for clients that merge reads."""


def find(pattern: AnyStr, whole: AnyStr) -> list[int]:
    """The offsets at which the pattern's matches end, in order, without the two ends of the whole."""
    ends = {match.end() for match in re.finditer(pattern, whole)}
    return sorted(ends - {0, len(whole)})


def frame_edges(frames: list[bytes]) -> list[int]:
    """Where each frame begins, and where the last one ends."""
    return list(itertools.accumulate(map(len, frames), initial=0))


def split_at(text: str, offsets: Iterable[int]) -> list[str]:
    """An offset that comes twice, or at an end, gives an empty piece."""
    edges = [0, *sorted(offsets), len(text)]
    return [text[start:end] for start, end in itertools.pairwise(edges)]


def halves(text: str) -> list[str]:
    return split_at(text, [len(text) // 2]) if len(text) > 1 else [text]
