"""`llm-conformance run`: the plugin, in a pytest that the current folder does not configure."""

import argparse
import os
import sys
from collections.abc import Sequence
from typing import Any, Self, cast

import click
import pytest

from llm_conformance.model.errors import UserError
from llm_conformance.plugin.options import add_options, pasted_ids, wants_suite

_ISOLATION = (
    f"--config-file={os.devnull}",
    "--rootdir=.",
    "--noconftest",
    "--no-header",
    "--assert=plain",  # or pytest warns that this package was imported before it could be rewritten
    "-pno:cacheprovider",
    "-pllm_conformance",
    "--adapter-program=llm-conformance run",
)
_CONFIGURING_VARIABLES = ("PYTEST_ADDOPTS", "PYTEST_PLUGINS")


class _OptionList:
    """Stands in for pytest's parser, so that the help lists the plugin's own options."""

    def __init__(self) -> None:
        self.rows: list[tuple[str, str]] = []

    def getgroup(self, *names: str) -> Self:
        return self

    def addoption(self, name: str, help: str, metavar: str = "", **rest: Any) -> None:
        if help != argparse.SUPPRESS:
            self.rows.append((f"{name}={metavar}" if metavar else name, help))

    def addini(self, *names: str, **rest: Any) -> None:
        """No configuration file is read."""


class _Run(click.Command):
    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        options = _OptionList()
        add_options(cast(pytest.Parser, options))
        with formatter.section("Options"):
            formatter.write_dl([*options.rows, ("-h, --help", "show this message and exit")])


class _SuiteAlone:
    """Refuses the arguments with which pytest would collect the folder's own tests."""

    @pytest.hookimpl(tryfirst=True)
    def pytest_configure(self, config: pytest.Config) -> None:
        typed = config.args if config.args_source == pytest.Config.ArgsSource.ARGS else []
        if stray := next((argument for argument in typed if argument not in pasted_ids(config)), None):
            hint = "Select cases with --adapter-case=GLOB, and quote a command: --adapter-cmd='node adapter.mjs'."
            raise pytest.UsageError(UserError(f"llm-conformance run takes no path, but got {stray}", hint).shown())
        if not wants_suite(config):
            raise pytest.UsageError("there is no adapter to run\nAdd --adapter=NAME or --adapter-cmd=CMD.")


@click.command(cls=_Run, context_settings={"ignore_unknown_options": True})
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED, metavar="")
def command(arguments: Sequence[str]) -> None:
    """Run the suite on an adapter, with no pytest project.

    It reads no pytest configuration and no conftest.py, and exits as pytest does. pytest's own options, such as -k,
    -x and -q, work too.

    \b
    Example:
      llm-conformance run --adapter-cmd='node adapter.mjs' --adapter-case='openai-chat/*'
    """
    for name in _CONFIGURING_VARIABLES:
        os.environ.pop(name, None)
    sys.exit(pytest.main([*_ISOLATION, *arguments], plugins=[_SuiteAlone()]))
