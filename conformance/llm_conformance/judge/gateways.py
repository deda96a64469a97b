"""What a gateway owes its client, where that is not what a library owes its application.

A gateway is judged by the same rules as a library, on what a right client makes of its output. But it is free in ways
that a library is not: it may rename calls, and it cannot say what its client's protocol has no words for. So the
transcript and the log are first restated, and the rules need not know of gateways. The few rules that are only a
gateway's follow.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from llm_conformance import protocols
from llm_conformance.judge.observation import Observation
from llm_conformance.judge.pairing import EXACT, CallIndex
from llm_conformance.model import json_values
from llm_conformance.model.adapter import Declaration, Mode
from llm_conformance.model.events import Failure, ToolAborted, ToolCall
from llm_conformance.model.log import Entry, Log, Returned
from llm_conformance.model.modes import HISTORY_MODES
from llm_conformance.model.transcript import NORMAL_ENDINGS, Expect, Tolerated, Transcript
from llm_conformance.model.verdict import Call, Fault, InRequest
from llm_conformance.protocols.base import Protocol
from llm_conformance.protocols.reading import read

_NO_FILTER = "no-word-for-a-filter", "The client's protocol has no ending for a content filter."
_REFUSAL = "refusal-as-an-ending", "The client's protocol has no place for a refusal but its ending."


def as_owed(transcript: Transcript, declared: Declaration, log: Log) -> Transcript:
    """The transcript, with only what this gateway can be asked for."""
    assert declared.speaks
    client = protocols.get(declared.speaks)
    tolerate = list(transcript.tolerate)
    for reading in transcript.readings:
        for other, name, why in _translations(reading, transcript, client):
            tolerate.append(Tolerated.between(transcript.expect, other, name, why))
    # An error is a right way to leave out an unfinished call, and the only one where arguments must be an object.
    rejection_is_fault = transcript.rejection_is_fault and not transcript.expect.unfinished_calls
    rules = _rules_owed(transcript, declared, log)
    return replace(transcript, tolerate=tolerate, next=rules, rejection_is_fault=rejection_is_fault)


def fairly_read(log: Log, transcript: Transcript, mode: Mode) -> Log:
    """The log, with the calls that a right client would take the output to have."""
    return _without_own_ids(_without_cut_calls(log, transcript, mode), transcript)


def _without_own_ids(log: Log, transcript: Transcript) -> Log:
    """A call without an id is paired by its name and input alone. The grammar sees to it that ids are usable."""
    on_wire = [call for reading in transcript.readings for call in reading.tool_calls]
    contents = {(call.name, json_values.as_doubles(call.input)) for call in on_wire}
    with_ids = {(call.id, call.name, json_values.as_doubles(call.input)) for call in on_wire}
    wire_ids = {call.id for call in on_wire} | {call.id for call in transcript.expect.unfinished_calls}
    entries: list[Entry] = []
    for entry in log.entries:
        if isinstance(entry, ToolCall):
            content = entry.name, json_values.as_doubles(entry.input)
            is_renamed = (entry.id, *content) not in with_ids if content in contents else entry.id not in wire_ids
            if is_renamed:
                entry = ToolCall(None, entry.name, input=entry.input)
        entries.append(entry)
    return Log(entries)


def _translations(expect: Expect, transcript: Transcript, client: Protocol) -> Iterator[tuple[Expect, str, str]]:
    """The other things that a reading may become in the client's protocol, each with its name and its reason."""
    if client.name == transcript.protocol:
        return
    if expect.ending == "content_filter" and not client.filters:
        yield replace(expect, ending="other"), *_NO_FILTER
    upstream = protocols.get(transcript.protocol)
    if expect.ending in NORMAL_ENDINGS and read(upstream, upstream.delivery(transcript.wire)).is_refusal:
        yield replace(expect, ending="content_filter"), *_REFUSAL


def _rules_owed(transcript: Transcript, declared: Declaration, log: Log) -> list[str]:
    """Those of the case's `next` that hold for the model that was asked, and that the route has a way to keep."""
    assert declared.speaks
    upstream = protocols.get(transcript.protocol)
    rules = transcript.next
    turns = [request for request in log.requests if request.asks_for_a_turn]
    asked = {upstream.api.read_request(request.path, request.body).model for request in turns}
    if transcript.model and not any(f"/{model}".endswith(f"/{transcript.model}") for model in asked):
        rules = [rule for rule in rules if rule in upstream.history.for_any_model and transcript.sender == "vendor"]
    if declared.speaks == upstream.name:
        return rules
    carried = protocols.get(declared.speaks).history.carries if "reasoning" in declared.features else frozenset()
    return [rule for rule in rules if upstream.history.state_asked_for.get(rule) in (None, *carried)]


def _without_cut_calls(log: Log, transcript: Transcript, mode: Mode) -> Log:
    """A call that was passed on as far as it got is not handed over, if the gateway says that the turn was cut short.

    Such a call can look whole in the client's protocol: it may have had no arguments yet, or lack only its last event.
    """
    output, expect = log.first_of(Returned), transcript.expect
    if output is None or not expect.unfinished_calls:
        return log
    ending = read(protocols.get(output.protocol), output.delivery).expect.ending
    if ending in NORMAL_ENDINGS and not output.delivery.abort:
        return log
    cut_names = {call.name for call in expect.unfinished_calls}
    finished = CallIndex(expect.tool_calls, EXACT)
    spelled = _spelled_out(transcript)
    entries: list[Entry] = []
    for entry in log.entries:
        if isinstance(entry, ToolCall) and entry.name in cut_names:
            is_finished = finished.find(Call(None, entry.name, entry.input), remove=True)
            # In a conversation only the requests are judged. What the turn repairs, the mode `turn` shows.
            if not is_finished and (mode in HISTORY_MODES or not entry.input or _is_in(entry.input, spelled)):
                entry = ToolAborted(entry.id)
        entries.append(entry)
    return Log(entries)


def _spelled_out(transcript: Transcript) -> list[str]:
    """For each key in the wire's messages, the strings under it, joined. So one has the arguments' fragments."""
    protocol = protocols.get(transcript.protocol).for_body(transcript.wire)
    pieces: dict[str, list[str]] = {}
    messages = protocol.framing.split(protocol.delivery(transcript.wire).body).all_messages
    unread: list[tuple[str, object]] = [("", message.value) for message in reversed(messages)]
    while unread:
        key, value = unread.pop()
        if isinstance(value, dict):
            unread += reversed(value.items())
        elif isinstance(value, list):
            unread += [(key, item) for item in reversed(value)]
        elif isinstance(value, str):
            pieces.setdefault(key, []).append(value)
    return ["".join("".join(strings).split()) for strings in pieces.values()]


def _is_in(value: object, texts: list[str]) -> bool:
    written = value if isinstance(value, str) else json_values.compact(value)
    return any("".join(written.split()) in text for text in texts)


def well_formed(seen: Observation) -> Iterator[Fault]:
    """Within one protocol a gateway may pass on the kinds of irregularity that it was given."""
    output = seen.log.first_of(Returned)
    if output is None:
        return
    client = protocols.get(output.protocol)
    if client is seen.protocol:
        found = client.added_irregularities(protocols.delivery_of(seen.transcript), output.delivery)
    else:
        found = client.irregularities(output.delivery)
    if _lacks_response_id(seen):
        found = [each for each in found if each.kind != ("value-changed", client.response_id_key)]
    if found and _lacks_last_event(seen):
        found = [each for each in found if each.code != "no-last-event"]
    charged = set()
    for irregularity in found:
        if irregularity.kind not in charged:
            charged.add(irregularity.kind)  # the first of a kind stands for all
            yield Fault(irregularity.code, "output", irregularity.subject or None, irregularity)


def _lacks_response_id(seen: Observation) -> bool:
    """Whether the upstream's messages lack the response id that each should repeat. Then each may get a new one."""
    key = seen.protocol.response_id_key
    bodies = [message.value for message in seen.turn.messages if isinstance(message.value, dict)]
    return key is not None and not any(key in body for body in bodies)


def _lacks_last_event(seen: Observation) -> bool:
    """Whether the upstream's stream stops between its ending and its last event. Then the output may too."""
    ended_cleanly = replace(protocols.delivery_of(seen.transcript), abort=False)
    return any(each.code == "no-last-event" for each in seen.protocol.irregularities(ended_cleanly))


def results_refused(seen: Observation) -> Iterator[Fault]:
    """The client's request is a right one, so a gateway that refuses it has broken the conversation."""
    outputs = seen.log.all_of(Returned)
    if len(outputs) > 1 and seen.handed_over and not seen.next_turns and seen.expect.ending in NORMAL_ENDINGS:
        entries = seen.log.entries
        first_failure = seen.log.first_of(Failure)
        if first_failure and entries.index(first_failure) > entries.index(outputs[1]):
            yield Fault("results-refused", "failure", first_failure.message)


def ids_not_restored(seen: Observation) -> Iterator[Fault]:
    """Most providers take any id back, so this is minor. A case's `next` says where one does not."""
    if not (seen.declared.speaks and seen.protocol.needs_call_ids):
        return
    on_wire = seen.transcript.expect
    ids = [call.id for call in on_wire.tool_calls] + [call.id for call in on_wire.unfinished_calls]
    if not all(ids) or len(set(ids)) < len(ids):  # the gateway had to make some up
        return
    messages = "".join(message.data for message in seen.turn.messages)  # they have the ids of a server's calls too
    for request in seen.next_turns:
        for part in seen.protocol.api.read_request(seen.protocol.path, request.body).parts:
            if part.kind == "call" and part.content not in ids and part.content not in messages:
                where = InRequest(request.number, part.place, "does not have the id that the provider gave the call")
                yield Fault("id-not-restored", "history", where=where, is_minor=True)
