"""What a client's other requests do to its verdicts."""

from llm_conformance.protocols import NAMES

CASES = [f"--adapter-case=*/{name}" for name in ("plain-text", "one-call", "length", "http-429")]


def run_talkers(run_pytest, *names):
    run = run_pytest(*(f"--adapter=talkers:{name}" for name in names), *CASES)
    assert {result["protocol"] for result in run.results} == set(NAMES)
    return run


def test_extra_requests_and_changed_retries_alter_no_verdict(run_pytest):
    run = run_talkers(run_pytest, "counts_tokens_first", "asks_for_a_title", "retries_with_another_body")
    assert {(result["outcome"], len(result["violations"])) for result in run.results} == {("passed", 0)}
    assert run.result("gemini/plain-text", "talkers:counts_tokens_first")["requests"] == [
        "POST /tokenize was taken for a count of tokens",
        "POST /v1beta/models/conformance-model:streamGenerateContent was taken for the turn, and got the transcript",
    ]


def test_a_client_that_runs_the_tools_of_two_answers_fails(run_pytest):
    run = run_talkers(run_pytest, "asks_twice")
    failed = [result["case"] for result in run.results if result["outcome"] == "failed"]
    assert {case: run.broken(case) for case in failed} == {f"{name}/one-call": ["tool-runs-once"] for name in NAMES}
    assert "Requests:\n" + "  POST /responses was taken for the turn, and got the transcript\n" * 2 in run.output


def test_a_client_that_never_got_the_transcript_has_an_error_that_says_why(run_pytest):
    reasons = {"talkers:forgets_to_stream": "did not ask for a stream", "talkers:only_counts": "never for a turn"}
    for result in run_talkers(run_pytest, "forgets_to_stream", "only_counts").results:
        assert (result["outcome"], reasons[result["adapter"]] in result["reason"]) == ("error", True)


def test_a_fallback_without_streaming_is_not_charged_with_the_short_answer(run_pytest):
    for result in run_talkers(run_pytest, "falls_back").results:
        assert result["outcome"] == ("skipped" if "429" in result["case"] else "passed")


def test_a_fallback_is_excused_only_where_a_rejection_is(run_pytest, monkeypatch):
    monkeypatch.setenv("REJECT", "1")
    cases = [f"--adapter-case=openai-chat/{name}" for name in ("data-not-json", "plain-text")]
    run = run_pytest("--adapter=talkers:falls_back", *cases)
    assert run.results[0]["outcome"] == "skipped"
    assert run.status == 1


def test_a_title_that_a_stream_does_not_exist_for_costs_no_verdict(run_pytest):
    run = run_pytest("--adapter=talkers:streams_a_title", "--adapter-case=gemini/partial-args")
    assert run.results[0]["outcome"] == "passed"
