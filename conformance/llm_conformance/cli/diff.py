from pathlib import Path

import click

from llm_conformance.reports.changes import compare
from llm_conformance.reports.formats import read_report


@click.command("diff")
@click.argument("old", metavar="OLD.json", type=click.Path(dir_okay=False, path_type=Path))
@click.argument("new", metavar="NEW.json", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--check", is_flag=True, help="Exit with 1 if anything broke.")
def command(old: Path, new: Path, check: bool) -> None:
    """Say what an upgrade fixed and broke.

    \b
    Example:
      llm-conformance diff before.json after.json
    """
    changes = compare(read_report(old), read_report(new))
    click.echo("\n\n".join("\n".join(adapter.lines()) for adapter in changes))
    if check and any(adapter.broke for adapter in changes):
        raise SystemExit(1)
