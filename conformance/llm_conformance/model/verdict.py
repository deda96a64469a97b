"""What the judge finds. It is all data: `reports.wording` puts it in words."""

from typing import Any, Literal

from msgspec import Struct

from llm_conformance.model.requests import Place
from llm_conformance.model.transcript import Level

ENDING_KINDS = ("normal", "length", "content_filter", "error", "cut")

Topic = Literal["call", "text", "reasoning", "usage", "ending", "failure", "history", "run", "output"]
"""What a fault is about: a part of the turn, a `Failure` of the library's, a later request, the whole run, or
the form of a gateway's output."""


class Call(Struct, frozen=True):
    """A tool call, as the library handed it over or as the wire has it."""

    id: str | None
    name: str | None
    input: Any = None


class InRequest(Struct, frozen=True):
    """Where a fault is in a later request, and what the protocol's rule says of it."""

    request: int
    """Its number in the log."""
    place: Place
    problem: str | None = None
    answer: str | None = None
    source: str | None = None


class Fault(Struct, frozen=True):
    """One way in which an invariant is broken."""

    code: str
    about: Topic
    got: Any = None
    """What the library gave."""
    wanted: Any = None
    """What the wire has in its place."""
    call: Call | None = None
    where: InRequest | None = None
    is_minor: bool = False
    """Whether it breaks only a `should`, whatever the level of its rule."""


class Violation(Struct, frozen=True, kw_only=True):
    """A broken invariant."""

    invariant: str
    level: Level
    faults: list[Fault]
    """At least one."""
    frame: int | None = None
    """The number, from 1, of the frame that holds what the first fault is about, if a frame does."""
    stack: list[str] = []
    """Where the library raised, if the fault is in its failure."""
    packages: list[str] = []
    """Those that the exception came through, as in the log."""
    is_after_ending: bool = False
    """Whether that frame comes after the one that ends the turn."""
    is_agent: bool = False
    """Whether the library runs the calls that it reports."""
    is_gateway: bool = False

    @property
    def code(self) -> str:
        return self.faults[0].code


class Verdict(Struct, frozen=True):
    """The broken invariants, worst first, and the name of the tolerated reading that they are counted against."""

    violations: list[Violation]
    reading: str | None = None
