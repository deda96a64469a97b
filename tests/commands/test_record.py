import contextlib
import gzip
import http.server
import signal
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from commands.streams import DONE, HELLO, body_of, chunk, saved, saying
from llm_conformance import protocols
from llm_conformance.transcripts.corpus import Corpus

CREDENTIAL = "opensesame-" * 3
FIRST = chunk(content="Hi")
LATE = FIRST + chunk("stop") + chunk(content="!") + DONE


class Provider(http.server.BaseHTTPRequestHandler):
    """Streams the request's body back. The path says how."""

    protocol_version = "HTTP/1.1"

    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        self.server.requests.append((self.path, self.headers))
        self.send_response(int(self.headers.get("x-status", 200)))
        media_type = "application/json" if "json" in self.path else "text/event-stream"
        self.send_header("Content-Type", self.headers.get("x-type", media_type))
        self.send_header("Set-Cookie", "session=crumb")
        self.send_header("Transfer-Encoding", "chunked")
        if "gzip" in self.path:
            self.send_header("Content-Encoding", "gzip")
            body = gzip.compress(body)
        self.end_headers()
        self.close_connection = True
        with contextlib.suppress(OSError):
            self.wfile.write(b"%x\r\n%b\r\n" % (len(body), body))
            if "together" in self.path:
                self.server.together.wait(20)
            if "hold" in self.path:
                self.rfile.read(1)
            elif "drop" not in self.path:
                self.wfile.write(b"0\r\n\r\n")

    def log_message(self, *arguments):
        pass


@pytest.fixture
def provider():
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Provider) as server:
        server.requests, server.together = [], threading.Barrier(4)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.fixture
def client():
    with httpx.Client(trust_env=False, timeout=20, headers={"Authorization": f"Bearer {CREDENTIAL}"}) as client:
        yield client


def recording(start, provider, *options):
    return start(
        "record", f"--upstream=http://127.0.0.1:{provider.server_port}/v1", "--out=caught", "--keep-words", *options
    )


def stopped(process, folder, how=signal.SIGINT):
    process.send_signal(how)
    output = process.stdout.read()
    assert process.wait() == 0, output
    assert "Traceback" not in output
    return output, sorted((folder / "caught").glob("*"))


def test_traffic_passes_unchanged_and_no_credential_is_kept(start, provider, client, tmp_path):
    process, url = recording(start, provider)
    echo = saying(CREDENTIAL[:9], CREDENTIAL[9:])

    answer = client.post(f"{url}/chat/completions?key={CREDENTIAL}", content=echo, headers={"X-Own": "1"})
    assert (answer.content, answer.headers["set-cookie"]) == (echo, "session=crumb")
    assert client.post(f"{url}/gzip", content=HELLO).content == HELLO
    assert client.post(f"{url}/json", content=b'{"a": 1}').json() == {"a": 1}
    output, files = stopped(process, tmp_path)

    path, headers = provider.requests[0]
    assert path == f"/v1/chat/completions?key={CREDENTIAL}"
    assert (headers["authorization"], headers["x-own"]) == (f"Bearer {CREDENTIAL}", "1")
    assert headers["host"] == f"127.0.0.1:{provider.server_port}"
    assert sorted(saved(file).expect.text for file in files) == ["*" * len(CREDENTIAL), "Grüß dich"]
    everything = output + "".join(file.read_text() for file in files)
    assert "sesa" not in everything
    assert "crumb" not in everything


def test_binary_frames_are_saved_as_events(start, provider, client, tmp_path):
    process, url = recording(start, provider)
    body = protocols.delivery_of(Corpus().get("bedrock-converse/exception-inside-call").transcript).body
    headers = {"x-type": "application/vnd.amazon.eventstream"}

    assert client.post(f"{url}/model/m/converse-stream", content=body, headers=headers).content == body
    _, (file,) = stopped(process, tmp_path)

    assert (len(body_of(file)), saved(file).expect.ending) == (len(body), "error")
    assert all(frame.is_sound for frame in saved(file).wire.frames)


def test_lines_of_json_are_saved_as_they_came_and_a_models_download_is_not(start, provider, client, tmp_path):
    process, url = recording(start, provider)
    body = b'{"message":{"content":"Hi"},"done":false}\n{"error":"the runner has stopped"}'

    for path, content in {"/api/pull": b'{"status":"pulling"}\n{"status":"success"}\n', "/api/chat": body}.items():
        assert client.post(url + path, content=content, headers={"x-type": "application/x-ndjson"}).content == content
    _, (file,) = stopped(process, tmp_path)

    assert (body_of(file), saved(file).protocol, saved(file).expect.ending) == (body, "ollama-chat", "error")


def test_a_whole_reply_is_saved_for_the_mode_non_streamed(start, provider, client, tmp_path):
    process, url = recording(start, provider)
    reply = b'{"choices": [{"index": 0, "message": {"content": "Hi"}, "finish_reason": "stop"}]}'

    client.post(f"{url}/json", content=reply)
    _, (file,) = stopped(process, tmp_path)

    assert (body_of(file), saved(file).wire.streamed, saved(file).expect.text) == (reply, False, "Hi")


def test_only_odd_keeps_the_odd_one_of_concurrent_streams(start, provider, client, tmp_path):
    process, url = recording(start, provider, "--only-odd")
    bodies = [HELLO, LATE, HELLO, HELLO]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda body: client.post(f"{url}/together", content=body).content, bodies)) == bodies
    output, files = stopped(process, tmp_path, signal.SIGTERM)

    assert list(map(body_of, files)) == [LATE]
    assert "Saved 1 of 4 streams" in output


def test_it_does_not_buffer_and_keeps_what_it_has_when_anyone_leaves(start, provider, client, tmp_path):
    process, url = recording(start, provider)

    with pytest.raises(httpx.RemoteProtocolError):
        client.post(f"{url}/drop", content=chunk(content="provider"))
    for body in (chunk(content="application"), HELLO):
        with client.stream("POST", f"{url}/hold", content=body) as answer:
            assert next(answer.iter_raw()) == body
    with client.stream("POST", f"{url}/hold", content=chunk(content="interrupt")) as answer:
        pieces = answer.iter_raw()
        next(pieces)
        _, files = stopped(process, tmp_path)

    kept = {case.expect.text: (case.wire.abort, "not the provider's" in case.description) for case in map(saved, files)}
    assert kept == {
        "provider": (True, False),
        "application": (True, True),
        "interrupt": (True, True),
        "Grüß dich": (False, False),
    }


@pytest.mark.parametrize(
    ("options", "path", "status", "kept"),
    [
        (["--protocol=openai-chat"], "chat/completions", 400, [(400, "Too long.")]),
        (["--protocol=openai-chat"], "chat/completions", 307, []),
        (["--protocol=openai-chat"], "models", 404, []),
        ([], "chat/completions", 400, []),
    ],
)
def test_a_turns_http_error_is_kept_with_a_protocol(start, provider, client, tmp_path, options, path, status, kept):
    process, url = recording(start, provider, *options)
    refusal = b'{"error": {"message": "Too long."}}'

    assert client.post(f"{url}/json/{path}", content=refusal, headers={"X-Status": str(status)}).content == refusal
    output, files = stopped(process, tmp_path)

    assert [(saved(file).wire.status, saved(file).expect.error) for file in files] == kept
    assert ("--protocol" in output) == (not options)


def test_it_forwards_to_its_upstream_only_and_reports_one_that_is_down(start, provider, client, tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        process, url = start("record", f"--upstream=http://127.0.0.1:{closed.getsockname()[1]}", "--out=caught")
        with httpx.Client(proxy=url) as proxied:
            assert proxied.post(f"http://127.0.0.1:{provider.server_port}/", content=HELLO).status_code == 400
        assert client.post(f"{url}/?key={CREDENTIAL}", content=HELLO).status_code == 502
    output, files = stopped(process, tmp_path)

    assert (provider.requests, files) == ([], [])
    assert "did not answer" in output
    assert CREDENTIAL not in output


@pytest.mark.parametrize(
    "upstream", ["llm.example", "ftp://llm.example", f"https://me:{CREDENTIAL}@llm.example", "http://a:b"]
)
def test_a_bad_upstream_is_refused_without_being_repeated(cli, upstream):
    message = cli("record", f"--upstream={upstream}", "--out=caught", code=1).stderr

    assert "--upstream" in message
    assert upstream not in message
