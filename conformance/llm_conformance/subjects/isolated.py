"""The child's side of `--adapter-isolate`: a harness that serves a Python adapter over the child protocol."""

import base64
import contextlib
import json
import os
import sys
import threading
import time
import urllib.request
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from llm_conformance.model.adapter import Adapter, Request, Tool
from llm_conformance.model.errors import UserError
from llm_conformance.model.events import Event, Failure
from llm_conformance.model.log import Entry, Exited, NoVerdict, Raised
from llm_conformance.replay.conversation import cut_connection
from llm_conformance.replay.recorder import Recorder, Stopped
from llm_conformance.replay.server import PIECES_HEADER
from llm_conformance.subjects import messages
from llm_conformance.subjects.driving import drive
from llm_conformance.subjects.loading import IS_A_GATEWAY, load_adapter
from llm_conformance.subjects.messages import End, Hello, Importing, Refusal, Thrown
from llm_conformance.subjects.python import PythonSubject

_IMPORT_POLL_SECONDS = 0.05


def main(name: str, root: str | None) -> None:
    channel = _Channel()
    threading.excepthook = _show_unless_stopped
    try:
        subject = load_adapter(name, Path(root) if root else None)
        if not isinstance(subject, PythonSubject):
            raise UserError(IS_A_GATEWAY)
    except UserError as error:
        channel.write(messages.as_line(Refusal(error.message, error.hint)))
        return
    spoken = subject.protocols.items()
    hello = Hello(
        name="isolated",
        features={protocol: sorted(declared.features) for protocol, declared in spoken},
        scope={protocol: declared.scope for protocol, declared in spoken},
        view={protocol: declared.view for protocol, declared in spoken if declared.view},
        library=subject.library,
        library_version=subject.version,
    )
    channel.write(messages.as_line(hello))
    threading.Thread(target=channel.report_imports, daemon=True).start()
    with contextlib.closing(subject):
        for line in channel.requests:
            _replay(subject.adapter, json.loads(line), channel)


def _show_unless_stopped(raised: threading.ExceptHookArgs) -> None:
    if raised.exc_type is not Stopped:
        threading.__excepthook__(raised)


class _Channel:
    """Takes stdin and stdout for the protocol. What the library prints, even from C, goes to stderr."""

    def __init__(self) -> None:
        self.requests = os.fdopen(os.dup(0), "rb")
        self._replies = os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        sys.stdout = sys.stderr
        self._lock = threading.RLock()
        self._replay: int | None = None
        self._modules = 0

    def write(self, line: bytes) -> None:
        with self._lock:
            self._replies.write(line)
            self._replies.flush()

    def begin(self, replay: int) -> None:
        with self._lock:
            self._replay, self._modules = replay, len(sys.modules)

    def write_during(self, replay: int, line: bytes) -> None:
        """Drops what a library's thread gives after its replay has ended."""
        with self._lock:
            if self._replay == replay:
                self.write(line)

    def end(self, end: End) -> None:
        with self._lock:
            self._replay = None
            self.write(messages.as_line(end))

    def report_imports(self) -> None:
        while True:
            time.sleep(_IMPORT_POLL_SECONDS)
            with self._lock:
                if self._replay is not None and self._modules != len(sys.modules):
                    self._modules = len(sys.modules)
                    self.write(messages.as_line(Importing(replay=self._replay)))


def _replay(adapter: Adapter, message: dict[str, Any], channel: _Channel) -> None:
    number = message["replay"]

    def pass_on(entry: Entry) -> None:
        if isinstance(entry, Event):
            channel.write_during(number, messages.event_line(number, entry))

    recorder = Recorder(body_size=sys.maxsize, listener=pass_on)  # the suite stops a flood
    request = Request(
        **{key: message[key] for key in messages.REQUEST_KEYS},
        tools=[Tool(**tool) for tool in message["tools"]],
        chunks=lambda: _chunks(message["chunks_url"]),
        emit=recorder.add_event,
    )
    channel.begin(number)
    try:
        for entry in drive(adapter, request, recorder):
            recorder.add(entry)
    except Exception as error:  # pytest.exit or a debugger, neither of which can reach the suite's process
        recorder.add(NoVerdict("error", f"the adapter asked to end the run: {error}"))
    log = recorder.finish()

    end = End(replay=number)
    if raised := log.first_of(Raised):
        if log.first_of(Exited):
            pass_on(Failure(raised.message))
            sys.exit(1)
        words = raised.message.removeprefix(raised.kind).removeprefix(": ")
        end.exception = Thrown(
            kind=raised.kind, message=words, crash=raised.crash, stack=raised.stack, packages=raised.packages
        )
    if no_verdict := log.first_of(NoVerdict):
        if no_verdict.outcome == "error":
            end.error = no_verdict.reason
        else:
            end.skip = no_verdict.reason
    channel.end(end)


def _chunks(url: str) -> Iterator[bytes]:
    with urllib.request.urlopen(urllib.request.Request(url, b"", {PIECES_HEADER: "1"})) as response:
        description = json.load(response)
    yield from map(base64.b64decode, description["pieces"])
    if description["abort"]:
        raise cut_connection()
