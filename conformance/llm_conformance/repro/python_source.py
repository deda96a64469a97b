"""Cuts a Python adapter and its own modules down to one text, with only what one replay needs.

Each module is pruned, and then read as a list of statements that each bind some names and use others. From the
adapter's name, and from the statements that are there for their effect, the uses are followed to the statements that
bind them, across the adapter's own modules. What is reached is written out in the order in which Python would run it.
All modules then share one namespace, so a name that two of them give to different things is changed in the later one.
"""

import ast
import builtins
import itertools
import sys
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import llm_conformance
from llm_conformance.credentials import DUMMY_KEY, mask_credentials
from llm_conformance.model.script import Script
from llm_conformance.repro import NoScript
from llm_conformance.repro.literals import is_secret_literal
from llm_conformance.repro.python_layout import laid_out
from llm_conformance.repro.python_modules import STOOD_IN_FOR, SUITE, AdapterModules, is_for_type_checkers, tree_of
from llm_conformance.repro.python_pruning import Function, Pruner, bound_names, fixed_attributes, own_nodes

_STAND_INS = {*llm_conformance.__all__, "skip", "importorskip"}
_COMPREHENSIONS = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


@dataclass(frozen=True)
class PythonSource:
    code: str
    entry: str
    """The expression for the adapter's function."""
    stand_ins: set[str]
    """The suite's names that the code uses."""
    standard_imports: list[str]
    """Statements, which the code leaves to the top of the script."""
    imported: set[str]
    """The other top-level packages that it imports."""
    is_async: bool
    """Whether the adapter's function may give its events as an async iterator."""
    taken_in: list[str]
    """The modules that it is made of."""


class _Symbol(NamedTuple):
    """A name of an own module. With the module `SUITE` it is a stand-in, and with none it is what an import gives."""

    module: str
    name: str


@dataclass(eq=False)
class _Statement:
    module: str
    node: ast.stmt
    binds: set[str]
    is_kept: bool = False


@dataclass
class _Module:
    statements: list[_Statement] = field(default_factory=list)
    links: dict[str, _Symbol] = field(default_factory=dict)
    """The names that it imports from the suite or from another own module."""
    namespaces: dict[str, str] = field(default_factory=dict)
    """Its names for such modules as a whole, which may have dots."""
    names_used: set[str] = field(default_factory=set)
    """Before it was pruned."""


def python_source(target: str, library: str | None, script: Script, reserved: set[str], prunes: bool) -> PythonSource:
    """`target` is `module:attribute`, and `reserved` has the names that the rest of the script binds."""
    module, _, attribute = target.partition(":")
    return _Extraction(AdapterModules(module, library), script if prunes else None, reserved).source(attribute)


class _Extraction:
    def __init__(self, modules: AdapterModules, script: Script | None, reserved: set[str]) -> None:
        self._own = modules
        self._script = script
        self._modules: dict[str, _Module] = {}
        self._in_order: list[_Statement] = []
        self._reserved = reserved | _STAND_INS | set(vars(builtins))
        self._new_names: dict[_Symbol, str] = {}
        self._stand_ins: set[str] = set()

    def source(self, attribute: str) -> PythonSource:
        main = self._own.main
        with_its_packages = list(itertools.accumulate(main.split("."), "{}.{}".format))
        for name in filter(self._own.is_own, with_its_packages):  # one of them may set a switch
            self._read(name)
        self._drop_what_only_the_suite_needs()
        entry = _Statement(main, ast.parse(attribute).body[0], set())
        self._keep(entry)
        while unkept := [each for each in self._in_order if not each.is_kept and self._is_there_for_its_effect(each)]:
            for statement in unkept:
                self._keep(statement)

        kept = [statement for statement in self._in_order if statement.is_kept]
        for statement in (*kept, entry):
            self._rename_in(statement)
        nodes = list({ast.dump(each.node) if _is_import(each.node) else each: each.node for each in kept}.values())
        standard = [node for node in nodes if _is_import(node) and _package_of(node) in sys.stdlib_module_names]
        rest = [node for node in nodes if node not in standard]
        imports = [node for each in rest for node in ast.walk(each) if _is_import(node)]
        imported = {_package_of(node) for node in imports} - set(sys.stdlib_module_names)
        library = self._own.library_packages
        if library.isdisjoint(imported) and any(name.partition(".")[0] in library for name in self._modules):
            raise NoScript(
                "the client is in a module that imports the suite, so the script would be a copy of the library",
                "Move the adapter to a module of its own.",
            )
        code = laid_out(rest)
        return PythonSource(
            code=code,
            entry=ast.unparse(entry.node),
            stand_ins=self._stand_ins,
            standard_imports=laid_out(standard).splitlines(),
            imported=imported,
            is_async="async " in code or self._script is None,
            taken_in=list(self._modules),
        )

    # Reading

    def _read(self, name: str) -> None:
        if name in self._modules:
            return
        module = self._modules[name] = _Module()
        tree = tree_of(name)
        module.names_used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
        tree = _Tidier(lambda node: self._link(module, node)).visit(tree)
        suite_names = {local: link.name for local, link in module.links.items() if link.module == SUITE}
        for local, other in module.namespaces.items():
            suite_names |= {f"{local}.{each}": each for each in _STAND_INS if other == SUITE}
        if self._script:
            request_name = _without_the_mark(tree, suite_names) or "request"
            tree = Pruner(fixed_attributes(self._script), suite_names, request_name).visit(tree)

        for node in tree.body:
            for single in _one_name_each(node):
                statement = _Statement(name, single, set(bound_names(_module_level_nodes(single))))
                module.statements.append(statement)
                self._in_order.append(statement)

    def _link(self, module: _Module, node: ast.Import | ast.ImportFrom) -> list[ast.alias]:
        """Notes what an import takes from the suite or an own module, and gives the rest of its names."""
        rest = []
        for alias in node.names:
            source = alias.name if isinstance(node, ast.Import) else node.module or ""
            whole = source if isinstance(node, ast.Import) else f"{source}.{alias.name}"
            if source.partition(".")[0] in STOOD_IN_FOR:
                source = SUITE
            elif self._own.is_own(whole):
                self._read(whole)
                module.namespaces[alias.asname or alias.name] = whole
                continue
            elif self._own.is_own(source):
                self._read(source)
            else:
                rest.append(alias)
                continue
            if isinstance(node, ast.Import):
                module.namespaces[alias.asname or alias.name] = source
            elif alias.name == "*":
                module.links |= {name: _Symbol(source, name) for name in self._names_of(source)}
            else:
                module.links[alias.asname or alias.name] = _Symbol(source, alias.name)
        return rest

    def _names_of(self, source: str) -> Collection[str]:
        if source == SUITE:
            return llm_conformance.__all__
        module = self._modules[source]
        names = set(module.links).union(*(statement.binds for statement in module.statements))
        return [name for name in names if not name.startswith("_")]

    def _drop_what_only_the_suite_needs(self) -> None:
        """Annotations that nothing reads, and methods that use the suite's insides and that nothing calls."""
        nodes = [node for statement in self._in_order for node in ast.walk(statement.node)]
        attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        called = [node.func for node in nodes if isinstance(node, ast.Call)]
        for call in (node for node in nodes if isinstance(node, ast.Call)):
            if ast.unparse(call.func).rpartition(".")[2] in ("map", "partial"):
                called += call.args[:1]
        only_called = set(map(id, called))
        passed_on = {node.id for node in nodes if isinstance(node, ast.Name) and id(node) not in only_called}

        for statement in self._in_order:
            node = statement.node
            # A library may read the annotations of a function that it is given.
            if self._script and isinstance(node, Function) and not node.decorator_list and node.name not in passed_on:
                node.returns = None
                for parameter in ast.walk(node.args):
                    if isinstance(parameter, ast.arg):
                        parameter.annotation = None
            if isinstance(node, ast.ClassDef):
                unused = [each for each in node.body if isinstance(each, Function) and each.name not in attributes]
                dropped = [each for each in unused if self._needs_insides(statement.module, each)]
                node.body = [each for each in node.body if each not in dropped] or [ast.Pass()]

    def _needs_insides(self, module: str, node: ast.AST) -> bool:
        symbols = [symbol for _, symbol in self._uses(module, node)]
        return any(symbol.module == SUITE and symbol.name not in _STAND_INS for symbol in symbols)

    # Following names

    def _uses(
        self, module: str, node: ast.AST, local: frozenset[str] = frozenset()
    ) -> Iterator[tuple[ast.AST, _Symbol]]:
        """Each node that names something of the module's own scope, with what that is."""
        if isinstance(node, ast.Name | ast.Attribute):
            dotted = ast.unparse(node)
            owner, _, name = dotted.rpartition(".")
            namespaces = self._modules[module].namespaces
            if dotted.partition(".")[0] not in local:
                if owner in namespaces:
                    yield node, self._resolved(namespaces[owner], name)
                    return
                if dotted in namespaces:
                    raise NoScript(f"the adapter passes the module {dotted} around, and a script has only its parts")
                if isinstance(node, ast.Name):
                    yield node, self._resolved(module, name)
        inner = local
        if isinstance(node, Function | ast.Lambda):
            declared = {name for each in own_nodes(node) if isinstance(each, ast.Global) for name in each.names}
            inner = local | (set(bound_names(own_nodes(node))) - declared)
        elif isinstance(node, _COMPREHENSIONS):
            inner = local.union(*(bound_names(ast.walk(loop.target)) for loop in node.generators))
        for child in ast.iter_child_nodes(node):
            # Defaults, annotations and decorators are evaluated outside the function.
            is_outside = isinstance(node, Function) and child not in node.body
            if isinstance(node, ast.ClassDef) and isinstance(child, ast.Assign | ast.AnnAssign):
                for part in filter(None, [child.value, getattr(child, "annotation", None)]):
                    yield from self._uses(module, part, local)  # its targets are the class's names
            else:
                yield from self._uses(module, child, local if is_outside or isinstance(child, ast.arguments) else inner)

    def _resolved(self, module: str, name: str) -> _Symbol:
        symbol = _Symbol(module, name)
        while (
            symbol.module != SUITE and not self._binders(symbol) and symbol.name in self._modules[symbol.module].links
        ):
            symbol = self._modules[symbol.module].links[symbol.name]
        return symbol

    def _binders(self, symbol: _Symbol) -> list[_Statement]:
        statements = self._modules[symbol.module].statements if symbol.module in self._modules else []
        return [statement for statement in statements if symbol.name in statement.binds]

    def _keep(self, first: _Statement) -> None:
        waiting = [first]
        while waiting:
            statement = waiting.pop()
            if statement.is_kept:
                continue
            statement.is_kept = True
            for _, symbol in self._uses(statement.module, statement.node):
                if symbol.module != SUITE:
                    waiting += self._binders(symbol)
                elif symbol.name in _STAND_INS:
                    self._stand_ins.add(symbol.name)
                else:
                    raise NoScript(f"the adapter uses {symbol.name} of the suite or of pytest, which has no stand-in")

    def _is_there_for_its_effect(self, statement: _Statement) -> bool:
        """Such as a switch in the environment, or what fills a table or a registry that is kept."""
        node, module = statement.node, self._modules[statement.module]
        if isinstance(node, ast.Import | ast.ImportFrom):
            if _package_of(node) == "__future__" or "*" in statement.binds:
                return True
            if statement.binds & module.names_used or _package_of(node) in sys.stdlib_module_names:
                return False
            alike = [each for each in module.statements if _is_import(each.node) and each is not statement]
            alike = [each for each in alike if _package_of(each.node) == _package_of(node)]
            return not alike or any(each.is_kept for each in alike)
        if isinstance(node, Function | ast.ClassDef):
            registries = [each for each in node.decorator_list if "." in ast.unparse(each).partition("(")[0]]
            symbols = [symbol for each in registries for _, symbol in self._uses(statement.module, each)]
            binders = [binder for symbol in symbols for binder in self._binders(symbol)]
            return any(binder.is_kept and not _is_import(binder.node) for binder in binders)
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            return ast.unparse(node.value.func) not in ("sys.path.insert", "sys.path.append")
        for inner in _module_level_nodes(node):
            is_change = isinstance(inner, ast.Attribute | ast.Subscript) and not isinstance(inner.ctx, ast.Load)
            if is_change or (isinstance(inner, ast.Expr) and isinstance(inner.value, ast.Call)):
                return True
        return False

    # Writing

    def _rename_in(self, statement: _Statement) -> None:
        replacements = {
            id(node): self._new_name(symbol) for node, symbol in self._uses(statement.module, statement.node)
        }
        renamed = {name: self._new_name(_Symbol(statement.module, name)) for name in sorted(statement.binds)}
        for node in _module_level_nodes(statement.node):
            if isinstance(node, Function | ast.ClassDef | ast.ExceptHandler) and node.name:
                node.name = renamed[node.name]
            elif isinstance(node, ast.alias):
                name = node.asname or node.name.partition(".")[0]
                node.asname = node.asname if renamed[name] == name else renamed[name]
        for node in ast.walk(statement.node):
            if isinstance(node, ast.Global):
                node.names = [self._new_name(_Symbol(statement.module, name)) for name in node.names]
        statement.node = _Renamer(replacements).visit(statement.node)

    def _new_name(self, symbol: _Symbol) -> str:
        """Modules that import the same thing under the same name go on sharing that."""
        binders = self._binders(symbol)
        if not binders or symbol.name == "*":
            return symbol.name  # a stand-in or a builtin
        key = symbol
        if all(isinstance(binder.node, ast.Import) and not binder.node.names[0].asname for binder in binders):
            key = _Symbol("", f"import {symbol.name}")
        elif len(binders) == 1 and _is_import(binders[0].node):
            key = _Symbol("", ast.unparse(binders[0].node))
        if key not in self._new_names:
            name = symbol.name
            is_the_scripts_too = key.name == f"import {name}" and name in sys.stdlib_module_names
            while not is_the_scripts_too and name in self._reserved:
                name += "_"
            self._reserved.add(name)
            self._new_names[key] = name
        return self._new_names[key]


class _Renamer(ast.NodeTransformer):
    def __init__(self, new_names: dict[int, str]) -> None:
        self._new_names = new_names

    def visit_Name(self, node: ast.Name | ast.Attribute) -> ast.AST:
        return (
            ast.Name(self._new_names[id(node)], node.ctx) if id(node) in self._new_names else self.generic_visit(node)
        )

    visit_Attribute = visit_Name


class _Tidier(ast.NodeTransformer):
    """Takes out the imports that `link` resolves, secrets, and what has no part in a run."""

    def __init__(self, link: Callable[[ast.Import | ast.ImportFrom], list[ast.alias]]) -> None:
        self._link = link
        self._in_function = False

    def generic_visit(self, node: ast.AST) -> ast.AST:
        outer = self._in_function
        self._in_function = isinstance(node, Function) or (outer and not isinstance(node, ast.ClassDef))
        had_block = isinstance(getattr(node, "body", None), list) and not isinstance(node, ast.Module)
        super().generic_visit(node)
        if had_block and not getattr(node, "body"):  # noqa: B009
            setattr(node, "body", [ast.Pass()])  # noqa: B010
        self._in_function = outer
        return node

    def visit_Import(self, node: ast.Import | ast.ImportFrom) -> ast.AST | None:
        node.names = self._link(node)
        return node if node.names else None

    visit_ImportFrom = visit_Import

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        if is_for_type_checkers(node) or ast.unparse(node.test) == "__name__ == '__main__'":
            return self._visited(node.orelse)
        return self.generic_visit(node)

    def visit_Try(self, node: ast.Try) -> ast.AST | list[ast.stmt]:
        """Imports that have all been resolved cannot fail any more."""
        if not all(map(_is_import, node.body)):
            return self.generic_visit(node)
        node.body = [each for each in node.body if self.visit(each)]
        if node.body:
            return self.generic_visit(node)
        return self._visited([*node.orelse, *node.finalbody])

    def _visited(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        block = ast.Module(statements, [])
        self.generic_visit(block)
        return block.body

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        """Python never evaluates the annotation of a local variable."""
        if not self._in_function:
            return self.generic_visit(node)
        return self.visit(ast.copy_location(ast.Assign([node.target], node.value), node)) if node.value else None

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        target = node.targets[0]
        key = (
            target.slice.value if isinstance(target, ast.Subscript) and isinstance(target.slice, ast.Constant) else None
        )
        _hide_secret(str(key or ast.unparse(target)), node.value)
        return self.generic_visit(node)

    def visit_keyword(self, node: ast.keyword) -> ast.AST:
        _hide_secret(node.arg or "", node.value)
        return self.generic_visit(node)

    def visit_Dict(self, node: ast.Dict) -> ast.AST:
        for key, value in zip(node.keys, node.values, strict=True):
            _hide_secret(str(key.value) if isinstance(key, ast.Constant) else "", value)
        return self.generic_visit(node)

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        if isinstance(node.value, str):
            node.value = mask_credentials(node.value)
        return node


def _hide_secret(name: str, value: ast.expr) -> None:
    if isinstance(value, ast.Constant) and isinstance(value.value, str) and is_secret_literal(name, value.value):
        value.value = DUMMY_KEY


def _without_the_mark(tree: ast.Module, suite_names: dict[str, str]) -> str | None:
    """Takes `@adapter(...)` off each function, and gives the name that the last of them has for its request."""
    request_name = None
    for function in (node for node in ast.walk(tree) if isinstance(node, Function)):
        for mark in list(function.decorator_list):
            if isinstance(mark, ast.Call) and suite_names.get(ast.unparse(mark.func)) == "adapter":
                function.decorator_list.remove(mark)
                request_name = function.args.args[-1].arg if function.args.args else None
    return request_name


def _one_name_each(node: ast.stmt) -> Iterator[ast.stmt]:
    """Splits what binds several names that have nothing to do with each other, so that each can be left out."""
    match node:
        case ast.Import(names=names):
            yield from (ast.Import([alias]) for alias in names)
        case ast.ImportFrom(module=module, names=names, level=level):
            yield from (ast.ImportFrom(module, [alias], level) for alias in names)
        case _:
            yield node


def _module_level_nodes(statement: ast.stmt) -> Iterator[ast.AST]:
    """Its nodes that are in the module's own scope."""
    waiting: list[ast.AST] = [statement]
    while waiting:
        node = waiting.pop()
        yield node
        if not isinstance(node, Function | ast.Lambda | ast.ClassDef | _COMPREHENSIONS):
            waiting += ast.iter_child_nodes(node)


def _is_import(node: ast.AST) -> bool:
    return isinstance(node, ast.Import | ast.ImportFrom)


def _package_of(node: ast.AST) -> str:
    assert isinstance(node, ast.Import | ast.ImportFrom)
    return (node.names[0].name if isinstance(node, ast.Import) else node.module or "").partition(".")[0]
