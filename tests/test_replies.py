"""The mode `non-streamed`: a case as one JSON reply."""

import json

import pytest
from anthropic.types import ErrorResponse, Message
from google.genai.types import GenerateContentResponse
from mistralai.client.models import ChatCompletionResponse
from msgspec.structs import replace
from ollama import ChatResponse
from openai.types.chat import ChatCompletion
from openai.types.responses import Response

from clients.botocore_model import ConverseResponse
from clients.replies import REPLY_CLIENTS
from clients.styles import CORRECT
from llm_conformance import protocols
from llm_conformance.model.errors import UserError
from llm_conformance.model.modes import modes_of
from llm_conformance.model.turn import Arguments, Close, End, Open, Say, Think
from llm_conformance.protocols.reading import read
from llm_conformance.protocols.reply_cases import as_reply
from llm_conformance.transcripts.corpus import Corpus
from llm_conformance.transcripts.dumper import dump
from llm_conformance.transcripts.loader import load_case
from mutants.gate import violations

CORPUS = Corpus()
CASES = [case for case in CORPUS.select(["*"]) if "non-streamed" in modes_of(case.transcript)]
SDK_TYPES = {
    "openai-chat": ChatCompletion,
    "mistral-chat": ChatCompletionResponse,
    "openai-responses": Response,
    "anthropic-messages": Message,
    "gemini": GenerateContentResponse,
    "bedrock-converse": ConverseResponse,
    "ollama-chat": ChatResponse,
}
CLIENTS = {client.protocol: client for client in REPLY_CLIENTS}
CALL = [Open("call_1", "lookup"), Arguments("call_1", '{"city":'), Arguments("call_1", '"Oslo"}'), Close("call_1")]
TURNS = [
    [Say("[[end-of-replay]]"), End("stop")],
    [Think("Cold"), Think("?"), Say("One "), Say("moment."), *CALL, End("tool_calls", 9, 4, cached_tokens=3)],
    [Say("I will not.", is_refusal=True), End("stop", 9, 4)],
    [Think("Cold"), End("length", 9, 4, reasoning_tokens=4)],
]

each_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case.id)
each_protocol = pytest.mark.parametrize("protocol", [*map(protocols.get, protocols.NAMES)], ids=protocols.NAMES)


@pytest.mark.parametrize("case", [case for case in CASES if case.transcript.wire.status == 200], ids=lambda c: c.id)
def test_the_official_types_refuse_only_the_replies_tagged_off_spec(case):
    transcript = case.transcript
    body = protocols.delivery_of(as_reply(transcript)).body
    if "off-spec" in transcript.tags and not transcript.wire.streamed:
        with pytest.raises(ValueError, match="validation error"):
            SDK_TYPES[transcript.protocol].model_validate_json(body)
    else:
        SDK_TYPES[transcript.protocol].model_validate_json(body)


@each_case
def test_a_right_client_passes(runner, case):
    assert violations(runner, CLIENTS[case.transcript.protocol], case, "non-streamed") == []


@each_protocol
@pytest.mark.parametrize("steps", TURNS)
def test_the_same_steps_mean_the_same_in_a_stream_and_in_a_reply(protocol, steps):
    stream, reply = (protocol.delivery(write(steps, "1")) for write in (protocol.write, protocol.replies.write))

    SDK_TYPES[protocol.name].model_validate_json(reply.body)
    assert read(protocol, reply).expect == read(protocol, stream).expect
    assert read(protocol, reply).oddities == []


@each_protocol
def test_an_error_is_one_in_a_reply_too(protocol):
    reply = protocol.delivery(protocol.replies.write([Say("Hel"), End("error", message="Out of order")], "1"))
    expect = read(protocol, reply).expect

    assert (expect.ending, expect.error) == ("error", "Out of order")
    if protocol.name == "anthropic-messages":
        ErrorResponse.model_validate(json.loads(reply.body))


@pytest.mark.parametrize("client", CORRECT, ids=lambda client: client.protocol)
@pytest.mark.parametrize("name", ["plain-text", "http-500"])
def test_an_adapter_that_asks_for_a_stream_is_told_so(runner, client, name):
    trial = runner.try_case(client.subject(), CORPUS.get(f"{client.protocol}/{name}"), mode="non-streamed")
    assert "it asked for a stream in the mode non-streamed" in trial.error


@pytest.mark.parametrize("protocol", ["openai-chat", "openai-responses"])
def test_a_refusal_stays_in_its_own_field(protocol):
    transcript = CORPUS.get(f"{protocol}/refusal").transcript
    assert f'"refusal":"{transcript.expect.text}"'.encode() in protocols.delivery_of(as_reply(transcript)).body


@pytest.mark.parametrize(("view", "broken"), [("result", []), ("events", []), ("agent", ["tool-input-whole"])])
def test_a_cut_call_that_looks_whole_may_be_handed_over_but_not_run(runner, view, broken):
    client = type("AsItCame", (CLIENTS["anthropic-messages"],), {"view": view, "may_be_cut": lambda *_: False})
    found = violations(runner, client, CORPUS.get("anthropic-messages/length-inside-call"), "non-streamed")
    assert [violation.invariant for violation in found] == broken


def test_a_failure_shows_the_reply(run_pytest, pytester):
    pytester.makepyfile(
        mine="""
        from urllib.request import urlopen
        from llm_conformance import Finish, adapter

        @adapter({"openai-chat": ["tools", "non-streamed"]})
        def stream(request):
            urlopen(request.base_url + "/chat/completions", b"{}").close()
            yield Finish("stop")
        """
    )
    run = run_pytest("--adapter=mine:stream", "--adapter-case=non-streamed/openai-chat/arguments-cut-by-length")

    (result,) = run.results
    assert result["wire"][0] == "(one JSON reply)"
    assert """'{"city":"Par'; finish length""" in result["wire"][1]
    assert {found["invariant"]: found["frame"] for found in result["violations"]}["honest-ending"] == 1


def saved(tmp_path, transcript, **changes):
    (path := tmp_path / "mine.yaml").write_text(dump(replace(transcript, **changes)))
    return path


@each_protocol
def test_a_written_reply_runs_in_this_mode_alone(runner, tmp_path, protocol):
    reply = as_reply(CORPUS.get(f"{protocol.name}/one-call").transcript)
    case = load_case(saved(tmp_path, reply, non_streamed=False))

    assert modes_of(case.transcript) == ["non-streamed"]
    assert violations(runner, CLIENTS[protocol.name], case, "non-streamed") == []
    with pytest.raises(UserError, match="runs only in the mode"):
        load_case(saved(tmp_path, reply, modes=["turn"]))


@pytest.mark.parametrize(
    ("name", "why"),
    [("socket-cut", "`ending: cut`"), ("custom-tool-call", "not of a function"), ("arguments-malformed", "normally")],
)
def test_a_case_that_has_no_reply_is_refused(tmp_path, name, why):
    with pytest.raises(UserError, match=why):
        load_case(saved(tmp_path, CORPUS.get(f"openai-chat/{name}").transcript, non_streamed=True))
