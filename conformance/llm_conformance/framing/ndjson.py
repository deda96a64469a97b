"""Newline-delimited JSON: each line is one message. The specification is at https://github.com/ndjson/ndjson-spec."""

import io
from collections.abc import Collection

from llm_conformance.framing import Framing, Message, SplitBody
from llm_conformance.framing.variations import Spelling, Variations

# A blank line is no spelling, since the specification lets a parser refuse one.
_CRLF = Spelling("crlf", "lines that end in CRLF", rare=True, scope="every-frame", cut_point=rb"\r(?=\n)")
_PADDED = Spelling("padded", "spaces around a line's JSON", rare=True)

_AFTER_FIRST_BYTE = rb"(?m)^\{"
_BEFORE_LINE_END = rb"[^\r\n](?=\r?\n)"
_AFTER_INNER_OBJECT = rb"\}(?=,)"


def is_declared_by(content_type: str) -> bool:
    return "ndjson" in content_type.lower()


def split(body: bytes) -> SplitBody:
    """Only LF ends a line. A message's span includes that, and blank lines are passed over."""
    messages = []
    unterminated = None
    end = 0
    for line in io.BytesIO(body):
        start, end = end, end + len(line)
        if not line.strip():
            continue
        message = Message(line.rstrip(b"\r\n").decode(errors="replace"), span=(start, end))
        if line.endswith(b"\n"):
            messages.append(message)
        else:
            unterminated = message
    return SplitBody(messages, unterminated)


def encode(message: Message) -> bytes:
    # Only JSON strings can hold half a surrogate pair, and its backslash form is their escape for it.
    return f"{message.data}\n".encode(errors="backslashreplace")


def _respell(line: str, index: int, names: Collection[str]) -> list[str]:
    data = line.removesuffix("\n")
    if _PADDED.name in names:
        data = f" {data} "
    line_end = "\r\n" if _CRLF.name in names else "\n"
    return [data + line_end]


FRAMING = Framing(
    content_type="application/x-ndjson",
    split=split,
    encode=encode,
    terminator="newline",
    why_drop_unterminated="A line of JSON ends with a newline, so one that has none may not be whole.",
    variations=Variations(
        spellings=(_CRLF, _PADDED),
        respell=_respell,
        worth_cutting=((_CRLF,),),
        cut_points=(_AFTER_FIRST_BYTE, _BEFORE_LINE_END, _AFTER_INNER_OBJECT),
        stop_points=(_BEFORE_LINE_END,),
    ),
)
