"""Right gateways that each take one liberty which a fair reading allows."""

import contextlib
import itertools
import json

from gateways.base import BROKEN_CONNECTION, reads
from gateways.routes import (
    PASS_THROUGHS,
    ChatOverGemini,
    ChatOverMessages,
    MessagesOverChat,
    MessagesOverGemini,
    ResponsesOverChat,
    ResponsesOverMessages,
)
from gateways.translating import NORMAL, sse
from llm_conformance import Failure, Usage


class CutsTheSocketOnAnError(MessagesOverChat):
    def error(self, message):
        raise ConnectionError


class AnswersAnEarlyErrorWithAStatus(MessagesOverChat):
    """It holds its first event back until there is something to say."""

    def stream(self, events):
        frames = super().stream(events)
        start, first = next(frames), next(frames)
        if first.startswith(b"event: error"):
            yield from self.refuse(502, self.reader.events[-1].message)
        else:
            yield from (start, first)
            yield from frames


class Buffers(MessagesOverChat):
    def pieces(self, path, body):
        yield b"".join(super().pieces(path, body))


class PassesOnCutCalls:
    def end(self, calls, usage, ending):
        if ending not in NORMAL:
            yield from self.pass_on_broken_calls(is_whole=False)
        yield from super().end(calls, usage, ending)


class PassesOnCutCallsInMessages(PassesOnCutCalls, MessagesOverChat):
    pass


class PassesOnCutCallsInResponses(PassesOnCutCalls, ResponsesOverChat):
    pass


class PassesOnCutCallsInChat(PassesOnCutCalls, ChatOverMessages):
    pass


class StopsTheBlockOfACutCall(PassesOnCutCallsInMessages):
    """As Anthropic itself may, before `max_tokens`."""

    def call(self, call_id, name, arguments, is_whole=True):
        return super().call(call_id, name, arguments)


class FailsOnABrokenCall(MessagesOverChat):
    def on_broken_call(self, ending):
        return Failure("the model wrote a call that is not whole")


class RenamesCalls:
    def id_for(self, call, number):
        return f"renamed_{number}"


class RenamesCallsInMessages(RenamesCalls, MessagesOverChat):
    pass


class RenamesCallsInChat(RenamesCalls, ChatOverMessages):
    pass


class RewritesEachEvent(PASS_THROUGHS["openai-chat"]):
    """It parses each event and writes it again with a key of its own, and mends nothing."""

    def answer(self, path, body):
        with self.post(path, body) as response:
            self.status, self.content_type = response.status, response.getheader("content-type", "")
            rest = b""
            for piece in reads(response):
                *events, rest = (rest + piece).split(b"\n\n")
                yield from (self.rewritten(event + b"\n\n") for event in events)
            yield rest

    def rewritten(self, event):
        try:
            chunk = json.loads(event.removeprefix(b"data: "))
        except ValueError:
            return event
        return sse(self.edited(chunk)) if isinstance(chunk, dict) else event

    def edited(self, chunk):
        return chunk | {"served_by": "gateway"}


class EndsCleanlyAfterACut(PASS_THROUGHS["openai-chat"]):
    def answer(self, path, body):
        with contextlib.suppress(*BROKEN_CONNECTION):
            yield from super().answer(path, body)


class KeepsNoState:
    def token(self):
        return None


class HasNoPlaceForThinking(KeepsNoState, ChatOverMessages):
    pass


class HasNoPlaceForASignedCall(KeepsNoState, ChatOverGemini):
    pass


class HasNoPlaceInMessages(KeepsNoState, MessagesOverGemini):
    pass


class SendsCountsInALaterEvent(MessagesOverChat):
    def finish(self, reason, usage):
        *frames, last = super().finish(reason, Usage(0, 0, 0, 0))
        delta = {"stop_reason": self.stop_reasons[reason], "stop_sequence": None}
        yield from (*frames, self.event("message_delta", delta=delta, usage=self.counts(usage)), last)


class EstimatesCounts(ChatOverGemini):
    """As one does that also counts the tokens of the ids which it makes up."""

    estimates = itertools.count(100)

    def usage_in(self, events):
        usage = super().usage_in(events)
        return usage if usage.output_tokens else Usage(24, next(self.estimates), 0, 0)


class MakesUpAnIdForEachChunk(ChatOverGemini):
    """That is right only where the upstream gives none."""

    count = 0

    def envelope(self, kind="chat.completion.chunk"):
        self.count += 1
        return super().envelope(kind) | {"id": f"chatcmpl-{self.count}"}


class EndsAnErrorWithoutDone(ChatOverMessages):
    def error(self, message):
        yield sse(self.error_body(message))


class SendsDoneForMessageStop(ChatOverMessages):
    def last_event(self):
        return super().last_event() if self.reader.over else ()


class EndsWithAnErrorEvent(ResponsesOverMessages):
    def error(self, message):
        yield self.event("error", code="server_error", message=message, param=None)


class IsSetUpForOneModel(KeepsNoState, MessagesOverChat):
    """That model wants nothing back."""

    def upstream_request(self, messages, tools):
        path, body = super().upstream_request(messages, tools)
        return path, body | {"model": self.upstream.model}

    def assistant_message(self, turn, kept):
        return super().assistant_message(turn, {"fields": {}, "calls": {}})
