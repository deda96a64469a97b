import json
from dataclasses import dataclass

import pytest

from llm_conformance.replay.replayer import Replayer


@pytest.fixture(scope="session")
def replayer():
    with Replayer() as shared:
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
    """Runs pytest as a user does, in a process and a folder of its own. Other plugins load only if `-p` names them."""
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.setenv("COLUMNS", "120")

    def run(*arguments, report=True):
        path = pytester.path / "last-report.json"
        path.unlink(missing_ok=True)
        reporting = [f"--adapter-report={path}"] if report else []
        done = pytester.runpytest_subprocess("-p", "llm_conformance", *arguments, *reporting, timeout=600)
        results = json.loads(path.read_text())["results"] if path.exists() else []
        return Run(done.ret, "\n".join(done.outlines + done.errlines), results)

    return run
