"""What the tests of children share: their own cases, and a look at the processes that a child noted."""

import json
import shlex
import subprocess
import sys
import time
from pathlib import Path

CHILD = shlex.join([sys.executable, "-S", str(Path(__file__).with_name("stdlib_child.py"))])
OWN_CASES = ("--adapter-corpus=cases", "--adapter-case=*/own-*")


def write_case(name, text, expected=None, cuts=None):
    """Writes the case openai-chat/own-<name> below the current folder."""
    frame = {"data": {"choices": [{"index": 0, "delta": {"content": text}, "finish_reason": "stop"}]}}
    transcript = {
        "format": 1,
        "title": "A secret title",
        "protocol": "openai-chat",
        "provenance": "synthetic",
        "description": "One frame of text.",
        "wire": {"frames": [frame, {"data": "[DONE]"}], "cuts": cuts},
        "expect": {"text": expected or text, "ending": "stop"},
    }
    Path("cases").mkdir(exist_ok=True)
    Path(f"cases/own-{name}.json").write_text(json.dumps(transcript))
    return f"openai-chat/own-{name}"


def notes(file):
    return Path(file).read_text().splitlines() if Path(file).exists() else []


def survivors():
    """The noted processes that still run. A zombie does not: it only waits for whoever has adopted it."""
    listed = subprocess.run(["ps", "-o", "stat=,pid=", "-p", ",".join(notes("pids"))], capture_output=True, text=True)
    assert not listed.stderr
    return [line for line in listed.stdout.splitlines() if not line.strip().startswith("Z")]


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)
