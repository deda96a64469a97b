import json
from dataclasses import dataclass, field

from clients.base import Client, as_text
from llm_conformance import Failure, Finish, Reasoning, Text, ToolAborted, ToolCall, ToolStart, Usage

BUILT_IN = {f"{name}_call": name for name in ("apply_patch", "shell", "local_shell", "computer")}
CALLS = {"function_call", "custom_tool_call", *BUILT_IN}
WORDS = {"message": Text, "reasoning": Reasoning}


@dataclass(eq=False)
class Slot:
    """One output item. `item` is the latest copy of it."""

    item: dict
    index: int | None
    streamed: str = ""
    parts: dict = field(default_factory=dict)
    announced: bool = False
    closed: bool = False

    @property
    def type(self):
        return self.item["type"]


def ids(item):
    return {item.get("id"), item.get("call_id")} - {None, ""}


class ResponsesClient(Client):
    protocol = "openai-responses"
    path = "/responses"
    view = "agent"  # it runs each call as soon as that is done, which need not be in the order of the output
    channels = {  # noqa: RUF012
        "output_text": "message",
        "refusal": "message",
        "reasoning_text": "reasoning",
        "reasoning_summary_text": "reasoning",
        "function_call_arguments": "function_call",
        "custom_tool_call_input": "custom_tool_call",
        "apply_patch_call_operation_diff": "apply_patch_call",
    }
    terminals = ("completed", "incomplete", "failed", "done")

    def __init__(self):
        self.slots = []
        self.final = None
        self.outcome = None
        self.errors = []

    def on_message(self, event, data):
        if data != "[DONE]":
            body = json.loads(data)
            yield from self.on_event(self.name(event, body), body)

    def name(self, event, body):
        return body.get("type", "error" if "error" in body else "").removeprefix("response.")

    def on_event(self, name, body):
        channel, _, stage = name.rpartition(".")
        if name == "error":
            self.on_error(body)
        elif name in self.terminals and self.final is None:
            yield from self.on_terminal(name, body["response"])
        elif name == "output_item.added" and body["item"]:
            yield from self.on_added(body["item"], body.get("output_index"))
        elif name == "output_item.done":
            yield from self.on_done(body["item"], body.get("output_index"))
        elif channel in self.channels:
            slot = self.find({"type": self.channels[channel], "id": body.get("item_id")}, body.get("output_index"))
            part = channel, body.get("content_index") or 0, body.get("summary_index") or 0
            if stage == "delta":
                yield from self.on_delta(slot, part, as_text(body["delta"]))
            elif stage == "done":
                keys = ("text", "refusal", "arguments", "input", "diff")
                yield from self.on_whole(slot, part, next(body[key] for key in keys if key in body))

    def open(self, item, index):
        self.slots.append(Slot(item, index))
        return self.slots[-1]

    def find(self, item, index):
        alike = [slot for slot in self.slots if slot.type == item["type"]]
        named = sorted((slot for slot in alike if ids(slot.item) & ids(item)), key=lambda slot: slot.index != index)
        placed = [slot for slot in alike if slot.index == index and not slot.closed]
        return named[0] if named else placed[-1] if placed else self.open(item, index)

    def on_added(self, item, index):
        yield from self.announce(self.open(item, index))

    def on_delta(self, slot, part, delta):
        slot.parts[part] = slot.parts.get(part, "") + delta
        slot.streamed += delta
        if slot.type in WORDS:
            yield WORDS[slot.type](delta)

    def on_whole(self, slot, part, whole):
        yield from self.on_delta(slot, part, self.rest(slot.parts.get(part, ""), whole))

    def rest(self, streamed, whole):
        streamed = streamed.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
        return whole.removeprefix(streamed) if whole.startswith(streamed) else ""

    def on_done(self, item, index):
        yield from self.close(self.find(item, index), item, self.whole_when_done(item))

    def whole_when_done(self, item):
        # Arguments that parse are whole, even if the item still says that it is in progress.
        if item.get("status") == "in_progress":
            return bool(item.get("arguments"))
        return item.get("status") != "incomplete"

    def close(self, slot, item, whole):
        if slot.closed:
            return
        item = item | {key: slot.item[key] for key in ("call_id", "name") if key in slot.item and item.get(key) == ""}
        slot.item, slot.closed = item, True
        yield from self.announce(slot)
        if slot.type in WORDS:
            yield WORDS[slot.type](self.rest(slot.streamed, self.words(item)))
        elif self.is_call(item):
            yield from self.hand_over(slot) if whole else self.abort(slot)

    def words(self, item):
        parts = item.get("summary") or item.get("content") or []
        return "".join(part.get("text", part.get("refusal")) for part in parts)

    def is_call(self, item):
        if item["type"] == "custom_tool_call":
            return any(tool.name == item["name"] for tool in self.request.tools)
        return item["type"] in CALLS and (item.get("environment") or {}).get("type") != "container_reference"

    def identity(self, item):
        return item.get("call_id"), BUILT_IN.get(item["type"]) or item.get("name")

    def announce(self, slot):
        if self.is_call(slot.item) and self.identity(slot.item)[1] and not slot.announced:
            slot.announced = True
            yield ToolStart(*self.identity(slot.item))

    def hand_over(self, slot):
        try:
            yield ToolCall(*self.identity(slot.item), input=self.input(slot))
        except json.JSONDecodeError:
            yield from self.abort(slot)

    def abort(self, slot):
        yield ToolAborted(self.identity(slot.item)[0])

    def input(self, slot):
        if slot.type == "function_call":
            return self.parse(self.arguments(slot))
        return next(slot.item[key] for key in ("input", "operation", "actions", "action") if key in slot.item)

    def arguments(self, slot):
        return slot.item["arguments"] or slot.streamed

    def parse(self, arguments):
        return json.loads(arguments or "{}")

    def on_error(self, body):
        self.errors.append((body.get("error") or body)["message"])

    def on_terminal(self, name, response):
        self.final, self.outcome = response, self.status(name, response)
        if self.outcome == "failed":
            self.errors.append((response.get("error") or {}).get("message", "the response failed"))
        yield from self.on_output(response.get("output") or [])

    def status(self, name, response):
        return response.get("status", name)

    def on_output(self, output):
        spare = [slot for slot in self.slots if not any(ids(slot.item) & ids(item) for item in output)]
        for index, item in enumerate(output):
            yield from self.close(self.find_final(item, index, spare), item, self.whole_when_final(item))

    def find_final(self, item, index, spare):
        """Entries whose ids are all new pair up, in order, with the items that no entry names."""
        if not any(ids(slot.item) & ids(item) for slot in self.slots):
            for slot in spare:
                if slot.type == item["type"]:
                    spare.remove(slot)
                    return slot
        return self.find(item, index)

    def whole_when_final(self, item):
        return item.get("status", self.outcome) == "completed"

    def on_end(self):
        for slot in self.open_calls():
            yield from self.on_left_open(slot)
        if self.errors:
            yield Failure("; ".join(self.errors))
        elif self.final is None:
            yield from self.on_cut()
        else:
            yield from self.usage()
            yield Finish(self.reason())

    def open_calls(self):
        return [slot for slot in self.slots if self.is_call(slot.item) and not slot.closed]

    def on_left_open(self, slot):
        yield from self.abort(slot)

    def on_cut(self):
        yield Failure("the stream ended before the response did")

    def usage(self):
        if usage := self.final.get("usage"):
            yield Usage(usage["input_tokens"], usage["output_tokens"])

    def reason(self):
        if self.outcome == "completed":
            return "tool_calls" if any(slot.announced for slot in self.slots) else "stop"
        reason = (self.final.get("incomplete_details") or {}).get("reason")
        return {"max_output_tokens": "length", "content_filter": "content_filter"}.get(reason, "other")
