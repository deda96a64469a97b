"""What the tests of children share: their own cases, and a look at the processes that a child noted."""

import json
import os
import shlex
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


def is_running(pid):
    """A zombie is not: it only waits for whoever has adopted it. Slim images have no `ps` to ask."""
    try:
        os.kill(pid, 0)
        return sys.platform != "linux" or "\nState:\tZ" not in Path(f"/proc/{pid}/status").read_text()
    except (ProcessLookupError, FileNotFoundError):
        return False


def survivors():
    return [pid for pid in notes("pids") if is_running(int(pid))]


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)
