import json

import pytest
from click.testing import CliRunner

from llm_conformance.cli import main


@pytest.fixture
def command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(main, arguments, catch_exceptions=False)


@pytest.fixture
def save(tmp_path):
    def write(name, results, **libraries):
        adapters = {adapter: {"name": adapter, "version": version} for adapter, version in libraries.items()}
        (tmp_path / name).write_text(json.dumps({"format": 1, "adapters": adapters, "results": results}))
        return name

    return write
