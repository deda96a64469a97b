"""Right clients that declare `usage-details`, and convert each protocol's counts to the suite's convention."""

from clients.anthropic_messages import MessagesClient
from clients.bedrock_converse import ConverseClient
from clients.gemini import GeminiClient
from clients.mistral_chat import MistralClient
from clients.ollama_chat import OllamaClient
from clients.openai_chat import ChatClient
from clients.openai_responses import ResponsesClient
from llm_conformance import FEATURES, Usage


def detail(usage, group, key):
    return (usage.get(group) or {}).get(key)


def chat_usage(usage):
    cached = detail(usage, "prompt_tokens_details", "cached_tokens")
    reasoning = detail(usage, "completion_tokens_details", "reasoning_tokens")
    return Usage(usage.get("prompt_tokens"), usage["completion_tokens"], cached, reasoning)


def responses_usage(usage):
    cached = detail(usage, "input_tokens_details", "cached_tokens")
    reasoning = detail(usage, "output_tokens_details", "reasoning_tokens")
    return Usage(usage["input_tokens"], usage["output_tokens"], cached, reasoning)


def messages_usage(usage):
    cached = usage.get("cache_read_input_tokens", 0)
    prompt = usage.get("input_tokens", 0) + cached + usage.get("cache_creation_input_tokens", 0)
    return Usage(prompt, usage.get("output_tokens"), cached, detail(usage, "output_tokens_details", "thinking_tokens"))


def gemini_usage(usage):
    thoughts = usage.get("thoughtsTokenCount") or 0
    output = usage.get("candidatesTokenCount", 0) + thoughts
    return Usage(usage["promptTokenCount"], output, usage.get("cachedContentTokenCount"), thoughts)


def converse_usage(usage):
    cached = usage.get("cacheReadInputTokens") or 0
    prompt = usage.get("inputTokens", 0) + cached + (usage.get("cacheWriteInputTokens") or 0)
    return Usage(prompt, usage.get("outputTokens"), cached)


def ollama_usage(chunk):
    return Usage(chunk.get("prompt_eval_count"), chunk.get("eval_count"), chunk.get("prompt_eval_cached_count"))


class ChatDetailsClient(ChatClient):
    features = frozenset(FEATURES)

    def on_usage(self, usage):
        if usage and usage.get("completion_tokens") is not None:
            self.usage = chat_usage(usage)


class MistralDetailsClient(ChatDetailsClient, MistralClient):
    pass


class ResponsesDetailsClient(ResponsesClient):
    features = frozenset(FEATURES)

    def usage(self):
        if usage := self.final.get("usage"):
            yield responses_usage(usage)


class MessagesDetailsClient(MessagesClient):
    features = frozenset(FEATURES)

    def on_end(self):
        for event in super().on_end():
            yield messages_usage(self.usage) if isinstance(event, Usage) else event


class GeminiDetailsClient(GeminiClient):
    features = frozenset(FEATURES)

    def on_usage(self, usage):
        if "promptTokenCount" in usage:
            self.usage = gemini_usage(usage)


class ConverseDetailsClient(ConverseClient):
    features = frozenset(FEATURES)

    def counts(self):
        return converse_usage(self.usage)


class OllamaDetailsClient(OllamaClient):
    features = frozenset(FEATURES)

    def usage_in(self, chunk):
        return ollama_usage(chunk) if chunk.get("eval_count") else None


DETAILS_CLIENTS = (
    ChatDetailsClient,
    MistralDetailsClient,
    ResponsesDetailsClient,
    MessagesDetailsClient,
    GeminiDetailsClient,
    ConverseDetailsClient,
    OllamaDetailsClient,
)
