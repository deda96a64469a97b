"""A transcript inside one argument of a command, so that the command needs no file: `NAME:DATA`.

The data is the transcript's YAML, compressed with zlib and written in URL-safe base64, which no shell acts on.
"""

import base64
import json
import zlib
from pathlib import Path
from typing import Any

import msgspec

from llm_conformance import protocols
from llm_conformance.credentials import mask_credentials
from llm_conformance.model.errors import UserError
from llm_conformance.model.transcript import Case, Transcript
from llm_conformance.transcripts.document import MAX_BYTES, Document
from llm_conformance.transcripts.dumper import dump
from llm_conformance.transcripts.loader import case_from

OPTION = "--adapter-inline"

_HINT = "Copy the whole command from the report."
_BYTES = "!!binary"


def encode(name: str, text: str) -> str:
    return f"{name}:{base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode()}"


def decode(argument: str) -> Case:
    name, _, data = argument.rpartition(":")
    if not name or "/" in name:
        raise UserError(f"{OPTION} takes a case's name, a colon and its data", _HINT)
    decompressor = zlib.decompressobj()
    try:
        text = decompressor.decompress(base64.urlsafe_b64decode(data), MAX_BYTES).decode()
    except (ValueError, zlib.error):
        raise UserError(f"{OPTION}: the data of {name} is damaged", _HINT) from None
    if not decompressor.eof:
        raise UserError(f"{OPTION}: the data of {name} is cut short, or holds over {MAX_BYTES >> 20} MiB", _HINT)
    case = case_from(Document(Path(f"{name}.yaml"), text))
    return Case(case.id, case.transcript)


def shareable_text(transcript: Transcript) -> str | None:
    """Its YAML, with `***` for each credential. None if what is left is no transcript."""
    keys = msgspec.to_builtins(transcript, builtin_types=[bytes])
    # As JSON, where every string is in quotes, and so stays a string when it is masked.
    as_json = json.dumps(keys, ensure_ascii=False, default=lambda raw: {_BYTES: raw.decode(errors="surrogateescape")})
    masked = mask_credentials(as_json)
    if masked != as_json:
        try:
            transcript = msgspec.convert(json.loads(masked, object_hook=_with_bytes), Transcript)
        except (ValueError, msgspec.ValidationError):
            return None
        if transcript.wire.cuts:
            size = len(protocols.delivery_of(transcript).body)
            wire = msgspec.structs.replace(transcript.wire, cuts=[cut for cut in transcript.wire.cuts if cut <= size])
            transcript = msgspec.structs.replace(transcript, wire=wire)
    text = dump(transcript)
    return text if mask_credentials(text) == text else None


def _with_bytes(mapping: dict[str, Any]) -> Any:
    raw = mapping.get(_BYTES)
    return raw.encode(errors="surrogateescape") if isinstance(raw, str) else mapping
