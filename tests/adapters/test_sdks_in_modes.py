"""The adapters of the providers' SDKs and of LiteLLM in the modes, on their real libraries."""

import pytest
from test_real_libraries import SPOKEN, run_guarded

ADAPTERS = ["openai", "anthropic", "google-genai", "mistralai", "litellm"]
PAIRS = [(adapter, protocol) for adapter in ADAPTERS for protocol in SPOKEN[adapter]]
LOOPING = [pair for pair in PAIRS if pair[0] != "mistralai"]
ONE_TURN = {
    "live/{}/text-before-a-pause": "Finish(",
    "cancel/{}/call-after-a-cancel": "Cancelled()",
    "cancel/{}/answer-after-a-cancel": "Cancelled()",
    "non-streamed/{}/one-call": "ToolCall(",
}
FAULTS = [
    ("google-genai", "loop/gemini/call-then-safety", "repeated-call"),
    ("google-genai", "follow-up/gemini/eof-after-call", "result-without-call"),
    ("litellm", "follow-up/anthropic-messages/deferred-search", "server-call-cut-off"),
]
# Each of these once broke a rule for something that was not the library's doing.
NOT_THE_LIBRARYS_FAULT = [
    ("anthropic", "follow-up/anthropic-messages/deferred-search"),  # the thread is on the server
    ("openai", "loop/openai-chat/arguments-cut-by-eof-before-first-byte"),  # to run it is the application's choice
    ("openai", "loop/openai-responses/shell-call"),  # the SDK's runner has no shell
    ("litellm", "loop/gemini/signed-call-after-text"),  # the signature rides in the call's id
    ("litellm", "loop/openai-responses/completed-twice"),
    ("litellm", "follow-up/openai-responses/reasoning-then-limit"),  # to keep that turn is the application's choice
    ("litellm", "follow-up/openai-chat/groq-reasoning-then-follow-up"),  # Groq has a route of its own
    ("litellm", "non-streamed/anthropic-messages/length-inside-call"),  # the empty input is the provider's
    ("litellm", "loop/openai-chat/llama-cpp-python-forced-call"),  # the server sends the call in both forms
    ("openai", "non-streamed/openai-chat/llama-cpp-python-forced-call-reply"),
]
THINKING_BETWEEN_CALLS = "loop/anthropic-messages/thinking-between-calls"
NAMELESS_FRAGMENT = "follow-up/openai-chat/nameless-fragment"


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    cases = {pattern.format("*") for pattern in ONE_TURN} | {row[1] for row in FAULTS + NOT_THE_LIBRARYS_FAULT}
    cases |= {"loop/*/parallel-calls", THINKING_BETWEEN_CALLS, NAMELESS_FRAGMENT}
    options = [f"--adapter={name}" for name in ADAPTERS] + [f"--adapter-case={case}" for case in sorted(cases)]
    return run_guarded(tmp_path_factory.mktemp("sdks"), *options, "--adapter-fuzz=0")


@pytest.mark.parametrize(("adapter", "protocol"), PAIRS)
@pytest.mark.parametrize(("pattern", "event"), ONE_TURN.items())
def test_each_mode_of_one_turn_passes(run, adapter, protocol, pattern, event):
    result = run.results[adapter, pattern.format(protocol)]

    assert (result["outcome"], result["violations"]) == ("passed", [])
    assert any(line.startswith(event) for line in result["events"])


@pytest.mark.parametrize(("adapter", "protocol"), LOOPING)
def test_a_loop_runs_both_tools_and_passes_without_a_failure(run, adapter, protocol):
    result = run.results[adapter, f"loop/{protocol}/parallel-calls"]
    kinds = [line.partition("(")[0] for line in result["events"]]

    assert (result["outcome"], result["violations"]) == ("passed", [])
    assert (kinds.count("ToolCall"), kinds.count("Failure")) == (2, 0)


def test_litellm_sends_all_thinking_before_the_calls(run):
    (violation,) = run.results["litellm", THINKING_BETWEEN_CALLS]["violations"]

    assert (violation["invariant"], violation["level"], violation["code"]) == (
        "state-returned",
        "must",
        "thinking-moved",
    )
    assert '["thinking", "thinking", "tool_use", "tool_use"]' in violation["message"]
    assert run.results["anthropic", THINKING_BETWEEN_CALLS]["violations"] == []


def test_litellm_sends_an_empty_list_of_calls_after_a_nameless_fragment(run):
    result = run.results["litellm", NAMELESS_FRAGMENT]
    (violation,) = result["violations"]

    assert (violation["invariant"], violation["level"], violation["code"]) == (
        "history-valid",
        "must",
        "empty-call-list",
    )
    assert any(line.startswith(">") and '"tool_calls":[]' in line for line in result["history"])


@pytest.mark.parametrize(("adapter", "case", "code"), FAULTS)
def test_a_fault_of_the_library_shows(run, adapter, case, code):
    assert code in [violation["code"] for violation in run.results[adapter, case]["violations"]]


@pytest.mark.parametrize(("adapter", "case"), NOT_THE_LIBRARYS_FAULT)
def test_nothing_else_is_charged_to_the_library(run, adapter, case):
    result = run.results[adapter, case]

    assert (result["outcome"], result["violations"]) == ("passed", [])


def test_no_library_reaches_beyond_the_replay_or_warns_at_exit(run):
    assert (run.attempts, run.errors) == ([], "")
