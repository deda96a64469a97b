"""Generated custom and built-in calls: who gets them, and that they are in the official SDK's shapes."""

import pytest
from openai.types.responses import ResponseStreamEvent
from pydantic import TypeAdapter

from fuzzing.probing import samples
from llm_conformance import protocols
from llm_conformance.fuzz import turns
from llm_conformance.fuzz.samples import Sample, StreamBuilder
from llm_conformance.fuzz.steps import calls
from llm_conformance.model.adapter import FEATURES
from llm_conformance.subjects.loading import load_adapter
from llm_conformance.transcripts.corpus import Corpus

EVENTS = TypeAdapter(ResponseStreamEvent)
ALL_KINDS = {"function", "custom", "apply_patch", "shell", "local_shell", "computer"}


@pytest.mark.parametrize("name", ["turns", "cut-anywhere", "loop"])
@pytest.mark.parametrize(
    ("protocol", "features", "kinds"),
    [
        ("openai-responses", FEATURES, ALL_KINDS),
        ("openai-responses", ["tools", "shell"], {"function", "shell", "local_shell"}),
        ("openai-responses", ["tools"], {"function"}),
        ("openai-chat", FEATURES, {"function", "custom"}),
        ("mistral-chat", FEATURES, {"function"}),
    ],
)
def test_an_adapter_gets_the_kinds_that_it_declares_and_the_protocol_has(name, protocol, features, kinds):
    builder = StreamBuilder(protocols.get(protocol), features)
    fixed = samples(name, builder, 0)
    for drawn in (fixed, samples(name, builder, 100)[len(fixed) :]):
        assert {call.kind for sample in drawn for call in calls(sample.steps)} == kinds


@pytest.mark.parametrize("steps", turns.CALLS_OF_TWO_KINDS, ids=lambda steps: calls(steps)[1].kind)
def test_the_events_fit_the_sdks_types(steps):
    for frame in protocols.get("openai-responses").write(steps, "1").frames:
        if "apply_patch_call_operation_diff" not in frame.event:  # OpenAI sends these, and its types lack them
            EVENTS.validate_python(frame.data)


@pytest.mark.parametrize(("protocol", "is_finished"), [("openai-chat", False), ("openai-responses", True)])
def test_free_text_before_a_truncation_is_whole_only_by_a_done_event(protocol, is_finished):
    steps = (*turns.CUSTOM_CALL[:-1], turns.LENGTH)
    expect = StreamBuilder(protocols.get(protocol)).transcript(Sample(steps)).expect
    assert (bool(expect.tool_calls), bool(expect.unfinished_calls)) == (is_finished, not is_finished)


@pytest.mark.parametrize("name", ["ParsesFreeTextIfItCan", "TrimsCommands", "DropsBlankFreeText"])
def test_no_case_catches_the_wrong_clients_that_these_calls_do(runner, name):
    subject = load_adapter(f"fuzzing.wrong_clients:{name}")
    (protocol,) = subject.protocols
    cases = [case for case in Corpus().select([f"{protocol}/*"]) if case.transcript.wire.streamed]
    assert [case.id for case in cases if runner.try_case(subject, case).verdict.violations] == []
