"""What `lint` checks only in the shipped corpus, where a case judges everyone's library and is test data as well."""

from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from llm_conformance import protocols
from llm_conformance.authoring.drafting import Story, draft
from llm_conformance.authoring.scrubbing import MeaningChanged
from llm_conformance.authoring.tolerance import Problem
from llm_conformance.captures.response import CapturedResponse
from llm_conformance.captures.streams import CapturedStream
from llm_conformance.model.transcript import Transcript
from llm_conformance.protocols.base import Reading
from llm_conformance.protocols.reading import read
from llm_conformance.transcripts.corpus import SHIPPED
from llm_conformance.transcripts.dumper import flow


def problems(transcript: Transcript, reading: Reading, path: Path) -> Iterator[Problem]:
    """What the contributor must mend."""
    folder = path.resolve().parent
    if folder.parent != SHIPPED or folder.name not in protocols.NAMES:
        yield ["protocol"], "no run would find a case in this folder", f"Move it to corpus/{transcript.protocol}/."
    if transcript.sender is None:
        hint = "Write `format: 2`, and `sender: vendor`, `compatible`, `guarded` or `unknown`."
        yield ["provenance"], "a shipped case needs a `sender`", hint
    usage = reading.expect.usage
    if usage and not transcript.expect.usage and "usage" not in transcript.reader_misreads:
        yield ["expect"], "`expect` leaves out the usage that the wire gives", f"Add `usage: {flow(usage)}`."


def notes(transcript: Transcript) -> Iterator[Problem]:
    """Where the protocol's grammar or vocabulary may have to catch up with the case."""
    yield from _irregularities_of_vendor(transcript)
    if not _survives_redaction(transcript):
        hint = "The protocol's vocabulary may lack a word, so that `import` would refuse or change such a stream."
        yield ["wire"], "this stream does not keep its meaning when it is redacted", hint


def _irregularities_of_vendor(transcript: Transcript) -> Iterator[Problem]:
    if transcript.sender != "vendor" or "vendor-bug" in transcript.tags:
        return
    cut_short = replace(protocols.delivery_of(transcript), abort=True)  # an outage may end any stream anywhere
    found = protocols.get(transcript.protocol).irregularities(cut_short)
    kinds = dict.fromkeys(" ".join(irregularity.kind).strip() for irregularity in found)
    if kinds:
        message = f"by the protocol's grammar, its owner would not send this: {', '.join(kinds)}"
        yield ["sender"], message, "If it did so by mistake, add the tag `vendor-bug`. Else the grammar is too strict."


def _survives_redaction(transcript: Transcript) -> bool:
    delivery = protocols.delivery_of(transcript)
    protocol = protocols.get(transcript.protocol).for_body(delivery)
    response = CapturedResponse(body=delivery.body, status=delivery.status, abort=delivery.abort)
    try:
        redacted = protocols.delivery_of(draft(CapturedStream(protocol, response), Story()).transcript)
    except MeaningChanged:
        return False
    is_as_long = len(redacted.body) == len(delivery.body)
    return is_as_long and _outline(read(protocol, redacted)) == _outline(read(protocol, delivery))


def _outline(reading: Reading) -> list[object]:
    expect = reading.expect
    names = [call.name for call in expect.tool_calls]
    return [expect.ending, reading.oddities, len(expect.text), len(expect.reasoning), names]
