"""Which of the responses that pass are saved, and under what names."""

import contextlib
import dataclasses
import itertools
import os
import tempfile
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from llm_conformance.authoring.drafting import Draft, Story, draft, loadable_text, private_draft
from llm_conformance.authoring.scrubbing import MeaningChanged
from llm_conformance.captures.response import CapturedResponse, NotStreamed, check_size, decompressed
from llm_conformance.captures.streams import CapturedStream, streams_in
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.errors import UserError
from llm_conformance.protocols import recognition
from llm_conformance.protocols.base import Protocol
from llm_conformance.protocols.reading import read
from llm_conformance.recording.proxy import Passed
from llm_conformance.transcripts.files import write_whole

_CUT_HERE = "TODO The application or the recorder ended this stream early. The cut is not the provider's."


@dataclass(kw_only=True)
class StreamSaver:
    folder: Path
    only_odd: bool
    redact: bool
    protocol: Protocol | None
    on_saved: Callable[[Path, Draft], None]
    say: Callable[[str], None]
    seen: int = 0
    saved: int = 0
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def keep(self, passed: Passed) -> None:
        """A stream that cannot be saved costs a line, and the recording goes on."""
        if passed.cut_here and not passed.response.body:
            self.say("Not saved: the application or the recorder ended a response before its first byte.")
            return
        try:
            for stream in self._streams(passed.response):
                self._keep_stream(stream, passed.cut_here)
        except UserError as error:
            self.say(f"Not saved: {error.message}." + ("" if isinstance(error, NotStreamed) else f" {error.hint}"))

    def has_finished(self, response: CapturedResponse) -> bool:
        """Whether a response that is still arriving has given its finish reason."""
        try:
            return any(_endings(stream)[0] != "cut" for stream in self._streams(response))
        except UserError:
            return False

    def _streams(self, response: CapturedResponse) -> list[CapturedStream]:
        check_size(len(response.body))
        response = dataclasses.replace(response, body=decompressed(response.body, response.headers))
        if response.status < 300:
            return streams_in(response, self.protocol)
        # Neither a redirect nor the refusal of something else, such as a list of models, makes a case.
        refuses_a_turn = response.status >= 400 and recognition.recognise([], response.url) is not None
        if refuses_a_turn and self.protocol is None:
            raise UserError(f"the response has HTTP status {response.status}", "To keep such errors, give --protocol.")
        return streams_in(response, self.protocol if refuses_a_turn else None)

    def _keep_stream(self, stream: CapturedStream, cut_here: bool) -> None:
        if cut_here and _is_complete(stream):  # many clients hang up at the last frame, which cuts nothing
            stream = dataclasses.replace(stream, response=dataclasses.replace(stream.response, abort=False))
            cut_here = False
        story = Story(description=_CUT_HERE if cut_here else None)
        try:
            self._save(draft(stream, story, redact=self.redact))
        except MeaningChanged as refusal:
            self._save_privately(private_draft(stream, story), refusal.message)

    def _save_privately(self, drafted: Draft, why: str) -> None:
        """A rare stream cannot be had again. But people share all of `folder`, so this one must lie elsewhere."""
        with self._lock:
            self.seen += 1
            text = loadable_text(drafted.transcript)
            path = _private_file(outside=self.folder)
            write_whole(path, text)
            self.say(f"Stream {self.seen} is not in {self.folder}, since {why}.")
            self.say(f"  It is in {path}, with its words, and only you can read it. Do not share it unread.")

    def _save(self, drafted: Draft) -> None:
        with self._lock:
            self.seen += 1
            if self.only_odd and not drafted.irregularities:
                self.say(f"Stream {self.seen} is regular, and was not saved.")
                return
            path = self._free_path()
            write_whole(path, loadable_text(drafted.transcript))
            self.saved += 1
            self.on_saved(path, drafted)

    def _free_path(self) -> Path:
        stem = time.strftime("%Y%m%d-%H%M%S")
        paths = (self.folder / f"{stem}-{number:03}.yaml" for number in itertools.count(self.seen))
        return next(path for path in paths if not path.exists())


def _private_file(outside: Path) -> Path:
    """A new, empty file in a new folder that only the user can enter. The temporary folder is the last resort."""
    lasting = Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local/state", "llm-conformance")
    for parent in (lasting, Path(tempfile.gettempdir())):
        if parent.is_absolute() and not parent.resolve().is_relative_to(outside.resolve()):
            with contextlib.suppress(OSError):
                parent.mkdir(parents=True, exist_ok=True)
                path = Path(tempfile.mkdtemp(prefix=time.strftime("%Y%m%d-%H%M%S-"), dir=parent), "stream.yaml")
                path.touch(mode=0o600)
                return path
    raise UserError("there is no private folder for a stream that cannot be redacted", "Set XDG_STATE_HOME to one.")


def _endings(stream: CapturedStream) -> list[str]:
    """How the stream ends if its body does so here: first the reference reading, then the tolerated ones."""
    reading = read(stream.protocol, Delivery(frames=[stream.response.body]))
    return [reading.expect.ending, *(other.over(reading.expect).ending for other in reading.tolerate)]


def _is_complete(stream: CapturedStream) -> bool:
    """Whether it has all that its protocol ends a stream with."""
    messages = stream.protocol.framing.split(stream.response.body).messages
    lacks_sentinel = stream.protocol.sentinel and all(message.data != stream.protocol.sentinel for message in messages)
    return not lacks_sentinel and "cut" not in _endings(stream)
