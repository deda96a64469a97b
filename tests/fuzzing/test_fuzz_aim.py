"""The fixed deliveries alone catch each of a family of small mistakes."""

import json
import re

import pytest

from clients.openai_chat import ChatClient
from fuzzing.probing import new_search
from llm_conformance.fuzz.triage import Triage
from llm_conformance.model import json_values


def is_balanced_but_for_backslashes(text):
    outside = re.sub(r'"[^"]*("|$)', "", text.replace('\\"', ""))
    return outside.count("{") == outside.count("}") > 0


# Each joins a delta to what came before it.
TEXT_JOINS = {
    "drops an overlap": lambda old, new: old if len(new) > 1 and old.endswith(new) else old + new,
    "drops a falsy word": lambda old, new: old if new == "0" else old + new,
    "drops a word for nothing": lambda old, new: old if new == "null" else old + new,
}
ARGUMENT_JOINS = {
    "drops null": lambda old, new: old if new == "null" else old + new,
    "drops a placeholder": lambda old, new: old if old and new == "{}" else old + new,
    "takes an object for all": lambda old, new: new if isinstance(json_values.parse(new), dict) else old + new,
    "takes a longer delta for all": lambda old, new: new if new.startswith(old) and new != old else old + new,
    "misreads a last backslash": lambda old, new: old if is_balanced_but_for_backslashes(old) else old + new,
}
# Each remakes one member of an input's objects.
MEMBERS = {
    "drops null": lambda key, value: {} if value is None else {key: value},
    "drops false": lambda key, value: {} if value is False else {key: value},
    "drops an empty list": lambda key, value: {} if value == [] else {key: value},
    "lowers a key": lambda key, value: {key.lower(): value},
    "parses digits": lambda key, value: {key: int(value) if type(value) is str and value.isdigit() else value},
    "parses twice": lambda key, value: {key: json.loads(value) if type(value) is str and value[:1] == "{" else value},
}


def each(mistakes):
    return pytest.mark.parametrize("mistake", mistakes.values(), ids=mistakes.keys())


@pytest.fixture
def caught(runner):
    """Gives the shrunk wires on which a client fails a property."""

    def run(client, name):
        client.in_process = True
        search = new_search(runner, client.subject(), name)
        findings = search.run()
        triage = Triage(search, replays=50)
        return [triage.shrink_and_confirm(finding).trial.case.transcript.wire for finding in findings]

    return run


@each(TEXT_JOINS)
def test_a_wrong_join_of_text(caught, mistake):
    class Wrong(ChatClient):
        so_far = ""

        def text(self, delta):
            before, self.so_far = self.so_far, mistake(self.so_far, super().text(delta))
            return self.so_far.removeprefix(before)

    assert caught(Wrong, "delta-splits")


@each(ARGUMENT_JOINS)
def test_a_wrong_join_of_arguments(caught, mistake):
    class Wrong(ChatClient):
        def extend(self, call, arguments):
            call.arguments = mistake(call.arguments, arguments)

    assert caught(Wrong, "delta-splits")


@each(MEMBERS)
def test_an_altered_input(caught, mistake):
    def remade(pairs):
        return dict(member for pair in pairs for member in mistake(*pair).items())

    class Wrong(ChatClient):
        def parse_input(self, arguments):
            return json.loads(arguments, object_pairs_hook=remade)

    assert caught(Wrong, "turns")


@pytest.mark.parametrize("lost", ["content", "reasoning_content", "tool_calls"])
def test_content_lost_after_a_repeated_finish(caught, lost):
    class Wrong(ChatClient):
        finishes = 0

        def on_finish(self, reason):
            self.finishes += 1
            return super().on_finish(reason)

        def delta(self, choice):
            return super().delta(choice) | ({lost: None} if self.finishes > 1 else {})

    assert caught(Wrong, "turns")


def test_a_fourth_open_call_mixed_up(caught):
    class Wrong(ChatClient):
        def slot(self, entry):
            return max(self.slots) if entry["index"] == 2 and not self.name(entry) else entry["index"]

    assert caught(Wrong, "turns")


def test_a_comment_that_clears_the_data(caught):
    class Wrong(ChatClient):
        def messages(self, lines):
            return super().messages(re.sub(r"(?m)^data:.*\n:.*\n", "", "\n".join(lines)).split("\n"))

    assert caught(Wrong, "rare-framing")


def test_the_cuts_of_every_finding_are_shrunk(caught):
    class Wrong(ChatClient):
        def lines(self, texts):
            return super().lines(text for text in texts if text.strip(" "))

    wires = caught(Wrong, "byte-splits")
    assert len(wires) > 1
    assert max(len(wire.cuts) for wire in wires) <= 2
