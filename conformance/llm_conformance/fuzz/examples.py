"""Draws a property's random samples from Hypothesis.

They are drawn ahead and replayed outside it, so that the search goes on past a failure, and the host's Hypothesis
profile has no say in a verdict.
"""

import contextlib
import tempfile
from collections.abc import Iterator

import hypothesis
from hypothesis import configuration
from hypothesis.strategies import SearchStrategy

from llm_conformance.fuzz.generators import SAMPLES
from llm_conformance.fuzz.samples import Dialect, Sample

_BATCH = 500


def random_samples(name: str, dialect: Dialect, count: int, seed: str) -> Iterator[Sample]:
    strategy = SAMPLES[name](dialect)
    for drawn in range(0, count, _BATCH):
        yield from _batch(strategy, min(_BATCH, count - drawn), f"{seed}/{dialect.protocol.name}/{name}/{drawn}")


def _batch(strategy: SearchStrategy[Sample], count: int, seed: str) -> list[Sample]:
    samples: list[Sample] = []

    @hypothesis.seed(seed)
    @hypothesis.settings(
        hypothesis.settings.get_profile("default"),
        max_examples=count,
        phases=[hypothesis.Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(hypothesis.HealthCheck),
        verbosity=hypothesis.Verbosity.quiet,
    )
    @hypothesis.given(strategy)
    def collect(sample: Sample) -> None:
        samples.append(sample)

    with _temporary_home():
        collect()
    return list(dict.fromkeys(samples))


@contextlib.contextmanager
def _temporary_home() -> Iterator[None]:
    """Even without a database, Hypothesis keeps caches in a `.hypothesis` folder in the user's tree."""
    home = configuration.storage_directory(intent_to_write=False)
    with tempfile.TemporaryDirectory() as folder:
        configuration.set_hypothesis_home_dir(folder)
        try:
            yield
        finally:
            configuration.set_hypothesis_home_dir(str(getattr(home, "path", home)))  # a plain Path in older releases
