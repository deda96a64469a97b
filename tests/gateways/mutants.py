"""Gateways with one realistic fault each. `caught` names the test that shows it, the invariant and the fault's code."""

import json
from dataclasses import replace
from typing import NamedTuple

from gateways import liberties
from gateways.routes import (
    PASS_THROUGHS,
    ChatOverGemini,
    ChatOverMessages,
    MessagesOverChat,
    MessagesOverGemini,
    ResponsesOverChat,
    ResponsesOverMessages,
)
from gateways.translating import Result, sse
from llm_conformance import Finish, ToolCall, Usage


class Mutant(NamedTuple):
    gateway: type
    test: str
    invariant: str
    code: str


MUTANTS = []


def caught(test, invariant, code):
    def register(gateway):
        MUTANTS.append(Mutant(gateway, test, invariant, code))
        return gateway

    return register


# Streams


@caught("openai-chat/sensenova-late-reasoning", "reasoning-kept", "wrong-reasoning")
class DropsReasoningAfterTheFinishReason(MessagesOverChat):
    def reasoning(self, text):
        return () if self.reader.reason else super().reasoning(text)


@caught("openai-chat/nvidia-late-tool", "tool-not-lost", "whole-call-dropped")
class StopsReadingAtTheFinishReason(MessagesOverChat):
    def events(self, response):
        on_message = self.reader.on_message
        self.reader.on_message = lambda name, data: () if self.reader.reason else on_message(name, data)
        return super().events(response)


@caught("openai-chat/utf8-split", "text-kept", "wrong-text")
class DecodesEachReadAlone(PASS_THROUGHS["openai-chat"]):
    def answer(self, path, body):
        return (piece.decode(errors="replace").encode() for piece in super().answer(path, body))


@caught("openai-chat/text-whitespace", "text-kept", "wrong-text")
class SkipsBlankDeltas(MessagesOverChat):
    def text(self, text):
        return super().text(text) if text.strip() else ()


@caught("openai-chat/arguments-cut-by-eof-before-first-byte", "tool-input-whole", "unfinished-call")
class MendsACutCall(MessagesOverChat):
    def calls_in(self, events):
        mended = [ToolCall(call_id, name, input={}) for call_id, name, _ in self.broken_calls()]
        return super().calls_in([*events, *mended])

    def ending_in(self, events):
        return Finish("stop") if self.broken_calls() else super().ending_in(events)


@caught("openai-chat/arguments-malformed", "tool-not-lost", "unfinished-call-dropped")
class DropsABrokenCallSilently(MessagesOverChat):
    def pass_on_broken_calls(self, is_whole):
        return ()


@caught("anthropic-messages/one-call", "tool-input-whole", "wrong-input")
class EncodesArgumentsTwice(ChatOverMessages):
    def arguments(self, call):
        return json.dumps(super().arguments(call))


@caught("anthropic-messages/search-then-call", "tool-input-whole", "invented-call")
class HandsOverTheServersCalls(ChatOverMessages):
    features = ChatOverMessages.features | {"server-tools"}

    def tools_of(self, body):
        return {}

    def events(self, response):
        self.reader.is_call = lambda block: block["type"].endswith("tool_use")
        return super().events(response)


# Form


@caught("openai-chat/one-call", "well-formed", "left-open")
class NeverStopsItsBlocks(MessagesOverChat):
    def stop_block(self):
        self.open_type = None
        return ()


@caught("openai-chat/plain-reasoning", "well-formed", "wrong-kind")
class PutsTextInTheThinkingBlock(MessagesOverChat):
    def text(self, text):
        if self.open_type == "thinking":
            return [self.delta(type="text_delta", text=text)]
        return super().text(text)


@caught("openai-chat/plain-text", "well-formed", "wrong-event-name")
class LeavesEventsUnnamed(MessagesOverChat):
    def event(self, kind, **keys):
        return sse({"type": kind, **keys})


@caught("anthropic-messages/text-before-two-calls", "well-formed", "wrong-index")
class UsesTheBlocksIndexForACall(ChatOverMessages):
    def next_call_index(self):
        return list(self.reader.by_index)[super().next_call_index()]


@caught("gemini/plain-text", "well-formed", "sent-again")
class RepeatsTheRole(ChatOverGemini):
    def text(self, text):
        yield self.chunk({"role": "assistant", "content": text})


@caught("openai-chat/plain-text", "well-formed", "never-opened")
class SendsDeltasWithoutTheirPart(ResponsesOverChat):
    def add_part(self):
        return ()


@caught("openai-chat/one-call", "well-formed", "copies-differ")
class LeavesTheFinalOutputEmpty(ResponsesOverChat):
    def final_output(self):
        return []


@caught("gemini/plain-text", "well-formed", "value-changed")
class IgnoresTheResponseId(liberties.MakesUpAnIdForEachChunk):
    pass


@caught("openai-chat/role-absent", "well-formed", "value-changed")
class GivesEachChunkItsOwnId(liberties.RewritesEachEvent):
    """The input's own irregularity excuses no other."""

    count = 0

    def edited(self, chunk):
        self.count += 1
        return chunk | {"id": f"chatcmpl-{self.count}"}


# Endings


@caught("openai-chat/length", "honest-ending", "wrong-finish")
class CallsTheLimitAStop(MessagesOverChat):
    def reason(self, reason, calls):
        return super().reason("stop", calls)


@caught("gemini/call-then-safety", "honest-ending", "wrong-finish")
class LetsACallOutrankTheFilter(ChatOverGemini):
    def reason(self, reason, calls):
        return "tool_calls" if calls else super().reason(reason, calls)


@caught("anthropic-messages/overloaded-mid-stream", "honest-ending", "wrong-finish")
class TurnsAnErrorIntoAStop(ChatOverMessages):
    def error(self, message):
        return self.finish("stop", Usage(0, 0, 0, 0))


@caught("openai-chat/socket-cut", "honest-ending", "wrong-finish")
class CompletesACutStream(ResponsesOverChat):
    def on_broken_stream(self, error):
        return Finish("stop")


@caught("openai-chat/http-429", "ending-explained", "message-lost")
class HidesTheProvidersMessage(MessagesOverChat):
    def refuse(self, status, message):
        return super().refuse(500, "Internal error")


@caught("anthropic-messages/plain-text", "well-formed", "unknown-word")
class PassesOnTheProvidersFinishWord(ChatOverMessages):
    def reason(self, reason, calls):
        return self.reader.stop_reason


@caught("gemini/plain-text", "well-formed", "no-last-event")
class ForgetsDone(ChatOverGemini):
    def last_event(self):
        return ()


@caught("openai-chat/azure-empty-first-chunk", "survives", "good-turn-failed")
class FailsOnAChunkWithoutChoices(MessagesOverChat):
    def events(self, response):
        def first_choice(chunk):
            (choice,) = chunk["choices"]
            return [choice]

        self.reader.choices = first_choice
        return super().events(response)


@caught("non-streamed/openai-chat/length", "honest-ending", "wrong-finish")
class CallsTheLimitAStopInAReply(MessagesOverChat):
    def reply(self, turn, reason, usage):
        return super().reply(turn, "stop", usage)


# Usage


@caught("openai-chat/plain-text", "usage-kept", "wrong-usage")
class ReportsZeroCounts(MessagesOverChat):
    def usage_in(self, events):
        return Usage(0, 0, 0, 0)


@caught("openai-chat/usage-details", "usage-kept", "wrong-usage")
class CountsCachedTokensTwice(MessagesOverChat):
    def counts(self, usage):
        return super().counts(usage) | {"input_tokens": usage.input_tokens}


@caught("gemini/usage-details", "usage-kept", "wrong-usage")
class LeavesThoughtsOutOfTheTotal(ChatOverGemini):
    def counts(self, usage):
        return super().counts(replace(usage, output_tokens=usage.output_tokens - usage.reasoning_tokens))


@caught("anthropic-messages/plain-text", "usage-kept", "no-usage")
class SendsNoUsage(ChatOverMessages):
    def finish(self, reason, usage):
        yield self.chunk({}, reason)
        yield from self.last_event()


# Ids


@caught("gemini/parallel-calls-same-name", "well-formed", "duplicate-id")
class UsesTheNameAsTheId(MessagesOverGemini):
    def id_for(self, call, number):
        return call.name


@caught("openai-chat/id-absent", "well-formed", "missing-field")
class PassesOnAMissingId(MessagesOverChat):
    def id_for(self, call, number):
        return call.id or ""


@caught("loop/openai-chat/kimi-call-id", "state-returned", "call-id-changed")
class NeverRestoresIds(liberties.RenamesCallsInMessages):
    def restored(self, call_id, original_ids):
        return call_id


@caught("loop/anthropic-messages/one-call", "history-paired", "call-without-result")
class RestoresTheCallsIdButNotTheResults(liberties.RenamesCallsInChat):
    def restored(self, call_id, original_ids):
        return call_id


# The way back


@caught("loop/anthropic-messages/thinking-then-call", "state-returned", "thinking-dropped")
class LosesSignedThinking(liberties.KeepsNoState, ResponsesOverMessages):
    pass


@caught("loop/anthropic-messages/thinking-then-call", "history-valid", "thinking-unsigned")
class SendsReasoningBackAsUnsignedThinking(liberties.KeepsNoState, ChatOverMessages):
    def assistant_message(self, turn, kept):
        message = super().assistant_message(turn, kept)
        return message | {"content": [{"type": "thinking", "thinking": turn.reasoning}, *message["content"]]}


@caught("loop/openai-chat/deepseek-reasoning-with-call", "state-returned", "deepseek-reasoning-dropped")
class LosesReasoning(MessagesOverChat):
    def assistant_message(self, turn, kept):
        return super().assistant_message(turn, kept and kept | {"fields": {}})


@caught("loop/openai-chat/cerebras-reasoning-with-call", "history-valid", "reasoning-content-refused")
class SendsReasoningBackUnderOneName(liberties.KeepsNoState, MessagesOverChat):
    pass


@caught("loop/gemini/signed-call-after-text", "state-returned", "call-signature-lost")
class StripsSignaturesFromRequests(PASS_THROUGHS["gemini"]):
    def post(self, path, body):
        for content in body["contents"]:
            for part in content["parts"]:
                part.pop("thoughtSignature", None)
        return super().post(path, body)


@caught("loop/openai-chat/parallel-calls", "history-paired", "call-without-result")
class KeepsOnlyTheFirstResult(MessagesOverChat):
    def history_of(self, body):
        history = super().history_of(body)
        later_results = [entry for entry in history if isinstance(entry, Result)][1:]
        return [entry for entry in history if entry not in later_results]


@caught("loop/gemini/parallel-calls", "history-paired", "responses-split")
class SendsEachResultInAContentOfItsOwn(ChatOverGemini):
    def add_result(self, messages, call_id, name, output):
        response = {"id": call_id, "name": name, "response": {"output": output}}
        messages.append({"role": "user", "parts": [{"functionResponse": response}]})


@caught("loop/openai-chat/one-call", "history-paired", "results-refused")
class RefusesResults(ResponsesOverChat):
    def answer(self, path, body):
        return self.refuse(400, "unknown item type") if len(body["input"]) > 1 else super().answer(path, body)


# Timing


@caught("live/openai-chat/text-before-a-pause", "streams-live", "buffered")
class Buffers(liberties.Buffers):
    pass


@caught("cancel/openai-chat/answer-after-a-cancel", "streams-live", "socket-left-open")
class DoesNotPassOnACancel(MessagesOverChat):
    def on_hang_up(self):
        pass


@caught("cancel/openai-chat/answer-after-a-cancel", "cancel-stops", "asked-after-cancel")
class RetriesAfterACancel(MessagesOverChat):
    """It takes its own hang-up for the provider's."""

    def upstream_request(self, messages, tools):
        self.asked = super().upstream_request(messages, tools)
        return self.asked

    def on_broken_stream(self, error):
        with self.post(*self.asked):
            return super().on_broken_stream(error)
