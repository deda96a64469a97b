"""`import` on a protocol whose body is lines of JSON, and so looks like a log of any other."""

import json

import pytest

from commands.streams import body_of, saved
from commands.test_import_layouts import all_bodies, har, imported, lines, written
from llm_conformance.model.turn import End, Say

BODY = written("ollama-chat", Say("Grüß "), Say("dich"), End("stop", 1, 2))
FIRST = BODY.splitlines(keepends=True)[0]
LINES = BODY.decode().splitlines()
URL = "http://localhost:11434/api/chat"
COMMAND = f"""$ curl {URL} -d '{{"model": "m", "messages": [{{"role": "user", "content": "Hi"}}]}}'\n""".encode()
HEAD = b"HTTP/1.1 200 OK\r\nContent-Type: application/x-ndjson\r\n\r\n"
ERROR = b'{"error":"the model runner has stopped"}\n'


def recorded(body, media_type="application/x-ndjson"):
    """A browser's export, which has the body exactly."""
    document = har({"text": body.decode()}, url=URL)
    document["log"]["entries"][0]["response"]["headers"] = [{"name": "Content-Type", "value": media_type}]
    return document


LAYOUTS = {
    "the body": BODY,
    "without its last newline": BODY.rstrip(),
    "saved with a BOM and CRLF": b"\xef\xbb\xbf" + BODY.replace(b"\n", b"\r\n"),
    "curl": COMMAND + BODY + b"$ ",
    "curl -i": COMMAND + HEAD + BODY,
    "through jq": lines(json.dumps(json.loads(line), indent=2) for line in LINES),
    "an array": f"[{','.join(LINES)}]",
    "a log": lines(f"12:00:01 DEBUG chunk {line}\n12:00:01 INFO tick" for line in LINES),
    "relayed as events": lines(f"data: {line}\n" for line in LINES),
    "a browser's export": recorded(BODY),
    "a browser's export of events": recorded(lines(f"data: {line}\n" for line in LINES).encode(), "text/event-stream"),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_body_and_nothing_else(cli, layout):
    assert all_bodies(cli, LAYOUTS[layout])[0] == [BODY]
    assert (saved("case-0.yaml").protocol, saved("case-0.yaml").expect.text) == ("ollama-chat", "Grüß dich")


@pytest.mark.parametrize("wrap", [bytes, HEAD.__add__, recorded], ids=["the body", "curl -i", "a browser's export"])
@pytest.mark.parametrize(("body", "ending"), [(FIRST + ERROR, "error"), (BODY[:-40], "cut"), (FIRST + FIRST, "cut")])
def test_a_stream_that_fails_keeps_its_end(cli, wrap, body, ending):
    imported(cli, wrap(body))

    assert (body_of("case.yaml"), saved("case.yaml").expect.ending) == (body, ending)


@pytest.mark.parametrize("body", [ERROR, FIRST, b"\n" + BODY + b"{oops\n"])
def test_a_recorded_body_keeps_every_byte(cli, body):
    imported(cli, recorded(body))

    assert (body_of("case.yaml"), saved("case.yaml").wire.streamed) == (body, True)


def test_exact_takes_a_bom_for_the_servers(cli):
    imported(cli, b"\xef\xbb\xbf" + BODY, "--exact")

    assert (saved("case.yaml").protocol, body_of("case.yaml")) == ("ollama-chat", b"\xef\xbb\xbf" + BODY)


def test_one_line_is_a_reply_unless_its_type_says_otherwise(cli):
    imported(cli, LINES[-1])
    assert not saved("case.yaml").wire.streamed

    imported(cli, HEAD + LINES[-1].encode() + b"\n")
    assert (saved("case.yaml").wire.streamed, saved("case.yaml").tolerate[1:]) == (True, [])


def test_one_line_that_leaves_the_turn_open_is_a_stream_if_it_ends_as_a_streams_lines_do(cli):
    imported(cli, FIRST)
    assert (body_of("case.yaml"), saved("case.yaml").wire.streamed) == (FIRST, True)

    for reply in (FIRST.rstrip(), recorded(FIRST, "application/json"), LINES[-1] + "\n"):
        imported(cli, reply)
        assert not saved("case.yaml").wire.streamed


@pytest.mark.parametrize(
    "capture",
    [recorded(b'data: {"type":"text-delta","delta":"Hi"}\n\n', "text/event-stream"), recorded(b'{"a":1}\n{"a":2}\n')],
)
def test_an_applications_own_endpoint_of_the_same_name_is_refused(cli, capture):
    assert "Error" in imported(cli, capture, code=1).stderr


def test_a_broken_line_in_the_middle_is_named(cli):
    assert "event 2 is not whole JSON, at line 2" in imported(cli, FIRST + FIRST[:-9] + b"\n" + BODY, code=1).stderr
