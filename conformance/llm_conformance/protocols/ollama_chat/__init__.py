"""Ollama's own /api/chat, on a local server and on ollama.com."""

from llm_conformance.framing import ndjson
from llm_conformance.protocols.base import Protocol
from llm_conformance.protocols.ollama_chat.api import OllamaApi
from llm_conformance.protocols.ollama_chat.chunk import OllamaStructure, describe, recognises
from llm_conformance.protocols.ollama_chat.field_table import FIELD_TABLE
from llm_conformance.protocols.ollama_chat.grammar import OllamaGrammar
from llm_conformance.protocols.ollama_chat.history import OllamaHistory
from llm_conformance.protocols.ollama_chat.packing import PACKINGS
from llm_conformance.protocols.ollama_chat.reader import OllamaReader
from llm_conformance.protocols.ollama_chat.replies import OllamaReplies
from llm_conformance.protocols.ollama_chat.vocabulary import VOCABULARY
from llm_conformance.protocols.ollama_chat.writer import as_go_writes_it, write

PROTOCOL = Protocol(
    name="ollama-chat",
    path="/api/chat",
    api=OllamaApi(),
    history=OllamaHistory(),
    replies=OllamaReplies(),
    reader=OllamaReader,
    grammar=OllamaGrammar,
    describe=describe,
    recognises=recognises,
    write=write,
    packings=PACKINGS,
    fuzzed_cases=(
        "call-on-done-line",
        "calls-without-ids",
        "thinking-and-text-in-one-line",
        "call-then-length",
        "error-line-after-call",
        "http-429",
    ),
    filters=False,
    needs_call_ids=False,  # Ollama's own Python client drops them
    structure=OllamaStructure(),
    framing=ndjson.FRAMING,
    json_text=as_go_writes_it,
    finish_words={"stop": ("stop",), "length": ("length",)},
    vocabulary=VOCABULARY,
    field_table=FIELD_TABLE,
)
