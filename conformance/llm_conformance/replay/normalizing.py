"""Takes out of a log what no report should hold: credentials, and what differs between equal runs."""

import dataclasses
import re

import msgspec

from llm_conformance.credentials import mask_credentials
from llm_conformance.model.events import Failure, ToolAborted, ToolCall, ToolDelta, ToolStart
from llm_conformance.model.log import Entry, Log, NoVerdict, Raised

_MEMORY_ADDRESS = re.compile(r"\b0x[0-9a-f]{8,}\b")
_PORT_OR_MOUNT = re.compile(r"(?<=127\.0\.0\.1):\d+|(?<=/replay)-\d+|(?<=127\.0\.0\.1'), port=\d+")
_LONG_WORD = re.compile(r"[0-9a-zA-Z]{8,}")
_EVERY_SIX_CHARACTERS = re.compile(rb"(?=([0-9a-zA-Z]{6}))")
_HAS_CALL_ID = ToolStart | ToolDelta | ToolCall | ToolAborted


def normalized(log: Log, body: bytes, error: str | None) -> Log:
    """`body` is the transcript's. Its `error` stays as it is, since the judge looks for that in a failure."""

    def cleaned(text: str) -> str:
        return error.join(map(_cleaned, text.split(error))) if error else _cleaned(text)

    new_ids = _names_for_generated_ids(log, body)
    entries: list[Entry] = []
    for entry in log.entries:
        if isinstance(entry, Failure):
            entry = Failure(cleaned(entry.message))
        elif isinstance(entry, Raised):
            stack = [mask_credentials(frame) for frame in entry.stack]
            entry = msgspec.structs.replace(entry, message=cleaned(entry.message), stack=stack)
        elif isinstance(entry, NoVerdict):
            entry = msgspec.structs.replace(entry, reason=cleaned(entry.reason))
        elif isinstance(entry, _HAS_CALL_ID) and entry.id in new_ids:
            entry = dataclasses.replace(entry, id=new_ids[entry.id])
        entries.append(entry)
    return Log(entries)


def _cleaned(text: str) -> str:
    return mask_credentials(_MEMORY_ADDRESS.sub("0x...", _PORT_OR_MOUNT.sub("", text)))


def _names_for_generated_ids(log: Log, body: bytes) -> dict[str, str]:
    """An id is generated if it has a long word that begins like nothing on the wire.

    Only the beginning is compared, since a library may shorten the wire's id or add to it.
    """
    beginnings: dict[str, set[bytes]] = {}
    for entry in log.entries:
        if isinstance(entry, _HAS_CALL_ID) and entry.id:
            beginnings[entry.id] = {word[:6].encode() for word in _LONG_WORD.findall(entry.id)}
    not_on_wire: set[bytes] = set().union(*beginnings.values())
    if not_on_wire:
        not_on_wire.difference_update(match[1] for match in _EVERY_SIX_CHARACTERS.finditer(body))
    generated = [call_id for call_id in beginnings if beginnings[call_id] & not_on_wire]
    return {call_id: f"generated-{number}" for number, call_id in enumerate(generated, 1)}
