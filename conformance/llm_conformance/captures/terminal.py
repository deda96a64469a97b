"""A capture that is text: a body, `curl -i` or `curl -v` output, a log, or JSON documents among other lines."""

import contextlib
import dataclasses
import itertools
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from llm_conformance import protocols
from llm_conformance.captures import documents, logs, sections, shell
from llm_conformance.captures.response import GZIP, NO_BODY, CapturedResponse, headers_by_name
from llm_conformance.captures.sections import Section
from llm_conformance.framing import logged
from llm_conformance.model import json_values
from llm_conformance.model.errors import UserError
from llm_conformance.protocols import recognition

_STATUS_LINE = rb"HTTP/[0-9.]+ (?P<status>[1-5][0-9][0-9])\b"
_TRANSFER_FAILED = rb"curl: \((?:18|56|92)\) "
_HEAD_OR_FAILURE = re.compile(rb'(?:%b|%b)[^"\r\n]{0,200}+(?:\r*\n|\Z)' % (_STATUS_LINE, _TRANSFER_FAILED))
# Indentation, the mark of `curl -v`, or curl's meter, which redraws itself without a line end.
_BEFORE_HEAD = re.compile(rb"(?:[\s0-9][\s0-9:.kMG-]*+)?(?:< )?")
_HEADER_LINE = re.compile(rb"[ \t]*+(?:< )?(?P<line>(?P<name>[\w-]++):(?P<value>.*))\n")
_END_OF_HEAD = re.compile(rb"(?:[ \t]*+<?[ \t]*+\r*\n)?")
_CHUNK_SIZE = re.compile(rb"[0-9a-fA-F]++\r\n")
_END_OF_PAGE = re.compile(rb"</html>\r?\n?", re.I)
_LINE_OF_JSON = re.compile(rb'[][{},\s]*+(?:"|\Z)')
_LONGEST_PREFIX = 200
_LONGEST_COMMAND = 2**22
_LEFT_OUT = "Dropped the text after the body. If the provider sent it, add it as a `raw` frame."

_SENT_HEADER = re.compile(r"""(?:^> |^|(?:-H|--header)[ =]?['"])([\w-]++): *+([^'"\r\n]++)""", re.M)
_SENT_PASSWORD = re.compile(r"""(?<!\S)(?:-u|--user)[ =]?['"]?[^\s:'"]*+:([^\s'"]++)""")
_ASSIGNMENT = re.compile(r"""(?<!\S)([A-Z][A-Z0-9_]++)=['"]?([^\s'"]++)""")
_URL = re.compile(r"""https?://[^\s'"]++|(?<=POST )/\S*+""")


@dataclass
class _Part:
    """The text from one HTTP head, or from the start, to the next head or to curl's report of a cut connection."""

    head: CapturedResponse | None
    first_line: int
    text: bytes = b""
    abort: bool = False


def responses(data: bytes, *, exact: bool) -> Iterator[CapturedResponse]:
    """With `exact`, the lines among the events and the ends of a body are taken as the provider's."""
    has_responses = False
    without_events: list[Section] = []
    for part in _parts(data):
        found = list(sections.cut(part.text, part.first_line))
        if part.head:  # it belongs to the first section, and its command is above it
            response = _response_under(part.head, part, found.pop(0), exact, is_last=not found)
            yield _with_request(response, without_events[-1]) if without_events else response
            has_responses = True
        for section in found:
            if section.has_response:
                response = logs.response_in(section, exact=exact, abort=part.abort and section is found[-1])
                yield _with_request(response, section)
                has_responses = True
            else:
                without_events.append(section)
    if not has_responses:
        values = [value for section in without_events for value in _json_values(section)]
        yield from documents.responses(values, exact=exact)


def _json_values(section: Section) -> Iterator[Any]:
    """Those that begin a line, as a document does, and any whole reply behind a log's prefix."""
    for piece in section.pieces:
        if piece.message is None or piece.in_place:
            continue
        if piece.prefix.strip() and not recognition.recognise_reply(piece.message.value):
            continue
        if piece.message.value is json_values.BROKEN and piece.message.data not in protocols.sentinels():
            line = section.line_at(piece.end - 1)
            raise UserError(f"the JSON is cut or broken near line {line}", "Copy the whole file, or export it again.")
        section.check_utf8(piece)
        yield piece.message.value


def _parts(data: bytes) -> Iterator[_Part]:
    part, start = _Part(None, first_line=1), 0
    for mark in _HEAD_OR_FAILURE.finditer(data):
        end = _start_of_head(data, mark) if mark["status"] else mark.start()
        if end is None or end < start:
            continue
        if not mark["status"]:
            part.abort = True
            if logged.is_field(data[mark.end() : mark.end() + _LONGEST_PREFIX]):
                continue  # without -N, curl writes the body after its report
        part.text = data[start:end]
        if not _is_repeated_by(mark, part):
            yield part
        head, body_start = _head(data, mark) if mark["status"] else (None, mark.end())
        part, start = _Part(head, part.first_line + data.count(b"\n", start, body_start)), body_start
    part.text = data[start:]
    yield part


def _is_repeated_by(mark: re.Match[bytes], part: _Part) -> bool:
    """Whether a part is only a head that comes again, as `curl -iv` shows each twice."""
    if part.head is None or part.head.status != int(mark["status"] or 0):
        return False
    return all(shell.is_curls_own(line) for line in part.text.splitlines() if line.strip())


def _start_of_head(data: bytes, status_line: re.Match[bytes]) -> int | None:
    """Where the line begins, or None if it only mentions a status."""
    before = data[max(0, status_line.start() - _LONGEST_PREFIX) : status_line.start()]
    prefix = before.rpartition(b"\n")[2].rpartition(b"\r")[2]
    return status_line.start() - len(prefix) if _BEFORE_HEAD.fullmatch(prefix) else None


def _head(data: bytes, status_line: re.Match[bytes]) -> tuple[CapturedResponse | None, int]:
    """A response without its body, or None for an interim one, and where the body begins."""
    headers, position = [], status_line.end()
    while (header := _HEADER_LINE.match(data, position)) and not logged.is_field(header["line"]):
        headers.append((header["name"].decode(), header["value"].decode("latin-1")))
        position = header.end()
    blank_line = _END_OF_HEAD.match(data, position)
    head = CapturedResponse(body=b"", status=int(status_line["status"]), headers=headers_by_name(headers))
    return head if head.status >= 200 else None, blank_line.end() if blank_line else position


def _response_under(
    head: CapturedResponse, part: _Part, section: Section, exact: bool, *, is_last: bool
) -> CapturedResponse:
    if _CHUNK_SIZE.match(part.text):
        raise UserError("the body is still in HTTP chunks", "Capture it again without curl's --raw.")
    abort = part.abort and is_last
    is_encoded = head.headers.get("content-encoding", "identity") != "identity"
    is_binary = part.text.startswith(GZIP) or recognition.by_binary_framing(part.text) is not None
    if is_binary or (is_encoded and not _is_text(part.text)):
        return dataclasses.replace(head, body=part.text, abort=abort)
    if head.status < 300 and section.has_response:
        response = logs.response_in(section, exact=exact, abort=abort)
        return dataclasses.replace(response, status=head.status, headers=head.headers)
    body = _leading_body(part.text, head)
    lacks_body = head.status < 300 and not (body or abort or exact)
    left_out = part.text.partition(body)[2] if body else part.text
    notes = (_LEFT_OUT,) if left_out.strip() else ()
    return dataclasses.replace(head, body=body, abort=abort, notes=notes, problem=NO_BODY if lacks_body else None)


def _is_text(data: bytes) -> bool:
    return b"".join(data[:16].split()).decode(errors="surrogateescape").isprintable()


def _leading_body(text: bytes, head: CapturedResponse) -> bytes:
    """The body at the start of a text, without the next prompt or command, which may begin on its last line."""
    lines = text.splitlines(keepends=True)
    text = b"".join(line for line in lines if not shell.is_curls_own(line)).lstrip()
    if text.startswith((b"{", b"[")):
        with contextlib.suppress(ValueError, RecursionError):
            _, end = json.JSONDecoder().raw_decode(text.decode("latin-1"))  # so that a character is a byte
            return text[: end + text.startswith(b"\n", end)]
    if page_end := _END_OF_PAGE.search(text):
        text = text[: page_end.end()]
    elif head.headers.get("content-length", "").isdecimal():
        text = text[: int(head.headers["content-length"][:12])]
    elif head.status >= 300:  # it will be a frame, and nothing says where it ends
        text = text[: _end_of_error(text)]
    body = itertools.takewhile(lambda line: not shell.has_prompt(line), text.splitlines(keepends=True))
    return b"".join(body)


def _end_of_error(text: bytes) -> int:
    """An error that is no whole JSON is sent as events, as JSON that is cut, or as markup or plain sentences."""
    end = 0
    for line in text.splitlines(keepends=True):
        is_json = text.startswith((b"{", b"[")) and _LINE_OF_JSON.match(line)
        if not (is_json or logged.is_field(line) or line.isspace()):
            break
        end += len(line)
    return shell.end_of_server_text(text, end)


def _with_request(response: CapturedResponse, section: Section) -> CapturedResponse:
    """Fills in the request from the text before a section's events. A command's variables count as headers."""
    before = section.before_events()
    start, end = (before[0].start, before[-1].end) if before else (0, 0)
    command = section.text[max(start, end - _LONGEST_COMMAND) : end]
    text = command.decode(errors="replace")
    passwords = [("x-password", password) for password in _SENT_PASSWORD.findall(text)]
    headers = headers_by_name([*_SENT_HEADER.findall(text), *_ASSIGNMENT.findall(text), *passwords])
    urls = _URL.findall(text)
    url = next((url for url in reversed(urls) if recognition.recognise([], url)), urls[0] if urls else "")
    messages = [piece.message for piece in before if piece.message and isinstance(piece.message.value, dict)]
    requests = [message for message in messages if sections.request_in(message.value)]
    if not requests and section.has_request:
        requests = [message for message in messages if not recognition.is_event(message.value)][:1]
    body = requests[-1].data.encode(errors="replace") if requests else command
    return dataclasses.replace(response, url=url, request_headers=headers, request_body=body)
