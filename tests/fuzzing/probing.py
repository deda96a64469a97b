"""A property run in this process, for the tests that need many runs and no pytest around them."""

from llm_conformance.fuzz.bench import Bench
from llm_conformance.fuzz.examples import random_samples
from llm_conformance.fuzz.properties import PROPERTIES
from llm_conformance.fuzz.search import Campaign


def campaign(replayer, loaded, name):
    (protocol,) = loaded.features
    return Campaign(Bench(replayer, loaded, protocol), PROPERTIES[name])


def samples(name, dialect, count):
    return [*PROPERTIES[name].fixed_samples(dialect), *random_samples(name, dialect, count, seed="tests")]
