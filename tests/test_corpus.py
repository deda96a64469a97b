"""Every `expect` is written out. Here the reference reader gives a second opinion on each."""

import pytest

from llm_conformance import protocols
from llm_conformance.protocols.reading import read
from llm_conformance.transcripts.corpus import Corpus

CORPUS = Corpus()


@pytest.mark.parametrize("case_id", CORPUS.ids)
def test_the_reference_reader_agrees(case_id):
    case = CORPUS.get(case_id)
    transcript = case.transcript
    reading = read(protocols.get(transcript.protocol), protocols.delivery_of(transcript))

    assert case.id == case_id
    assert transcript.expect == reading.expect
    written = {other.name: other.over(transcript.expect) for other in transcript.tolerate}
    for standard in reading.tolerate:
        assert written.get(standard.name) == standard.over(reading.expect), standard


def test_every_case_says_who_sends_it():
    assert [case.id for case in CORPUS.select(["*"]) if case.transcript.sender is None] == []
