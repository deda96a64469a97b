"""The streams among a capture's responses, each with its protocol and the bytes to replay."""

import dataclasses
from collections.abc import Iterable
from dataclasses import dataclass

from llm_conformance import protocols
from llm_conformance.captures import event_logs
from llm_conformance.captures.files import FORMATS
from llm_conformance.captures.recognition import recognise, unsupported
from llm_conformance.captures.response import CapturedResponse, check_size, decompressed
from llm_conformance.framing import sse
from llm_conformance.model import json_values
from llm_conformance.model.errors import UserError
from llm_conformance.protocols.base import Protocol

_PROTOCOLS = f"Supported: {', '.join(protocols.NAMES)}."
_REFRAMED = "The capture holds events without their framing, so that was rebuilt. A log may lack the closing [DONE]."


@dataclass(frozen=True)
class CapturedStream:
    protocol: Protocol
    response: CapturedResponse
    """With its body as a client reads it: decompressed and framed."""


class NotStreamed(UserError):
    """A response that is no stream at all, unlike a stream that cannot be used."""


def find_streams(
    responses: Iterable[CapturedResponse], protocol: Protocol | None = None
) -> tuple[list[CapturedStream], list[str]]:
    """The usable streams, and why each other stream is not. There is at least one, or an error."""
    streams: list[CapturedStream] = []
    problems: list[UserError] = []
    size = 0
    for response in responses:
        body = decompressed(response.body, response.headers)
        size += len(body)
        check_size(size)
        try:
            streams += streams_in(dataclasses.replace(response, body=body), protocol)
        except UserError as problem:
            problems.append(problem)
    unusable = [problem for problem in problems if not isinstance(problem, NotStreamed)]
    if not streams:
        raise (unusable or problems[-1:] or [UserError("the capture holds no response", "Record it again.")])[0]
    answered = [stream for stream in streams if stream.response.status < 300]
    return answered or streams, [problem.message for problem in unusable]


def streams_in(response: CapturedResponse, protocol: Protocol | None) -> list[CapturedStream]:
    """One, unless the body is a log of several. It must be decompressed."""
    if response.status >= 300:
        if protocol:
            return [CapturedStream(protocol, response)]
        message = f"the response is not streamed: it has HTTP status {response.status}"
        raise NotStreamed(message, "To make a case of the refusal, name its protocol with --protocol.")

    split = sse.split(response.body)
    messages = [*split.messages, *filter(None, [split.unterminated])]
    events = messages or event_logs.events(response.body)
    values = [event.value for event in events]
    if protocol is None and (name := unsupported(response, values)):
        raise UserError(f"the stream is in {name}, which is not supported", _PROTOCOLS)
    lone = not messages and len(events) == 1 and not event_logs.ARRAY.match(response.body)
    if lone and "event-stream" not in response.headers.get("content-type", ""):
        raise NotStreamed("the response is not streamed: it is one JSON object", 'Ask with "stream": true.')
    if not events and not _is_declared(response):
        raise _no_events(response)

    protocol = protocol or recognise(values, response.url)
    if protocol is None:
        hint = f"If it is one of these, name it with --protocol. {_PROTOCOLS}"
        raise (UserError if messages else NotStreamed)("the events are in no protocol that is supported", hint)
    if messages or lone or not events or _is_native_array(protocol, response.body):
        return [CapturedStream(protocol, response)]
    for number, event in enumerate(events, 1):
        if event.value is json_values.BROKEN and event.data != "[DONE]":
            message = f"the file is cut or broken: event {number} is not whole JSON"
            raise UserError(message, "Mend or delete that event.")
    headers = {name: value for name, value in response.headers.items() if name != "content-type"}
    return [
        CapturedStream(protocol, dataclasses.replace(response, body=body, headers=headers, notes=(_REFRAMED,)))
        for body in event_logs.bodies(events, protocol)
    ]


def _is_native_array(protocol: Protocol, body: bytes) -> bool:
    return bool(event_logs.ARRAY.match(body) and protocol.framing.split(body).messages)


def _is_declared(response: CapturedResponse) -> bool:
    """Whether it is a stream that ended before its first event."""
    comments = all(line.startswith(b":") for line in response.body.splitlines() if line)
    return comments and "event-stream" in response.headers.get("content-type", "")


def _no_events(response: CapturedResponse) -> UserError:
    if (encoding := response.headers.get("content-encoding")) in ("br", "zstd"):
        return UserError(f"the body is compressed with {encoding}", "Record it with `Accept-Encoding: gzip`.")
    if b"\0" in response.body:
        return NotStreamed("the content is binary, or UTF-16", f"Save it as UTF-8 text. {FORMATS}")
    return NotStreamed("no streamed response was found", FORMATS)
