"""What each kind of request gets, asked by the providers' own SDKs over real sockets."""

import subprocess
import sys
from typing import ClassVar

import anthropic
import httpx
import openai
import pytest
from google import genai
from mistralai.client import Mistral

from llm_conformance import protocols
from llm_conformance.model.delivery import Delivery
from llm_conformance.protocols.reading import read
from llm_conformance.transcripts.corpus import Corpus

CLOSING, SHORT = "[[end-of-replay]]", "[[short-answer]]"


class Chat:
    """A protocol as its official SDK speaks it. `ask` gives the answer's text."""

    protocol = "openai-chat"
    tool: ClassVar = {"type": "function", "function": {"name": "lookup", "parameters": {"type": "object"}}}

    def __init__(self, url):
        self.url = url
        self.sdk = self.connect(url)

    def connect(self, url):
        return openai.OpenAI(base_url=url, api_key="k", max_retries=0)

    def says(self, role, text):
        return {"role": role, "content": text}

    def call_and_result(self):
        call = {"id": "call_1", "type": "function", "function": {"name": "lookup", "arguments": "{}"}}
        return [{"role": "assistant", "tool_calls": [call]}, {"role": "tool", "tool_call_id": "call_1", "content": "1"}]

    def ask(self, history, stream=True, tools=True, limit=10):
        options = {"model": "m", "messages": history, "tools": [self.tool] * tools, "max_tokens": limit}
        if not stream:
            return self.sdk.chat.completions.create(**options).choices[0].message.content
        chunks = self.sdk.chat.completions.create(**options, stream=True)
        return "".join(choice.delta.content or "" for chunk in chunks for choice in chunk.choices)

    def models(self):
        return [model.id for model in self.sdk.models.list()], self.sdk.models.retrieve("other").id

    def count(self):
        return httpx.post(f"{self.url}/tokenize", json={"prompt": "Hi"}).json()["count"]


class MistralChat(Chat):
    protocol = "mistral-chat"

    def connect(self, url):
        return Mistral(server_url=url, api_key="k")

    def ask(self, history, stream=True, tools=True, limit=10):
        options = {"model": "m", "messages": history, "tools": [self.tool] * tools, "max_tokens": limit}
        if not stream:
            return self.sdk.chat.complete(**options).choices[0].message.content
        return "".join(event.data.choices[0].delta.content or "" for event in self.sdk.chat.stream(**options))

    def models(self):
        return [model.id for model in self.sdk.models.list().data], self.sdk.models.retrieve(model_id="other").id


class Responses(Chat):
    protocol = "openai-responses"
    tool: ClassVar = {"type": "function", "name": "lookup", "parameters": {"type": "object"}}

    def call_and_result(self):
        call = {"type": "function_call", "call_id": "call_1", "name": "lookup", "arguments": "{}"}
        return [call, {"type": "function_call_output", "call_id": "call_1", "output": "1"}]

    def ask(self, history, stream=True, tools=True, limit=10, **more):
        options = {"model": "m", "input": history, "tools": [self.tool] * tools, "max_output_tokens": limit} | more
        if not stream:
            return self.sdk.responses.create(**options).output_text
        *_, last = self.sdk.responses.create(**options, stream=True)
        self.last_id = last.response.id
        return last.response.output_text

    def count(self):
        return self.sdk.responses.input_tokens.count(model="m", input="Hi").input_tokens


class Messages(Chat):
    protocol = "anthropic-messages"
    tool: ClassVar = {"name": "lookup", "input_schema": {"type": "object"}}

    def connect(self, url):
        return anthropic.Anthropic(base_url=url, api_key="k", max_retries=0)

    def call_and_result(self):
        call = {"type": "tool_use", "id": "toolu_1", "name": "lookup", "input": {}}
        result = {"type": "tool_result", "tool_use_id": "toolu_1", "content": "1"}
        return [self.says("assistant", [call]), self.says("user", [result, {"type": "text", "text": "Be brief."}])]

    def ask(self, history, stream=True, tools=True, limit=10):
        options = {"model": "m", "messages": history, "tools": [self.tool] * tools, "max_tokens": limit}
        if not stream:
            return self.sdk.messages.create(**options).content[0].text
        with self.sdk.messages.stream(**options) as events:
            return events.get_final_text()

    def count(self):
        return self.sdk.messages.count_tokens(model="m", messages=[self.says("user", "Hi")]).input_tokens


class Gemini(Chat):
    protocol = "gemini"
    tool: ClassVar = {"function_declarations": [{"name": "lookup"}]}

    def connect(self, url):
        return genai.Client(vertexai=False, api_key="k", http_options={"base_url": url})

    def says(self, role, text):
        return {"role": "model" if role == "assistant" else role, "parts": [{"text": text}]}

    def call_and_result(self):
        call, result = {"name": "lookup", "args": {}}, {"name": "lookup", "response": {"result": 1}}
        return [
            {"role": "model", "parts": [{"function_call": call}]},
            {"role": "user", "parts": [{"function_response": result}]},
        ]

    def ask(self, history, stream=True, tools=True, limit=10):
        config = {"tools": [self.tool] * tools, "max_output_tokens": limit}
        options = {"model": "m", "contents": history, "config": config}
        if not stream:
            return self.sdk.models.generate_content(**options).text
        return "".join(chunk.text or "" for chunk in self.sdk.models.generate_content_stream(**options))

    def models(self):
        names = [model.name for model in self.sdk.models.list()]
        return [name.removeprefix("models/") for name in names], self.sdk.models.get(model="other").name[7:]

    def count(self):
        return self.sdk.models.count_tokens(model="m", contents="Hi").total_tokens


@pytest.fixture(params=[Chat, MistralChat, Responses, Messages, Gemini], ids=lambda kind: kind.protocol)
def client(request, llm_replay):
    return request.param(llm_replay(f"{request.param.protocol}/plain-text"))


@pytest.fixture
def transcript(client):
    return Corpus().get(f"{client.protocol}/plain-text").transcript.expect.text


@pytest.fixture
def prompt(client):
    return [client.says("user", "Weather?")]


def test_side_requests_get_plausible_answers(client, prompt, transcript):
    assert client.models() == (["conformance-model"], "other")
    assert client.count() > 0
    assert httpx.head(client.url).status_code == 200
    assert client.ask(prompt) == transcript


def test_tool_results_get_the_next_turn_even_if_they_come_first(client, prompt):
    history = [*prompt, *client.call_and_result()]
    assert [client.ask(history), client.ask(history, stream=False)] == [CLOSING, CLOSING]


def test_a_history_that_carries_on_gets_the_next_turn(client, prompt, transcript):
    again = client.says("user", "Say something.")
    after_an_answer = [*prompt, client.says("assistant", transcript), again]
    assert client.ask(after_an_answer) == transcript, "nothing has got the transcript yet"
    assert client.ask(prompt) == transcript
    assert client.ask([*prompt, again]) == CLOSING
    assert client.ask(after_an_answer, tools=False) == CLOSING


def test_a_note_after_the_results_does_not_hide_them(client, prompt):
    reminder = client.says("user", "Be careful.")
    client.ask([*prompt, reminder])
    assert client.ask([*prompt, *client.call_and_result(), reminder]) == CLOSING


def test_a_title_that_comes_first_leaves_the_turn_its_transcript(client, prompt, transcript):
    client.ask(prompt, tools=False)
    assert client.ask([*prompt, client.says("assistant", "Understood."), client.says("user", "Go on.")]) == transcript


def test_one_more_message_after_a_cut_is_a_retry(llm_replay):
    url = llm_replay("openai-chat/arguments-cut-by-eof") + "/chat/completions"
    history = [{"role": "user", "content": text} for text in ("Weather?", "[attempt 2]")]
    first, second = (httpx.post(url, json={"model": "m", "messages": history[:n], "stream": True}) for n in (1, 2))
    assert first.content == second.content


def test_a_request_that_is_not_streamed_gets_a_short_answer(client, prompt, transcript):
    assert [client.ask(prompt, stream=False), client.ask(prompt)] == [SHORT, transcript]


def test_retries_and_streamed_titles_get_the_transcript(client, prompt, transcript):
    answers = [
        client.ask(prompt),
        client.ask(prompt),
        client.ask(prompt, limit=20),
        client.ask([client.says("user", "Weather? [attempt 2]")]),
        client.ask([*prompt, client.says("user", "Give this a title.")], tools=False),
    ]
    assert answers == [transcript] * 5


@pytest.mark.parametrize(
    "body", [b"{}", b"", b"\xff[", b'{"messages": 1, "input": [null], "contents": "x", "tools": 2}']
)
def test_anything_else_gets_the_transcript(client, transcript, body):
    response = httpx.post(f"{client.url}/any/token-stream", content=body)
    assert read(protocols.get(client.protocol), Delivery(frames=[response.content])).expect.text == transcript


def test_a_stored_response_stands_for_its_history(llm_replay):
    client = Responses(llm_replay("openai-responses/plain-text"))
    transcript = client.ask("Weather?")
    assert client.ask("And tomorrow?", previous_response_id=client.last_id) == CLOSING
    assert client.ask("And then?", previous_response_id=client.last_id) == CLOSING
    assert client.ask("Weather?", previous_response_id="resp_of_another_day") == transcript


def test_a_title_may_be_asked_for_in_another_protocol(llm_replay):
    client = Chat(llm_replay("openai-responses/plain-text"))
    assert client.ask([client.says("user", "A title?")], stream=False) == SHORT


def test_nothing_carries_on_from_an_error_status(llm_replay):
    client = Chat(llm_replay("openai-chat/http-429"))
    for history in (["Weather?"], ["Weather?", "Attempt 2"]):
        with pytest.raises(openai.RateLimitError):
            client.ask([client.says("user", text) for text in history])


def test_serve_routes_alike():
    command = [sys.executable, "-c", "from llm_conformance.cli import main; main()", "serve", "--port=0"]
    with subprocess.Popen([*command, "anthropic-messages/plain-text"], stdout=subprocess.PIPE, text=True) as server:
        try:
            server.stdout.readline()
            client = Messages(server.stdout.readline().strip())
            prompt = [client.says("user", "Weather?")]
            assert client.count() > 0
            assert client.ask(prompt, stream=False) == SHORT
            assert client.ask(prompt) not in (SHORT, CLOSING)
            assert client.ask([*prompt, *client.call_and_result()]) == CLOSING
        finally:
            server.terminate()
