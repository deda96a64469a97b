"""Amazon Bedrock's Converse and ConverseStream, and the gateways that imitate them."""

from llm_conformance.framing import aws_event_stream
from llm_conformance.protocols.base import Protocol
from llm_conformance.protocols.bedrock_converse.api import ConverseApi
from llm_conformance.protocols.bedrock_converse.events import ConverseStructure, carried, describe, recognises
from llm_conformance.protocols.bedrock_converse.field_table import FIELD_TABLE
from llm_conformance.protocols.bedrock_converse.grammar import ConverseGrammar
from llm_conformance.protocols.bedrock_converse.history import ConverseHistory
from llm_conformance.protocols.bedrock_converse.packing import PACKINGS
from llm_conformance.protocols.bedrock_converse.reader import ConverseReader
from llm_conformance.protocols.bedrock_converse.replies import ConverseReplies
from llm_conformance.protocols.bedrock_converse.vocabulary import VOCABULARY
from llm_conformance.protocols.bedrock_converse.writer import write

PROTOCOL = Protocol(
    name="bedrock-converse",
    path="/model/m/converse-stream",
    framing=aws_event_stream.FRAMING,
    api=ConverseApi(),
    history=ConverseHistory(),
    replies=ConverseReplies(),
    reader=ConverseReader,
    grammar=ConverseGrammar,
    describe=describe,
    recognises=recognises,
    carried=carried,
    write=write,
    packings=PACKINGS,
    fuzzed_cases=("padding-field", "server-tool-only", "length-inside-call", "exception-inside-call", "http-429"),
    vocabulary=VOCABULARY,
    field_table=FIELD_TABLE,
    finish_words={
        "stop": ("end_turn", "stop_sequence"),
        "tool_calls": ("tool_use",),
        "length": ("max_tokens", "model_context_window_exceeded"),
        "content_filter": ("guardrail_intervened", "content_filtered"),
        "error": ("malformed_model_output", "malformed_tool_use"),
    },
    structure=ConverseStructure(),
)
