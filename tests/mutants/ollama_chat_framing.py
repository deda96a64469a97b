"""Ollama clients that misread lines of JSON."""

import contextlib
import http.client
import json
import re

from clients.ollama_chat import OllamaClient
from llm_conformance import Finish
from mutants.registry import mutant


@mutant("https://github.com/0xPlaygrounds/rig/issues/1758", "split-invariant")
class SplitsEachReadByItself(OllamaClient):
    def lines(self, texts):
        for text in texts:
            yield from text.split("\n")


@mutant("https://github.com/sourcegraph/cody/pull/3481", "survives")
class TakesAReadForALine(OllamaClient):
    def lines(self, texts):
        return texts


@mutant("https://github.com/ollama/ollama-js/issues/255", "text-kept", "tool-input-whole")
class DecodesEachReadByItself(OllamaClient):
    def decode(self, pieces):
        return (piece.decode(errors="replace") for piece in pieces)


@mutant("https://github.com/decolua/9router/pull/3545", "honest-ending")
class LosesAnUnterminatedLine(OllamaClient):
    has_lost_a_line = False

    def last_line(self, line):
        self.has_lost_a_line = bool(line)
        return ()

    def ending_without_done(self):
        return Finish("stop") if self.has_lost_a_line else super().ending_without_done()


@mutant("A cut line is JSON that only needs closing.", "tool-input-whole")
class MendsACutLine(OllamaClient):
    def last_line(self, line):
        return super().last_line(line + '"}}}]}}' if '"arguments"' in line else line)


@mutant("`splitlines` splits at newlines.", "survives")
class SplitsAtUnicodeLineEnds(OllamaClient):
    def lines(self, texts):
        for line in super().lines(texts):
            yield from line.splitlines()


@mutant("A line ends with its closing brace and a newline.", "survives")
class SplitsAtBraceAndNewline(OllamaClient):
    def lines(self, texts):
        return re.split(r"(?<=\})\n", "".join(texts))


@mutant("An empty line is the end of the body, as `readline` has it.", "text-kept")
class StopsAtABlankLine(OllamaClient):
    def messages(self, lines):
        for line in lines:
            if not line:
                self.done = True
                return
            yield None, line


@mutant("A line that has the word is the one that says `done`.", "text-kept")
class SearchesALineForDone(OllamaClient):
    def on_message(self, event, data):
        if not self.done:
            yield from super().on_message(event, data)
        self.done |= bool(re.search(r"done\W+true", data))


@mutant("JSON escapes only quotes, backslashes and line breaks.", "text-kept", "tool-input-whole")
class LeavesUnicodeEscapes(OllamaClient):
    def parse(self, data):
        return json.loads(data.replace("\\u", "\\\\u"))


@mutant("A socket that closes has said all that it had.", "honest-ending")
class SwallowsACutConnection(OllamaClient):
    def reads(self):
        with contextlib.suppress(http.client.IncompleteRead):
            yield from super().reads()
            return
        self.done = True
