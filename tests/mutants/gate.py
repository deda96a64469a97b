"""What counts as a mutant, and as catching one.

A client that gives up on every stream that it does not know fails nearly every case, and proves nothing about any. So
a mutant must be one specific bug, and a case must catch a mutant by the fault that the case is about.
"""

import functools
import random
from unittest import mock

from llm_conformance import protocols
from llm_conformance.model.modes import id_in_mode, modes_of
from llm_conformance.model.transcript import NORMAL_ENDINGS, Case, Transcript
from llm_conformance.model.turn import End, Say, Think
from llm_conformance.protocols.reading import read
from llm_conformance.transcripts.corpus import Corpus
from mutants.registry import all_mutants

CORPUS = Corpus()

CALLS = {"tool-input-whole", "tool-runs-once", "tool-not-lost"}
WORDS = {"text-kept", "reasoning-kept"}
ENDINGS = {"honest-ending", "one-ending", "terminates"}
HISTORY = {"history-paired", "history-valid", "history-true", "state-returned", "history-usable"}
REJECTIONS = {"survives", "no-crash"}

# The rules that show the fault of a case with this tag.
RULES_BY_TAG = {
    "content": WORDS,
    "reasoning": WORDS,
    "usage": {"usage-kept"},
    "tool-arguments": CALLS,
    "tool-identity": CALLS | {"tool-order"},
    "built-in-tools": CALLS,
    "server-tools": CALLS | WORDS,
    "late-content": CALLS | WORDS,
    "truncation": CALLS | {"honest-ending"},
    "endings": CALLS | ENDINGS,
    "errors": {"tool-input-whole", "honest-ending", "ending-explained"},
    # Any part of a turn can be lost with its wrapping, and so can the whole turn.
    "envelope": CALLS | WORDS | ENDINGS | REJECTIONS | {"usage-kept"},
    "framing": CALLS | WORDS | ENDINGS | REJECTIONS | {"split-invariant"},
}

# Whatever their tags, these are about a client that refuses or trips over something harmless, as each one describes.
ABOUT_REJECTION = {
    "anthropic-messages/server-tool-error",
    "anthropic-messages/tool-use-stop-without-call",
    "anthropic-messages/unknown-stop-reason",
    "gemini/finish-message-on-success",
    "gemini/unknown-finish-reason",
    "mistral-chat/http-422",
    "mistral-chat/thinking-empty-list",
    "openai-chat/finish-unknown-word",
    "openai-chat/http-502-html",
    "openai-chat/newline-between-calls",
    "openai-chat/usage-null-details",
    "openai-responses/annotation-between-deltas",
    "openai-responses/citation-on-function-call",
    "openai-responses/completed-without-status",
    "openai-responses/empty-arguments-delta",
    "openai-responses/image-done-while-generating",
    "openai-responses/mcp-call-failed",
    "openai-responses/usage-null",
}

# So many more passes than failures, in a random order, settle that a client passes most quirks.
DECISIVE_LEAD = 5


def needs_a_mutant(case):
    return "plain" not in case.transcript.tags


def rules_about(case):
    """The rules that show the fault which a case is about."""
    transcript = case.transcript
    if transcript.next or "history" in transcript.tags:
        return HISTORY
    if transcript.retry:
        return CALLS | WORDS
    if transcript.wire.hold:
        return {"cancel-stops"} if transcript.wire.hold.until == "cancel" else {"streams-live"}
    if transcript.expect.unfinished_calls:
        return CALLS
    rules = set()
    for tag in transcript.tags:
        rules |= RULES_BY_TAG.get(tag, set())
    if transcript.rejection_is_fault or case.id in ABOUT_REJECTION:
        rules |= REJECTIONS
    return rules


def is_hollow(case, mutants):
    """Whether no mutant claims the fault that the case is about. `objections` checks the claims."""
    rules = rules_about(case)
    tests = [id_in_mode(case.id, mode) for mode in modes_of(case.transcript)]
    return needs_a_mutant(case) and not any(mutant.breaks.get(test) in rules for mutant in mutants for test in tests)


def objections(runner, mutant):
    """Why a mutant is not the one specific bug that it says it is. An empty list admits it."""
    client = mutant.client
    found = [] if mutant.breaks else ["it names no case"]
    for case_id, rule in mutant.breaks.items():
        if rule not in broken_rules(runner, client, *case_and_mode(case_id)):
            found.append(f"it does not break {rule} on {case_id}")
    for case in plain_cases(client.protocol):
        if violations(runner, client, case):
            found.append(f"it fails the plain case {case.id}")
    if violations(runner, client, new_turn(client.protocol, seed=mutant.name)):
        found.append("it fails an ordinary turn that is in no case")
    if not passes_most_quirks(runner, mutant):
        found.append("it fails most quirks, whatever they are")
    if only_inherits_its_faults(runner, mutant):
        found.append("the client that it derives from breaks the same")
    return found


def breaks_a_must(runner, mutant):
    """Whether a case that it names fails it under the default settings."""
    return any(
        found.level == "must" for test in named_tests(mutant) for found in violations(runner, mutant.client, *test)
    )


def broken_rules(runner, client, case, mode="turn"):
    return [violation.invariant for violation in violations(runner, client, case, mode)]


def violations(runner, client, case, mode="turn"):
    # Each wrong client waits a hold out, and would do so however long it lasted.
    with mock.patch.object(runner, "patience", 0.2):
        trial = runner.try_case(client.subject(), case, mode=mode)
    assert not trial.error, trial.error
    assert not trial.skipped, trial.skipped
    return trial.verdict.violations


def case_and_mode(test_id):
    *mode, protocol, name = test_id.split("/")
    return CORPUS.get(f"{protocol}/{name}"), mode[0] if mode else "turn"


def named_tests(mutant):
    return [case_and_mode(test_id) for test_id in mutant.breaks]


@functools.cache
def cases_of(protocol):
    return [case for case in CORPUS.select([f"{protocol}/*"]) if "turn" in modes_of(case.transcript)]


def plain_cases(protocol):
    cases = [case for case in cases_of(protocol) if "plain" in case.transcript.tags]
    assert cases
    return cases


def new_turn(protocol_name, seed):
    """Reasoning and text, with words and an id that no client can have been told to expect."""
    word = f"w{random.Random(seed).getrandbits(32):08x}"
    protocol = protocols.get(protocol_name)
    wire = protocol.write([Think(f"Is it {word}?"), Say(f"It is {word}."), End("stop", 9, 4)], word)
    expect = read(protocol, protocol.delivery(wire)).expect
    transcript = Transcript(
        format=1, title="An ordinary turn", protocol=protocol_name, provenance="synthetic", wire=wire, expect=expect
    )
    return Case(f"{protocol_name}/new-turn", transcript)


def passes_most_quirks(runner, mutant):
    """Only good turns count, since giving up is a right answer to most of the others."""
    good_turns = []
    for case in filter(needs_a_mutant, cases_of(mutant.client.protocol)):
        if case.transcript.expect.ending in NORMAL_ENDINGS and not case.transcript.expect.unfinished_calls:
            good_turns.append(case)
    random.Random(mutant.name).shuffle(good_turns)
    lead = 0
    for case in good_turns:
        trial = runner.try_case(mutant.client.subject(), case)
        if not trial.skipped:
            lead += -1 if trial.error or trial.verdict.violations else 1
        if lead == DECISIVE_LEAD:
            break
    return lead > 0


def only_inherits_its_faults(runner, mutant):
    """Many mutants derive from another, such as one that supplies `stop`. Their own change must show too."""
    client, others = mutant.client, [other.client for other in all_mutants()]
    if not all(parent in others and parent.protocol == client.protocol for parent in client.__bases__):
        return False

    def faults(of):
        return [found.faults for test in named_tests(mutant) for found in violations(runner, of, *test)]

    return any(faults(parent) == faults(client) for parent in client.__bases__)
