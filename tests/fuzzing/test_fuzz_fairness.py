"""No right client is accused. `FUZZ_EXAMPLES=2000` makes the quick share a long search."""

import os

import pytest

from clients.styles import CORRECT, STYLES, styled
from clients.usage_details import DETAILS_CLIENTS
from fuzzing.probing import OF_ONE_TURN, samples
from llm_conformance import protocols
from llm_conformance.fuzz.samples import StreamBuilder
from llm_conformance.fuzz.steps import is_fair
from llm_conformance.model.transcript import Case
from llm_conformance.protocols.reading import read
from llm_conformance.subjects.loading import load_adapter
from llm_conformance.transcripts.corpus import Corpus
from llm_conformance.transcripts.dumper import dump

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "10"))
CORPUS = Corpus()

each_client = pytest.mark.parametrize("client", CORRECT, ids=lambda client: client.protocol)


def generated(protocol, name, share=list):
    builder = StreamBuilder(protocols.get(protocol))
    drawn = share(samples(name, builder, EXAMPLES))
    assert all(is_fair(sample.steps) and builder.allows(sample.steps) for sample in drawn)
    return [Case(f"{protocol}/generated", builder.transcript(sample)) for sample in drawn]


def assert_passes(runner, subject, case):
    trial = runner.try_case(subject, case)
    assert (trial.error, trial.verdict.violations) == (None, []), f"{subject.name}\n{dump(case.transcript)}"
    return trial


@each_client
@pytest.mark.parametrize("in_process", [False, True], ids=["http", "chunks"])
@pytest.mark.parametrize("style", STYLES, ids=lambda style: style.__name__)
def test_each_style_passes_the_corpus(runner, share, client, style, in_process):
    subject = styled(style, client, in_process).subject()
    streams = [case for case in CORPUS.select([f"{client.protocol}/*"]) if case.transcript.wire.streamed]
    for case in share(streams):
        # In process there is no HTTP status to show, and no request body to ask for a special form with.
        assert not assert_passes(runner, subject, case).skipped or in_process, case.id


@each_client
@pytest.mark.parametrize("name", OF_ONE_TURN)
def test_the_reference_and_each_style_pass_a_property(runner, share, client, name):
    # The reference reads over HTTP, so the styles take the quicker way.
    right = [load_adapter("reference"), *(styled(style, client, in_process=True).subject() for style in STYLES)]
    for case in generated(client.protocol, name, share):
        for subject in right:
            assert not assert_passes(runner, subject, case).skipped
        # A saved file is held to this when it joins the corpus.
        reading = read(protocols.get(client.protocol), protocols.delivery_of(case.transcript))
        assert case.transcript.expect == reading.expect, dump(case.transcript)


@pytest.mark.parametrize("client", DETAILS_CLIENTS, ids=lambda client: client.protocol)
def test_a_client_that_reads_the_details_of_the_usage_passes_fields(runner, share, client):
    subject = client.subject()
    for case in generated(client.protocol, "fields", share):
        assert not assert_passes(runner, subject, case).skipped


@pytest.mark.parametrize(("protocol", "filters"), [("openai-chat", True), ("mistral-chat", False)])
def test_turns_end_in_a_filter_only_where_providers_have_one(protocol, filters):
    assert any(case.transcript.expect.ending == "content_filter" for case in generated(protocol, "turns")) == filters


def test_no_dropped_socket_follows_an_error_frame():
    builder = StreamBuilder(protocols.get("gemini"))
    aborted = [builder.transcript(sample) for sample in samples("cut-anywhere", builder, 150) if sample.abort]
    assert aborted
    assert all(transcript.expect.ending != "error" for transcript in aborted)
