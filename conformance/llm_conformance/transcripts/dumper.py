"""A transcript as YAML for people to read, one frame a line, which `strict_yaml` loads back exactly."""

import base64
import json
import re
import textwrap
from typing import Any

import msgspec

from llm_conformance.model.transcript import FORMAT_2_KEYS, Transcript
from llm_conformance.protocols.reading import standard_readings

_WORDS = re.compile(r"(https?://|[A-Za-z_])[\w./-]*+(?: [\w./-]++)*+", re.ASCII)
_SENTENCE = re.compile(r"[A-Za-z][\w./,;'()-]*+(?: [\w./,;'()-]++)*+", re.ASCII)
# Other YAML tools, such as an editor's schema check, take all of these for something other than text,
# and `lint` asks about `None`.
_KEYWORDS = {"null", "none", "true", "false", "yes", "no", "on", "off", "y", "n"}
_ESCAPES = {'"': '\\"', "\\": "\\\\"}
_LONGEST_IMPLICIT_KEY = 250  # YAML's limit is 1024 bytes
_WIDTH = 120


def dump(transcript: Transcript) -> str:
    """The YAML text, in the oldest format that has all its keys, so that earlier releases can read it too."""
    keys = msgspec.to_builtins(transcript, builtin_types=[bytes])
    has_new_keys = any(key in keys for key in FORMAT_2_KEYS) or transcript.has_nested_format_2_keys
    keys["format"] = 2 if has_new_keys or _has_newer_kind(transcript) else 1
    if transcript.sender is not None:
        keys.pop("level", None)  # `sender` implies it
    if keys["format"] == 2 and transcript.tolerate:
        implied = standard_readings(transcript)
        if transcript.tolerate[: len(implied)] == implied:  # the loader puts them back
            keys["tolerate"] = keys["tolerate"][len(implied) :]
        if not keys["tolerate"]:
            del keys["tolerate"]

    lines = []
    for key, value in keys.items():
        if key in ("wire", "expect"):
            lines += [f"{key}:", *_block(value, "  ")]
        elif key == "retry":
            lines.append("retry:")
            for section, mapping in value.items():
                lines += [f"  {section}:", *_block(mapping, "    ")]
        elif key == "tolerate":
            lines += [f"{key}:", *(f"  - {flow(reading)}" for reading in value)]
        elif key == "description" and _can_be_wrapped(value):
            wrapped = textwrap.wrap(value, _WIDTH - 2, break_long_words=False, break_on_hyphens=False)
            lines += [f"{key}: >-", *(f"  {line}" for line in wrapped)]
        else:
            lines += _block({key: value}, "")
    return "\n".join(lines) + "\n"


def _has_newer_kind(transcript: Transcript) -> bool:
    """Releases that read only format 1 do not know these kinds."""
    expect = transcript.expect
    kinds = [call.kind for call in expect.tool_calls] + [call.kind for call in expect.unfinished_calls]
    return "computer" in kinds or any(tool.kind == "server" for tool in transcript.tools or [])


def _block(mapping: dict[str, Any], indent: str) -> list[str]:
    """The lines of a mapping: one for each key, and one for each frame or call."""
    lines = []
    for key, value in mapping.items():
        if key == "frames" and value:
            lines += [f"{indent}{key}:", *(_frame(frame, f"{indent}  ") for frame in value)]
        elif key in ("tool_calls", "unfinished_calls"):
            lines += [f"{indent}{key}:", *(f"{indent}  - {flow(call)}" for call in value)]
        elif isinstance(value, str):
            lines.append(f"{indent}{key}: {_string(value, _SENTENCE)}")
        else:
            lines.append(f"{indent}{key}: {flow(value)}")
    return lines


def _frame(frame: dict[str, Any], indent: str) -> str:
    return f"{indent}- {flow(frame) if len(frame) > 1 else _pairs(frame)}"


def _can_be_wrapped(text: str) -> bool:
    """Whether a folded block gives the text back: it must be words with single spaces between them."""
    return text.isprintable() and all(text.split(" "))


def flow(value: Any) -> str:
    """A value on one line."""
    if isinstance(value, msgspec.Struct):
        return flow(msgspec.to_builtins(value))
    if isinstance(value, str):
        return _string(value, _WORDS)
    if isinstance(value, bytes):
        return f'!!binary "{base64.b64encode(value).decode()}"'
    if isinstance(value, dict):
        return f"{{{_pairs(value)}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(flow, value))}]"
    return json.dumps(value)


def _pairs(mapping: dict[str, Any]) -> str:
    pairs = []
    for key, value in mapping.items():
        written_key = flow(key)
        if len(written_key) > _LONGEST_IMPLICIT_KEY:
            written_key = f"? {written_key}"
        pairs.append(f"{written_key}: {flow(value)}")
    return ", ".join(pairs)


def _string(text: str, plain: re.Pattern[str]) -> str:
    """Text with no quotes if it matches `plain`, or else in the quotes that need fewer escapes."""
    if plain.fullmatch(text) and text.lower() not in _KEYWORDS:
        return text
    if text.isprintable() and ('"' in text or "\\" in text):
        return "'" + text.replace("'", "''") + "'"
    return '"' + "".join(map(_escaped, text)) + '"'


def _escaped(char: str) -> str:
    return _ESCAPES.get(char, char) if char.isprintable() else char.encode("unicode_escape").decode()
