"""The lines that the suite and a child exchange."""

import dataclasses
import json
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from llm_conformance import protocols
from llm_conformance.model import events, json_values
from llm_conformance.model.adapter import Request
from llm_conformance.model.display import fragment, shortened
from llm_conformance.protocols.finish_words import ending

VERSION = 1


class BadLine(Exception):
    """Says what a child wrote and what is wrong with it, in words that follow "the adapter"."""


class Hello(Struct, kw_only=True):
    # The name goes into node ids, baselines and the names of snapshot folders.
    name: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9][A-Za-z0-9._-]*\Z", max_length=64)]
    features: dict[str, list[str]]
    library: str | None = None
    library_version: str | None = None


class _Message(Struct, kw_only=True, tag_field="type", forbid_unknown_fields=True):
    """Unknown keys are refused, or a misspelt one would be charged to the library as a missing value."""

    replay: int


class _Text(_Message, tag="text"):
    text: str


class _Reasoning(_Message, tag="reasoning"):
    text: str


class _ToolStart(_Message, tag="tool_start"):
    id: str | None = None
    name: str | None = None


class _ToolCall(_Message, tag="tool_call"):
    id: str | None = None
    name: str | None = None
    input: Any = events.NOT_GIVEN
    raw: str | None = None


class _ToolAborted(_Message, tag="tool_aborted"):
    id: str | None = None


class _Usage(_Message, tag="usage"):
    input_tokens: int | None = None
    output_tokens: int | None = None


class _Finish(_Message, tag="finish"):
    reason: str | None = None


class _Failure(_Message, tag="failure"):
    message: str


class Thrown(Struct, kw_only=True, forbid_unknown_fields=True):
    kind: str
    message: str
    crash: bool | None = None
    stack: list[str] | None = None


class End(_Message, tag="end"):
    exception: Thrown | None = None


_Reply = _Text | _Reasoning | _ToolStart | _ToolCall | _ToolAborted | _Usage | _Finish | _Failure | End


def request_line(replay: int, request: Request, chunks_url: str) -> bytes:
    message = {
        "type": "request",
        "replay": replay,
        "protocol": request.protocol,
        "base_url": request.base_url,
        "path": protocols.get(request.protocol).path,
        "chunks_url": chunks_url,
        "api_key": request.api_key,
        "model": request.model,
        "prompt": request.prompt,
        "tools": [dataclasses.asdict(tool) for tool in request.tools],
    }
    return f"{json.dumps(message)}\n".encode()


def read_hello(line: bytes) -> Hello | None:
    """None for any other line: launchers and libraries print banners before a harness has had its turn."""
    value = _value(line)
    if not isinstance(value, dict) or value.get("type") != "hello":
        return None
    if not json_values.same(value.get("version"), VERSION):
        raise _bad(line, f"but this suite speaks version {VERSION} of the protocol")
    hello: Hello = _converted(line, value, Hello)
    return hello


def read_reply(line: bytes, replay: int) -> events.Event | End:
    value = _value(line)
    if value is json_values.BROKEN:
        raise _bad(line, "which is not JSON in UTF-8. Its stdout is for messages alone, so log to stderr")
    reply: _Reply = _converted(line, value, _Reply)
    if reply.replay != replay:
        raise _bad(line, f"during replay {replay}. Nothing may follow a replay's end")
    if isinstance(reply, _ToolCall) and reply.input is events.NOT_GIVEN and "raw" not in value:
        raise _bad(line, "which has neither input nor raw")
    return _meaning(reply)


def _meaning(reply: _Reply) -> events.Event | End:
    match reply:
        case End():
            return reply
        case _Text():
            return events.Text(reply.text)
        case _Reasoning():
            return events.Reasoning(reply.text)
        case _ToolStart():
            return events.ToolStart(reply.id, reply.name)
        case _ToolCall():
            return events.ToolCall(reply.id, reply.name, reply.input, reply.raw)
        case _ToolAborted():
            return events.ToolAborted(reply.id)
        case _Usage():
            return events.Usage(reply.input_tokens, reply.output_tokens)
        case _Finish():
            return ending(reply.reason)
        case _Failure():
            return events.Failure(reply.message)


def _value(line: bytes) -> Any:
    """msgspec's own parser would refuse half a surrogate pair, which a JavaScript string can end in."""
    try:
        return json_values.parse(line.decode())
    except UnicodeDecodeError:
        return json_values.BROKEN


def _converted(line: bytes, value: Any, shape: Any) -> Any:
    try:
        return msgspec.convert(value, shape)
    except ValueError as error:
        raise _bad(line, f"which does not fit the protocol: {shortened(str(error), 200)}") from None


def _bad(line: bytes, problem: str) -> BadLine:
    return BadLine(f"wrote {fragment(line.decode(errors='replace').strip(), 200)}, {problem}")
