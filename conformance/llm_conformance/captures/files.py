"""From a file's bytes to the responses in it. The content tells the format, whatever the file is called."""

import codecs
import re
from collections.abc import Iterable
from typing import IO

from llm_conformance.captures import documents, exchanges, foreign_yaml, terminal
from llm_conformance.captures.response import GZIP, MAX_BYTES, CapturedResponse, check_size, inflate, utf8
from llm_conformance.framing import logged
from llm_conformance.model.errors import UserError
from llm_conformance.protocols import recognition

_YAML_START = re.compile(rb"^(?:---|%YAML|(?:- )?['\"]?[A-Za-z_][\w-]*+['\"]?:(?:\s|$))", re.M)
_YAML_NESTING = re.compile(rb"^(?:- )?[a-z_]++:[ \t]*+\r?\n(?:\s*+- |\s*? [\w-]++:\s)", re.M)
_HTTP_HEAD = re.compile(rb"^(?:< )?HTTP/", re.M)
_CLOSING_FENCE = re.compile(rb"\n```\s*+\Z")  # of a capture that was pasted into an issue
_HEX_OR_BASE64 = re.compile(rb"[A-Za-z0-9+/=\r\n]++")
_OPENING_SIZE = 2**16


def read_responses(file: IO[bytes], *, exact: bool = False) -> Iterable[CapturedResponse]:
    data = file.read(MAX_BYTES + 1)
    check_size(len(data))
    if data.startswith(GZIP):
        data = inflate(data, whole=True)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise UserError("the file is UTF-16, as PowerShell's > writes it", "Save it as UTF-8, or use `curl -o FILE`.")
    content = data.removeprefix(codecs.BOM_UTF8)
    if not content or content.isspace():
        raise UserError("the file is empty", "Capture the response again.")
    if b"\0" in content[:_OPENING_SIZE] and not logged.has_events_in_place(content) and not _HTTP_HEAD.search(content):
        return [CapturedResponse(body=content)]
    if _HEX_OR_BASE64.fullmatch(content):  # the way to paste binary frames into an issue
        decoded = exchanges.as_bytes(content.translate(None, b"\r\n").decode())
        if recognition.by_binary_framing(decoded):
            return [CapturedResponse(body=decoded)]
    if b"\n" not in content:
        content = content.replace(b"\r", b"\n")
    return _from_yaml(content, exact) or terminal.responses(data if exact else content, exact=exact)


def _from_yaml(content: bytes, exact: bool) -> list[CapturedResponse]:
    """Empty if the content is other text. Much of that is valid YAML too, and only nested keys are a sure sign."""
    opening = content[:_OPENING_SIZE]
    start = _YAML_START.search(opening)
    if not start or logged.has_events_in_place(opening) or _HTTP_HEAD.search(opening):
        return []
    # Blank lines stand in for what is above the document, so that an error has the file's line.
    document = b"\n" * opening.count(b"\n", 0, start.start()) + _CLOSING_FENCE.sub(b"\n", content[start.start() :])
    try:
        return documents.responses(foreign_yaml.documents(utf8(document)), exact=exact)
    except foreign_yaml.RepeatedKey:
        return []
    except UserError:
        if _YAML_NESTING.search(opening):
            raise
        return []
