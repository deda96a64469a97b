"""What `packing` and `sizes` may ask of a client, and at which level."""

import json
import time

import pytest

from clients.anthropic_messages import MessagesClient
from clients.gemini import GeminiClient
from clients.openai_chat import ChatClient
from fuzzing.probing import new_search
from fuzzing.wrong_clients import WRONG
from llm_conformance import protocols
from llm_conformance.fuzz import sizes, turns
from llm_conformance.fuzz.properties import PROPERTIES
from llm_conformance.fuzz.samples import Sample, StreamBuilder
from llm_conformance.fuzz.triage import Triage, save
from llm_conformance.runner import Runner
from llm_conformance.subjects.loading import load_adapter
from llm_conformance.transcripts.corpus import Corpus
from llm_conformance.transcripts.loader import load_case
from sweeps import sampled

CORPUS = Corpus()

each_protocol = pytest.mark.parametrize(
    "protocol", [protocols.get(name) for name in protocols.NAMES], ids=protocols.NAMES
)


def levels(runner, client, name):
    findings = new_search(runner, client.subject(), name).run()
    return {finding.violation.invariant: finding.violation.level for finding in findings}


@each_protocol
def test_each_must_rests_on_a_case_of_that_sender(protocol):
    packings = protocol.packings
    for precedent in {packings.whole_in_one_line, *(packing.precedent for packing in packings.table)} - {None}:
        (case,) = CORPUS.select([f"{protocol.name}/{precedent.case}"])
        assert case.transcript.sender == precedent.sender, case.id
        assert "error" not in [reading.ending for reading in case.transcript.tolerate], case.id


@each_protocol
@pytest.mark.parametrize(
    ("scope", "senders"), [("vendor", {"vendor"}), ("compatible", {"vendor", "compatible", "guarded"})]
)
def test_each_packing_is_sent_alone_and_may_be_rejected_unless_its_sender_is_in_scope(protocol, scope, senders):
    builder = StreamBuilder(protocol, scope=scope)
    samples = PROPERTIES["packing"].fixed_samples(builder)
    alone = {
        sample.variations[0].packing: builder.transcript(sample) for sample in samples if len(sample.variations) == 1
    }

    assert len(samples) <= 30
    assert set(alone) == set(protocol.packings.table)
    for packing, transcript in alone.items():
        is_must = bool(packing.precedent) and packing.precedent.sender in senders
        tolerated = [reading.ending for reading in transcript.tolerate]
        assert (transcript.level, tolerated) == (("must", []) if is_must else ("should", ["error"]))


@pytest.mark.parametrize(
    "wrong", sampled(each for each in WRONG if each.property in ("packing", "sizes")), ids=lambda w: w.name
)
def test_no_case_catches_a_wrong_client(runner, wrong):
    subject = load_adapter(f"fuzzing.wrong_clients:{wrong.name}")
    cases = CORPUS.select([f"{wrong.protocol}/*"])
    assert [case.id for case in cases if runner.try_case(subject, case).verdict.violations] == []


def test_a_smaller_should_does_not_hide_a_must(runner):
    class LosesTextBesideMuch(ChatClient):
        def delta(self, choice):
            delta = super().delta(choice)
            return {} if delta.get("content") and len(delta["content"]) > 2**16 else delta

    search = new_search(runner, LosesTextBesideMuch.subject(), "sizes")
    search._fixed_samples = [Sample((turns.PLAIN[0], turns.STOP), variations=(sizes.LongDelta(2**20, "text"),))]
    (finding,) = search.run([Sample(turns.PLAIN, variations=(sizes.LongDelta(2**17, "text"),))])
    assert (finding.violation.level, finding.by_chance) == ("must", True)


@pytest.mark.parametrize(
    ("longest", "broken"), [(2**16, {"survives": "must"}), (2**18, {"survives": "must"}), (2**20, {})]
)
def test_only_a_line_that_no_model_fills_may_be_refused(runner, longest, broken):
    class Refuses(MessagesClient):
        def field(self, line):
            if len(line) > longest:
                raise ValueError("token too long")
            return super().field(line)

    assert levels(runner, Refuses, "sizes") == broken


def test_rounding_to_a_double_breaks_only_a_should(runner):
    class Rounds(ChatClient):
        def parse_input(self, arguments):
            return json.loads(arguments, parse_int=float)

    assert levels(runner, Rounds, "sizes") == {"tool-input-whole": "should"}


def test_an_integer_that_wraps_around_breaks_a_must_where_it_can_be_sent(runner):
    def wrapped(text):
        return json.loads(text, parse_int=lambda digits: (int(digits) + 2**63) % 2**64 - 2**63)

    assert levels(runner, type("A", (ChatClient,), {"parse_input": staticmethod(wrapped)}), "sizes") == {
        "tool-input-whole": "must"
    }
    assert levels(runner, type("B", (GeminiClient,), {"parse": staticmethod(wrapped)}), "sizes") == {
        "tool-input-whole": "should"
    }


def test_a_client_that_is_slow_on_large_streams_is_not_accused():
    class Slow(ChatClient):
        def field(self, line):
            if len(line) > 2**20:
                time.sleep(3600)
            return super().field(line)

    with Runner(timeout=2) as runner:
        search = new_search(runner, Slow.subject(), "sizes")
        assert search.run() == []
    assert search.time_outs >= 1


def test_a_default_run_fails_a_client_whose_lines_end_at_64_kib(run_pytest):
    run = run_pytest("--adapter=fuzzing.wrong_clients:ScansLinesOf64Kib", "-k", "sizes")
    assert (run.status, run.result("fuzz/anthropic-messages/sizes")["outcome"]) == (1, "failed")


def test_a_long_line_shrinks_to_near_the_limit(runner):
    search = new_search(runner, load_adapter("fuzzing.wrong_clients:ScansLinesOf64Kib"), "sizes")
    shrunk = Triage(search, replays=50).shrink_and_confirm(search.run()[0]).trial.case.transcript
    assert shrunk.level == "must"
    assert 2**16 < max(map(len, protocols.delivery_of(shrunk).frames)) < 2**16 * 1.15


@pytest.mark.parametrize("name", sampled(protocols.NAMES))
def test_the_largest_streams_can_be_saved_and_loaded(name, tmp_path):
    variations = (
        sizes.Numbers(("5e-324", str(10**30 + 1))),
        sizes.DeepInput(80),
        sizes.LongDelta(1300 * 2**10, "input"),
    )
    transcript = StreamBuilder(protocols.get(name)).transcript(Sample(turns.ONE_CALL, variations=variations))
    assert load_case(save(transcript, "sizes", tmp_path).path).transcript == transcript
