"""Clients that copy faults which published releases had, and mended. proof/pairs.toml names the releases."""

from clients.anthropic_messages import MessagesClient
from clients.gemini import GeminiClient
from clients.openai_responses import ResponsesClient
from mutants.registry import mutant


@mutant("Every fetched page has a status (@ai-sdk/google before 4.0.132).", "survives")
class RequiresRetrievalStatus(GeminiClient):
    def on_candidate(self, candidate):
        for page in candidate.get("urlContextMetadata", {}).get("urlMetadata", []):
            if "urlRetrievalStatus" not in page:
                raise ValueError("urlRetrievalStatus is required")
        yield from super().on_candidate(candidate)


@mutant("A piece with no value says nothing (@ai-sdk/google before 4.0.105).", "tool-input-whole")
class SkipsTerminators(GeminiClient):
    def on_piece(self, piece):
        if piece.keys() != {"jsonPath"}:
            super().on_piece(piece)


@mutant("Only calls come inside message_start (@ai-sdk/anthropic before 4.0.115).", "survives")
class AllowsOnlyCallsInMessageStart(MessagesClient):
    def on_message_start(self, body):
        if not all(map(self.is_call, body["message"]["content"])):
            raise ValueError("expected a tool_use block")
        yield from super().on_message_start(body)


@mutant("Only a message has citations (openai for Node before 7.68.0).", "survives")
class CitesOnlyInMessages(ResponsesClient):
    def on_event(self, name, body):
        if name == "output_text.annotation.added" and self.slots[body["output_index"]].type != "message":
            raise ValueError("expected a message item")
        yield from super().on_event(name, body)
