"""Parts: those that a stream adds up to, and those in a request's contents."""

import base64
from collections import deque
from dataclasses import dataclass
from typing import Any

from llm_conformance.model.requests import Place
from llm_conformance.model.transcript import FinishedCall
from llm_conformance.protocols import fields
from llm_conformance.protocols.gemini.api import field_at, repeated
from llm_conformance.protocols.history import Body, Turn

PlacedPart = tuple[Place, Body]

_STAND_INS = ("skip_thought_signature_validator", "context_engineering_is_the_way_to_go")


def signature_of(part: Body) -> str:
    """In one spelling, since Google takes bytes in either base64 alphabet, padded or not."""
    return _url_safe(fields.text(field_at(part, "thoughtSignature")))


def is_stand_in(signature: str) -> bool:
    """Whether it is a value that Google takes for a call which has no signature. Clients send it plain or encoded."""
    return any(signature in (word, _url_safe(base64.b64encode(word.encode()).decode())) for word in _STAND_INS)


def _url_safe(encoded: str) -> str:
    return encoded.replace("+", "-").replace("/", "_").rstrip("=")


def wire_parts(turn: Turn) -> list[Body]:
    """The first candidate's parts, with each finished call whole in a part of its own, and no other call."""
    finished = deque(turn.expect.tool_calls)
    parts = []
    for message in turn.messages:
        candidates = fields.mappings(fields.mapping(message.value).get("candidates"))
        candidate = next((candidate for candidate in candidates if not candidate.get("index")), {})
        for part in fields.mappings(fields.mapping(candidate.get("content")).get("parts")):
            if part.get("functionCall") is None:
                parts.append(part)
                continue
            if part.get("text"):
                parts.append({"text": part["text"]})
            if finished and fields.mapping(part["functionCall"]).get("name") == finished[0].name:
                parts.append(_call_part(finished.popleft(), part.get("thoughtSignature")))
    return parts


def _call_part(call: FinishedCall, signature: Any) -> Body:
    part = {"functionCall": ({"id": call.id} if call.id else {}) | {"name": call.name, "args": call.input}}
    return part | {"thoughtSignature": signature} if signature else part


@dataclass
class SentContent:
    is_model: bool
    place: Place
    parts: list[PlacedPart]

    def having(self, key: str) -> list[PlacedPart]:
        return [(place, part) for place, part in self.parts if field_at(part, key) is not None]


def sent_contents(request: Body) -> list[SentContent]:
    """Neighbouring contents of the model count as one, since Google's own SDKs keep one for each chunk."""
    contents: list[SentContent] = []
    for index, content in enumerate(repeated(request.get("contents"))):
        place = ("contents", index)
        is_model = content.get("role") == "model"
        if not (is_model and contents and contents[-1].is_model):
            contents.append(SentContent(is_model, place, []))
        for number, part in enumerate(repeated(content.get("parts"))):
            contents[-1].parts.append(((*place, "parts", number), part))
    return contents


def current_steps(request: Body) -> list[SentContent]:
    """The model's contents since the user last spoke. Gemini checks the signatures of no others."""
    steps: list[SentContent] = []
    for content in sent_contents(request):
        if content.is_model:
            steps.append(content)
        elif not content.having("functionResponse"):
            steps = []
    return steps
