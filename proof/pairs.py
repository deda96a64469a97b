"""The pairs of releases in pairs.toml."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from llm_conformance.model.errors import UserError, choices

Pins = dict[str, Annotated[str, Meta(pattern=r"^\d+(\.\d+)+$")]]
"""Packages, and their exact versions."""
SomePins = Annotated[Pins, Meta(min_length=1)]


class Library(Struct, frozen=True, forbid_unknown_fields=True):
    language: Literal["python", "node", "go"]
    adapter: str
    """A Python adapter's name, or the path of another language's adapter in the checkout."""
    pins: Pins = {}
    """What both releases of a pair have, unless the pair says otherwise."""


@dataclass(frozen=True)
class Release:
    """One installation. Pairs that come to the same pins share it."""

    name: str
    language: str
    adapter: str
    pins: tuple[tuple[str, str], ...]

    @property
    def folder_name(self) -> str:
        return f"{self.name}-{hashlib.sha256(repr(self.pins).encode()).hexdigest()[:8]}"


class Pair(Struct, frozen=True, forbid_unknown_fields=True):
    fault: str
    library: str
    before: SomePins
    after: SomePins
    cases: Annotated[dict[str, str], Meta(min_length=1)]
    """Each case, and the invariant that the release before the fix breaks on it."""
    source: str


class Catalogue(Struct, frozen=True, forbid_unknown_fields=True):
    libraries: dict[str, Library]
    pairs: list[Pair]

    def releases(self, pair: Pair) -> tuple[Release, Release]:
        library = self.libraries[pair.library]
        before, after = (
            Release(pair.library, library.language, library.adapter, tuple(sorted((library.pins | pins).items())))
            for pins in (pair.before, pair.after)
        )
        return before, after

    def check_library(self, name: str) -> None:
        if name not in self.libraries:
            raise UserError(f"there is no library named {name}", choices(name, self.libraries, "Libraries"))


def load_catalogue(path: Path) -> Catalogue:
    try:
        catalogue = msgspec.toml.decode(path.read_bytes(), type=Catalogue)
    except msgspec.MsgspecError as error:
        raise UserError(f"{path}: {error}", "docs/proof.md has the keys. A version is exact, as in 1.2.3.") from None
    for pair in catalogue.pairs:
        catalogue.check_library(pair.library)
        if pair.before.keys() != pair.after.keys():
            raise UserError(f"{path}: before and after name different packages for: {pair.fault}")
    return catalogue
