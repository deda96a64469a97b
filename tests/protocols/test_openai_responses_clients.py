"""Right clients pass: the strict one on every case, and those that are right in other ways on theirs."""

import pytest

from clients.openai_responses import ResponsesClient
from llm_conformance.replay.trial import try_case
from llm_conformance.transcripts.corpus import Corpus

CASES = Corpus().select(["openai-responses/*"])


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.id)
def test_the_client_breaks_no_rule(replayer, case):
    trial = try_case(replayer, ResponsesClient.loaded(), case)

    assert not trial.error
    assert not trial.skipped
    assert trial.verdict.violations == []
