"""Gemini clients that get text, reasoning, usage or the shape of a chunk wrong."""

from clients.gemini import GeminiClient
from llm_conformance import Reasoning, Text, Usage
from mutants.registry import mutant


@mutant("https://github.com/kaitranntt/CLIProxyAPIPlus/issues/199", {"signature-on-answer-text": "text-kept"})
class SignedTextIsThought(GeminiClient):
    def on_text(self, part):
        return super().on_text(part | {"thought": part.get("thought") or "thoughtSignature" in part})


@mutant("Only a thought has the key `thought`.", {"thought-false": "text-kept"})
class TestsForThoughtKey(GeminiClient):
    def on_text(self, part):
        yield Reasoning(part["text"]) if "thought" in part else Text(part["text"])


@mutant("All thinking comes before the answer.", {"thought-between-text": "text-kept"})
class ThinksOnlyFirst(GeminiClient):
    answering = False

    def on_text(self, part):
        self.answering |= not part.get("thought")
        yield Text(part["text"]) if self.answering else Reasoning(part["text"])


@mutant("A chunk that begins with the text so far is a snapshot.", {"repeated-text": "text-kept"})
class TakesDeltasForSnapshots(GeminiClient):
    so_far = ""

    def on_text(self, part):
        new = part["text"].removeprefix(self.so_far)
        self.so_far += new
        return super().on_text(part | {"text": new})


@mutant("Blank text is no text.", {"whitespace-only-text": "text-kept"})
class SkipsBlankText(GeminiClient):
    def on_text(self, part):
        return super().on_text(part) if part["text"].strip() else ()


@mutant("A part is text or a call.", dict.fromkeys(["image-part", "code-execution", "unknown-fields"], "survives"))
class RejectsOtherParts(GeminiClient):
    def on_part(self, part):
        if "text" not in part and "functionCall" not in part:
            raise ValueError("unknown kind of part")
        return super().on_part(part)


@mutant(
    "https://github.com/pydantic/pydantic-ai/pull/2631",
    dict.fromkeys(["finish-without-parts", "finish-without-content", "metadata-only-chunks"], "survives")
    | dict.fromkeys(["malformed-function-call", "length-while-thinking"], "no-crash"),
)
class RequiresParts(GeminiClient):
    def parts(self, candidate):
        return candidate["content"]["parts"]


@mutant("Content says whose it is.", {"content-without-role": "text-kept"})
class RequiresModelRole(GeminiClient):
    def parts(self, candidate):
        return super().parts(candidate) if candidate.get("content", {}).get("role") == "model" else []


@mutant(
    "Every chunk has one candidate.",
    dict.fromkeys(["empty-candidates", "usage-only-chunk"], "survives")
    | {"prompt-blocked": "no-crash", "second-candidate": "text-kept"},
)
class TakesFirstCandidate(GeminiClient):
    def candidates(self, chunk):
        return [chunk["candidates"][0]]


@mutant("https://github.com/docker/docker-agent/pull/1855", {"usage-running-totals": "usage-kept"})
class SumsUsage(GeminiClient):
    def on_usage(self, usage):
        before = self.usage or Usage(0, 0)
        self.usage = Usage(
            before.input_tokens + usage.get("promptTokenCount", 0),
            before.output_tokens + usage.get("candidatesTokenCount", 0),
        )


@mutant(
    "https://github.com/bigduu/Bamboo-agent/pull/705",
    {"usage-running-totals": "usage-kept", "usage-without-counts": "usage-kept"},
)
class KeepsFirstUsage(GeminiClient):
    def on_usage(self, usage):
        if not self.usage:
            super().on_usage(usage)


@mutant("https://github.com/google/adk-go/issues/1248", {"usage-before-last-chunk": "usage-kept"})
class OverwritesUsage(GeminiClient):
    def on_usage(self, usage):
        self.usage = None
        super().on_usage(usage)


@mutant("Usage has both counts.", {"usage-without-counts": "survives"})
class RequiresCounts(GeminiClient):
    def on_usage(self, usage):
        if usage:
            self.usage = Usage(usage["promptTokenCount"], usage["candidatesTokenCount"])


@mutant("https://github.com/docker/docker-agent/pull/2848", {"usage-only-chunk": "usage-kept"})
class SkipsChunksWithoutCandidates(GeminiClient):
    def on_chunk(self, chunk):
        return super().on_chunk(chunk) if chunk.get("candidates") else ()


@mutant("A part that is no call is text.", {"image-part": "text-kept"})
class PrintsMissingText(GeminiClient):
    def on_part(self, part):
        return super().on_part(part if "functionCall" in part else part | {"text": str(part.get("text"))})
