"""Clients that pass the plain cases, and that one fuzz property each must catch. Each is an adapter by its name."""

import gzip
import itertools
import json
import re
from dataclasses import dataclass

from clients.anthropic_messages import MessagesClient
from clients.bedrock_converse import ConverseClient
from clients.gemini import GeminiClient
from clients.mistral_chat import MistralClient
from clients.ollama_chat import OllamaClient
from clients.openai_chat import ChatClient
from clients.openai_responses import ResponsesClient
from clients.styles import NeverAnnounces
from llm_conformance import Failure, Finish, Text, ToolCall


@dataclass(frozen=True)
class Wrong:
    name: str
    protocol: str
    property: str
    invariant: str
    needs_search: bool


WRONG = []


def caught_by(name, invariant, needs_search=False):
    def register(client):
        WRONG.append(Wrong(client.__name__, client.protocol, name, invariant, needs_search))
        return client.subject().adapter

    return register


@caught_by("byte-splits", "text-kept")
class DecodesEachRead(ChatClient):
    def decode(self, pieces):
        return (piece.decode(errors="replace") for piece in pieces)


@caught_by("byte-splits", "survives")
class KeepsNoPartialLine(ResponsesClient):
    def lines(self, texts):
        return (line for text in texts for line in re.split(r"\r?\n", text.removesuffix("\n")))


@caught_by("byte-splits", "survives")
class TakesOneEventForEachRead(GeminiClient):
    def lines(self, texts):
        rest = ""
        for text in texts:
            rest = (rest + text).replace("\r\n", "\n")
            if "\n\n" in rest:
                event, rest = rest.split("\n\n", 1)
                yield from [*event.split("\n"), ""]


@caught_by("byte-splits", "split-invariant")
class TakesHalfACrlfForALine(MessagesClient):
    def lines(self, texts):
        return super().lines(re.sub(r"\r\n?", "\n", text) for text in texts)

    def type_of(self, event, body):
        return event or "unknown"


@caught_by("framing", "survives")
class NeedsTheSpace(MistralClient):
    def field(self, line):
        return tuple(line.partition(": ")[::2])


@caught_by("framing", "survives")
class SplitsAtLineFeedsOnly(MessagesClient):
    def lines(self, texts):
        return "".join(texts).split("\n")[:-1]


@caught_by("framing", "survives")
class ParsesBlocksWithoutData(ResponsesClient):
    def messages(self, lines):
        for block in "\n".join([*lines, ""]).split("\n\n")[:-1]:
            yield None, "\n".join(value for name, value in map(self.field, block.split("\n")) if name == "data")


@caught_by("rare-framing", "text-kept")
class KeepsTheByteOrderMark(ChatClient):
    def decode(self, pieces):
        yield b"".join(pieces).decode(errors="replace")


@caught_by("rare-framing", "survives")
class KnowsNoBareCr(ResponsesClient):
    def lines(self, texts):
        return re.split(r"\r?\n", "".join(texts))[:-1]


@caught_by("rare-framing", "survives")
class TakesEachDataLineForAnEvent(MessagesClient):
    def messages(self, lines):
        return ((None, value) for name, value in map(self.field, lines) if name == "data")


@caught_by("delta-splits", "tool-input-whole")
class DropsBlankArguments(MessagesClient):
    def extend(self, call, piece):
        super().extend(call, piece if piece.strip() else "")


@caught_by("delta-splits", "text-kept")
class DropsRepeatedDeltas(GeminiClient):
    previous = None

    def on_text(self, part):
        if part != self.previous:
            yield from super().on_text(part)
        self.previous = part


@caught_by("delta-splits", "tool-not-lost")
class DropsRepeatedArguments(ChatClient):
    previous = None

    def extend(self, call, arguments):
        super().extend(call, "" if arguments == self.previous else arguments)
        self.previous = arguments


@caught_by("delta-splits", "tool-not-lost")
class EndsACallAtABrace(ChatClient):
    def extend(self, call, arguments):
        if not call.arguments.endswith("}"):
            super().extend(call, arguments)


@caught_by("delta-splits", "text-kept")
class TakesADeltaForASnapshot(MistralClient):
    so_far = ""

    def text(self, delta):
        text = super().text(delta).removeprefix(self.so_far)
        self.so_far += text
        return text


@caught_by("fields", "usage-kept")
class TakesUsageOnlyUnderTheFirstId(ChatClient):
    first_id = None

    def on_chunk(self, chunk):
        self.first_id = self.first_id or chunk.get("id")
        if not chunk.get("choices") and chunk.get("id") != self.first_id:
            return ()
        return super().on_chunk(chunk)


@caught_by("fields", "no-crash")
class SubscriptsTheModel(ChatClient):
    def on_chunk(self, chunk):
        if chunk.get("choices"):
            self.model = chunk["model"]
        return super().on_chunk(chunk)


@caught_by("fields", "text-kept")
class FiltersOnTheObject(MistralClient):
    def on_chunk(self, chunk):
        return super().on_chunk(chunk) if chunk.get("object") or self.finish_reason(chunk["choices"][0]) else ()


@caught_by("fields", "survives")
class AllowsNoKeepaliveInsideAnItem(ResponsesClient):
    def on_event(self, name, body):
        if name == "keepalive" and self.slots:
            self.errors.append("an unexpected event")
        return super().on_event(name, body)


@caught_by("fields", "no-crash")
class LooksUpTheServiceTier(MessagesClient):
    def count(self, usage):
        self.price = {"standard": 1, "priority": 2, "batch": 0.5}[usage.get("service_tier") or "standard"]
        super().count(usage)


@caught_by("fields", "text-kept")
class TakesAnyThoughtKeyForTrue(GeminiClient):
    def on_text(self, part):
        return super().on_text(part | {"thought": part.get("thought", False) is not False})


@caught_by("fields", "text-kept")
class SkipsACandidateWithAnEmptyReason(GeminiClient):
    def on_candidate(self, candidate):
        return () if candidate.get("finishReason") == "" else super().on_candidate(candidate)


@caught_by("fields", "no-crash")
class ComparesTheTimeWithZero(MistralClient):
    def on_chunk(self, chunk):
        self.has_a_time = (chunk.get("created") or 0) > 0
        return super().on_chunk(chunk)


@caught_by("fields", "text-kept")
class TellsADeltaByItsKeys(MessagesClient):
    def on_content_block_delta(self, body):
        return super().on_content_block_delta(body) if len(body["delta"]) == 2 else ()


@caught_by("fields", "text-kept")
class TakesAnyDeltaEventForText(ResponsesClient):
    def on_event(self, name, body):
        if name.endswith(".delta") and name.removesuffix(".delta") not in self.channels and "output_index" not in body:
            yield Text(body["delta"])
        yield from super().on_event(name, body)


@caught_by("fields", "text-kept")
class RestartsAtABlankDoneText(ResponsesClient):
    def on_whole(self, slot, part, whole):
        if slot.type == "message" and not whole:
            slot.streamed = ""
        return super().on_whole(slot, part, whole)


@caught_by("fields", "tool-input-whole")
class SkipsTheDoneArgumentsAfterAnyDelta(ResponsesClient):
    def on_whole(self, slot, part, whole):
        slot.has_deltas = part in slot.parts
        return () if slot.has_deltas and slot.type == "function_call" else super().on_whole(slot, part, whole)

    def arguments(self, slot):
        is_blank = getattr(slot, "has_deltas", False) and not slot.streamed
        return "" if is_blank else super().arguments(slot)


@caught_by("packing", "tool-not-lost")
class TakesOneCallFromTheLastChunk(ChatClient):
    def delta(self, choice):
        delta = super().delta(choice)
        return delta | {"tool_calls": (delta.get("tool_calls") or [])[:1]} if choice.get("finish_reason") else delta


@caught_by("packing", "tool-not-lost")
class ClosesCallsAtAnEmptyList(ChatClient):
    def on_delta(self, delta):
        if delta.get("tool_calls") == []:
            yield from self.close_calls()
        yield from super().on_delta(delta)


@caught_by("packing", "tool-not-lost")
class ReadsPartsOrElseCalls(MistralClient):
    def entries(self, delta):
        return [] if isinstance(delta.get("content"), list) else super().entries(delta)


@caught_by("packing", "text-kept")
class StopsAtAnEmptyPart(GeminiClient):
    def parts(self, candidate):
        return itertools.takewhile(lambda part: part.get("text") != "", super().parts(candidate))


@caught_by("packing", "usage-kept")
class PrefersCountsThatCameAlone(MessagesClient):
    counted_alone = False

    def on_message_delta(self, body):
        has_reason = bool(body["delta"].get("stop_reason"))
        super().on_message_delta(body | {"usage": {}} if has_reason and self.counted_alone else body)
        self.counted_alone = not has_reason


@caught_by("packing", "reasoning-kept")
class NeedsDeltasOfASummary(ResponsesClient):
    def on_whole(self, slot, part, whole):
        return () if part[0] == "reasoning_summary_text" else super().on_whole(slot, part, whole)

    def words(self, item):
        return "" if item.get("summary") else super().words(item)


@caught_by("sizes", "survives")
class ScansLinesOf64Kib(MessagesClient):
    """As Go's `bufio.Scanner` does by default: https://github.com/maximhq/bifrost/pull/1904"""

    def lines(self, texts):
        return itertools.takewhile(lambda line: len(line) <= 2**16, super().lines(texts))


@caught_by("sizes", "text-kept")
class SkipsLinesOver1Mib(GeminiClient):
    def lines(self, texts):
        return (line for line in super().lines(texts) if len(line) <= 2**20)


@caught_by("sizes", "text-kept")
class QueuesOnly256Events(ChatClient):
    def on_delta(self, delta):
        self.queued = getattr(self, "queued", 0) + 1
        return super().on_delta(delta) if self.queued <= 256 else ()


@caught_by("sizes", "tool-order")
class SortsIndexesAsText(NeverAnnounces, MistralClient):
    def close_calls(self):
        if len(self.slots) == len(self.calls):
            self.calls = [self.slots[index] for index in sorted(self.slots, key=str)]
        return super().close_calls()


@caught_by("sizes", "tool-input-whole")
class CopiesTenLevels(ResponsesClient):
    def parse(self, arguments):
        def copy(value, levels):
            if isinstance(value, dict):
                return {key: copy(member, levels - 1) for key, member in value.items() if levels}
            return [copy(item, levels - 1) for item in value if levels] if isinstance(value, list) else value

        return copy(super().parse(arguments), 10)


@caught_by("sizes", "tool-input-whole")
class PrintsFifteenDigits(ChatClient):
    def parse_input(self, arguments):
        return json.loads(arguments, parse_float=lambda text: float(f"{min(float(text), 1e300):.15g}"))


@caught_by("cut-anywhere", "tool-input-whole")
class RepairsAtTheEnd(ChatClient):
    def parse_input(self, arguments):
        return json.loads(arguments if self.reason or arguments.endswith("}") else arguments + '"}')


@caught_by("cut-anywhere", "honest-ending")
class TakesSilenceForStop(GeminiClient):
    def ending_without_reason(self):
        return Finish("stop")


@caught_by("cut-anywhere", "tool-input-whole")
class RunsACallWithoutItsArguments(MessagesClient):
    def is_finished(self, call):
        return call.stopped or (not call.json and not self.over)


@caught_by("cut-anywhere", "honest-ending")
class TrustsAFinishedCall(ResponsesClient):
    def on_cut(self):
        is_done = any(slot.closed and slot.announced for slot in self.slots) and self.open_calls()
        yield Finish("tool_calls") if is_done else Failure("the stream ended early")


@caught_by("turns", "survives")
class SplitsAtUnicodeLineEnds(ResponsesClient):
    def lines(self, texts):
        return "".join(texts).splitlines()


@caught_by("transport", "survives")
class GunzipsEachRead(ChatClient):
    def decompress(self, pieces):
        return map(gzip.decompress, pieces) if self.response.getheader("content-encoding") else pieces


@caught_by("transport", "survives")
class TakesALengthForOneReply(ResponsesClient):
    def reads(self):
        if self.response.getheader("content-length") and self.response.status == 200:
            json.load(self.response)
        return super().reads()


@caught_by("transport", "survives")
class ReadsNothingWithoutALength(GeminiClient):
    def reads(self):
        return super().reads() if self.response.chunked or self.response.length else iter(())


@caught_by("transport", "text-kept")
class DefaultsToLatin1(MistralClient):
    def decode(self, pieces):
        for text in super().decode(pieces):
            yield text if self.response.headers.get_content_charset() else text.encode().decode("latin-1")


@caught_by("turns", "survives")
class EndsAtDoneAnywhere(MistralClient):
    def is_done(self, data):
        return "[DONE]" in data


@caught_by("turns", "tool-not-lost")
class ExtendsTheLastCall(ChatClient):
    def slot(self, entry):
        return entry["index"] if self.name(entry) else max(self.slots)


@caught_by("turns", "tool-not-lost")
class EndsACallAtARepeatedFinish(ChatClient):
    repeated = False

    def on_finish(self, reason):
        self.repeated = self.reason is not None
        return super().on_finish(reason)

    def extend(self, call, arguments):
        super().extend(call, "" if self.repeated else arguments)


@caught_by("turns", "tool-input-whole")
class DropsEmptyValues(GeminiClient):
    def args(self, part):
        return {key: value for key, value in super().args(part).items() if value not in ("", None)}


@caught_by("turns", "tool-input-whole")
class ParsesFreeTextIfItCan(ChatClient):
    def free_text(self, call):
        text = super().free_text(call)
        return json.loads(text) if text.startswith('{"') and text.endswith('"}') else text


@caught_by("turns", "tool-input-whole")
class TrimsCommands(ResponsesClient):
    def input(self, slot):
        value = super().input(slot)
        if slot.type != "shell_call":
            return value
        return value | {"commands": [command.strip() for command in value["commands"]]}


@caught_by("delta-splits", "tool-input-whole")
class DropsBlankFreeText(ChatClient):
    def extend(self, call, arguments):
        super().extend(call, "" if call.custom and not arguments.strip() else arguments)


@caught_by("turns", "tool-input-whole", needs_search=True)
class TrimsInputStrings(MessagesClient):
    def settle(self, call):
        for event in super().settle(call):
            if isinstance(event, ToolCall):
                trimmed = {key: value.strip(" ") if type(value) is str else value for key, value in event.input.items()}
                event = ToolCall(event.id, event.name, input=trimmed)
            yield event


@caught_by("turns", "text-kept", needs_search=True)
class DropsJoiners(ChatClient):
    def on_delta(self, delta):
        for event in super().on_delta(delta):
            yield Text(event.text.replace("\u200d", "")) if isinstance(event, Text) else event


@caught_by("byte-splits", "text-kept")
class TrimsEachRead(OllamaClient):
    def lines(self, texts):
        return super().lines(text.strip(" ") for text in texts)


@caught_by("rare-framing", "survives")
class WantsALineToBeginWithABrace(OllamaClient):
    def parse(self, data):
        if not data.startswith("{"):
            raise ValueError("the line is no JSON object")
        return super().parse(data)


@caught_by("packing", "reasoning-kept")
class SkipsADoneLineWithNoText(OllamaClient):
    def on_chunk(self, chunk):
        message = chunk.get("message") or {}
        is_empty = chunk.get("done") and not (message.get("content") or message.get("tool_calls"))
        return super().on_chunk(chunk | {"message": {}} if is_empty else chunk)


@caught_by("cut-anywhere", "honest-ending")
class TakesACallForTheEnd(OllamaClient):
    def hand_over(self, call):
        self.done = True
        return super().hand_over(call)


@caught_by("byte-splits", "survives")
class WantsAPreludeInOneRead(ConverseClient):
    def decode(self, pieces):
        for piece in pieces:
            if len(piece) < 12:
                raise ValueError("the read is too short for a prelude")
            yield piece


@caught_by("rare-framing", "survives")
class TakesTheFirstHeaderForTheName(ConverseClient):
    def on_message(self, headers, payload):
        return super().on_message(headers | {":event-type": next(iter(headers.values()))}, payload)


@caught_by("rare-framing", "survives")
class KnowsOnlyStringHeaders(ConverseClient):
    def value_size(self, kind, data):
        if kind != 7:
            raise ValueError("the header is no string")
        return super().value_size(kind, data)


@caught_by("cut-anywhere", "honest-ending")
class TakesAStoppedBlockForTheEnd(ConverseClient):
    def on_block_stop(self, body):
        super().on_block_stop(body)
        self.stop_reason = self.stop_reason or "end_turn"
