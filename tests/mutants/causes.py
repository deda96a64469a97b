"""`make causes`: how well the grouping finds causes, on clients whose bugs are known."""

import random
import sys
from collections import Counter, defaultdict

from llm_conformance.model.modes import id_in_mode, modes_of
from llm_conformance.reports.causes import with_causes
from llm_conformance.reports.evidence import result_of
from llm_conformance.runner import Runner
from mutants import gate
from mutants.registry import all_mutants

TRIOS = 200
SEED = "not the one that the weights were chosen on"


def failures_by_cause(runner, client, modes):
    """The tests and invariants of each cause, when the client is run on every case of its protocol."""
    subject, results, transcripts = client.subject(), [], {}
    for case in gate.CORPUS.select([f"{client.protocol}/*"]):
        for mode in modes.intersection(modes_of(case.transcript)):
            results.append(result_of(runner.try_case(subject, case, mode=mode), subject, strict=False))
            transcripts[id_in_mode(case.id, mode)] = case.transcript
    causes = defaultdict(list)
    for result in with_causes(results, transcripts):
        for charge in result.violations:
            causes[charge.cause].append((result.case, charge.invariant))
    return causes


def modes_for(runner, *mutants):
    return {"turn", *(gate.first_catch(runner, mutant, rule).mode for mutant in mutants for rule in mutant.rules)}


def with_every_bug(runner, mutants):
    """A client that inherits from them all. None if one's code replaces another's, so that a bug is lost."""
    try:
        client = type("Trio", tuple(mutant.client for mutant in mutants), {})
    except TypeError:
        return None
    if any(issubclass(one.client, other.client) for one in mutants for other in mutants if one is not other):
        return None
    for mutant in mutants:
        for rule in mutant.rules:
            alone = gate.first_catch(runner, mutant, rule)
            together = gate.try_case(runner, client, gate.CORPUS.get(alone.case.id), alone.mode)
            if rule not in gate.rules_broken_in(together):
                return None
    return client


def with_their_own(causes, alone):
    """Of the failures that some mutant has alone, how many are in a group that is mostly that mutant's."""
    right = total = 0
    for failures in causes.values():
        owners = [[name for name, own in alone.items() if failure in own] for failure in failures]
        right += max(Counter(name for names in owners for name in names).values(), default=0)
        total += sum(map(bool, owners))
    return right, total


def share(values, holds):
    return sum(map(holds, values)) / len(values)


def measure(runner):
    mutants, rng = all_mutants(), random.Random(SEED)
    singles = {mutant.name: failures_by_cause(runner, mutant.client, modes_for(runner, mutant)) for mutant in mutants}
    sizes, purities = [], []
    while len(sizes) < TRIOS:
        protocol = rng.choice(mutants).client.protocol
        trio = rng.sample([mutant for mutant in mutants if mutant.client.protocol == protocol], 3)
        if client := with_every_bug(runner, trio):
            causes = failures_by_cause(runner, client, modes_for(runner, *trio))
            alone = {one.name: {failure for own in singles[one.name].values() for failure in own} for one in trio}
            sizes.append(len(causes))
            purities.append(with_their_own(causes, alone))
    counts = [len(causes) for causes in singles.values()]
    return {
        f"of {len(counts)} mutants get one cause": (share(counts, lambda count: count == 1), 0.80),
        "get at most three": (share(counts, lambda count: count <= 3), 0.95),
        f"of {TRIOS} clients with three bugs get three to five": (share(sizes, lambda size: 3 <= size <= 5), 0.80),
        "get fewer": (share(sizes, lambda size: size < 3), 0),
        "of their failures are with their own mutant's": (
            sum(right for right, _ in purities) / sum(total for _, total in purities),
            0.90,
        ),
    }


if __name__ == "__main__":
    with Runner() as runner:
        runner.patience = 0.2  # as in the gate
        figures = measure(runner)
    for what, (value, least) in figures.items():
        print(f"{value:6.1%} {what}{'' if value >= least else f', and {least:.0%} should'}")
    sys.exit(any(value < least for value, least in figures.values()))
