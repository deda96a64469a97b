"""Starts and stops each server: on loopback, with one thread and a small context."""

import contextlib
import http.client
import os
import socket
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import click

from recordings.prompts import MODEL, PATHS, STRICT_MODEL

HOST = "127.0.0.1"

_TEMPLATES = Path(__file__).parent / "templates"
_CONTEXT_TOKENS = 512
_START_SECONDS = 300


@dataclass(frozen=True)
class Setup:
    programs: Path
    """The `bin` folder that the server is installed in."""
    model: Path
    home: Path
    """A temporary folder for whatever the server writes."""
    log: Path
    port: int

    def environment(self) -> dict[str, str]:
        """None of the user's keys, proxies or settings."""
        return {
            "PATH": f"{self.programs}{os.pathsep}{os.defpath}",
            "HOME": str(self.home),
            "OMP_NUM_THREADS": "1",
            "OLLAMA_HOST": f"{HOST}:{self.port}",
            "OLLAMA_CONTEXT_LENGTH": str(_CONTEXT_TOKENS),
            "OLLAMA_NO_CLOUD": "1",
        }


@dataclass(frozen=True)
class Server:
    protocols: Sequence[str]
    running: Callable[[Setup], contextlib.AbstractContextManager[None]]


def free_port() -> int:
    with socket.create_server((HOST, 0)) as probe:
        return int(probe.getsockname()[1])


def _llama_cpp(setup: Setup) -> contextlib.AbstractContextManager[None]:
    command = ["llama-server", "--model", str(setup.model), "--alias", MODEL, "--offline"]
    command += ["--host", HOST, "--port", str(setup.port), "--threads", "1", "--parallel", "1"]
    command += ["--ctx-size", str(_CONTEXT_TOKENS), "--chat-template-file", str(_TEMPLATES / "chatml.jinja")]
    return _serving(command, setup)


def _llama_cpp_python(setup: Setup) -> contextlib.AbstractContextManager[None]:
    command = ["python", "-m", "llama_cpp.server", "--model", str(setup.model), "--model_alias", MODEL]
    command += ["--host", HOST, "--port", str(setup.port), "--n_threads", "1", "--n_threads_batch", "1"]
    command += ["--n_ctx", str(_CONTEXT_TOKENS), "--chat_format", "chatml"]
    return _serving(command, setup)


@contextlib.contextmanager
def _ollama(setup: Setup) -> Iterator[None]:
    settings = (_TEMPLATES / "Modelfile").read_text("utf-8")
    modelfiles = {MODEL: f"FROM {setup.model}\n{settings}", STRICT_MODEL: f"FROM {MODEL}\nPARSER qwen3\n"}
    with _serving(["ollama", "serve"], setup):
        for name, text in modelfiles.items():
            (setup.home / "Modelfile").write_text(text, "utf-8")
            command = ["ollama", "create", name]
            subprocess.run(command, cwd=setup.home, env=setup.environment(), capture_output=True, check=True)
        yield


SERVERS = {
    "llama-cpp": Server(list(PATHS), _llama_cpp),
    "llama-cpp-python": Server(["openai-chat"], _llama_cpp_python),
    "ollama": Server(list(PATHS), _ollama),
}


@contextlib.contextmanager
def _serving(command: list[str], setup: Setup) -> Iterator[None]:
    with (
        setup.log.open("wb") as log,
        subprocess.Popen(command, env=setup.environment(), stdout=log, stderr=log) as process,
    ):
        try:
            deadline = time.monotonic() + _START_SECONDS
            while not _is_ready(setup.port):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise click.ClickException(f"The server did not start. Its output is in {setup.log}.")
                time.sleep(0.5)
            yield
        finally:
            process.terminate()


def _is_ready(port: int) -> bool:
    with contextlib.closing(http.client.HTTPConnection(HOST, port, timeout=5)) as connection:
        try:
            connection.request("GET", "/v1/models")
            return connection.getresponse().status == 200
        except (OSError, http.client.HTTPException):
            return False
