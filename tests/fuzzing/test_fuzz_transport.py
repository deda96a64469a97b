"""What the property `transport` and the keys `gzip` and `delimited_by` put on the socket, and what they may ask."""

import base64
import contextlib
import gzip
import http.client
import json
import zlib
from urllib.parse import urlsplit

import pytest
from msgspec.structs import replace

from clients.base import HttpError
from clients.openai_chat import ChatClient
from fuzzing.probing import new_search
from llm_conformance import Adapter, Finish, protocols
from llm_conformance.fuzz import transport, turns
from llm_conformance.fuzz.samples import Sample, StreamBuilder
from llm_conformance.model.errors import UserError
from llm_conformance.replay.scripting import script_for
from llm_conformance.subjects.loading import subject_for
from llm_conformance.transcripts.corpus import Corpus
from llm_conformance.transcripts.dumper import dump
from llm_conformance.transcripts.loader import load_case

BUILDER = StreamBuilder(protocols.get("openai-chat"))
GZIP = {"accept-encoding": "gzip"}


def carried(*variations, **changes):
    return BUILDER.transcript(Sample(turns.UNICODE, variations=variations, **changes))


PLAIN = protocols.delivery_of(carried())

each_compressed_stream = pytest.mark.parametrize(
    "transcript",
    [
        carried(transport.WHOLE, transport.LENGTH),
        carried(transport.FLUSHED, transport.CLOSE),
        Corpus().get("anthropic-messages/gzip-body").transcript,
    ],
    ids=["whole", "flushed", "gzip-body"],
)


@pytest.fixture
def during_replay(runner):
    """Calls a function with the request of a transcript's replay, and gives its result."""

    def run(transcript, function):
        results = []

        def stream(request):
            results.append(function(request))
            yield Finish("stop")

        runner.replay(subject_for("a", Adapter(stream, {transcript.protocol: []})), script_for(transcript))
        return results[0]

    return run


@pytest.fixture
def fetch(during_replay):
    """Gives a response's headers, its reads as they came, and whether its body was whole."""

    def post(request, headers):
        url = urlsplit(request.base_url)
        with contextlib.closing(http.client.HTTPConnection(url.netloc)) as connection:
            connection.putrequest("POST", url.path, skip_accept_encoding=True)
            for header in headers.items():
                connection.putheader(*header)
            connection.endheaders()
            with connection.getresponse() as response:
                reads = []
                try:
                    reads.extend(iter(response.read1, b""))
                except http.client.IncompleteRead:
                    return response.headers, reads, False
                return response.headers, reads, not response.length

    return lambda transcript, headers: during_replay(transcript, lambda request: post(request, headers))


@each_compressed_stream
@pytest.mark.parametrize(
    "accepted", [None, "", "identity", "br, zstd", "x-gzipped", "gzip;q=0", "*, gzip; q=0.0", "gzip;q=0.5, identity"]
)
def test_no_client_gets_gzip_that_it_did_not_ask_for(fetch, transcript, accepted):
    headers, reads, _ = fetch(transcript, {} if accepted is None else {"accept-encoding": accepted})
    assert (headers["content-encoding"], b"".join(reads)) == (None, protocols.delivery_of(transcript).body)


@each_compressed_stream
@pytest.mark.parametrize("accepted", ["gzip", "br, GZip, deflate", "gzip;q=0.5, identity;q=0.1", "*"])
def test_a_client_that_asks_for_gzip_gets_it(fetch, transcript, accepted):
    headers, reads, is_whole = fetch(transcript, {"accept-encoding": accepted})
    assert (headers["content-encoding"], is_whole) == ("gzip", True)
    assert gzip.decompress(b"".join(reads)) == protocols.delivery_of(transcript).body


@each_compressed_stream
def test_chunks_and_exact_pieces_are_always_plain(during_replay, fetch, transcript):
    pieces = protocols.delivery_of(transcript).pieces
    assert during_replay(transcript, lambda request: list(request.chunks())) == pieces

    headers, reads, _ = fetch(transcript, GZIP | {"llm-conformance-pieces": "1"})
    described = json.loads(b"".join(reads))
    assert "content-encoding" not in {*map(str.lower, headers), *described["headers"]}
    assert list(map(base64.b64decode, described["pieces"])) == pieces


def test_flushed_gzip_gives_each_event_as_it_comes(fetch):
    _, reads, _ = fetch(carried(transport.FLUSHED), GZIP)
    assert list(map(zlib.decompressobj(wbits=31).decompress, reads)) == [*PLAIN.frames, b""]


@pytest.mark.parametrize(("variation", "length"), [(transport.LENGTH, str(len(PLAIN.body))), (transport.CLOSE, None)])
def test_a_body_without_chunks(fetch, variation, length):
    headers, reads, is_whole = fetch(carried(variation), {})
    assert (headers["transfer-encoding"], headers["content-length"]) == (None, length)
    assert (b"".join(reads), is_whole) == (PLAIN.body, True)


@pytest.mark.parametrize("delimiter", [transport.LENGTH, transport.CLOSE])
@pytest.mark.parametrize("compression", [transport.WHOLE, transport.FLUSHED])
def test_a_cut_socket_shows_in_any_transport_and_loses_nothing_that_was_sent(fetch, compression, delimiter):
    _, reads, is_whole = fetch(carried(compression, delimiter, stop=300, abort=True), GZIP)
    assert (zlib.decompressobj(wbits=31).decompress(b"".join(reads)), is_whole) == (PLAIN.body[:300], False)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"gzip": "whole", "headers": {"Content-Encoding": "gzip"}}, "the replay sets `content-encoding`"),
        ({"delimited_by": "close", "abort": True}, "no client can tell a cut socket"),
        ({"delimited_by": "length", "status": 204, "frames": []}, "allows no body"),
    ],
)
def test_a_transport_that_cannot_be_sent_is_refused(tmp_path, changes, message):
    transcript = carried()
    (tmp_path / "a.yaml").write_text(dump(replace(transcript, wire=replace(transcript.wire, **changes))), "utf-8")
    with pytest.raises(UserError, match=message):
        load_case(tmp_path / "a.yaml")


@pytest.mark.parametrize(
    ("refused", "broken"),
    [("text/event-stream", {"survives": "must"}), ("Text/Event-Stream; Charset=UTF-8", {})],
)
def test_only_a_content_type_that_no_server_is_known_to_send_may_be_refused(runner, refused, broken):
    class Refuses(ChatClient):
        def check_status(self, response):
            if response.getheader("content-type") == refused:
                raise HttpError("this is no stream")

    findings = new_search(runner, Refuses.subject(), "transport").run()
    assert {found.violation.invariant: found.violation.level for found in findings} == broken


def test_a_client_that_ends_in_silence_at_a_rare_content_type_breaks_a_should(runner):
    class ReadsNothing(ChatClient):
        def reads(self):
            return super().reads() if "event-stream" in self.response.getheader("content-type") else iter(())

        def outcome(self):
            return super().outcome() if self.reason or self.failure else Finish("stop")

    findings = new_search(runner, ReadsNothing.subject(), "transport").run()
    assert {found.violation.invariant: found.violation.level for found in findings}["text-kept"] == "should"
