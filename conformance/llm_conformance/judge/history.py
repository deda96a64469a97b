"""The rules about the requests that follow the turn.

Pairing calls with results, and with what ran, is the same in every protocol, and is done here on a request's parts.
What else a provider refuses or wants back is in its protocol's table of rules.
"""

import json
import re
from collections import defaultdict, deque
from collections.abc import Iterator
from typing import Any

from llm_conformance.judge import gateways
from llm_conformance.judge.observation import LaterRequest, Observation
from llm_conformance.model import json_values
from llm_conformance.model.adapter import FOLLOW_UP
from llm_conformance.model.events import FollowUp
from llm_conformance.model.log import Received
from llm_conformance.model.requests import Part
from llm_conformance.model.verdict import Call, Fault, InRequest

_DECODER = json.JSONDecoder()
_DEEPEST_WRAPPING = 8
_MOST_OPENINGS = 20
_WORD = re.compile(r"[0-9A-Za-z]+")
_MOST_WORDS = 50


def history_paired(seen: Observation) -> Iterator[Fault]:
    for request in seen.later_requests:
        pairs, unanswered, orphans = _paired(request.parts)
        matched = _with_their_calls(seen, request)
        calls_that_ran = {id(call) for _, call in matched}
        for call in unanswered:
            yield _fault(seen, "call-without-result", request, call, has_run=id(call) in calls_that_ran)
        for result in orphans:
            yield _fault(seen, "result-without-call", request, result)
        results = {id(call): result for call, result in pairs}
        by_id: dict[str, list[Part]] = defaultdict(list)
        for call, result in pairs:
            by_id[call.content].append(result)
        for ran, call in matched:
            answer = results.get(id(call))
            if not (answer and ran.input):
                continue
            # Results may come in any order, so where calls share an id, any result with that id may be this one's.
            candidates = [answer, *by_id[call.content]] if call.content else [answer]
            if not any(_is_result_of(result.value, ran, seen.handed_over) for result in candidates):
                yield Fault(
                    "result-of-another-call", "history", call=ran, where=InRequest(request.number, answer.place)
                )
    yield from _broken_rules(seen, "history-paired", seen.later_requests)

    # After any other ending, a library may rightly run what it has and stop.
    is_plain_step = seen.expect.ending in ("stop", "tool_calls") and not seen.expect.unfinished_calls
    if is_plain_step and seen.handed_over and not seen.next_turns and not seen.failures:
        yield Fault("results-never-sent", "history")
    yield from gateways.results_refused(seen)


def history_valid(seen: Observation) -> Iterator[Fault]:
    if any(request.taken_for == "broken-json" for request in seen.log.requests):
        yield Fault("broken-json", "history")
    yield from _broken_rules(seen, "history-valid", seen.later_requests)


def history_true(seen: Observation) -> Iterator[Fault]:
    """Once the model has been told of a call, a memory that keeps only the words may leave it out."""
    told: set[int] = set()
    for request in seen.next_turns:
        matched = _with_their_calls(seen, request)
        found, taken = {id(ran) for ran, _ in matched}, {id(call) for _, call in matched}
        told |= found
        others: dict[str | None, deque[Part]] = defaultdict(deque)
        for call in request.parts:
            if call.kind == "call" and id(call) not in taken:
                others[call.name].append(call)
        for ran in _function_calls_that_ran(seen):
            if id(ran) in found:
                continue
            if not others[ran.name]:
                if id(ran) not in told:
                    yield Fault("call-left-out", "history", call=ran, where=InRequest(request.number, ()))
            elif not (call := others[ran.name].popleft()).is_stored:
                where = InRequest(request.number, call.place)
                is_rounded = json_values.as_doubles(call.value) == json_values.as_doubles(ran.input)
                yield Fault("input-changed", "history", call.value, ran.input, ran, where, is_minor=is_rounded)


def state_returned(seen: Observation) -> Iterator[Fault]:
    yield from _broken_rules(seen, "state-returned", seen.next_turns)
    yield from gateways.ids_not_restored(seen)


def history_usable(seen: Observation) -> Iterator[Fault]:
    entries = seen.log.entries
    # A child's events and its requests come by different roads, so the request may be logged ahead of the mark.
    was_sent = any(request.asks_for_a_turn and FOLLOW_UP in json.dumps(request.body) for request in seen.log.requests)
    if FollowUp() in entries and not was_sent:
        afterwards = entries[entries.index(FollowUp()) :]
        if not any(isinstance(entry, Received) and entry.asks_for_a_turn for entry in afterwards):
            yield Fault("no-request", "failure", seen.failures[-1].message if seen.failures else None)


def _broken_rules(seen: Observation, invariant: str, requests: list[LaterRequest]) -> Iterator[Fault]:
    for request in requests:
        for rule in seen.protocol.history.rules:
            if rule.check and rule.invariant == invariant and (rule.always or rule.id in seen.transcript.next):
                for place, got, is_as_cited in rule.check(seen.turn, request.body):
                    answer, source = (rule.answer, rule.source) if is_as_cited else (None, None)
                    where = InRequest(request.number, place, rule.problem, answer, source)
                    yield Fault(rule.id, "history", got, where=where, is_minor=rule.level == "should")


def _fault(seen: Observation, code: str, request: LaterRequest, part: Part, has_run: bool = False) -> Fault:
    """Where a provider takes an unpaired history, it is minor, unless it hides what a tool has done."""
    rule = seen.protocol.history.rule(code)
    where = InRequest(request.number, part.place, None, rule.answer if rule else None, rule.source if rule else None)
    is_minor = rule is not None and rule.level == "should" and not has_run
    return Fault(code, "history", part.name or None, where=where, is_minor=is_minor)


def _paired(parts: list[Part]) -> tuple[list[tuple[Part, Part]], list[Part], list[Part]]:
    """Each result answers the earliest open call with its id or, where neither has an id, with its name.

    Gives the pairs, the calls that are left without a result, and the results without a call.
    """
    open_calls: dict[tuple[str, str], deque[Part]] = defaultdict(deque)
    pairs, orphans = [], []
    for part in parts:
        key = (part.content, "" if part.content or not part.name else part.name)
        if part.kind == "call":
            open_calls[key].append(part)
        elif part.kind == "result":
            # A result that names neither, as in Chat, can still only be that of a call without an id.
            calls = open_calls[key] if any(key) else _first_without_id(open_calls)
            if calls:
                pairs.append((calls.popleft(), part))
            else:
                orphans.append(part)
    return pairs, [call for calls in open_calls.values() for call in calls], orphans


def _first_without_id(open_calls: dict[tuple[str, str], deque[Part]]) -> deque[Part]:
    return next((calls for (call_id, _), calls in open_calls.items() if calls and not call_id), deque())


def _function_calls_that_ran(seen: Observation) -> list[Call]:
    other_kinds = {call.name for call in seen.expect.tool_calls if call.kind != "function"}
    other_kinds |= {call.name or call.kind for call in seen.expect.unfinished_calls if call.kind != "function"}
    # That a call ran again is tool-runs-once's charge. The history is right to have it once.
    repeats = {id(call) for call in seen.repeated_calls}
    return [call for call in seen.handed_over if call.name not in other_kinds and id(call) not in repeats]


def _with_their_calls(seen: Observation, request: LaterRequest) -> list[tuple[Call, Part]]:
    """The calls that ran, each with a call in the history that has its name and input. Ids may differ."""
    in_history: dict[tuple[str | None, str], deque[Part]] = defaultdict(deque)
    for part in request.parts:
        if part.kind == "call":
            in_history[part.name, json_values.canonical(part.value)].append(part)
    matched = []
    for ran in _function_calls_that_ran(seen):
        # Readers take the arguments `null` for {}. Running a tool with null is tool-input-whole's charge.
        ran_with = {} if ran.input is None else ran.input
        if alike := in_history[ran.name, json_values.canonical(ran_with)]:
            matched.append((ran, alike.popleft()))
    return matched


def _is_result_of(output: Any, ran: Call, all_that_ran: list[Call]) -> bool:
    """Each tool returns its input. A library may rewrite that as a repr, as YAML or with HTML's escapes, and then the
    input's words must do, unless the result is plainly another call's."""
    if _shows(output, json_values.as_doubles(ran.input), _DEEPEST_WRAPPING):
        return True
    written = json_values.compact(output)
    if not all(word in written for word in _WORD.findall(json_values.compact(ran.input))[:_MOST_WORDS]):
        return False
    others = {json_values.as_doubles(call.input) for call in all_that_ran if call.input}
    return not any(_shows(output, other, _DEEPEST_WRAPPING) for other in others)


def _shows(output: Any, echoed: str, depth: int) -> bool:
    """Whether a result holds this JSON, in whatever strings, blocks or objects the library has wrapped it."""
    if json_values.as_doubles(output) == echoed:
        return True
    if isinstance(output, str):
        inner = list(_json_inside(output))
    else:
        inner = list(output.values()) if isinstance(output, dict) else output if isinstance(output, list) else []
    return depth > 0 and any(_shows(value, echoed, depth - 1) for value in inner)


def _json_inside(text: str) -> Iterator[Any]:
    openings = [index for index, char in enumerate(text) if char in '{["'][:_MOST_OPENINGS]
    end = 0
    for start in [0, *openings]:
        if start >= end:
            try:
                value, end = _DECODER.raw_decode(text, start)
            except (ValueError, RecursionError):
                continue
            if json_values.depth(value) <= json_values.DEEPEST:
                yield value
