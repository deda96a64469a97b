"""The `llm-conformance` command. Each subcommand is a module here, with a `command`."""

import importlib
from typing import Any

import click

from llm_conformance.model.errors import UserError

_MODULES = {
    "run": "run",
    "list": "list_cases",
    "show": "show",
    "serve": "serve",
    "import": "import_capture",
    "record": "record",
    "reduce": "reduce",
    "repro": "repro",
    "save-output": "save_output",
    "lint": "lint",
    "schema": "schema",
    "report": "report",
    "diff": "diff",
    "harness": "harness",
}


class _Commands(click.Group):
    """Imports only the subcommand that runs, and shows bad input without a traceback."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return importlib.import_module(f"{__name__}.{_MODULES[cmd_name]}").command if cmd_name in _MODULES else None

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        if args[0] == "node-harness":  # a short form, which users have in their scripts
            args = ["harness", "node", *args[1:]]
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except UserError as error:
            raise click.ClickException(error.shown()) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="pytest-llm-conformance")
def main() -> None:
    """Run pytest-llm-conformance, and work with its transcripts and reports."""
