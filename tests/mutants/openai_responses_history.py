"""Responses clients that read the turn rightly, and hand it back wrongly."""

from clients.openai_responses_loop import (
    SendsNoIds,
    SendsPreviousResponseId,
    SendsReferences,
    SendsWholeItems,
    WrapsBrokenCalls,
)
from mutants.registry import mutant

PAIRED, VALID, TRUE, STATE = "history-paired", "history-valid", "history-true", "state-returned"


def without(item, *keys):
    return {key: value for key, value in item.items() if key not in keys}


# Calls and results


@mutant("an agent that stored both calls and answered one", PAIRED)
class AnswersOneCall(SendsWholeItems):
    def results(self, kept):
        return super().results(kept)[:1]


@mutant("the same, where the server holds the calls", PAIRED)
class AnswersOneStoredCall(SendsPreviousResponseId):
    def results(self, kept):
        return super().results(kept)[:1]


@mutant("an agent that kept results by position, and sorted them", PAIRED)
class SwapsResults(SendsReferences):
    def results(self, kept):
        results = super().results(kept)
        return [result | {"output": other["output"]} for result, other in zip(results, results[::-1], strict=True)]


@mutant("cursor-byok, which wanted a result right after its call", PAIRED)
class DropsCallBeforeText(SendsWholeItems):
    def items(self, slot):
        later = self.slots[self.slots.index(slot) + 1 :]
        looks_unanswered = slot in self.ran and any(other.type == "message" for other in later)
        return [] if looks_unanswered else super().items(slot)


@mutant("LangChain, which answers every call as a function", PAIRED)
class AnswersAllAsFunctions(SendsWholeItems):
    def result(self, slot):
        return super().result(slot) | {"type": "function_call_output"}


@mutant("LangChain, whose runner does not read its list of invalid calls", PAIRED)
class LeavesInvalidCallUnanswered(WrapsBrokenCalls):
    def results(self, kept):
        return super().results([slot for slot in kept if slot in self.ran])


@mutant("Vercel's ai, which runs nothing from a cut turn and keeps its calls", PAIRED)
class KeepsCallsOfCutTurn(SendsWholeItems):
    def results(self, kept):
        return super().results(kept) if self.outcome == "completed" else []


@mutant("agents that answer with an error, and send the broken text back", VALID)
class EchoesBrokenArguments(WrapsBrokenCalls):
    def item(self, slot):
        return super().item(slot) if slot in self.ran else slot.item


@mutant("LangChain, which runs one copy of a call and sends all joined", TRUE)
class JoinsCopiesOfArguments(SendsWholeItems):
    def on_added(self, item, index):
        yield from super().on_added(item, index)
        self.slots[-1].at_first = item.get("arguments") or ""

    def item(self, slot):
        item = super().item(slot)
        return item | {"arguments": slot.at_first + item["arguments"]} if getattr(slot, "at_first", "") else item


class StoresStrayFragments(SendsWholeItems):
    """Takes a delta with an item id that it has not seen for the start of another call."""

    stray = None

    def on_event(self, name, body):
        if name == "function_call_arguments.delta" and body.get("item_id") not in self.added_ids():
            self.stray = {"type": "function_call", "arguments": body["delta"]} | self.identity_of_stray(body)
        return super().on_event(name, body)

    def added_ids(self):
        return {slot.item.get(key) for slot in self.slots for key in ("id", "call_id")}

    def history(self):
        items = super().history()["input"]
        if self.stray:
            items += [self.stray, {"type": "function_call_output", "call_id": self.stray["call_id"], "output": "?"}]
        return {"input": items}


@mutant("LangChain, which stores such a fragment as a call with no name", VALID)
class StoresNamelessCall(StoresStrayFragments):
    def identity_of_stray(self, body):
        return {"name": "", "call_id": body["item_id"]}


@mutant("clients that store it under the last name, with no id", VALID)
class StoresCallWithoutId(StoresStrayFragments):
    def identity_of_stray(self, body):
        return {"name": "lookup", "call_id": ""}


@mutant("pi, which made a call's id from its missing item id", VALID)
class MakesCallIdFromItemId(SendsWholeItems):
    def call_id(self, slot):
        return super().call_id(slot) if slot.item.get("id") else "undefined"


@mutant("agents that store an item at each of its done events", VALID)
class StoresEachDoneEvent(SendsWholeItems):
    def on_done(self, item, index):
        slot = self.find(item, index)
        slot.copies = getattr(slot, "copies", 0) + 1
        return super().on_done(item, index)

    def items(self, slot):
        return super().items(slot) * getattr(slot, "copies", 1)


@mutant("docker-agent and Agno, which sent a turn's calls alone", STATE)
class DropsTextBesideCalls(SendsWholeItems):
    def keeps(self, slot):
        return super().keeps(slot) and not (slot.type == "message" and self.ran)


# Reasoning items


@mutant("Cline and Continue, which had no place for reasoning", STATE)
class DropsReasoning(SendsWholeItems):
    def items(self, slot):
        return [] if slot.type == "reasoning" else super().items(slot)


@mutant("Pydantic AI for an unknown model, which sends no reasoning and no ids", STATE)
class DropsReasoningAndIds(SendsNoIds):
    def items(self, slot):
        return [] if slot.type == "reasoning" else super().items(slot)


@mutant("clients with one slot for a turn's reasoning", STATE)
class KeepsLastReasoning(SendsWholeItems):
    def items(self, slot):
        thoughts = [other for other in self.slots if other.type == "reasoning"]
        return [] if slot in thoughts[:-1] else super().items(slot)


@mutant("Vercel's ai, which left the server's search out", STATE)
class DropsServerCalls(SendsReferences):
    def items(self, slot):
        return [] if slot.type == "web_search_call" else super().items(slot)


@mutant("clients that put a turn's items together by kind", STATE)
class PutsReasoningFirst(SendsWholeItems):
    def kept(self):
        return sorted(super().kept(), key=lambda slot: slot.type != "reasoning")


@mutant("LangChain and Vercel's ai, which keep reasoning that nothing follows", VALID, STATE)
class KeepsAllReasoning(SendsWholeItems):
    def kept(self):
        kept = super().kept()
        return [slot for slot in self.slots if slot in kept or slot.type == "reasoning"]


@mutant("Vercel's ai, which referred to items that were never stored", VALID)
class RefersWithoutStoring(SendsReferences):
    settings = {"store": False}  # noqa: RUF012


@mutant("Agent Framework, which lost it beside a summary", VALID)
class LosesEncryptedContentBesideSummary(WrapsBrokenCalls):
    def item(self, slot):
        return without(slot.item, "encrypted_content") if slot.item.get("summary") else super().item(slot)


@mutant("LangChain.js, which read a reasoning item when it was added", STATE)
class SendsAddedReasoning(SendsWholeItems):
    def on_added(self, item, index):
        yield from super().on_added(item, index)
        self.slots[-1].added = item

    def item(self, slot):
        return slot.added if slot.type == "reasoning" else super().item(slot)


@mutant("clients that make an item of each summary part", VALID)
class SplitsSummaryParts(SendsWholeItems):
    def items(self, slot):
        return [slot.item | {"summary": [part]} for part in slot.item.get("summary") or []] or super().items(slot)


@mutant("MacPaw's demo and LiveKit, which sent a stored call again", VALID)
class ResendsStoredCalls(SendsPreviousResponseId):
    def results(self, kept):
        return [*(slot.item for slot in kept), *super().results(kept)]


@mutant("the Agents SDK and LiteLLM, which dumped unset fields", VALID)
class DumpsUnsetStatus(SendsWholeItems):
    def item(self, slot):
        return {"status": None} | super().item(slot)


@mutant("AgentScope, which kept an item's id and summary", STATE)
class RebuildsReasoning(SendsWholeItems):
    def item(self, slot):
        return without(super().item(slot), "encrypted_content")


@mutant("oh-my-pi, which sent Copilot's ids back", VALID)
class SendsAnyId(SendsWholeItems):
    def fits(self, item_id):
        return True


# Phases and namespaces


@mutant("pi, which had no place for a phase", STATE)
class DropsPhase(SendsWholeItems):
    def item(self, slot):
        return without(super().item(slot), "phase")


@mutant("clients with one message for a turn", STATE)
class JoinsMessages(SendsNoIds):
    def items(self, slot):
        messages = [other for other in self.slots if other.type == "message"]
        if slot not in messages:
            return super().items(slot)
        text = "".join(self.words(other.item) for other in messages)
        return [self.item(slot) | {"content": text}] if slot is messages[-1] else []


@mutant("pi and Vercel's ai, which rebuilt a call from four fields", STATE)
class DropsNamespace(SendsWholeItems):
    def item(self, slot):
        return without(super().item(slot), "namespace")


@mutant("Vercel's ai, which lost it from a call that failed", STATE)
class DropsNamespaceOfInvalidCall(WrapsBrokenCalls):
    def item(self, slot):
        return super().item(slot) if slot in self.ran else without(super().item(slot), "namespace")
