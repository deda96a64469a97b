"""The lines that the suite and a child exchange. docs/any-language.md specifies them."""

import codecs
import dataclasses
import functools
import json
import operator
import re
from typing import Annotated, Any, get_args

import msgspec
from msgspec import Meta, Struct

from llm_conformance.credentials import mask_credentials
from llm_conformance.model import json_values
from llm_conformance.model.display import fragment, shortened
from llm_conformance.model.events import EVENT_KINDS, NOT_GIVEN, Event, Finish, ToolCall
from llm_conformance.protocols.finish_words import ending
from llm_conformance.replay.conversation import Conversation
from llm_conformance.subjects.environment import API_KEY

VERSION = 1
REQUEST_KEYS = ("protocol", "base_url", "api_key", "model", "prompt", "mode", "provider", "follow_up")
"""Those that a request's line has just as a `Request` does."""
_GREETING_TYPE = re.compile(rb"""["']type["']\s*:\s*["'](hello|refusal)["']""")
_MOST_BRACES = 16  # in a hello whose keys are sorted, the objects of `features` and `scope` come before `type`


class BadLine(Exception):
    """Says what a child wrote and what is wrong with it, in words that follow "the adapter"."""


class Hello(Struct, kw_only=True, tag_field="type", tag="hello"):
    version: int = VERSION
    # The name goes into node ids, baselines and the names of snapshot folders.
    name: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9][A-Za-z0-9._-]*\Z", max_length=64)]
    features: dict[str, list[str]]
    scope: str | dict[str, str] | None = None
    view: str | dict[str, str] | None = None
    library: str | None = None
    library_version: str | None = None


class Refusal(Struct, tag_field="type", tag="refusal"):
    """In place of `Hello`, from a child that cannot work."""

    message: str
    hint: str = ""


class _Reply(Struct, kw_only=True, tag_field="type", forbid_unknown_fields=True):
    """Unknown keys are refused, or a misspelt one would be charged to the library as a missing value."""

    replay: int


class Importing(_Reply, tag="importing"):
    """The library is loading modules, which earns it more time."""


class Thrown(Struct, kw_only=True, forbid_unknown_fields=True):
    kind: str
    message: str
    crash: bool | None = None
    stack: list[str] | None = None
    packages: list[str] | None = None


class End(_Reply, tag="end"):
    exception: Thrown | None = None
    error: str | None = None
    skip: str | None = None


def _message_type(kind: type[Event]) -> type[_Reply]:
    """An event's message has its name in snake case and its fields. One that may be null may be left out."""
    fields: list[Any] = []
    for field in dataclasses.fields(kind):
        annotation = str | None if kind is Finish else field.type  # a child gives its library's own word
        default = None if type(None) in get_args(annotation) else field.default
        fields.append((field.name, annotation) if default is dataclasses.MISSING else (field.name, annotation, default))
    tag = re.sub(r"\B(?=[A-Z])", "_", kind.__name__).lower()
    message_type: Any = msgspec.defstruct(kind.__name__, fields, bases=(_Reply,), tag=tag, kw_only=True)
    return message_type  # type: ignore[no-any-return]


_MESSAGE_TYPES = {kind: _message_type(kind) for kind in EVENT_KINDS}
_EVENT_KINDS = {message_type: kind for kind, message_type in _MESSAGE_TYPES.items()}
_ANY_REPLY = functools.reduce(operator.or_, _EVENT_KINDS, End | Importing)


def request_line(replay: int, conversation: Conversation) -> bytes:
    request = conversation.request(API_KEY)
    protocol = conversation.router.protocol
    message = {
        "type": "request",
        "replay": replay,
        **{key: getattr(request, key) for key in REQUEST_KEYS},
        "path": protocol.path if conversation.router.script.streams else protocol.non_streamed.path,
        "chunks_url": conversation.chunks_url,
        "tools": [dataclasses.asdict(tool) for tool in request.tools],
    }
    return as_line(message)


def event_line(replay: int, event: Event) -> bytes:
    given = {name: value for name, value in vars(event).items() if value is not NOT_GIVEN}
    return as_line({"type": _MESSAGE_TYPES[type(event)].__struct_config__.tag, "replay": replay, **given})


def as_line(message: Struct | dict[str, Any]) -> bytes:
    value = msgspec.to_builtins(message) if isinstance(message, Struct) else message
    return f"{json.dumps(value)}\n".encode()


def read_greeting(line: bytes) -> Hello | Refusal | None:
    """None for any other line: launchers and libraries print banners before a harness has had its turn.

    A line that was plainly meant as a greeting is refused at once, or the user would wait out the time for a start.
    """
    if line.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise BadLine("writes UTF-16, and messages must be in UTF-8")
    greeting_type = _GREETING_TYPE.search(line)
    if not greeting_type:
        return None
    value = _object_around(line, greeting_type.start())
    if value is json_values.BROKEN:
        raise _bad(line, "which is not a JSON object in UTF-8 on one line")
    if value.get("type") not in ("hello", "refusal"):
        return None
    if value["type"] == "hello" and not json_values.same(value.get("version"), VERSION):
        raise _bad(line, f"but this suite speaks version {VERSION} of the protocol")
    greeting: Hello | Refusal = _converted(line, value | {"version": VERSION}, Hello | Refusal)
    return greeting


def _object_around(line: bytes, position: int) -> Any:
    """The object that begins before a position and ends the line. A BOM or an unfinished log line may precede it."""
    for _ in range(_MOST_BRACES):
        position = line.rfind(b"{", 0, position)
        if position < 0:
            break
        value = _parsed(line[position:])
        if value is not json_values.BROKEN:
            return value
    return json_values.BROKEN


def read_reply(line: bytes, replay: int) -> Event | End | Importing:
    value = _parsed(line)
    if value is json_values.BROKEN:
        raise _bad(line, "which is not JSON in UTF-8. Its stdout is for messages alone, so log to stderr")
    reply = _converted(line, value, _ANY_REPLY)
    if reply.replay != replay:
        raise _bad(line, f"during replay {replay}. Nothing may follow a replay's end")
    if isinstance(reply, End | Importing):
        return reply
    kind = _EVENT_KINDS[type(reply)]
    if kind is ToolCall and "input" not in value and "raw" not in value:
        raise _bad(line, "which has neither input nor raw")
    if kind is Finish:
        return ending(reply.reason)
    return kind(**{field.name: getattr(reply, field.name) for field in dataclasses.fields(kind)})


def _parsed(line: bytes) -> Any:
    """msgspec's own parser would refuse half a surrogate pair, and a NaN that a library ran a tool with."""
    try:
        return json.loads(line.decode())
    except (ValueError, RecursionError):
        return json_values.BROKEN


def _converted(line: bytes, value: Any, shape: Any) -> Any:
    try:
        return msgspec.convert(value, shape)
    except ValueError as error:
        raise _bad(line, f"which does not fit the protocol: {shortened(mask_credentials(str(error)), 200)}") from None


def _bad(line: bytes, problem: str) -> BadLine:
    text = mask_credentials(line.decode(errors="replace").strip())
    return BadLine(f"wrote {fragment(text, 200)}, {problem}")
