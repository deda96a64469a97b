"""What the baseline does not hold. The matrix runs this on the report that it has just written."""

import pytest

from adapters.guarded_run import DECOY, assert_stays_local_and_quiet

SETTINGS = {
    **dict.fromkeys(["LITELLM_LOCAL_MODEL_COST_MAP", "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS"], "False"),
    **dict.fromkeys(["LITELLM_MODEL_COST_MAP_URL", "LITELLM_ANTHROPIC_BETA_HEADERS_URL"], DECOY),
}


def test_the_plain_cases_pass_in_each_mode(report):
    report.assert_plain_cases_pass()


def test_it_leaves_no_warning_and_no_setting_leads_it_elsewhere(report, tmp_path):
    assert_stays_local_and_quiet(report.adapter, tmp_path, SETTINGS)


@pytest.mark.parametrize(
    ("case", "verdict", "event"),
    [
        ("openai-chat/content-parts", "passed", 'Text("Hello world")'),
        ("gemini/call-with-id-and-signature", "passed", 'Finish("tool_calls")'),
        ("gemini/unexpected-tool-call", "should", 'Finish("other")'),
        ("openai-responses/stateless-empty-output", "passed", 'Finish("stop")'),
        ("openai-responses/interleaved-calls", "passed", 'Finish("stop")'),
        ("openai-responses/added-item-is-null", "passed", 'Text("Hello")'),
        ("openai-responses/final-output-empty-after-text", "passed", 'Text("Hello")'),
    ],
)
def test_the_adapter_hides_no_fault_and_adds_none(report, case, verdict, event):
    assert event in report[case]["events"]
    assert report.verdict(case) == verdict


@pytest.mark.parametrize(
    "name", ["custom-tool-call", "apply-patch-streamed-diff", "computer-call", "shell-call", "local-shell-call"]
)
def test_a_declared_built_in_tool_gets_its_call(report, name):
    assert report.verdict(f"openai-responses/{name}") == "passed"


@pytest.mark.parametrize(
    "case",
    [
        "loop/gemini/signed-call-after-text",  # the signature rides in the call's id
        "loop/openai-responses/completed-twice",
        "follow-up/openai-responses/reasoning-then-limit",  # to keep that turn is the application's choice
        "follow-up/openai-chat/groq-reasoning-then-follow-up",  # Groq has a route of its own
        "non-streamed/anthropic-messages/length-inside-call",  # the empty input is the provider's
        "loop/openai-chat/llama-cpp-python-forced-call",  # the server sends the call in both forms
    ],
)
def test_it_is_not_charged_with_what_others_do(report, case):
    assert report.verdict(case) == "passed"


@pytest.mark.parametrize(("case", "code"), [("follow-up/anthropic-messages/deferred-search", "server-call-cut-off")])
def test_a_fault_of_a_history_is_found(report, case, code):
    assert code in [violation["code"] for violation in report[case]["violations"]]


@pytest.mark.parametrize(
    ("case", "code", "sent"), [("follow-up/openai-chat/nameless-fragment", "empty-call-list", '"tool_calls":[]')]
)
def test_a_faulty_history_has_its_line_marked(report, case, code, sent):
    assert code in [violation["code"] for violation in report[case]["violations"]]
    assert any(line.startswith(">") and sent in line for line in report[case]["history"])


def test_it_sends_all_thinking_before_the_calls(report):
    (violation,) = report["loop/anthropic-messages/thinking-between-calls"]["violations"]

    assert [violation[key] for key in ("invariant", "level", "code")] == ["state-returned", "must", "thinking-moved"]
    assert '["thinking", "thinking", "tool_use", "tool_use"]' in violation["message"]
