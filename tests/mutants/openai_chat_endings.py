"""Clients that misjudge how a turn ended, or what it cost."""

import contextlib
import http.client
import json

from clients.base import HttpError
from clients.openai_chat import ChatClient
from llm_conformance import Finish, ToolCall, Usage, ending
from mutants.registry import mutant


@mutant("https://github.com/BerriAI/litellm/issues/40260", "honest-ending")
class SuppliesStop(ChatClient):
    def post(self, url):
        with contextlib.suppress(http.client.IncompleteRead):
            yield from super().post(url)

    def outcome(self):
        self.reason = self.reason or "stop"
        return super().outcome()


@mutant("A turn is over when both its finish reason and [DONE] have come, and they always do.", "one-ending")
class WaitsForAProperEnd(SuppliesStop):
    def on_end(self):
        return super().on_end() if self.failure or (self.reason and self.done) else ()


@mutant("A reason that is not tool_calls or length means stop.", "honest-ending")
class CallsOtherReasonsStop(ChatClient):
    def on_finish(self, reason):
        return super().on_finish(reason if reason in ("tool_calls", "length") else "stop")


@mutant("A turn without calls has stopped.", "honest-ending")
class NeverSaysLength(ChatClient):
    def on_finish(self, reason):
        return super().on_finish("stop" if reason == "length" else reason)


@mutant("Only stop and tool_calls need a name of their own.", "honest-ending")
class CallsTheLimitOther(ChatClient):
    def outcome(self):
        return Finish("other") if self.truncated and not self.failure else super().outcome()


@mutant("The finish reasons are looked up in a table that has them all.", "no-crash")
class CrashesOnUnknownReasons(ChatClient):
    def on_finish(self, reason):
        if ending(reason) == Finish("other"):
            raise KeyError(reason)
        return super().on_finish(reason)


@mutant("Every string in a chunk is a delta.", "honest-ending")
class JoinsFinishReasons(ChatClient):
    def on_finish(self, reason):
        self.reason = (self.reason or "") + reason
        self.confirm()
        return ()

    def outcome(self):
        return Finish("stop") if self.reason and ending(self.reason) == Finish("other") else super().outcome()


@mutant("The last choice has the finish reason.", "honest-ending")
class KeepsTheLastChunksReason(SuppliesStop):
    def on_choice(self, choice):
        self.reason = None
        return super().on_choice(choice)


@mutant("https://github.com/CangShui/workbuddy-gateway/pull/3", "tool-not-lost")
class KeepsTheFirstReason(ChatClient):
    first = None

    def finish_reason(self, choice):
        if self.first is None:
            self.first = choice.get("finish_reason")
        return super().finish_reason(choice)

    def close_calls(self):
        return super().close_calls() if self.first == "tool_calls" else ()


@mutant("Calls come with the reason tool_calls.", "tool-not-lost")
class RunsCallsOnlyUnderToolCalls(ChatClient):
    def close_calls(self):
        return super().close_calls() if self.reason == "tool_calls" else ()


@mutant("https://github.com/anomalyco/opencode/pull/5139", "terminates")
class AsksAgainUntilItGetsACall(ChatClient):
    def stream(self, request):
        events = list(super().stream(request))
        while self.reason == "tool_calls" and not any(isinstance(event, ToolCall) for event in events):
            yield from events  # the same request gets the same answer
        yield from events


@mutant("The chunk with the finish reason has an empty delta.", "text-kept", "tool-not-lost")
class SkipsTheDeltaAtTheFinish(ChatClient):
    def delta(self, choice):
        return {} if self.finish_reason(choice) else super().delta(choice)


@mutant("Each [DONE] ends a turn, and there is one.", "tool-runs-once")
class EndsAtEveryDone(ChatClient):
    def on_message(self, event, data):
        if self.is_done(data):
            for call in self.calls:
                yield from self.close(call)
        else:
            yield from super().on_message(event, data)

    def close_calls(self):
        return ()


@mutant("https://github.com/diegosouzapw/OmniRoute/pull/8210", "honest-ending", "ending-explained")
class IgnoresErrors(SuppliesStop):
    def error(self, event, chunk):
        return None


@mutant("No error follows the finish reason.", "honest-ending")
class IgnoresLateErrors(ChatClient):
    def error(self, event, chunk):
        return None if self.reason else super().error(event, chunk)


@mutant("A chunk with an error key is an error.", "survives")
class FailsOnTheErrorKey(ChatClient):
    def error(self, event, chunk):
        return json.dumps(chunk) if "error" in chunk else None


@mutant("Every response is a stream.", "ending-explained")
class IgnoresTheStatus(ChatClient):
    def check_status(self, response):
        pass


@mutant("Every error body is JSON, with a message.", "no-crash")
class IndexesErrorBodies(ChatClient):
    def check_status(self, response):
        if response.status != 200:
            body = self.parse(response.read())
            raise HttpError(body.get("error", body)["message"])


@mutant("Each chunk counts its own tokens.", "usage-kept")
class AddsUpUsage(ChatClient):
    def on_usage(self, usage):
        if usage:
            total = self.usage or Usage(0, 0)
            counts = usage.get("prompt_tokens") or 0, usage.get("completion_tokens") or 0
            self.usage = Usage(total.input_tokens + counts[0], total.output_tokens + counts[1])


@mutant("Usage comes on a chunk whose list of choices is empty.", "usage-kept")
class ReadsOnlyTheUsageChunk(ChatClient):
    def on_chunk(self, chunk):
        return super().on_chunk(chunk if chunk.get("choices") == [] else chunk | {"usage": None})


@mutant("The first usage is the final one.", "usage-kept")
class KeepsTheFirstUsage(ChatClient):
    def on_usage(self, usage):
        if usage and not self.usage:
            self.usage = Usage(usage.get("prompt_tokens", 0), usage.get("completion_tokens", 0))


@mutant("The details of the usage are counts.", "survives")
class SubtractsCachedTokens(ChatClient):
    def on_usage(self, usage):
        super().on_usage(usage)
        if usage:
            cached = usage.get("prompt_tokens_details", {}).get("cached_tokens", 0)
            self.usage = Usage(usage["prompt_tokens"] - cached, usage["completion_tokens"])


@mutant("https://github.com/NousResearch/hermes-agent/issues/58017", "honest-ending")
class ShowsAnErrorAsTheAnswer(ChatClient):
    def on_finish(self, reason):
        return super().on_finish(reason if reason in ("tool_calls", "length", "content_filter", "error") else "stop")
