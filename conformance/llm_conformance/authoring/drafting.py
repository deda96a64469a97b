"""A stream as a transcript, scrubbed, with the reference reader's `expect`."""

import dataclasses
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

import msgspec

from llm_conformance.authoring.scrubbing import Scrubbed, Scrubber
from llm_conformance.captures.streams import CapturedStream
from llm_conformance.credentials import find_credentials
from llm_conformance.framing import Framing
from llm_conformance.model.errors import UserError
from llm_conformance.model.transcript import Frame, Sender, Transcript, Wire
from llm_conformance.protocols.reading import irregularities
from llm_conformance.transcripts import document, strict_yaml
from llm_conformance.transcripts.dumper import dump

PLACEHOLDER = "TODO"

_NO_TITLE = f"{PLACEHOLDER} say in one sentence what the provider does"
_NO_DESCRIPTION = f"{PLACEHOLDER} say what happens here, and what it cost a client."
_MASKS_CHANGED_IT = f"{PLACEHOLDER} The masks changed the calls or the ending. This is not what the provider sent."
_SET_SENDER = (
    "# Set `sender`: vendor if the protocol's owner sent this, or compatible (with `provider` and `sources`)\n"
    "# if another server did. Without it, every adapter is held to this stream, whatever its scope.\n"
)
_NO_WIRE = Wire(frames=[])


@dataclass(frozen=True, kw_only=True)
class Story:
    """What only the contributor knows."""

    title: str | None = None
    description: str | None = None
    provider: str | None = None
    sender: Sender | None = None
    tags: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()


@dataclass(frozen=True)
class Draft:
    transcript: Transcript
    irregularities: list[str]
    masked: Counter[str]
    """How many secrets of each kind."""
    redacted: bool


def draft(stream: CapturedStream, story: Story, *, redact: bool = True, secrets: Collection[str] = ()) -> Draft:
    """Raises `MeaningChanged` if the stream cannot be scrubbed without changing its calls or its ending.

    `secrets` are masked whatever their shape.
    """
    scrubber = _scrubber(stream, story, keep_words=not redact, secrets=secrets)
    return _draft(stream, story, scrubber, scrubber.scrubbed())


def private_draft(stream: CapturedStream, story: Story) -> Draft:
    """Of a stream that `draft` refuses, so that it is not lost. It keeps the words, and is not fit to share."""
    scrubber = _scrubber(stream, story, keep_words=True)
    masked = scrubber.masked()
    if not scrubber.keeps_meaning(masked):
        story = dataclasses.replace(story, description=f"{_MASKS_CHANGED_IT} {story.description or ''}".strip())
    return _draft(stream, story, scrubber, masked)


def _scrubber(stream: CapturedStream, story: Story, *, keep_words: bool, secrets: Collection[str] = ()) -> Scrubber:
    _within_limit(len(stream.response.body))
    told = [story.title, story.description, story.provider, *story.tags, *story.sources]
    known = find_credentials(" ".join(filter(None, told))) | dict.fromkeys(secrets, "a credential")
    return Scrubber(stream, known, keep_words=keep_words)


def _draft(stream: CapturedStream, story: Story, scrubber: Scrubber, scrubbed: Scrubbed) -> Draft:
    masked = scrubber.story_mask.text
    transcript = Transcript(
        format=1,
        title=masked(story.title or _NO_TITLE),
        protocol=stream.protocol.name,
        provider=story.provider and masked(story.provider),
        provenance="recorded",
        sender=story.sender,
        tags=[masked(tag) for tag in story.tags],
        sources=[masked(source) for source in story.sources],
        description=masked(story.description or _NO_DESCRIPTION),
        wire=Wire(
            status=stream.response.status,
            streamed=stream.protocol.streamed,
            headers=scrubber.headers(),
            frames=_frames(scrubbed.body, stream.protocol.framing),
            abort=stream.response.abort,
        ),
        expect=scrubbed.reading.expect,
        tolerate=scrubbed.reading.tolerate,
    )
    return Draft(transcript, irregularities(scrubbed.reading), scrubber.mask.counts(), scrubbed.redacted)


def _frames(body: bytes, framing: Framing) -> list[Frame]:
    """Frames that are these bytes exactly: `data` for a message that is framed as usual, and `raw` for the rest."""
    frames = []
    position = 0
    for message in framing.split(body).messages:
        start, end = message.span
        if framing.encode(message) == body[start:end]:
            frames.append(_raw(body[position:start]))
            frames.append(Frame(event=message.event, headers=message.headers, data=message.data))
        else:
            frames.append(_raw(body[position:end]))
        position = end
    frames.append(_raw(body[position:]))
    return [frame for frame in frames if frame.raw != ""]


def _raw(piece: bytes) -> Frame:
    try:
        return Frame(raw=piece.decode())
    except UnicodeDecodeError:
        return Frame(raw=piece)


def loadable_text(transcript: Transcript) -> str:
    """The YAML, unless the loader would refuse it. A comment asks for a `sender` that is missing."""
    text = dump(transcript)
    if transcript.sender is None:
        provenance = f"\nprovenance: {transcript.provenance}\n"
        text = text.replace(provenance, provenance + _SET_SENDER, 1)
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
