"""What the baseline does not hold. The matrix runs this on the report that it has just written."""

import pytest

from adapters.guarded_run import PREFERS_VERTEX, assert_stays_local_and_quiet


def test_the_plain_cases_pass_in_each_mode(report):
    report.assert_plain_cases_pass()


def test_it_leaves_no_warning_and_no_setting_leads_it_elsewhere(report, tmp_path):
    assert_stays_local_and_quiet(report.adapter, tmp_path, PREFERS_VERTEX)


@pytest.mark.parametrize(
    ("case", "code"),
    [("loop/gemini/call-then-safety", "repeated-call"), ("follow-up/gemini/eof-after-call", "result-without-call")],
)
def test_a_fault_of_a_history_is_found(report, case, code):
    assert code in [violation["code"] for violation in report[case]["violations"]]
