import json
import os
import shutil
import sys
from pathlib import Path

import pytest

import forked
from children.own import is_running
from llm_conformance import free_port, gateway_process

PROJECT = Path(__file__).parent / "project"


@pytest.fixture(autouse=True)
def _project(pytester):
    """A user's folder, with a gateway in `relay.py` and the functions that start it in `routes.py`."""
    shutil.copytree(PROJECT, pytester.path, dirs_exist_ok=True)


@pytest.fixture
def notes(pytester):
    """What the relay has written down: its `started`, the `requests` that it got, and the statuses of `late` ones."""

    def read(name):
        path = pytester.path / f"{name}.jsonl"
        return [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []

    return read


@pytest.fixture
def survivors(notes):
    return lambda: [start["pid"] for start in notes("started") if is_running(start["pid"])]


@pytest.fixture
def running():
    """Starts a relay that the suite knows nothing of. Gives its base URL and the port at which it asks."""
    started = []

    def start(way=""):
        port = free_port()
        started.append(gateway_process([sys.executable, "relay.py", "{port}", f"http://127.0.0.1:{port}", way]))
        return f"{started[-1].__enter__()}/v1", port

    yield start
    for process in started:
        process.__exit__(None, None, None)


@pytest.fixture
def command():
    def run(*arguments, **environment):
        done = forked.run(["llm-conformance", *arguments], env=os.environ | environment)
        print(done.stdout + done.stderr)
        return done

    return run
