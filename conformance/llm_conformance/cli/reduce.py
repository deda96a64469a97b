"""`llm-conformance reduce`"""

import contextlib
import functools
import sys
from pathlib import Path

import click
from msgspec.structs import replace

from llm_conformance.authoring.drafting import loadable_text
from llm_conformance.authoring.reduction import Reduction
from llm_conformance.cli import common
from llm_conformance.cli.common import say
from llm_conformance.judge.rules import RULES
from llm_conformance.model.adapter import MODES, Mode
from llm_conformance.model.display import counted
from llm_conformance.model.errors import UserError
from llm_conformance.model.transcript import Transcript
from llm_conformance.runner import DEFAULT_TIMEOUT, Runner
from llm_conformance.subjects.loading import load_subjects
from llm_conformance.transcripts.files import write_whole
from llm_conformance.transcripts.loader import load_case

_DEFAULT_TRIES = 300
_INTERRUPTED = 130  # what a shell reports for Ctrl-C


@click.command("reduce")
@click.argument("file", type=common.PATH)
@click.option("--adapter", metavar="NAME", help="An entry point's name, or module:attribute.")
@click.option("--adapter-cmd", metavar="CMD", help="An adapter in any language, as a child.")
@click.option(
    "--invariant",
    type=click.Choice(list(RULES)),
    metavar="ID",
    help="What must stay broken.  [default: the worst]",
)
@click.option("--mode", type=click.Choice(MODES), default="turn", show_default=True, help="The mode to replay it in.")
@click.option(
    "--timeout",
    type=click.FloatRange(0, 86_400, min_open=True),
    default=DEFAULT_TIMEOUT,
    help="Seconds for one replay.",
)
@click.option(
    "--tries",
    type=click.IntRange(1),
    default=_DEFAULT_TRIES,
    show_default=True,
    metavar="N",
    help="The most smaller streams to try.",
)
@click.option("--out", type=common.PATH, help="Where to write.  [default: FILE's name with -reduced]")
@common.force_option
def command(
    file: Path,
    adapter: str | None,
    adapter_cmd: str | None,
    invariant: str | None,
    mode: Mode,
    timeout: float,
    tries: int,
    out: Path | None,
    force: bool,
) -> None:
    """Shrink a transcript to the frames that break an adapter.

    \b
    Example:
      llm-conformance reduce long.yaml --adapter=mypkg --out=late-tool.yaml
    """
    if bool(adapter) == bool(adapter_cmd):
        raise click.UsageError("Give either --adapter or --adapter-cmd.")
    case = load_case(file)
    if mode == "non-streamed" or not case.transcript.wire.streamed:
        raise UserError("a reply is one frame, so there is none to drop", "Shorten it by hand.")
    # What is left of the stream may have an ending that no reply has.
    case = replace(case, transcript=replace(case.transcript, non_streamed=False))
    out = out or file.with_name(f"{file.stem}-reduced.yaml")
    common.check_transcript_output(out, force)
    before = len(case.transcript.wire.frames)

    with contextlib.ExitStack() as resources:
        (subject,) = load_subjects([adapter] if adapter else [], [adapter_cmd] if adapter_cmd else [], resources)
        if case.transcript.protocol not in subject.protocols:
            message = f"the adapter {subject.name} does not speak {case.transcript.protocol}"
            raise UserError(message, f"It declares {', '.join(subject.protocols)}.")
        if mode != "turn" and mode not in subject.features[case.transcript.protocol]:
            raise UserError(f"the adapter {subject.name} does not declare {mode}", "Choose another with --mode.")
        runner = resources.enter_context(Runner(timeout))
        reduction = Reduction(case, functools.partial(runner.try_case, subject, mode=mode), invariant, tries)
        say(f"{subject.name} breaks {reduction.invariant} on {counted(before, 'frame')}.", err=True)
        finished = None
        try:
            with common.until_interrupted():
                finished = reduction.run(lambda smaller: say(f"  still on {len(smaller.wire.frames)}", err=True))
        finally:  # whatever ended the search, its work is kept
            if finished is not None or reduction.best is not case.transcript:
                _write(reduction, case.transcript, out)

    if finished is None:
        say("Interrupted, so a smaller stream may exist.", err=True)
        sys.exit(_INTERRUPTED)
    if not finished:
        say(f"Stopped at --tries={tries}, so a smaller stream may exist. Raise it to search further.")


def _write(reduction: Reduction, original: Transcript, out: Path) -> None:
    reduced = reduction.best
    write_whole(out, loadable_text(reduced))
    frames = f"{len(reduced.wire.frames)} of {counted(len(original.wire.frames), 'frame')}"
    say(f"Wrote {out}: {frames} still break {reduction.invariant}.")
    if reduced != original:
        say("`expect` and `tolerate` were drafted again by the reference reader. Check them against the frames.")
