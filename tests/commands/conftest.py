import re
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from llm_conformance.cli import main


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """Runs the command in an empty folder, and checks its exit code. A traceback fails the test."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, code=0, stdin=None):
        result = CliRunner().invoke(main, list(map(str, arguments)), input=stdin, catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result

    return run


@pytest.fixture
def start(tmp_path):
    """Starts a subcommand that serves, in a process of its own, and gives the process and its first URL."""
    processes = []

    def start(*arguments):
        command = [Path(sys.executable).with_name("llm-conformance"), *arguments]
        process = subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        processes.append(process)
        return process, next(url[0] for line in process.stdout if (url := re.search(r"http://\S+", line)))

    yield start
    for process in processes:
        process.kill()
        process.wait()
        process.stdout.close()
