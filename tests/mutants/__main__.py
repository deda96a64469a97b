"""`make mutants`: runs every wrong client on every case of its protocol, and names the cases that catch nothing."""

import argparse
import sys
from collections import defaultdict

from llm_conformance.runner import Runner
from mutants import gate
from mutants.registry import all_mutants


def rules_of(trials):
    return {rule for trial in trials for rule in gate.rules_broken_in(trial)}


def show_cases(runner, cases):
    for case in cases:
        print(case.id)
        for mutant, trial in gate.catches_of_case(runner, case, all_mutants()):
            print(f"    {mutant.client.__name__:<46}{trial.mode:<14}{', '.join(sorted(rules_of([trial])))}")


def show_table(runner, mutants, cases):
    """Returns whether the gate admits every mutant."""
    trials_by_case = defaultdict(list)
    caught = breaking_a_must = 0
    for mutant in mutants:
        if objections := gate.objections(runner, mutant):
            print(f"{mutant.name:<62}REFUSED: {'; '.join(objections[:3])}")
            continue
        trials = list(gate.all_catches(runner, mutant))
        for trial in trials:
            trials_by_case[trial.case.id].append(trial)
        violations = [found for trial in trials for found in trial.verdict.violations]
        is_must = any(found.level == "must" and found.invariant in mutant.rules for found in violations)
        caught += 1
        breaking_a_must += is_must
        rules = ", ".join(sorted(rules_of(trials)))
        print(f"{mutant.name:<62}{'must' if is_must else 'should':<7}{len(trials):>3} tests  {rules}", flush=True)

    print()
    for case in filter(gate.needs_a_mutant, cases):
        broken = rules_of(trials_by_case[case.id])
        if not broken:
            print(f"{case.id:<62}catches nothing")
        elif not broken & gate.rules_about(case):
            print(f"{case.id:<62}catches only {', '.join(sorted(broken))}, which its tags do not point to")
    print(f"\n{caught} of {len(mutants)} mutants caught. {breaking_a_must} break a rule that they name as a `must`.")
    return caught == len(mutants)


def main():
    parser = argparse.ArgumentParser(prog="python -m mutants", description=__doc__)
    parser.add_argument("cases", nargs="*", metavar="CASE", help="an id or a glob: list the mutants that it catches")
    parser.add_argument("--protocol", help="make the table for this protocol alone")
    arguments = parser.parse_args()
    globs = arguments.cases or [f"{arguments.protocol or '*'}/*"]
    cases = gate.CORPUS.select(globs)
    if not cases:
        parser.error(f"no case matches {' or '.join(globs)}")
    with Runner() as runner:
        if arguments.cases:
            show_cases(runner, cases)
            return
        mutants = [mutant for mutant in all_mutants() if arguments.protocol in (None, mutant.client.protocol)]
        sys.exit(0 if show_table(runner, mutants, cases) else 1)


main()
