"""Other events for the same turn. Its content may be in few deltas or in many blocks."""

from collections.abc import Callable

from llm_conformance.model import json_values
from llm_conformance.protocols.bedrock_converse.events import INDEX, opened
from llm_conformance.protocols.packing import Json, Packing, Packings, Precedent, Repack, replacing

_Block = list[Json]
"""The events of one block, from its first to its stop."""

_INPUT_IN_ONE_DELTA = Precedent("input-in-one-delta", "vendor")
_CITED_TEXT = Precedent("citations-between-texts", "vendor")
_CITATION = {"citation": {"location": {"web": {"domain": "example.com", "url": "https://example.com/paris"}}}}


def _each_block(kind: str, replacements: Callable[[_Block], list[_Block]]) -> Repack:
    """Puts other blocks in the place of each of one kind, and numbers them all again."""

    def repack(events: list[Json]) -> list[Json]:
        by_index: dict[int, _Block] = {}
        outside = []
        for event in events:
            _, body = opened(event)
            if INDEX in body:
                by_index.setdefault(body[INDEX], []).append(event)
            else:
                outside.append(event)
        blocks = []
        for block in by_index.values():
            blocks += replacements(block) if _deltas(block, kind) else [block]
        numbered = [_at(index, event) for index, block in enumerate(blocks) for event in block]
        return [outside[0], *numbered, *outside[1:]]

    return repack


def _at(index: int, event: Json) -> Json:
    name, body = opened(event)
    return {name: body | {INDEX: index}}


def _delta(content: Json) -> Json:
    return {"contentBlockDelta": {INDEX: 0, "delta": content}}


def _deltas(block: _Block, kind: str) -> list[Json]:
    """The `delta` of each event that has one of this kind."""
    deltas = [opened(event)[1].get("delta", {}) for event in block]
    return [delta for delta in deltas if kind in delta]


def _block_for_each_delta(block: _Block) -> list[_Block]:
    return [[_delta(delta), block[-1]] for delta in _deltas(block, "text")]


def _citation_after(block: _Block) -> list[_Block]:
    return [block, [_delta(_CITATION), block[-1]]]


def _input_in_one_delta(block: _Block) -> list[_Block]:
    text = json_values.joined([delta["toolUse"]["input"] for delta in _deltas(block, "toolUse")])
    return [[block[0], _delta({"toolUse": {"input": text or "{}"}}), block[-1]]]


def _empty_text_before(block: _Block) -> list[_Block]:
    return [[_delta({"text": ""}), block[-1]], block]


def _with_empty_start(block: _Block) -> list[_Block]:
    return [[{"contentBlockStart": {INDEX: 0, "start": {}}}, *block]]


def _metadata_again(event: Json) -> list[Json]:
    return [event, {"metadata": {"metrics": event["metadata"]["metrics"]}}] if "metadata" in event else [event]


PACKINGS = Packings(
    table=(
        Packing("a block for each delta of text", _each_block("text", _block_for_each_delta), _CITED_TEXT),
        Packing("a block with a citation after each text", _each_block("text", _citation_after), _CITED_TEXT),
        Packing("each input in one delta", _each_block("toolUse", _input_in_one_delta), _INPUT_IN_ONE_DELTA),
        Packing("an empty text before each call", _each_block("toolUse", _empty_text_before)),
        Packing("an empty start for each text", _each_block("text", _with_empty_start)),
        Packing("a second metadata with no usage", replacing(_metadata_again)),
    ),
    whole_in_one_line=_INPUT_IN_ONE_DELTA,
)
