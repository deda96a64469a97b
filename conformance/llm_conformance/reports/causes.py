"""The causes of a report, ranked. Each violation names its cause, so the list follows from the results."""

from collections import defaultdict
from collections.abc import Iterable

from llm_conformance.judge.rules import RULES
from llm_conformance.reports.harms import HARMS
from llm_conformance.reports.results import Cause, Charge, Result


def cause_id(charge: Charge) -> str:
    """A report of format 1 has no causes, so there each invariant stands for one."""
    return charge.cause or charge.invariant


def causes_of(results: Iterable[Result]) -> list[Cause]:
    """Those that break a `must` come first, then the worst harm, then the widest reach."""
    members: dict[tuple[str, str], list[tuple[Result, Charge]]] = defaultdict(list)
    for result in results:
        for charge in result.violations:
            members[result.adapter, cause_id(charge)].append((result, charge))
    return sorted((_cause(sorted(own, key=_clearest_first)) for own in members.values()), key=_rank)


def _cause(members: list[tuple[Result, Charge]]) -> Cause:
    result, charge = members[0]
    rule = RULES.get(charge.invariant)
    return Cause(
        id=cause_id(charge),
        adapter=result.adapter,
        invariant=charge.invariant,
        level=charge.level,
        harm=rule.harm if rule and charge.level == "must" else None,
        title=result.title,
        message=charge.message,
        inherited_from=charge.inherited_from,
        cases=list(dict.fromkeys(result.case for result, _ in members)),
    )


def _clearest_first(member: tuple[Result, Charge]) -> tuple[object, ...]:
    """A failure before what is only known, and a stream that somebody sends before one that is made up."""
    result, charge = member
    is_sent = result.sender in ("vendor", "compatible")
    is_plain_turn = result.case.count("/") == 1
    return (
        result.outcome != "failed",
        charge.level != "must",
        _harm_rank(RULES[charge.invariant].harm if charge.invariant in RULES else None),
        not is_plain_turn,
        not is_sent,
        result.size,
        result.case,
    )


def _rank(cause: Cause) -> tuple[object, ...]:
    return cause.level != "must", _harm_rank(cause.harm), -len(cause.cases), cause.id, cause.adapter


def _harm_rank(harm: str | None) -> int:
    return list(HARMS).index(harm) if harm else len(HARMS)
