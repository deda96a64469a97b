"""Runs a round's wrong clients and their parents through a default run, and says which of them it catches."""

import argparse
import contextlib
import importlib
import io
import json
import sys
import tempfile
import types
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from blind.bugs import Bug
from blind.witness import observe
from llm_conformance.judge.rules import RULES

SUBJECTS = "blind_subjects"


def default_run(bugs):
    """Gives, for each bug, the results of its wrong client and those of its parent, by test."""
    subjects = sys.modules[SUBJECTS] = types.ModuleType(SUBJECTS)
    targets = {}

    def target(bug, client):
        name = client.__name__ + ("" if bug.witness.mode == "turn" else "WithHistory")
        setattr(subjects, name, bug.adapter(client))
        return targets.setdefault(name, f"{SUBJECTS}:{name}")

    pairs = [(target(bug, bug.client), target(bug, bug.parent)) for bug in bugs]
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        options = [f"--adapter={name}" for name in targets.values()]
        options += ["--adapter-report=report.json", "--tb=no", "-q"]
        options += [f"-pno:{plugin}" for plugin in ("randomly", "asyncio", "socket", "cov")]
        with contextlib.redirect_stdout(io.StringIO()) as output:
            pytest.main(options)
        path = Path("report.json")
        report = json.loads(path.read_text()) if path.exists() else None
    if report is None or report["partial"]:
        sys.exit(f"The run did not finish:\n{output.getvalue()[-3000:]}")
    results = {name: {} for name in targets.values()}
    for result in report["results"]:
        results[report["declarations"][result["adapter"]]["target"]][result["case"]] = result
    return [(results[wrong], results[right]) for wrong, right in pairs]


def catches(wrong, right):
    """Gives the test, invariant and level of each violation of a rule that the right client keeps on that test."""
    found = set()
    for test, result in wrong.items():
        if test not in right or right[test]["outcome"] in ("skipped", "error"):
            continue
        shared = {violation["invariant"] for violation in right[test].get("violations") or []}
        for violation in result.get("violations") or []:
            if violation["invariant"] not in shared:
                found.add((violation["level"], test, violation["invariant"]))
    return sorted(found)


def is_at_the_senders_level(bug, level, invariant, sender):
    """A known sender earns a rule's own level. A `should` that is only that because of the stream's is a miss."""
    is_own_level = RULES[invariant].level == "should" and sender in ("vendor", "compatible", "guarded")
    return level == "must" or is_own_level or bug.sender == "unknown"


def measure(bugs, shown):
    counts = Counter()
    for bug, (wrong, right) in zip(bugs, default_run(bugs), strict=True):
        found = catches(wrong, right)
        worst = found[0][0] if found else "nothing"
        is_caught = any(
            is_at_the_senders_level(bug, level, invariant, wrong[test].get("sender"))
            for level, test, invariant in found
        )
        counts.update([worst, "caught" if is_caught else "missed"])
        errors = sum(result["outcome"] == "error" for result in wrong.values())
        print(f"{'caught' if is_caught else 'MISSED'} {bug.client.__name__} ({bug.sender}) {bug.url}")
        fuzzed = sum(bool(result.get("streams")) for result in wrong.values())
        print(f"    {len(wrong)} tests, {fuzzed} of them fuzz tests, {errors} errors;", end=" ")
        print(f"{len(found)} violations that {bug.parent.__name__} lacks")
        for level, test, invariant in found[:shown]:
            print(f"    {level} {invariant}: {test}")
    print(f"Caught {counts['caught']} of {len(bugs)}.", end=" ")
    print(f"{counts['must']} break a must, {counts['should']} only a should, and {counts['nothing']} nothing.")


def play_witnesses(bugs, shown):
    """A change to a right client may take the bug out of one that is built on it."""
    with ThreadPoolExecutor(max_workers=8) as pool:  # some witnesses pause for seconds
        rights = pool.map(lambda bug: observe(bug.parent, bug.witness), bugs)
        wrongs = pool.map(lambda bug: observe(bug.client, bug.witness), bugs)
    for bug, right, wrong in zip(bugs, rights, wrongs, strict=True):
        if right == wrong:
            sys.exit(f"{bug.client.__name__} does just what its parent does: {right}")
        if shown:
            print(bug.client.__name__)
            print("    right:", *right)
            print("    wrong:", *wrong)


def main():
    parser = argparse.ArgumentParser(prog="python -m blind", description=__doc__)
    parser.add_argument("round", nargs="?", default="1", help="the N of round_N.py (default: 1)")
    parser.add_argument("--only", action="append", metavar="CLASS", help="just this wrong client; repeatable")
    parser.add_argument("--all-tests", action="store_true", help="list every violation, and not the first five")
    parser.add_argument("--witnesses", action="store_true", help="play each bug's own stream, and not the suite")
    arguments = parser.parse_args()
    module = importlib.import_module(f"blind.round_{arguments.round}")
    bugs = [bug for bug in vars(module).values() if isinstance(bug, Bug)]
    bugs = [bug for bug in bugs if not arguments.only or bug.client.__name__ in arguments.only]
    if not bugs:
        parser.error("the round has no such client")
    play_witnesses(bugs, arguments.witnesses)
    if not arguments.witnesses:
        measure(bugs, None if arguments.all_tests else 5)


main()
