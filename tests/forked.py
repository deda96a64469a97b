"""Runs pytest or `llm-conformance` in a process of its own, without paying for the imports each time.

Hundreds of tests make such a run, and most of one is start-up. So one server imports pytest and the product, reads the
corpus, and forks for each. The child gets the caller's folder and environment. At its end it waits for its threads and
runs its exit handlers, as any program does.

All children have the same modules loaded and the same hash seed. A test about start-up, or about what may differ
between processes, needs `subprocess`.
"""

import atexit
import functools
import gc
import importlib
import json
import os
import pkgutil
import runpy
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

_SECONDS_TO_RUN = 300
_ALSO_IMPORTED = [
    "concurrent.futures.process",
    "encodings.idna",
    "pdb",
    "unittest",
    "urllib.request",
    "xml.etree.ElementTree",
]
_FIRST_ENVIRONMENT = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}  # from before any test has changed it


def run(command, *, cwd=None, env=None, input="", check=False, python=sys.executable):
    """As `subprocess.run` with captured text, for a command that begins with `pytest` or `llm-conformance`."""
    command = list(map(str, command))
    server = _server(python)
    with tempfile.TemporaryDirectory() as folder:
        stdin, stdout, stderr = streams = [Path(folder, name) for name in ("stdin", "stdout", "stderr")]
        stdin.write_text(input)
        job = {
            "command": command,
            "cwd": str(Path(cwd or ".").absolute()),
            "env": dict(os.environ if env is None else env),
            "streams": list(map(str, streams)),
        }
        print(json.dumps(job), file=server.stdin, flush=True)
        answer = server.stdout.readline()
        assert answer, "The server has ended. Its error is in the output of the first test that failed like this."
        status = int(answer)
        done = subprocess.CompletedProcess(command, status, stdout.read_text(), stderr.read_text())
    assert status == 0 or not check, done.stdout + done.stderr
    return done


@functools.cache
def _server(python):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    server = subprocess.Popen([python, "-P", __file__], env=_FIRST_ENVIRONMENT, text=True, **pipes)
    atexit.register(server.communicate)
    return server


def _warm_up():
    import llm_conformance
    from llm_conformance.reports import evidence
    from llm_conformance.transcripts.corpus import Corpus

    for module in pkgutil.walk_packages(llm_conformance.__path__, "llm_conformance."):
        # These need Hypothesis and syrupy, which are plugins too. A run must be the first to import its plugins.
        if module.name not in ("llm_conformance.strategies", "llm_conformance.plugin.snapshots"):
            importlib.import_module(module.name)
    for name in _ALSO_IMPORTED:
        importlib.import_module(name)
    Corpus().select()
    for protocol in llm_conformance.protocols.NAMES:
        evidence._plain_streams(protocol, True)
    # Or each child would copy all this memory when it collects. The plugin would thaw it just before pytest does so.
    gc.freeze()
    gc.unfreeze = lambda: None


def _next_job():
    """Returns in a child, once for each job. The server itself stays in here until its input ends."""
    for line in sys.stdin:
        child = os.fork()
        if child == 0:
            return json.loads(line)
        signal.signal(signal.SIGALRM, lambda *_, child=child: os.kill(child, signal.SIGKILL))
        signal.alarm(_SECONDS_TO_RUN)
        _, status = os.waitpid(child, 0)
        signal.alarm(0)
        print(os.waitstatus_to_exitcode(status), flush=True)
    sys.exit()


def _become(command, cwd, env, streams):
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    for descriptor, (path, mode) in enumerate(zip(streams, "rww", strict=True)):
        with Path(path).open(mode) as file:
            os.dup2(file.fileno(), descriptor)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    tempfile.tempdir = None
    sys.dont_write_bytecode = bool(env.get("PYTHONDONTWRITEBYTECODE"))
    sys.path[:0] = filter(None, env.get("PYTHONPATH", "").split(os.pathsep))
    sys.argv = command
    if command[0] == "pytest":
        sys.path.insert(0, cwd)  # as under `python -m pytest`
        sys.argv.insert(1, "--assert=plain")  # or pytest warns that it is too late to rewrite the plugin
        runpy.run_module("pytest", run_name="__main__")
    else:
        from llm_conformance.cli import main

        main()


def _exit_quickly(status):
    """After the threads and the other exit handlers. Python would go on to free all that the server has loaded."""
    if status:
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(status[0])


if __name__ == "__main__":
    status = []
    atexit.register(_exit_quickly, status)
    _warm_up()
    try:
        _become(**_next_job())
    except SystemExit as ending:
        if isinstance(ending.code, int):
            status.append(ending.code)
        raise
