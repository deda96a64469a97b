"""Clients that count cached or reasoning tokens twice, or lose them."""

from dataclasses import replace

from clients.anthropic_messages import MessagesClient
from clients.usage_details import (
    ChatDetailsClient,
    GeminiDetailsClient,
    MessagesDetailsClient,
    MistralDetailsClient,
    ResponsesDetailsClient,
)
from llm_conformance import Usage
from mutants.registry import mutant


class ChangesUsage:
    def stream(self, request):
        for event in super().stream(request):
            yield self.changed(event) if isinstance(event, Usage) else event


class AddsCached(ChangesUsage):
    def changed(self, usage):
        return replace(usage, input_tokens=usage.input_tokens + usage.cached_tokens) if usage.cached_tokens else usage


class AddsReasoning(ChangesUsage):
    def changed(self, usage):
        if not usage.reasoning_tokens:
            return usage
        return replace(usage, output_tokens=usage.output_tokens + usage.reasoning_tokens)


@mutant("The prompt's count leaves out the cached tokens, as Anthropic's does.", "usage-kept")
class ChatCountsCachedTwice(AddsCached, ChatDetailsClient):
    pass


@mutant("The prompt's count leaves out the cached tokens, as Anthropic's does.", "usage-kept")
class MistralCountsCachedTwice(AddsCached, MistralDetailsClient):
    pass


@mutant("The prompt's count leaves out the cached tokens, as it does the thoughts.", "usage-kept")
class GeminiCountsCachedTwice(AddsCached, GeminiDetailsClient):
    pass


@mutant("The output's count leaves out the reasoning, as Gemini's does.", "usage-kept")
class ResponsesCountsReasoningTwice(AddsReasoning, ResponsesDetailsClient):
    pass


@mutant("The output's count leaves out the thinking, as Gemini's does.", "usage-kept")
class MessagesCountsThinkingTwice(AddsReasoning, MessagesDetailsClient):
    pass


@mutant("https://github.com/maximhq/bifrost/pull/5355", "usage-kept")
class AddsCacheToTheLargestInputCount(MessagesClient):
    """It does not declare `usage-details`, and neither total is what it reports."""

    largest = 0

    def count(self, usage):
        super().count(usage)
        self.largest = max(self.largest, usage.get("input_tokens") or 0)
        if cached := usage.get("cache_read_input_tokens"):
            self.usage["input_tokens"] = self.largest + cached


@mutant("The last event has the cache's counts.", "usage-kept")
class IgnoresTheCacheInMessageStart(MessagesDetailsClient):
    def on_message_start(self, body):
        yield from super().on_message_start(body)
        self.usage = {key: count for key, count in self.usage.items() if not key.startswith("cache")}


@mutant("Only what a cache read adds to the input.", "usage-kept")
class DropsCacheWrites(MessagesDetailsClient):
    def count(self, usage):
        super().count(usage | {"cache_creation_input_tokens": None})


@mutant("The details have the same key as in Responses.", "usage-kept")
class DropsCachedTokens(ChangesUsage, ChatDetailsClient):
    def changed(self, usage):
        return replace(usage, cached_tokens=None)


@mutant("Only the input has details.", "usage-kept")
class DropsReasoningTokens(ChangesUsage, ResponsesDetailsClient):
    def changed(self, usage):
        return replace(usage, reasoning_tokens=0)


@mutant("The cache has no count of its own.", "usage-kept")
class DropsCachedContent(GeminiDetailsClient):
    def on_usage(self, usage):
        super().on_usage(usage | {"cachedContentTokenCount": None})
