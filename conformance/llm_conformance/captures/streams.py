"""The streams among a capture's responses, each with its protocol and the bytes to replay."""

import dataclasses
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass

from llm_conformance import protocols
from llm_conformance.captures import packing
from llm_conformance.captures.containers import FORMATS
from llm_conformance.captures.recognition import recognise, unsupported
from llm_conformance.captures.response import Response
from llm_conformance.model import json_values
from llm_conformance.model.delivery import frame_bytes
from llm_conformance.model.errors import UserError
from llm_conformance.model.transcript import Frame, Wire
from llm_conformance.protocols import fields, sse
from llm_conformance.protocols.base import Protocol

_PROTOCOLS = f"Supported: {', '.join(protocols.NAMES)}."
_ARRAY = re.compile(rb"\s*+\[\s*+\{")
_NEXT_VALUE = re.compile(r"[^\s,]")
_DECODER = json.JSONDecoder()
_EVENT_NAME = re.compile(r"[\w.:-]+", re.ASCII)
_REFRAMED = "The capture holds events without their framing, so that was rebuilt. A log may lack the closing [DONE]."


@dataclass(frozen=True)
class Stream:
    protocol: Protocol
    response: Response
    """With its body as a client reads it: decompressed and framed."""


class NotStreamed(UserError):
    """A response that is no stream at all, unlike a stream that cannot be used."""


def find_streams(responses: Iterable[Response], protocol: Protocol | None = None) -> tuple[list[Stream], list[str]]:
    """The usable streams, and why each other stream is not. There is at least one, or an error."""
    streams: list[Stream] = []
    problems: list[UserError] = []
    size = 0
    for response in responses:
        body = packing.unpacked(response.body, response.headers)
        size += len(body)
        packing.within_limit(size)
        try:
            streams.append(as_stream(dataclasses.replace(response, body=body), protocol))
        except UserError as problem:
            problems.append(problem)
    unusable = [problem for problem in problems if not isinstance(problem, NotStreamed)]
    if not streams:
        raise (unusable or problems[-1:] or [UserError("the capture holds no response", "Record it again.")])[0]
    answered = [stream for stream in streams if stream.response.status < 300]
    return answered or streams, [problem.message for problem in unusable]


def as_stream(response: Response, protocol: Protocol | None) -> Stream:
    """The body must be decompressed."""
    if response.status >= 300:
        if protocol:
            return Stream(protocol, response)
        message = f"the response is not streamed: it has HTTP status {response.status}"
        raise NotStreamed(message, "To make a case of the refusal, name its protocol with --protocol.")

    split = sse.split(response.body)
    messages = [*split.messages, *filter(None, [split.unterminated])]
    events = messages or _logged_events(response.body)
    values = [event.value for event in events]
    if protocol is None and (name := unsupported(response, values)):
        raise UserError(f"the stream is in {name}, which is not supported", _PROTOCOLS)
    lone = not messages and len(events) == 1 and not _ARRAY.match(response.body)
    if lone and "event-stream" not in response.headers.get("content-type", ""):
        raise NotStreamed("the response is not streamed: it is one JSON object", 'Ask with "stream": true.')
    if not events and not _is_declared(response):
        raise _no_events(response)

    protocol = protocol or recognise(values, response.url)
    if protocol is None:
        hint = f"If it is one of these, name it with --protocol. {_PROTOCOLS}"
        raise (UserError if messages else NotStreamed)("the events are in no protocol that is supported", hint)
    if messages or lone or not events or _is_native_array(protocol, response.body):
        return Stream(protocol, response)
    if json_values.BROKEN in values[:-1] or (values[-1] is json_values.BROKEN and events[-1].data != "[DONE]"):
        number = values.index(json_values.BROKEN) + 1
        raise UserError(f"the file is cut or broken: event {number} is not whole JSON", "Mend or delete that event.")
    body = b"".join(map(_framed, events))
    headers = {name: value for name, value in response.headers.items() if name != "content-type"}
    return Stream(protocol, dataclasses.replace(response, body=body, headers=headers, notes=(_REFRAMED,)))


def _logged_events(body: bytes) -> list[sse.Message]:
    """The items of a JSON array, or JSON values one after another. What is cut or broken is the last."""
    text = body.decode(errors="replace").strip()
    is_array = bool(_ARRAY.match(body))
    if not is_array and not text.startswith("{"):
        return []
    events: list[sse.Message] = []
    position = int(is_array)
    while start := _NEXT_VALUE.search(text, position):
        if is_array and start[0] == "]" and start.end() == len(text):
            return events
        try:
            value, position = _DECODER.raw_decode(text, start.start())
        except (ValueError, RecursionError):
            return [*events, sse.Message(text[start.start() :])]
        written = text[start.start() : position]
        events.append(sse.Message(json_values.compact(value) if "\n" in written else written))
    return [*events, sse.Message("")] if is_array else events


def _is_native_array(protocol: Protocol, body: bytes) -> bool:
    return bool(_ARRAY.match(body) and protocol.split(body).messages)


def _is_declared(response: Response) -> bool:
    """Whether it is a stream that ended before its first event."""
    comments = all(line.startswith(b":") for line in response.body.splitlines() if line)
    return comments and "event-stream" in response.headers.get("content-type", "")


def _no_events(response: Response) -> UserError:
    if (encoding := response.headers.get("content-encoding")) in ("br", "zstd"):
        return UserError(f"the body is compressed with {encoding}", "Record it with `Accept-Encoding: gzip`.")
    if b"\0" in response.body:
        return NotStreamed("the content is binary, or UTF-16", f"Save it as UTF-8 text. {FORMATS}")
    return NotStreamed("no streamed response was found", FORMATS)


def _framed(event: sse.Message) -> bytes:
    """Protocols that name their events use the `type` for it."""
    kind = fields.text(fields.mapping(event.value).get("type"))
    return frame_bytes(Frame(event=kind if _EVENT_NAME.fullmatch(kind) else None, data=event.data), Wire(frames=[]))
