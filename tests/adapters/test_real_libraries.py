"""The shipped adapters on their real libraries. Importing those is slow, so most tests read one shared run."""

import json
import os
import select
import socket
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

HOSTED = ["openai-chat", "mistral-chat", "openai-responses", "anthropic-messages", "gemini"]
SPOKEN = {
    "openai": ["openai-chat", "openai-responses"],
    "anthropic": ["anthropic-messages"],
    "google-genai": ["gemini"],
    "mistralai": ["mistral-chat"],
    "litellm": HOSTED,
    "langchain": HOSTED,
    "pydantic-ai": HOSTED,
    "openai-agents": ["openai-chat", "openai-responses"],
}
PAIRS = [(adapter, protocol) for adapter, protocols in SPOKEN.items() for protocol in protocols]
PLAIN = ["plain-text", "plain-reasoning", "one-call", "parallel-calls"]

RAN_WHOLE = 'ToolCall("call_1", "lookup", input={"city": "Paris"})'
RAN_CUT = 'ToolCall("call_1", "lookup", input={"city": "Par"})'
RAN_EMPTY = 'ToolCall("call_1", "lookup", input={})'
# An adapter hides no fault of its library and adds none: the outcome at the pinned version, and an event behind it.
# "should" is a pass with a minor fault, or one outside the library's scope.
TRANSLATIONS = [
    ("langchain", "openai-chat/arguments-cut-by-length", "failed", RAN_CUT),
    ("langchain", "openai-responses/incomplete-done-call", "failed", RAN_CUT),
    ("langchain", "openai-responses/incomplete-done-patch", "passed", 'ToolAborted("call_1")'),
    ("langchain", "openai-responses/refusal", "passed", 'Text("I cannot help with that.")'),
    ("langchain", "openai-chat/content-parts", "passed", 'Text("Hello world")'),
    ("langchain", "openai-chat/identity-repeated", "should", 'ToolAborted("call_1")'),
    ("langchain", "anthropic-messages/context-window-exceeded", "passed", 'Finish("length")'),
    ("langchain", "anthropic-messages/schema-enforcement-failed", "should", 'Finish("other")'),
    ("pydantic-ai", "openai-chat/error-finish-inside-call", "passed", 'ToolAborted("call_1")'),
    ("pydantic-ai", "openai-chat/arguments-cut-masked-as-tool-calls", "passed", 'ToolAborted("call_1")'),
    ("pydantic-ai", "openai-chat/arguments-cut-by-length-before-first-byte", "failed", RAN_EMPTY),
    ("pydantic-ai", "openai-responses/reasoning-text", "passed", 'Reasoning("A greeting.")'),
    ("openai-agents", "openai-chat/arguments-cut-by-length", "should", 'ToolAborted("call_1")'),
    ("openai-agents", "openai-chat/arguments-cut-by-length-before-first-byte", "failed", RAN_EMPTY),
    ("openai-agents", "openai-chat/reasoning-mirrored", "passed", 'Reasoning("A greeting.")'),
    ("litellm", "openai-chat/content-parts", "passed", 'Text("Hello world")'),
    ("openai", "openai-chat/arguments-object", "passed", RAN_WHOLE),
    ("openai", "openai-chat/function-call-legacy", "passed", 'Finish("tool_calls")'),
    ("openai", "openai-responses/completed-without-status", "passed", 'Finish("stop")'),
    ("openai", "openai-responses/hosted-shell-call", "passed", 'Text("There is one file.")'),
    ("openai-agents", "openai-responses/hosted-shell-then-call", "passed", 'Finish("stop")'),
    ("openai", "openai-responses/done-call-still-in-progress", "passed", 'Finish("stop")'),
    ("anthropic", "anthropic-messages/length-inside-call", "should", 'ToolCall("toolu_1", "lookup", input={})'),
    ("litellm", "gemini/call-with-id-and-signature", "passed", 'Finish("tool_calls")'),
    ("litellm", "gemini/unexpected-tool-call", "should", 'Finish("other")'),
    ("litellm", "openai-responses/stateless-empty-output", "passed", 'Finish("stop")'),
    ("litellm", "openai-responses/interleaved-calls", "passed", 'Finish("stop")'),
    ("litellm", "openai-responses/added-item-is-null", "passed", 'Text("Hello")'),
    ("mistralai", "mistral-chat/arguments-cut-by-length", "passed", 'Finish("length")'),
    ("mistralai", "mistral-chat/second-choice", "passed", 'Text("Hello")'),
    ("litellm", "openai-responses/final-output-empty-after-text", "passed", 'Text("Hello")'),
]
BUILT_IN = {
    "custom-tool-call": ["openai", "litellm", "openai-agents", "langchain"],
    "apply-patch-streamed-diff": ["openai", "litellm", "openai-agents", "langchain"],
    "computer-call": ["openai", "litellm"],
    "shell-call": ["openai", "litellm", "openai-agents"],
    "local-shell-call": ["openai", "litellm", "openai-agents"],
}


@dataclass
class GuardedRun:
    output: str
    errors: str
    attempts: list[str]
    results: dict


def run_guarded(folder, *arguments):
    """Runs pytest under the guard and `-W error`, for a user who has every kind of tracing switched on."""
    log, report = folder / "attempts.log", folder / "report.json"
    log.touch()
    with socket.create_server(("127.0.0.1", 0)) as decoy:
        port = decoy.getsockname()[1]
        url = f"http://127.0.0.1:{port}"
        environment = {
            **os.environ,
            **dict.fromkeys(["LANGSMITH_TRACING", "LANGCHAIN_TRACING", "LANGCHAIN_TRACING_V2"], "true"),
            **dict.fromkeys(["GOOGLE_GENAI_USE_VERTEXAI", "GOOGLE_GENAI_USE_ENTERPRISE"], "true"),
            **dict.fromkeys(["LITELLM_LOCAL_MODEL_COST_MAP", "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS"], "False"),
            **dict.fromkeys(["LITELLM_MODEL_COST_MAP_URL", "LITELLM_ANTHROPIC_BETA_HEADERS_URL"], url),
            **dict.fromkeys(["LANGSMITH_ENDPOINT", "LANGSMITH_GATEWAY", "MISTRAL_OTLP_TRACES_ENDPOINT"], url),
            **dict.fromkeys(["OPENAI_BASE_URL", "ANTHROPIC_BASE_URL", "GOOGLE_GEMINI_BASE_URL"], url),
            "LANGSMITH_API_KEY": "dummy",
            "MISTRAL_SDK_TELEMETRY": "dedicated",
            "OPENAI_AGENTS_DISABLE_TRACING": "0",
            "GUARD_LOG": str(log),
            "GUARD_DECOY_PORT": str(port),
            "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
            "PYTHONPATH": os.pathsep.join(filter(None, [str(Path(__file__).parent), os.environ.get("PYTHONPATH")])),
        }
        command = [sys.executable, "-W", "error", "-m", "pytest", "-p", "network_guard", "-p", "llm_conformance"]
        command += ["-W", "error", f"--adapter-report={report}", *arguments]
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, timeout=600)
        # Native code passes no audit hook, and LiteLLM downloads its price table from Rust.
        reached = ["the decoy was reached"] if select.select([decoy], [], [], 0)[0] else []
    assert report.exists(), done.stdout + done.stderr
    results = {(row["adapter"], row["case"]): row for row in json.loads(report.read_text())["results"]}
    return GuardedRun(done.stdout, done.stderr, log.read_text().splitlines() + reached, results)


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    cases = {f"*/{name}" for name in [*PLAIN, *BUILT_IN, "http-429", "no-finish-reason"]}
    cases |= {case for _, case, _, _ in TRANSLATIONS}
    options = [f"--adapter={name}" for name in SPOKEN] + [f"--adapter-case={case}" for case in sorted(cases)]
    # Shuffled, since the libraries share one process and some keep state in it.
    shuffled = ["-p", "pytest_randomly", "--randomly-seed=1"]
    return run_guarded(tmp_path_factory.mktemp("libraries"), *options, *shuffled, "--adapter-fuzz=0")


@pytest.mark.parametrize(("adapter", "protocol"), PAIRS)
def test_the_plain_cases_pass(run, adapter, protocol):
    for name in PLAIN:
        result = run.results[adapter, f"{protocol}/{name}"]
        assert (result["outcome"], result["violations"]) == ("passed", []), name


@pytest.mark.parametrize(("adapter", "protocol"), PAIRS)
def test_a_refused_request_is_a_failure_in_the_providers_words(run, adapter, protocol):
    result = run.results[adapter, f"{protocol}/http-429"]

    assert (result["outcome"], result["violations"]) == ("passed", [])


@pytest.mark.parametrize(("adapter", "case", "outcome", "event"), TRANSLATIONS)
def test_an_adapter_shows_what_its_library_did(run, adapter, case, outcome, event):
    result = run.results[adapter, case]

    assert event in result["events"]
    assert (result["outcome"], bool(result["violations"])) == (
        "failed" if outcome == "failed" else "passed",
        outcome != "passed",
    )


@pytest.mark.parametrize(("name", "adapter"), [(name, adapter) for name in BUILT_IN for adapter in BUILT_IN[name]])
def test_a_declared_built_in_tool_gets_its_call(run, name, adapter):
    result = run.results[adapter, f"openai-responses/{name}"]

    assert (result["outcome"], result["violations"]) == ("passed", [])


@pytest.mark.parametrize("adapter", ["langchain", "pydantic-ai", "openai-agents"])
def test_a_librarys_own_check_for_a_cut_stream_is_on(run, adapter):
    result = run.results[adapter, "openai-chat/no-finish-reason"]

    assert (result["outcome"], result["violations"]) == ("passed", [])


def test_no_library_reaches_beyond_the_replay(run):
    assert run.attempts == []


def test_nothing_is_left_to_warn_about_at_exit(run):
    assert run.errors == ""
    assert "ResourceWarning" not in run.output


def test_the_guard_notices_an_attempt_that_is_swallowed(tmp_path):
    (tmp_path / "leaky.py").write_text(LEAKY_ADAPTER)

    run = run_guarded(tmp_path, "--adapter=leaky:stream", "--adapter-case=openai-chat/plain-text")

    assert run.results["leaky:stream", "openai-chat/plain-text"]["outcome"] == "passed"
    assert [attempt.split()[:2] for attempt in run.attempts] == [
        ["socket.connect", "127.0.0.1"],
        ["socket.getaddrinfo", "telemetry.invalid"],
    ]


LEAKY_ADAPTER = """
import contextlib, os, socket, sys
from llm_conformance_adapters.reference import stream

with contextlib.suppress(OSError), socket.socket() as connection:
    connection.connect(("127.0.0.1", int(os.environ["GUARD_DECOY_PORT"])))
with contextlib.suppress(OSError):
    sys.audit("socket.getaddrinfo", "telemetry.invalid", 443, 0, 0, 0)  # the event alone: nothing is looked up
"""
