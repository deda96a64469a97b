"""Wrong clients for Mistral: the faults of its own dialect, then those that it shares with Chat."""

from clients.mistral_chat import MistralClient
from llm_conformance.transcripts.corpus import Corpus
from mutants import openai_chat_arguments as arguments
from mutants import openai_chat_content as content
from mutants import openai_chat_endings as endings
from mutants import openai_chat_framing as framing
from mutants import openai_chat_identity as identity
from mutants import openai_chat_late_content as late
from mutants.registry import all_mutants, mutant

CASES = {case_id.removeprefix("mistral-chat/") for case_id in Corpus().ids if case_id.startswith("mistral-chat/")}


def twin(client, more=None):
    """Registers a Chat mutant for Mistral too. It breaks the cases of the same names, and `more`."""
    (original,) = (found for found in all_mutants() if found.client is client)
    breaks = {case.removeprefix("openai-chat/"): invariant for case, invariant in original.breaks.items()}
    shared = {case: invariant for case, invariant in breaks.items() if case in CASES}
    return mutant(original.copies, shared | (more or {}))(type(client.__name__, (client, MistralClient), {}))


FinalFix = twin(late.FinalFix)


@mutant(
    f"{late.THREAD}: the second revision, for Mistral",
    {"late-tool-repeated-finish": "tool-input-whole"},
)
class ClosesCallsAtEveryFinish(FinalFix):
    def on_finish(self, reason):
        yield from super().on_finish(reason)
        yield from self.close_calls()


@mutant(
    f"{late.THREAD}: the first revision, for Mistral",
    {"nvidia-late-tool": "tool-not-lost", "nvidia-late-tool-split-arguments": "tool-not-lost"},
)
class ClosesCallsOnlyAtAFinish(ClosesCallsAtEveryFinish):
    def on_end(self):
        self.calls = []
        return super().on_end()


@mutant("https://github.com/langchain-ai/langchainjs/pull/11373", {"continuation-id-null": "tool-not-lost"})
class TakesNullForAnId(MistralClient):
    def call_id(self, entry):
        return entry.get("id")

    def begins_another(self, call, entry):
        return self.call_id(entry) not in (None, call.id)


@mutant("An entry with a type opens a call.", {"relayed-call-fragments": "tool-not-lost"})
class BeginsACallAtEachType(MistralClient):
    def begins_another(self, call, entry):
        return "type" in entry


@mutant("A thinking part holds one text.", {"thinking-empty-list": "survives", "reference-parts": "survives"})
class IndexesTheThought(MistralClient):
    def thought(self, part):
        return "" if part["type"] == "text" else part["thinking"][0]["text"]


@mutant(
    "A content list has one part.",
    {"thinking-and-text-in-one-delta": "text-kept", "several-parts-of-one-kind": "text-kept"},
)
class ReadsTheFirstPart(MistralClient):
    def parts(self, delta):
        return super().parts(delta)[:1]


@mutant("https://github.com/earendil-works/pi/issues/9674", {"empty-text-between-thoughts": "reasoning-kept"})
class EndsTheThoughtAtEmptyText(MistralClient):
    thinking = ended = False

    def reasoning(self, delta):
        self.ended |= self.thinking and isinstance(delta.get("content"), str)
        self.thinking |= isinstance(delta.get("content"), list)
        return "" if self.ended else super().reasoning(delta)


@mutant("A part that is no thought is text.", {"reference-parts": "text-kept"})
class PrintsMissingText(MistralClient):
    def text(self, delta):
        return "".join(str(part.get("text")) for part in self.parts(delta) if part["type"] != "thinking")


@mutant("A reference's ids are numbers.", {"reference-ids-are-strings": "survives"})
class CountsOnNumberedReferences(MistralClient):
    def parts(self, delta):
        parts = super().parts(delta)
        return [part | {"reference_ids": [int(each) for each in part.get("reference_ids", [])]} for part in parts]


twin(late.RejectsLateContent)
twin(late.RunsNamelessFragments)
twin(late.IgnoresLateContent)
twin(late.RunsCallsAfterTruncation)
twin(identity.JoinsByIndexAlone, {"calls-without-index": "tool-not-lost"})
twin(identity.ContinuesTheNewestCall)
twin(identity.ReadsTheFirstEntry)
twin(identity.DropsEqualCalls)
twin(identity.DropsUnidentifiedCalls)
twin(arguments.RepairsJson)
twin(arguments.ReadsEmptyAsNoArguments)
twin(arguments.DropsCallsWithoutInput)
twin(arguments.PrintsObjectArguments)
twin(endings.SuppliesStop)
twin(endings.WaitsForAProperEnd)
twin(endings.CallsOtherReasonsStop, {"model-length": "honest-ending", "error-finish": "honest-ending"})
twin(endings.NeverSaysLength)
twin(endings.RunsCallsOnlyUnderToolCalls)
twin(endings.SkipsTheDeltaAtTheFinish, {"whole-call-on-finish-chunk": "tool-not-lost"})
twin(endings.IgnoresErrors)
twin(endings.IgnoresTheStatus)
twin(endings.IndexesErrorBodies, {"http-422": "no-crash"})
twin(content.ClosesTheTextAtACall)
twin(content.IgnoresTextAfterACall)
twin(content.IndexesTheChoices, {"empty-choices": "survives"})
twin(content.KeepsOneChoiceOfAChunk)
twin(framing.DecodesEachRead)
twin(framing.SplitsAtUnicodeLineEnds)
twin(framing.SplitsAtLineFeedsOnly)
twin(framing.ParsesBlocksWithoutData)
twin(framing.SearchesForDone)
