"""Which secrets a stream may hold: those that look like one, and the long values of its request and its headers."""

import base64
import contextlib
import itertools
import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import parse_qsl, unquote

from llm_conformance import credentials
from llm_conformance.authoring import tokens
from llm_conformance.captures.response import CapturedResponse
from llm_conformance.model import json_values
from llm_conformance.model.transcript import Expect
from llm_conformance.protocols.base import Protocol
from llm_conformance.protocols.vocabulary import Role

Secrets = dict[str, str]
"""Each secret, with its kind in words."""

_URL = re.compile(r"(?:\w+://)?(?:(?P<user>[^/:@]*)(?::(?P<password>[^/]*))?@)?(?P<place>[^?#]*)\??(?P<query>[^#]*)")
_ACCOUNT_NAME = re.compile(r"(?i)organi[sz]ation|\borg\b|project|account|tenant|workspace|subscription")
# These describe the message. They say nothing of who sent it, and their words are common in answers.
_PLAIN_HEADER = re.compile(
    r"accept.*|access-control-.*|cache-control|connection|content-.*|date|retry-after.*|transfer-encoding|vary"
)
_PART = re.compile(r"[^\s,;=:/\"]+")
_GENERATED = re.compile(r"(?<![A-Za-z0-9])(?=[A-Za-z]*+[0-9])(?=[0-9]*+[A-Za-z])[A-Za-z0-9]{16}")
_SHORTEST_NAMED = 8


def in_stream(protocol: Protocol, body: bytes, expect: Expect) -> Secrets:
    """What looks like a credential, also in pieces across deltas. `expect` is the body's reading."""
    found = credentials.find_credentials(tokens.decoded(protocol.framing.text(body)))
    for channel in tokens.channels(tokens.scan(protocol, body), tokens.GROUPINGS[0]):
        if len({token.spelling for token in channel}) == 1:
            channel = channel[:1]  # an id or a name that every message repeats
        edges = set(itertools.accumulate(len(token.value) for token in channel))
        found |= credentials.find_credentials(tokens.joined(channel), edges)
    for text in texts_of(expect):
        found |= credentials.find_credentials(text)
    return found


def texts_of(expect: Expect) -> Iterator[str]:
    """What a reading says, joined and decoded as the protocol has it. An input comes as JSON, and string by string."""
    yield from (expect.text, expect.reasoning, expect.error or "")
    for call in expect.tool_calls:
        with contextlib.suppress(RecursionError):
            yield json_values.compact(call.input)
        yield from (value for _, value, _ in _leaves(call.input))


def credentials_sent(response: CapturedResponse) -> Secrets:
    """The credentials and account ids in the request and in the response's headers, whatever their shape."""
    found = credentials.find_credentials(response.request_body.decode(errors="replace"))
    for name, value, _ in _named_values(response):
        if credentials.is_secret_name(name):
            found |= dict.fromkeys(_credentials_in(name, value), "a credential")
        elif _ACCOUNT_NAME.search(name) and len(value.split()) == 1 and len(value) >= credentials.SHORTEST:
            found[value] = "an account id"
    return {secret: kind for secret, kind in found.items() if not credentials.is_stand_in(secret)}


def long_values(protocol: Protocol, response: CapturedResponse) -> Secrets:
    """The other long values in the request and in the response's headers. Any of them may be private."""
    values: set[str] = set()
    for name, value, is_conversation in _named_values(response):
        if is_conversation:  # whose words the answer may well repeat
            values.update([value] if _GENERATED.search(value) and len(value.split()) == 1 else [])
        elif not _PLAIN_HEADER.fullmatch(name):
            values.update(_PART.findall(value), [value] if len(value.split()) == 1 else [])

    names = {
        token.value for token in tokens.scan(protocol, response.body) if token.role in (Role.MODEL, Role.TOOL_NAME)
    }
    own_names = " ".join(name.rpartition("/")[2] for name in names)
    found = {}
    for value in values:
        is_long = len(value) >= (8 if any(map(str.isdigit, value)) else 12)
        if is_long and value not in names and value not in own_names and not protocol.vocabulary.knows(value):
            found[value] = "a value from the request or the headers"
    return found


def _named_values(response: CapturedResponse) -> Iterator[tuple[str, str, bool]]:
    """Each value with its name, and whether it is part of the conversation: prose, or in a list of the body."""
    url = _URL.match(response.url)
    assert url  # each of its parts may be empty
    host, _, path = url["place"].partition("/")
    named = [("password", url["password"]), ("user", url["user"]), ("host", host), ("path", path)]
    named += [("host", label) for label in host.split(".")]
    for name, value in [*named, *parse_qsl(url["query"]), *response.request_headers.items(), *response.headers.items()]:
        if value:
            yield from {(name, value, False), (name, unquote(value), False)}
    for name, value, in_list in _leaves(json_values.parse(response.request_body.decode(errors="replace"))):
        yield name, value, in_list or len(value.split()) > 1


def _credentials_in(name: str, value: str) -> Iterator[str]:
    """A header such as `Authorization` or `Cookie` has more than the secret in it."""
    if "cookie" in name.lower():
        attributes = ("domain", "expires", "max-age", "path", "samesite")
        cookies = (cookie.strip().partition("=") for cookie in re.split("[;,]", value))
        yield from (value for name, _, value in cookies if name.lower() not in attributes and len(value) >= 12)
        return
    scheme, _, rest = value.partition(" ")
    secrets = [rest if rest and "auth" in name.lower() else value]
    if scheme.lower() == "basic":
        with contextlib.suppress(ValueError):
            secrets += base64.b64decode(rest).decode().split(":", 1)
    shortest = credentials.SHORTEST if "pass" in name.lower() else _SHORTEST_NAMED
    yield from (secret for secret in secrets if len(secret) >= shortest)


def _leaves(document: Any) -> Iterator[tuple[str, str, bool]]:
    """Each string and integer in a JSON value, with its key and whether there is a list around it."""
    pending = [("", document, False)]
    while pending:
        key, value, in_list = pending.pop()
        if isinstance(value, dict):
            pending += [(name, child, in_list) for name, child in value.items()]
        elif isinstance(value, list):
            pending += [(key, child, True) for child in value]
        elif type(value) in (str, int):
            yield key, str(value), in_list
