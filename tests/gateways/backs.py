"""The upstream's side of a translating gateway."""

import json

from clients import chat_agents, part_agents, replies, usage_details
from llm_conformance import ToolAborted


class ChatReader(chat_agents.ChatAgent, usage_details.ChatDetailsClient, replies.ChatReplyClient):
    pass


class MessagesReader(
    part_agents.LeavesBrokenCallsOut, usage_details.MessagesDetailsClient, replies.MessagesReplyClient
):
    pass


class GeminiReader(part_agents.GeminiAgent, usage_details.GeminiDetailsClient, replies.GeminiReplyClient):
    pass


class ChatBack:
    asks = "openai-chat"
    reader_class = ChatReader

    def upstream_request(self, messages, tools):
        body = {"model": self.model, "messages": messages}
        if tools:
            body["tools"] = [{"type": "function", "function": {"name": n, "parameters": p}} for n, p in tools.items()]
        if self.streams:
            body |= {"stream": True, "stream_options": {"include_usage": True}}
        return "/v1/chat/completions", body

    def broken_calls(self):
        made = self.reader.made
        return [(call.id, call.name, call.arguments) for call, event in made if isinstance(event, ToolAborted)]

    def kept_message(self):
        extras = {call.id: self.reader.call_state(call) for call, _ in self.reader.made}
        fields = self.reader.message_state()
        return {"fields": fields, "calls": extras} if fields or extras else None

    def user_message(self, text):
        return {"role": "user", "content": text}

    def assistant_message(self, turn, kept):
        # Some servers want the reasoning beside calls, and some refuse it elsewhere.
        reasoning = {"reasoning_content": turn.reasoning} if turn.calls else {}
        kept = kept or {"fields": reasoning, "calls": {}}
        message = {"role": "assistant", "content": turn.text or None} | kept["fields"]
        calls = [self.call_entry(call) | kept["calls"].get(call.id, {}) for call in turn.calls]
        return message | {"tool_calls": calls} if calls else message

    def call_entry(self, call):
        return {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": json.dumps(call.input)}}

    def add_result(self, messages, call_id, name, output):
        messages.append({"role": "tool", "tool_call_id": call_id, "content": output})


class MessagesBack:
    asks = "anthropic-messages"
    reader_class = MessagesReader

    def upstream_request(self, messages, tools):
        body = {"model": self.model, "max_tokens": 4096, "messages": messages, "stream": self.streams}
        offered = [{"name": name, "input_schema": parameters} for name, parameters in tools.items()]
        return "/v1/messages", body | {"tools": offered} if tools else body

    def broken_calls(self):
        aborted = [call for call in self.reader.calls if isinstance(self.reader.settled[call.id], ToolAborted)]
        return [(call.id, call.name, call.json) for call in aborted]

    def kept_message(self):
        return self.reader.content()

    def user_message(self, text):
        return {"role": "user", "content": text}

    def assistant_message(self, turn, kept):
        text = [{"type": "text", "text": turn.text}] if turn.text.strip() else []
        calls = [{"type": "tool_use", "id": call.id, "name": call.name, "input": call.input} for call in turn.calls]
        return {"role": "assistant", "content": kept or text + calls}

    def add_result(self, messages, call_id, name, output):
        if messages[-1]["role"] != "user":
            messages.append({"role": "user", "content": []})
        messages[-1]["content"].append({"type": "tool_result", "tool_use_id": call_id, "content": output})


class GeminiBack:
    asks = "gemini"
    reader_class = GeminiReader

    def upstream_request(self, messages, tools):
        method = "streamGenerateContent?alt=sse" if self.streams else "generateContent"
        declared = [{"name": name, "parametersJsonSchema": parameters} for name, parameters in tools.items()]
        body = GeminiReader.body | {"contents": messages, "tools": [{"functionDeclarations": declared}]}
        return f"/v1beta/models/{self.model}:{method}", body

    def broken_calls(self):
        return []

    def kept_message(self):
        return self.reader.content()

    def restored(self, call_id, original_ids):
        """The calls go back as they came, so their results need the same ids, even where those repeat."""
        return original_ids.get(call_id) or call_id

    def user_message(self, text):
        return {"role": "user", "parts": [{"text": text}]}

    def assistant_message(self, turn, kept):
        text = [{"text": turn.text}] if turn.text else []
        calls = [{"functionCall": {"name": call.name, "args": call.input}} for call in turn.calls]
        return {"role": "model", "parts": kept or text + calls}

    def add_result(self, messages, call_id, name, output):
        if messages[-1]["role"] != "user":
            messages.append({"role": "user", "parts": []})
        has_id = any(part.get("functionCall", {}).get("id") == call_id for part in messages[-2]["parts"])
        response = {"name": name, "response": {"output": output}} | ({"id": call_id} if has_id else {})
        messages[-1]["parts"].append({"functionResponse": response})
