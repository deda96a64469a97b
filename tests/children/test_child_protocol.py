"""The handshake and the messages, with children that print what they are told to."""

import contextlib
import json
import shlex
import sys
from pathlib import Path

import pytest

from children.own import CHILD, write_case
from llm_conformance import (
    Discard,
    Failure,
    Finish,
    Reasoning,
    Text,
    ToolAborted,
    ToolCall,
    ToolDelta,
    ToolStart,
    Usage,
)
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.errors import UserError
from llm_conformance.model.log import NoVerdict, Raised
from llm_conformance.model.script import Script
from llm_conformance.subjects import child
from llm_conformance.subjects.loading import load_subjects
from llm_conformance.transcripts.loader import load_case

DOCS = Path(__file__).parents[2] / "docs/any-language.md"
HELLO = {"type": "hello", "version": 1, "name": "mine", "features": {"openai-chat": []}}
END = {"type": "end", "replay": 1}


def printing(*messages, then="cat >/dev/null"):
    lines = [message if isinstance(message, str) else json.dumps(message) for message in messages]
    return shlex.join(["sh", "-c", f'printf "%s\\n" "$@"; {then}', "sh", *lines])


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with contextlib.ExitStack() as resources:
        yield lambda *commands, names=(): load_subjects(names, commands, resources)


@pytest.fixture
def log_of(load, runner):
    def run(*messages):
        (subject,) = load(printing(*messages))
        return runner.replay(subject, Script("openai-chat", Delivery(frames=[])))

    return run


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (" ", "is empty"),
        ("./no-such-program", "No such file"),
        ("node 'adapter.mjs", "No closing quotation"),
        (printing("usage: tool", then="exit 2"), "exited with status 2 before its hello"),
        (printing(repr(HELLO)), "not a JSON object in UTF-8 on one line"),
        (printing(json.dumps(HELLO, indent=2)), "not a JSON object in UTF-8 on one line"),
        (r"""sh -c 'printf "\377\376{\0}\0\n\0"; cat'""", "writes UTF-16"),
        (printing('starting... {"type": "refusal", "message": "no licence file"}'), "no licence file"),
        (printing(HELLO | {"version": 2}), "speaks version 1"),
        (printing(HELLO | {"version": True}), "speaks version 1"),
        (printing(HELLO | {"name": "../up"}), r"\$\.name"),
        (printing(HELLO | {"scope": "vendors"}), "unknown scope vendors"),
        (printing(HELLO | {"view": {"gemini": "agent"}}), "view for gemini, which is not among its protocols"),
        (printing(HELLO | {"features": {}}), "declares no protocol"),
        (printing(HELLO | {"features": {"openai-chats": []}}), "Did you mean openai-chat"),
        (printing(HELLO | {"features": {"gemini": ["tool"]}}), "unknown feature tool"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_bad_start_is_refused(load, command, words):
    with pytest.raises(UserError, match=words):
        load(command)


@pytest.mark.parametrize(
    "before",
    [
        pytest.param("Listening\n", id="a log line"),
        pytest.param("\ufeff", id="a BOM"),
        pytest.param("\ufeffListening\r\n", id="a BOM and a log line"),
        pytest.param("Loading {1 of 2}... ", id="no line end"),
        pytest.param("\x1b[2K50%\r100%\r\x1b[0m", id="a progress bar"),
        pytest.param("caf\udce9 ", id="not UTF-8"),
        pytest.param('{"level": "info", "type": "start"}\n[1]\n7\n', id="JSON lines"),
        pytest.param('{"level": "info"}', id="JSON with no line end"),
        pytest.param('{"level": "debug", "sent": {"type": "hello"}}\n', id="JSON that quotes a hello"),
    ],
)
def test_the_hello_is_found_after_other_output(load, before):
    (subject,) = load(printing(before + json.dumps(HELLO, sort_keys=True)))
    assert subject.name == "mine"


def test_a_child_without_a_hello_is_refused_with_its_output(load, monkeypatch, capsys):
    monkeypatch.setattr(child, "START_TIMEOUT", 1)
    with pytest.raises(UserError, match="no hello within 1 s"):
        load(printing("Compiling..."))
    assert "Compiling..." in capsys.readouterr().err


def test_pytest_calls_a_bad_start_a_usage_error(run_pytest):
    run = run_pytest(f"--adapter-cmd={sys.executable} -S -c 'import no_such_library'")
    assert run.status == pytest.ExitCode.USAGE_ERROR
    assert "ModuleNotFoundError: No module named 'no_such_library'" in run.output


def test_two_adapters_cannot_share_a_name(load):
    with pytest.raises(UserError, match="two adapters are named stdlib"):
        load(CHILD, f"{CHILD} again")
    with pytest.raises(UserError, match="two adapters are named reference: --adapter=reference and"):
        load(printing(HELLO | {"name": "reference"}), names=["reference"])


def test_every_message_is_its_event(log_of):
    pairs = [
        ({"type": "text", "text": "a\u2028\ud83d"}, Text("a\u2028\ud83d")),
        ({"type": "reasoning", "text": "b"}, Reasoning("b")),
        ({"type": "tool_start", "name": "f"}, ToolStart(None, "f")),
        ({"type": "tool_call", "id": "c", "name": "f", "input": None}, ToolCall("c", "f", input=None)),
        ({"type": "tool_call", "id": "c", "name": "f", "raw": "{"}, ToolCall("c", "f", raw="{")),
        ({"type": "tool_delta", "arguments": "{"}, ToolDelta(None, arguments="{")),
        ({"type": "discard"}, Discard()),
        ({"type": "tool_aborted", "id": "c"}, ToolAborted("c")),
        ({"type": "usage", "input_tokens": 3}, Usage(3, None)),
        ({"type": "finish", "reason": "MAX_TOKENS"}, Finish("length")),
        ({"type": "finish"}, Finish("other")),
        ({"type": "failure", "message": "m"}, Failure("m")),
    ]
    log = log_of(HELLO, *(message | {"replay": 1} for message, _ in pairs), "", END)
    assert (log.events, log.raised, log.first_of(NoVerdict)) == ([event for _, event in pairs], None, None)


def test_an_exceptions_optional_keys_may_be_null(log_of):
    thrown = {"kind": "panic", "message": "m", "crash": None, "stack": None}  # Go's nil slice, or Rust's None
    log = log_of(HELLO, END | {"exception": thrown})
    assert log.raised == Raised(kind="panic", message="panic: m", crash=False, stack=[])


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("[1]", "Expected `object`"),
        pytest.param("[" * 50_000, "not JSON", id="deep"),
        ('{"type":"usage","replay":1,"input_tokens":NaN}', "$.input_tokens"),
        ('{"type":"usage","replay":1,"input_tokens":"3"}', "$.input_tokens"),
        ('{"type":"text","text":"a"}', "missing required field `replay`"),
        ('{"type":"\\ud83d","replay":1}', "does not fit"),
        ('{"type":"tool_call","replay":1,"name":"f"}', "neither input nor raw"),
        ('{"type":"tool_call","replay":1,"input":{},"raw":"{}"}', "both input and raw"),
    ],
)
def test_a_bad_message_is_named(log_of, line, words):
    assert words in log_of(HELLO, line, END).first_of(NoVerdict).reason


def test_a_child_that_makes_no_request_has_no_verdict(load, runner):
    write_case("hello", "Hello")
    (subject,) = load(printing(HELLO, END))
    assert "never contacted" in runner.try_case(subject, load_case(Path("cases/own-hello.json"))).error


def test_the_documented_lines_are_what_is_spoken(load, runner):
    lines = DOCS.read_text().splitlines()
    hello, *replies = (line[2:] for line in lines if line.startswith("< "))
    (request,) = (json.loads(line[2:]) for line in lines if line.startswith("> {"))
    (subject,) = load(printing(hello, *replies, then="cat >requests"))
    first, second = (runner.replay(subject, Script("openai-chat", Delivery(frames=[]))) for _ in "12")

    assert first.events[1:] == [ToolCall("call_1", "lookup", {"city": "Paris"}), Usage(20, 8), Finish("tool_calls")]
    assert second.events == [Failure("panic: index out of range")]
    assert (second.raised.crash, second.raised.stack) == (True, ["stream.go:88"])
    subject.close()
    assert json.loads(Path("requests").read_text().splitlines()[0]).keys() == request.keys()
