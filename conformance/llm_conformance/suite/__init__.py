"""Runs each subject on the cases and fuzz properties. It knows no pytest: the plugin makes tests of its checks."""

import shlex
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from llm_conformance.reports.results import Outcome
from llm_conformance.runner import DEFAULT_TIMEOUT
from llm_conformance.subjects.gateway_options import GatewayOptions


@dataclass(frozen=True, kw_only=True)
class Settings:
    """What a run is asked to do."""

    adapters: list[str]
    commands: list[str]
    gateway: GatewayOptions
    isolate: bool
    root: Path
    folder: Path
    """Where the run was started."""
    globs: list[str]
    causes: list[str]
    corpus: list[Path]
    inline: list[str]
    """Transcripts that the command line itself holds."""
    fuzz: int | None
    """How many random examples follow each property's fixed deliveries. With 0 there are no fuzz tests."""
    seed: str | None
    save: Path | None
    cache_folder: Callable[[str], Path] | None
    """Makes a folder of this name in the host's cache, if it has one."""
    strict: bool
    failing: tuple[Outcome, ...]
    """The outcomes that fail a test."""
    baseline: Path | None
    update_baseline: bool
    reports: list[Path]
    snapshots: Path | None
    timeout: float
    post_mortem: bool
    """Whether a debugger opens on each failure."""
    program: list[str]
    """What a Reproduce line begins with."""

    def command(self, arguments: list[str]) -> str:
        """A line that runs these arguments as this run would."""
        timeout = [] if self.timeout == DEFAULT_TIMEOUT else [f"--adapter-timeout={self.timeout:g}"]
        return shlex.join([*self.program, *arguments, *timeout])
