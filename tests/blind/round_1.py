"""Usable reports 1 to 20, in the order in which they were found."""

import json
import re

from blind.bugs import reported
from blind.witness import (
    FUNCTION_CALL,
    Witness,
    candidate,
    chat,
    delta,
    entry,
    messages,
    sse,
    tool_block,
)
from clients.anthropic_messages import MessagesClient
from clients.base import HttpError
from clients.gemini import GeminiClient
from clients.openai_chat import ChatClient
from clients.part_agents import GeminiAgent, MessagesAgent
from llm_conformance import Failure, Finish, ToolCall, ToolDelta, Usage


@reported("agentjido/req_llm/pull/718", "vendor", messages(*tool_block(0, '{"at": '), stop="tool_use"))
class HidesLostArguments(MessagesClient):
    """A call whose fragments are no JSON is returned with empty arguments, and nothing marks it."""

    def parse_input(self, text):
        value = super().parse_input(text)
        return {} if value is None else value


@reported("mistralai/mistral-vibe/pull/794", "compatible", Witness([":\n\n", *chat(delta(content="Hi")).pieces]))
class RejectsBareComments(ChatClient):
    """A comment line with no colon and space in it, such as llama.cpp's heartbeat, is an error."""

    def field(self, line):
        if line.startswith(":") and ": " not in line:
            raise HttpError(f"badly formatted line: {line}")
        return super().field(line)


@reported(
    "earendil-works/pi/pull/4247",
    "guarded",
    chat(delta(tool_calls=entry('{"at":')), delta(content=" ", tool_calls=entry("1}", None))),
)
class TextEndsTheOpenCall(ChatClient):
    """It has one current block, so text or reasoning beside a call's later fragment parts that from the call."""

    def on_delta(self, delta):
        if self.text(delta) or self.reasoning(delta):
            self.slots = {}
        return super().on_delta(delta)

    def goes_on_under_its_own_index(self, entry):
        return False


@reported("lobehub/lobehub/pull/1810", "vendor", sse(candidate(FUNCTION_CALL, finishReason="STOP")))
class StreamsOnlyText(GeminiClient):
    """Function calls in a stream are dropped."""

    def on_call(self, part):
        return ()


@reported(
    "keurcien/auxilia/pull/108",
    "vendor",
    messages(*tool_block(0, "{}"), *tool_block(1, "{oops"), stop="tool_use", mode="loop"),
)
class SkipsGoodCallsBesideABadOne(MessagesAgent):
    """Beside a malformed call, which gets an error, the valid ones stay in the history but never run."""

    def malformed(self):
        return {call.id for call in self.calls if call.json and self.parse_input(call.json) is None}

    def run(self):
        return [event for event in super().run() if not (self.malformed() and isinstance(event, ToolCall))]

    def results(self):
        malformed = self.malformed()
        return [result for result in super().results() if not malformed or result["tool_use_id"] in malformed]


@reported("agentjido/req_llm/pull/763", "vendor", messages(*tool_block(0, ""), stop="tool_use"))
class TakesEmptyFragmentsForLost(MessagesClient):
    """A call with no parameters, whose only fragments are empty, is marked as having lost its arguments."""

    def extend(self, call, piece):
        call.had_fragment = True
        super().extend(call, piece)

    def input_of(self, call):
        return None if hasattr(call, "had_fragment") and not call.json else super().input_of(call)


@reported("amd/gaia/issues/3501", "compatible", sse({"error": {"message": "The context is too small"}}))
class SaysNoTokensForAnError(ChatClient):
    """An error event before any token is reported as an empty stream, without the server's message."""

    had_tokens = False

    def on_delta(self, delta):
        for event in super().on_delta(delta):
            self.had_tokens = True
            yield event

    def outcome(self):
        return Failure("the stream had no tokens") if self.failure and not self.had_tokens else super().outcome()


@reported(
    "0xPlaygrounds/rig/pull/1262",
    "vendor",
    sse(candidate(FUNCTION_CALL), candidate({"text": ""}, finishReason="STOP"), mode="loop"),
)
class EmptyTextStopsTheLoop(GeminiAgent):
    """An empty text after a call makes it forget that a tool was called, so it never sends the result."""

    def goes_on(self):
        return super().goes_on() and self.kept[-1].get("text") != ""


@reported("paul356/KiCad-AI-Assistant/issues/90", "compatible", chat({"choices": []}, delta(content="Hi")))
class IndexesEmptyChoices(ChatClient):
    """It takes the first choice of a chunk whose list of them is empty."""

    def on_chunk(self, chunk):
        if chunk.get("choices") == []:
            raise IndexError("list index out of range")
        return super().on_chunk(chunk)


@reported("ggml-org/llama.cpp/issues/14268", "vendor", Witness(["".join(chat(delta(content="Hi")).pieces)]))
class TakesAReadForOneEvent(ChatClient):
    """Two events that arrive in one read are parsed as one JSON text."""

    def decode(self, pieces):
        for text in super().decode(pieces):
            if re.search(r"data:.*\r?\n\r?\ndata:", text):
                raise ValueError("extra data after the JSON value")
            yield text


@reported("microsoft/autogen/pull/8169", "unknown", chat("null", delta(content="Hi")))
class TripsOverANullChunk(ChatClient):
    """It reads a field of a chunk that is `null`."""

    def parse(self, data):
        if data.strip() == "null":
            raise AttributeError("'NoneType' object has no attribute 'model'")
        return super().parse(data)


@reported("tinfoilsh/tinfoil-webapp/pull/146", "guarded", chat(delta(content="Hi", reasoning_content=None)))
class NullReasoningHidesText(ChatClient):
    """A delta with a `reasoning_content` of null is taken for reasoning, and its text is lost."""

    def text(self, delta):
        return "" if delta.get("reasoning_content", "") is None else super().text(delta)


@reported("prism-php/prism/pull/400", "vendor", sse(candidate({"text": "Hi"}, finishReason="STOP")))
class NeverHasAFinishReason(GeminiClient):
    """It looks for the finish reason under a key that Gemini does not have, so there never is one."""

    def ending_for(self, word):
        return Finish("other")


@reported("diegosouzapw/OmniRoute/issues/2520", "compatible", chat(delta(reasoning_content="Hm"), finish="length"))
class RejectsReasoningAlone(ChatClient):
    """A turn that spent all its tokens on `reasoning_content` is reported as a stream that produced nothing."""

    reasoned = answered = False

    def on_delta(self, delta):
        self.reasoned |= bool(delta.get("reasoning_content"))
        self.answered |= bool(self.text(delta) or self.entries(delta))
        return super().on_delta(delta)

    def outcome(self):
        if self.reasoned and not self.answered and not self.failure:
            return Failure("the stream ended before any useful content")
        return super().outcome()


@reported("vllm-project/aibrix/pull/2653", "vendor", Witness(['data: {"choices"', ": []}\n\n", *chat().pieces]))
class ParsesHalfALine(ChatClient):
    """A data line that a read cuts in two is reported as malformed JSON."""

    def decode(self, pieces):
        for text in super().decode(pieces):
            name, value = self.field(text.rpartition("\n")[2])
            if name == "data" and value.startswith("{") and self.parse(value) is None:
                raise HttpError("malformed JSON in the stream")
            yield text


@reported(
    "MartialBE/one-hub/issues/402",
    "vendor",
    sse(candidate({"text": "H"}), candidate({"text": "i"}, finishReason="STOP")),
)
class SaysStopAtEveryChunk(GeminiClient):
    """Every chunk is passed on with the finish reason `stop`, whatever it had."""

    def on_candidate(self, candidate):
        yield from super().on_candidate(candidate)
        if not self.finish_word(candidate):
            yield Finish("stop")

    def ending_for(self, word):
        return Finish("stop")


@reported(
    "smallmain/vscode-unify-chat-provider/pull/29",
    "guarded",
    sse(delta(content="Hi"), {"choices": [{"index": 0, "finish_reason": "stop"}]}),
)
class NeedsADelta(ChatClient):
    """It reads the content of a choice that has no `delta`."""

    def delta(self, choice):
        if choice.get("delta") is None:
            raise TypeError("cannot read 'content' of undefined")
        return super().delta(choice)


@reported(
    "InsForge/InsForge/issues/2015",
    "compatible",
    chat(*({"usage": {"prompt_tokens": 5, "completion_tokens": count}} for count in (1, 2))),
)
class AddsUpRunningTotals(ChatClient):
    """It sums the usage of several chunks, though each is the total so far."""

    def on_usage(self, usage):
        before = self.usage
        super().on_usage(usage)
        if before and self.usage is not before:
            prompt = (before.input_tokens or 0) + (self.usage.input_tokens or 0)
            self.usage = Usage(prompt, before.output_tokens + self.usage.output_tokens)


@reported("scriptology/open-course-cli/pull/108", "compatible", chat(delta(content="Hi", reasoning_content="")))
class EmptyReasoningHidesText(ChatClient):
    """A delta with an empty `reasoning_content` is taken for reasoning, and its text is lost."""

    def text(self, delta):
        return "" if delta.get("reasoning_content") == "" else super().text(delta)


class ForwardsCallsAsFragments(GeminiClient):
    """A right gateway, which passes each call on as a Chat Completions fragment with an index of its own."""

    index = 0

    def hand_over(self, call):
        yield ToolDelta(self.index, call.id, call.name, json.dumps(call.input))
        self.index += 1


@reported(
    "QuantumNous/new-api/pull/2701",
    "vendor",
    sse(candidate(FUNCTION_CALL), candidate(FUNCTION_CALL, finishReason="STOP")),
)
class NumbersCallsAnewInEachChunk(ForwardsCallsAsFragments):
    """It keeps no count between chunks, so calls in separate ones all get the index 0."""

    def on_chunk(self, chunk):
        self.index = 0
        return super().on_chunk(chunk)
