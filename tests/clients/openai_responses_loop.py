"""Responses clients that go on past the turn, each with another right way to hand the turn back."""

import json

from clients.openai_responses import CALLS, ResponsesClient
from llm_conformance import Failure, FollowUp, ToolCall

TOOL_TYPES = {"web_search": "web_search", "code_execution": "code_interpreter", "shell": "shell"}


class SendsWholeItems(ResponsesClient):
    """Sends each item as it came. It leaves out a call that did not run, and the reasoning before that."""

    settings = {}  # noqa: RUF012

    def __init__(self):
        super().__init__()
        self.ran = {}

    def stream(self, request):
        if request.mode not in ("loop", "follow-up"):
            yield from super().stream(request)
            return
        self.ask(request, {"input": [user(request.prompt)]})
        events = list(super().stream(request))
        yield from (event for event in events if isinstance(event, ToolCall | Failure))
        if self.gives_up():
            yield Failure("the turn did not end well")
            return
        history = self.history()
        if any(item.get("type", "").endswith("_output") for item in history["input"]):
            history = self.after_reply(history, self.send(request, history))
        if request.mode == "follow-up":
            yield FollowUp()
            self.send(request, history | {"input": [*history["input"], user(request.follow_up)]})

    def ask(self, request, history):
        tools = [offer(tool) for tool in request.tools]
        self.body = {"model": request.model, "tools": tools, "stream": True, **self.settings, **history}

    def send(self, request, history):
        """Gives the final response."""
        self.ask(request, history)
        *_, (_, last) = self.messages(self.lines(self.decode(self.post(request.base_url + self.path))))
        return json.loads(last)["response"]

    def hand_over(self, slot):
        for event in super().hand_over(slot):
            if isinstance(event, ToolCall):
                self.ran[slot] = event
            yield event

    def gives_up(self):
        return False

    def history(self):
        kept = self.kept()
        items = [item for slot in kept for item in self.items(slot)]
        return {"input": [user(self.request.prompt), *items, *self.results(kept)]}

    def after_reply(self, history, reply):
        return history | {"input": [*history["input"], *reply["output"]]}

    def kept(self):
        kept, has_follower = [], False
        for slot in reversed(self.slots):
            if slot.type == "message" and not slot.streamed.strip() and not self.words(slot.item):
                continue
            if slot.type != "reasoning":
                has_follower = self.keeps(slot)
            if has_follower:
                kept.insert(0, slot)
        return kept

    def keeps(self, slot):
        return slot in self.ran if self.is_call(slot.item) else slot.closed

    def items(self, slot):
        """What stands for one output item."""
        return [self.item(slot)]

    def item(self, slot):
        item = {key: value for key, value in slot.item.items() if key != "id" or self.fits(value or "")}
        if slot.type == "function_call" and slot in self.ran:
            return item | {"call_id": self.call_id(slot), "arguments": json.dumps(self.ran[slot].input)}
        return item

    def fits(self, item_id):
        return len(item_id) <= 64

    def call_id(self, slot):
        return slot.item.get("call_id") or f"made_up_{self.slots.index(slot)}"

    def results(self, kept):
        return [self.result(slot) for slot in kept if self.is_call(slot.item)]

    def result(self, slot):
        output = json.dumps(self.ran[slot].input) if slot in self.ran else "The call was not run."
        return {"type": f"{slot.type}_output", "call_id": self.call_id(slot), "output": output}


class SendsReferences(SendsWholeItems):
    def item(self, slot):
        item = super().item(slot)
        return {"type": "item_reference", "id": item["id"]} if item.get("id") else item


class SendsPreviousResponseId(SendsWholeItems):
    def gives_up(self):
        return self.final is None or bool(self.errors)

    def history(self):
        calls = [slot for slot in self.slots if self.is_call(slot.item)]
        return {"previous_response_id": self.final["id"], "input": self.results(calls)}

    def after_reply(self, history, reply):
        return {"previous_response_id": reply["id"], "input": []}


class SendsNoIds(SendsWholeItems):
    """Stores nothing on the server. Its messages are plain text, and its results come last first."""

    settings = {"store": False, "include": ["reasoning.encrypted_content"]}  # noqa: RUF012

    def item(self, slot):
        item = {key: value for key, value in super().item(slot).items() if key not in ("id", "status")}
        return item | {"content": self.words(item)} if slot.type == "message" else item

    def results(self, kept):
        return super().results(kept)[::-1]


class WrapsBrokenCalls(SendsWholeItems):
    """Stores nothing on the server, and answers a function call that did not run with an error."""

    settings = {"store": False}  # noqa: RUF012

    def keeps(self, slot):
        return super().keeps(slot) or (slot.type == "function_call" and bool(slot.item.get("name")))

    def item(self, slot):
        if slot.type == "function_call" and slot not in self.ran:
            return slot.item | {"arguments": json.dumps({"INVALID_JSON": self.arguments(slot)})}
        return super().item(slot)


class StopsAfterACut(SendsWholeItems):
    def gives_up(self):
        return self.outcome != "completed" or any(slot.type in CALLS and not self.keeps(slot) for slot in self.slots)


def user(text):
    return {"role": "user", "content": text}


def offer(tool):
    if tool.kind == "server":
        return {"type": TOOL_TYPES[tool.name]}
    offered = {"type": tool.kind, "name": tool.name}
    return {"type": "namespace", "name": tool.namespace, "tools": [offered]} if tool.namespace else offered


RIGHT_LOOPS = (SendsWholeItems, SendsReferences, SendsPreviousResponseId, SendsNoIds, WrapsBrokenCalls, StopsAfterACut)
