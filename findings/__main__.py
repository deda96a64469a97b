"""`python -m findings`."""

from pathlib import Path

import click

from findings.matching import Finding, match
from findings.notes import WORST_KEPT, read_notes
from findings.pages import full_list, updated_doc
from findings.scripts import can_have_script, prove
from llm_conformance.model.display import counted
from llm_conformance.model.errors import UserError
from llm_conformance.transcripts.files import write_whole
from matrix import CHECKOUT, shown
from matrix.columns import find_columns


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.option("--update-doc", is_flag=True, help="Rewrite the doc's list, and write no scripts.")
@click.option("--root", type=click.Path(exists=True, resolve_path=True, path_type=Path), default=CHECKOUT, hidden=True)
def main(update_doc: bool, root: Path) -> None:
    """Write every finding to build/findings.md, and a script for each of the doc's into build/findings/.

    It reads the reports in build/matrix/, and leaves out a library that has none. It fails if a finding's evidence no
    longer fails, if the doc is out of date, or if a script does not show its fault without the suite.
    """
    try:
        columns = find_columns(root=root)
        notes = read_notes(columns)
        findings = match(notes, columns)
        listing = root / "build/findings.md"
        write_whole(listing, full_list(findings))
        undescribed = sum(finding.note is None for finding in findings)
        click.echo(f"Wrote {listing}: {counted(len(findings), 'finding')}, {undescribed} with no sentence.")

        worst_notes = notes[:WORST_KEPT]
        worst = [finding for finding in findings if (finding.column, finding.note) in worst_notes]
        absent = ", ".join(sorted({column.name for column, _ in worst_notes if not column.report.exists()}))
        if not absent:
            _keep_doc(root / "docs/findings.md", worst, update_doc)
        elif update_doc:
            raise UserError(f"the doc needs the reports of {absent}", "Run `make matrix`.")
        else:
            click.echo(f"The doc is not checked, since it needs the reports of {absent}.")
        if not update_doc:
            _write_scripts(list(filter(can_have_script, worst)), root / "build/findings")
    except UserError as error:
        raise click.ClickException(shown(error)) from None


def _keep_doc(doc: Path, worst: list[Finding], update: bool) -> None:
    text = doc.read_text("utf-8")
    current = updated_doc(text, worst)
    if update:
        write_whole(doc, current)
    elif text != current:
        raise UserError(f"{doc} is out of date", "Run `python -m findings --update-doc`.")


def _write_scripts(findings: list[Finding], folder: Path) -> None:
    if problems := prove(findings, folder):
        raise UserError("\n".join(problems), "Put another test of that fault first in the finding's evidence.")
    click.echo(f"Wrote {counted(len(findings), 'script')} into {folder}. Without the suite, each exits with 1.")


if __name__ == "__main__":
    main(prog_name="python -m findings")
