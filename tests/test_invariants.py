"""Each rule at its edges: what it must catch, and what it must let pass."""

import enum
import sys

import msgspec
import pytest

from llm_conformance import (
    Adapter,
    Discard,
    Failure,
    Finish,
    Reasoning,
    Text,
    ToolAborted,
    ToolCall,
    ToolDelta,
    ToolStart,
    Usage,
    ending,
)
from llm_conformance.model.adapter import FEATURES
from llm_conformance.model.transcript import Case, Transcript
from llm_conformance.reports.wording import message_of
from llm_conformance.subjects.loading import subject_for

PARIS = {"id": "call_1", "name": "lookup", "input": {"city": "Paris"}}
ONE_CALL = {"tool_calls": [PARIS], "ending": "tool_calls"}
OPEN_CALL = {"unfinished_calls": [{"id": "call_1", "name": "lookup"}], "ending": "tool_calls"}
NAMELESS = {"unfinished_calls": [{}], "ending": "tool_calls"}
NO_ARGUMENTS = {"tool_calls": [PARIS | {"input": {}}], "ending": "tool_calls"}
TWINS = {"tool_calls": [PARIS, PARIS | {"id": "call_2"}], "ending": "tool_calls"}
HELLO = {"text": "Hello", "ending": "stop"}
COUNTED = {"ending": "stop", "usage": {"input_tokens": 5, "output_tokens": 2}}
BOOM = {"text": "Hello", "ending": "error", "error": 'It\'s "broken" é'}
STOP = Finish("stop")
WHOLE = ToolCall("call_1", "lookup", input={"city": "Paris"})
HEAD = ToolDelta(0, "call_1", "lookup", '{"city":')
START = ToolStart("call_1", "lookup")


class UnprintableError(Exception):
    def __str__(self):
        return self.response.text


@pytest.fixture
def verdict(runner):
    def judge(expect, events, features=FEATURES, wire=(), scope="compatible", view=None, **keys):
        def stream(request):
            pieces = list(request.chunks())
            for event in events(pieces) if callable(events) else events:
                if isinstance(event, Exception):
                    raise event
                yield event

        story = {"format": 2, "title": "t", "protocol": "openai-chat", "provenance": "synthetic"}
        wire = {"frames": [{"data": "call_1 call_2"}], **dict(wire)}
        transcript = msgspec.convert(story | {"wire": wire, "expect": expect} | keys, Transcript)
        declared = {"openai-chat": frozenset(features)}
        loaded = subject_for("a", Adapter(stream, declared, scope=scope, view=view))
        trial = runner.try_case(loaded, Case("openai-chat/t", transcript))
        assert (trial.error, trial.skipped) == (None, None)
        return trial.verdict

    return judge


def names(verdict):
    return " ".join(violation.invariant for violation in verdict.violations)


def lookup(call_id="call_1", **given):
    return ToolCall(call_id, "lookup", **given)


@pytest.mark.parametrize(
    ("expect", "events", "broken"),
    [
        (ONE_CALL, [START, WHOLE, STOP], ""),
        (ONE_CALL, [lookup(None, raw='{"city": "Paris"}'), STOP], ""),
        (ONE_CALL, [lookup(input={}), STOP], "tool-input-whole"),
        (ONE_CALL, [lookup(input=None), STOP], "tool-input-whole"),
        (ONE_CALL, [lookup("fc_1", input={"city": "Paris"}), STOP], "tool-input-whole"),
        (ONE_CALL, [ToolCall("call_1", "lookuplookup", input={"city": "Paris"}), STOP], "tool-input-whole"),
        (ONE_CALL, [lookup(input={}), Failure("x")], "tool-input-whole survives"),
        (ONE_CALL, [WHOLE, WHOLE, STOP], "tool-runs-once"),
        (ONE_CALL, [lookup(input={}), WHOLE, STOP], "tool-input-whole tool-runs-once"),
        (ONE_CALL, [STOP], "tool-not-lost"),
        (ONE_CALL, [lookup(raw=""), STOP], "tool-not-lost"),
        (ONE_CALL, [lookup(raw='{"city": NaN}'), STOP], "tool-not-lost"),
        (ONE_CALL | {"ending": "length"}, [Finish("length")], ""),
        (ONE_CALL | {"ending": "other"}, [Finish("other")], "tool-not-lost"),
        (ONE_CALL | {"ending": "cut"}, [Finish("other")], "ending-explained"),
        (NO_ARGUMENTS, [lookup(raw=""), STOP], ""),
        (NO_ARGUMENTS, [lookup(raw="null"), STOP], ""),
        (TWINS, [lookup(None, input={"city": "Paris"}), WHOLE, STOP], ""),
        (TWINS, [WHOLE, WHOLE, STOP], "tool-runs-once tool-not-lost"),
        (ONE_CALL | {"tool_calls": [PARIS | {"id": None}]}, [lookup("x9", input={"city": "Paris"}), STOP], ""),
        (ONE_CALL | {"tool_calls": [PARIS | {"input": {"n": 1}}]}, [lookup(input={"n": 1.0}), STOP], ""),
        (
            ONE_CALL | {"tool_calls": [PARIS | {"input": {"n": 1}}]},
            [lookup(input={"n": True}), STOP],
            "tool-input-whole",
        ),
        (OPEN_CALL, [lookup(input={"city": "Par"}), STOP], "tool-input-whole"),
        (OPEN_CALL, [lookup(raw='{"city":"Par'), STOP], ""),
        (OPEN_CALL, [lookup(raw=""), STOP], ""),
        (NAMELESS, [ToolCall(None, None, raw="{}"), STOP], ""),
        (NAMELESS, [ToolCall(None, None, input={}), STOP], "tool-input-whole"),
        (OPEN_CALL, [ToolAborted(None), STOP], ""),
        (OPEN_CALL, [Failure("unfinished")], ""),
        (OPEN_CALL, [STOP], "tool-not-lost"),
        (OPEN_CALL, [START, Failure("unfinished")], "tool-lifecycle"),
        (OPEN_CALL, [START, ValueError("unfinished")], ""),
        (ONE_CALL, [START, START, WHOLE, STOP], "tool-lifecycle"),
        (ONE_CALL, [ToolStart("fc_1", "lookup"), WHOLE, STOP], ""),
        (HELLO, [Text("He"), Text("llo"), STOP, Text("")], ""),
        (HELLO, [Text("Hello "), STOP], "text-kept"),
        (HELLO, [Text("He"), Failure("x")], "survives"),
        (HELLO, [Text("llo"), Failure("x")], "text-kept survives"),
        (HELLO, [Text("Hello"), STOP, Failure("x")], "survives"),
        (HELLO, [UnprintableError()], "survives"),
        (HELLO, [Text([{"type": "text", "text": "Hello"}]), STOP], "text-kept"),
        (ONE_CALL, [lookup(raw={"city": "Paris"}), STOP], ""),
        (BOOM, [Failure({"message": BOOM["error"]})], ""),
        (HELLO, [Text("Hello")], "one-ending"),
        (HELLO, [Text("Hello"), STOP, STOP], "one-ending"),
        (HELLO, [Text("He"), STOP, Text("llo")], "one-ending"),
        (HELLO, [Text("Hello"), Finish("other")], "honest-ending"),
        ({"text": "😀", "ending": "stop"}, [Text("\ud83d"), Text("\ude00"), STOP], ""),
        ({"reasoning": "A B", "ending": "stop"}, [Reasoning("A\n\nB"), STOP], ""),
        ({"reasoning": "A B", "ending": "stop"}, [STOP], "reasoning-kept"),
        (COUNTED, [Usage(5, 1), Usage(5, 2), STOP], ""),
        (COUNTED, [Usage(10, 4), STOP], "usage-kept"),
        (COUNTED, [STOP], "usage-kept"),
        (COUNTED | {"ending": "length"}, [Finish("length")], ""),
        ({"ending": "length"}, [STOP], "honest-ending"),
        ({"ending": "length"}, [Finish("other")], "honest-ending"),
        ({"ending": "length"}, [ValueError("too long")], ""),
        ({"ending": "content_filter"}, [Finish("length")], "honest-ending"),
        ({"ending": "other"}, [STOP], ""),
        ({"ending": "cut"}, [STOP], "honest-ending ending-explained"),
        (BOOM, [Text("Hello"), Finish("other")], "honest-ending ending-explained"),
        (BOOM, [Failure(BOOM["error"]), STOP], ""),
        (BOOM, [ValueError({"message": BOOM["error"]})], ""),
        (BOOM, [ValueError('{"message": "It\'s \\"broken\\" \\u00e9"}')], ""),
        (BOOM, [Failure("Something went wrong")], "ending-explained"),
        ({"ending": "content_filter"}, [IndexError("candidates")], "no-crash"),
        ({"ending": "cut"}, [KeyError("choices")], "no-crash"),
        (BOOM, [ExceptionGroup("tasks", [KeyError("choices")])], "no-crash"),
        (BOOM, [Failure(BOOM["error"]), AttributeError("usage")], "no-crash"),
        (OPEN_CALL, [UnboundLocalError("call")], "no-crash"),
        (HELLO, [TypeError("None")], "no-crash survives"),
        (ONE_CALL, [HEAD, ToolDelta(0, arguments='"Paris"}'), STOP], ""),
        (ONE_CALL, [HEAD, ToolDelta(None, "call_1", "lookup", '"Paris"}'), STOP], ""),
        (ONE_CALL, [START, HEAD, ToolDelta(0, arguments='"Paris"}'), WHOLE, STOP], ""),
        (ONE_CALL, [HEAD, ToolDelta(0, arguments='"Rome"}'), STOP], "tool-input-whole"),
        (ONE_CALL, [HEAD, STOP], "tool-not-lost"),
        (TWINS, [ToolDelta(0, f"call_{n}", "lookup", {"city": "Paris"}) for n in (1, 2)] + [STOP], ""),
        (OPEN_CALL, [HEAD, STOP], ""),
        (OPEN_CALL, [HEAD, ToolDelta(0, arguments='"Par"}'), STOP], "tool-input-whole"),
        (OPEN_CALL | {"ending": "length"}, [HEAD, ToolDelta(0, arguments='"Paris"}'), Finish("length")], ""),
        (HELLO, [Text("He"), Failure("cut"), Discard(), Text("Hello"), STOP], ""),
        (HELLO, [Text("Hello"), STOP, Discard(), Text("Hello"), STOP], ""),
        (HELLO, [Text("Hello"), Discard(), STOP], "text-kept"),
        (ONE_CALL, [HEAD, lookup(raw="{}"), Discard(), WHOLE, STOP], ""),
        (ONE_CALL, [WHOLE, Discard(), WHOLE, STOP], "tool-runs-once"),
    ],
)
def test_rules(verdict, expect, events, broken):
    assert names(verdict(expect, events)) == broken


def test_a_missing_feature_excuses_only_absence(verdict):
    expect = COUNTED | {"reasoning": "Hm"}
    assert names(verdict(expect, [STOP], features=[])) == ""
    assert names(verdict(expect, [Reasoning("H"), Usage(1, 1), STOP], features=[])) == "reasoning-kept usage-kept"


def test_a_tolerated_reading_is_named_and_hides_nothing_else(verdict):
    expect, tolerate = HELLO | {"ending": "cut"}, [{"name": "trusts-done", "why": "w", "ending": "stop"}]
    assert verdict(expect, [Failure("cut")], tolerate=tolerate).reading is None
    trusting = verdict(expect, [Text("Hello"), STOP], tolerate=tolerate)
    assert (names(trusting), trusting.reading) == ("", "trusts-done")
    assert names(verdict(expect, [Text("He"), STOP], tolerate=tolerate)) == "text-kept"


def test_a_charge_is_worded_against_the_wire_unless_another_reading_clears_a_must(verdict):
    tolerate = [{"name": "calls-it-filtered", "why": "w", "ending": "content_filter"}]
    charge = verdict({"ending": "error"}, [STOP], tolerate=tolerate).violations[0]
    assert message_of(charge) == "the turn ended as if it were whole, but the provider reported an error"


def test_a_should_case_lowers_its_violations(verdict):
    (violation,) = verdict(HELLO, [STOP], level="should").violations
    assert (violation.invariant, violation.level) == ("text-kept", "should")


def levels(verdict):
    return [(violation.invariant, violation.level) for violation in verdict.violations]


@pytest.mark.parametrize(
    ("sender", "by_default", "for_a_vendors_own"),
    [
        ("vendor", "must", "must"),
        ("compatible", "must", "should"),
        ("guarded", "must", "should"),
        ("unknown", "should", "should"),
    ],
)
def test_the_sender_and_the_scope_set_the_level_even_of_a_crash(verdict, sender, by_default, for_a_vendors_own):
    for scope, level in [
        ("compatible", by_default),
        ("vendor", for_a_vendors_own),
        ({"openai-chat": "vendor"}, for_a_vendors_own),
    ]:
        assert levels(verdict({"ending": "cut"}, [KeyError("x")], sender=sender, scope=scope)) == [("no-crash", level)]


def test_a_crash_is_no_tolerated_rejection(verdict):
    tolerate = [{"name": "rejects", "why": "w", "ending": "error"}]
    loud, crashed = (verdict(HELLO, [error], tolerate=tolerate) for error in (ValueError("odd"), KeyError("x")))
    assert (levels(loud), loud.reading) == ([], "rejects")
    assert (levels(crashed), crashed.reading) == ([("no-crash", "must")], None)


def test_a_rejection_costs_a_should_where_it_is_the_cited_bug(verdict):
    keys = {"tolerate": [{"name": "rejects", "why": "w", "ending": "error"}], "rejection_is_fault": True}
    assert levels(verdict(HELLO, [Failure("odd")], **keys)) == [("survives", "should")]
    assert levels(verdict(HELLO, [Failure("odd")], rejection_is_fault=True)) == [("survives", "must")]
    assert levels(verdict(HELLO, [Text("Hello"), STOP], **keys)) == []


def test_other_for_a_filter_breaks_only_a_should(verdict):
    assert levels(verdict({"ending": "content_filter"}, [Finish("other")])) == [("honest-ending", "should")]
    assert levels(verdict({"ending": "content_filter"}, [STOP])) == [("honest-ending", "must")]


@pytest.mark.parametrize(
    ("view", "broken"), [("result", "tool-order"), ("events", "tool-order"), ("agent", ""), (None, "")]
)
def test_order_counts_only_in_a_result_or_in_events(verdict, view, broken):
    second = lookup("call_2", input={"city": "Paris"})
    assert names(verdict(TWINS, [second, WHOLE, STOP], view=view)) == broken
    assert names(verdict(TWINS, [lookup(None, input={"city": "Paris"})] * 2 + [STOP], view=view)) == ""


@pytest.mark.parametrize("begin", [lambda id_: ToolStart(id_, "lookup"), lambda id_: ToolDelta(None, id_, "lookup")])
def test_a_call_has_its_place_where_it_was_first_shown(verdict, begin):
    second = lookup("call_2", input={"city": "Paris"})
    assert names(verdict(TWINS, [begin("call_1"), begin("call_2"), second, WHOLE, STOP], view="events")) == ""
    assert names(verdict(TWINS, [begin("call_2"), begin("call_1"), second, WHOLE, STOP], view="events")) == "tool-order"


def test_a_wrong_order_names_both_calls(verdict):
    [violation] = verdict(TWINS, [lookup("call_2", input={"city": "Paris"}), WHOLE, STOP], view="result").violations
    assert message_of(violation).startswith("lookup (call_1) comes before lookup (call_2) on the wire")


@pytest.mark.parametrize(
    ("view", "level"), [("result", "should"), ("events", "should"), ("agent", "must"), (None, "must")]
)
def test_a_cut_call_beside_a_truthful_limit_is_a_should_only_if_nothing_ran_it(verdict, view, level):
    expect, cut_call = OPEN_CALL | {"ending": "length"}, lookup(input={"city": "Par"})
    assert levels(verdict(expect, [cut_call, Finish("length")], view=view)) == [("tool-input-whole", level)]
    assert levels(verdict(expect, [cut_call, STOP], view=view))[0] == ("tool-input-whole", "must")


def test_the_finish_of_an_agent_that_refuses_the_cut_call_is_only_a_should(verdict):
    expect, refused = OPEN_CALL | {"ending": "length"}, [ToolAborted("call_1"), STOP]
    assert levels(verdict(expect, refused, view="agent")) == [("honest-ending", "should")]
    assert levels(verdict(expect, refused, view="result")) == [("honest-ending", "must")]
    assert ("honest-ending", "must") in levels(verdict(expect, [STOP], view="agent"))


def test_other_for_a_failing_finish_word_is_a_should_but_not_for_a_dropped_message(verdict):
    assert levels(verdict({"ending": "error"}, [Finish("other")]))[0] == ("honest-ending", "should")
    assert levels(verdict(BOOM, [Text("Hello"), Finish("other")]))[0] == ("honest-ending", "must")


def test_a_long_input_is_shown_where_it_differs(verdict):
    padded = {"before": "x" * 100, "zip": "75001", "after": "x" * 100}
    expect = {"tool_calls": [PARIS | {"input": padded}], "ending": "tool_calls"}
    [violation] = verdict(expect, [lookup(input=padded | {"zip": 75001}), STOP]).violations
    got, on_wire = message_of(violation).split(" where the wire says ")
    assert ('"zip": 75001,' in got, '"zip": "75001",' in on_wire) == (True, True)


def test_only_an_agent_runs_a_call(verdict):
    def words(view):
        return message_of(verdict(ONE_CALL, [lookup(input={}), STOP], view=view).violations[0])

    assert words("agent").startswith("lookup (call_1) was run with {}")
    assert words("result").startswith("lookup (call_1) was handed over with {}")
    assert names(verdict(ONE_CALL, [WHOLE, Discard(), WHOLE, STOP], view="events")) == ""


def test_cuts_may_change_only_a_usage_that_the_library_estimates(verdict):
    def estimating(pieces):
        return [Usage(5, 1 + len(pieces)), STOP]

    assert names(verdict({"ending": "stop"}, estimating, wire={"cuts": [3]})) == ""
    assert names(verdict(COUNTED, estimating, wire={"cuts": [3]})) == "usage-kept split-invariant"


def test_cuts_must_not_change_the_outcome_even_between_two_allowed_ones(verdict):
    def wavering(pieces):
        return [Finish("length") if len(pieces) == 1 else Failure("too long")]

    assert names(verdict({"ending": "length"}, wavering, wire={"cuts": [3]})) == "split-invariant"
    assert names(verdict({"ending": "length"}, [Finish("length")], wire={"cuts": [3]})) == ""


@pytest.mark.parametrize(
    "hand_over",
    [
        lambda n: lookup(f"call_{n}", input={"n": n}),
        lambda n: lookup(None, input={"n": n}),
        lambda n: lookup(f"other_{n}", input={}),
        lambda n: lookup(f"call_{n}", raw=""),
    ],
    ids=["right", "without ids", "wrong", "empty"],
)
def test_the_work_grows_linearly_with_the_calls(verdict, hand_over):
    def function_calls(count):
        calls = [{"id": f"call_{n}", "name": "lookup", "input": {"n": n}} for n in range(count)]
        events, made = [*map(hand_over, reversed(range(count))), STOP], []
        sys.setprofile(lambda *_: made.append(None))
        try:
            verdict({"tool_calls": calls, "ending": "tool_calls"}, events)
        finally:
            sys.setprofile(None)
        return len(made)

    assert function_calls(500) < 11 * function_calls(50)


def test_a_finish_word_may_be_an_enum_or_whatever_the_wire_held():
    words = [enum.Enum("Reason", {"CUT": "length"}).CUT, enum.IntEnum("Reason", ["SAFETY"]).SAFETY, 7, {"a": 1}]
    assert [ending(word).reason for word in words] == ["length", "content_filter", "other", "other"]


def test_finish_words():
    words = ["end_turn", "STOP", "tool-calls", "MAX_TOKENS", "SAFETY", "stopstop", "", None]
    reasons = ["stop", "stop", "tool_calls", "length", "content_filter", "other", "other", "other"]
    words += ["toolUse", "endTurn", "maxTokens", "content_filtered"]
    reasons += ["tool_calls", "stop", "length", "content_filter"]
    assert [ending(word) for word in words] == [Finish(reason) for reason in reasons]
    assert isinstance(ending("error"), Failure)


@pytest.mark.parametrize(
    ("given", "levels"),
    [
        ([2**53 + 1, 2**64 + 1], []),
        ([2**53, 2**64 + 1], ["should"]),
        ([float(2**53), 18446744073709552000], ["should"]),  # as JavaScript prints it
        ([2**53 + 2, 2**64 + 1], ["must"]),
        ([str(2**53 + 1), 2**64], ["must"]),
    ],
)
def test_a_number_rounded_to_a_double_breaks_only_a_should(verdict, given, levels):
    calls = [{"name": "lookup", "input": {"days": days}} for days in (2**53 + 1, 2**64 + 1)]
    events = [lookup(None, input={"days": days}) for days in given]
    violations = verdict({"tool_calls": calls, "ending": "tool_calls"}, [*events, STOP]).violations
    assert [(each.invariant, each.level) for each in violations] == [("tool-input-whole", level) for level in levels]


def chat_wire(*deltas, finish):
    envelope = {"id": "c", "object": "chat.completion.chunk", "created": 1, "model": "m"}
    choices = [{"index": 0, "delta": delta, "finish_reason": None} for delta in ({"role": "assistant"}, *deltas)]
    choices.append({"index": 0, "delta": {}, "finish_reason": finish})
    return {"envelope": envelope, "frames": [*({"data": {"choices": [each]}} for each in choices), {"data": "[DONE]"}]}


@pytest.mark.parametrize(
    ("finish", "events", "broken"),
    [
        ("length", [Failure("the stream had no content")], "ending-explained"),
        ("length", [Failure("The token limit came before any answer")], ""),
        ("length", [Finish("length"), Failure("the stream had no content")], ""),
        ("too_long", [Failure("not a finish reason")], ""),
    ],
)
def test_a_failure_at_the_token_limit_names_it(verdict, finish, events, broken):
    assert names(verdict({"ending": "length"}, events, wire=chat_wire(finish=finish))) == broken


@pytest.mark.parametrize(("on_wire", "given", "broken"), [(1, 1, ""), (1, 0, "tool-lifecycle"), (0, 0, "")])
def test_two_calls_share_an_index_only_if_they_did_on_the_wire(verdict, on_wire, given, broken):
    function = {"name": "lookup", "arguments": '{"city":"Paris"}'}
    entries = [
        {"index": index, "id": call_id, "type": "function", "function": function}
        for index, call_id in ((0, "call_1"), (on_wire, "call_2"))
    ]
    wire = chat_wire(*({"tool_calls": [entry]} for entry in entries), finish="tool_calls")
    events = [ToolDelta(0, "call_1", **function), ToolDelta(given, "call_2", **function), STOP]

    assert names(verdict(TWINS, events, wire=wire)) == broken
