"""Other events for the same turn. A block's content may be in its start, in its deltas, or in several blocks."""

from collections.abc import Callable, Iterator

from llm_conformance.model import json_values
from llm_conformance.protocols.packing import Json, Packing, Packings, Precedent, Repack, replacing, without

_Block = list[Json]
"""The events of one block, from its start to its stop."""

_EMPTY_TEXT_BEFORE_CALL = Precedent("empty-text-before-call", "vendor")


def _blocks(rearrange: Callable[[list[_Block]], list[_Block]]) -> Repack:
    """Changes the list of blocks, and numbers them again."""

    def repack(events: list[Json]) -> list[Json]:
        by_index: dict[int, _Block] = {}
        for event in events:
            if "index" in event:
                by_index.setdefault(event["index"], []).append(event)
        start, *end = [event for event in events if "index" not in event]
        blocks = rearrange(list(by_index.values()))
        return [start, *(event | {"index": index} for index, block in enumerate(blocks) for event in block), *end]

    return repack


def _each_block(block_type: str, replacements: Callable[[_Block], list[_Block]]) -> Repack:
    def rearrange(blocks: list[_Block]) -> list[_Block]:
        return [new for block in blocks for new in (replacements(block) if _type(block) == block_type else [block])]

    return _blocks(rearrange)


def _type(block: _Block) -> str:
    return str(block[0]["content_block"]["type"])


def _starting_with(start: Json, **content: object) -> Json:
    return start | {"content_block": start["content_block"] | content}


def _deltas(block: _Block, key: str) -> list[Json]:
    return [event for event in block if key in event.get("delta", {})]


def _block_for_each_delta(block: _Block) -> list[_Block]:
    start, *rest = block
    closing = [event for event in rest if _type(block) not in event.get("delta", {})]
    return [[start, delta, *closing] for delta in _deltas(block, _type(block))]


def _first_delta_in_start(block: _Block) -> list[_Block]:
    start, first, *rest = block
    key = _type(block)
    return [[_starting_with(start, **{key: first["delta"][key]}), *rest]]


def _input_in_start(block: _Block) -> list[_Block]:
    text = json_values.joined([event["delta"]["partial_json"] for event in _deltas(block, "partial_json")])
    return [[_starting_with(block[0], input=json_values.parse(text or "{}")), block[-1]]]


def _without_empty_deltas(block: _Block) -> list[_Block]:
    kept = [event for event in block if event.get("delta", {}).get("partial_json") != ""]
    return [kept if _deltas(kept, "partial_json") else block]


def _empty(content_block: Json, *deltas: Json) -> _Block:
    start = {"type": "content_block_start", "index": 0, "content_block": content_block}
    middle = [{"type": "content_block_delta", "index": 0, "delta": delta} for delta in deltas]
    return [start, *middle, {"type": "content_block_stop", "index": 0}]


_EMPTY_TEXT = _empty({"type": "text", "text": ""})
_EMPTY_THOUGHT = _empty(
    {"type": "thinking", "thinking": "", "signature": ""}, {"type": "signature_delta", "signature": "ZW1wdHk="}
)


def _empty_text_before_calls(blocks: list[_Block]) -> list[_Block]:
    types = [_type(block) for block in blocks]
    if "text" in types or "tool_use" not in types:
        return blocks
    first_call = types.index("tool_use")
    return [*blocks[:first_call], _EMPTY_TEXT, *blocks[first_call:]]


def _first_block_in_message_start(events: list[Json]) -> list[Json]:
    block = [event for event in events if event.get("index") == 0]
    if _type(block) != "text":
        return events
    text = block[0]["content_block"]["text"] + "".join(event["delta"]["text"] for event in _deltas(block, "text"))
    start, *rest = [event for event in events if event.get("index") != 0]
    return [start | {"message": start["message"] | {"content": [{"type": "text", "text": text}]}}, *rest]


def _counts_apart(is_first: bool) -> Repack:
    """Adds a `message_delta` with no stop reason. The earlier of the two has counted less."""

    def replacements(event: Json) -> list[Json]:
        if event["type"] != "message_delta" or not event["delta"]["stop_reason"]:
            return [event]
        counts_alone = event | {"delta": {"stop_reason": None, "stop_sequence": None}}
        earlier, later = (counts_alone, event) if is_first else (event, counts_alone)
        return [earlier | {"usage": event["usage"] | {"output_tokens": 1}}, later]

    return replacing(replacements)


def _input_counted_once(event: Json) -> Iterator[Json]:
    yield event | {"usage": without(event["usage"], "input_tokens")} if event["type"] == "message_delta" else event


def _ping_after(event: Json) -> list[Json]:
    return [event, {"type": "ping"}] if event["type"].startswith(("message_start", "content_block")) else [event]


PACKINGS = Packings(
    table=(
        Packing(
            "a block for each delta of text",
            _each_block("text", _block_for_each_delta),
            Precedent("cited-text", "vendor"),
        ),
        Packing(
            "a block for each delta of thinking",
            _each_block("thinking", _block_for_each_delta),
            Precedent("adjacent-thinking-blocks", "vendor"),
        ),
        Packing(
            "text in the start of its block",
            _each_block("text", _first_delta_in_start),
            Precedent("text-in-block-start", "guarded"),
        ),
        Packing(
            "thinking in the start of its block",
            _each_block("thinking", _first_delta_in_start),
            Precedent("thinking-in-block-start", "guarded"),
        ),
        Packing(
            "each input in the start of its block",
            _each_block("tool_use", _input_in_start),
            Precedent("input-in-block-start", "compatible"),
        ),
        Packing("no empty delta of input", _each_block("tool_use", _without_empty_deltas), _EMPTY_TEXT_BEFORE_CALL),
        Packing("an empty text before the calls", _blocks(_empty_text_before_calls), _EMPTY_TEXT_BEFORE_CALL),
        Packing(
            "an empty thought first",
            _blocks(lambda blocks: [_EMPTY_THOUGHT, *blocks]),
            Precedent("signature-only-thinking", "vendor"),
        ),
        Packing(
            "an empty text after each block",
            _blocks(lambda blocks: [each for block in blocks for each in (block, _EMPTY_TEXT)]),
        ),
        Packing("the first text in message_start", _first_block_in_message_start),
        Packing("counts before the stop reason", _counts_apart(is_first=True)),
        Packing(
            "the last counts after the stop reason",
            _counts_apart(is_first=False),
            Precedent("second-message-delta", "guarded"),
        ),
        Packing(
            "the input counted only at the start",
            replacing(_input_counted_once),
            Precedent("usage-output-only", "vendor"),
        ),
        Packing("pings between the events", replacing(_ping_after), Precedent("ping-inside-call", "vendor")),
    ),
    whole_in_one_line=Precedent("redacted-thinking", "vendor"),
)
