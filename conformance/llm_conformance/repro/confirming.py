"""Writes a recording's script and runs it once. A script that disagrees with the suite is never handed out."""

import contextlib
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from llm_conformance import protocols
from llm_conformance.credentials import mask_credentials
from llm_conformance.model.display import shortened
from llm_conformance.model.errors import UserError
from llm_conformance.repro import NoScript, scripts
from llm_conformance.repro.checks import Check, check_for
from llm_conformance.repro.literals import JavaScript, Language, Python
from llm_conformance.repro.node_source import NodeAdapter
from llm_conformance.repro.python_modules import SHIPPED_ADAPTERS, STOOD_IN_FOR
from llm_conformance.repro.python_source import python_source
from llm_conformance.repro.recording import Recording
from llm_conformance.subjects import Subject
from llm_conformance.subjects.environment import sealed_environment
from llm_conformance.subjects.loading import load_adapter
from llm_conformance.transcripts.corpus import is_shipped

# With None in `sys.modules`, an import fails as if nothing of that name were installed.
_WITHOUT_THE_SUITE = (
    "import json, runpy, sys; sys.path[:], hidden = json.loads(sys.argv[1]); "
    "sys.modules.update(dict.fromkeys(hidden)); runpy.run_path(sys.argv[2], run_name='__main__')"
)


@dataclass(frozen=True)
class Repro:
    """A script, and what its one run showed."""

    recording: Recording
    check: Check
    text: str
    program: str
    """What runs it."""
    needs: list[str]
    """The packages and files that it imports."""
    output: str


@dataclass(frozen=True)
class _Draft:
    text: str
    program: str
    needs: list[str]
    command: list[str]
    """It takes the script's path as its last argument."""


def language_of(subject: Subject) -> type[Language]:
    """Raises `NoScript` for an adapter in any other."""
    if subject.target:
        return Python
    NodeAdapter(subject)
    return JavaScript


def confirmed_repro(recording: Recording, out: Path) -> Repro:
    """`out` is where the script is meant to be, which is not written."""
    _refuse_secrets(recording)
    check = check_for(recording)
    problems = []
    for prunes in (True, False):  # pruning guesses which names hold the request, so the whole adapter gets a turn too
        draft = (
            _python_draft(recording, check, out, prunes)
            if recording.subject.target
            else _node_draft(recording, check, out, prunes)
        )
        _refuse_own_folders(draft.text)
        status, output, errors = _run(draft, out, recording)
        problem = _disagreement(recording, status, output, errors)
        if problem is None:
            return Repro(recording, check, draft.text, draft.program, draft.needs, output)
        problems.append(problem)
    raise NoScript(problems[-1], "A script that disagrees with the suite could accuse the library falsely.")


def _python_draft(recording: Recording, check: Check, out: Path, prunes: bool) -> _Draft:
    subject = recording.subject
    assert subject.target
    load_adapter(subject.target)  # an isolated one has been imported only in its child
    source = python_source(subject.target, subject.library, recording.script, scripts.reserved_names(Python), prunes)
    if out.stem in source.imported or out.stem in sys.stdlib_module_names:
        raise UserError(f"a script named {out.name} would hide the module {out.stem}", "Choose another name.")
    hidden = [*STOOD_IN_FOR, SHIPPED_ADAPTERS, *(name for name in source.taken_in if "." not in name)]
    given = json.dumps([[str(folder) for folder in sys.path], hidden])
    command = [sys.executable, "-P", "-c", _WITHOUT_THE_SUITE, given]
    return _Draft(scripts.python_script(recording, check, source), "python", sorted(source.imported), command)


def _node_draft(recording: Recording, check: Check, out: Path, prunes: bool) -> _Draft:
    adapter = NodeAdapter(recording.subject)
    source = adapter.source(recording.script if prunes else None, out, scripts.reserved_names(JavaScript))
    text = scripts.node_script(recording, check, source.code)
    return _Draft(text, "node", sorted(source.imported), adapter.command_for_a_draft_of(out))


def _run(draft: _Draft, out: Path, recording: Recording) -> tuple[int | None, str, str]:
    """Gives the exit status, or None after a hang, with what it wrote to stdout and to stderr."""
    with sealed_environment():
        environment = os.environ | {"PYTHONIOENCODING": "utf-8:backslashreplace"}
    seconds = scripts.START_SECONDS + 3 * scripts.seconds_for(recording)
    with _draft_file(draft.text, out.suffix) as file:
        try:
            done = subprocess.run(
                [*draft.command, str(file)],
                env=environment,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=seconds,
            )
        except subprocess.TimeoutExpired:
            return None, "", ""
        except OSError as error:
            raise NoScript(f"{draft.command[0]} cannot be started: {error.strerror}") from None
    output, errors = (each.decode(errors="replace").replace(str(file), out.name) for each in (done.stdout, done.stderr))
    return done.returncode, output, errors


@contextlib.contextmanager
def _draft_file(text: str, suffix: str) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="llm-conformance-") as folder:
        file = Path(folder, f"llm-conformance-draft{suffix}").resolve()
        file.write_text(text, "utf-8", "backslashreplace", newline="\n")
        yield file


def _disagreement(recording: Recording, status: int | None, output: str, errors: str) -> str | None:
    violation, raised = recording.violation, recording.trial.log.raised
    verdict = f"the suite finds {violation.invariant} broken" if violation else "the suite passes the test"
    lines = [line.strip() for line in output.splitlines()]
    conclusions = [line for line in lines if line.startswith(("The fault is", "Cannot tell"))]
    if status is None:
        return f"{verdict}, but the script did not end"
    if status != (1 if violation else 0) or not conclusions:
        error_lines = [line for line in errors.splitlines() if "Error" in line and not line.startswith(" ")]
        said = shortened(mask_credentials(" ".join([*conclusions[-1:], *error_lines[-1:]])), 400)
        return f"{verdict}, but the script exits with {status}. {said}".strip()
    # A script that fails for a reason of its own must not pass for one that shows the library's failure.
    is_about_failure = violation is not None and any(fault.about == "failure" for fault in violation.faults)
    if is_about_failure and raised and raised.kind not in output + errors:
        return f"{verdict}, but in the script the library fails with something else than {raised.kind}"
    return None


def _refuse_secrets(recording: Recording) -> None:
    """A script has the wire's exact bytes, so it cannot mask any."""
    case = recording.trial.case
    if not (case.path and is_shipped(case.path)):
        wires = [case.transcript.wire, *([case.transcript.retry.wire] if case.transcript.retry else [])]
        for delivery in map(protocols.get(case.transcript.protocol).delivery, wires):
            headers = "".join(f"{name}: {value}\n" for name, value in delivery.headers.items())
            text = headers + delivery.body.decode(errors="replace") + str(case.transcript.expect)
            if mask_credentials(text) != text:
                raise NoScript(f"{case.id} holds a credential", "`llm-conformance lint` shows it. Take it out first.")


def _refuse_own_folders(text: str) -> None:
    for folder in (Path.cwd(), Path.home()):
        if len(folder.parts) > 2 and f"{folder}{os.sep}" in text:
            raise NoScript(
                f"the adapter's code names a path below {folder}", "Nobody else has that. Take it out first."
            )
