"""What the options and the configuration ask for, checked. An option replaces its ini equivalent."""

import shlex
from pathlib import Path

import pytest

from llm_conformance.model.errors import UserError
from llm_conformance.plugin.options import GATEWAY_OPTIONS, pasted_ids
from llm_conformance.reports.formats import check_report_path
from llm_conformance.runner import DEFAULT_TIMEOUT
from llm_conformance.subjects.gateway_options import GatewayOptions
from llm_conformance.suite import Settings
from llm_conformance.transcripts.files import check_writable

_LONGEST_TIMEOUT = 86_400


def read_settings(config: pytest.Config) -> Settings:
    option, node_ids = config.option, list(pasted_ids(config).values())
    adapters, commands = option.adapter or [], option.adapter_cmd or []
    if not adapters and not commands and not option.adapter_gateway:
        adapters = [node_id.split("::")[1] for node_id in node_ids] or config.getini("adapter")
    settings = Settings(
        adapters=list(dict.fromkeys(adapters)),
        commands=list(dict.fromkeys(commands)),
        gateway=_gateway_options(config),
        isolate=option.adapter_isolate,
        root=config.rootpath,
        folder=config.invocation_params.dir,
        globs=option.adapter_case or [],
        causes=option.adapter_cause or [],
        corpus=[_path(config, path) for path in option.adapter_corpus or config.getini("adapter_corpus")],
        inline=option.adapter_inline or [],
        fuzz=_fuzz(config),
        seed=config.getoption("hypothesis_seed", None),  # the option is that of Hypothesis's plugin, which may be off
        save=_path(config, option.adapter_save) if option.adapter_save else None,
        cache_folder=config.cache.mkdir if hasattr(config, "cache") else None,
        strict=option.adapter_strict,
        failing=("failed", "error", "known") if config.getoption("runxfail", False) else ("failed", "error"),
        baseline=_baseline(config),
        update_baseline=option.adapter_baseline_update,
        reports=[_path(config, path) for path in option.adapter_report or []],
        snapshots=_path(config, option.adapter_snapshots) if option.adapter_snapshots else None,
        timeout=_timeout(config),
        post_mortem=config.getoption("usepdb", False),
        program=shlex.split(option.adapter_program),
    )
    _check_outputs(settings)
    return settings


def _gateway_options(config: pytest.Config) -> GatewayOptions:
    given = {name: getattr(config.option, f"adapter_{name}") for name in GATEWAY_OPTIONS}
    if given["port"] and config.getoption("tx", None):  # which xdist makes of -n
        raise UserError("only one process can listen on --adapter-port", "Leave out -n, or give -n0.")
    return GatewayOptions(**given)


def _path(config: pytest.Config, path: str | Path) -> Path:
    """Absolute, since an adapter or a test may change the current folder."""
    return config.invocation_params.dir / Path(path).expanduser()


def _baseline(config: pytest.Config) -> Path | None:
    if config.option.adapter_baseline:
        return _path(config, config.option.adapter_baseline)
    name: str = config.getini("adapter_baseline")
    return (config.inipath.parent if config.inipath else config.invocation_params.dir) / name if name else None


def _timeout(config: pytest.Config) -> float:
    hint = f"Give a number of seconds, above 0 and up to {_LONGEST_TIMEOUT}."
    try:
        given = (config.option.adapter_timeout, config.getini("adapter_timeout"), DEFAULT_TIMEOUT)
    except (TypeError, ValueError) as error:
        raise UserError(f"adapter_timeout: {error}", hint) from None
    timeout: float = next(seconds for seconds in given if seconds is not None)
    if not 0 < timeout <= _LONGEST_TIMEOUT:
        raise UserError(f"the adapter timeout cannot be {timeout:g}", hint)
    return timeout


def _fuzz(config: pytest.Config) -> int | None:
    examples: int | None = config.option.adapter_fuzz
    if examples is not None and examples < 0:
        raise UserError(f"--adapter-fuzz cannot be {examples}", "Give a number of examples, or 0 for no fuzz tests.")
    return examples


def _check_outputs(settings: Settings) -> None:
    if settings.save:
        check_writable(settings.save / "transcript.yaml")
    if settings.update_baseline:
        if settings.baseline is None:
            raise UserError("--adapter-baseline-update has no file to write", "Add --adapter-baseline=FILE.")
        check_writable(settings.baseline)
    for path in settings.reports:
        check_report_path(path)
        if settings.baseline and path.resolve() == settings.baseline.resolve():
            raise UserError(f"{path} is both the baseline and a report", "Give the report another name.")
