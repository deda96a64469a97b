"""The client's side of a translating gateway."""

import json
from typing import ClassVar

from gateways.translating import Answered, Result, Said, sse
from llm_conformance import Failure, Finish, ToolCall


class MessagesFront:
    speaks = "anthropic-messages"
    stop_reasons: ClassVar = {
        "stop": "end_turn",
        "tool_calls": "tool_use",
        "length": "max_tokens",
        "content_filter": "refusal",
    }
    index = -1
    open_type = None

    def tools_of(self, body):
        return {tool["name"]: tool["input_schema"] for tool in body.get("tools", [])}

    def history_of(self, body):
        history = []
        for message in body["messages"]:
            content = message["content"]
            blocks = [{"type": "text", "text": content}] if isinstance(content, str) else content
            if message["role"] == "assistant":
                history.append(self.answered(blocks))
            else:
                history += [Said(b["text"]) if "text" in b else Result(b["tool_use_id"], b["content"]) for b in blocks]
        return history

    def answered(self, blocks):
        return Answered(
            text="".join(block.get("text", "") for block in blocks),
            reasoning="".join(block.get("thinking", "") for block in blocks),
            calls=[ToolCall(block["id"], block["name"], input=block["input"]) for block in blocks if "input" in block],
            token=next((block["data"] for block in blocks if "data" in block), None),
        )

    def event(self, kind, **keys):
        return sse({"type": kind, **keys}, kind)

    def message(self, content, stop_reason, usage):
        identity = {"id": "msg_1", "type": "message", "role": "assistant", "model": self.model}
        return identity | {"content": content, "stop_reason": stop_reason, "stop_sequence": None, "usage": usage}

    def start(self):
        yield self.event("message_start", message=self.message([], None, {"input_tokens": 0, "output_tokens": 0}))

    def open_block(self, **block):
        yield from self.stop_block()
        self.index, self.open_type = self.index + 1, block["type"]
        yield self.event("content_block_start", index=self.index, content_block=block)

    def stop_block(self):
        if self.open_type == "thinking":
            yield from self.sign()
        if self.open_type:
            yield self.event("content_block_stop", index=self.index)
        self.open_type = None

    def sign(self):
        yield self.delta(type="signature_delta", signature="bWFkZSB1cA==")

    def delta(self, **delta):
        return self.event("content_block_delta", index=self.index, delta=delta)

    def text(self, text):
        if self.open_type != "text":
            yield from self.open_block(type="text", text="")
        yield self.delta(type="text_delta", text=text)

    def reasoning(self, text):
        if self.open_type != "thinking":
            yield from self.open_block(type="thinking", thinking="", signature="")
        yield self.delta(type="thinking_delta", thinking=text)

    def state(self, token):
        yield from self.open_block(type="redacted_thinking", data=token)

    def call(self, call_id, name, arguments, is_whole=True):
        yield from self.open_block(type="tool_use", id=call_id, name=name, input={})
        yield self.delta(type="input_json_delta", partial_json=arguments)
        if is_whole:
            yield from self.stop_block()
        self.open_type = None

    def counts(self, usage):
        return {
            "input_tokens": usage.input_tokens - usage.cached_tokens,
            "cache_read_input_tokens": usage.cached_tokens,
            "output_tokens": usage.output_tokens,
            "output_tokens_details": {"thinking_tokens": usage.reasoning_tokens},
        }

    def finish(self, reason, usage):
        yield from self.stop_block()
        delta = {"stop_reason": self.stop_reasons[reason], "stop_sequence": None}
        yield self.event("message_delta", delta=delta, usage=self.counts(usage))
        yield from self.last_event()

    def last_event(self):
        yield self.event("message_stop")

    def error_body(self, message):
        return {"type": "error", "error": {"type": "api_error", "message": message}}

    def error(self, message):
        yield sse(self.error_body(message), "error")

    def reply(self, turn, reason, usage):
        content = [{"type": "thinking", "thinking": turn.reasoning, "signature": "cw=="}] if turn.reasoning else []
        content += [{"type": "text", "text": turn.text}] if turn.text else []
        content += [{"type": "tool_use", "id": call.id, "name": call.name, "input": call.input} for call in turn.calls]
        return self.message(content, self.stop_reasons[reason], self.counts(usage))


class ChatFront:
    speaks = "openai-chat"
    call_count = 0

    def tools_of(self, body):
        return {tool["function"]["name"]: tool["function"]["parameters"] for tool in body.get("tools", [])}

    def history_of(self, body):
        history = []
        for message in body["messages"]:
            if message["role"] == "assistant":
                history.append(self.answered(message))
            elif message["role"] == "tool":
                history.append(Result(message["tool_call_id"], message["content"]))
            else:
                history.append(Said(message["content"]))
        return history

    def answered(self, message):
        functions = {call["id"]: call["function"] for call in message.get("tool_calls", [])}
        return Answered(
            text=message.get("content") or "",
            reasoning=message.get("reasoning_content", ""),
            calls=[ToolCall(key, f["name"], input=json.loads(f["arguments"])) for key, f in functions.items()],
            token=next((detail["data"] for detail in message.get("reasoning_details", [])), None),
        )

    def envelope(self, kind="chat.completion.chunk"):
        return {"id": "chatcmpl-1", "object": kind, "created": 1, "model": self.model}

    def chunk(self, delta, finish_reason=None):
        return sse(self.envelope() | {"choices": [{"index": 0, "delta": delta, "finish_reason": finish_reason}]})

    def start(self):
        yield self.chunk({"role": "assistant", "content": ""})

    def text(self, text):
        yield self.chunk({"content": text})

    def reasoning(self, text):
        yield self.chunk({"reasoning_content": text})

    def state(self, token):
        yield self.chunk({"reasoning_details": [{"type": "reasoning.encrypted", "index": 0, "data": token}]})

    def call(self, call_id, name, arguments, is_whole=True):
        index = self.next_call_index()
        opening = {"index": index, "id": call_id, "type": "function", "function": {"name": name, "arguments": ""}}
        yield self.chunk({"tool_calls": [opening]})
        yield self.chunk({"tool_calls": [{"index": index, "function": {"arguments": arguments}}]})

    def next_call_index(self):
        self.call_count += 1
        return self.call_count - 1

    def counts(self, usage):
        return {
            "prompt_tokens": usage.input_tokens,
            "completion_tokens": usage.output_tokens,
            "total_tokens": usage.input_tokens + usage.output_tokens,
            "prompt_tokens_details": {"cached_tokens": usage.cached_tokens},
            "completion_tokens_details": {"reasoning_tokens": usage.reasoning_tokens},
        }

    def finish(self, reason, usage):
        yield self.chunk({}, reason)
        yield sse(self.envelope() | {"choices": [], "usage": self.counts(usage)})
        yield from self.last_event()

    def last_event(self):
        yield sse("[DONE]")

    def error_body(self, message):
        return {"error": {"message": message, "type": "server_error"}}

    def error(self, message):
        yield sse(self.error_body(message))
        yield from self.last_event()

    def reply(self, turn, reason, usage):
        message = {"role": "assistant", "content": turn.text or None, "reasoning_content": turn.reasoning}
        for call in turn.calls:
            function = {"name": call.name, "arguments": json.dumps(call.input)}
            message.setdefault("tool_calls", []).append({"id": call.id, "type": "function", "function": function})
        choice = {"index": 0, "message": message, "finish_reason": reason}
        return self.envelope("chat.completion") | {"choices": [choice], "usage": self.counts(usage)}


class ResponsesFront:
    speaks = "openai-responses"
    # For each type of item that holds words: its list of parts, their type, and the events of a part and of its text.
    parts: ClassVar = {
        "message": ("content", "output_text", "content_part", "output_text"),
        "reasoning": ("summary", "summary_text", "reasoning_summary_part", "reasoning_summary_text"),
    }
    open_item = None
    sequence_number = -1

    def __init__(self, upstream):
        super().__init__(upstream)
        self.output = []

    def tools_of(self, body):
        return {tool["name"]: tool["parameters"] for tool in body.get("tools", [])}

    def history_of(self, body):
        history = []
        for item in body["input"]:
            if item.get("role") == "user":
                history.append(Said(item["content"]))
            elif item["type"] == "function_call_output":
                history.append(Result(item["call_id"], item["output"]))
            else:
                if not isinstance(history[-1], Answered):
                    history.append(Answered())
                self.add_item(history[-1], item)
        return history

    def add_item(self, turn, item):
        if item["type"] == "function_call":
            turn.calls.append(ToolCall(item["call_id"], item["name"], input=json.loads(item["arguments"])))
        elif item["type"] == "message":
            turn.text += "".join(part["text"] for part in item["content"])
        else:
            turn.reasoning += "".join(part["text"] for part in item["summary"])
            turn.token = item.get("encrypted_content") or turn.token

    def event(self, name, /, **keys):
        self.sequence_number += 1
        return sse({"type": name, "sequence_number": self.sequence_number, **keys}, name)

    def item_event(self, name, /, **keys):
        return self.event(f"response.{name}", item_id=self.output[-1]["id"], output_index=len(self.output) - 1, **keys)

    def response(self, status, **keys):
        identity = {"id": "resp_1", "object": "response", "created_at": 1, "model": self.model}
        return identity | {"status": status, "output": self.final_output(), **keys}

    def final_output(self):
        return self.output

    def start(self):
        yield self.event("response.created", response=self.response("in_progress"))

    def add(self, **item):
        yield from self.close_item()
        self.open_item = {"id": f"item_{len(self.output)}", **item}
        self.output.append(self.open_item)
        yield self.event("response.output_item.added", output_index=len(self.output) - 1, item=self.open_item)

    def close_item(self, status="completed"):
        item, self.open_item = self.open_item, None
        if item is None:
            return
        key, _, part_event, text_event = self.parts.get(item["type"], [None] * 4)
        for part in item.get(key, []):
            yield self.item_event(f"{text_event}.done", **{f"{key}_index": 0}, text=part["text"])
            yield self.item_event(f"{part_event}.done", **{f"{key}_index": 0}, part=part)
        if "status" in item:
            item["status"] = status
        yield self.event("response.output_item.done", output_index=len(self.output) - 1, item=item)

    def words(self, text, **item):
        key, part_type, _, text_event = self.parts[item["type"]]
        if not self.open_item or self.open_item["type"] != item["type"]:
            yield from self.add(**item, **{key: []})
            self.open_item[key].append({"type": part_type, "text": ""})
            yield from self.add_part()
        self.open_item[key][0]["text"] += text
        yield self.item_event(f"{text_event}.delta", **{f"{key}_index": 0}, delta=text)

    def add_part(self):
        key, _, part_event, _ = self.parts[self.open_item["type"]]
        yield self.item_event(f"{part_event}.added", **{f"{key}_index": 0}, part=self.open_item[key][0])

    def text(self, text):
        return self.words(text, type="message", role="assistant", status="in_progress")

    def reasoning(self, text):
        return self.words(text, type="reasoning")

    def state(self, token):
        yield from self.add(type="reasoning", summary=[], encrypted_content=token)

    def call(self, call_id, name, arguments, is_whole=True):
        yield from self.add(type="function_call", call_id=call_id, name=name, arguments="", status="in_progress")
        self.open_item["arguments"] = arguments
        yield self.item_event("function_call_arguments.delta", delta=arguments)
        if is_whole:
            yield self.item_event("function_call_arguments.done", name=name, arguments=arguments)
        yield from self.close_item("completed" if is_whole else "incomplete")

    def final_response(self, reason, usage):
        counts = {
            "input_tokens": usage.input_tokens,
            "output_tokens": usage.output_tokens,
            "total_tokens": usage.input_tokens + usage.output_tokens,
            "input_tokens_details": {"cached_tokens": usage.cached_tokens},
            "output_tokens_details": {"reasoning_tokens": usage.reasoning_tokens},
        }
        if reason in ("stop", "tool_calls"):
            return self.response("completed", usage=counts)
        details = {"reason": "max_output_tokens" if reason == "length" else reason}
        return self.response("incomplete", usage=counts, incomplete_details=details)

    def finish(self, reason, usage):
        yield from self.close_item()
        response = self.final_response(reason, usage)
        yield self.event(f"response.{response['status']}", response=response)

    def error_body(self, message):
        return {"error": {"code": "server_error", "message": message}}

    def error(self, message):
        yield self.event("response.failed", response=self.response("failed", **self.error_body(message)))

    def reply(self, turn, reason, usage):
        """It writes the stream for the items that this leaves behind."""
        frames = [*self.reasoning(turn.reasoning), *self.text(turn.text), *self.close_item()]
        for call in turn.calls:
            frames += self.call(call.id, call.name, json.dumps(call.input))
        return self.final_response(reason, usage)


class MistralFront(ChatFront):
    """Its protocol has no word for a filter, and no place for a token."""

    speaks = "mistral-chat"

    def answered(self, message):
        content = message.get("content") or ""
        parts = [{"text": content}] if isinstance(content, str) else content
        turn = super().answered(message | {"content": "".join(part.get("text", "") for part in parts)})
        turn.reasoning = "".join(inner["text"] for part in parts for inner in part.get("thinking", []))
        return turn

    def token(self):
        return None

    def ending_in(self, events):
        if events[-1] == Finish("content_filter") and self.broken_calls():
            return Failure("a filter cut a call short")
        return super().ending_in(events)

    def reason(self, reason, calls):
        return super().reason("stop" if reason == "content_filter" else reason, calls)

    def reasoning(self, text):
        yield self.chunk({"content": [{"type": "thinking", "thinking": [{"type": "text", "text": text}]}]})

    def call(self, call_id, name, arguments, is_whole=True):
        call = {"index": self.next_call_index(), "id": call_id, "function": {"name": name, "arguments": arguments}}
        yield self.chunk({"tool_calls": [call]})


class GeminiFront:
    speaks = "gemini"
    finish_reasons: ClassVar = {"length": "MAX_TOKENS", "content_filter": "SAFETY"}

    def answer(self, path, body):
        model, _, method = path.removeprefix("/v1beta/models/").rpartition(":")
        return super().answer(path, body | {"model": model, "stream": method.startswith("stream")})

    def tools_of(self, body):
        declared = [function for tool in body.get("tools", []) for function in tool.get("functionDeclarations", [])]
        return {function["name"]: function.get("parametersJsonSchema", {}) for function in declared}

    def history_of(self, body):
        history = []
        for content in body["contents"]:
            if content["role"] == "model":
                history.append(self.answered(content["parts"]))
                continue
            for part in content["parts"]:
                result = part.get("functionResponse")
                history.append(Result(result["id"], json.dumps(result["response"])) if result else Said(part["text"]))
        return history

    def answered(self, parts):
        calls = [part["functionCall"] for part in parts if "functionCall" in part]
        return Answered(
            text="".join(part.get("text", "") for part in parts if not part.get("thought")),
            reasoning="".join(part.get("text", "") for part in parts if part.get("thought")),
            calls=[ToolCall(call["id"], call["name"], input=call["args"]) for call in calls],
            token=next((part["thoughtSignature"] for part in parts if "thoughtSignature" in part), None),
        )

    def chunk(self, parts, **keys):
        return {"candidates": [{"content": {"role": "model", "parts": parts}, **keys}]}

    def start(self):
        return ()

    def text(self, text):
        yield sse(self.chunk([{"text": text}]))

    def reasoning(self, text):
        yield sse(self.chunk([{"text": text, "thought": True}]))

    def state(self, token):
        yield sse(self.chunk([{"text": "", "thoughtSignature": token}]))

    def call(self, call_id, name, arguments, is_whole=True):
        yield sse(self.chunk([{"functionCall": {"id": call_id, "name": name, "args": json.loads(arguments)}}]))

    def on_broken_call(self, ending):
        """Its calls have no place for arguments that are no JSON."""
        return Failure("the model wrote a call that is not whole")

    def finish(self, reason, usage):
        yield sse(self.reply(Answered(), reason, usage))

    def error_body(self, message):
        return {"error": {"code": 502, "message": message, "status": "UNAVAILABLE"}}

    def error(self, message):
        yield sse(self.error_body(message))

    def reply(self, turn, reason, usage):
        parts = [{"text": turn.reasoning, "thought": True}] if turn.reasoning else []
        parts.append({"text": turn.text})
        parts += [{"functionCall": {"id": call.id, "name": call.name, "args": call.input}} for call in turn.calls]
        counts = {
            "promptTokenCount": usage.input_tokens,
            "cachedContentTokenCount": usage.cached_tokens,
            "candidatesTokenCount": usage.output_tokens - usage.reasoning_tokens,
            "thoughtsTokenCount": usage.reasoning_tokens,
        }
        return self.chunk(parts, finishReason=self.finish_reasons.get(reason, "STOP")) | {"usageMetadata": counts}
