"""The property `fields` asks no more than the corpus does, and names the field that a client trips over."""

import pytest

from clients.anthropic_messages import MessagesClient
from clients.openai_chat import ChatClient
from fuzzing import wrong_clients
from fuzzing.probing import new_search, samples
from llm_conformance import Failure, Text, protocols
from llm_conformance.fuzz.field_changes import objects_of
from llm_conformance.fuzz.samples import Sample, StreamBuilder
from llm_conformance.fuzz.triage import Triage
from llm_conformance.model import json_values
from llm_conformance.model.adapter import Adapter
from llm_conformance.protocols.field_table import ABSENT, CHANGING, Extra
from llm_conformance.reports.evidence import charge_for
from llm_conformance.subjects.loading import load_adapter, subject_for
from llm_conformance.transcripts.corpus import Corpus
from sweeps import sampled

CORPUS = Corpus()
TABLES = {name: protocols.get(name).field_table for name in protocols.NAMES}
CITED = [
    pytest.param(name, quirk, id=f"{name}/{quirk.precedent.case}")
    for name, table in TABLES.items()
    for quirk in (*table.quirks, *table.copies)
    if quirk.precedent
]
SENDERS_IN_SCOPE = {"compatible": ("vendor", "compatible", "guarded"), "vendor": ("vendor",)}
GUILTY = {
    "TakesUsageOnlyUnderTheFirstId": ("must", "`id` changing in each chunk, as in the case chunk-id-changes"),
    "SubscriptsTheModel": ("should", "`model` absent in the first chunk"),
    "FiltersOnTheObject": ("should", "`object` absent in each chunk"),
    "AllowsNoKeepaliveInsideAnItem": ("must", "a keepalive before the last frame, as in the case keepalive-event"),
    "LooksUpTheServiceTier": ("should", '`service_tier` set to "something_new" in each usage of message_start'),
    "TakesAnyThoughtKeyForTrue": ("should", "`thought` set to null in each part"),
    "SkipsACandidateWithAnEmptyReason": ("should", '`finishReason` set to "" in each candidate'),
    "ComparesTheTimeWithZero": ("should", '`created` set to "1767000000" in each chunk'),
    "TellsADeltaByItsKeys": ("should", "an unknown field in each delta of a block"),
    "TakesAnyDeltaEventForText": ("should", "an unknown event after the first frame"),
    "RestartsAtABlankDoneText": ("should", '`text` set to "" in each output_text.done'),
    "SkipsTheDoneArgumentsAfterAnyDelta": ("should", '`delta` set to "" in each arguments delta'),
}


def cited_case(protocol, precedent):
    (case,) = CORPUS.select([f"{protocol}/{precedent.case}"])
    return case.transcript


def may_reject(transcript):
    return any(reading.ending == "error" for reading in transcript.tolerate)


def shows(wire, change):
    if isinstance(change, Extra):
        keys = [(frame.event, frame.data.keys()) for frame in wire.frames if isinstance(frame.data, dict)]
        return (change.event, change.data.keys()) in keys
    values = [found.get(change.key, ABSENT) for found in objects_of(change.shape, wire)]
    if change.value is CHANGING:
        return len(set(values)) > 1
    return any(type(value) is type(change.value) and value == change.value for value in values)


@pytest.mark.parametrize(("protocol", "quirk"), CITED)
def test_a_cited_quirk_is_on_the_wire_of_its_case_and_has_its_terms(protocol, quirk):
    case = cited_case(protocol, quirk.precedent)

    assert [change for change in quirk.changes if not shows(case.wire, change)] == []
    assert (case.sender, may_reject(case)) == (quirk.precedent.sender, quirk.may_reject)
    assert all(reading.ending == "error" for reading in case.tolerate)
    assert (case.model, case.level) == (None, "must")


@pytest.mark.parametrize("protocol", TABLES)
@pytest.mark.parametrize("scope", SENDERS_IN_SCOPE)
def test_only_a_quirk_with_a_sender_in_scope_is_a_must_and_any_other_change_may_be_rejected(protocol, scope):
    builder = StreamBuilder(protocols.get(protocol), scope=scope)
    levels = set()
    for sample in samples("fields", builder, 60):
        transcript, (changes,) = builder.transcript(sample), sample.variations
        if transcript == builder.transcript(Sample(sample.steps)):  # the turn has nothing that these changes touch
            continue
        case = changes.precedent and cited_case(protocol, changes.precedent)
        is_must = bool(case) and case.sender in SENDERS_IN_SCOPE[scope]
        assert transcript.level == ("must" if is_must else "should"), changes.description
        assert may_reject(transcript) == (not is_must or may_reject(case)), changes.description
        levels.add(transcript.level)
    assert levels == {"must", "should"} or scope == "vendor"


@pytest.mark.parametrize("protocol", TABLES)
def test_the_fixed_deliveries_are_few_and_differ_and_have_every_quirk(protocol):
    builder, table = StreamBuilder(protocols.get(protocol)), TABLES[protocol]
    fixed = samples("fields", builder, 0)
    bodies = {protocols.delivery_of(builder.transcript(sample)).body for sample in fixed}

    assert len(fixed) <= 52
    assert len(bodies) >= len(fixed) - 1
    assert {*table.quirks, *table.copies} <= {quirk for sample in fixed for quirk in sample.variations[0].quirks}


@pytest.mark.parametrize(
    "wrong", sampled(w for w in wrong_clients.WRONG if w.property == "fields"), ids=lambda w: w.name
)
def test_no_case_catches_it_and_a_default_run_names_the_guilty_field(runner, wrong):
    subject = load_adapter(f"fuzzing.wrong_clients:{wrong.name}")
    cases = CORPUS.select([f"{wrong.protocol}/*"])
    assert [case.id for case in cases if runner.try_case(subject, case).verdict.violations] == []

    search = new_search(runner, subject, "fields")
    finding = next(found for found in search.run() if found.violation.invariant == wrong.invariant)
    shrunk = Triage(search, replays=0).shrink_and_confirm(finding)
    assert (shrunk.violation.level, shrunk.trial.case.transcript.title.partition(", with ")[2]) == GUILTY[wrong.name]


class NeedsATypeAndAModel(ChatClient):
    """Crashes without `model`, which no case shows, and on a call with no `type`, which one does."""

    def on_chunk(self, chunk):
        self.model = chunk["model"]
        return super().on_chunk(chunk)

    def on_entry(self, entry):
        self.kind = self.name(entry) and entry["type"]
        return super().on_entry(entry)


@pytest.mark.parametrize(("scope", "level"), [("compatible", "must"), ("vendor", "should")])
def test_a_smaller_should_hides_no_must_and_the_scope_counts(runner, scope, level):
    adapter = Adapter(lambda request: NeedsATypeAndAModel().stream(request), {"openai-chat": {"tools"}}, scope=scope)
    findings = new_search(runner, subject_for("client", adapter), "fields").run()

    assert [found.violation.level for found in findings if found.violation.invariant == "no-crash"] == [level]


class PassesOnANull(MessagesClient):
    def opening_content(self, block):
        yield Text(block.get("text", ""))


def test_an_event_of_the_wrong_type_on_an_uncited_stream_is_passed_over(runner):
    search = new_search(runner, PassesOnANull.subject(), "fields")

    assert search.run() == []
    assert "should be of type str" in search.first_unjudged.skipped
    assert search.last_judged


def test_added_events_keep_the_sequence_numbers_in_order():
    builder = StreamBuilder(protocols.get("openai-responses"))
    wire = builder.transcript(samples("fields", builder, 0)[0]).wire

    assert "keepalive" in json_values.compact([frame.data for frame in wire.frames])
    assert [frame.data["sequence_number"] for frame in wire.frames] == list(range(len(wire.frames)))


class ReportsAChunkAndReadsOn(ChatClient):
    def on_chunk(self, chunk):
        if isinstance(chunk.get("model"), str):
            yield from super().on_chunk(chunk)
        else:
            yield Failure("a chunk has no model")


class RepeatsItselfAfterAFailure(ReportsAChunkAndReadsOn):
    def on_chunk(self, chunk):
        self.has_failed = getattr(self, "has_failed", False) or "model" not in chunk
        for _ in range(1 + self.has_failed):
            yield from super().on_chunk(chunk)


class NeedsAModelBesideTheReason(ChatClient):
    def on_chunk(self, chunk):
        self.has_model = "model" in chunk
        return super().on_chunk(chunk)

    def on_finish(self, reason):
        return super().on_finish(reason if self.has_model else "unknown")


@pytest.mark.parametrize(
    ("client", "messages"),
    [
        (ReportsAChunkAndReadsOn, {}),
        (RepeatsItselfAfterAFailure, {"text-kept": "but the wire says", "reasoning-kept": "but the wire says"}),
        (NeedsAModelBesideTheReason, {"honest-ending": "the turn finished with other, but the wire ends with"}),
    ],
)
def test_only_a_client_that_fails_is_taken_to_reject_and_it_may_read_on(runner, client, messages):
    findings = new_search(runner, client.subject(), "fields").run()
    found = {each.violation.invariant: charge_for(each.violation, "").message for each in findings}

    assert found.keys() == messages.keys()
    assert all(messages[invariant] in found[invariant] for invariant in messages), found
