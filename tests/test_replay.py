"""The replay, as an HTTP client meets it."""

import uuid

import httpx
import pytest

from llm_conformance import Adapter, Failure, Finish, Text, ToolCall, Usage, protocols
from llm_conformance.model.delivery import Delivery
from llm_conformance.protocols.reading import read
from llm_conformance.replay.tools import offered_tools
from llm_conformance.transcripts.corpus import Corpus

FRAMES = [b"data: one\n\n", b"data: two\n\n"]


@pytest.fixture
def replay(replayer):
    """Calls a function with a request, and gives its result."""

    def run(function, **delivery):
        results = []

        def stream(request):
            results.append(function(request))
            yield Finish("stop")

        protocol = protocols.get("openai-chat")
        trace = replayer.run(Adapter(stream, {}), protocol, Delivery(**{"frames": FRAMES} | delivery), [])
        assert results, trace.events
        return results[0]

    return run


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


def test_only_a_post_below_the_base_url_is_answered(replay):
    def statuses(request):
        url = request.base_url
        responses = [httpx.post(f"{url}/v1/x?y=1", content=iter([b"a", b"b"])), httpx.get(url), httpx.post(f"{url}0")]
        return [response.status_code for response in responses]

    assert replay(statuses) == [200, 404, 404]


def test_a_retry_gets_the_same_transcript(replay):
    bodies = replay(lambda request: [httpx.post(request.base_url, json={"n": 1}).content for _ in range(2)])
    assert bodies == [b"".join(FRAMES)] * 2


@pytest.mark.parametrize("name", protocols.NAMES)
def test_an_agent_loop_gets_a_closing_reply_that_leaves_no_trace(replayer, name):
    protocol, bodies = protocols.get(name), []

    def loop(request):
        for turn in range(3):
            bodies.append(httpx.post(request.base_url + protocol.path, json={"turn": turn}).content)
            said = read(protocol, Delivery(frames=bodies[-1:])).expect
            yield from map(Text, said.text)
            yield Usage(said.usage.input_tokens, said.usage.output_tokens)
            yield Finish(said.ending)

    transcript = Corpus().get(f"{name}/plain-text").transcript
    trace = replayer.run(Adapter(loop, {}), protocol, protocols.delivery_of(transcript), [])
    usage = transcript.expect.usage
    assert trace.events == [
        Text(transcript.expect.text),
        Usage(usage.input_tokens, usage.output_tokens),
        Finish("stop"),
    ]
    assert len(set(bodies)) == 3


def test_equal_runs_give_equal_events(replayer):
    def stream(request):
        yield ToolCall(uuid.uuid4().hex, "lookup", input={})
        yield ToolCall("call_on_the_wire12345678", "lookup", input={})
        yield Failure(f"{request.base_url} {httpx.URL(request.base_url).path} {object()}")

    delivery = Delivery(frames=[b"call_on_the_wire12345678"])
    trace = replayer.run(Adapter(stream, {}), protocols.get("openai-chat"), delivery, [])
    assert [event.id for event in trace.events[:2]] == ["generated-1", "call_on_the_wire12345678"]
    assert trace.events[2] == Failure("http://127.0.0.1/replay /replay <object object at 0x...>")


def test_a_tools_schema_lists_the_keys_and_requires_none():
    (tool,) = offered_tools(Corpus().get("openai-chat/nvidia-late-tool-split-arguments").transcript)
    assert (tool.name, tool.kind) == ("lookup", "function")
    assert tool.parameters == {"type": "object", "properties": {"city": {"type": "string"}}}
