"""The grouping, on wrong clients whose bugs are known. `make causes` measures it on them all."""

import pytest

from llm_conformance.causes.symptoms import inherited_from
from llm_conformance.model.verdict import Fault, Violation
from mutants import causes
from mutants.registry import all_mutants

MUTANTS = {mutant.name: mutant for mutant in all_mutants()}


def test_a_bug_with_several_symptoms_is_one_cause(runner):
    mutant = MUTANTS["openai-chat/NeverSaysLength"]

    (failures,) = causes.failures_by_cause(runner, mutant.client, {"turn"}).values()

    assert {invariant for _, invariant in failures} == {"honest-ending", "tool-input-whole"}


def test_three_bugs_are_three_causes(runner):
    trio = [MUTANTS[f"openai-chat/{name}"] for name in ("RepairsJson", "IgnoresRefusals", "ContinuesTheNewestCall")]
    alone = {}
    for mutant in trio:
        found = causes.failures_by_cause(runner, mutant.client, {"turn"})
        alone[mutant.name] = {failure for failures in found.values() for failure in failures}

    together = causes.failures_by_cause(runner, causes.with_every_bug(runner, trio), {"turn"})

    right, total = causes.with_their_own(together, alone)
    assert 3 <= len(together) <= 5
    assert right == total > 10


@pytest.mark.parametrize(
    ("library", "packages", "expected"),
    [
        ("langchain", ["adapters", "langgraph", "langchain_openai", "openai", "json"], "openai"),
        ("langchain", ["adapters", "langgraph", "langchain_openai", "pydantic"], None),
        ("openai-agents", ["adapters", "asyncio", "agents"], None),
        ("openai-agents", ["adapters", "agents", "openai", "httpx"], "openai"),
        ("mypkg", ["mypkg", "openai"], "openai"),
        (None, ["", "openai"], None),
        (None, ["adapters", "agents", "adapters"], None),
    ],
)
def test_who_a_python_exception_is_inherited_from(library, packages, expected):
    violation = Violation(invariant="no-crash", level="must", faults=[Fault("crash", "failure")], packages=packages)

    assert inherited_from(violation, library) == expected


@pytest.mark.parametrize(
    ("library", "innermost", "expected"),
    [
        ("@acme/ai", "read (file:///app/node_modules/openai/core/streaming.mjs:4:1)", "openai"),
        ("@acme/ai", "file:///app/node_modules/@acme/ai/node_modules/@other/sdk/index.js:4:1", "@other/sdk"),
        ("@acme/ai", "read (file:///app/node_modules/@acme/ai-openai/index.js:4:1)", None),
        ("@acme/ai", "parse (file:///app/node_modules/zod/index.js:4:1)", None),
        ("@acme/ai", "Fetch.onAborted (node:internal/deps/undici/undici:4:1)", None),
        (None, "read (file:///app/node_modules/openai/core/streaming.mjs:4:1)", None),
    ],
)
def test_who_a_node_exception_is_inherited_from(library, innermost, expected):
    stack = ["chat (file:///app/node_modules/@acme/ai/index.js:9:1)", innermost]
    violation = Violation(invariant="no-crash", level="must", faults=[Fault("crash", "failure")], stack=stack)

    assert inherited_from(violation, library) == expected
