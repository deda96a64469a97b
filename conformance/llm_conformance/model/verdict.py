"""The invariants and the fuzz properties by name, and what it is to break an invariant."""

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
FUZZ_PROPERTIES = ("byte-splits", "framing", "rare-framing", "delta-splits", "cut-anywhere", "turns")
ENDING_KINDS = ("normal", "length", "content_filter", "error", "cut")


class Violation(Struct, frozen=True, omit_defaults=True):
    """The fields after `message` are for a fuzz test, whose violations come from many streams."""

    invariant: str
    level: Level
    message: str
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


class Verdict(Struct, frozen=True):
    """The broken invariants, worst first, and the name of the tolerated reading that they are counted against."""

    violations: list[Violation]
    reading: str | None = None
