from pathlib import Path

import click

from llm_conformance.model.display import printable
from llm_conformance.model.errors import UserError
from llm_conformance.reports.formats import check_report_path, read_report, write_report
from llm_conformance.reports.merging import merged
from llm_conformance.reports.terminal import summary_lines

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("report")
@click.argument("runs", metavar="RUN.json...", nargs=-1, required=True, type=_FILE)
@click.option("--out", multiple=True, required=True, type=_FILE, help="A .json, .md or .html file; repeatable.")
@click.option("--force", is_flag=True, help="Overwrite reports that exist.")
def command(runs: tuple[Path, ...], out: tuple[Path, ...], force: bool) -> None:
    """Merge JSON reports from separate runs.

    \b
    Example:
      llm-conformance report openai.json vercel.json --out=matrix.html
    """
    for path in out:
        check_report_path(path)
        if path.exists() and not force:
            raise UserError(f"{path} exists", "Choose another name, or add --force.")
    report = merged({str(path): read_report(path) for path in runs})
    click.echo("\n".join(summary_lines(report)))
    for path in out:
        write_report(path, report)
        click.echo(printable(f"Wrote {path}"))
