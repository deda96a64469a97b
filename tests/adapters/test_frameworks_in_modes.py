"""The adapters of the three agent frameworks, in the modes beyond `turn`, on their real libraries."""

import pytest
from test_real_libraries import PAIRS, run_guarded

FRAMEWORKS = ["langchain", "pydantic-ai", "openai-agents"]
PLAIN = [
    "loop/{}/parallel-calls",
    "live/{}/text-before-a-pause",
    "cancel/{}/call-after-a-cancel",
    "cancel/{}/answer-after-a-cancel",
    "non-streamed/{}/one-call",
]
EMPTY_TURN = "follow-up/mistral-chat/empty-turn-then-follow-up"
# Faults that were seen against a plain server, and what the marked line of the history shows.
FAULTS = [
    ("langchain", "loop/openai-responses/rotating-ids-call", "input-changed", r"{\"city\":\"Paris\"}" * 2),
    ("langchain", "loop/openai-chat/id-changes", "nameless-call", '"name":""'),
    ("openai-agents", "loop/openai-chat/deepseek-empty-reasoning", "deepseek-reasoning-dropped", '"role":"assistant"'),
]
# Each would fail or be skipped if the adapter left out what the library's docs tell an application to do.
AS_DOCUMENTED = [
    ("langchain", "follow-up/anthropic-messages/paused-search"),
    ("langchain", "follow-up/openai-responses/incomplete-done-patch"),
    ("pydantic-ai", "loop/openai-chat/kimi-k2-thinking"),
    ("pydantic-ai", "loop/openai-chat/openrouter-gemini-details"),
    ("pydantic-ai", "loop/gemini/signed-server-parts"),
    ("pydantic-ai", "openai-chat/usage-cumulative"),
    ("langchain", "live/openai-chat/whole-call-cut-then-retry"),
    ("openai-agents", "loop/openai-chat/kimi-k2-thinking"),
    ("openai-agents", "loop/openai-responses/namespaced-call"),
    ("openai-agents", "loop/openai-responses/reasoning-around-search"),
]
NEVER_CLAIMED = [
    ("langchain", "loop/gemini/signed-server-parts"),
    ("openai-agents", "loop/openai-chat/openrouter-gemini-details"),
    ("openai-agents", "openai-chat/finish-network-error"),
]


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    cases = {case.format("*") for case in PLAIN} | {EMPTY_TURN}
    cases |= {row[1] for row in FAULTS + AS_DOCUMENTED + NEVER_CLAIMED}
    options = [f"--adapter={name}" for name in FRAMEWORKS] + [f"--adapter-case={case}" for case in sorted(cases)]
    return run_guarded(tmp_path_factory.mktemp("frameworks"), *options, "--adapter-fuzz=0")


@pytest.mark.parametrize(("adapter", "protocol"), [pair for pair in PAIRS if pair[0] in FRAMEWORKS])
def test_a_plain_case_passes_in_each_mode(run, adapter, protocol):
    for case in PLAIN:
        result = run.results[adapter, case.format(protocol)]
        assert (result["outcome"], result["violations"]) == ("passed", []), case


@pytest.mark.parametrize(("adapter", "case", "code", "sent"), FAULTS)
def test_the_suite_finds_a_known_fault_of_a_history(run, adapter, case, code, sent):
    result = run.results[adapter, case]

    assert code in [violation["code"] for violation in result["violations"]]
    assert any(line.startswith(">") and sent in line for line in result["history"])


@pytest.mark.parametrize(("adapter", "case"), AS_DOCUMENTED)
def test_a_library_is_driven_as_its_docs_say(run, adapter, case):
    result = run.results[adapter, case]

    assert (result["outcome"], result["violations"]) == ("passed", [])
    assert not [event for event in result["events"] if event.startswith("Failure")]


@pytest.mark.parametrize(("adapter", "case"), NEVER_CLAIMED)
def test_an_extension_that_a_library_never_claims_is_skipped(run, adapter, case):
    assert run.results[adapter, case]["outcome"] == "skipped"


def test_no_library_reaches_beyond_the_replay_or_leaves_a_warning(run):
    assert (run.attempts, run.errors) == ([], "")
    assert "ResourceWarning" not in run.output


def test_a_system_message_after_an_empty_answer_asks_for_the_next_turn(run):
    """Pydantic AI adds one. Given the empty turn again, it would give up, and no history would be judged."""
    assert "FollowUp()" in run.results["pydantic-ai", EMPTY_TURN]["events"]
