"""Other events for the same turn. An item's content is in its deltas, its done events and the final output.

The answer is never spread over more parts or messages, since good clients differ on what to put between them.
"""

from collections.abc import Callable

from llm_conformance.model.turn import End, Say, Sign, Step, Think
from llm_conformance.protocols.openai_responses.writer import write
from llm_conformance.protocols.packing import Json, Packing, Packings, Precedent, Repack

_Item = list[Json]
"""The events of one output item. The last is its `output_item.done`."""


def _numbered(events: list[Json]) -> list[Json]:
    return [event | {"sequence_number": number} for number, event in enumerate(events)]


def _items(rearrange: Callable[[list[_Item]], list[_Item]]) -> Repack:
    """Changes the list of items, and makes the indexes and the final output agree with it."""

    def repack(events: list[Json]) -> list[Json]:
        by_index: dict[int, _Item] = {}
        for event in events:
            if "output_index" in event:
                by_index.setdefault(event["output_index"], []).append(event)
        *start, end = [event for event in events if "output_index" not in event]
        items = rearrange(list(by_index.values()))
        if items == list(by_index.values()):
            return events
        middle = [event | {"output_index": index} for index, item in enumerate(items) for event in item]
        output = [item[-1]["item"] for item in items]
        return _numbered([*start, *middle, end | {"response": end["response"] | {"output": output}}])

    return repack


def _each_item(item_type: str, replacements: Callable[[_Item], list[_Item]]) -> Repack:
    def rearrange(items: list[_Item]) -> list[_Item]:
        return [new for item in items for new in (replacements(item) if _type(item) == item_type else [item])]

    return _items(rearrange)


def _type(item: _Item) -> str:
    return str(item[-1]["item"]["type"])


def _written(step: Step, label: str) -> _Item:
    """The events of an item that holds one step. The label makes its id differ from the others."""
    events = [frame.data for frame in write([step, End("stop")], label).frames if isinstance(frame.data, dict)]
    return [event for event in events if "output_index" in event]


def _deltas(item: _Item) -> list[Json]:
    return [event for event in item if "delta" in event]


def _item_for_each_delta(item: _Item) -> list[_Item]:
    thoughts = [event for event in _deltas(item) if event["delta"]]
    if len(thoughts) < 2:
        return [item]
    return [_written(Think(event["delta"]), f"s{event['sequence_number']}") for event in thoughts]


def _part_for_each_delta(item: _Item) -> list[_Item]:
    added, done = item[0], item[-1]
    singles = _item_for_each_delta(item)
    events, summary = [], []
    for index, single in enumerate(singles):
        events += [event | {"item_id": added["item"]["id"], "summary_index": index} for event in single[1:-1]]
        summary += single[-1]["item"]["summary"]
    return [[added, *events, done | {"item": done["item"] | {"summary": summary}}]]


def _without(item_type: str, *endings: str) -> Repack:
    """Leaves out an item's events whose types end like this."""
    return _each_item(item_type, lambda item: [[event for event in item if not event["type"].endswith(endings)]])


def _without_last_delta(item: _Item) -> list[_Item]:
    last = _deltas(item)[1:][-1:]
    return [[event for event in item if event not in last]]


def _first_delta_when_added(item: _Item) -> list[_Item]:
    if not _deltas(item):
        return [item]
    added, first, *rest = item
    return [[added | {"item": added["item"] | {"arguments": first["delta"]}}, *rest]]


def _empty_message_before_calls(items: list[_Item]) -> list[_Item]:
    types = [_type(item) for item in items]
    if "message" in types or "function_call" not in types:
        return items
    first_call = types.index("function_call")
    return [*items[:first_call], _written(Say(""), "empty"), *items[first_call:]]


PACKINGS = Packings(
    table=(
        Packing("an item for each delta of reasoning", _each_item("reasoning", _item_for_each_delta)),
        Packing(
            "a part for each delta of reasoning",
            _each_item("reasoning", _part_for_each_delta),
            Precedent("two-summary-parts", "vendor"),
        ),
        Packing("a call's first arguments in its added item", _each_item("function_call", _first_delta_when_added)),
        Packing("the last of the arguments only in done events", _each_item("function_call", _without_last_delta)),
        Packing("the last of the text only in done events", _each_item("message", _without_last_delta)),
        Packing(
            "arguments only in done events",
            _without("function_call", ".delta"),
            Precedent("arguments-only-in-done", "compatible"),
        ),
        Packing(
            "arguments only in the done item",
            _without("function_call", ".delta", "arguments.done"),
            Precedent("arguments-only-in-done-item", "guarded"),
        ),
        Packing("text only in done events", _without("message", ".delta"), Precedent("text-only-in-done", "guarded")),
        Packing("text only in the done item", _without("message", ".delta", "text.done", "part.added", "part.done")),
        Packing("reasoning only in done events", _without("reasoning", ".delta")),
        Packing("an empty message before the calls", _items(_empty_message_before_calls)),
        Packing("an empty summary first", _items(lambda items: [_written(Think(""), "empty"), *items])),
        Packing(
            "reasoning with no summary first",
            _items(lambda items: [_written(Sign("ZW1wdHk="), "hidden"), *items]),
            Precedent("encrypted-reasoning", "vendor"),
        ),
    ),
    whole_in_one_line=Precedent("plain-text", "vendor"),
)
