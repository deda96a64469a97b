"""Finds the subjects of a run by their names and commands, and checks what they declare."""

import contextlib
import dataclasses
import importlib.metadata
import pkgutil
import sys
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from llm_conformance import protocols
from llm_conformance.credentials import mask_credentials
from llm_conformance.model.adapter import Adapter
from llm_conformance.model.errors import UserError, choices
from llm_conformance.model.gateway import Gateway
from llm_conformance.subjects import Subject, checked_declarations
from llm_conformance.subjects.environment import sealed_environment
from llm_conformance.subjects.python import PythonSubject
from llm_conformance.subjects.time_limit import has_alarm

if TYPE_CHECKING:
    from llm_conformance.subjects.gateway import GatewaySubject

_ENTRY_POINTS = "llm_conformance.adapters"
_SHIPPED = "llm_conformance_adapters."
_DISTRIBUTION = "pytest-llm-conformance"
_EXAMPLE = '@adapter({"openai-chat": ["tools", "usage"]})'
_GATEWAY_EXAMPLE = 'upstreams={"openai-chat": ["tools", "usage"]}'
IS_A_GATEWAY = "it is a gateway"
"""What a child that was to isolate an adapter says if it finds a gateway, which is in no need of that."""


def load_subjects(
    names: Sequence[str],
    commands: Sequence[str],
    resources: contextlib.ExitStack,
    root: Path | None = None,
    isolate: bool = False,
) -> list[Subject]:
    """They are ready until `resources` is closed. `isolate` runs each Python adapter as a child."""
    subjects: dict[str, Subject] = {}

    def add(subject: Subject, target: str | None = None) -> None:
        resources.callback(subject.close)
        subject.target = target
        first = subjects.setdefault(subject.name, subject)
        if first is not subject:
            message = f"two adapters are named {subject.name}: {first.options[0]} and {subject.options[0]}"
            raise UserError(message, "Baselines and reports go by name. Rename one, or run them one at a time.")

    isolate = isolate or not has_alarm()
    for name in [] if isolate else names:
        add(load_adapter(name, root), target_of(name))
    if commands or isolate:
        from llm_conformance.subjects import child  # most runs have none, and need not import it

        for name in names if isolate else []:
            try:
                add(child.start_isolated(name, root), target_of(name))
            except UserError as error:
                if error.message != IS_A_GATEWAY:
                    raise
                add(load_adapter(name, root), target_of(name))
        for command in commands:
            add(child.start_command(command))
    return list(subjects.values())


def target_of(name: str) -> str | None:
    """The `module:attribute` that an adapter's name stands for, or None if no entry point has that name."""
    try:
        return name if ":" in name else _entry_point(name)[0]
    except UserError:
        return None


def load_adapter(name: str, root: Path | None = None) -> "PythonSubject | GatewaySubject":
    """`name` is an entry point's, or `module:attribute`. Its module may also be in the current folder or in `root`."""
    if ":" in name:
        target, hint = name, "Check the name, whose form is package.module:attribute."
        for folder in (Path.cwd(), root):
            if folder and str(folder) not in sys.path:
                sys.path.append(str(folder))
    else:
        target, hint = _entry_point(name)
    try:
        with sealed_environment(), warnings.catch_warnings(action="ignore"):
            found = pkgutil.resolve_name(target)
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # sys.exit and pytest.importorskip too
        cause = mask_credentials(f"{type(error).__name__}: {error}")
        raise UserError(f"the adapter {name} cannot be imported: {cause}", hint) from None
    if isinstance(found, Gateway):
        return subject_for_gateway(name, found)
    if not isinstance(found, Adapter):
        raise UserError(f"{target} is not marked as an adapter", f"Put {_EXAMPLE} above the function.")
    return subject_for(name, found)


def subject_for(name: str, adapter: Adapter) -> PythonSubject:
    if not isinstance(adapter.library, str | None):
        message = f"the library of the adapter {name} is not the name of a distribution"
        raise UserError(message, 'Write library="mypkg".')
    return PythonSubject(
        name=name,
        protocols=checked_declarations(name, adapter.features, adapter.scope, adapter.view, _EXAMPLE),
        library=adapter.library,
        version=_version(adapter.library),
        options=[f"--adapter={name}"],
        adapter=adapter,
    )


def subject_for_gateway(name: str, gateway: Gateway) -> "GatewaySubject":
    from llm_conformance.subjects.gateway import GatewaySubject  # most runs have none, and need not import it

    if gateway.speaks not in protocols.NAMES:
        hint = choices(str(gateway.speaks), protocols.NAMES, "Protocols")
        raise UserError(f"the gateway {name} speaks the unknown protocol {gateway.speaks}", hint)
    for key, value in {"library": gateway.library, "version": gateway.version, "name": gateway.name}.items():
        if not isinstance(value, str | None):
            raise UserError(f"the {key} of the gateway {name} is no text", f'Write {key}="...".')
    declared = checked_declarations(name, gateway.upstreams, gateway.scope, "result", _GATEWAY_EXAMPLE)
    return GatewaySubject(
        name=gateway.name or name,
        protocols={key: dataclasses.replace(value, speaks=gateway.speaks) for key, value in declared.items()},
        library=gateway.library,
        version=gateway.version or _version(gateway.library),
        options=[f"--adapter={name}"],
        gateway=gateway,
    )


def _entry_point(name: str) -> tuple[str, str]:
    """What the entry point refers to, and the next step if that cannot be imported."""
    installed = importlib.metadata.entry_points(group=_ENTRY_POINTS)
    found = list(installed.select(name=name))
    if not found:
        hint = f"{choices(name, installed.names, 'Installed adapters')} An unregistered one is module:attribute."
        raise UserError(f"there is no adapter named {name}", hint)
    # A library that registers its own adapter knows better than the one shipped here.
    entry = min(found, key=lambda entry: entry.module.startswith(_SHIPPED))
    if entry.module.startswith(_SHIPPED):
        hint = f"Install its extra: pip install '{_DISTRIBUTION}[{name}]', or '.[{name}]' in a checkout."
    else:
        hint = f"Its entry point is {entry.value}. Install what that needs, or mend it."
    return f"{entry.module}:{entry.attr or ''}", hint


def _version(library: str | None) -> str | None:
    try:
        return importlib.metadata.version(library) if library else None
    except importlib.metadata.PackageNotFoundError:
        return None
