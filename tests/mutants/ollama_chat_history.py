"""Ollama agents that read a turn rightly, and send back a history that is wrong."""

import json

from clients.ollama_chat import OllamaAgent, PairsByOrderAlone
from mutants.registry import mutant


@mutant("A client that stores every call, and expects one in a turn.", "history-paired")
class AnswersOnlyTheFirstCall(OllamaAgent):
    def results(self):
        return super().results()[:1]


@mutant("A cut turn is stored as it is, and its calls are never run.", "history-paired")
class KeepsTheCallsOfACutTurn(OllamaAgent):
    def run(self):
        return [] if self.was_cut() else super().run()

    def results(self):
        return [] if self.was_cut() else super().results()


@mutant("https://github.com/ollama/ollama/issues/11704", "history-paired", "history-true")
class SendsResultsWithoutTheirCalls(OllamaAgent):
    def arranged(self, content, results):
        return super().arranged(content | {"tool_calls": []}, results)


@mutant("A client that runs calls at once, and forgets that only order pairs those without ids.", "history-paired")
class AnswersAsItsToolsFinish(OllamaAgent):
    def results(self):
        return super().results()[::-1]


@mutant("Results are kept by tool, though they go back without its name.", "history-paired")
class GroupsNamelessResults(PairsByOrderAlone):
    def results(self):
        pairs = sorted(zip(self.calls(), super().results(), strict=True), key=lambda pair: pair[0].name)
        return [result for _, result in pairs]


@mutant("https://github.com/neuron-core/neuron-ai/issues/219", "history-valid")
class SendsArgumentsAsText(OllamaAgent):
    def sent_call(self, call):
        return {"function": {"name": call.name, "arguments": json.dumps(call.input)}}


@mutant("https://github.com/BerriAI/litellm/issues/11273", "history-valid")
class SendsContentAsParts(OllamaAgent):
    def arranged(self, content, results):
        if "content" in content:
            content["content"] = [{"type": "text", "text": content["content"]}]
        return super().arranged(content, results)


@mutant("https://github.com/openclaw/openclaw/issues/141356", "state-returned")
class DropsThinking(OllamaAgent):
    def arranged(self, content, results):
        return super().arranged(content | {"thinking": ""}, results)


@mutant("A message has calls or text.", "state-returned")
class DropsTheTextBesideCalls(OllamaAgent):
    def arranged(self, content, results):
        return super().arranged(content | {"content": ""} if results else content, results)
