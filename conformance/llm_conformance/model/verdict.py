"""The invariants by name, and what it is to break one."""

from msgspec import Struct

from llm_conformance.model.transcript import Level

INVARIANTS: dict[str, Level] = {  # worst first
    "tool-input-whole": "must",
    "tool-runs-once": "must",
    "tool-not-lost": "must",
    "text-kept": "must",
    "reasoning-kept": "must",
    "usage-kept": "must",
    "honest-ending": "must",
    "survives": "must",
    "one-ending": "must",
    "terminates": "must",
    "split-invariant": "must",
    "ending-explained": "should",
    "tool-lifecycle": "should",
}


class Violation(Struct, frozen=True):
    invariant: str
    level: Level
    message: str


class Verdict(Struct, frozen=True):
    """The broken invariants, worst first, and the name of the tolerated reading that they are counted against."""

    violations: list[Violation]
    reading: str | None = None
