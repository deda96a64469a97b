"""Gemini's streamGenerateContent, on the Gemini API and on Vertex AI."""

from typing import Any

from llm_conformance.protocols import fields
from llm_conformance.protocols.base import Protocol
from llm_conformance.protocols.gemini.answering import OPTING_IN, answer
from llm_conformance.protocols.gemini.chunk import describe
from llm_conformance.protocols.gemini.framing import split
from llm_conformance.protocols.gemini.reader import GeminiReader
from llm_conformance.protocols.gemini.writer import write


def _recognises(value: Any) -> bool:
    return not fields.mapping(value).keys().isdisjoint(("candidates", "promptFeedback", "usageMetadata"))


PROTOCOL = Protocol(
    name="gemini",
    path="/v1beta/models/conformance-model:streamGenerateContent?alt=sse",
    reader=GeminiReader,
    describe=describe,
    recognises=_recognises,
    write=write,
    liberties=frozenset({"late-text", "repeated-end"}),
    split=split,
    answer=answer,
    request=OPTING_IN,
)
