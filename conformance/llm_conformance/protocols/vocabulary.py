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
    true false null none done ping keep alive keepalive heartbeat processing
    applied arguments assistant at audio auto bytes cache cached call calls category citation code content context
    create created custom data default delta description details display end exceeded execution failed fast file finish
    flex function id image index input json key length list logprob logprobs max media message metadata model name num
    number object only other output page partial path priority prompt reason reasoning reference refusal response result
    results role scores search seconds service source sources standard start status stop system text tier time title
    token tokens too tool top total transcript type url usage use user version web
    api authentication bad billing busy canceled cancelled closed connection deadline denied error exhausted filter
    forbidden found gateway http insufficient internal invalid large limit limits many network not overloaded param
    permission policy quota rate required resource server stream timeout unauthorized unavailable unknown upstream
    violation window
    breakdown byok characters completions cost count creation duration elapsed ephemeral 1h 5m 24h hit is miss ms native
    per provider read requests sec second usd write
"""
_COMMON_PLACES = {
    Role.TOKENS: "*logprobs.* *token_ids",
    Role.WORD: "type *_type object role status code *_code service_tier",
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
        that lead to the value, with dots between them. `marks` are the keys that tell an object from its like, so that
        the pieces of one text can be joined across messages.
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
            if any(fnmatch.fnmatchcase(place, f"*.{glob}") for glob in globs):
                # Under a key that the protocol does not have, `customer_count` say, nothing is known to be safe.
                return role if role in (Role.DATA, Role.TOKENS) or self.knows(path[-1]) else Role.PROSE
        return Role.PROSE
