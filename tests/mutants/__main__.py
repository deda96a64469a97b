"""`make mutants`: runs each wrong client on all the cases of its protocol, and prints the share caught."""

import sys

from llm_conformance.runner import Runner
from llm_conformance.transcripts.corpus import Corpus
from mutants.registry import all_mutants

corpus, mutants, caught = Corpus(), all_mutants(), 0
with Runner() as runner:
    for mutant in mutants:
        cases = corpus.select([f"{mutant.client.protocol}/*"])
        verdicts = [runner.try_case(mutant.client.subject(), case).verdict for case in cases]
        broken = sorted({found.invariant for verdict in verdicts for found in verdict.violations})
        caught += bool(broken)
        count = sum(bool(verdict.violations) for verdict in verdicts)
        print(f"{mutant.name:<62}{count:>3} cases  {', '.join(broken) or 'NOT CAUGHT'}")
print(f"\n{caught} of {len(mutants)} mutants caught ({caught / len(mutants):.0%})")
sys.exit(caught < len(mutants))
