"""The shrinker, which makes a failing stream smaller for as long as it still fails. Fuzzing and `reduce` share it.

It is a greedy search. It holds the smallest failing stream so far, `best`, and runs passes over it. A pass proposes
smaller candidates, and one that still fails becomes `best` at once. One simplification often makes room for another,
so the passes are repeated until a whole round changes nothing. No single step of any pass can shrink the result,
though a smaller stream may exist. Each step makes the stream strictly simpler, which is why the search ends.

Most passes remove parts from a list: cuts, deltas, characters, frames. They do so as delta debugging does: first all
the parts, then each half, each quarter, and so on down to single parts. If a fault needs k of n parts, that finds
them in about 2k log n tries. If it needs most of them, nearly every try is in vain, and there are 2n.

A try costs a replay, so the caller sets a budget, and raises `OutOfBudget` from any of its functions to end the
search. Since long runs go first, the early tries gain the most. Since `best` is always a stream that was seen to fail,
the search can be stopped at any moment, by Ctrl-C too.

The shrinker knows nothing of streams. The passes do, and propose only those that a provider could have sent, or
shrinking would slide from a real fault to an unfair stream. That, and the cost of a try, is why this is not
Hypothesis's shrinker, which also cannot start from a fixed delivery or a recording.
"""

import contextlib
from collections.abc import Callable, Iterable, Sequence
from typing import Generic, TypeVar

_Stream = TypeVar("_Stream")
_Part = TypeVar("_Part")


class OutOfBudget(Exception):
    """Ends the shrinking, and leaves the best so far as its result."""


class Shrinker(Generic[_Stream]):
    def __init__(self, failing: _Stream, still_fails: Callable[[_Stream], bool]) -> None:
        self.best = failing
        self.finished = False
        """Whether the passes ran to their end, so that more tries would gain nothing."""
        self._still_fails = still_fails
        self._on_progress: Callable[[_Stream], None] | None = None

    def run(
        self, passes: Sequence[Callable[[], None]], on_progress: Callable[[_Stream], None] | None = None
    ) -> _Stream:
        """Each pass starts from `best`, and proposes candidates through the methods below."""
        self._on_progress = on_progress
        with contextlib.suppress(OutOfBudget):
            while not self.finished:
                before = self.best
                for shrink_pass in passes:
                    shrink_pass()
                self.finished = self.best is before
        return self.best

    def consider(self, candidate: _Stream | None) -> bool:
        """Makes the candidate the best if it still fails. None stands for one that would not be fair to send."""
        if candidate is None or not self._still_fails(candidate):
            return False
        self.best = candidate
        if self._on_progress:
            self._on_progress(candidate)
        return True

    def consider_each(self, candidates: Callable[[], Iterable[_Stream | None]]) -> None:
        """Takes the first candidate that still fails, and asks for new ones, until none does."""
        while any(self.consider(candidate) for candidate in candidates()):
            pass

    def remove_parts(self, parts: Sequence[_Part], with_only: Callable[[list[_Part]], _Stream | None]) -> None:
        """Removes ever shorter runs of parts, from the last to the first. `with_only` builds a candidate."""
        kept = list(parts)
        run_length = len(kept)
        while kept:
            for start in reversed(range(0, len(kept), run_length)):
                fewer = kept[:start] + kept[start + run_length :]
                if self.consider(with_only(fewer)):
                    kept = fewer
            if run_length == 1:
                return
            run_length = (min(run_length, len(kept)) + 1) // 2
