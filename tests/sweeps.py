"""A sweep is split in two: a seeded sample for `make test`, and the rest, which `make test-rest` runs."""

import math
import random

import pytest

ONE_IN = 4


def sampled(values):
    """For `parametrize`: the values in their order, with all but the sample marked `exhaustive`."""
    params = [value if hasattr(value, "marks") else pytest.param(value) for value in values]
    chosen = _chosen(len(params), seed="")
    for index, param in enumerate(params):
        if index not in chosen:
            params[index] = pytest.param(*param.values, id=param.id, marks=[*param.marks, pytest.mark.exhaustive])
    return params


@pytest.fixture(params=["sample", pytest.param("rest", marks=pytest.mark.exhaustive)])
def share(request):
    """For a test that loops. It runs twice, and `share(items)` gives one run the sample and the other the rest."""
    seed = request.node.name.replace("sample", "").replace("rest", "")  # the same in both runs

    def share_of(items):
        items = list(items)
        chosen = _chosen(len(items), seed)
        return [item for index, item in enumerate(items) if (index in chosen) == (request.param == "sample")]

    return share_of


def _chosen(count, seed):
    return set(random.Random(seed).sample(range(count), math.ceil(count / ONE_IN)))
