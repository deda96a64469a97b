"""Agents for Chat Completions and Mistral, for `loop` and `follow-up`. All are right, each in its own way."""

import itertools
import json
import zlib

from clients.mistral_chat import MistralClient
from clients.openai_chat import ChatClient
from llm_conformance import Failure, FollowUp, Reasoning, Text, ToolCall


class ChatAgent(ChatClient):
    """Sends a broken call back as `{}` with an error, and state in the form that it came in.

    One instance holds the conversation, and a new one reads each turn.
    """

    def __init__(self):
        super().__init__()
        self.deltas = []
        self.extras = {}
        self.made = []  # each call of the turn, with the event that closed it

    def stream(self, request):
        return self.converse(request) if request.mode in ("loop", "follow-up") else super().stream(request)

    def converse(self, request):
        self.request = request
        self.history = [{"role": "user", "content": request.prompt}]
        yield from self.loop()
        if request.mode == "follow-up":
            yield FollowUp()
            self.add_user_message(request.follow_up)
            yield from self.loop()

    def add_user_message(self, text):
        self.history.append({"role": "user", "content": text})

    def loop(self):
        while True:
            turn = type(self)()
            turn.body = {"model": self.request.model, "messages": self.to_send(), "stream": True}
            turn.events = list(ChatClient.stream(turn, self.request))
            yield from turn.run()
            self.history += turn.as_messages()
            if not turn.goes_on():
                return

    def to_send(self):
        return self.history

    def on_delta(self, delta):
        self.deltas.append(delta)
        return super().on_delta(delta)

    def identify(self, call, entry):
        super().identify(call, entry)
        if entry.get("extra_content"):
            self.extras[call] = entry["extra_content"]

    def close(self, call):
        for event in super().close(call):
            self.made.append((call, event))
            yield event

    def run(self):
        return [event for event in self.events if isinstance(event, ToolCall | Failure)]

    def goes_on(self):
        return bool(self.kept_calls())

    def kept_calls(self):
        return [(call, event) for call, event in self.made if call.name]

    def as_messages(self):
        calls, results = [], []
        for number, (call, event) in enumerate(self.kept_calls()):
            call_id = self.id_for(call, number)
            calls.append(self.call_entry(call_id, call, event))
            results.append({"role": "tool", "tool_call_id": call_id, "content": self.output(event)})
        if not calls and not self.said(Text):
            return self.empty_turn()
        return self.arranged(self.assistant_message(calls), results)

    def empty_turn(self):
        return []

    def arranged(self, message, results):
        return [message, *results]

    def id_for(self, call, number):
        return call.id or f"made{number:05}"

    def call_entry(self, call_id, call, event):
        if call.custom:
            return {"id": call_id, "type": "custom", "custom": {"name": call.name, "input": call.arguments}}
        function = {"name": call.name, "arguments": self.sent_arguments(call, event)}
        return {"id": call_id, "type": "function", "function": function} | self.call_state(call)

    def sent_arguments(self, call, event):
        return json.dumps(event.input) if isinstance(event, ToolCall) else "{}"

    def call_state(self, call):
        return {"extra_content": self.extras[call]} if call in self.extras else {}

    def output(self, event):
        return json.dumps(event.input) if isinstance(event, ToolCall) else "The call was cut or malformed."

    def assistant_message(self, calls):
        message = {"role": "assistant", "content": self.content()} | self.message_state()
        return message | {"tool_calls": calls} if calls else message

    def said(self, kind):
        return "".join(event.text for event in self.events if isinstance(event, kind))

    def content(self):
        return self.said(Text) or None

    def message_state(self):
        names = [name for name in ("reasoning_content", "reasoning") if any(name in delta for delta in self.deltas)]
        state = {name: self.said(Reasoning) for name in names}
        return state | {"reasoning_details": self.details()} if self.details() else state

    def detail_fragments(self):
        return [fragment for delta in self.deltas for fragment in delta.get("reasoning_details") or []]

    def details(self):
        blocks = {}
        for fragment in self.detail_fragments():
            block = blocks.setdefault((fragment.get("type"), fragment.get("index")), {})
            text = block.get("text", "") + fragment.get("text", "")
            block.update(fragment | {"text": text} if text else fragment)
        return list(blocks.values())


class MistralAgent(ChatAgent, MistralClient):
    def add_user_message(self, text):
        if self.history[-1]["role"] == "tool":
            self.history.append({"role": "assistant", "content": "I was interrupted."})
        super().add_user_message(text)

    def message_state(self):
        return {}

    def content(self):
        if not self.said(Reasoning):
            return super().content()
        text = [{"type": "text", "text": self.said(Text)}] if self.said(Text) else []
        return [self.thinking_chunk(), *text]

    def thinking_chunk(self):
        chunk = {"type": "thinking", "thinking": [{"type": "text", "text": self.said(Reasoning)}], "closed": True}
        for part in itertools.chain.from_iterable(map(self.parts, self.deltas)):
            if part.get("signature"):
                chunk["signature"] = part["signature"]
        return chunk


class LeavesBrokenCallsOut:
    def kept_calls(self):
        return [(call, event) for call, event in self.made if isinstance(event, ToolCall)]


class WrapsBrokenCalls:
    def sent_arguments(self, call, event):
        return json.dumps(event.input if isinstance(event, ToolCall) else {"INVALID_JSON": call.arguments}, indent=1)


class StopsLoudlyAfterACut:
    def run(self):
        if self.truncated or isinstance(self.events[-1], Failure):
            raise RuntimeError("the turn was cut")
        return super().run()


class AnswersACutTurnWithErrors:
    """Runs nothing from it, and leaves the next request to the user."""

    def run(self):
        return [] if self.truncated else super().run()

    def output(self, event):
        return "Not run: the turn was cut." if self.truncated else super().output(event)

    def goes_on(self):
        return not self.truncated and super().goes_on()


class ReordersResults:
    def arranged(self, message, results):
        return [message, *reversed(results)]


class WrapsResults:
    def output(self, event):
        return [{"type": "text", "text": json.dumps({"result": super().output(event)})}]


class SendsTextApartAndPlaceholders:
    def arranged(self, message, results):
        if results and message["content"]:
            return [{"role": "assistant", "content": message["content"]}, message | {"content": ""}, *results]
        return [message, *results]

    def empty_turn(self):
        return [{"role": "assistant", "content": "(no answer)"}]


class RenamesCalls:
    """But not Kimi's, whose prompt holds the ids."""

    def id_for(self, call, number):
        if "kimi" in self.request.model.lower():
            return super().id_for(call, number)
        return f"{zlib.crc32(f'{call.id}{number}'.encode()):09x}"


class TidiesItsState:
    """Joins reasoning with line breaks, drops unsigned details, and gives unsigned calls Google's stand-in."""

    def said(self, kind):
        pieces = [event.text for event in self.events if isinstance(event, kind)]
        return "\n".join(pieces) if kind is Reasoning else "".join(pieces)

    def details(self):
        return [block for block in super().details() if "signature" in block or "data" in block]

    def call_state(self, call):
        stand_in = {"extra_content": {"google": {"thought_signature": "skip_thought_signature_validator"}}}
        return super().call_state(call) or (stand_in if "gemini" in self.request.model else {})


class ForgetsOldSignatures:
    """Only the state since the user's last message is checked."""

    def add_user_message(self, text):
        for message in self.history:
            message.pop("reasoning_details", None)
            for call in message.get("tool_calls", []):
                call.pop("extra_content", None)
        super().add_user_message(text)


AGENTS = (ChatAgent, MistralAgent)
HABITS = (
    LeavesBrokenCallsOut,
    WrapsBrokenCalls,
    StopsLoudlyAfterACut,
    AnswersACutTurnWithErrors,
    ReordersResults,
    WrapsResults,
    SendsTextApartAndPlaceholders,
    RenamesCalls,
    TidiesItsState,
    ForgetsOldSignatures,
)
