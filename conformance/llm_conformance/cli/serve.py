"""`llm-conformance serve`"""

import contextlib
import shlex
import time
from pathlib import Path

import click

from llm_conformance import protocols
from llm_conformance.cli import common
from llm_conformance.cli.common import say
from llm_conformance.model.display import counted
from llm_conformance.replay.server import ReplayServer
from llm_conformance.transcripts.corpus import Corpus


@click.command("serve")
@click.argument("names", nargs=-1, metavar="[CASE]...")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8765, show_default=True, help="On 127.0.0.1; 0 takes a free one."
)
@common.corpus_option
def command(names: tuple[str, ...], port: int, corpus_paths: tuple[Path, ...]) -> None:
    """Replay cases at stable URLs, for curl or a whole application.

    A CASE is an id, a glob or a transcript's path; without one, all are served. A case's base URL is its id below the
    server's address. A request for a turn gets the stream, an agent's next turn a reply that ends the loop, and a
    request without streaming a short answer.

    \b
    Example:
      llm-conformance serve openai-chat/nvidia-late-tool
      curl -N -d '{}' http://127.0.0.1:8765/openai-chat/nvidia-late-tool/chat/completions
    """
    corpus = Corpus(corpus_paths)
    cases = {case.id: case for name in names or ["*"] for case in common.named_cases(corpus, name)}
    server = ReplayServer(port)
    with contextlib.closing(server), contextlib.ExitStack() as mounts, common.until_interrupted():
        urls = [mounts.enter_context(server.mount_case(case)) for case in cases.values()]
        first = next(iter(cases.values())).transcript
        protocol = protocols.get(first.protocol).for_body(first.wire)
        say(f"Serving {counted(len(urls), 'case')} at these base URLs:", *(f"  {url}" for url in urls))
        say(
            f"Try: {shlex.join(['curl', '-N', '-d', protocol.request.decode(), urls[0] + protocol.path])}",
            "Ctrl-C stops.",
        )
        while True:
            time.sleep(3600)
