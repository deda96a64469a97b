import json
import struct
import zlib
from dataclasses import dataclass
from typing import ClassVar

from clients.base import Client, as_text
from llm_conformance import Failure, Finish, Reasoning, Text, ToolAborted, ToolCall, ToolStart, Usage

REASONS = {
    "end_turn": "stop",
    "stop_sequence": "stop",
    "tool_use": "tool_calls",
    "max_tokens": "length",
    "model_context_window_exceeded": "length",
    "guardrail_intervened": "content_filter",
    "content_filtered": "content_filter",
}
FAILING_REASONS = ("malformed_model_output", "malformed_tool_use")
HEADER_SIZES = {0: 0, 1: 0, 2: 1, 3: 2, 4: 4, 5: 8, 8: 8, 9: 16}


class BrokenStream(Exception):
    pass


class EventStreamClient(Client):
    """Amazon's binary frames in the place of lines. A message is a frame's headers and its payload."""

    def decode(self, pieces):
        return pieces

    def lines(self, pieces):
        buffer = bytearray()
        for piece in pieces:
            buffer += piece
            while len(buffer) >= 12 and len(buffer) >= (size := self.frame_size(bytes(buffer[:12]))):
                yield bytes(buffer[:size])
                del buffer[:size]
        if buffer:
            self.on_leftover()

    def frame_size(self, prelude):
        size, _, checksum = struct.unpack(">III", prelude)
        if checksum != zlib.crc32(prelude[:8]) or not 16 <= size <= 2**25:
            raise BrokenStream("a frame's prelude is damaged")
        return size

    def on_leftover(self):
        raise BrokenStream("the body ends inside a frame")

    def messages(self, frames):
        for frame in frames:
            if self.accepts(frame):
                end = 12 + int.from_bytes(frame[4:8])
                yield self.frame_headers(frame[12:end]), frame[end:-4].decode(errors="replace")

    def accepts(self, frame):
        if zlib.crc32(frame[:-4]) != int.from_bytes(frame[-4:]):
            raise BrokenStream("a frame's checksum is wrong")
        return True

    def frame_headers(self, data):
        headers = {}
        while data:
            name, kind, data = data[1 : 1 + data[0]].decode(), data[1 + data[0]], data[2 + data[0] :]
            size, data = self.value_size(kind, data)
            headers[name], data = data[:size].decode(errors="replace"), data[size:]
        return headers

    def value_size(self, kind, data):
        return (HEADER_SIZES[kind], data) if kind in HEADER_SIZES else (int.from_bytes(data[:2]), data[2:])


@dataclass
class Call:
    id: str
    name: str
    json: str = ""
    stopped: bool = False


class ConverseClient(EventStreamClient):
    """Streams text as it comes, and settles the calls once it knows how the turn ended."""

    protocol = "bedrock-converse"
    path = "/model/m/converse-stream"
    body: ClassVar = {}

    def __init__(self):
        self.calls = []
        self.by_index = {}
        self.usage = {}
        self.stop_reason = None
        self.error = None

    def on_message(self, headers, payload):
        if self.error:
            return
        if headers[":message-type"] != "event":
            self.on_failure(headers, payload)
            return
        name, body = headers[":event-type"], self.parse(payload)
        handlers = {
            "messageStart": lambda body: None,
            "contentBlockStart": self.on_block_start,
            "contentBlockDelta": self.on_delta,
            "contentBlockStop": self.on_block_stop,
            "messageStop": self.on_message_stop,
            "metadata": self.on_metadata,
        }
        if body is not None:
            yield from handlers.get(name, self.on_unknown_event)(body) or ()

    def parse(self, payload):
        try:
            return json.loads(payload)
        except ValueError:
            return None

    def on_failure(self, headers, payload):
        message = headers.get(":error-message") or (self.parse(payload) or {}).get("message")
        self.error = f"{headers.get(':exception-type') or headers.get(':error-code')}: {message}"

    def on_unknown_event(self, body):
        pass

    def on_block_start(self, body):
        start = body["start"].get("toolUse")
        if start and self.is_for_the_client(start):
            call = self.by_index[self.index_of(body)] = Call(start["toolUseId"], start["name"])
            self.calls.append(call)
            yield ToolStart(start["toolUseId"], start["name"])

    def index_of(self, body):
        return body["contentBlockIndex"]

    def is_for_the_client(self, start):
        return start.get("type") != "server_tool_use"

    def on_delta(self, body):
        delta = body["delta"]
        if "text" in delta:
            yield from self.on_text(as_text(delta["text"]))
        elif "reasoningContent" in delta:
            yield from self.on_reasoning(delta["reasoningContent"])
        elif "toolUse" not in delta:
            self.on_other_delta(delta)
        elif call := self.by_index.get(self.index_of(body)):
            self.extend(call, as_text(delta["toolUse"]["input"]))

    def on_text(self, text):
        yield Text(text)

    def on_reasoning(self, content):
        yield Reasoning(as_text(content.get("text", "")))

    def on_other_delta(self, delta):
        pass

    def extend(self, call, piece):
        call.json += piece

    def on_block_stop(self, body):
        if call := self.by_index.get(self.index_of(body)):
            call.stopped = True

    def on_message_stop(self, body):
        self.stop_reason = body["stopReason"]

    def on_metadata(self, body):
        self.usage = body.get("usage") or self.usage

    def on_end(self):
        for call in self.calls:
            yield from self.settle(call)
        yield self.counts()
        yield self.ending()

    def counts(self):
        return Usage(self.usage.get("inputTokens"), self.usage.get("outputTokens"))

    def settle(self, call):
        value = self.input_of(call) if self.is_finished(call) else None
        yield ToolAborted(call.id) if value is None else ToolCall(call.id, call.name, input=value)

    def is_finished(self, call):
        return call.stopped

    def input_of(self, call):
        return self.parse(call.json) if call.json else self.empty_input(call)

    def empty_input(self, call):
        return None if call is self.calls[-1] and self.reason() in ("length", "content_filter") else {}

    def reason(self):
        return REASONS.get(self.stop_reason, "other")

    def ending(self):
        if self.error:
            return Failure(self.error)
        if self.stop_reason is None:
            return Failure("the stream ended without messageStop")
        if self.stop_reason in FAILING_REASONS:
            return Failure(f"the turn ended with {self.stop_reason}")
        return Finish(self.reason())
