"""Messages agents that read a turn rightly, and send back a history that is wrong."""

from clients.part_agents import MessagesAgent
from llm_conformance import ToolCall
from mutants.registry import mutant


@mutant("https://github.com/anthropics/claude-code/issues/8210", "history-paired")
class AnswersOnlyTheCallsThatRan(MessagesAgent):
    def results(self):
        return [result for result in super().results() if isinstance(self.settled[result["tool_use_id"]], ToolCall)]


@mutant("https://github.com/anthropics/claude-code/issues/6575", "history-paired")
class KeepsTheCallsOfACutTurn(MessagesAgent):
    def run(self):
        return [] if self.was_cut() else super().run()

    def results(self):
        return [] if self.was_cut() else super().results()


@mutant("A client that checks its history for unanswered calls, and leaves one there after a cut.", "history-usable")
class RefusesItsOwnHistoryAfterACut(MessagesAgent):
    def output(self, event):
        return None if self.was_cut() else super().output(event)

    def goes_on(self):
        return not self.was_cut() and super().goes_on()

    def next_body(self):
        for message in self.history[2:]:
            if isinstance(message["content"], list) and message["content"][0].get("content", "") is None:
                raise RuntimeError("a call has no result")
        return super().next_body()


@mutant("A filter for empty messages that takes the calls with it, and leaves their results.", "history-paired")
class DropsATurnWithEmptyText(MessagesAgent):
    def arranged(self, content, results):
        has_empty_text = any(block.get("text") == "" for block in self.blocks)
        return super().arranged(content, results)[has_empty_text:]


@mutant("https://github.com/apify/tester-mcp-client/issues/12", "history-paired")
class PutsANoteBeforeTheResults(MessagesAgent):
    def arranged(self, content, results):
        return super().arranged(content, results and [{"type": "text", "text": "Here you are."}, *results])


@mutant("https://github.com/vellum-ai/vellum-assistant/pull/42901", "history-paired")
class PutsANoteAfterTheResults(MessagesAgent):
    def arranged(self, content, results):
        return super().arranged(content, results and [*results, {"type": "text", "text": "Go on."}])


@mutant("A client that offers a search only once, though the server has put that search off.", "history-paired")
class WithdrawsTheServersTool(MessagesAgent):
    def next_body(self):
        body = super().next_body()
        return body | {"tools": [tool for tool in body["tools"] if len(self.history) == 1 or "type" not in tool]}


@mutant("https://github.com/gsd-build/gsd-2/pull/2870", "history-paired")
class TakesAPauseForTheEnd(MessagesAgent):
    def goes_on(self):
        return bool(self.results())


@mutant("https://github.com/anthropics/claude-code/issues/64383", "history-paired", "state-returned")
class DropsTheServersCalls(MessagesAgent):
    def keeps(self, block):
        return block["type"] != "server_tool_use" and super().keeps(block)


@mutant("A client with no place for the blocks of a server's tool.", "state-returned")
class DropsWholeSearches(MessagesAgent):
    def keeps(self, block):
        return block["type"] not in ("server_tool_use", "web_search_tool_result") and super().keeps(block)


@mutant("https://github.com/HKUDS/nanobot/issues/4442", "history-valid")
class StoresACallAtEachStop(MessagesAgent):
    def on_content_block_stop(self, body):
        call = self.call_at(body["index"])
        if call and call.stopped:
            self.blocks.append(self.open_blocks[body["index"]])
        return super().on_content_block_stop(body)


@mutant("https://github.com/anthropics/anthropic-sdk-typescript/issues/648", "history-valid")
class SendsBrokenTextAsInput(MessagesAgent):
    def sent_input(self, event):
        if isinstance(event, ToolCall):
            return event.input
        return next(call.json for call in self.calls if call.id == event.id)


@mutant("A client that joins the deltas for the call that it runs, and not for the one that it stores.", "history-true")
class SendsTheInputOfTheStartEvent(MessagesAgent):
    def sent_input(self, event):
        return next(block["input"] for block in self.blocks if block.get("id") == event.id)


@mutant("https://github.com/tidyverse/ellmer/issues/709", "history-valid")
class StoresAnEmptyMessage(MessagesAgent):
    def keeps(self, block):
        return super().keeps(block) and (bool(self.calls) or block["type"] != "thinking")

    def empty_turn(self):
        return [{"role": "assistant", "content": []}]


@mutant("https://github.com/tailcallhq/forgecode/issues/3071", "history-valid")
class SendsThinkingAlone(MessagesAgent):
    def is_worth_sending(self, content):
        return True


@mutant("https://github.com/anthropics/anthropic-sdk-python/issues/461", "history-valid")
class ReturnsEveryTextBlock(MessagesAgent):
    def keeps(self, block):
        return block["type"] == "text" or super().keeps(block)


@mutant("https://github.com/RailtownAI/railtracks/pull/1383", "state-returned")
class DropsTheTextBesideCalls(MessagesAgent):
    def keeps(self, block):
        return super().keeps(block) and not (self.calls and block["type"] == "text")


@mutant("https://github.com/openclaw/openclaw/issues/84430", "history-valid")
class ReturnsCutThinking(MessagesAgent):
    def is_worth_sending(self, content):
        return not all(block.get("signature") for block in content)

    def keeps(self, block):
        return block["type"] == "thinking" or super().keeps(block)


@mutant("https://github.com/can1357/oh-my-pi/pull/2145", "history-valid")
class StripsTheSignaturesOfACutTurn(MessagesAgent):
    def written(self, block):
        return block | {"signature": ""} if self.was_cut() and "signature" in block else super().written(block)


@mutant("A client that knows only the deltas of text, thinking and input.", "history-valid")
class IgnoresSignatureDeltas(MessagesAgent):
    def written(self, block):
        return block | {"signature": ""} if "signature" in block else super().written(block)


@mutant("https://github.com/pydantic/pydantic-ai/issues/7984", "history-valid")
class RebuildsItsSystemPrompt(MessagesAgent):
    def next_body(self):
        return super().next_body() | {"system": f"This is message {len(self.history)}."}


@mutant("https://github.com/pydantic/pydantic-ai/issues/7984", "history-valid")
class AddsAToolInTheLoop(MessagesAgent):
    def next_body(self):
        body = super().next_body()
        more = [{"name": "report", "input_schema": {"type": "object"}}] if len(self.history) > 1 else []
        return body | {"tools": body["tools"] + more}


@mutant("https://github.com/openai/openai-agents-python/issues/1704", "state-returned")
class HasNoPlaceForThinking(MessagesAgent):
    def keeps(self, block):
        return "thinking" not in block["type"] and super().keeps(block)


@mutant("https://github.com/simonw/llm-anthropic/pull/87", "state-returned")
class JoinsThinkingBlocks(MessagesAgent):
    def content(self):
        blocks = []
        for block in super().content():
            if blocks and block["type"] == blocks[-1]["type"] == "thinking":
                block["thinking"] = blocks.pop()["thinking"] + block["thinking"]
            blocks.append(block)
        return blocks


@mutant("A client that strips every text before it stores it.", "state-returned")
class TrimsThinking(MessagesAgent):
    def written(self, block):
        return block | {"thinking": block["thinking"].strip()} if "thinking" in block else super().written(block)


@mutant("https://github.com/simonw/llm-anthropic/issues/81", "state-returned")
class DropsEmptyThinking(MessagesAgent):
    def keeps(self, block):
        return block.get("thinking") != "" and super().keeps(block)


@mutant("https://github.com/langchain-ai/langchain/issues/39055", "state-returned")
class OmitsAnEmptyThinkingKey(MessagesAgent):
    def written(self, block):
        return {key: value for key, value in super().written(block).items() if value != ""}


@mutant("A client that stores both kinds alike, and tells them apart by whether there is text.", "state-returned")
class TakesEmptyThinkingForRedacted(MessagesAgent):
    def written(self, block):
        if block.get("thinking") == "":
            return {"type": "redacted_thinking", "data": block["signature"]}
        return super().written(block)


@mutant("A client that stores the data as a signature, and writes every thought as a thinking block.", "state-returned")
class TakesRedactedThinkingForEmpty(MessagesAgent):
    def written(self, block):
        if block["type"] == "redacted_thinking":
            return {"type": "thinking", "thinking": "", "signature": block["data"]}
        return super().written(block)


@mutant("https://github.com/anomalyco/opencode/pull/38614", "state-returned")
class BuildsThinkingFromDeltasOnly(MessagesAgent):
    def keeps(self, block):
        return block["type"] != "redacted_thinking" and super().keeps(block)


@mutant("https://github.com/UKGovernmentBEIS/inspect_ai/pull/4922", "state-returned")
class PutsAllThinkingFirst(MessagesAgent):
    def content(self):
        return sorted(super().content(), key=lambda block: block["type"] != "thinking")


@mutant("A client that writes a message's text, and then whatever else it holds.", "state-returned")
class PutsTextFirst(MessagesAgent):
    def content(self):
        return sorted(super().content(), key=lambda block: block["type"] != "text")
