"""`python -m recordings`."""

import contextlib
import http.client
import json
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

import click

from recordings.prompts import PATHS, PROMPTS, Prompt, request_body
from recordings.servers import HOST, SERVERS, Setup, free_port

_COMMAND = Path(sys.executable).with_name("llm-conformance")
_ANSWER_SECONDS = 300
_EXISTING = click.Path(exists=True, resolve_path=True, path_type=Path)


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("server", type=click.Choice(list(SERVERS)))
@click.argument("globs", nargs=-1)
@click.option("--programs", type=_EXISTING, required=True, help="The `bin` folder that the server is installed in.")
@click.option("--model", type=_EXISTING, required=True, help="A GGUF file of a model that knows ChatML.")
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), default="build/recordings", show_default=True)
def main(server: str, globs: Sequence[str], programs: Path, model: Path, out: Path) -> None:
    """Start SERVER, send it each prompt through `llm-conformance record`, and save the drafts.

    GLOBS choose among the prompts, as in 'openai-chat/call*'. A draft that is already there is not recorded again.
    """
    wanted = {}
    for prompt in PROMPTS:
        for protocol in SERVERS[server].protocols:
            is_chosen = any(fnmatchcase(f"{protocol}/{prompt.name}", glob) for glob in globs or ["*"])
            draft = out / protocol / f"{server}-{prompt.name}.yaml"
            if is_chosen and fnmatchcase(f"{server}/{protocol}", prompt.only) and not draft.exists():
                wanted[draft] = (prompt, protocol)
    if not wanted:
        raise click.UsageError(f"No prompt matches, or {out} has all their drafts.")
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        setup = Setup(programs, model, Path(home), out / f"{server}.log", free_port())
        with SERVERS[server].running(setup):
            for draft, (prompt, protocol) in wanted.items():
                _record(setup.port, prompt, protocol, draft)


def _record(server_port: int, prompt: Prompt, protocol: str, draft: Path) -> None:
    """One recorder serves one request, so what it saves, or why it does not, belongs to this prompt."""
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        command = [str(_COMMAND), "record", "--keep-words", f"--out={folder}"]
        command += [f"--upstream=http://{HOST}:{server_port}/v1", f"--port={port}", f"--protocol={protocol}"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as recorder:
            assert recorder.stdout
            try:
                recorder.stdout.readline()  # it listens once it has said so
                _ask(port, prompt, protocol)
            finally:
                recorder.terminate()
            findings = recorder.stdout.read()
        saved = next(Path(folder).iterdir(), None)
        if saved is None:
            click.echo(f"{draft}: {findings}", err=True)
            return
        draft.parent.mkdir(exist_ok=True)
        draft.write_bytes(saved.read_bytes())
        click.echo(draft)


def _ask(port: int, prompt: Prompt, protocol: str) -> None:
    body = json.dumps(request_body(prompt, protocol))
    with contextlib.closing(http.client.HTTPConnection(HOST, port, timeout=_ANSWER_SECONDS)) as connection:
        connection.request("POST", PATHS[protocol], body, {"Content-Type": "application/json"})
        with contextlib.suppress(http.client.IncompleteRead):  # a cut stream is worth keeping too
            connection.getresponse().read()


if __name__ == "__main__":
    main()
