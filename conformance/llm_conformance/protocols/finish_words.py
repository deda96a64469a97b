"""What a finish reason means, and how several of them in one turn combine.

Each protocol lists its own words, and any of them may turn up anywhere: gateways pass on those of the provider behind
them, and libraries respell them. A word that no protocol lists is an error if it names a failure, and else `other`.
"""

import enum
import functools
import re

from llm_conformance import protocols
from llm_conformance.model.events import Failure, Finish
from llm_conformance.model.transcript import NORMAL_ENDINGS, Ending
from llm_conformance.protocols.base import FinishMeaning, FinishWords

# Libraries' own words, and those of APIs that have no package here.
_OTHER_WORDS: FinishWords = {
    "tool_calls": ("tool_call",),
    "length": ("max_completion_tokens", "max_prompt_tokens", "context_exceeded"),
    "content_filter": ("ERROR_TOXIC",),
    "error": ("insufficient_system_resource", "missing_finish_reason"),
}
_NAMES_A_FAILURE = re.compile(
    r"(?<!\S)(?<!\bno )(error(ed)?|fail(ed|ure)?|cancell?(ed)?|abort(ed)?|timed? ?out|expired|malformed|invalid)(?!\S)"
)
_SEPARATORS = re.compile(r"[-_ ]")
_CAMEL_CASE_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])")


def ending(word: str | enum.Enum | None) -> Finish | Failure:
    """The event for a finish reason or status: `Finish("other")` if it is unknown or missing."""
    if isinstance(word, enum.Enum):
        word = word.value if isinstance(word.value, str) else word.name
    meaning = meaning_of(str(word))
    return Failure(f"the turn ended with {word}") if meaning == "error" else Finish(meaning)


def ending_after(current: Ending, word: str) -> Ending:
    """The turn's ending once this finish word has arrived. `current` is `cut` before the first.

    A later word replaces only a normal ending. Nothing takes back a truncation, though an error may follow one.
    """
    later = meaning_of(word)
    return current if is_abnormal(current) and later != "error" else later


def is_abnormal(current: Ending) -> bool:
    """Whether the provider has said that the turn is not whole. No call that goes on after that may run."""
    return current not in ("cut", *NORMAL_ENDINGS)


@functools.lru_cache(maxsize=256)
def meaning_of(word: str) -> FinishMeaning:
    """Case and separators do not count, so `end_turn`, `endTurn` and `END-TURN` are one word."""
    for name in protocols.NAMES:  # one by one, so that a common word does not import them all
        if meaning := _look_up(word, protocols.get(name).finish_words):
            return meaning
    if meaning := _look_up(word, _OTHER_WORDS):
        return meaning
    spaced = _SEPARATORS.sub(" ", _CAMEL_CASE_BREAK.sub(" ", word))
    return "error" if _NAMES_A_FAILURE.search(spaced.lower()) else "other"


def known_words() -> dict[str, FinishMeaning]:
    """Every listed word, in lower case and without separators."""
    tables = [*(protocols.get(name).finish_words for name in protocols.NAMES), _OTHER_WORDS]
    return {_normalized(word): meaning_of(word) for table in tables for words in table.values() for word in words}


def _look_up(word: str, table: FinishWords) -> FinishMeaning | None:
    wanted = _normalized(word)
    for meaning, words in table.items():
        if wanted in map(_normalized, words):
            return meaning
    return None


def _normalized(word: str) -> str:
    return _SEPARATORS.sub("", word).lower()
