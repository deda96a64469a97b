"""The suite's own reference readers as an adapter. It shows that every case can be passed."""

import contextlib
import http.client
from collections.abc import Iterator
from urllib.parse import urlsplit

from llm_conformance import (
    Event,
    Failure,
    Finish,
    Reasoning,
    Request,
    Text,
    ToolAborted,
    ToolCall,
    Usage,
    adapter,
    protocols,
)
from llm_conformance.model.adapter import FEATURES
from llm_conformance.model.delivery import Delivery
from llm_conformance.protocols.reading import read


@adapter(dict.fromkeys(protocols.NAMES, FEATURES), library="pytest-llm-conformance")
def stream(request: Request) -> Iterator[Event]:
    protocol = protocols.get(request.protocol)
    turn = read(protocol, _post(request.base_url + protocol.path, protocol.request)).expect
    yield Reasoning(turn.reasoning)
    yield Text(turn.text)
    yield from (ToolCall(call.id, call.name, input=call.input) for call in turn.tool_calls)
    yield from (ToolAborted(call.id) for call in turn.unfinished_calls)
    if turn.usage:
        yield Usage(turn.usage.input_tokens, turn.usage.output_tokens)
    match turn.ending:
        case "error":
            yield Failure(turn.error or "the provider reported an error")
        case "cut":
            yield Failure("the stream stopped before its ending")
        case reason:
            yield Finish(reason)


def _post(url: str, body: bytes) -> Delivery:
    address = urlsplit(url)
    with contextlib.closing(http.client.HTTPConnection(address.netloc)) as connection:
        connection.request("POST", url.removeprefix(f"http://{address.netloc}"), body)
        with connection.getresponse() as response:
            try:
                return Delivery(frames=[response.read()], status=response.status)
            except http.client.IncompleteRead as cut:
                return Delivery(frames=[cut.partial], status=response.status, abort=True)
