"""A right client in `live` and `cancel`, as a mixin for any protocol's."""

import contextlib
import http.client

from llm_conformance import Cancelled, Discard, Failure, Finish, Text, ToolCall


class Timely:
    """Hangs up at a cancel and at the last event, and takes a cut attempt back before it retries."""

    def stream(self, request):
        self.cancelled = False
        try:
            yield from self.attempt(request)
        except http.client.IncompleteRead:
            if request.mode != "live":
                raise
            yield from self.begin_again()
            yield from self.attempt(request)

    def attempt(self, request):
        calls = []
        with contextlib.closing(super().stream(request)) as events:
            for event in events:
                if isinstance(event, ToolCall):  # none is handed over while the attempt may still be taken back
                    calls.append(event)
                    continue
                if isinstance(event, Finish | Failure):
                    yield from calls
                yield event
                if isinstance(event, Text) and event.text and request.mode == "cancel" and not self.cancelled:
                    self.cancelled = True
                    if (yield from self.cancel(events)):
                        return

    def cancel(self, events):
        """True if that ends the turn."""
        events.close()
        self.response.close()
        yield Cancelled()
        return True

    def begin_again(self):
        yield Discard()
        self.__init__()

    def messages(self, lines):
        for event, data in super().messages(lines):
            yield event, data
            if self.request.mode == "live" and self.is_last(event, data):
                return

    def is_last(self, event, data):
        return event in ("response.completed", "message_stop") or data == "[DONE]"


def timely(client):
    return type(f"Timely{client.__name__}", (Timely, client), {})
