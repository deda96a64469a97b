"""OpenAI's Chat Completions, and the many servers that imitate it."""

from llm_conformance.protocols.base import Protocol
from llm_conformance.protocols.openai_chat.api import ChatApi
from llm_conformance.protocols.openai_chat.chunk import DONE, ChatStructure, describe, recognises
from llm_conformance.protocols.openai_chat.field_table import FIELD_TABLE
from llm_conformance.protocols.openai_chat.grammar import ChatGrammar
from llm_conformance.protocols.openai_chat.history import ChatHistory
from llm_conformance.protocols.openai_chat.packing import PACKINGS
from llm_conformance.protocols.openai_chat.reader import ChatReader
from llm_conformance.protocols.openai_chat.replies import ChatReplies
from llm_conformance.protocols.openai_chat.vocabulary import VOCABULARY
from llm_conformance.protocols.openai_chat.writer import write

PROTOCOL = Protocol(
    name="openai-chat",
    path="/chat/completions",
    api=ChatApi(),
    replies=ChatReplies(),
    history=ChatHistory(),
    reader=ChatReader,
    grammar=ChatGrammar,
    describe=describe,
    recognises=recognises,
    write=write,
    packings=PACKINGS,
    fuzzed_cases=(
        "sensenova-late-reasoning",
        "index-always-zero",
        "arguments-empty-beside-another-call",
        "finish-on-every-chunk",
        "error-inside-call",
        "http-429",
    ),
    vocabulary=VOCABULARY,
    field_table=FIELD_TABLE,
    finish_words={
        "stop": ("stop",),
        "tool_calls": ("tool_calls", "function_call"),
        "length": ("length",),
        "content_filter": ("content_filter",),
        "error": ("error", "network_error"),
    },
    sentinel=DONE,
    structure=ChatStructure(),
    response_id_key="id",
    call_kinds=("function", "custom"),
    unusual_orders=frozenset({"interleaved-calls", "text-in-calls", "late-text", "late-calls", "repeated-end"}),
)
