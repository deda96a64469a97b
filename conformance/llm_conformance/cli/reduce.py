"""`llm-conformance reduce`"""

import contextlib
import functools
from pathlib import Path

import click

from llm_conformance.authoring.drafting import loadable_text
from llm_conformance.authoring.reduction import Reduction
from llm_conformance.cli import common
from llm_conformance.cli.common import counted, say
from llm_conformance.model.errors import UserError
from llm_conformance.model.verdict import INVARIANTS
from llm_conformance.replay.replayer import DEFAULT_TIMEOUT, Replayer
from llm_conformance.replay.roster import load_all
from llm_conformance.replay.trial import try_case
from llm_conformance.transcripts.files import write_whole
from llm_conformance.transcripts.loader import load_case


@click.command("reduce")
@click.argument("file", type=common.PATH)
@click.option("--adapter", metavar="NAME", help="An entry point's name, or module:attribute.")
@click.option("--adapter-cmd", metavar="CMD", help="An adapter in any language, as a child.")
@click.option(
    "--invariant",
    type=click.Choice(list(INVARIANTS)),
    metavar="ID",
    help="What must stay broken.  [default: the worst]",
)
@click.option(
    "--timeout",
    type=click.FloatRange(0, 86_400, min_open=True),
    default=DEFAULT_TIMEOUT,
    help="Seconds for one replay.",
)
@click.option("--out", type=common.PATH, help="Where to write.  [default: FILE's name with -reduced]")
@common.force_option
def command(
    file: Path,
    adapter: str | None,
    adapter_cmd: str | None,
    invariant: str | None,
    timeout: float,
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
    out = out or file.with_name(f"{file.stem}-reduced.yaml")
    common.check_transcript_output(out, force)
    before = len(case.transcript.wire.frames)

    with contextlib.ExitStack() as resources:
        (loaded,) = load_all([adapter] if adapter else [], [adapter_cmd] if adapter_cmd else [], resources)
        if case.transcript.protocol not in loaded.features:
            message = f"the adapter {loaded.name} does not speak {case.transcript.protocol}"
            raise UserError(message, f"It declares {', '.join(loaded.features)}.")
        replayer = resources.enter_context(Replayer(timeout))
        reduction = Reduction(case, functools.partial(try_case, replayer, loaded), invariant)
        say(f"{loaded.name} breaks {reduction.invariant} on {counted(before, 'frame')}.", err=True)
        reduced = reduction.run(lambda left: say(f"  still on {left}", err=True))

    write_whole(out, loadable_text(reduced))
    say(f"Wrote {out}: {len(reduced.wire.frames)} of {counted(before, 'frame')} still break {reduction.invariant}.")
    if reduced != case.transcript:
        say("`expect` and `tolerate` were drafted again by the reference reader. Check them against the frames.")
