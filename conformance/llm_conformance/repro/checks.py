"""Turns one fault into the conditions under which it is gone. Each is a call of a helper in the script's template."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from llm_conformance.judge.endings import HONEST_REASONS
from llm_conformance.judge.observation import Observation
from llm_conformance.judge.rules import RULES
from llm_conformance.model.display import quoted
from llm_conformance.model.modes import HISTORY_MODES
from llm_conformance.model.transcript import NORMAL_ENDINGS, Expect
from llm_conformance.model.verdict import Fault
from llm_conformance.reports.wording import place_text
from llm_conformance.repro import NoScript
from llm_conformance.repro.recording import Recording
from llm_conformance.repro.request_shapes import faulty_shape

_OF_A_PASSING_TEST = ("tool-input-whole", "tool-not-lost", "text-kept", "honest-ending", "no-crash", "survives")
_TRUNCATIONS = ("length", "content_filter")
_MOST_SHAPES = 3


@dataclass(frozen=True)
class Condition:
    helper: str
    arguments: tuple[Any, ...] = ()
    is_negated: bool = False


@dataclass(frozen=True)
class Way:
    """A library is right if it meets all of these conditions."""

    conditions: list[Condition]
    comment: str = ""


@dataclass(frozen=True)
class Check:
    expected: str
    """In words."""
    ways: list[Way]
    """Any of them will do."""
    unrelated: Condition | None
    """Met by a library that no longer shows the fault only because it fails in a way that the suite does not accept."""


def check_for(recording: Recording) -> Check:
    """For a test that passes, it covers the main rules that the library keeps."""
    violation, transcript = recording.violation, recording.transcript
    broken = {other.invariant: other.faults for other in recording.trial.verdict.violations}
    if violation and violation.faults[0].where:
        return _history_check(recording, violation.invariant, violation.faults)
    if violation:
        invariants = [violation.invariant]
    else:
        invariants = [name for name in _OF_A_PASSING_TEST if recording.trial.mode in RULES[name].modes]
        invariants = [name for name in invariants if name not in broken]

    def demands(expect: Expect, faults_by_invariant: dict[str, list[Fault]]) -> list[_Demand]:
        # As the judge has it, without the ids that the library is free to drop.
        expect = Observation(recording.trial.log, recording.declared, transcript, expect, recording.trial.mode).expect
        return [_DEMANDS[name](recording, expect, faults) for name, faults in faults_by_invariant.items()]

    charged = {name: broken.get(name, []) for name in invariants}
    main = demands(transcript.expect, charged)
    ways = [Way(_conditions(main))]
    for tolerated in transcript.tolerate:
        reading = tolerated.over(transcript.expect)
        conditions = _conditions(demands(reading, _also_needed(recording, reading) | charged))
        if not any(all(condition in conditions for condition in way.conditions) for way in ways):
            ways.append(Way(conditions, f"Also right: {tolerated.why}"))
    first = recording.trial.case.transcript
    if first.retry:
        has_retried = first is not transcript
        other = first.expect if has_retried else first.retry.expect
        conditions = [Condition("has_retried", is_negated=has_retried), *_conditions(demands(other, charged))]
        ways.append(Way(conditions, f"Also right: {'not ' * has_retried}to ask again."))
    ways += _lesser_faults(recording)
    expected = " ".join(demand.words for demand in main if demand.words) or "The library ends the turn."
    if len(ways) > 1:
        expected += " The check names what else is right."
    return Check(expected, ways, _unrelated_failure(recording))


def _also_needed(recording: Recording, reading: Expect) -> dict[str, list[Fault]]:
    """A reading that would excuse the library as it is now is right only with the rest of that reading."""
    if recording.violation is None:
        return {}
    trial = recording.trial
    seen = Observation(trial.log, recording.declared, recording.transcript, reading, trial.mode)
    faults = {name: list(RULES[name].check(seen)) for name in _DEMANDS if trial.mode in RULES[name].modes}
    charged = faults.pop(recording.violation.invariant)
    if any(fault.code == recording.violation.code for fault in charged):
        return {}
    return {name: found for name, found in faults.items() if found and RULES[name].level == "must"}


def _lesser_faults(recording: Recording) -> list[Way]:
    """The mends after which the suite charges only a `should`, or gives no verdict."""
    violation, ending = recording.violation, recording.transcript.expect.ending
    ways = []
    if violation and violation.invariant == "tool-input-whole" and ending in _TRUNCATIONS:
        only_hands_over = recording.declared.view in ("result", "events") and recording.trial.mode not in HISTORY_MODES
        if only_hands_over and all(
            fault.code == "unfinished-call" and not fault.is_minor for fault in violation.faults
        ):
            comment = (
                "Also right: a library that runs nothing may hand the call over, if it says that the turn was cut."
            )
            ways.append(Way([Condition("finishes_with", (ending,))], comment))
    if violation and violation.invariant == "reasoning-kept" and "reasoning" not in recording.declared.features:
        ways.append(Way([Condition("has_no_reasoning")], "Also right: to show no reasoning at all."))
    fell_back = any(exchange.answer.taken_for == "not-streamed" for exchange in recording.exchanges)
    if fell_back and _may_fail(recording) and violation and not RULES[violation.invariant].holds_when_stopped:
        ways.append(Way([Condition("shows_the_other_form")], "Also right: to throw the turn away, and ask again."))
    return ways


def _may_fail(recording: Recording) -> bool:
    return recording.trial.case.transcript.may_be_rejected


def _unrelated_failure(recording: Recording) -> Condition | None:
    """What the library did already, beside the fault, stays out of it."""
    broken = {violation.invariant for violation in recording.trial.verdict.violations}
    if not (recording.trial.mode in HISTORY_MODES or _may_fail(recording) or "survives" in broken):
        return Condition("fails")
    return None if "no-crash" in broken else Condition("crashes")


def _history_check(recording: Recording, invariant: str, faults: list[Fault]) -> Check:
    fault = faults[0]
    assert fault.where
    alike = [fault] if fault.call else [other for other in faults if other.code == fault.code][:_MOST_SHAPES]
    conditions: list[Condition] = []
    for each in alike:
        condition = Condition("sends", (faulty_shape(recording, invariant, each),), is_negated=True)
        if condition not in conditions:
            conditions.append(condition)
    ways = [Way(conditions, "The shape of the faulty request.")]
    if fault.call:
        call = {"name": fault.call.name, "input": fault.call.input}
        ways.append(Way([Condition("has_at_most", (0, call))], "Also right: not to run that call."))

    if fault.where.problem:
        expected = f"No later request in which {place_text(fault.where.place)} {fault.where.problem}."
    elif fault.call:
        expected = "Each call that ran is in the later requests, with the input that it ran with and its own result."
    else:
        expected = "No later request in which a call lacks its result, or a result its call."
    if fault.where.answer:
        expected += f" The provider answers such a request with: {fault.where.answer}"
    return Check(expected, ways, _unrelated_failure(recording))


@dataclass(frozen=True)
class _Demand:
    """What one invariant asks on one reading of the wire."""

    words: str
    conditions: list[Condition]


def _conditions(demands: list[_Demand]) -> list[Condition]:
    return [condition for demand in demands for condition in demand.conditions]


def _demand(words: str, helper: str, *arguments: Any, is_negated: bool = False) -> _Demand:
    return _Demand(words, [Condition(helper, arguments, is_negated)])


def _whole_calls(expect: Expect) -> list[dict[str, Any]]:
    return [{"id": call.id, "name": call.name, "input": call.input} for call in expect.tool_calls]


def _calls_in_words(expect: Expect) -> str:
    return ", ".join(f"{call.name}({quoted(call.input)})" for call in expect.tool_calls)


def _tool_input_whole(recording: Recording, expect: Expect, faults: list[Fault]) -> _Demand:
    but = f" but {_calls_in_words(expect)}" if expect.tool_calls else ", since the wire finishes none"
    if any(call.id for call in expect.tool_calls):
        but += ", under the wire's id"
    return _demand(f"No call is run or handed over{but}.", "has_only_calls", _whole_calls(expect))


def _tool_runs_once(recording: Recording, expect: Expect, faults: list[Fault]) -> _Demand:
    conditions: list[Condition] = []
    ids = [call.id for call in expect.tool_calls] + [call.id for call in expect.unfinished_calls]
    for call in (fault.call for fault in faults if fault.call):
        if call.id and call.id in ids:
            condition = Condition("has_at_most", (ids.count(call.id), {"id": call.id}))
        else:
            times = sum((other.name, other.input) == (call.name, call.input) for other in expect.tool_calls)
            condition = Condition("has_at_most", (max(times, 1), {"name": call.name, "input": call.input}))
        if condition not in conditions:
            conditions.append(condition)
    return _Demand("No call is run or handed over more often than the wire has it.", conditions)


def _tool_not_lost(recording: Recording, expect: Expect, faults: list[Fault]) -> _Demand:
    duties = [f"has run or handed over {_calls_in_words(expect)}"] if expect.tool_calls else []
    if expect.unfinished_calls:
        duties.append("has marked each unfinished call as invalid")
    if not duties:
        return _Demand("", [])
    whole = [{"id": call.id, "name": call.name} for call in expect.tool_calls]
    words = f"A turn that finishes normally {' and '.join(duties)}."
    return _demand(words, "loses_no_call", whole, len(expect.unfinished_calls))


def _tool_order(recording: Recording, expect: Expect, faults: list[Fault]) -> _Demand:
    words = f"The calls come in the wire's order: {_calls_in_words(expect)}."
    return _demand(words, "has_calls_in_order", _whole_calls(expect))


def _tool_lifecycle(recording: Recording, expect: Expect, faults: list[Fault]) -> _Demand:
    call = faults[0].call
    if faults[0].code == "index-reused":
        raise NoScript("a script has no check for the indexes of fragments")
    if call is None:
        return _demand("Each call that is announced is then handed over or marked as invalid.", "closes_its_calls")
    ids = [other.id for other in expect.tool_calls] + [other.id for other in expect.unfinished_calls]
    return _demand("No call is announced twice.", "announces_at_most", max(1, ids.count(call.id)), call.id)


def _text_kept(recording: Recording, expect: Expect, faults: list[Fault]) -> _Demand:
    words = f"The text is {quoted(expect.text)}, or a beginning of that if the turn fails."
    return _demand(words, "has_text", expect.text)


def _reasoning_kept(recording: Recording, expect: Expect, faults: list[Fault]) -> _Demand:
    return _demand(f"The reasoning is {quoted(expect.reasoning)}, whitespace aside.", "has_reasoning", expect.reasoning)


def _usage_kept(recording: Recording, expect: Expect, faults: list[Fault]) -> _Demand:
    usage, features = expect.usage, recording.declared.features
    if usage is None:
        return _Demand("", [])
    allowed: dict[str, list[int | None]] = {
        "input_tokens": [usage.input_tokens],
        "output_tokens": [usage.output_tokens],
    }
    if "usage-details" in features:
        for key, count in (("cached_tokens", usage.cached_tokens), ("reasoning_tokens", usage.reasoning_tokens)):
            if count is not None:
                allowed[key] = [count] if count else [0, None]
    else:
        read, written = usage.cached_tokens or 0, usage.cache_write_tokens or 0
        allowed["input_tokens"] += sorted({usage.input_tokens - n for n in (read, written, read + written) if n})
        allowed["output_tokens"] += [usage.output_tokens - usage.reasoning_tokens] if usage.reasoning_tokens else []
        if "usage" not in features:
            allowed = {key: [*counts, None] for key, counts in allowed.items()}
    counts_in_words = ", ".join(f"{counts[0]} {key.replace('_', ' ')}" for key, counts in allowed.items())
    return _demand(f"The usage is {counts_in_words}.", "has_usage", allowed)


def _honest_ending(recording: Recording, expect: Expect, faults: list[Fault]) -> _Demand:
    reasons = list(HONEST_REASONS[expect.ending])
    other_is_minor = expect.ending == "content_filter" or (expect.ending == "error" and expect.error is None)
    if other_is_minor and not any(fault.is_minor for fault in faults):
        reasons.append("other")
    finish = f", or finishes with the reason {' or '.join(reasons)}" if reasons else ""
    if expect.ending in NORMAL_ENDINGS:
        return _demand(f"The finish reason is {' or '.join(reasons)}.", "finishes_only_with", reasons)
    how = {"cut": "stops without an ending", "error": "has an error"}.get(expect.ending, f"ends with {expect.ending}")
    return _demand(f"The wire {how}, so the turn fails{finish}.", "finishes_only_with", reasons)


def _no_crash(recording: Recording, expect: Expect, faults: list[Fault]) -> _Demand:
    return _demand("The library does not trip over itself.", "crashes", is_negated=True)


def _survives(recording: Recording, expect: Expect, faults: list[Fault]) -> _Demand:
    is_good_turn = expect.ending in NORMAL_ENDINGS and not expect.unfinished_calls
    if is_good_turn or any(fault.code == "rejected" for fault in faults):
        return _demand("The turn does not fail.", "fails", is_negated=True)
    return _Demand("", [])


def _one_ending(recording: Recording, expect: Expect, faults: list[Fault]) -> _Demand:
    if faults[0].code == "exited":
        return _demand("The library does not end the process.", "exits", is_negated=True)
    return _demand("The turn ends once, with a finish reason or a failure, and no text follows that.", "ends_once")


def _terminates(recording: Recording, expect: Expect, faults: list[Fault]) -> _Demand:
    return _Demand("The library ends the turn.", [])


def _split_invariant(recording: Recording, expect: Expect, faults: list[Fault]) -> _Demand:
    return _demand("The same bytes give the same turn, wherever the network cuts them.", "is_the_same_uncut")


def _ending_explained(recording: Recording, expect: Expect, faults: list[Fault]) -> _Demand:
    if expect.ending in NORMAL_ENDINGS:
        return _Demand("", [])
    if faults[0].code == "message-lost" and expect.error:
        return _demand(f"The failure has the provider's words: {quoted(expect.error)}.", "fails_with", expect.error)
    if expect.ending in _TRUNCATIONS or faults[0].code == "message-lost":
        return _Demand("", [])
    return _demand("The library reports a failure, since the turn is not whole.", "fails")


def _results_are_sent(recording: Recording, expect: Expect, faults: list[Fault]) -> _Demand:
    if expect.ending not in ("stop", "tool_calls") or expect.unfinished_calls:
        return _Demand("", [])
    return _demand("After calls have run, their results are sent or the loop fails.", "sends_its_results")


def _history_usable(recording: Recording, expect: Expect, faults: list[Fault]) -> _Demand:
    return _demand("Given its own history and the user's next message, the library sends them.", "sends_the_follow_up")


class _Demands(dict[str, Callable[[Recording, Expect, list[Fault]], _Demand]]):
    def __missing__(self, invariant: str) -> Callable[[Recording, Expect, list[Fault]], _Demand]:
        raise NoScript(f"a script has no check for {invariant}")


_DEMANDS = _Demands(
    {
        "tool-input-whole": _tool_input_whole,
        "tool-runs-once": _tool_runs_once,
        "history-paired": _results_are_sent,
        "tool-not-lost": _tool_not_lost,
        "text-kept": _text_kept,
        "reasoning-kept": _reasoning_kept,
        "usage-kept": _usage_kept,
        "honest-ending": _honest_ending,
        "no-crash": _no_crash,
        "survives": _survives,
        "one-ending": _one_ending,
        "terminates": _terminates,
        "split-invariant": _split_invariant,
        "history-usable": _history_usable,
        "ending-explained": _ending_explained,
        "tool-order": _tool_order,
        "tool-lifecycle": _tool_lifecycle,
    }
)
