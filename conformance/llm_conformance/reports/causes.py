"""Gives a run's violations their causes, and ranks the causes of a report, which follow from its results."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace

from llm_conformance.causes.grouping import Tested, causes_for
from llm_conformance.judge.rules import RULES
from llm_conformance.model.transcript import Transcript
from llm_conformance.reports.harms import HARMS
from llm_conformance.reports.results import Cause, Charge, Outcome, Result, protocol_of
from llm_conformance.transcripts.document import Document
from llm_conformance.transcripts.loader import case_from

_OUTCOMES_WORST_FIRST: tuple[Outcome, ...] = ("failed", "known", "passed")


def with_causes(results: Sequence[Result], transcripts: Mapping[str, Transcript]) -> list[Result]:
    """The results of one adapter, with a cause in place of each symptom. `transcripts` are by the test's id."""
    if not any(result.violations for result in results):
        return list(results)
    charges_on: dict[Tested, list[Charge]] = {}
    for result in results:
        if result.outcome in _OUTCOMES_WORST_FIRST:
            for charges in _by_stream(result):
                symptoms = [charge.symptom for charge in charges if charge.symptom]
                is_streamed = not result.case.startswith("non-streamed/")
                transcript = transcripts.get(result.case) or _generated(charges)
                is_generated = result.case not in transcripts
                test = Tested(result.case, protocol_of(result.case), symptoms, transcript, is_generated, is_streamed)
                charges_on[test] = charges
    cause_of: dict[int, str] = {}
    for test, causes in causes_for(charges_on).items():
        cause_of |= {id(charge): cause for charge, cause in zip(charges_on[test], causes, strict=True)}

    def named(charge: Charge) -> Charge:
        return replace(charge, cause=cause_of.get(id(charge)), symptom=None)

    return [replace(result, violations=list(map(named, result.violations))) for result in results]


def _generated(charges: list[Charge]) -> Transcript | None:
    text = charges[0].transcript if charges else None
    return case_from(Document(Path("generated.yaml"), text)).transcript if text else None


def _by_stream(result: Result) -> list[list[Charge]]:
    """A fuzz test's charges may be on several streams. A pass is one stream with none."""
    streams: dict[str, list[Charge]] = defaultdict(list)
    for charge in result.violations:
        streams[charge.reproduce].append(charge)
    return list(streams.values()) or [[]]


def on_the_stream_of(cause: Cause, result: Result) -> Result | None:
    """A fuzz test's result with the evidence of this cause, if it has that of another stream."""
    own = [charge for charge in result.violations if cause_id(charge) == cause.id]
    lead = min(own, key=lambda charge: (_clearest_first((result, charge)), charge.elsewhere))
    transcript = _generated([lead]) if lead.elsewhere else None
    if transcript is None:
        return None
    charges = [replace(charge, elsewhere=charge.reproduce != lead.reproduce) for charge in result.violations]
    of_its_stream = ("wire", "output", "events", "history", "reproduce", "transcript", "saved")
    evidence = {name: getattr(lead, name) for name in of_its_stream}
    origin = {name: getattr(transcript, name) for name in ("title", "description", "sender", "provider", "sources")}
    return replace(result, violations=charges, requests=[], **evidence, **origin)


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
    outcome = _outcome(result, charge)
    return Cause(
        id=cause_id(charge),
        adapter=result.adapter,
        outcome=outcome,
        reach=len({member[0].case for member in members if _outcome(*member) == outcome}),
        invariant=charge.invariant,
        level=charge.level,
        harm=harm_of(charge),
        title=result.title,
        message=charge.message,
        inherited_from=next(filter(None, (charge.inherited_from for _, charge in members)), None),
        cases=list(dict.fromkeys(result.case for result, _ in members)),
    )


def _outcome(result: Result, charge: Charge) -> Outcome:
    """That which the test would have with this charge alone."""
    if any(charge is other for other in result.regressions()):
        return "failed"
    # A report of format 1 says of a whole result that it is known, and not of each charge.
    is_known = charge.known or (result.outcome == "known" and charge.level == "must")
    return "known" if is_known else "passed"


def _clearest_first(member: tuple[Result, Charge]) -> tuple[object, ...]:
    """The smallest stream, among those that show the worst of the cause, nothing else, and have a known sender."""
    result, charge = member
    return (
        _OUTCOMES_WORST_FIRST.index(_outcome(result, charge)),
        charge.level != "must",
        _harm_rank(harm_of(charge)),
        result.case.startswith("fuzz/"),
        any(other.level == "must" and cause_id(other) != cause_id(charge) for other in result.violations),
        result.sender not in ("vendor", "compatible"),
        result.case.count("/"),  # a turn before another mode
        result.size,
        result.case,
    )


def _rank(cause: Cause) -> tuple[object, ...]:
    return cause.level != "must", _harm_rank(cause.harm), -cause.reach, cause.id, cause.adapter


def harm_of(charge: Charge) -> str | None:
    return RULES[charge.invariant].harm if charge.invariant in RULES and charge.level == "must" else None


def _harm_rank(harm: str | None) -> int:
    return list(HARMS).index(harm) if harm else len(HARMS)
