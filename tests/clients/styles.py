"""Clients that are right in different ways. The suite must accuse none of them."""

import json

from clients.anthropic_messages import MessagesClient
from clients.bedrock_converse import ConverseClient
from clients.gemini import GeminiClient
from clients.mistral_chat import MistralClient
from clients.ollama_chat import OllamaClient
from clients.openai_chat import ChatClient
from clients.openai_responses import ResponsesClient
from llm_conformance import Failure, Finish, Reasoning, Text, ToolCall, ToolStart

CORRECT = (ChatClient, MistralClient, ResponsesClient, MessagesClient, GeminiClient, ConverseClient, OllamaClient)


class NeverAnnounces:
    def stream(self, request):
        return (event for event in super().stream(request) if not isinstance(event, ToolStart))


class RaisesOnLength:
    def stream(self, request):
        for event in super().stream(request):
            if event == Finish("length"):
                raise RuntimeError("the answer reached the token limit")
            yield event


class HoldsItsText:
    def stream(self, request):
        held = []
        for event in super().stream(request):
            if isinstance(event, Text | Reasoning):
                held.append(event)
                continue
            if isinstance(event, Finish | Failure):
                yield from held
                held = []
            yield event


class HandsOverRawJson:
    """Leaves parsing to the application, for broken text too. Each method is the hook of one protocol's client."""

    def close(self, call, *rest):
        events = super().close(call, *rest)
        is_json = isinstance(self, ChatClient) and not call.custom
        return as_raw(events, call.name, call.arguments) if is_json else events

    def settle(self, call):
        return as_raw(super().settle(call), call.name, call.json)

    def hand_over(self, call):
        events = super().hand_over(call)
        if isinstance(self, GeminiClient | OllamaClient):
            return as_raw(events, call.name, "")
        return as_raw(events, call.item["name"], self.arguments(call)) if call.type == "function_call" else events


def as_raw(events, name, text):
    for event in events:
        if isinstance(event, ToolCall):
            yield ToolCall(event.id, event.name, raw=text or (json.dumps(event.input) if event.input else ""))
        else:
            yield ToolCall(event.id, name, raw=text) if is_broken(text) else event


def is_broken(text):
    try:
        json.loads(text or "{}")
    except ValueError:
        return True
    return False


def styled(style, client, in_process=False):
    return type(f"{client.__name__}{style.__name__}", (style, client), {"in_process": in_process})


STYLES = (NeverAnnounces, HandsOverRawJson, RaisesOnLength, HoldsItsText)
