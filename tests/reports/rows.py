from llm_conformance.judge.rules import RULES

HOSTILE = "</script><img src=x onerror=\"document.title='run'\"> `a` | [b](javascript:c) @d\n# e\x1b[2J"


def row(adapter, case, *invariants, message="m", **keys):
    violations = [{"invariant": name, "level": RULES[name].level, "message": message} for name in invariants]
    outcome = "failed" if any(found["level"] == "must" for found in violations) else "passed"
    return {"adapter": adapter, "case": case, "outcome": outcome, "violations": violations, "tolerated": None} | keys
