"""A property run in this process, for the tests that need many runs and no pytest around them."""

from llm_conformance import protocols
from llm_conformance.fuzz.properties import PROPERTIES
from llm_conformance.fuzz.samples import StreamBuilder
from llm_conformance.fuzz.search import SampleRunner, Search
from llm_conformance.replay.trial import try_case


def new_search(replayer, loaded, name):
    def replay(case, uncut):
        return try_case(replayer, loaded, case, uncut and uncut.trace)

    (protocol,) = loaded.features
    builder = StreamBuilder(protocols.get(protocol), tools="tools" in loaded.features[protocol])
    return Search(SampleRunner(builder, replay), PROPERTIES[name])


def samples(name, builder, count):
    return [*PROPERTIES[name].fixed_samples(builder), *PROPERTIES[name].random_samples(builder, count, seed="tests")]
