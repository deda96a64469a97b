"""`llm-conformance run`, for someone with no pytest project, or with one that must not interfere."""

import os
import re
import shlex
import subprocess
import sysconfig
from pathlib import Path

import pytest

from children.own import CHILD, OWN_CASES, write_case


@pytest.fixture
def shell(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    return lambda line: subprocess.run(line, shell=True, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def test_it_ignores_the_folder_and_its_failures_reproduce_there(shell, monkeypatch):
    write_case("right", "Hello")
    write_case("wrong", "Hello", expected="Goodbye")
    Path("pytest.ini").write_text("[pytest]\naddopts = --no-such-option\nadapter_baseline = no-such-file\n")
    Path("conftest.py").write_text("raise SystemExit('conftest.py was read')")
    Path("test_own.py").write_text("def test_own(): assert False")
    monkeypatch.setenv("PYTEST_ADDOPTS", "--nor-this")
    monkeypatch.setenv("PYTEST_PLUGINS", "no_such_plugin")

    done = shell(f"llm-conformance run --adapter-cmd={shlex.quote(CHILD)} {shlex.join(OWN_CASES)} -q")
    assert (done.returncode, "1 failed, 1 passed in" in done.stdout) == (1, True), done.stdout
    assert not Path(".pytest_cache").exists()

    again = shell(re.search("^Reproduce: (llm-conformance run .*)", done.stdout, re.MULTILINE)[1])
    assert (again.returncode, " 1 failed in" in again.stdout) == (1, True), again.stdout


def test_it_runs_a_python_adapter_by_a_pasted_id(shell):
    done = shell("llm-conformance run llm-conformance::reference::openai-chat/plain-text")
    assert (done.returncode, " 1 passed in" in done.stdout) == (0, True), done.stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [("", "no adapter to run"), ("--adapter-cmd=node adapter.mjs", "takes no path, but got adapter.mjs")],
)
def test_it_never_collects_the_folder(shell, arguments, words):
    done = shell(f"llm-conformance run {arguments}")
    assert (done.returncode, words in done.stdout) == (pytest.ExitCode.USAGE_ERROR, True), done.stdout


def test_the_help_lists_the_plugins_options(shell):
    shown = shell("llm-conformance run --help").stdout
    assert "--adapter-cmd=CMD" in shown
    assert "SUPPRESS" not in shown
