"""Clients for which the finish reason ends the stream, and each revision of one fix for that."""

from clients.openai_chat import ChatClient
from llm_conformance import Finish, Text, ToolCall
from mutants.registry import mutant

THREAD = "https://github.com/anomalyco/opencode/pull/49167"


@mutant(f"{THREAD}: the final revision, which still closes open calls at the first finish reason", "tool-input-whole")
class FinalFix(ChatClient):
    """Late content is kept, and late calls are closed at the end of the stream. The other revisions derive from it."""

    def on_finish(self, reason):
        first = self.reason is None
        super().on_finish(reason)
        if first and not self.truncated and not all(call.name for call in self.calls):
            self.failure = "a tool call has no name"
        elif first:
            yield from self.close_calls()

    def input(self, call):
        if self.failure or self.reason is None or self.truncated:
            raise ValueError("the call is not confirmed")
        try:
            return super().input(call)
        except ValueError:
            return {}


@mutant(f"{THREAD}: the original bug", "survives")
class RejectsLateContent(FinalFix):
    def on_delta(self, delta):
        if self.reason and (self.text(delta) or self.reasoning(delta) or self.entries(delta)):
            raise ValueError("received content after the finish reason")
        return super().on_delta(delta)


@mutant(f"{THREAD}: the first revision, for Chat", "tool-input-whole")
class ClosesCallsOnEveryLateChunk(FinalFix):
    def on_choice(self, choice):
        yield from super().on_choice(choice)
        if self.reason:
            yield from self.close_calls()


@mutant(
    f"{THREAD}: a late call that replaces the earlier ones, which the first revision guards against", "tool-not-lost"
)
class KeepsOnlyLateCalls(ChatClient):
    def close_calls(self):
        self.calls = [call for call in self.calls if call.late] or self.calls
        return super().close_calls()


@mutant(f"{THREAD}: the check for names, run on late fragments too", "survives")
class RejectsLateNamelessFragment(ChatClient):
    def close(self, call):
        if not call.name:
            raise ValueError("a tool call has no name")
        return super().close(call)


@mutant("Nothing of worth follows the finish reason.", "reasoning-kept", "text-kept", "tool-not-lost")
class IgnoresLateContent(ChatClient):
    def on_delta(self, delta):
        return () if self.reason else super().on_delta(delta)


@mutant("The finish can be passed on as soon as it comes.", "one-ending")
class FinishesAtOnce(ChatClient):
    def on_finish(self, reason):
        super().on_finish(reason)
        yield self.outcome()

    def on_end(self):
        return (event for event in super().on_end() if not isinstance(event, Finish))


@mutant("A call with whole arguments can run, whatever came before it.", "tool-input-whole")
class RunsCallsAfterTruncation(ChatClient):
    def extend(self, call, arguments):
        call.arguments += arguments


@mutant("A normal finish reason confirms every call, also those that follow it.", "tool-input-whole")
class ConfirmsLateCalls(ChatClient):
    def no_input(self, call):
        return {} if call.late else super().no_input(call)


@mutant("A text delta that equals the one before it was sent twice.", "text-kept")
class DropsRepeatedText(ChatClient):
    previous = None

    def on_delta(self, delta):
        for event in super().on_delta(delta):
            if not isinstance(event, Text) or event != self.previous:
                yield event
            self.previous = event


@mutant("The finish reason comes once.", "tool-runs-once")
class RunsCallsAtEveryFinish(ChatClient):
    def on_finish(self, reason):
        super().on_finish(reason)
        for call in self.calls:
            yield from self.close(call)

    def on_end(self):
        return (event for event in super().on_end() if not isinstance(event, ToolCall))


@mutant("Every fragment is part of a call to run.", "tool-input-whole")
class RunsNamelessFragments(ChatClient):
    def close(self, call):
        return super().close(call) if call.name else [ToolCall(call.id, "", input={})]
