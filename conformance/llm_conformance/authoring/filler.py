"""Filler: text with the shape of another and none of its words.

A letter becomes a letter of the same case, a digit a digit, and any other character one with as many bytes. Spaces,
punctuation and invisible characters stay, since a client's fault may hang on them.
"""

import functools
import re
import unicodedata
from dataclasses import dataclass, field

_LOWER = "xyzabcdefghijklmnopqrstuvw"
_DIGITS = "1234567890"
# The low half of 📩 is also how Python holds the byte E9. So a byte that is no UTF-8 becomes one that is none either,
# and an emoji gets the same filler whether or not it is split into its halves.
_HIGH_HALF, _LOW_HALF = "\ud83d", "\udce9"
_ALPHABETS_BY_BYTES = {
    2: "é" + "".join(map(chr, range(0x100, 0x180))),
    3: "あ" + "".join(map(chr, range(0x4E00, 0x5200))),
    4: "📩" + "".join(map(chr, range(0x1F600, 0x1F650))),
}
_DIGIT_RUN = re.compile(r"[0-9]+")


def plain(text: str) -> str:
    """The first filler character of each class."""
    return text.translate({ord(character): _alphabet(character)[0] for character in set(text)})


def prose(text: str) -> str:
    """Plain filler whose numbers are round. A delta that is "0", which some clients take for an empty one, stays so."""
    rounded = _DIGIT_RUN.sub(lambda run: ("0" if run[0][0] == "0" else "1").ljust(len(run[0]), "0"), text)
    return rounded.translate({ord(character): _alphabet(character)[0] for character in set(text) - set(_DIGITS)})


class DistinctFiller:
    """Filler that keeps equal values equal and different ones different, for ids, keys and arguments.

    The filler of a value's beginning is the beginning of its filler, so a cut copy still agrees with a whole one. Where
    a value parts from those seen before, it gets the next free character, and plain filler after that. So `Paris`,
    `Tokyo` and `Parma` become `Xxxxx`, `Yxxxx` and `Xxxyx`, which tells only how they relate.
    """

    def __init__(self) -> None:
        self.filled: dict[str, str] = {}
        self._root = _Branch("", "")

    def __call__(self, value: str) -> str:
        if value not in self.filled:
            self.filled[value] = self._fill(value)
        return self.filled[value]

    def _fill(self, value: str) -> str:
        branch = self._root
        for position, character in enumerate(value):
            if branch.value[position : position + 1] == character:
                continue
            if (position, character) not in branch.forks:
                return branch.fork(value, position).filler
            branch = branch.forks[position, character]
        return branch.filler[: len(value)]


@dataclass(slots=True)
class _Branch:
    """A value with its filler, and the later values that part from it, by the position and character where they do."""

    value: str
    filler: str
    forks: dict[tuple[int, str], "_Branch"] = field(default_factory=dict)
    taken: dict[int, set[str]] = field(default_factory=dict)

    def fork(self, value: str, position: int) -> "_Branch":
        taken = self.taken.setdefault(position, {self.filler[position : position + 1]})
        alphabet = _alphabet(value[position])
        free = next((character for character in alphabet if character not in taken), alphabet[0])
        taken.add(free)
        branch = _Branch(value, self.filler[:position] + free + plain(value[position + 1 :]))
        self.forks[position, value[position]] = branch
        return branch


@functools.lru_cache(maxsize=4096)
def _alphabet(character: str) -> str:
    """The characters that may stand for this one."""
    if character.isascii():
        if character.isalpha():
            return _LOWER if character.islower() else _LOWER.upper()
        return _DIGITS if character.isdigit() else character
    category = unicodedata.category(character)
    if category == "Cs":
        return _HIGH_HALF if character < "\udc00" else _LOW_HALF
    size = len(character.encode())
    # The invisible characters of four bytes are tags, which can spell any ASCII text.
    if (category[0] == "Z" or category in ("Cc", "Cf") or character == "\ufffd") and size < 4:
        return character
    return _ALPHABETS_BY_BYTES[size]
