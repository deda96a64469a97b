"""Starts a gateway's process for a `@gateway` function, keeps its log, and leaves nothing of it behind."""

import contextlib
import contextvars
import os
import socket
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from llm_conformance.credentials import remember_secrets, secrets_in_variable
from llm_conformance.subjects.environment import sealed_environment
from llm_conformance.subjects.process import Process

_HOST = "127.0.0.1"
_POLL_SECONDS = 0.02

STARTED: contextvars.ContextVar[list[Process]] = contextvars.ContextVar("started")
"""Whoever calls a `@gateway` function sets this, to learn of the processes that it starts."""


class GatewayDidNotStart(Exception):
    """Says why, in words that follow "the gateway did not start:"."""


def free_port() -> int:
    """A port on loopback that nothing listens on, for a gateway whose port has to be written into a file."""
    with socket.create_server((_HOST, 0)) as listener:
        port: int = listener.getsockname()[1]
        return port


@contextlib.contextmanager
def gateway_process(
    command: Sequence[str | os.PathLike[str]],
    *,
    env: Mapping[str, str] | None = None,
    cwd: str | os.PathLike[str] | None = None,
    port: int | None = None,
    timeout: float = 300,
) -> Iterator[str]:
    """Runs a command for the length of the block, and gives `http://127.0.0.1:PORT` once it listens there.

    `{port}` in the command and in the values of `env` stands for `port`, which is a free one unless it is given. `env`
    is added to an environment without credentials and proxies. The end of what the process prints is shown with an
    error. It ends with all that it started, even if pytest is killed.
    """
    if isinstance(command, str):
        raise TypeError("the command should be a list of the program and its arguments, since no shell reads it")
    if port and _listens(port):
        raise GatewayDidNotStart(f"something else listens on port {port}")
    port = port or free_port()
    arguments = [os.fspath(argument).replace("{port}", str(port)) for argument in command]
    with sealed_environment():
        environment = dict(os.environ) | {"PYTHONUNBUFFERED": "1"}
    for name, value in (env or {}).items():
        if not isinstance(value, str):
            raise TypeError(f"env[{name!r}] should be a string, not {type(value).__name__}")
        remember_secrets(secrets_in_variable(name, value))  # its log may show them
        environment[name] = value.replace("{port}", str(port))
    try:
        process = Process(arguments, Path(cwd or Path.cwd()), environment, logs_stdout=True)
    except OSError as error:
        raise GatewayDidNotStart(f"{error.filename or arguments[0]}: {error.strerror}") from None
    STARTED.get([]).append(process)
    try:
        _wait_until_it_listens(process, port, timeout)
        yield f"http://{_HOST}:{port}"
    finally:
        process.terminate()


def _wait_until_it_listens(process: Process, port: int, timeout: float) -> None:
    deadline = time.monotonic() + timeout
    while not _listens(port):
        if how := process.how_it_ended():
            raise GatewayDidNotStart(f"it {how} before it listened on its port")
        if time.monotonic() > deadline:
            raise GatewayDidNotStart(f"it did not listen on its port within {timeout:g} s")
        time.sleep(_POLL_SECONDS)


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        probe.settimeout(1)
        return probe.connect_ex((_HOST, port)) == 0
