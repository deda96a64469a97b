"""What a user is told in `loop` and `follow-up`: each fault, beside the request, with the provider's answer."""

TWO_CALLS = "loop/openai-chat/text-and-two-calls-answered"
CUT_CALL = "loop/openai-chat/dashscope-cut-arguments"
WHOLE_CALL = "follow-up/openai-chat/deepseek-reasoning-with-call"
ANSWER = "follow-up/openai-chat/answer-then-follow-up"


def run_on(run_pytest, adapters, *cases):
    return run_pytest(
        *(f"--adapter=conversing:{name}" for name in adapters), *(f"--adapter-case={case}" for case in cases)
    )


def text_of(run, adapter):
    """The adapter's one failure, from its heading to the command that repeats it."""
    return run.output.partition(f"_ conversing:{adapter}: ")[2].partition("Reproduce:")[0]


def marked(text):
    """The request's lines that have the mark, up to their JSON."""
    return [line.partition("  > ")[2].partition("{")[0].strip() for line in text.splitlines() if "  > " in line]


def test_each_fault_of_pairing_is_named_and_marked(run_pytest):
    wanted = {
        "drops_a_result": ("history-paired", "messages[1].tool_calls[1] is a call with no result", ["tool_calls[1]"]),
        "drops_the_message": ("history-paired", "messages[1] is a result with no call before it", ["[1]", "[2]"]),
        "answers_twice": ("history-paired", "messages[4] is a result with no call before it", ["[4]"]),
        "swaps_outputs": ("history-paired", "does not hold what that tool returned", ["[2]", "[3]"]),
        "forgets_a_call": ("history-true", "ran, but is not in the history", []),
        "doubles_arguments": ("history-true", "but messages[1].tool_calls[1] has", ["tool_calls[1]"]),
    }
    run = run_on(run_pytest, wanted, TWO_CALLS)

    for adapter, (invariant, words, marks) in wanted.items():
        text = text_of(run, adapter)
        assert run.result(TWO_CALLS, f"conversing:{adapter}")["outcome"] == "failed"
        assert invariant in run.broken(TWO_CALLS, f"conversing:{adapter}")
        assert words in text
        assert marked(text) == marks, adapter
    assert "must be followed by tool messages responding to each" in text_of(run, "drops_a_result")
    assert "must be a response to a preceding message" in text_of(run, "answers_twice")
    assert "The provider" not in text_of(run, "swaps_outputs")  # it would take that request


def test_results_may_be_wrapped_and_reordered_even_where_the_wire_repeats_an_id(run_pytest):
    shared = "loop/openai-chat/id-shared"
    run = run_on(run_pytest, ["wraps_and_reorders", "repeats_an_output"], TWO_CALLS, shared)

    for case in (TWO_CALLS, shared):
        assert run.result(case, "conversing:wraps_and_reorders")["outcome"] == "passed"
        assert run.broken(case, "conversing:repeats_an_output") == ["history-paired"]


def test_a_failure_shows_the_turn_beside_the_request_and_quotes_the_provider(run_pytest):
    run = run_on(run_pytest, ["drops_reasoning"], "loop/openai-chat/kimi-k2-thinking")
    text = text_of(run, "drops_reasoning")
    rows = [" ".join(line.split()) for line in text.splitlines()]

    assert run.status == 1
    assert "state-returned: messages[1] has calls and no reasoning_content" in rows
    assert "wire the request that followed" in rows
    assert '2 reasoning "the weather." > [1] {"role":"assistant","content":null}' in rows
    assert 'reasoning_content is missing in assistant tool call message at index 2"\n  https://github.com/' in text


def test_a_loss_that_the_provider_accepts_fails_only_a_strict_run(run_pytest):
    case = "loop/openai-chat/glm-reasoning-with-call"
    lenient = run_on(run_pytest, ["drops_reasoning"], case)
    strict = run_pytest("--adapter=conversing:drops_reasoning", f"--adapter-case={case}", "--adapter-strict")

    assert (lenient.status, lenient.broken(case)) == (0, ["state-returned"])
    assert strict.status == 1
    assert "https://docs.z.ai/guides/capabilities/thinking-mode" in strict.output
    assert "would answer" not in strict.output


def test_a_rule_that_a_case_does_not_name_is_not_judged(run_pytest):
    case = "loop/openai-chat/reasoning-and-call-in-one-delta"
    run = run_on(run_pytest, ["drops_reasoning"], case)
    assert (run.result(case)["outcome"], run.broken(case)) == ("passed", [])


def test_an_adapter_that_never_sends_has_errors_and_no_verdicts(run_pytest):
    run = run_on(run_pytest, ["marks_but_never_sends"], TWO_CALLS, CUT_CALL, ANSWER)

    assert run.status == 1
    assert [(result["outcome"], result["violations"]) for result in run.results] == [("error", [])] * 3
    assert "in loop the adapter sends no request after openai-chat/one-call" in run.output
    assert "in follow-up the adapter sends no request after openai-chat/plain-text" in run.output


def test_an_adapter_that_never_yields_follow_up_has_an_error(run_pytest):
    run = run_on(run_pytest, ["only_takes_the_turn"], ANSWER)

    assert (run.status, run.result(ANSWER)["outcome"]) == (1, "error")
    assert "declares follow-up, but ended with neither FollowUp() nor a Failure" in run.output


def test_a_loop_that_can_send_is_charged_where_it_silently_does_not(run_pytest):
    run = run_on(run_pytest, ["gives_up_after_two_calls"], TWO_CALLS, CUT_CALL)

    assert run.result(TWO_CALLS)["outcome"] == "failed"
    assert "history-paired: calls ran, but the loop ended with neither a request nor a Failure" in run.output
    assert run.result(CUT_CALL)["outcome"] == "passed"


def test_a_library_that_refuses_its_own_history_breaks_history_usable(run_pytest):
    case = "follow-up/openai-chat/dashscope-cut-arguments"
    run = run_on(run_pytest, ["refuses_an_empty_turn"], case)
    assert run.broken(case) == ["history-usable"]


def outcomes(run):
    return [(result["outcome"], [charge["code"] for charge in result["violations"]]) for result in run.results]


def test_a_title_or_a_guardrail_is_not_held_to_the_calls_that_ran(run_pytest):
    run = run_on(run_pytest, ["asks_on_the_side"], TWO_CALLS, WHOLE_CALL)
    assert outcomes(run) == [("passed", [])] * 2


def test_a_call_may_be_forgotten_only_once_the_model_has_had_its_result(run_pytest):
    run = run_on(run_pytest, ["remembers_only_words", "forgets_unanswered_calls"], WHOLE_CALL)
    assert sorted(outcomes(run)) == [("failed", ["call-left-out"]), ("passed", [])]


def test_a_follow_up_on_no_history_is_an_error(run_pytest):
    run = run_on(run_pytest, ["begins_anew"], ANSWER)
    assert outcomes(run) == [("error", [])]
    assert "without the model's turn" in run.output


def test_a_loop_that_reports_no_calls_is_an_error(run_pytest):
    run = run_on(run_pytest, ["reports_no_calls"], TWO_CALLS)
    assert outcomes(run) == [("error", [])]
    assert "reports no ToolCall" in run.output


def test_a_later_request_that_cannot_be_read_is_an_error_and_no_charge(run_pytest):
    run = run_on(run_pytest, ["sends_what_cannot_be_read"], TWO_CALLS)
    assert outcomes(run) == [("error", [])]
    assert "could not read a later request" in run.output


def test_a_later_request_in_broken_json_is_the_librarys_fault(run_pytest):
    run = run_on(run_pytest, ["sends_broken_json"], TWO_CALLS)
    assert outcomes(run) == [("failed", ["broken-json"])]


def test_a_library_that_fails_on_one_call_can_show_elsewhere_that_it_loops(run_pytest):
    run = run_on(run_pytest, ["fails_on_a_lone_call"], CUT_CALL)
    assert outcomes(run) == [("passed", [])]


def test_ids_that_a_library_makes_up_do_not_change_the_report(run_pytest):
    one, other = (run_on(run_pytest, ["makes_up_ids"], TWO_CALLS).result(TWO_CALLS) for _ in range(2))
    assert one == other
    assert "".join(one["history"]).count('"<id-1>"') == 2  # a call and its result still show as a pair


def test_an_odd_request_gets_a_verdict_and_stays_plain_text(run_pytest):
    run = run_on(run_pytest, ["has_odd_keys", "nests_deeply", "hides_a_key_deep_down"], TWO_CALLS)
    assert [outcome for outcome, _ in outcomes(run)] == ["failed"] * 3
    for line in (line for result in run.results for line in result["history"]):
        assert line.isprintable()
        assert len(line) < 400
        assert "aB3d" not in line


def test_to_ask_for_the_turn_again_without_streaming_breaks_a_cancel(run_pytest):
    adapters = ["falls_back_after_a_cancel", "asks_for_a_title_after_a_cancel", "marks_before_it_asks"]
    run = run_on(run_pytest, adapters, "cancel/openai-chat/call-after-a-cancel")
    by_adapter = dict(zip((result["adapter"].partition(":")[2] for result in run.results), outcomes(run), strict=True))
    assert [by_adapter[name] for name in adapters] == [
        ("failed", ["asked-after-cancel"]),
        ("passed", []),
        ("error", []),
    ]


def test_a_request_that_nests_too_deep_is_an_error(run_pytest):
    run = run_on(run_pytest, ["nests_too_deep"], TWO_CALLS)
    assert outcomes(run) == [("error", [])]
    assert "nested more than 500 deep" in run.output


def test_a_result_need_not_stay_json_but_must_be_its_own(run_pytest):
    run = run_on(run_pytest, ["rewrites_outputs", "rewrites_and_swaps_outputs"], TWO_CALLS)
    assert run.broken(TWO_CALLS, "conversing:rewrites_outputs") == []
    assert marked(text_of(run, "rewrites_and_swaps_outputs")) == ["[2]", "[3]"]


def test_a_secret_that_only_its_key_gives_away_is_masked(run_pytest):
    run = run_on(run_pytest, ["names_a_secret"], TWO_CALLS)
    assert '"api_key":"***"' in run.output
    assert "q7Lw2mZx9TbK" not in run.output + str(run.results)


def test_a_request_on_a_stored_turn_is_shown_and_worded_as_such(run_pytest):
    run = run_on(run_pytest, ["leaves_a_stored_call_open"], "loop/openai-responses/one-call")
    assert "previous_response_id stands for a turn that has a call with no result" in run.output
    assert run.results[0]["history"] == ['  "Go on."']
