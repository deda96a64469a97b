"""Writes findings as scripts with `llm-conformance repro`, and runs each where the suite is not on the path."""

import contextlib
import os
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from findings.matching import Finding
from llm_conformance.subjects.environment import sealed_environment
from matrix.toolchains import Node, Python, Toolchain

_SECONDS_FOR_A_SCRIPT = 300


def can_have_script(finding: Finding) -> bool:
    """`repro` writes Python and JavaScript."""
    return isinstance(finding.column.toolchain, Python | Node)


def prove(findings: Sequence[Finding], folder: Path) -> list[str]:
    """Writes a script for each finding into `folder`, and says what is wrong with those that do not show the fault."""
    with sealed_environment(), ThreadPoolExecutor(os.cpu_count()) as pool:
        problems = list(pool.map(partial(_write_and_run, folder=folder), findings))
    return [
        f"{finding.column.name}, {finding.test}: {problem}"
        for finding, problem in zip(findings, problems, strict=True)
        if problem
    ]


def _write_and_run(finding: Finding, folder: Path) -> str | None:
    """Gives the reason if the command refuses, or if the script does not show the fault."""
    column, invariant = finding.column, finding.charge.invariant
    is_node = isinstance(column.toolchain, Node) and not column.route
    script = folder / column.name / ("-".join([*finding.test.split("/"), invariant]) + (".mjs" if is_node else ".py"))
    script.parent.mkdir(parents=True, exist_ok=True)
    script.unlink(missing_ok=True)
    if is_node:
        _link_node_modules(script.parent, column.toolchain)

    options = ["=".join(column.adapter_option), f"--invariant={invariant}", f"--out={script}"]
    done = _run([str(column.suite), "repro", finding.test, *options], column.toolchain.root)
    if done.returncode:
        return done.stderr.strip()
    if column.route:  # the script needs the gateway, so it can only run while the command has that started
        return None if "without the suite, and exited with 1." in done.stdout else done.stdout.strip()
    return why_no_proof(script, column.toolchain)


def why_no_proof(script: Path, toolchain: Toolchain) -> str | None:
    """Runs a copy in an empty folder, so that a path into the checkout leads nowhere. None if it shows its fault."""
    with tempfile.TemporaryDirectory(prefix="llm-conformance-") as name:
        folder = Path(name)
        shutil.copy(script, folder)
        try:
            if isinstance(toolchain, Python):
                # The suite is installed by a .pth file, which -S leaves unread. PYTHONPATH brings the library back.
                python = [str(toolchain.python), "-S", "-P"]
                done = _run([*python, script.name], folder, PYTHONPATH=toolchain.site_packages)
            else:
                _link_node_modules(folder, toolchain)
                done = _run(["node", script.name], folder)
        except subprocess.TimeoutExpired:
            return f"{script} did not end"
    # Python and Node exit with 1 on an uncaught error too.
    if done.returncode == 1 and "The fault is there" in done.stdout:
        return None
    return f"{script} does not show the fault, and exits with {done.returncode}\n{done.stdout}{done.stderr}".rstrip()


def _run(command: list[str], folder: Path, **variables: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command,
        cwd=folder,
        env=os.environ | variables,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=_SECONDS_FOR_A_SCRIPT,
    )


def _link_node_modules(folder: Path, toolchain: Toolchain) -> None:
    """Node finds packages from the script's folder."""
    with contextlib.suppress(FileExistsError):
        (folder / "node_modules").symlink_to(toolchain.folder / "node_modules")
