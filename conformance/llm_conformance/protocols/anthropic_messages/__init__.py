"""Anthropic's Messages, and the gateways and servers that imitate it."""

from llm_conformance.protocols.anthropic_messages.api import MessagesApi
from llm_conformance.protocols.anthropic_messages.events import MessagesStructure, describe, recognises
from llm_conformance.protocols.anthropic_messages.field_table import FIELD_TABLE
from llm_conformance.protocols.anthropic_messages.grammar import MessagesGrammar
from llm_conformance.protocols.anthropic_messages.history import MessagesHistory
from llm_conformance.protocols.anthropic_messages.packing import PACKINGS
from llm_conformance.protocols.anthropic_messages.reader import MessagesReader
from llm_conformance.protocols.anthropic_messages.replies import MessagesReplies
from llm_conformance.protocols.anthropic_messages.vocabulary import VOCABULARY
from llm_conformance.protocols.anthropic_messages.writer import write
from llm_conformance.protocols.base import Protocol

PROTOCOL = Protocol(
    name="anthropic-messages",
    path="/v1/messages",
    api=MessagesApi(),
    history=MessagesHistory(),
    replies=MessagesReplies(),
    reader=MessagesReader,
    grammar=MessagesGrammar,
    describe=describe,
    recognises=recognises,
    write=write,
    packings=PACKINGS,
    fuzzed_cases=(
        "input-in-block-start",
        "server-tool-after-call",
        "length-inside-stopped-call",
        "error-inside-call",
        "http-429",
    ),
    vocabulary=VOCABULARY,
    field_table=FIELD_TABLE,
    finish_words={
        "stop": ("end_turn", "stop_sequence"),
        "tool_calls": ("tool_use",),
        "length": ("max_tokens", "model_context_window_exceeded"),
        "content_filter": ("refusal",),
        "error": ("schema_enforcement_failed", "server_timeout"),
    },
    structure=MessagesStructure(),
)
