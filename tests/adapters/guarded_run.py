"""A run of a Python adapter that may reach the replay and nothing else."""

import json
import os
import select
import socket
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

DECOY = "{decoy}"
"""In a setting, the URL of a socket on loopback that stands for any outside service."""

PREFERS_VERTEX = dict.fromkeys(["GOOGLE_GENAI_USE_VERTEXAI", "GOOGLE_GENAI_USE_ENTERPRISE"], "true")
TRACES_MISTRAL = {"MISTRAL_SDK_TELEMETRY": "dedicated", "MISTRAL_OTLP_TRACES_ENDPOINT": DECOY}

_OWN_BASE_URLS = dict.fromkeys(["OPENAI_BASE_URL", "ANTHROPIC_BASE_URL", "GOOGLE_GEMINI_BASE_URL"], DECOY)
_IN_EVERY_MODE = ["*/one-call", "*/http-429", "*/arguments-cut-by-length", "*/text-before-a-pause", "*-after-a-cancel"]


@dataclass
class GuardedRun:
    output: str
    errors: str
    attempts: list[str]
    results: list[dict]


def run_guarded(adapter, folder, settings=None, cases=_IN_EVERY_MODE, warnings="default"):
    """`settings` are a user's environment variables, such as those that switch tracing on."""
    log, report = folder / "attempts.log", folder / "report.json"
    log.touch()
    with socket.create_server(("127.0.0.1", 0)) as decoy:
        port = decoy.getsockname()[1]
        settings = _OWN_BASE_URLS | (settings or {})
        environment = {
            **os.environ,
            **{name: value.format(decoy=f"http://127.0.0.1:{port}") for name, value in settings.items()},
            "GUARD_LOG": str(log),
            "GUARD_DECOY_PORT": str(port),
            "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
            "PYTHONPATH": os.pathsep.join(filter(None, [str(Path(__file__).parent), os.environ.get("PYTHONPATH")])),
        }
        command = [sys.executable, "-W", warnings, "-m", "pytest", "-p", "network_guard", "-p", "llm_conformance"]
        command += ["-W", warnings, f"--adapter={adapter}", f"--adapter-report={report}"]
        command += [f"--adapter-case={case}" for case in cases]
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, timeout=600)
        # Native code passes no audit hook, and LiteLLM downloads its price table from Rust.
        reached = ["the decoy was reached"] if select.select([decoy], [], [], 0)[0] else []
    assert report.exists(), done.stdout + done.stderr
    results = json.loads(report.read_text())["results"]
    assert any(result["outcome"] == "passed" for result in results), done.stdout
    return GuardedRun(done.stdout, done.stderr, log.read_text().splitlines() + reached, results)


def assert_stays_local_and_quiet(adapter, folder, settings=None):
    run = run_guarded(adapter, folder, settings, warnings="error")

    assert run.attempts == [], run.attempts
    assert run.errors == "", run.errors
    assert "ResourceWarning" not in run.output, run.output
