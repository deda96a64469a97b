"""`python -m proof`."""

import os
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

import click

from llm_conformance.model.errors import UserError
from llm_conformance.reports.results import Result
from matrix import CHECKOUT
from proof.installing import StepFailed, install
from proof.judging import Side, controls, side_of
from proof.pairs import Catalogue, Pair, Release, load_catalogue
from proof.running import run_cases
from proof.table import Trial, table


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("libraries", nargs=-1)
@click.option(
    "--pairs",
    "pairs_file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    default=CHECKOUT / "proof/pairs.toml",
    help="Another file than proof/pairs.toml.",
)
@click.option(
    "--installs",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    default=CHECKOUT / "build/proof",
    help="Another folder than build/proof.",
)
def main(libraries: Sequence[str], pairs_file: Path, installs: Path) -> None:
    """Run the corpus on releases from before and after real fixes, and fail unless each pair goes from red to green.

    Name LIBRARIES to run only their pairs.
    """
    try:
        catalogue = load_catalogue(pairs_file)
        for name in libraries:
            catalogue.check_library(name)
        pairs = [pair for pair in catalogue.pairs if not libraries or pair.library in libraries]
        if not pairs:
            raise UserError("there is no pair to run", f"Add one to {pairs_file}.")
    except UserError as error:
        raise click.UsageError(error.shown()) from None
    trials = _try_pairs(catalogue, pairs, installs)
    click.echo("\n".join(table(trials)))
    if not all(trial.flipped for trial in trials):
        raise SystemExit(1)


def _try_pairs(catalogue: Catalogue, pairs: Sequence[Pair], installs: Path) -> list[Trial]:
    """Each release runs once, on the cases of all the pairs that share it."""
    cases: dict[Release, set[str]] = defaultdict(set)
    for pair in pairs:
        for release in catalogue.releases(pair):
            cases[release].update(pair.cases, *map(controls, pair.cases))

    def try_release(release: Release) -> dict[str, Result]:
        folder = installs / release.folder_name
        install(release, folder)
        return run_cases(release, folder, cases[release])

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        runs = {release: pool.submit(try_release, release) for release in cases}
        try:
            for count, _ in enumerate(as_completed(runs.values()), 1):
                click.echo(f"Tried {count} of {len(runs)} releases.", err=True)
        finally:
            pool.shutdown(cancel_futures=True)  # Ctrl-C starts no more installs

    def side(release: Release, case: str, invariant: str) -> Side:
        try:
            return side_of(runs[release].result(), case, invariant)
        except StepFailed as failure:
            return Side("neither", str(failure))

    def trial(pair: Pair) -> Trial:
        before, after = catalogue.releases(pair)
        sides = {case: (side(before, case, rule), side(after, case, rule)) for case, rule in pair.cases.items()}
        return Trial(pair, sides, (installs / before.folder_name, installs / after.folder_name))

    return [trial(pair) for pair in pairs]


if __name__ == "__main__":
    main(prog_name="python -m proof")
