"""`llm-conformance list`"""

import json
from pathlib import Path
from typing import Any, get_args

import click

from llm_conformance import protocols
from llm_conformance.cli import common
from llm_conformance.cli.common import say
from llm_conformance.model.errors import UserError, choices
from llm_conformance.model.transcript import Case, Provenance, Sender
from llm_conformance.transcripts.corpus import Corpus

_JSON_KEYS = ("title", "protocol", "provider", "provenance", "sender", "level", "tags", "sources")
_SENDER_WIDTH = max(map(len, get_args(Sender)))


@click.command("list")
@click.argument("globs", nargs=-1, metavar="[GLOB]...")
@click.option("--protocol", type=click.Choice(protocols.NAMES), help="Only this protocol's cases.")
@click.option("--tag", "tags", multiple=True, help="Only cases with this tag; repeatable.")
@click.option("--provider", help="Only cases seen at this provider.")
@click.option("--provenance", type=click.Choice(get_args(Provenance)), help="Only cases of this origin.")
@click.option("--sender", type=click.Choice(get_args(Sender)), help="Only cases with this kind of sender.")
@common.corpus_option
@click.option("--json", "as_json", is_flag=True, help="Print a JSON array.")
@click.option("--table", is_flag=True, help="Print a Markdown table of the counts by tag and protocol.")
def command(
    globs: tuple[str, ...],
    protocol: str | None,
    tags: tuple[str, ...],
    provider: str | None,
    provenance: str | None,
    sender: str | None,
    corpus_paths: tuple[Path, ...],
    as_json: bool,
    table: bool,
) -> None:
    """List the cases, or those whose ids match a GLOB, each with its sender and title.

    \b
    Example:
      llm-conformance list --protocol=openai-chat --tag=late-content
    """
    if as_json and table:
        raise click.UsageError("--json and --table exclude each other.")
    corpus = Corpus(corpus_paths)
    named = {case.id: case for glob in globs or ["*"] for case in common.named_cases(corpus, glob)}
    known_tags = {tag for case in named.values() for tag in case.transcript.tags}
    if unknown := sorted(set(tags) - known_tags):
        raise UserError(f"no case has the tag {unknown[0]}", choices(unknown[0], known_tags, "Tags"))
    cases = [
        case
        for case in named.values()
        if protocol in (None, case.transcript.protocol)
        and provenance in (None, case.transcript.provenance)
        and sender in (None, case.transcript.sender)
        and set(tags) <= set(case.transcript.tags)
        and (provider or "").casefold() in (case.transcript.provider or "").casefold()
    ]
    if not cases:
        raise UserError("no case passes all the filters", "Leave one out.")
    if as_json:
        click.echo(json.dumps(list(map(_entry, cases)), indent=2))
    elif table:
        say(*_table(cases))
    else:
        width = max(len(case.id) for case in cases)
        for case in cases:
            say(f"{case.id:<{width}}  {case.transcript.sender or '-':<{_SENDER_WIDTH}}  {case.transcript.title}")


def _entry(case: Case) -> dict[str, Any]:
    return {"id": case.id, **{key: getattr(case.transcript, key) for key in _JSON_KEYS}, "path": str(case.path)}


def _table(cases: list[Case]) -> list[str]:
    transcripts = [case.transcript for case in cases]
    tags = sorted({tag for transcript in transcripts for tag in transcript.tags})
    groups = {f"`{tag}`": [transcript for transcript in transcripts if tag in transcript.tags] for tag in tags}
    rows = [["Tag", *protocols.NAMES, "All"], ["---", *["---:"] * (len(protocols.NAMES) + 1)]]
    for label, group in (groups | {"All cases": transcripts}).items():
        counts = [sum(transcript.protocol == name for transcript in group) for name in protocols.NAMES]
        rows.append([label.replace("|", r"\|"), *map(str, counts), str(len(group))])
    return [f"| {' | '.join(row)} |" for row in rows]
