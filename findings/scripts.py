"""Writes findings as scripts with `llm-conformance repro`, and runs each where the suite is not on the path."""

import contextlib
import io
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import click

from findings import NODE_MODULES
from findings.matching import Finding
from llm_conformance import cli
from llm_conformance.model.errors import UserError
from llm_conformance.subjects.environment import sealed_environment

_SECONDS_FOR_A_SCRIPT = 300
# An editable install is a .pth file, which -S leaves unread. PYTHONPATH then brings the libraries back.
_PYTHON = [sys.executable, "-S", "-P"]


def prove(findings: Sequence[Finding], folder: Path) -> list[str]:
    """Writes a script for each finding into `folder`, and says what is wrong with those that do not show the fault."""
    if _run_alone([*_PYTHON, "-c", "import llm_conformance.model"], Path.cwd()).returncode == 0:
        raise UserError("the suite is installed beside the libraries", "Install it with --editable, as make does.")
    folder.mkdir(parents=True, exist_ok=True)
    _link_node_modules(folder)

    by_adapter = defaultdict(list)
    for finding in findings:
        by_adapter[finding.adapter].append(finding)
    # One process writes all of an adapter's scripts, since most of the time goes into importing the library.
    batches = sorted(by_adapter.values(), key=lambda batch: (batch[0].is_node, -len(batch)))  # the slowest first
    with ProcessPoolExecutor(os.cpu_count(), max_tasks_per_child=1) as pool:
        outcomes = pool.map(_prove_batch, batches, [folder] * len(batches))
        return [problem for problems in outcomes for problem in problems]


def _prove_batch(findings: list[Finding], folder: Path) -> list[str]:
    problems = []
    for finding in findings:
        script = folder / _script_name(finding)
        if problem := _write_and_run(finding, script):
            problems.append(f"{finding.adapter}, {finding.test}: {problem}")
    return problems


def _script_name(finding: Finding) -> str:
    stem = "-".join([finding.adapter, *finding.test.split("/"), finding.charge.invariant])
    return f"{stem}.mjs" if finding.is_node else f"{stem}.py"


def _write_and_run(finding: Finding, script: Path) -> str | None:
    """Gives the reason if the command refuses, or if the script does not show the fault."""
    options = ["=".join(finding.adapter_option), f"--invariant={finding.charge.invariant}", f"--out={script}"]
    script.unlink(missing_ok=True)
    try:
        with contextlib.redirect_stdout(io.StringIO()) as said, contextlib.redirect_stderr(io.StringIO()):
            cli.main(["repro", finding.test, *options], standalone_mode=False)
    except click.ClickException as refusal:
        return refusal.message
    if finding.is_gateway:  # the script needs the gateway, so it can only run while the command has that started
        return None if "without the suite, and exited with 1." in said.getvalue() else said.getvalue().strip()
    return why_no_proof(script)


def why_no_proof(script: Path) -> str | None:
    """Runs a copy in an empty folder, so that a path into the checkout leads nowhere. None if it shows its fault."""
    with tempfile.TemporaryDirectory(prefix="llm-conformance-") as name:
        folder = Path(name)
        shutil.copy(script, folder)
        _link_node_modules(folder)
        try:
            done = _run_alone([*(["node"] if script.suffix == ".mjs" else _PYTHON), script.name], folder)
        except subprocess.TimeoutExpired:
            return f"{script} did not end"
    # Python and Node exit with 1 on an uncaught error too.
    if done.returncode == 1 and "The fault is there" in done.stdout:
        return None
    return f"{script} does not show the fault, and exits with {done.returncode}\n{done.stdout}{done.stderr}".rstrip()


def _run_alone(command: list[str], folder: Path) -> subprocess.CompletedProcess[str]:
    libraries = os.pathsep.join({sysconfig.get_path("purelib"), sysconfig.get_path("platlib")})
    with sealed_environment():
        environment = os.environ | {"PYTHONPATH": libraries}
    return subprocess.run(
        command,
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=_SECONDS_FOR_A_SCRIPT,
    )


def _link_node_modules(folder: Path) -> None:
    """Node finds packages from the script's folder."""
    link = folder / "node_modules"
    link.unlink(missing_ok=True)
    link.symlink_to(NODE_MODULES)
