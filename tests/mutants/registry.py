import importlib
import pkgutil
from dataclasses import dataclass
from pathlib import Path

from clients.base import Client


@dataclass(frozen=True)
class Mutant:
    client: type[Client]
    copies: str
    breaks: dict[str, str]

    @property
    def name(self):
        return f"{self.client.protocol}/{self.client.__name__}"


_MUTANTS = []


def in_protocol(name, protocol):
    """The id of a test that is named as `one-call`, or in a mode as `loop/one-call`."""
    mode, _, case = name.rpartition("/")
    return f"{mode}/{protocol}/{case}".removeprefix("/")


def mutant(copies, breaks):
    """Registers a client. `copies` names the real bug, and `breaks` maps cases of its protocol to invariants."""

    def register(client):
        _MUTANTS.append(
            Mutant(client, copies, {in_protocol(name, client.protocol): rule for name, rule in breaks.items()})
        )
        return client

    return register


def all_mutants():
    for module in pkgutil.iter_modules([str(Path(__file__).parent)]):
        if not module.name.startswith("_"):
            importlib.import_module(f"mutants.{module.name}")
    return sorted(_MUTANTS, key=lambda found: found.name)
