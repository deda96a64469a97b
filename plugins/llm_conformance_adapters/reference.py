"""The suite's own readers and writers as an adapter. It shows that every case can be passed, in every mode."""

import contextlib
import http.client
import json
from collections.abc import Generator, Iterator
from urllib.parse import urlsplit

from llm_conformance import (
    FEATURES,
    Cancelled,
    Discard,
    Event,
    Failure,
    Finish,
    FollowUp,
    Reasoning,
    Request,
    Text,
    ToolAborted,
    ToolCall,
    Usage,
    adapter,
    protocols,
)
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.transcript import Expect
from llm_conformance.protocols.history import Body, Turn
from llm_conformance.protocols.reading import read


@adapter(dict.fromkeys(protocols.NAMES, FEATURES), library="pytest-llm-conformance", view="result")
def stream(request: Request) -> Iterator[Event]:
    if request.mode in ("loop", "follow-up"):
        return _conversation(request)
    return _as_it_comes(request) if request.mode in ("live", "cancel") else _turn(request)


def _turn(request: Request) -> Iterator[Event]:
    protocol = protocols.get(request.protocol)
    form = protocol.non_streamed if request.mode == "non-streamed" else protocol
    *_, response = _post(request, form.request)
    turn = read(protocol, response).expect
    yield Text(turn.text)
    yield from _all_but_text(turn)


def _conversation(request: Request) -> Iterator[Event]:
    protocol = protocols.get(request.protocol)
    first = protocol.history.first_request(request.model, request.prompt, request.tools)
    *_, response = _post(request, _encoded(first))
    expect = read(protocol, response).expect
    turn = Turn(request=first, messages=protocol.framing.split(response.body).all_messages, expect=expect)
    yield from (ToolCall(call.id, call.name, input=call.input) for call in expect.tool_calls)
    results = [json.dumps(call.input) for call in expect.tool_calls]
    if results:
        *_, response = _post(request, _encoded(protocol.history.next_request(turn, results, None)))
    if request.mode == "follow-up":
        yield FollowUp()
        *_, response = _post(request, _encoded(protocol.history.next_request(turn, results, request.follow_up)))


def _as_it_comes(request: Request) -> Iterator[Event]:
    """Shows text as it arrives, stops at the last event, and tries a cut stream once more."""
    protocol = protocols.get(request.protocol)
    for attempts_left in (1, 0):
        shown = ""
        with contextlib.closing(_post(request, protocol.request)) as progress:
            for response in progress:
                reading = read(protocol, response)
                if reading.expect.text != shown:
                    yield Text(reading.expect.text.removeprefix(shown))
                    shown = reading.expect.text
                if shown and request.mode == "cancel":
                    progress.close()
                    yield Cancelled()
                    return
                messages = protocol.framing.split(response.body).messages
                if messages and protocol.structure.is_last(messages[-1]):
                    break
        if reading.expect.ending != "cut" or not attempts_left:
            break
        yield Discard()
    yield from _all_but_text(reading.expect)


def _all_but_text(turn: Expect) -> Iterator[Event]:
    yield Reasoning(turn.reasoning)
    yield from (ToolCall(call.id, call.name, input=call.input) for call in turn.tool_calls)
    yield from (ToolAborted(call.id) for call in turn.unfinished_calls)
    if usage := turn.usage:
        yield Usage(usage.input_tokens, usage.output_tokens, usage.cached_tokens, usage.reasoning_tokens)
    match turn.ending:
        case "error":
            yield Failure(turn.error or "the provider reported an error")
        case "cut":
            yield Failure("the stream stopped before its ending")
        case reason:
            yield Finish(reason)


def _encoded(body: Body) -> bytes:
    return json.dumps(body).encode()


def _post(request: Request, body: bytes) -> Generator[Delivery, None, None]:
    """Yields the response as far as it has come: at its end, and in the timed modes after each piece too."""
    address, protocol = urlsplit(request.base_url), protocols.get(request.protocol)
    streamed = request.mode != "non-streamed"
    with contextlib.closing(http.client.HTTPConnection(address.netloc)) as connection:
        connection.request("POST", address.path + (protocol if streamed else protocol.non_streamed).path, body)
        with connection.getresponse() as response:
            pieces, is_cut = [], False
            try:
                while piece := response.read1():
                    pieces.append(piece)
                    if request.mode in ("live", "cancel"):
                        yield Delivery(frames=list(pieces), status=response.status)
                is_cut = bool(response.length)  # what its Content-Length still promises
            except http.client.IncompleteRead:
                is_cut = True
            yield Delivery(frames=pieces, status=response.status, abort=is_cut, streamed=streamed)
