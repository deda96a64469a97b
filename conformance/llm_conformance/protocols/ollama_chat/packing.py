"""Other chunks for the same turn. One chunk may hold thinking, text and any number of calls, and say `done` too."""

from llm_conformance.protocols.ollama_chat.writer import assistant_message
from llm_conformance.protocols.packing import Json, Packing, Packings, Precedent, Repack, joining, replacing

_ORDER = ("thinking", "content", "tool_calls")
"""That in which a model writes the members of one message."""


def _contents(chunk: Json) -> list[str]:
    members = [key for key in _ORDER if chunk["message"].get(key)]
    return [*members, "done"] if chunk["done"] else members


def _together(earlier: str, later: str) -> Repack:
    """Joins a chunk that ends with the one to the next, if that begins with the other."""

    def join(first: Json, second: Json) -> Json | None:
        if _contents(first)[-1:] != [earlier] or _contents(second)[:1] != [later]:
            return None
        one, other = first["message"], second["message"]
        message = assistant_message(
            one["content"] + other["content"],
            thinking=one.get("thinking", "") + other.get("thinking", ""),
            tool_calls=one.get("tool_calls", []) + other.get("tool_calls", []),
        )
        return second | {"message": message}

    return joining(join)


def _after_an_empty_chunk(chunk: Json) -> list[Json]:
    return [{"message": assistant_message(), "done": False}, chunk]


_WHOLE_TURN = Precedent("whole-turn-in-one-line", "vendor")

PACKINGS = Packings(
    table=(
        Packing(
            "calls together in one chunk",
            _together("tool_calls", "tool_calls"),
            Precedent("calls-in-one-line", "vendor"),
        ),
        Packing(
            "thinking and text in one chunk",
            _together("thinking", "content"),
            Precedent("thinking-and-text-in-one-line", "vendor"),
        ),
        Packing("thinking and a call in one chunk", _together("thinking", "tool_calls"), _WHOLE_TURN),
        Packing("text and a call in one chunk", _together("content", "tool_calls"), _WHOLE_TURN),
        Packing("thinking beside done", _together("thinking", "done"), _WHOLE_TURN),
        Packing("text beside done", _together("content", "done"), Precedent("text-on-done-line", "vendor")),
        Packing("a call beside done", _together("tool_calls", "done"), Precedent("call-on-done-line", "vendor")),
        Packing(
            "chunks with no content between the others",
            replacing(_after_an_empty_chunk),
            Precedent("empty-lines-of-content", "vendor"),
        ),
    ),
    whole_in_one_line=Precedent("one-call", "vendor"),
    has_exact_numbers=False,  # Go reads each number in the arguments as a double
)
