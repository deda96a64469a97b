"""Writes syntax trees as people write Python: `ast.unparse` puts each statement on one line, however long."""

import ast
import re

WIDTH = 120

_STRING_OR_MARK = re.compile(r"""'''|\"\"\"|'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|[][(){},]""")
_DEFINITIONS = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


def laid_out(statements: list[ast.stmt]) -> str:
    """Neighbouring imports from one module are joined, and long lines are folded."""
    joined: list[ast.stmt] = []
    for statement in _with_imports_first(statements):
        last = joined[-1] if joined else None
        if isinstance(statement, ast.ImportFrom) and isinstance(last, ast.ImportFrom) and _can_join(last, statement):
            joined[-1] = ast.ImportFrom(last.module, last.names + statement.names, last.level)
        else:
            joined.append(statement)

    text = ""
    for index, statement in enumerate(joined):
        previous = joined[index - 1]
        if index and (isinstance(statement, _DEFINITIONS) or isinstance(previous, _DEFINITIONS)):
            text += "\n\n"
        elif index and isinstance(statement, ast.Import | ast.ImportFrom) != isinstance(
            previous, ast.Import | ast.ImportFrom
        ):
            text += "\n"
        text += _text_of(statement) + "\n"
    return text.rstrip("\n")


def _with_imports_first(statements: list[ast.stmt]) -> list[ast.stmt]:
    """An import moves up only past what calls nothing and sets no switch."""
    ordered: list[ast.stmt] = []
    for statement in statements:
        position = len(ordered)
        while isinstance(statement, ast.Import | ast.ImportFrom) and position and _is_inert(ordered[position - 1]):
            position -= 1
        ordered.insert(position, statement)
    return ordered


def _is_inert(statement: ast.stmt) -> bool:
    match statement:
        case ast.FunctionDef(decorator_list=[]) | ast.AsyncFunctionDef(decorator_list=[]):
            return True
        case ast.Assign(targets=[ast.Name()], value=value):
            return not any(isinstance(node, ast.Call) for node in ast.walk(value))
    return False


def _can_join(one: ast.ImportFrom, other: ast.ImportFrom) -> bool:
    return one.module == other.module and "*" not in (one.names[0].name, other.names[0].name)


def _text_of(statement: ast.stmt) -> str:
    plain = ast.unparse(ast.fix_missing_locations(statement))
    if isinstance(statement, ast.ImportFrom) and len(plain) > WIDTH:
        start, _, names = plain.partition(" import ")
        return "\n".join(_folded(f"{start} import ({names})"))
    lines: list[str] = []
    in_docstring = False
    for line in plain.split("\n"):
        lines += [line] if in_docstring or '"""' in line else _folded(_STRING_OR_MARK.sub(_in_double_quotes, line))
        in_docstring ^= line.count('"""') == 1
    folded = re.sub(r":\n\n(?= +(@|def |async def ))", ":\n", "\n".join(lines))
    try:
        return folded if ast.dump(ast.parse(folded)) == ast.dump(ast.parse(plain)) else plain
    except SyntaxError:
        return plain


def _in_double_quotes(token: re.Match[str]) -> str:
    return re.sub(r"""^'([^'"\\]*)'$""", r'"\1"', token[0])


def _folded(line: str) -> list[str]:
    """Opens the widest pair of brackets, with its items on one line if they fit, and else on one each."""
    opened: list[list[int]] = []
    widest = [0, 0]
    for mark in _STRING_OR_MARK.finditer(line) if len(line) > WIDTH else ():
        if mark[0] in "([{":
            opened.append([mark.start()])
        elif mark[0] == "," and opened:
            opened[-1].append(mark.start())
        elif mark[0] in ")]}" and opened:
            marks = [*opened.pop(), mark.start()]
            widest = max(widest, marks, key=lambda each: each[-1] - each[0])
    start, end = widest[0] + 1, widest[-1]
    if end - start < 2:
        return [line]
    indent = " " * (len(line) - len(line.lstrip()))
    items = [line[start:end]]
    if len(indent) + 4 + end - start > WIDTH:
        edges = [start, *(comma + 1 for comma in widest[1:-1]), end]
        items = [line[edges[index] : edges[index + 1]].strip() for index in range(len(edges) - 1)]
    inner = [folded for item in items if item for folded in _folded(f"{indent}    {item}")]
    return [line[:start], *inner, indent + line[end:]]
