"""Mistral's dialect of Chat Completions. It is read like any other, but its clients accept only its own shapes."""

import re
from typing import Any

from llm_conformance.protocols import fields
from llm_conformance.protocols.base import Protocol
from llm_conformance.protocols.mistral_chat.api import MistralApi
from llm_conformance.protocols.mistral_chat.reader import MistralReader
from llm_conformance.protocols.mistral_chat.vocabulary import VOCABULARY
from llm_conformance.protocols.mistral_chat.writer import write
from llm_conformance.protocols.openai_chat.chunk import DONE, describe
from llm_conformance.protocols.openai_chat.structure import ChatStructure

_CALL_ID = re.compile(r"[0-9A-Za-z]{9}")
_RESPONSE_ID = re.compile(r"[0-9a-f]{32}")
_MODEL = re.compile(r"(?:open-)?[a-z]{1,9}[sx]tral-[a-z0-9-]+")


def _recognises(value: Any) -> bool:
    """Only by what other Chat servers do not send. A model's name alone is no sign, since many host Mistral's."""
    body = fields.mapping(value)
    named = _RESPONSE_ID.fullmatch(fields.text(body.get("id"))) and _MODEL.fullmatch(fields.text(body.get("model")))
    own = bool(named) or isinstance(body.get("p"), str)  # `p` is its padding
    return any(own or _is_mistrals(choice) for choice in fields.mappings(body.get("choices")) if "delta" in choice)


def _is_mistrals(choice: dict[str, Any]) -> bool:
    delta = fields.mapping(choice["delta"])
    calls = fields.mappings(delta.get("tool_calls"))
    return (
        choice.get("finish_reason") == "model_length"
        or any(isinstance(part.get("thinking"), list) for part in fields.mappings(delta.get("content")))
        or any("type" not in call and _CALL_ID.fullmatch(fields.text(call.get("id"))) for call in calls)
    )


PROTOCOL = Protocol(
    name="mistral-chat",
    path="/v1/chat/completions",
    api=MistralApi(),
    reader=MistralReader,
    describe=describe,
    recognises=_recognises,
    write=write,
    vocabulary=VOCABULARY,
    finish_words={"length": ("model_length",)},  # beside those of Chat Completions
    sentinel=DONE,
    structure=ChatStructure(),
    filters=False,
    unusual_orders=frozenset({"interleaved-calls"}),
)
