"""How a protocol reads a request, and the small answers that need no transcript."""

import re
from abc import ABC, abstractmethod
from typing import Any

from llm_conformance.framing import Message
from llm_conformance.model import json_values
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.requests import ModelRequest, Part
from llm_conformance.model.transcript import Tokens, Wire
from llm_conformance.protocols import fields

_TOKEN_ENDPOINT = re.compile(r"(?i)(tokeniz[\w-]*|token[_-]?count(er)?|(count|compute|input)[_-]?tokens)$")


class Api(ABC):
    """A protocol apart from its stream. `target` is a request's path and query, below the client's base URL."""

    history_key: str
    """The key of a request under which its history is."""

    @abstractmethod
    def is_turn_path(self, path: str) -> bool:
        """Whether this is where the protocol's clients ask for a turn."""

    @abstractmethod
    def read_request(self, target: str, body: dict[str, Any]) -> ModelRequest:
        """Never raises: what is missing or of the wrong type reads as empty."""

    @abstractmethod
    def model(self, name: str) -> dict[str, Any]:
        """The description of one model."""

    @abstractmethod
    def model_list(self, name: str) -> dict[str, Any]:
        """The list of models, with just this one."""

    @abstractmethod
    def token_count(self, path: str, tokens: int) -> dict[str, Any]:
        """The answer to a request that counts tokens or tokenizes."""

    def own_side_answer(self, path: str, body: dict[str, Any], model: str) -> dict[str, Any] | None:
        """The answer to a question about the server or its model that only this protocol has, or None for any other."""
        return None

    def server_results(self, body: dict[str, Any]) -> list[dict[str, Any]]:
        """The result of each of the server's own calls that the request leaves open."""
        return []

    def with_server_results(self, closing: Wire, body: dict[str, Any]) -> Wire:
        """A next turn that first settles the server's own calls which the request leaves open, as a provider would."""
        return closing

    def in_form_asked_for(self, delivery: Delivery, target: str, body: dict[str, Any]) -> Delivery | None:
        """A stream as this request would get it, or None if no provider would send it to such a request."""
        return delivery

    def client_headers(self, api_key: str) -> dict[str, str]:
        """Those that the official SDK sends, and that a server may insist on."""
        return {"authorization": f"Bearer {api_key}", "accept": "application/json"}

    def client_path(self, base_url: str, stream_path: str, model: str, streams: bool) -> str:
        """Where the official SDK posts, below its base URL."""
        return stream_path

    def client_request(self, first: dict[str, Any], streams: bool, reasons: bool) -> dict[str, Any]:
        """A history's first request as an application makes it: for usage, and for reasoning if it `reasons`."""
        return first if streams else {key: value for key, value in first.items() if key != "stream"}

    def stated_usage(self, messages: list[Message]) -> Tokens | None:
        """The last totals in a response, as they stand, even if its other counts contradict them."""
        for message in reversed(messages):
            if tokens := fields.tokens(*self._totals(fields.mapping(message.value))):
                return tokens
        return None

    @abstractmethod
    def _totals(self, value: dict[str, Any]) -> tuple[Any, Any]:
        """What a message or a reply has for its input and output tokens."""


def text_parts(content: Any) -> list[Part]:
    """Content that is a string or a list of typed parts, as most protocols have it. A string is one part."""
    if isinstance(content, str):
        return [Part("text", content)]
    return [text_part(part) for part in fields.mappings(content)]


def text_part(part: dict[str, Any]) -> Part:
    if isinstance(part.get("text"), str):
        return Part("text", part["text"])
    return Part("other", fields.text(part.get("type")))


def input_from(arguments: Any) -> Any:
    """A call's input from its JSON text, which stays text if it is broken. No text at all is no arguments."""
    if not isinstance(arguments, str | None):
        return arguments
    if (arguments or "").strip() in ("", "null"):
        return {}
    value = json_values.parse(arguments or "")
    return arguments if value is json_values.BROKEN or json_values.depth(value) > json_values.DEEPEST else value


def counts_tokens(path: str) -> bool:
    """Whether it is an endpoint that counts tokens or tokenizes, as the vendors, servers and gateways name theirs."""
    return bool(_TOKEN_ENDPOINT.search(path))


def tokenization(tokens: int) -> dict[str, Any]:
    """What self-hosted servers answer at `/tokenize`, whichever protocol they speak."""
    return {"count": tokens, "tokens": list(range(tokens))}
