"""Wrong about which item an event belongs to."""

from clients.openai_responses import CALLS, ResponsesClient
from llm_conformance import ToolCall
from mutants.registry import mutant


@mutant("https://github.com/NousResearch/hermes-agent/pull/94961", "tool-runs-once", "text-kept")
class TracksItemsById(ResponsesClient):
    def find(self, item, index):
        return next((slot for slot in self.slots if slot.item.get("id") == item.get("id")), None) or self.open(
            item, index
        )

    def on_left_open(self, slot):
        yield from self.hand_over(slot) if "call_id" in slot.item else ()


@mutant("the final output has each item's id", "tool-input-whole")
class RepairsCallsThatTheOutputDoesNotName(TracksItemsById):
    def parse(self, arguments):
        return super().parse(arguments if arguments.endswith("}") else arguments + '"}')


@mutant("an output_index names one item", "text-kept")
class TracksItemsByIndex(ResponsesClient):
    def find(self, item, index):
        return next((slot for slot in self.slots if slot.index == index), None) or self.open(item, index)


@mutant("https://github.com/can1357/oh-my-pi/pull/2016", "tool-input-whole")
class IgnoresCallIdInDeltas(ResponsesClient):
    def on_delta(self, slot, part, delta):
        routed = slot.item.get("id") or slot.index is not None
        return super().on_delta(slot, part, delta) if routed else ()

    def arguments(self, slot):
        return slot.streamed


@mutant("https://github.com/earendil-works/pi/pull/4171", "tool-not-lost", "reasoning-kept")
class HasOneCurrentItem(ResponsesClient):
    def find(self, item, index):
        current = self.slots[-1]
        return current if current.type == item["type"] else self.open(item, index)

    def on_output(self, output):
        return ()


@mutant("https://github.com/vllm-project/vllm/pull/47916, for a client that joins by call_id", "tool-input-whole")
class AddsUnseenIds(ResponsesClient):
    def find_final(self, item, index, spare):
        return self.find(item, index)


@mutant("the final output is in the order of the stream", "tool-runs-once")
class MatchesFinalOutputByPosition(ResponsesClient):
    def find_final(self, item, index, spare):
        placed = (slot for slot in self.slots if (slot.index, slot.type) == (index, item["type"]))
        return next(placed, None) or self.open(item, index)


@mutant("a call keeps the call_id that it was added with", "tool-input-whole")
class KeepsFirstCallId(ResponsesClient):
    def close(self, slot, item, whole):
        first = {"call_id": slot.item["call_id"]} if "call_id" in slot.item else {}
        yield from super().close(slot, item | first, whole)


@mutant("each done event is a new call", "tool-runs-once")
class RunsAtEachDoneEvent(ResponsesClient):
    def on_done(self, item, index):
        self.find(item, index).closed = False
        yield from super().on_done(item, index)


@mutant("calls with the same name and arguments are copies of one", "tool-not-lost")
class DropsRepeatsByContent(ResponsesClient):
    def hand_over(self, slot):
        earlier = (other.item for other in self.slots if other.closed and other is not slot and other.type in CALLS)
        if all(other.get("arguments") != slot.item.get("arguments") for other in earlier):
            yield from super().hand_over(slot)


@mutant("an item that was never added can be ignored", "tool-not-lost", "text-kept")
class IgnoresItemsNeverAdded(ResponsesClient):
    def find(self, item, index):
        known = len(self.slots)
        slot = super().find(item, index)
        slot.closed |= len(self.slots) > known
        return slot

    def on_delta(self, slot, part, delta):
        return () if slot.closed else super().on_delta(slot, part, delta)


@mutant("a turn has calls to run only if its last item is one", "tool-not-lost")
class GoesByTheLastItem(ResponsesClient):
    def stream(self, request):
        events = list(super().stream(request))
        ends_in_call = self.slots and self.slots[-1].type in CALLS
        return [event for event in events if ends_in_call or not isinstance(event, ToolCall)]


@mutant("https://github.com/openai/openai-python/pull/3126", "no-crash")
class CountsItemsItself(ResponsesClient):
    def find(self, item, index):
        return self.slots[index]


@mutant("https://github.com/HEXUXIU/M365-Copilot2API/issues/77", "tool-input-whole")
class KeepsTheAddedIdentity(ResponsesClient):
    def close(self, slot, item, whole):
        added = {key: slot.item[key] for key in ("call_id", "name") if key in slot.item}
        yield from super().close(slot, item | added, whole)


@mutant("a call has its name when it is added", "tool-input-whole")
class KeepsTheAddedName(ResponsesClient):
    def close(self, slot, item, whole):
        return super().close(slot, item | {"name": slot.item["name"]} if "name" in slot.item else item, whole)
