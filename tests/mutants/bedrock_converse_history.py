"""Converse agents that read a turn rightly, and send back a history that is wrong."""

import json

from clients.bedrock_converse_agents import ConverseAgent
from llm_conformance import ToolCall
from mutants.registry import mutant


@mutant("Only a call that ran has a result.", "history-paired")
class AnswersOnlyTheCallsThatRan(ConverseAgent):
    def results(self):
        return [result for result in super().results() if result["toolResult"]["status"] == "success"]


@mutant("A filter for empty messages that takes the calls with it, and leaves their results.", "history-paired")
class DropsATurnWithEmptyText(ConverseAgent):
    def arranged(self, content, results):
        return super().arranged(content, results)["" in self.blocks.values() :]


@mutant("https://github.com/agno-agi/agno/pull/6694", "history-paired")
class SendsAMessageForEachResult(ConverseAgent):
    def arranged(self, content, results):
        return super().arranged(content, []) + [{"role": "user", "content": [result]} for result in results]


@mutant("https://github.com/BerriAI/litellm/issues/20047", "history-valid")
class FindsAResultByItsCallsInput(ConverseAgent):
    def id_for(self, start):
        event = self.settled[start["toolUseId"]]
        alike = [other for other in self.settled.values() if self.sent_input(other) == self.sent_input(event)]
        return alike[0].id


@mutant("https://github.com/vercel/ai/pull/19023", "history-valid")
class SendsBrokenInputAsText(ConverseAgent):
    def sent_input(self, event):
        return event.input if isinstance(event, ToolCall) else next(c.json for c in self.calls if c.id == event.id)


@mutant("https://github.com/sigoden/aichat/issues/1542", "history-valid")
class PutsAnyOutputUnderJson(ConverseAgent):
    def result(self, event):
        output = self.output(event)
        return {"content": [{"json": json.loads(output) if isinstance(event, ToolCall) else output}]}


@mutant("https://github.com/aws-samples/sample-multi-agent-orchestration-chat-on-agentcore/issues/15", "history-valid")
class GivesAnErrorNoContent(ConverseAgent):
    def result(self, event):
        return super().result(event) if isinstance(event, ToolCall) else {"content": [], "status": "error"}


@mutant("https://github.com/vxcontrol/pentagi/pull/196", "history-valid")
class OffersNoToolsInAFollowUp(ConverseAgent):
    def next_body(self):
        is_follow_up = self.history[-1]["content"] == [{"text": self.request.follow_up}]
        return {"messages": self.history} if is_follow_up else super().next_body()


@mutant("https://github.com/archestra-ai/archestra/pull/4220", "history-valid")
class SendsAnEmptyTurnBack(ConverseAgent):
    def empty_turn(self):
        return [{"role": "assistant", "content": []}]


@mutant("https://github.com/OpenHands/OpenHands/issues/5339", "history-valid")
class SendsEmptyTextBack(ConverseAgent):
    def keeps(self, kind, block):
        return kind == "text" or super().keeps(kind, block)


@mutant("A space is enough to fill an empty turn.", "history-valid")
class FillsAnEmptyTurnWithASpace(ConverseAgent):
    def empty_turn(self):
        return [{"role": "assistant", "content": [{"text": " "}]}]


@mutant("https://github.com/earendil-works/pi/issues/2063", "history-valid")
class SendsUnsignedReasoningBack(ConverseAgent):
    def keeps(self, kind, block):
        return kind == "reasoningContent" or super().keeps(kind, block)

    def is_worth_sending(self, content):
        is_unsigned = any(block.keys() == {"text"} for kind, block in self.kept() if kind == "reasoningContent")
        return is_unsigned or super().is_worth_sending(content)


@mutant("https://github.com/NousResearch/hermes-agent/issues/105780", "history-valid")
class SendsReasoningAlone(ConverseAgent):
    def is_worth_sending(self, content):
        return True


@mutant("https://github.com/NousResearch/hermes-agent/issues/108200", "history-valid")
class PutsTheTextLast(ConverseAgent):
    def content(self):
        return sorted(super().content(), key=lambda block: "text" in block)


@mutant("A turn has one reasoning, with one signature.", "state-returned")
class JoinsAllReasoning(ConverseAgent):
    def add_reasoning(self, index, key, piece):
        super().add_reasoning(0, key, piece)


@mutant("The order of a turn's blocks does not matter.", "state-returned")
class PutsTheTextFirst(ConverseAgent):
    def content(self):
        return sorted(super().content(), key=lambda block: "text" not in block)


@mutant("https://github.com/spring-projects/spring-ai/issues/6413", "state-returned")
class DropsTheReasoning(ConverseAgent):
    def keeps(self, kind, block):
        return kind != "reasoningContent" and super().keeps(kind, block)


@mutant("https://github.com/0xPlaygrounds/rig/issues/1684", "state-returned")
class DropsReasoningWithNoText(ConverseAgent):
    def keeps(self, kind, block):
        return (kind != "reasoningContent" or bool(block["text"])) and super().keeps(kind, block)


@mutant("A turn with calls is only its calls.", "state-returned")
class DropsTheTextBesideCalls(ConverseAgent):
    def keeps(self, kind, block):
        return not (kind == "text" and self.calls) and super().keeps(kind, block)
