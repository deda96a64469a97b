"""The correct clients pass, and the fix that the late-content cases come from is judged as its thread judged it."""

import pytest

from clients.mistral_chat import MistralClient
from clients.openai_chat import ChatClient
from llm_conformance.judge.rules import RULES
from llm_conformance.transcripts.corpus import Corpus
from mutants import mistral_chat, openai_chat_late_content
from mutants.registry import all_mutants

CORPUS = Corpus()


def failures(runner, client, cases):
    assert cases
    trials = [runner.try_case(client.subject(), case) for case in cases]
    return {
        trial.case.id: found for trial in trials if (found := trial.error or trial.skipped or trial.verdict.violations)
    }


@pytest.mark.parametrize("client", [ChatClient, MistralClient])
def test_the_client_passes_every_stream(runner, client):
    streams = [case for case in CORPUS.select([f"{client.protocol}/*"]) if case.transcript.wire.streamed]
    assert failures(runner, client, streams) == {}


@pytest.mark.parametrize(
    "client", [openai_chat_late_content.FinalFix, mistral_chat.FinalFix], ids=lambda client: client.protocol
)
def test_the_final_fix_passes_the_cases_of_its_thread(runner, client):
    cases = CORPUS.select([f"{client.protocol}/*"])
    cited = [case for case in cases if openai_chat_late_content.THREAD in case.transcript.sources]
    unfinished = CORPUS.select([f"{client.protocol}/no-finish-reason*"])

    assert failures(runner, client, cited) == {}
    assert failures(runner, client, unfinished) == {}


def test_a_chat_mutant_breaks_each_invariant_that_one_replay_can():
    mutants = [mutant for mutant in all_mutants() if mutant.client.protocol == "openai-chat"]
    broken = {invariant for mutant in mutants for invariant in mutant.rules}

    assert broken >= set(RULES) - {"split-invariant", "well-formed"}
