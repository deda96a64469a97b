"""A response as people save it from a terminal: the body alone or `curl -i`, with the shell's and curl's own lines."""

import itertools
import re

from llm_conformance.captures.response import CapturedResponse
from llm_conformance.model import json_values
from llm_conformance.model.errors import UserError

_HEAD = re.compile(rb"^(?:< )?HTTP/[0-9.]+ ([1-5][0-9][0-9])\b.*\n((?:(?:< )?[\w-]+:.*\n)*+)(?:< ?)?\r*\n?", re.M)
_HEADER = re.compile(r"^(?:< )?([\w-]+):(.*)", re.M)
_SSE_START = re.compile(rb"^(?:data|event|id|retry|):", re.M)
_SSE_DATA = re.compile(rb"^data:", re.M)
_JSON_START = re.compile(rb'^[ \t]*+(?:\{\s*+"|\[\s*+[{\]])', re.M)
_METER = rb"\r?+ *+[0-9]++(?: ++[0-9.]++[kMG]?){7}(?: ++[-0-9]++:[-0-9]{2}:[-0-9]{2}){3} ++[0-9.]++[kMG]?"
# The meter redraws itself without a line end, so the response can begin on its line.
_CURLS_OWN = re.compile(rb"^(?:%b)++(?:\r?\n)?|^(?:[{}] \[[0-9]+ bytes data\]|\* ).*\n?" % _METER, re.M)
_PLACE = rb'(?:PS |[A-Z]:\\)[^>]*+|\[?[\w.-]*+[@~][^"{$%#>]*+|[a-z]*sh-[0-9.]++'
_PROMPT = rb"(?:\(\w++\) )?(?:%b)?(?:[$%%#>]|%b)(?: .*)?" % (_PLACE, "\u279c|\u276f".encode())
_LAST_LINE = re.compile(rb"curl: \([0-9]+\) .*|%b|" % _PROMPT)
_TRANSFER_FAILED = re.compile(rb"curl: \((?:18|56|92)\) ")
_SENT_HEADER = re.compile(r"""(?:^> |(?:-H|--header) ['"])([\w-]+): *([^'"\r\n]+)""", re.M)
_URL = re.compile(r"""https?://[^\s'"]+""")
_CHUNK_SIZE = re.compile(rb"[0-9a-fA-F]++\r\n")
_LOGGED_LINE = re.compile(rb"event:.*|data: ?(?:\{.*\}|\[DONE\])\s*+")
_BLANK_LINES = re.compile(rb"(?:[ \t\r]*+\n)*+")


def responses(data: bytes, *, exact: bool) -> list[CapturedResponse]:
    """With `exact`, the ends of a body are taken as the provider's, and not as an editor's."""
    data = _CURLS_OWN.sub(b"", data)
    heads = list(_HEAD.finditer(data))
    start = heads[0].start() if heads else 0 if exact else _body_start(data)
    command = data[:start].decode(errors="replace")
    sent = {name.lower(): value for name, value in _SENT_HEADER.findall(command)}
    url = "".join(_URL.findall(command)[-1:])
    ends = [*(head.start() for head in heads[1:]), len(data)]
    found = []
    for head, end in itertools.zip_longest(heads, ends):
        body = data[head.end() if head else start : end]
        if head and _CHUNK_SIZE.match(body):
            raise UserError("the body is still in HTTP chunks", "Capture it again without curl's --raw.")
        body, abort, notes = (body, False, ()) if exact else _tidied(body)
        headers = _HEADER.findall(head[2].decode("latin-1")) if head else []
        found.append(
            CapturedResponse(
                body=body,
                status=int(head[1]) if head else 200,
                headers={name.lower(): value.strip() for name, value in headers},
                abort=abort,
                url=url,
                request_headers=sent,
                request_body=data[:start],
                notes=notes,
            )
        )
    return [response for response in found if response.status >= 200]


def _body_start(data: bytes) -> int:
    first = (_SSE_START if _SSE_DATA.search(data) else _JSON_START).search(data)
    return first.start() if first else 0


def _tidied(body: bytes) -> tuple[bytes, bool, tuple[str, ...]]:
    """The body without what surrounds it, whether curl says that the socket was cut, and what was changed."""
    if blank := _BLANK_LINES.match(body):
        body = body[blank.end() :]
    lines, below = body.splitlines(keepends=True), []
    while lines and _LAST_LINE.fullmatch(lines[-1].strip()):
        below.append(lines.pop())
    abort = any(map(_TRANSFER_FAILED.match, below))
    if not lines or not lines[-1].startswith(b"data:"):
        return b"".join(lines + [line for line in reversed(below) if not line.strip()][:1]), abort, ()

    line_end = b"\r\n" if lines[0].endswith(b"\r\n") else b"\n"
    if _lacks_blank_lines(lines):
        framed = (line.rstrip(b"\r\n") + line_end * (2 if line.startswith(b"data:") else 1) for line in lines)
        note = "Added the blank line after each frame. If the provider left them out, import with --exact."
        return b"".join(framed), abort, (note,)
    last = lines[-1].rstrip(b"\r\n")
    if below and not below[-1].strip():
        return b"".join(lines) + line_end, abort, ()
    value = last.removeprefix(b"data:").strip().decode(errors="replace")
    if abort or (value != "[DONE]" and json_values.parse(value) is json_values.BROKEN):
        return b"".join(lines), abort, ()
    note = "Added the blank line after the last frame. If the provider left it out, import with --exact."
    return b"".join([*lines[:-1], last, line_end, line_end]), abort, (note,)


def _lacks_blank_lines(lines: list[bytes]) -> bool:
    """As in the log of a loop that prints each line that is not empty."""
    whole = all(_LOGGED_LINE.fullmatch(line.strip()) for line in lines)
    return whole and sum(line.startswith(b"data:") for line in lines) > 1
