"""What the word that ends a turn means. Each protocol lists its own words, and any of them may turn up anywhere:
gateways pass on those of the provider behind them, and libraries respell them."""

import enum
import functools
import re

from llm_conformance import protocols
from llm_conformance.model.events import Failure, Finish
from llm_conformance.model.transcript import NORMAL_ENDINGS, Ending
from llm_conformance.protocols.base import FinishMeaning, FinishWords

# Libraries' own words, and those of providers that have no package here.
_OTHER_WORDS: FinishWords = {"tool_calls": ("tool_call",), "content_filter": ("content_filtered",)}
_SEPARATORS = re.compile(r"[-_ ]")


def ending(word: str | enum.Enum | None) -> Finish | Failure:
    """The event for a finish reason or status: `Finish("other")` if it is unknown or missing."""
    if isinstance(word, enum.Enum):
        word = word.value if isinstance(word.value, str) else word.name
    meaning = meaning_of(str(word))
    return Failure(f"the turn ended with {word}") if meaning == "error" else Finish(meaning)


def ending_after(current: Ending, word: str) -> Ending:
    """How a turn stands once this finish word has arrived. `current` is `cut` before the first.

    A later word replaces only a normal ending. Nothing takes back a truncation, though an error may follow one.
    """
    later = meaning_of(word)
    return later if later == "error" or current in ("cut", *NORMAL_ENDINGS) else current


@functools.lru_cache(maxsize=256)
def meaning_of(word: str) -> FinishMeaning:
    """Case and separators do not count, so `end_turn`, `endTurn` and `END-TURN` are one word."""
    for name in protocols.NAMES:  # one by one, so that a common word does not import them all
        if meaning := _look_up(word, protocols.get(name).finish_words):
            return meaning
    return _look_up(word, _OTHER_WORDS) or "other"


def _look_up(word: str, table: FinishWords) -> FinishMeaning | None:
    for meaning, words in table.items():
        if _bare(word) in map(_bare, words):
            return meaning
    return None


def _bare(word: str) -> str:
    return _SEPARATORS.sub("", word).lower()
