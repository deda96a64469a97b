"""Everything that a reviewer of a transcript would otherwise have to check."""

import contextlib
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from llm_conformance import protocols
from llm_conformance.authoring import secrets, shipped_cases, tolerance
from llm_conformance.authoring.drafting import PLACEHOLDER
from llm_conformance.authoring.tolerance import Problem
from llm_conformance.credentials import find_credentials
from llm_conformance.model.display import shortened
from llm_conformance.model.errors import UserError, choices
from llm_conformance.model.modes import modes_of
from llm_conformance.model.transcript import FORMAT, Case, Expect, Transcript
from llm_conformance.protocols.reading import differing_keys, read
from llm_conformance.protocols.reply_cases import as_reply
from llm_conformance.transcripts import strict_yaml
from llm_conformance.transcripts.corpus import is_shipped
from llm_conformance.transcripts.document import Document
from llm_conformance.transcripts.dumper import flow
from llm_conformance.transcripts.loader import KEYS_HINT, case_as_written

TAGS = (
    "plain",
    "late-content",
    "truncation",
    "tool-identity",
    "tool-arguments",
    "built-in-tools",
    "server-tools",
    "endings",
    "errors",
    "usage",
    "reasoning",
    "content",
    "envelope",
    "framing",
    "history",
    "timing",
    "off-spec",
    "vendor-bug",
)

_NAME = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_SOURCE = re.compile(r"https?://[^\s/]+\.[^\s/]+(/\S*)?")
_PLACEHOLDER = re.compile(rf"\s*({PLACEHOLDER}|FIXME)\b")
_SECRET_HINT = "Write stars over it, in `expect` too, and revoke it if it is real."
_SECRET_HEADER = re.compile("authorization|cookie|api-key", re.IGNORECASE)


@dataclass(frozen=True)
class Remarks:
    problems: list[UserError]
    """What the file's author must mend."""
    notes: list[UserError] = field(default_factory=list)
    """Where the suite has to catch up with the case. That is a maintainer's work, and fails nothing."""


class Linter:
    """Remembers the files that it has seen, to find duplicates among them and the `others`."""

    def __init__(self, others: list[Path]) -> None:
        self._others: dict[str, list[Path]] = {}
        for other in others:
            self._others.setdefault(other.parent.name, []).append(other)
        self._ids: dict[str, Path] = {}
        self._wires: dict[object, Path] = {}

    def _remember(self, case: Case, path: Path) -> tuple[Path, Path]:
        """The first files with this case's id, and with its wire."""
        delivery = protocols.delivery_of(case.transcript)
        transcript = case.transcript
        # The same bytes are another case if the replay waits in them, or answers other requests.
        beside = replace(delivery, frames=[]), transcript.wire.hold, transcript.retry, transcript.model, transcript.next
        wire = transcript.protocol, delivery.body, repr(beside)
        return self._ids.setdefault(case.id, path), self._wires.setdefault(wire, path)

    def check(self, path: Path) -> Remarks:
        try:
            document = Document(path)
            document.require_format(FORMAT)
        except UserError as error:
            return Remarks([error])
        try:
            case = case_as_written(document)
        except UserError as error:
            mismatches = document.mismatches(Transcript, KEYS_HINT) or [error]
            return Remarks([*_lookalikes(document), *mismatches, *_secrets_in_text(document)[0]])

        transcript, delivery = case.transcript, protocols.delivery_of(case.transcript)
        protocol = protocols.get(transcript.protocol).for_body(delivery)
        reading = read(protocol, delivery)
        leaks, seen = _secrets_in_text(document)
        on_wire = secrets.in_stream(protocol, delivery.body, reading.expect)
        hidden = {secret: kind for secret, kind in on_wire.items() if secret not in seen}
        problems = [
            *self._duplicates(case, path),
            *_naming(transcript, path),
            *_story(transcript),
            *_unsupported_sender(transcript),
            *_disagreements_with_reader(transcript, reading.expect, quote=not (leaks or hidden)),
            *tolerance.problems(transcript, reading),
            *_problems_of_retry(transcript, quote=not leaks),
            *_problems_of_reply(transcript),
            *_secrets_on_wire(transcript, hidden),
        ]
        notes = list(_misreadings(transcript, reading.expect))
        if is_shipped(path):
            problems += shipped_cases.problems(transcript, reading, path)
            notes += shipped_cases.notes(transcript)
        errors = [document.error(*problem) for problem in problems]
        return Remarks([*_lookalikes(document), *errors, *leaks], [document.error(*note) for note in notes])

    def _duplicates(self, case: Case, path: Path) -> Iterator[Problem]:
        for other in self._others.pop(case.transcript.protocol, []):
            with contextlib.suppress(UserError):  # its problems were not asked for
                self._remember(case_as_written(Document(other)), other)
        same_id, same_wire = self._remember(case, path)
        if not same_id.samefile(path):
            yield ["protocol"], f"the id {case.id} is also that of {same_id}", "Rename the file."
        if not same_wire.samefile(path):
            yield ["wire"], f"the wire is the same as that of {same_wire}", "Keep one of them."


def _problems_of_retry(transcript: Transcript, *, quote: bool) -> Iterator[Problem]:
    if transcript.retry is None:
        return
    protocol = protocols.get(transcript.protocol)
    expect = read(protocol, protocol.delivery(transcript.retry.wire)).expect
    for key in differing_keys(transcript.retry.expect, expect):
        yield ["retry", "expect", key], _disagreement(key, expect, quote=quote), "Mend it, or the wire."


def _problems_of_reply(transcript: Transcript) -> Iterator[Problem]:
    """A reply that is written from `expect` is judged by it, so it must say the same."""
    if not transcript.wire.streamed or "non-streamed" not in modes_of(transcript):
        return
    reply = as_reply(transcript)
    if reply is transcript:
        return
    expect = read(protocols.get(reply.protocol), protocols.delivery_of(reply)).expect
    for key in differing_keys(reply.expect, expect):
        hint = "Take the case out of that mode, or write the reply in a file of its own, with `streamed: false`."
        yield ["expect", key], f"no reply in the mode `non-streamed` has this `expect.{key}`", hint


def _naming(transcript: Transcript, path: Path) -> Iterator[Problem]:
    if not _NAME.fullmatch(path.stem):
        yield [], "the file's name is not lower-case words with hyphens", "Name it after the fault: late-tool.yaml."
    folder = path.resolve().parent.name
    if folder in protocols.NAMES and folder != transcript.protocol:
        yield ["protocol"], f"a case of {transcript.protocol} is in the folder {folder}", "Move the file."
    for index, tag in enumerate(transcript.tags):
        if tag not in TAGS:
            yield ["tags", index], f"unknown tag {tag}", choices(tag, TAGS, "Tags")


def _story(transcript: Transcript) -> Iterator[Problem]:
    for key in ("title", "description", "provider"):
        if _PLACEHOLDER.match(getattr(transcript, key) or ""):
            yield [key], f"`{key}` is still a placeholder", "Write it."
    for index, other in enumerate(transcript.tolerate):
        if _PLACEHOLDER.match(other.why):
            yield ["tolerate", index, "why"], "`why` is still a placeholder", "Write it."
    for index, source in enumerate(transcript.sources):
        if not _SOURCE.fullmatch(source):
            yield ["sources", index], "a source is not a web address", "Give the URL of the report or the recording."


def _unsupported_sender(transcript: Transcript) -> Iterator[Problem]:
    if transcript.sender == "compatible" and not transcript.provider:
        yield ["sender"], "`sender: compatible` needs `provider`", "Name the server or gateway that sends this."
    if transcript.sender in ("compatible", "guarded") and not transcript.sources:
        hint = "Cite the report or the fix, or write `sender: unknown`."
        yield ["sender"], f"`sender: {transcript.sender}` needs `sources`", hint


def _as_its_format_has_it(read: Expect, transcript: Transcript) -> Expect:
    """Format 1 cannot hold the details of a usage, so there the file's own word on such a usage stands."""
    if transcript.format < 2 and read.usage and read.usage.has_details:
        return replace(read, usage=transcript.expect.usage)
    return read


def _disagreements_with_reader(transcript: Transcript, read: Expect, *, quote: bool) -> Iterator[Problem]:
    read = _as_its_format_has_it(read, transcript)
    for key in differing_keys(transcript.expect, read):
        if key not in transcript.reader_misreads:
            hint = f"Mend it, or the wire. If the reader is the one that is wrong, write `reader_misreads: [{key}]`."
            yield ["expect", key], _disagreement(key, read, quote=quote), hint


def _disagreement(key: str, read: Expect, *, quote: bool) -> str:
    reads = f": it reads {shortened(flow(getattr(read, key)), 200)}" if quote else ""
    return f"the reference reader disagrees with `expect.{key}`{reads}"


def _misreadings(transcript: Transcript, read: Expect) -> Iterator[Problem]:
    for index, key in enumerate(transcript.reader_misreads):
        at: list[str | int] = ["reader_misreads", index]
        if key in differing_keys(transcript.expect, read):
            hint = "Check it against the wire. The reference reader has yet to learn this quirk."
            yield at, f"`expect.{key}` has no second opinion", hint
        else:
            yield at, f"the reference reader agrees with `expect.{key}`", "Take the key out of `reader_misreads`."


def _lookalikes(document: Document) -> Iterator[UserError]:
    """A frame that is pasted from Python's output would send `"True"` for `true`."""
    for line, word in strict_yaml.lookalikes(document.text):
        message = f"{document.path}:{line}: {word} without quotes is read as text"
        yield UserError(message, "Write true, false or null as in JSON, or quote the word.")


def _secrets_in_text(document: Document) -> tuple[list[UserError], set[str]]:
    """Comments too, so it reads the file's lines. No message repeats the secret."""
    errors = []
    seen: set[str] = set()
    for number, line in enumerate(document.text.split("\n"), 1):
        found = find_credentials(line)
        seen |= found.keys()
        message = f"{document.path}:{number}: a secret is left here"
        errors += [UserError(f"{message}: {kind}", _SECRET_HINT) for kind in dict.fromkeys(found.values())]
    return errors, seen


def _secrets_on_wire(transcript: Transcript, hidden: dict[str, str]) -> Iterator[Problem]:
    for kind in dict.fromkeys(hidden.values()):
        yield ["wire", "frames"], f"a secret is left in pieces across the frames: {kind}", _SECRET_HINT
    for name in filter(_SECRET_HEADER.search, transcript.wire.headers):
        yield ["wire", "headers", name], f"the header {name} carries a secret", "Remove it."
