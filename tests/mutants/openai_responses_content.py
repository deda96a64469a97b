"""Wrong about text, reasoning and usage."""

from clients.openai_responses import ResponsesClient
from llm_conformance import Reasoning, Text, Usage
from mutants.registry import mutant


@mutant("https://github.com/pipecat-ai/pipecat/pull/5309", "text-kept", "reasoning-kept")
class ReadsDeltasAlone(ResponsesClient):
    def rest(self, streamed, whole):
        return ""


@mutant("https://github.com/NVIDIA-NeMo/Switchyard/pull/777", "text-kept", "tool-not-lost")
class IgnoresFinalOutput(ResponsesClient):
    def on_output(self, output):
        return ()


@mutant("https://github.com/open-webui/open-webui/pull/27800", "text-kept")
class TextFromFinalOutputAlone(ResponsesClient):
    def on_event(self, name, body):
        return (event for event in super().on_event(name, body) if not isinstance(event, Text))

    def on_end(self):
        output = (self.final or {}).get("output") or []
        yield from (Text(self.words(item)) for item in output if item["type"] == "message")
        yield from super().on_end()


@mutant("https://github.com/openai/openai-python/issues/3325", "survives", "no-crash")
class IteratesNullOutput(ResponsesClient):
    def on_terminal(self, name, response):
        yield from super().on_terminal(name, response | {"output": list(response["output"])})


@mutant("a final text that differs from the deltas is more text", "text-kept")
class AppendsChangedText(ResponsesClient):
    def rest(self, streamed, whole):
        return "" if whole in streamed else whole.removeprefix(streamed)


@mutant("a delta of whitespace is empty", "text-kept")
class SkipsBlankDeltas(ResponsesClient):
    def on_delta(self, slot, part, delta):
        return super().on_delta(slot, part, delta) if delta.strip() else ()


@mutant("a delta has only the documented fields", "survives")
class RefusesUnknownFields(ResponsesClient):
    def on_event(self, name, body):
        known = {"type", "sequence_number", "item_id", "output_index", "content_index", "delta", "logprobs"}
        if name == "output_text.delta" and (unknown := body.keys() - known):
            raise ValueError(f"unknown fields {unknown}")
        yield from super().on_event(name, body)


@mutant("an item has one part", "text-kept", "reasoning-kept")
class ReadsFirstPartAlone(ReadsDeltasAlone):
    def on_delta(self, slot, part, delta):
        return () if any(part[1:]) else super().on_delta(slot, part, delta)


@mutant("a turn has one message", "text-kept")
class ReadsFirstMessageAlone(ReadsDeltasAlone):
    def on_delta(self, slot, part, delta):
        first = next(other for other in self.slots if other.type == slot.type)
        return super().on_delta(slot, part, delta) if slot is first else ()


@mutant("a delta for a part that was never added can be ignored", "text-kept")
class IgnoresPartsNeverAdded(ReadsDeltasAlone):
    has_part = False

    def on_event(self, name, body):
        self.has_part |= name == "content_part.added"
        return super().on_event(name, body) if self.has_part or name != "output_text.delta" else ()


@mutant("a delta for a summary part that was never added can be ignored", "reasoning-kept")
class IgnoresSummaryPartsNeverAdded(ReadsDeltasAlone):
    has_part = False

    def on_event(self, name, body):
        self.has_part |= name == "reasoning_summary_part.added"
        return super().on_event(name, body) if self.has_part or name != "reasoning_summary_text.delta" else ()


@mutant("every output_text event has text in it", "survives")
class MatchesTextEventsByPrefix(ResponsesClient):
    def name(self, event, body):
        name = super().name(event, body)
        return "output_text.delta" if name.startswith("output_text") and name != "output_text.done" else name


@mutant("an event with a delta is text", "text-kept")
class ShowsEveryDelta(ResponsesClient):
    def on_event(self, name, body):
        if isinstance(body.get("delta"), str) and name.removesuffix(".delta") not in self.channels:
            yield Text(body["delta"])
        yield from super().on_event(name, body)


@mutant("https://github.com/google/adk-go/issues/1466", "text-kept")
class DropsRefusal(ReadsDeltasAlone):
    def on_delta(self, slot, part, delta):
        return () if part[0] == "refusal" else super().on_delta(slot, part, delta)


@mutant("https://github.com/earendil-works/pi/issues/4193", "reasoning-kept")
class KnowsOnlySummaries(ReadsDeltasAlone):
    def on_delta(self, slot, part, delta):
        return () if part[0] == "reasoning_text" else super().on_delta(slot, part, delta)


@mutant("whatever has a content_index is part of the answer", "text-kept")
class ShowsRawReasoningAsText(ResponsesClient):
    def on_delta(self, slot, part, delta):
        for event in super().on_delta(slot, part, delta):
            yield Text(event.text) if part[0] == "reasoning_text" else event


@mutant("encrypted content stands in for a missing summary", "reasoning-kept")
class ShowsEncryptedContent(ResponsesClient):
    def on_done(self, item, index):
        if item["type"] == "reasoning" and not item["summary"]:
            yield Reasoning(item.get("encrypted_content", ""))
        yield from super().on_done(item, index)


@mutant("a completed response has usage", "survives")
class NeedsUsage(ResponsesClient):
    def usage(self):
        yield Usage(self.final["usage"]["input_tokens"], self.final["usage"]["output_tokens"])


@mutant("usage comes once", "usage-kept")
class KeepsFirstUsage(ResponsesClient):
    first = None

    def on_event(self, name, body):
        self.first = self.first or body.get("response", {}).get("usage")
        yield from super().on_event(name, body)

    def usage(self):
        if self.first:
            yield Usage(self.first["input_tokens"], self.first["output_tokens"])


@mutant("a summary's delta counts only under its index", "reasoning-kept")
class SkipsSummaryDeltasWithoutIndex(ReadsDeltasAlone):
    def on_event(self, name, body):
        is_unplaced = name == "reasoning_summary_text.delta" and "summary_index" not in body
        return () if is_unplaced else super().on_event(name, body)
