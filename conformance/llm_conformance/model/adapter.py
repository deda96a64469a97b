"""An adapter, and the request that it is called with."""

import types
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, Self, get_args

from llm_conformance.model.events import Event

ToolKind = Literal["function", "custom", "apply_patch", "shell", "local_shell", "computer", "server"]
Mode = Literal["turn", "loop", "follow-up", "live", "cancel", "non-streamed"]
MODES: tuple[Mode, ...] = get_args(Mode)
Scope = Literal["compatible", "vendor"]
"""Whose streams a library promises to read: those of any compatible server, or only the protocol owner's."""
View = Literal["agent", "result", "events"]
"""What an adapter reports of its library. Only an agent runs a call; the others hand it over."""

FOLLOW_UP = "And in Rome?"

FEATURES = (
    *("tools", "reasoning", "usage", "usage-details"),
    *("custom-tools", "apply-patch", "shell", "computer", "server-tools", "hosted-shell", "namespaces"),
    *MODES[1:],  # every adapter can take a turn
)
FEATURE_FOR_KIND: Mapping[ToolKind, str] = {
    "function": "tools",
    "custom": "custom-tools",
    "apply_patch": "apply-patch",
    "shell": "shell",
    "local_shell": "shell",
    "computer": "computer",
    "server": "server-tools",
}


@dataclass(frozen=True)
class Declaration:
    """What an adapter says of its library on one protocol."""

    features: frozenset[str]
    scope: Scope = "compatible"
    view: View | None = None
    speaks: str | None = None
    """If the subject is a gateway, the protocol of its clients."""


@dataclass(frozen=True)
class Tool:
    """A tool to offer to the model. Its schema requires no key, since that would hide a call run with `{}`."""

    name: str
    kind: ToolKind
    parameters: dict[str, Any]
    namespace: str | None = None


@dataclass(frozen=True)
class Request:
    """One replay, as an adapter sees it. It never shows the case's name or expectation."""

    protocol: str
    base_url: str
    api_key: str
    model: str
    prompt: str
    tools: list[Tool]
    chunks: Callable[[], Iterator[bytes]]
    """Yields the body's pieces in process, for a parser that has no HTTP of its own."""
    emit: Callable[[Event], None]
    """Records an event from a callback, which cannot yield."""
    mode: Mode = "turn"
    provider: str | None = None
    """Whose `model` it is, such as `deepseek`, in a case that sets one."""
    follow_up: str = FOLLOW_UP
    """The user's next message, in the mode `follow-up`."""


AdapterFunction = Callable[[Request], Iterable[Event] | AsyncIterator[Event]]


@dataclass(frozen=True)
class Adapter:
    """A function marked with `@adapter`. It can still be called as before."""

    function: AdapterFunction
    features: Mapping[str, Iterable[str]]
    library: str | None = None
    scope: Scope | Mapping[str, Scope] = "compatible"
    view: View | Mapping[str, View] | None = None

    def __call__(self, request: Request) -> Iterable[Event] | AsyncIterator[Event]:
        return self.function(request)

    def __get__(self, instance: object, owner: type) -> Self:
        """A marked method is bound like any other."""
        return self if instance is None else replace(self, function=types.MethodType(self.function, instance))


def adapter(
    features: Mapping[str, Iterable[str]],
    library: str | None = None,
    *,
    scope: Scope | Mapping[str, Scope] = "compatible",
    view: View | Mapping[str, View] | None = None,
) -> Callable[[AdapterFunction], Adapter]:
    """Marks a generator or an async generator as an adapter.

    `features` maps each protocol that the library speaks to what it supports there. `library` names the
    distribution whose version the reports show. `scope` and `view` may also be mappings by protocol.
    """
    return lambda function: Adapter(function, features, library, scope, view)
