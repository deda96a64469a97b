"""A gateway that does not work gets errors that say why, and no passes."""

import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from llm_conformance import free_port

# A Failure is the right answer to the first, and the third is the first with tools.
TESTS = ["openai-chat/http-500", "openai-chat/length", "openai-chat/one-call", "openai-chat/socket-cut"]
SELECTED = [f"--adapter-case={test}" for test in TESTS]
RUNNING = [f"--adapter-gateway=http://127.0.0.1:{free_port()}/v1", "--adapter-route=openai-chat:openai-chat"]
PORT = f"--adapter-port={free_port()}"


def rows_of(run, way):
    return [row for row in run.results if row["adapter"] == f"routes:{way}"]


def test_one_that_never_works_has_an_error_in_every_test(run_pytest, survivors):
    expected = {
        "does_not_start": ("did not start: it exited with status 1", "relay: config.yaml has no models"),
        "never_listens": ("did not start: it did not listen on its port within 1 s", None),
        "never_asks": (
            "never called its upstream, and answered the POST to /v1/chat/completions",
            "relay: no such key",
        ),
        "cools_down": ("switch off its cooldowns", "relay: no deployment is available"),
        "always_fails": ("cannot deliver the text of openai-chat/plain-text: it failed", "relay: translation failed"),
        "shouts": ("cannot deliver the text of openai-chat/plain-text: it gave", None),
        "floods": ("sent far more than the stream could account for", None),
        "drops_prompt": ("without the user's first message", None),
    }
    run = run_pytest(*(f"--adapter=routes:{way}" for way in expected), *SELECTED, "--adapter-case=fuzz/*-chat/turns")

    assert run.status == 1
    for way, (reason, log) in expected.items():
        rows = rows_of(run, way)
        assert [row["outcome"] for row in rows] == ["error"] * 5, way
        assert all(reason in row["reason"] and (log is None or log in row["log"]) for row in rows), way
        assert reason in run.output
        assert log is None or f"The end of the gateway's log:\n  {log}" in run.output
    assert survivors() == []


def test_an_internal_error_before_it_sees_the_case_is_an_error_only_if_it_comes_again(run_pytest, notes):
    run = run_pytest("--adapter=routes:stumbles_once", "--adapter=routes:trips_on_tools", *SELECTED)

    assert [row["outcome"] for row in rows_of(run, "stumbles_once")] == ["passed"] * 4
    assert [row["outcome"] for row in rows_of(run, "trips_on_tools")] == ["passed", "passed", "error", "passed"]
    assert sum("tools" in request["body"] for request in notes("requests")) == 4


def test_one_that_dies_has_an_error_from_then_on(run_pytest, notes):
    run = run_pytest("--adapter=routes:dies", *SELECTED)

    assert [row["outcome"] for row in run.results] == ["passed", "passed", "error", "error"]
    assert run.result(TESTS[2])["reason"] == "the gateway died: it exited with status 3"
    assert run.result(TESTS[3])["reason"] == "the gateway died in an earlier test: it exited with status 3"
    assert "relay: out of memory" in run.output
    assert len(notes("started")) == 1


def test_one_that_hangs_costs_a_few_time_limits_and_no_more(run_pytest, notes, survivors):
    run = run_pytest("--adapter=routes:hangs", *SELECTED, "--adapter-timeout=0.5")

    assert {row["outcome"] for row in run.results} == {"error"}
    assert "hangs: it did not answer within 0.5 s" in run.output
    assert "relay: waiting for a lock" in run.output
    assert len(notes("requests")) <= 2
    assert survivors() == []


@pytest.mark.slow
def test_a_hang_on_one_stream_is_a_verdict_only_if_the_gateway_recovers(run_pytest):
    run = run_pytest(
        "--adapter=routes:never_ends_calls", "--adapter=routes:gets_stuck", *SELECTED, "--adapter-timeout=2"
    )

    assert [row["outcome"] for row in rows_of(run, "never_ends_calls")] == ["passed", "passed", "failed", "passed"]
    assert run.broken(TESTS[2], "routes:never_ends_calls") == ["terminates"]
    assert [row["outcome"] for row in rows_of(run, "gets_stuck")] == ["passed", "passed", "error", "error"]
    assert "hangs" in run.result(TESTS[3], "routes:gets_stuck")["reason"]


def test_a_function_that_gives_no_usable_endpoint_says_so(run_pytest, pytester):
    unused_port = free_port()
    pytester.makepyfile(
        odd=f"""
        import sys
        import pytest
        import routes
        from llm_conformance import Endpoint, gateway, gateway_process

        chat = gateway(speaks="openai-chat", upstreams={{"openai-chat": ["tools"]}})

        @chat
        def raises(upstream):
            raise ValueError("no config")

        @chat
        def no_program(upstream):
            with gateway_process(["./no-such-program"]) as address:
                yield Endpoint(address)

        @chat
        def logs_its_key(upstream):
            command = [sys.executable, "-c", "import os, sys; sys.exit('cannot use ' + os.environ['MASTER_KEY'])"]
            with gateway_process(command, env={{"MASTER_KEY": "Zebra.Quux"}}) as address:
                yield Endpoint(address)

        @chat
        def number_in_env(upstream):
            with gateway_process([sys.executable], env={{"WORKERS": 1}}) as address:
                yield Endpoint(address)

        @chat
        def not_installed(upstream):
            pytest.skip("it is not installed")

        address_alone = chat(lambda upstream: (yield "http://127.0.0.1:{free_port()}"))
        no_scheme = chat(lambda upstream: (yield Endpoint("127.0.0.1:4000")))
        absent = chat(lambda upstream: (yield Endpoint("http://127.0.0.1:{unused_port}")))
        no_model = chat(lambda upstream: (yield Endpoint(upstream.base_url, model={{"gemini": "flash"}})))
        header_list = chat(lambda upstream: (yield Endpoint(upstream.base_url, headers=["X-Team: tests"])))
        mistaken = gateway(speaks="anthropic-messages", upstreams={{"openai-chat": ["tools"]}})(routes.messages)
        """
    )
    expected = {
        "raises": "did not start: ValueError: no config",
        "no_program": "did not start: ./no-such-program: No such file or directory",
        "logs_its_key": "it exited with status 1",
        "number_in_env": "env['WORKERS'] should be a string, not int",
        "header_list": "headers are no mapping",
        "not_installed": "it is not installed",
        "address_alone": "gave str. It should yield an Endpoint",
        "no_scheme": "is no base URL",
        "absent": f"nothing listens at port {unused_port} of 127.0.0.1",
        "no_model": "has no model for openai-chat",
        "mistaken": "in anthropic-messages, at /v1/messages, but the route's upstream is openai-chat",
    }
    run = run_pytest(*(f"--adapter=odd:{name}" for name in expected), SELECTED[0], "--adapter-timeout=2")

    for name, reason in expected.items():
        row = run.result(TESTS[0], f"odd:{name}")
        assert row["outcome"] == ("skipped" if name == "not_installed" else "error")
        assert reason in row["reason"]
    assert run.result(TESTS[0], "odd:logs_its_key")["log"] == ["cannot use ***"]


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_no_process_outlives_a_run_that_is_ended(notes, survivors, monkeypatch, ending):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    arguments = ["-p", "llm_conformance", "--adapter=routes:hangs", SELECTED[0], "--adapter-timeout=600"]
    with subprocess.Popen([sys.executable, "-m", "pytest", *arguments]) as run:
        while not Path("requests.jsonl").exists():
            assert run.poll() is None
            time.sleep(0.05)
        assert survivors()
        run.send_signal(ending)

    deadline = time.monotonic() + 60
    while survivors():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (RUNNING, "needs a port"),
        (RUNNING[:1], "needs a route"),
        (RUNNING[1:], "--adapter-route needs a gateway"),
        ([RUNNING[0], "--adapter-route=anthropic:openai-chat"], "Did you mean anthropic-messages?"),
        ([*RUNNING, "--adapter-port=http"], "--adapter-port cannot be http"),
        ([*RUNNING, PORT, "--adapter-features=tool"], "Did you mean tools?"),
        ([*RUNNING, PORT, "--adapter-listen=docker"], "--adapter-listen cannot be docker"),
        ([*RUNNING, PORT, "--adapter-header=X-Team"], "has no colon"),
        ([*RUNNING, PORT, "--adapter-header=Authorization Basic user:word"], "has no colon after its name"),
        ([*RUNNING, PORT, "-pxdist", "-n2"], "Leave out -n"),
        (["--adapter-gateway=localhost:4000", RUNNING[1], PORT], "is no base URL"),
        (["--adapter=routes:chat", "--adapter-model=fast"], "is for a gateway that is running"),
    ],
)
def test_wrong_options_are_refused_before_any_test(pytester, monkeypatch, arguments, words):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    pytester.syspathinsert()
    run = pytester.runpytest_inprocess("-p", "llm_conformance", *arguments)

    assert run.ret == pytest.ExitCode.USAGE_ERROR
    assert words in run.stderr.str()


def test_a_port_that_is_taken_is_refused(run_pytest):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = run_pytest("--adapter=routes:chat", f"--adapter-port={taken.getsockname()[1]}")

    assert run.status == pytest.ExitCode.USAGE_ERROR
    assert "Choose another with --adapter-port" in run.output
