import pytest

from clients.anthropic_messages import MessagesClient
from llm_conformance.replay.trial import try_case
from llm_conformance.transcripts.corpus import Corpus

CASES = Corpus().select(["anthropic-messages/*"])


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.id)
def test_a_correct_client_passes(replayer, case):
    trial = try_case(replayer, MessagesClient.loaded(), case)
    assert not trial.error
    assert not trial.skipped
    assert trial.verdict.violations == []
