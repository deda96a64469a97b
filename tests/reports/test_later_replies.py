"""A failure shows the replies that the library got after the first, and quotes only an answer that fits."""

import contextlib
import json
import urllib.request

import pytest

from clients.part_agents import GeminiAgent, MessagesAgent
from llm_conformance import Finish, ToolCall, adapter
from llm_conformance.reports.evidence import result_of, with_evidence
from llm_conformance.reports.failure_text import failure_text
from llm_conformance.runner import Runner
from llm_conformance.subjects.loading import load_subjects
from llm_conformance.transcripts.corpus import Corpus


def text_of(subject, case_id, mode="turn"):
    with Runner(10) as runner:
        trial = runner.try_case(subject, Corpus().get(case_id), mode=mode)
    return failure_text(with_evidence(result_of(trial, subject, strict=False), trial, subject, " ".join))


def guesses(request, attempts):
    body = json.dumps({"model": request.model, "messages": [{"role": "user", "content": "Hi"}], "stream": True})
    for _ in range(attempts):
        with contextlib.suppress(Exception), urllib.request.urlopen(request.base_url, body.encode()) as response:
            response.read()
    yield ToolCall("call_1", "lookup", input={})
    yield Finish("tool_calls")


@adapter({"openai-chat": ["tools"]})
def asks_once(request):
    yield from guesses(request, 1)


@adapter({"openai-chat": ["tools"]})
def asks_twice(request):
    yield from guesses(request, 2)


@pytest.mark.parametrize("name", ["asks_once", "asks_twice"])
def test_only_the_attempt_that_was_judged_has_a_mark(name):
    with contextlib.ExitStack() as resources:
        (subject,) = load_subjects([f"{__name__}:{name}"], [], resources)
        text = text_of(subject, "openai-chat/arguments-cut-then-retry")

    first, heading, retry = text.partition("(a retry gets)")
    assert bool(heading) == (name == "asks_twice")
    assert ("\n5>" in first, "\n5>" in retry) == (not heading, bool(heading))


def test_a_servers_result_that_the_client_dropped_is_shown():
    class DropsResults(MessagesAgent):
        def next_body(self):
            body = json.loads(json.dumps(super().next_body()))
            for message in body["messages"]:
                if isinstance(message["content"], list):
                    message["content"] = [one for one in message["content"] if one["type"] != "web_search_tool_result"]
            return body

    text = text_of(DropsResults.subject(), "anthropic-messages/deferred-search", "follow-up")

    assert "is a server's call with no result" in text
    assert '"type":"web_search_tool_result"' in text.partition("(the next reply begins with the server's result)")[2]


@pytest.mark.parametrize(
    ("change", "is_quoted"), [({"thoughtSignature": ""}, True), ({"toolCall": {"id": "x"}}, False)]
)
def test_the_answer_to_a_missing_signature_is_quoted_only_for_that(change, is_quoted):
    class Changes(GeminiAgent):
        def content(self):
            return [part | change if "toolCall" in part else part for part in super().content()]

    text = text_of(Changes.subject(), "gemini/signed-server-parts", "loop")

    assert "without its own id, arguments or signature" in text
    assert ("missing thought_signature" in text, "The provider would" in text) == (is_quoted, is_quoted)
