"""One failure as the terminal shows it: the charges, the wire beside the events, and the command."""

import itertools
import shlex
import textwrap
from pathlib import Path

from llm_conformance.model.display import printable
from llm_conformance.model.transcript import Sender
from llm_conformance.reports.results import RETRY_HEADING, Charge, Result

_COLUMN = 48
_WIDEST_COLUMN = 72
_FOLD_INDENT = 5
_PROSE_WIDTH = 116
_MOST_LINES_OF_PROSE = 6


def failure_text(result: Result) -> str:
    """The charges, the evidence, the source and the command."""
    shown = [charge for charge in result.violations if not charge.elsewhere]
    elsewhere = [charge for charge in result.violations if charge.elsewhere]

    charges = [f"error: {result.reason}."] if result.outcome == "error" else []
    charges += map(str, shown)
    charges += [f"{note}. Accept that with --adapter-baseline-update." for note in result.baseline_notes()]
    if result.tolerated_why:
        charges += _wrapped(f"It is judged on a tolerated reading: {result.tolerated_why}")
    paragraphs = [[f"{result.case}: {result.title}", *_wrapped(result.description)], charges]
    if result.output:
        wire_out = [part for line in result.output for part in _folded(line, _WIDEST_COLUMN)]
        paragraphs.append(side_by_side(["wire in", *_marked(result.wire, shown)], ["wire out", *wire_out]))
        if result.history:
            paragraphs.append(["The request that reached the upstream next:", *result.history])
        if result.events:
            paragraphs.append(["A right client gets:", *(f"  {line}" for line in result.events)])
    elif result.wire or result.events:
        right = ["adapter", *result.events]
        if result.history:
            right = ["the request that followed", *result.history, "", *right]
        paragraphs.append(side_by_side(["wire", *_marked(result.wire, shown)], right))
    if answers := answer_lines(shown):
        paragraphs.append(answers)
    if result.requests:
        paragraphs.append(["Requests:", *(f"  {line}" for line in result.requests)])

    if result.log:
        paragraphs.append(["The end of the gateway's log:", *(f"  {line}" for line in result.log)])

    origin = [f"Sender: {who_sends(result.sender, result.provider)}"] if result.sender else []
    origin += [f"Source: {source}" for source in result.sources]
    if result.saved:
        origin.append(f"Saved: {result.saved}")
    paragraphs.append([*origin, f"Reproduce: {_local_command(result)}"])

    if elsewhere:
        paragraphs.append(["On other streams:"])
    for charge in elsewhere:
        paragraphs[-1] += [str(charge), f"  Saved: {charge.saved}" if charge.saved else "  It is in the baseline."]
    return "\n\n".join("\n".join(map(printable, lines)) for lines in paragraphs)


def _local_command(result: Result) -> str:
    """Where the run was made, the transcript's file is at hand, and its path reads better than its content."""
    file = result.file or (_short_path(Path(result.saved)) if result.saved else None)
    words = shlex.split(result.reproduce) if file else []
    others = [word for word in words if not word.startswith(("--adapter-inline=", "--adapter-corpus="))]
    if others == words:
        return result.reproduce
    selection = next(index for index, word in enumerate(others) if word.startswith("--adapter-case="))
    return shlex.join([*others[:selection], f"--adapter-corpus={file}", *others[selection:]])


def _short_path(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def who_sends(sender: Sender, provider: str | None) -> str:
    """Where no sender is known, a case names a provider for its model alone."""
    if sender == "vendor":
        return provider or "the protocol's owner, or any network, token limit, outage or model"
    if sender == "compatible":
        return f"{provider}, a compatible server" if provider else "a compatible server or gateway"
    if sender == "guarded":
        return "no sender is known, but a client's maintainers fixed it"
    return "no sender is known"


def _wrapped(prose: str) -> list[str]:
    return textwrap.wrap(
        prose, _PROSE_WIDTH, max_lines=_MOST_LINES_OF_PROSE, placeholder=" ...", break_on_hyphens=False
    )


def answer_lines(charges: list[Charge]) -> list[str]:
    """What the provider would make of the later request, with the source of each."""
    lines = []
    for charge in charges:
        if charge.answer:
            lines.append(f'The provider would answer as it did to another client: "{charge.answer}"')
        elif charge.answer_source:
            lines.append("The provider would accept that, and says that it costs quality or caching.")
        if charge.answer_source:
            lines.append(f"  {charge.answer_source}")
    return lines


def side_by_side(left: list[str], right: list[str]) -> list[str]:
    """Two columns. A line too long for the left one goes on below."""
    width = min(max(_COLUMN, *map(len, left)), _WIDEST_COLUMN)
    folded = [part for line in left for part in _folded(line, width)]
    return [f"{one:<{width}}  {other}".rstrip() for one, other in itertools.zip_longest(folded, right, fillvalue="")]


def _folded(line: str, width: int) -> list[str]:
    """Breaks after a comma or before a bracket where one is near the edge, so that keys and notes stay whole."""
    parts = []
    while len(line) > width:
        end = max(line.rfind(",", 0, width) + 1, line.rfind("  [", 0, width + 3))
        if end < width // 2:
            end = width
        parts.append(line[:end])
        rest = line[end:]
        line = " " * _FOLD_INDENT + (rest.lstrip() if rest.startswith("  [") else rest)
    return [*parts, line]


def _marked(wire: list[str], charges: list[Charge]) -> list[str]:
    """Puts `>` after the number of each frame that a charge is about."""
    numbers = {str(charge.frame) for charge in charges}
    first_judged = wire.index(RETRY_HEADING) if RETRY_HEADING in wire else 0
    marked = wire[:first_judged]
    for line in wire[first_judged:]:
        number, _, rest = line.partition(" ")
        marked.append(f"{number}>{rest}" if number in numbers else line)
    return marked
