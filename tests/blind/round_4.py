"""Usable reports 61 to 80, in the order in which they were found."""

import contextlib
import http.client
import json
import time
from urllib.parse import urlsplit

from blind.bugs import reported
from blind.witness import (
    CALL,
    MESSAGE,
    MESSAGE_START,
    REASONING,
    Witness,
    block,
    chat,
    delta,
    messages,
    response,
    sse,
    text_block,
    tool_block,
)
from clients.anthropic_messages import MessagesClient
from clients.base import HttpError
from clients.chat_agents import ChatAgent, MistralAgent
from clients.mistral_chat import MistralClient
from clients.openai_chat import ChatClient
from clients.openai_responses import ResponsesClient
from clients.openai_responses_loop import SendsPreviousResponseId, SendsWholeItems, user
from clients.part_agents import MessagesAgent
from clients.styles import NeverAnnounces
from clients.timing import Timely
from clients.usage_details import MessagesDetailsClient
from llm_conformance import Failure, Finish, Reasoning


def interrupted(*pieces, **options):
    """A short Chat Completions answer with these pieces in its middle."""
    first, *rest = chat(delta(content="H"), delta(content="i")).pieces
    return Witness([first, *pieces, *rest], **options)


def counted(**usage):
    """A short Messages answer whose `message_delta` has this usage."""
    last = {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": usage}
    return sse(MESSAGE_START, *text_block("Hi"), last, {"type": "message_stop"})


THOUGHT = {"type": "thinking", "thinking": [{"type": "text", "text": "Hm"}]}


@reported(
    "OpenMinis/OpenMinis/issues/87", "vendor", chat(delta(content=[THOUGHT]), delta(content="Hi"), mode="follow-up")
)
class SendsMistralReasoningContent(MistralAgent):
    """The reasoning in its history goes out as `reasoning_content`, a field that Mistral forbids."""

    def content(self):
        return ChatAgent.content(self)

    def message_state(self):
        return {"reasoning_content": self.said(Reasoning)} if self.said(Reasoning) else {}


class GivesUpOnSilence(ChatClient):
    """A right client that fails the turn when no byte comes for some seconds."""

    patience = 5

    def post(self, url):
        host = urlsplit(url).netloc
        with contextlib.closing(http.client.HTTPConnection(host, timeout=self.patience)) as connection:
            try:
                connection.request("POST", url.removeprefix(f"http://{host}"), json.dumps(self.body))
                with connection.getresponse() as self.response:
                    self.check_status(self.response)
                    yield from iter(self.response.read1, b"")
            except TimeoutError:
                raise HttpError("the stream went silent") from None


@reported("2389-research/tracker/issues/575", "vendor", interrupted(6))
class WaitsOutAnySilence(GivesUpOnSilence):
    """It has no deadline for a read, so a stream that stalls holds its caller for as long as it stays open."""

    patience = None


@reported(
    "langchain-ai/langchain/pull/40372",
    "vendor",
    messages(*text_block("Hi"), *tool_block(1, "{oops"), stop="tool_use", mode="loop"),
)
class AnswersAToolUseThatItLeftOut(MessagesAgent):
    """A `tool_use` block with malformed input is left out of the history, but its error result is sent."""

    def arranged(self, content, results):
        malformed = {call.id for call in self.calls if call.json and self.parse_input(call.json) is None}
        content = [block for block in content if block.get("id") not in malformed]
        return [message for message in super().arranged(content, results) if message["content"]]


@reported("vercel/ai/pull/15492", "vendor", response(REASONING, CALL, mode="loop"))
class RefersToItemsOfThePreviousResponse(SendsPreviousResponseId):
    """Beside `previous_response_id` it sends references to that response's items, so the server has each twice."""

    def with_references(self, history, items):
        references = [{"type": "item_reference", "id": item["id"]} for item in items if item.get("id")]
        return history | {"input": [*references, *history["input"]]}

    def history(self):
        return self.with_references(super().history(), [slot.item for slot in self.slots])

    def after_reply(self, history, reply):
        return self.with_references(super().after_reply(history, reply), reply["output"])


@reported("damianvtran/local-operator/pull/187", "vendor", chat(delta(refusal="No"), finish="content_filter"))
class HidesRefusals(ChatClient):
    """It drops the text in `refusal`, and reports `content_filter` as a normal stop."""

    def text(self, delta):
        return super().text(delta | {"refusal": None})

    def outcome(self):
        return Finish("stop") if self.reason == "content_filter" and not self.failure else super().outcome()


@reported("linagora/openrag/pull/462", "compatible", sse(delta(content="H"), delta("stop", content="i"), "[DONE]"))
class SkipsTheDeltaBesideAFinishReason(ChatClient):
    """It does not read the delta of a chunk that has a finish reason."""

    def delta(self, choice):
        return {} if self.finish_reason(choice) else super().delta(choice)


@reported(
    "theopenco/llmgateway/pull/676",
    "vendor",
    Witness([json.dumps({"error": {"message": "Too long"}})], status=400, content_type="application/json"),
)
class ReportsOnlyTheStatus(ChatClient):
    """It passes an HTTP error on with its status, and with nothing of what the provider said."""

    def check_status(self, response):
        if response.status != 200:
            raise HttpError(f"HTTP {response.status} {response.reason}")


@reported(
    "mistralai/client-python/issues/325",
    "vendor",
    chat(delta(content=[{"type": "reference", "reference_ids": ["doc_a"]}, {"type": "text", "text": "Hi"}])),
)
class NeedsNumbersAsReferenceIds(MistralClient):
    """It fails on a reference chunk that has a string among its ids."""

    def parts(self, delta):
        parts = super().parts(delta)
        references = [part for part in parts if part["type"] == "reference"]
        if any(isinstance(each, str) for part in references for each in part.get("reference_ids") or []):
            raise ValueError("a reference id is not an integer")
        return parts


class FailsAnEmptyAnswer(ChatClient):
    """A right client for which a normal stop with no text and no call is a failure."""

    answered = False

    def on_delta(self, delta):
        self.answered |= bool(self.text(delta) or self.entries(delta))
        return super().on_delta(delta)

    def outcome(self):
        outcome = super().outcome()
        return Failure("the model gave no answer") if outcome == Finish("stop") and not self.answered else outcome


@reported("turnstonelabs/turnstone/pull/1111", "vendor", chat(delta(content="")))
class AcceptsAnEmptyAnswer(FailsAnEmptyAnswer):
    """It takes a stop with no text and no call for a finished turn, with no retry and no error."""

    def outcome(self):
        return ChatClient.outcome(self)


@reported(
    "eidolon-ai/eidolon/pull/956", "vendor", messages(*text_block(), *tool_block(1, "{}"), stop="tool_use", mode="loop")
)
class SendsEmptyTextBlocks(MessagesAgent):
    """It keeps a text block with no text in the assistant's message."""

    def keeps(self, block):
        return (block["type"] == "text" and not block["text"]) or super().keeps(block)


@reported("flwrlabs/flower/pull/7930", "vendor", response(MESSAGE, mode="loop"))
class AsksAgainAfterTheAnswer(SendsWholeItems):
    """When the model answers with no call, it sends the same input once more and takes the second answer."""

    def is_answer(self, reply):
        return reply.get("status") == "completed" and not any(map(self.is_call, reply.get("output") or []))

    def history(self):
        if self.final and self.is_answer(self.final | {"output": [slot.item for slot in self.slots]}):
            history = {"input": [user(self.request.prompt)]}
            return self.after_reply(history, super().send(self.request, history))
        return super().history()

    def send(self, request, history):
        reply = super().send(request, history)
        return super().send(request, history) if self.is_answer(reply) else reply


@reported(
    "anthropics/anthropic-sdk-python/pull/1703",
    "vendor",
    counted(output_tokens=9, output_tokens_details={"thinking_tokens": 7}),
)
class MissesTheThinkingTokens(MessagesDetailsClient):
    """It copies all the usage of `message_delta` but `output_tokens_details`."""

    def on_message_delta(self, body):
        return super().on_message_delta(body | {"usage": (body.get("usage") or {}) | {"output_tokens_details": None}})


@reported("charmbracelet/crush/pull/3905", "unknown", sse(delta(reasoning_content="Hm"), mode="follow-up"))
class SendsATurnOfReasoningAlone(ChatAgent):
    """It drops an empty turn unless that has reasoning, and then sends it with null content and no calls."""

    def empty_turn(self):
        return [self.assistant_message([])] if self.said(Reasoning) else super().empty_turn()


class GivesCallsOnlyAtTheEnd(NeverAnnounces, MessagesClient):
    """A right client whose caller first hears of a call in the final response."""


@reported("Lingtai-AI/lingtai-kernel/pull/804", "vendor", sse(MESSAGE_START, *tool_block(0, '{"at":1}')[:-1]))
class ForgetsACallThatNeverStopped(GivesCallsOnlyAtTheEnd):
    """A call whose `content_block_stop` never comes leaves no trace in the final response."""

    def settle(self, call):
        return super().settle(call) if call.stopped else ()


class GivesUpOnCommentsAlone(GivesUpOnSilence):
    """A right client that also fails the turn when nothing but comments comes for some seconds."""

    def messages(self, lines):
        return super().messages(self.watched(lines))

    def watched(self, lines):
        last_data = time.monotonic()
        for line in lines:
            if line.startswith("data"):
                last_data = time.monotonic()
            elif line.startswith(":") and time.monotonic() - last_data > self.patience:
                raise HttpError("the stream brings only comments")
            yield line


@reported("ThomasPritchard/NeuralNote/issues/249", "compatible", interrupted(*[3, ": wait\n\n"] * 2))
class TakesCommentsForProgress(GivesUpOnCommentsAlone):
    """Its only deadline is for a read, so keep-alive comments can hold a stuck turn open without end."""

    def watched(self, lines):
        return lines


class LeavesOutATurnOfThinkingAlone(MessagesAgent):
    """A right agent that sends nothing for a turn with only thinking in it."""

    def content(self):
        content = super().content()
        return [] if all(block["type"] == "thinking" for block in content) else content


SIGNED_THINKING = block(
    0,
    {"type": "thinking", "thinking": "", "signature": ""},
    {"type": "thinking_delta", "thinking": "Hm"},
    {"type": "signature_delta", "signature": "c2ln"},
)


@reported("tailcallhq/forgecode/issues/3071", "vendor", messages(*SIGNED_THINKING, mode="follow-up"))
class EndsAMessageWithThinking(LeavesOutATurnOfThinkingAlone):
    """A turn of signed thinking with no text and no call goes back as a message whose last block is thinking."""

    def content(self):
        return MessagesAgent.content(self)

    def is_worth_sending(self, content):
        return True


@reported("anthropics/anthropic-sdk-python/issues/424", "vendor", counted(output_tokens=6))
class KeepsTheOpeningOutputCount(MessagesClient):
    """Its count of output tokens stays at that of `message_start`."""

    def on_message_delta(self, body):
        return super().on_message_delta(body | {"usage": (body.get("usage") or {}) | {"output_tokens": None}})


class TimelyChatClient(Timely, ChatClient):
    """A right client that passes text on as it comes."""


@reported("RESMP-DEV/ccr-rust/pull/25", "vendor", interrupted(1, mode="live"))
class ReadsTheWholeBodyFirst(TimelyChatClient):
    """It passes nothing on until the provider's body has ended."""

    def decode(self, pieces):
        return super().decode(list(pieces))


@reported(
    "BerriAI/litellm/pull/39723", "vendor", response(MESSAGE | {"content": [{"type": "refusal", "refusal": "No"}]})
)
class DropsRefusalParts(ResponsesClient):
    """It drops the text of a refusal, which leaves an empty turn with a normal ending."""

    def on_event(self, name, body):
        return () if name.startswith("refusal.") else super().on_event(name, body)

    def words(self, item):
        return super().words(item | {"content": [part for part in item.get("content") or [] if "text" in part]})


@reported("withceleste/celeste-python/pull/26", "vendor", messages(*text_block("Hi")))
class EndsWithoutTheStopReason(MessagesClient):
    """The last chunk that it gives has no finish reason, whatever `message_delta` said."""

    def ending(self):
        ending = super().ending()
        return Finish("other") if self.over and isinstance(ending, Finish) else ending
