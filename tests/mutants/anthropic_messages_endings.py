"""Messages clients that get the ending, an error or the counts wrong."""

from clients.anthropic_messages import REASONS, MessagesClient
from llm_conformance import Failure, Finish
from mutants.registry import mutant


@mutant("A turn with no calls has simply stopped.", "honest-ending")
class IgnoresStopReason(MessagesClient):
    def reason(self):
        return "tool_calls" if self.calls else "stop"


@mutant("https://github.com/mozilla-ai/any-llm/pull/1306", "honest-ending")
class UnfamiliarReasonIsStop(MessagesClient):
    def ending(self):
        if self.error or self.stop_reason in (None, "max_tokens", "tool_use"):
            return super().ending()
        return Finish("stop")


@mutant("Only end_turn and tool_use end a turn well.", "honest-ending")
class StopSequenceIsTruncation(MessagesClient):
    def reason(self):
        return "length" if self.stop_reason == "stop_sequence" else super().reason()


@mutant("https://github.com/open-gsd/gsd-pi/pull/2042", "no-crash")
class ThrowsOnUnknownReason(MessagesClient):
    def reason(self):
        return REASONS[self.stop_reason]


@mutant("https://github.com/anthropics/anthropic-sdk-python/issues/1940", "survives")
class LastDeltaSetsReason(MessagesClient):
    def on_message_delta(self, body):
        super().on_message_delta(body)
        self.stop_reason = body["delta"].get("stop_reason")


@mutant("https://github.com/SamSaffron/term-llm/pull/955", "honest-ending")
class EndOfBodyIsStop(MessagesClient):
    def ending(self):
        self.stop_reason = self.stop_reason or "end_turn"
        return super().ending()


@mutant("https://github.com/use-agent-os/agent-os/pull/2137", "one-ending")
class EndsOnlyAtMessageStop(MessagesClient):
    def on_end(self):
        return super().on_end() if self.over else ()


@mutant("Every message has a message_delta to end the turn at.", "one-ending")
class EndsOnlyAtStopReason(MessagesClient):
    def on_end(self):
        return super().on_end() if self.stop_reason or self.error else ()


@mutant("Every message has a block to attach the ending to.", "one-ending")
class EndsOnlyAfterContent(MessagesClient):
    has_content = False

    def on_content_block_start(self, body):
        self.has_content = True
        return super().on_content_block_start(body)

    def on_end(self):
        return super().on_end() if self.has_content else ()


@mutant("https://github.com/Pasta-Devs/Marinara-Engine/issues/2659", "honest-ending")
class SkipsErrorEvents(EndOfBodyIsStop):
    def on_error(self, body):
        pass


@mutant("The last word on how the turn ended is the true one.", "honest-ending")
class StopReasonClearsError(MessagesClient):
    def on_error(self, body):
        self.error = self.error_message(body)

    def on_message_delta(self, body):
        self.error = None
        super().on_message_delta(body)


@mutant("The first event is always message_start.", "ending-explained")
class ChecksOrderBeforeErrors(MessagesClient):
    def ending(self):
        return super().ending() if self.usage else Failure("the stream did not begin with message_start")


@mutant("Every response is a stream.", "ending-explained")
class IgnoresStatus(MessagesClient):
    def check_status(self, response):
        pass


@mutant("The output count in message_delta is an increment.", "usage-kept")
class AddsOutputCounts(MessagesClient):
    def count(self, usage):
        super().count(usage | {"output_tokens": self.usage.get("output_tokens", 0) + usage["output_tokens"]})


@mutant("https://github.com/earendil-works/pi/issues/1045", "usage-kept")
class ReplacesWholeUsage(MessagesClient):
    def count(self, usage):
        self.usage = usage


@mutant("A count that is present is a number.", "usage-kept")
class NullOverwritesCount(MessagesClient):
    def count(self, usage):
        self.usage |= usage


@mutant("https://github.com/cline/cline/issues/4346", "usage-kept")
class KeepsOpeningInputCount(MessagesClient):
    def on_message_delta(self, body):
        super().on_message_delta(body | {"usage": {"output_tokens": body["usage"]["output_tokens"]}})


@mutant("Each message_start is a request to be paid for.", "usage-kept")
class AddsOpeningInputCounts(KeepsOpeningInputCount):
    def count(self, usage):
        super().count(usage | {"input_tokens": self.usage.get("input_tokens", 0) + usage.get("input_tokens", 0)})


@mutant("https://github.com/earendil-works/pi/issues/6567", "no-crash")
class RequiresUsage(MessagesClient):
    def on_message_delta(self, body):
        self.count(body["usage"])
        super().on_message_delta(body)


@mutant("There is always a message to update.", "no-crash")
class UpdatesAMessageThatNeverStarted(MessagesClient):
    message = None

    def on_message_start(self, body):
        self.message = body["message"]
        return super().on_message_start(body)

    def on_message_delta(self, body):
        self.message.update(body["delta"])
        super().on_message_delta(body)
