"""What a command line says of gateways: one that is already running, and where any of them finds its upstream."""

import contextlib
import ipaddress
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from llm_conformance import protocols
from llm_conformance.credentials import is_secret_name, mask_credentials
from llm_conformance.model.errors import UserError, choices
from llm_conformance.model.gateway import Endpoint, Gateway, Upstream
from llm_conformance.subjects import Subject
from llm_conformance.subjects.loading import subject_for_gateway

KEY_VARIABLE = "LLM_CONFORMANCE_GATEWAY_KEY"
_USUAL_FEATURES = "tools,usage"
_OF_A_RUNNING_GATEWAY = ("route", "model", "key", "header", "features", "scope")
_ROUTE_EXAMPLE = "Write --adapter-route=CLIENT:UPSTREAM, such as anthropic-messages:openai-chat."


@dataclass(frozen=True, kw_only=True)
class GatewayOptions:
    """Each is `--adapter-NAME`, as it was typed."""

    gateway: str | None = None
    route: str | None = None
    port: str | None = None
    listen: str | None = None
    model: str | None = None
    key: str | None = None
    header: Sequence[str] | None = None
    features: str | None = None
    scope: str | None = None

    def applied_to(self, subjects: list[Subject], resources: contextlib.ExitStack) -> list[Subject]:
        """The subjects, with the running gateway if there is one. All the gateways get one upstream address."""
        if self.gateway:
            running = self._running_gateway()
            resources.callback(running.close)
            subjects = [*subjects, running]
        for name in () if self.gateway else _OF_A_RUNNING_GATEWAY:
            if getattr(self, name):
                raise UserError(f"--adapter-{name} is for a gateway that is running", "Add --adapter-gateway=URL.")
        if any(subject.is_gateway for subject in subjects):
            self._share_upstream(subjects)
        elif self.port or self.listen:
            raise UserError(f"--adapter-{'port' if self.port else 'listen'} needs a gateway", "No adapter here is one.")
        return subjects

    def _share_upstream(self, subjects: list[Subject]) -> None:
        from llm_conformance.subjects.gateway import GatewaySubject, UpstreamAddress

        upstream = UpstreamAddress(self._port(), self._host())
        for subject in subjects:
            if isinstance(subject, GatewaySubject):
                subject.upstream = upstream
                subject.options += self._as_typed("port", "listen")
        if upstream.port:
            try:
                _ = upstream.server  # a port that is taken is bad input, and refused before any test
            except UserError as error:
                hint = "Choose another with --adapter-port. --adapter-listen must be an address of this machine."
                raise UserError(error.message, hint) from None

    def _running_gateway(self) -> Subject:
        from llm_conformance.subjects.gateway import check_endpoint

        client, upstream = self._route()
        if not self.port:
            hint = "Add --adapter-port=8765, and set the gateway up to ask http://127.0.0.1:8765."
            raise UserError("--adapter-gateway needs a port for the gateway's upstream", hint)
        usual = Endpoint(self.gateway or "")
        key = self.key or os.environ.get(KEY_VARIABLE, "").strip() or usual.api_key
        endpoint = Endpoint(usual.base_url, self.model or usual.model, key, self._headers())
        check_endpoint(endpoint, [upstream])

        def already_running(upstream: Upstream) -> Iterator[Endpoint]:
            yield endpoint

        features = (_USUAL_FEATURES if self.features is None else self.features).replace(",", " ").split()
        scope = self.scope or "compatible"
        gateway = Gateway(already_running, client, {upstream: features}, scope=scope)  # type: ignore[arg-type]
        subject = subject_for_gateway(f"{client}-over-{upstream}", gateway)
        # Reports are made to be shared, so their commands have no key.
        subject.options = self._as_typed("gateway", "route", "model", "features", "scope")
        for name, value in endpoint.headers.items():
            subject.options.append(
                f"--adapter-header={name}:{'***' if is_secret_name(name) else mask_credentials(value)}"
            )
        return subject

    def _route(self) -> tuple[str, str]:
        client, _, upstream = (part.strip() for part in (self.route or "").partition(":"))
        if not (client and upstream):
            problem = f"{self.route} is no route" if self.route else "--adapter-gateway needs a route"
            raise UserError(problem, _ROUTE_EXAMPLE)
        for name in (client, upstream):
            if name not in protocols.NAMES:
                raise UserError(
                    f"the route has the unknown protocol {name}", choices(name, protocols.NAMES, "Protocols")
                )
        return client, upstream

    def _headers(self) -> dict[str, str]:
        headers = {}
        for line in self.header or []:
            name, colon, value = line.partition(":")
            # With a space before it, the colon is in the value, and no part of that may be shown as a name.
            if not colon or " " in name.strip():
                raise UserError(
                    "an --adapter-header has no colon after its name", "Write --adapter-header='Name: value'."
                )
            headers[name.strip()] = value.strip()
        return headers

    def _port(self) -> int:
        if self.port is None:
            return 0
        if not (self.port.isdecimal() and len(self.port) <= 5 and 0 < int(self.port) < 2**16):
            raise UserError(f"--adapter-port cannot be {self.port}", "Give a number from 1 to 65535.")
        return int(self.port)

    def _host(self) -> str:
        try:
            return str(ipaddress.IPv4Address("127.0.0.1" if self.listen in (None, "localhost") else self.listen))
        except ValueError:
            hint = "Give an IPv4 address of this machine, such as 172.17.0.1, or 0.0.0.0 for all of them."
            raise UserError(f"--adapter-listen cannot be {self.listen}", hint) from None

    def _as_typed(self, *names: str) -> list[str]:
        return [f"--adapter-{name}={getattr(self, name)}" for name in names if getattr(self, name) is not None]
