"""Clients that misread bytes, lines or events. Most then supply stop, as real ones do, which makes the loss silent."""

import codecs
import itertools
import json
import re

from clients.openai_chat import ChatClient
from mutants.openai_chat_endings import SuppliesStop
from mutants.registry import mutant


@mutant("https://github.com/mrpulor-gh/nuphus/issues/41", "text-kept")
class DecodesEachRead(ChatClient):
    def decode(self, pieces):
        return (piece.decode(errors="replace") for piece in pieces)


@mutant("https://github.com/Moyf/moys-asr-workflow/pull/132", "text-kept")
class FallsBackToLatin1(ChatClient):
    def decode(self, pieces):
        for piece in pieces:
            yield piece.decode(self.response.headers.get_content_charset("latin-1"))


@mutant("The body has no byte order mark.", "text-kept")
class KeepsTheBom(ChatClient):
    def decode(self, pieces):
        return codecs.iterdecode(pieces, "utf-8")


@mutant("https://github.com/modelscope/evalscope/pull/1642", "text-kept")
class SplitsAtUnicodeLineEnds(ChatClient):
    def lines(self, texts):
        return "".join(texts).splitlines()


@mutant("Two line feeds end an event.", "text-kept")
class SplitsAtLineFeedsOnly(SuppliesStop):
    def lines(self, texts):
        return "".join(texts).split("\n")[:-1]


@mutant("A line ending is never split between two reads.", "text-kept")
class EndsALineAtATrailingCr(ChatClient):
    def lines(self, texts):
        return super().lines(re.sub(r"\r\Z", "\n", text) for text in texts)


@mutant("One read is one event.", "text-kept")
class TakesOneEventFromEachRead(SuppliesStop):
    def lines(self, texts):
        for text in texts:
            yield from (text.partition("\n")[0], "")


@mutant("https://github.com/infiniflow/ragflow/issues/15381", "text-kept")
class StopsAtALongLine(SuppliesStop):
    def lines(self, texts):
        return itertools.takewhile(lambda line: len(line) < 2**16, super().lines(texts))


@mutant("https://github.com/aaif-goose/goose/issues/6169", "text-kept")
class RequiresTheSpace(SuppliesStop):
    def field(self, line):
        return line.partition(": ")[::2]


@mutant("Each data line is an event.", "text-kept")
class ParsesEachLine(ChatClient):
    def messages(self, lines):
        return ((None, value) for name, value in map(self.field, lines) if name == "data")


@mutant("https://github.com/coddy-project/coddy-agent/pull/106", "survives")
class ParsesBlocksWithoutData(ChatClient):
    def messages(self, lines):
        data = ""
        for line in lines:
            name, value = self.field(line)
            if name == "data":
                data += value
            elif not line:
                yield None, data
                data = ""

    def parse(self, data):
        return json.loads(data)


@mutant("What is no chunk must be the end of the stream.", "text-kept")
class EndsAtAnythingElse(SuppliesStop):
    def is_done(self, data):
        return not {"choices", "error"} & set(self.parse(data) or ())


@mutant("https://github.com/BerriAI/litellm/issues/31562", "text-kept", "tool-not-lost")
class SearchesForDone(SuppliesStop):
    def is_done(self, data):
        return "[DONE]" in data


@mutant("A body labelled as JSON holds no events.", "text-kept")
class TrustsTheContentType(SuppliesStop):
    def on_message(self, event, data):
        is_stream = self.response.headers.get_content_type() == "text/event-stream"
        return super().on_message(event, data) if is_stream else ()


@mutant("https://github.com/openai/openai-node/issues/2725", "text-kept")
class DropsUnterminatedFrame(SuppliesStop):
    def unterminated(self, event, data):
        return ()
