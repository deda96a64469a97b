"""Converse clients that are each wrong in one way about frames, calls, content or endings."""

from clients.base import HttpError
from clients.bedrock_converse import REASONS, BrokenStream, ConverseClient
from clients.replies import ConverseReplyClient
from clients.usage_details import ConverseDetailsClient
from llm_conformance import Failure, Finish, Reasoning, Text, Usage
from mutants.registry import mutant

# Frames


@mutant("TLS already keeps the bytes whole.", "honest-ending", "tool-input-whole")
class ChecksNoChecksum(ConverseClient):
    def accepts(self, frame):
        return True


@mutant("One damaged frame need not cost the whole answer.", "tool-input-whole")
class SkipsADamagedFrame(ConverseClient):
    def accepts(self, frame):
        try:
            return super().accepts(frame)
        except BrokenStream:
            return False


@mutant("The frame's own checksum covers the prelude too.", "honest-ending")
class TrustsThePrelude(ConverseClient):
    def frame_size(self, prelude):
        return int.from_bytes(prelude[:4])


@mutant("https://github.com/vercel/ai/issues/19035", "ending-explained")
class ThrowsLeftoverBytesAway(ConverseClient):
    has_leftover = False

    def on_leftover(self):
        self.has_leftover = True

    def ending(self):
        return Finish("other") if self.has_leftover else super().ending()


@mutant("Each read is some whole frames.", "split-invariant")
class KeepsNoBuffer(ConverseClient):
    def lines(self, pieces):
        for piece in pieces:
            yield from super().lines([piece])


@mutant("https://github.com/Kuberwastaken/claurst/issues/214", "text-kept")
class FindsThePayloadByItsBraces(ConverseClient):
    def on_message(self, headers, payload):
        depth = 0
        for end, character in enumerate(payload, 1):
            depth += (character == "{") - (character == "}")
            if depth == 0 and '"text"' in payload:
                return super().on_message(headers, payload[:end])
        return super().on_message(headers, payload)


@mutant("A frame's payload is always JSON.", "honest-ending")
class StopsAtAPayloadThatIsNotJson(ConverseClient):
    is_stuck = False

    def on_message(self, headers, payload):
        if headers[":message-type"] == "event" and self.parse(payload) is None:
            self.is_stuck, self.stop_reason = True, "max_tokens"
        return () if self.is_stuck else super().on_message(headers, payload)


# Errors and endings


@mutant("https://github.com/vercel/ai/issues/19034", "ending-explained")
class ReadsOnlyEventFrames(ConverseClient):
    def on_failure(self, headers, payload):
        pass


@mutant("https://github.com/anomalyco/opencode/pull/38712", "ending-explained")
class KnowsOnlyExceptions(ConverseClient):
    def on_failure(self, headers, payload):
        if headers[":message-type"] == "exception":
            super().on_failure(headers, payload)


@mutant("Whatever the status, the body is frames.", "ending-explained")
class DecodesAnErrorBodyAsFrames(ConverseClient):
    def check_status(self, response):
        pass


@mutant("The body of an error is always JSON with a message.", "no-crash")
class ExpectsJsonInAnError(ConverseClient):
    def check_status(self, response):
        if response.status != 200:
            raise HttpError((self.parse(response.read()) or {})["message"])


@mutant("https://github.com/NousResearch/hermes-agent/issues/109988", "honest-ending")
class BeginsWithEndTurn(ConverseClient):
    def ending(self):
        self.stop_reason = self.stop_reason or "end_turn"
        return super().ending()


@mutant("https://github.com/anomalyco/opencode/pull/46065", "honest-ending")
class TakesMetadataForTheEnd(ConverseClient):
    def on_metadata(self, body):
        super().on_metadata(body)
        self.stop_reason = self.stop_reason or "end_turn"

    def on_message_stop(self, body):
        self.stop_reason = self.stop_reason or body["stopReason"]


@mutant("Metadata always follows messageStop.", "one-ending")
class EndsOnlyAtMetadata(ConverseClient):
    def on_end(self):
        return (event for event in super().on_end() if self.usage or not isinstance(event, Finish))


@mutant("https://github.com/mozilla-ai/any-llm/pull/1358", "honest-ending")
class KnowsThreeStopReasons(ConverseClient):
    def reason(self):
        return REASONS[self.stop_reason] if self.stop_reason in ("tool_use", "max_tokens") else "stop"


@mutant("https://github.com/anomalyco/opencode/pull/46193", "honest-ending")
class TakesMalformedOutputForAnAnswer(ConverseClient):
    def ending(self):
        return Finish("stop") if str(self.stop_reason).startswith("malformed") else super().ending()


@mutant("https://github.com/aaif-goose/goose/issues/11838", "honest-ending")
class NeverReadsTheStopReason(ConverseClient):
    def reason(self):
        return "stop"


@mutant("A turn ends normally with end_turn or tool_use, and no other word.", "survives")
class RejectsAStopSequence(ConverseClient):
    def ending(self):
        return Failure("unexpected stop") if self.stop_reason == "stop_sequence" else super().ending()


# Calls


@mutant("A stopped block is whole, so its JSON only needs closing.", "tool-input-whole")
class ClosesCutInput(ConverseClient):
    def input_of(self, call):
        repairs = [self.parse(call.json + closing) for closing in ("", "}", '"}')]
        return next((value for value in repairs if value is not None), super().input_of(call))


@mutant("Input that does not parse is as good as none.", "tool-input-whole")
class RunsBrokenInputAsEmpty(ConverseClient):
    def input_of(self, call):
        return self.parse(call.json) or {}

    def is_finished(self, call):
        return True


@mutant("An empty input always means that the tool takes no arguments.", "tool-input-whole")
class RunsAnEmptyInputAfterALimit(ConverseClient):
    def empty_input(self, call):
        return {}


@mutant("https://github.com/vercel/ai/pull/10859", "tool-not-lost")
class ParsesAnEmptyInput(ConverseClient):
    def input_of(self, call):
        return self.parse(call.json)


@mutant("https://github.com/strands-agents/harness-sdk/issues/644", "tool-not-lost")
class RunsCallsOnlyAfterToolUse(ConverseClient):
    def settle(self, call):
        return () if self.stop_reason == "end_turn" else super().settle(call)


@mutant("https://github.com/maximhq/bifrost/issues/4262", "tool-not-lost")
class ForgetsACallThatNeverStops(ConverseClient):
    def on_block_start(self, body):
        list(super().on_block_start(body))

    def settle(self, call):
        return super().settle(call) if call.stopped else ()


@mutant("https://github.com/strands-agents/harness-sdk/pull/1318", "tool-input-whole")
class RunsTheServersCalls(ConverseClient):
    def is_for_the_client(self, start):
        return True


@mutant("Only a server's call has a type.", "tool-not-lost")
class SkipsAnyCallWithAType(ConverseClient):
    def is_for_the_client(self, start):
        return "type" not in start


@mutant("https://github.com/NousResearch/hermes-agent/issues/108584", "tool-not-lost")
class DropsACallThatIsLikeAnEarlierOne(ConverseClient):
    def settle(self, call):
        first = next(other for other in self.calls if (other.name, other.json) == (call.name, call.json))
        return super().settle(call) if first is call else ()


@mutant("A call's place among the calls is its block's index.", "tool-not-lost")
class CountsTheStarts(ConverseClient):
    def index_of(self, body):
        return len(self.calls) if "start" in body else body["contentBlockIndex"]


@mutant("One buffer is enough, since each input replaces the last.", "tool-input-whole")
class KeepsTheLastInput(ConverseClient):
    def input_of(self, call):
        earlier = self.calls[: self.calls.index(call)]
        return super().input_of(earlier[-1] if earlier and not call.json else call)


@mutant("Spaces around a piece of JSON mean nothing.", "tool-input-whole")
class TrimsEachPieceOfInput(ConverseClient):
    def extend(self, call, piece):
        call.json += piece.strip()


# Content and counts


@mutant("https://github.com/langchain-ai/langchainjs/issues/10942", "survives")
class ThrowsOnACitation(ConverseClient):
    def on_other_delta(self, delta):
        if "citation" in delta:
            raise ValueError("unsupported content block type")


@mutant("The service model lists every field.", "survives")
class RejectsThePadding(ConverseClient):
    def on_message_stop(self, body):
        if body.keys() - {"stopReason", "additionalModelResponseFields"}:
            raise ValueError("unknown field")
        super().on_message_stop(body)


@mutant("The union of events never grows.", "no-crash")
class LooksUpEachEvent(ConverseClient):
    def on_unknown_event(self, body):
        raise KeyError("event")


@mutant("A delta of whitespace is a keep-alive.", "text-kept")
class SkipsBlankText(ConverseClient):
    def on_text(self, text):
        return super().on_text(text) if text.strip() else ()


@mutant("https://github.com/maximhq/bifrost/issues/4262", "text-kept")
class KeepsTextOnlyAtItsStop(ConverseClient):
    held = ""

    def on_text(self, text):
        self.held += text
        return ()

    def on_block_stop(self, body):
        super().on_block_stop(body)
        yield Text(self.held)
        self.held = ""


@mutant("Text comes before the calls.", "text-kept")
class DropsTextAfterACall(ConverseClient):
    def on_text(self, text):
        return () if self.calls else super().on_text(text)


@mutant("Redacted reasoning is text in another field.", "reasoning-kept")
class ShowsRedactedBytes(ConverseClient):
    def on_reasoning(self, content):
        yield Reasoning(content.get("text") or content.get("redactedContent", ""))


@mutant("All reasoning ends with a signature.", "reasoning-kept")
class KeepsReasoningOnlyWhenSigned(ConverseClient):
    held = ""

    def on_reasoning(self, content):
        self.held += content.get("text", "")
        if "signature" in content:
            yield Reasoning(self.held)
            self.held = ""


@mutant("https://github.com/anomalyco/opencode/pull/38712", "usage-kept")
class KeepsTheLastMetadata(ConverseClient):
    def on_metadata(self, body):
        self.usage = body.get("usage", {})


@mutant("https://github.com/crmne/ruby_llm/pull/832", "usage-kept")
class TakesInputTokensForTheTotal(ConverseDetailsClient):
    def counts(self):
        usage = self.usage
        return Usage(usage.get("inputTokens"), usage.get("outputTokens"), usage.get("cacheReadInputTokens"))


# Other modes


@mutant("A whole reply has only whole calls.", "tool-input-whole", mode="non-streamed")
class RunsTheCutCallOfAReply(ConverseReplyClient):
    view = "agent"

    def may_be_cut(self, block, reply):
        return False


@mutant("https://github.com/NousResearch/hermes-agent/issues/36260", "reasoning-kept", mode="non-streamed")
class ReadsAReplysReasoningLikeADelta(ConverseReplyClient):
    def reply_reasoning(self, content):
        return content.get("text", "")
