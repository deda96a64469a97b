"""The table of red then green."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import click

from llm_conformance.model.display import printable
from proof.judging import Side, flips
from proof.pairs import Pair

_COLOURS = {"red": "red", "green": "green", "neither": "yellow"}


@dataclass(frozen=True)
class Trial:
    """A pair, and both releases' sides on each of its cases."""

    pair: Pair
    sides: dict[str, tuple[Side, Side]]
    folders: tuple[Path, Path]

    @property
    def flipped(self) -> bool:
        return all(flips(before, after) for before, after in self.sides.values())

    @property
    def only_should(self) -> bool:
        """Whether the release before the fix fails none of the cases, unless under `--adapter-strict`."""
        return all(before.is_should for before, _ in self.sides.values())


def table(trials: Sequence[Trial]) -> Iterator[str]:
    width = max(len(case) for trial in trials for case in trial.sides)
    yield f"  {'before':8}{'after':8}{'case':{width}}  invariant"
    for trial in trials:
        pair = trial.pair
        package, version = next(iter(pair.before.items()))
        yield ""
        yield click.style(f"{package} {version} -> {pair.after[package]}: {pair.fault}", bold=True)
        for case, (before, after) in trial.sides.items():
            note = " (should)" if before.is_should else ""
            if flips(before, after) and after.detail:
                note += f" ({after.detail})"
            yield f"  {_cell(before)}{_cell(after)}{case:{width}}  {pair.cases[case]}{note}"
            if not flips(before, after):
                yield from _details("before", before)
                yield from _details("after", after)
        yield f"  {pair.source}"
        if not trial.flipped:
            yield f"  Logs and reports: {trial.folders[0]} (before), {trial.folders[1]} (after)"
    yield ""
    yield f"{sum(trial.flipped for trial in trials)} of {len(trials)} faults went from red to green."
    if lowered := sum(trial.flipped and trial.only_should for trial in trials):
        yield f"{lowered} of them broke only a should."


def _cell(side: Side) -> str:
    return click.style(f"{side.colour:8}", fg=_COLOURS[side.colour])


def _details(label: str, side: Side) -> Iterator[str]:
    return (f"    {label}: {printable(line)}" for line in side.detail.splitlines())
