"""The adapters of one run."""

import contextlib
from collections.abc import Sequence

from llm_conformance.replay.adapters import LoadedAdapter, load_adapter


def load_all(names: Sequence[str], commands: Sequence[str], resources: contextlib.ExitStack) -> list[LoadedAdapter]:
    return [load_adapter(name) for name in names]
