import codecs
import contextlib
import http.client
import json
import re
import zlib
from typing import ClassVar
from urllib.parse import urlsplit

from llm_conformance import Adapter, Failure
from llm_conformance.model.adapter import FEATURES
from llm_conformance.subjects.loading import subject_for


class HttpError(Exception):
    pass


def as_text(token):
    """A server may send a token that looks like a number as one."""
    return json.dumps(token) if type(token) in (int, float) else token


class Client:
    """HTTP and server-sent events. A protocol's client adds `on_message` and `on_end`, which yield events."""

    protocol: ClassVar[str]
    path: ClassVar[str]
    body: ClassVar = {"stream": True}
    headers: ClassVar = {"accept-encoding": "gzip"}
    view = "events"
    in_process = False
    features = frozenset(FEATURES) - {"usage-details"}  # the clients in usage_details.py convert their counts

    @classmethod
    def subject(cls):
        features = {cls.protocol: cls.features}
        adapter = Adapter(lambda request: cls().stream(request), features, view=cls.view)
        return subject_for(cls.__name__, adapter)

    def stream(self, request):
        self.request = request
        pieces = request.chunks() if self.in_process else self.post(request.base_url + self.path)
        try:
            for event, data in self.messages(self.lines(self.decode(pieces))):
                yield from self.on_message(event, data)
        except HttpError as error:
            yield Failure(str(error))
        else:
            yield from self.on_end()

    def post(self, url):
        host = urlsplit(url).netloc
        with contextlib.closing(http.client.HTTPConnection(host)) as connection:
            connection.request("POST", url.removeprefix(f"http://{host}"), json.dumps(self.body), self.headers)
            with connection.getresponse() as self.response:
                self.check_status(self.response)
                yield from self.decompress(self.reads())

    def reads(self):
        yield from iter(self.response.read1, b"")
        if self.response.length:  # read1() says nothing of a body that is shorter than its Content-Length
            raise http.client.IncompleteRead(b"", self.response.length)

    def decompress(self, pieces):
        if self.response.getheader("content-encoding") != "gzip":
            return pieces
        return map(zlib.decompressobj(wbits=31).decompress, pieces)

    def check_status(self, response):
        if response.status != 200:
            raise HttpError(f"HTTP {response.status}: {b''.join(self.decompress(self.reads())).decode()}")

    def decode(self, pieces):
        return codecs.iterdecode(pieces, "utf-8-sig", "replace")

    def lines(self, texts):
        rest = ""
        for text in texts:
            # A last CR may be half of a CRLF, so it waits for the next read.
            *whole, rest = re.split(r"\r\n|\n|\r(?!\Z)", rest + text)
            yield from whole
        if rest:
            yield rest.removesuffix("\r")

    def field(self, line):
        name, _, value = line.partition(":")
        return name, value.removeprefix(" ")

    def messages(self, lines):
        event, data = None, []
        for line in lines:
            name, value = self.field(line)
            if not line:
                if data:
                    yield event, "\n".join(data)
                event, data = None, []
            elif name == "data":
                data.append(value)
            elif name == "event":
                event = value
        if data:
            yield from self.unterminated(event, "\n".join(data))

    def unterminated(self, event, data):
        """The SSE standard discards a last event that no blank line follows. If it is whole JSON, it is worth using."""
        with contextlib.suppress(ValueError):
            json.loads(data)
            yield event, data

    def on_message(self, event, data):
        raise NotImplementedError

    def on_end(self):
        raise NotImplementedError
