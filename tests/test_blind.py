"""The clients of the blind rounds are built on the right ones, and must keep their bugs as those change."""

import subprocess
import sys
from pathlib import Path

import pytest

TESTS = Path(__file__).parent
ROUNDS = sorted(path.stem.removeprefix("round_") for path in (TESTS / "blind").glob("round_*.py"))


@pytest.mark.parametrize("number", ROUNDS)
def test_each_of_a_rounds_twenty_clients_shows_its_bug(number):
    command = [sys.executable, "-m", "blind", number, "--witnesses"]
    done = subprocess.run(command, cwd=TESTS, capture_output=True, text=True)

    assert (done.returncode, done.stdout.count("\n    wrong: ")) == (0, 20), done.stderr
