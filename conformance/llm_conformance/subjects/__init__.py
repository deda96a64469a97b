"""What is under test. The runner sees only a `Subject`: a Python adapter in this process, a child or a gateway."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, get_args

from llm_conformance.model.adapter import FEATURES, Declaration, Scope, View
from llm_conformance.model.errors import UserError, choices
from llm_conformance.protocols import NAMES
from llm_conformance.replay.conversation import Conversation


@dataclass(kw_only=True, eq=False)
class Subject(ABC):
    name: str
    protocols: dict[str, Declaration]
    """Those that it speaks."""
    library: str | None = None
    version: str | None = None
    options: list[str]
    """Those that select it on a command line."""
    target: str | None = None
    """The `module:attribute` of a Python adapter, whichever way it was named."""
    keeps_tracebacks: bool = False
    """Whether a log holds the frames that raised, and so all their locals. Only one in this process can."""

    pause_at_cuts: ClassVar[float] = 0.001
    """The seconds that it needs to read one piece, lest its HTTP client merge that with the next."""

    @property
    def features(self) -> dict[str, frozenset[str]]:
        return {protocol: declared.features for protocol, declared in self.protocols.items()}

    @property
    def is_gateway(self) -> bool:
        return any(declared.speaks for declared in self.protocols.values())

    @abstractmethod
    def take_part(self, conversation: Conversation, timeout: float) -> None:
        """Has the library take its turn, and records its events and whatever goes wrong with it."""

    def left_behind(self, timeout: float) -> str | None:
        """For when its cases have run: the error, if it leaves something that does not end within this time."""
        return None

    def log_lines(self) -> list[str]:
        """The end of what it has printed, if that is kept to be shown with an error."""
        return []

    @abstractmethod
    def close(self) -> None: ...


def checked_declarations(
    name: str, features: object, scope: object, view: object, example: str
) -> dict[str, Declaration]:
    """What an adapter declares, by protocol. `example` shows right features, in the adapter's language."""
    if not isinstance(features, Mapping) or not features:
        raise UserError(f"the adapter {name} declares no protocol", f"Map each to its features, as in {example}.")
    _require(name, "protocol", features, NAMES)
    scopes = _by_protocol(name, "scope", scope, list(features), get_args(Scope))
    views = _by_protocol(name, "view", view, list(features), get_args(View))
    declarations = {}
    for protocol, listed in features.items():
        if isinstance(listed, str) or not isinstance(listed, Iterable):
            raise UserError(f"the adapter {name} has no list of features for {protocol}", f"Write {example}.")
        listed = list(listed)
        _require(name, "feature", listed, FEATURES)
        declarations[protocol] = Declaration(frozenset(listed), scopes.get(protocol, "compatible"), views.get(protocol))
    return declarations


def _by_protocol(name: str, key: str, given: object, spoken: list[str], known: Sequence[str]) -> Mapping[str, Any]:
    """A value that is given once for all protocols, or as a mapping that may leave some out."""
    if given is None:
        return {}
    values = given if isinstance(given, Mapping) else dict.fromkeys(spoken, given)
    for protocol in values:
        if protocol not in spoken:
            message = f"the adapter {name} has a {key} for {protocol}, which is not among its protocols"
            raise UserError(message, choices(str(protocol), spoken, "Its protocols"))
    _require(name, key, values.values(), known)
    return values


def _require(name: str, kind: str, declared: Iterable[object], known: Sequence[str]) -> None:
    for word in declared:
        if word not in known:
            hint = choices(str(word), known, f"{kind.capitalize()}s")
            raise UserError(f"the adapter {name} declares the unknown {kind} {word}", hint)
