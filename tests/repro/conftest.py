import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import forked

HERE = Path(__file__).parent
NO_BYTECODE = {"PYTHONDONTWRITEBYTECODE": "1"}  # which could hide a release that comes within the same second


class Project:
    """A folder with a small library, in Python and for Node, and its adapters."""

    def __init__(self, folder, language):
        self.folder = folder
        self.is_python = language == "python"
        shutil.copytree(HERE / "project", folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copy(HERE.parents[1] / "plugins/node/harness.mjs", folder)
        package = folder / "node_modules/tinyllm"
        package.mkdir(parents=True)
        (package / "package.json").write_text('{"name": "tinyllm", "version": "1.0.0", "exports": "./tinyllm.mjs"}')
        shutil.move(folder / "tinyllm.mjs", package)
        self.library = folder / "tinyllm/__init__.py" if self.is_python else package / "tinyllm.mjs"
        self.script = folder / ("repro.py" if self.is_python else "repro.mjs")

    def release(self, *faults):
        self.library.write_text(re.sub(r"FAULTS = \[.*\]", f"FAULTS = {json.dumps(faults)}", self.library.read_text()))

    def repro(self, case, *options, adapter=None, code=0):
        default = "--adapter=tinyllm.conformance:stream" if self.is_python else "--adapter-cmd=node adapter.mjs"
        command = ["llm-conformance", "repro", case, adapter or default, *options]
        done = forked.run(command, cwd=self.folder, env=os.environ | NO_BYTECODE)
        output = done.stdout + done.stderr
        assert done.returncode == code, output
        assert "Traceback" not in output
        return output

    def run_script(self, **variables):
        """With -S and -E, nothing is importable but the standard library and this folder."""
        program = [sys.executable, "-S", "-E", "-B"] if self.is_python else ["node"]
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        command, environment = [*program, self.script.name], os.environ | variables
        done = subprocess.run(command, cwd=self.folder, env=environment, timeout=300, **streams)
        print(done.stdout)
        self.output = done.stdout
        return done.returncode


@pytest.fixture(params=["python", pytest.param("node", marks=pytest.mark.toolchain("node"))])
def project(request, tmp_path):
    return Project(tmp_path, request.param)


@pytest.fixture
def python_project(tmp_path):
    return Project(tmp_path, "python")
