"""What a strict grammar accepts, the protocol's official SDK reads rightly, apart from that SDK's known faults."""

import copy
import functools
import json
import os
import random

import pytest
from msgspec.structs import replace

from llm_conformance import protocols
from llm_conformance.fuzz import generators, turns
from llm_conformance.fuzz.samples import StreamBuilder
from llm_conformance.model.transcript import Case, Frame, Transcript
from llm_conformance.protocols.reading import read
from llm_conformance.reports.wording import message_of
from llm_conformance.subjects.loading import load_adapter
from llm_conformance.transcripts.corpus import Corpus
from llm_conformance.transcripts.dumper import dump
from matrix.columns import find_columns
from sweeps import sampled

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")  # the SDKs' own, about values that they do not know

SDKS = {
    "openai-chat": "openai",
    "mistral-chat": "mistralai",
    "openai-responses": "openai",
    "anthropic-messages": "anthropic",
    "gemini": "google-genai",
}
MOST_VARIANTS = int(os.environ.get("GRAMMAR_VARIANTS", 60))
TURNS = (turns.PLAIN, turns.REASONED, turns.TWO_CALLS, turns.TRUNCATED, turns.FAILED, turns.LOOP_TURNS[-2])
# Legal server-sent events in spellings that the SDK misreads. A grammar is about messages, however they are spelled.
SPELLINGS = {
    "openai-chat": {"sse-bom", "sse-id-then-comment", "sse-other-fields"},
    "mistral-chat": set(),
    "openai-responses": {"byte-order-mark", "retry-block"},
    "anthropic-messages": {"byte-order-mark"},
    "gemini": {"byte-order-mark", "comment-between-events", "comment-inside-event", "data-without-space"},
}


def is_accepted(transcript):
    return not protocols.get(transcript.protocol).irregularities(protocols.delivery_of(transcript))


def faults_of(runner, case):
    """Each violation, under what tells it from others of its rule."""
    trial = runner.try_case(load_adapter(SDKS[case.transcript.protocol]), case)
    assert not trial.error
    faults = {}
    for violation in trial.verdict.violations:
        fault = violation.faults[0]
        exception = fault.got.partition(":")[0] if fault.about == "failure" else None
        ending = None if fault.code == "unfinished-call" else case.transcript.expect.ending
        faults[violation.invariant, fault.code, exception, ending] = violation
    return faults


@functools.cache
def faults_in_corpus(runner, name):
    cases = [case for case in Corpus().select([f"{name}/*"]) if is_accepted(case.transcript)]
    streams = [case for case in cases if case.transcript.wire.streamed and not case.transcript.wire.hold]
    return [(case, faults_of(runner, case)) for case in streams]


@pytest.mark.parametrize("name", sampled(SDKS))
def test_the_sdk_reads_the_accepted_wires_of_the_corpus(runner, name):
    baseline = json.loads(find_columns([SDKS[name]])[0].baseline.read_text("utf-8"))
    known = baseline["known"].get(SDKS[name], {})
    misspelled = set()
    for case, faults in faults_in_corpus(runner, name):
        if any(violation.level == "must" for violation in faults.values()):
            assert case.id in known
        elif faults and case.transcript.sender != "vendor" and not faults.keys() <= vendor_faults(runner, name):
            misspelled.add(case.id.partition("/")[2])

    assert misspelled == SPELLINGS[name]


def vendor_faults(runner, name):
    """What the SDK gets wrong on its vendor's own streams. A baseline lists only the `must` ones among them."""
    vendors = [faults for case, faults in faults_in_corpus(runner, name) if case.transcript.sender == "vendor"]
    return {key for faults in vendors for key in faults}


def rearranged(frames):
    """With one frame dropped, doubled or moved."""
    for index, frame in enumerate(frames):
        others = frames[:index] + frames[index + 1 :]
        yield others
        yield [*frames[:index], frame, *frames[index:]]
        for place in range(len(frames)):
            if place != index:
                yield [*others[:place], frame, *others[place:]]


def with_a_field_changed(frames):
    """With one field of one frame left out, null or empty."""
    for index, frame in enumerate(frames):
        for path in paths_in(frame.data) if isinstance(frame.data, dict) else ():
            for value in (..., None, ""):
                data = copy.deepcopy(frame.data)
                holder = functools.reduce(lambda outer, key: outer[key], path[:-1], data)
                holder[path[-1]] = value
                if value is ...:
                    del holder[path[-1]]
                yield [*frames[:index], Frame(event=frame.event, data=data), *frames[index + 1 :]]


def paths_in(value):
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, child in children:
        if isinstance(key, str):
            yield (key,)
        yield from ((key, *path) for path in paths_in(child))


def standing_alone(wire):
    """Its frames with the envelope in each, and with no sequence numbers, which would give every change away."""
    frames = []
    for frame in wire.frames:
        if isinstance(frame.data, dict):
            data = {key: value for key, value in (wire.envelope | frame.data).items() if key != "sequence_number"}
            frame = replace(frame, data=data)
        frames.append(frame)
    return frames


def as_case(protocol, wire):
    reading = read(protocol, protocol.delivery(wire))
    keys = {"wire": wire, "expect": reading.expect, "tolerate": reading.tolerate}
    return Case(
        "variant", Transcript(format=2, title="A variant", protocol=protocol.name, provenance="synthetic", **keys)
    )


def assert_read_rightly(runner, protocol, wires):
    accepted = []
    for wire in wires:
        if len(accepted) < MOST_VARIANTS and not protocol.irregularities(protocol.delivery(wire)):
            accepted.append(as_case(protocol, wire))
    assert accepted
    known = vendor_faults(runner, protocol.name)
    misread = {}
    for case in accepted:
        for key, violation in faults_of(runner, case).items():
            if key not in known:
                misread[message_of(violation)] = dump(case.transcript)
    assert not misread, "\n".join(f"{message}\n{transcript}" for message, transcript in misread.items())


@pytest.mark.parametrize("name", sampled(SDKS))
def test_the_sdk_reads_accepted_generated_streams(runner, name):
    protocol = protocols.get(name)
    builder, choose = StreamBuilder(protocol), generators.Chooser(random.Random(0).randrange)
    drawn = [generators.turn(choose, builder) for _ in range(MOST_VARIANTS // 3)]

    assert_read_rightly(runner, protocol, [protocol.write(steps, "1") for steps in drawn])


@pytest.mark.parametrize("variants", [rearranged, with_a_field_changed])
@pytest.mark.parametrize("name", sampled(SDKS))
def test_the_sdk_reads_accepted_variants(runner, name, variants):
    protocol = protocols.get(name)
    wires = []
    for steps in TURNS:
        wire = protocol.write(steps, "1")
        wires += [replace(wire, envelope={}, frames=frames) for frames in variants(standing_alone(wire))]
    random.Random(0).shuffle(wires)

    assert_read_rightly(runner, protocol, wires)
