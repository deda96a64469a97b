from clients.openai_responses import BUILT_IN, ResponsesClient
from llm_conformance import Failure

THREAD = "https://github.com/TanStack/ai/pull/1948"


class TanStackFixClient(ResponsesClient):
    """Treats built-in calls as the thread's final fix does.

    A call starts when it is first seen, and ends at the first copy that is not in progress. One that is still open when
    the response completes fails the run, and so does an incomplete response.
    """

    def on_added(self, item, index):
        yield from self.on_copy(self.open(item, index), item)

    def close(self, slot, item, whole):
        yield from self.on_copy(slot, item) if slot.type in BUILT_IN else super().close(slot, item, whole)

    def on_copy(self, slot, item):
        yield from self.announce(slot)
        if slot.type in BUILT_IN and self.ends(item):
            yield from super().close(slot, item, True)

    def ends(self, item):
        return item.get("status") != "in_progress"

    def on_left_open(self, slot):
        if self.outcome == "completed":
            yield from self.on_open_at_completion(slot)

    def on_open_at_completion(self, slot):
        yield Failure("incomplete-tool-call")

    def on_terminal(self, name, response):
        yield from super().on_terminal(name, response)
        if self.outcome == "incomplete":
            self.errors.append("the response is incomplete")
