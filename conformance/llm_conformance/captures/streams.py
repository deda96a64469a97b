"""The streams among a capture's responses, each with its protocol and the bytes to replay."""

import codecs
import dataclasses
import itertools
from collections.abc import Iterable
from dataclasses import dataclass

from llm_conformance import protocols
from llm_conformance.captures import logs, sections
from llm_conformance.captures.response import CapturedResponse, NotStreamed, check_size, decompressed, too_long
from llm_conformance.framing import Message, logged, ndjson, sse
from llm_conformance.model import json_values
from llm_conformance.model.errors import UserError
from llm_conformance.protocols import recognition
from llm_conformance.protocols.base import Protocol
from llm_conformance.transcripts import document

_FORMATS = "Import reads a body, `curl -i` output, a log of events, and JSON or YAML that holds responses."
_REPLY_PASSED_OVER = "it is not streamed, and --replies takes those"
_SAVED_AS_TEXT = "A recorder that saves a body as text spoils it. Save it as bytes or Base64, or use `curl -o FILE`."
_UNWRAPPED = "The events came wrapped in binary frames, and now have the framing of their own protocol."
_PROTOCOLS = f"Supported: {', '.join(protocols.NAMES)}."


@dataclass(frozen=True)
class CapturedStream:
    protocol: Protocol
    """In its form for replies, if the response is one."""
    response: CapturedResponse
    """With its body as a client reads it: decompressed and framed."""


def find_streams(
    responses: Iterable[CapturedResponse], protocol: Protocol | None = None, *, replies: bool = False
) -> tuple[list[CapturedStream], list[str]]:
    """The usable streams, and why each other stream is not. There is at least one, or an error.

    Whole replies are taken in their place if there are no streams, or with `replies`.
    """
    streams: list[CapturedStream] = []
    unusable: list[UserError] = []
    not_streamed: UserError = NotStreamed("no streamed response was found", _FORMATS)
    size = 0
    for response in responses:
        body = decompressed(response.body, response.headers)
        size += len(body)
        check_size(size)
        try:
            streams += streams_in(dataclasses.replace(response, body=body), protocol)
        except NotStreamed as problem:
            not_streamed = problem
        except UserError as problem:
            unusable.append(problem)
    whole = [stream for stream in streams if not stream.protocol.streamed]
    streams = [stream for stream in streams if stream.protocol.streamed]
    answered = [stream for stream in streams if stream.response.status < 300]
    reasons = [problem.message for problem in unusable]
    if replies and not whole:
        raise UserError("the capture has no whole reply", "Leave out --replies.")
    if whole and (replies or not (answered or unusable)):
        return whole, reasons
    if not answered and (unusable or not streams):
        raise unusable[0] if unusable else not_streamed
    return answered or streams, [*reasons, _REPLY_PASSED_OVER] if whole else reasons


def streams_in(response: CapturedResponse, protocol: Protocol | None) -> list[CapturedStream]:
    """One, unless the body is a log of several. It must be decompressed."""
    if problem := response.problem:
        raise problem if _may_be_a_stream(response) else NotStreamed(problem.message, problem.hint)
    if response.status >= 300:
        if protocol:
            return [CapturedStream(protocol, response)]
        message = f"the response is not streamed: it has HTTP status {response.status}"
        raise NotStreamed(message, "To make a case of the refusal, name its protocol with --protocol.")
    if framed := recognition.by_binary_framing(response.body, response.headers.get("content-type", "")):
        return [_binary_stream(response, framed, protocol)]
    if len(response.body) > document.MAX_BYTES and logged.has_events_in_place(response.body):
        raise too_long()

    if in_lines := _as_json_lines(response, protocol):
        return [in_lines]
    values = [message.value for message in sse.split(response.body).all_messages]
    if not values and response.body.lstrip().startswith((b"{", b"[")):
        return _streams_in_json(response, protocol)
    chosen = _protocol_of(response, values, protocol)
    if (chosen.framing is ndjson.FRAMING or chosen.framing.binary) and values:
        # An application may relay the chunks as events, or have an endpoint of its own with the same name.
        if any(map(chosen.recognises, values)):
            return _streams_in_json(response, chosen)
        if protocol is None:
            raise _unknown_protocol()
    return [CapturedStream(chosen, response)]


def _as_json_lines(response: CapturedResponse, named: Protocol | None) -> CapturedStream | None:
    """The response with every byte of it, if it is one stream of a protocol that sends lines of JSON."""
    content_type = response.headers.get("content-type", "")
    is_declared = ndjson.is_declared_by(content_type)
    lines = response.body.removeprefix(codecs.BOM_UTF8)
    if not is_declared and not lines.startswith(b"{"):
        return None
    messages = ndjson.split(lines).all_messages
    protocol = recognition.recognise([message.value for message in messages], response.url)
    if protocol is None or protocol.framing is not ndjson.FRAMING or named not in (None, protocol):
        return None
    if is_declared:
        # An application's own endpoint may have the same name. Without a chunk, only an error or no line will do.
        has_chunk = any(protocol.recognises(message.value) for message in messages)
        is_stream = has_chunk or not messages or recognition.is_understood(protocol, messages[0])
    elif len(messages) == 1:  # a reply has no line end, though an editor may add one
        is_open = protocol.recognises(messages[0].value) and recognition.meaning_of(protocol, messages).ending == "cut"
        is_stream = is_open and lines.endswith(b"\n") and not content_type
    else:  # a log may hold several responses
        has_several = any(itertools.starmap(protocol.structure.starts_new_response, itertools.pairwise(messages)))
        is_stream = len(messages) > 1 and protocol.recognises(messages[0].value) and not has_several
    return CapturedStream(protocol, response) if is_stream else None


def _may_be_a_stream(response: CapturedResponse) -> bool:
    """A browser's export also lacks the bodies of images and scripts, which is nobody's loss."""
    return response.declares_stream or not response.url or recognition.recognise([], response.url) is not None


def _binary_stream(response: CapturedResponse, framed: Protocol, named: Protocol | None) -> CapturedStream:
    if len(response.body) > document.MAX_BYTES:
        raise too_long()
    body = framed.framing.split(response.body)
    if body.damage and not body.messages:
        raise UserError(f"the stream begins with {body.damage}", _SAVED_AS_TEXT)
    carried = [inner for inner in map(framed.carried, body.messages) if inner]
    if not carried:
        if named not in (None, framed):
            raise UserError(f"the stream has the binary frames of {framed.name}", "Leave out --protocol.")
        is_known = any(framed.recognises(message.value) for message in body.messages)
        if body.messages and not (is_known or named or recognition.is_understood(framed, body.messages[0])):
            raise _unknown_protocol()
        return CapturedStream(framed, response)

    protocol = _protocol_of(response, [inner.value for inner in carried], named)
    if len(carried) < len(body.all_messages) or body.damage:
        message = f"the frames carry events of {protocol.name}, and then fail in a way that it has no form for"
        raise UserError(message, "Write that ending by hand.")
    named_events = [Message(inner.data, protocol.structure.event_name(inner.value)) for inner in carried]
    unwrapped = dataclasses.replace(
        response,
        body=b"".join(map(protocol.framing.encode, named_events)),
        headers={name: value for name, value in response.headers.items() if name != "content-type"},
        notes=(*response.notes, _UNWRAPPED),
    )
    return CapturedStream(protocol, unwrapped)


def _streams_in_json(response: CapturedResponse, protocol: Protocol | None) -> list[CapturedStream]:
    """One object, JSON lines or an array. Those may be a protocol's own framing, or events that lost theirs."""
    is_object = response.body.lstrip().startswith(b"{")
    lone = json_values.parse(response.body.decode(errors="replace")) if is_object else None
    if isinstance(lone, dict):
        _refuse_unsupported([lone], protocol)
        if response.declares_stream:
            return [CapturedStream(_protocol_of(response, [lone], protocol), response)]
        if recognised := recognition.recognise_reply(lone, response.url):
            return [CapturedStream((protocol or recognised).non_streamed, response)]
        raise NotStreamed("the response is not streamed, and its JSON is no reply in a supported protocol", _PROTOCOLS)

    streams = []
    for section in sections.cut(response.body):
        if not section.events:
            continue
        found = logs.response_in(section)
        if found.problem:
            raise found.problem
        chosen = _protocol_of(response, section.event_values(), protocol)
        if found.body.strip() == response.body.strip():
            streams.append(CapturedStream(chosen, response))
        else:
            headers = {name: value for name, value in response.headers.items() if name != "content-type"}
            reframed = dataclasses.replace(response, body=found.body, headers=headers, notes=found.notes)
            streams.append(CapturedStream(chosen, reframed))
    if not streams:
        raise NotStreamed("the response is not streamed: its JSON holds no event", _FORMATS)
    return streams


def _protocol_of(response: CapturedResponse, values: list[object], named: Protocol | None) -> Protocol:
    _refuse_unsupported(values, named)
    if not values and not _ends_before_first_event(response):
        raise _no_events(response)
    protocol = named or recognition.recognise(values, response.url)
    if protocol is None:
        raise _unknown_protocol()
    return protocol


def _unknown_protocol() -> UserError:
    hint = f"If it is one of these, name it with --protocol. {_PROTOCOLS}"
    return UserError("the events are in no protocol that is supported", hint)


def _refuse_unsupported(values: list[object], named: Protocol | None) -> None:
    name = recognition.unsupported_stream(values)
    if name and not (named and values):
        raise UserError(f"the stream is in {name}, which is not supported", _PROTOCOLS)


def _ends_before_first_event(response: CapturedResponse) -> bool:
    return response.declares_stream and all(logged.is_comment(line) for line in response.body.splitlines() if line)


def _no_events(response: CapturedResponse) -> UserError:
    if (encoding := response.headers.get("content-encoding")) in ("br", "zstd"):
        return UserError(f"the body is compressed with {encoding}", "Record it with `Accept-Encoding: gzip`.")
    if response.body.startswith(b"\0\0") and "\N{REPLACEMENT CHARACTER}".encode() in response.body:
        return NotStreamed("the content is binary, and some of its bytes were replaced", _SAVED_AS_TEXT)
    if b"\0\0" in response.body[:8]:  # as in a frame's two lengths, and hardly ever in text
        hint = "If it is a Bedrock stream, its first 12 bytes are cut or damaged. Capture it again."
        return NotStreamed("the content is binary, and does not begin with a frame", f"{hint} {_FORMATS}")
    if b"\0" in response.body:
        return NotStreamed("the content is binary, or UTF-16", f"Save it as UTF-8 text. {_FORMATS}")
    if response.declares_stream:
        return UserError("the response is declared as a stream, and its body holds no event", "Capture it again.")
    return NotStreamed("no streamed response was found", _FORMATS)
