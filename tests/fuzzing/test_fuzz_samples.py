"""The samples that each property of the table gives."""

import dataclasses

import pytest

from fuzzing.probing import samples
from llm_conformance import protocols
from llm_conformance.framing.variations import Variations
from llm_conformance.fuzz.properties import PROPERTIES
from llm_conformance.fuzz.samples import StreamBuilder
from llm_conformance.fuzz.turns import BASE_TURNS

CHAT = protocols.get("openai-chat")

each_property = pytest.mark.parametrize("name", PROPERTIES)


def drawn(name, count, seed):
    return list(PROPERTIES[name].random_samples(StreamBuilder(CHAT), count, seed))


@each_property
def test_a_seed_gives_as_many_distinct_samples_as_were_asked_for(name):
    first = drawn(name, 100, seed="1")
    assert len(first) == len(set(first)) == 100
    assert drawn(name, 100, seed="1") == first
    assert drawn(name, 100, seed="2") != first


def test_a_property_that_runs_out_of_samples_stops():
    possible = len(BASE_TURNS) * (2**6 - 1)  # each turn in any of the six common spellings, or in several
    assert 0.9 * possible < len(drawn("framing", 10**9, seed="1")) <= possible


@each_property
def test_a_framing_needs_no_variations_to_be_fuzzed(name):
    framing = dataclasses.replace(CHAT.framing, variations=Variations())
    builder = StreamBuilder(dataclasses.replace(CHAT, framing=framing))

    assert PROPERTIES[name].fixed_samples(builder)
    for sample in samples(name, builder, 20):
        assert all(frame.data for frame in builder.transcript(sample.replace(stop=None)).wire.frames)
