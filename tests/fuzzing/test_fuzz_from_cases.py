"""Samples that start from a case. `FUZZ_EXAMPLES=400` makes the quick share of them a long search."""

import dataclasses
import json
import os
import shlex

import pytest
from msgspec.structs import replace

from clients.anthropic_messages import MessagesClient
from clients.base import HttpError
from clients.gemini import GeminiClient
from clients.openai_chat import ChatClient
from clients.styles import CORRECT, STYLES, styled
from fuzzing.probing import new_search
from llm_conformance import ToolCall, protocols
from llm_conformance.fuzz import transport
from llm_conformance.fuzz.cut_points import frame_edges
from llm_conformance.fuzz.properties import PROPERTIES
from llm_conformance.fuzz.samples import Sample, StreamBuilder
from llm_conformance.fuzz.starts import start_of
from llm_conformance.fuzz.triage import Triage, save
from llm_conformance.model.modes import modes_of
from llm_conformance.model.transcript import Case, Tolerated
from llm_conformance.subjects.loading import load_adapter
from llm_conformance.transcripts.corpus import SHIPPED, Corpus
from llm_conformance.transcripts.dumper import dump
from llm_conformance.transcripts.loader import load_case

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "10"))
CORPUS = Corpus()
CHAT = protocols.get("openai-chat")
FROM_CASES = [name for name, row in PROPERTIES.items() if row.from_cases]

OWN_CASE = """\
format: 2
title: A relay says that it has the whole answer before it passes it on
protocol: openai-chat
provider: Relay
provenance: synthetic
sender: compatible
wire:
  frames:
    - data: {choices: [{index: 0, delta: {content: Hello}}]}
    - data: {choices: [], relay: buffered}
    - data: {choices: [{index: 0, delta: {content: " there"}}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect: {text: Hello there, ending: stop}
"""


class ParsesTheFirstReadOfAnError(GeminiClient):
    def check_status(self, response):
        if response.status != 200:
            raise HttpError(json.loads(next(self.decompress(self.reads())))["error"]["message"])


class LeavesAnErrorCompressed(ChatClient):
    def check_status(self, response):
        if response.status != 200:
            raise HttpError(response.read().decode(errors="replace"))


class DrainsWithASimplerParser(ChatClient):
    """After the finish reason it looks for the usage anywhere in a line, and for the rest behind `data: `."""

    def field(self, line):
        if self.reason is None or '"usage"' in line or line.startswith("data: "):
            return super().field(line)
        return "", ""


class FlushesAnyOpenBlockAtACut(MessagesClient):
    open_block = None

    def open_other(self, index, block):
        super().open_other(index, block)
        self.open_block = block

    def on_content_block_stop(self, body):
        self.open_block = None
        super().on_content_block_stop(body)

    def on_end(self):
        if self.open_block and "input" in self.open_block and not self.over:
            yield ToolCall(self.open_block["id"], self.open_block["name"], input={})
        yield from super().on_end()


class TrustsTheRelay(ChatClient):
    def on_chunk(self, chunk):
        if chunk.get("relay"):
            self.reason = "stop"
        return super().on_chunk(chunk)


class RejectsTheRelay(ChatClient):
    def on_chunk(self, chunk):
        if chunk.get("relay"):
            raise KeyError("relay")
        return super().on_chunk(chunk)


trusts_the_relay = TrustsTheRelay.subject().adapter


def broken(runner, subject, case):
    trial = runner.try_case(subject, case, mode=modes_of(case.transcript)[0])
    assert not trial.error, trial.error
    return [violation.invariant for violation in trial.verdict.violations]


def from_cases(name, builder, count=0):
    row = PROPERTIES[name]
    drawn = [*row.fixed_samples(builder), *row.random_samples(builder, 2 * count, seed="tests")]
    return [sample for sample in drawn if sample.start]


def stopped(case, frames):
    builder, whole = StreamBuilder(protocols.get(case.transcript.protocol)), Sample(start=start_of(case))
    sample = whole.replace(stop=frame_edges(builder.full_delivery(whole).frames)[frames])
    return builder.transcript(sample) if builder.can_send(sample) else None


@pytest.fixture
def own_file(tmp_path):
    (tmp_path / "relay.yaml").write_text(OWN_CASE)
    return tmp_path / "relay.yaml"


@pytest.mark.parametrize(
    ("name", "client", "invariant", "most_frames"),
    [
        ("byte-splits", ParsesTheFirstReadOfAnError, "ending-explained", 1),
        ("transport", LeavesAnErrorCompressed, "ending-explained", 1),
        ("framing", DrainsWithASimplerParser, "text-kept", 4),
        ("cut-anywhere", FlushesAnyOpenBlockAtACut, "tool-input-whole", 4),
    ],
)
def test_only_a_varied_case_catches_a_wrong_client(runner, tmp_path, name, client, invariant, most_frames):
    subject = client.subject()
    cases = [case for case in CORPUS.select([f"{client.protocol}/*"]) if "turn" in modes_of(case.transcript)]
    assert [case.id for case in cases if broken(runner, subject, case)] == []
    assert new_search(runner, subject, name).run() == []

    search = new_search(runner, subject, name, CORPUS)
    finding = next(found for found in search.run() if found.violation.invariant == invariant)
    shrunk = Triage(search, replays=50).shrink_and_confirm(finding).trial.case.transcript
    case = load_case(save(shrunk, name, tmp_path).path)
    assert finding.sample.start.case_id in case.transcript.title
    assert len(protocols.get(client.protocol).framing.split(protocols.delivery_of(shrunk).body).messages) <= most_frames
    assert len(shrunk.wire.cuts or []) <= 1
    assert invariant in broken(runner, subject, case)
    assert broken(runner, load_adapter("reference"), case) == []


@pytest.mark.parametrize("client", CORRECT, ids=lambda client: client.protocol)
@pytest.mark.parametrize("name", FROM_CASES)
def test_no_right_client_is_accused_and_each_stream_can_be_saved(runner, share, tmp_path, client, name):
    builder = StreamBuilder(protocols.get(client.protocol), corpus=CORPUS)
    right = [load_adapter("reference"), client.subject(), *(styled(style, client).subject() for style in STYLES)]
    drawn = [sample for sample in from_cases(name, builder, EXAMPLES) if sample.start.transcript.wire.streamed]
    assert drawn
    for sample in share(drawn):
        case = load_case(save(PROPERTIES[name].labelled(builder.transcript(sample), sample), name, tmp_path).path)
        for subject in right:
            assert broken(runner, subject, case) == [], f"{subject.name}\n{dump(case.transcript)}"


@pytest.mark.parametrize("protocol", list(map(protocols.get, protocols.NAMES)), ids=protocols.NAMES)
def test_a_default_run_starts_from_a_few_named_cases_with_known_senders(protocol):
    builder = StreamBuilder(protocol, corpus=CORPUS)
    fixed = [sample for name in FROM_CASES for sample in from_cases(name, builder)]
    assert {sample.start.case_id for sample in fixed} == {f"{protocol.name}/{name}" for name in protocol.fuzzed_cases}
    assert {sample.start.transcript.sender for sample in fixed} <= {"vendor", "compatible"}
    assert len(fixed) <= 50


@pytest.mark.parametrize("protocol", list(map(protocols.get, protocols.NAMES)), ids=protocols.NAMES)
def test_every_case_of_ones_own_is_used_whatever_its_shape(protocol):
    corpus = Corpus([SHIPPED / protocol.name])
    used = {sample.start.case_id for sample in from_cases("byte-splits", StreamBuilder(protocol, corpus=corpus))}
    assert used == set(corpus.own_ids)


def test_a_case_needs_the_features_that_it_did():
    def cases(features):
        starts = StreamBuilder(protocols.get("openai-responses"), features, corpus=CORPUS).starts
        return {start.case_id.partition("/")[2] for start in starts.all}

    assert "one-call" in cases(["tools"]) - cases([])
    assert "shell-call" in cases(["tools", "shell"]) - cases(["tools"])


def test_a_fault_on_ones_own_case_is_found_saved_and_reproduced(run_pytest, own_file):
    test = "fuzz/openai-chat/cut-anywhere"
    options = ("--adapter=fuzzing.test_fuzz_from_cases:trusts_the_relay", f"--adapter-case={test}")
    assert run_pytest(*options).status == 0

    run = run_pytest(*options, f"--adapter-corpus={own_file}")
    result = run.result(test)
    assert (run.status, run.broken(test)[0], result["sender"]) == (1, "honest-ending", "compatible")
    assert result["title"].endswith("from openai-chat/relay")
    again = run_pytest(*shlex.split(result["reproduce"])[1:])
    assert again.results[0]["violations"][0]["message"] == result["violations"][0]["message"]


def test_the_command_for_a_whole_test_has_the_corpus(run_pytest, own_file):
    test = "fuzz/openai-chat/framing"
    result = run_pytest("--adapter=reference", f"--adapter-case={test}", f"--adapter-corpus={own_file}").result(test)
    assert f"--adapter-corpus={os.path.relpath(own_file)}" in result["reproduce"]


@pytest.mark.parametrize("sender", ["compatible", "unknown"])
@pytest.mark.parametrize("name", FROM_CASES)
def test_a_client_that_gets_the_case_wrong_is_not_charged_again(runner, own_file, name, sender):
    own_file.write_text(OWN_CASE.replace("compatible", sender))
    subject = RejectsTheRelay.subject()
    assert broken(runner, subject, load_case(own_file))
    search = new_search(runner, subject, name, Corpus([own_file]))
    assert search.run() == []
    assert all(sample.start.case_id != "openai-chat/relay" for sample in search.fixed_trials if sample.start)


@pytest.mark.parametrize(
    ("sender", "scope", "level"),
    [
        ("vendor", "vendor", "must"),
        ("compatible", "compatible", "must"),
        ("compatible", "vendor", "should"),
        ("unknown", "compatible", "should"),
    ],
)
def test_the_sender_and_the_scope_set_the_level(runner, own_file, sender, scope, level):
    own_file.write_text(OWN_CASE.replace("compatible", sender))
    subject = TrustsTheRelay.subject()
    subject.protocols[CHAT.name] = dataclasses.replace(subject.protocols[CHAT.name], scope=scope)
    findings = new_search(runner, subject, "cut-anywhere", Corpus([own_file])).run()
    assert {found.violation.invariant: found.violation.level for found in findings}["honest-ending"] == level


def test_a_change_that_is_out_of_scope_lowers_a_vendors_case():
    whole = Sample(start=start_of(CORPUS.get("openai-chat/one-call")))
    builder = StreamBuilder(CHAT, scope="vendor")
    assert builder.transcript(whole.replace(variations=(transport.WHOLE,))).level == "must"
    assert builder.transcript(whole.replace(spellings=tuple(builder.spellings(rare=False)))).level == "should"


def test_what_a_case_tolerates_goes_along_to_its_parts(runner):
    class Rejects(ChatClient):
        def begins_another(self, call, entry):
            if super().begins_another(call, entry):
                self.failure = "two ids at one index"
            return super().begins_another(call, entry)

    part = stopped(CORPUS.get("openai-chat/index-always-zero"), frames=3)
    assert part.expect.ending == "tool_calls"
    assert {reading.name: reading.ending for reading in part.tolerate} == {
        "wants-done": "cut",
        "rejects-stream": "error",
    }
    assert broken(runner, Rejects.subject(), Case("part", part)) == []


def test_a_tolerated_finish_excuses_no_part_that_stops_before_it(own_file):
    case = load_case(own_file)
    lenient = Tolerated(name="takes-it-for-length", why="A test.", ending="length")
    case = replace(case, transcript=replace(case.transcript, tolerate=[lenient]))
    assert stopped(case, frames=3).tolerate == []
    assert lenient in stopped(case, frames=4).tolerate


def test_a_part_is_not_sent_if_a_tolerated_text_cannot_be_cut_with_it(own_file):
    case = load_case(own_file)
    lenient = Tolerated(name="drops-the-greeting", why="A test.", text=" there")
    case = replace(case, transcript=replace(case.transcript, tolerate=[lenient]))
    assert stopped(case, frames=2) is None
    assert stopped(case, frames=3).tolerate == [lenient]


def test_a_case_that_the_reference_reads_otherwise_is_never_cut_short(own_file):
    own_file.write_text(OWN_CASE.replace("text: Hello there", "text: Hello buffered there"))
    builder = StreamBuilder(CHAT, corpus=Corpus([own_file]))
    used_by = [name for name in FROM_CASES if builder.starts.own[0] in {s.start for s in from_cases(name, builder)}]
    assert used_by == ["byte-splits", "framing", "transport"]
