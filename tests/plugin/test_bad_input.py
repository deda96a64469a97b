"""None of these gives a traceback through the suite, a hang or a pass."""

import pytest
from own_cases import HELLO, OVERLOADED, OWN, assert_no_traceback, either_way, samples


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--adapter=refrence"], ["Did you mean reference?", "langchain, litellm"]),
        (["--adapter=nowhere:stream"], ["cannot be imported", "No module named 'nowhere'"]),
        (["--adapter=./samples.py:right"], ["package.module:attribute"]),
        (["--adapter-case=gemini/*"], ["--adapter-case needs an adapter", "--adapter=NAME"]),
        (samples("library_as_module"), ["name of a distribution"]),
        (samples("unmarked"), ["not marked as an adapter", "@adapter("]),
        ([*samples("unmarked"), "--adapter-isolate"], ["not marked as an adapter", "@adapter("]),
        (samples("bare_decorator"), ["not marked as an adapter"]),
        (samples("misspelt_protocol"), ["unknown protocol openai-caht", "Did you mean openai-chat?"]),
        (samples("misspelt_feature"), ["unknown feature tool", "Did you mean tools?"]),
        ([*samples("right"), "--adapter-case=openai-chat/plain-txt"], ["no case matches", "openai-chat/plain-text?"]),
        ([*samples("right"), "--adapter-case=gemini/*"], ["Select cases of openai-chat"]),
        ([*samples("right"), "--adapter-case=loop/*"], ["no adapter declares the mode loop"]),
        ([*samples("right"), "--adapter-corpus=missing"], ["missing: No such file"]),
        ([*samples("right"), "--adapter-timeout=0"], ["timeout cannot be 0"]),
        ([*samples("right"), "--adapter-report=report.pdf"], [".json, .md, .html"]),
        ([*samples("right"), "--adapter-report=samples.py/report.json"], ["cannot be written"]),
        ([*samples("right"), "--adapter-baseline=missing.json"], ["no such baseline", "--adapter-baseline-update"]),
        ([*samples("right"), "--adapter-baseline-update"], ["--adapter-baseline=FILE"]),
        ([*samples("right"), "--adapter-snapshots=snapshots"], ["[snapshots]"]),
    ],
)
def test_usage_errors(run_pytest, arguments, words):
    run = run_pytest(*arguments)
    assert run.status == 4
    assert_no_traceback(run)
    for word in words:
        assert word in run.output


def test_a_missing_library_names_the_extra(run_pytest, pytester):
    pytester.makeconftest("import sys; sys.modules['openai'] = None")
    run = run_pytest("--adapter=openai")
    assert run.status == 4
    assert "pytest-llm-conformance[openai]" in run.output


def test_a_module_that_skips_itself_cannot_be_imported(run_pytest, pytester):
    pytester.makepyfile(optional="import pytest; pytest.importorskip('nowhere')")
    run = run_pytest("--adapter=optional:stream")
    assert run.status == 4
    assert "No module named 'nowhere'" in run.output


def test_a_broken_entry_point_matters_only_when_it_is_asked_for(run_pytest, pytester):
    metadata = pytester.mkdir("broken-1.dist-info")
    (metadata / "METADATA").write_text("Name: broken\nVersion: 1\n")
    (metadata / "entry_points.txt").write_text("[llm_conformance.adapters]\nbroken = gone:stream\n")
    assert run_pytest("--adapter=reference", *OWN).status == 0
    assert "Its entry point is gone:stream" in run_pytest("--adapter=broken").output


def test_ctrl_c_stops_the_run_even_if_the_library_swallows_it(run_pytest):
    run = run_pytest(*samples("swallows_ctrl_c"), *OWN)
    assert (run.status, run.results) == (2, [])


@either_way
def test_a_skip_in_an_adapter_is_no_failure_of_the_library(run_pytest, way):
    run = run_pytest(*samples("skips"), *OWN, *way)
    assert (run.status, [result["outcome"] for result in run.results]) == (5, ["skipped"] * 2)


def test_a_should_case_does_not_excuse_what_happens_before_the_request(run_pytest, pytester):
    with (pytester.path / "own/own-hello.yaml").open("a") as transcript:
        transcript.write("level: should\n")
    assert run_pytest(*samples("exits_async"), *OWN).result(HELLO)["outcome"] == "failed"


@either_way
def test_sys_exit_fails_its_case_even_where_a_failure_is_expected(run_pytest, way):
    run = run_pytest(*samples("exits", "exits_async", "exits_in_a_task", "right_async"), *OWN, *way)
    assert [result["outcome"] for result in run.results] == ["failed"] * 6 + ["passed"] * 2
    assert "one-ending" in run.broken(OVERLOADED, "samples:exits")
    assert_no_traceback(run)


@either_way
def test_misuse_is_an_error_and_no_verdict(run_pytest, way):
    reasons = {
        "yields_strings": "which is no event",
        "yields_none_as_text": "whose text should be of type str",
        "emits_a_string_from_a_thread": "which is no event",
        "invents_a_reason": "llm_conformance.ending()",
        "returns_nothing": "should yield its events",
        "stays_away": "never contacted the replay",
    }
    run = run_pytest(*samples(*reasons), *OWN, *way, "--adapter-baseline=known.json", "--adapter-baseline-update")
    assert run.status == 1
    for name, reason in reasons.items():
        result = run.result(OVERLOADED, f"samples:{name}")
        assert (result["outcome"], result["violations"]) == ("error", [])
        assert reason in result["reason"]
    assert_no_traceback(run)


def test_a_run_that_tests_nothing_does_not_succeed(run_pytest):
    skipped = run_pytest(*samples("right"), "--adapter-case=openai-chat/one-call")
    assert (skipped.status, skipped.results[0]["reason"]) == (5, "the adapter does not declare tools")
    assert "Every case was skipped" in skipped.output
    assert run_pytest(*samples("right"), *OWN, "-k", "nothing").status == 5
