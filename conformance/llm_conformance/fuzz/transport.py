"""The property `transport`: the same body, carried in the other ways that HTTP has."""

from collections.abc import Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from llm_conformance.fuzz import generators, turns
from llm_conformance.fuzz.generators import Chooser
from llm_conformance.fuzz.samples import Sample, StreamBuilder, Variation, as_optional, as_should
from llm_conformance.model.delivery import Delimiter, Gzip
from llm_conformance.model.transcript import Transcript


@dataclass(frozen=True)
class Compressed(Variation):
    gzip: Gzip

    @property
    def description(self) -> str:
        return "gzip" if self.gzip == "whole" else "gzip that is flushed at each event"

    def apply(self, builder: StreamBuilder, transcript: Transcript) -> Transcript:
        is_encoded = "content-encoding" in map(str.lower, transcript.wire.headers)
        if is_encoded or not transcript.wire.has_body:
            return transcript
        return replace(transcript, format=2, wire=replace(transcript.wire, gzip=self.gzip))

    def simpler(self) -> list[Variation]:
        return [Compressed("whole")] if self.gzip == "flushed" else []


@dataclass(frozen=True)
class Delimited(Variation):
    by: Delimiter

    @property
    def description(self) -> str:
        return "a length in place of chunks" if self.by == "length" else "a body that ends with the socket"

    def apply(self, builder: StreamBuilder, transcript: Transcript) -> Transcript:
        hides_the_cut = self.by == "close" and transcript.wire.abort
        if hides_the_cut or not transcript.wire.has_body:
            return transcript
        return replace(transcript, format=2, wire=replace(transcript.wire, delimited_by=self.by))


@dataclass(frozen=True)
class ContentType(Variation):
    """The usual media type, in a spelling that HTTP takes for the same."""

    description: str = ""
    parameters: str = ""
    capitals: bool = False

    def apply(self, builder: StreamBuilder, transcript: Transcript) -> Transcript:
        delivery = builder.protocol.delivery(transcript.wire)
        usual = builder.protocol.framing.content_type
        if delivery.refused or delivery.headers.get("content-type", usual) != usual:
            return transcript
        media_type = usual.partition(";")[0]
        spelled = (media_type.title() if self.capitals else media_type) + self.parameters
        headers = delivery.headers | {"content-type": spelled}
        transcript = replace(transcript, wire=replace(transcript.wire, headers=dict(headers)))
        if spelled == media_type:  # servers send this, though a protocol's owner may not
            return as_should(transcript) if builder.scope == "vendor" else transcript
        return as_optional(transcript)


WHOLE, FLUSHED = Compressed("whole"), Compressed("flushed")
LENGTH, CLOSE = Delimited("length"), Delimited("close")
_NO_CHARSET = ContentType("no charset in the content type")
_NO_SPACE = ContentType("no space in the content type", ";charset=UTF-8")
_CAPITALS = ContentType("capitals in the content type", "; Charset=UTF-8", capitals=True)
_QUOTES = ContentType("quotes in the content type", '; charset="utf-8"')


def fixed(builder: StreamBuilder) -> Iterator[Sample]:
    # Its characters show a client that takes its encoding from the content type.
    for variation in (WHOLE, FLUSHED, LENGTH, CLOSE, _NO_CHARSET, _NO_SPACE, _CAPITALS, _QUOTES):
        yield Sample(turns.UNICODE, variations=(variation,))
    yield Sample(turns.TWO_CALLS, variations=(WHOLE, LENGTH))
    yield Sample(turns.TWO_CALLS, variations=(FLUSHED, CLOSE))
    yield Sample(turns.FAILED, variations=(FLUSHED,))


def generate(choose: Chooser, builder: StreamBuilder) -> Sample:
    return Sample(generators.turn(choose, builder), variations=some_variations(choose))


def some_variations(choose: Chooser) -> tuple[Variation, ...]:
    """At least one. A content type is the least likely, since most lower the level of the whole stream."""
    kinds: list[tuple[Variation, ...]] = [(WHOLE, FLUSHED), (LENGTH, CLOSE)]
    variations = [choose.one_of(kind) for kind in kinds if choose.one_time_in(2)]
    if not variations or choose.one_time_in(8):
        variations.append(choose.one_of((_NO_CHARSET, _NO_SPACE, _CAPITALS, _QUOTES)))
    return tuple(variations)


def controls(builder: StreamBuilder, sample: Sample) -> list[Sample]:
    """Without a chunk for each frame the client reads several at once, and a fault there is that of `byte-splits`."""
    merges_frames = any(variation in (WHOLE, LENGTH, CLOSE) for variation in sample.variations)
    return [sample.replace(variations=(), cuts=() if merges_frames else None)]
