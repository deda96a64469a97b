"""Scripts for known failures of real libraries. The command has run each one by the time that it ends."""

import json
import shlex
from pathlib import Path

import pytest

from matrix.columns import find_columns

ROOT = Path(__file__).parents[2]
NODE = ROOT / "plugins/node"


def first_known(adapter, invariant, beginning):
    known = json.loads(find_columns([adapter])[0].baseline.read_text())["known"][adapter]
    return next(case for case, broken in known.items() if invariant in broken and case.startswith(beginning))


def test_a_shipped_adapter_brings_only_what_its_mode_needs(python_project):
    case = first_known("google-genai", "history-valid", "loop/")
    output = python_project.repro(case, "--invariant=history-valid", adapter="--adapter=google-genai")
    assert "exited with 1" in output
    text = python_project.script.read_text()
    assert "def run_tool(" in text
    assert "vertexai=False" in text
    assert "cancel_at_first_text" not in text
    assert python_project.run_script() == 2  # where the library is not installed


@pytest.mark.toolchain("node")
@pytest.mark.skipif(not (NODE / "vercel/node_modules").exists(), reason="`make matrix-vercel` installs the library")
def test_a_node_adapter_brings_only_its_protocols_provider(python_project):
    command = shlex.join(["node", str(NODE / "vercel/adapter.mjs")])
    output = python_project.repro(first_known("vercel", "honest-ending", "gemini/"), adapter=f"--adapter-cmd={command}")
    assert "exited with 1" in output
    assert "where it can import @ai-sdk/google, ai" in output
