"""Hypothesis strategies, to drive a parser of your own in a `@given` of your own. See docs/fuzzing.md."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from hypothesis import strategies as st

from llm_conformance import protocols
from llm_conformance.framing import sse
from llm_conformance.fuzz import generators
from llm_conformance.fuzz.generators import Chooser
from llm_conformance.fuzz.properties import PROPERTIES
from llm_conformance.fuzz.samples import StreamBuilder
from llm_conformance.judge.verdicts import judge
from llm_conformance.model.adapter import FEATURE_FOR_KIND, FEATURES, Declaration
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.errors import UserError, choices
from llm_conformance.model.events import Event
from llm_conformance.model.log import Log
from llm_conformance.model.transcript import Expect, Transcript
from llm_conformance.reports.evidence import charge_for
from llm_conformance.reports.results import Charge
from llm_conformance.transcripts.dumper import dump

__all__ = ["Stream", "byte_splits", "delta_splits", "streams", "texts", "tool_inputs"]

_Value = TypeVar("_Value")

_OF_OTHER_CALLS = {feature for kind, feature in FEATURE_FOR_KIND.items() if kind != "function"}
_USUAL_FEATURES = tuple(feature for feature in FEATURES if feature not in _OF_OTHER_CALLS)


@dataclass(frozen=True, repr=False)
class Stream:
    """A generated response, and what it means."""

    transcript: Transcript
    features: frozenset[str]

    @property
    def chunks(self) -> list[bytes]:
        """The body, in the pieces in which it arrives."""
        return protocols.delivery_of(self.transcript).pieces

    @property
    def aborted(self) -> bool:
        """Whether the socket is cut after the last piece."""
        return self.transcript.wire.abort

    @property
    def expect(self) -> Expect:
        return self.transcript.expect

    def violations(self, events: Iterable[Event]) -> list[Charge]:
        """The invariants that these events break, worst first."""
        verdict = judge(self.transcript, Declaration(self.features), Log(list(events)))
        return [charge_for(violation) for violation in verdict.violations]

    def yaml(self) -> str:
        """A transcript that `--adapter-corpus` replays."""
        return dump(self.transcript)

    def __repr__(self) -> str:
        return f"Stream(chunks={self.chunks!r}, aborted={self.aborted}, expect={self.expect!r})"


def streams(protocol: str, fuzz: str = "turns", features: Iterable[str] = _USUAL_FEATURES) -> st.SearchStrategy[Stream]:
    """The streams of one fuzz property. `features` are as an adapter declares them: without `tools`, no calls.

    Custom and built-in calls come only where their features are given.
    """
    declared = frozenset(features)
    _require([protocol], protocols.NAMES, "protocol", "Protocols")
    of_one_turn = [name for name, row in PROPERTIES.items() if row.mode == "turn"]  # a parser sends no requests
    _require([fuzz], of_one_turn, "fuzz property", "Properties")
    _require(sorted(declared), FEATURES, "feature", "Features")
    fuzz_property = PROPERTIES[fuzz]
    builder = StreamBuilder(protocols.get(protocol), declared)

    def stream(choose: Chooser) -> Stream:
        sample = fuzz_property.generate(choose, builder)
        return Stream(fuzz_property.labelled(builder.transcript(sample), sample), declared)

    return _generated(stream)


def byte_splits(body: bytes) -> st.SearchStrategy[list[bytes]]:
    """Pieces that join to `body`, cut mostly inside characters, field names, line ends and blank lines."""
    cuts = _generated(lambda choose: generators.byte_cuts(choose, body, sse.FRAMING.variations.all_cut_points))
    return cuts.map(lambda offsets: Delivery(frames=[body], cuts=offsets).pieces)


def delta_splits(text: str) -> st.SearchStrategy[list[str]]:
    """Deltas that join to `text`, some empty, cut mostly inside escapes and at braces, quotes and spaces."""
    return _generated(lambda choose: generators.deltas(choose, text))


def texts() -> st.SearchStrategy[str]:
    """Short texts with emoji, U+2028, quotes, backslashes, braces, runs of spaces and `[DONE]`. None is blank."""
    return _generated(generators.text)


def tool_inputs() -> st.SearchStrategy[dict[str, Any]]:
    """Nested JSON objects that every language holds exactly."""
    return _generated(generators.tool_input)


@st.composite
def _generated(draw: st.DrawFn, generate: Callable[[Chooser], _Value]) -> _Value:
    """Runs one of the fuzzer's generators with Hypothesis making its choices."""
    return generate(Chooser(lambda count: draw(st.integers(0, count - 1))))


def _require(names: Iterable[str], known: Iterable[str], kind: str, label: str) -> None:
    for name in names:
        if name not in known:
            raise UserError(f"unknown {kind} {name}", choices(name, known, label))
