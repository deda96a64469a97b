"""The reference reader for the Responses API.

Everything is said up to four times: in deltas, in a done event, in the done item and in the final output. Servers
leave out any of them, so each copy adds what the earlier ones lacked, and nothing counts twice.
"""

from typing import Any

from msgspec.structs import replace

from llm_conformance.framing import Message
from llm_conformance.model.transcript import Expect, Tokens, Tolerated
from llm_conformance.protocols import fields
from llm_conformance.protocols.base import Reader, Reading, unread_output
from llm_conformance.protocols.finish_words import meaning_of
from llm_conformance.protocols.openai_responses.calls import (
    Call,
    Evidence,
    client_calls,
    other_requests,
    split_by_evidence,
    unknown_calls,
)
from llm_conformance.protocols.openai_responses.events import CHANNELS, TERMINALS, name_of, text_of
from llm_conformance.protocols.openai_responses.items import Item, Items

_TRUSTS_DONE_ITEMS = Tolerated(
    name="trusts-done-items", why="Some gateways end whole answers after the last item is done.", ending="stop"
)
_REJECTS_REQUEST = Tolerated(
    name="rejects-unanswerable-item", why="A client that cannot answer such an item may say so.", ending="error"
)
_WANTS_ITEM_DONE = "wants-item-done", "The call's item has no done event, so a client may refuse it aloud."
_RUNS_DONE_INPUT = "runs-done-input", "The item is unfinished, but the wire has given all of its input."
_RUNS_WHOLE_JSON = "runs-whole-json", "The item is unfinished, but its arguments are a whole JSON object."


class ResponsesReader(Reader):
    def __init__(self) -> None:
        super().__init__()
        self._items = Items()
        self._pieces_by_type = {"message": self._text, "reasoning": self._reasoning}
        self._terminated = False
        self._has_x_search = False

    def feed(self, message: Message) -> None:
        name, body = name_of(message), fields.mapping(message.value)
        channel, _, stage = name.rpartition(".")
        response = fields.mapping(body.get("response"))
        index = fields.integer(body.get("output_index"))
        self._has_x_search |= any(tool.get("type") == "x_search" for tool in fields.mappings(response.get("tools")))
        if name == "error":
            # After the terminal event, an error can only explain a failure.
            if not self._terminated or self._ending == "error":
                self._fail(fields.error_message(body))
        elif self._terminated:
            if body:
                self._note("events after the terminal event")
        elif name in TERMINALS:
            self._terminated = True
            self._read_final_output(fields.mappings(response.get("output")))
            self._end(name, response)
        elif channel == "output_item":
            self._read_item_event(stage, fields.mapping(body.get("item")), index)
        elif channel in CHANNELS and stage in ("delta", "done"):
            self._read_string_event(channel, stage, body, index)
        elif name.startswith("audio."):
            self._note(unread_output("audio"))

    def items(self) -> list[Item]:
        return self._items.all

    def calls(self) -> list[Call]:
        """Those that are the client's to run, finished or not."""
        return client_calls(self.items(), completed=self._ending == "stop", has_x_search=self._has_x_search)

    def reading(self) -> Reading:
        items, calls = self.items(), self.calls()
        finished, unfinished = split_by_evidence(calls, Evidence.FINAL_OUTPUT)
        expect = self._expect_with(finished, unfinished)
        if finished and self._ending == "stop":
            expect = replace(expect, ending="tool_calls")

        tolerate = _other_thresholds(expect, calls)
        all_done = all(item.closed_by and item.status != "incomplete" for item in items)
        if self._ending == "cut" and items and all_done and not unfinished:
            tolerate.append(_TRUSTS_DONE_ITEMS)

        requests = other_requests(items)
        if requests and self._ending not in ("cut", "error"):
            tolerate.append(_REJECTS_REQUEST)
        images = [item for item in items if item.type == "image_generation_call"]
        unread = dict.fromkeys(unread_output(item.type) for item in [*requests, *unknown_calls(items), *images])
        return Reading(expect, tolerate, [*self._oddities, *unread], self._is_refusal)

    def _read_item_event(self, stage: str, snapshot: dict[str, Any], index: int | None) -> None:
        if snapshot and stage == "done":
            self._close(self._items.for_done_event(snapshot, index), snapshot)
        elif snapshot and stage == "added":
            item = self._items.for_added_event(snapshot, index)
            if not item.closed_by:
                item.update(snapshot)

    def _read_string_event(self, channel: str, stage: str, body: dict[str, Any], index: int | None) -> None:
        """Reads a delta of an item's text or input, or the done event that repeats all of it."""
        item_type, whole_key = CHANNELS[channel]
        self._is_refusal |= channel == "refusal"
        item_id = fields.text(body.get("item_id"))
        item = self._items.find_or_open(item_type, [item_id] if item_id else [], index)
        value = fields.words(body.get("delta" if stage == "delta" else whole_key))
        if item_type in self._pieces_by_type:
            part_index = fields.integer(body.get("summary_index", body.get("content_index"))) or 0
            part = item.parts[channel, part_index]
            piece = value if stage == "delta" else part.rest_of(value)
            part.add(piece)
            self._add_text(item, piece)
        elif stage == "delta":
            item.streamed.add(value)
        else:
            item.done_input = value

    def _add_text(self, item: Item, piece: str) -> None:
        if piece:
            item.streamed.add(piece)
            self._pieces_by_type[item.type].append(piece)

    def _close(self, item: Item, snapshot: dict[str, Any]) -> None:
        item.update(snapshot)
        item.closed_by = "final-output" if self._terminated else "done"
        if item.type in self._pieces_by_type:
            self._add_text(item, item.streamed.rest_of(text_of(snapshot)))

    def _read_final_output(self, output: list[dict[str, Any]]) -> None:
        """Closes the items that no done event has, and takes the text of those that have shown none yet."""
        if not output and self._items.all:
            self._note("the final output is empty")
        for item, snapshot in zip(self._items.for_final_output(output), output, strict=True):
            lacks_text = item.type in self._pieces_by_type and not item.streamed.length
            if not item.closed_by or lacks_text:
                self._close(item, snapshot)

    def _end(self, name: str, response: dict[str, Any]) -> None:
        """Reads the ending. Some servers send `response.completed` whatever happened, with the truth in its status."""
        self._usage = _usage(fields.mapping(response.get("usage")))
        status = fields.text(response.get("status"))
        reason = fields.text(fields.mapping(response.get("incomplete_details")).get("reason"))
        meanings = [meaning_of(word) for word in (name, status, reason) if word]
        if self._ending == "error" or "error" in meanings:
            self._fail(fields.error_message(response))
        elif "incomplete" in (name, status):
            # Every other reason, and a missing one, says that a limit cut the answer short.
            self._ending = "content_filter" if "content_filter" in meanings else "length"
        else:
            self._ending = "stop"


def _other_thresholds(expect: Expect, calls: list[Call]) -> list[Tolerated]:
    """The readings of clients that ask for more evidence before they run a call, or for less."""

    def asking_for(enough: Evidence, name: str, why: str) -> Tolerated:
        finished, unfinished = split_by_evidence(calls, enough)
        return Tolerated.between(expect, replace(expect, tool_calls=finished, unfinished_calls=unfinished), name, why)

    present = {call.evidence for call in calls if call.identity.name}
    tolerate = []
    if Evidence.FINAL_OUTPUT in present:
        tolerate.append(asking_for(Evidence.ITEM_DONE, *_WANTS_ITEM_DONE))
    if Evidence.INPUT_DONE in present:
        tolerate.append(asking_for(Evidence.INPUT_DONE, *_RUNS_DONE_INPUT))
    if Evidence.WHOLE_JSON in present:
        tolerate.append(asking_for(Evidence.WHOLE_JSON, *_RUNS_WHOLE_JSON))
    return tolerate


def _usage(usage: dict[str, Any]) -> Tokens | None:
    """The totals include their details."""
    input_details = fields.mapping(usage.get("input_tokens_details"))
    tokens = fields.tokens(
        usage.get("input_tokens"),
        usage.get("output_tokens"),
        cached=input_details.get("cached_tokens"),
        cache_write=input_details.get("cache_write_tokens"),
        reasoning=fields.mapping(usage.get("output_tokens_details")).get("reasoning_tokens"),
    )
    return fields.if_it_adds_up(tokens, usage.get("total_tokens"))
