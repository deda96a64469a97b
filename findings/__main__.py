"""`python -m findings`."""

from collections.abc import Sequence
from pathlib import Path

import click

from findings import CHECKOUT
from findings.matching import match
from findings.notes import WORST_KEPT, read_notes
from findings.pages import full_list, updated_doc
from findings.scripts import prove
from llm_conformance.model.display import counted
from llm_conformance.model.errors import UserError
from llm_conformance.reports.formats import read_report
from llm_conformance.transcripts.files import write_whole

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("reports", nargs=-1, type=_FILE)
@click.option("--update-doc", is_flag=True, help="Rewrite the doc's list, and write no scripts.")
@click.option("--notes", type=_FOLDER, default=CHECKOUT / "baselines", help="Another folder than baselines.")
@click.option("--doc", type=_FILE, default=CHECKOUT / "docs/findings.md", help="Another file than docs/findings.md.")
@click.option("--out", type=_FOLDER, default=CHECKOUT / "build", help="Another folder than build.")
def main(reports: Sequence[Path], update_doc: bool, notes: Path, doc: Path, out: Path) -> None:
    """Write every finding to build/findings.md, and a script for each of the doc's into build/findings/.

    REPORTS are JSON reports, by default those in build/matrix/. It fails if a finding's evidence no longer fails, if
    the doc is out of date, or if a script does not show its fault without the suite. Run it at the checkout's root.
    """
    try:
        paths = reports or sorted(out.glob("matrix/*.json"))
        findings = match(read_notes(notes), [read_report(path) for path in paths])
        described = [finding for finding in findings if finding.note]
        out.mkdir(parents=True, exist_ok=True)
        write_whole(out / "findings.md", full_list(findings))
        undescribed = len(findings) - len(described)
        click.echo(f"Wrote {out / 'findings.md'}: {counted(len(findings), 'finding')}, {undescribed} with no sentence.")

        worst = described[:WORST_KEPT]
        text = doc.read_text("utf-8")
        current = updated_doc(text, worst)
        if update_doc:
            write_whole(doc, current)
            return
        if text != current:
            raise UserError(f"{doc} is out of date", "Run `python -m findings --update-doc`.")

        if problems := prove(worst, out / "findings"):
            raise UserError("\n".join(problems), "Put another test of that fault first in the finding's evidence.")
        click.echo(
            f"Wrote {counted(len(worst), 'script')} into {out / 'findings'}. Without the suite, each exits with 1."
        )
    except UserError as error:
        raise click.ClickException(error.shown()) from None


if __name__ == "__main__":
    main(prog_name="python -m findings")
