"""Clients that mistake which call an entry belongs to."""

from clients.openai_chat import Call, ChatClient
from llm_conformance import ToolCall, ToolStart
from mutants.registry import mutant


@mutant("https://github.com/THU-MAIC/OpenMAIC/issues/1556", "survives")
class RequiresIndex(ChatClient):
    def slot(self, entry):
        return entry["index"]


@mutant("https://github.com/vercel/ai/pull/14277", "tool-not-lost")
class JoinsByIndexAlone(ChatClient):
    def begins_another(self, call, entry):
        return False


@mutant("https://github.com/AstrBotDevs/AstrBot/issues/6661", "tool-input-whole")
class DropsFragmentsWithoutIndex(ChatClient):
    def entries(self, delta):
        return [entry for entry in super().entries(delta) if "index" in entry or self.name(entry)]


@mutant("An index is a position in a list, so the holes before it are calls too.", "tool-input-whole")
class FillsHolesInTheIndexes(ChatClient):
    def close_calls(self):
        holes = set(range(max(self.slots, default=0))) - set(self.slots)
        yield from (ToolCall(None, "", input={}) for _ in holes)
        yield from super().close_calls()


@mutant("Calls are numbered from 0, in the order in which they open.", "tool-input-whole", "tool-not-lost")
class AppendsCallsToAList(ChatClient):
    def slot(self, entry):
        return len(self.calls) if self.call_id(entry) else entry["index"]

    def close(self, call):
        return super().close(call) if call.arguments else ()


@mutant("https://github.com/continuedev/continue/pull/13224", "tool-input-whole", "tool-not-lost")
class ContinuesTheNewestCall(ChatClient):
    def slot(self, entry):
        return None


@mutant("A chunk has one tool entry.", "tool-not-lost")
class ReadsTheFirstEntry(ChatClient):
    def entries(self, delta):
        return super().entries(delta)[:1]


@mutant("https://github.com/poolsideai/pool/issues/9", "tool-input-whole", "tool-not-lost", "tool-lifecycle")
class BeginsACallAtEachNewId(ChatClient):
    def call_id(self, entry):
        return entry.get("id")

    def entries(self, delta):
        return delta.get("tool_calls") or []

    def begins_another(self, call, entry):
        return self.call_id(entry) not in (None, call.id)

    def on_entry(self, entry):
        known = len(self.calls)
        yield from (event for event in super().on_entry(entry) if not isinstance(event, ToolStart))
        yield from (ToolStart(call.id, call.name) for call in self.calls[known:])

    def close(self, call):
        return super().close(call) if call.name else ()


@mutant("Ids are unique, so they can be keys.", "tool-not-lost")
class KeepsOneCallForEachId(ChatClient):
    def close_calls(self):
        self.calls = list({call.id: call for call in self.calls}.values())
        return super().close_calls()


@mutant("Equal calls are duplicates.", "tool-not-lost")
class DropsEqualCalls(ChatClient):
    def close_calls(self):
        self.calls = list({(call.name, call.arguments): call for call in self.calls}.values())
        return super().close_calls()


@mutant("What has no id or no name is no call.", "tool-not-lost")
class DropsUnidentifiedCalls(ChatClient):
    def close(self, call):
        return super().close(call) if call.id and call.name else ()


@mutant("https://github.com/hawklithm/workbuddy2api/issues/1", "tool-not-lost", "tool-input-whole")
class OverwritesTheName(ChatClient):
    def identify(self, call, entry):
        call.id = call.id or self.call_id(entry)
        call.name = entry["function"].get("name", call.name)


@mutant("https://github.com/NousResearch/hermes-agent/pull/12230", "tool-input-whole")
class JoinsEveryName(ChatClient):
    def identify(self, call, entry):
        call.id = call.id or self.call_id(entry)
        call.name += self.name(entry)


@mutant("https://github.com/vercel/ai/pull/14760", "survives")
class RequiresTheNameAtOnce(ChatClient):
    def identify(self, call, entry):
        super().identify(call, entry)
        if not call.name:
            raise ValueError("expected function.name to be a string")


@mutant("Only entries of the type function count.", "tool-not-lost")
class DropsOtherTypes(ChatClient):
    def entries(self, delta):
        entries = super().entries(delta)
        return [entry for entry in entries if entry.get("type", None if "id" in entry else "function") == "function"]


@mutant("A function_call key means a call.", "tool-input-whole")
class TakesAnyFunctionCall(ChatClient):
    def on_delta(self, delta):
        yield from super().on_delta(delta)
        if "function_call" in delta:
            yield ToolCall(None, delta["function_call"].get("name"), input={})


@mutant("Every tool in a delta is for the client to run.", "tool-input-whole")
class RunsServerTools(ChatClient):
    def on_delta(self, delta):
        for tool in delta.get("executed_tools", []):
            self.calls.append(Call(late=False, name=tool["type"], arguments=tool["arguments"]))
        return super().on_delta(delta)


@mutant("The chunks of one response share an id.", "tool-not-lost")
class KeepsCallsByChunkId(ChatClient):
    def on_chunk(self, chunk):
        self.chunk_id = chunk["id"]
        return super().on_chunk(chunk)

    def slot(self, entry):
        return self.chunk_id, entry["index"]


@mutant("Only a message whose role is assistant can hold calls.", "tool-not-lost")
class NeedsTheRole(ChatClient):
    role = None

    def entries(self, delta):
        self.role = delta.get("role", self.role)
        return super().entries(delta) if self.role == "assistant" else []


@mutant("A call's first entry has its name.", "tool-not-lost")
class KeepsTheFirstName(ChatClient):
    def identify(self, call, entry):
        if not call.id and not call.name:
            super().identify(call, entry)


@mutant("https://github.com/agno-agi/agno/issues/8879", "tool-not-lost")
class RoutesByIndexOrZero(ChatClient):
    def slot(self, entry):
        return entry.get("index") or 0

    def begins_another(self, call, entry):
        return False
