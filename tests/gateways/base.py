"""The HTTP of a gateway, and one that passes everything through."""

import contextlib
import http.client
import json
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import ClassVar
from urllib.parse import urlsplit

from llm_conformance import FEATURES, Endpoint, gateway
from llm_conformance.subjects.loading import subject_for_gateway

BROKEN_CONNECTION = (OSError, http.client.HTTPException)


class Gateway:
    """One instance serves one request. `answer` sets the status and the content type, and yields the body."""

    speaks: ClassVar[str]
    asks: ClassVar[str]
    features = frozenset(FEATURES)

    def __init__(self, upstream):
        self.upstream = upstream
        self.status, self.content_type = 200, "text/event-stream"
        self.sockets = []

    @classmethod
    def subject(cls):
        def run(upstream):
            with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
                server.new_gateway = lambda: cls(upstream)
                threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
                yield Endpoint(f"http://127.0.0.1:{server.server_port}", model="{model}")
                server.shutdown()

        return subject_for_gateway(cls.__name__, gateway(cls.speaks, {cls.asks: cls.features})(run))

    def answer(self, path, body):
        raise NotImplementedError

    def pieces(self, path, body):
        """The body as it goes out. To raise one of `BROKEN_CONNECTION` is to cut the client's socket."""
        return self.answer(path, body)

    @contextlib.contextmanager
    def post(self, path, body):
        address = urlsplit(self.upstream.base_url)
        with contextlib.closing(http.client.HTTPConnection(address.netloc)) as connection:
            connection.request("POST", address.path + path, json.dumps(body), {"content-type": "application/json"})
            self.sockets.append(connection.sock)
            with connection.getresponse() as response:
                yield response

    def on_hang_up(self):
        for upstream_socket in self.sockets:
            with contextlib.suppress(OSError):
                upstream_socket.shutdown(socket.SHUT_RDWR)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        self.close_connection = True
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        gateway = self.server.new_gateway()
        threading.Thread(target=self.watch, args=[gateway], daemon=True).start()
        has_begun = False
        with contextlib.suppress(*BROKEN_CONNECTION), contextlib.closing(gateway.pieces(self.path, body)) as pieces:
            for piece in filter(None, pieces):
                has_begun = has_begun or self.begin(gateway)
                self.wfile.write(b"%x\r\n%b\r\n" % (len(piece), piece))
            has_begun = has_begun or self.begin(gateway)
            self.wfile.write(b"0\r\n\r\n")

    def begin(self, gateway):
        self.send_response(gateway.status)
        self.send_header("content-type", gateway.content_type)
        self.send_header("transfer-encoding", "chunked")
        self.send_header("connection", "close")
        self.end_headers()
        return True

    def watch(self, gateway):
        """A client sends nothing after its request, so a read ends only when it hangs up."""
        with contextlib.suppress(OSError):
            self.connection.recv(1)
        gateway.on_hang_up()

    def log_message(self, *arguments):
        pass


def reads(response):
    yield from iter(response.read1, b"")
    if response.length:  # read1() says nothing of a body that is shorter than its Content-Length
        raise http.client.IncompleteRead(b"")


class PassThrough(Gateway):
    """It sends on each read as it comes, and cuts the socket if its upstream does."""

    def answer(self, path, body):
        with self.post(path, body) as response:
            self.status, self.content_type = response.status, response.getheader("content-type", "")
            yield from reads(response)


def pass_through(protocol):
    return type(f"PassThrough[{protocol}]", (PassThrough,), {"speaks": protocol, "asks": protocol})
