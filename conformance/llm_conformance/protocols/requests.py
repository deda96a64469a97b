"""What a client asks of a provider, in no protocol's shapes, and the small answers that need no transcript."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, Literal

from llm_conformance.model.delivery import Delivery
from llm_conformance.protocols import fields

Role = Literal["user", "assistant"]


@dataclass(frozen=True)
class Part:
    """One thing in a history. It leaves out what clients spell anew in each request, such as cache markers."""

    kind: Literal["text", "call", "result", "other"]
    content: str = ""
    """The text, the id of the call, or the type of anything else."""


@dataclass(frozen=True)
class Entry:
    """One message or item of a history. A tool's result counts as the user's."""

    role: Role
    parts: list[Part]


@dataclass(frozen=True, kw_only=True)
class ModelRequest:
    model: str
    instructions: list[Part]
    history: list[Entry]
    tools: list[str]
    """Their names, or the types of built-in ones."""
    streams: bool
    previous_response: str = ""
    """The id of a response that the server has stored, which stands for the history before this one."""

    @property
    def is_whole(self) -> bool:
        """Whether it has all that a provider needs to answer."""
        return bool(self.model and self.history)

    @property
    def ends_with_results(self) -> bool:
        return bool(self.history) and any(part.kind == "result" for part in self.history[-1].parts)


class Api(ABC):
    """A protocol apart from its stream. `target` is a request's path and query, below the client's base URL."""

    @abstractmethod
    def is_turn_path(self, path: str) -> bool:
        """Whether this is where the protocol's clients ask for a turn."""

    @abstractmethod
    def read_request(self, target: str, body: dict[str, Any]) -> ModelRequest:
        """Never raises: what is missing or of the wrong type reads as empty."""

    @abstractmethod
    def reply(self, text: str, response_id: str) -> dict[str, Any]:
        """A whole turn that is not streamed, and counts no tokens."""

    @abstractmethod
    def model(self, name: str) -> dict[str, Any]:
        """The description of one model."""

    @abstractmethod
    def model_list(self, name: str) -> dict[str, Any]:
        """The list of models, with just this one."""

    @abstractmethod
    def token_count(self, path: str, tokens: int) -> dict[str, Any]:
        """The answer to a request that counts tokens or tokenizes."""

    def in_form_asked_for(self, delivery: Delivery, target: str, body: dict[str, Any]) -> Delivery | None:
        """A stream as this request would get it, or None if no provider would send it to such a request."""
        return delivery


def text_parts(content: Any) -> list[Part]:
    """Content that is a string or a list of typed parts, as most protocols have it. A string is one part."""
    if isinstance(content, str):
        return [Part("text", content)]
    return [text_part(part) for part in fields.mappings(content)]


def text_part(part: dict[str, Any]) -> Part:
    if isinstance(part.get("text"), str):
        return Part("text", part["text"])
    return Part("other", fields.text(part.get("type")))


def tokenization(tokens: int) -> dict[str, Any]:
    """What self-hosted servers answer at `/tokenize`, whichever protocol they speak."""
    return {"count": tokens, "tokens": list(range(tokens))}
