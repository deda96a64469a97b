"""A pytest plugin that keeps these tests green when all that fails them is a case that no maintainer has reviewed.

Many tests replay the whole corpus to the suite's own right clients, gateways and grammars. A new quirk may well be new
to those too, and to teach them is no work for the case's contributor. So tests that fail are run once more, on a copy
of the engine whose corpus lacks the new cases. If they all pass there, their failures are listed for a maintainer and
the run succeeds. After `python -m matrix accept` no case is new, and they fail the run like any other.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from matrix import CHECKOUT
from matrix.reviewed import unreviewed

MARKER = "fails_on_new_cases"
OUTCOME = "for a maintainer"


def pytest_addoption(parser):
    parser.addoption("--strict-cases", action="store_true", help="Fail on a case that nobody has reviewed, too.")


def pytest_configure(config):
    config.addinivalue_line("markers", f"{MARKER}: checks what a case's contributor must mend, so is never excused.")
    if not config.getoption("strict_cases") and not hasattr(config, "workerinput"):
        config.pluginmanager.register(NewCases(config))


def new_cases():
    """Without those of a protocol that is new itself, since whoever adds that writes its clients too."""
    new = unreviewed()
    cases = {f"{path.parent.name}/{path.stem}" for path in CHECKOUT.glob("corpus/*/*.*")}
    known_protocols = {case.partition("/")[0] for case in cases - new}
    return sorted(case for case in new if case.partition("/")[0] in known_protocols)


def copy_engine(folder, without):
    """The engine reads the corpus and the harnesses that lie beside it."""
    shutil.copytree(CHECKOUT / "conformance", folder / "conformance")
    shutil.copytree(CHECKOUT / "corpus", folder / "corpus")
    (folder / "plugins").symlink_to(CHECKOUT / "plugins")
    for case in without:
        for file in folder.glob(f"corpus/{case}.*"):
            file.unlink()


def environment_with_engine_in(folder):
    paths = [str(folder / "conformance"), os.environ.get("PYTHONPATH")]
    return os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, paths))}


class NewCases:
    def __init__(self, config):
        self._config = config
        self._failures = []
        self._summary = []

    def pytest_runtest_logreport(self, report):
        if report.failed:
            self._failures.append(report)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtestloop(self, session):
        result = yield
        if self._may_be_excused(session) and (cases := new_cases()):
            again = self._run_again_without(cases)
            if again.returncode == 0:
                self._excuse(session, cases)
            else:
                self._summary = ["Tests fail without the new cases too:", *again.stdout.splitlines()]
        return result

    def pytest_terminal_summary(self, terminalreporter):
        if self._summary:
            terminalreporter.section("new cases")
            terminalreporter.line("\n".join(self._summary))

    def _may_be_excused(self, session):
        if not self._failures or session.testsfailed != len(self._failures):  # the rest are errors of collection
            return False
        return all(report.fspath.endswith(".py") and MARKER not in report.keywords for report in self._failures)

    def _run_again_without(self, cases):
        """Each function runs with all its parameters, since their ids may change with the corpus."""
        functions = sorted({report.nodeid.partition("[")[0] for report in self._failures})
        options = ["--strict-cases", "-q", "--tb=no", "-m", self._config.getoption("markexpr")]
        if workers := self._config.getoption("numprocesses", None):
            options.append(f"--numprocesses={workers}")
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            copy_engine(folder, without=cases)
            command = [sys.executable, "-m", "pytest", *options, "-o", f"cache_dir={folder / 'cache'}", *functions]
            environment = environment_with_engine_in(folder)
            return subprocess.run(command, cwd=self._config.rootpath, env=environment, capture_output=True, text=True)

    def _excuse(self, session, cases):
        session.testsfailed = 0
        outcomes = self._config.pluginmanager.get_plugin("terminalreporter").stats
        outcomes[OUTCOME] = [*outcomes.pop("failed", []), *outcomes.pop("error", [])]
        self._summary = [
            f"These tests fail only with {', '.join(cases)}.",
            "A contributor need do nothing. `pytest --strict-cases --last-failed` shows a maintainer all of each.",
        ]
        for report in self._failures:
            self._summary += ["", report.nodeid, *(f"    {line[:200]}" for line in reason_for(report)[:4])]
        if page := os.environ.get("GITHUB_STEP_SUMMARY"):
            block = "".join(f"    {line}\n" for line in self._summary)  # as code, since it may quote a case
            with Path(page).open("a", encoding="utf-8") as file:
                file.write(f"### The suite's own tests on new cases\n\n{block}\n")


def reason_for(report):
    crash = getattr(report.longrepr, "reprcrash", None)
    return (crash.message if crash else report.longreprtext).splitlines()
