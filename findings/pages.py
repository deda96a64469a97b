"""The findings as Markdown: all of them with their counts, and the doc's part, which has no count that could move."""

import shlex
import textwrap
from collections.abc import Sequence

from findings.matching import Finding
from llm_conformance.model.display import counted, printable
from llm_conformance.model.errors import UserError

MARKER = "<!-- `python -m findings --update-doc` writes the rest, from each findings.toml. -->"

_INTRODUCTION = """\
# All findings

`make matrix` wrote these {count}, worst first. docs/findings.md says what counts as one. The numbers of tests are those
of the run's causes, which are an estimate: a cause may hold more than one fault, and tests with no known sender."""


def full_list(findings: Sequence[Finding]) -> str:
    introduction = _INTRODUCTION.format(count=counted(len(findings), "finding"))
    return "\n\n".join([introduction, *_sections(findings, with_causes=True)]) + "\n"


def updated_doc(doc: str, worst: Sequence[Finding]) -> str:
    introduction, marker, _ = doc.partition(MARKER)
    if not marker:
        raise UserError("the doc has lost the line that ends its introduction", f"Put it back: {MARKER}")
    return "\n\n".join([introduction + MARKER, *_sections(worst, with_causes=False)]) + "\n"


def _sections(findings: Sequence[Finding], with_causes: bool) -> list[str]:
    blocks = []
    for finding in findings:
        heading = f"## {finding.note.severity.capitalize() if finding.note else 'With no sentence yet'}"
        if heading not in blocks:
            blocks.append(heading)
        blocks.append(_entry(finding, with_causes))
    return blocks


def _entry(finding: Finding, with_causes: bool) -> str:
    note, charge = finding.note, finding.charge
    facts = [f"{finding.harm} (`{charge.invariant}`)."]
    if charge.inherited_from:
        facts.append(f"Inherited from `{charge.inherited_from}`.")
    if with_causes:
        tests = set().union(*finding.causes.values())
        facts.append(f"{counted(len(tests), 'test')} in {', '.join(f'`{cause}`' for cause in finding.causes)}.")
    # A message may quote the library, so it is kept as code.
    description = f"{note.fault} {note.caveat}" if note else f"`{printable(charge.message).replace('`', chr(39))}`"
    option, value = finding.column.adapter_option
    route = f", as the gateway `{finding.column.name}`" if finding.column.route else ""
    lines = [
        f"**{finding.library}**{route}: {' '.join(facts)}",
        "\n  ".join(textwrap.wrap(description, 116, break_long_words=False, break_on_hyphens=False)),
        f"`llm-conformance run {option}={shlex.quote(value)} --adapter-case={finding.test}`",
    ]
    return "- " + "\\\n  ".join(lines)
