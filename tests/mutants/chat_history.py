"""Agents for Chat Completions and Mistral that read a turn rightly, and send the wrong thing back."""

import json
import re

from clients.chat_agents import AnswersACutTurnWithErrors, ChatAgent, MistralAgent
from llm_conformance import Reasoning, Text, ToolCall
from mutants.registry import mutant

PAIRED, VALID, TRUE, STATE = "history-paired", "history-valid", "history-true", "state-returned"


def on_mistral(fault, copies, *rules):
    mutant(copies, *rules)(type(fault.__name__, (fault, MistralAgent), {}))


# Calls and results


@mutant("https://github.com/QwenLM/qwen-code/issues/869", PAIRED)
class AnswersOnlyTheFirstCall(ChatAgent):
    def arranged(self, message, results):
        return [message, *results[:1]]


@mutant("https://github.com/diegosouzapw/OmniRoute/issues/2893", PAIRED)
class FiltersOutMessagesWithoutText(ChatAgent):
    def to_send(self):
        return [message for message in self.history if message["content"]]


@mutant("Sends the calls on its side list of unparsable ones, and never answers them.", PAIRED)
class NeverAnswersBrokenCalls(ChatAgent):
    def arranged(self, message, results):
        ran = [isinstance(event, ToolCall) for _, event in self.kept_calls()]
        return [message, *(result for result, did_run in zip(results, ran, strict=True) if did_run)]


@mutant("Runs nothing from a cut turn, and keeps its calls.", PAIRED)
class KeepsTheCallsOfACutTurn(AnswersACutTurnWithErrors, ChatAgent):
    def arranged(self, message, results):
        return [message] if self.truncated else [message, *results]


@mutant("Keeps the calls of a cut turn, and then refuses a history with a call that has no result.", "history-usable")
class RefusesItsOwnHistory(KeepsTheCallsOfACutTurn):
    def to_send(self):
        calls = sum(len(message.get("tool_calls", [])) for message in self.history)
        if calls > sum(message["role"] == "tool" for message in self.history):
            raise RuntimeError("a tool result is missing")
        return self.history


@mutant("Closes the stored message at the finish reason, while its runner reads on.", PAIRED)
class StoresNoLateCall(ChatAgent):
    def assistant_message(self, calls):
        early = [entry for entry, (call, _) in zip(calls, self.kept_calls(), strict=True) if not call.late]
        return super().assistant_message(early)


@mutant("https://github.com/exoharness/exo/pull/256", PAIRED)
class StoresAMessageForEachCall(ChatAgent):
    def arranged(self, message, results):
        apart = [message | {"tool_calls": [call]} for call in message.get("tool_calls", [])]
        return [*(apart or [message]), *results]


@mutant("https://github.com/gptme/gptme/pull/3422", PAIRED)
class PutsANoteBeforeTheResults(ChatAgent):
    def arranged(self, message, results):
        return [message, {"role": "system", "content": "Tools ran."}, *results] if results else [message]


@mutant("Gives results their ids in the order of the calls, though the tools ended in another.", PAIRED)
class MixesUpResults(ChatAgent):
    def arranged(self, message, results):
        outputs = [result["content"] for result in reversed(results)]
        return [message, *(result | {"content": output} for result, output in zip(results, outputs, strict=True))]


@mutant("https://github.com/agno-agi/agno/issues/5116", VALID)
class StoresEachCallTwice(ChatAgent):
    def kept_calls(self):
        return super().kept_calls() * 2


@mutant("Keeps calls by id, so the second with one id replaces the first.", TRUE)
class StoresCallsById(ChatAgent):
    def kept_calls(self):
        return list({call.id: (call, event) for call, event in super().kept_calls()}.values())


@mutant("https://github.com/continuedev/continue/issues/5091", VALID)
class StoresTheLastFragmentsName(ChatAgent):
    def call_entry(self, call_id, call, event):
        entry = super().call_entry(call_id, call, event)
        last = [fragment for delta in self.deltas for fragment in self.entries(delta)][-1]
        return entry | {"function": entry["function"] | {"name": self.name(last)}}


@mutant("Takes a fragment with no name for a call, and stores it.", VALID)
class StoresNamelessCalls(ChatAgent):
    def kept_calls(self):
        return self.made


@mutant("https://github.com/strands-agents/harness-sdk/issues/1259", VALID)
class StoresTheLastFragmentsId(ChatAgent):
    def id_for(self, call, number):
        return [fragment for delta in self.deltas for fragment in self.entries(delta)][-1].get("id")


@mutant("https://github.com/openai/openai-node/pull/1341", VALID)
class AlwaysSendsAListOfCalls(ChatAgent):
    def assistant_message(self, calls):
        return super().assistant_message(calls) | {"tool_calls": calls}


# Arguments


@mutant("https://github.com/HKUDS/nanobot/issues/1487", VALID)
class EchoesBrokenArguments(ChatAgent):
    def sent_arguments(self, call, event):
        return call.arguments or "{}"


@mutant("https://github.com/agno-agi/agno/pull/9229", VALID)
class EchoesEmptyArguments(ChatAgent):
    def sent_arguments(self, call, event):
        return call.arguments if isinstance(event, ToolCall) else "{}"


@mutant("Keeps a second copy of a call to send, and never joins its fragments.", TRUE)
class StoresTheFirstFragmentsArguments(ChatAgent):
    def sent_arguments(self, call, event):
        first = next(fragment for delta in self.deltas for fragment in self.entries(delta))
        return self.arguments(first) or json.dumps({})


# Reasoning, signatures and ids


@mutant("https://github.com/bytedance/deer-flow/issues/3043", STATE)
class RebuildsTheMessageWithoutReasoning(ChatAgent):
    def message_state(self):
        return {}


@mutant("Sends reasoning back only for a list of model names.", STATE)
class ReturnsReasoningOnlyToDeepSeek(ChatAgent):
    def message_state(self):
        return super().message_state() if "deepseek" in self.request.model else {}


@mutant("https://github.com/esengine/DeepSeek-Reasonix/pull/8927", STATE)
class OmitsEmptyReasoning(ChatAgent):
    def message_state(self):
        return {key: value for key, value in super().message_state().items() if value}


@mutant("https://github.com/earendil-works/pi/pull/3656", STATE)
class BlanksItsReasoning(ChatAgent):
    def message_state(self):
        return {key: "" if key == "reasoning_content" else value for key, value in super().message_state().items()}


@mutant("Strips reasoning from the history when the user speaks.", STATE)
class ForgetsOldReasoning(ChatAgent):
    def add_user_message(self, text):
        for message in self.history:
            message.pop("reasoning_content", None)
        super().add_user_message(text)


@mutant("https://github.com/tashfeenahmed/freellmapi/issues/1070", VALID)
class AlwaysWritesReasoningContent(ChatAgent):
    def message_state(self):
        state = super().message_state()
        return {"reasoning_content" if key == "reasoning" else key: value for key, value in state.items()}


@mutant("https://github.com/earendil-works/pi/pull/260", STATE)
class DropsReasoningDetails(ChatAgent):
    def details(self):
        return []


@mutant("Lets each delta's list of details replace the last.", STATE)
class KeepsOnlyTheLastDetail(ChatAgent):
    def details(self):
        return super().details()[-1:]


@mutant("Puts each new block of details first.", STATE)
class ReversesDetails(ChatAgent):
    def details(self):
        return super().details()[::-1]


@mutant("https://github.com/agno-agi/agno/issues/8794", VALID)
class SendsDetailsAsFragments(ChatAgent):
    def details(self):
        return self.detail_fragments()


@mutant("https://github.com/OpenRouterTeam/ai-sdk-provider/issues/423", VALID)
class SkipsTheFragmentWithoutText(ChatAgent):
    def detail_fragments(self):
        return [fragment for fragment in super().detail_fragments() if fragment.get("text") or fragment.get("data")]


@mutant("https://github.com/earendil-works/pi/issues/6733", STATE)
class DropsExtraContent(ChatAgent):
    def call_state(self, call):
        return {}


@mutant("https://github.com/8monkey-ai/hebo-gateway/issues/226", STATE)
class KnowsOnlyGooglesKey(ChatAgent):
    def call_state(self, call):
        return super().call_state(call) if "google" in self.extras.get(call, {}) else {}


@mutant("Keeps one signature for the turn, and puts it on the last call.", STATE)
class SignsTheLastCall(ChatAgent):
    def call_state(self, call):
        is_last = call is self.made[-1][0]
        return {"extra_content": next(iter(self.extras.values()))} if self.extras and is_last else {}


@mutant("https://github.com/strands-agents/sdk-python/pull/1298", STATE)
class AlwaysSendsTheStandIn(ChatAgent):
    def call_state(self, call):
        return {"extra_content": {"google": {"thought_signature": "skip_thought_signature_validator"}}}


@mutant("https://github.com/MoonshotAI/kimi-code/pull/2503", STATE)
class CleansIds(ChatAgent):
    def id_for(self, call, number):
        return re.sub(r"[^\w-]", "_", super().id_for(call, number))


# Mistral

on_mistral(AnswersOnlyTheFirstCall, "https://github.com/mistralai/client-ts/issues/106", PAIRED)
on_mistral(StoresAMessageForEachCall, "Stores a message for each call.", PAIRED)
on_mistral(FiltersOutMessagesWithoutText, "https://github.com/mistralai/mistral-inference/issues/135", PAIRED)
on_mistral(StoresTheLastFragmentsName, "Lets a fragment's empty name replace the call's.", VALID)


@mutant("https://github.com/vercel/ai/issues/17930", STATE)
class FlattensThinking(MistralAgent):
    def content(self):
        return self.said(Reasoning) + self.said(Text)


@mutant("https://github.com/BerriAI/litellm/issues/30835", VALID)
class RepeatsThinkingAsReasoningContent(MistralAgent):
    def message_state(self):
        return {"reasoning_content": self.said(Reasoning)} if self.said(Reasoning) else {}


@mutant("https://github.com/QuantumNous/new-api/pull/1182", STATE)
class EmptiesContentBesideCalls(MistralAgent):
    def content(self):
        return "" if self.made else super().content()


@mutant("https://github.com/anomalyco/opencode/pull/38453", STATE)
class DropsTheThinkingSignature(MistralAgent):
    def thinking_chunk(self):
        return {key: value for key, value in super().thinking_chunk().items() if key != "signature"}


@mutant("https://github.com/OpenHands/OpenHands/issues/8685", VALID)
class StoresAnEmptyTurn(MistralAgent):
    def empty_turn(self):
        return [{"role": "assistant", "content": ""}]


@mutant("https://github.com/nearai/ironclaw/issues/1241", VALID)
class MakesUpIds(MistralAgent):
    def id_for(self, call, number):
        return f"call_{number}"


@mutant("https://github.com/mistralai/mistral-vibe/issues/578", VALID)
class SpeaksStraightAfterAResult(AnswersACutTurnWithErrors, MistralAgent):
    add_user_message = ChatAgent.add_user_message


@mutant("https://github.com/datapizza-labs/datapizza-ai/issues/98", VALID)
class AddsANoteAfterTheResults(MistralAgent):
    def arranged(self, message, results):
        return [message, *results, {"role": "user", "content": "Use these results."}] if results else [message]
