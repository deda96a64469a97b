"""The subcommands that only read the corpus: list, show, serve and schema."""

import json
import signal
from pathlib import Path

import httpx
import jsonschema
import pytest

from commands.streams import body_of, saying
from llm_conformance import protocols
from llm_conformance.cli import main
from llm_conformance.transcripts import strict_yaml
from llm_conformance.transcripts.corpus import SHIPPED

CASE = "openai-chat/nvidia-late-tool-split-arguments"
BODY = body_of(SHIPPED / f"{CASE}.yaml")


@pytest.mark.parametrize("name", main.list_commands(None))
def test_help_has_an_example(cli, name):
    assert f"Example:\n    llm-conformance {name}" in cli(name, "--help").stdout


def test_list_filters(cli):
    filters = ["*/custom-*", "--protocol=openai-chat", "--tag=tool-arguments", "--provider=openai"]
    entries = json.loads(cli("list", *filters, "--json").stdout)

    assert "openai-chat/custom-tool-call" in [entry["id"] for entry in entries]
    assert all(entry["protocol"] == "openai-chat" and "tool-arguments" in entry["tags"] for entry in entries)
    assert [line.split()[0] for line in cli("list", *filters).stdout.splitlines()] == [entry["id"] for entry in entries]
    assert "Did you mean late-content?" in cli("list", CASE, "--tag=late-contnet", code=1).stderr
    assert "no case passes" in cli("list", CASE, "--provenance=recorded", code=1).stderr


def test_list_and_show_give_the_sender(cli):
    entries = json.loads(cli("list", "gemini/*", "--sender=unknown", "--json").stdout)

    assert {entry["sender"] for entry in entries} == {"unknown"}
    assert cli("list", "gemini/plain-text").stdout.split()[:2] == ["gemini/plain-text", "vendor"]
    assert "Sender: unknown (no sender is known)" in cli("show", entries[0]["id"]).stdout


def test_a_draft_asks_for_its_sender_until_it_has_one(cli):
    asked = cli("import", "-", "--out=a.yaml", stdin=saying("a")).stdout
    told = cli("import", "-", "--out=b.yaml", "--sender=vendor", stdin=saying("b")).stdout

    assert "Set `sender`" in asked
    assert "# Set `sender`" in Path("a.yaml").read_text()
    assert "Set `sender`" not in told + Path("b.yaml").read_text()
    assert [line.split()[1] for line in cli("list", "*/?", "--corpus=.").stdout.splitlines()] == ["-", "vendor"]


def test_list_counts_by_provenance_and_sender(cli):
    cli("import", "-", "--out=a.yaml", "--sender=vendor", stdin=saying("a"))
    cli("import", "-", "--out=b.yaml", stdin=saying("b"))

    heading, _, *rows = cli("list", "*/?", "--corpus=.", "--origins").stdout.splitlines()

    assert heading == "| Provenance | vendor | compatible | guarded | unknown | All |"
    assert rows[:2] == ["| `recorded` | 1 | 0 | 0 | 0 | 2 |", "| `reconstructed` | 0 | 0 | 0 | 0 | 0 |"]


def test_list_counts_by_tag_and_protocol(cli):
    cli("import", "-", "--out=a.yaml", "--keep-words", "--tag=usage", "--tag=plain", stdin=saying("a"))
    cli("import", "-", "--out=b.yaml", "--tag=usage", "--protocol=mistral-chat", stdin=saying("b"))
    others = " 0 |" * (len(protocols.NAMES) - 2)

    assert cli("list", "*/?", "--corpus=.", "--table").stdout.splitlines() == [
        f"| Tag | {' | '.join(protocols.NAMES)} | All |",
        "| --- |" + " ---: |" * (len(protocols.NAMES) + 1),
        f"| `plain` | 1 | 0 |{others} 1 |",
        f"| `usage` | 1 | 1 |{others} 2 |",
        f"| All cases | 1 | 1 |{others} 2 |",
    ]


def test_show(cli):
    output = cli("show", CASE).stdout

    assert "NVIDIA sometimes sends content after the finish reason" in output
    assert """3  call 0 call_1 lookup '{"city":'""" in output
    assert "tool_calls: [{id: call_1, name: lookup, input: {city: Paris}}]" in output
    assert cli("show", CASE, "--raw").stdout_bytes == BODY
    assert f"Did you mean {CASE}?" in cli("show", CASE + "s", code=1).stderr


def test_control_characters_are_shown_escaped(cli):
    cli("import", "-", "--out=bell.yaml", "--keep-words", "--title=\x07", stdin=saying("\x9b2J") + b": \x07\n\n")

    for output in (cli("show", "bell.yaml").stdout, cli("list", "*/bell", "--corpus=.").stdout):
        assert "\\x07" in output
        assert output.replace("\n", "").isprintable()


def test_serve_answers_every_conversation_and_ends_agent_loops(start, cli):
    process, url = start("serve", CASE, "--port=0")

    def answer(role, content):
        request = {"messages": [{"role": role, "content": content}]}
        return httpx.post(f"{url}/chat/completions", json=request, trust_env=False).content

    assert url.endswith(f"/{CASE}")
    assert answer("user", "Hi") == answer("user", "Another conversation") == BODY
    assert b"end-of-replay" in answer("tool", "Sunny")
    assert "--port" in cli("serve", CASE, f"--port={httpx.URL(url).port}", code=1).stderr
    process.send_signal(signal.SIGINT)
    assert process.wait() == 0


def test_the_checked_in_schema_is_current_and_judges_as_the_loader_does(cli):
    printed = cli("schema").stdout
    validator = jsonschema.Draft202012Validator(json.loads(printed))
    case = strict_yaml.load((SHIPPED / f"{CASE}.yaml").read_text())

    assert printed == (Path(__file__).parents[2] / "schema/transcript.schema.json").read_text()
    assert validator.is_valid(case)
    assert not validator.is_valid(case | {"format": 1, "sender": "vendor"})
    assert not validator.is_valid(case | {"format": 2, "sender": "vendor", "level": "must"})
    for wrong in ({"protocol": "smoke"}, {"titel": "Hi"}, {"wire": {"frames": [{"event": "e"}]}}):
        assert not validator.is_valid(case | wrong)
