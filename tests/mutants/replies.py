"""Clients whose two paths disagree: each reads streams rightly, and has one bug in its reader of replies."""

from clients.replies import (
    ChatReplyClient,
    GeminiReplyClient,
    MessagesReplyClient,
    MistralReplyClient,
    ResponsesReplyClient,
)
from llm_conformance import Failure, Finish, Text, ToolAborted, ToolCall
from mutants.registry import mutant


class RepairsArguments:
    def parsed_call(self, call_id, name, arguments):
        call = super().parsed_call(call_id, name, arguments)
        return super().parsed_call(call_id, name, arguments + '"}') if isinstance(call, ToolAborted) else call


@mutant("A reply's broken JSON is the model's slip.", {"non-streamed/arguments-cut-by-length": "tool-input-whole"})
class RepairsCutArguments(RepairsArguments, ChatReplyClient):
    pass


@mutant("A reply's broken JSON is the model's slip.", {"non-streamed/incomplete-done-call": "tool-input-whole"})
class RepairsAnIncompleteCall(RepairsArguments, ResponsesReplyClient):
    pass


class EmptiesBrokenArguments:
    def parsed_call(self, call_id, name, arguments):
        call = super().parsed_call(call_id, name, arguments)
        return ToolCall(call_id, name, input={}) if isinstance(call, ToolAborted) else call


@mutant("A reply's arguments always parse.", {"non-streamed/arguments-cut-by-length": "tool-input-whole"})
class RunsCutArgumentsAsEmpty(EmptiesBrokenArguments, MistralReplyClient):
    pass


@mutant("A reply's arguments always parse.", {"non-streamed/llama-cpp-call-cut-reply": "tool-input-whole"})
class RunsACutCallWithNothing(EmptiesBrokenArguments, ChatReplyClient):
    pass


@mutant("A completed call's arguments always parse.", {"non-streamed/llama-cpp-call-cut-reply": "tool-input-whole"})
class RunsACompletedCallWithNothing(EmptiesBrokenArguments, ResponsesReplyClient):
    pass


@mutant("A reply has a call in one form only.", {"non-streamed/llama-cpp-python-forced-call-reply": "tool-runs-once"})
class RunsBothFormsOfACall(ChatReplyClient):
    def reply_calls(self, message):
        calls = super().reply_calls(message)
        if message.get("function_call"):
            return [*calls, {"id": None, "function": message["function_call"]}]
        return calls


@mutant("Only streams name it `reasoning`.", {"non-streamed/ollama-thought-text-call-reply": "reasoning-kept"})
class KnowsOneReasoningFieldInAReply(ChatReplyClient):
    def reply_words(self, message):
        return super().reply_words(message | {"reasoning": None})


@mutant("A reply's content is a list.", {"non-streamed/ollama-call-cut-reply": "no-crash"})
class IteratesNullContent(MessagesReplyClient):
    def reply_blocks(self, reply):
        return reply["content"]


@mutant(
    "An input that is an object is whole.",
    {
        "non-streamed/length-inside-call": "tool-input-whole",
        "non-streamed/llama-cpp-call-cut-reply": "tool-input-whole",
    },
)
class RunsTheLastBlockOfACutReply(MessagesReplyClient):
    view = "agent"

    def may_be_cut(self, block, reply):
        return False


@mutant(
    "A reply's words are its content.",
    {"non-streamed/refusal": "text-kept", "non-streamed/plain-reasoning": "reasoning-kept"},
)
class ReadsOnlyContent(ChatReplyClient):
    def reply_words(self, message):
        yield Text(message["content"] or "")


@mutant("A reply has one call.", {"non-streamed/parallel-calls": "tool-not-lost"})
class ReadsOnlyTheFirstCall(ChatReplyClient):
    def reply_calls(self, message):
        return super().reply_calls(message)[:1]


@mutant("A reply with a call ended for that call.", {"non-streamed/arguments-cut-by-length": "honest-ending"})
class CallsOutrankTheLimit(ChatReplyClient):
    def reply_reason(self, choice):
        return "tool_calls" if self.reply_calls(choice["message"]) else choice["finish_reason"]


@mutant("A reply's content is a string.", {"non-streamed/plain-reasoning": "text-kept"})
class DropsContentParts(MistralReplyClient):
    def reply_words(self, message):
        yield Text(message["content"] if isinstance(message["content"], str) else "")


@mutant(
    "A reply with the status 200 is complete.",
    {f"non-streamed/{name}": "honest-ending" for name in ("length", "content-filter", "failed-in-text")},
)
class IgnoresTheStatusField(ResponsesReplyClient):
    def reply_ending(self, reply):
        return Finish("stop")


@mutant("A reply has one block.", {"non-streamed/plain-reasoning": "text-kept"})
class ReadsOnlyTheFirstBlock(MessagesReplyClient):
    def reply_blocks(self, reply):
        return reply["content"][:1]


@mutant("The status says all that there is to say.", {"non-streamed/http-429": "ending-explained"})
class DropsTheErrorBody(MessagesReplyClient):
    def on_error_status(self, error):
        yield Failure(f"HTTP {self.response.status}")


@mutant("A reply's text is that of all its parts.", {"non-streamed/plain-reasoning": "text-kept"})
class ShowsThoughtsAsText(GeminiReplyClient):
    def reply_part(self, part):
        return super().reply_part(part | {"thought": False})


@mutant("No candidates is an empty answer.", {"non-streamed/prompt-blocked": "honest-ending"})
class TakesABlockForAnEmptyAnswer(GeminiReplyClient):
    def without_candidates(self, reply):
        return Finish("stop")
