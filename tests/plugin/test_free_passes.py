"""A wrong client cannot pass by failing."""

from collections import Counter

from own_cases import either_way

PLAIN, CUT = "openai-chat/plain-text", "openai-chat/arguments-cut-by-eof"
TWO_CASES = [f"--adapter-case={PLAIN}", f"--adapter-case={CUT}"]


def test_every_crash_breaks_no_crash_and_fails_where_the_case_is_a_must(run_pytest):
    run = run_pytest("--adapter=wrong:crashes_on_anything_odd", "--adapter-fuzz=0")
    crashed = [result for result in run.results if "KeyError" in "".join(result["events"])]
    assert len(crashed) > 50
    for result in crashed:
        assert "no-crash" in run.broken(result["case"])
        assert result["outcome"] == ("passed" if result["sender"] == "unknown" else "failed"), result["case"]


def test_the_token_limit_may_not_be_called_other(run_pytest):
    run = run_pytest("--adapter=wrong:loses_the_token_limit", "--adapter-case=openai-chat/length")
    assert (run.status, run.broken("openai-chat/length")) == (1, ["honest-ending"])


@either_way
def test_a_mistake_in_the_adapters_own_code_is_an_error_of_the_run(run_pytest, pytester, way):
    pytester.makepyfile(broken_library="def read(): return raeder")
    names = ["has_a_typo", "lacks_a_module", "uses_a_broken_library"]
    run = run_pytest(*(f"--adapter=wrong:{name}" for name in names), *TWO_CASES, *way)
    assert [result["outcome"] for result in run.results] == ["error"] * 4 + ["failed"] * 2
    assert "NameError: name 'Txet' is not defined" in run.results[0]["reason"]
    assert "wrong.py:" in run.results[2]["reason"]


def test_a_client_that_fails_on_everything_passes_nothing(run_pytest):
    run = run_pytest("--adapter=wrong:fails_on_everything")
    assert set(Counter(result["outcome"] for result in run.results)) == {"failed", "error", "skipped"}
    assert run.result(PLAIN)["outcome"] == "failed"
    assert f"--adapter-case={PLAIN}" in run.result(CUT)["reason"]
    alone = run_pytest("--adapter=wrong:fails_on_everything", f"--adapter-case={CUT}")
    assert (alone.status, alone.result(CUT)["outcome"]) == (1, "error")


def test_a_lesser_fault_on_plain_text_is_an_ordinary_failure(run_pytest):
    run = run_pytest("--adapter=wrong:miscounts", *TWO_CASES)
    assert (run.broken(PLAIN), run.result(CUT)["outcome"]) == (["usage-kept"], "passed")
