import os
from pathlib import Path

import pytest


@pytest.fixture
def run_pytest(run_pytest, monkeypatch):
    """With the clients of these tests importable as `module:attribute`."""
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[1]), prepend=os.pathsep)
    return run_pytest
