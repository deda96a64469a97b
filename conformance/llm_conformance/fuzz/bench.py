"""Replays samples to one adapter in one protocol, and remembers the streams that they start from."""

from llm_conformance import protocols
from llm_conformance.fuzz.samples import Dialect, Sample
from llm_conformance.model.transcript import Case
from llm_conformance.replay.adapters import LoadedAdapter
from llm_conformance.replay.replayer import Replayer
from llm_conformance.replay.trial import Trial, try_case


class Bench:
    def __init__(self, replayer: Replayer, loaded: LoadedAdapter, protocol: str) -> None:
        self.dialect = Dialect(protocols.get(protocol), tools="tools" in loaded.features[protocol])
        self._replayer = replayer
        self._loaded = loaded
        self._starts: dict[Sample, Trial] = {}

    def replay(self, sample: Sample) -> Trial:
        uncut = None if sample.cuts is None else self.start(sample.but(cuts=None)).trace
        case = Case(f"{self.dialect.protocol.name}/generated", self.dialect.transcript(sample))
        return try_case(self._replayer, self._loaded, case, uncut)

    def start(self, sample: Sample) -> Trial:
        """Replayed once, however many examples and properties start from it."""
        if sample not in self._starts:
            self._starts[sample] = self.replay(sample)
        return self._starts[sample]
