"""Wrong about a function call's arguments, and about when it is whole."""

import json

from clients.openai_responses import ResponsesClient
from mutants.registry import mutant


@mutant("https://github.com/docker/docker-agent/pull/3825", "tool-input-whole", "tool-not-lost")
class ArgumentsFromDeltasAlone(ResponsesClient):
    def on_whole(self, slot, part, whole):
        return () if slot.type == "function_call" else super().on_whole(slot, part, whole)

    def arguments(self, slot):
        return slot.streamed


@mutant("https://github.com/pydantic/pydantic-ai/pull/6079", "tool-not-lost")
class PrefersDeltas(ResponsesClient):
    def arguments(self, slot):
        return slot.streamed or slot.item["arguments"]


@mutant("an added item's arguments are the start of the deltas", "tool-not-lost")
class AppendsToAddedArguments(PrefersDeltas):
    def open(self, item, index):
        slot = super().open(item, index)
        slot.streamed = item.get("arguments", "")
        return slot


@mutant("https://github.com/can1357/oh-my-pi/pull/1971", "tool-input-whole")
class LastCopyWins(ResponsesClient):
    def arguments(self, slot):
        return slot.item["arguments"]


@mutant("https://github.com/BerriAI/litellm/pull/39288", "survives")
class RefusesEmptyDelta(ResponsesClient):
    def on_event(self, name, body):
        if name == "function_call_arguments.delta" and not body["delta"]:
            raise ValueError("the delta is missing")
        yield from super().on_event(name, body)


@mutant("arguments are always JSON", "tool-not-lost")
class ParsesEmptyArguments(ResponsesClient):
    def parse(self, arguments):
        return json.loads(arguments)


@mutant("a parser for partial JSON is good enough for whole calls", "tool-input-whole")
class RepairsJson(ResponsesClient):
    def parse(self, arguments):
        return super().parse(arguments + '"}' if arguments and not arguments.endswith("}") else arguments)


@mutant("https://github.com/anomalyco/opencode/pull/44893", "tool-input-whole")
class FinishesCallFromItsBuffer(RepairsJson):
    def on_output(self, output):
        return ()

    def on_left_open(self, slot):
        yield from self.hand_over(slot)


@mutant("a call that is left open with no argument bytes has no arguments", "tool-input-whole")
class RunsUnfinishedCallWithDefaults(ResponsesClient):
    def abort(self, slot):
        yield from super().abort(slot) if slot.streamed else self.hand_over(slot)


@mutant("https://github.com/strands-agents/harness-sdk/issues/4158", "tool-input-whole")
class TrustsEveryDoneEvent(ResponsesClient):
    def whole_when_done(self, item):
        return True

    def parse(self, arguments):
        return super().parse(arguments) if arguments.endswith("}") else {}


@mutant("https://github.com/praxis-proxy/ai/issues/955", "tool-not-lost")
class NeedsStatusCompleted(ResponsesClient):
    def whole_when_done(self, item):
        return item.get("status") == "completed"


@mutant("https://github.com/NousResearch/hermes-agent/issues/92764", "tool-not-lost")
class DropsUndoneCall(ResponsesClient):
    def on_left_open(self, slot):
        return ()


@mutant("a turn that has a call to run has lost none", "tool-not-lost")
class ChecksOpenCallsOnlyIfNoneRan(ResponsesClient):
    def open_calls(self):
        return [] if any(slot.closed and slot.announced for slot in self.slots) else super().open_calls()


@mutant("a call to a tool that was not offered can be ignored", "tool-not-lost")
class IgnoresUnknownTool(ResponsesClient):
    def is_call(self, item):
        return super().is_call(item) and any(tool.name == self.identity(item)[1] for tool in self.request.tools)


@mutant("the final output has every call", "tool-not-lost")
class CallsFromFinalOutputAlone(ResponsesClient):
    def on_done(self, item, index):
        return () if self.is_call(item) else super().on_done(item, index)
