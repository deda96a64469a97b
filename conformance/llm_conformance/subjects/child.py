"""An adapter in a long-lived child process: its handshake, its replays, and a new process after any fault."""

import itertools
import json
import os
import shlex
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from llm_conformance.credentials import mask_credentials
from llm_conformance.model.errors import UserError
from llm_conformance.model.log import Exited, NoVerdict, Overran, Raised
from llm_conformance.replay.conversation import Conversation
from llm_conformance.replay.recorder import Recorder, Stopped
from llm_conformance.subjects import Subject, checked_declarations, messages
from llm_conformance.subjects.environment import sealed_environment
from llm_conformance.subjects.messages import BadLine, End, Hello, Importing, Refusal
from llm_conformance.subjects.process import Gone, Process
from llm_conformance.subjects.time_limit import MOST_EXTENSIONS

START_TIMEOUT = 30.0
_IMPORT_TIMEOUT = 600.0  # in pytest's own process, an adapter's import has no limit at all
_MOST_FAILED_STARTS = 3
_NO_SHELL = "Give a program and its arguments. No shell reads them: for one, write sh -c '...'."
_SEE_PROTOCOL = "The protocol is in docs/any-language.md."
_EXAMPLE = '"features": {"openai-chat": ["tools", "usage"]}'


def start_command(command: str) -> Subject:
    """The subject for `--adapter-cmd`."""
    label = f"the adapter command `{command}`"
    try:
        # Backslashes separate folders on Windows, where shlex would take them for escapes.
        arguments = shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
    except ValueError as error:
        raise UserError(f"{label} cannot be started: {error}", _NO_SHELL) from None
    if not arguments:
        raise UserError("--adapter-cmd is empty", _NO_SHELL)
    return ChildSubject(_Launcher(label, arguments, START_TIMEOUT), [f"--adapter-cmd={command}"])


def start_isolated(name: str, root: Path | None) -> Subject:
    """The subject for a Python adapter under `--adapter-isolate`. The child gets this process's `sys.path`."""
    program = (
        "import json, sys; sys.path[:], *given = json.loads(sys.argv[1]); "
        "from llm_conformance.subjects.isolated import main; main(*given)"
    )
    given = json.dumps([[str(folder) for folder in sys.path], name, root and str(root)])
    # With -P, a file in the current folder cannot stand in for `json`.
    launcher = _Launcher(f"the adapter {name}", [sys.executable, "-P", "-c", program, given], _IMPORT_TIMEOUT)
    return ChildSubject(launcher, [f"--adapter={name}", "--adapter-isolate"], name)


class _Launcher:
    """Starts processes of one command, all in the folder and the environment that there were at first."""

    def __init__(self, label: str, arguments: Sequence[str], timeout: float) -> None:
        self._label = label
        self._arguments = arguments
        self._timeout = timeout
        self._folder = Path.cwd()
        with sealed_environment():
            self._environment = dict(os.environ)

    def start(self) -> tuple[Process, Hello]:
        """Raises `UserError` if it gets no hello."""
        try:
            process = Process(self._arguments, self._folder, self._environment)
        except (OSError, ValueError) as error:
            raise UserError(f"{self._label} cannot be started: {error}", _NO_SHELL) from None
        try:
            return process, self._hello_from(process)
        except BaseException:
            process.kill()
            process.show_log()
            raise

    def _hello_from(self, process: Process) -> Hello:
        deadline = time.monotonic() + self._timeout
        try:
            while True:
                line = process.line(deadline)
                greeting = messages.read_greeting(line)
                if isinstance(greeting, Hello):
                    return greeting
                if isinstance(greeting, Refusal):
                    raise UserError(mask_credentials(greeting.message), greeting.hint)
                process.log(line + b"\n")
        except TimeoutError:
            hint = f"It should write that line first and flush it. Build it beforehand. {_SEE_PROTOCOL}"
            raise UserError(f"{self._label} wrote no hello within {self._timeout:g} s", hint) from None
        except Gone as how:
            hint = f"Any output of its is above. {_SEE_PROTOCOL}"
            raise UserError(f"{self._label} {how} before its hello", hint) from None
        except BadLine as problem:
            raise UserError(f"{self._label} {problem}", _SEE_PROTOCOL) from None


class ChildSubject(Subject):
    def __init__(self, launcher: _Launcher, options: list[str], name: str | None = None) -> None:
        """Starts the child at once, and raises `UserError` if that fails. `name` replaces the one in its hello."""
        self._launcher = launcher
        self._replay_numbers = itertools.count(1)
        self._failed_starts: list[str] = []
        self._process: Process | None
        self._process, hello = launcher.start()
        name = name or hello.name
        try:
            protocols = checked_declarations(name, hello.features, hello.scope, hello.view, _EXAMPLE)
        except UserError:
            self.close()
            raise
        super().__init__(
            name=name, protocols=protocols, library=hello.library, version=hello.library_version, options=options
        )

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.close()

    def take_part(self, conversation: Conversation, timeout: float) -> None:
        recorder = conversation.recorder
        process, self._process = self._process or self._restart(), None
        if process is None:
            recorder.add(NoVerdict("error", self._failed_starts[-1]))
            return
        try:
            number = next(self._replay_numbers)
            process.send(messages.request_line(number, conversation))
            _record_end(_record_until_end(process, number, recorder, timeout), recorder)
            self._process = process  # only one that has ended its replay is fit for the next
        except TimeoutError:
            recorder.add(Overran(timeout))
        except Gone as how:
            recorder.add(Exited(str(how)))
        except BadLine as problem:
            recorder.add(NoVerdict("error", f"the adapter {problem}"))
        except Stopped:
            pass  # the recorder has logged why
        finally:
            if self._process is None:
                process.kill()
            process.show_log()

    def _restart(self) -> Process | None:
        """Gives up after a few failures in a row, or every case left would wait out the time for a start."""
        if len(self._failed_starts) == _MOST_FAILED_STARTS:
            return None
        try:
            process, _ = self._launcher.start()
        except UserError as error:
            self._failed_starts.append(f"after an earlier fault, {error.message}")
            return None
        self._failed_starts.clear()
        return process


def _record_until_end(process: Process, number: int, recorder: Recorder, timeout: float) -> End:
    """Raises `TimeoutError` after a period without an end, unless the child said in it that it is importing."""
    for _ in range(1 + MOST_EXTENSIONS):
        deadline, is_importing = time.monotonic() + timeout, False
        try:
            while True:
                reply = messages.read_reply(process.line(deadline), number)
                if isinstance(reply, End):
                    return reply
                if isinstance(reply, Importing):
                    is_importing = True
                else:
                    recorder.add_event(reply)
        except TimeoutError:
            if not is_importing:
                break
    raise TimeoutError


def _record_end(end: End, recorder: Recorder) -> None:
    if thrown := end.exception:
        message = f"{thrown.kind}: {thrown.message}"
        stack, packages = thrown.stack or [], thrown.packages or []
        recorder.add(
            Raised(kind=thrown.kind, message=message, crash=bool(thrown.crash), stack=stack, packages=packages)
        )
    if end.error is not None:
        recorder.add(NoVerdict("error", end.error))
    elif end.skip is not None:
        recorder.add(NoVerdict("skipped", end.skip))
