"""Gemini agents that read a turn rightly, and send back a history that is wrong."""

from clients.part_agents import GeminiAgent
from mutants.registry import mutant


@mutant("A client that stores every call, and expects one in a turn.", "history-paired")
class AnswersOnlyTheFirstCall(GeminiAgent):
    def results(self):
        return super().results()[:1]


@mutant("https://github.com/google-gemini/gemini-cli/issues/6379", "history-paired")
class KeepsTheCallsOfACutTurn(GeminiAgent):
    def run(self):
        return [] if self.was_cut() else super().run()

    def results(self):
        return [] if self.was_cut() else super().results()


@mutant("https://github.com/google-gemini/gemini-cli/pull/26691", "history-paired")
class DropsATurnWithEmptyText(GeminiAgent):
    def arranged(self, content, results):
        has_empty_text = bool(results) and {"text": ""} in self.kept
        return super().arranged(content, results)[has_empty_text:]


@mutant("https://github.com/cloudwego/eino-ext/issues/571", "history-paired")
class SendsAContentForEachResponse(GeminiAgent):
    def arranged(self, content, results):
        return [{"role": "model", "parts": content}, *({"role": "user", "parts": [result]} for result in results)]


@mutant("https://github.com/pipecat-ai/pipecat/pull/3420", "state-returned")
class MakesAStepOfEachCall(GeminiAgent):
    def arranged(self, content, results):
        if len(content) != len(results):
            return super().arranged(content, results)
        messages = []
        for call, result in zip(content, results, strict=True):
            messages += super().arranged([call], [result])
        return messages


@mutant("A client that runs calls at once, and forgets that only order pairs those without ids.", "history-paired")
class AnswersAsItsToolsFinish(GeminiAgent):
    def results(self):
        return super().results()[::-1]


@mutant("A client that makes up an id for its own use, and leaks it into the response.", "history-paired")
class PutsAnIdOnTheResponseAlone(GeminiAgent):
    def results(self):
        responses = [result["functionResponse"] for result in super().results()]
        return [{"functionResponse": {"id": f"own_{number}"} | found} for number, found in enumerate(responses)]


@mutant("https://github.com/agno-agi/agno/issues/3304", "history-valid")
class StoresAnEmptyContent(GeminiAgent):
    def empty_turn(self):
        return [{"role": "model", "parts": []}]


@mutant("https://github.com/nanbingxyz/5ire/issues/405", "state-returned")
class DropsCallSignatures(GeminiAgent):
    def hand_over(self, call):
        self.call_signature = None
        return super().hand_over(call)


@mutant(
    "A client that lists each part's signature, and counts from the end, where an empty part shifts them.",
    "state-returned",
)
class KeepsSignaturesInAList(GeminiAgent):
    def content(self):
        parts = super().content()
        signatures = [part.get("thoughtSignature") for part in self.kept][len(self.kept) - len(parts) :]
        return [part | {"thoughtSignature": found} for part, found in zip(parts, signatures, strict=True)]


@mutant("https://github.com/agentjido/req_llm/pull/427", "state-returned")
class AlwaysSendsTheStandIn(GeminiAgent):
    def hand_over(self, call):
        self.call_signature = "skip_thought_signature_validator"
        return super().hand_over(call)


@mutant("https://github.com/vercel/ai/pull/12402", "state-returned")
class SkipsPartsWithEmptyText(GeminiAgent):
    def content(self):
        return [part for part in super().content() if part.get("text") != ""]


@mutant("https://github.com/mozilla-ai/any-llm/pull/1320", "state-returned")
class ReadsSignaturesOnlyFromCalls(GeminiAgent):
    def content(self):
        return [part | {"thoughtSignature": None} if "text" in part else part for part in super().content()]


@mutant("https://github.com/langchain-ai/langchain-google/issues/1706", "state-returned")
class DropsTheTextBesideCalls(GeminiAgent):
    def arranged(self, content, results):
        return super().arranged([part for part in content if not (results and "text" in part)], results)


@mutant("https://github.com/maximhq/bifrost/pull/6272", "state-returned")
class DropsPartsThatItDoesNotKnow(GeminiAgent):
    def content(self):
        return [part for part in super().content() if "text" in part or "functionCall" in part]


@mutant("A client that stores a server's call and its response as one record.", "state-returned")
class GivesASearchOneSignature(GeminiAgent):
    def content(self):
        parts = super().content()
        last = next((part.get("thoughtSignature") for part in parts if "toolResponse" in part), None)
        return [part | {"thoughtSignature": last} if "toolCall" in part else part for part in parts]
