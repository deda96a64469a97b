"""Takes out of an adapter's syntax tree the branches that one request can never reach.

Only what the request decides is folded: its protocol, mode and provider, and the kinds of its tools. Nothing is pruned
for not having run, since a mended library may well take the adapter down another branch.
"""

import ast
import operator
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from llm_conformance.model.script import Script

Function = ast.FunctionDef | ast.AsyncFunctionDef

_UNKNOWN: Any = object()
_COMPARISONS: dict[type, Callable[[Any, Any], bool]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Is: operator.is_,
    ast.IsNot: operator.is_not,
    ast.In: lambda item, items: item in items,
    ast.NotIn: lambda item, items: item not in items,
}
_EXITS = (ast.Return, ast.Raise, ast.Continue, ast.Break)


def fixed_attributes(script: Script) -> dict[str, dict[str, Any]]:
    """By the name of a class, the attributes that are the same in all of its instances in this replay."""
    of_request: dict[str, Any] = {"protocol": script.protocol, "mode": script.mode, "provider": script.provider}
    of_tools = {}
    for name in ("kind", "namespace"):
        values = {getattr(tool, name) for tool in script.tools}
        if len(values) == 1:
            of_tools[name] = values.pop()
    return {"Request": of_request if script.tools else of_request | {"tools": ()}, "Tool": of_tools}


def own_nodes(function: ast.AST) -> Iterator[ast.AST]:
    """Those below a node, without the insides of nested functions and classes."""
    for child in ast.iter_child_nodes(function):
        yield child
        if not isinstance(child, Function | ast.Lambda | ast.ClassDef):
            yield from own_nodes(child)


def bound_names(nodes: Iterator[ast.AST]) -> Counter[str]:
    """How often these nodes bind each name."""
    names: Counter[str] = Counter()
    for node in nodes:
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            names[node.id] += 1
        elif isinstance(node, ast.arg):
            names[node.arg] += 1
        elif isinstance(node, ast.alias):
            names[node.asname or node.name.partition(".")[0]] += 1
        elif isinstance(node, Function | ast.ClassDef | ast.ExceptHandler | ast.MatchAs | ast.MatchStar) and node.name:
            names[node.name] += 1
        elif isinstance(node, ast.MatchMapping) and node.rest:
            names[node.rest] += 1
    return names


class Pruner(ast.NodeTransformer):
    """For one module. `suite_names` maps its names for the suite's things, such as `Request`, to the suite's own."""

    def __init__(self, fixed: Mapping[str, dict[str, Any]], suite_names: Mapping[str, str], request_name: str) -> None:
        """A parameter with no annotation is taken for the request if it is called `request_name`."""
        self._fixed = fixed
        self._suite_names = suite_names
        self._request_name = request_name
        self._classes: dict[str, str] = {}
        """The names in scope that hold the request or a tool."""
        self._constants: dict[str, Any] = {}
        self._bound_once: set[str] = set()

    def visit_Module(self, node: ast.Module) -> ast.AST:
        self._bound_once = _bound_once(node)
        for statement in node.body:
            self._note_constant(statement)
        node.body = [self.visit(each) if isinstance(each, Function | ast.ClassDef) else each for each in node.body]
        return node

    def visit_FunctionDef(self, node: Function) -> ast.AST:
        outer = self._classes, self._constants, self._bound_once
        self._enter(node)
        was_generator = _is_generator(node)
        self.generic_visit(node)
        self._drop_unused_constants(node)
        if was_generator and not _is_generator(node):
            node.body += ast.parse("yield from ()" if isinstance(node, ast.FunctionDef) else "if False: yield").body
        self._classes, self._constants, self._bound_once = outer
        return node

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        outer = self._classes, self._constants, self._bound_once
        self._enter(node)
        self.generic_visit(node)
        self._classes, self._constants, self._bound_once = outer
        return node

    def generic_visit(self, node: ast.AST) -> ast.AST:
        had = {field: bool(getattr(node, field, None)) for field in ("body", "finalbody")}
        super().generic_visit(node)
        for field in ("body", "orelse", "finalbody"):
            block = getattr(node, field, None)
            if isinstance(block, list):
                end = next((index for index, each in enumerate(block) if isinstance(each, _EXITS)), len(block))
                block[:] = block[: end + 1] or ([ast.Pass()] if had.get(field) else [])
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        self.generic_visit(node)
        self._note_constant(node)
        return node

    def visit_If(self, node: ast.If) -> Any:
        truth = self._truth(node.test)
        if truth is not None:
            return self._visited(node.body if truth else node.orelse)
        node.test = self._as_test(node.test)
        return self.generic_visit(node)

    def visit_IfExp(self, node: ast.IfExp) -> Any:
        truth = self._truth(node.test)
        if truth is not None:
            return self.visit(node.body if truth else node.orelse)
        node.test = self._as_test(node.test)
        return self.generic_visit(node)

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        value = self._value(node)
        return self.generic_visit(node) if value is _UNKNOWN else ast.Constant(value)

    def visit_Match(self, node: ast.Match) -> Any:
        subject = self._value(node.subject)
        if subject is _UNKNOWN:
            return self.generic_visit(node)
        cases = []
        for case in node.cases:
            matches = _matches(case.pattern, subject)
            if matches is not False:
                cases.append(case)
            if matches and case.guard is None:
                if len(cases) == 1:
                    return self._visited(case.body)
                break
        node.cases = cases
        return self.generic_visit(node) if cases else []

    def visit_ListComp(self, node: ast.ListComp | ast.GeneratorExp) -> ast.AST:
        loop = node.generators[0]
        outer = self._classes
        if isinstance(loop.target, ast.Name) and self._is_of_request(loop.iter, "tools"):
            self._classes = outer | {loop.target.id: "Tool"}
        is_empty = self._is_empty(node)
        if not is_empty:
            loop.ifs = [test for test in loop.ifs if self._truth(test) is None]
            self.generic_visit(node)
        self._classes = outer
        if not is_empty:
            return node
        return ast.List([], ast.Load()) if isinstance(node, ast.ListComp) else ast.parse("iter(())", mode="eval").body

    visit_GeneratorExp = visit_ListComp

    def _enter(self, function: Function | ast.Lambda) -> None:
        local = bound_names(own_nodes(function))
        self._bound_once = _bound_once(function)
        self._classes = {name: kind for name, kind in self._classes.items() if name not in local}
        self._constants = {name: value for name, value in self._constants.items() if name not in local}
        for parameter in (*function.args.posonlyargs, *function.args.args, *function.args.kwonlyargs):
            if parameter.annotation:
                kind = self._suite_names.get(ast.unparse(parameter.annotation).strip("'"))
            else:
                kind = "Request" if parameter.arg == self._request_name and isinstance(function, Function) else None
            if kind in self._fixed and parameter.arg in self._bound_once:
                self._classes[parameter.arg] = str(kind)

    def _note_constant(self, statement: ast.stmt) -> None:
        match statement:
            case ast.Assign(targets=[ast.Name(id=name)], value=given) if name in self._bound_once:
                value = self._value(given)
                if isinstance(value, bool) or (value is not _UNKNOWN and isinstance(given, ast.Tuple | ast.Attribute)):
                    self._constants[name] = value

    def _drop_unused_constants(self, function: Function) -> None:
        read = {node.id for node in ast.walk(function) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}
        for statement in list(function.body[:-1]):
            match statement:
                case ast.Assign(targets=[ast.Name(id=name)]) if name in self._constants and name not in read:
                    function.body.remove(statement)

    def _visited(self, block: list[ast.stmt]) -> list[ast.stmt]:
        results = [self.visit(statement) for statement in block]
        return [each for result in results for each in (result if isinstance(result, list) else [result])]

    def _as_test(self, test: ast.expr) -> ast.expr:
        """Without the operands that cannot change whether it is true."""
        if not isinstance(test, ast.BoolOp):
            return test
        neutral = isinstance(test.op, ast.And)
        values = [self._as_test(value) for value in test.values if self._truth(value) is not neutral]
        return values[0] if len(values) == 1 else ast.BoolOp(test.op, values)

    def _is_of_request(self, node: ast.expr, attribute: str) -> bool:
        is_attribute = isinstance(node, ast.Attribute) and node.attr == attribute
        return is_attribute and self._classes.get(ast.unparse(node).partition(".")[0]) == "Request"

    def _is_empty(self, node: ast.ListComp | ast.GeneratorExp) -> bool:
        loop = node.generators[0]
        return self._value(loop.iter) == () or any(self._truth(test) is False for test in loop.ifs)

    def _truth(self, node: ast.expr) -> bool | None:
        """None if only a run can tell, or if a run may do more than tell."""
        match node:
            case ast.BoolOp(op=op, values=values):
                deciding = isinstance(op, ast.Or)
                for index, value in enumerate(values):
                    if self._truth(value) is deciding:
                        is_plain = all(self._truth(each) is not None or _only_reads(each) for each in values[:index])
                        return deciding if is_plain else None
                return None if any(self._truth(value) is None for value in values) else not deciding
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                truth = self._truth(operand)
                return None if truth is None else not truth
            case ast.Call(func=ast.Name(id="any" | "all" as name), args=[ast.GeneratorExp() as over]):
                return self._truth_over_tools(name, over)
        known = self._value(node)
        return None if known is _UNKNOWN else bool(known)

    def _truth_over_tools(self, function: str, over: ast.GeneratorExp) -> bool | None:
        loop, *more = over.generators
        if more or loop.ifs or not isinstance(loop.target, ast.Name) or not self._is_of_request(loop.iter, "tools"):
            return None
        if self._is_empty(over):
            return function == "all"
        outer, self._classes = self._classes, self._classes | {loop.target.id: "Tool"}
        truth = self._truth(over.elt)
        self._classes = outer
        return truth

    def _value(self, node: ast.expr) -> Any:
        match node:
            case ast.Constant(value=value):
                return value
            case ast.Name(id=name):
                return self._constants.get(name, _UNKNOWN)
            case ast.Attribute(value=ast.Name(id=name), attr=attribute) if name in self._classes:
                return self._fixed[self._classes[name]].get(attribute, _UNKNOWN)
            case ast.Tuple(elts=items) | ast.List(elts=items) | ast.Set(elts=items):
                values = tuple(self._value(item) for item in items)
                return _UNKNOWN if _UNKNOWN in values else values
            case ast.Compare(left=left, ops=[op], comparators=[right]) if type(op) in _COMPARISONS:
                one, other = self._value(left), self._value(right)
                is_membership = isinstance(op, ast.In | ast.NotIn)
                if _UNKNOWN in (one, other) or isinstance(one, tuple) or isinstance(other, tuple) != is_membership:
                    return _UNKNOWN
                return _COMPARISONS[type(op)](one, other)
        return _UNKNOWN


def _bound_once(scope: ast.AST) -> set[str]:
    """The names that a function or a module binds once, and that nothing inside it binds again."""
    rebound = {name for node in ast.walk(scope) if isinstance(node, ast.Global | ast.Nonlocal) for name in node.names}
    return {name for name, times in bound_names(own_nodes(scope)).items() if times == 1} - rebound


def _is_generator(function: Function) -> bool:
    return any(isinstance(node, ast.Yield | ast.YieldFrom) for node in own_nodes(function))


def _only_reads(test: ast.expr) -> bool:
    return not any(isinstance(node, ast.Call | ast.NamedExpr | ast.Await | ast.Yield) for node in ast.walk(test))


def _matches(pattern: ast.pattern, subject: Any) -> bool | None:
    """None for a pattern that binds a name, or that only a run can tell."""
    match pattern:
        case ast.MatchValue(value=ast.Constant(value=value)) | ast.MatchSingleton(value=value):
            return bool(value == subject)
        case ast.MatchAs(pattern=None, name=None):
            return True
        case ast.MatchOr(patterns=patterns):
            results = [_matches(each, subject) for each in patterns]
            return None if None in results else any(results)
    return None
