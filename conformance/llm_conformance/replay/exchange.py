"""What one replay answers to each request."""

import itertools
import threading

from llm_conformance.model import json_values
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.turn import End, Say
from llm_conformance.protocols import fields
from llm_conformance.protocols.base import Protocol

CLOSING_TEXT = "[[end-of-replay]]"


def closing_reply(protocol: Protocol, response_id: str) -> Delivery:
    """A turn that ends an agent's loop."""
    return protocol.delivery(protocol.write((Say(CLOSING_TEXT), End("stop")), response_id))


class Exchange:
    """The first request and its retries get the delivery. An agent loop's next request gets a reply that ends it."""

    def __init__(self, protocol: Protocol, delivery: Delivery) -> None:
        self.protocol = protocol
        self.delivery = delivery
        self.contacted = False
        self.unanswered = False
        self._first_body = b""
        self._replies = itertools.count(1)
        self._lock = threading.Lock()

    def answer(self, target: str, body: bytes) -> Delivery | None:
        """The response to a POST, or None if the delivery has no form that the request accepts."""
        with self._lock:
            if not self.contacted:
                self.contacted, self._first_body = True, body
        delivery = self.delivery
        if not delivery.refused and body != self._first_body:
            delivery = closing_reply(self.protocol, f"closing{next(self._replies)}")
        answer = self.protocol.api.in_form_asked_for(
            delivery, target, fields.mapping(json_values.parse(body.decode(errors="replace")))
        )
        self.unanswered |= answer is None
        return answer
