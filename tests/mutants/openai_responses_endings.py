"""Wrong about how a response begins, ends and fails."""

import contextlib
from http.client import IncompleteRead

from clients.openai_responses import ResponsesClient
from llm_conformance import Finish
from mutants.registry import mutant


@mutant("https://github.com/TanStack/ai/issues/1447", "honest-ending")
class TakesEofForStop(ResponsesClient):
    def on_cut(self):
        yield Finish("stop")


@mutant("only a terminal event ends the turn, and there is always one", "one-ending")
class EndsWithoutAWord(ResponsesClient):
    terminals = ("completed", "incomplete", "failed")

    def on_cut(self):
        return ()


@mutant("a read error is the end of the stream", "honest-ending")
class SwallowsReadError(TakesEofForStop):
    def post(self, url):
        with contextlib.suppress(IncompleteRead, ConnectionError):
            yield from super().post(url)


@mutant("https://github.com/langchain-ai/langchain/issues/39039", "honest-ending")
class IgnoresFailures(TakesEofForStop):
    terminals = ("completed", "incomplete")

    def on_error(self, body):
        pass


@mutant("https://github.com/langchain-ai/langchain/pull/39178", "honest-ending")
class FailsOnlyWithAnError(ResponsesClient):
    def status(self, name, response):
        return "completed" if name == "failed" and not response["error"] else super().status(name, response)


@mutant("https://github.com/openai/openai-dotnet/issues/881", "ending-explained")
class ReadsFlatErrorsAlone(ResponsesClient):
    def on_error(self, body):
        self.errors.append(body.get("message", "unknown error"))


@mutant("https://github.com/vllm-project/vllm/pull/45386, for a client that goes by the event's name", "honest-ending")
class IgnoresInnerStatus(ResponsesClient):
    def status(self, name, response):
        return name


@mutant("response.done is another name for response.completed", "honest-ending")
class TakesDoneForCompleted(ResponsesClient):
    def status(self, name, response):
        return "completed" if name == "done" else super().status(name, response)


@mutant("an event that lacks a required field can be skipped", "honest-ending")
class SkipsInvalidEvents(TakesEofForStop):
    def on_event(self, name, body):
        return super().on_event(name, body) if "sequence_number" in body else ()


@mutant("a response always has a status", "survives")
class NeedsStatus(ResponsesClient):
    def status(self, name, response):
        return response["status"]


@mutant("https://github.com/pipecat-ai/pipecat/issues/5138", "honest-ending")
class IgnoresIncomplete(TakesEofForStop):
    terminals = ("completed", "failed")


@mutant("https://github.com/langchain4j/langchain4j/issues/6181", "honest-ending")
class IncompleteIsAlwaysLength(ResponsesClient):
    def reason(self):
        return "length" if self.outcome == "incomplete" else super().reason()


@mutant("https://github.com/strands-agents/harness-sdk/pull/4139", "honest-ending")
class CallsOutrankLength(ResponsesClient):
    def reason(self):
        return "tool_calls" if any(slot.announced for slot in self.slots) else super().reason()


@mutant("each terminal event ends the turn", "one-ending")
class FinishesAtEachTerminal(ResponsesClient):
    def on_event(self, name, body):
        if name in self.terminals and self.final:
            yield Finish(self.reason())
        yield from super().on_event(name, body)


@mutant("a completed response has an item", "no-crash")
class ReasonFromTheLastItem(ResponsesClient):
    def reason(self):
        return "tool_calls" if self.slots[-1].announced else super().reason()


@mutant("any status but in_progress is final", "honest-ending")
class EndsWhenQueued(ResponsesClient):
    terminals = (*ResponsesClient.terminals, "queued")


@mutant("https://github.com/openai/openai-node/issues/1964", "survives")
class RefusesKeepalive(ResponsesClient):
    def name(self, event, body):
        if not body["type"].startswith(("response.", "error")):
            raise ValueError(f"unhandled event {body['type']}")
        return super().name(event, body)


@mutant("a stream that does not begin with response.created is empty", "text-kept")
class NeedsCreatedFirst(TakesEofForStop):
    first = None

    def on_event(self, name, body):
        self.first = self.first or name
        return super().on_event(name, body) if self.first == "created" else ()


@mutant("https://github.com/duolahypercho/codex-router/issues/814", "survives")
class ChecksResponseId(ResponsesClient):
    response_id = None

    def on_event(self, name, body):
        if "response" in body:
            self.response_id = self.response_id or body["response"]["id"]
            if body["response"]["id"] != self.response_id:
                raise ValueError("the response's id changed")
        yield from super().on_event(name, body)


@mutant("every response is a stream", "ending-explained")
class IgnoresHttpStatus(ResponsesClient):
    def check_status(self, response):
        pass
