"""A delivery in a few words for each frame, for people."""

from llm_conformance.model.delivery import Delivery
from llm_conformance.model.display import fragment, printable, shortened
from llm_conformance.protocols.base import Protocol

_CUT_CONTEXT = 12
_MOST_CUTS = 8


def wire_lines(protocol: Protocol, delivery: Delivery) -> list[str]:
    """Numbered frames, each followed by the cuts that fall in it, between the status and the abort."""
    lines = [] if delivery.status == 200 else [f"HTTP {delivery.status}"]
    if not delivery.streamed:
        protocol = protocol.non_streamed
        lines.append("(one JSON reply)")
    body, cuts = delivery.body, sorted(delivery.cuts or [], reverse=True)
    if len(cuts) > _MOST_CUTS:
        lines.append(f"(cut at {len(cuts)} places)")
        cuts = []
    width, end = len(str(len(delivery.frames))) + 2, 0
    for number, frame in enumerate(delivery.frames, 1):
        lines.append(f"{number:<{width}}{_frame(protocol, frame)}")
        end += len(frame)
        while cuts and cuts[-1] <= end:
            lines.append(f"{'':<{width}}{_cut(body, cuts.pop())}")
    return [*lines, "(the socket is cut)"] if delivery.abort else lines


def _frame(protocol: Protocol, frame: bytes) -> str:
    stream = protocol.framing.split(frame)
    words = [protocol.describe(message) or shortened(message.data, 120) for message in stream.messages]
    if stream.unterminated and (last := protocol.describe(stream.unterminated)):
        words.append(f"{last} (no blank line)")
    elif stream.unterminated or stream.stray or not words:
        return fragment(frame.decode(errors="backslashreplace"))
    return printable(shortened("; ".join(words), 300))


def _cut(body: bytes, offset: int) -> str:
    before, after = body[max(0, offset - _CUT_CONTEXT) : offset], body[offset : offset + _CUT_CONTEXT]
    return f"cut at byte {offset}: {repr(before)[1:]} | {repr(after)[1:]}"
