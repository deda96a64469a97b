"""`llm-conformance repro`"""

import contextlib
import re
import sys
from collections.abc import Callable
from pathlib import Path

import click

from llm_conformance.cli import common
from llm_conformance.cli.common import say
from llm_conformance.judge.rules import RULES
from llm_conformance.model.display import counted
from llm_conformance.model.errors import UserError
from llm_conformance.model.modes import TIMED_MODES
from llm_conformance.reports.last_run import LastRun, find_cause
from llm_conformance.reports.wording import message_of
from llm_conformance.repro import NoScript
from llm_conformance.repro.confirming import Repro, confirmed_repro, language_of
from llm_conformance.repro.issue import issue_text
from llm_conformance.repro.recording import record
from llm_conformance.runner import DEFAULT_TIMEOUT
from llm_conformance.subjects.loading import load_subjects
from llm_conformance.transcripts.corpus import Corpus
from llm_conformance.transcripts.files import write_whole
from llm_conformance.transcripts.inline import decode

_MOST_TESTS = 3
_CAUSE_ID = re.compile("[0-9a-f]{7}")


@click.command("repro")
@click.argument("name", metavar="CASE")
@click.option("--adapter", metavar="NAME", help="An entry point's name, or module:attribute.")
@click.option("--adapter-cmd", metavar="CMD", help="A Node adapter, as a child.")
@click.option(
    "--adapter-corpus",
    "--corpus",
    "corpus_paths",
    type=common.PATH,
    multiple=True,
    help="Your own transcripts too: a file or a folder.",
)
@click.option(
    "--adapter-inline", "inline", metavar="NAME:DATA", multiple=True, help="A transcript, as a report's command has it."
)
@click.option("--adapter-isolate", "isolate", is_flag=True, help="Run a Python adapter in a child process.")
@click.option(
    "--invariant",
    type=click.Choice(list(RULES)),
    metavar="ID",
    help="The fault to check.  [default: the worst broken must]",
)
@click.option(
    "--adapter-timeout",
    "--timeout",
    "timeout",
    type=click.FloatRange(0, 86_400, min_open=True),
    default=DEFAULT_TIMEOUT,
    help="Seconds for one replay.",
)
@click.option("--out", type=common.PATH, help="Where to write.  [default: repro.py or repro.mjs]")
@click.option("--issue", is_flag=True, help="Also write a short Markdown report, beside the script.")
@common.force_option
def command(
    name: str,
    adapter: str | None,
    adapter_cmd: str | None,
    corpus_paths: tuple[Path, ...],
    inline: tuple[str, ...],
    isolate: bool,
    invariant: str | None,
    timeout: float,
    out: Path | None,
    issue: bool,
    force: bool,
) -> None:
    """Write a script that shows one fault with the library alone.

    CASE is a test's id, such as loop/openai-chat/one-call, a transcript's path, or a cause of the last run. The script
    exits with 1 while the fault is there, with 0 when it is not, and with 2 when it cannot tell.

    \b
    Example:
      llm-conformance repro openai-chat/nvidia-late-tool --adapter=mypkg --out=repro.py
    """
    if bool(adapter) == bool(adapter_cmd):
        raise click.UsageError("Give either --adapter or --adapter-cmd.")
    corpus = Corpus(corpus_paths, map(decode, inline))
    with contextlib.ExitStack() as resources:
        resources.enter_context(contextlib.redirect_stdout(sys.stderr))  # for whatever the library prints
        names, commands = [adapter] if adapter else [], [adapter_cmd] if adapter_cmd else []
        (subject,) = load_subjects(names, commands, resources, isolate=isolate)
        suffix = language_of(subject).suffix
        out = out or Path(f"repro{suffix}")
        if out.suffix != suffix:
            raise UserError(f"{out} is no name for this adapter's script", f"End it in {suffix}.")
        report = out.with_suffix(".md")
        for path in (out, report) if issue else (out,):
            common.check_output(path, force)
        tests = [name]
        if _CAUSE_ID.fullmatch(name):
            (cause,) = find_cause(name, [LastRun(Path.cwd(), subject.name)])
            tests, invariant = cause.cases, invariant or cause.invariant
        repro = _first_repro(
            tests, lambda test: confirmed_repro(record(subject, test, corpus, invariant, timeout), out)
        )
    write_whole(out, repro.text)
    if issue:
        write_whole(report, issue_text(repro, out.name))
    say(*_summary(repro, out), *([f"Wrote {report}, to send with it."] if issue else []))


def _first_repro(tests: list[str], repro_of: Callable[[str], Repro]) -> Repro:
    """A cause's clearest test may have no script, as when it is judged on timing, while another has."""
    refusals = []
    for test in sorted(tests, key=lambda test: test.partition("/")[0] in TIMED_MODES)[:_MOST_TESTS]:
        try:
            return repro_of(test)
        except NoScript as refusal:
            refusals.append(refusal)
    raise refusals[0]


def _summary(repro: Repro, out: Path) -> list[str]:
    recording, length = repro.recording, counted(repro.text.count("\n"), "line")
    violation, test = recording.violation, f"{recording.test_id} for {recording.subject.name}"
    if violation:
        lines = [f"{test} breaks {violation.invariant}: {message_of(violation)}"]
    elif broken := [each.invariant for each in recording.trial.verdict.violations]:
        lines = [f"The script shows no fault. {test} does break {', '.join(broken)}: add --invariant={broken[0]}."]
    else:
        lines = [f"{test} passes, so the script shows no fault."]
    lines.append(f"Wrote {out} ({length}). It was run once without the suite, and exited with {int(bool(violation))}.")
    if repro.needs:
        return [*lines, f"Run it with `{repro.program} {out}`, where it can import {', '.join(repro.needs)}."]
    return [
        *lines,
        "It imports no library: the client is in the adapter's own code, so a mend has to be made in the script.",
    ]
