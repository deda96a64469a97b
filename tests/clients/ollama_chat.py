"""Right clients for Ollama: one that reads a turn, and agents that carry the conversation on, each in its own way."""

import itertools
import json
from typing import ClassVar

from clients.base import Client
from clients.part_agents import Agent, AnswersACutTurnWithErrors, StopsLoudlyAfterACut
from llm_conformance import Failure, Finish, Reasoning, Text, ToolAborted, ToolCall, ToolStart, Usage


class OllamaClient(Client):
    protocol = "ollama-chat"
    path = "/api/chat"
    reasons: ClassVar = {"stop": "stop", "length": "length", None: "stop"}

    def __init__(self):
        self.call_numbers = itertools.count(1)
        self.error = self.reason = self.usage = None
        self.done = False

    def lines(self, texts):
        rest = ""
        for text in texts:
            *whole, rest = (rest + text).split("\n")
            yield from whole
        yield from self.last_line(rest)

    def last_line(self, line):
        return (data for _, data in self.unterminated(None, line))

    def messages(self, lines):
        return ((None, line) for line in lines if line.strip())

    def on_message(self, event, data):
        yield from self.on_chunk(self.parse(data))

    def parse(self, data):
        return json.loads(data)

    def on_chunk(self, chunk):
        self.on_error(chunk.get("error"))
        yield from self.on_members(chunk.get("message") or {})
        if self.is_done(chunk):
            self.on_done(chunk)

    def on_error(self, error):
        self.error = self.error or error

    def on_members(self, message):
        if message.get("thinking"):
            yield Reasoning(message["thinking"])
        if message.get("content"):
            yield from self.on_text(message["content"])
        for call in self.calls_in(message):
            yield from self.on_call(call)

    def on_text(self, text):
        yield Text(text)

    def calls_in(self, message):
        return message.get("tool_calls") or []

    def on_call(self, call):
        call_id, function = self.call_id(call), call["function"]
        yield ToolStart(call_id, function["name"])
        try:
            arguments = self.arguments(function["arguments"])
        except ValueError:
            yield ToolAborted(call_id)
        else:
            yield from self.hand_over(ToolCall(call_id, function["name"], input=arguments))

    def call_id(self, call):
        return call.get("id") or f"own_{next(self.call_numbers)}"

    def arguments(self, arguments):
        return json.loads(arguments) if isinstance(arguments, str) else arguments

    def hand_over(self, call):
        yield call

    def is_done(self, chunk):
        return chunk.get("done")

    def on_done(self, chunk):
        self.done = True
        self.reason = chunk.get("done_reason") or self.reason
        self.usage = self.usage_in(chunk) or self.usage

    def usage_in(self, chunk):
        return Usage(chunk.get("prompt_eval_count"), chunk["eval_count"]) if chunk.get("eval_count") else None

    def on_end(self):
        if self.usage:
            yield self.usage
        yield self.ending()

    def ending(self):
        if self.error:
            return Failure(self.error)
        return self.ending_for(self.reason) if self.done else self.ending_without_done()

    def ending_for(self, reason):
        return Finish(self.reasons.get(reason, "other"))

    def ending_without_done(self):
        return Failure("the stream ended before a line said done")


class MakesUpItsOwnIds(OllamaClient):
    """As a library must that is built on Ollama's Python client."""

    def call_id(self, call):
        return f"own_{next(self.call_numbers)}"


class OllamaAgent(Agent, OllamaClient):
    """Sends the turn back as Ollama's docs do: with no ids, and with the tool's name on each result."""

    def add_user_message(self, text):
        self.history.append({"role": "user", "content": text})

    def next_body(self):
        tools = [{"type": "function", "function": {"name": tool.name}} for tool in self.request.tools]
        return {"model": self.request.model, "messages": self.history, "tools": tools}

    def calls(self):
        return [event for event in self.events if isinstance(event, ToolCall)]

    def joined(self, kind):
        return "".join(event.text for event in self.events if isinstance(event, kind))

    def content(self):
        calls = [self.sent_call(call) for call in self.calls()]
        members = {"content": self.joined(Text), "thinking": self.joined(Reasoning), "tool_calls": calls}
        return {key: value for key, value in members.items() if value}

    def sent_call(self, call):
        return {"function": {"name": call.name, "arguments": call.input}}

    def results(self):
        return [{"role": "tool", "content": self.output(call), **self.label(call)} for call in self.calls()]

    def label(self, call):
        return {"tool_name": call.name}

    def arranged(self, content, results):
        return [{"role": "assistant", **content}, *results]


class PairsByOrderAlone(OllamaAgent):
    def label(self, call):
        return {}


class PairsByIdInAnyOrder(OllamaAgent):
    def sent_call(self, call):
        return {"id": call.id, **super().sent_call(call)}

    def label(self, call):
        return {"tool_call_id": call.id}

    def results(self):
        return super().results()[::-1]


class GroupsResultsByName(OllamaAgent):
    def results(self):
        return sorted(super().results(), key=lambda result: result["tool_name"])


class PutsIdsOnResultsAlone(OllamaAgent):
    def label(self, call):
        return {"tool_call_id": call.id}


class MakesAStepOfEachCall(OllamaAgent):
    def arranged(self, content, results):
        calls = content.pop("tool_calls", [])
        messages = [{"role": "assistant", **content}] if content else []
        for call, result in zip(calls, results, strict=True):
            messages += [{"role": "assistant", "content": None, "tool_calls": [call]}, result]
        return messages


class SendsThinkingInTags(OllamaAgent):
    def arranged(self, content, results):
        if "thinking" in content:
            content["content"] = f"<think>{content.pop('thinking')}</think>{content.get('content', '')}"
        return super().arranged(content, results)


AGENTS = [
    OllamaAgent,
    PairsByOrderAlone,
    PairsByIdInAnyOrder,
    GroupsResultsByName,
    PutsIdsOnResultsAlone,
    MakesAStepOfEachCall,
    SendsThinkingInTags,
    *(
        type(f"OllamaAgent{habit.__name__}", (habit, OllamaAgent), {})
        for habit in (StopsLoudlyAfterACut, AnswersACutTurnWithErrors)
    ),
]
