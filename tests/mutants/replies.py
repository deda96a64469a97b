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


@mutant("A reply's broken JSON is the model's slip.", "tool-input-whole", mode="non-streamed")
class RepairsCutArguments(RepairsArguments, ChatReplyClient):
    pass


@mutant("A reply's broken JSON is the model's slip.", "tool-input-whole", mode="non-streamed")
class RepairsAnIncompleteCall(RepairsArguments, ResponsesReplyClient):
    pass


class EmptiesBrokenArguments:
    def parsed_call(self, call_id, name, arguments):
        call = super().parsed_call(call_id, name, arguments)
        return ToolCall(call_id, name, input={}) if isinstance(call, ToolAborted) else call


@mutant("A reply's arguments always parse.", "tool-input-whole", mode="non-streamed")
class RunsCutArgumentsAsEmpty(EmptiesBrokenArguments, MistralReplyClient):
    pass


@mutant("A reply's arguments always parse.", "tool-input-whole", mode="non-streamed")
class RunsACutCallWithNothing(EmptiesBrokenArguments, ChatReplyClient):
    pass


@mutant("A completed call's arguments always parse.", "tool-input-whole", mode="non-streamed")
class RunsACompletedCallWithNothing(EmptiesBrokenArguments, ResponsesReplyClient):
    pass


@mutant("A reply has a call in one form only.", "tool-runs-once", mode="non-streamed")
class RunsBothFormsOfACall(ChatReplyClient):
    def reply_calls(self, message):
        calls = super().reply_calls(message)
        if message.get("function_call"):
            return [*calls, {"id": None, "function": message["function_call"]}]
        return calls


@mutant("Only streams name it `reasoning`.", "reasoning-kept", mode="non-streamed")
class KnowsOneReasoningFieldInAReply(ChatReplyClient):
    def reply_words(self, message):
        return super().reply_words(message | {"reasoning": None})


@mutant("A reply's content is a list.", "no-crash", mode="non-streamed")
class IteratesNullContent(MessagesReplyClient):
    def reply_blocks(self, reply):
        return reply["content"]


@mutant("An input that is an object is whole.", "tool-input-whole", mode="non-streamed")
class RunsTheLastBlockOfACutReply(MessagesReplyClient):
    view = "agent"

    def may_be_cut(self, block, reply):
        return False


@mutant("A reply's words are its content.", "text-kept", "reasoning-kept", mode="non-streamed")
class ReadsOnlyContent(ChatReplyClient):
    def reply_words(self, message):
        yield Text(message["content"] or "")


@mutant("A reply has one call.", "tool-not-lost", mode="non-streamed")
class ReadsOnlyTheFirstCall(ChatReplyClient):
    def reply_calls(self, message):
        return super().reply_calls(message)[:1]


@mutant("A reply with a call ended for that call.", "honest-ending", mode="non-streamed")
class CallsOutrankTheLimit(ChatReplyClient):
    def reply_reason(self, choice):
        return "tool_calls" if self.reply_calls(choice["message"]) else choice["finish_reason"]


@mutant("A reply's content is a string.", "text-kept", mode="non-streamed")
class DropsContentParts(MistralReplyClient):
    def reply_words(self, message):
        yield Text(message["content"] if isinstance(message["content"], str) else "")


@mutant("A reply with the status 200 is complete.", "honest-ending", mode="non-streamed")
class IgnoresTheStatusField(ResponsesReplyClient):
    def reply_ending(self, reply):
        return Finish("stop")


@mutant("A reply has one block.", "text-kept", mode="non-streamed")
class ReadsOnlyTheFirstBlock(MessagesReplyClient):
    def reply_blocks(self, reply):
        return reply["content"][:1]


@mutant("The status says all that there is to say.", "ending-explained", mode="non-streamed")
class DropsTheErrorBody(MessagesReplyClient):
    def on_error_status(self, error):
        yield Failure(f"HTTP {self.response.status}")


@mutant("A reply's text is that of all its parts.", "text-kept", mode="non-streamed")
class ShowsThoughtsAsText(GeminiReplyClient):
    def reply_part(self, part):
        return super().reply_part(part | {"thought": False})


@mutant("No candidates is an empty answer.", "honest-ending", mode="non-streamed")
class TakesABlockForAnEmptyAnswer(GeminiReplyClient):
    def without_candidates(self, reply):
        return Finish("stop")
