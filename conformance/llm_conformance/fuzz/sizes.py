"""The property `sizes`: a short turn, with one thing in it made long, numerous or deep, or given an awkward number.

A sample keeps its short steps, and its variations grow them as the stream is written. So shrinking works on a few
words and on amounts, and never on a megabyte of text.
"""

import dataclasses
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from llm_conformance.fuzz import turns
from llm_conformance.fuzz.generators import Chooser
from llm_conformance.fuzz.samples import Sample, StreamBuilder, Variation, as_optional, tolerating_rejection
from llm_conformance.fuzz.steps import Steps, calls, with_text
from llm_conformance.model import json_values
from llm_conformance.model.transcript import Transcript
from llm_conformance.model.turn import Arguments, Close, Say, Step, Think

_KIB, _MIB = 2**10, 2**20
_LONGEST_OUTPUT = 512 * _KIB
"""128,000 tokens of four bytes each. A model's words do not explain a longer line."""
_DEEPEST_FOR_ANY_PARSER = 30
"""Protobuf's default limit is 100 messages, and a Struct takes three for each level."""
_DEEPEST = 80
"""With a frame or a transcript around it, that is within the 100 levels of Ruby's parser and of our loader."""
_LARGEST_EXACT_INTEGER = 2**53

_DOUBLES = (
    *("0.1", "0.30000000000000004", "1.10", "1E+2", "1e-7", "1e21", "-0.0", "5e-324", "1.7976931348623157e308"),
    "3.141592653589793238462643383279",
    *(str(2**bits + 1) for bits in (24, 31, 32)),
)
_BEYOND_A_DOUBLE = tuple(map(str, (2**53 + 1, -(2**53) - 1, 2**63 - 1, 2**63 + 1, 2**64 + 1, 10**30 + 1)))

_Content = Literal["text", "reasoning", "input"]


@dataclass(frozen=True)
class _Growth(Variation):
    amount: int

    def apply(self, builder: StreamBuilder, transcript: Transcript) -> Transcript:
        return transcript

    def simpler(self) -> Iterator[Variation]:
        """Ends within an eighth of the amount at which the client begins to fail."""
        smaller = [self.amount * eighths // 8 for eighths in (1, 4, 6, 7)]
        for amount in dict.fromkeys(smaller):
            if amount > 0:
                yield dataclasses.replace(self, amount=amount)


@dataclass(frozen=True)
class LongDelta(_Growth):
    content: _Content

    @property
    def description(self) -> str:
        return f"{self.amount:,} more bytes of {self.content} in one delta"

    def rewrite(self, steps: Steps) -> Steps:
        words = "".join(_words(self.amount // 8 + 1))
        return _with_more(steps, self.content, [words[: self.amount]])

    def apply(self, builder: StreamBuilder, transcript: Transcript) -> Transcript:
        is_sent = builder.is_in_scope(builder.protocol.packings.whole_in_one_line)
        return transcript if is_sent and self.amount <= _LONGEST_OUTPUT else as_optional(transcript)


@dataclass(frozen=True)
class ManyDeltas(_Growth):
    content: _Content

    @property
    def description(self) -> str:
        return f"{self.amount:,} more deltas of {self.content}"

    def rewrite(self, steps: Steps) -> Steps:
        return _with_more(steps, self.content, _words(self.amount))


@dataclass(frozen=True)
class ManyCalls(_Growth):
    @property
    def description(self) -> str:
        return f"{self.amount} more calls"

    def rewrite(self, steps: Steps) -> Steps:
        closes = [index for index, step in enumerate(steps) if isinstance(step, Close)]
        if not closes:
            return steps
        more: list[Step] = []
        for number in range(self.amount):
            more += turns.call(f"more{number:05}", '{"days":', f"{number}}}")
        return (*steps[: closes[-1] + 1], *more, *steps[closes[-1] + 1 :])


@dataclass(frozen=True)
class DeepInput(_Growth):
    @property
    def description(self) -> str:
        return f"an input that nests {self.amount} levels more"

    def rewrite(self, steps: Steps) -> Steps:
        nested = "1"
        for level in reversed(range(self.amount)):
            nested = f"[{nested}]" if level % 3 == 2 else f'{{"a":{nested}}}'
        middle = len(nested) // 2
        return _with_member(steps, ['"options":' + nested[:middle], nested[middle:]])

    def apply(self, builder: StreamBuilder, transcript: Transcript) -> Transcript:
        return transcript if self.amount <= _DEEPEST_FOR_ANY_PARSER else as_optional(transcript)


@dataclass(frozen=True)
class Numbers(Variation):
    literals: tuple[str, ...]

    @property
    def description(self) -> str:
        return f"{', '.join(self.literals)} in an input"

    def rewrite(self, steps: Steps) -> Steps:
        value = self.literals[0] if len(self.literals) == 1 else f"[{','.join(self.literals)}]"
        return _with_member(steps, [f'"days":{value}'])

    def apply(self, builder: StreamBuilder, transcript: Transcript) -> Transcript:
        """To refuse an integer that it cannot hold is no worse in a client than to round it."""
        numbers = map(json_values.parse, self.literals)
        if not any(isinstance(number, int) and abs(number) > _LARGEST_EXACT_INTEGER for number in numbers):
            return transcript
        is_sent = builder.protocol.packings.has_exact_numbers
        return tolerating_rejection(transcript) if is_sent else as_optional(transcript)

    def simpler(self) -> Iterator[Variation]:
        if len(self.literals) > 1:
            yield from (Numbers((literal,)) for literal in self.literals)


def _words(count: int) -> list[str]:
    """Eight bytes each. No two are alike, since some libraries take repeated deltas for a model that is stuck."""
    return [f"w{number:06} " for number in range(count)]


def _with_more(steps: Steps, content: _Content, deltas: list[str]) -> Steps:
    """Puts these deltas before the first text or reasoning, or in a string of the first input."""
    if content == "input":
        deltas = ['"query":"' + deltas[0], *deltas[1:]]
        return _with_member(steps, [*deltas[:-1], deltas[-1] + '"'])
    kind: type[Say | Think] = Say if content == "text" else Think
    for index, step in enumerate(steps):
        if isinstance(step, kind):
            return (*steps[:index], *(with_text(step, delta) for delta in deltas), *steps[index:])
    return steps


def _with_member(steps: Steps, deltas: list[str]) -> Steps:
    """Makes these deltas the first member of the first input."""
    for index, step in enumerate(steps):
        if isinstance(step, Arguments) and step.text.startswith("{"):
            is_empty = any(call.id == step.id and json_values.parse(call.arguments) == {} for call in calls(steps))
            pieces = ["{" + deltas[0], *deltas[1:], ("" if is_empty else ",") + step.text[1:]]
            return (*steps[:index], *(with_text(step, piece) for piece in pieces), *steps[index + 1 :])
    return steps


def _sample(steps: Steps, *variations: Variation) -> Sample:
    return Sample(steps, variations=variations)


def fixed(builder: StreamBuilder) -> Iterator[Sample]:
    yield _sample(turns.PLAIN, LongDelta(70 * _KIB, "text"))
    yield _sample(turns.REASONED, LongDelta(70 * _KIB, "reasoning"))
    yield _sample(turns.ONE_CALL, LongDelta(270 * _KIB, "input"))
    yield _sample(turns.ONE_CALL, ManyCalls(12))
    yield _sample(turns.ONE_CALL, DeepInput(_DEEPEST_FOR_ANY_PARSER))
    yield _sample(turns.ONE_CALL, DeepInput(_DEEPEST))
    yield _sample(turns.ONE_CALL, Numbers(_DOUBLES))
    yield _sample(turns.ONE_CALL, Numbers(_BEYOND_A_DOUBLE))
    yield _sample(turns.ONE_CALL, ManyDeltas(300, "input"))
    # The slowest come last, since a few time-outs end a search.
    yield _sample(turns.PLAIN, ManyDeltas(2_100, "text"))
    yield _sample(turns.PLAIN, LongDelta(_MIB + _KIB, "text"))


def generate(choose: Chooser, builder: StreamBuilder) -> Sample:
    def amount(usual: int, rare: int, huge: int) -> int:
        """Seldom a large one, which costs as much as hundreds of others."""
        if choose.one_time_in(100):
            return rare + choose.below(huge - rare)
        if choose.one_time_in(10):
            return usual + choose.below(rare - usual)
        return 1 + choose.below(usual)

    def numbers() -> Variation:
        literals = choose.several(lambda: choose.one_of(_DOUBLES + _BEYOND_A_DOUBLE), 1, 3)
        return Numbers(tuple(dict.fromkeys(literals)))

    def in_deltas(content: _Content) -> Variation:
        if choose.one_time_in(2):
            return ManyDeltas(amount(40, 300, 4_500), content)
        return LongDelta(amount(20 * _KIB, 140 * _KIB, _MIB + 200 * _KIB), content)

    if not builder.tools or choose.one_time_in(3):
        if choose.one_time_in(2):
            return _sample(turns.REASONED, in_deltas("reasoning"))
        return _sample(choose.one_of((turns.PLAIN, turns.REASONED, turns.TRUNCATED)), in_deltas("text"))

    of_calls: Sequence[Callable[[], Variation]] = (
        numbers,
        lambda: DeepInput(1 + choose.below(_DEEPEST)),
        lambda: in_deltas("input"),
        lambda: ManyCalls(amount(14, 40, 300)),
    )
    certain = choose.one_of(of_calls)
    variations = [make() for make in of_calls if make is certain or choose.one_time_in(6)]
    return _sample(choose.one_of((turns.ONE_CALL, turns.TWO_CALLS)), *variations)
