"""Wrong about server-sent events and their bytes."""

import codecs
import json

from clients.openai_responses import ResponsesClient
from mutants.openai_responses_endings import NeedsCreatedFirst
from mutants.registry import mutant


@mutant("every frame has an event line", "survives", "ending-explained")
class GoesByTheEventLine(ResponsesClient):
    def name(self, event, body):
        return (event or "").removeprefix("response.")


@mutant("every frame is JSON", "survives")
class ParsesDoneMarker(ResponsesClient):
    def on_message(self, event, data):
        body = json.loads(data)
        yield from self.on_event(self.name(event, body), body)


@mutant("https://github.com/openai/openai-go/pull/621", "survives")
class DispatchesEmptyBlocks(ResponsesClient):
    def field(self, line):
        return ("data", "") if line.startswith((":", "retry")) else super().field(line)


@mutant("lines end with a line feed", "survives")
class SplitsAtLineFeeds(ResponsesClient):
    def lines(self, texts):
        return "".join(texts).split("\n")


@mutant("an event has one data line", "survives")
class ParsesEachDataLine(ResponsesClient):
    def messages(self, lines):
        return ((None, value) for name, value in map(self.field, lines) if name == "data")


@mutant("a space follows the colon", "survives")
class NeedsTheSpace(ResponsesClient):
    def field(self, line):
        return line.partition(": ")[::2]


@mutant("a body has no byte order mark", "text-kept")
class KeepsByteOrderMark(NeedsCreatedFirst):
    def decode(self, pieces):
        return codecs.iterdecode(pieces, "utf-8")


@mutant("each read is whole UTF-8", "split-invariant")
class DecodesEachRead(ResponsesClient):
    def decode(self, pieces):
        return (piece.decode(errors="replace") for piece in pieces)


@mutant("str.splitlines splits a stream into lines", "survives")
class UsesSplitlines(ResponsesClient):
    def lines(self, texts):
        return "".join(texts).splitlines()


@mutant("each delta is whole Unicode", "text-kept")
class EncodesEachDelta(ResponsesClient):
    def on_delta(self, slot, part, delta):
        yield from super().on_delta(slot, part, delta.encode(errors="replace").decode())


@mutant("https://github.com/openai/openai-node/issues/2725", "survives")
class DropsUnterminatedFrame(ResponsesClient):
    def unterminated(self, event, data):
        return ()
