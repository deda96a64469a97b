"""Replies that are not streamed, in `import`, `lint`, `show` and `reduce`."""

import json
from pathlib import Path

import pytest

from clients.replies import REPLY_CLIENTS
from commands.streams import HELLO, body_of, saved
from llm_conformance import protocols
from llm_conformance.model.modes import modes_of
from llm_conformance.model.transcript import Tokens
from llm_conformance.model.turn import Arguments, Close, End, Open, Say, Think
from llm_conformance.transcripts.loader import load_case
from mutants.gate import violations

PRIVATE = "Zygmunt"
STEPS = [
    Think(f"Ask {PRIVATE}."),
    Say(f"Hello, {PRIVATE}."),
    *(Open("a1B2c3D4e", "lookup"), Arguments("a1B2c3D4e", json.dumps({PRIVATE: [PRIVATE, 7]})), Close("a1B2c3D4e")),
    End("tool_calls", 120, 40, cached_tokens=96),
]
TOLD = ["--title=A reply", "--description=It is one.", "--sender=vendor"]


def reply(protocol="openai-chat"):
    return protocols.get(protocol).replies.write(STEPS, "1").frames[0].data


def har(*bodies):
    answers = [{"status": 200, "headers": [], "content": {"text": body}} for body in bodies]
    request = {"method": "POST", "url": "https://example.com/turn"}
    return json.dumps({"log": {"entries": [{"request": request, "response": answer} for answer in answers]}})


LAYOUTS = {
    "bare": json.dumps,
    "indented": lambda value: json.dumps(value, indent=2) + "\n",
    "curl -i": lambda value: f"HTTP/2 200\r\ncontent-type: application/json\r\n\r\n{json.dumps(value, indent=2)}\n",
    "har": lambda value: har(json.dumps(value)),
    "a log's line": lambda value: f"12:00:01 INFO got {json.dumps(value)}\n",
    "a log's record": lambda value: json.dumps({"level": "info", "result": value}),
    "a log's string": lambda value: json.dumps({"level": "info", "result": json.dumps(value)}),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("client", REPLY_CLIENTS, ids=lambda client: client.protocol)
def test_a_reply_becomes_a_redacted_case_of_this_mode_alone(cli, runner, client, layout):
    output = cli("import", "-", "--out=case.yaml", *TOLD, stdin=LAYOUTS[layout](reply(client.protocol))).stdout
    case = load_case(Path("case.yaml"))
    transcript, expect = case.transcript, case.transcript.expect

    assert f"{client.protocol}, one reply" in output
    assert PRIVATE not in Path("case.yaml").read_text()
    assert (transcript.format, modes_of(transcript), transcript.tolerate) == (2, ["non-streamed"], [])
    assert ([call.name for call in expect.tool_calls], len(expect.text)) == (["lookup"], len(STEPS[1].text))
    assert expect.usage == Tokens(120, 40, cached_tokens=96)
    assert violations(runner, client, case, "non-streamed") == []
    cli("lint", "case.yaml")
    assert "(one JSON reply)" in cli("show", "case.yaml").stdout


def test_streams_come_first_and_replies_can_be_asked_for(cli):
    capture = har(json.dumps(reply()), HELLO.decode())

    assert "--replies" in cli("import", "-", "--out=a.yaml", "--keep-words", stdin=capture).stdout
    cli("import", "-", "--out=b.yaml", "--keep-words", "--replies", stdin=capture)
    assert (body_of("a.yaml"), body_of("b.yaml")) == (HELLO, json.dumps(reply()).encode())
    assert "no whole reply" in cli("import", "-", "--out=c.yaml", "--replies", stdin=HELLO, code=1).stderr


def test_a_secret_in_a_reply_is_masked(cli):
    secret = "sk-proj-" + "Ab1Cd2Ef3G" * 5
    cli("import", "-", "--out=case.yaml", "--keep-words", stdin=json.dumps(reply()).replace("Hello", secret))

    assert secret not in Path("case.yaml").read_text()
    assert PRIVATE in saved("case.yaml").expect.text


def test_lint_checks_a_reply_and_reduce_refuses_it(cli):
    cli("import", "-", "--out=case.yaml", *TOLD, stdin=json.dumps(reply()))
    assert "one frame" in cli("reduce", "case.yaml", "--adapter=reference", code=1).stderr

    Path("case.yaml").write_text(Path("case.yaml").read_text().replace("ending: tool_calls", "ending: length"))
    assert "disagrees with `expect.ending`" in cli("lint", "case.yaml", code=1).output


def test_show_prints_a_derived_reply(cli):
    assert json.loads(cli("show", "non-streamed/gemini/one-call", "--raw").stdout)["candidates"]
    assert "does not run in" in cli("show", "non-streamed/gemini/connection-cut", code=1).stderr
