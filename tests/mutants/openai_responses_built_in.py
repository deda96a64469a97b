"""Wrong about apply_patch, the shells, custom tools and the server's own tools. The first six are from one thread."""

import json

from clients.openai_responses import BUILT_IN, CALLS, ResponsesClient
from clients.openai_responses_tanstack import THREAD, TanStackFixClient
from llm_conformance import Text, ToolCall
from mutants.registry import mutant


@mutant(f"{THREAD}, the original bug", "tool-input-whole")
class EndsCallWhenAdded(TanStackFixClient):
    def ends(self, item):
        return True


@mutant(f"{THREAD}, the first revision: a call that is never done stays open", "tool-not-lost")
class LeavesCallOpen(TanStackFixClient):
    def on_open_at_completion(self, slot):
        return ()


@mutant(f"{THREAD}, the second revision: it ends with the last input seen", "tool-input-whole")
class EndsCallWithLastInput(TanStackFixClient):
    def on_open_at_completion(self, slot):
        yield from self.hand_over(slot)


@mutant(f"{THREAD}, a review's proposal: it ends with the deltas so far", "tool-input-whole")
class EndsCallWithDeltas(EndsCallWithLastInput):
    def input(self, slot):
        if slot.type == "apply_patch_call" and not slot.closed:
            return slot.item["operation"] | {"diff": slot.streamed}
        return super().input(slot)


@mutant(
    f"{THREAD}, the regression that a review warns of: the saved input is flushed on failures too", "tool-input-whole"
)
class EndsCallAtFailure(TanStackFixClient):
    def on_left_open(self, slot):
        yield from super().on_left_open(slot) if self.outcome == "completed" else self.hand_over(slot)


@mutant(f"{THREAD}, a review's finding: a call that is open at a failure is never closed", "tool-lifecycle")
class LeavesCallOpenAtFailure(ResponsesClient):
    def abort(self, slot):
        return super().abort(slot) if self.outcome == "completed" else ()


@mutant("a built-in call runs at each copy that is not in progress", "tool-runs-once")
class RunsEveryCopy(TanStackFixClient):
    def on_copy(self, slot, item):
        slot.closed = False
        yield from super().on_copy(slot, item)


@mutant("an empty diff is always a placeholder", "tool-not-lost")
class RefusesEmptyDiff(ResponsesClient):
    def whole_when_done(self, item):
        return item.get("operation", {}).get("diff") != "" and super().whole_when_done(item)


@mutant("https://github.com/braintrustdata/lingua/pull/342", "tool-not-lost")
class KnowsOnlyFunctions(ResponsesClient):
    def is_call(self, item):
        return item["type"] == "function_call"


@mutant("a custom tool's input is JSON, like a function's", "tool-not-lost")
class ParsesCustomInput(ResponsesClient):
    def input(self, slot):
        return json.loads(slot.item["input"]) if "input" in slot.item else super().input(slot)


@mutant("a shell call has one command", "tool-input-whole")
class KeepsFirstCommand(ResponsesClient):
    def input(self, slot):
        value = super().input(slot)
        return value | {"commands": value["commands"][:1]} if slot.type == "shell_call" else value


@mutant("a computer call has one action", "tool-input-whole")
class KeepsFirstAction(ResponsesClient):
    def input(self, slot):
        return slot.item["actions"][:1] if "actions" in slot.item else super().input(slot)


@mutant("every shell call is the client's to run", "tool-input-whole")
class RunsHostedShell(ResponsesClient):
    def is_call(self, item):
        return item["type"] in BUILT_IN or super().is_call(item)


@mutant("an item with a name and arguments is a function call", "tool-input-whole")
class RunsWhateverHasArguments(ResponsesClient):
    def on_done(self, item, index):
        if item["type"] not in CALLS and "arguments" in item:
            yield ToolCall(item["id"], item["name"], raw=item["arguments"])
        yield from super().on_done(item, index)


@mutant("https://github.com/64bit/async-openai/pull/550", "survives")
class NeedsSearchAction(ResponsesClient):
    def on_added(self, item, index):
        if item["type"] == "web_search_call" and "action" not in item:
            raise ValueError("missing field `action`")
        yield from super().on_added(item, index)


@mutant("a call is the last thing in a turn", "text-kept")
class IgnoresTextAfterCall(ResponsesClient):
    def on_event(self, name, body):
        after_call = any(slot.type in CALLS for slot in self.slots)
        return (event for event in super().on_event(name, body) if not (after_call and isinstance(event, Text)))


@mutant("every item of a completed response is completed", "survives")
class NeedsEveryItemCompleted(ResponsesClient):
    def on_output(self, output):
        if self.outcome == "completed" and any(item.get("status", "completed") != "completed" for item in output):
            raise ValueError("an item is unfinished")
        yield from super().on_output(output)


@mutant("an event whose name ends in .failed fails the response", "survives")
class FailsWithAnyTool(ResponsesClient):
    def on_event(self, name, body):
        if name.endswith(".failed"):
            self.errors.append(name)
        yield from super().on_event(name, body)
