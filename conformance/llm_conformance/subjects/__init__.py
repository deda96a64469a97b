"""What is under test. The runner sees only a `Subject`: a Python adapter in this process, or a child process."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import ClassVar

from llm_conformance import protocols
from llm_conformance.model.adapter import FEATURES
from llm_conformance.model.errors import UserError, choices
from llm_conformance.replay.conversation import Conversation


@dataclass(kw_only=True, eq=False)
class Subject(ABC):
    name: str
    features: dict[str, frozenset[str]]
    """For each protocol that it speaks."""
    library: str | None = None
    version: str | None = None
    options: list[str]
    """Those that select it on a command line."""
    target: str | None = None
    """The `module:attribute` of a Python adapter, whichever way it was named."""

    pause_at_cuts: ClassVar[float] = 0.001
    """The seconds that it needs to read one piece, lest its HTTP client merge that with the next."""

    @abstractmethod
    def take_part(self, conversation: Conversation, timeout: float) -> None:
        """Has the library take its turn, and records its events and whatever goes wrong with it."""

    def left_behind(self, timeout: float) -> str | None:
        """For when its cases have run: the error, if it leaves something that does not end within this time."""
        return None

    @abstractmethod
    def close(self) -> None: ...


def checked_features(name: str, declared: object, example: str) -> dict[str, frozenset[str]]:
    """`example` shows a right declaration, in the adapter's language."""
    if not isinstance(declared, Mapping) or not declared:
        raise UserError(f"the adapter {name} declares no protocol", f"Map each to its features, as in {example}.")
    for protocol, features in declared.items():
        if protocol not in protocols.NAMES:
            hint = choices(str(protocol), protocols.NAMES, "Protocols")
            raise UserError(f"the adapter {name} declares the unknown protocol {protocol}", hint)
        if isinstance(features, str) or not isinstance(features, Iterable):
            raise UserError(f"the adapter {name} has no list of features for {protocol}", f"Write {example}.")
        for feature in features:
            if feature not in FEATURES:
                hint = choices(str(feature), FEATURES, "Features")
                raise UserError(f"the adapter {name} declares the unknown feature {feature}", hint)
    return {protocol: frozenset(features) for protocol, features in declared.items()}
