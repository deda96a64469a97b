"""Decides what each request of a conversation gets.

A client asks for more than its turn. It may count tokens first, ask for a title beside the turn, retry with a changed
body, and send its tools' results afterwards, and some of these race each other. So neither their order nor their
bytes tell which one is the turn. The router has the protocol read each request, and takes the first row that fits:

1. It asks about models or the server, counts tokens or tokenizes, or is a HEAD. It gets a plausible answer.
2. It ends with tool results, or carries on a history that got the transcript. It gets a next turn, which ends the loop.
3. It is a whole model request that does not ask for a stream. It gets a short answer.
4. Anything else gets the transcript: the turn, a retry, a streamed title, or `{}`.

In the mode `non-streamed` the third row is reversed: a request that asks for a stream gets the short answer. In `loop`
and `follow-up`, a later request whose JSON is broken is refused, as a provider would refuse it.

The last row is the widest on purpose. A client that asks twice gets the same calls twice, as it might from a provider,
and what it does with them is judged.
"""

import itertools
import json
import re
import threading
from typing import Any

from msgspec import Struct

from llm_conformance import protocols
from llm_conformance.model import json_values
from llm_conformance.model.adapter import Request
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.log import Purpose
from llm_conformance.model.modes import HISTORY_MODES
from llm_conformance.model.requests import ModelRequest, Part
from llm_conformance.model.script import CLOSING_TEXT, SHORT_TEXT, Script
from llm_conformance.model.transcript import Hold
from llm_conformance.model.turn import End, Say
from llm_conformance.protocols import fields
from llm_conformance.protocols.base import Protocol
from llm_conformance.protocols.requests import counts_tokens

_MODELS_PATH = re.compile(r"/models(?:/(?P<name>.+))?$")
_TOKENS_COUNTED = 12
_NEXT_TURN_ID = "closing"
_MOST_HISTORIES = 10_000  # `serve` may run for weeks


class Answer(Struct, frozen=True):
    taken_for: Purpose
    delivery: Delivery
    hold: Hold | None = None
    body: dict[str, Any] = {}
    """That of the request, if it asks for a turn in the script's protocol."""


class Router:
    """For one script, and any number of conversations and threads."""

    def __init__(self, script: Script) -> None:
        self.protocol = protocols.get(script.protocol)
        self.script = script
        self._reply_numbers = itertools.count(1)
        self._lock = threading.Lock()
        self._answered: dict[int, set[int]] = {}
        """The hash of each history that got the transcript, with those of the model, tools and instructions."""

    def route(self, method: str, target: str, body: bytes) -> Answer:
        """`target` is the request's path and query, below the base URL."""
        path = target.partition("?")[0].rstrip("/")
        value = fields.mapping(json_values.parse(body.decode(errors="replace")))
        if side_answer := self._side_answer(method, path, value):
            return side_answer
        if method != "POST":
            return Answer("unknown", refusal(404, "The replay answers a POST, a HEAD and a request for its models."))

        if not value and self.script.mode in HISTORY_MODES and self._answered and _is_broken_json(body):
            return Answer("broken-json", refusal(400, "The request's body is not valid JSON."))

        addressed = self._protocol_at(path)
        request = addressed.api.read_request(target, value)
        wants_one_reply = request.is_whole and not request.streams
        logged = value if addressed is self.protocol else {}
        if request.ends_with_results or self._carries_on(request):
            reply_id = f"{_NEXT_TURN_ID}{next(self._reply_numbers)}"
            closing = _stock_turn(CLOSING_TEXT, reply_id, addressed, wants_one_reply, target, value)
            return Answer("next-turn", closing, body=logged)
        if wants_one_reply if self.script.streams else (request.streams or addressed is not self.protocol):
            reply_id = f"short{next(self._reply_numbers)}"
            short = _stock_turn(SHORT_TEXT, reply_id, addressed, not request.streams, target, value)
            return Answer("streamed" if request.streams else "not-streamed", short, body=logged)
        is_repeat = self._remember(request)
        if is_repeat and self.script.retry:
            retry = self.protocol.api.in_form_asked_for(self.script.retry, target, value)
            return Answer("retry", retry or self.script.retry, body=logged)
        return self.transcript(target, value)

    def transcript(self, target: str, body: dict[str, Any]) -> Answer:
        delivery = self.protocol.api.in_form_asked_for(self.script.delivery, target, body)
        if delivery is None:
            return Answer("no-such-form", refusal(400, "This stream does not exist in the form that was asked for."))
        return Answer("transcript", delivery, self.script.hold, body)

    def plain_turn(self, reply_id: str, target: str, body: dict[str, Any]) -> Delivery:
        """The turn that ends a loop, in the form of the transcript that this request would get."""
        return _stock_turn(CLOSING_TEXT, reply_id, self.protocol, not self.script.streams, target, body)

    def _side_answer(self, method: str, path: str, body: dict[str, Any]) -> Answer | None:
        api = self.protocol.api
        if method == "HEAD":
            return Answer("probe", Delivery(frames=[], headers={"content-type": "application/json"}))
        if method == "GET" and (models := _MODELS_PATH.search(path)):
            return Answer(
                "models", _as_json(api.model(models["name"]) if models["name"] else api.model_list(self.script.model))
            )
        if own_answer := api.own_side_answer(path, body, self.script.model):
            return Answer("models", _as_json(own_answer))
        if method == "POST" and counts_tokens(path):
            return Answer("token-count", _as_json(api.token_count(path, _TOKENS_COUNTED)))
        return None

    def _protocol_at(self, path: str) -> Protocol:
        """A client may use another protocol on the side, as when it streams with Responses and titles with Chat."""
        for name in (self.protocol.name, *protocols.NAMES) if path else ():
            if protocols.get(name).api.is_turn_path(path):
                return protocols.get(name)
        return self.protocol

    def _carries_on(self, request: ModelRequest) -> bool:
        """Whether the request adds to a history that got the transcript.

        What it adds need not hold the model's turn: after an empty answer, some agents only add a message of their
        own. After a failure, though, that is a retry. A request for a title can begin with the same prompt too, but
        with another model, tools or instructions.
        """
        if request.previous_response:
            in_quotes = json.dumps(request.previous_response).encode()
            if _NEXT_TURN_ID in request.previous_response or in_quotes in self.script.delivery.body:
                return True
        if self.script.mode == "follow-up" and any(Request.follow_up in part.content for part in request.parts):
            return True  # even if the client has dropped all that came before, or merged it into this message
        if self.script.delivery.refused:  # an error status is no turn
            return False
        parts = _flattened(request)
        from_model = [index for index, (role, _) in enumerate(parts) if role == "assistant"]
        from_transcript = [index for index in from_model if self._may_be_from_transcript(parts[index][1])]
        setup = _setup_hash(request)
        with self._lock:
            for length, beginning in enumerate(_prefix_hashes(parts)[:-1], 1):
                setups = self._answered.get(beginning, ())
                if setups and from_transcript and from_transcript[-1] >= length:
                    return True
                if setup in setups and (not self.script.fails or (from_model and from_model[-1] >= length)):
                    return True
        return False

    def _may_be_from_transcript(self, part: Part) -> bool:
        """Not so the words that an application puts in the model's mouth."""
        text, said = part.content.strip(), self.script.text.strip()
        return part.kind != "text" or text in said or bool(said and said in text)

    def _remember(self, request: ModelRequest) -> bool:
        """Notes that this history is getting the transcript. True if it has had it before."""
        history = (_prefix_hashes(_flattened(request)) or [0])[-1]
        setup = _setup_hash(request)
        with self._lock:
            setups = self._answered.setdefault(history, set())
            is_repeat = setup in setups
            setups.add(setup)
            if len(self._answered) > _MOST_HISTORIES:
                del self._answered[next(iter(self._answered))]
        return is_repeat


def _stock_turn(
    text: str, reply_id: str, protocol: Protocol, is_one_reply: bool, target: str, body: dict[str, Any]
) -> Delivery:
    """A turn that says this and counts no tokens, in the form that the request asks for."""
    steps = (Say(text), End("stop"))
    write = protocol.replies.write if is_one_reply else protocol.write
    delivery = protocol.delivery(protocol.api.with_server_results(write(steps, reply_id), body))
    if is_one_reply:
        return delivery
    return protocol.api.in_form_asked_for(delivery, target, body) or delivery


def _is_broken_json(body: bytes) -> bool:
    """Not so a body in an encoding that the replay lacks, or one that is only too deep for it."""
    try:
        json.loads(body.decode(errors="replace"))
    except json.JSONDecodeError:
        return body.startswith(b"{")
    except (ValueError, RecursionError):
        pass
    return False


def refusal(status: int, message: str) -> Delivery:
    return _as_json({"error": {"message": message}}, status)


def _as_json(value: dict[str, Any], status: int = 200) -> Delivery:
    return Delivery(frames=[json.dumps(value).encode()], status=status, headers={"content-type": "application/json"})


def _flattened(request: ModelRequest) -> list[tuple[str, Part]]:
    """Clients merge neighbouring messages of one role, so histories are compared part by part."""
    parts: list[tuple[str, Part]] = []
    for entry in request.history:
        parts += [(entry.role, part) for part in entry.parts or [Part("other")]]
    return parts


def _prefix_hashes(parts: list[tuple[str, Part]]) -> list[int]:
    """The hash of the first part, of the first two, and so on."""
    hashes = [0]
    for part in parts:
        hashes.append(hash((hashes[-1], part)))
    return hashes[1:]


def _setup_hash(request: ModelRequest) -> int:
    return hash((request.model, tuple(request.tools), tuple(request.instructions)))
