"""The command-line options and their ini equivalents."""

import argparse
from pathlib import Path

import pytest

ROOT_ID = "llm-conformance"
"""The first part of every conformance test's node id. The adapter and the case follow."""
_NEED_AN_ADAPTER = {
    f"--adapter-{name}" for name in ("case", "cause", "baseline", "baseline-update", "report", "snapshots", "fuzz")
}
GATEWAY_OPTIONS = {
    "gateway": ("URL", "a gateway that is already running, by the base URL that its clients' SDK takes"),
    "route": ("CLIENT:UPSTREAM", "the protocols of that gateway's clients and of its upstream"),
    "port": ("PORT", "the port on which the replay is a gateway's upstream"),
    "listen": ("ADDRESS", "the address for that port, for a gateway in a container (default: 127.0.0.1)"),
    "model": ("NAME", "the model to ask that gateway for (default: conformance-model)"),
    "key": ("KEY", "the key to send it (default: $LLM_CONFORMANCE_GATEWAY_KEY, or a dummy)"),
    "header": ("NAME:VALUE", "a header to send it; repeatable"),
    "features": ("LIST", "its features and modes, with commas between (default: tools,usage)"),
    "scope": ("SCOPE", "compatible, or vendor if it promises to read only the upstream protocol's owner"),
}


def add_options(parser: pytest.Parser) -> None:
    option = parser.getgroup("llm-conformance", "LLM stream conformance").addoption
    option("--adapter", action="append", metavar="NAME", help="an entry point's name, or module:attribute; repeatable")
    option("--adapter-cmd", action="append", metavar="CMD", help="an adapter in any language, as a child; repeatable")
    option("--adapter-case", action="append", metavar="GLOB", help="only the cases whose ids match; repeatable")
    option(
        "--adapter-cause", action="append", metavar="ID", help="only the tests of a cause in the last run; repeatable"
    )
    option("--adapter-corpus", action="append", metavar="PATH", help="your own transcripts too; repeatable")
    option("--adapter-inline", action="append", metavar="NAME:DATA", help="a transcript, as a report's command has it")
    option("--adapter-fuzz", type=int, metavar="N", help="N random examples for each fuzz property; 0: no fuzz tests")
    option("--adapter-save", metavar="DIR", help="where shrunk fuzz failures go (default: pytest's cache)")
    option("--adapter-strict", action="store_true", help="a broken `should` fails too")
    option("--adapter-baseline", metavar="FILE", help="known failures: a new one fails, and so does one that passes")
    option("--adapter-baseline-update", action="store_true", help="write the failures of what ran to the baseline")
    option("--adapter-snapshots", metavar="DIR", help="compare each case's events with a syrupy snapshot")
    option("--adapter-report", action="append", metavar="FILE", help="write a .json, .md or .html report; repeatable")
    option("--adapter-timeout", type=float, metavar="SECONDS", help="the limit for one replay (default: 10)")
    option("--adapter-isolate", action="store_true", help="run each Python adapter in a child process")
    for name, (metavar, text) in GATEWAY_OPTIONS.items():
        option(f"--adapter-{name}", action="append" if name == "header" else "store", metavar=metavar, help=text)
    # For `llm-conformance run`, whose Reproduce lines begin with itself.
    option("--adapter-program", default="pytest", help=argparse.SUPPRESS)

    parser.addini("adapter", "adapters to run beside the project's own tests", type="args")
    parser.addini("adapter_corpus", "your own transcripts: files or folders", type="paths")
    parser.addini("adapter_baseline", "the file of known failures")
    parser.addini("adapter_timeout", "the limit for one replay, in seconds", type="float", default=None)


def wants_suite(config: pytest.Config) -> bool:
    option = config.option
    return bool(
        option.adapter or option.adapter_cmd or option.adapter_gateway or config.getini("adapter") or pasted_ids(config)
    )


def runs_alone(config: pytest.Config) -> bool:
    """Whether the suite runs without the project's own tests."""
    has_paths = config.args_source == pytest.Config.ArgsSource.ARGS
    return bool(typed_options(config) & {"--adapter", "--adapter-cmd", "--adapter-gateway"}) and not has_paths


def refuse_idle_options(config: pytest.Config) -> None:
    """A CI line that has lost its adapter would otherwise pass on the project's own tests."""
    if idle := sorted(typed_options(config) & _NEED_AN_ADAPTER):
        raise pytest.UsageError(f"{idle[0]} needs an adapter\nAdd --adapter=NAME or --adapter-cmd=CMD.")
    if idle := sorted(typed_options(config) & {f"--adapter-{name}" for name in GATEWAY_OPTIONS}):
        raise pytest.UsageError(f"{idle[0]} needs a gateway\nAdd --adapter-gateway=URL.")


def typed_options(config: pytest.Config) -> set[str]:
    """Those on the command line itself, not in addopts."""
    return {str(argument).partition("=")[0] for argument in config.invocation_params.args}


def pasted_ids(config: pytest.Config) -> dict[str, str]:
    """The arguments that name conformance tests, with their node ids. pytest prints those as paths from the folder."""
    parts = {argument: argument.partition("::") for argument in config.args}
    return {arg: f"{ROOT_ID}::{rest}" for arg, (path, _, rest) in parts.items() if rest and Path(path).name == ROOT_ID}
