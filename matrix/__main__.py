"""`python -m matrix`."""

import contextlib
import io
import os
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

import click

from llm_conformance import cli
from llm_conformance.model.display import counted
from llm_conformance.model.errors import UserError
from llm_conformance.transcripts.files import write_whole
from matrix import CHECKOUT, reviewed, shown
from matrix.columns import Column, find_columns
from matrix.latest import compare_with_newest, copy_plugins
from matrix.running import Outcome, for_each, install, judge

_NEW_FAILURES = "build/new-failures.txt"
_names = click.argument("names", nargs=-1)
_jobs = click.option("--jobs", type=click.IntRange(1), default=os.cpu_count(), help="How many run at a time.")


class _PassesOptionsOn(click.Command):
    """What follows `--` is for the suite."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        end = args.index("--") if "--" in args else len(args)
        rest = super().parse_args(ctx, args[:end])
        ctx.params["options"] = args[end + 1 :]
        return rest


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.option("--root", type=click.Path(exists=True, resolve_path=True, path_type=Path), default=CHECKOUT, hidden=True)
@click.pass_context
def main(context: click.Context, root: Path) -> None:
    """Work with the libraries and gateways in plugins/. Without NAMES, a command takes them all."""
    context.obj = root
    context.with_resource(_user_errors())


@main.command("list")
@click.pass_obj
def list_columns(root: Path) -> None:
    """Name each library and gateway, with its folder."""
    for column in find_columns(root=root):
        click.echo(f"{column.name:30} {column.toolchain.folder.relative_to(root)}")


@main.command(cls=_PassesOptionsOn)
@_names
@_jobs
@click.pass_obj
def run(root: Path, names: Sequence[str], jobs: int, options: Sequence[str]) -> None:
    """Hold each to its baseline, and write its report into build/matrix/. Options after -- go to the suite."""
    outcomes = _do(root, names, jobs, partial(judge, options=options))
    to_read = [f"{outcome.column.name}  {line}" for outcome in outcomes for line in outcome.to_read]
    listing = root / _NEW_FAILURES
    others = {column.name for column in find_columns(root=root)} - {outcome.column.name for outcome in outcomes}
    earlier = listing.read_text("utf-8").splitlines() if listing.exists() else []
    kept = [line for line in earlier if line.partition(" ")[0] in others]
    write_whole(listing, "".join(f"{line}\n" for line in sorted(kept + to_read)))
    if to_read:
        click.echo(f"\nFor a maintainer to read, {counted(len(to_read), 'failure')} on new or changed cases:")
        click.echo("\n".join(f"  {line}" for line in sorted(to_read)))
    _exit_by(outcomes)


@main.command()
@_names
@click.pass_obj
def lint(root: Path, names: Sequence[str]) -> None:
    """Run each language's formatter and linter on its adapters, with the libraries installed."""

    def job(column: Column) -> Outcome:
        install(column.toolchain)
        column.toolchain.lint()
        return Outcome(column, True, "clean")

    _exit_by(_do(root, names, 1, job))


@main.command()
@click.argument("names", nargs=-1, required=True)
@click.option("--newest", is_flag=True, help="Move the pins to the newest releases.")
@click.pass_obj
def pin(root: Path, names: Sequence[str], newest: bool) -> None:
    """Write each one's lock file."""

    def job(column: Column) -> Outcome:
        column.toolchain.pin(newest)
        return Outcome(column, True, "pinned")

    _exit_by(_do(root, names, 1, job))


@main.command(cls=_PassesOptionsOn)
@_names
@_jobs
@click.pass_obj
def latest(root: Path, names: Sequence[str], jobs: int, options: Sequence[str]) -> None:
    """Say what each one's newest release mends and breaks. It changes no pin, and writes into build/latest/."""
    copy = copy_plugins(root)
    outcomes = _do(root, names, jobs, partial(compare_with_newest, copy=copy, options=options))
    write_whole(copy / "changes.txt", "".join(sorted(f"{each.column.name}: {each.text}\n" for each in outcomes)))
    _write_page(copy, copy / "index.html")
    _exit_by(outcomes)


@main.command()
@click.pass_obj
def page(root: Path) -> None:
    """Join the reports in build/matrix/ into build/matrix.html."""
    _write_page(root, root / "build/matrix.html")


@main.command()
@click.pass_obj
def unreviewed(root: Path) -> None:
    """Name the cases that are new or changed since `accept`."""
    for case in sorted(reviewed.unreviewed(root)):
        click.echo(case)


@main.command()
@click.pass_obj
def accept(root: Path) -> None:
    """Mark every case as reviewed, once the baselines have its failures. From then on they fail the matrix."""
    count = len(reviewed.unreviewed(root))
    reviewed.accept(root)
    (root / _NEW_FAILURES).unlink(missing_ok=True)
    click.echo(f"Accepted {counted(count, 'case')}.")


def _do(root: Path, names: Sequence[str], jobs: int, job: Callable[[Column], Outcome]) -> list[Outcome]:
    """A missing toolchain is an error only for a column that was asked for by name."""
    ready, outcomes = [], []
    for column in find_columns(names, root):
        if missing := column.toolchain.missing_programs():
            column.report.unlink(missing_ok=True)
            outcomes.append(Outcome(column, not names, f"not run, since the PATH has no {' or '.join(missing)}"))
            _show(outcomes[-1])
        else:
            ready.append(column)
    for outcome in for_each(ready, job, jobs):
        _show(outcome)
        outcomes.append(outcome)
    return outcomes


def _write_page(root: Path, out: Path) -> None:
    reports = [str(column.report) for column in find_columns(root=root) if column.report.exists()]
    if not reports:
        raise UserError("no library has a report, so there is no page")
    with contextlib.redirect_stdout(io.StringIO()):  # the command lists every cause too
        cli.main(["report", *reports, f"--out={out}", "--force"], standalone_mode=False)
    click.echo(f"Wrote {out}")


def _show(outcome: Outcome) -> None:
    click.echo(f"{outcome.column.name}: {outcome.text}")


def _exit_by(outcomes: list[Outcome]) -> None:
    if failed := sorted(outcome.column.name for outcome in outcomes if not outcome.is_good):
        raise click.ClickException(f"{', '.join(failed)} failed")


@contextlib.contextmanager
def _user_errors() -> Iterator[None]:
    try:
        yield
    except UserError as error:
        raise click.ClickException(shown(error)) from None


if __name__ == "__main__":
    main(prog_name="python -m matrix")
