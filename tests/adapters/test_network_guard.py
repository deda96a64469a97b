from adapters.guarded_run import run_guarded

LEAKY_ADAPTER = """
import contextlib, os, socket, sys
from llm_conformance_adapters.reference import stream

with contextlib.suppress(OSError), socket.socket() as connection:
    connection.connect(("127.0.0.1", int(os.environ["GUARD_DECOY_PORT"])))
with contextlib.suppress(OSError):
    sys.audit("socket.getaddrinfo", "telemetry.invalid", 443, 0, 0, 0)  # the event alone: nothing is looked up
"""


def test_the_guard_notices_an_attempt_that_is_swallowed(tmp_path):
    (tmp_path / "leaky.py").write_text(LEAKY_ADAPTER)

    run = run_guarded("leaky:stream", tmp_path, cases=["openai-chat/plain-text"])

    assert [result["outcome"] for result in run.results] == ["passed"]
    assert [attempt.split()[:2] for attempt in run.attempts] == [
        ["socket.connect", "127.0.0.1"],
        ["socket.getaddrinfo", "telemetry.invalid"],
    ]
