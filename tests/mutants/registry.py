"""How a wrong client is registered. It names its bug and the invariant that this breaks, and never a case."""

import functools
import importlib
import pkgutil
from dataclasses import dataclass
from pathlib import Path

from clients.base import Client
from llm_conformance.judge.rules import RULES
from llm_conformance.model.modes import HISTORY_MODES, TIMED_MODES

HISTORY_RULES = {"history-paired", "history-valid", "history-true", "state-returned", "history-usable"}
TIMING_RULES = {"streams-live", "cancel-stops"}


@dataclass(frozen=True)
class Mutant:
    client: type[Client]
    copies: str
    rules: tuple[str, ...]
    mode: str | None = None

    @property
    def name(self):
        return f"{self.client.protocol}/{self.client.__name__}"

    @property
    def modes(self):
        """The one that it names, or else those in which its rules are judged."""
        if self.mode:
            return (self.mode,)
        if HISTORY_RULES.intersection(self.rules):
            return HISTORY_MODES
        return TIMED_MODES if TIMING_RULES.intersection(self.rules) else ("turn",)


REGISTERED = {}
"""The mutants of the modules imported so far, by client."""


def mutant(copies, *rules, mode=None):
    """Registers a client: `@mutant("An index is always there.", "survives")`.

    `copies` is the address of the real bug, or the false belief behind it. Some case must catch the client breaking
    each of `rules`. `mode` is for a bug in a turn that shows only in another mode, such as `non-streamed`.
    """
    if not rules or not all(isinstance(rule, str) and rule in RULES for rule in rules):
        raise ValueError(f'a mutant names invariants and no cases, as in @mutant("...", "text-kept"), not {rules}')

    def register(client):
        REGISTERED[client] = Mutant(client, copies, rules, mode)
        return client

    return register


@functools.cache
def all_mutants():
    for module in pkgutil.iter_modules([str(Path(__file__).parent)]):
        if not module.name.startswith("_"):
            importlib.import_module(f"mutants.{module.name}")
    return sorted(REGISTERED.values(), key=lambda found: found.name)
