"""Gives each folder in plugins/llm_conformance_adapters its entry point and its extra, so that no list names them."""

import tomllib
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface

_ADAPTERS = "llm_conformance_adapters"


class Libraries(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        extras = dict(self.config["extras"])
        adapters = {"reference": f"{_ADAPTERS}.reference:stream"}
        for pins in sorted(Path(self.root).glob(f"plugins/{_ADAPTERS}/*/requirements.txt")):
            name = pins.parent.name.replace("_", "-")
            lines = [line.partition("#")[0].partition("==")[0].strip() for line in pins.read_text("utf-8").splitlines()]
            extras[name] = list(filter(None, lines))
            adapters[name] = f"{_ADAPTERS}.{pins.parent.name}.adapter:stream"
        metadata["optional-dependencies"] = extras
        metadata["entry-points"] = {
            "pytest11": {"llm_conformance": "llm_conformance.plugin"},
            "llm_conformance.adapters": adapters,
        }


class Bundle(BuildHookInterface[Any]):
    """Copies into the wheel the files of plugins/ that the command hands out."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        plugins = Path(self.root, "plugins")
        patterns = ["harnesses.toml"]
        for language, listing in tomllib.loads((plugins / "harnesses.toml").read_text("utf-8")).items():
            patterns += [f"{language}/{pattern}" for pattern in listing["harness"] + listing["adapters"]]
        for pattern in patterns:
            for path in plugins.glob(pattern):
                build_data["force_include"][str(path)] = f"llm_conformance/bundled/{path.relative_to(plugins)}"
