"""Clients that hand over the wrong input, or hand it over at the wrong time."""

import contextlib
import json

from clients.openai_chat import ChatClient
from clients.styles import NeverAnnounces
from llm_conformance import ToolAborted, ToolCall
from mutants.registry import mutant


def parses(text):
    with contextlib.suppress(ValueError):
        return json.loads(text) is not None


@mutant("https://github.com/cline/cline/issues/13001", "tool-input-whole")
class RepairsJson(ChatClient):
    def parse_input(self, arguments):
        repairs = (arguments + closing for closing in ("", '"}', "]}", "}"))
        return json.loads(next(filter(parses, repairs), arguments))


@mutant("https://github.com/NousResearch/hermes-agent/pull/35718", "tool-input-whole")
class RunsBrokenCallsWithNothing(ChatClient):
    def parse_input(self, arguments):
        return json.loads(arguments) if parses(arguments) else {}


@mutant("Empty arguments always mean none.", "tool-input-whole")
class ReadsEmptyAsNoArguments(ChatClient):
    def no_input(self, call):
        return {}


@mutant("https://github.com/QwenLM/qwen-code/pull/6250", "tool-not-lost")
class DropsCallsWithoutInput(ChatClient):
    def close(self, call):
        return (event for event in super().close(call) if not isinstance(event, ToolCall) or event.input)


@mutant("A call that does not parse can be left out.", "tool-not-lost", "tool-lifecycle")
class ForgetsBrokenCalls(ChatClient):
    def close(self, call):
        return (event for event in super().close(call) if not isinstance(event, ToolAborted))


@mutant("Whatever parses is an object.", "tool-input-whole")
class PassesNullOn(ChatClient):
    def no_input(self, call):
        return json.loads(call.arguments) if call.arguments else super().no_input(call)


@mutant("Arguments are text, or can be made text.", "tool-not-lost")
class PrintsObjectArguments(ChatClient):
    def arguments(self, entry):
        return str((entry.get("function") or {}).get("arguments") or "")


@mutant("https://github.com/OpenRouterTeam/ai-sdk-provider/pull/489", "tool-runs-once", "tool-input-whole")
class RunsWheneverItParses(ChatClient):
    def on_entry(self, entry):
        yield from super().on_entry(entry)
        call = self.slots[self.slot(entry)]
        if parses(call.arguments):
            yield from super().close(call)

    def close(self, call):
        return () if parses(call.arguments) else super().close(call)


@mutant("Each entry adds something to its call.", "tool-runs-once")
class RunsAgainAtAnEmptyEntry(RunsWheneverItParses):
    def entries(self, delta):
        return delta.get("tool_calls") or super().entries(delta)


@mutant("A fragment that ends in a brace ends the call.", "tool-not-lost")
class ClosesAtABrace(ChatClient):
    def on_entry(self, entry):
        yield from super().on_entry(entry)
        if self.arguments(entry).endswith("}"):
            yield from self.close_calls()


@mutant("One block is open at a time, so text closes a call.", "tool-not-lost")
class ClosesCallsAtText(ChatClient):
    def on_delta(self, delta):
        if self.text(delta):
            yield from self.close_calls()
        yield from super().on_delta(delta)


@mutant("https://github.com/VicBilibily/GCMP/pull/194", "tool-input-whole")
class DropsRepeatedFragments(ChatClient):
    def extend(self, call, arguments):
        super().extend(call, "" if call.arguments.endswith(arguments) else arguments)


@mutant("https://github.com/NousResearch/hermes-agent/pull/35860", "tool-not-lost")
class GuessesSnapshots(ChatClient):
    def extend(self, call, arguments):
        super().extend(call, arguments.removeprefix(call.arguments))


@mutant("https://github.com/cartesia-ai/line/issues/257", "tool-input-whole")
class TakesWhatFollowsForAResend(ChatClient):
    def extend(self, call, arguments):
        if arguments and parses(call.arguments):
            call.arguments = ""
        super().extend(call, arguments)


@mutant("Whitespace around a fragment means nothing.", "tool-input-whole")
class TrimsFragments(ChatClient):
    def arguments(self, entry):
        return super().arguments(entry).strip()


@mutant("A backslash at the end of a fragment is left over.", "tool-not-lost")
class DropsDanglingBackslashes(ChatClient):
    def arguments(self, entry):
        return super().arguments(entry).removesuffix("\\")


@mutant("An empty value is a missing one.", "tool-input-whole")
class DropsFalsyValues(ChatClient):
    def parse_input(self, arguments):
        return {key: value for key, value in json.loads(arguments).items() if value}


@mutant("https://github.com/openai/openai-python/issues/2530", "tool-not-lost")
class KnowsOnlyFunctions(ChatClient):
    def entries(self, delta):
        return [entry for entry in super().entries(delta) if "custom" not in entry]


@mutant("Input that needs no parsing is always whole.", "tool-input-whole")
class RunsAnyFreeText(ChatClient):
    def free_text(self, call):
        return call.arguments


@mutant("Calls can be kept in a map that sorts them by name.", "tool-order")
class SortsCallsByName(NeverAnnounces, ChatClient):
    def close_calls(self):
        self.calls.sort(key=lambda call: call.name)
        return super().close_calls()


@mutant("https://github.com/earendil-works/pi/issues/8943", "tool-input-whole")
class ReadsIntegersAsDoubles(ChatClient):
    def parse_input(self, arguments):
        return json.loads(arguments, parse_int=lambda digits: int(float(digits)))


@mutant("An opening entry has whole arguments or none.", "tool-not-lost")
class DropsTheOpeningFragment(ChatClient):
    def arguments(self, entry):
        arguments = super().arguments(entry)
        return "" if self.name(entry) and not parses(arguments) else arguments
