"""Violations, events and requests in words. The judge's findings are data until they get here.

Credentials are masked here: after the verdict, which a mask must not change, and before a text is cut short, which
would leave half of one.
"""

import dataclasses
import json
import re
from typing import Any

import msgspec

from llm_conformance.credentials import mask_credentials
from llm_conformance.model import json_values
from llm_conformance.model.display import first_difference, fragment, printable, quoted, shortened
from llm_conformance.model.events import NOT_GIVEN, Event, Failure, ToolCall, Usage
from llm_conformance.model.log import Purpose, Received
from llm_conformance.model.requests import Place
from llm_conformance.model.transcript import NORMAL_ENDINGS
from llm_conformance.model.verdict import Call, Fault, InRequest, Violation
from llm_conformance.protocols import fields
from llm_conformance.reports.irregularities import sentence_for

_MOST_FAULTS = 4
_TEXT_WIDTH = 60
_DEEPEST_MASKED = 100  # an input may be nested as deep as the stack allows. What lies deeper is not shown.
_LONG_WORD = re.compile(r"[0-9a-zA-Z]{8,}")
_MESSAGE_WIDTH = 300
_INSTALLED_FILE = re.compile(r"(?:file://)?(?:[A-Za-z]:)?[/\\][^()]*[/\\](?:site-packages|node_modules)[/\\]")
_OTHER_FOLDERS = re.compile(r"(?:file://)?(?:[A-Za-z]:)?(?<![^\s(:/])[/\\][^()]*[/\\](?=[^/\\]+[/\\][^/\\]+$)")

_WIRE_ENDINGS = {
    "other": "the wire ends with a word of its own",
    "cut": "the wire stops without an ending",
    "error": "the provider reported an error",
}
_OUTCOMES = {"failure": "a Failure", "normal": "a normal Finish", None: "nothing"}
_TAKEN_FOR: dict[Purpose, str] = {
    "probe": "a probe",
    "models": "a request for the models",
    "token-count": "a count of tokens",
    "next-turn": "the next turn, and got a reply that ends the loop",
    "streamed": "a request for a stream, and got a short answer",
    "not-streamed": "a request that is not streamed, and got a short answer",
    "transcript": "the turn, and got the transcript",
    "retry": "a retry, and got the retry's wire",
    "no-such-form": "the turn, in a form that this stream does not have",
    "broken-json": "a later turn, in JSON that does not parse",
    "unknown": "nothing that the replay answers",
}


def message_of(violation: Violation) -> str:
    sentences = list(dict.fromkeys(_sentence(_masked(fault), violation) for fault in violation.faults))
    if len(sentences) > _MOST_FAULTS:
        sentences[_MOST_FAULTS:] = [f"and {len(sentences) - _MOST_FAULTS} more"]
    return "; ".join(sentences)


def event_line(event: Event, width: int = 120) -> str:
    """An event as an adapter would write it. Snapshots hold these lines."""
    event = _masked(event)
    if isinstance(event, ToolCall):
        if event.input is NOT_GIVEN:
            given = f"raw={fragment(event.raw or '', width)}"
        else:
            given = f"input={quoted(event.input, width)}"
        return f"ToolCall({_value(event.id, width)}, {_value(event.name, width)}, {given})"
    if isinstance(event, Usage):
        details = {"cached_tokens": event.cached_tokens, "reasoning_tokens": event.reasoning_tokens}
        named = "".join(f", {name}={count}" for name, count in details.items() if count)
        return f"Usage({_value(event.input_tokens, width)}, {_value(event.output_tokens, width)}{named})"
    if isinstance(event, Failure):
        width = max(width, _MESSAGE_WIDTH)
    values = [_value(getattr(event, field.name), width) for field in dataclasses.fields(event)]
    return f"{type(event).__name__}({', '.join(values)})"


def request_line(request: Received) -> str:
    asked = f"{request.method} {shortened(mask_credentials(request.path), 100)}".rstrip()
    return printable(f"{asked} was taken for {_TAKEN_FOR[request.taken_for]}")


def place_text(place: Place) -> str:
    """As providers write it in their errors: `messages[1].tool_calls[0]`."""
    steps = [f"[{step}]" if isinstance(step, int) else f".{step}" for step in place]
    return printable("".join(steps).removeprefix(".")) or "the request"


def history_lines(body: dict[str, Any], key: str, marked: list[Place], known: str) -> list[str]:
    """A line for each entry of a request's history, and one for each object in an entry's lists.

    `>` marks the line that is nearest to each of the places. An id that is not in `known` is shown by a number.
    """
    lines: dict[Place, str] = {}
    if key in body and not isinstance(body[key], list):  # such as one message, as a string
        return [f"  {_brief(_with_ids_numbered(_masked(body[key]), known, {}))}"]
    for place, entry in fields.placed(_with_ids_numbered(_masked(body), known, {}), key):
        nested = {name: fields.placed(entry, name, place) for name in entry}
        lines[place] = f"[{place[-1]}] {_brief({name: entry[name] for name in entry if not nested[name]})}"
        for name, objects in nested.items():
            label = printable(shortened(name, _TEXT_WIDTH))
            lines |= {inner: f"    {label}[{inner[-1]}] {_brief(value)}" for inner, value in objects}
    nearest = {next((at[:length] for length in (4, 2) if at[:length] in lines), None) for at in marked}
    return [f"{'>' if place in nearest else ' '} {line}" for place, line in lines.items()]


def _with_ids_numbered(value: Any, known: str, numbers: dict[str, int], key: str = "") -> Any:
    """A library may make up other ids in each run. Equal ids get equal numbers, so pairs still show."""
    if isinstance(value, dict):
        return {name: _with_ids_numbered(item, known, numbers, name) for name, item in value.items()}
    if isinstance(value, list):
        return [_with_ids_numbered(item, known, numbers) for item in value]
    is_id = isinstance(value, str) and (key == "id" or key.endswith(("_id", "Id")))
    # Only a word's beginning is compared, since a library may shorten the wire's id or add to it.
    if is_id and any(word[:6] not in known for word in _LONG_WORD.findall(value)):
        return f"<id-{numbers.setdefault(value, len(numbers) + 1)}>"
    return value


def _brief(value: Any) -> str:
    """It is masked once more as a whole, since only its key may show that a value is a secret."""
    return printable(shortened(mask_credentials(json_values.compact(value)), 200))


def portable_frame(frame: str) -> str:
    """A frame of a stack, without the folders that only this machine has."""
    installed = _INSTALLED_FILE.sub("", frame)
    return installed if installed != frame else _OTHER_FOLDERS.sub("", frame)


def _masked(value: Any, depth: int = _DEEPEST_MASKED) -> Any:
    """A copy of an event, a fault or a JSON value, with the credentials in its strings masked."""
    if isinstance(value, str):
        return mask_credentials(value)
    if depth == 0:
        return "..." if isinstance(value, list | tuple | dict) else value
    if isinstance(value, list | tuple):
        return type(value)(_masked(item, depth - 1) for item in value)
    if isinstance(value, dict):
        return {_masked(key): _masked(item, depth - 1) for key, item in value.items()}
    if isinstance(value, Event):
        return type(value)(*(_masked(field, depth - 1) for field in vars(value).values()))
    if isinstance(value, Fault | Call):
        return msgspec.structs.replace(value, **_masked(msgspec.structs.asdict(value), depth))
    return value


def _sentence(fault: Fault, violation: Violation) -> str:
    if fault.where:
        return _about_request(fault, fault.where)
    if fault.about == "output":  # `wanted` is the grammar's irregularity
        place = "" if fault.wanted.frame is None else f"in frame {fault.wanted.frame + 1} of the output, "
        return place + sentence_for(fault.wanted)
    if fault.call:
        return f"{_label(fault.call)} {_about_call(fault, violation)}"
    got, wanted = fault.got, fault.wanted
    match fault.code:
        case "wrong-text" | "wrong-reasoning":
            return _difference(fault.about, got, wanted)
        case "no-usage":
            return f"no usage was reported, but the wire says {_counts(wanted)}"
        case "wrong-cached-tokens" | "wrong-reasoning-tokens":
            kind = "cached" if fault.code == "wrong-cached-tokens" else "reasoning"
            reported = f"no {kind} tokens were" if got is None else f"{got} {kind} tokens were"
            return f"{reported} reported, but the wire says {wanted}"
        case "wrong-usage":
            return f"the usage is {_counts(got)}, but the wire says {_counts(wanted)}"
        case "wrong-finish" if got == "stop":  # which may be the adapter's word, for a library that has none
            return f"the turn ended as if it were whole, but {_wire_ending(wanted)}"
        case "wrong-finish":
            return f"the turn finished with {got}, but {_wire_ending(wanted)}"
        case "good-turn-failed":
            return f"the stream ended normally, but the turn failed with {quoted(got, _MESSAGE_WIDTH)}"
        case "rejected":
            return (
                f"the turn failed with {quoted(got, _MESSAGE_WIDTH)}, and a rejection is the bug that this case cites"
            )
        case "no-failure":
            return f"{_wire_ending(wanted)}, but there was no Failure"
        case "crash":
            return f"the library tripped over itself: {quoted(got, _MESSAGE_WIDTH)}"
        case "message-lost":
            return f"the failure {quoted(got, _MESSAGE_WIDTH)} leaves out the provider's {quoted(wanted)}"
        case "limit-unnamed":
            return f"the wire ends at the token limit, but the failure {quoted(got, _MESSAGE_WIDTH)} does not say so"
        case "broken-json":
            return "the body of a later request is not valid JSON"
        case "results-never-sent":
            return "calls ran, but the loop ended with neither a request nor a Failure"
        case "results-refused":
            return f"the gateway answered the results of its own calls with {quoted(got, _MESSAGE_WIDTH)}"
        case "no-request":
            how = f"failed with {quoted(got, _MESSAGE_WIDTH)}" if got else "sent nothing"
            return f"given its own history and the user's next message, the library {how}"
        case "buffered":
            return "text that had been sent did not reach the application until the replay went on"
        case "waited-for-close":
            return "the last event had been sent, but the turn did not end until the socket closed"
        case "socket-left-open":
            return "after the cancel the socket stayed open, so the provider would generate to the end"
        case "asked-after-cancel":
            return "another request came after the cancel"
        case "exited":
            return f"the adapter {got} instead of ending the turn"
        case "no-ending":
            return "the events end with neither a Finish nor a Failure"
        case "finished-again":
            return f"the turn finished {got} times"
        case "late-text" | "late-reasoning":
            return f"{fault.code.removeprefix('late-')} {quoted(got)} came after the Finish"
        case "left-open":
            return f"of {wanted} announced, {got} was neither handed over nor aborted"
        case "hang" if violation.is_gateway:
            return f"the gateway did not end its answer within {wanted:g} s"
        case "flood" if violation.is_gateway:
            return "the gateway sent far more than the stream could account for, and the client left"
        case "hang":
            return f"the adapter did not end within {wanted:g} s"
        case "flood":
            return "the adapter gave far more events than the stream could account for, and was stopped"
        case "cuts-change-ending":
            return f"the turn ends in {_outcome(got)} when cut, and in {_outcome(wanted)} when not"
        case "cuts-change-content":
            what = "calls" if fault.about == "call" else fault.about
            return f"{what}: {quoted(got)} when cut, and {quoted(wanted)} when not"
    raise ValueError(f"the fault {fault.code} has no wording")


def _about_request(fault: Fault, where: InRequest) -> str:
    place = place_text(where.place)
    if where.problem:
        return f"{place} {where.problem}" + ("" if fault.got is None else f": {quoted(fault.got)}")
    ran = _label(fault.call) if fault.call else ""
    match fault.code:
        case "call-without-result" if len(where.place) == 1:  # a key that names what the server has stored
            return f"{place} stands for a turn that has a call with no result"
        case "call-without-result":
            return f"{place} is a call with no result"
        case "result-without-call":
            return f"{place} is a result with no call before it"
        case "result-of-another-call":
            return f"{place} answers {ran}, but does not hold what that tool returned"
        case "call-left-out":
            return f"{ran} ran, but is not in the history"
        case "input-changed":
            return f"{ran} ran with {quoted(fault.wanted)}, but {place} has {quoted(fault.got)}"
    raise ValueError(f"the fault {fault.code} has no wording")


def _about_call(fault: Fault, violation: Violation) -> str:
    """What follows the call's name."""
    if fault.code == "out-of-order":  # `got` is the other call here, and no input
        return f"comes before {_label(fault.got)} on the wire, but was handed over after it"
    wanted = fault.wanted
    verb = "run" if violation.is_agent else "handed over"
    handed_over = f"was {verb} with {quoted(fault.got)}"
    match fault.code:
        case "invented-call":
            return f"{handed_over}, but the wire has no such call"
        case "unfinished-call" if violation.is_after_ending and wanted not in NORMAL_ENDINGS:
            return f"{handed_over}, but that call came after the turn had ended with {wanted}"
        case "unfinished-call":
            return f"{handed_over}, but on the wire that call is broken or never closed (the ending is {wanted})"
        case "wrong-input" if quoted(fault.got) == quoted(wanted):  # they differ in the part that is left out
            _, got, on_wire = _where_they_differ(
                *(json.dumps(each, ensure_ascii=False) for each in (fault.got, wanted))
            )
            return f"was {verb} with an input that has {fragment(got)} where the wire says {fragment(on_wire)}"
        case "wrong-input":
            return f"{handed_over}, but the wire says {quoted(wanted)}"
        case "wrong-identity":
            return f"{handed_over}, but the wire says {_label(wanted)} with {quoted(wanted.input)}"
        case "repeated-call":
            return f"was {verb} more than once"
        case "whole-call-dropped":
            return f"is whole on the wire, but it was never {verb} and the turn finished normally"
        case "whole-call-aborted":
            return "is whole on the wire, but it was aborted and the turn finished normally"
        case "unfinished-call-dropped":
            return "is unfinished on the wire, but it was not aborted and the turn finished normally"
        case "ran-after-cancel":
            return "was run after the cancel"
        case "index-reused":
            return (
                f"has the index {fault.got} in its fragments, as an earlier call has, though the wire keeps them apart"
            )
        case "announced-again":
            return f"was announced {fault.got} times"
    raise ValueError(f"the fault {fault.code} has no wording")


def _label(call: Call) -> str:
    name = call.name or "a nameless call"
    return printable(shortened(f"{name} ({call.id})" if call.id else name, 120))


def _difference(what: str, got: str, on_wire: str) -> str:
    if max(len(got), len(on_wire)) <= _TEXT_WIDTH:
        return f"the {what} is {quoted(got)}, but the wire says {quoted(on_wire)}"
    start, got, on_wire = _where_they_differ(got, on_wire)
    return f"from character {start} the {what} is {quoted(got)}, but the wire says {quoted(on_wire)}"


def _where_they_differ(one: str, other: str) -> tuple[int, str, str]:
    """A place just before the first difference, and a piece of each text from there."""
    start = max(0, first_difference(one, other) - _TEXT_WIDTH // 3)
    return start, one[start : start + _TEXT_WIDTH], other[start : start + _TEXT_WIDTH]


def _counts(counts: list[Any]) -> str:
    return f"{counts[0]} in and {counts[1]} out"


def _wire_ending(ending: str) -> str:
    return _WIRE_ENDINGS.get(ending, f"the wire ends with {ending}")


def _outcome(kind: str | None) -> str:
    return _OUTCOMES.get(kind, f"a Finish with {kind}")


def _value(value: object, width: int) -> str:
    return "None" if value is None else quoted(value, width)
