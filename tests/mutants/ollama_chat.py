"""Ollama clients that misread a turn's calls, words, counts or ending."""

import json

from clients.base import HttpError
from clients.ollama_chat import OllamaClient
from clients.replies import OllamaReplyClient
from llm_conformance import Failure, Finish, Reasoning, Text, ToolCall, ToolStart, Usage
from mutants.registry import mutant

# Calls


class CollectsCalls(OllamaClient):
    """Right so far: it keeps each call under a key, and hands them all over at the end."""

    def __init__(self):
        super().__init__()
        self.kept = {}

    def on_call(self, call):
        self.kept[self.key(call)] = call
        return ()

    def key(self, call):
        return len(self.kept)

    def on_end(self):
        for call in self.kept.values():
            yield from super().on_call(call)
        yield from super().on_end()


@mutant("The first line shows whether a turn is an answer or a tool turn.", "tool-not-lost")
class ForgetsCallsOnceThereWasText(OllamaClient):
    is_answer = False

    def on_text(self, text):
        self.is_answer = True
        return super().on_text(text)

    def calls_in(self, message):
        return [] if self.is_answer else super().calls_in(message)


@mutant("https://github.com/QuantumNous/new-api/issues/7252", "tool-not-lost", "text-kept")
class ReadsOnlyCountsFromTheDoneLine(OllamaClient):
    def on_chunk(self, chunk):
        return super().on_chunk(chunk | {"message": {}} if chunk.get("done") else chunk)


@mutant("A line has at most one call.", "tool-not-lost")
class TakesTheFirstCallInALine(OllamaClient):
    def calls_in(self, message):
        return super().calls_in(message)[:1]


@mutant("https://github.com/deepset-ai/haystack-core-integrations/issues/3303", "tool-not-lost")
class KeysCallsByName(CollectsCalls):
    def key(self, call):
        return call["function"]["name"]


@mutant("An index tells calls apart.", "tool-not-lost")
class KeysCallsByIndex(CollectsCalls):
    def key(self, call):
        return call["function"].get("index", 0)


@mutant("Every call has an id.", "tool-not-lost")
class KeysCallsById(CollectsCalls):
    def key(self, call):
        return call.get("id")


@mutant("https://github.com/run-llama/llama_index/issues/22464", "tool-not-lost")
class DropsIdenticalCalls(CollectsCalls):
    def key(self, call):
        return json.dumps([call["function"]["name"], call["function"]["arguments"]])


@mutant("Ids can be dealt out again once the calls are sorted.", "tool-input-whole")
class PutsIdsOnOtherCalls(OllamaClient):
    def calls_in(self, message):
        calls = super().calls_in(message)
        return [call | {"id": other.get("id")} for call, other in zip(calls, reversed(calls), strict=True)]


@mutant("Empty arguments are yet to come.", "tool-not-lost")
class WaitsForMoreArguments(OllamaClient):
    def calls_in(self, message):
        return [call for call in super().calls_in(message) if call["function"]["arguments"]]


@mutant("https://github.com/openclaw/openclaw/issues/69735", "tool-input-whole")
class TakesTextForTheInput(OllamaClient):
    def arguments(self, arguments):
        return arguments


@mutant("https://github.com/openclaw/openclaw/pull/72461", "tool-input-whole")
class EmptiesBrokenText(OllamaClient):
    def arguments(self, arguments):
        try:
            return super().arguments(arguments)
        except ValueError:
            return {}


@mutant("A small model writes numbers and objects as strings, so each string is worth parsing.", "tool-input-whole")
class ParsesStringsInTheArguments(OllamaClient):
    def arguments(self, arguments):
        parsed = {}
        for key, value in super().arguments(arguments).items():
            try:
                parsed[key] = json.loads(value)
            except (TypeError, ValueError):
                parsed[key] = value
        return parsed


# Words


@mutant("https://github.com/BerriAI/litellm/issues/20737", "reasoning-kept")
class KeepsTwoLinesOfThinking(OllamaClient):
    thoughts = 0

    def on_members(self, message):
        for event in super().on_members(message):
            self.thoughts += isinstance(event, Reasoning)
            if not (isinstance(event, Reasoning) and self.thoughts > 2):
                yield event


@mutant("https://github.com/run-llama/llama_index/issues/21232", "reasoning-kept")
class SkipsNullContent(OllamaClient):
    def on_members(self, message):
        return () if message.get("content") is None else super().on_members(message)


@mutant("https://github.com/BerriAI/litellm/pull/26098", "text-kept")
class ReadsThinkingOrText(OllamaClient):
    def on_members(self, message):
        return super().on_members(message | {"content": ""} if message.get("thinking") else message)


@mutant("Text after a call is what is left of the model's markup.", "text-kept")
class DropsTextAfterACall(OllamaClient):
    has_call = False

    def on_call(self, call):
        self.has_call = True
        return super().on_call(call)

    def on_text(self, text):
        return () if self.has_call else super().on_text(text)


@mutant("A blank token says nothing.", "text-kept")
class SkipsBlankText(OllamaClient):
    def on_text(self, text):
        return super().on_text(text) if text.strip() else ()


@mutant("The same text twice is a line that was sent again.", "text-kept")
class DropsRepeatedText(OllamaClient):
    previous = None

    def on_text(self, text):
        if text != self.previous:
            yield Text(text)
        self.previous = text


@mutant("Only the last line has no content.", "text-kept")
class StopsAtEmptyContent(OllamaClient):
    is_over = False

    def on_members(self, message):
        self.is_over |= message == {"role": "assistant", "content": ""}
        return () if self.is_over else super().on_members(message)


# Counts and other fields


@mutant("https://github.com/SWE-agent/SWE-agent/issues/44", "no-crash")
class NeedsThePromptCount(OllamaClient):
    def usage_in(self, chunk):
        return Usage(chunk["prompt_eval_count"], chunk["eval_count"])


@mutant("The prompt's count leaves out the cached tokens, as Anthropic's does.", "usage-kept")
class AddsTheCachedTokens(OllamaClient):
    def usage_in(self, chunk):
        usage = super().usage_in(chunk)
        if cached := chunk.get("prompt_eval_cached_count"):
            return Usage(usage.input_tokens + cached, usage.output_tokens)
        return usage


@mutant("https://github.com/sgomez/ollama-ai-provider/issues/38", "survives")
class RequiresEveryDuration(OllamaClient):
    def on_done(self, chunk):
        if "total_duration" in chunk and "eval_duration" not in chunk:
            raise ValueError("eval_duration is required")
        super().on_done(chunk)


@mutant("The types list every key.", "survives")
class RefusesUnknownKeys(OllamaClient):
    def on_members(self, message):
        if message.keys() - {"role", "content", "thinking", "tool_calls"}:
            raise ValueError("an unknown key")
        return super().on_members(message)


# Endings


@mutant("https://github.com/BerriAI/litellm/issues/25825", "honest-ending")
class NeverReadsTheReason(OllamaClient):
    def ending_for(self, reason):
        return Finish("stop")


@mutant("https://github.com/BerriAI/litellm/pull/35782", "honest-ending")
class ReportsAToolTurnAfterAnyCall(OllamaClient):
    has_call = False

    def hand_over(self, call):
        self.has_call = True
        return super().hand_over(call)

    def ending(self):
        return Finish("tool_calls") if self.has_call else super().ending()


@mutant("Any reason but `stop` is the limit.", "honest-ending")
class TakesOtherReasonsForTheLimit(OllamaClient):
    def ending_for(self, reason):
        return Finish("stop" if reason == "stop" else "length")


@mutant("A body that ends cleanly is whole.", "honest-ending")
class TrustsTheEndOfTheBody(OllamaClient):
    def ending_without_done(self):
        return Finish("stop")


@mutant("The last line always says `done`, so nothing else need end the turn.", "one-ending")
class EndsOnlyAtDone(OllamaClient):
    def on_end(self):
        return super().on_end() if self.done or self.error else ()


@mutant("A turn ends with its last block, and every turn has one.", "one-ending")
class WaitsForAnAnswer(OllamaClient):
    has_output = False

    def on_members(self, message):
        for event in super().on_members(message):
            self.has_output = True
            yield event

    def on_end(self):
        return () if self.done and not self.has_output else super().on_end()


@mutant("Only one line says `done`.", "one-ending")
class FinishesAtEachDone(OllamaClient):
    def on_chunk(self, chunk):
        yield from super().on_chunk(chunk)
        if chunk.get("done"):
            yield from super().on_end()

    def on_end(self):
        return () if self.done else super().on_end()


@mutant("A line that does not fit the schema is logged, and reading goes on.", "honest-ending", "ending-explained")
class SwallowsTheErrorLine(OllamaClient):
    def on_error(self, error):
        pass

    def ending_without_done(self):
        return Finish("other")


@mutant("https://github.com/continuedev/continue/pull/11870", "ending-explained")
class HidesTheErrorsMessage(OllamaClient):
    def on_error(self, error):
        super().on_error(error and "Unknown error")


@mutant("The error says what the model meant to call, so the call can be made.", "tool-input-whole")
class RunsTheCallInAnError(OllamaClient):
    def on_chunk(self, chunk):
        if "raw='" in chunk.get("error", ""):
            raw = chunk["error"].partition("raw='")[2].partition("', err=")[0]
            yield ToolStart("own", self.request.tools[0].name)
            yield ToolCall("own", self.request.tools[0].name, input=json.loads(raw + '"}'))
        yield from super().on_chunk(chunk)


@mutant("An error has `error.message`, as in other protocols.", "ending-explained")
class LooksForAnErrorObject(OllamaClient):
    def check_status(self, response):
        if response.status != 200:
            raise HttpError(f"HTTP {response.status}")


@mutant("https://github.com/promptfoo/promptfoo/pull/10953", "honest-ending")
class TakesARefusalForAnEmptyAnswer(OllamaClient):
    def stream(self, request):
        for event in super().stream(request):
            is_refusal = isinstance(event, Failure) and event.message.startswith("HTTP")
            yield Finish("stop") if is_refusal else event


# Replies


@mutant("https://github.com/0xPlaygrounds/rig/issues/1926", "reasoning-kept", mode="non-streamed")
class DropsAReplysThinking(OllamaReplyClient):
    def reply_thinking(self, message):
        return ""


@mutant("A reply with the status 200 is whole.", "honest-ending", mode="non-streamed")
class TrustsAnyReply(OllamaReplyClient):
    def reply_ending(self, reply):
        return super().reply_ending({"done_reason": "stop"} | reply | {"done": True})


@mutant("https://github.com/BerriAI/litellm/issues/25825", "honest-ending", mode="non-streamed")
class NeverReadsAReplysReason(OllamaReplyClient):
    def reply_ending(self, reply):
        return super().reply_ending(reply | {"done_reason": "stop"})
