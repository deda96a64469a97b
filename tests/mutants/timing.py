"""Wrong clients in `live` and `cancel`. Each fault is the same in every protocol."""

from clients.anthropic_messages import MessagesClient
from clients.bedrock_converse import ConverseClient
from clients.gemini import GeminiClient
from clients.mistral_chat import MistralClient
from clients.ollama_chat import OllamaClient
from clients.openai_chat import ChatClient
from clients.openai_responses import ResponsesClient
from clients.timing import Timely
from llm_conformance import Cancelled, Discard, ToolCall
from mutants.registry import mutant

WITH_ARGUMENT_DELTAS = (ChatClient, MistralClient, ResponsesClient, MessagesClient, ConverseClient)
ALL = (*WITH_ARGUMENT_DELTAS, GeminiClient, OllamaClient)


def mutants(copies, rule, mode=None, clients=ALL):
    def register(fault):
        for client in clients:
            mutant(copies, rule, mode=mode)(type(fault.__name__, (fault, client), {}))
        return fault

    return register


@mutants("https://github.com/BerriAI/litellm/issues/18655", "streams-live")
class ReadsTheWholeBodyFirst(Timely):
    def decode(self, pieces):
        return super().decode(list(pieces))


@mutants("https://github.com/vastsa/PI-Desktop/issues/130", "streams-live", clients=[ResponsesClient])
class WaitsForTheBodysEnd(Timely):
    def is_last(self, event, data):
        return False


@mutants("A cancel stops what is shown, and not the work behind it.", "cancel-stops")
class CancelsOnlyTheDisplay(Timely):
    def cancel(self, events):
        yield Cancelled()
        return False


@mutants("An early exit is not passed on to the connection.", "streams-live")
class LeavesTheSocketOpen(Timely):
    abandoned = None

    def cancel(self, events):
        LeavesTheSocketOpen.abandoned = self.response.fp.raw._sock.dup()
        return (yield from super().cancel(events))


@mutants("The abort is taken for a network error, and retried.", "cancel-stops", clients=[ChatClient])
class RetriesACancel(Timely):
    def cancel(self, events):
        yield from super().cancel(events)
        list(self.post(self.request.base_url + self.path))
        return True


@mutants("A stream is retried after its text was shown.", "text-kept", mode="live")
class RetriesInSilence(Timely):
    def begin_again(self):
        return (event for event in super().begin_again() if event != Discard())


@mutants(
    "A tool starts as soon as its call is whole, and again in the retry.",
    "tool-runs-once",
    mode="live",
    clients=[ChatClient],
)
class RunsBeforeItRetries(Timely):
    view = "agent"

    def begin_again(self):
        yield from (event for event in self.close_calls() if isinstance(event, ToolCall))
        yield from super().begin_again()


@mutants(
    "The first attempt's open call outlives the retry.",
    "tool-not-lost",
    mode="live",
    clients=[ChatClient, MistralClient],
)
class KeepsTheOpenCall(Timely):
    def begin_again(self):
        yield Discard()


@mutants(
    "Text that was shown is not taken back if the cut falls inside a call.",
    "text-kept",
    mode="live",
    clients=[ResponsesClient, MessagesClient],
)
class RetriesAnOpenCallInSilence(Timely):
    has_open_call = False

    def on_message(self, event, data):
        self.has_open_call = event in ("response.function_call_arguments.delta", "content_block_delta")
        return super().on_message(event, data)

    def begin_again(self):
        is_silent = self.has_open_call
        return (event for event in super().begin_again() if not is_silent)
