"""Messages clients that get the text, the reasoning or the framing wrong."""

import codecs
import re

from clients.anthropic_messages import MessagesClient
from llm_conformance import Reasoning, Text
from mutants.registry import mutant


@mutant("https://github.com/earendil-works/pi/issues/7283", "text-kept", "reasoning-kept")
class BlocksStartEmpty(MessagesClient):
    def opening_content(self, block):
        return ()


@mutant("https://github.com/decolua/9router/pull/2706", "survives")
class RequiresSignatureField(MessagesClient):
    def open_other(self, index, block):
        if block["type"] == "thinking":
            self.signature = block["signature"]


@mutant("https://github.com/Dicklesworthstone/pi_agent_rust/pull/80", "survives", "no-crash")
class KnowsThreeBlockTypes(MessagesClient):
    def opening_content(self, block):
        event = {"text": Text, "thinking": Reasoning}[block["type"]]
        yield event(block[block["type"]])


@mutant("Calls come last, so nothing after one is for the user.", "text-kept")
class DropsContentAfterCall(MessagesClient):
    def on_content_block_delta(self, body):
        events = list(super().on_content_block_delta(body))
        return () if self.calls else events


@mutant("Each text block is a paragraph.", "text-kept")
class SeparatesTextBlocks(MessagesClient):
    separator = ""

    def opening_content(self, block):
        if block["type"] == "text":
            yield Text(self.separator)
            self.separator = "\n\n"
        yield from super().opening_content(block)


@mutant("Words in a delta that are not text are reasoning.", "reasoning-kept")
class TakesSummaryForReasoning(MessagesClient):
    def on_content_block_delta(self, body):
        yield Reasoning(body["delta"].get("content", ""))
        yield from super().on_content_block_delta(body)


@mutant("A delta of whitespace is a keep-alive.", "text-kept")
class SkipsBlankText(MessagesClient):
    def on_content_block_delta(self, body):
        return (event for event in super().on_content_block_delta(body) if event.text.strip())


@mutant("Each delta is valid Unicode by itself.", "text-kept")
class CleansEachDelta(MessagesClient):
    def on_content_block_delta(self, body):
        for event in super().on_content_block_delta(body):
            yield type(event)(event.text.encode(errors="replace").decode())


@mutant("The list of events is closed.", "survives")
class ThrowsOnUnknownEvent(MessagesClient):
    def on_unknown_event(self, kind):
        raise ValueError(f"unexpected event {kind}")


@mutant("https://github.com/earendil-works/pi/issues/3708", "survives")
class ParsesPastMessageStop(MessagesClient):
    def on_message_stop(self, body):
        pass


@mutant("https://github.com/earendil-works/pi/issues/4381", "text-kept")
class SkipsUnnamedEvents(MessagesClient):
    def type_of(self, event, body):
        return event or "unnamed"

    def ending(self):
        self.stop_reason = self.stop_reason or "end_turn"
        return super().ending()


@mutant("https://github.com/davidmigloz/langchain_dart/pull/790", "survives")
class RequiresSpaceAfterColon(MessagesClient):
    def field(self, line):
        name, _, value = line.partition(": ")
        return name, value


@mutant("A CR at the end of a read is a whole line end.", "split-invariant")
class SplitsCrLf(SkipsUnnamedEvents):
    def lines(self, texts):
        return super().lines(re.sub(r"\r\n?", "\n", text) for text in texts)


@mutant("The body has no byte order mark.", "survives")
class KeepsByteOrderMark(MessagesClient):
    def decode(self, pieces):
        return codecs.iterdecode(pieces, "utf-8")

    def type_of(self, event, body):
        if not self.usage and event != "message_start":
            raise ValueError("the stream did not begin with message_start")
        return event


@mutant("An event with no fields is always written the same way.", "survives")
class ComparesMessageStopAsText(MessagesClient):
    def on_message(self, event, data):
        if event != "message_stop" or data == '{"type":"message_stop"}':
            yield from super().on_message(event, data)

    def ending(self):
        self.stop_reason = self.stop_reason if self.over else None
        return super().ending()


@mutant("A frame is one event line and one data line.", "survives")
class ReadsLinesInPairs(MessagesClient):
    def messages(self, lines):
        values = (self.field(line)[1] for line in lines if line)
        return zip(values, values, strict=False)


@mutant("Each read is whole characters.", "text-kept")
class DecodesEachRead(MessagesClient):
    def decode(self, pieces):
        return (piece.decode(errors="replace") for piece in pieces)


@mutant("Lines end where str.splitlines says.", "survives")
class UsesSplitlines(MessagesClient):
    def lines(self, texts):
        return "".join(texts).splitlines()


@mutant("https://github.com/Wei-Shaw/claude-relay-service/pull/1028", "survives")
class ReadsGzipAsText(MessagesClient):
    def decompress(self, pieces):
        return pieces


@mutant("A block's index is its place in the list of blocks.", "text-kept")
class SkipsDeltasBeyondItsList(MessagesClient):
    blocks = 0

    def on_content_block_start(self, body):
        self.blocks += 1
        return super().on_content_block_start(body)

    def on_content_block_delta(self, body):
        return super().on_content_block_delta(body) if body["index"] < self.blocks else ()


@mutant("A block that was stopped is done with.", "text-kept")
class SkipsDeltasOfStoppedBlocks(MessagesClient):
    stopped = None

    def on_content_block_stop(self, body):
        self.stopped = body["index"]
        return super().on_content_block_stop(body)

    def on_content_block_delta(self, body):
        return super().on_content_block_delta(body) if body["index"] != self.stopped else ()


@mutant("Thinking is always for a block that has started.", "no-crash")
class LooksUpThinkingBlocks(MessagesClient):
    def __init__(self):
        super().__init__()
        self.thoughts = {}

    def on_content_block_start(self, body):
        self.thoughts[body["index"]] = ""
        return super().on_content_block_start(body)

    def on_content_block_delta(self, body):
        if body["delta"]["type"] == "thinking_delta":
            self.thoughts[body["index"]] += body["delta"]["thinking"]
        return super().on_content_block_delta(body)
