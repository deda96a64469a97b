"""The pytest plugin. Every pytest run imports this module, so it loads the rest only when there is an adapter."""

import pytest

from llm_conformance.plugin.fixture import llm_replay
from llm_conformance.plugin.options import add_options, refuse_idle_options, wants_suite

__all__ = ["llm_replay", "pytest_addoption", "pytest_configure"]


def pytest_addoption(parser: pytest.Parser) -> None:
    add_options(parser)


def pytest_configure(config: pytest.Config) -> None:
    if wants_suite(config):
        from llm_conformance.plugin.session import register

        register(config)
    else:
        refuse_idle_options(config)
