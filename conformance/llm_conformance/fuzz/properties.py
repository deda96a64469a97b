"""The six properties: what each delivers, and what a client must get right before a delivery can count against it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import msgspec

from llm_conformance.fuzz import cut_points, fixed
from llm_conformance.fuzz.samples import Dialect, Sample
from llm_conformance.fuzz.spelling import COMMON, RARE
from llm_conformance.fuzz.steps import merged, recut
from llm_conformance.model.transcript import Transcript


@dataclass(frozen=True)
class Property:
    name: str
    title: str
    tags: list[str]
    """Those of a saved transcript."""
    fixed: Callable[[Dialect], Iterable[Sample]]
    starts: Callable[[Dialect, Sample], list[Sample]] | None = None
    """A sample without what this property varies. The client must get one of these right, or the fault is another's.

    A property that changes a stream's meaning has none, and tells its findings apart by their ending instead.
    """

    def fixed_samples(self, dialect: Dialect) -> list[Sample]:
        return [sample for sample in dict.fromkeys(self.fixed(dialect)) if dialect.allows(sample.steps)]

    def labelled(self, transcript: Transcript, sample: Sample) -> Transcript:
        """The title names the spellings, since a failure shows what frames say and not how they are spelled."""
        spellings = " and ".join((COMMON | RARE)[name] for name in sample.spellings)
        sentences = [f"The fuzz property {self.name} generated this stream."]
        if sample.stop is not None:
            sentences.append(f"The {'socket is cut' if sample.abort else 'body ends'} after {sample.stop} bytes.")
        if sample.cuts is not None:
            sentences.append(f"It arrives in {f'{len(sample.cuts) + 1} pieces' if sample.cuts else 'one piece'}.")
        title = f"{self.title}, with {spellings}" if spellings else self.title
        return msgspec.structs.replace(transcript, title=title, tags=self.tags, description=" ".join(sentences))


def _uncut(dialect: Dialect, sample: Sample) -> list[Sample]:
    return [sample.but(cuts=None)]


def _plainly_spelled(dialect: Dialect, sample: Sample) -> list[Sample]:
    return [Sample(sample.steps)]


def _commonly_spelled(dialect: Dialect, sample: Sample) -> list[Sample]:
    start = Sample(sample.steps, tuple(spelling for spelling in sample.spellings if spelling not in RARE))
    return [start if sample.cuts is None else fixed.with_framing_cuts(dialect, start)]


def _simply_split(dialect: Dialect, sample: Sample) -> list[Sample]:
    return [Sample(recut(sample.steps, cut_points.halves)), Sample(merged(sample.steps))]


PROPERTIES = {
    known.name: known
    for known in (
        Property("byte-splits", "The same bytes in other pieces", ["framing"], fixed.byte_splits, _uncut),
        Property("framing", "The same events in another spelling", ["framing"], fixed.framing, _plainly_spelled),
        Property(
            "rare-framing",
            "The same events in a rare spelling",
            ["framing"],
            fixed.rare_framing,
            _commonly_spelled,
        ),
        Property("delta-splits", "The same content in other deltas", ["content"], fixed.delta_splits, _simply_split),
        Property("cut-anywhere", "A stream that stops short", ["truncation"], fixed.cut_anywhere),
        Property("turns", "A generated turn", ["content"], fixed.whole_turns),
    )
}
