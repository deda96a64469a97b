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
        ("anthropic-messages/length-inside-call", "should", 'ToolCall("toolu_1", "lookup", input={})'),
    ],
)
def test_the_adapter_hides_no_fault_and_adds_none(report, case, verdict, event):
    assert event in report[case]["events"]
    assert report.verdict(case) == verdict


@pytest.mark.parametrize(
    "case",
    [
        "follow-up/anthropic-messages/deferred-search",  # the thread is on the server
        "loop/anthropic-messages/thinking-between-calls",
    ],
)
def test_it_is_not_charged_with_what_others_do(report, case):
    assert report.verdict(case) == "passed"
