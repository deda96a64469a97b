"""Usable reports 21 to 40, in the order in which they were found."""

import json
import re

from blind.bugs import reported
from blind.witness import (
    MESSAGE,
    MESSAGE_START,
    OVERLOADED,
    REASONING,
    Witness,
    block,
    candidate,
    chat,
    delta,
    entry,
    messages,
    response,
    sse,
    text_block,
    tool_block,
)
from clients.anthropic_messages import MessagesClient
from clients.base import HttpError
from clients.chat_agents import ChatAgent, MistralAgent
from clients.gemini import GeminiClient
from clients.mistral_chat import MistralClient
from clients.openai_chat import ChatClient
from clients.openai_responses import ResponsesClient
from clients.openai_responses_loop import SendsNoIds, SendsWholeItems
from clients.part_agents import MessagesAgent
from llm_conformance import Failure, Finish, ToolCall


@reported("nullclaw/nullclaw/pull/594", "compatible", chat(delta(content="", reasoning_content="Hm")))
class NeverReadsReasoningContent(ChatClient):
    """It skips `reasoning_content`, and fails for want of content if the turn has nothing else."""

    skipped = answered = False

    def on_delta(self, delta):
        self.skipped |= bool(delta.get("reasoning_content"))
        self.answered |= bool(self.text(delta) or self.entries(delta))
        return super().on_delta(delta | {"reasoning_content": None})

    def outcome(self):
        if self.skipped and not self.answered and not self.failure:
            return Failure("no content in the response")
        return super().outcome()


@reported(
    "MacPaw/OpenAI/pull/318",
    "unknown",
    Witness([piece.replace("\n", "\r\n") for piece in chat(delta(content="Hi")).pieces]),
)
class MissesCrlfBlankLines(ChatClient):
    """It does not see the end of an event in two CRLFs."""

    def decode(self, pieces):
        rest = ""
        for text in super().decode(pieces):
            text = (rest + text).replace("\r\n\r\n", "\r\n")
            rest = re.search(r"(\r\n\r|\r\n|\r)?\Z", text).group()
            yield text.removesuffix(rest)
        yield rest


@reported(
    "musistudio/claude-code-router/pull/1216",
    "vendor",
    sse(candidate({"text": "H"}), candidate({"text": "i"}, finishReason="STOP")),
)
class ReadsTheReasonFromTheFirstChunk(GeminiClient):
    """It looks for the finish reason only in the first chunk, and has none if a later one brings it."""

    first_has_reason = None

    def on_candidate(self, candidate):
        if self.first_has_reason is None:
            self.first_has_reason = bool(self.finish_word(candidate))
        return super().on_candidate(candidate)

    def ending_for(self, word):
        return super().ending_for(word) if self.first_has_reason else Finish("other")


@reported(
    "woocommerce/woocommerce-android/pull/15764",
    "vendor",
    chat(delta(tool_calls=entry("{oops")), finish="tool_calls", mode="loop"),
)
class AnswersACallThatItLeftOut(ChatAgent):
    """A call with malformed arguments is left out of the assistant's message, but its error result is sent."""

    def assistant_message(self, calls):
        made = zip(calls, self.kept_calls(), strict=True)
        return super().assistant_message([sent for sent, (_, event) in made if isinstance(event, ToolCall)])


@reported(
    "cloudwego/eino/issues/426", "vendor", chat(delta(tool_calls=entry("")), delta(tool_calls=entry('{"at":1}', None)))
)
class JoinsArgumentsByName(ChatClient):
    """It gathers arguments under the function's name, which only a call's first fragment has."""

    def arguments(self, entry):
        return super().arguments(entry) if self.name(entry) else ""


@reported("NousResearch/hermes-agent/issues/106006", "vendor", chat(delta(content=[{"type": "text", "text": "Hi"}])))
class TakesContentForAString(MistralClient):
    """It calls a method of strings on content that is a list."""

    def text(self, delta):
        (delta.get("content") or "").strip()
        return super().text(delta)


@reported("router-for-me/CLIProxyAPI/issues/4167", "guarded", sse(candidate({"text": "Hi"}), "[DONE]"))
class NeverEndsAtDone(GeminiClient):
    """A stream that ends with `[DONE]` and no finish reason gets no ending at all."""

    saw_done = False

    def on_message(self, event, data):
        self.saw_done |= data == "[DONE]"
        return super().on_message(event, data)

    def on_end(self):
        if self.word or self.error or self.blocked or not self.saw_done:
            yield from super().on_end()


@reported(
    "agentjido/req_llm/issues/65",
    "vendor",
    Witness([json.dumps(OVERLOADED)], status=529, content_type="application/json"),
)
class IgnoresTheStatus(MessagesClient):
    """The body of an HTTP error goes to the event parser, and the caller gets an empty, successful stream."""

    def check_status(self, response):
        pass

    def ending(self):
        return super().ending() if self.response.status == 200 or self.error else Finish("stop")


@reported("looplj/axonhub/pull/2259", "guarded", sse(candidate({"text": "Hi"}, finishReason="STOP")))
class NeedsAResponseId(GeminiClient):
    """It fails on a stream that has no `responseId`."""

    response_id = None

    def on_chunk(self, chunk):
        self.response_id = self.response_id or chunk.get("responseId")
        if chunk.get("candidates") and not self.response_id:
            raise HttpError("the response has no id")
        return super().on_chunk(chunk)


@reported("openai/openai-python/issues/3008", "vendor", response(REASONING, MESSAGE, mode="follow-up"))
class SendsUnsetFieldsAsNull(SendsWholeItems):
    """It dumps each reasoning item with a null for every field that the server left out."""

    def item(self, slot):
        unset = dict.fromkeys(("status", "content", "encrypted_content")) if slot.type == "reasoning" else {}
        return unset | super().item(slot)


@reported(
    "foundation-model-stack/fms-guardrails-orchestrator/pull/436",
    "compatible",
    sse({"error": {"message": "Too many logprobs", "code": 400}}, "[DONE]"),
)
class GivesAGenericError(ChatClient):
    """An error that comes in the stream is passed on as an internal error, without its message."""

    def error(self, event, chunk):
        return super().error(event, chunk) and "internal server error"


@reported("strands-agents/harness-sdk/pull/1989", "vendor", sse(MESSAGE_START, *text_block("Hi")))
class ReadsUsageFromTheLastEvent(MessagesClient):
    """It takes the usage from the last event, which has none if the stream stops before `message_stop`."""

    def on_end(self):
        if not self.over:
            raise AttributeError("the last event has no attribute 'message'")
        return super().on_end()


@reported("GetStream/Vision-Agents/pull/501", "vendor", response(status="failed", error={"message": "Too busy"}))
class WaitsForAnErrorEventThatNeverComes(ResponsesClient):
    """It handles `response.error`, which does not exist, and so returns normally after a real failure."""

    def on_end(self):
        for event in super().on_end():
            yield Finish("stop") if self.errors and isinstance(event, Failure) else event


@reported("vercel/ai/issues/2477", "vendor", chat(delta(tool_calls=entry("{}")), finish="tool_calls", mode="loop"))
class SendsResultsWithoutIds(MistralAgent):
    """Its tool messages have no `tool_call_id`."""

    def arranged(self, message, results):
        return super().arranged(message, [{"role": "tool", "content": result["content"]} for result in results])


@reported("earendil-works/pi/issues/3369", "vendor", response(REASONING, MESSAGE, mode="follow-up"))
class ReplaysReasoningThatWasNotStored(SendsNoIds):
    """With `store: false` it sends reasoning items back verbatim, ids included, for the server to look up."""

    settings = {"store": False}  # noqa: RUF012

    def item(self, slot):
        return slot.item if slot.type == "reasoning" else super().item(slot)


THINKING = block(
    0,
    {"type": "thinking", "thinking": "", "signature": ""},
    {"type": "thinking_delta", "thinking": "Hm"},
    {"type": "signature_delta", "signature": "c2ln"},
)


@reported(
    "sepivip/SeekerClaw/pull/431", "vendor", messages(*THINKING, *tool_block(1, "{}"), stop="tool_use", mode="loop")
)
class SendsThinkingAsItOpened(MessagesAgent):
    """It drops the deltas of thinking and of signatures, and sends the block back as empty as it began."""

    def on_content_block_delta(self, body):
        if body["delta"]["type"] in ("thinking_delta", "signature_delta"):
            return ()
        return super().on_content_block_delta(body)

    def keeps(self, block):
        return block["type"] == "thinking" or super().keeps(block)


@reported("zhukunpenglinyutong/jetbrains-cc-gui/pull/1205", "vendor", messages(*text_block("150", "0")))
class TakesARepeatForAReplay(MessagesClient):
    """It drops a delta with which its block's text already begins or ends."""

    def __init__(self):
        super().__init__()
        self.texts = {}

    def on_content_block_delta(self, body):
        if text := body["delta"].get("text"):
            so_far = self.texts.get(body["index"], "")
            if so_far.startswith(text) or so_far.endswith(text):
                return ()
            self.texts[body["index"]] = so_far + text
        return super().on_content_block_delta(body)


@reported(
    "mozilla-ai/any-llm/pull/1151",
    "vendor",
    sse(delta("stop"), {"choices": [], "usage": {"prompt_tokens": 5, "completion_tokens": 1}}, "[DONE]"),
)
class MissesTrailingUsage(ChatClient):
    """It reports the usage at the finish reason, and so misses a later chunk that holds it."""

    def on_usage(self, usage):
        if not self.reason:
            super().on_usage(usage)


@reported("NVIDIA/TensorRT-LLM/pull/18289", "vendor", sse(delta(content="H")))
class EndsACutStreamCleanly(ChatClient):
    """A stream that stops before its finish reason and `[DONE]` ends as a normal turn."""

    def outcome(self):
        return super().outcome() if self.done or self.failure or self.reason else Finish("stop")


@reported(
    "PAIR-code/deliberate-lab/pull/809", "vendor", sse(candidate({"text": "H"}, {"text": "i"}, finishReason="STOP"))
)
class ReadsOneTextPart(GeminiClient):
    """Of several parts of the answer in one response, it keeps only the first."""

    def parts(self, candidate):
        parts = super().parts(candidate)
        texts = [index for index, part in enumerate(parts) if part.get("text") and not part.get("thought")]
        return [part for index, part in enumerate(parts) if index not in texts[1:]]
