import json
from dataclasses import dataclass

from clients.base import Client, as_text
from llm_conformance import Failure, Finish, Reasoning, Text, ToolAborted, ToolCall, ToolStart, Usage, ending

TRUNCATIONS = (Finish("length"), Finish("content_filter"))


@dataclass(eq=False)
class Call:
    late: bool
    id: str | None = None
    name: str = ""
    arguments: str = ""
    custom: bool = False  # its input is free text
    confirmed: bool = False  # a normal ending followed it, so empty arguments mean none
    barred: bool = False  # some of it came after a truncation


class ChatClient(Client):
    protocol = "openai-chat"
    path = "/chat/completions"

    def __init__(self):
        self.calls = []
        self.slots = {}
        self.reason = None
        self.usage = None
        self.failure = None
        self.done = False

    @property
    def truncated(self):
        return ending(self.reason) in TRUNCATIONS

    def on_message(self, event, data):
        if self.done or self.failure:
            return
        if self.is_done(data):
            self.on_done()
        elif isinstance(chunk := self.parse(data), dict):
            self.failure = self.error(event, chunk)
            if not self.failure:
                yield from self.on_chunk(chunk)

    def is_done(self, data):
        return data == "[DONE]"

    def on_done(self):
        self.done = True
        self.confirm()

    def parse(self, data):
        try:
            return json.loads(data)
        except ValueError:
            return None

    def error(self, event, chunk):
        if event == "error" or chunk.get("object") == "error":
            return json.dumps(chunk)
        errors = [holder["error"] for holder in (chunk, *self.choices(chunk)) if holder.get("error")]
        return json.dumps(errors[0]) if errors else None

    def on_chunk(self, chunk):
        self.on_usage(chunk.get("usage"))
        for choice in self.choices(chunk):
            yield from self.on_choice(choice)

    def on_usage(self, usage):
        if usage and usage.get("completion_tokens") is not None:
            self.usage = Usage(usage.get("prompt_tokens"), usage["completion_tokens"])

    def choices(self, chunk):
        return [choice for choice in chunk.get("choices") or [] if not choice.get("index")]

    def on_choice(self, choice):
        yield from self.on_delta(self.delta(choice))
        if reason := self.finish_reason(choice):
            yield from self.on_finish(reason)

    def delta(self, choice):
        return choice.get("delta") or {}

    def finish_reason(self, choice):
        return choice.get("finish_reason")

    def on_delta(self, delta):
        if reasoning := self.reasoning(delta):
            yield Reasoning(reasoning)
        if text := self.text(delta):
            yield Text(text)
        for entry in self.entries(delta):
            yield from self.on_entry(entry)

    def parts(self, delta):
        content = as_text(delta.get("content")) or ""
        return [{"type": "text", "text": content}] if isinstance(content, str) else content

    def text(self, delta):
        texts = [as_text(part["text"]) for part in self.parts(delta) if part["type"] == "text"]
        return "".join(texts) + (delta.get("refusal") or "")

    def reasoning(self, delta):
        details = delta.get("reasoning_details") or []
        return (
            as_text(delta.get("reasoning_content"))
            or as_text(delta.get("reasoning"))
            or as_text(delta.get("reasoning_text"))
            or "".join(detail.get("text") or detail.get("summary") or "" for detail in details)
            or "".join(self.thought(part) for part in self.parts(delta))
        )

    def thought(self, part):
        return "".join(as_text(item.get("text", "")) for item in part.get("thinking") or part.get("summary") or [])

    def entries(self, delta):
        entries = delta.get("tool_calls") or [{"function": delta.get("function_call")}]
        return [entry for entry in entries if self.call_id(entry) or self.name(entry) or self.arguments(entry)]

    def call_id(self, entry):
        return None if entry.get("id") in ("", "null") else entry.get("id")

    def name(self, entry):
        return (entry.get("function") or entry.get("custom") or {}).get("name") or ""

    def arguments(self, entry):
        function, custom = entry.get("function") or {}, entry.get("custom") or {}
        arguments = as_text(function.get("arguments")) or custom.get("input")
        return json.dumps(arguments) if isinstance(arguments, dict) else arguments or ""

    def on_entry(self, entry):
        slot = self.slot(entry)
        if slot not in self.slots and self.goes_on_under_its_own_index(entry):
            self.slots[slot] = self.calls[-1]
        if slot not in self.slots or self.begins_another(self.slots[slot], entry):
            self.slots[slot] = Call(late=self.reason is not None, custom=entry.get("type") == "custom")
            self.calls.append(self.slots[slot])
        call = self.slots[slot]
        announced = call.name
        self.identify(call, entry)
        self.extend(call, self.arguments(entry))
        if call.name and not announced:
            yield ToolStart(call.id, call.name)

    def slot(self, entry):
        return entry.get("index")

    def goes_on_under_its_own_index(self, entry):
        """Whether the newest call opened under an earlier one's index, and this is more of it."""
        lacks_an_index = len(self.calls) > len(self.slots) and entry.get("index") == len(self.calls) - 1
        return lacks_an_index and not self.name(entry) and self.call_id(entry) in (None, self.calls[-1].id)

    def begins_another(self, call, entry):
        if not (call.name and self.name(entry)):
            return False
        return self.call_id(entry) != call.id if self.call_id(entry) else entry.get("index") is None

    def identify(self, call, entry):
        call.id = call.id or self.call_id(entry)
        if self.name(entry) != call.name:
            call.name += self.name(entry)

    def extend(self, call, arguments):
        call.arguments += arguments
        call.barred |= self.truncated

    def on_finish(self, reason):
        if isinstance(outcome := ending(reason), Failure):
            self.failure = outcome.message
        elif not self.truncated:
            self.reason = reason
            self.confirm()
        return ()

    def confirm(self):
        if self.reason and not self.truncated:
            for call in self.calls:
                call.confirmed = True

    def on_end(self):
        yield from self.close_calls()
        if self.usage:
            yield self.usage
        yield self.outcome()

    def close_calls(self):
        calls, self.calls, self.slots = self.calls, [], {}
        for call in calls:
            yield from self.close(call)

    def close(self, call):
        if call.late and not call.name:
            return
        try:
            yield ToolCall(call.id, call.name, input=self.input(call))
        except ValueError:
            yield ToolAborted(call.id)

    def input(self, call):
        if call.barred or not call.name:
            raise ValueError("the call must not run")
        if call.custom:
            return self.free_text(call)
        if call.arguments.strip() in ("", "null"):
            return self.no_input(call)
        return self.parse_input(call.arguments)

    def free_text(self, call):
        if not call.confirmed:
            raise ValueError("more of its input may have been on its way")
        return call.arguments

    def no_input(self, call):
        if not call.confirmed:
            raise ValueError("its arguments may have been on their way")
        return {}

    def parse_input(self, arguments):
        return json.loads(arguments)

    def outcome(self):
        if self.failure:
            return Failure(self.failure)
        return ending(self.reason) if self.reason else Failure("the stream stopped without a finish reason")
