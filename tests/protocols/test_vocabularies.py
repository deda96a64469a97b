"""Redaction keeps each protocol's own words, as its official SDK and the corpus know them."""

import enum
import json
import pkgutil
import typing

import pydantic
import pytest

from llm_conformance import protocols
from llm_conformance.authoring.redaction import redactions

EVENT_TYPES = [
    ("openai-chat", "openai.types.chat:ChatCompletionChunk"),
    ("mistral-chat", "mistralai.client.models:CompletionChunk"),
    ("openai-responses", "openai.types.responses:ResponseStreamEvent"),
    ("anthropic-messages", "anthropic.types:RawMessageStreamEvent"),
    ("anthropic-messages", "anthropic.types:ErrorResponse"),
    ("gemini", "google.genai.types:GenerateContentResponse"),
    ("ollama-chat", "ollama:ChatResponse"),
]
# What only repeats the request, and what an SDK adds of its own.
NOT_FROM_THE_MODEL = {"tools", "tool_choice", "prompt", "instructions", "sdk_http_response", "parsed"}
NOT_FROM_THE_MODEL |= {"automatic_function_calling_history", "model", "function_response"}


def samples(annotation, seen):
    """A small JSON value for each key and each listed word of a type."""
    if typing.get_origin(annotation) is typing.Literal:
        yield from (word for word in typing.get_args(annotation) if isinstance(word, str))
    elif typing.get_origin(annotation) is not dict and typing.get_args(annotation):
        for member in typing.get_args(annotation):
            yield from samples(member, seen)
    elif isinstance(annotation, type) and issubclass(annotation, enum.Enum):
        yield from (member.value for member in annotation)
    elif isinstance(annotation, type) and pydantic.BaseModel in annotation.__mro__[1:] and annotation not in seen:
        seen.add(annotation)
        annotation.model_rebuild()
        for name, field in annotation.model_fields.items():
            if name not in NOT_FROM_THE_MODEL:
                yield from ({field.alias or name: value} for value in [None, *samples(field.annotation, seen)])


@pytest.mark.parametrize(("name", "event_type"), EVENT_TYPES)
def test_the_keys_and_words_of_the_sdks_types_stay(name, event_type):
    lines = [f"data: {json.dumps(sample)}\n\n" for sample in samples(pkgutil.resolve_name(event_type), set())]
    assert len(lines) > 10

    redacted = next(redactions(protocols.get(name), "".join(lines).encode())).decode()

    assert [line for line in lines if line not in redacted] == []
