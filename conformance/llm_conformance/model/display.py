"""Outside text, made safe and short enough to show."""

import json
from typing import Any


def printable(text: str) -> str:
    """Text on one line, with whatever a terminal would act on written as an escape."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else char.encode("unicode_escape").decode() for char in text)


def shortened(text: str, width: int) -> str:
    """Text with its middle left out, since a cut shows at the end."""
    if len(text) <= width:
        return text
    tail = width // 3
    return f"{text[: width - tail - 3]}...{text[-tail:]}"


def quoted(value: Any, width: int = 120) -> str:
    """A value as JSON."""
    return printable(shortened(json.dumps(value, ensure_ascii=False), width))


def fragment(text: str, width: int = 120) -> str:
    """A piece of JSON text, in single quotes so that its own quotes need no escapes."""
    return f"'{printable(shortened(text, width))}'"


def first_difference(one: str, other: str) -> int:
    """How many characters two texts begin with in common."""
    for index, (char, other_char) in enumerate(zip(one, other, strict=False)):
        if char != other_char:
            return index
    return min(len(one), len(other))


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
