"""What the matrix runs in each Python library's own environment, once it has written the library's report.

It is also a plugin there, which gives `report` to the tests in the library's folder.
"""

import json
import os
from pathlib import Path

import pytest

from adapters.guarded_run import run_guarded

PLAIN = ["plain-text", "plain-reasoning", "one-call", "parallel-calls", "http-429"]
# Each mode's plain cases, with the kind of event that shows that the adapter went through with it.
PLAIN_IN_MODES = [
    ("live", "text-before-a-pause", "Finish"),
    ("cancel", "call-after-a-cancel", "Cancelled"),
    ("cancel", "answer-after-a-cancel", "Cancelled"),
    ("non-streamed", "one-call", "ToolCall"),
    ("loop", "parallel-calls", "ToolCall"),
]


class Report:
    """One library's results, by the id of the test."""

    def __init__(self, path):
        contents = json.loads(Path(path).read_text("utf-8"))
        ((self.adapter, declared),) = contents["declarations"].items()
        self.features = declared["features"]
        self._results = {result["case"]: result for result in contents["results"]}

    def __getitem__(self, case):
        return self._results[case]

    def verdict(self, case):
        """`must` or `should` if the library broke a rule of that level, and otherwise the outcome."""
        levels = sorted(violation["level"] for violation in self[case]["violations"])
        return levels[0] if levels else self[case]["outcome"]

    def kinds_of_events(self, case):
        return [event.partition("(")[0] for event in self[case]["events"]]

    def assert_plain_cases_pass(self):
        for protocol, features in self.features.items():
            for name in PLAIN:
                assert self.verdict(f"{protocol}/{name}") == "passed", f"{protocol}/{name}"
            for mode, name, kind in PLAIN_IN_MODES:
                if mode in features:
                    case = f"{mode}/{protocol}/{name}"
                    assert self.verdict(case) == "passed", case
                    assert kind in self.kinds_of_events(case), case
            if "loop" in features:
                kinds = self.kinds_of_events(f"loop/{protocol}/parallel-calls")
                assert (kinds.count("ToolCall"), kinds.count("Failure")) == (2, 0), protocol


@pytest.fixture(scope="session")
def report():
    return Report(os.environ["MATRIX_REPORT"])


def test_the_library_reaches_nothing_but_the_replay(report, tmp_path):
    assert run_guarded(report.adapter, tmp_path).attempts == []
