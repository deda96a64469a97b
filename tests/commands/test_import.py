import base64
import gzip
import json
import random
from pathlib import Path

import pytest
import yaml

from commands.streams import DONE, HELLO, body_of, call, chunk, saved, saying
from llm_conformance import protocols
from llm_conformance.framing import sse
from llm_conformance.model.turn import End, Say

URL = "https://llm.example/v1/chat/completions"
TEXT = HELLO.decode()
HEAD = b"HTTP/2 200 \r\ncontent-type: text/event-stream\r\nset-cookie: session=1\r\n\r\n"
METER = (
    b"  % Total    % Received % Xferd  Average Speed   Time    Time     Time  Current\n"
    b"                                 Dload  Upload   Total   Spent    Left  Speed\n"
    b"\r  0     0    0     0    0     0      0      0 --:--:-- --:--:-- --:--:--     0"
)
EVENTS = [message.data for message in sse.split(HELLO).messages[:-1]]


def vcrpy(*bodies, url=URL):
    responses = ({"body": {"string": body}, "headers": {}, "status": {"code": 200}} for body in bodies)
    return {"interactions": [{"request": {"uri": url}, "response": response} for response in responses], "version": 1}


def har(**content):
    response = {"status": 200, "headers": [{"name": "Content-Type", "value": "text/event-stream"}], "content": content}
    return json.dumps({"log": {"entries": [{"request": {"url": URL}, "response": response}]}}, indent=1).encode()


def as_yaml(*documents):
    return yaml.safe_dump_all(documents, allow_unicode=True).encode()


def b64(data):
    return base64.b64encode(data).decode()


RUBY = f"""---
http_interactions:
- request: {{uri: "{URL}"}}
  response:
    status: {{code: 200}}
    body:
      string: !binary |-
        {b64(HELLO)}
"""
FORMATS = {
    "sse": HELLO,
    "curl": b"HTTP/1.1 100 Continue\r\n\r\n" + HEAD + HELLO,
    "json-lines": "\n".join([*EVENTS, "[DONE]\n"]).encode(),
    "json-lines-quoted-done": "\n".join([*EVENTS, '"[DONE]"\n']).encode(),
    "json-lines-wrapped": "".join(
        json.dumps({"event": None, "data": data}) + "\n" for data in [*EVENTS, "[DONE]"]
    ).encode(),
    "logged-lines": HELLO.replace(b"\n\n", b"\n"),
    "vcrpy": as_yaml(vcrpy('{"token": 1}', TEXT)),
    "vcrpy-json": json.dumps(vcrpy(TEXT)).encode(),
    "vcrpy-gzipped-body": as_yaml(vcrpy(gzip.compress(HELLO))),
    "vcrpy-lists": as_yaml({"requests": [{"uri": URL}], "responses": [vcrpy(HELLO)["interactions"][0]["response"]]}),
    "vcrpy-httpx": as_yaml({"interactions": [{"request": {}, "response": {"content": TEXT, "status_code": 200}}]}),
    "ruby": RUBY.encode(),
    "go": as_yaml({"version": 2, "interactions": [{"request": {"url": URL}, "response": {"body": TEXT, "code": 200}}]}),
    "httpmock": as_yaml(*({"when": {"path": "/"}, "then": {"status": 200, "body": body}} for body in ("{}", TEXT))),
    "har": har(text=TEXT),
    "har-indented": b"  " + har(text=TEXT),
    "har-base64": har(text=b64(HELLO), encoding="base64"),
    "har-polly": har(text=json.dumps([gzip.compress(HELLO).hex()]), _isBinary=True),
}
SAVINGS = {
    "clean": lambda data: data,
    "gzipped": gzip.compress,
    "bom": lambda data: b"\xef\xbb\xbf" + data,
    "no-last-line-end": bytes.rstrip,
    "blank-lines-around": lambda data: b"\n \n" + data + b"\n\n",
    "fenced": lambda data: b"```text\n" + data + b"\n```\n",
    "cr": lambda data: data.replace(b"\r\n", b"\n").replace(b"\n", b"\r"),
    "prompt-above": lambda data: b"[me@box ~]$ curl -N \\\n  -d '{\"stream\": true}'\n" + data,
}


def imported(cli, data, *options, code=0):
    Path("CAPTURE.TXT").write_bytes(data)
    return cli("import", "CAPTURE.TXT", "--out=case.yaml", "--keep-words", *options, code=code)


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("kind", FORMATS)
def test_every_format_gives_the_same_bytes_however_it_was_saved(cli, kind, saving):
    imported(cli, SAVINGS[saving](FORMATS[kind]))

    transcript = saved("case.yaml")
    assert body_of("case.yaml") == HELLO
    assert (transcript.protocol, transcript.provenance, transcript.tolerate) == ("openai-chat", "recorded", [])
    assert (transcript.expect.text, transcript.expect.ending) == ("Grüß dich", "stop")


@pytest.mark.parametrize("kind", FORMATS)
def test_crlf_changes_no_meaning(cli, kind):
    imported(cli, FORMATS[kind].replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))

    assert body_of("case.yaml").replace(b"\r\n", b"\n") == HELLO


@pytest.mark.parametrize("kind", ["sse", "curl", "json-lines"])
def test_the_lines_of_curl_and_the_shell_are_left_out(cli, kind):
    imported(cli, METER + FORMATS[kind] + METER[METER.index(b"\r") :] + b"\nme@box:~$ ")

    assert body_of("case.yaml") == HELLO


@pytest.mark.parametrize(
    "prompt", ["C:\\Users\\me>", "PS C:\\> ", "bash-5.2$ ", "me@mac ~ % ", "\u279c  app ", "\u276f "]
)
def test_each_shells_prompt_is_left_out(cli, prompt):
    imported(cli, f"{prompt}curl -N $URL\n{TEXT}{prompt}".encode())

    assert body_of("case.yaml") == HELLO


def test_events_that_a_log_wraps_keep_their_names(cli):
    events = [("message_start", {"type": "message_start"}), ("ping", {}), ("message_stop", {"type": "message_stop"})]
    imported(cli, json.dumps([{"event": name, "data": data} for name, data in events]).encode())

    assert [(message.event, message.value) for message in sse.split(body_of("case.yaml")).messages] == events


def test_data_that_goes_on_over_several_lines_is_one_frame(cli):
    data = b'data: {"choices": [\ndata: {"delta": {"content": "Hi"}}\ndata: ]}\n\n'
    imported(cli, data)

    assert body_of("case.yaml") == data


def test_a_body_in_a_windows_code_page_imports_with_a_warning(cli):
    assert "not UTF-8" in imported(cli, TEXT.encode("cp1252")).stdout
    assert "not UTF-8" not in imported(cli, HELLO, "--force").stdout


def test_a_last_frame_is_never_taken_for_a_prompt(cli):
    data = b'data:{"model":"m@main","choices":[{"delta":{"content":"50% off"}}]}\n\n'
    imported(cli, data)

    assert body_of("case.yaml") == data


def test_curls_report_of_a_cut_connection_becomes_an_abort(cli):
    imported(cli, HEAD + chunk(content="Hi") + b"curl: (18) transfer closed with outstanding read data remaining\n")

    assert saved("case.yaml").wire.abort
    assert body_of("case.yaml") == chunk(content="Hi")
    assert saved("case.yaml").wire.headers == {"content-type": "text/event-stream"}


@pytest.mark.parametrize("name", protocols.NAMES)
@pytest.mark.parametrize("form", ["sse", "lines", "array"])
def test_each_protocol_is_told_and_runs_at_once(cli, name, form):
    protocol = protocols.get(name)
    body = protocol.delivery(protocol.write([Say("Hi"), End("stop", 1, 2)], "1")).body
    values = [message.value for message in protocol.framing.split(body).messages if message.data != "[DONE]"]
    data = {"sse": body, "lines": "\n".join(map(json.dumps, values)), "array": json.dumps(values, indent=2)}[form]
    prompt = b"$ curl https://api.mistral.ai/v1/chat/completions\n" if name == "mistral-chat" else b""

    imported(cli, prompt + (data if form == "sse" else data.encode()), "--title=Hi", "--description=It says hi.")

    assert (saved("case.yaml").protocol, saved("case.yaml").expect.text) == (name, "Hi")
    cli("lint", "case.yaml")
    assert "passes" in cli("reduce", "case.yaml", "--adapter=reference", code=1).stderr


@pytest.mark.parametrize(
    ("response_id", "model", "name"),
    [
        ("0f" * 16, "mistral-small-latest", "mistral-chat"),
        ("0f" * 16, "mistralai/Mistral-Small", "openai-chat"),
        ("chatcmpl-1", "mistral-small-latest", "openai-chat"),
    ],
)
def test_mistrals_plain_text_is_told_by_its_id_and_model_together(cli, response_id, model, name):
    imported(cli, TEXT.replace("chatcmpl-1", response_id).replace('"m"', f'"{model}"').encode())

    assert saved("case.yaml").protocol == name


def test_any_bytes_survive(cli):
    generator = random.Random(1)
    parts = [
        b"data: ",
        b"event: e",
        b"\n",
        b"\n\n",
        b"\r",
        b"\r\n",
        b'"',
        b"'",
        b"\\",
        b"{",
        b" ",
        b"\xe2\x80\xa8",
        b"#",
    ]
    for _ in range(200):
        body = b"".join(generator.choice([*parts, generator.randbytes(3)]) for _ in range(30))
        body = chunk(content="Hi") + body

        imported(cli, as_yaml(vcrpy(body)), "--force")

        assert body_of("case.yaml") == body


def test_exact_keeps_the_ends_of_a_body(cli):
    data = b"\xef\xbb\xbf" + HELLO.rstrip()
    imported(cli, data, "--exact")

    assert body_of("case.yaml") == data


def test_it_says_what_it_found_and_what_is_left_to_do(cli):
    data = chunk(content="Hi") + chunk("stop") + call('{"city":', name="lookup") + DONE
    output = cli("import", "-", "--out=late.yaml", "--keep-words", stdin=data).stdout

    assert "2 text characters, 1 unfinished call, ending stop" in output
    assert "content after the finish reason" in output
    assert "Still to write: title and description" in output
    assert "The model's words remain" in output


def test_several_streams(cli):
    data = as_yaml(vcrpy(saying("a"), "{}", saying("b")))

    assert "has 2 streamed responses" in imported(cli, data).stdout
    assert saved("case.yaml").expect.text == "a"
    assert "--force" in imported(cli, data, "--index=1", code=1).stderr
    assert saved("case.yaml").expect.text == "a"
    imported(cli, data, "--index=1", "--force")
    assert saved("case.yaml").expect.text == "b"
    assert "The last is --index=1" in imported(cli, data, "--index=2", code=1).stderr
    cli("import", "CAPTURE.TXT", "--all", "--out=folder", "--keep-words")
    assert [saved(path).expect.text for path in sorted(Path("folder").iterdir())] == ["a", "b"]


@pytest.mark.parametrize("name", ["openai-chat", "openai-responses", "anthropic-messages"])
def test_a_log_of_an_agents_loop_has_several_streams(cli, name):
    bodies = [
        protocols.get(name).delivery(protocols.get(name).write([Say(word), End("stop")], word)).body for word in "ab"
    ]
    data = "\n".join(message.data for message in sse.split(b"".join(bodies)).messages).encode()

    assert "has 2 streamed responses" in imported(cli, data).stdout
    assert body_of("case.yaml") == bodies[0]
    imported(cli, data, "--index=1", "--force")
    assert body_of("case.yaml") == bodies[1]


def test_protocol_settles_a_doubt_and_makes_a_refusal_a_case(cli):
    error = b'{"error": {"message": "Slow down"}}'
    for data in (b"data: " + error + b"\n\n", b"HTTP/2 429\r\nretry-after: 3\r\n\r\n" + error):
        assert "--protocol" in imported(cli, data, code=1).stderr
        imported(cli, data, "--protocol=mistral-chat", "--force")
        assert (saved("case.yaml").protocol, saved("case.yaml").expect.error) == ("mistral-chat", "Slow down")


def test_a_cut_stream_imports_with_a_warning(cli):
    assert "the file that is cut" in imported(cli, HELLO[:200]).stdout
    assert body_of("case.yaml") == HELLO[:200]


BAD = {
    "empty": lambda: b" \n",
    "UTF-16": lambda: TEXT.encode("utf-16"),
    "binary": lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    "no reply": lambda: b'{"object": "list", "data": [{"id": "m"}]}',
    "no streamed response": lambda: b"Dear diary",
    "JSON is cut": lambda: FORMATS["har"][:-40],
    "YAML is cut": lambda: FORMATS["vcrpy"][:-200],
    "request has no response": lambda: FORMATS["ruby"].partition(b"  response")[0],
    "gzip data ends early": lambda: gzip.compress(HELLO)[:-20],
    "event 3 is not whole": lambda: FORMATS["json-lines"][:-30],
    "event 2 is not whole": lambda: f"[{EVENTS[0]},".encode(),
    "/api/generate": lambda: b'{"response": "Hi", "done": false}\n{"done": true}\n',
    "legacy Completions": lambda: b'data: {"choices": [{"text": "Hi"}]}\n\n',
    "compressed with br": lambda: b"HTTP/2 200\r\ncontent-encoding: br\r\n\r\n\x1b\x03\x01",
    "--raw": lambda: b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n%x\r\n%b\r\n" % (len(HELLO), HELLO),
    "64 MiB": lambda: b" " * (2**26 + 1),
    "limit of 64 MiB": lambda: gzip.compress(b" " * 2**20) * 9999,
    "over the limit of 64": lambda: as_yaml(vcrpy(gzip.compress(b" " * 2**20) * 65)),
    "limit of 16 MiB": lambda: saying("a" * 2**24),
    "nest": lambda: b"interactions:\n- " + b"[" * 100_000,
    "cannot be written": lambda: call("[" * 200 + "]" * 200, name="f") + DONE,
}


@pytest.mark.parametrize("cause", BAD)
def test_bad_input_is_named_and_nothing_is_written(cli, cause):
    assert cause in imported(cli, BAD[cause](), code=1).stderr
    assert not Path("case.yaml").exists()


def test_tags_run_no_code_and_aliases_do_not_grow(cli):
    laughs = "".join(f"l{n + 1}: &l{n + 1} [*l{n}, *l{n}]\n" for n in range(60))
    imported(cli, FORMATS["vcrpy"] + f"l0: &l0 !!python/object/apply:os.mkdir [ran]\n{laughs}".encode())

    assert body_of("case.yaml") == HELLO
    assert not Path("ran").exists()
