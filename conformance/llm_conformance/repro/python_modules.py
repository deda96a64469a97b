"""Tells an adapter's own modules, which a script takes in, from the library's and all others, which it imports."""

import ast
import contextlib
import importlib.metadata
import importlib.util
import re
import sys
import tokenize
from collections.abc import Iterator
from pathlib import Path

from llm_conformance.repro import NoScript
from llm_conformance.repro.python_pruning import own_nodes

SUITE = "llm_conformance"
SHIPPED_ADAPTERS = "llm_conformance_adapters"
STOOD_IN_FOR = (SUITE, "pytest")


class AdapterModules:
    """A module is the adapter's own if it needs the suite, or if it lies beside the adapter and is known to be no part
    of the library. Without a library that can be found, only the first is known."""

    def __init__(self, adapter_module: str, library: str | None) -> None:
        self.main = adapter_module
        main_file = _file_of(adapter_module)
        if main_file is None:
            raise NoScript(f"the source of {adapter_module} is not available")
        self.folder = main_file.parent
        self.library_packages = _packages_of(library) if library else set()
        self._is_own = {adapter_module: True}

    def is_own(self, name: str) -> bool:
        if name not in self._is_own:
            self._is_own[name] = False  # while its own imports are looked at, which may lead back to it
            self._is_own[name] = self._decide(name)
        return self._is_own[name]

    def _decide(self, name: str) -> bool:
        package = name.partition(".")[0]
        if package in sys.stdlib_module_names or package in STOOD_IN_FOR:
            return False
        file = _file_of(name)
        if file is None:
            return False
        in_one_package = package == self.main.partition(".")[0]
        is_near = in_one_package or (file.parent == self.folder and file.parent.name != "site-packages")
        if package == SHIPPED_ADAPTERS:
            return name != package
        if package in self.library_packages and file.stem == "__init__" and name == package:
            return False
        if is_near and self.library_packages and package not in self.library_packages:
            return True
        if _needs_the_suite(name):
            return True
        is_unclaimed = package not in self.library_packages and "site-packages" not in file.parts
        return is_unclaimed and any(self.is_own(other) for other in _imported_by(name))


def tree_of(name: str) -> ast.Module:
    """A new syntax tree of the module, whose imports are all absolute."""
    file = _file_of(name)
    assert file
    try:
        with tokenize.open(file) as source:
            tree = ast.parse(source.read())
    except (OSError, SyntaxError, ValueError) as error:
        raise NoScript(f"the source of {name} cannot be read: {type(error).__name__}") from None
    package = name if file.stem == "__init__" else name.rpartition(".")[0]
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.level:
            with contextlib.suppress(ImportError):  # as in the first branch of a `try`, in a file outside any package
                node.module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
                node.level = 0
    return tree


def is_for_type_checkers(statement: ast.AST) -> bool:
    return isinstance(statement, ast.If) and ast.unparse(statement.test).rpartition(".")[2] == "TYPE_CHECKING"


def _imported_by(name: str) -> Iterator[str]:
    """The modules without which it cannot be imported."""
    tree = tree_of(name)
    tree.body = [each for each in tree.body if not (is_for_type_checkers(each) or isinstance(each, ast.Try))]
    for node in own_nodes(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module


def _needs_the_suite(name: str) -> bool:
    return any(imported.partition(".")[0] in (SUITE, SHIPPED_ADAPTERS) for imported in _imported_by(name))


def _file_of(name: str) -> Path | None:
    """Its Python source. Nothing is imported to find it, except a package above a module that was never loaded."""
    file = getattr(sys.modules.get(name), "__file__", None)
    parent = name.rpartition(".")[0]
    if file is None and name not in sys.modules and (not parent or hasattr(sys.modules.get(parent), "__path__")):
        with contextlib.suppress(ImportError, ValueError):
            file = getattr(importlib.util.find_spec(name), "origin", None)
    return Path(file) if isinstance(file, str) and file.endswith(".py") and Path(file).is_file() else None


def _packages_of(library: str) -> set[str]:
    """The top-level names of a distribution that the adapter has imported. An editable install lists none of them."""
    names = {re.sub(r"[-.]", "_", library), re.sub(r"[-.]", "_", library).lower()}
    with contextlib.suppress(importlib.metadata.PackageNotFoundError):
        names |= {file.parts[0].removesuffix(".py") for file in importlib.metadata.files(library) or []}
    return {name for name in names if name in sys.modules}
