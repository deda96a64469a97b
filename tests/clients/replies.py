"""Right clients with a second path, which reads one JSON reply and shares nothing with the one for streams."""

import json

from clients.anthropic_messages import MessagesClient
from clients.base import HttpError
from clients.bedrock_converse import ConverseClient
from clients.gemini import GeminiClient
from clients.mistral_chat import MistralClient
from clients.ollama_chat import OllamaClient
from clients.openai_chat import ChatClient
from clients.openai_responses import ResponsesClient
from clients.usage_details import (
    chat_usage,
    converse_usage,
    gemini_usage,
    messages_usage,
    ollama_usage,
    responses_usage,
)
from llm_conformance import Failure, Finish, Reasoning, Text, ToolAborted, ToolCall, ending


class ReadsReplies:
    def stream(self, request):
        if request.mode != "non-streamed":
            yield from super().stream(request)
            return
        self.body = {"model": request.model, "messages": [{"role": "user", "content": request.prompt}], "stream": False}
        path = self.path.replace("streamGenerateContent?alt=sse", "generateContent").removesuffix("-stream")
        try:
            reply = json.loads(b"".join(self.post(request.base_url + path)))
        except HttpError as error:
            yield from self.on_error_status(error)
        else:
            assert self.response.headers.get_content_type() == "application/json"
            yield from self.on_reply(reply)

    def on_error_status(self, error):
        yield Failure(str(error))

    def parsed_call(self, call_id, name, arguments):
        try:
            return ToolCall(call_id, name, input=json.loads(arguments))
        except ValueError:
            return ToolAborted(call_id)


class ChatReplyClient(ReadsReplies, ChatClient):
    def on_reply(self, reply):
        (choice,) = reply["choices"]
        yield from self.reply_words(choice["message"])
        for call in self.reply_calls(choice["message"]):
            yield self.parsed_call(call["id"], call["function"]["name"], call["function"]["arguments"])
        yield chat_usage(reply["usage"])
        yield ending(self.reply_reason(choice))

    def reply_words(self, message):
        yield Reasoning(message.get("reasoning_content") or message.get("reasoning") or "")
        yield Text(message["content"] or message.get("refusal") or "")

    def reply_calls(self, message):
        return message.get("tool_calls") or []

    def reply_reason(self, choice):
        return choice["finish_reason"]


class MistralReplyClient(ChatReplyClient, MistralClient):
    def reply_words(self, message):
        content = message["content"]
        for part in [{"text": content}] if isinstance(content, str) else content:
            yield Text(part["text"]) if "text" in part else Reasoning(part["thinking"][0]["text"])


class ResponsesReplyClient(ReadsReplies, ResponsesClient):
    def on_reply(self, reply):
        for item in reply["output"]:
            yield from self.reply_item(item)
        if reply["usage"]:
            yield responses_usage(reply["usage"])
        yield self.reply_ending(reply)

    def reply_item(self, item):
        if item["type"] == "function_call":
            yield self.parsed_call(item["call_id"], item["name"], item["arguments"])
        yield from (Reasoning(part["text"]) for part in item.get("summary", []))
        yield from (Text(part.get("text") or part["refusal"]) for part in item.get("content", []))

    def reply_ending(self, reply):
        if reply["status"] == "failed":
            return Failure(reply["error"]["message"])
        return ending(reply["incomplete_details"]["reason"] if reply["status"] == "incomplete" else "stop")


class MessagesReplyClient(ReadsReplies, MessagesClient):
    def on_reply(self, reply):
        for block in self.reply_blocks(reply):
            if block["type"] != "tool_use":
                yield Text(block["text"]) if block["type"] == "text" else Reasoning(block["thinking"])
            elif self.may_be_cut(block, reply):
                yield ToolAborted(block["id"])
            else:
                yield ToolCall(block["id"], block["name"], input=block["input"])
        yield messages_usage(reply["usage"])
        yield ending(reply["stop_reason"])

    def reply_blocks(self, reply):
        return reply["content"] or []

    def may_be_cut(self, block, reply):
        return block is reply["content"][-1] and reply["stop_reason"] in ("max_tokens", "refusal")


class GeminiReplyClient(ReadsReplies, GeminiClient):
    def on_reply(self, reply):
        if "candidates" not in reply:
            yield self.without_candidates(reply)
            return
        (candidate,) = reply["candidates"]
        for part in candidate["content"].get("parts", []):
            yield self.reply_part(part)
        yield gemini_usage(reply["usageMetadata"])
        yield ending(candidate["finishReason"])

    def without_candidates(self, reply):
        return Finish("content_filter") if reply["promptFeedback"].get("blockReason") else Failure("no candidates")

    def reply_part(self, part):
        if call := part.get("functionCall"):
            return ToolCall(call["id"], call["name"], input=call["args"])
        return Reasoning(part["text"]) if part.get("thought") else Text(part["text"])


class ConverseReplyClient(ReadsReplies, ConverseClient):
    def on_reply(self, reply):
        for block in reply["output"]["message"]["content"]:
            if "text" in block:
                yield Text(block["text"])
            elif "reasoningContent" in block:
                yield Reasoning(self.reply_reasoning(block["reasoningContent"]))
            elif self.may_be_cut(block, reply):
                yield ToolAborted(block["toolUse"]["toolUseId"])
            else:
                yield ToolCall(block["toolUse"]["toolUseId"], block["toolUse"]["name"], input=block["toolUse"]["input"])
        yield converse_usage(reply["usage"])
        yield ending(reply["stopReason"])

    def reply_reasoning(self, content):
        return content["reasoningText"]["text"]

    def may_be_cut(self, block, reply):
        is_last = block is reply["output"]["message"]["content"][-1]
        return is_last and reply["stopReason"] not in ("tool_use", "end_turn")


class OllamaReplyClient(ReadsReplies, OllamaClient):
    def on_reply(self, reply):
        message = reply["message"]
        yield Reasoning(self.reply_thinking(message))
        yield Text(message["content"])
        for call in message.get("tool_calls", []):
            yield ToolCall(call.get("id"), call["function"]["name"], input=call["function"]["arguments"])
        yield ollama_usage(reply)
        yield self.reply_ending(reply)

    def reply_thinking(self, message):
        return message.get("thinking", "")

    def reply_ending(self, reply):
        return ending(reply["done_reason"]) if reply["done"] else Failure("the reply is not done")


REPLY_CLIENTS = (
    ChatReplyClient,
    MistralReplyClient,
    ResponsesReplyClient,
    MessagesReplyClient,
    GeminiReplyClient,
    ConverseReplyClient,
    OllamaReplyClient,
)
