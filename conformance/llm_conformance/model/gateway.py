"""A gateway: a server that clients speak one protocol to, and that asks a provider in the same or another."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from llm_conformance.model.adapter import Scope
from llm_conformance.model.script import MODEL


@dataclass(frozen=True)
class Upstream:
    """The provider that a gateway is to ask. It is the suite's replay, and stays the same for the whole run."""

    base_url: str
    """It answers below any path, with or without `/v1`."""
    api_key: str
    model: str = MODEL


@dataclass(frozen=True)
class Endpoint:
    """What a client of the gateway needs to know."""

    base_url: str
    """As the official SDK takes it, so OpenAI's ends in `/v1` and Anthropic's does not."""
    model: str | Mapping[str, str] = MODEL
    """It may be a mapping by upstream protocol. `{model}` in it stands for the name that each case has."""
    api_key: str = field(default="local", repr=False)
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)


GatewayFunction = Callable[[Upstream], Iterator[Endpoint]]


@dataclass(frozen=True)
class Gateway:
    """A function marked with `@gateway`. It can still be called as before."""

    function: GatewayFunction
    speaks: str
    upstreams: Mapping[str, Iterable[str]]
    library: str | None = None
    scope: Scope | Mapping[str, Scope] = "compatible"
    version: str | None = None
    name: str | None = None

    def __call__(self, upstream: Upstream) -> Iterator[Endpoint]:
        return self.function(upstream)


def gateway(
    speaks: str,
    upstreams: Mapping[str, Iterable[str]],
    library: str | None = None,
    *,
    scope: Scope | Mapping[str, Scope] = "compatible",
    version: str | None = None,
    name: str | None = None,
) -> Callable[[GatewayFunction], Gateway]:
    """Marks a generator that starts a gateway, yields its `Endpoint`, and then stops it.

    `speaks` is the protocol of its clients, and `upstreams` maps each protocol that it can ask in to what it supports
    there. `version` is for a `library` that is not installed beside the suite. `name` is what reports and baselines
    call it, in place of the word that selects it.
    """
    return lambda function: Gateway(function, speaks, upstreams, library, scope, version, name)
