"""What the baseline does not hold. The matrix runs this on the report that it has just written."""

import pytest

from adapters.guarded_run import PREFERS_VERTEX, TRACES_MISTRAL, assert_stays_local_and_quiet


def test_the_plain_cases_pass_in_each_mode(report):
    report.assert_plain_cases_pass()


def test_it_leaves_no_warning_and_no_setting_leads_it_elsewhere(report, tmp_path):
    assert_stays_local_and_quiet(report.adapter, tmp_path, PREFERS_VERTEX | TRACES_MISTRAL)


@pytest.mark.parametrize(
    ("case", "verdict", "event"),
    [
        ("openai-chat/error-finish-inside-call", "passed", 'ToolAborted("call_1")'),
        ("openai-chat/arguments-cut-masked-as-tool-calls", "passed", 'ToolAborted("call_1")'),
        ("openai-chat/arguments-cut-by-length-before-first-byte", "must", 'ToolCall("call_1", "lookup", input={})'),
        ("openai-responses/reasoning-text", "passed", 'Reasoning("A greeting.")'),
    ],
)
def test_the_adapter_hides_no_fault_and_adds_none(report, case, verdict, event):
    assert event in report[case]["events"]
    assert report.verdict(case) == verdict


def test_its_own_check_for_a_cut_stream_is_on(report):
    assert report.verdict("openai-chat/no-finish-reason") == "passed"


@pytest.mark.parametrize(
    "case",
    [
        "loop/openai-chat/kimi-k2-thinking",
        "loop/openai-chat/openrouter-gemini-details",
        "loop/gemini/signed-server-parts",
        "openai-chat/usage-cumulative",
    ],
)
def test_it_is_driven_as_its_docs_say(report, case):
    """Each would fail or be skipped if the adapter left out what the docs tell an application to do."""
    assert report.verdict(case) == "passed"
    assert "Failure" not in report.kinds_of_events(case)


def test_a_system_message_after_an_empty_answer_asks_for_the_next_turn(report):
    """Pydantic AI adds one. Given the empty turn again, it would give up, and no history would be judged."""
    assert "FollowUp()" in report["follow-up/mistral-chat/empty-turn-then-follow-up"]["events"]
