"""`llm-conformance record`"""

import contextlib
import time
from functools import partial
from pathlib import Path

import click

from llm_conformance import protocols
from llm_conformance.cli import common, drafts
from llm_conformance.cli.common import say
from llm_conformance.model.display import counted
from llm_conformance.recording.proxy import Proxy
from llm_conformance.recording.saving import StreamSaver
from llm_conformance.transcripts.files import check_writable


@click.command("record")
@click.option("--upstream", required=True, metavar="URL", help="The base URL that the application uses now.")
@click.option("--out", type=common.PATH, required=True, metavar="DIR", help="The folder for the transcripts.")
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="The port on 127.0.0.1.  [default: a free one]")
@click.option("--only-odd", is_flag=True, help="Keep only streams with something irregular in them.")
@common.protocol_option
@common.redact_option
def command(upstream: str, out: Path, port: int, only_odd: bool, protocol: str | None, redact: bool) -> None:
    """Save an application's streams while passing them through.

    Give the application the printed address as its base URL. Ctrl-C stops the proxy and keeps what it has.

    \b
    Example:
      llm-conformance record --upstream=https://api.openai.com/v1 --out=caught --only-odd
    """
    check_writable(out / "stream.yaml")
    saver = StreamSaver(
        folder=out,
        only_odd=only_odd,
        redact=redact,
        protocol=protocols.get(protocol) if protocol else None,
        on_saved=lambda path, drafted: say(*drafts.findings(path, drafted)),
        say=say,
    )
    proxy = Proxy(upstream, port, keep=saver.keep, has_finished=saver.has_finished, warn=partial(say, err=True))
    with contextlib.closing(proxy), common.until_interrupted():
        say(f"Recording at {proxy.url} (use it as the base URL). Ctrl-C stops.")
        while True:
            time.sleep(1)  # the proxy serves in its own threads
    say(f"Saved {saver.saved} of {counted(saver.seen, 'stream')} in {out}.")
    if saver.saved:
        say(drafts.NAMES_REMAIN if redact else drafts.WORDS_REMAIN, "Still to write in each: title and description.")
