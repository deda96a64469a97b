import json
from dataclasses import dataclass

from clients.base import Client, as_text
from llm_conformance import Failure, Finish, Reasoning, Text, ToolAborted, ToolCall, ToolStart, Usage, ending

REASONS = {
    "end_turn": "stop",
    "stop_sequence": "stop",
    "tool_use": "tool_calls",
    "max_tokens": "length",
    "model_context_window_exceeded": "length",
    "refusal": "content_filter",
}


@dataclass
class Call:
    id: str | None
    name: str | None
    input: dict | None
    json: str = ""
    stopped: bool = False


class MessagesClient(Client):
    """Streams text as it comes, and settles the calls once it knows how the turn ended."""

    protocol = "anthropic-messages"
    path = "/v1/messages"

    def __init__(self):
        self.calls = []
        self.by_index = {}
        self.usage = {}
        self.stop_reason = None
        self.error = None
        self.over = False

    def on_message(self, event, data):
        if self.over:
            return
        body = self.parse(event, data)
        kind = self.type_of(event, body)
        if kind == "error":
            self.on_error(body)
        elif kind in ("message_start", "message_delta", "message_stop") or kind.startswith("content_block_"):
            yield from getattr(self, f"on_{kind}")(body) or ()
        else:
            self.on_unknown_event(kind)

    def parse(self, event, data):
        try:
            return json.loads(data)
        except ValueError:
            if event == "error":
                return {"error": {"message": data}}
            raise

    def type_of(self, event, body):
        return "error" if "error" in body else body.get("type") or event

    def on_unknown_event(self, kind):
        pass

    def on_error(self, body):
        self.error, self.over = self.error_message(body), True

    def error_message(self, body):
        return body["error"]["message"] if "error" in body else json.dumps(body)

    def on_message_start(self, body):
        message = body["message"]
        self.count(message.get("usage") or {})
        self.stop_reason = message.get("stop_reason")
        for index, block in enumerate(message.get("content") or []):
            yield from self.on_content_block_start({"index": index, "content_block": block})
            yield from self.on_content_block_stop({"index": index}) or ()

    def on_content_block_start(self, body):
        block = body["content_block"]
        if self.is_call(block):
            yield from self.open_call(body["index"], block)
        else:
            self.open_other(body["index"], block)
            yield from self.opening_content(block)

    def is_call(self, block):
        return block["type"] == "tool_use"

    def open_call(self, index, block):
        if not any(call.id == block["id"] for call in self.calls):
            self.by_index[index] = Call(block["id"], block["name"], block.get("input"))
            self.calls.append(self.by_index[index])
            yield ToolStart(block["id"], block["name"])

    def open_other(self, index, block):
        self.by_index.pop(index, None)

    def opening_content(self, block):
        if block["type"] == "text":
            yield Text(block.get("text") or "")
        elif block["type"] == "thinking":
            yield Reasoning(block.get("thinking") or "")

    def on_content_block_delta(self, body):
        delta = body["delta"]
        if delta["type"] == "text_delta":
            yield Text(as_text(delta["text"]))
        elif delta["type"] == "thinking_delta":
            yield Reasoning(as_text(delta["thinking"]))
        elif delta["type"] == "input_json_delta" and (call := self.call_at(body["index"])):
            self.extend(call, self.input_text(delta["partial_json"]))

    def input_text(self, piece):
        return json.dumps(piece) if isinstance(piece, dict) else as_text(piece)

    def call_at(self, index):
        return self.by_index.get(index)

    def extend(self, call, piece):
        call.json += piece

    def on_content_block_stop(self, body):
        if call := self.call_at(body["index"]):
            call.stopped = True

    def on_message_delta(self, body):
        self.stop_reason = body["delta"].get("stop_reason") or self.stop_reason
        self.count(body.get("usage") or {})

    def count(self, usage):
        self.usage |= {key: value for key, value in usage.items() if value is not None}

    def on_message_stop(self, body):
        self.over = True

    def on_end(self):
        for call in self.calls:
            yield from self.settle(call)
        yield Usage(self.usage.get("input_tokens"), self.usage.get("output_tokens"))
        yield self.ending()

    def settle(self, call):
        value = self.input_of(call) if self.is_finished(call) else None
        yield ToolAborted(call.id) if value is None else ToolCall(call.id, call.name, input=value)

    def is_finished(self, call):
        return call.stopped

    def input_of(self, call):
        if call.json:
            return self.parse_input(call.json)
        return call.input or self.empty_input()

    def parse_input(self, text):
        try:
            return json.loads(text)
        except ValueError:
            return None

    def empty_input(self):
        return None if self.reason() in ("length", "content_filter") else {}

    def reason(self):
        return REASONS.get(self.stop_reason, "other")

    def ending(self):
        if self.error:
            return Failure(self.error)
        if self.stop_reason is None:
            return Failure("the stream ended without a stop reason")
        if isinstance(failure := ending(self.stop_reason), Failure):
            return failure
        return Finish(self.reason())
