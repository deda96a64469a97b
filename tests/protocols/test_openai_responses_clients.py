"""Right clients pass: the strict one on every case, and those that are right in other ways too."""

import pytest

from clients.openai_responses import ResponsesClient
from clients.openai_responses_tanstack import THREAD, TanStackFixClient
from llm_conformance import Finish
from llm_conformance.transcripts.corpus import Corpus

CASES = {case.path.stem: case for case in Corpus().select(["openai-responses/*"]) if case.transcript.wire.streamed}


class RunsWholeInput(ResponsesClient):
    """Runs a call that was left open, if the wire has given all of its input."""

    def on_whole(self, slot, part, whole):
        if slot.type == "apply_patch_call":
            slot.item = slot.item | {"operation": slot.item["operation"] | {"diff": whole}}
        yield from super().on_whole(slot, part, whole)

    def on_left_open(self, slot):
        whole = slot.item.get("operation", {}).get("diff") or slot.streamed.endswith("}")
        yield from self.hand_over(slot) if whole else self.abort(slot)


class WantsItemDone(ResponsesClient):
    def whole_when_final(self, item):
        return False


class TrustsDoneItems(ResponsesClient):
    def on_cut(self):
        all_done = self.slots and all(slot.closed for slot in self.slots)
        yield from [Finish("stop")] if all_done else super().on_cut()


class FollowsTheSseStandard(TrustsDoneItems):
    def unterminated(self, event, data):
        return ()


def verdict(runner, client, name):
    trial = runner.try_case(client.subject(), CASES[name])
    assert not trial.error
    assert not trial.skipped
    return trial.verdict


@pytest.mark.parametrize("name", CASES)
def test_the_client_breaks_no_rule(runner, name):
    assert verdict(runner, ResponsesClient, name).violations == []


@pytest.mark.parametrize("name", [name for name, case in CASES.items() if THREAD in case.transcript.sources])
def test_the_final_fix_passes_its_threads_cases(runner, name):
    """It fails the run without closing the open call, which the thread's review also found."""
    broken = [(found.invariant, found.level) for found in verdict(runner, TanStackFixClient, name).violations]

    assert broken == ([("tool-lifecycle", "should")] if CASES[name].transcript.expect.unfinished_calls else [])


@pytest.mark.parametrize(
    ("client", "name", "reading"),
    [
        (RunsWholeInput, "stateless-whole-diff", "runs-done-input"),
        (RunsWholeInput, "undone-call-arguments-done", "runs-done-input"),
        (RunsWholeInput, "undone-call-whole-json", "runs-whole-json"),
        (RunsWholeInput, "stateless-partial-diff", None),
        (WantsItemDone, "final-output-finishes-call", "wants-item-done"),
        (WantsItemDone, "call-only-in-final-output", "wants-item-done"),
        (TrustsDoneItems, "eof-after-done-items", "trusts-done-items"),
        (FollowsTheSseStandard, "last-frame-unterminated", "drops-unterminated-frame-and-trusts-done-items"),
    ],
)
def test_another_right_client_passes_on_the_reading_that_names_it(runner, client, name, reading):
    found = verdict(runner, client, name)

    assert (found.violations, found.reading) == ([], reading)
