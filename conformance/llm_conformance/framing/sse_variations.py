"""The ways to spell the same server-sent events, and the places in them where a cut is likely to hurt."""

from collections.abc import Collection

from llm_conformance.framing.variations import Spelling, Variations

_CRLF = Spelling("crlf", "lines that end in CRLF", scope="every-frame", cut_point=rb"\r(?=\n)")
_NO_SPACE = Spelling("no-space", "no space after the colon", scope="every-frame")
_COMMENT = Spelling("comment", "a comment between events")
_BLANK_BLOCK = Spelling("blank-block", "a spare blank line")
_RETRY = Spelling("retry", "a block with only a retry field")
_ID = Spelling("id", "an id field")

_BOM = Spelling("bom", "a byte order mark", rare=True, scope="first-frame")
_BARE_CR = Spelling("bare-cr", "lines that end in a bare CR", rare=True, scope="every-frame", excludes=_CRLF.name)
_MULTI_LINE = Spelling("multi-line", "data on several lines", rare=True)
_INNER_COMMENT = Spelling("inner-comment", "a comment inside an event", rare=True)
_BARE_EVENT = Spelling("bare-event", "a named event with no data", rare=True)

_BLOCKS_WITHOUT_DATA = {
    _COMMENT.name: ": keep-alive\n\n",
    _BLANK_BLOCK.name: "\n",
    _RETRY.name: "retry: 3000\n\n",
    _BARE_EVENT.name: "event: ping\n\n",
}

_INSIDE_FIELD_NAME = rb"(?m)^(?:da(?=ta:)|ev(?=ent:))"
_AFTER_COLON = rb"(?m)^(?:data|event):"
_BEFORE_LINE_END = rb"[^\r\n](?=[\r\n])"
_BEFORE_BLANK_LINE = rb"[^\r\n]\r?\n(?=\r?\n)"
_BETWEEN_FIELDS = rb"[^\r\n]\r?\n(?=[^\r\n])"


def _respell(event: str, index: int, names: Collection[str]) -> list[str]:
    if _MULTI_LINE.name in names:
        event = event.replace("data: {", "data: {\ndata: ", 1)
    if _INNER_COMMENT.name in names:
        event = event.replace("data: ", ": 200\ndata: ", 1).removesuffix("\n") + ": 200\n\n"
    if _ID.name in names:
        event = f"id: {index + 1}\n{event}"

    added = [block for name, block in _BLOCKS_WITHOUT_DATA.items() if name in names]
    blocks = [_with_punctuation(block, names) for block in [*added, event]]
    if _BOM.name in names:
        blocks[0] = "\ufeff" + blocks[0]
    return blocks


def _with_punctuation(block: str, names: Collection[str]) -> str:
    """Respells the colons and the line ends."""
    lines = block.split("\n")
    if _NO_SPACE.name in names:
        lines = [line.replace(": ", ":", 1) for line in lines]
    if _BARE_CR.name in names:
        return "\r".join(lines)
    if _CRLF.name in names:
        return "\r\n".join(lines)
    return "\n".join(lines)


VARIATIONS = Variations(
    spellings=(
        *(_CRLF, _NO_SPACE, _COMMENT, _BLANK_BLOCK, _RETRY, _ID),
        *(_BOM, _BARE_CR, _MULTI_LINE, _INNER_COMMENT, _BARE_EVENT),
    ),
    respell=_respell,
    # With data on one line, a client can take half a CRLF for a blank line and lose nothing. Hence the last.
    worth_cutting=((_CRLF,), (_COMMENT, _ID), (_BOM,), (_CRLF, _MULTI_LINE)),
    cut_points=(_INSIDE_FIELD_NAME, _AFTER_COLON, _BEFORE_LINE_END, _BEFORE_BLANK_LINE, _BETWEEN_FIELDS),
    stop_points=(_BEFORE_LINE_END, _BEFORE_BLANK_LINE),
    keywords=("data: ", "event: "),
)
