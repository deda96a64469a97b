"""Gemini clients that get the framing wrong, as events or as an array."""

import contextlib
import json

from clients.gemini import GeminiArrayClient, GeminiClient
from llm_conformance import Finish
from mutants.registry import mutant


class ByBlocks(GeminiClient):
    """Splits the body at two line feeds, and takes each block to be one data line."""

    def lines(self, texts):
        return "".join(texts).split("\n\n")[:-1]

    def messages(self, blocks):
        return [(None, block.removeprefix("data:")) for block in blocks if block.startswith("data:")]


@mutant("Events end with two line feeds.", "survives")
class SplitsAtLineFeeds(ByBlocks):
    pass


@mutant("https://github.com/earendil-works/pi/issues/9633", "tool-not-lost")
class EventMustBeginWithData(ByBlocks):
    def lines(self, texts):
        return super().lines(["".join(texts).replace("\r\n", "\n")])


@mutant("https://github.com/Wei-Shaw/sub2api/issues/7277", "survives")
class ParsesCommentsAsErrors(GeminiClient):
    def field(self, line):
        if line.startswith(":"):
            self.bare_lines.append(line)
        return super().field(line)


@mutant("https://github.com/googleapis/python-genai/pull/2584", "text-kept")
class RequiresSpace(GeminiClient):
    def field(self, line):
        return ("data", line.removeprefix("data: ")) if line.startswith("data: ") else ("", "")


@mutant("A stream has no byte order mark.", "text-kept")
class KeepsByteOrderMark(RequiresSpace):
    def decode(self, pieces):
        return [b"".join(pieces).decode()]


@mutant("A read ends between characters.", "split-invariant")
class DecodesEachRead(GeminiClient):
    def decode(self, pieces):
        return (piece.decode(errors="replace") for piece in pieces)


@mutant("https://github.com/florimondmanca/httpx-sse/issues/34", "survives")
class UsesSplitlines(GeminiClient):
    def lines(self, texts):
        return "".join(texts).splitlines()


@mutant("https://github.com/googleapis/python-genai/issues/2248", "survives")
class LimitsLines(GeminiClient):
    def field(self, line):
        if len(line) > 128 * 1024:
            raise ValueError("the line is too long")
        return super().field(line)


@mutant("`data: ` occurs only as a prefix.", "text-kept")
class RemovesEveryPrefix(GeminiClient):
    def parse(self, data):
        return json.loads(data.replace("data: ", ""))


@mutant("What is not JSON is text.", "text-kept")
class ShowsBrokenFrames(GeminiClient):
    def on_message(self, event, data):
        return super().on_message(event, data) if data.startswith("{") else self.on_text({"text": data})


@mutant("After a relay's marker, the finish reason has ended the turn.", "one-ending")
class SaysNothingAfterDone(GeminiClient):
    saw_done = False

    def on_message(self, event, data):
        self.saw_done |= data == "[DONE]"
        return super().on_message(event, data)

    def on_end(self):
        return super().on_end() if self.word or not self.saw_done else ()


@mutant("A cut frame can be mended by closing its brackets.", "tool-input-whole")
class RepairsLastFrame(GeminiClient):
    def lines(self, texts):
        return super().lines([*texts, "\n\n"])

    def parse(self, data):
        closers = [{"{": "}", "[": "]"}[char] for char in data if char in "{["]
        return json.loads(data if data.endswith("}") else data + '"' + "".join(reversed(closers)))


@mutant("https://github.com/typesense/typesense/pull/2836", "split-invariant")
class ArrayParsesEachRead(GeminiArrayClient):
    def messages(self, texts):
        return [(None, text.strip("[],\r\n")) for text in texts]

    def on_message(self, event, data):
        with contextlib.suppress(ValueError):
            yield from super().on_message(event, data)


@mutant("Every brace is part of the structure.", "survives")
class ArrayCountsBracesInStrings(GeminiArrayClient):
    def element_end(self, text):
        depth = 0
        for end, char in enumerate(text, 1):
            depth += (char == "{") - (char == "}")
            if char == "}" and not depth:
                return end
        return None


@mutant("A read of an array ends between characters.", "tool-input-whole")
class ArrayDecodesEachRead(DecodesEachRead, GeminiArrayClient):
    pass


@mutant("When the body ends, the array has.", "honest-ending")
class ArrayIgnoresRest(GeminiArrayClient):
    def on_rest(self, rest):
        pass

    def ending_without_reason(self):
        return Finish("stop")


@mutant("An array that is closed holds a whole answer.", "honest-ending")
class ArrayTrustsBracket(GeminiArrayClient):
    def on_error(self, error):
        pass

    def ending_without_reason(self):
        return Finish("stop")
