"""A child written from docs/any-language.md with the standard library alone. It reads Chat text.

The stream's text can name a fault to commit, so that a case of the test's own decides when that happens.
"""

import json
import os
import signal
import subprocess
import sys
import time
import urllib.request
from pathlib import Path


def send(**message):
    print(json.dumps(message), flush=True)


def note(file, value):
    with Path(file).open("a") as notes:
        print(value, file=notes)


def start_grandchild():
    note("pids", subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"]).pid)


def commit(fault, replay):
    print(f"about to {fault} \x1b[2J", file=sys.stderr, flush=True)
    match fault:
        case "exit":
            start_grandchild()  # it holds stdout open
            sys.exit(3)
        case "exit-at-second" if replay == 2:
            sys.exit(3)
        case "die":
            os.kill(os.getpid(), signal.SIGKILL)
        case "hang":
            start_grandchild()
            note("hanging", "")
            time.sleep(600)
        case "flood-events":
            while True:
                send(type="text", replay=replay, text="x" * 10_000)
        case "flood-one-line":
            while True:
                sys.stdout.write("x" * 2**20)
        case "flood-stderr":
            sys.stderr.write("noise\n" * 10**6 + "the last words\n")
            sys.exit(1)
        case "rubbish":
            print("Debugger attached.", flush=True)
        case "misspell":
            send(type="tool_call", replay=replay, name="lookup", inputs={})
        case "stale":
            send(type="text", replay=replay - 1, text="")


def answer(request):
    note("requests", json.dumps(request))
    url, replay = request["base_url"] + request["path"], request["replay"]
    with urllib.request.urlopen(url, b"{}") as response:
        chunks = [json.loads(line[5:]) for line in response if line.startswith(b"data: {")]
    for choice in (choice for chunk in chunks for choice in chunk["choices"]):
        text = choice["delta"].get("content") or ""
        send(type="text", replay=replay, text=text)
        if choice.get("finish_reason"):
            send(type="finish", replay=replay, reason=choice["finish_reason"])
        if text.startswith("fault "):
            commit(text.removeprefix("fault "), replay)  # after a right answer, which must not earn it a pass
    send(type="end", replay=replay)


note("pids", os.getpid())
note("starts", json.dumps({name: os.environ.get(name) for name in ("OPENAI_API_KEY", "HTTPS_PROXY")}))
if "--start-once" in sys.argv and len(Path("starts").read_text().splitlines()) > 1:
    sys.exit("the port is taken")
if "--slow-start" in sys.argv:
    time.sleep(1.5)
print("> a launcher's banner")
send(type="hello", version=1, name="stdlib", library="urllib", library_version="3", features={"openai-chat": []})
for line in sys.stdin:
    answer(json.loads(line))
note("farewells", "")
