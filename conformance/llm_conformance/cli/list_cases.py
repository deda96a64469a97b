"""`llm-conformance list`"""

import json
from collections.abc import Mapping, Sequence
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
@click.option("--origins", is_flag=True, help="Print a Markdown table of the counts by provenance and sender.")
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
    origins: bool,
) -> None:
    """List the cases, or those whose ids match a GLOB, each with its sender and title.

    \b
    Example:
      llm-conformance list --protocol=openai-chat --tag=late-content
    """
    if as_json + table + origins > 1:
        raise click.UsageError("--json, --table and --origins exclude each other.")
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
        say(*_counts_by_tag(cases))
    elif origins:
        say(*_counts_by_origin(cases))
    else:
        width = max(len(case.id) for case in cases)
        for case in cases:
            say(f"{case.id:<{width}}  {case.transcript.sender or '-':<{_SENDER_WIDTH}}  {case.transcript.title}")


def _entry(case: Case) -> dict[str, Any]:
    return {"id": case.id, **{key: getattr(case.transcript, key) for key in _JSON_KEYS}, "path": str(case.path)}


def _counts_by_tag(cases: list[Case]) -> list[str]:
    tags = sorted({tag for case in cases for tag in case.transcript.tags})
    groups = {}
    for tag in tags:
        groups[f"`{tag}`"] = [case.transcript.protocol for case in cases if tag in case.transcript.tags]
    groups["All cases"] = [case.transcript.protocol for case in cases]
    return _table("Tag", protocols.NAMES, groups)


def _counts_by_origin(cases: list[Case]) -> list[str]:
    groups = {}
    for origin in get_args(Provenance):
        groups[f"`{origin}`"] = [case.transcript.sender for case in cases if case.transcript.provenance == origin]
    groups["All cases"] = [case.transcript.sender for case in cases]
    return _table("Provenance", get_args(Sender), groups)


def _table(heading: str, columns: Sequence[str], groups: Mapping[str, Sequence[str | None]]) -> list[str]:
    """A row for each group, which counts how often the group has each column's name."""
    rows = [[heading, *columns, "All"], ["---", *["---:"] * (len(columns) + 1)]]
    for label, group in groups.items():
        counts = [group.count(column) for column in columns]
        rows.append([label.replace("|", r"\|"), *map(str, counts), str(len(group))])
    return [f"| {' | '.join(row)} |" for row in rows]
