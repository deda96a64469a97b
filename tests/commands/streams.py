"""Small streams to import, record and reduce."""

import json
from pathlib import Path

from llm_conformance import protocols
from llm_conformance.transcripts.loader import load_case

DONE = b"data: [DONE]\n\n"


def chunk(finish=None, **delta):
    choice = {"index": 0, "delta": delta, "finish_reason": finish}
    value = {"id": "chatcmpl-1", "object": "chat.completion.chunk", "created": 1, "model": "m", "choices": [choice]}
    return f"data: {json.dumps(value, ensure_ascii=False)}\n\n".encode()


def call(arguments, index=0, name=None):
    opening = {"id": f"call_{index}", "type": "function"} if name else {}
    function = {"name": name, "arguments": arguments} if name else {"arguments": arguments}
    return chunk(tool_calls=[{"index": index, **opening, "function": function}])


def saying(*pieces):
    return b"".join(chunk(content=piece) for piece in pieces) + chunk("stop") + DONE


def pieces_of(text, size):
    return [text[start : start + size] for start in range(0, len(text), size)]


def saved(path):
    return load_case(Path(path)).transcript


def body_of(path):
    return protocols.delivery_of(saved(path)).body


HELLO = saying("Grüß ", "dich")
