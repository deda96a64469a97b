"""The reference reader for the Responses API.

Everything is said up to four times: in deltas, in a done event, in the done item and in the final output. Servers
leave out any of them, so each copy adds what the earlier ones lacked, and nothing counts twice.
"""

from typing import Any

from msgspec.structs import replace

from llm_conformance.framing import Message
from llm_conformance.model import json_values
from llm_conformance.model.transcript import Ending, Expect, Tokens, Tolerated
from llm_conformance.protocols import fields
from llm_conformance.protocols.base import Reader, Reading, unread_output
from llm_conformance.protocols.finish_words import meaning_of
from llm_conformance.protocols.openai_responses.calls import (
    Call,
    Evidence,
    client_calls,
    divided,
    other_requests,
    unknown_calls,
)
from llm_conformance.protocols.openai_responses.events import CHANNELS, TERMINALS, name_of, words_in
from llm_conformance.protocols.openai_responses.items import Item, Items

TRUSTS_DONE_ITEMS = Tolerated(
    name="trusts-done-items", why="Some gateways end whole answers after the last item is done.", ending="stop"
)
_REJECTS_REQUEST = Tolerated(
    name="rejects-unanswerable-item", why="A client that cannot answer such an item may say so.", ending="error"
)
_OTHER_THRESHOLDS = (
    (Evidence.ITEM_DONE, "wants-item-done", "The call's item has no done event, so a client may refuse it aloud."),
    (Evidence.INPUT_DONE, "runs-done-input", "The item is unfinished, but the wire has given all of its input."),
    (Evidence.WHOLE_JSON, "runs-whole-json", "The item is unfinished, but its arguments are a whole JSON object."),
)


class ResponsesReader(Reader):
    def __init__(self) -> None:
        super().__init__()
        self._items = Items()
        self._words: dict[str, list[str]] = {"message": [], "reasoning": []}
        self._ending: Ending = "cut"
        self._error: str | None = None
        self._usage: Tokens | None = None
        self._over = False
        self._has_x_search = False

    def feed(self, message: Message) -> None:
        name, body = name_of(message), fields.mapping(message.value)
        channel, _, stage = name.rpartition(".")
        response, index = fields.mapping(body.get("response")), fields.integer(body.get("output_index"))
        self._has_x_search |= any(tool.get("type") == "x_search" for tool in fields.mappings(response.get("tools")))
        if name == "error":
            self._fail(fields.error_message(body))
        elif self._over:
            if body:
                self.note("events after the terminal event")
        elif name in TERMINALS:
            self._end(name, response)
        elif channel == "output_item" and (copy := fields.mapping(body.get("item"))):
            if stage == "done":
                self._close(self._items.done(copy, index), copy)
            elif stage == "added" and not (item := self._items.added(copy, index)).closed_by:
                item.update(copy)
        elif channel in CHANNELS and stage in ("delta", "done"):
            self._stream(channel, stage, body, index)
        elif name.startswith("audio."):
            self.note(unread_output("audio"))

    def reading(self) -> Reading:
        items = self._items.all
        calls = client_calls(items, self._ending == "stop", self._has_x_search)
        finished, unfinished = divided(calls, Evidence.FINAL_OUTPUT)
        expect = Expect(
            text=json_values.joined(self._words["message"]),
            reasoning=json_values.joined(self._words["reasoning"]),
            tool_calls=finished,
            unfinished_calls=unfinished,
            ending="tool_calls" if finished and self._ending == "stop" else self._ending,
            error=self._error,
            usage=self._usage,
        )
        tolerate = _other_thresholds(expect, calls)
        all_done = all(item.closed_by and item.status != "incomplete" for item in items)
        if self._ending == "cut" and items and all_done and not unfinished:
            tolerate.append(TRUSTS_DONE_ITEMS)

        requests = other_requests(items)
        if requests and self._ending not in ("cut", "error"):
            tolerate.append(_REJECTS_REQUEST)
        images = [item for item in items if item.type == "image_generation_call"]
        unread = dict.fromkeys(unread_output(item.type) for item in [*requests, *unknown_calls(items), *images])
        return Reading(expect, tolerate, [*self.oddities(), *unread])

    def _stream(self, channel: str, stage: str, body: dict[str, Any], index: int | None) -> None:
        item_type, whole_key = CHANNELS[channel]
        item_id = fields.text(body.get("item_id"))
        item = self._items.about(item_type, [item_id] if item_id else [], index)
        value = fields.text(body.get("delta" if stage == "delta" else whole_key))
        if item_type in self._words:
            part = item.parts[channel, fields.integer(body.get("summary_index", body.get("content_index"))) or 0]
            piece = value if stage == "delta" else part.rest_of(value)
            part.add(piece)
            self._say(item, piece)
        elif stage == "delta":
            item.streamed.add(value)
        else:
            item.whole = value

    def _say(self, item: Item, piece: str) -> None:
        if piece:
            item.streamed.add(piece)
            self._words[item.type].append(piece)

    def _close(self, item: Item, copy: dict[str, Any]) -> None:
        item.update(copy)
        item.closed_by = "final-output" if self._over else "done"
        if item.type in self._words:
            self._say(item, item.streamed.rest_of(words_in(copy)))

    def _end(self, name: str, response: dict[str, Any]) -> None:
        """Some servers send `response.completed` whatever happened, and say the rest in its status."""
        self._over = True
        output = fields.mappings(response.get("output"))
        if not output and self._items.all:
            self.note("the final output is empty")
        for item, copy in zip(self._items.final(output), output, strict=True):
            if not item.closed_by or (item.type in self._words and not item.streamed.length):
                self._close(item, copy)
        self._usage = _usage(fields.mapping(response.get("usage")))

        status = fields.text(response.get("status"))
        reason = fields.text(fields.mapping(response.get("incomplete_details")).get("reason"))
        if self._ending == "error" or "error" in map(meaning_of, filter(None, [name, status, reason])):
            self._ending, self._error = "error", self._error or fields.error_message(response)
        elif "incomplete" in (name, status):
            # Every other reason, and a missing one, says that a limit cut the answer short.
            self._ending = "content_filter" if meaning_of(reason) == "content_filter" else "length"
        else:
            self._ending = "stop"

    def _fail(self, error: str | None) -> None:
        """After the terminal event, an error can only explain a failure."""
        if not self._over or self._ending == "error":
            self._ending, self._error = "error", self._error or error


def _other_thresholds(expect: Expect, calls: list[Call]) -> list[Tolerated]:
    """The readings of clients that ask for more evidence before they run a call, or for less."""
    tolerate = []
    for enough, name, why in _OTHER_THRESHOLDS:
        differing = Evidence.FINAL_OUTPUT if enough == Evidence.ITEM_DONE else enough
        if any(call.evidence == differing and call.identity.name for call in calls):
            finished, unfinished = divided(calls, enough)
            other = replace(expect, tool_calls=finished, unfinished_calls=unfinished)
            tolerate.append(Tolerated.between(expect, other, name, why))
    return tolerate


def _usage(usage: dict[str, Any]) -> Tokens | None:
    """Unchecked where cached or thought tokens are counted apart: clients differ on whether to include them."""
    cached = fields.mapping(usage.get("input_tokens_details"))
    thought = fields.mapping(usage.get("output_tokens_details")).get("reasoning_tokens")
    if thought or cached.get("cached_tokens") or cached.get("cache_write_tokens"):
        return None
    return fields.tokens(usage.get("input_tokens"), usage.get("output_tokens"))
