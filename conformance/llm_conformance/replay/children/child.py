"""One command's long-lived child: its handshake, its replays, and a new process after any fault."""

import itertools
import os
import shlex
import time
from pathlib import Path

from llm_conformance.model.adapter import Request
from llm_conformance.model.errors import UserError
from llm_conformance.model.trace import Raised
from llm_conformance.replay.children import messages
from llm_conformance.replay.children.messages import BadLine, End, Hello
from llm_conformance.replay.children.process import Gone, Process
from llm_conformance.replay.deadline import Stopped
from llm_conformance.replay.environment import sealed_environment
from llm_conformance.replay.recorder import Recorder

START_TIMEOUT = 30.0
_MOST_FAILED_STARTS = 3
_NO_SHELL = "Give a program and its arguments. No shell reads them: for one, write sh -c '...'."
_SEE_PROTOCOL = "The protocol is in docs/any-language.md."


class Child:
    """Starts at once, and raises `UserError` if it cannot."""

    def __init__(self, command: str) -> None:
        self._command = command
        self._folder = Path.cwd()
        with sealed_environment():
            self._environment = dict(os.environ)
        self._numbers = itertools.count(1)
        self._failed_starts: list[str] = []
        self._process: Process | None = None
        self._process, self.hello = self._start()

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.close()

    def replay(self, request: Request, chunks_url: str, recorder: Recorder, timeout: float) -> None:
        """Records the child's events, and whatever goes wrong with it."""
        process, self._process = self._process or self._restarted(), None
        if process is None:
            recorder.misuse = self._failed_starts[-1]
            return
        try:
            number, deadline = next(self._numbers), time.monotonic() + timeout
            process.send(messages.request_line(number, request, chunks_url))
            while not isinstance(reply := messages.read_reply(process.line(deadline), number), End):
                recorder.record(reply)
            if thrown := reply.exception:
                raised = Raised(kind=thrown.kind, crash=bool(thrown.crash), stack=thrown.stack or [])
                recorder.record_raised(raised, f"{thrown.kind}: {thrown.message}")
            self._process = process  # only one that has ended its replay is fit for the next
        except TimeoutError:
            recorder.record_timeout(timeout)
        except Gone as how:
            recorder.exited = str(how)
        except BadLine as problem:
            recorder.misuse = f"the adapter {problem}"
        except Stopped:
            pass  # the recorder knows why
        finally:
            if self._process is None:
                process.kill()
            process.show_log()

    def _restarted(self) -> Process | None:
        """Gives up after a few failures in a row, or every case left would wait out the time for a start."""
        if len(self._failed_starts) == _MOST_FAILED_STARTS:
            return None
        try:
            process, _ = self._start()
        except UserError as error:
            self._failed_starts.append(f"after an earlier fault, {error.message}")
            return None
        self._failed_starts.clear()
        return process

    def _start(self) -> tuple[Process, Hello]:
        process, hello = self._spawn(), None
        try:
            deadline = time.monotonic() + START_TIMEOUT
            while (hello := messages.read_hello(line := process.line(deadline))) is None:
                process.log(line + b"\n")
            return process, hello
        except TimeoutError:
            hint = f"It should write that line first and flush it. Build it beforehand. {_SEE_PROTOCOL}"
            raise self._refusal(f"wrote no hello within {START_TIMEOUT:g} s", hint) from None
        except Gone as how:
            raise self._refusal(f"{how} before its hello", f"Any output of its is above. {_SEE_PROTOCOL}") from None
        except BadLine as problem:
            raise self._refusal(str(problem), _SEE_PROTOCOL) from None
        finally:
            if hello is None:
                process.kill()
                process.show_log()

    def _spawn(self) -> Process:
        try:
            # Backslashes separate folders on Windows, where shlex would take them for escapes.
            arguments = shlex.split(self._command.replace("\\", "\\\\") if os.name == "nt" else self._command)
            if not arguments:
                raise UserError("--adapter-cmd is empty", _NO_SHELL)
            return Process(arguments, self._folder, self._environment)
        except (OSError, ValueError) as error:
            raise self._refusal(f"cannot be started: {error}", _NO_SHELL) from None

    def _refusal(self, problem: str, hint: str) -> UserError:
        return UserError(f"the adapter command `{self._command}` {problem}", hint)
