"""`repro` and `save-output` for a gateway."""

import base64
import os
import subprocess
import sys
from pathlib import Path

import pytest

from llm_conformance.transcripts.loader import load_case

KEY = "gw-7Hq2Lx9Rt4Vb8Nm3"


def run_script(url, port):
    """With no site-packages, so that it can import neither the suite nor anything else."""
    script = [sys.executable, "-I", "-S", "repro.py", url, f"--port={port}"]
    done = subprocess.run(script, capture_output=True, text=True, timeout=120)
    print(done.stdout + done.stderr)
    return done


@pytest.mark.parametrize(
    ("way", "test", "when_mended"),
    [
        ("hides-limit", "openai-chat/length", 0),
        ("miscounts", "openai-chat/plain-text", 0),
        ("drops-reasoning", "loop/openai-chat/deepseek-reasoning-with-call", 2),
    ],
)
def test_the_script_tells_the_faulty_gateway_from_a_mended_one(command, running, way, test, when_mended):
    url, port = running(way)
    gateway = [f"--adapter-gateway={url}", "--adapter-route=openai-chat:openai-chat", f"--adapter-port={port}"]
    more = ["--adapter-features=tools,loop", "--adapter-model={model}", f"--adapter-header=X-Auth-Token:{KEY}"]
    written = command("repro", test, *gateway, *more, "--issue", LLM_CONFORMANCE_GATEWAY_KEY=KEY)

    assert "It was run once without the suite, and exited with 1" in written.stdout
    assert KEY not in Path("repro.py").read_text() + Path("repro.md").read_text()
    assert "wire out" in Path("repro.md").read_text()
    faulty, mended, broken = run_script(url, port), run_script(*running()), run_script(*running("always-fails"))
    assert (faulty.returncode, mended.returncode, broken.returncode) == (1, when_mended, 2)
    assert "The fault is there" in faulty.stdout
    assert "does something else now" in broken.stdout


def test_a_header_that_names_the_upstream_names_the_scripts_provider(command, running, notes):
    command("repro", "openai-chat/length", "--adapter=routes:hides_limit")
    url, port = running()
    run_script(url, port)

    assert notes("requests")[-1]["headers"]["x-upstream"] == f"http://127.0.0.1:{port}/v1"


def test_made_up_ids_do_not_hide_the_fault_from_the_script(command):
    written = command(
        "repro", "loop/openai-chat/one-call", "--adapter=routes:renames_calls", "--invariant=state-returned"
    )

    assert "exited with 1" in written.stdout


def test_nor_do_counts_that_the_gateway_estimates_from_the_prompt(command):
    gateway = "--adapter=routes:estimates_and_hides_limit"
    written = command("repro", "openai-chat/length", gateway, "--invariant=honest-ending")

    assert "exited with 1" in written.stdout


def test_the_script_follows_a_translated_conversation(command):
    written = command(
        "repro", "follow-up/openai-chat/whole-call-then-cut-call", "--adapter=mypkg.gateway_conformance:messages"
    )

    assert "exited with 0" in written.stdout


@pytest.mark.parametrize("test", ["openai-chat/socket-cut", "openai-chat/http-429", "gemini/one-call"])
def test_the_script_plays_the_wire_as_the_replay_does(command, test):
    route = "gemini" if test.startswith("gemini") else "chat"

    assert "exited with 0" in command("repro", test, f"--adapter=routes:{route}").stdout


@pytest.mark.toolchain("curl")
def test_without_a_url_the_script_prints_a_curl_command_that_works(command, running):
    command("repro", "openai-chat/length", "--adapter=routes:hides_limit")
    url, port = running("hides-limit")

    with subprocess.Popen([sys.executable, "repro.py", f"--port={port}"], stdout=subprocess.PIPE, text=True) as script:
        try:
            curl = next(line for line in script.stdout if line.startswith("curl"))
            environment = os.environ | {"GATEWAY": url, "no_proxy": "127.0.0.1"}
            answer = subprocess.run(["sh", "-c", curl], capture_output=True, text=True, env=environment, timeout=60)
        finally:
            script.kill()
    assert '"finish_reason":"stop"' in answer.stdout


def test_a_saved_output_is_a_recorded_case_that_tests_clients(command, run_pytest):
    told = ["--source=https://example.com/relay/issues/1", "--tag=tool-identity", "--out=no-index.yaml"]
    saved = command("save-output", "openai-chat/one-call", "--adapter=routes:drops_index", *told)

    assert "Malformed: choices[].delta.tool_calls[].index is missing" in saved.stdout
    transcript = load_case(Path("no-index.yaml")).transcript
    assert (transcript.provenance, transcript.sender, transcript.provider) == ("recorded", "compatible", "relay")
    assert '"tool_calls":[{"id":"call_1"' in transcript.wire.frames[1].data
    assert command("lint", "no-index.yaml").returncode == 0
    run = run_pytest("--adapter=reference", "--adapter-corpus=no-index.yaml", "--adapter-case=openai-chat/no-index")
    assert [row["outcome"] for row in run.results] == ["passed"]


def test_secrets_that_the_gateway_quotes_are_in_no_script_and_no_saved_output(command, running):
    secrets = ["sk-1234", "Otter.Plum", "Walnut.Fig", "Heron.Pear", "Maple.Yew"]
    Path("secrets.txt").write_text(" ".join(secrets))
    url, port = running("quotes-secrets")
    options = [f"--adapter-gateway={url}", "--adapter-route=openai-chat:openai-chat", f"--adapter-port={port}"]
    options += [
        "--adapter-key=sk-1234",
        "--adapter-header=X-Auth-Token: Otter.Plum",
        "--adapter-header=Cookie: sid=Walnut.Fig; theme=dark",
        f"--adapter-header=Proxy-Authorization: Basic {base64.b64encode(b'me:Heron.Pear').decode()}",
        '--adapter-header=X-Config: {"api_key": "Maple.Yew"}',
    ]

    for name, out in [("save-output", "out.yaml"), ("repro", "repro.py")]:
        done = command(name, "openai-chat/length", *options, f"--out={out}")
        shown = Path(out).read_text() + done.stdout + done.stderr
        assert '"debug":"***' in shown
        assert [secret for secret in secrets if secret in shown] == []


@pytest.mark.parametrize(
    ("adapter", "words"),
    [("reference", "is no gateway"), ("routes:does_not_start", "relay: config.yaml has no models")],
)
def test_there_is_no_output_to_save_without_a_working_gateway(command, adapter, words):
    saved = command("save-output", "openai-chat/one-call", f"--adapter={adapter}", "--out=out.yaml")

    assert (saved.returncode, Path("out.yaml").exists()) == (1, False)
    assert words in saved.stderr
