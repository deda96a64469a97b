"""Gemini clients that get endings and errors wrong."""

import contextlib
import http.client

from clients.gemini import FAULTS, GeminiClient
from llm_conformance import Failure, Finish
from mutants.registry import mutant


@mutant("https://github.com/tashfeenahmed/freellmapi/pull/1288", "honest-ending")
class MakesUpStop(GeminiClient):
    def ending_without_reason(self):
        return Finish("stop")


@mutant("https://github.com/google-gemini/gemini-cli/issues/29059", "text-kept")
class DropsUnterminatedFrame(MakesUpStop):
    def unterminated(self, event, data):
        return ()


@mutant("Usage comes only at the end.", "honest-ending")
class TakesUsageForEnd(GeminiClient):
    def ending_without_reason(self):
        return Finish("stop") if self.usage else super().ending_without_reason()


@mutant("A closed connection is the end of the answer.", "honest-ending")
class SwallowsTransportErrors(MakesUpStop):
    def post(self, url):
        with contextlib.suppress(http.client.IncompleteRead):
            yield from super().post(url)


@mutant("A response is a stream, whatever its status.", "honest-ending")
class IgnoresStatus(MakesUpStop):
    def check_status(self, response):
        pass

    def on_bare_lines(self, text):
        pass


@mutant("https://github.com/laravel/ai/pull/403", "honest-ending")
class AlwaysSaysStop(GeminiClient):
    def ending_for(self, word):
        return Finish("stop")


@mutant("https://github.com/NousResearch/hermes-agent/pull/83886", "honest-ending")
class UnlistedReasonIsStop(GeminiClient):
    def ending_for(self, word):
        return Finish({"MAX_TOKENS": "length", "SAFETY": "content_filter"}.get(word, "stop"))


@mutant("A reason that the client does not know is no reason.", "text-kept")
class SkipsChunkWithUnknownReason(MakesUpStop):
    def on_candidate(self, candidate):
        return super().on_candidate(candidate) if candidate.get("finishReason", "STOP") in self.reasons else ()


@mutant("https://github.com/NousResearch/hermes-agent/pull/43478", "honest-ending")
class AnyCallMeansToolCalls(GeminiClient):
    called = False

    def hand_over(self, call):
        self.called = True
        yield call

    def ending_for(self, word):
        return Finish("tool_calls") if self.called else super().ending_for(word)


@mutant("https://github.com/0xPlaygrounds/rig/pull/2328", "text-kept", "tool-not-lost", "honest-ending", "usage-kept")
class StopsAtFirstFinish(GeminiClient):
    def on_chunk(self, chunk):
        return () if self.word else super().on_chunk(chunk)


@mutant("Any value of finishReason ends the turn.", "honest-ending")
class TakesUnspecifiedForFinish(GeminiClient):
    def finish_word(self, candidate):
        return candidate.get("finishReason")


@mutant("The first finish reason is the turn's.", "honest-ending")
class KeepsFirstReason(GeminiClient):
    def on_finish(self, word):
        self.word = self.word or word


@mutant("https://github.com/agentjido/req_llm/issues/638", "survives")
class FinishNeedsParts(GeminiClient):
    def finish_word(self, candidate):
        return self.parts(candidate) and super().finish_word(candidate)


@mutant("A finishMessage explains a failure.", "survives")
class FailsOnFinishMessage(GeminiClient):
    def finish_word(self, candidate):
        self.error = candidate.get("finishMessage")
        return super().finish_word(candidate)


@mutant("The ending can go out with the last piece of content.", "one-ending")
class EndsOnlyAfterContent(GeminiClient):
    spoke = False

    def on_part(self, part):
        for event in super().on_part(part):
            self.spoke = True
            yield event

    def on_end(self):
        return super().on_end() if self.spoke else ()


@mutant("A chunk with no candidate says nothing.", "honest-ending")
class IgnoresPromptFeedback(MakesUpStop):
    def on_feedback(self, feedback):
        pass


@mutant("Only a blocked prompt gets feedback.", "honest-ending")
class AnyFeedbackBlocks(GeminiClient):
    def on_feedback(self, feedback):
        self.blocked |= bool(feedback)


@mutant("https://github.com/vercel/ai/issues/20759", "honest-ending")
class AnyBlockReasonBlocks(GeminiClient):
    def on_feedback(self, feedback):
        self.blocked |= "blockReason" in (feedback or {})


@mutant("https://github.com/diegosouzapw/OmniRoute/pull/4182", "honest-ending")
class IgnoresErrors(MakesUpStop):
    def on_error(self, error):
        pass


@mutant("All that a server says is inside the SSE framing.", "ending-explained")
class IgnoresBareLines(GeminiClient):
    def on_bare_lines(self, text):
        pass


@mutant("A status is all there is to say of a refusal.", "ending-explained")
class HidesErrorBody(GeminiClient):
    def stream(self, request):
        for event in super().stream(request):
            yield Failure(event.message.partition(":")[0]) if isinstance(event, Failure) else event


@mutant("The finish reasons are a closed list.", "no-crash")
class LooksUpTheReason(GeminiClient):
    def ending_for(self, word):
        return super().ending_for(word) if word in FAULTS else Finish(self.reasons[word])


@mutant("https://github.com/mozilla-ai/any-llm/issues/1196", "honest-ending")
class KnowsOnlyStop(GeminiClient):
    def ending_for(self, word):
        return Finish("stop" if word == "STOP" else "other")
