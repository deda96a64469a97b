"""What the baseline does not hold. The matrix runs this on the report that it has just written."""

import pytest

from adapters.guarded_run import assert_stays_local_and_quiet


def test_the_plain_cases_pass_in_each_mode(report):
    report.assert_plain_cases_pass()


def test_it_leaves_no_warning_and_no_setting_leads_it_elsewhere(report, tmp_path):
    assert_stays_local_and_quiet(report.adapter, tmp_path)


@pytest.mark.parametrize(
    ("case", "verdict", "event"),
    [
        ("openai-chat/arguments-object", "passed", 'ToolCall("call_1", "lookup", input={"city": "Paris"})'),
        ("openai-chat/function-call-legacy", "passed", 'Finish("tool_calls")'),
        ("openai-responses/completed-without-status", "passed", 'Finish("stop")'),
        ("openai-responses/hosted-shell-call", "passed", 'Text("There is one file.")'),
        ("openai-responses/done-call-still-in-progress", "passed", 'Finish("stop")'),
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
        "loop/openai-chat/arguments-cut-by-eof-before-first-byte",  # to run it is the application's choice
        "loop/openai-responses/shell-call",  # the SDK's runner has no shell
        "non-streamed/openai-chat/llama-cpp-python-forced-call-reply",
    ],
)
def test_it_is_not_charged_with_what_others_do(report, case):
    assert report.verdict(case) == "passed"
