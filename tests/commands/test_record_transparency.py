"""`record` beside a direct connection to the same provider: the application sees the same."""

import contextlib
import datetime
import gzip
import socket
import socketserver
import ssl
import threading
import zlib
from urllib.parse import urlsplit

import httpx
import pytest

from commands.streams import DONE, HELLO, call, chunk, saved
from commands.test_record import stopped

OK = b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\n"
FINISHED = chunk(content="Hi") + chunk("stop")


class Provider(socketserver.StreamRequestHandler):
    """Reads a request's head, and leaves the rest to the test's `answer`."""

    def handle(self):
        self.target = self.rfile.readline().split()[1].decode()
        lines = iter(self.rfile.readline, b"\r\n")
        self.headers = httpx.Headers([line.strip().split(b": ", 1) for line in lines])
        self.server.requests.append(self)
        with contextlib.suppress(OSError):
            self.server.answer(self)

    def read_body(self):
        self.body = self.rfile.read(int(self.headers.get("content-length", 0)))

    def stream(self, body=HELLO, head=OK, ends=True):
        self.read_body()
        self.wfile.write(head + b"Connection: close\r\nTransfer-Encoding: chunked\r\n\r\n")
        self.send_chunk(body)
        if ends:
            self.send_chunk(b"")

    def send_chunk(self, data):
        self.wfile.write(b"%x\r\n%b\r\n" % (len(data), data))


@pytest.fixture
def provider():
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Provider) as server:
        server.requests, server.origin = [], f"http://127.0.0.1:{server.server_address[1]}"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.fixture
def recorder(start, provider, tmp_path):
    class Recorder:
        process, url = start("record", f"--upstream={provider.origin}/v1", "--out=caught", "--keep-words")

        def stop(self):
            self.output, files = stopped(self.process, tmp_path)
            return [saved(file) for file in files]

    return Recorder()


def ask(base_url, content=b"{}", **headers):
    with httpx.Client(trust_env=False, timeout=20, follow_redirects=True) as client:
        return client.post(f"{base_url}/chat/completions", content=content, headers={"Authorization": "k", **headers})


def seen(answer):
    headers = [pair for pair in answer.headers.raw if pair[0] != b"Connection"]
    return answer.status_code, answer.reason_phrase, headers, answer.content


@contextlib.contextmanager
def raw_request(base_url, headers=b"Content-Length: 0\r\n"):
    url = urlsplit(base_url)
    with socket.create_connection((url.hostname, url.port), 20) as client, client.makefile("rwb", 0) as file:
        file.write(b"POST %b/chat/completions HTTP/1.1\r\nHost: a\r\n%b\r\n" % (url.path.encode(), headers))
        yield file


@pytest.mark.parametrize(
    ("location", "target"),
    [
        ("/v1/moved?a=1", "/v1/moved?a=1"),
        ("moved", "/v1/chat/moved"),
        ("../../v2/moved", "/v2/moved"),
        ("{origin}/v1/moved", "/v1/moved"),
        ("{origin}/v10/moved", "/v10/moved"),
    ],
)
def test_a_redirect_leads_to_the_same_place_with_the_same_key(provider, recorder, location, target):
    def answer(request):
        moved = f"HTTP/1.1 307 Moved\r\nLocation: {location.format(origin=provider.origin)}\r\n".encode()
        request.stream() if "moved" in request.target else request.stream(b"moved", moved)

    provider.answer = answer

    assert seen(ask(recorder.url)) == seen(ask(f"{provider.origin}/v1"))
    assert [(request.target, request.headers.get("authorization"), request.body) for request in provider.requests] == [
        ("/v1/chat/completions", "k", b"{}"),
        (target, "k", b"{}"),
    ] * 2
    assert [case.expect.ending for case in recorder.stop()] == ["stop"]


def test_a_redirect_to_another_server_is_left_to_the_application(provider, recorder):
    provider.answer = lambda request: request.stream(b"moved", b"HTTP/1.1 307 Moved\r\nLocation: //a.example/v1\r\n")

    assert httpx.post(f"{recorder.url}/chat", trust_env=False).headers["location"] == "//a.example/v1"
    assert recorder.stop() == []
    assert "another server" in recorder.output


HEADS = {
    "102 and 103": b"HTTP/1.1 102 Processing\r\n\r\nHTTP/1.1 103 Early Hints\r\nLink: </a>\r\n\r\n" + OK,
    "trailing space": OK + b"X-Note: one \r\n",
    "folded": OK + b"X-Note: one\r\n two\r\n",
    "repeated, empty and not ASCII": OK + b"Set-Cookie: a=1\r\nSet-Cookie: b=2\r\nX-Empty:\r\nX-Note: caf\xe9\r\n",
    "named in Connection": OK + b"Connection: X-Hop\r\nX-Hop: 1\r\n",
}


@pytest.mark.parametrize("head", HEADS)
def test_an_unusual_head_passes_and_its_stream_is_saved(provider, recorder, head):
    provider.answer = lambda request: request.stream(head=HEADS[head])

    direct, through = ask(f"{provider.origin}/v1"), ask(recorder.url)

    assert seen(through) == seen(direct)
    assert (through.content, through.headers["connection"]) == (HELLO, direct.headers["connection"])
    assert [(case.expect.ending, case.wire.abort) for case in recorder.stop()] == [("stop", False)]


def test_interim_responses_reach_the_application(provider, recorder):
    provider.answer = lambda request: request.stream(head=HEADS["102 and 103"])

    with raw_request(recorder.url) as answer:
        assert answer.read().startswith(HEADS["102 and 103"])


def test_a_request_header_that_connection_names_stays_named(provider, recorder):
    provider.answer = Provider.stream

    ask(recorder.url, **{"Connection": "keep-alive, X-Hop", "X-Hop": "1"})

    headers = provider.requests[0].headers
    assert (headers["connection"], headers["x-hop"]) == ("X-Hop, close", "1")


def test_an_early_413_reaches_the_application(provider, recorder):
    refusal = b"HTTP/1.1 413 Too Large\r\nContent-Length: 3\r\nConnection: close\r\n\r\nbig"
    provider.answer = lambda request: request.wfile.write(refusal)
    large = b"x" * 2**24

    assert seen(ask(recorder.url, large)) == seen(ask(f"{provider.origin}/v1", large))
    for headers in (b"Content-Length: 999\r\n", b"Content-Length: 999\r\nExpect: 100-continue\r\n"):
        with raw_request(recorder.url, headers) as answer:  # which never sends its body
            assert answer.read() == refusal
    assert recorder.stop() == []


def test_a_large_request_arrives_whole(provider, recorder):
    provider.answer = Provider.stream
    large = bytes(range(256)) * 2**15

    assert ask(recorder.url, large).content == HELLO
    assert provider.requests[0].body == large


ENCODERS = {"zstd": lambda _: b"(\xb5/\xfd", "br": lambda _: b"\x1b", "gzip": gzip.compress, "deflate": zlib.compress}


@pytest.mark.parametrize("accepted", ["gzip, deflate, br, zstd", "zstd", "br;q=1.0, deflate;q=0.5", "*"])
def test_a_stream_is_saved_whatever_the_application_accepts(provider, recorder, accepted):
    def answer(request):
        offered = request.headers["accept-encoding"].replace("*", "zstd")
        name = next((name for name in ENCODERS if name in offered), "identity")
        request.stream(ENCODERS.get(name, bytes)(HELLO), OK + f"Content-Encoding: {name}\r\n".encode())

    provider.answer = answer

    assert ask(recorder.url, **{"Accept-Encoding": accepted}).content == HELLO
    assert [case.expect.ending for case in recorder.stop()] == ["stop"]


def hang_up_after(recorder, data):
    with httpx.stream("POST", f"{recorder.url}/chat/completions", trust_env=False) as answer:
        assert next(answer.iter_raw()) == data


def test_a_call_that_comes_after_the_application_left_at_the_finish_reason_is_saved(provider, recorder):
    def answer(request):
        request.stream(FINISHED, ends=False)
        request.connection.settimeout(1)
        with contextlib.suppress(TimeoutError):
            request.connection.recv(1)  # a proxy that passes the hang-up on does so by now
        request.send_chunk(call("{}", name="lookup") + DONE)
        request.send_chunk(b"")

    provider.answer = answer

    hang_up_after(recorder, FINISHED)
    assert "Wrote" in recorder.process.stdout.readline()

    (case,) = recorder.stop()
    assert ([call.name for call in case.expect.tool_calls], case.wire.abort) == (["lookup"], False)


@pytest.mark.parametrize("sent", [chunk(content="Hi"), FINISHED], ids=["a cancel", "silence after the finish reason"])
@pytest.mark.slow
def test_the_provider_is_hung_up_on_in_the_end_and_not_blamed(provider, recorder, sent):
    hung_up = threading.Event()

    def answer(request):
        request.stream(sent, ends=False)
        request.rfile.read(1)
        hung_up.set()

    provider.answer = answer

    hang_up_after(recorder, sent)

    assert hung_up.wait(20)
    assert ["not the provider's" in case.description for case in recorder.stop()] == [True]


def test_a_response_that_the_application_leaves_before_its_first_byte_is_not_saved(provider, recorder):
    provider.answer = lambda request: (request.wfile.write(OK + b"\r\n"), request.rfile.read(1))

    with raw_request(recorder.url) as answer:
        assert b"200" in answer.readline()

    assert "before its first byte" in recorder.process.stdout.readline()
    assert recorder.stop() == []


def test_a_head_that_is_no_http_is_a_502_and_is_not_saved(provider, recorder):
    provider.answer = lambda request: request.stream(head=OK + b"not a header\r\n")

    assert ask(recorder.url).status_code == 502
    assert recorder.stop() == []


def test_https_with_a_private_authority(start, provider, tmp_path, monkeypatch):
    x509 = pytest.importorskip("cryptography.x509")
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec

    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=localhost")
    lifetime = datetime.datetime(2020, 1, 1), datetime.datetime(2120, 1, 1)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, *lifetime)
    certificate = builder.add_extension(x509.SubjectAlternativeName([x509.DNSName("localhost")]), False)
    encoding, pem = serialization.Encoding.PEM, tmp_path / "localhost.pem"
    pem.write_bytes(
        certificate.sign(key, hashes.SHA256()).public_bytes(encoding)
        + key.private_bytes(encoding, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem)
    accept = provider.get_request
    provider.get_request = lambda: (context.wrap_socket(accept()[0], server_side=True), None)
    provider.answer = Provider.stream
    options = "record", f"--upstream=https://localhost:{provider.server_address[1]}", "--out=caught", "--keep-words"

    assert ask(start(*options)[1]).status_code == 502
    monkeypatch.setenv("SSL_CERT_FILE", str(pem))
    large = bytes(range(256)) * 2**15
    assert ask(start(*options)[1], large).content == HELLO
    assert provider.requests[0].body == large
