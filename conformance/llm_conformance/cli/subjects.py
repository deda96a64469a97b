"""The options by which a command names one subject and finds one of its tests, as pytest's own do."""

import contextlib
import sys
from collections.abc import Callable
from typing import Any, TypeVar

import click

from llm_conformance.cli import common
from llm_conformance.plugin.options import GATEWAY_OPTIONS
from llm_conformance.runner import DEFAULT_TIMEOUT
from llm_conformance.subjects import Subject
from llm_conformance.subjects.gateway_options import GatewayOptions
from llm_conformance.subjects.loading import load_subjects

_Command = TypeVar("_Command", bound=Callable[..., None])

adapter_option = click.option("--adapter", metavar="NAME", help="An entry point's name, or module:attribute.")
corpus_option = click.option(
    "--adapter-corpus",
    "--corpus",
    "corpus_paths",
    type=common.PATH,
    multiple=True,
    help="Your own transcripts too: a file or a folder.",
)
inline_option = click.option(
    "--adapter-inline", "inline", metavar="NAME:DATA", multiple=True, help="A transcript, as a report's command has it."
)
timeout_option = click.option(
    "--adapter-timeout",
    "--timeout",
    "timeout",
    type=click.FloatRange(0, 86_400, min_open=True),
    default=DEFAULT_TIMEOUT,
    help="Seconds for one replay.",
)


def gateway_options(command: _Command) -> _Command:
    """The command gets them under the names of `GatewayOptions`."""
    for name, (metavar, text) in reversed(GATEWAY_OPTIONS.items()):
        sentence = f"{text[0].upper()}{text[1:]}."
        option = click.option(f"--adapter-{name}", name, metavar=metavar, multiple=name == "header", help=sentence)
        command = option(command)
    return command


def load_subject(
    adapter: str | None,
    adapter_cmd: str | None,
    gateway: dict[str, Any],
    resources: contextlib.ExitStack,
    isolate: bool = False,
) -> Subject:
    """Exactly one of the three must name it. Until `resources` is closed, whatever is printed goes to stderr."""
    resources.enter_context(contextlib.redirect_stdout(sys.stderr))
    subjects = load_subjects(
        [adapter] if adapter else [], [adapter_cmd] if adapter_cmd else [], resources, isolate=isolate
    )
    (subject,) = GatewayOptions(**gateway).applied_to(subjects, resources)
    return subject
