"""The adapters of one run."""

import contextlib
from collections.abc import Sequence
from pathlib import Path

from llm_conformance.model.errors import UserError
from llm_conformance.replay.adapters import LoadedAdapter, checked_features, load_adapter
from llm_conformance.replay.children.child import Child


def load_all(
    names: Sequence[str], commands: Sequence[str], resources: contextlib.ExitStack, root: Path | None = None
) -> list[LoadedAdapter]:
    """The children of `commands` live until `resources` is closed."""
    adapters = [*(load_adapter(name, root) for name in names), *(_start(command, resources) for command in commands)]
    by_name: dict[str, LoadedAdapter] = {}
    for loaded in adapters:
        if (first := by_name.setdefault(loaded.name, loaded)) is not loaded:
            message = f"two adapters are named {loaded.name}: {first.option} and {loaded.option}"
            raise UserError(message, "Baselines and reports go by name. Rename one, or run them one at a time.")
    return adapters


def _start(command: str, resources: contextlib.ExitStack) -> LoadedAdapter:
    child = resources.enter_context(contextlib.closing(Child(command)))
    hello = child.hello
    features = checked_features(hello.name, hello.features, '"features": {"openai-chat": ["tools", "usage"]}')
    return LoadedAdapter(hello.name, child, features, hello.library, hello.library_version, f"--adapter-cmd={command}")
