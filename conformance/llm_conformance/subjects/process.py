"""A child process that can neither block the suite, nor fill its memory, nor outlive it."""

import contextlib
import io
import os
import queue
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from llm_conformance.credentials import mask_credentials
from llm_conformance.model.display import printable
from llm_conformance.subjects.messages import BadLine

_LONGEST_LINE = 2**26
_LONGEST_CREDENTIAL = 2**12
_KEPT_LOG = 2**14 + _LONGEST_CREDENTIAL
_BLOCK = 2**16
_MOST_BLOCKS = 64
_POLL = 0.05
_GRACE = 2.0
# It leads the child's process group, and kills all of it when its own stdin closes. That happens however pytest ends,
# SIGKILL included, and needs no signal handler in the user's process.
_WATCHDOG = ("/bin/sh", "-c", "read -r line; kill -s KILL 0")


class Gone(Exception):
    """Says how a child ended, in words that follow "the adapter"."""


class Process:
    """Each pipe has a thread, which owns and closes it."""

    def __init__(
        self, arguments: Sequence[str], folder: Path, environment: Mapping[str, str], logs_stdout: bool = False
    ) -> None:
        """With `logs_stdout`, all that it prints is its log, and it has no lines to read."""
        pipe, null = subprocess.PIPE, subprocess.DEVNULL
        self._watchdog = None
        if os.name == "posix":
            self._watchdog = subprocess.Popen(_WATCHDOG, stdin=pipe, stdout=null, stderr=null, process_group=0)
        try:
            group = self._watchdog.pid if self._watchdog else None
            self._child = subprocess.Popen(
                arguments,
                stdin=pipe,
                stdout=pipe,
                stderr=subprocess.STDOUT if logs_stdout else pipe,
                cwd=folder,
                env=environment,
                process_group=group,
            )
        except BaseException:
            self._kill_group()
            raise
        self._outgoing: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._incoming: queue.Queue[bytes] = queue.Queue(_MOST_BLOCKS)
        self._unread = bytearray()
        self._log = bytearray()
        self._log_lock = threading.Lock()
        self._stopped = False
        self._threads = [
            _thread(self._write_stdin, self._child.stdin),
            _thread(self._read_log, self._child.stdout if logs_stdout else self._child.stderr),
        ]
        if not logs_stdout:
            self._threads.append(_thread(self._read_stdout, self._child.stdout))

    def send(self, line: bytes) -> None:
        self._outgoing.put(line)

    def line(self, deadline: float) -> bytes:
        """The next line that is not blank. `deadline` is by the monotonic clock, and raises `TimeoutError`."""
        searched = 0
        while time.monotonic() < deadline:
            if (end := self._unread.find(b"\n", searched)) >= 0:
                line, searched = bytes(self._unread[:end]), 0
                del self._unread[: end + 1]
                if line.strip():
                    return line
            elif (searched := len(self._unread)) > _LONGEST_LINE:
                raise BadLine(f"wrote a line of more than {_LONGEST_LINE >> 20} MiB")
            else:
                self._unread += self._block()
        raise TimeoutError

    def log(self, text: bytes | bytearray) -> None:
        with self._log_lock:
            self._log += text
            del self._log[:-_KEPT_LOG]

    def show_log(self) -> None:
        """Passes on the end of its stderr since the last time. pytest shows that with a test that fails."""
        with self._log_lock:
            log, self._log = self._log, bytearray()
        sys.stderr.writelines(f"{line}\n" for line in _shown_lines(log))

    def log_lines(self) -> list[str]:
        with self._log_lock:
            return _shown_lines(self._log)

    def how_it_ended(self, patience: float = 0) -> str | None:
        """In words that follow its name, or None if it still runs after so many seconds. Its log is then whole."""
        status = self._status(patience)
        if status is None:
            return None
        self._threads[1].join(patience)
        return _how_it_ended(status)

    def terminate(self) -> None:
        """Asks it to end, and gives it a moment to."""
        try:
            self._child.terminate()
            self._status()
        finally:
            self.kill()

    def close(self) -> None:
        """Closes its stdin, and gives it a moment to end by itself."""
        try:
            self.send(b"")
            self._status()
        finally:
            self.kill()

    def kill(self) -> None:
        self._kill_group()
        self._child.kill()
        self._child.wait()
        self._stopped = True
        self.send(b"")
        deadline = time.monotonic() + _GRACE  # a grandchild that has left the group may hold a pipe open
        for thread in self._threads:
            thread.join(max(0, deadline - time.monotonic()))

    def _kill_group(self) -> None:
        if self._watchdog and self._watchdog.returncode is None:
            with contextlib.suppress(ProcessLookupError, PermissionError):  # nothing in it is alive
                os.killpg(self._watchdog.pid, signal.SIGKILL)
            self._watchdog.communicate()

    def _block(self) -> bytes:
        """What comes from stdout within a moment."""
        try:
            if block := self._incoming.get(timeout=_POLL):
                return block
        except queue.Empty:
            if self._child.poll() is not None:
                self._kill_group()  # or a grandchild would keep stdout from ending
            return b""
        self.log(self._unread)
        status = self._status()
        if status is None:
            raise Gone("closed its stdout")
        raise Gone(_how_it_ended(status))

    def _status(self, patience: float = _GRACE) -> int | None:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._child.wait(patience)
        return self._child.returncode

    def _write_stdin(self, stdin: io.BufferedWriter) -> None:
        for line in iter(self._outgoing.get, b""):
            stdin.write(line)
            stdin.flush()

    def _read_stdout(self, stdout: io.BufferedReader) -> None:
        while not self._stopped:
            block = stdout.read1(_BLOCK)
            while not self._stopped:
                with contextlib.suppress(queue.Full):
                    self._incoming.put(block, timeout=_POLL)
                    break
            if not block:
                return

    def _read_log(self, pipe: io.BufferedReader) -> None:
        while block := pipe.read1(_BLOCK):
            self.log(block)


def _how_it_ended(status: int) -> str:
    return f"exited with status {status}" if status >= 0 else f"was killed by signal {-status}"


def _shown_lines(log: bytearray) -> list[str]:
    text = mask_credentials(log.decode(errors="replace"))
    if len(log) == _KEPT_LOG:  # it may begin with the end of a credential, which no pattern finds
        text = text[_LONGEST_CREDENTIAL:]
    return [printable(line.expandtabs()) for line in text.splitlines()]


def _thread(work: Callable[[Any], None], pipe: Any) -> threading.Thread:
    def run() -> None:
        with contextlib.suppress(OSError), pipe:  # a broken pipe shows as the child's end
            work(pipe)

    thread = threading.Thread(target=run, name="llm-conformance-child", daemon=True)
    thread.start()
    return thread
