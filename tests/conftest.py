import gc
import json
import os
import shutil
import signal
import subprocess
import sys
from dataclasses import dataclass

import pytest

import forked
from llm_conformance.runner import Runner
from sweeps import share  # noqa: F401 (a fixture)

pytest_plugins = ["new_cases"]

# `make test-oldest` points this at an environment with the oldest versions that the project allows.
PYTHON = os.environ.get("PYTHON_UNDER_TEST", sys.executable)

# A shell has its background jobs ignore Ctrl-C, and the processes that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Many containers set this, and each process that a test starts would then compile the product anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


def pytest_runtest_setup(item):
    for marker in item.iter_markers("toolchain"):
        for program in marker.args:
            if not shutil.which(program):
                pytest.skip(f"{program} is not installed")


@pytest.fixture(scope="module", autouse=True)
def _short_collections():
    """Each replay that waits for a hang-up collects garbage, and would walk all the SDKs' types and all the tests."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session")
def runner():
    with Runner() as shared:
        yield shared


@dataclass
class Run:
    status: int
    output: str
    results: list[dict]

    def result(self, case, adapter=None):
        (found,) = (row for row in self.results if row["case"] == case and adapter in (None, row["adapter"]))
        return found

    def broken(self, case, adapter=None):
        return [violation["invariant"] for violation in self.result(case, adapter)["violations"]]


@pytest.fixture
def run_pytest(pytester, monkeypatch):
    """Runs pytest as a user does, in a process and a folder of its own. Other plugins load only if `-p` names them.

    The process is forked, unless it is to be `fresh` or to start under a `wrapper`.
    """
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.setenv("COLUMNS", "120")
    monkeypatch.delenv("CI", raising=False)  # or pytest repeats each failure whole in its short summary
    monkeypatch.delenv("PYTEST_XDIST_WORKER", raising=False)  # or syrupy takes the inner run for a worker

    def run(*arguments, report=True, folder=pytester.path, fresh=False, wrapper=()):
        path = folder / "last-report.json"
        path.unlink(missing_ok=True)
        reporting = [f"--adapter-report={path}"] if report else []
        command = ["pytest", "-p", "llm_conformance", *arguments, *reporting]
        if fresh or wrapper:
            command = [*wrapper, PYTHON, "-m", *command]
            done = subprocess.run(command, capture_output=True, text=True, timeout=600, stdin=subprocess.DEVNULL)
        else:
            done = forked.run(command, python=PYTHON)
        print(output := done.stdout + done.stderr)
        results = json.loads(path.read_text())["results"] if path.exists() else []
        return Run(done.returncode, output.rstrip("\n"), results)

    return run
