"""Clients that lose or garble text and reasoning, or trip over the envelope around them."""

import re

from clients.openai_chat import ChatClient
from llm_conformance import Reasoning, Text
from mutants.openai_chat_endings import SuppliesStop
from mutants.registry import mutant


@mutant("https://github.com/microsoft/vscode/pull/330038", "text-kept")
class TakesTheBranchForCalls(ChatClient):
    def text(self, delta):
        return "" if delta.get("tool_calls") is not None else super().text(delta)


@mutant("https://github.com/BerriAI/litellm/issues/27492", "text-kept", "tool-not-lost")
class TakesTheBranchForReasoning(ChatClient):
    def on_delta(self, delta):
        reasoning = self.reasoning(delta)
        return [Reasoning(reasoning)] if reasoning else super().on_delta(delta)


@mutant("A key that is present has a value.", "survives")
class LoopsOverNull(ChatClient):
    def entries(self, delta):
        return list(delta.get("tool_calls", []))


@mutant("https://github.com/pydantic/pydantic-ai/issues/8208", "survives")
class ClosesTheTextAtACall(ChatClient):
    def text(self, delta):
        if self.calls and super().text(delta):
            raise ValueError("a text delta for a part that has ended")
        return super().text(delta)


@mutant("All of the text comes before the calls.", "text-kept")
class IgnoresTextAfterACall(ChatClient):
    def text(self, delta):
        return "" if self.calls else super().text(delta)


@mutant("A reasoning key that is present holds text.", "reasoning-kept")
class PrintsNullReasoning(ChatClient):
    def reasoning(self, delta):
        return str(delta["reasoning_content"]) if "reasoning_content" in delta else super().reasoning(delta)


@mutant("All of the reasoning comes before the answer.", "reasoning-kept")
class ClosesTheReasoningAtText(ChatClient):
    answering = False

    def on_delta(self, delta):
        yield from (event for event in super().on_delta(delta) if not (self.answering and isinstance(event, Reasoning)))
        self.answering |= bool(self.text(delta))


@mutant("An answer always follows the reasoning.", "reasoning-kept")
class HoldsReasoningUntilText(ChatClient):
    held = ""

    def reasoning(self, delta):
        self.held += super().reasoning(delta)
        if not self.text(delta):
            return ""
        held, self.held = self.held, ""
        return held


@mutant("https://github.com/BerriAI/litellm/issues/35021", "reasoning-kept")
class KnowsOneReasoningField(ChatClient):
    def reasoning(self, delta):
        return delta.get("reasoning_content")


@mutant("Each reasoning field has its own words.", "reasoning-kept")
class ReadsEveryReasoningField(ChatClient):
    def reasoning(self, delta):
        return "".join(ChatClient.reasoning(self, {key: value}) for key, value in delta.items())


@mutant("A tag comes in one delta.", "text-kept")
class StripsTagsFromEachDelta(ChatClient):
    def text(self, delta):
        return re.sub(r"<[^>]*>?", "", super().text(delta))


@mutant("A field that holds text is a piece of the answer.", "text-kept")
class ShowsEveryTextField(ChatClient):
    def text(self, delta):
        return super().text(delta) + "".join(value for key, value in delta.items() if key.endswith("_text"))


@mutant("https://github.com/tidyverse/ellmer/issues/822", "text-kept")
class PrintsUnknownParts(ChatClient):
    def text(self, delta):
        return super().text(delta) + "".join(str(part) for part in self.parts(delta) if part["type"] != "text")


@mutant("https://github.com/databricks/appkit/pull/559", "text-kept")
class ReadsOnlyStringContent(ChatClient):
    def parts(self, delta):
        return [] if isinstance(delta.get("content"), list) else super().parts(delta)


@mutant("The answer is in content.", "text-kept")
class IgnoresRefusals(ChatClient):
    def text(self, delta):
        return super().text(delta | {"refusal": None})


@mutant("https://github.com/zavora-ai/adk-rust/pull/444", "text-kept")
class DropsBlankText(ChatClient):
    def text(self, delta):
        return text if (text := super().text(delta)).strip() else ""


@mutant('A loose test for truth, as in PHP, where "0" is false.', "text-kept")
class DropsZero(ChatClient):
    def text(self, delta):
        return "" if (text := super().text(delta)) == "0" else text


@mutant("Each delta is valid Unicode.", "text-kept")
class EncodesEachDelta(ChatClient):
    def text(self, delta):
        return super().text(delta).encode(errors="replace").decode()


@mutant("A second role begins another message, and only the first is the answer.", "text-kept", "tool-not-lost")
class StopsAtASecondRole(ChatClient):
    roles = 0

    def on_delta(self, delta):
        self.roles += bool(delta.get("role"))
        return () if self.roles > 1 else super().on_delta(delta)


@mutant("Text beside the delta is more of the answer.", "text-kept")
class ReadsSnapshotsToo(ChatClient):
    def on_choice(self, choice):
        yield Text(choice.get("text", "") + self.text(choice.get("message", {})))
        yield from super().on_choice(choice)


@mutant("Unknown keys are errors.", "survives")
class ForbidsUnknownKeys(ChatClient):
    def delta(self, choice):
        known = {"index", "delta", "finish_reason", "role", "content", "reasoning_content", "tool_calls"}
        if unknown := {*choice, *super().delta(choice)} - known:
            raise ValueError(f"unknown keys {unknown}")
        return super().delta(choice)


@mutant("https://github.com/openai/openai-python/issues/1677", "survives")
class IndexesTheChoice(ChatClient):
    def delta(self, choice):
        return choice["delta"]

    def finish_reason(self, choice):
        return choice["finish_reason"]


@mutant("A choice without a delta says nothing.", "honest-ending")
class SkipsChoicesWithoutADelta(SuppliesStop):
    def choices(self, chunk):
        return [choice for choice in super().choices(chunk) if "delta" in choice]


@mutant("Only the usage chunk has no choice.", "survives")
class IndexesTheChoices(ChatClient):
    def choices(self, chunk):
        return super().choices(chunk) if chunk.get("usage") else [chunk["choices"][0]]


@mutant("A chunk has one choice, and it is the first.", "text-kept", "tool-not-lost")
class KeepsOneChoiceOfAChunk(ChatClient):
    def choices(self, chunk):
        return (chunk.get("choices") or [])[-1:]


@mutant("A chunk without an id or an object is Azure's filter result, and can be skipped.", "text-kept")
class SkipsChunksWithABlankEnvelope(SuppliesStop):
    def on_chunk(self, chunk):
        return super().on_chunk(chunk) if chunk.get("id") and chunk.get("object") else ()


@mutant("https://github.com/cloudflare/ai/issues/651", "text-kept")
class DropsNumbers(ChatClient):
    def text(self, delta):
        return "" if isinstance(delta.get("content"), int) else super().text(delta)


@mutant("Content that is false is no content.", "text-kept")
class DropsTheNumberZero(ChatClient):
    def text(self, delta):
        return "" if delta.get("content") == 0 else super().text(delta)


@mutant("https://github.com/router-for-me/CLIProxyAPI/issues/6031", "survives")
class SkipsChunksOfOtherObjects(ChatClient):
    def on_chunk(self, chunk):
        return super().on_chunk(chunk) if chunk.get("object") in (None, "", "chat.completion.chunk") else ()


@mutant("A stream with nothing in it is an empty answer.", "text-kept")
class SkipsOtherObjectsInSilence(SkipsChunksOfOtherObjects, SuppliesStop):
    pass


@mutant("A list that comes again in a delta is merged by index.", "no-crash")
class MergesExtraListsByIndex(ChatClient):
    def __init__(self):
        super().__init__()
        self.lists = {}

    def on_delta(self, delta):
        for key, entries in (delta.get("provider_specific_fields") or {}).items():
            merged = self.lists.setdefault(key, entries)
            for entry in entries if merged is not entries else ():
                if isinstance(entry, dict):
                    merged[entry["index"]] |= entry
        return super().on_delta(delta)
