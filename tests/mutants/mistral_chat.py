"""Wrong clients for Mistral: the faults of its own dialect, then those that it shares with Chat."""

from clients.mistral_chat import MistralClient
from mutants import openai_chat_arguments as arguments
from mutants import openai_chat_content as content
from mutants import openai_chat_endings as endings
from mutants import openai_chat_framing as framing
from mutants import openai_chat_identity as identity
from mutants import openai_chat_late_content as late
from mutants.registry import REGISTERED, mutant


def twin(client, *rules):
    """Registers a Chat mutant for Mistral too. It breaks the same rules, unless others are given."""
    original = REGISTERED[client]
    return mutant(original.copies, *(rules or original.rules))(type(client.__name__, (client, MistralClient), {}))


FinalFix = twin(late.FinalFix)


@mutant(f"{late.THREAD}: the second revision, for Mistral", "tool-input-whole")
class ClosesCallsAtEveryFinish(FinalFix):
    def on_finish(self, reason):
        yield from super().on_finish(reason)
        yield from self.close_calls()


@mutant(f"{late.THREAD}: the first revision, for Mistral", "tool-not-lost")
class ClosesCallsOnlyAtAFinish(ClosesCallsAtEveryFinish):
    def on_end(self):
        self.calls = []
        return super().on_end()


@mutant("https://github.com/langchain-ai/langchainjs/pull/11373", "tool-not-lost")
class TakesNullForAnId(MistralClient):
    def call_id(self, entry):
        return entry.get("id")

    def begins_another(self, call, entry):
        return self.call_id(entry) not in (None, call.id)


@mutant("An entry with a type opens a call.", "tool-not-lost")
class BeginsACallAtEachType(MistralClient):
    def begins_another(self, call, entry):
        return "type" in entry


@mutant("A thinking part holds one text.", "survives")
class IndexesTheThought(MistralClient):
    def thought(self, part):
        return "" if part["type"] == "text" else part["thinking"][0]["text"]


@mutant("A content list has one part.", "text-kept")
class ReadsTheFirstPart(MistralClient):
    def parts(self, delta):
        return super().parts(delta)[:1]


@mutant("https://github.com/earendil-works/pi/issues/9674", "reasoning-kept")
class EndsTheThoughtAtEmptyText(MistralClient):
    thinking = ended = False

    def reasoning(self, delta):
        self.ended |= self.thinking and isinstance(delta.get("content"), str)
        self.thinking |= isinstance(delta.get("content"), list)
        return "" if self.ended else super().reasoning(delta)


@mutant("A part that is no thought is text.", "text-kept")
class PrintsMissingText(MistralClient):
    def text(self, delta):
        return "".join(str(part.get("text")) for part in self.parts(delta) if part["type"] != "thinking")


@mutant("A reference's ids are numbers.", "survives")
class CountsOnNumberedReferences(MistralClient):
    def parts(self, delta):
        parts = super().parts(delta)
        return [part | {"reference_ids": [int(each) for each in part.get("reference_ids", [])]} for part in parts]


twin(late.RejectsLateContent)
twin(late.RunsNamelessFragments)
twin(late.IgnoresLateContent)
twin(late.RunsCallsAfterTruncation)
twin(identity.JoinsByIndexAlone)
twin(identity.ContinuesTheNewestCall, "tool-input-whole")
twin(identity.ReadsTheFirstEntry)
twin(identity.DropsEqualCalls)
twin(identity.DropsUnidentifiedCalls)
twin(arguments.RepairsJson)
twin(arguments.ReadsEmptyAsNoArguments)
twin(arguments.DropsCallsWithoutInput)
twin(arguments.PrintsObjectArguments)
twin(endings.SuppliesStop)
twin(endings.WaitsForAProperEnd)
twin(endings.CallsOtherReasonsStop)
twin(endings.NeverSaysLength)
twin(endings.RunsCallsOnlyUnderToolCalls)
twin(endings.SkipsTheDeltaAtTheFinish)
twin(endings.IgnoresErrors, "honest-ending")
twin(endings.IgnoresTheStatus)
twin(endings.IndexesErrorBodies)
twin(content.ClosesTheTextAtACall)
twin(content.IgnoresTextAfterACall)
twin(content.IndexesTheChoices)
twin(content.KeepsOneChoiceOfAChunk, "text-kept")
twin(framing.DecodesEachRead)
twin(framing.SplitsAtUnicodeLineEnds)
twin(framing.SplitsAtLineFeedsOnly)
twin(framing.ParsesBlocksWithoutData)
twin(framing.SearchesForDone, "text-kept")
