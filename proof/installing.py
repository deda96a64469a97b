"""Installs a release in a folder of its own, once."""

import json
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from matrix import CHECKOUT
from matrix.columns import find_columns
from proof.pairs import Release

_QUOTED_LINES = 8


class StepFailed(Exception):
    """An install or a run gave no verdicts."""


def install(release: Release, folder: Path) -> None:
    installer = {"python": _install_python, "node": _install_node, "go": _install_go}[release.language]
    # A Python environment holds the suite too, so it is stale when the suite's requirements are.
    inputs = [CHECKOUT / "pyproject.toml", _constraints(release)] if release.language == "python" else []
    recipe = "\n".join([repr(release.pins), *(path.read_text(encoding="utf-8") for path in inputs)])
    stamp = folder / "installed"
    if stamp.exists() and stamp.read_text(encoding="utf-8") == recipe:
        return
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    installer(release, folder)
    stamp.write_text(recipe, encoding="utf-8")


def _constraints(release: Release) -> Path:
    return find_columns([release.adapter])[0].toolchain.folder / "constraints.txt"


def _install_python(release: Release, folder: Path) -> None:
    """Whatever the release does not pin has the version in the library's folder."""
    pins = dict(release.pins)
    pinned = {_canonical(package) for package in pins}
    lines = _constraints(release).read_text(encoding="utf-8").splitlines()
    kept = [line for line in lines if _canonical(line.partition("==")[0]) not in pinned]
    (folder / "constraints.txt").write_text("\n".join(kept), encoding="utf-8")
    run_step([sys.executable, "-m", "uv", "venv", f"--python={sys.executable}", "venv"], folder, "install.log")
    pip = [sys.executable, "-m", "uv", "pip", "install", "--python=venv", "--constraints=constraints.txt"]
    requirements = [f"{package}=={version}" for package, version in pins.items()]
    run_step([*pip, f"--editable={CHECKOUT}", *requirements], folder, "install.log")


def _canonical(package: str) -> str:
    return package.lower().replace("_", "-")


def _install_node(release: Release, folder: Path) -> None:
    """A pin is an override too, so that it holds where the package is another's dependency."""
    manifest = {"private": True, "dependencies": dict(release.pins), "overrides": dict(release.pins)}
    (folder / "package.json").write_text(json.dumps(manifest, indent=2), encoding="utf-8")
    run_step(["npm", "install", "--ignore-scripts", "--no-audit", "--no-fund"], folder, "install.log")


def _install_go(release: Release, folder: Path) -> None:
    """Go takes the oldest version of each other module that the release allows, so that needs no pin."""
    run_step(["go", "mod", "init", "proof"], folder, "install.log")
    harness = ["-require=llmconformance/harness@v0.0.0", "-replace=llmconformance/harness=./harness"]
    run_step(["go", "mod", "edit", *harness], folder, "install.log")
    shutil.copytree(CHECKOUT / "plugins/go/harness", folder / "harness")
    run_step(["go", "get", *(f"{module}@v{version}" for module, version in release.pins)], folder, "install.log")


def run_step(command: Sequence[str], folder: Path, log_name: str, good_codes: Sequence[int] = (0,)) -> None:
    log = folder / log_name
    try:
        with log.open("wb") as output:
            done = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    except OSError as error:
        raise StepFailed(f"{command[0]} cannot start: {error.strerror}") from None
    if done.returncode not in good_codes:
        last_lines = log.read_text(encoding="utf-8", errors="replace").strip().splitlines()[-_QUOTED_LINES:]
        raise StepFailed("\n".join([f"{Path(command[0]).name} exited with {done.returncode}; see {log}", *last_lines]))
