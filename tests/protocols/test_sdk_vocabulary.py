"""Every finish word and every kind of output in the official SDKs' types has a reading that somebody chose.

When a new SDK release fails a test here, read what its docs say of the new word or type, and add it to a table.
"""

import typing

import pytest
from anthropic import types as anthropic
from anthropic.types import beta as anthropic_beta
from google.genai import types as genai
from mistralai.client import models as mistral
from openai.types import beta as openai_beta
from openai.types import responses
from openai.types.beta import beta_response
from openai.types.chat import ChatCompletionMessageToolCallUnion, chat_completion, chat_completion_chunk

from llm_conformance import Failure, ending, protocols
from llm_conformance.model.transcript import Frame, Wire
from llm_conformance.protocols.reading import read

MEANINGS = {
    "stop": "stop STOP end_turn stop_sequence completed",
    "tool_calls": "tool_calls function_call tool_use",
    "length": """length model_length max_tokens MAX_TOKENS CONTINUATION model_context_window_exceeded incomplete
        max_output_tokens max_messages steered reasoning_deadline_exceeded""",
    "content_filter": """content_filter refusal SAFETY RECITATION LANGUAGE BLOCKLIST PROHIBITED_CONTENT SPII ESCALATION
        MODEL_ARMOR IMAGE_SAFETY IMAGE_PROHIBITED_CONTENT IMAGE_RECITATION""",
    "error": """error failed cancelled server_timeout schema_enforcement_failed MALFORMED_FUNCTION_CALL
        MALFORMED_RESPONSE UNEXPECTED_TOOL_CALL TOO_MANY_TOOL_CALLS MISSING_THOUGHT_SIGNATURE PUP_LIMITED_DISABLED""",
    "other": "pause_turn compaction queued in_progress OTHER IMAGE_OTHER NO_IMAGE FINISH_REASON_UNSPECIFIED",
}
MEANING_OF = {word: meaning for meaning, words in MEANINGS.items() for word in words.split()}
NO_ENDINGS = ("queued", "in_progress", "FINISH_REASON_UNSPECIFIED")


def alternatives(*annotations):
    """The words of literals and the members of unions, however they are nested."""
    found = []
    for annotation in annotations:
        inner = typing.get_args(annotation)
        if typing.get_origin(annotation) is typing.Annotated:
            inner = inner[:1]
        found += alternatives(*inner) if inner else [annotation]
    return found


def words(*annotations):
    return sorted({word for word in alternatives(*annotations) if isinstance(word, str)})


def field(model, name):
    return model.model_fields[name].annotation


def types_of(*unions):
    return set(words(*(field(model, "type") for model in alternatives(*unions))))


def reading(protocol, *events):
    protocol = protocols.get(protocol)
    return read(protocol, protocol.delivery(Wire(frames=[Frame(data=event) for event in events])))


def chat(word, **delta):
    return reading("openai-chat", {"choices": [{"delta": delta, "finish_reason": word}]}, "[DONE]")


def mistral_chat(word):
    return reading("mistral-chat", {"choices": [{"delta": {}, "finish_reason": word}]}, "[DONE]")


def response(status, **keys):
    return reading("openai-responses", {"type": "response.completed", "response": {"status": status, **keys}})


def incomplete(reason):
    return response("incomplete", incomplete_details={"reason": reason})


def message(word, *blocks):
    start = {"type": "message_start", "message": {"content": list(blocks)}}
    stop = {"type": "message_delta", "delta": {"stop_reason": word}}
    return reading("anthropic-messages", start, stop, {"type": "message_stop"})


def gemini(word, *parts):
    return reading("gemini", {"candidates": [{"content": {"parts": list(parts)}, "finishReason": word}]})


SDK_WORDS = {
    chat: words(field(chat_completion_chunk.Choice, "finish_reason"), field(chat_completion.Choice, "finish_reason")),
    mistral_chat: words(mistral.CompletionResponseStreamChoiceFinishReason, mistral.ChatCompletionChoiceFinishReason),
    response: words(responses.ResponseStatus, openai_beta.BetaResponseStatus),
    incomplete: words(
        field(responses.response.IncompleteDetails, "reason"), field(beta_response.IncompleteDetails, "reason")
    ),
    message: words(anthropic.StopReason, anthropic_beta.BetaStopReason),
    gemini: [reason.value for reason in genai.FinishReason],
}


def meaning(word):
    event = ending(word)
    return "error" if isinstance(event, Failure) else event.reason


@pytest.mark.parametrize("stream", SDK_WORDS)
def test_the_readers_and_ending_agree_on_every_finish_word(stream):
    wanted = {word: MEANING_OF.get(word, "a new word") for word in SDK_WORDS[stream]}
    endings = {word: wanted[word] for word in wanted if word not in NO_ENDINGS}

    assert len(wanted) >= 5
    assert {word: meaning(word) for word in wanted} == wanted
    assert {word: stream(word).expect.ending for word in endings} == endings


@pytest.mark.parametrize("stream", SDK_WORDS)
def test_a_word_that_names_a_failure_is_an_error_in_any_protocol_and_spelling(stream):
    failures = """canceled Cancelled serverTimeout SERVER-TIMEOUT timed_out abort upstream_error generationFailed
        run_expired malformed_tool_use invalid_output_format insufficient_system_resource""".split()  # noqa: SIM905

    assert {word: (meaning(word), stream(word).expect.ending) for word in failures} == dict.fromkeys(
        failures, ("error", "error")
    )


@pytest.mark.parametrize("word", ["terrorism", "failover", "no_error", "interrupted", {"error": None}], ids=str)
def test_a_word_that_only_resembles_a_failure_is_none(word):
    assert meaning(word) == "other"


def outcome(found):
    """What a reader made of one piece of output."""
    if found.expect.tool_calls or found.expect.unfinished_calls:
        return "call"
    if any("`expect` cannot hold" in oddity for oddity in found.oddities):
        return "noted"
    return "nothing for the client"


def outcomes(found_by_type):
    """The types that are calls, those that are noted, and the rest."""
    wanted = ("call", "noted", "nothing for the client")
    return [{kind for kind, found in found_by_type.items() if outcome(found) == one} for one in wanted]


def test_every_responses_item_is_a_call_or_is_noted_or_is_the_servers():
    found = {}
    for model in alternatives(responses.ResponseOutputItem, openai_beta.BetaResponseOutputItem):
        keys = {"call_id": "call_1", "execution": "client"}
        item = {key: value for key, value in keys.items() if key in model.model_fields}
        (kind,) = words(field(model, "type"))
        found[kind] = response("completed", output=[item | {"type": kind}])
    calls, noted, rest = outcomes(found)

    assert {kind.removesuffix("_call") for kind in calls} == {
        *("function", "custom_tool", "apply_patch", "shell", "local_shell", "computer")
    }
    assert noted == {
        *("mcp_approval_request", "tool_search_call", "video_metadata_call", "video_read_call", "image_generation_call")
    }
    assert {kind for kind in rest if not kind.endswith("_output")} == {
        *("message", "reasoning", "reasoning_deadline", "current_time_reminder", "compaction", "additional_tools"),
        *("configuration_update", "agent_message", "mcp_list_tools", "mcp_approval_response", "program"),
        *("file_search_call", "web_search_call", "code_interpreter_call", "mcp_call", "clock_call", "multi_agent_call"),
    }


def test_a_client_may_refuse_an_item_that_it_must_answer_but_not_one_that_the_server_ran():
    search = {"type": "tool_search_call", "call_id": "call_1"}
    for_client = response("completed", output=[search | {"execution": "client"}])
    on_server = response("completed", output=[search | {"execution": "server"}])

    assert [other.name for other in for_client.tolerate] == ["rejects-unanswerable-item"]
    assert (on_server.tolerate, on_server.oddities) == ([], [])


def test_every_messages_block_is_a_call_or_is_the_servers():
    found = {}
    for model in alternatives(anthropic.ContentBlock, anthropic_beta.BetaContentBlock):
        (kind,) = words(field(model, "type"))
        found[kind] = message("end_turn", {"type": kind} | ({"input": {}} if "input" in model.model_fields else {}))
    calls, noted, rest = outcomes(found)

    assert (calls, noted) == ({"tool_use"}, set())
    assert {kind for kind in rest if not kind.endswith("_tool_result")} == {
        *("text", "thinking", "redacted_thinking", "server_tool_use", "mcp_tool_use", "mcp_tool_listing"),
        *("container_upload", "compaction", "fallback"),
    }


def test_every_gemini_part_is_a_call_or_is_noted_or_is_the_servers():
    keys = [part.alias for part in genai.Part.model_fields.values()]
    calls, noted, rest = outcomes({key: gemini("STOP", {key: {"name": "f"}}) for key in keys})

    assert (calls, noted) == ({"functionCall"}, {"inlineData", "fileData", "audioTranscription"})
    assert {key for key in rest if not key.endswith("Metadata")} == {
        *("text", "thought", "thoughtSignature", "mediaResolution", "mediaProcessing", "functionResponse"),
        *("executableCode", "codeExecutionResult", "toolCall", "toolResponse"),
    }


def test_every_chat_call_is_read_with_its_kind():
    for kind in types_of(ChatCompletionMessageToolCallUnion):
        entry = {"index": 0, "type": kind, kind: {"name": "f", "arguments": "{}", "input": "x"}}

        assert [call.kind for call in chat("tool_calls", tool_calls=[entry]).expect.tool_calls] == [kind]


def test_every_other_chat_content_is_noted():
    parts = {kind: chat("stop", content=[{"type": kind}]) for kind in mistral.contentchunk._CONTENT_CHUNK_VARIANTS}
    keys = chat_completion_chunk.ChoiceDelta.model_fields.keys() - {"tool_calls"}
    deltas = {key: chat("stop", **{key: {"name": "f"}}) for key in keys}

    assert outcomes(parts)[2] == {"text", "thinking"}
    assert outcomes(deltas) == [{"function_call"}, {"audio"}, {"role", "content", "refusal"}]


def test_output_of_a_type_that_no_sdk_has_yet_is_noted_if_it_looks_like_a_call():
    item = response("completed", output=[{"type": "robot_call", "call_id": "call_1"}])
    block = message("end_turn", {"type": "robot_use", "id": "toolu_1", "input": {}})

    assert "robot_call" in item.oddities[0]
    assert "robot_use" in block.oddities[0]
