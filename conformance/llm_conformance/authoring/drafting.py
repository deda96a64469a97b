"""A stream as a transcript, scrubbed, with the reference reader's `expect`."""

import re
from collections import Counter
from dataclasses import dataclass

import msgspec

from llm_conformance.authoring import redaction, secrets
from llm_conformance.authoring.masking import Mask, secrets_in, strings_of
from llm_conformance.captures.streams import CapturedStream
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.errors import UserError
from llm_conformance.model.transcript import Expect, Frame, Transcript, Wire
from llm_conformance.protocols.base import Reading
from llm_conformance.protocols.reading import read
from llm_conformance.transcripts import document, strict_yaml
from llm_conformance.transcripts.dumper import dump

PLACEHOLDER = "TODO"

_KEPT_HEADERS = ("content-type", "retry-after", "retry-after-ms", "x-should-retry")
_HEADER_VALUE = re.compile(r"[\w/;=+.,:-]+( [\w/;=+.,:-]+)*", re.ASCII)
_FRAME_END = re.compile(rb"(?<=\n\n)(?![\r\n])|(?<=\n\r\n)(?![\r\n])|(?<=\r\r)(?![\r\n])|(?<=[}\n])(?=,\r\n\{)")
_SSE_FRAME = re.compile(r"(?:event: ([^\r\n]*+)\n)?data: ([^\r\n]*+)\n\n")
_NO_WIRE = Wire(frames=[])


@dataclass(frozen=True, kw_only=True)
class Story:
    """What only the contributor knows."""

    title: str | None = None
    description: str | None = None
    provider: str | None = None
    tags: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()


@dataclass(frozen=True)
class Draft:
    transcript: Transcript
    irregularities: list[str]
    masked: Counter[str]
    """How many secrets of each kind."""
    redacted: bool


def draft(stream: CapturedStream, story: Story, *, redact: bool = False) -> Draft:
    response = stream.response
    _within_limit(len(response.body))

    def reading_of(body: bytes) -> Reading:
        return read(stream.protocol, Delivery(frames=[body], status=response.status, abort=response.abort))

    reading = reading_of(response.body)
    words = " ".join(filter(None, [story.title, story.description, story.provider, *story.tags, *story.sources]))
    known = secrets.find(words) | secrets_in(response.body, reading.expect)
    cookie = "set-cookie", response.headers.get("set-cookie", "")
    mask = Mask(known | secrets.credentials(response.url, [*response.request_headers.items(), cookie]))
    body = mask.body(response.body)
    if body != response.body:
        reading = reading_of(body)
    # A secret can be spelled so that only the reader sees it. Then all the words go.
    redact = redact or any(mask.text(said) != said for said in strings_of(reading.expect))
    if redact:
        body = redaction.redacted(body)
        before, reading = reading, reading_of(body)
        if not redaction.is_redacted(reading.expect) or _shape(before.expect) != _shape(reading.expect):
            raise UserError(
                "the stream cannot be redacted faithfully", "Replace the private words in the capture first."
            )

    headers = {name: mask.text(value) for name, value in response.headers.items() if name in _KEPT_HEADERS}
    transcript = Transcript(
        format=1,
        title=mask.text(story.title or f"{PLACEHOLDER} say in one sentence what the provider does"),
        protocol=stream.protocol.name,
        provider=story.provider and mask.text(story.provider),
        provenance="recorded",
        tags=list(map(mask.text, story.tags)),
        sources=list(map(mask.text, story.sources)),
        description=mask.text(story.description or f"{PLACEHOLDER} say what happens here, and what it cost a client."),
        wire=Wire(
            status=response.status,
            headers={name: value for name, value in headers.items() if _HEADER_VALUE.fullmatch(value)},
            frames=[frame_of(piece) for piece in _FRAME_END.split(body) if piece],
            abort=response.abort,
        ),
        expect=reading.expect,
        tolerate=reading.tolerate,
    )
    return Draft(transcript, irregularities(reading), Counter(mask.met.values()), redact)


def frame_of(piece: bytes) -> Frame:
    """A frame that is these bytes exactly: `data` where the framing is the usual one, and `raw` elsewhere."""
    try:
        text = piece.decode()
    except UnicodeDecodeError:
        return Frame(raw=piece)
    match = _SSE_FRAME.fullmatch(text)
    return Frame(event=match[1], data=match[2]) if match else Frame(raw=text)


def irregularities(reading: Reading) -> list[str]:
    expect, found = reading.expect, list(reading.oddities)
    if expect.unfinished_calls:
        found.append("an unfinished call")
    if expect.ending in ("cut", "error"):
        found.append("no ending" if expect.ending == "cut" else "an error")
    return found


def loadable_text(transcript: Transcript) -> str:
    """The YAML, unless the loader would refuse it."""
    text = dump(transcript)
    _within_limit(len(text.encode()))
    try:  # only a call's input can hold what the loader refuses
        strict_yaml.load(dump(msgspec.structs.replace(transcript, wire=_NO_WIRE)))
    except strict_yaml.YamlError as error:
        raise UserError(f"`expect` cannot be written: {error.message}", "Simplify the call's arguments.") from None
    return text


def _within_limit(size: int) -> None:
    if size > document.MAX_BYTES:
        message = f"the transcript would be over the limit of {document.MAX_BYTES >> 20} MiB"
        raise UserError(message, "Delete frames from the middle of the capture.")


def _shape(expect: Expect) -> object:
    calls = [(call.id, call.name) for call in expect.tool_calls]
    return len(expect.text), len(expect.reasoning), calls, expect.unfinished_calls, expect.ending, expect.usage
