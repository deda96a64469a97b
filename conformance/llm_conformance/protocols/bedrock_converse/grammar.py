"""The strict grammar of Converse.

    messageStart (contentBlockStart? contentBlockDelta* contentBlockStop)* messageStop metadata+

An exception may end it at any point. Only a call, a server's result and an image have a start. Indexes count up from
0, and a limit may leave a block without a stop.
"""

from typing import Any, ClassVar

from llm_conformance.framing import Message, aws_event_stream
from llm_conformance.protocols import fields
from llm_conformance.protocols.bedrock_converse.blocks import Block, Blocks
from llm_conformance.protocols.bedrock_converse.events import BLOCK_EVENTS, INDEX, event_in, opened
from llm_conformance.protocols.grammar import Grammar, Name, Shape

_WHOLE_REASONS = ("end_turn", "tool_use", "stop_sequence")
_CUTTING_REASONS = ("max_tokens", "model_context_window_exceeded", "guardrail_intervened", "content_filtered")
_STOP_REASONS = (*_WHOLE_REASONS, *_CUTTING_REASONS, "malformed_model_output", "malformed_tool_use")

_CALL: dict[str, Shape] = {"toolUseId": Name, "name": Name}
_USAGE: Shape = {"inputTokens": int, "outputTokens": int, "totalTokens": int}
_METRICS: Shape = {"latencyMs": int}
_DELTA: Shape = {
    "text?": str,
    "toolUse?": {"input": str},
    "reasoningContent?": {"text?": str, "signature?": str, "redactedContent?": str},
}
_EVENTS: dict[str, Shape] = {
    "messageStart": {"role": ("assistant",)},
    "contentBlockStart": {INDEX: int, "start": {"toolUse?": _CALL, "toolResult?": {"toolUseId": Name}}},
    "contentBlockDelta": {INDEX: int, "delta": _DELTA},
    "contentBlockStop": {INDEX: int},
    "messageStop": {"stopReason": _STOP_REASONS},
    "metadata": {"usage": _USAGE, "metrics": _METRICS},
}
_KINDS_OF_DELTA = ("text", "citation", "reasoningContent", "toolUse", "toolResult", "image")


class ConverseGrammar(Grammar):
    reply: ClassVar[Shape] = {
        "output": {"message": {"role": ("assistant",), "content": [{"text?": str, "toolUse?": _CALL}]}},
        "stopReason": _STOP_REASONS,
        "usage": _USAGE,
        "metrics": _METRICS,
    }

    def __init__(self) -> None:
        super().__init__()
        self._started = False
        self._blocks = Blocks()
        self._stopped = False
        self._has_metadata = False
        self._has_failed = False

    def _feed(self, message: Message) -> None:
        name, body = event_in(message)
        if self._has_failed:
            self._report("after-last-event", "an exception")
            return
        if header := aws_event_stream.missing_header(message):
            self._report("missing-field", f"the header {header}")
        self._has_failed = name == "failure"
        if self._has_failed or not self._is_object(message) or name not in _EVENTS:
            return
        self._check(body, _EVENTS[name], name)
        if name == "messageStart" and self._started:
            self._report("sent-again", name)
        elif name != "messageStart" and not self._started:
            self._report("before-start", "messageStart", name)
        self._started = True

        if name in BLOCK_EVENTS:
            self._take_block_event(name, body)
        elif name == "messageStop":
            self._stop(body.get("stopReason"))
        elif name == "metadata":
            self._has_metadata = True
            if not self._stopped:
                self._report("no-ending", name, wanted="messageStop")

    def _missing_last_event(self) -> str | None:
        return "metadata" if self._stopped and not (self._has_metadata or self._has_failed) else None

    def _take_block_event(self, name: str, body: dict[str, Any]) -> None:
        if self._stopped:
            self._report("after-ending", name, wanted="messageStop")
        index = fields.integer(body.get(INDEX))
        if index is None:
            return
        earlier, next_free = self._blocks.by_index.get(index), len(self._blocks.by_index)
        was_stopped = earlier is not None and earlier.stopped
        block = self._blocks.take(name, body)
        if name == "contentBlockStart" or (block and not earlier):
            self._check_opening(name, block, index, next_free)
        elif name == "contentBlockDelta" and opened(body.get("delta"))[0] not in _KINDS_OF_DELTA:
            pass  # the union may gain members
        elif earlier is None:
            self._report("never-opened", name, f"block {index}")
        elif was_stopped:
            self._report("already-closed", name, f"block {index}")
        elif block is not earlier:
            self._report("wrong-kind", name, earlier.kind)
        elif index != max(filter(None, self._blocks.by_index), default=0):
            self._report("overlap", name, f"block {index}")

    def _check_opening(self, name: str, block: Block | None, index: int, next_free: int) -> None:
        if index != next_free:
            self._report("wrong-index", f"{name}.{INDEX}", index, next_free)
        if block is None:
            self._report("missing-field", f"{name}.start")
        elif block.kind == "toolUse":
            self._check_call_id(block.id, "toolUse.toolUseId")

    def _stop(self, reason: Any) -> None:
        if self._stopped:
            self._report("sent-again", "messageStop")
        elif reason in _WHOLE_REASONS:
            for index, block in self._blocks.by_index.items():
                if not block.stopped:
                    self._report("left-open", "contentBlockStop", f"block {index}")
        self._stopped = True
