"""What counts as a mutant, and as catching one.

A client that gives up on every stream that it does not know fails nearly every case, and proves nothing about any. So
a mutant must be one specific bug, and a case must catch a mutant by the fault that the case is about.

No list says which case catches which mutant. To show that a mutant is caught, `first_catch` replays its protocol's
cases until one does. It starts with those whose words are most like the mutant's, which saves time and decides nothing.
"""

import functools
import inspect
import math
import random
import re
from collections import Counter

from llm_conformance import protocols
from llm_conformance.model.modes import modes_of
from llm_conformance.model.transcript import NORMAL_ENDINGS, Case, Transcript
from llm_conformance.model.turn import End, Say, Think
from llm_conformance.protocols.reading import read
from llm_conformance.transcripts.corpus import Corpus
from mutants.registry import HISTORY_RULES, REGISTERED

CORPUS = Corpus()

CALLS = {"tool-input-whole", "tool-runs-once", "tool-not-lost"}
WORDS = {"text-kept", "reasoning-kept"}
ENDINGS = {"honest-ending", "one-ending", "terminates"}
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

# So many more passes than failures, in a random order, settle that a client passes most quirks.
DECISIVE_LEAD = 5


def needs_a_mutant(case):
    return "plain" not in case.transcript.tags


def rules_about(case):
    """The rules that show the fault which a case is about."""
    transcript = case.transcript
    if transcript.next or "history" in transcript.tags:
        return HISTORY_RULES
    if transcript.retry:
        return CALLS | WORDS
    if transcript.wire.hold:
        return {"cancel-stops"} if transcript.wire.hold.until == "cancel" else {"streams-live"}
    if transcript.expect.unfinished_calls:
        return CALLS
    rules = set()
    for tag in transcript.tags:
        rules |= RULES_BY_TAG.get(tag, set())
    if transcript.rejection_is_fault:
        rules |= REJECTIONS
    return rules


def objections(runner, mutant):
    """Why a mutant is not the one specific bug that it says it is. An empty list admits it."""
    client = mutant.client
    found = [f"no case catches it breaking {rule}" for rule in mutant.rules if not first_catch(runner, mutant, rule)]
    for case in plain_cases(client.protocol):
        if violations(runner, client, case):
            found.append(f"it fails the plain case {case.id}")
    if violations(runner, client, new_turn(client.protocol, seed=mutant.name)):
        found.append("it fails an ordinary turn that is in no case")
    if not passes_most_quirks(runner, mutant):
        found.append("it fails most quirks, whatever they are")
    return found


@functools.cache
def first_catch(runner, mutant, rule):
    """A trial in which the mutant breaks the rule, or None if there is none in the corpus."""
    for case, mode in likeliest_first(mutant, rule):
        trial = catch(runner, mutant, case, mode)
        if trial and rule in rules_broken_in(trial):
            return trial
    return None


def all_catches(runner, mutant):
    for case, mode in tests_of(mutant.client.protocol, mutant.modes):
        if trial := catch(runner, mutant, case, mode):
            yield trial


def catches_of_case(runner, case, mutants):
    """Each mutant that the case catches, with the trial that shows it."""
    for mutant in mutants:
        if mutant.client.protocol == case.transcript.protocol:
            for mode in modes_of(case.transcript):
                if mode in mutant.modes and (trial := catch(runner, mutant, case, mode)):
                    yield mutant, trial


def catch(runner, mutant, case, mode):
    """The mutant's trial, if it fails, and not just as a mutant that it derives from does."""
    client = mutant.client
    trial = try_case(runner, client, case, mode)
    if not trial.verdict.violations:
        return None
    if all(parent in REGISTERED and parent.protocol == client.protocol for parent in client.__bases__):
        inherited = [faults_in(try_case(runner, parent, case, mode)) for parent in client.__bases__]
        if faults_in(trial) in inherited:
            return None
    return trial


def rules_broken_in(trial):
    return {violation.invariant for violation in trial.verdict.violations}


def faults_in(trial):
    return [fault for violation in trial.verdict.violations for fault in violation.faults]


def likeliest_first(mutant, rule):
    """The mutant's tests, by the words that they share with its code. A word counts for more if few cases have it."""
    protocol = mutant.client.protocol
    weights = word_weights(protocol)
    own_words = words_of_mutant(mutant)

    def likeness(test):
        case, _ = test
        shared = sum(weights[word] for word in own_words & words_of_case(case.id))
        return mutant.copies in case.transcript.sources, shared * (2 if rule in rules_about(case) else 1), case.id

    return sorted(tests_of(protocol, mutant.modes), key=likeness, reverse=True)


def words_in(text):
    return {word.lower()[:5] for word in re.findall(r"[A-Z]?[a-z]{2,}|\d{3,}", text)}


def words_of_mutant(mutant):
    """Those of its story and its name, and the names and strings in the methods that hold its bug."""
    texts = [mutant.copies, mutant.client.__name__]
    for owner in mutant.client.__mro__:
        if methods := list(filter(inspect.isfunction, vars(owner).values())):
            break
    for method in methods:
        strings = [constant for constant in method.__code__.co_consts if isinstance(constant, str)]
        texts += [method.__name__, *method.__code__.co_names, *strings]
    return words_in(" ".join(texts))


@functools.cache
def words_of_case(case_id):
    return words_in(case_id + CORPUS.get(case_id).path.read_text("utf-8"))


@functools.cache
def word_weights(protocol):
    cases = CORPUS.select([f"{protocol}/*"])
    counts = Counter(word for case in cases for word in words_of_case(case.id))
    return {word: math.log(len(cases) / count) ** 2 for word, count in counts.items()}


def broken_rules(runner, client, case, mode="turn"):
    return [violation.invariant for violation in violations(runner, client, case, mode)]


def violations(runner, client, case, mode="turn"):
    trial = try_case(runner, client, case, mode)
    assert not trial.error, trial.error
    assert not trial.skipped, trial.skipped
    return trial.verdict.violations


def try_case(runner, client, case, mode="turn"):
    # Each wrong client waits a hold out, and would do so however long it lasted.
    patience, runner.patience = runner.patience, 0.2
    try:
        return runner.try_case(client.subject(), case, mode=mode)
    finally:
        runner.patience = patience


@functools.cache
def tests_of(protocol, modes):
    cases = CORPUS.select([f"{protocol}/*"])
    return [(case, mode) for case in cases for mode in modes_of(case.transcript) if mode in modes]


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
