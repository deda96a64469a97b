"""Gemini clients that get text, reasoning, usage or the shape of a chunk wrong."""

from clients.gemini import GeminiClient
from llm_conformance import Reasoning, Text, Usage
from mutants.registry import mutant


@mutant("https://github.com/kaitranntt/CLIProxyAPIPlus/issues/199", "text-kept")
class SignedTextIsThought(GeminiClient):
    def on_text(self, part):
        return super().on_text(part | {"thought": part.get("thought") or "thoughtSignature" in part})


@mutant("Only a thought has the key `thought`.", "text-kept")
class TestsForThoughtKey(GeminiClient):
    def on_text(self, part):
        yield Reasoning(part["text"]) if "thought" in part else Text(part["text"])


@mutant("All thinking comes before the answer.", "text-kept")
class ThinksOnlyFirst(GeminiClient):
    answering = False

    def on_text(self, part):
        self.answering |= not part.get("thought")
        yield Text(part["text"]) if self.answering else Reasoning(part["text"])


@mutant("A chunk that begins with the text so far is a snapshot.", "text-kept")
class TakesDeltasForSnapshots(GeminiClient):
    so_far = ""

    def on_text(self, part):
        new = part["text"].removeprefix(self.so_far)
        self.so_far += new
        return super().on_text(part | {"text": new})


@mutant("Blank text is no text.", "text-kept")
class SkipsBlankText(GeminiClient):
    def on_text(self, part):
        return super().on_text(part) if part["text"].strip() else ()


@mutant("A part is text or a call.", "survives")
class RejectsOtherParts(GeminiClient):
    def on_part(self, part):
        if "text" not in part and "functionCall" not in part:
            raise ValueError("unknown kind of part")
        return super().on_part(part)


@mutant("https://github.com/pydantic/pydantic-ai/pull/2631", "survives", "no-crash")
class RequiresParts(GeminiClient):
    def parts(self, candidate):
        return candidate["content"]["parts"]


@mutant("Content says whose it is.", "text-kept")
class RequiresModelRole(GeminiClient):
    def parts(self, candidate):
        return super().parts(candidate) if candidate.get("content", {}).get("role") == "model" else []


@mutant("Every chunk has one candidate.", "survives", "no-crash", "text-kept")
class TakesFirstCandidate(GeminiClient):
    def candidates(self, chunk):
        return [chunk["candidates"][0]]


@mutant("https://github.com/docker/docker-agent/pull/1855", "usage-kept")
class SumsUsage(GeminiClient):
    def on_usage(self, usage):
        before = self.usage or Usage(0, 0)
        self.usage = Usage(
            before.input_tokens + usage.get("promptTokenCount", 0),
            before.output_tokens + usage.get("candidatesTokenCount", 0),
        )


@mutant("https://github.com/bigduu/Bamboo-agent/pull/705", "usage-kept")
class KeepsFirstUsage(GeminiClient):
    def on_usage(self, usage):
        if not self.usage:
            super().on_usage(usage)


@mutant("https://github.com/google/adk-go/issues/1248", "usage-kept")
class OverwritesUsage(GeminiClient):
    def on_usage(self, usage):
        self.usage = None
        super().on_usage(usage)


@mutant("Usage has both counts.", "survives")
class RequiresCounts(GeminiClient):
    def on_usage(self, usage):
        if usage:
            self.usage = Usage(usage["promptTokenCount"], usage["candidatesTokenCount"])


@mutant("https://github.com/docker/docker-agent/pull/2848", "usage-kept")
class SkipsChunksWithoutCandidates(GeminiClient):
    def on_chunk(self, chunk):
        return super().on_chunk(chunk) if chunk.get("candidates") else ()


@mutant("A part that is no call is text.", "text-kept")
class PrintsMissingText(GeminiClient):
    def on_part(self, part):
        return super().on_part(part if "functionCall" in part else part | {"text": str(part.get("text"))})
