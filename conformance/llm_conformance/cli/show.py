"""`llm-conformance show`"""

import sys
import textwrap
from pathlib import Path

import click
import msgspec

from llm_conformance import protocols
from llm_conformance.cli import common
from llm_conformance.cli.common import say
from llm_conformance.model.errors import UserError
from llm_conformance.model.modes import id_in_mode, modes_of
from llm_conformance.model.transcript import Case, Expect, Tolerated
from llm_conformance.protocols.reply_cases import as_reply
from llm_conformance.reports.evidence import wire_evidence
from llm_conformance.reports.failure_text import who_sends
from llm_conformance.transcripts.corpus import Corpus
from llm_conformance.transcripts.dumper import flow


@click.command("show")
@click.argument("name", metavar="CASE")
@click.option("--raw", is_flag=True, help="Print the body's exact bytes. A terminal gets control characters escaped.")
@common.corpus_option
def command(name: str, raw: bool, corpus_paths: tuple[Path, ...]) -> None:
    """Show a case's story, frames and expectation.

    CASE is an id or a transcript's path. With non-streamed/ before it, the case is shown as one reply.

    \b
    Example:
      llm-conformance show openai-chat/nvidia-late-tool
    """
    in_any_mode = name if Path(name).exists() else name.removeprefix("non-streamed/")
    case, *more = common.named_cases(Corpus(corpus_paths), in_any_mode)
    if more:
        raise UserError(f"{name} matches {len(more) + 1} cases", f"Name one, such as {case.id}.")
    if in_any_mode != name:
        if "non-streamed" not in modes_of(case.transcript):
            raise UserError(f"{case.id} does not run in the mode non-streamed", f"Show its stream: {case.id}.")
        case = Case(id_in_mode(case.id, "non-streamed"), as_reply(case.transcript), case.path)
    delivery = protocols.delivery_of(case.transcript)
    if not raw:
        say(*_lines(case))
    elif sys.stdout.isatty():
        say(*delivery.body.decode(errors="surrogateescape").split("\n"))
    else:
        click.echo(delivery.body, nl=False)


def _lines(case: Case) -> list[str]:
    transcript = case.transcript
    facts = {
        "Provider": transcript.provider,
        "Provenance": transcript.provenance,
        "Sender": transcript.sender and f"{transcript.sender} ({who_sends(transcript.sender, transcript.provider)})",
        "Level": transcript.level,
        "Tags": ", ".join(transcript.tags),
        "Sources": " ".join(transcript.sources),
        "File": case.path,
    }
    lines = [f"{case.id}: {transcript.title}", ""]
    if transcript.description:
        lines += [*textwrap.wrap(transcript.description, 100), ""]
    lines += [f"{label}: {fact}" for label, fact in facts.items() if fact]
    lines += ["", "Wire", *(f"  {line}" for line in wire_evidence(transcript))]
    lines += ["", "Expect", *_keys(transcript.expect)]
    for other in transcript.tolerate:
        lines += ["", f"Or {other.name}: {other.why}", *_keys(other)]
    return lines


def _keys(reading: Expect | Tolerated) -> list[str]:
    keys = msgspec.to_builtins(reading)
    return [f"  {key}: {flow(value)}" for key, value in keys.items() if key not in ("name", "why")]
