"""`llm-conformance repro`"""

import contextlib
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from llm_conformance.cli import common, subjects
from llm_conformance.cli.common import say
from llm_conformance.judge.rules import RULES
from llm_conformance.model.display import counted
from llm_conformance.model.errors import UserError
from llm_conformance.model.modes import TIMED_MODES
from llm_conformance.reports.last_run import LastRun, find_cause
from llm_conformance.reports.wording import message_of
from llm_conformance.repro import NoScript
from llm_conformance.repro.confirming import Repro, confirmed_repro, language_of
from llm_conformance.repro.gateways import GatewayRepro, does_the_same, gateway_issue, gateway_repro
from llm_conformance.repro.issue import issue_text
from llm_conformance.repro.recording import Recording, record
from llm_conformance.transcripts.corpus import Corpus
from llm_conformance.transcripts.files import write_whole
from llm_conformance.transcripts.inline import decode

_MOST_TESTS = 3
_CAUSE_ID = re.compile("[0-9a-f]{7}")

_Repro = TypeVar("_Repro")


@click.command("repro")
@click.argument("name", metavar="CASE")
@subjects.adapter_option
@click.option("--adapter-cmd", metavar="CMD", help="A Node adapter, as a child.")
@subjects.gateway_options
@subjects.corpus_option
@subjects.inline_option
@click.option("--adapter-isolate", "isolate", is_flag=True, help="Run a Python adapter in a child process.")
@click.option(
    "--invariant",
    type=click.Choice(list(RULES)),
    metavar="ID",
    help="The fault to check.  [default: the worst broken must]",
)
@subjects.timeout_option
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
    **gateway: Any,
) -> None:
    """Write a script that shows one fault with the library alone.

    CASE is a test's id, such as loop/openai-chat/one-call, a transcript's path, or a cause of the last run. The script
    exits with 1 while the fault is there, with 0 when it is not, and with 2 when it cannot tell. For a gateway, it is
    the provider and sends the request.

    \b
    Example:
      llm-conformance repro openai-chat/nvidia-late-tool --adapter=mypkg --out=repro.py
    """
    if sum(map(bool, [adapter, adapter_cmd, gateway["gateway"]])) != 1:
        raise click.UsageError("Give either --adapter or --adapter-cmd, or else --adapter-gateway.")
    corpus = Corpus(corpus_paths, map(decode, inline))
    with contextlib.ExitStack() as resources:
        subject = subjects.load_subject(adapter, adapter_cmd, gateway, resources, isolate)
        suffix = ".py" if subject.is_gateway else language_of(subject).suffix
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

        def recorded(test: str) -> Recording:
            return record(subject, test, corpus, invariant, timeout)

        if subject.is_gateway:
            played = _first_repro(tests, lambda test: gateway_repro(recorded(test), out.name))
            text, report_text, summary = played.text, gateway_issue(played, out.name), _gateway_summary(played, out)
        else:
            repro = _first_repro(tests, lambda test: confirmed_repro(recorded(test), out))
            text, report_text, summary = repro.text, issue_text(repro, out.name), _summary(repro, out)
    write_whole(out, text)
    if issue:
        write_whole(report, report_text)
    say(*summary, *([f"Wrote {report}, to send with it."] if issue else []))


def _first_repro(tests: list[str], repro_of: Callable[[str], _Repro]) -> _Repro:
    """A cause's clearest test may have no script, as when it is judged on timing, while another has."""
    refusals = []
    for test in sorted(tests, key=lambda test: test.partition("/")[0] in TIMED_MODES)[:_MOST_TESTS]:
        try:
            return repro_of(test)
        except NoScript as refusal:
            refusals.append(refusal)
    raise refusals[0]


def _verdict(recording: Recording) -> str:
    violation, test = recording.violation, f"{recording.test_id} for {recording.subject.name}"
    if violation:
        return f"{test} breaks {violation.invariant}: {message_of(violation)}"
    if broken := [each.invariant for each in recording.trial.verdict.violations]:
        return f"The script shows no fault. {test} does break {', '.join(broken)}: add --invariant={broken[0]}."
    return f"{test} passes, so the script shows no fault."


def _gateway_summary(repro: GatewayRepro, out: Path) -> list[str]:
    if does_the_same(repro):
        outcome = f"exited with {int(bool(repro.recording.violation))}"
    else:
        outcome = "exited with 2, since the gateway's answer differs from run to run. Read what it prints"
    return [
        _verdict(repro.recording),
        f"Wrote {out}. It was run once without the suite, and {outcome}.",
        f"Set the gateway up to ask http://127.0.0.1:{repro.port}, and run `python {out} GATEWAY_URL`.",
    ]


def _summary(repro: Repro, out: Path) -> list[str]:
    violation, length = repro.recording.violation, counted(repro.text.count("\n"), "line")
    lines = [_verdict(repro.recording)]
    lines.append(f"Wrote {out} ({length}). It was run once without the suite, and exited with {int(bool(violation))}.")
    if repro.needs:
        return [*lines, f"Run it with `{repro.program} {out}`, where it can import {', '.join(repro.needs)}."]
    return [
        *lines,
        "It imports no library: the client is in the adapter's own code, so a mend has to be made in the script.",
    ]
