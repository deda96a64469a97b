from pathlib import Path

import click

from llm_conformance.model.display import printable
from llm_conformance.reports.comparing import compare
from llm_conformance.reports.formats import read_report


@click.command("diff")
@click.argument("old", metavar="OLD.json", type=click.Path(dir_okay=False, path_type=Path))
@click.argument("new", metavar="NEW.json", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--check", is_flag=True, help="Exit with 1 if anything broke, fails in another way, or lost its verdict.")
def command(old: Path, new: Path, check: bool) -> None:
    """Say what an upgrade fixed and broke.

    \b
    Example:
      llm-conformance diff before.json after.json
    """
    old_report, new_report = read_report(old), read_report(new)
    for path, report in ((old, old_report), (new, new_report)):
        if report.partial:
            click.echo(printable(f"{path} is partial: {report.partial}.") + "\n")
    changes = compare(old_report, new_report)
    click.echo("\n\n".join("\n".join(adapter.lines()) for adapter in changes))
    if check and any(adapter.is_regression for adapter in changes):
        raise SystemExit(1)
