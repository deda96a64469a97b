"""The replay answers as Gemini would: as events or as an array, and with only what the request opted in to."""

import json
import urllib.error
import urllib.request

import msgspec
import pytest

from clients.gemini import GeminiArrayClient, GeminiClient
from llm_conformance import Adapter, Finish, protocols
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.script import CLOSING_TEXT, Script
from llm_conformance.protocols.gemini import PROTOCOL
from llm_conformance.protocols.reading import read
from llm_conformance.subjects.loading import subject_for
from llm_conformance.transcripts.corpus import Corpus

CORPUS = Corpus()
CASES = CORPUS.select(["gemini/*"])
ARRAY, EVENTS = GeminiArrayClient.path, GeminiClient.path


def delivery_of(name):
    return protocols.delivery_of(CORPUS.get(f"gemini/{name}").transcript)


def answer(delivery, target):
    return PROTOCOL.api.in_form_asked_for(delivery, target, json.loads(PROTOCOL.request))


def fetch(runner, name, target, bodies=(b"{}",)):
    """The content type and the body of the last response, over a real socket."""
    responses = []

    def post(request):
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        for body in bodies:
            try:
                response = opener.open(request.base_url + target, body)
            except urllib.error.HTTPError as refusal:
                response = refusal
            with response:
                responses.append((response.headers.get_content_type(), response.read()))
        yield Finish("stop")

    runner.replay(subject_for("post", Adapter(post, {"gemini": []})), Script("gemini", delivery_of(name)))
    return responses[-1]


@pytest.mark.parametrize("client", [GeminiClient, GeminiArrayClient])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case.id)
def test_a_correct_client_passes_in_either_form(runner, client, case):
    trial = runner.try_case(client.subject(), case)
    assert (trial.error, trial.verdict.violations) == (None, [])
    assert bool(trial.skipped) == (client is GeminiArrayClient and case.id.startswith("gemini/done-"))


@pytest.mark.parametrize("name", ["plain-text", "array-split-across-reads"])
@pytest.mark.parametrize(
    ("target", "content_type", "start"),
    [
        (ARRAY, "application/json", b"[{\n"),
        (f"{ARRAY}?alt=json&key=alt%3Dsse", "application/json", b"[{\n"),
        (f"{ARRAY}?key=k&alt=sse", "text/event-stream", b"data: {"),
        (f"{ARRAY}?%24alt=sse", "text/event-stream", b"data: {"),
        ("/some/other/path", "text/event-stream", b"data: {"),
    ],
)
def test_the_address_chooses_the_form(runner, name, target, content_type, start):
    found_type, body = fetch(runner, name, target)
    assert (found_type, body[: len(start)]) == (content_type, start)


def test_an_http_error_is_the_arrays_one_element(runner):
    error = json.loads(delivery_of("http-429").body)
    assert json.loads(fetch(runner, "http-429", ARRAY)[1]) == [error]
    assert json.loads(fetch(runner, "http-429", EVENTS)[1]) == error


def test_a_proxys_error_page_stays_as_it_is():
    page = Delivery(status=502, frames=[b"<html>Bad gateway</html>"])
    assert answer(page, ARRAY) == page


def test_the_reply_that_closes_an_agent_loop_is_an_array_too(runner):
    results = json.dumps({"contents": [{"parts": [{"functionResponse": {"name": "lookup"}}]}]}).encode()
    first, _ = json.loads(fetch(runner, "one-call", ARRAY, [b"{}", results])[1])
    assert first["candidates"][0]["content"]["parts"] == [{"text": CLOSING_TEXT}]


def test_a_client_that_opts_in_to_nothing_is_spared_what_it_would_never_get(runner):
    class Modest(GeminiClient):
        body = None

    skipped = {case.id for case in CASES if runner.try_case(Modest.subject(), case).skipped}
    assert skipped == {case.id for case in CORPUS.select(["gemini/partial-args*", "gemini/second-candidate"])}


def test_a_request_may_opt_in_with_snake_case():
    body = json.dumps({"tool_config": {"function_calling_config": {"stream_function_call_arguments": True}}})
    assert PROTOCOL.api.in_form_asked_for(delivery_of("partial-args"), EVENTS, json.loads(body)) == delivery_of(
        "partial-args"
    )


def test_chunks_gives_events(runner):
    class InProcess(GeminiClient):
        in_process = True

    trial = runner.try_case(InProcess.subject(), CORPUS.get("gemini/array-split-across-reads"))
    assert (trial.log.requests[0].method, trial.skipped, trial.verdict.violations) == ("chunks()", None, [])


def test_a_frame_stays_a_piece_and_an_abort_leaves_the_array_open():
    whole, aborted = (answer(delivery_of(name), ARRAY) for name in ("plain-text", "connection-cut"))
    assert [piece[:1] for piece in whole.pieces] == [b"[", b",", b","]
    assert json.loads(whole.body) == [json.loads(frame[6:]) for frame in delivery_of("plain-text").frames]
    assert (aborted.abort, len(aborted.pieces), aborted.body[-2:]) == (True, 2, b"}\n")


def test_escapes_and_numbers_keep_their_spelling():
    events = Delivery(frames=[rb'data: {"a":"\u003c, {\ud83d","b":[1.0,1e400,{}]}' + b"\n\n"])
    there_and_back = answer(answer(events, ARRAY), EVENTS)
    assert there_and_back.body == rb'data: {"a": "\u003c, {\ud83d","b": [1.0,1e400,{}]}' + b"\r\n\r\n"


@pytest.mark.parametrize(("source", "target"), [(EVENTS, ARRAY), (ARRAY, EVENTS)])
def test_a_cut_in_a_string_stays_on_its_byte(source, target):
    delivery, word = answer(delivery_of("utf8-split-across-reads"), source), "東京".encode()
    for inside in range(len(word) + 1):
        cut = msgspec.structs.replace(delivery, cuts=[delivery.body.index(word) + inside])
        first, second = answer(cut, target).pieces
        assert first.endswith(b'"' + word[:inside])
        assert second.startswith(word[inside:] + b'"')


@pytest.mark.parametrize("body", [b"data: [DONE]\n\n", b'data: {"a":\n\n', b"<html>\n", b"data: [DO"])
def test_debris_has_no_counterpart_in_an_array(body):
    assert answer(Delivery(frames=[body]), ARRAY) is None


def readings(delivery):
    found = read(PROTOCOL, delivery)
    return [found.expect, *(other.over(found.expect) for other in found.tolerate)]


@pytest.mark.parametrize("abort", [False, True])
@pytest.mark.parametrize(("source", "target"), [(EVENTS, ARRAY), (ARRAY, EVENTS)])
@pytest.mark.parametrize("name", ["usage-only-chunk", "utf8-split-across-reads", "error-outside-framing"])
def test_every_prefix_means_the_same_in_the_other_form(name, source, target, abort):
    """A client is judged by the first form's readings, so the other form may allow none beyond them."""
    body = answer(delivery_of(name), source).body
    prefixes = [Delivery(frames=[body[:end]], abort=abort) for end in range(len(body) + 1)]
    pairs = [(prefix, other) for prefix in prefixes if (other := answer(prefix, target))]
    assert len(pairs) > len(prefixes) / 2
    for prefix, other in pairs:
        allowed, (meaning, *others) = readings(prefix), readings(other)
        assert meaning == allowed[0], prefix
        assert all(reading in allowed for reading in others), prefix
