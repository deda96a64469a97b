"""What the baseline does not hold. The matrix runs this on the report that it has just written."""

import pytest

from adapters.guarded_run import TRACES_MISTRAL, assert_stays_local_and_quiet


def test_the_plain_cases_pass_in_each_mode(report):
    report.assert_plain_cases_pass()


def test_it_leaves_no_warning_and_no_setting_leads_it_elsewhere(report, tmp_path):
    assert_stays_local_and_quiet(report.adapter, tmp_path, TRACES_MISTRAL)


@pytest.mark.parametrize(
    ("case", "verdict", "event"),
    [
        ("mistral-chat/arguments-cut-by-length", "passed", 'Finish("length")'),
        ("mistral-chat/second-choice", "passed", 'Text("Hello")'),
    ],
)
def test_the_adapter_hides_no_fault_and_adds_none(report, case, verdict, event):
    assert event in report[case]["events"]
    assert report.verdict(case) == verdict
