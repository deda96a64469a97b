"""Gemini clients that get function calls wrong."""

import dataclasses
import json
import re

from clients.gemini import GeminiClient
from llm_conformance import ToolCall
from mutants.registry import mutant


class Collecting(GeminiClient):
    """Holds its calls until the end, and joins the arguments of those that have the same key."""

    def __init__(self):
        super().__init__()
        self.held = {}

    def hand_over(self, call):
        first = self.held.setdefault(self.key(call), ToolCall(call.id, call.name, raw=""))
        self.held[self.key(call)] = dataclasses.replace(first, raw=first.raw + json.dumps(call.input))
        yield from ()

    def on_end(self):
        yield from self.held.values()
        yield from super().on_end()


@mutant("https://github.com/NousResearch/hermes-agent/issues/101536", "tool-not-lost")
class KeysCallsByName(Collecting):
    def key(self, call):
        return call.name


@mutant("https://github.com/Arize-ai/phoenix/pull/11376", "tool-not-lost")
class KeysCallsByWireId(Collecting):
    def call_id(self, part):
        return part.get("id")

    def key(self, call):
        return call.id


@mutant("A part that equals the one before is a repeat.", "tool-not-lost")
class DropsEqualCalls(GeminiClient):
    last = None

    def on_call(self, part):
        if part != self.last:
            yield from super().on_call(part)
        self.last = part


@mutant("https://github.com/bigduu/Bamboo-agent/issues/353", "tool-not-lost", "text-kept")
class ReadsFirstPart(GeminiClient):
    def parts(self, candidate):
        return super().parts(candidate)[:1]


@mutant("https://github.com/NousResearch/hermes-agent/pull/109862", "tool-not-lost")
class TextOrCall(GeminiClient):
    def on_part(self, part):
        return self.on_text(part) if part.get("text") else super().on_part(part)


@mutant("A tool turn has a call in the chunk with its finish reason.", "tool-not-lost")
class RunsCallsIfLastChunkHasOne(Collecting):
    def key(self, call):
        return call.id

    def on_candidate(self, candidate):
        yield from super().on_candidate(candidate)
        if self.word and not any("functionCall" in part for part in self.parts(candidate)):
            self.held.clear()


@mutant("A finish reason comes once.", "tool-runs-once")
class RunsCallsAtEachFinish(GeminiClient):
    held = ()

    def hand_over(self, call):
        self.held += (call,)
        yield from ()

    def on_candidate(self, candidate):
        yield from super().on_candidate(candidate)
        if self.finish_word(candidate):
            yield from self.held


@mutant("https://github.com/anomalyco/opencode/pull/43111", "survives")
class RequiresArgs(GeminiClient):
    def args(self, part):
        return part["args"]


@mutant("A call has arguments.", "tool-not-lost")
class SkipsEmptyArgs(GeminiClient):
    def on_call(self, part):
        return super().on_call(part) if part.get("args") else ()


@mutant("Every key in a response is the API's own.", "tool-input-whole")
class SnakeCasesArgs(GeminiClient):
    def args(self, part):
        return {re.sub("([A-Z])", r"_\1", key).lower(): value for key, value in super().args(part).items()}


@mutant("A null is a field that is not set.", "tool-input-whole")
class DropsNullArgs(GeminiClient):
    def args(self, part):
        return {key: value for key, value in super().args(part).items() if value is not None}


@mutant("A part that names a tool or has code is for the client to run.", "tool-input-whole")
class RunsServerTools(GeminiClient):
    def on_part(self, part):
        if call := part.get("toolCall"):
            yield ToolCall(call["id"], call["toolType"], input=call["args"])
        if code := part.get("executableCode"):
            yield ToolCall(None, "code_execution", input=code)
        yield from super().on_part(part)


@mutant("A part with a name is a whole call, even in a request for streamed arguments.", "tool-input-whole")
class IgnoresWillContinue(GeminiClient):
    def on_call(self, part):
        return super().on_call(part | {"willContinue": False}) if "name" in part else ()


@mutant("https://github.com/vercel/ai/pull/14362", "tool-not-lost")
class WaitsForEmptyCall(GeminiClient):
    def closes(self, part):
        return super().closes(part) and "partialArgs" not in part


@mutant("A piece is the whole value at its path.", "tool-input-whole")
class KeepsLastPiece(GeminiClient):
    def piece_value(self, piece, so_far):
        return super().piece_value(piece, None)


@mutant("A path is one key.", "tool-input-whole")
class FlattensPaths(GeminiClient):
    def steps(self, path):
        return [path.removeprefix("$.")]


@mutant("A piece's value is the first of its fields that is true.", "tool-input-whole")
class LosesFalsePieces(GeminiClient):
    def piece_value(self, piece, so_far):
        return super().piece_value(piece, so_far) or None


@mutant("The end of the stream closes every call.", "tool-input-whole")
class FlushesOpenCall(GeminiClient):
    def on_open_call(self, call):
        yield call
