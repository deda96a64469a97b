"""The field tables and the readers know every field and event of the pinned SDKs.

When a new release fails a test here, read what its docs say of the field or event. A field goes into its shape: under
`free` if it says nothing of the turn, and otherwise under `unset` or `kept`.
"""

import typing

import pytest
from anthropic import types as anthropic
from anthropic.types import raw_message_delta_event
from google.genai import types as genai
from mistralai.client import models as mistral
from ollama import ChatResponse, Message
from openai.types import CompletionUsage, responses
from openai.types.chat import chat_completion_chunk as chat
from openai.types.shared import ErrorObject

from llm_conformance import protocols
from llm_conformance.fuzz import turns
from llm_conformance.fuzz.field_changes import objects_of
from llm_conformance.protocols.openai_responses.events import CHANNELS, TERMINALS

MODELS = {
    "openai-chat": {
        "chunk": [chat.ChatCompletionChunk],
        "choice": [chat.Choice],
        "delta": [chat.ChoiceDelta],
        "tool call entry": [chat.ChoiceDeltaToolCall],
        "function": [chat.ChoiceDeltaToolCallFunction],
        "usage": [CompletionUsage],
        "error": [ErrorObject],
    },
    "mistral-chat": {
        "chunk": [mistral.CompletionChunk],
        "choice": [mistral.CompletionResponseStreamChoice],
        "delta": [mistral.DeltaMessage],
        "thinking part": [mistral.ThinkChunk],
        "tool call entry": [mistral.ToolCall],
        "function": [mistral.FunctionCall],
        "usage": [mistral.UsageInfo],
    },
    "openai-responses": {
        "response": [responses.Response],
        "message": [responses.ResponseOutputMessage],
        "output_text part": [responses.ResponseOutputText],
        "reasoning item": [responses.ResponseReasoningItem],
        "function_call": [responses.ResponseFunctionToolCall],
        "output_text event": [responses.ResponseTextDeltaEvent, responses.ResponseTextDoneEvent],
        "usage": [responses.ResponseUsage],
        "error": [responses.ResponseError],
    },
    "anthropic-messages": {
        "message": [anthropic.Message],
        "usage of message_start": [anthropic.Usage],
        "text block": [anthropic.TextBlock],
        "thinking block": [anthropic.ThinkingBlock],
        "tool_use block": [anthropic.ToolUseBlock],
        "delta of message_delta": [raw_message_delta_event.Delta],
        "usage of message_delta": [anthropic.MessageDeltaUsage],
        "error": [anthropic.APIErrorObject],
    },
    "gemini": {
        "chunk": [genai.GenerateContentResponse],
        "candidate": [genai.Candidate],
        "content": [genai.Content],
        "part": [genai.Part],
        "functionCall": [genai.FunctionCall],
        "usageMetadata": [genai.GenerateContentResponseUsageMetadata],
    },
    "ollama-chat": {
        "chunk": [ChatResponse],
        "message": [Message],
        "call": [Message.ToolCall],
        "function": [Message.ToolCall.Function],
    },
}
SENT_BUT_IN_NO_TYPE = {
    ("openai-chat", "chunk"): {"error"},
    ("openai-chat", "delta"): {"reasoning_content"},
    ("mistral-chat", "chunk"): {"p"},
}


def shapes_of(protocol):
    return {shape.name: shape for shape in protocols.get(protocol).field_table.shapes}


def types_of(union):
    members = typing.get_args(typing.get_args(union)[0])
    return {typing.get_args(member.model_fields["type"].annotation)[0] for member in members}


@pytest.mark.parametrize(("protocol", "name"), [(protocol, name) for protocol in MODELS for name in MODELS[protocol]])
def test_a_shape_has_the_fields_of_its_type_and_knows_which_are_optional(protocol, name):
    shape = shapes_of(protocol)[name]
    varied = [*shape.free, *shape.implied.split(), *shape.unset]
    is_optional = {key.removesuffix("?"): key.endswith("?") for key in varied}
    in_sdk = dict.fromkeys(SENT_BUT_IN_NO_TYPE.get((protocol, name), ()), True)
    for model in MODELS[protocol][name]:
        in_sdk |= {field.alias or key: not field.is_required() for key, field in model.model_fields.items()}

    assert sorted([*is_optional, *shape.kept.split()]) == sorted(in_sdk)
    assert is_optional == {key: in_sdk[key] for key in is_optional}


@pytest.mark.parametrize("protocol", protocols.NAMES)
def test_every_shape_is_found_in_some_turn(protocol):
    wires = [protocols.get(protocol).write(steps, "1") for steps in turns.BASE_TURNS]
    lost = [name for name, shape in shapes_of(protocol).items() if not any(objects_of(shape, wire) for wire in wires)]

    assert lost == []


def test_every_responses_event_is_read_or_is_known_to_add_nothing():
    names = {name.removeprefix("response.") for name in types_of(responses.ResponseStreamEvent)}
    strings = {f"{channel}.{stage}" for channel in CHANNELS for stage in ("delta", "done")}
    unread = names - strings - {*TERMINALS, "error", "output_item.added", "output_item.done"}

    # The audio is noted as output that `expect` cannot hold. The rest is progress, or comes again in a done item.
    assert {name.rpartition(".")[0] or name for name in unread} == {
        *("created", "queued", "in_progress", "audio", "audio.transcript", "compaction", "content_part"),
        *("reasoning_summary_part", "output_text.annotation", "shell_call_command", "shell_call_output_content"),
        *("code_interpreter_call", "code_interpreter_call_code", "file_search_call", "web_search_call"),
        *("image_generation_call", "mcp_call", "mcp_call_arguments", "mcp_list_tools"),
    }


def test_every_messages_event_and_delta_is_known():
    assert types_of(anthropic.RawMessageStreamEvent) == {
        f"{thing}_{stage}" for thing in ("message", "content_block") for stage in ("start", "delta", "stop")
    }
    assert types_of(anthropic.RawContentBlockDelta) == {
        f"{kind}_delta" for kind in ("text", "thinking", "signature", "input_json", "citations")
    }
