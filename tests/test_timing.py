"""`live` and `cancel`: a right client never waits, and the order of the log decides."""

import httpx
import pytest

from clients.styles import CORRECT
from clients.timing import timely
from llm_conformance import Adapter, Cancelled, Failure, Finish, Text
from llm_conformance.model.log import WaitedOut
from llm_conformance.model.modes import TIMED_MODES, modes_of
from llm_conformance.subjects.loading import load_adapter, subject_for
from llm_conformance.transcripts.corpus import Corpus

CORPUS = Corpus()


def timed_tests(protocol):
    cases = CORPUS.select([f"{protocol}/*"])
    return [(case, mode) for case in cases for mode in modes_of(case.transcript) if mode in TIMED_MODES]


def try_with(runner, stream, name, mode):
    subject = subject_for("a", Adapter(stream, {"openai-chat": ["tools", *TIMED_MODES]}))
    return runner.try_case(subject, CORPUS.get(f"openai-chat/{name}"), mode=mode)


@pytest.mark.parametrize("client", CORRECT, ids=lambda client: client.protocol)
def test_right_clients_pass_and_never_wait_a_hold_out(runner, client):
    tests = timed_tests(client.protocol)
    assert {mode for _, mode in tests} == set(TIMED_MODES)
    for subject in (timely(client).subject(), load_adapter("reference")):
        for case, mode in tests:
            trial = runner.try_case(subject, case, mode=mode)
            assert (trial.error, trial.skipped, trial.verdict.violations) == (None, None, []), trial.id
            assert not trial.log.all_of(WaitedOut)
            assert (len(trial.log.requests) == 2) == bool(case.transcript.retry)


@pytest.mark.parametrize("client", CORRECT, ids=lambda client: client.protocol)
def test_it_is_right_not_to_retry(runner, client):
    trial = runner.try_case(client.subject(), CORPUS.get(f"{client.protocol}/whole-call-cut-then-retry"), mode="live")
    assert (trial.verdict.violations, type(trial.log.events[-1])) == ([], Failure)


def test_just_one_case_leaves_the_socket_open_after_the_turn():
    holds = [case.transcript.wire.hold for case in CORPUS.select()]
    assert sum(hold.until == "end" for hold in holds if hold) == 1


def test_a_title_does_not_use_up_the_first_attempt(runner):
    def stream(request):
        for content in ("A title?", "Weather?", "Weather?"):
            body = {"model": "m", "messages": [{"role": "user", "content": content}], "stream": True}
            with httpx.stream("POST", request.base_url, json=body):
                pass
        yield Failure("cut")

    log = try_with(runner, stream, "arguments-cut-then-retry", "turn").log
    assert [request.taken_for for request in log.requests] == ["transcript", "transcript", "retry"]


def test_a_socket_that_only_the_collector_closes_counts_as_closed(runner):
    def stream(request):
        client = httpx.Client()
        client.cycle = client.send(client.build_request("POST", request.base_url), stream=True), client
        yield from (Text("I will "), Cancelled())

    with pytest.warns(ResourceWarning):
        trial = try_with(runner, stream, "answer-after-a-cancel", "cancel")
    assert (trial.error, trial.verdict.violations) == (None, [])


def test_a_socket_that_an_abandoned_async_generator_closes_counts_as_closed(runner):
    client = httpx.AsyncClient()  # its pool keeps the socket from the collector

    async def pieces(url):
        async with client.stream("POST", url) as response:
            async for piece in response.aiter_raw():
                yield piece

    async def stream(request):
        cycle = [pieces(request.base_url)]
        cycle.append(cycle)
        await anext(cycle[0])
        yield Text("I will ")
        yield Cancelled()

    trial = try_with(runner, stream, "answer-after-a-cancel", "cancel")
    assert (trial.error, trial.verdict.violations) == (None, [])


def test_an_adapter_that_declares_cancel_and_does_not_has_no_verdict(runner):
    def stream(request):
        with httpx.stream("POST", request.base_url):
            yield Finish("stop")

    assert "never yielded Cancelled()" in try_with(runner, stream, "call-after-a-cancel", "cancel").error


def test_a_failure_shows_where_the_replay_waited(run_pytest, pytester):
    pytester.makepyfile(
        buffers="""
        from llm_conformance import adapter
        from mypkg.conformance import stream as example

        @adapter({"openai-chat": ["tools", "usage", "live"]})
        def stream(request):
            yield from list(example(request))
    """
    )
    case = "live/openai-chat/text-before-a-pause"
    run = run_pytest("--adapter=buffers:stream", f"--adapter-case={case}", "--adapter-timeout=2", "--adapter-strict")
    assert run.broken(case) == ["streams-live"]
    assert run.result(case)["wire"][3] == "(the replay waits for the first text)"
