"""Gives each violation of one adapter a cause.

Two failed tests are alike if the library went wrong in the same way, and if what their streams have in common is in few
of the streams that passed, since that is then likely to be what sets the fault off. Each test begins as a group, and
the two most alike groups are joined until none are alike enough. The more kinds of symptom an adapter shows, the more
bugs it has and the likelier a likeness is chance, so the more is asked.

The weights were chosen on the mutants. `make causes` measures them.
"""

import hashlib
import itertools
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from llm_conformance.causes.symptoms import Symptom
from llm_conformance.causes.traits import traits_of
from llm_conformance.model.transcript import Transcript

_A_SHARED_SYMPTOM = {"failure": 5.0, "ending": 3.5}
_ANY_OTHER_SHARED_SYMPTOM = 1.8
_SAME_CODE = 0.7
_SAME_TOPIC = 0.3
_A_SHARED_TAG = 0.7
_SAME_FIRST_TAG = 0.7
_PER_LOG_OF_PASSES = -0.5
_PER_LOG_OF_SYMPTOMS = -1.0
_TO_BEGIN_WITH = 0.2

_MOST_COMPARED = 150
"""Comparing takes quadratic time. Further failures of a protocol only join the groups that these make."""


@dataclass(frozen=True, eq=False)
class Tested:
    """One stream that the adapter was judged on."""

    id: str
    protocol: str
    symptoms: list[Symptom]
    """One for each violation, worst first. A pass has none."""
    transcript: Transcript | None
    is_generated: bool = False
    """The fuzzer's streams may differ between runs, so they join groups and never shape one."""
    is_streamed: bool = True

    @cached_property
    def traits(self) -> frozenset[str]:
        return traits_of(self.transcript) if self.transcript else frozenset()

    @property
    def tags(self) -> list[str]:
        return self.transcript.tags if self.transcript else []

    @property
    def reader(self) -> str:
        """Which of a library's readers the stream goes through."""
        return self.protocol if self.is_streamed else f"{self.protocol} replies"


@dataclass(frozen=True, eq=False)
class _Group:
    id: str
    symptom: Symptom
    """The commonest of its tests' worst symptoms."""
    tests: list[Tested]


def causes_for(tests: Iterable[Tested]) -> dict[Tested, list[str]]:
    """For each test that has symptoms, the id of the cause of each."""
    by_reader: dict[str, list[Tested]] = defaultdict(list)
    for test in sorted(tests, key=lambda test: test.id):
        by_reader[test.reader].append(test)
    causes: dict[Tested, list[str]] = {}
    for own in by_reader.values():
        causes |= _causes_in_one_reader(own)
    return causes


def _causes_in_one_reader(tests: list[Tested]) -> dict[Tested, list[str]]:
    failed = [test for test in tests if test.symptoms]
    compared = [test for test in failed if not test.is_generated][:_MOST_COMPARED]
    likeness = _Likeness(tests, compared)
    groups = _named(_joined(compared, likeness))
    homes = {test: group for group in groups for test in group.tests}
    taken = {group.id for group in groups}

    causes: dict[Tested, list[str]] = {}
    for test in failed:
        home = homes.get(test) or likeness.nearest(test, groups)
        own = home.id if home else _cause_id(test.symptoms[0], test.reader)
        if not home and own in taken:
            own = _cause_id(test.symptoms[0], test.reader, "generated")
        causes[test] = []
        for symptom in test.symptoms:  # a test may show a second fault, beside the side effects of its first
            rivals = [] if home and home.symptom == symptom else [one for one in groups if one.symptom == symptom]
            other = likeness.nearest(test, rivals)
            causes[test].append(other.id if other else own)
    return causes


class _Likeness:
    """Above 0, two failed tests more likely have one cause than two."""

    def __init__(self, tests: list[Tested], compared: list[Tested]) -> None:
        self._tests = tests
        self._base = _TO_BEGIN_WITH + _PER_LOG_OF_SYMPTOMS * math.log(len({t.symptoms[0] for t in compared}) or 1)

    def nearest(self, test: Tested, groups: list[_Group]) -> _Group | None:
        """The one that is most like the test, if any is alike enough."""
        means = {group: sum(self.between(test, other) for other in group.tests) / len(group.tests) for group in groups}
        best = max(means, key=means.__getitem__, default=None)
        return best if best and means[best] >= 0 else None

    def between(self, one: Tested, other: Tested) -> float:
        shared = set(one.symptoms).intersection(other.symptoms)
        worst, others_worst = one.symptoms[0], other.symptoms[0]
        weights = [_A_SHARED_SYMPTOM.get(symptom.about, _ANY_OTHER_SHARED_SYMPTOM) for symptom in shared]
        return (
            self._base
            + max(weights, default=0)
            + _SAME_CODE * (worst.code == others_worst.code)
            + _SAME_TOPIC * (worst.about == others_worst.about)
            + _A_SHARED_TAG * (not set(one.tags).isdisjoint(other.tags))
            + _SAME_FIRST_TAG * (one.tags[:1] == other.tags[:1])
            + _PER_LOG_OF_PASSES * math.log1p(self._passes_with(one.traits & other.traits))
        )

    def _passes_with(self, traits: frozenset[str]) -> int:
        count, having = self._passes_by_trait
        with_all = (1 << count) - 1
        for trait in traits:
            with_all &= having.get(trait, 0)
        return with_all.bit_count()

    @cached_property
    def _passes_by_trait(self) -> tuple[int, dict[str, int]]:
        """How many streams passed in every mode, and for each trait a bit for each of them that has it."""
        failed = {id(test.transcript) for test in self._tests if test.symptoms}
        passed = {id(test.transcript): test for test in self._tests if test.transcript}
        passes = [test for stream, test in passed.items() if stream not in failed]
        having: dict[str, int] = defaultdict(int)
        for number, test in enumerate(passes):
            for trait in test.traits:
                having[trait] |= 1 << number
        return len(passes), having


def _joined(tests: Sequence[Tested], likeness: _Likeness) -> list[list[Tested]]:
    """Clustering by average linkage: the likeness of two groups is the mean over their pairs of tests."""
    groups = {number: [test] for number, test in enumerate(tests)}
    pairs = {(a, b): likeness.between(tests[a], tests[b]) for a, b in itertools.combinations(groups, 2)}
    while pairs:
        kept, gone = max(pairs, key=pairs.__getitem__)
        if pairs.pop((kept, gone)) < 0:
            break
        share = len(groups[kept]) / (len(groups[kept]) + len(groups[gone]))
        groups[kept] += groups.pop(gone)
        for other in groups.keys() - {kept}:
            with_kept, with_gone = (min(kept, other), max(kept, other)), (min(gone, other), max(gone, other))
            pairs[with_kept] = share * pairs[with_kept] + (1 - share) * pairs.pop(with_gone)
    return list(groups.values())


def _named(clusters: list[list[Tested]]) -> list[_Group]:
    """A group is named for its symptom, so that it keeps its id as cases come and go. Of two, the larger one is."""
    groups: dict[str, _Group] = {}
    for tests in sorted(clusters, key=len, reverse=True):
        ((symptom, _),) = Counter(test.symptoms[0] for test in tests).most_common(1)
        cause = _cause_id(symptom, tests[0].reader)
        if cause in groups:
            cause = _cause_id(symptom, tests[0].reader, tests[0].id)
        groups[cause] = _Group(cause, symptom, tests)
    return list(groups.values())


def _cause_id(symptom: Symptom, reader: str, test_id: str = "") -> str:
    """Line numbers are left out, since any edit moves them."""
    parts = [symptom.code, re.sub(r"\d+", "", symptom.detail), "" if symptom.in_any_protocol else reader, test_id]
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:7]
