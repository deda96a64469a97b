"""What a framing tells the fuzzer about itself: its other spellings, and where a cut is likely to hurt."""

from collections.abc import Callable, Collection
from typing import Literal

from msgspec import Struct


class Spelling(Struct, frozen=True):
    """Another way to write the same messages."""

    name: str
    description: str
    """Completes a title that ends in "with"."""
    rare: bool = False
    """Whether it is legal but has no known sender."""
    scope: Literal["any-frame", "every-frame", "first-frame"] = "any-frame"
    """A server keeps to an `every-frame` spelling throughout, so a stream that mixed it in would accuse unfairly."""
    cut_point: bytes | None = None
    """A pattern that ends at a risky place which only this spelling has."""
    excludes: str | None = None
    """The name of a spelling that cannot be in the same stream."""


def _unchanged(frame: str, index: int, names: Collection[str]) -> list[str]:
    return [frame]


class Variations(Struct, frozen=True, kw_only=True):
    """The defaults are those of a framing that has one spelling and no risky place."""

    spellings: tuple[Spelling, ...] = ()
    respell: Callable[[str, int, Collection[str]], list[str]] = _unchanged
    """From a frame's text, its index and the names of spellings, to any frames to add before it and then itself."""
    worth_cutting: tuple[tuple[Spelling, ...], ...] = ()
    """The combinations of spellings that a client may get right whole and wrong in pieces."""
    cut_points: tuple[bytes, ...] = ()
    """Patterns that end at the risky places of the usual spelling."""
    stop_points: tuple[bytes, ...] = ()
    """Patterns that end where a body that stops looks most like a whole one."""
    keywords: tuple[str, ...] = ()
    """The framing's own words, which a careless client also finds inside a model's text."""

    @property
    def all_cut_points(self) -> tuple[bytes, ...]:
        """Those of the usual spelling, and of every other."""
        return self.cut_points + tuple(spelling.cut_point for spelling in self.spellings if spelling.cut_point)
