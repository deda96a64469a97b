"""The checks on thinking blocks, which must come back as they were and where they were."""

from collections import Counter
from collections.abc import Iterator

from llm_conformance.model import json_values
from llm_conformance.protocols import fields
from llm_conformance.protocols.anthropic_messages.blocks import (
    Block,
    SentTurn,
    is_server_call,
    is_server_result,
    is_thinking,
    sent_turns,
    streamed_blocks,
)
from llm_conformance.protocols.history import Body, Offence, Turn
from llm_conformance.protocols.requests import text_parts

_Identity = tuple[str, int]
"""What a block holds, and how many blocks before it hold the same."""


def wire_blocks(turn: Turn) -> list[Block]:
    return [block.assembled() for block in streamed_blocks(turn.messages)]


def is_signed(block: Block) -> bool:
    return is_thinking(block) and bool(block.get("signature") or block.get("data"))


def turn_in_progress(turn: Turn, later: Body) -> SentTurn | None:
    """The model's turn as it was sent back, if the request only answers its calls or resumes it."""
    added = sent_turns(later)[len(sent_turns(turn.request)) :]
    if not added or added[0].role != "assistant" or len(added) > 2:
        return None
    answers = added[1].blocks if len(added) == 2 else []
    if answers and not any(block.get("type") == "tool_result" for _, block in answers):
        return None
    return added[0]


def unsigned(turn: Turn, later: Body) -> Iterator[Offence]:
    """A server that itself finishes a block with no signature may well take it back so."""
    finished = [block.assembled() for block in streamed_blocks(turn.messages) if block.stopped]
    if any(is_thinking(block) and not is_signed(block) for block in finished):
        return
    for sent in sent_turns(later):
        for place, block in sent.blocks:
            if is_thinking(block) and not is_signed(block):
                yield Offence(place)


def changed(turn: Turn, later: Body) -> Iterator[Offence]:
    originals = {_content(block) for block in wire_blocks(turn) if is_signed(block)}
    for sent in sent_turns(later)[len(sent_turns(turn.request)) :]:
        for place, block in sent.blocks:
            if is_signed(block) and _content(block) not in originals:
                yield Offence(place, block.get("thinking"))


def dropped(turn: Turn, later: Body) -> Iterator[Offence]:
    """A finished turn may lose its thinking. So may one with a broken call, which cannot be sent back as it was."""
    sent = turn_in_progress(turn, later)
    if sent is None or turn.expect.unfinished_calls:
        return
    signed = [block for block in wire_blocks(turn) if is_signed(block)]
    returned = [block for _, block in sent.blocks if is_thinking(block)]
    if len(returned) < len(signed):
        yield Offence(sent.place, [block.get("type") for _, block in sent.blocks])


def moved(turn: Turn, later: Body) -> Iterator[Offence]:
    """Each thinking block must have the same calls, server blocks and thinking before it as on the wire.

    Text may move, but not ahead of the thinking that opens the turn. A block that was left out or changed has no say,
    unless it is one of a server tool that the request offers.
    """
    wire = wire_blocks(turn)
    wire_identities = _identities(wire)
    wire_positions = {identity: position for position, identity in enumerate(wire_identities)}
    of_server_tools = {wire_positions[identity] for identity in _finished_server_blocks(turn, wire)}
    for sent in sent_turns(later)[len(sent_turns(turn.request)) :]:
        blocks = [block for _, block in sent.blocks]
        positions = [wire_positions.get(identity) for identity in _identities(blocks)]
        fixed = {position for position in positions if position is not None and wire[position].get("type") != "text"}
        fixed |= of_server_tools
        ranks = {position: rank for rank, position in enumerate(sorted(fixed))}
        seen, furthest = 0, -1
        for index, position in enumerate(positions):
            if position is None or position not in fixed:
                continue
            has_same_before = seen == ranks[position] and furthest < position
            follows_text = position == 0 and index > 0
            if is_signed(blocks[index]) and (follows_text or not has_same_before):
                yield Offence(sent.blocks[index][0], [block.get("type") for block in blocks])
                return
            seen, furthest = seen + 1, max(furthest, position)


def prefix_changed(turn: Turn, later: Body) -> Iterator[Offence]:
    """Only the changes that are known to be refused: other system text, and another set of tools."""
    binding = fields.mapping(fields.mapping(later.get("thinking")).get("block_binding"))
    has_thinking = any(is_signed(block) for sent in sent_turns(later) for _, block in sent.blocks)
    if not has_thinking or binding.get("prefix_mismatch_behavior") == "drop_block":
        return
    if _system_text(later) != _system_text(turn.request):
        yield Offence(("system",))
    if tool_names(later) != tool_names(turn.request):
        yield Offence(("tools",))


def tool_names(request: Body) -> set[str]:
    """Those of the tools that are in the prompt from its start."""
    tools = fields.mappings(request.get("tools"))
    return {fields.text(tool.get("name")) for tool in tools if not tool.get("defer_loading")}


def _system_text(request: Body) -> str:
    return "".join(part.content for part in text_parts(request.get("system")))


def _finished_server_blocks(turn: Turn, wire: list[Block]) -> list[_Identity]:
    """The calls of the offered server tools that have their results, and those results."""
    offered = tool_names(turn.request)
    called = {
        fields.text(block.get("id"))
        for block in wire
        if is_server_call(block) and fields.text(block.get("name")) in offered
    }
    finished = called & {fields.text(block.get("tool_use_id")) for block in wire if is_server_result(block)}
    return [
        identity
        for identity, block in zip(_identities(wire), wire, strict=True)
        if fields.text(block.get("id") or block.get("tool_use_id")) in finished
    ]


def _identities(blocks: list[Block]) -> list[_Identity]:
    counts: Counter[str] = Counter()
    identities = []
    for content in map(_content, blocks):
        identities.append((content, counts[content]))
        counts[content] += 1
    return identities


def _content(block: Block) -> str:
    """What tells a block from others. For a client's call that is not its id, which a client may change."""
    keys = ["id", "tool_use_id"]
    if block.get("type") == "tool_use":
        keys = ["name", "input"]
    elif block.get("type") == "thinking":
        keys = ["thinking", "signature"]
    elif block.get("type") == "redacted_thinking":
        keys = ["data"]
    return json_values.canonical([block.get(key) for key in ("type", *keys)])
