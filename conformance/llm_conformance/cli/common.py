"""What several subcommands share."""

import contextlib
import signal
from collections.abc import Iterator
from pathlib import Path

import click

from llm_conformance import protocols
from llm_conformance.model.display import printable
from llm_conformance.model.errors import UserError
from llm_conformance.model.transcript import Case
from llm_conformance.transcripts.corpus import SUFFIXES, Corpus, no_such_case
from llm_conformance.transcripts.files import check_writable
from llm_conformance.transcripts.loader import load_case

PATH = click.Path(path_type=Path)

corpus_option = click.option(
    "--corpus", "corpus_paths", type=PATH, multiple=True, help="Your own transcripts too: a file or a folder."
)
force_option = click.option("--force", is_flag=True, help="Overwrite a file that exists.")
protocol_option = click.option(
    "--protocol", type=click.Choice(protocols.NAMES), help="The stream's protocol, where it cannot be told."
)
redact_option = click.option(
    "--redact/--keep-words",
    default=True,
    show_default=True,
    help="Replace all but the protocol's own words with filler, or only mask the secrets that can be found.",
)


def say(*lines: str, err: bool = False) -> None:
    """Lines that may quote a wire or a file."""
    click.echo("\n".join(map(printable, lines)), err=err)


def check_output(path: Path, force: bool) -> None:
    check_writable(path)
    if path.exists() and not force:
        raise UserError(f"{path} exists", "Choose another name, or add --force to overwrite it.")


def check_transcript_output(path: Path, force: bool) -> None:
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise UserError(f"{path} is no name for a transcript", "End it in .yaml.")
    check_output(path, force)


def named_cases(corpus: Corpus, name: str) -> list[Case]:
    """A transcript's path, a case's id, or a glob over ids."""
    if Path(name).suffix.lower() in SUFFIXES:
        return [load_case(Path(name))]
    if cases := corpus.select([name]):
        return cases
    raise no_such_case(name, corpus.ids)


@contextlib.contextmanager
def until_interrupted() -> Iterator[None]:
    """Ctrl-C or SIGTERM is how a server is meant to end, so either leaves the block quietly."""
    for number in (signal.SIGINT, signal.SIGTERM):  # a shell starts a background job with SIGINT ignored
        signal.signal(number, signal.default_int_handler)
    with contextlib.suppress(KeyboardInterrupt):
        yield
