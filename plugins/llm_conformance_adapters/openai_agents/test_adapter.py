"""What the baseline does not hold. The matrix runs this on the report that it has just written."""

import pytest

from adapters.guarded_run import assert_stays_local_and_quiet


def test_the_plain_cases_pass_in_each_mode(report):
    report.assert_plain_cases_pass()


def test_it_leaves_no_warning_and_no_setting_leads_it_elsewhere(report, tmp_path):
    assert_stays_local_and_quiet(report.adapter, tmp_path, {"OPENAI_AGENTS_DISABLE_TRACING": "0"})


@pytest.mark.parametrize(
    ("case", "verdict", "event"),
    [
        ("openai-chat/arguments-cut-by-length", "should", 'ToolAborted("call_1")'),
        ("openai-chat/arguments-cut-by-length-before-first-byte", "must", 'ToolCall("call_1", "lookup", input={})'),
        ("openai-chat/reasoning-mirrored", "passed", 'Reasoning("A greeting.")'),
        ("openai-responses/hosted-shell-then-call", "passed", 'Finish("stop")'),
    ],
)
def test_the_adapter_hides_no_fault_and_adds_none(report, case, verdict, event):
    assert event in report[case]["events"]
    assert report.verdict(case) == verdict


@pytest.mark.parametrize("name", ["custom-tool-call", "apply-patch-streamed-diff", "shell-call", "local-shell-call"])
def test_a_declared_built_in_tool_gets_its_call(report, name):
    assert report.verdict(f"openai-responses/{name}") == "passed"


def test_its_own_check_for_a_cut_stream_is_on(report):
    assert report.verdict("openai-chat/no-finish-reason") == "passed"


@pytest.mark.parametrize(
    "case",
    [
        "loop/openai-chat/kimi-k2-thinking",
        "loop/openai-responses/namespaced-call",
        "loop/openai-responses/reasoning-around-search",
    ],
)
def test_it_is_driven_as_its_docs_say(report, case):
    """Each would fail or be skipped if the adapter left out what the docs tell an application to do."""
    assert report.verdict(case) == "passed"
    assert "Failure" not in report.kinds_of_events(case)


@pytest.mark.parametrize("case", ["loop/openai-chat/openrouter-gemini-details", "openai-chat/finish-network-error"])
def test_an_extension_that_it_never_claims_is_skipped(report, case):
    assert report.verdict(case) == "skipped"


@pytest.mark.parametrize(
    ("case", "code", "sent"),
    [("loop/openai-chat/deepseek-empty-reasoning", "deepseek-reasoning-dropped", '"role":"assistant"')],
)
def test_a_faulty_history_has_its_line_marked(report, case, code, sent):
    assert code in [violation["code"] for violation in report[case]["violations"]]
    assert any(line.startswith(">") and sent in line for line in report[case]["history"])
