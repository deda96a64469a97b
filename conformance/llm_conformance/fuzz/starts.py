"""A case as the start of a sample, in place of written steps, and what it means once it is cut short.

A case's `expect` is written for its whole body. Part of that body means what the reference reader says, which is fair
only if the reader agrees with the case about the whole. The case's own tolerated readings then go along, since a client
that may reject or reword the whole may do so with a part. A reading of content that the part no longer has in full
cannot go along, and such a part is never sent.
"""

import functools
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import asdict, replace

from llm_conformance import protocols
from llm_conformance.model.modes import modes_of
from llm_conformance.model.transcript import NORMAL_ENDINGS, Case, Expect, OfferedTool, Tolerated, Transcript, Wire
from llm_conformance.protocols.base import Protocol, Reading
from llm_conformance.protocols.reading import read
from llm_conformance.replay.scripting import needed_features, offered_tools
from llm_conformance.transcripts.corpus import Corpus


@dataclass(frozen=True)
class Start:
    """One case's turn, or what shrinking has left of it."""

    case_id: str
    body: bytes = field(repr=False)
    transcript: Transcript = field(repr=False, compare=False)

    @classmethod
    def of(cls, case_id: str, transcript: Transcript) -> "Start":
        return cls(case_id, protocols.delivery_of(transcript).body, transcript)

    @functools.cached_property
    def reading(self) -> Reading:
        return self.read(self.transcript.wire)

    def read(self, wire: Wire) -> Reading:
        protocol = protocols.get(self.transcript.protocol)
        return read(protocol, protocol.delivery(wire))

    @property
    def can_be_shortened(self) -> bool:
        """Whether it is a stream, and the reference reader finds in it what the case expects."""
        wire, expect = self.transcript.wire, self.transcript.expect
        found = self.reading.expect
        if found.ending in NORMAL_ENDINGS and expect.ending in NORMAL_ENDINGS:
            found = replace(found, ending=expect.ending)
        found = replace(found, usage=expect.usage and found.usage, error=expect.error and found.error)
        return wire.streamed and wire.status == 200 and len(self.body) > 1 and found == expect

    def shortened_to(self, wire: Wire) -> Transcript | None:
        """The transcript of a wire that has only part of this one. None if it could not be judged fairly."""
        if not self.can_be_shortened:
            return None
        whole, reading = self.transcript.expect, self.read(wire)
        expect = reading.expect if whole.usage else replace(reading.expect, usage=None)
        standard = [other.over(expect) for other in reading.tolerate]
        tolerate, readings = list(reading.tolerate), [expect, *standard]
        for own in self._own_readings():
            changes = _changes_to_part(own.over(whole), whole, expect)
            if changes is None:
                return None
            names = [own.name, *(f"{other.name}-and-{own.name}" for other in reading.tolerate)]
            for name, base in zip(names, [expect, *standard], strict=True):
                combined = Tolerated(name=name, why=own.why, **changes).over(base)
                if combined not in readings:
                    readings.append(combined)
                    tolerate.append(Tolerated.between(expect, combined, name, own.why))
        return replace(self.transcript, wire=wire, expect=expect, tolerate=tolerate)

    def _own_readings(self) -> list[Tolerated]:
        """The reader gives the standard ones afresh, wherever a part has their shape."""
        standard = {other.name for other in self.reading.tolerate}
        return [other for other in self.transcript.tolerate if other.name not in standard]


def _changes_to_part(tolerated: Expect, whole: Expect, part: Expect) -> dict[str, Any] | None:
    """The keys that a tolerated reading of the whole replaces in a part. None if there is no telling."""
    changes = {key: value for key, value in asdict(tolerated).items() if value != getattr(whole, key)}
    rejects = tolerated.ending in ("error", "cut")
    for key in list(changes):
        if getattr(part, key) == getattr(whole, key):
            continue
        if key not in ("ending", "error"):
            return None
        if key == "error" or not rejects:  # it is about an ending that the part does not have
            del changes[key]
    return changes


class Starts:
    """The cases of one protocol that an adapter with these features takes. Each is read when it is first needed."""

    def __init__(self, corpus: Corpus | None, protocol: Protocol, features: Collection[str]) -> None:
        self._corpus = corpus
        self._protocol = protocol
        self._features = {"turn", *features}

    @functools.cached_property
    def own(self) -> list[Start]:
        return self._among(self._corpus.own_ids if self._corpus else [])

    @functools.cached_property
    def fixed(self) -> list[Start]:
        """The user's own, and the shipped ones that the protocol names. So a new shipped case changes no baseline."""
        named = self._among(f"{self._protocol.name}/{name}" for name in self._protocol.fuzzed_cases)
        return list(dict.fromkeys([*named, *self.own]))

    @functools.cached_property
    def all(self) -> list[Start]:
        return self._among(self._corpus.ids if self._corpus else [])

    def _among(self, case_ids: Iterable[str]) -> list[Start]:
        starts = []
        for case_id in case_ids:
            if self._corpus and case_id.startswith(f"{self._protocol.name}/"):
                start = start_of(self._corpus.get(case_id))
                needs = {modes_of(start.transcript)[0], *needed_features(start.transcript)}
                if needs <= self._features and not start.transcript.reader_misreads:
                    starts.append(start)
        return starts


def start_of(case: Case) -> Start:
    """The case as one turn. Its tools are written out, since a part of it may not name them all."""
    transcript = case.transcript
    tools = [OfferedTool(tool.name, tool.kind, tool.namespace) for tool in offered_tools(transcript)]
    one_turn = replace(
        transcript,
        provenance="synthetic",
        rejection_is_fault=False,  # the case's own test charges that
        modes=None,
        non_streamed=False,
        next=[],
        tools=transcript.tools or tools or None,
        wire=replace(transcript.wire, hold=None),
    )
    return Start.of(case.id, one_turn)
