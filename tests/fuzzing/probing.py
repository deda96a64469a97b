"""A property run in this process, for the tests that need many runs and no pytest around them."""

from llm_conformance import protocols
from llm_conformance.fuzz.properties import PROPERTIES
from llm_conformance.fuzz.samples import StreamBuilder
from llm_conformance.fuzz.search import SampleRunner, Search

OF_ONE_TURN = [name for name, row in PROPERTIES.items() if row.mode == "turn"]


def new_search(runner, subject, name, corpus=None):
    def replay(case, uncut):
        return runner.try_case(subject, case, uncut and uncut.log, PROPERTIES[name].mode)

    (protocol,) = subject.protocols
    declared = subject.protocols[protocol]
    builder = StreamBuilder(protocols.get(protocol), declared.features, declared.scope, corpus)
    return Search(SampleRunner(builder, replay), PROPERTIES[name])


def samples(name, builder, count):
    return [*PROPERTIES[name].fixed_samples(builder), *PROPERTIES[name].random_samples(builder, count, seed="tests")]
