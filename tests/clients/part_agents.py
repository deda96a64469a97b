"""Agents for Messages and Gemini, whose turns are lists of parts. All are right, each in its own way."""

import base64
import json

from clients.anthropic_messages import MessagesClient
from clients.gemini import GeminiClient
from llm_conformance import Failure, Finish, FollowUp, ToolCall


class Agent:
    """One instance holds the conversation, and a new one reads each turn."""

    def stream(self, request):
        return self.converse(request) if request.mode in ("loop", "follow-up") else super().stream(request)

    def converse(self, request):
        self.request = request
        self.history = []
        yield from self.ask(request.prompt)
        if request.mode == "follow-up":
            yield FollowUp()
            yield from self.ask(request.follow_up)

    def ask(self, text):
        self.add_user_message(text)
        for _ in range(5):
            turn = type(self)()
            turn.body = self.next_body()
            turn.events = list(super(Agent, turn).stream(self.request))
            yield from turn.run()
            self.history += turn.as_messages()
            if not turn.goes_on():
                return
        raise RuntimeError("the step limit was reached")

    def run(self):
        return [event for event in self.events if isinstance(event, ToolCall | Failure)]

    def was_cut(self):
        return self.events[-1] not in (Finish("stop"), Finish("tool_calls"), Finish("other"))

    def goes_on(self):
        return bool(self.results())

    def as_messages(self):
        return self.arranged(self.content(), self.results()) if self.content() else self.empty_turn()

    def empty_turn(self):
        return []

    def output(self, event):
        return json.dumps(event.input) if isinstance(event, ToolCall) else "The call was cut or malformed."


class MessagesAgent(Agent, MessagesClient):
    """Sends a broken call back as `{}` with an error, and resumes a paused turn."""

    def __init__(self):
        super().__init__()
        self.blocks = []
        self.open_blocks = {}
        self.settled = {}

    def add_user_message(self, text):
        self.history.append({"role": "user", "content": text})

    def next_body(self):
        body = {"model": self.request.model, "max_tokens": 99, "stream": True, "messages": self.history}
        return body | {"system": "Be brief.", "tools": [self.tool(tool) for tool in self.request.tools]}

    def tool(self, tool):
        if tool.kind == "server":
            return {"type": "web_search_20250305", "name": tool.name}
        return {"name": tool.name, "input_schema": tool.parameters}

    def on_content_block_start(self, body):
        block = dict(body["content_block"])
        if not any("id" in block and block["id"] == other.get("id") for other in self.blocks):
            self.open_blocks[body["index"]] = block
            self.blocks.append(block)
        return super().on_content_block_start(body)

    def on_content_block_delta(self, body):
        block, delta = self.open_blocks.get(body["index"], {}), body["delta"]
        for key in ("text", "thinking", "signature"):
            if key in delta and block.get("type") in ("text", "thinking"):
                block[key] = (block.get(key) or "") + delta[key]
        if "partial_json" in delta and block.get("type") in ("server_tool_use", "mcp_tool_use"):
            block["json"] = block.get("json", "") + delta["partial_json"]
        return super().on_content_block_delta(body)

    def settle(self, call):
        for event in super().settle(call):
            self.settled[call.id] = event
            yield event

    def goes_on(self):
        return self.stop_reason == "pause_turn" or super().goes_on()

    def content(self):
        content = [self.written(block) for block in self.blocks if self.keeps(block)]
        return content if self.is_worth_sending(content) else []

    def is_worth_sending(self, content):
        return any(block["type"] != "thinking" for block in content)

    def keeps(self, block):
        if block["type"] == "text":
            return bool(block["text"].strip())
        return block["type"] != "thinking" or bool(block.get("signature"))

    def written(self, block):
        if block["type"] == "tool_use":
            return block | {"id": self.id_for(block), "input": self.sent_input(self.settled[block["id"]])}
        written = dict(block)
        if text := written.pop("json", ""):
            written["input"] = json.loads(text)
        return written

    def id_for(self, block):
        return block["id"]

    def sent_input(self, event):
        return event.input if isinstance(event, ToolCall) else {}

    def results(self):
        calls = [block for block in self.blocks if block["type"] == "tool_use" and self.keeps(block)]
        return [
            {"type": "tool_result", "tool_use_id": self.id_for(call), "content": self.output(self.settled[call["id"]])}
            for call in calls
        ]

    def arranged(self, content, results):
        return [{"role": "assistant", "content": content}] + [{"role": "user", "content": results}] * bool(results)


class GeminiAgent(Agent, GeminiClient):
    """Sends each part back as it came, with a streamed call made whole and a broken one left out."""

    def __init__(self):
        super().__init__()
        self.kept = []
        self.call_signature = self.wire_id = None

    def add_user_message(self, text):
        self.history.append({"role": "user", "parts": [{"text": text}]})

    def next_body(self):
        tools = [{"googleSearch": {}} for tool in self.request.tools if tool.kind == "server"]
        tools += [{"functionDeclarations": [{"name": t.name}]} for t in self.request.tools if t.kind != "server"]
        config = GeminiClient.body["toolConfig"] | {"includeServerSideToolInvocations": True}
        return GeminiClient.body | {"contents": self.history, "tools": tools, "toolConfig": config}

    def on_part(self, part):
        call = part.get("functionCall")
        if call is None:
            self.kept.append(part)
        elif call.get("name"):
            self.call_signature, self.wire_id = part.get("thoughtSignature"), call.get("id")
        return super().on_part(part)

    def hand_over(self, call):
        part = {"functionCall": self.identity(call) | {"name": call.name, "args": call.input}}
        self.kept.append(part | {"thoughtSignature": self.call_signature} if self.call_signature else part)
        return super().hand_over(call)

    def identity(self, call):
        return {"id": self.wire_id} if self.wire_id else {}

    def content(self):
        return [part for part in self.kept if any(part.values())]

    def results(self):
        calls = [dict(part["functionCall"]) for part in self.kept if "functionCall" in part]
        outputs = [self.output(ToolCall(None, None, input=call.pop("args"))) for call in calls]
        pairs = zip(calls, outputs, strict=True)
        return [{"functionResponse": call | {"response": {"output": output}}} for call, output in pairs]

    def arranged(self, content, results):
        return [{"role": "model", "parts": content}] + [{"role": "user", "parts": results}] * bool(results)


class StopsLoudlyAfterACut:
    def run(self):
        if self.was_cut():
            raise RuntimeError("the turn was cut")
        return super().run()


class AnswersACutTurnWithErrors:
    """Runs nothing from it, and leaves the next request to the user."""

    def run(self):
        return [] if self.was_cut() else super().run()

    def output(self, event):
        return "Not run: the turn was cut." if self.was_cut() else super().output(event)

    def goes_on(self):
        return not self.was_cut() and super().goes_on()


class LeavesBrokenCallsOut(MessagesAgent):
    def keeps(self, block):
        return isinstance(self.settled[block["id"]], ToolCall) if block["type"] == "tool_use" else super().keeps(block)


class DropsTheThinkingBesideABrokenCall(LeavesBrokenCallsOut):
    def keeps(self, block):
        is_whole = all(isinstance(event, ToolCall) for event in self.settled.values())
        return super().keeps(block) and (is_whole or block["type"] != "thinking")


class WrapsAndRenames(MessagesAgent):
    def sent_input(self, event):
        return event.input if isinstance(event, ToolCall) else {"INVALID_JSON": "..."}

    def id_for(self, block):
        return f"own_{block['id']}"

    def output(self, event):
        return [{"type": "text", "text": super().output(event)}]


class SendsAMessageForEachBlock(MessagesAgent):
    """With the results in reverse, and a placeholder for an empty turn."""

    def arranged(self, content, results):
        said = [{"role": "assistant", "content": [block]} for block in content]
        return said + [{"role": "user", "content": [result]} for result in reversed(results)]

    def empty_turn(self):
        return [{"role": "assistant", "content": "(no answer)"}]


class MovesTextAndSpellsOutUnsignedThinking(MessagesAgent):
    def content(self):
        blocks = sorted(super().content(), key=lambda block: block["type"] == "text")
        unsigned = [block for block in self.blocks if block["type"] == "thinking" and not self.keeps(block)]
        return blocks + [{"type": "text", "text": block["thinking"]} for block in unsigned if block["thinking"]]


class StopsAtAPauseAndForgetsOldThinking(MessagesAgent):
    def goes_on(self):
        return bool(self.results())

    def keeps(self, block):
        return super().keeps(block) and not (self.stop_reason == "pause_turn" and block["type"] == "server_tool_use")

    def add_user_message(self, text):
        for message in self.history[1:]:
            message["content"] = [block for block in message["content"] if "thinking" not in block["type"]]
        self.history = [message for message in self.history if message["content"]]
        super().add_user_message(text)


class ChangesItsPromptAndSaysSo(MessagesAgent):
    def next_body(self):
        thinking = {"type": "adaptive", "block_binding": {"prefix_mismatch_behavior": "drop_block"}}
        return super().next_body() | {"system": f"Step {len(self.history)}.", "thinking": thinking}


class ContinuesAThread(MessagesAgent):
    """Sends only what is new, as the SDK's tool runner does. After a cut it starts afresh with the whole history."""

    def on_message_start(self, body):
        self.message_id = body["message"].get("id")
        return super().on_message_start(body)

    def as_messages(self):
        messages = super().as_messages()
        if messages and not self.was_cut():
            messages[0]["id"] = getattr(self, "message_id", None)
        return messages

    def next_body(self):
        replies = [index for index, message in enumerate(self.history) if message["role"] == "assistant"]
        if not replies or not self.history[replies[-1]].get("id"):
            return super().next_body() | {"thread": {"type": "create"}}
        thread = {"type": "continue", "previous_message_id": self.history[replies[-1]]["id"]}
        return super().next_body() | {"thread": thread, "messages": self.history[replies[-1] + 1 :]}


class SpellsLikeThePythonSdk(GeminiAgent):
    """Snake case, URL-safe base64 and a content for each chunk."""

    def arranged(self, content, results):
        messages = [{"role": "model", "parts": [self.respelled(part)]} for part in content]
        return messages + [{"role": "user", "parts": [self.respelled(part) for part in results]}] * bool(results)

    def respelled(self, part):
        spelled = {"".join(f"_{c.lower()}" if c.isupper() else c for c in key): value for key, value in part.items()}
        if "thought_signature" in spelled:
            spelled["thought_signature"] = base64.urlsafe_b64encode(base64.b64decode(part["thoughtSignature"])).decode()
        return spelled


class StripsIds(GeminiAgent):
    def identity(self, call):
        return {}


class MakesUpIdsAndReordersResponses(GeminiAgent):
    def identity(self, call):
        return {"id": f"own_{len(self.kept)}"}

    def results(self):
        return super().results()[::-1]


class JoinsTextAndSignsEveryCall(GeminiAgent):
    """The joined text takes the text's signature, and an unsigned call a stand-in."""

    def content(self):
        texts = [part for part in super().content() if "text" in part and not part.get("thought")]
        joined = {key: value for part in texts for key, value in part.items()}
        joined["text"] = "".join(part["text"] for part in texts)
        stand_in = {"thoughtSignature": "skip_thought_signature_validator"}
        others = [part for part in super().content() if "text" not in part]
        return [joined] * bool(texts) + [stand_in | part if "functionCall" in part else part for part in others]

    def empty_turn(self):
        return [{"role": "model", "parts": [{"text": ""}]}]


class ForgetsOldCallSignatures(GeminiAgent):
    def add_user_message(self, text):
        for part in (part for content in self.history for part in content["parts"] if "functionCall" in part):
            part.pop("thoughtSignature", None)
        super().add_user_message(text)


AGENTS = [
    MessagesAgent,
    LeavesBrokenCallsOut,
    DropsTheThinkingBesideABrokenCall,
    WrapsAndRenames,
    SendsAMessageForEachBlock,
    MovesTextAndSpellsOutUnsignedThinking,
    StopsAtAPauseAndForgetsOldThinking,
    ChangesItsPromptAndSaysSo,
    ContinuesAThread,
    GeminiAgent,
    SpellsLikeThePythonSdk,
    StripsIds,
    MakesUpIdsAndReordersResponses,
    JoinsTextAndSignsEveryCall,
    ForgetsOldCallSignatures,
    *(
        type(f"{agent.__name__}{habit.__name__}", (habit, agent), {})
        for agent in (MessagesAgent, GeminiAgent)
        for habit in (StopsLoudlyAfterACut, AnswersACutTurnWithErrors)
    ),
]
