"""Loading a transcript's file as a case, with the checks that its types cannot make."""

import re
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from llm_conformance import protocols
from llm_conformance.model.errors import choices
from llm_conformance.model.modes import modes_of
from llm_conformance.model.transcript import FORMAT, FORMAT_2_KEYS, Case, Frame, Transcript, Wire
from llm_conformance.protocols.base import Protocol
from llm_conformance.protocols.reading import standard_readings
from llm_conformance.protocols.reply_cases import why_no_reply
from llm_conformance.transcripts.document import Document

KEYS_HINT = "The keys are described in docs/transcripts.md."

_HEADER_NAME = re.compile(r"[-!#$%&'*+.^_`|~0-9a-zA-Z]+")
_HEADER_VALUE = re.compile(r"([!-~]+([ \t]+[!-~]+)*)?")
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_REPLAYS_OWN_HEADERS = ("connection", "content-length", "transfer-encoding")


def load_case(path: Path) -> Case:
    """Reads and checks a transcript. Its id is its protocol, then the file's stem."""
    return case_from(Document(path))


def case_from(document: Document) -> Case:
    """From format 2 on, a case tolerates the standard readings of its stream. In format 1 it has to list them."""
    case = case_as_written(document)
    transcript = case.transcript
    if transcript.format < 2:
        return case
    written = {other.name for other in transcript.tolerate}
    implied = [other for other in standard_readings(transcript) if other.name not in written]
    return replace(case, transcript=replace(transcript, tolerate=[*implied, *transcript.tolerate]))


def case_as_written(document: Document) -> Case:
    document.require_format(FORMAT)
    transcript = document.convert(Transcript, KEYS_HINT)
    if transcript.protocol not in protocols.NAMES:
        hint = choices(transcript.protocol, protocols.NAMES, "Protocols")
        raise document.error(["protocol"], f"`protocol`: unknown protocol {transcript.protocol}", hint)
    _check_key_combinations(document, transcript)
    _check_rules(document, transcript)
    if "!" in document.text:  # bytes take a tag
        _refuse_misplaced_bytes(document, document.value, [])
    _check_wire(document, transcript.protocol, transcript.wire, ["wire"])
    if transcript.retry:
        _check_wire(document, transcript.protocol, transcript.retry.wire, ["retry", "wire"])
    _check_reply(document, transcript)
    return Case(f"{transcript.protocol}/{document.path.stem}", transcript, document.path)


def _check_key_combinations(document: Document, transcript: Transcript) -> None:
    for key in FORMAT_2_KEYS:
        if key in document.value and transcript.format < 2:
            raise document.error([key], f"`{key}` needs `format: 2`", "Write `format: 2`. No other key changes.")
    if transcript.sender is not None and "level" in document.value:
        raise document.error(["level"], "a file has `sender` or `level`, not both", "Remove `level`: `sender` sets it.")
    if transcript.format < 2 and transcript.has_nested_format_2_keys:
        message = (
            "a frame's `headers`, `damage` and `first_bytes`, and "
            "`hold`, `streamed`, `gzip`, `delimited_by`, `namespace` and the details of `usage` need `format: 2`"
        )
        raise document.error(["format"], message, "Write `format: 2`.")
    if "cancel" in (transcript.modes or []) and not transcript.wire.hold:
        raise document.error(["modes"], "the mode `cancel` needs a `hold` in `wire`", "Add one after the first text.")
    ending = transcript.expect.ending
    if transcript.rejection_is_fault and ending in ("error", "cut"):
        message = f"`rejection_is_fault` contradicts `ending: {ending}`, where a client is right to fail"
        raise document.error(["rejection_is_fault"], message, "Remove `rejection_is_fault`.")


def _check_reply(document: Document, transcript: Transcript) -> None:
    wire = transcript.wire
    if not wire.streamed and (wire.hold or transcript.next or transcript.modes not in (None, ["non-streamed"])):
        message = "a wire with `streamed: false` runs only in the mode `non-streamed`"
        raise document.error(["wire", "streamed"], message, "Remove `modes`, `next` and `hold`.")
    if not wire.streamed and any(frame.event for frame in wire.frames):
        raise document.error(["wire", "frames"], "a reply has no `event`", "Write its body as one `data` frame.")
    if "non-streamed" in modes_of(transcript) and (obstacle := why_no_reply(transcript)):
        key = "non_streamed" if transcript.non_streamed else "modes" if transcript.modes else "wire"
        hint = "Write the reply in a file of its own, with `streamed: false` in `wire`."
        raise document.error([key], f"a case with {obstacle} cannot run in the mode `non-streamed`", hint)


def _check_rules(document: Document, transcript: Transcript) -> None:
    for index, name in enumerate(transcript.next):
        known = [rule.id for rule in protocols.get(transcript.protocol).history.rules]
        if name not in known:
            message = f"`next`: {transcript.protocol} has no rule {name}"
            raise document.error(["next", index], message, choices(name, known, "Rules"))


def _refuse_misplaced_bytes(document: Document, value: Any, at: list[str | int]) -> None:
    """Refuses `!!binary` anywhere but as a frame's `raw`."""
    if isinstance(value, bytes):
        if at[:-2] not in (["wire", "frames"], ["retry", "wire", "frames"]) or at[-1] != "raw":
            raise document.error(at, f"`{at[-1]}`: JSON cannot hold bytes", "!!binary is for a frame's `raw`.")
    elif isinstance(value, dict | list):
        children = value.items() if isinstance(value, dict) else enumerate(value)
        for step, child in children:
            if isinstance(child, dict | list | bytes):
                _refuse_misplaced_bytes(document, child, [*at, step])


def _check_transport(document: Document, wire: Wire, place: list[str]) -> None:
    if wire.gzip and any(name.lower() == "content-encoding" for name in wire.headers):
        message = "with `gzip`, the replay sets `content-encoding`"
        raise document.error([*place, "gzip"], message, "Remove the header, and write the frames uncompressed.")
    if wire.gzip == "whole" and wire.hold:
        message = "with `gzip: whole`, nothing would go out before the `hold`"
        raise document.error([*place, "gzip"], message, "Write `gzip: flushed`.")
    if wire.delimited_by == "close" and wire.abort:
        message = "with `delimited_by: close`, no client can tell a cut socket from the end of the body"
        raise document.error([*place, "abort"], message, "Remove `abort`.")
    if not wire.has_body and (wire.gzip or wire.delimited_by != "chunks"):
        message = f"`status` {wire.status} allows no body"
        raise document.error([*place, "status"], message, "Remove `gzip` and `delimited_by`.")


def _why_not_framed(protocol: Protocol, frame: Frame, wire: Wire) -> str | None:
    binary = protocol.framing.binary
    if binary and frame.data is not None and wire.status >= 300:
        return "the body under an error status has no frames, so write it as `raw`"
    if binary and wire.envelope and isinstance(frame.data, dict) and frame.event is None and frame.headers is None:
        return "`envelope` adds keys beside the event's name, so remove `envelope` and write them in the payload"
    if binary and frame.data is not None and (problem := binary.why_not_encodable(protocol.message_in(frame, wire))):
        return problem
    if not binary and (frame.damage or frame.headers is not None):
        return "`headers` and `damage` are for binary frames, and this body is text"
    if frame.first_bytes:
        size = len(protocol.frame_bytes(replace(frame, first_bytes=None), wire))
        if frame.first_bytes >= size:
            return f"`first_bytes` must be less than the frame's {size} bytes"
    return None


def _check_wire(document: Document, protocol: str, wire: Wire, place: list[str]) -> None:
    """Refuses a response that the replay could not send as it is written."""
    for name, value in wire.headers.items():
        at = [*place, "headers", name]
        if not (_HEADER_NAME.fullmatch(name) and _HEADER_VALUE.fullmatch(str(value))):
            raise document.error(at, f"`{name}` is not a valid HTTP header", "Use printable ASCII, on one line.")
        if name.lower() in _REPLAYS_OWN_HEADERS:
            raise document.error(at, f"`{name}` is set by the replay", "Remove the header.")
    for index, frame in enumerate(wire.frames):
        if isinstance(frame.raw, str) and _SURROGATE.search(frame.raw):
            message = "`raw` holds half a surrogate pair, which UTF-8 cannot carry"
            raise document.error([*place, "frames", index], message, "Write the bytes as !!binary.")
        if problem := _why_not_framed(protocols.get(protocol).for_body(wire), frame, wire):
            raise document.error([*place, "frames", index], problem, KEYS_HINT)
    if not wire.has_body and wire.frames:
        raise document.error([*place, "status"], f"`status` {wire.status} allows no body", "Write `frames: []`.")
    if wire.hold and (wire.cuts is not None or wire.hold.after > len(wire.frames)):
        message = f"`hold` must come after at most the {len(wire.frames)} frames, in a wire without `cuts`"
        raise document.error([*place, "hold"], message, "`after` counts the frames that go out before the wait.")
    _check_transport(document, wire, place)
    if wire.cuts:
        size = len(protocols.get(protocol).delivery(wire).body)
        if max(wire.cuts) > size:
            message = f"`cuts`: {max(wire.cuts)} is beyond the body's {size} bytes"
            raise document.error([*place, "cuts"], message, "Cuts are byte offsets into the body.")
