import shutil
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def _project(pytester):
    """A user's folder, with the adapters in `samples.py` and two transcripts of their own."""
    shutil.copytree(Path(__file__).parent / "project", pytester.path, dirs_exist_ok=True)
