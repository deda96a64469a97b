"""Messages clients that get tool calls wrong."""

import contextlib
import http.client
import json

from clients.anthropic_messages import MessagesClient
from llm_conformance import ToolAborted, ToolCall
from mutants.registry import mutant


@mutant("https://github.com/LibreChat-AI/agents/pull/280", "tool-input-whole")
class CompletesCutInput(MessagesClient):
    def is_finished(self, call):
        return True

    def parse_input(self, text):
        attempts = (MessagesClient.parse_input(self, text + tail) for tail in ("", "}", '"}'))
        return next(filter(None, attempts), None)


@mutant("A dropped connection is one more way for the body to end.", "tool-input-whole")
class TidiesUpAfterDroppedConnection(CompletesCutInput):
    def post(self, url):
        with contextlib.suppress(http.client.IncompleteRead):
            yield from super().post(url)


@mutant("https://github.com/mattmezza/humux/issues/77", "tool-input-whole")
class EmptyInputMeansNoArguments(MessagesClient):
    def empty_input(self):
        return {}


@mutant("Whatever is still open at the end of the body is a call.", "tool-input-whole")
class FlushesOpenCalls(MessagesClient):
    def is_finished(self, call):
        return True


@mutant("https://github.com/BerriAI/litellm/issues/5063", "survives")
class ParsesEmptyInput(MessagesClient):
    def empty_input(self):
        return json.loads("")


@mutant("Every call has input deltas, so the last ones seen are its own.", "tool-input-whole")
class KeepsEarlierInput(MessagesClient):
    def empty_input(self):
        return json.loads(self.calls[0].json)


@mutant("An empty piece of input means that the call has no arguments.", "tool-not-lost")
class EmptyPieceIsEmptyObject(MessagesClient):
    def extend(self, call, piece):
        call.json += piece or "{}"


@mutant("https://github.com/strands-agents/harness-sdk/pull/2397", "tool-input-whole")
class BrokenInputBecomesEmpty(MessagesClient):
    def parse_input(self, text):
        return super().parse_input(text) or {}


@mutant("What follows the first whole object is noise.", "tool-input-whole")
class ParsesFirstObject(MessagesClient):
    def parse_input(self, text):
        return json.JSONDecoder().raw_decode(text)[0]


@mutant("A piece that is an empty object is the placeholder again.", "tool-not-lost")
class SkipsPlaceholderPieces(MessagesClient):
    def extend(self, call, piece):
        if piece != "{}":
            call.json += piece


@mutant("A blank piece of input carries nothing.", "tool-input-whole")
class SkipsBlankPieces(MessagesClient):
    def extend(self, call, piece):
        if piece.strip():
            call.json += piece


@mutant("The start event's input is always a placeholder.", "tool-input-whole")
class IgnoresOpeningInput(MessagesClient):
    def open_call(self, index, block):
        return super().open_call(index, block | {"input": {}})


@mutant("The content of message_start is always empty.", "tool-not-lost")
class IgnoresOpeningBlocks(MessagesClient):
    def on_message_start(self, body):
        return super().on_message_start({"message": body["message"] | {"content": []}})


@mutant("https://github.com/anomalyco/opencode/pull/43136", "tool-not-lost")
class ForgetsUnstoppedCalls(MessagesClient):
    def settle(self, call):
        return super().settle(call) if call.stopped else ()


@mutant("https://github.com/BerriAI/litellm/pull/37356", "tool-runs-once")
class RunsAtEveryStop(MessagesClient):
    def on_content_block_stop(self, body):
        if call := self.call_at(body["index"]):
            call.stopped = True
            yield ToolCall(call.id, call.name, raw=call.json)

    def settle(self, call):
        return () if call.stopped else [ToolAborted(call.id)]


@mutant("The same name and input twice is a duplicate.", "tool-not-lost")
class DropsIdenticalCalls(MessagesClient):
    def on_end(self):
        self.calls = list({(call.name, call.json): call for call in self.calls}.values())
        return super().on_end()


@mutant("https://github.com/TanStack/ai/pull/606", "tool-not-lost")
class ExtendsLatestCall(MessagesClient):
    def call_at(self, index):
        return self.calls[-1] if self.calls else None


@mutant("A delta's index says all that there is to know about it.", "tool-not-lost")
class TextTurnsCallIntoText(MessagesClient):
    def on_content_block_delta(self, body):
        if body["delta"]["type"] == "text_delta" and (call := self.call_at(body["index"])):
            self.calls.remove(call)
        return super().on_content_block_delta(body)


@mutant("https://github.com/can1357/oh-my-pi/pull/12224", "tool-not-lost")
class RunsOnlyOnToolUse(MessagesClient):
    def settle(self, call):
        return super().settle(call) if self.stop_reason == "tool_use" else ()


@mutant("A turn that stops for tool_use has a call.", "no-crash")
class TakesFirstCallForGranted(MessagesClient):
    def ending(self):
        if self.stop_reason == "tool_use":
            self.calls[0].stopped = True
        return super().ending()


@mutant("Every block with an id, a name and an input is a call for the client.", "tool-input-whole")
class RunsServerTools(MessagesClient):
    def is_call(self, block):
        return block["type"].endswith("tool_use")


@mutant("A call that names its caller is the server's.", "tool-not-lost")
class SkipsCallsWithCaller(MessagesClient):
    def is_call(self, block):
        return super().is_call(block) and "caller" not in block


@mutant("The result of a web search is always a list.", "survives")
class ListsSearchResults(MessagesClient):
    def open_other(self, index, block):
        if block["type"] == "web_search_tool_result":
            self.sources = [result["url"] for result in block["content"]]


@mutant("A call whose input is empty was cut.", "tool-not-lost")
class AbortsCallsWithoutInput(MessagesClient):
    def empty_input(self):
        return None


@mutant("https://github.com/bigduu/Bamboo-agent/pull/368", "survives")
class FailsOnStrayInput(MessagesClient):
    def __init__(self):
        super().__init__()
        self.started = set()

    def on_content_block_start(self, body):
        self.started.add(body["index"])
        return super().on_content_block_start(body)

    def on_content_block_delta(self, body):
        if body["delta"]["type"] == "input_json_delta" and body["index"] not in self.started:
            raise ValueError("input for a block that never started")
        return super().on_content_block_delta(body)


@mutant("Only one block is open, so a stop is the latest block's.", "tool-runs-once")
class StopsTheLatestBlock(MessagesClient):
    def on_content_block_start(self, body):
        self.latest = body["index"]
        return super().on_content_block_start(body)

    def on_content_block_stop(self, body):
        call = self.call_at(self.latest)
        if call and call.stopped:
            self.calls.append(call)
        super().on_content_block_stop({"index": self.latest})


@mutant("What is no text is no input.", "tool-input-whole")
class SkipsInputThatIsNoText(MessagesClient):
    def input_text(self, piece):
        return "" if isinstance(piece, dict) else super().input_text(piece)
