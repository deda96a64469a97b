"""Finds an adapter by its name, imports it and checks what it declares."""

import importlib.metadata
import pkgutil
import sys
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from llm_conformance import protocols
from llm_conformance.model.adapter import FEATURES, Adapter
from llm_conformance.model.errors import UserError, choices
from llm_conformance.replay.children.child import Child
from llm_conformance.replay.environment import sealed_environment

_GROUP = "llm_conformance.adapters"
_DISTRIBUTION = "pytest-llm-conformance"
_EXAMPLE = '@adapter({"openai-chat": ["tools", "usage"]})'


@dataclass(frozen=True)
class LoadedAdapter:
    """An adapter that is ready to run, with what the reports say of it."""

    name: str
    adapter: Adapter | Child
    features: dict[str, frozenset[str]]
    library: str | None
    version: str | None
    option: str
    """The option that selects it on a command line."""


def load_adapter(name: str, root: Path | None = None) -> LoadedAdapter:
    """`name` is an entry point's, or `module:attribute`. Its module may also be in the current folder or in `root`."""
    target, hint = (
        (name, "Check the name, whose form is package.module:attribute.") if ":" in name else _entry_point(name)
    )
    for folder in (Path.cwd(), root) if ":" in name else ():
        if folder and str(folder) not in sys.path:
            sys.path.append(str(folder))
    try:
        with sealed_environment(), warnings.catch_warnings(action="ignore"):
            found = pkgutil.resolve_name(target)
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # sys.exit and pytest.importorskip too
        raise UserError(f"the adapter {name} cannot be imported: {type(error).__name__}: {error}", hint) from None
    if not isinstance(found, Adapter):
        raise UserError(f"{target} is not marked as an adapter", f"Put {_EXAMPLE} above the function.")
    if not isinstance(found.library, str | None):
        raise UserError(
            f"the library of the adapter {name} is not the name of a distribution", 'Write library="mypkg".'
        )
    features = checked_features(name, found.features)
    return LoadedAdapter(name, found, features, found.library, _version(found.library), f"--adapter={name}")


def checked_features(name: str, declared: object, example: str = _EXAMPLE) -> dict[str, frozenset[str]]:
    if not isinstance(declared, Mapping) or not declared:
        raise UserError(f"the adapter {name} declares no protocol", f"Map each to its features, as in {example}.")
    for protocol, features in declared.items():
        if protocol not in protocols.NAMES:
            hint = choices(str(protocol), protocols.NAMES, "Protocols")
            raise UserError(f"the adapter {name} declares the unknown protocol {protocol}", hint)
        if isinstance(features, str) or not isinstance(features, Iterable):
            raise UserError(f"the adapter {name} has no list of features for {protocol}", f"Write {example}.")
        for feature in features:
            if feature not in FEATURES:
                hint = choices(str(feature), FEATURES, "Features")
                raise UserError(f"the adapter {name} declares the unknown feature {feature}", hint)
    return {protocol: frozenset(features) for protocol, features in declared.items()}


def _entry_point(name: str) -> tuple[str, str]:
    """What the entry point refers to, and the next step if that cannot be imported."""
    installed = importlib.metadata.entry_points(group=_GROUP)
    found = list(installed.select(name=name))
    if not found:
        hint = f"{choices(name, installed.names, 'Installed adapters')} An unregistered one is module:attribute."
        raise UserError(f"there is no adapter named {name}", hint)
    # A library that registers its own adapter knows better than the one shipped here.
    entry = min(found, key=lambda entry: entry.module.startswith("llm_conformance_adapters."))
    if entry.module.startswith("llm_conformance_adapters."):
        hint = f"Install its extra: pip install '{_DISTRIBUTION}[{name}]', or '.[{name}]' in a checkout."
    else:
        hint = f"Its entry point is {entry.value}. Install what that needs, or mend it."
    return f"{entry.module}:{entry.attr or ''}", hint


def _version(library: str | None) -> str | None:
    try:
        return importlib.metadata.version(library) if library else None
    except importlib.metadata.PackageNotFoundError:
        return None
