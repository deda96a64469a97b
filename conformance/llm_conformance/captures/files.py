"""From a file's bytes to the responses in it. The content tells the format, whatever the file is called."""

import codecs
import re
from collections.abc import Iterable
from typing import IO

from llm_conformance.captures import cassettes, foreign_yaml, terminal
from llm_conformance.captures.response import GZIP, MAX_BYTES, CapturedResponse, check_size, inflate
from llm_conformance.model import json_values
from llm_conformance.model.errors import UserError

FORMATS = "Import reads raw SSE, `curl -i` output, JSON lines, a JSON array, vcrpy, Ruby VCR, Go VCR, httpmock and HAR."

_KEYS = "|".join(cassettes.TOP_KEYS)
_YAML_CASSETTE = re.compile(rf"^(?:{_KEYS}):[ \t]*+(?:\[\])?\r?$", re.M)
_YAML_START = re.compile(r"^(?:---|%YAML|[a-z_]++:(?:\s|$))", re.M)
_JSON_CASSETTE = re.compile(rf'\{{\s*+(?:"\w++":\s*+(?:[0-9]++|"[^"]*+"),\s*+)*+"(?:{_KEYS})"\s*+:\s*+[\[{{]')
_CLOSING_FENCE = re.compile(rb"(?<=\n)```\s*+\Z")  # of a capture that was pasted into an issue
_JSON_START = re.compile(r"^[ \t]*+\{", re.M)


def read_responses(file: IO[bytes], *, exact: bool = False) -> Iterable[CapturedResponse]:
    data = file.read(MAX_BYTES + 1)
    check_size(len(data))
    if data.startswith(GZIP):
        data = inflate(data, whole=True)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise UserError("the file is UTF-16, as PowerShell's > writes it", "Save it as UTF-8, or use `curl -o FILE`.")
    content = data.removeprefix(codecs.BOM_UTF8)
    if not content.strip():
        raise UserError("the file is empty", "Capture the response again.")
    if b"\n" not in content:
        content = content.replace(b"\r", b"\n")
    content = _CLOSING_FENCE.sub(b"", content)

    text = content.decode(errors="surrogateescape")
    if _YAML_CASSETTE.search(text) and (start := _YAML_START.search(text)):
        # Blank lines stand in for what is above the cassette, so that an error has the file's line.
        yaml_text = "\n" * text.count("\n", 0, start.start()) + _utf8(content)[start.start() :]
        return cassettes.responses(foreign_yaml.documents(yaml_text))
    if (start := _JSON_START.search(text)) and _JSON_CASSETTE.match(text, start.end() - 1):
        value = json_values.parse(_utf8(content)[start.start() : text.rfind("}") + 1])
        if not cassettes.is_cassette(value):
            raise UserError("the file's JSON is cut or broken", "Copy the whole file, or export it again.")
        return cassettes.responses([value])
    return terminal.responses(data if exact else content, exact=exact)


def _utf8(content: bytes) -> str:
    try:
        return content.decode()
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise UserError(f"line {line} is not UTF-8 text", "Save the file as UTF-8.") from None
