"""Right gateways pass, whichever liberty they take, and each mutant is caught for its own fault."""

import contextlib

import pytest

from gateways import liberties, routes
from gateways.mutants import MUTANTS
from llm_conformance.model.adapter import MODES
from llm_conformance.model.log import Returned
from llm_conformance.model.modes import modes_of
from llm_conformance.reports.wording import message_of
from llm_conformance.repro.gateways import gateway_repro
from llm_conformance.repro.recording import record
from llm_conformance.runner import Runner
from llm_conformance.subjects.loading import load_adapter
from llm_conformance.transcripts.corpus import Corpus

CORPUS = Corpus()
RIGHT = [*routes.TRANSLATORS, *routes.PASS_THROUGHS.values()]


def try_test(runner, gateway, test):
    mode, _, case_id = test.partition("/")
    if mode not in MODES:
        mode, case_id = "turn", test
    with contextlib.closing(gateway.subject()) as subject:
        trial = runner.try_case(subject, CORPUS.get(case_id), mode=mode)
    assert (trial.error, trial.skipped) == (None, None)
    return trial


def charges(trial):
    return [f"{violation.invariant}: {message_of(violation)}" for violation in trial.verdict.violations]


def assert_passes_everything(runner, share, subject):
    ((protocol, declared),) = subject.protocols.items()
    cases, modes = CORPUS.select([f"{protocol}/*"]), {"turn"} | (declared.features & set(MODES))
    trials = []
    with contextlib.closing(subject):
        for mode in sorted(modes):
            in_mode = [case for case in cases if mode in modes_of(case.transcript)]
            trials += [runner.try_case(subject, case, mode=mode) for case in share(in_mode)]

    assert {trial.id: found for trial in trials if (found := trial.error or charges(trial))} == {}
    assert {trial.mode for trial in trials if not trial.skipped} == modes
    assert [trial.id for trial in trials if trial.skipped and "does not declare" not in trial.skipped] == []


@pytest.mark.parametrize("gateway", RIGHT, ids=lambda gateway: gateway.__name__)
def test_a_right_gateway_passes_every_case_in_every_mode(runner, share, gateway):
    assert_passes_everything(runner, share, gateway.subject())


def test_the_example_passes_every_case_in_its_modes(runner, share):
    assert_passes_everything(runner, share, load_adapter("mypkg.gateway_conformance:messages"))


def sends(text):
    return lambda trial: text.encode() in trial.log.first_of(Returned).delivery.body


def leaves_out(text):
    return lambda trial: not sends(text)(trial)


def asks_again_with(text):
    return lambda trial: text in str(trial.log.requests[-1].body) and len(trial.log.requests) > 1


def asks_again_without(text):
    return lambda trial: text not in str(trial.log.requests[-1].body) and len(trial.log.requests) > 1


def has_status(status):
    return lambda trial: trial.log.first_of(Returned).delivery.status == status


def cuts_the_socket(trial):
    return trial.log.first_of(Returned).delivery.abort


def renames_and_restores(original):
    return lambda trial: sends("renamed_0")(trial) and asks_again_with(original)(trial)


CUT_BY_LENGTH, CUT_BY_ERROR = "openai-chat/arguments-cut-by-length", "openai-chat/arguments-cut-by-eof"
CHAT_PASS_THROUGH = routes.PASS_THROUGHS["openai-chat"]
# For each liberty, right gateways that take it, a test in which they do, and how that shows.
LIBERTIES = {
    "an error event is a failure": [(routes.MessagesOverChat, "openai-chat/error-frame", sends("event: error"))],
    "so is an error status": [
        (routes.MessagesOverChat, "openai-chat/http-429", has_status(429)),
        (liberties.AnswersAnEarlyErrorWithAStatus, "openai-chat/error-first-frame", has_status(502)),
    ],
    "so is a cut socket": [(liberties.CutsTheSocketOnAnError, "openai-chat/socket-cut", cuts_the_socket)],
    "a buffered body is a right turn": [(liberties.Buffers, "openai-chat/one-call", sends("tool_use"))],
    "an unfinished call may be left out": [
        (routes.MessagesOverChat, CUT_BY_LENGTH, leaves_out("tool_use")),
        (routes.MessagesOverChat, CUT_BY_ERROR, leaves_out("tool_use")),
        (liberties.FailsOnABrokenCall, "openai-chat/arguments-malformed", sends("event: error")),
    ],
    "or passed on as far as it got": [
        (liberties.PassesOnCutCallsInMessages, CUT_BY_LENGTH, sends("tool_use")),
        (liberties.PassesOnCutCallsInMessages, CUT_BY_ERROR, sends("tool_use")),
        (liberties.StopsTheBlockOfACutCall, f"{CUT_BY_LENGTH}-before-first-byte", sends("tool_use")),
        (liberties.StopsTheBlockOfACutCall, f"{CUT_BY_ERROR}-before-first-byte", sends("tool_use")),
        (liberties.PassesOnCutCallsInResponses, CUT_BY_LENGTH, sends("function_call")),
        (liberties.PassesOnCutCallsInChat, "anthropic-messages/length-before-arguments", sends("tool_calls")),
        (liberties.PassesOnCutCallsInChat, "anthropic-messages/error-inside-call", sends("tool_calls")),
    ],
    "ids may be new, if they are restored": [
        (liberties.RenamesCallsInMessages, "openai-chat/parallel-calls", sends("renamed_1")),
        (liberties.RenamesCallsInMessages, "loop/openai-chat/kimi-call-id", renames_and_restores("functions.")),
        (liberties.RenamesCallsInChat, "loop/anthropic-messages/one-call", renames_and_restores("toolu_1")),
    ],
    "one protocol is read as its input is": [
        (CHAT_PASS_THROUGH, "openai-chat/no-finish-reason-with-done", sends("[DONE]")),
        (CHAT_PASS_THROUGH, "openai-chat/socket-cut-after-finish", cuts_the_socket),
        (liberties.EndsCleanlyAfterACut, "openai-chat/socket-cut-after-finish", leaves_out("[DONE]")),
    ],
    "it may pass on an irregularity": [
        (liberties.RewritesEachEvent, "openai-chat/nvidia-late-tool", sends("served_by")),
        (liberties.RewritesEachEvent, "openai-chat/index-missing", sends("served_by")),
    ],
    "an unknown ending may become a stop": [
        (routes.MessagesOverChat, "openai-chat/finish-unknown-word", sends("end_turn")),
        (routes.ChatOverGemini, "gemini/unknown-finish-reason", sends('"finish_reason": "stop"')),
    ],
    "so may a filter, where there is no word for one": [
        (routes.MistralOverGemini, "gemini/blocklist-after-text", sends('"finish_reason": "stop"'))
    ],
    "a signature that has no place need not return": [
        (liberties.HasNoPlaceForThinking, "loop/anthropic-messages/thinking-then-call", asks_again_without("signat")),
        (liberties.HasNoPlaceForASignedCall, "loop/gemini/signed-call-after-text", asks_again_without("Signat")),
        (liberties.HasNoPlaceInMessages, "loop/gemini/signed-call-after-text", asks_again_without("Signat")),
    ],
    "reasoning may be reasoning_content": [
        (routes.ChatOverMessages, "anthropic-messages/plain-reasoning", sends("reasoning_content"))
    ],
    "a signature may be made up": [(routes.MessagesOverChat, "openai-chat/plain-reasoning", sends("signature_delta"))],
    "counts may be late": [(liberties.SendsCountsInALaterEvent, "openai-chat/plain-text", sends('"output_tokens": 0'))],
    "or zero where there were none": [
        (routes.ChatOverMessages, "anthropic-messages/no-usage", sends('"total_tokens": 0'))
    ],
    "or estimated": [(liberties.EstimatesCounts, "gemini/crlf-line-ends", sends('"prompt_tokens": 24'))],
    "chunks that came with no id may each get one": [
        (liberties.MakesUpAnIdForEachChunk, "gemini/crlf-line-ends", sends("chatcmpl-2"))
    ],
    "an error may be the last frame": [
        (liberties.EndsAnErrorWithoutDone, "anthropic-messages/overloaded-mid-stream", leaves_out("[DONE]")),
        (liberties.EndsWithAnErrorEvent, "anthropic-messages/overloaded-mid-stream", leaves_out("response.failed")),
    ],
    "a last event that never came need not be made up": [
        (liberties.SendsDoneForMessageStop, "anthropic-messages/no-message-stop", leaves_out("[DONE]"))
    ],
    "another model's state is not asked for": [
        (liberties.IsSetUpForOneModel, "loop/openai-chat/deepseek-reasoning-with-call", asks_again_without("reasoning"))
    ],
}


@pytest.mark.parametrize("liberty", LIBERTIES)
def test_a_gateway_that_takes_a_liberty_passes(runner, liberty):
    for gateway, test, took_it in LIBERTIES[liberty]:
        trial = try_test(runner, gateway, test)

        assert took_it(trial), (gateway, test)
        assert charges(trial) == [], (gateway, test)


@pytest.fixture(scope="module")
def impatient_runner():
    """Only a faulty gateway waits a hold out, so for mutants the wait can be short."""
    with Runner() as runner:
        runner.patience = 0.3
        yield runner


@pytest.mark.parametrize("mutant", MUTANTS, ids=lambda mutant: mutant.gateway.__name__)
def test_a_mutant_is_caught_for_its_fault(impatient_runner, mutant):
    trial = try_test(impatient_runner, mutant.gateway, mutant.test)
    found = [(violation.invariant, fault.code) for violation in trial.verdict.violations for fault in violation.faults]

    assert (mutant.invariant, mutant.code) in found, charges(trial)


def says_mended(script, gateway, test, runner):
    """What a script makes of this gateway's answer."""
    answer = try_test(runner, gateway, test).log.first_of(Returned).delivery
    names = {"__name__": "script"}
    exec(script, names)
    return names["is_mended"](f"HTTP {answer.status}\n{answer.body.decode()}{'(cut)' * answer.abort}")


def test_a_script_tells_a_mutant_from_the_gateway_that_it_was_made_of(runner):
    told = set()
    for mutant in (mutant for mutant in MUTANTS if mutant.test in CORPUS.ids):
        with contextlib.closing(mutant.gateway.subject()) as subject:
            script = gateway_repro(record(subject, mutant.test, CORPUS, mutant.invariant, 10), "repro.py").text
        if "MENDED" in script:
            right = next(gateway for gateway in mutant.gateway.__mro__ if gateway in RIGHT)
            assert not says_mended(script, mutant.gateway, mutant.test, runner), mutant
            if says_mended(script, right, mutant.test, runner):
                told.add(mutant.invariant)

    assert told == {"text-kept", "usage-kept", "honest-ending", "tool-input-whole", "tool-not-lost"}


def test_buffering_breaks_nothing_but_streams_live(impatient_runner):
    trial = try_test(impatient_runner, liberties.Buffers, "live/openai-chat/text-before-a-pause")

    assert [violation.invariant for violation in trial.verdict.violations] == ["streams-live"]
