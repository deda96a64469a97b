"""The rows of a report. Each stands alone, to cross from an xdist worker and be shown without the corpus."""

from collections.abc import Sequence
from typing import Literal, get_args

from msgspec import Struct

from llm_conformance.model.transcript import Level

FORMAT = 2

Outcome = Literal["passed", "failed", "known", "skipped", "error"]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)


class Charge(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A violation as a report has it. The fields after `stack` are for a fuzz test, which has many streams."""

    invariant: str
    level: Level
    message: str
    code: str | None = None
    frame: int | None = None
    stack: list[str] = []
    ending: str | None = None
    """The stream's kind of ending, in the properties that vary it."""
    by_chance: bool = False
    """Whether another run may not see it: only a random search found it, or it is flaky."""
    elsewhere: bool = False
    """Whether it was broken on another stream than the one that the result shows."""
    saved: str | None = None
    """The transcript that breaks it."""

    @property
    def key(self) -> str:
        """What a baseline knows it by."""
        return f"{self.invariant}@{self.ending}" if self.ending else self.invariant

    def __str__(self) -> str:
        level = "" if self.level == "must" else " (should)"
        return f"{self.key}{level}: {self.message}"


def failing(charges: Sequence[Charge], strict: bool) -> list[Charge]:
    """Those that fail a test."""
    return [charge for charge in charges if strict or charge.level == "must"]


class Result(Struct, frozen=True, kw_only=True):
    """One adapter on one case."""

    adapter: str
    case: str
    outcome: Outcome
    violations: list[Charge] = []
    tolerated: str | None = None
    """The name of the tolerated reading that the adapter passed on."""
    reason: str | None = None
    """Why the case was skipped, or what the error is."""
    stale: list[str] = []
    """The baseline's entries that no longer fail."""
    title: str = ""
    protocol: str = ""
    tags: list[str] = []
    provider: str | None = None
    sources: list[str] = []
    wire: list[str] = []
    events: list[str] = []
    requests: list[str] = []
    """What each request was taken for, unless there was just one and it got the transcript."""
    reproduce: str = ""
    saved: str | None = None
    """The transcript that a fuzz test shrank its failure to."""


class Library(Struct, frozen=True):
    """What an adapter drives."""

    name: str | None = None
    version: str | None = None

    def __str__(self) -> str:
        return " ".join(filter(None, [self.name, self.version]))


class Report(Struct, frozen=True, kw_only=True):
    format: Literal[1, 2] = 2
    """Format 2 only adds keys, so format 1 reads as it is."""
    adapters: dict[str, Library] = {}
    results: list[Result]
