"""The ways in which a protocol lets a sender spread one turn over frames. Each protocol's package lists its own."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from llm_conformance.model.transcript import Sender

Json = dict[str, Any]
Repack = Callable[[list[Json]], list[Json]]


class Precedent(NamedTuple):
    """A case of the protocol's corpus that has a shape, and that case's sender."""

    case: str
    sender: Sender


@dataclass(frozen=True)
class Packing:
    """One way to say the same in other frames."""

    description: str
    """What follows `with` in a title."""
    repack: Repack
    """From the JSON values of a turn that does not fail, as the writer and any earlier packings left them, to others.

    It changes none of them in place, and gives an equal list if the turn has nothing for it.
    """
    precedent: Precedent | None = None
    """None if no sender is known."""


@dataclass(frozen=True)
class Packings:
    """How a protocol's turns may be packed."""

    table: tuple[Packing, ...]
    """Those that are used together are applied in this order."""
    whole_in_one_line: Precedent
    """Where one line holds a whole input, thought or answer, so that a model's words decide its length."""
    has_exact_numbers: bool = True
    """Whether an input's numbers arrive as the model wrote them, and have not been through a double."""


def joining(join: Callable[[Json, Json], Json | None]) -> Repack:
    """Makes one frame of neighbours, wherever `join` gives one."""

    def repack(values: list[Json]) -> list[Json]:
        packed: list[Json] = []
        for value in values:
            both = join(packed[-1], value) if packed else None
            if both is None:
                packed.append(value)
            else:
                packed[-1] = both
        return packed

    return repack


def replacing(replacements: Callable[[Json], Iterable[Json]]) -> Repack:
    """Puts any number of frames in the place of each."""
    return lambda values: [new for value in values for new in replacements(value)]


def in_turn(*repacks: Repack) -> Repack:
    def repack(values: list[Json]) -> list[Json]:
        for each in repacks:
            values = each(values)
        return values

    return repack


def without(value: Json, key: str) -> Json:
    return {name: member for name, member in value.items() if name != key}
