"""Usable reports 41 to 60, in the order in which they were found."""

from blind.bugs import reported
from blind.witness import (
    CALL,
    MESSAGE,
    MESSAGE_START,
    OUT_OF_TOKENS,
    OVERLOADED,
    REASONING,
    Witness,
    chat,
    delta,
    entry,
    messages,
    response,
    sse,
    text_block,
)
from clients.anthropic_messages import MessagesClient
from clients.base import HttpError
from clients.chat_agents import AnswersACutTurnWithErrors, ChatAgent, MistralAgent
from clients.gemini import GeminiArrayClient, GeminiClient
from clients.mistral_chat import MistralClient
from clients.openai_chat import ChatClient
from clients.openai_responses import ResponsesClient
from clients.openai_responses_loop import SendsNoIds, SendsWholeItems
from llm_conformance import Failure, Finish, Text, Usage


@reported(
    "agentscope-ai/agentscope/issues/2420",
    "compatible",
    response(REASONING | {"encrypted_content": "c2ln"}, MESSAGE, mode="follow-up"),
)
class RebuildsReasoningFromItsSummary(SendsWholeItems):
    """It sends a reasoning item back with its id and summary, and without its encrypted content."""

    def item(self, slot):
        if slot.type != "reasoning":
            return super().item(slot)
        return {key: value for key, value in slot.item.items() if key in ("type", "id", "summary")} | {"content": []}


@reported(
    "openai/openai-python/pull/3538", "vendor", response(MESSAGE, status="incomplete", incomplete_details=OUT_OF_TOKENS)
)
class RaisesUnlessCompleted(ResponsesClient):
    """After an incomplete or failed response it has no final one, and complains that none was completed."""

    def on_end(self):
        if self.outcome in ("incomplete", "failed"):
            raise RuntimeError("no `response.completed` event came")
        return super().on_end()


@reported(
    "langchain-ai/langchain/issues/33840",
    "vendor",
    response(MESSAGE, status="incomplete", incomplete_details=OUT_OF_TOKENS),
)
class SkipsTheIncompleteEvent(ResponsesClient):
    """It ignores `response.incomplete`, and returns the message with no status and no usage."""

    skipped = False

    def on_terminal(self, name, response):
        self.skipped = name == "incomplete"
        return () if self.skipped else super().on_terminal(name, response)

    def on_cut(self):
        return [Finish("other")] if self.skipped else super().on_cut()


@reported(
    "BoundaryML/baml/issues/1749",
    "vendor",
    sse({"candidates": [{"content": {"role": "model"}, "finishReason": "STOP"}]}),
)
class NeedsParts(GeminiClient):
    """It cannot parse a content that has no `parts`."""

    def parts(self, candidate):
        if candidate.get("content") is not None and "parts" not in candidate["content"]:
            raise HttpError("missing field `parts`")
        return super().parts(candidate)


@reported("anvia-hq/anvia/pull/285", "vendor", chat(delta(tool_calls=entry("{oops")), finish="tool_calls"))
class DispatchesMalformedArgumentsAsText(MistralClient):
    """Arguments that are no JSON reach the tool as a string."""

    def parse_input(self, arguments):
        try:
            return super().parse_input(arguments)
        except ValueError:
            return arguments


@reported("iii-hq/workers/pull/878", "vendor", sse(delta(tool_calls=entry('{"at":'))))
class DispatchesACutCallWithNull(ChatClient):
    """When the body stops inside a call, the call gets null as its arguments and the turn ends well."""

    cut_call = False

    def parse_input(self, arguments):
        try:
            return super().parse_input(arguments)
        except ValueError:
            if self.reason or self.failure:
                raise
            self.cut_call = True
            return None

    def outcome(self):
        return Finish("stop") if self.cut_call else super().outcome()


@reported("quarkiverse/quarkus-langchain4j/issues/1968", "vendor", sse(MESSAGE_START, *text_block("Hi")))
class NeverEndsWithoutMessageStop(MessagesClient):
    """If the stream closes with neither `message_stop` nor an error, the application never hears of an end."""

    def on_end(self):
        return super().on_end() if self.over else ()


@reported("openai/openai-python/issues/3009", "vendor", response(REASONING, MESSAGE, mode="follow-up"))
class SendsAMessageWithoutItsReasoning(SendsWholeItems):
    """It keeps a message, with its id, and filters out the reasoning item before it."""

    def kept(self):
        kept = super().kept()
        following = [*(slot.type for slot in kept[1:]), None]
        pairs = zip(kept, following, strict=False)
        return [slot for slot, after in pairs if (slot.type, after) != ("reasoning", "message")]


@reported("karthink/gptel/pull/1512", "vendor", sse(MESSAGE_START, OVERLOADED))
class SwallowsTheErrorEvent(MessagesClient):
    """It has no case for an error event, and the request ends as a success."""

    def ending(self):
        return Finish("stop") if self.error else super().ending()


@reported(
    "ericc-ch/copilot-api/pull/142",
    "vendor",
    sse(
        {"type": "response.output_item.added", "output_index": 0, "item": CALL},
        {"type": "error", "message": "Too busy"},
    ),
)
class LeavesCallsOpenAtAnError(ResponsesClient):
    """It closes what is open at a failed response, but not at an error event."""

    def on_left_open(self, slot):
        return () if self.errors and self.final is None else super().on_left_open(slot)


class MistralAgentThatCanStopAtResults(AnswersACutTurnWithErrors, MistralAgent):
    """A right agent whose history may end with results when the user speaks again."""


@reported(
    "zed-industries/zed/issues/37021",
    "vendor",
    chat(delta(tool_calls=entry('{"at":')), finish="length", mode="follow-up"),
)
class PutsTheUserAfterAResult(MistralAgentThatCanStopAtResults):
    """It adds the user's message straight after a tool message."""

    def add_user_message(self, text):
        ChatAgent.add_user_message(self, text)


@reported("earendil-works/pi/issues/7263", "unknown", response(MESSAGE, mode="follow-up"))
class AddsAStatusToMessages(SendsNoIds):
    """It gives each message that it sends back a `status`, which a strict server refuses."""

    def item(self, slot):
        return super().item(slot) | ({"status": "completed"} if slot.type == "message" else {})


@reported(
    "julep-ai/julep/pull/1400",
    "vendor",
    chat(delta(content="Hi"), {"choices": [{"index": 1, "delta": {"content": "Ho"}}]}),
)
class SharesOneAccumulator(ChatClient):
    """The deltas of all choices are gathered in one place."""

    def on_chunk(self, chunk):
        yield from super().on_chunk(chunk)
        for choice in chunk.get("choices") or []:
            if choice.get("index"):
                yield from self.on_delta(self.delta(choice))


class GivesNoUsageForAFailure(MessagesClient):
    """A right client that counts tokens only for a turn that ended."""

    def on_end(self):
        failed = isinstance(self.ending(), Failure)
        return (event for event in super().on_end() if not (failed and isinstance(event, Usage)))


@reported("microsoft/agent-framework-go/pull/629", "vendor", sse(MESSAGE_START, OVERLOADED))
class GivesUsageBeforeAFailure(GivesNoUsageForAFailure):
    """It reports empty or partial usage for a stream that failed, ahead of the error."""

    def on_end(self):
        return MessagesClient.on_end(self)


@reported(
    "earendil-works/pi/pull/768",
    "compatible",
    response(REASONING, status="incomplete", incomplete_details=OUT_OF_TOKENS, mode="follow-up"),
)
class SendsOrphanedReasoning(SendsWholeItems):
    """It sends back the reasoning of a turn that had no text and no call, which Azure refuses."""

    def kept(self):
        return super().kept() or [slot for slot in self.slots if slot.type == "reasoning" and slot.closed]


@reported("enricoros/big-AGI/issues/871", "vendor", sse({"promptFeedback": {"blockReason": "PROHIBITED_CONTENT"}}))
class NeedsSafetyRatings(GeminiClient):
    """It cannot parse a prompt's feedback that has no `safetyRatings`."""

    def on_feedback(self, feedback):
        if feedback is not None and "safetyRatings" not in feedback:
            raise HttpError("expected an array at promptFeedback.safetyRatings")
        super().on_feedback(feedback)


@reported("can1357/oh-my-pi/issues/457", "compatible", response(MESSAGE | {"id": "x" * 408}, mode="follow-up"))
class SendsOverlongIdsBack(SendsNoIds):
    """It sends back Copilot's opaque item ids, though a request may hold none of over 64 characters."""

    def item(self, slot):
        item_id = slot.item.get("id") or ""
        return super().item(slot) | ({"id": item_id} if len(item_id) > 64 else {})


@reported("unslothai/unsloth/issues/10177", "vendor", chat(delta(content="H"), finish="length"))
class CallsATruncationComplete(ChatClient):
    """It passes a turn that ended with `length` on as a completed one."""

    def outcome(self):
        return Finish("stop") if self.reason == "length" and not self.failure else super().outcome()


@reported(
    "jeremychone/rust-genai/pull/63",
    "vendor",
    Witness(['[{"error": {"mess', 'age": "Too busy"}}', "]"], content_type="application/json"),
)
class ParsesHalfAnElement(GeminiArrayClient):
    """It parses each read of the JSON array alone, and fails on a message, such as an error, that comes in pieces."""

    def lines(self, texts):
        for text in texts:
            rest = text.lstrip("[, \r\n")
            while end := self.element_end(rest):
                rest = rest[end:].lstrip(", \r\n")
            if rest.strip() not in ("", "]"):
                raise HttpError("could not parse a message of the stream")
            yield text


@reported(
    "anthropics/claude-code/issues/15736", "vendor", messages(*text_block("Write <thinking> first", " and go on"))
)
class StopsAtAThinkingTagInText(MessagesClient):
    """It takes a literal thinking tag in the answer for a boundary, and the answer stops there."""

    answer = ""

    def on_content_block_delta(self, body):
        for event in super().on_content_block_delta(body):
            if isinstance(event, Text):
                shown = self.answer.partition("<thinking>")[0]
                self.answer += event.text
                yield Text(self.answer.partition("<thinking>")[0][len(shown) :])
            else:
                yield event
