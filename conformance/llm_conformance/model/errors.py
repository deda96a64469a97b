"""The one exception for bad input, which both faces show without a traceback."""

import difflib
from collections.abc import Iterable

from llm_conformance.model.display import printable


class UserError(Exception):
    """The message names the cause, and the hint the next step."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(f"{message}\n{hint}" if hint else message)
        self.message = message
        self.hint = hint

    def shown(self) -> str:
        """For a terminal: the message may quote a file."""
        return "\n".join(printable(line) for line in (self.message, self.hint) if line)


def choices(wrong: str, known: Iterable[str], label: str) -> str:
    """A hint that suggests the nearest of the known names, and lists them all."""
    names = sorted(known)
    return f"{nearest(wrong, names)}{label}: {', '.join(names)}."


def nearest(wrong: str, known: Iterable[str]) -> str:
    """`Did you mean ...? `, or nothing if no name is close."""
    return "".join(f"Did you mean {name}? " for name in difflib.get_close_matches(wrong, list(known), n=1))
