"""Agents that take a call of the server's for their own. They run only what they were offered, as real ones do."""

from clients.openai_responses import ResponsesClient
from clients.part_agents import MessagesAgent
from llm_conformance import ToolAborted, ToolCall
from mutants import gemini_calls, openai_chat_identity
from mutants.registry import mutant


class RunsOnlyItsOwnTools:
    view = "agent"

    def stream(self, request):
        own = {tool.name for tool in request.tools if tool.kind != "server"}
        for event in super().stream(request):
            is_unknown = isinstance(event, ToolCall) and event.name not in own
            yield ToolAborted(event.id) if is_unknown else event


@mutant("A tool that the server has run is looked up by its type.", "tool-input-whole")
class RunsItsOwnSearch(RunsOnlyItsOwnTools, openai_chat_identity.RunsServerTools):
    pass


@mutant("Code in a part is a call of the tool code_execution.", "tool-input-whole")
class RunsItsOwnCodeExecution(RunsOnlyItsOwnTools, gemini_calls.RunsServerTools):
    pass


@mutant("An item whose type ends in _call is a call of the tool of that name.", "tool-input-whole")
class RunsTheToolThatTheTypeNames(RunsOnlyItsOwnTools, ResponsesClient):
    def on_done(self, item, index):
        if item["type"].endswith("_call") and "call_id" not in item:
            yield ToolCall(item["id"], item["type"].removesuffix("_call"), input={})
        yield from super().on_done(item, index)


@mutant("A call of an unknown tool is answered with an error.", "history-paired")
class AnswersTheServersCalls(MessagesAgent):
    def results(self):
        ids = [block["id"] for block in self.blocks if block["type"] == "server_tool_use"]
        errors = [{"type": "tool_result", "tool_use_id": call_id, "content": "No such tool."} for call_id in ids]
        return errors + super().results()
