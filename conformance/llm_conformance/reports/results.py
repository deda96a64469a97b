"""The rows of a report. Each stands alone, to cross from an xdist worker and be shown without the corpus."""

from typing import Literal

from msgspec import Struct

from llm_conformance.model.verdict import Violation

FORMAT = 1

Outcome = Literal["passed", "failed", "known", "skipped", "error"]
OUTCOMES: tuple[Outcome, ...] = ("passed", "failed", "known", "skipped", "error")


class Result(Struct, frozen=True, kw_only=True):
    """One adapter on one case."""

    adapter: str
    case: str
    outcome: Outcome
    violations: list[Violation] = []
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
    format: Literal[1] = 1
    adapters: dict[str, Library] = {}
    results: list[Result]
