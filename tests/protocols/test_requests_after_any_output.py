"""Behind a gateway the suite writes a next request from whatever it was sent, so that must work for any stream."""

import json
import random

import pytest

from llm_conformance import protocols
from llm_conformance.framing import Message
from llm_conformance.model.delivery import Delivery
from llm_conformance.protocols.history import Turn
from llm_conformance.protocols.reading import read
from llm_conformance.transcripts.corpus import Corpus


def damaged(value, chance):
    if chance.random() < 0.04:
        return chance.choice([None, "", 0, [], {}, "x", [1], True])
    if isinstance(value, dict):
        return {key: damaged(item, chance) for key, item in value.items() if chance.random() > 0.03}
    return [damaged(item, chance) for item in value] if isinstance(value, list) else value


@pytest.mark.parametrize("name", protocols.NAMES)
def test_each_call_of_a_damaged_stream_gets_its_result(name):
    protocol, chance = protocols.get(name), random.Random(name)
    first = protocol.history.first_request("m", "Hi", [])
    (case,) = Corpus().select([f"{name}/parallel-calls"])
    whole = protocol.framing.split(protocols.delivery_of(case.transcript).body).messages
    objects = [message for message in whole if isinstance(message.value, dict)]
    for _ in range(600):
        messages = [Message(json.dumps(damaged(message.value, chance)), message.event) for message in objects]
        messages.insert(chance.randrange(len(messages)), chance.choice(messages))
        expect = read(protocol, Delivery(frames=[protocol.framing.encode(message) for message in messages])).expect

        turn = Turn(request=first, messages=messages, expect=expect)
        request = protocol.history.next_request(turn, ["{}"] * len(expect.tool_calls), "And?")
        kinds = [part.kind for part in protocol.api.read_request(protocol.path, request).parts]
        assert kinds.count("result") == len(expect.tool_calls)
