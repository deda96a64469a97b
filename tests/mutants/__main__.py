"""`make mutants`: puts each wrong client through the gate, and runs it on all the cases of its protocol."""

import sys

from llm_conformance.model.modes import modes_of
from llm_conformance.runner import Runner
from mutants import gate
from mutants.registry import all_mutants

mutants, caught, breaking_a_must = all_mutants(), 0, 0
with Runner() as runner:
    runner.patience = 0.2  # as in the gate
    for mutant in mutants:
        if objections := gate.objections(runner, mutant):
            print(f"{mutant.name:<62}REFUSED: {'; '.join(objections[:3])}")
            continue
        caught += 1
        breaks_a_must = gate.breaks_a_must(runner, mutant)
        breaking_a_must += breaks_a_must
        modes = {mode for _, mode in gate.named_tests(mutant)}
        cases = gate.CORPUS.select([f"{mutant.client.protocol}/*"])
        tests = [(case, mode) for case in cases for mode in modes_of(case.transcript) if mode in modes]
        trials = [runner.try_case(mutant.client.subject(), case, mode=mode) for case, mode in tests]
        by_case = [{found.invariant for found in trial.verdict.violations} for trial in trials]
        failed, rules = sum(map(bool, by_case)), sorted(set().union(*by_case))
        print(f"{mutant.name:<62}{'must' if breaks_a_must else 'should':<7}{failed:>3} cases  {', '.join(rules)}")

hollow = [case_id for case_id in gate.CORPUS.ids if gate.is_hollow(gate.CORPUS.get(case_id), mutants)]
for case_id in hollow:
    print(f"{case_id:<62}HOLLOW: no mutant shows the fault that it is about")
print(f"\n{caught} of {len(mutants)} mutants caught. {breaking_a_must} break a `must` on a case that they name.")
sys.exit(caught < len(mutants) or bool(hollow))
