"""What in a stream is the protocol's own, and so is safe to show to anyone. Redaction replaces all the rest.

A vocabulary lists single words, not whole keys. `native_finish_reason` and `finishReason` are both the protocol's own,
since they are made of its words, and a server's new field keeps at least the words that are known.
"""

import enum
import fnmatch
import functools
import re
from collections.abc import Mapping

from llm_conformance.framing import sse


class Role(enum.Enum):
    """What the value at a place in a message is. Of the roles that fit a place, the first one holds."""

    DATA = enum.auto()
    """Inside an object whose keys are the user's too: a call's input, a schema, metadata."""
    TOKENS = enum.auto()
    """The model's words once more, as tokens or their numbers."""
    ARGUMENTS = enum.auto()
    """A call's input as JSON text, or a piece of that."""
    JSON_PATH = enum.auto()
    """The keys and indexes that lead to a value in a call's input."""
    TOOL_NAME = enum.auto()
    MODEL = enum.auto()
    FINISH = enum.auto()
    """A finish reason, which may be one that no protocol knows yet."""
    WORD = enum.auto()
    """One of a closed list, such as a type, a status or an error's code."""
    COUNT = enum.auto()
    TIME = enum.auto()
    OPAQUE = enum.auto()
    """An id, a signature or encoded bytes. Clients compare these, and do not read them."""
    PROSE = enum.auto()
    """Whatever has no other role."""


MARKERS = (
    *(f"<{slash}{tag}>" for tag in ("think", "thinking", "thought", "reasoning", "tool_call") for slash in ("", "/")),
    *("<|channel|>", "<|message|>", "<|start|>", "<|end|>", "<|call|>", "<|im_end|>", "<|endoftext|>", "<|eot_id|>"),
    *("<|tool_call_begin|>", "<|tool_call_argument_begin|>", "<|tool_call_end|>", "<|python_tag|>", "<function="),
    *("[THINK]", "[/THINK]", "[TOOL_CALLS]", "[ARGS]", "```json", '"error"', "true", "false", "null"),
    *(f"{name}:" for name in sse.FIELD_NAMES),
)
"""What clients act on inside a text, in any protocol, since it comes from the model or looks like the framing."""

# Gateways pass on the errors, counts and finish reasons of the provider behind them, so any protocol may have these.
_COMMON_WORDS = """
    1h 24h 5m abort alive api applied arguments assistant at audio authentication auto bad batch billing breakdown busy
    byok bytes cache cached call calls canceled cancelled category characters citation closed code completions connected
    connection content context cost count create created creation custom data deadline default delta denied description
    detail details display done duration elapsed end ephemeral error exceeded execution exhausted failed false fast file
    filter finish flex forbidden found function gateway heartbeat hit http id image index inference input insufficient
    internal invalid is json keep keepalive key large length limit limits list loc logprob logprobs many max media
    message metadata miss missing model ms msg name native network none not null num number object only openrouter other
    output overloaded page param partial path per permission ping policy priority processing prompt provider quota rate
    read reason reasoning reference refusal request requests required resource response result results role scores
    search sec second seconds server service size source sources standard start status stop stream success system text
    tier time timeout title token tokens too tool top total transcript true type unauthorized unavailable unknown
    upstream url usage usd use user version violation web window write
"""
_COMMON_PLACES = {
    Role.DATA: "function.input.* function.parameters.*",
    Role.TOKENS: "*logprobs.* *token_ids",
    Role.WORD: "type *_type object role status code *_code service_tier *_reason",
    Role.COUNT: "index *_index *_tokens *_count *_requests",
    Role.TIME: "*_at",
    Role.OPAQUE: "id *_id *_ids *signature data",
}
_WORD = re.compile(r"[A-Z]?[a-z0-9]+|[A-Z0-9]+(?![a-z])")
_SEPARATORS = re.compile(r"[-_./@]*")


class Vocabulary:
    def __init__(
        self, *, words: str, places: Mapping[Role, str], marks: tuple[str, ...], type_key: str | None = None
    ) -> None:
        """`words` and each role's `places` are lists with spaces between their entries.

        A place is a glob for the end of a path: the message's type, if the protocol has a `type_key`, and then the keys
        that lead to the value, with dots between them. With a dot in front, it is the whole path. A role that keeps
        unknown words needs a narrow place, since a user's object may have a key such as `model` too.

        `marks` are the keys that tell an object from its like, so that the pieces of one text can be joined across
        messages.
        """
        self.marks = marks
        self.type_key = type_key
        self._words = frozenset([*words.split(), *_COMMON_WORDS.split(), *sse.FIELD_NAMES])
        self._places = places
        self.role_at = functools.lru_cache(maxsize=4096)(self._role_at)

    def knows(self, identifier: str) -> bool:
        """Whether it is made of the protocol's words, in any case and with any separators."""
        only_words = _SEPARATORS.fullmatch(_WORD.sub("", identifier))
        return bool(only_words) and all(word.lower() in self._words for word in _WORD.findall(identifier))

    def _role_at(self, path: tuple[str, ...]) -> Role:
        place = "." + ".".join(path)
        for role in Role:
            globs = f"{self._places.get(role, '')} {_COMMON_PLACES.get(role, '')}".split()
            if any(fnmatch.fnmatchcase(place, glob if glob.startswith(".") else f"*.{glob}") for glob in globs):
                # Under a key that the protocol does not have, `customer_count` say, nothing is known to be safe.
                return role if role in (Role.DATA, Role.TOKENS) or self.knows(path[-1]) else Role.PROSE
        return Role.PROSE
