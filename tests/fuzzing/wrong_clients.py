"""Clients that pass the plain cases, and that one fuzz property each must catch. Each is an adapter by its name."""

import json
import re
from dataclasses import dataclass

from clients.anthropic_messages import MessagesClient
from clients.gemini import GeminiClient
from clients.mistral_chat import MistralClient
from clients.openai_chat import ChatClient
from clients.openai_responses import ResponsesClient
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
