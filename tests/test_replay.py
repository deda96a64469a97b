"""The replay's server and its log, as an HTTP client meets them."""

import gzip
import json
import uuid

import httpx
import pytest

from llm_conformance import Adapter, Failure, Finish, Text, ToolCall
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.log import HungUp, Received, Sent, WaitedOut
from llm_conformance.model.script import Script
from llm_conformance.model.transcript import Hold
from llm_conformance.replay import server
from llm_conformance.replay.scripting import offered_tools, script_for
from llm_conformance.subjects.loading import subject_for
from llm_conformance.transcripts.corpus import Corpus

FRAMES = [b"data: one\n\n", b"data: two\n\n"]
TURN = Received("POST", "", "transcript")


@pytest.fixture
def log_of(runner):
    def run(stream, hold=None, **delivery):
        script = Script("openai-chat", Delivery(**{"frames": FRAMES} | delivery), hold)
        return runner.replay(subject_for("a", Adapter(stream, {"openai-chat": []})), script)

    return run


@pytest.fixture
def replay(log_of):
    """Calls a function with a request, and gives its result."""

    def run(function, **delivery):
        results = []

        def stream(request):
            results.append(function(request))
            yield Finish("stop")

        log = log_of(stream, **delivery)
        assert results, log.events
        return results[0]

    return run


def as_it_comes(request):
    with httpx.stream("POST", request.base_url) as response:
        yield from (Text(piece.decode()) for piece in response.iter_raw())


def test_status_and_headers_reach_the_client(replay):
    response = replay(lambda request: httpx.post(request.base_url), status=429, headers={"retry-after": "0"})
    assert (response.status_code, response.content) == (429, b"".join(FRAMES))
    assert (response.headers["retry-after"], response.headers["connection"]) == ("0", "close")


def test_an_abort_cuts_the_body_over_http_and_in_process(replay):
    def both(request):
        pieces = []
        with httpx.stream("POST", request.base_url) as response, pytest.raises(httpx.RemoteProtocolError):
            pieces.extend(response.iter_raw())
        with pytest.raises(ConnectionError):
            pieces.extend(request.chunks())
        return pieces

    assert replay(both, abort=True) == FRAMES * 2


def test_only_what_is_below_the_base_url_is_answered(replay):
    def statuses(request):
        url = request.base_url
        responses = [httpx.post(f"{url}/v1/x?y=1", content=iter([b"a", b"b"])), httpx.get(url), httpx.post(f"{url}0")]
        return [response.status_code for response in responses]

    assert replay(statuses) == [200, 404, 404]


def test_a_compressed_request_is_read(replay):
    body = gzip.compress(json.dumps({"messages": [{"role": "tool"}]}).encode())
    response = replay(lambda request: httpx.post(request.base_url, content=body, headers={"content-encoding": "gzip"}))
    assert "end-of-replay" in response.text


@pytest.mark.parametrize("encode", [bytes, gzip.compress])
def test_a_request_over_the_limit_is_refused(replay, monkeypatch, encode):
    monkeypatch.setattr(server, "MAX_REQUEST_BYTES", 1000)
    headers = {} if encode is bytes else {"content-encoding": "gzip"}
    response = replay(lambda request: httpx.post(request.base_url, content=encode(b" " * 1001), headers=headers))
    assert response.status_code == 413


def test_a_hold_keeps_the_rest_back_until_its_event(log_of):
    log = log_of(as_it_comes, hold=Hold(after=1, until="text"))
    assert log.entries == [TURN, Sent(0, 0), Text("data: one\n\n"), Sent(0, 1), Text("data: two\n\n")]


def test_a_client_that_buffers_waits_a_hold_out(log_of, runner, monkeypatch):
    monkeypatch.setattr(runner, "patience", 0.1)
    log = log_of(lambda request: list(as_it_comes(request)), hold=Hold(after=1, until="text"))
    assert log.entries[:4] == [TURN, Sent(0, 0), WaitedOut("text"), Sent(0, 1)]


@pytest.mark.parametrize("after", [1, 2], ids=["in the body", "before its end"])
def test_a_hang_up_during_a_hold_is_logged(log_of, after):
    def leaves(request):
        with httpx.stream("POST", request.base_url) as response:
            next(response.iter_raw())
        yield Finish("stop")

    log = log_of(leaves, hold=Hold(after=after, until="end"))
    assert (log.all_of(Sent), log.all_of(HungUp)) == ([Sent(0, piece) for piece in range(after)], [HungUp(0)])


def test_a_client_that_reads_to_the_end_has_not_hung_up(log_of):
    assert log_of(as_it_comes, hold=Hold(after=2, until="text")).all_of(HungUp) == []


def test_equal_runs_give_equal_events(log_of):
    def stream(request):
        yield ToolCall(uuid.uuid4().hex, "lookup", input={})
        yield ToolCall("call_on_the_wire12345678", "lookup", input={})
        yield Failure(f"{request.base_url} {httpx.URL(request.base_url).path} {object()}")

    log = log_of(stream, frames=[b"call_on_the_wire12345678"])
    assert [event.id for event in log.events[:2]] == ["generated-1", "call_on_the_wire12345678"]
    assert log.events[2] == Failure("http://127.0.0.1/replay /replay <object object at 0x...>")


def test_a_tools_schema_lists_the_keys_and_requires_none():
    (tool,) = offered_tools(Corpus().get("openai-chat/nvidia-late-tool-split-arguments").transcript)
    assert (tool.name, tool.kind) == ("lookup", "function")
    assert tool.parameters == {"type": "object", "properties": {"city": {"type": "string"}}}


def test_a_tools_schema_does_not_call_a_number_beyond_doubles_an_integer():
    (tool,) = script_for(Corpus().get("openai-chat/integer-beyond-double").transcript).tools
    assert tool.parameters["properties"] == {"order": {"type": "number"}}
