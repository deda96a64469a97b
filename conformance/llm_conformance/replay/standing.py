"""A case that stays at one URL, for any number of conversations."""

from contextlib import AbstractContextManager
from urllib.parse import quote

from llm_conformance import protocols
from llm_conformance.model import json_values
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.transcript import Case
from llm_conformance.protocols import fields
from llm_conformance.replay.exchange import closing_reply
from llm_conformance.replay.server import ReplayServer


def mount_case(server: ReplayServer, case: Case) -> AbstractContextManager[str]:
    """Every request gets the case, except one that reports a tool's result: that gets a reply that ends the loop."""
    protocol, delivery = protocols.get(case.transcript.protocol), protocols.delivery_of(case.transcript)
    closing = closing_reply(protocol, "closing")

    def respond(target: str, body: bytes) -> Delivery | None:
        chosen = closing if _reports_result(body) and not delivery.refused else delivery
        return protocol.api.in_form_asked_for(
            chosen, target, fields.mapping(json_values.parse(body.decode(errors="replace")))
        )

    return server.mount(quote(case.id, errors="backslashreplace"), respond)


def _reports_result(body: bytes) -> bool:
    """Whether the conversation's last entry, or a part of it, is a tool's result in any protocol's words."""
    request = fields.mapping(json_values.parse(body.decode(errors="replace")))
    entries = fields.mappings(request.get("messages") or request.get("input") or request.get("contents"))
    last = entries[-1] if entries else {}
    return any(
        part.get("role") == "tool"
        or fields.text(part.get("type")).endswith(("tool_result", "call_output"))
        or "functionResponse" in part
        for part in (last, *fields.mappings(last.get("content") or last.get("parts")))
    )
