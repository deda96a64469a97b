"""`import` on captures as people keep them: documents of any layout, and events in other text."""

import gzip
import io
import json
import re
from pathlib import Path

import pytest

from commands.streams import DONE, HELLO, body_of, call, chunk, saved, saying
from commands.test_import import HEAD, URL, as_yaml, b64, vcrpy
from llm_conformance import protocols
from llm_conformance.captures import sections
from llm_conformance.captures.files import read_responses
from llm_conformance.captures.streams import find_streams
from llm_conformance.framing import ndjson, sse
from llm_conformance.model import json_values
from llm_conformance.model.turn import End, Say
from llm_conformance.transcripts.corpus import Corpus

KEPT = Path(__file__).with_name("kept")
TEXT = HELLO.decode()
DATA = [message.data for message in sse.split(HELLO).messages]
VALUES = [json.loads(data) for data in DATA[:-1]]
PRIVATE = "Tr0ub4dor3xyz"
# A prompt may quote a stream.
REQUEST = {"model": "m", "stream": True, "messages": [{"role": "user", "content": saying(PRIVATE).decode()}]}
SENT = {"Authorization": f"Bearer {PRIVATE}"}
SSE = {"Content-Type": "text/event-stream"}
COMMAND = f"curl -N {URL} -u bob:{PRIVATE} -d '{json.dumps(REQUEST)}'\n"
NAMED = [[], ["--protocol=openai-chat"]]


def imported(cli, data, *options, code=0):
    if not isinstance(data, str | bytes):
        data = json.dumps(data, indent=1)
    Path("capture").write_bytes(data.encode() if isinstance(data, str) else data)
    return cli("import", "capture", "--out=case.yaml", "--force", "--keep-words", *options, code=code)


def all_bodies(cli, data, *options):
    output = imported(cli, data, "--all", *options).stdout
    return [body_of(path) for path in sorted(Path().glob("case-*.yaml"))], output


def lines(items):
    return "".join(f"{item}\n" for item in items)


def pieces(data, size=50):
    return [data[start : start + size] for start in range(0, len(data), size)]


def written(name, *steps):
    protocol = protocols.get(name)
    return protocol.delivery(protocol.write(steps, "1")).body


@pytest.mark.parametrize("options", [*NAMED, ["--exact"]])
def test_two_runs_of_curl_are_two_responses_with_nothing_of_either_command(cli, options):
    bodies, output = all_bodies(cli, (KEPT / "curl-twice.txt").read_bytes(), *options)

    assert [saved(f"case-{number}.yaml").expect.text for number in range(len(bodies))] == ["hi", "again"]
    assert [(len(sse.split(body).messages), sse.split(body).stray) for body in bodies] == [(3, "")] * 2
    assert output.count("Dropped 1 line ") == 2


@pytest.mark.parametrize("options", NAMED)
@pytest.mark.parametrize("name", ["nock.json", "wiremock.json"])
def test_a_stub_gives_its_response_alone(cli, name, options):
    imported(cli, (KEPT / name).read_bytes(), *options)

    assert (saved("case.yaml").expect.text, len(saved("case.yaml").wire.frames)) == ("High tide is at six.", 4)


@pytest.mark.parametrize(
    ("name", "dropped"),
    [("trailing-space.txt", 0), ("noblank-comment.txt", 0), ("timestamps.log", 5), ("chrome-eventstream.txt", 5)],
)
def test_a_log_gives_the_same_turn_as_a_clean_one(cli, name, dropped):
    output = imported(cli, (KEPT / name).read_bytes()).stdout

    case = saved("case.yaml")
    assert (case.expect.text, case.expect.ending, case.tolerate) == ("Café in Paris", "tool_calls", [])
    assert [(call.name, call.input) for call in case.expect.tool_calls] == [("lookup", {"city": "Paris"})]
    assert body_of("case.yaml").endswith(b"}\n\n" + DONE)
    assert re.findall(r"Dropped (\d+) lines", output) == ([str(dropped)] if dropped else [])
    assert "Irregular" not in output


def nock(response, **more):
    request = {"scope": "https://llm.example", "path": "/v1/chat/completions", "body": REQUEST, "reqheaders": SENT}
    return [{**request, "status": 200, "response": response, "rawHeaders": [*SSE, *SSE.values()], **more}]


def wiremock(**response):
    headers = {name: {"equalTo": value} for name, value in SENT.items()}
    request = {"url": URL, "headers": headers, "bodyPatterns": [{"equalToJson": json.dumps(REQUEST)}]}
    return {"mappings": [{"request": request, "response": {"status": 200, "headers": SSE, **response}}]}


def har(*contents, url=URL, status=200):
    headers = [{"name": name, "value": value} for name, value in SENT.items()]
    request = {"url": url, "headers": headers, "postData": {"mimeType": "a", "text": json.dumps(REQUEST)}}
    entries = [{"request": request, "response": {"status": status, "content": content}} for content in contents]
    return {"log": {"entries": entries}}


WITH_REQUEST = {
    "nock": nock(TEXT),
    "nock, in hex chunks": nock([piece.hex() for piece in pieces(gzip.compress(HELLO))]),
    "WireMock": wiremock(body=TEXT),
    "WireMock, in base64": wiremock(base64Body=b64(HELLO)),
    "HAR": har({"text": TEXT}),
    "Polly.js, in base64 chunks": har({"encoding": "base64", "text": json.dumps(list(map(b64, pieces(HELLO))))}),
    "vcrpy": as_yaml(
        {
            "interactions": [
                {
                    "request": {"uri": URL, "headers": {k: [v] for k, v in SENT.items()}, "body": json.dumps(REQUEST)},
                    "response": {"status": {"code": 200}, "body": {"string": TEXT}},
                }
            ]
        }
    ),
    "flat": {"url": URL, "request_headers": SENT, "request_body": REQUEST, "status_code": 200, "body": TEXT},
    "no status": {"request": {"url": URL, "headers": SENT, "json": REQUEST}, "response": TEXT},
    "any key": {"request": {"url": URL, "headers": SENT, "json": REQUEST}, "what came": {"raw": TEXT}},
    "one exchange a line": lines(map(json.dumps, nock({"data": []}, rawHeaders=[]) + nock(TEXT))),
    "curl": f"$ curl {URL} \\\n -H 'Authorization: Bearer {PRIVATE}' \\\n -d '{json.dumps(REQUEST, indent=1)}'\n{TEXT}",
    "curl -v": (
        f"$ curl -v {URL} -d '{json.dumps(REQUEST)}'\n* Connected\n> POST /v1/chat/completions HTTP/2\n"
        f"> authorization: Bearer {PRIVATE}\n>\n< HTTP/2 200\n< content-type: text/event-stream\n<\n"
        + TEXT.replace("\n\n", "\n\n{ [5 bytes data]\n")
        + "* Connection #0 left intact\n"
    ),
}
HOME_MADE = {
    "beside its request": {**REQUEST, "output": TEXT},
    "deep": {"tests": {"greets": {"turns": [{"prompt": saying(PRIVATE).decode(), "sse": TEXT}]}}},
    "chunks": {"request": REQUEST, "chunks": pieces(TEXT)},
    "chunks alone": pieces(TEXT),
    "timed chunks": {"request": REQUEST, "stream": [{"ms": 1, "piece": piece} for piece in pieces(TEXT)]},
    "lines": {"request": REQUEST, "response": {"status": 200, "lines": TEXT.splitlines()}},
    "events": {"request": REQUEST, "response": {"events": DATA}},
    "gzipped": {"response": b64(gzip.compress(HELLO)), "signature": "a" * 32 + "a=a="},
    "wrapped events": [{"event": None, "data": data, "at": 1} for data in DATA],
    "base64": {"recorded": b64(HELLO)},
    "YAML": as_yaml({"name": "greets", "sent": REQUEST, "got": TEXT}),
    "YAML list": as_yaml([{"sent": REQUEST, "got": {"status": 200, "text": TEXT}}]),
    "a notebook's output": {"outputs": [{"text": f"$ {COMMAND}{TEXT}$ ".splitlines(keepends=True)}]},
    "Docker's log": lines(json.dumps({"log": line, "stream": "stdout"}) for line in TEXT.splitlines(keepends=True)),
    "a structured log": lines(
        map(json.dumps, [{"msg": "asking", "body": REQUEST}, *({"msg": "got", "chunk": data} for data in DATA)])
    ),
}
LOGS = {
    "indented": lines(f"    {line}" for line in TEXT.splitlines()),
    "quoted in a mail": lines(f"> {line}" for line in TEXT.splitlines()),
    "labelled": lines(f"chunk: {data}" for data in DATA),
    "under a key": "response:\n" + lines(f"  {line}" for line in TEXT.splitlines()),
    "coloured": lines(f"\x1b[2mapp-1 |\x1b[0m \x1b[32mdata: {data}\x1b[0m" for data in DATA),
    "Python's lines": lines(map(repr, HELLO.splitlines())),
    "Python's chunks": f"DEBUG got {HELLO!r}\n",
    "logfmt": lines(f"level=debug msg={json.dumps(f'data: {data}', ensure_ascii=False)} n=1" for data in DATA),
    "on one line": TEXT.replace("\n", " "),
    "both raw and parsed": lines(f"raw data: {data}\nparsed {data}" for data in DATA),
    "among an application's lines": lines(
        f'INFO user data: {{"password": "{PRIVATE}"}}\nERROR {{"error": "{PRIVATE}"}}\nBuild [DONE]\nDEBUG data: {data}'
        for data in DATA
    ),
    "among structured lines": lines(f'{{"level": "error", "error": "{PRIVATE}", "id": 1}}\n{data}' for data in DATA[:1])
    + lines(DATA[1:]),
    "below its request": lines([json.dumps(REQUEST), *DATA]),
    "below its request as data": f"data: {json.dumps(REQUEST)}\n\n{TEXT}",
    "below a here-document": f"$ ./ask <<EOF\ndata: {PRIVATE}\n\n: {PRIVATE}\nEOF\n{TEXT}",
    "below an unknown prompt": f"λ ask --key {PRIVATE}\n{TEXT}λ ask --key {PRIVATE}\n",
    "with a command on its last line": f"{TEXT.rstrip()}me@box:~$ {COMMAND}\n",
    "below a command that quotes an event": f"$ echo '{chunk(content=PRIVATE).decode().strip()}' > a\n{TEXT}",
}
LAYOUTS = WITH_REQUEST | HOME_MADE | LOGS


@pytest.mark.parametrize("options", NAMED)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_body_and_nothing_else(cli, layout, options):
    assert all_bodies(cli, LAYOUTS[layout], *options)[0] == [HELLO]


@pytest.mark.parametrize("layout", WITH_REQUEST)
def test_the_request_is_known_to_the_masking(cli, layout):
    imported(cli, WITH_REQUEST[layout])
    with Path("capture").open("rb") as file:
        (stream,), _ = find_streams(read_responses(file))

    assert stream.response.url.endswith("/v1/chat/completions")
    assert stream.response.request_headers["authorization"] == f"Bearer {PRIVATE}"
    assert json.loads(stream.response.request_body) == REQUEST


@pytest.mark.parametrize("name", protocols.NAMES)
@pytest.mark.parametrize("prefix", ["    ", "12:00:01.5 [main] DEBUG "])
def test_each_protocol_is_read_from_a_log(cli, name, prefix):
    body = written(name, Say("Hi"), End("stop", 1, 2))
    text = protocols.get(name).framing.text(body).decode()

    imported(cli, lines(prefix + line for line in text.splitlines()), f"--protocol={name}")

    split = protocols.get(name).framing.split
    assert split(body_of("case.yaml")).messages == split(body).messages


def test_a_browsers_rows_keep_the_names_of_their_events(cli):
    messages = sse.split(written("anthropic-messages", Say("Hi"), End("stop"))).messages
    messages[1:1] = sse.split(b'event: ping\ndata: {"type": "ping"}\n\n').messages

    imported(cli, lines(f"\t{message.event}\t{message.data}\t13:01:02.000" for message in messages))

    assert sse.split(body_of("case.yaml")).messages == messages


@pytest.mark.parametrize("prefix", ["", "  ", "12:00:01 DEBUG "])
def test_geminis_bare_error_is_kept(cli, prefix):
    error = json.dumps({"error": {"code": 503, "message": "Overloaded", "status": "UNAVAILABLE"}}, indent=2)
    body = written("gemini", Say("Hi")).decode() + error

    imported(cli, "$ ./ask\n" + lines(prefix + line for line in body.splitlines()) + "$ ")

    assert (saved("case.yaml").expect.text, saved("case.yaml").expect.error) == ("Hi", "Overloaded")


@pytest.mark.parametrize("form", ["DEBUG data: {}", "{}"])
@pytest.mark.parametrize(
    "last",
    ['{"error": {"message": "Overloaded"}}', '{"choices": [], "usage": {"prompt_tokens": 1, "completion_tokens": 2}}'],
)
def test_a_log_keeps_an_error_or_a_count_whose_shape_tells_no_protocol(cli, form, last):
    imported(cli, lines(map(form.format, [*DATA[:-1], last])))

    assert body_of("case.yaml").endswith(f"data: {last}\n\n".encode())


@pytest.mark.parametrize("events", [VALUES, [{"ms": 1, "chunk": value} for value in VALUES]])
def test_a_document_may_hold_its_events_parsed(cli, events):
    imported(cli, {"request": REQUEST, "answer": events})

    assert [message.value for message in sse.split(body_of("case.yaml")).messages] == VALUES


def test_a_late_call_stays_in_its_stream_among_other_lines(cli):
    late = chunk(content="Hi") + chunk("stop") + call("{}", name="lookup") + DONE

    assert all_bodies(cli, late.replace(b"\n\n", b"\n\nINFO tick\n"))[0] == [late]


def test_a_cut_stream_ends_at_the_next_command(cli):
    cut = chunk(content="Hi")

    assert all_bodies(cli, b"$ ./ask\n" + cut + b"$ ./ask\n" + HELLO)[0] == [cut, HELLO]


def test_geminis_array_keeps_the_element_that_it_is_cut_in(cli):
    values = [message.value for message in sse.split(written("gemini", Say("Hi"), End("stop"))).messages]
    body = json.dumps(values, indent=2).encode()

    for size in range(len(body) - 60, len(body)):
        imported(cli, body[:size])
        assert body_of("case.yaml") == body[:size]


def test_curl_may_report_a_cut_before_it_writes_the_body(cli):
    bodies, _ = all_bodies(cli, HEAD + b"curl: (18) transfer closed\n" + chunk(content="Hi"))

    assert (bodies, saved("case-0.yaml").wire.abort) == ([chunk(content="Hi")], True)


def test_a_head_that_curl_shows_twice_is_one_response(cli):
    data = "< HTTP/2 429\r\n< a: b\r\n< \r\n{ [2 bytes data]\nHTTP/2 429\r\na: b\r\n\r\n{}* Closing\n"

    assert all_bodies(cli, data, "--protocol=openai-chat")[0] == [b"{}"]


def test_a_list_of_bodies_is_not_taken_for_chunks(cli):
    bodies = [written("gemini", Say(word), End("stop")) for word in "ab"]

    assert all_bodies(cli, {"answers": [body.decode() for body in bodies]})[0] == bodies


def test_exact_keeps_a_providers_stray_lines_and_no_command(cli):
    body = chunk(content="Hi") + b"<h1>502</h1>\nBad Gateway\n"

    assert "Dropped 2 lines" in imported(cli, body).stdout
    imported(cli, f"$ {COMMAND}".encode() + body + f"$ {COMMAND}".encode(), "--exact")
    assert body_of("case.yaml") == body


@pytest.mark.parametrize(
    ("head", "body"),
    [
        ("", '{"error": {"message": "Slow down"}}'),
        ("", "<html>\n502\n</html>"),
        ("content-length: 4\r\n", "Slow"),
        ("", ""),
    ],
)
def test_an_http_error_has_its_body_and_not_the_next_command(cli, head, body):
    imported(cli, f"$ {COMMAND}HTTP/2 502\r\n{head}\r\n{body}me@box:~$ {COMMAND}", "--protocol=openai-chat")

    assert (saved("case.yaml").wire.status, body_of("case.yaml")) == (502, body.encode())


@pytest.mark.parametrize(
    "capture", [nock({"error": {"message": "Slow"}}, status=429), wiremock(status=429, jsonBody={"error": "Slow"})]
)
def test_an_http_error_imports_from_a_document(cli, capture):
    imported(cli, capture, "--protocol=openai-chat")

    assert (saved("case.yaml").wire.status, saved("case.yaml").expect.error) == (429, "Slow")


def with_missing_icon(capture):
    capture["log"]["entries"] += har({}, url="https://a.example/icon", status=404)["log"]["entries"]
    return capture


NO_STREAM = {
    "HAR": ((KEPT / "nocontent.har").read_bytes(), "did not keep"),
    "HAR with a 404": (with_missing_icon(har({"size": 800})), "did not keep"),
    "HAR with empty content": (har({}), "did not keep"),
    "HAR of a failed request": (har({"size": 0}, status=0), "did not keep"),
    "nock with no response": (nock(None), "did not keep"),
    "a broken wrapper": (lines([json.dumps({"data": DATA[0]}), json.dumps({"data": DATA[1]})[:-1] + ",}"]), "line 2"),
    "a cassette": (as_yaml(vcrpy("")), "did not keep"),
    "curl -I": (HEAD + b"$ ", "did not keep"),
    "WireMock": (wiremock(bodyFileName="body-1.txt"), "in another file, body-1.txt"),
    "nock": (nock({"object": "list", "data": [{"id": "m"}]}, rawHeaders=[]), "not streamed"),
    "a request": (REQUEST, "a request, and no response"),
    "a request as data": (f"data: {json.dumps(REQUEST)}\n\n", "no streamed response"),
    "a command": (f"$ {COMMAND}", "no streamed response"),
    "other JSON": ([{"id": "m", "password": PRIVATE}] * 2, "no streamed response"),
    "other YAML": (f"kind: Secret\ndata: {PRIVATE}\n", "no streamed response"),
    "a page": (HEAD + b"<html>Sign in</html>", "holds no event"),
    "a cut line of a log": (f"1 data: {DATA[0]}\n2 data: {DATA[1][:90]}...\n3 data: {DATA[2]}\n", "at line 2"),
    "CSV": (lines('1,"data: {}"'.format(data.replace('"', '""')) for data in DATA), "only a stream's closing marker"),
    "wrapped lines": (chunk(content="Hi") + HELLO.replace(b'"dich"', b'"di\nch"'), "at line 5"),
}


@pytest.mark.parametrize("options", NAMED)
@pytest.mark.parametrize("kind", NO_STREAM)
def test_a_capture_with_no_stream_gets_its_true_cause(cli, kind, options):
    capture, cause = NO_STREAM[kind]
    message = imported(cli, capture, *options, code=1).stderr

    assert cause in message
    assert PRIVATE not in message
    assert not Path("case.yaml").exists()


def test_a_requests_body_is_never_taken_for_that_of_an_error(cli):
    imported(cli, {"url": URL, "body": REQUEST, "status": 500}, "--protocol=openai-chat")

    assert body_of("case.yaml") == b""


def test_what_a_command_sent_is_masked_where_the_answer_repeats_it(cli):
    words = [f"{name}-opensesame" for name in ("variable", "password", "body")]
    command = f"$ MY_TOKEN={words[0]} curl {URL} -u bob:{words[1]} -d '{json.dumps({'key': words[2]})}'\n"

    imported(cli, command.encode() + saying(" ".join(words)))

    assert set(saved("case.yaml").expect.text) == {"*", " "}


@pytest.mark.parametrize("form", ["data: {}\n\n", "{}\n", "12:00 data: {}\n"])
def test_a_stream_too_long_for_a_transcript_is_passed_over_and_ends_the_reading(cli, form):
    long = form.format(chunk(content="a" * 2**20).decode()[len("data: ") :].strip()) * 17

    assert "limit of 16 MiB" in imported(cli, long + "$ ./ask\n" + TEXT, code=1).stderr
    assert "limit of 16 MiB" in imported(cli, TEXT + "$ ./ask\n" + long).stdout
    assert body_of("case.yaml") == HELLO


def test_exact_takes_an_empty_body_as_the_providers(cli):
    imported(cli, wiremock(body=""), "--exact")

    assert saved("case.yaml").expect.ending == "cut"


def test_a_response_without_its_body_is_passed_over_aloud(cli):
    bodies, output = all_bodies(cli, har({"size": 800}, {"text": TEXT}))

    assert bodies == [HELLO]
    assert "Passed over a response: the response has no body" in output


PROMPTS = ["λ ", "~/src » ", "box# ", ">>> ", "In [3]: ", "[12:01] bob@box ~/src (main)> ", "╭─ src\n╰─ ", ""]
EVERY_WAY = [*NAMED, ["--exact"], ["--exact", "--protocol=openai-chat"]]


@pytest.mark.parametrize("prompt", PROMPTS)
def test_exact_keeps_nothing_of_an_unknown_prompt_or_its_command(cli, prompt):
    command = f"{prompt}ask --key {PRIVATE} <<EOF\nMy name is Bob.\n\ndata: {PRIVATE}\nEOF\n"
    body = chunk(content="Hi") + b"upstream connect error: reset, before headers\n\n" + chunk("stop") + DONE

    output = imported(cli, command.encode() + body + command.encode(), "--exact").stdout

    assert body_of("case.yaml") == body
    assert f"Dropped {8 + 2 * prompt.count(chr(10))} lines" in output


@pytest.mark.parametrize("options", EVERY_WAY)
def test_an_unknown_prompt_may_follow_the_closing_marker_on_its_line(cli, options):
    imported(cli, f"{TEXT.rstrip()}λ ask {PRIVATE}\n", *options)

    assert body_of("case.yaml").rstrip() == HELLO.rstrip()


@pytest.mark.parametrize(
    "stray",
    [
        '<html>\n<style>\np { margin: 0 }\n</style>\n<script>f({"a": 1})</script>\n© 502 — Bad\n</html>\n',
        '{"error": {"message": "Overloaded"}}\n',
        'data: {"choices": [{"delta": {"content": "a\n# b"}}]}\n\n',
        'data: {"model": "m", "choices": [{"delta": {"content": "\\"messages\\": [", "input": [\n\n',
    ],
)
def test_exact_keeps_what_only_a_server_sends(cli, stray):
    body = chunk(content="Hi") + stray.encode()

    imported(cli, body + "λ ".encode(), "--exact")

    assert body_of("case.yaml") == body


@pytest.mark.parametrize(
    "body", ["", "Bad Gateway\n", '{"error": {\n  "message": "Sl\n', 'data: {"error": "Slow"}\n\n']
)
@pytest.mark.parametrize("prompt", PROMPTS)
def test_an_http_error_has_nothing_of_an_unknown_prompt(cli, body, prompt):
    capture = f"HTTP/2 502\r\n\r\n{body}{prompt}ask --key {PRIVATE}\n"

    assert "Dropped the text after the body" in imported(cli, capture, "--protocol=openai-chat").stdout
    assert body_of("case.yaml") == body.encode()


ASKED = {"model": "m", "messages": [{"role": "user", "content": PRIVATE}]}


@pytest.mark.parametrize("options", EVERY_WAY)
@pytest.mark.parametrize(
    "sent",
    [
        json.dumps(ASKED)[:-4],
        repr(ASKED),
        json.dumps(ASKED).replace(PRIVATE, f'say "{PRIVATE}"'),
        f'{{model: "m", input: "{PRIVATE}"}}',
        f'{{"contents": [{{"parts": [{{"text": "{PRIVATE}...',
        f'{{"stream": true, "user": "{PRIVATE}", "mess',
        json.dumps({"model": "m", "prompt": PRIVATE}),
    ],
)
def test_a_broken_or_foreign_request_is_no_frame_though_written_as_one(cli, sent, options):
    imported(cli, f"data: {sent}\n\n{TEXT}data: {sent}\n\n", *options)

    assert body_of("case.yaml").strip() == HELLO.strip()
    assert "no streamed response" in imported(cli, f"data: {sent}\n\n", *options, code=1).stderr


@pytest.mark.parametrize("form", ["data: {}\n\n", "{}\n", "12:00 data: {}\nINFO tick\n"])
def test_a_stream_that_is_sure_to_be_too_long_is_not_parsed(cli, monkeypatch, form):
    parsed = []
    parse = json_values.parse
    monkeypatch.setattr(json_values, "parse", lambda text: parsed.append(1) or parse(text))
    capture = form.format(chunk(content="a" * 2**12).decode()[len("data: ") :].strip()) * 2**12

    assert "limit of 16 MiB" in imported(cli, capture, code=1).stderr
    assert len(parsed) < 200


@pytest.mark.parametrize("between", ["12:00 data: [DONE]\n", "$ ./ask\n"])
def test_responses_that_are_too_long_only_together_are_not_refused(between):
    event = f"12:00 {chunk(role='assistant', content='a' * 2**14).decode().strip()}\n"

    found = sections.cut(((event * 600 + between) * 2).encode())

    assert [section.is_too_long for section in found if section.events] == [False, False]


def test_a_logs_other_lines_are_counted_and_not_held_one_by_one(cli):
    log = lines(f"12:00 INFO [worker] query {number} took 12 ms" for number in range(20_000))
    capture = f"{log}$ ./ask\n{log}{TEXT}{log}"

    assert "Dropped 40001 lines" in imported(cli, capture).stdout
    assert body_of("case.yaml") == HELLO
    assert sum(len(section.pieces) for section in sections.cut(capture.encode())) < 2000


def logged_values(name, response_id, *steps):
    protocol = protocols.get(name)
    messages = protocol.framing.split(protocol.delivery(protocol.write(steps, response_id)).body).messages
    return [message.data for message in messages if isinstance(message.value, dict)]


@pytest.mark.parametrize("form", ["{}", "12:00 data: {}"])
@pytest.mark.parametrize("name", protocols.NAMES)
def test_a_logs_next_response_is_not_taken_for_late_content(cli, name, form):
    events = [event for word in "ab" for event in logged_values(name, word, Say(word), End("stop", 1, 2))]

    _, output = all_bodies(cli, lines(map(form.format, events)), f"--protocol={name}")

    assert [saved(f"case-{number}.yaml").expect.text for number in range(2)] == ["a", "b"]
    assert "after" not in output


def with_ids(ids, *chunks):
    return lines(f"1 {each.decode().strip().replace('chatcmpl-1', id)}" for id, each in zip(ids, chunks, strict=True))


@pytest.mark.parametrize(
    "log",
    [
        with_ids("abc", chunk(content="Hi"), chunk("stop"), call("{}", name="late")),
        with_ids("abab", chunk(content="A"), chunk(content="B"), chunk("stop"), chunk("stop")),
        with_ids("ab", chunk("stop"), chunk()[:-3] + b', "usage": {"prompt_tokens": 1, "completion_tokens": 2}}'),
    ],
    ids=["an id for each chunk", "two responses at once", "a gateway's count"],
)
def test_ids_that_may_be_one_responses_do_not_divide_it_and_are_pointed_out(cli, log):
    bodies, output = all_bodies(cli, log)

    assert len(bodies) == 1
    assert "response ids. If the log mixes responses" in output


def test_exact_keeps_every_body_of_the_corpus():
    for case in Corpus().select(["*"]):
        protocol, delivery = protocols.get(case.transcript.protocol), protocols.delivery_of(case.transcript)
        framing = protocol.framing if protocol.framing is ndjson.FRAMING or protocol.framing.binary else sse
        if delivery.status == 200 and framing.split(delivery.body).all_messages:
            (stream,), _ = find_streams(read_responses(io.BytesIO(delivery.body), exact=True), protocol)
            assert stream.response.body == delivery.body, case.id
