"""Mistral's dialect of Chat Completions. It is read like any other, but its clients accept only its own shapes."""

from llm_conformance.protocols.base import Protocol
from llm_conformance.protocols.mistral_chat.api import MistralApi
from llm_conformance.protocols.mistral_chat.dialect import MistralReader, recognises, write
from llm_conformance.protocols.mistral_chat.field_table import FIELD_TABLE
from llm_conformance.protocols.mistral_chat.grammar import MistralGrammar
from llm_conformance.protocols.mistral_chat.history import MistralHistory
from llm_conformance.protocols.mistral_chat.packing import PACKINGS
from llm_conformance.protocols.mistral_chat.replies import MistralReplies
from llm_conformance.protocols.mistral_chat.vocabulary import VOCABULARY
from llm_conformance.protocols.openai_chat.chunk import DONE, ChatStructure, describe

PROTOCOL = Protocol(
    name="mistral-chat",
    path="/v1/chat/completions",
    api=MistralApi(),
    history=MistralHistory(),
    replies=MistralReplies(),
    reader=MistralReader,
    grammar=MistralGrammar,
    describe=describe,
    recognises=recognises,
    write=write,
    packings=PACKINGS,
    fuzzed_cases=(
        "thinking-with-call",
        "relayed-call-fragments",
        "calls-in-one-chunk",
        "error-finish-inside-call",
        "http-429",
    ),
    vocabulary=VOCABULARY,
    field_table=FIELD_TABLE,
    finish_words={"length": ("model_length",)},  # beside those of Chat Completions
    sentinel=DONE,
    structure=ChatStructure(),
    response_id_key="id",
    filters=False,
    calls_may_share_an_index=True,
    unusual_orders=frozenset({"interleaved-calls"}),
)
