"""A translating gateway: a front speaks the client's protocol, and a back asks the upstream in another.

Between them a history is a list of `Said`, `Answered` and `Result`, and a turn is the suite's events. What the provider
wants back of a turn travels to the client as one opaque token, so the gateway keeps nothing between requests.
"""

import base64
import json
from dataclasses import dataclass, field, replace
from typing import ClassVar

from gateways.base import BROKEN_CONNECTION, Gateway, reads
from llm_conformance import Failure, Finish, Reasoning, Text, ToolAborted, ToolCall, Usage

NORMAL = (Finish("stop"), Finish("tool_calls"), Finish("other"))


@dataclass
class Said:
    text: str


@dataclass
class Answered:
    text: str = ""
    reasoning: str = ""
    calls: list = field(default_factory=list)
    token: str | None = None


@dataclass
class Result:
    id: str
    output: str


def sse(data, event=None):
    name = f"event: {event}\n" if event else ""
    return f"{name}data: {data if isinstance(data, str) else json.dumps(data)}\n\n".encode()


def is_malformed(arguments):
    try:
        json.loads(arguments.strip() or "{}")
    except ValueError:
        return True
    return False


class Translator(Gateway):
    """A subclass has a front and a back.

    The front gives `history_of`, `tools_of`, `reply` and `error_body`, and the frames of a stream: `start`, `text`,
    `reasoning`, `state`, `call`, `finish` and `error`. The back gives `reader_class`, `upstream_request`,
    `broken_calls`, `kept_message` and the messages of a history.
    """

    features = frozenset({"tools", "reasoning", "usage", "usage-details", "loop", "follow-up", "live", "cancel"})
    features |= {"non-streamed"}
    reader_class: ClassVar

    def answer(self, path, body):
        self.model, self.streams = body["model"], bool(body.get("stream"))
        self.reader = self.reader_class()
        self.original_ids = {}
        messages = self.upstream_messages(self.history_of(body))
        with self.post(*self.upstream_request(messages, self.tools_of(body))) as response:
            if response.status != 200:
                yield from self.refuse(response.status, response.read().decode(errors="replace"))
            elif self.streams:
                yield from self.stream(self.events(response))
            else:
                yield from self.whole_reply(list(self.reader.on_reply(json.load(response))))

    def refuse(self, status, message):
        self.status, self.content_type = status, "application/json"
        yield json.dumps(self.error_body(message)).encode()

    def events(self, response):
        reader = self.reader
        try:
            for name, data in reader.messages(reader.lines(reader.decode(reads(response)))):
                yield from reader.on_message(name, data)
        except (*BROKEN_CONNECTION, ValueError) as error:
            yield from list(reader.on_end())[:-1]
            yield self.on_broken_stream(error)
        else:
            yield from reader.on_end()

    def on_broken_stream(self, error):
        return Failure(f"the upstream's stream broke: {error!r}")

    def stream(self, events):
        yield from self.start()
        held = []
        for event in events:
            if isinstance(event, Text) and event.text:
                yield from self.text(event.text)
            elif isinstance(event, Reasoning) and event.text:
                yield from self.reasoning(event.text)
            held.append(event)
        self.reader.events = held
        yield from self.close(self.calls_in(held), self.usage_in(held), self.ending_in(held))

    def close(self, calls, usage, ending):
        if token := self.token():
            yield from self.state(token)
        for call in calls:
            yield from self.call(call.id, call.name, self.arguments(call))
        if ending in NORMAL:
            yield from self.pass_on_broken_calls(is_whole=True)
        yield from self.end(calls, usage, ending)

    def pass_on_broken_calls(self, is_whole):
        for call_id, name, arguments in self.broken_calls():
            if name:
                free_id = self.id_for(ToolCall(call_id, name), len(self.original_ids))
                self.original_ids[free_id] = call_id
                yield from self.call(free_id, name, arguments, is_whole)

    def end(self, calls, usage, ending):
        if isinstance(ending, Failure):
            return self.error(ending.message)
        return self.finish(self.reason(ending.reason, calls), usage)

    def whole_reply(self, events):
        calls, ending = self.calls_in(events), self.ending_in(events)
        if isinstance(ending, Failure):
            yield from self.refuse(502, ending.message)
            return
        text, reasoning = ("".join(e.text for e in events if isinstance(e, kind)) for kind in (Text, Reasoning))
        reply = self.reply(Answered(text, reasoning, calls), self.reason(ending.reason, calls), self.usage_in(events))
        self.content_type = "application/json"
        yield json.dumps(reply).encode()

    def calls_in(self, events):
        calls = []
        for call in (event for event in events if isinstance(event, ToolCall)):
            calls.append(replace(call, id=self.id_for(call, len(calls))))
            self.original_ids[calls[-1].id] = call.id
        return calls

    def id_for(self, call, number):
        return call.id if call.id and call.id not in self.original_ids else f"made_{number}"

    def arguments(self, call):
        return json.dumps(call.input)

    def usage_in(self, events):
        usage = next((event for event in events if isinstance(event, Usage)), Usage(0, 0))
        return Usage(*(count or 0 for count in vars(usage).values()))

    def ending_in(self, events):
        if events[-1] in NORMAL and any(isinstance(event, ToolAborted) for event in events):
            return self.on_broken_call(events[-1])
        return events[-1]

    def on_broken_call(self, ending):
        """The client can tell the model of a broken call, but only of one that cannot be taken for whole."""
        broken = self.broken_calls()
        if broken and all(name and is_malformed(arguments) for _, name, arguments in broken):
            return ending
        return Failure("the model wrote a call that is not whole")

    def reason(self, reason, calls):
        if reason in ("length", "content_filter"):
            return reason
        return "tool_calls" if calls else "stop"

    def token(self):
        state = {"message": self.kept_message(), "ids": self.original_ids}
        return base64.b64encode(json.dumps(state).encode()).decode() if state["message"] else None

    def unpacked(self, token):
        return json.loads(base64.b64decode(token))

    def upstream_messages(self, history):
        messages, ids, names = [], {}, {}
        for entry in history:
            if isinstance(entry, Said):
                messages.append(self.user_message(entry.text))
            elif isinstance(entry, Result):
                self.add_result(messages, self.restored(entry.id, ids), names[entry.id], entry.output)
            else:
                state = self.unpacked(entry.token) if entry.token else {"ids": {}}
                ids, names = state["ids"], {call.id: call.name for call in entry.calls}
                calls = [replace(call, id=self.restored(call.id, ids)) for call in entry.calls]
                if entry.text or calls:
                    messages.append(self.assistant_message(replace(entry, calls=calls), state.get("message")))
        return messages

    def restored(self, call_id, original_ids):
        """The provider's own id, unless it gave none, or the same to several calls."""
        original = original_ids.get(call_id)
        return original if original and list(original_ids.values()).count(original) == 1 else call_id
