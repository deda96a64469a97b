"""`llm-conformance import`"""

import shlex
from pathlib import Path
from typing import Any, get_args

import click

from llm_conformance import protocols
from llm_conformance.authoring.drafting import Story, draft, loadable_text
from llm_conformance.captures.files import read_responses
from llm_conformance.captures.streams import CapturedStream, find_streams
from llm_conformance.cli import common, drafts
from llm_conformance.cli.common import say
from llm_conformance.model.display import counted
from llm_conformance.model.errors import UserError
from llm_conformance.model.transcript import Sender
from llm_conformance.transcripts.files import write_whole

_LONG = 2**21
_NOT_UTF8 = "Some frames are not UTF-8. If an editor saved them so, save the capture as UTF-8."
_CUT = "The stream never ends. If it is the file that is cut, and not the stream, capture it again."


@click.command("import")
@click.argument("file")
@click.option("--out", type=common.PATH, required=True, help="The transcript to write, or a folder for it.")
@click.option("--index", type=click.IntRange(min=0), help="Which streamed response, counted from 0.  [default: 0]")
@click.option("--all", "every", is_flag=True, help="Every streamed response, in files numbered by index.")
@click.option("--replies", is_flag=True, help="Take the replies that are not streamed, though there are streams.")
@common.protocol_option
@common.redact_option
@click.option("--exact", is_flag=True, help="Take a BOM, stray lines and a body's ends as the provider's own.")
@click.option("--title", help="One sentence on what the provider does.")
@click.option("--description", help="What happens, and what it cost a client.")
@click.option("--provider", help="Who sent the stream.")
@click.option("--sender", type=click.Choice(get_args(Sender)), help="vendor for the protocol's owner, else compatible.")
@click.option("--tag", "tags", multiple=True, help="A tag; repeatable.")
@click.option("--source", "sources", multiple=True, metavar="URL", help="A report of the fault; repeatable.")
@common.force_option
def command(
    file: str,
    out: Path,
    index: int | None,
    every: bool,
    replies: bool,
    protocol: str | None,
    redact: bool,
    exact: bool,
    force: bool,
    **told: Any,
) -> None:
    """Turn a capture into a transcript, with filler in place of its words.

    FILE, or - for stdin, is a body, `curl -i` output, a log of events, or JSON or YAML that holds responses, such as a
    cassette or HAR.

    \b
    Example:
      llm-conformance import capture.txt --out=late-tool.yaml
    """
    if every and index is not None:
        raise click.UsageError("--index and --all exclude each other.")
    streams, passed_over = _streams(file, protocol, exact, replies)
    noun = "streamed response" if streams[0].protocol.streamed else "whole response"
    if index is not None and index >= len(streams):
        message = f"{file} has {counted(len(streams), noun)}, so there is no --index={index}"
        raise UserError(message, f"The last is --index={len(streams) - 1}.")
    if out.is_dir() or not out.suffix:
        out /= f"{'capture' if file == '-' else Path(file).stem}.yaml"
    paths = {n: out.with_stem(f"{out.stem}-{n}") for n in range(len(streams))} if every else {index or 0: out}
    for path in paths.values():
        common.check_transcript_output(path, force)

    story, redacted = Story(**told), True
    for number, path in paths.items():
        response = streams[number].response
        if len(response.body) > _LONG:
            say(f"Reading and scrubbing {len(response.body) >> 20} MiB...", err=True)
        drafted = draft(streams[number], story, redact=redact)
        write_whole(path, loadable_text(drafted.transcript))
        notes = list(response.notes)
        if drafted.transcript.expect.ending == "cut":
            notes.append(_CUT)
        is_text = not streams[number].protocol.framing.binary
        if is_text and any(isinstance(frame.raw, bytes) for frame in drafted.transcript.wire.frames):
            notes.append(_NOT_UTF8)
        say(*drafts.findings(path, drafted), *(f"  {note}" for note in notes))
        redacted &= drafted.redacted

    for reason in dict.fromkeys(passed_over):
        say(f"Passed over a response: {reason}.")
    if len(streams) > len(paths):
        say(f"The capture has {len(streams)} {noun}s. Take another with --index, or all with --all.")
    say(drafts.NAMES_REMAIN if redacted else drafts.WORDS_REMAIN)
    if missing := [key for key in ("title", "description") if not told[key]]:
        say(f"Still to write: {' and '.join(missing)}. Check `expect` against the frames.")
    if not told["sender"]:
        say("Set `sender` in the file: vendor if the protocol's owner sent this, or compatible if another server did.")
    say(f"Run it: pytest --adapter=NAME {shlex.quote(f'--adapter-corpus={out.parent if every else out}')}")


def _streams(file: str, protocol: str | None, exact: bool, replies: bool) -> tuple[list[CapturedStream], list[str]]:
    name = "stdin" if file == "-" else file
    try:
        with click.open_file(file, "rb") as source:
            named = protocols.get(protocol) if protocol else None
            return find_streams(read_responses(source, exact=exact), named, replies=replies)
    except OSError as error:
        raise UserError(f"{name}: {error.strerror}", "Check the path.") from None
    except UserError as error:
        raise UserError(f"{name}: {error.message}", error.hint) from None
