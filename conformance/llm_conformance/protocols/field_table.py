"""How a protocol tells the fuzz property `fields` what can vary in its streams while their meaning stays.

A table has two parts. Its shapes list the keys of each kind of object, as the official SDK's types have them, and the
fuzzer derives changes from those. Its quirks are changes that are spelled out, most with the case that shows a sender.
"""

import enum
import fnmatch
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from llm_conformance.model.transcript import Sender
from llm_conformance.protocols import fields
from llm_conformance.protocols.packing import Precedent

Which = Literal["each", "the first", "the last", "each later"]
Where = Literal["before the first frame", "after the first frame", "before the last frame", "between all frames"]


class Special(enum.Enum):
    """What an edit can do other than set a value."""

    ABSENT = enum.auto()
    CHANGING = enum.auto()
    """Another value each time."""
    AS_TEXT = enum.auto()
    """A number becomes a string of its digits."""
    AS_FLOAT = enum.auto()


ABSENT, CHANGING = Special.ABSENT, Special.CHANGING


@dataclass(frozen=True, eq=False)
class Shape:
    """One kind of object in a stream. A key that ends in `?` is optional in the SDK's types."""

    name: str
    paths: str
    """Where it is: a pattern for the frame's `type`, then keys, joined by `/`. Lists are passed through.

    Spaces divide several paths. A frame with no `type` is a `chunk`, or `bare` if it is sent without the envelope.
    """
    when: Callable[[dict[str, Any]], object] = lambda found: True
    free: Mapping[str, Any] = field(default_factory=dict)
    """The keys that say nothing of the turn, each with a usual value."""
    implied: str = ""
    """The keys whose values follow from the rest. They can be left out, but another value would contradict it."""
    unset: Mapping[str, Any] = field(default_factory=dict)
    """The keys that have a meaning once they have a value, each with its empty value. They vary only until then."""
    kept: str = ""
    """The SDK's other keys, which never vary."""

    def objects_in(self, frame_type: str, data: dict[str, Any]) -> list[dict[str, Any]]:
        matches: list[dict[str, Any]] = []
        for path in self.paths.split():
            pattern, *keys = path.split("/")
            found = [data] if fnmatch.fnmatchcase(frame_type, pattern) else []
            for key in keys:
                found = [child for parent in found for child in _objects_under(parent, key)]
            matches += filter(self.when, found)
        return matches


def _objects_under(parent: dict[str, Any], key: str) -> list[dict[str, Any]]:
    value = parent.get(key)
    return [value] if isinstance(value, dict) else fields.mappings(value)


def of_type(*types: str) -> Callable[[dict[str, Any]], bool]:
    return lambda found: found.get("type") in types


@dataclass(frozen=True)
class Edit:
    """Gives one key a value, in objects of one shape."""

    shape: Shape
    key: str
    value: Any = field(hash=False)
    which: Which = "each"
    only_if_unset: bool = False


@dataclass(frozen=True)
class Extra:
    """A frame to add, which says nothing of the turn. A string is sent without the envelope."""

    name: str
    data: dict[str, Any] | str = field(hash=False)
    where: Where
    event: str | None = None


@dataclass(frozen=True)
class Quirk:
    """Changes that are only made together."""

    changes: tuple[Edit | Extra, ...]
    precedent: Precedent | None = None
    """None if no sender is known."""
    may_reject: bool = True
    """Whether a loud rejection passes, as it does in the precedent's case."""


def seen_in(case: str, sender: Sender, *changes: Edit | Extra, may_reject: bool = False) -> Quirk:
    """A test holds the changes, the sender and `may_reject` to that corpus case."""
    return Quirk(changes, Precedent(case, sender), may_reject)


def uncited(*changes: Edit | Extra) -> Quirk:
    return Quirk(changes)


@dataclass(frozen=True, eq=False, kw_only=True)
class FieldTable:
    shapes: tuple[Shape, ...]
    quirks: tuple[Quirk, ...]
    copies: tuple[Quirk, ...] = ()
    """Each blanks a copy of what a normal turn says more than once. Two together might leave no copy."""
    counter: str | None = None
    """The key that numbers the frames, if there is one."""
