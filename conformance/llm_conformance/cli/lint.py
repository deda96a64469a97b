"""`llm-conformance lint`"""

import sys
from pathlib import Path

import click

from llm_conformance.authoring.linting import Linter
from llm_conformance.cli import common
from llm_conformance.cli.common import say
from llm_conformance.model.display import counted
from llm_conformance.model.errors import UserError
from llm_conformance.transcripts.corpus import SHIPPED, is_shipped, transcript_files


@click.command("lint")
@click.argument("paths", nargs=-1, type=common.PATH, metavar="[PATH]...")
def command(paths: tuple[Path, ...]) -> None:
    """Check transcripts, and report each problem with its line.

    A PATH is a file or a folder. Without one, it checks the shipped corpus.

    \b
    Example:
      llm-conformance lint late-tool.yaml
    """
    files = {file.resolve(): file for path in paths or [SHIPPED] for file in transcript_files(path)}
    neighbours = transcript_files(SHIPPED) if any(map(is_shipped, files)) else []
    linter = Linter([file for file in neighbours if file not in files])
    with click.progressbar(files.values(), file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        remarks = [linter.check(file) for file in bar]
    problems = [problem for each in remarks for problem in each.problems]
    notes = [note for each in remarks for note in each.notes]
    for problem in problems:
        say(problem.message, f"  {problem.hint}", err=True)
    if notes:
        say("Notes, which fail nothing:")
    for note in notes:
        say(note.message, f"  {note.hint}")
    if problems:
        raise UserError(f"{counted(len(problems), 'problem')} in {counted(len(files), 'file')}")
    say(f"No problems in {counted(len(files), 'file')}.")
