"""Clients that give their calls out in another order than the model's."""

from clients.openai_responses import ResponsesClient
from clients.styles import CORRECT
from llm_conformance import ToolCall, ToolStart
from mutants.registry import mutant


class KeepsCallsInAMap:
    """Reports its final result, whose calls are in the order of `place`."""

    view = "result"

    def stream(self, request):
        *events, last = (event for event in super().stream(request) if not isinstance(event, ToolStart))
        calls = [event for event in events if isinstance(event, ToolCall)]
        yield from (event for event in events if not isinstance(event, ToolCall))
        yield from sorted(calls, key=lambda call: self.place(call, calls.index(call)))
        yield last


@mutant("https://github.com/jeremychone/rust-genai/pull/205", "tool-order")
class GivesCallsInHashOrder(KeepsCallsInAMap, ResponsesClient):
    def place(self, call, index):
        return index * 3 % 4  # a bucket


class SortsCallsById(KeepsCallsInAMap):
    def place(self, call, index):
        return call.id or ""


for client in CORRECT:
    mutant("Ids count up, so they can order the calls.", "tool-order")(
        type("SortsCallsById", (SortsCallsById, client), {})
    )
