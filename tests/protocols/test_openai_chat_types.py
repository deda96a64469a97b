"""The frames of both dialects are real: the official SDKs' own types accept them."""

import pytest
from mistralai.client.models import CompletionChunk
from openai.types.chat import ChatCompletionChunk
from openai.types.shared import ErrorObject
from pydantic import ValidationError

from llm_conformance import protocols
from llm_conformance.framing import sse
from llm_conformance.model.turn import Arguments, Close, End, Open, Say, Think
from llm_conformance.transcripts.corpus import Corpus

CHUNK_TYPES = {"openai-chat": ChatCompletionChunk, "mistral-chat": CompletionChunk}
CASES = Corpus().select([f"{protocol}/*" for protocol in CHUNK_TYPES])
# These break the framing or the HTTP body, so they have no event for the types to refuse.
OFF_SPEC_WITHOUT_EVENTS = {"error-sse-field", "json-completion-under-200", "json-error-under-200"}
TURN = [Think("Hm."), Say("Hi"), Open("a", "lookup"), Open("b", "now"), Arguments("a", "{}"), Close("a"), Close("b")]


def validate(protocol, wire):
    delivery = protocols.get(protocol).delivery(wire)
    stream = sse.split(b"" if delivery.refused else delivery.body)
    for message in stream.messages:
        if message.data in ("", "[DONE]"):
            continue
        # The one real event that OpenAI's chunk type lacks. Its SDK looks for the key before it builds a chunk.
        if protocol == "openai-chat" and isinstance(message.value, dict) and set(message.value) == {"error"}:
            ErrorObject.model_validate(message.value["error"], strict=True)
        else:
            # Mistral's list of finish reasons is open only in the lax mode, in which its SDK validates.
            CHUNK_TYPES[protocol].model_validate(message.value, strict=protocol == "openai-chat")


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.id)
def test_the_types_refuse_exactly_the_cases_tagged_off_spec(case):
    transcript = case.transcript
    if "off-spec" in transcript.tags and case.path.stem not in OFF_SPEC_WITHOUT_EVENTS:
        with pytest.raises(ValidationError):
            validate(transcript.protocol, transcript.wire)
    else:
        validate(transcript.protocol, transcript.wire)


@pytest.mark.parametrize("protocol", CHUNK_TYPES)
@pytest.mark.parametrize("reason", ["stop", "tool_calls", "length", "content_filter", "error"])
def test_the_types_accept_what_the_writer_writes(protocol, reason):
    validate(protocol, protocols.get(protocol).write([*TURN, End(reason, 9, 4, "It broke.")], "1"))


def test_every_mistral_chunk_has_a_choice_and_only_the_last_finish_has_usage():
    wire = protocols.get("mistral-chat").write([*TURN, End("stop", 9, 4), Say("!"), End("stop", 9, 4)], "1")
    chunks = [frame.data for frame in wire.frames[:-1]]

    assert all(len(chunk["choices"]) == 1 for chunk in chunks)
    assert [chunk for chunk in chunks if "usage" in chunk] == chunks[-1:]
