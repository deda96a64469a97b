"""Gemini's streamGenerateContent, on the Gemini API and on Vertex AI."""

from llm_conformance.protocols.base import FinishWords, Protocol
from llm_conformance.protocols.gemini.api import OPTING_IN, GeminiApi
from llm_conformance.protocols.gemini.chunk import describe, recognises
from llm_conformance.protocols.gemini.field_table import FIELD_TABLE
from llm_conformance.protocols.gemini.framing import FRAMING
from llm_conformance.protocols.gemini.grammar import GeminiGrammar
from llm_conformance.protocols.gemini.history import GeminiHistory
from llm_conformance.protocols.gemini.packing import PACKINGS
from llm_conformance.protocols.gemini.reader import GeminiReader
from llm_conformance.protocols.gemini.replies import GeminiReplies
from llm_conformance.protocols.gemini.vocabulary import VOCABULARY
from llm_conformance.protocols.gemini.writer import write

_FINISH_WORDS: FinishWords = {
    "stop": ("STOP",),
    "length": ("MAX_TOKENS", "CONTINUATION"),
    "content_filter": (
        "SAFETY",
        "RECITATION",
        "BLOCKLIST",
        "PROHIBITED_CONTENT",
        "SPII",
        "LANGUAGE",
        "ESCALATION",
        "MODEL_ARMOR",
        "JAILBREAK",
        "IMAGE_SAFETY",
        "IMAGE_RECITATION",
        "IMAGE_PROHIBITED_CONTENT",
    ),
    "error": (
        "MALFORMED_FUNCTION_CALL",
        "UNEXPECTED_TOOL_CALL",
        "TOO_MANY_TOOL_CALLS",
        "MALFORMED_RESPONSE",
        "MISSING_THOUGHT_SIGNATURE",
        "PUP_LIMITED_DISABLED",
    ),
}


PROTOCOL = Protocol(
    name="gemini",
    path="/v1beta/models/conformance-model:streamGenerateContent?alt=sse",
    api=GeminiApi(),
    history=GeminiHistory(),
    replies=GeminiReplies(),
    reader=GeminiReader,
    grammar=GeminiGrammar,
    describe=describe,
    recognises=recognises,
    write=write,
    packings=PACKINGS,
    fuzzed_cases=(
        "stop-on-every-chunk",
        "call-then-length",
        "signed-calls-without-ids",
        "error-outside-framing",
        "http-429",
    ),
    vocabulary=VOCABULARY,
    field_table=FIELD_TABLE,
    response_id_key="responseId",
    unusual_orders=frozenset({"late-text", "repeated-end"}),
    framing=FRAMING,
    finish_words=_FINISH_WORDS,
    request=OPTING_IN,
)
