"""The rows of a report. Each stands alone, to cross from an xdist worker and be shown without the corpus."""

from collections.abc import Collection, Mapping, Sequence
from typing import Final, Literal, get_args

from msgspec import Struct

from llm_conformance.causes.symptoms import Symptom
from llm_conformance.model.transcript import Level, Sender

FORMAT: Final = 2

DECLARED = "declared/"
"""With a protocol after it, the id of the test that fails when an adapter declares less than its baseline has."""

RETRY_HEADING = "(a retry gets)"
"""The line of a wire after which the frames are the retry's. A charge is then about one of those."""

Outcome = Literal["passed", "failed", "known", "skipped", "error"]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)


class Charge(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A violation as a report has it. The fields after `stack` are for a fuzz test, which has many streams."""

    invariant: str
    level: Level
    message: str
    code: str | None = None
    cause: str | None = None
    """An id that the failures which one fix would mend have in common."""
    inherited_from: str | None = None
    """The package that raised, if it is another than the library under test."""
    symptom: Symptom | None = None
    """The clue to the cause. It is gone once the run has found that."""
    known: bool = False
    """Whether the baseline has it."""
    did: list[str] = []
    """What the library did, in the form of `reports.behaviour`. A fuzz test has no one stream to take it from."""
    frame: int | None = None
    place: str | None = None
    """Where the fault is in a later request."""
    answer: str | None = None
    """What the provider would say to that request."""
    answer_source: str | None = None
    stack: list[str] = []
    ending: str | None = None
    """The stream's kind of ending, in the properties that vary it."""
    by_chance: bool = False
    """Whether another run may not see it: only a random search found it, or it is flaky."""
    elsewhere: bool = False
    """Whether it was broken on another stream than the one that the result shows."""
    saved: str | None = None
    """The file of the transcript that breaks it."""
    wire: list[str] = []
    """This and the rest are as in a result, and are those of the stream that breaks it."""
    output: list[str] = []
    events: list[str] = []
    history: list[str] = []
    reproduce: str = ""
    transcript: str | None = None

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
    tolerated_why: str | None = None
    """Why good clients make that reading. A failure has it too, if its charges are what a tolerated reading leaves."""
    reason: str | None = None
    """Why the case was skipped, or what the error is."""
    stale: list[str] = []
    """The baseline's entries that no longer fail."""
    changed: dict[str, list[str]] = {}
    """The baseline's entries that fail in another way now, each with the `did` that it has there."""
    lost: str | None = None
    """What the baseline covers and this run does not."""
    size: int = 0
    """The bytes of the stream."""
    title: str = ""
    description: str = ""
    protocol: str = ""
    tags: list[str] = []
    sender: Sender | None = None
    provider: str | None = None
    sources: list[str] = []
    wire: list[str] = []
    output: list[str] = []
    """What a gateway made of the wire."""
    log: list[str] = []
    """With an error, the end of what a gateway's process has printed."""
    events: list[str] = []
    history: list[str] = []
    """The later request that a violation is about, or else the last."""
    requests: list[str] = []
    """What each request was taken for, unless there was just one and it got the transcript."""
    reproduce: str = ""
    """A command that needs no transcript's file."""
    transcript: str | None = None
    """The YAML of a stream that is not shipped, unless the adapter got it right."""
    file: str | None = None
    """The user's own transcript, from the folder of the run."""
    saved: str | None = None
    """The transcript that a fuzz test shrank its failure to."""
    streams: dict[str, list[str]] = {}
    """The fixed streams that a fuzz test judged, by digest, each with the keys of what was broken on it."""

    def regressions(self) -> list[Charge]:
        """The charges that make it fail: those that no baseline has, or has in another form."""
        if self.outcome != "failed":
            return []
        new = [charge for charge in self.violations if not charge.known]
        found = [charge for charge in self.violations if charge.key in self.changed] + failing(new, strict=False)
        return found if found or self.baseline_notes() else new  # with nothing else to fail for, the run was strict

    def baseline_notes(self) -> list[str]:
        """How the result departs from the baseline, other than by a new failure."""
        notes = [f"{key} is in the baseline, but no longer fails" for key in self.stale]
        return [*notes, *self.change_notes(), *filter(None, [self.lost])]

    def change_notes(self) -> list[str]:
        changed = [charge for charge in self.violations if charge.key in self.changed]
        return [f"{new.key} is in the baseline, but {change_text(self.changed[new.key], new.did)}" for new in changed]


def change_text(did_before: list[str], did_now: list[str]) -> str:
    return f"has changed from `{'; '.join(did_before)}` to `{'; '.join(did_now)}`"


def protocol_of(case_id: str) -> str:
    """In every id the protocol comes just before the name."""
    return case_id.rpartition("/")[0].rpartition("/")[2]


def lost_features(before: Mapping[str, Collection[str]], now: Mapping[str, Collection[str]]) -> dict[str, str]:
    """By protocol, what an adapter no longer declares, in words."""
    losses = {}
    for protocol, features in before.items():
        missing = sorted(set(features).difference(now.get(protocol, ())))
        if protocol not in now:
            losses[protocol] = f"the adapter no longer declares {protocol}"
        elif missing:
            losses[protocol] = f"the adapter no longer declares {', '.join(missing)} for {protocol}"
    return losses


class Cause(Struct, frozen=True, kw_only=True):
    """Failures of one adapter that one fix would mend. The fields before `cases` are those of the first case."""

    id: str
    adapter: str
    outcome: Outcome
    """`failed` if it fails a test, `known` if the baseline has it, and `passed` if it breaks only a `should`."""
    reach: int
    """The number of its cases on which it has that outcome."""
    invariant: str
    level: Level
    harm: str | None
    title: str
    message: str
    inherited_from: str | None
    cases: list[str]
    """The one that shows the cause best is first."""


class Library(Struct, frozen=True):
    """What an adapter drives."""

    name: str | None = None
    version: str | None = None

    def __str__(self) -> str:
        return " ".join(filter(None, [self.name, self.version]))


class AdapterRecord(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """What an adapter is, whatever it is called, and what it says that it can do."""

    target: str | None = None
    """The `module:attribute` of a Python adapter."""
    features: dict[str, list[str]] = {}
    """By protocol."""


class Report(Struct, frozen=True, kw_only=True):
    format: Literal[1, 2] = 2
    """Format 2 only adds keys, so format 1 reads as it is."""
    partial: str | None = None
    """Why some of the selected tests have no verdict, if the run was cut short."""
    adapters: dict[str, Library] = {}
    declarations: dict[str, AdapterRecord] = {}
    causes: list[Cause] = []
    """For readers of the JSON. They follow from the results, so whatever changes those need not keep them."""
    results: list[Result]

    def results_of(self, adapter: str) -> list[Result]:
        return [result for result in self.results if result.adapter == adapter]
