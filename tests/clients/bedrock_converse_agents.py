"""Agents for Converse. All are right, each in its own way."""

from clients.bedrock_converse import ConverseClient
from clients.part_agents import Agent, AnswersACutTurnWithErrors, StopsLoudlyAfterACut
from llm_conformance import ToolCall


class ConverseAgent(Agent, ConverseClient):
    """Sends a broken call back as `{}` with an error, and leaves the server's own calls out."""

    def __init__(self):
        super().__init__()
        self.blocks = {}
        """By index and kind: a text, a reasoning's fields, or a call's start."""
        self.settled = {}

    def add_user_message(self, text):
        self.history.append({"role": "user", "content": [{"text": text}]})

    def next_body(self):
        specs = [{"name": tool.name, "inputSchema": {"json": tool.parameters}} for tool in self.request.tools]
        tools = {"toolConfig": {"tools": [{"toolSpec": spec} for spec in specs]}} if specs else {}
        return {"system": [{"text": "Be brief."}], "messages": self.history, **tools}

    def on_block_start(self, body):
        start = body["start"].get("toolUse")
        if start and self.is_for_the_client(start):
            self.blocks[body["contentBlockIndex"], "toolUse"] = start
        return super().on_block_start(body)

    def on_delta(self, body):
        index, delta = body["contentBlockIndex"], body["delta"]
        if "text" in delta:
            self.blocks[index, "text"] = self.blocks.get((index, "text"), "") + delta["text"]
        for key, piece in delta.get("reasoningContent", {}).items():
            self.add_reasoning(index, key, piece)
        return super().on_delta(body)

    def add_reasoning(self, index, key, piece):
        reasoning = self.blocks.setdefault((index, "reasoningContent"), {"text": ""})
        reasoning[key] = reasoning.get(key, "") + piece

    def settle(self, call):
        for event in super().settle(call):
            self.settled[call.id] = event
            yield event

    def kept(self):
        return [(kind, block) for (_, kind), block in self.blocks.items() if self.keeps(kind, block)]

    def keeps(self, kind, block):
        if kind == "text":
            return bool(block.strip())
        return kind == "toolUse" or "signature" in block or "redactedContent" in block

    def content(self):
        content = [{kind: self.written(kind, block)} for kind, block in self.kept()]
        return content if self.is_worth_sending(content) else []

    def is_worth_sending(self, content):
        return any("reasoningContent" not in block for block in content)

    def written(self, kind, block):
        if kind == "toolUse":
            value = self.sent_input(self.settled[block["toolUseId"]])
            return {"toolUseId": self.id_for(block), "name": block["name"], "input": value}
        if kind == "text":
            return block
        return {"redactedContent": block["redactedContent"]} if "redactedContent" in block else {"reasoningText": block}

    def id_for(self, start):
        return start["toolUseId"]

    def sent_input(self, event):
        return event.input if isinstance(event, ToolCall) else {}

    def results(self):
        starts = [block for kind, block in self.kept() if kind == "toolUse"]
        return [
            {"toolResult": {"toolUseId": self.id_for(start), **self.result(self.settled[start["toolUseId"]])}}
            for start in starts
        ]

    def result(self, event):
        status = "success" if isinstance(event, ToolCall) else "error"
        return {"content": [{"text": self.output(event)}], "status": status}

    def arranged(self, content, results):
        return [{"role": "assistant", "content": content}] + [{"role": "user", "content": results}] * bool(results)


class LeavesBrokenCallsOut(ConverseAgent):
    def keeps(self, kind, block):
        is_broken = kind == "toolUse" and not isinstance(self.settled[block["toolUseId"]], ToolCall)
        return not is_broken and super().keeps(kind, block)


class RenamesAndAnswersInJson(ConverseAgent):
    def id_for(self, start):
        return f"own_{start['toolUseId']}"

    def result(self, event):
        return {"content": [{"json": {"output": self.output(event)}}]}


class MovesItsCachePoint(ConverseAgent):
    """With the results in reverse, and a placeholder for an empty turn."""

    def next_body(self):
        *earlier, last = self.history
        marked = last | {"content": [*last["content"], {"cachePoint": {"type": "default"}}]}
        return super().next_body() | {"messages": [*earlier, marked]}

    def results(self):
        return super().results()[::-1]

    def empty_turn(self):
        return [{"role": "assistant", "content": [{"text": "(no answer)"}]}]


class SpellsOutUnsignedReasoning(ConverseAgent):
    def kept(self):
        thoughts = [block for (_, kind), block in self.blocks.items() if kind == "reasoningContent"]
        unsigned = [thought["text"] for thought in thoughts if thought.keys() == {"text"}]
        return [("text", text) for text in unsigned] + super().kept()


AGENTS = [
    ConverseAgent,
    LeavesBrokenCallsOut,
    RenamesAndAnswersInJson,
    MovesItsCachePoint,
    SpellsOutUnsignedReasoning,
    *(
        type(f"ConverseAgent{habit.__name__}", (habit, ConverseAgent), {})
        for habit in (StopsLoudlyAfterACut, AnswersACutTurnWithErrors)
    ),
]
