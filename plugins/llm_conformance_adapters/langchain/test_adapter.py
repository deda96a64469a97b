"""What the baseline does not hold. The matrix runs this on the report that it has just written."""

import pytest

from adapters.guarded_run import DECOY, PREFERS_VERTEX, assert_stays_local_and_quiet

SETTINGS = {
    **dict.fromkeys(["LANGSMITH_TRACING", "LANGCHAIN_TRACING", "LANGCHAIN_TRACING_V2"], "true"),
    **dict.fromkeys(["LANGSMITH_ENDPOINT", "LANGSMITH_GATEWAY"], DECOY),
    "LANGSMITH_API_KEY": "dummy",
    **PREFERS_VERTEX,
}


def test_the_plain_cases_pass_in_each_mode(report):
    report.assert_plain_cases_pass()


def test_it_leaves_no_warning_and_no_setting_leads_it_elsewhere(report, tmp_path):
    assert_stays_local_and_quiet(report.adapter, tmp_path, SETTINGS)


@pytest.mark.parametrize(
    ("case", "verdict", "event"),
    [
        ("openai-chat/arguments-cut-by-length", "must", 'ToolCall("call_1", "lookup", input={"city": "Par"})'),
        ("openai-responses/incomplete-done-call", "must", 'ToolCall("call_1", "lookup", input={"city": "Par"})'),
        ("openai-responses/incomplete-done-patch", "passed", 'ToolAborted("call_1")'),
        ("openai-responses/refusal", "passed", 'Text("I cannot help with that.")'),
        ("openai-chat/content-parts", "passed", 'Text("Hello world")'),
        ("openai-chat/identity-repeated", "should", 'ToolAborted("call_1")'),
        ("anthropic-messages/context-window-exceeded", "passed", 'Finish("length")'),
        ("anthropic-messages/schema-enforcement-failed", "should", 'Finish("other")'),
    ],
)
def test_the_adapter_hides_no_fault_and_adds_none(report, case, verdict, event):
    assert event in report[case]["events"]
    assert report.verdict(case) == verdict


@pytest.mark.parametrize("name", ["custom-tool-call", "apply-patch-streamed-diff"])
def test_a_declared_built_in_tool_gets_its_call(report, name):
    assert report.verdict(f"openai-responses/{name}") == "passed"


def test_its_own_check_for_a_cut_stream_is_on(report):
    assert report.verdict("openai-chat/no-finish-reason") == "passed"


@pytest.mark.parametrize(
    "case",
    [
        "follow-up/anthropic-messages/paused-search",
        "follow-up/openai-responses/incomplete-done-patch",
        "live/openai-chat/whole-call-cut-then-retry",
    ],
)
def test_it_is_driven_as_its_docs_say(report, case):
    """Each would fail or be skipped if the adapter left out what the docs tell an application to do."""
    assert report.verdict(case) == "passed"
    assert "Failure" not in report.kinds_of_events(case)


@pytest.mark.parametrize("case", ["loop/gemini/signed-server-parts"])
def test_an_extension_that_it_never_claims_is_skipped(report, case):
    assert report.verdict(case) == "skipped"


@pytest.mark.parametrize(
    ("case", "code", "sent"),
    [
        (
            "loop/openai-responses/rotating-ids-call",
            "input-changed",
            '{\\"city\\":\\"Paris\\"}{\\"city\\":\\"Paris\\"}',
        ),
        ("loop/openai-chat/id-changes", "nameless-call", '"name":""'),
    ],
)
def test_a_faulty_history_has_its_line_marked(report, case, code, sent):
    assert code in [violation["code"] for violation in report[case]["violations"]]
    assert any(line.startswith(">") and sent in line for line in report[case]["history"])


def test_it_runs_a_tool_with_cut_input_as_the_readme_says(report):
    result = report["openai-chat/arguments-cut-by-length"]

    assert 'lookup (call_1) was run with {"city": "Par"}' in result["violations"][0]["message"]
    assert result["reproduce"].endswith(" --adapter=langchain --adapter-case=openai-chat/arguments-cut-by-length")
