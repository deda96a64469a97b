"""`make mutants`: runs each wrong client on all the cases of its protocol, and prints the share caught."""

import sys

from llm_conformance.replay.replayer import Replayer
from llm_conformance.replay.trial import try_case
from llm_conformance.transcripts.corpus import Corpus
from mutants.registry import all_mutants

corpus, mutants, caught = Corpus(), all_mutants(), 0
with Replayer() as replayer:
    for mutant in mutants:
        cases = corpus.select([f"{mutant.client.protocol}/*"])
        verdicts = [try_case(replayer, mutant.client.loaded(), case).verdict for case in cases]
        broken = sorted({found.invariant for verdict in verdicts for found in verdict.violations})
        caught += bool(broken)
        count = sum(bool(verdict.violations) for verdict in verdicts)
        print(f"{mutant.name:<62}{count:>3} cases  {', '.join(broken) or 'NOT CAUGHT'}")
print(f"\n{caught} of {len(mutants)} mutants caught ({caught / len(mutants):.0%})")
sys.exit(caught < len(mutants))
