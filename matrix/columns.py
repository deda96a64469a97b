"""Finds the libraries and gateways in `plugins/`. No list names them: each is a folder with a language's manifest."""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from llm_conformance.model.errors import UserError, choices
from matrix import CHECKOUT
from matrix.toolchains import TOOLCHAINS, Toolchain

_NO_LIBRARY = ("harness", "node_modules")


@dataclass(frozen=True)
class Column:
    """A library, or one route of a gateway."""

    toolchain: Toolchain
    route: str | None = None
    """A gateway's function in `routes.py`."""

    @property
    def name(self) -> str:
        return f"{self.toolchain.name}-{self.route}" if self.route else self.toolchain.name

    @property
    def baseline(self) -> Path:
        return self._file("baseline.json")

    @property
    def notes(self) -> Path:
        return self._file("findings.toml")

    @property
    def report(self) -> Path:
        return self.toolchain.root / f"build/matrix/{self.name}.json"

    @property
    def adapter_option(self) -> tuple[str, str]:
        if self.route:
            return "--adapter", f"plugins.gateways.{self.toolchain.folder.name}.routes:{self.route}"
        return self.toolchain.adapter_option()

    @property
    def suite(self) -> Path:
        """The `llm-conformance` command that can load the adapter."""
        return self.toolchain.python.with_name("llm-conformance")

    def _file(self, name: str) -> Path:
        return self.toolchain.folder / (f"{self.route}.{name}" if self.route else name)


def find_columns(names: Sequence[str] = (), root: Path = CHECKOUT) -> list[Column]:
    """Those with these names, or all."""
    columns = {column.name: column for column in _discover(root)}
    for name in names:
        if name not in columns:
            raise UserError(f"plugins/ has no library named {name}", choices(name, columns, "Libraries"))
    return [columns[name] for name in dict.fromkeys(names or columns)]


def _discover(root: Path) -> Iterator[Column]:
    """By language, and the gateways last."""
    for folder in sorted(root.glob("plugins/*/*/"), key=lambda folder: (folder.parent.name == "gateways", folder)):
        languages = [language for language in TOOLCHAINS if (folder / language.manifest).exists()]
        if folder.name in _NO_LIBRARY or not languages:
            continue
        toolchain = languages[0](folder, root)
        if folder.parent.name == "gateways":
            yield from (Column(toolchain, route) for route in _routes(folder / "routes.py"))
        else:
            yield Column(toolchain)


def _routes(module: Path) -> Iterator[str]:
    """The module's `@gateway` functions. It is not imported, since it may need its gateway."""
    for node in ast.parse(module.read_bytes()).body:
        if isinstance(node, ast.FunctionDef) and any(map(_is_gateway, node.decorator_list)):
            yield node.name


def _is_gateway(decorator: ast.expr) -> bool:
    return isinstance(decorator, ast.Call) and ast.unparse(decorator.func) == "gateway"
