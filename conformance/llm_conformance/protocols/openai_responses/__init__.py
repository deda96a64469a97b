"""OpenAI's Responses API, and the servers and gateways that imitate it."""

from llm_conformance.protocols.base import Protocol
from llm_conformance.protocols.openai_responses.api import ResponsesApi
from llm_conformance.protocols.openai_responses.events import CALL_KINDS, describe, recognises
from llm_conformance.protocols.openai_responses.field_table import FIELD_TABLE
from llm_conformance.protocols.openai_responses.grammar import ResponsesGrammar
from llm_conformance.protocols.openai_responses.history import ResponsesHistory
from llm_conformance.protocols.openai_responses.packing import PACKINGS
from llm_conformance.protocols.openai_responses.reader import ResponsesReader
from llm_conformance.protocols.openai_responses.replies import ResponsesReplies
from llm_conformance.protocols.openai_responses.structure import ResponsesStructure
from llm_conformance.protocols.openai_responses.vocabulary import VOCABULARY
from llm_conformance.protocols.openai_responses.writer import write

PROTOCOL = Protocol(
    name="openai-responses",
    path="/responses",
    api=ResponsesApi(),
    history=ResponsesHistory(),
    replies=ResponsesReplies(),
    reader=ResponsesReader,
    grammar=ResponsesGrammar,
    describe=describe,
    recognises=recognises,
    write=write,
    call_kinds=tuple(CALL_KINDS.values()),
    packings=PACKINGS,
    fuzzed_cases=(
        "rotating-ids-call",
        "arguments-only-in-done",
        "completed-call-cut-json",
        "flat-error-open-call",
        "http-429",
    ),
    vocabulary=VOCABULARY,
    field_table=FIELD_TABLE,
    finish_words={
        "stop": ("completed",),
        "length": ("incomplete", "max_output_tokens", "max_messages", "reasoning_deadline_exceeded", "steered"),
        "error": ("failed", "cancelled"),
    },
    structure=ResponsesStructure(),
    unusual_orders=frozenset({"interleaved-calls"}),
)
