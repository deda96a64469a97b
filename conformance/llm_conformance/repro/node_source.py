"""Cuts a Node adapter down to what one replay needs, as `python_source` does for Python.

Imports become `await import(...)`, so that the script has set its guards before the library loads, and can tell a
missing library from a fault. A module of the adapter's own is taken in as a function that returns its exports.
"""

import itertools
import json
import os
import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from llm_conformance.credentials import DUMMY_KEY, mask_credentials
from llm_conformance.model.script import Script
from llm_conformance.repro import NoScript
from llm_conformance.repro.literals import is_secret_literal
from llm_conformance.repro.node_pruning import NodePruner
from llm_conformance.repro.node_syntax import (
    Token,
    all_runs,
    names_used,
    split_at,
    statements_of,
    text_of,
    tokens_of,
    words_of,
)
from llm_conformance.subjects import Subject

_HARNESS = re.compile(r"(^|/)harness\.mjs$")
_IMPORTS_THE_HARNESS = re.compile(r"""["'][^"'\n]*\bharness\.mjs["']""")
_WHOLE_HARNESS = "{ serve, messageOf }"
_ONLY_TWO = "Scripts are written for Python adapters, and for Node adapters in JavaScript that use harness.mjs."
# A draft lies in a temporary folder. With these hooks it finds its files as the script will, and packages as the
# adapter does.
_HOOKS = """export function resolve(name, context, next) {
  if (!context.parentURL?.includes("llm-conformance-draft")) return next(name, context);
  return next(name, { ...context, parentURL: name.startsWith(".") ? %s : %s });
}"""


@dataclass(frozen=True)
class NodeSource:
    code: str
    imported: set[str]
    """The packages and the files that it imports."""


@dataclass(eq=False)
class _Statement:
    tokens: list[Token]
    binds: set[str]
    """With none, it is there for its effect."""


@dataclass(frozen=True)
class _Import:
    specifier: str
    names: dict[str, str]
    """The exported name of each local one: `default`, or `*` for the whole module."""


class NodeAdapter:
    def __init__(self, subject: Subject) -> None:
        """Raises `NoScript` for any other child."""
        command = subject.options[0].removeprefix("--adapter-cmd=")
        arguments = shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
        files = [each for each in arguments[1:] if Path(each).suffix in (".mjs", ".js") and Path(each).is_file()]
        if Path(arguments[0]).stem not in ("node", "nodejs") or not files:
            raise NoScript(f"`{command}` does not run a JavaScript file with node", _ONLY_TWO)
        self._node = arguments[0]
        self._file = Path(files[-1]).resolve()
        self._library = subject.library

    def command_for_a_draft_of(self, out: Path) -> list[str]:
        hooks = _HOOKS % (json.dumps(out.resolve().as_uri()), json.dumps(self._file.as_uri()))
        register = f'import {{ register }} from "node:module"; register({json.dumps(_as_url(hooks))});'
        return [self._node, "--import", _as_url(register)]

    def source(self, script: Script | None, out: Path, reserved: set[str]) -> NodeSource:
        """With `script`, it is pruned for that. `reserved` has the names that the rest of the script binds."""
        extraction = _Extraction(self._library, script, out.resolve().parent)
        code, bound = extraction.module(self._file, set())
        if not extraction.serves:
            raise NoScript(f"{self._file.name} does not take `serve` from harness.mjs", _ONLY_TWO)
        # A block gives the adapter a scope of its own.
        return NodeSource(f"{{\n{code}\n}}" if bound & reserved else code, extraction.imported)


class _Extraction:
    def __init__(self, library: str | None, script: Script | None, folder: Path) -> None:
        self._library = library
        self._script = script
        self._folder = folder
        self._open_files: list[Path] = []
        self.imported: set[str] = set()
        self.serves = False

    def module(self, file: Path, wanted: set[str]) -> tuple[str, set[str]]:
        """Its code, which returns the `wanted` exports if there are any, and the names that this binds."""
        if file in self._open_files:
            raise NoScript(f"the adapter's modules import each other in a circle, through {file.name}")
        self._open_files.append(file)
        tokens = tokens_of(_read(file), file.name)
        _hide_secrets(tokens)
        imports, statements = [], []
        exports: dict[str, str] = {}
        for each in statements_of(NodePruner(self._script, tokens).pruned(tokens) if self._script else tokens):
            if each[0].text == "import" and each[1].text not in ("(", "."):
                imports.append(_import_of(each))
            elif each[0].text == "export":
                statements += _exported(each, exports, file)
            else:
                statements.append(_Statement(each, _names_bound(each)))
        if any(_HARNESS.search(each.specifier) and each.names.get("serve") == "serve" for each in imports):
            _drop_the_hello(statements)

        returned = {name: local for name, local in exports.items() if name in wanted or "*" in wanted}
        kept, used = _reached(statements, set(returned.values()))
        self._move_dynamic_imports(file, kept)
        lines = [line for each in imports for line in self._import_lines(file, each, used)]
        body = "".join(text_of(statement.tokens) for statement in kept).strip()
        ending = f"return {{ {_pairs(returned)} }};" if wanted else ""
        self._open_files.pop()
        bound = {name for each in imports if not _HARNESS.search(each.specifier) for name in each.names if name in used}
        return "\n\n".join(filter(None, ["\n".join(lines), body, ending])), bound.union(*(each.binds for each in kept))

    def _import_lines(self, file: Path, imported: _Import, used: set[str]) -> Iterator[str]:
        names = {local: name for local, name in imported.names.items() if local in used}
        if _HARNESS.search(imported.specifier):
            self.serves |= bool({"serve", "*"} & set(names.values()))
            for local, name in names.items():
                if local != name:
                    yield f"const {local} = {_WHOLE_HARNESS if name == '*' else name};"
            return
        if imported.names and not names:
            return
        target = (file.parent / imported.specifier).resolve()
        if imported.specifier.startswith(".") and self._is_own(target):
            code, _ = self.module(target, set(names.values()))
            value = f"await (async () => {{\n// From {target.name}\n{code}\n}})()"
        else:
            value = f"await import({json.dumps(self._specifier(file, imported.specifier))})"
        whole = next((local for local, name in names.items() if name == "*"), None)
        parts = {name: local for local, name in names.items() if name != "*"}
        if whole:
            yield f"const {whole} = {value};"
        if parts:
            yield f"const {{ {_pairs(parts)} }} = {whole or value};"
        if not names:
            yield f"{value};"

    def _move_dynamic_imports(self, file: Path, statements: list[_Statement]) -> None:
        for run in (run for statement in statements for run in all_runs(statement.tokens)):
            for word, call in itertools.pairwise(run):
                specifier = call.inner[0].string if (word.text, call.text) == ("import", "(") and call.inner else None
                if specifier and not _HARNESS.search(specifier):
                    call.inner[0].text = json.dumps(self._specifier(file, specifier))

    def _specifier(self, file: Path, specifier: str) -> str:
        """As the script must spell it."""
        if specifier.startswith((".", "/", "file:")):
            target = (file.parent / specifier.removeprefix("file://")).resolve()
            relative = Path(os.path.relpath(target, self._folder)).as_posix()
            if len(Path(os.path.commonpath([target, self._folder])).parts) < 2:
                hint = "Write the script inside that project."
                raise NoScript(
                    f"the adapter imports the file {target.name}, and the way to it would show this machine's folders",
                    hint,
                )
            self.imported.add(relative)
            return relative if relative.startswith("../") else f"./{relative}"
        if not specifier.startswith("node:"):
            self.imported.add("/".join(specifier.split("/")[: 1 + specifier.startswith("@")]))
        return specifier

    def _is_own(self, file: Path) -> bool:
        """It is if it needs the harness, or if the library is an installed package that does not hold it."""
        if file.suffix not in (".mjs", ".js") or not file.is_file():
            return False
        if _IMPORTS_THE_HARNESS.search(_read(file)):
            return True
        homes = [folder / "node_modules" / self._library for folder in file.parents] if self._library else []
        home = next((folder.resolve() for folder in homes if folder.is_dir()), None)
        return home is not None and not file.is_relative_to(home) and "node_modules" not in file.parts


def _read(file: Path) -> str:
    try:
        return file.read_text("utf-8-sig")
    except (OSError, ValueError) as error:
        raise NoScript(f"the source of {file.name} cannot be read: {type(error).__name__}") from None


def _as_url(code: str) -> str:
    return f"data:text/javascript,{quote(code)}"


def _pairs(names: dict[str, str]) -> str:
    return ", ".join(key if value == key else f"{key}: {value}" for key, value in names.items())


def _import_of(tokens: list[Token]) -> _Import:
    specifier = next(token.text[1:-1] for token in tokens if token.text[0] in "\"'")
    words = words_of(tokens)
    names: dict[str, str] = {}
    for part in split_at(tokens[1 : words.index("from")], ",") if "from" in words else []:
        if part[0].text == "{":
            names |= {each[-1].text: each[0].text for each in split_at(part[0].inner, ",") if each}
        else:
            names[part[-1].text] = "*" if part[0].text == "*" else "default"
    return _Import(specifier, names)


def _exported(tokens: list[Token], exports: dict[str, str], file: Path) -> list[_Statement]:
    """Notes the local name of each export, and gives the statement without that word."""
    if "from" in words_of(tokens[:5]) and tokens[1].text in ("{", "*"):
        raise NoScript(f"{file.name} passes on the exports of another module", "Import those where they are used.")
    if tokens[1].text == "{":
        exports |= {each[-1].text: each[0].text for each in split_at(tokens[1].inner, ",") if each}
        return []
    is_default = tokens[1].text == "default"
    rest = tokens[1 + is_default :]
    if is_default and not _names_bound(rest):
        rest = [*tokens_of("const defaultExport =", file.name), *rest, Token("", ";")]
    rest[0].gap = tokens[0].gap
    names = _names_bound(rest)
    exports |= {"default" if is_default else name: name for name in sorted(names)}
    return [_Statement(rest, names)]


def _names_bound(tokens: list[Token]) -> set[str]:
    words = [word for word in words_of(tokens) if word not in ("async", "*")]
    if words[0] in ("function", "class") and re.fullmatch(r"[\w$]+", words[1]) and words[1] != "extends":
        return {words[1]}
    if words[0] not in ("const", "let", "var"):
        return set()
    targets = [part[:1] for part in split_at(tokens[1:], ",")]
    return {name for target in targets for name in names_used(target) if re.fullmatch(r"[\w$]+", name)}


def _reached(statements: list[_Statement], wanted: set[str]) -> tuple[list[_Statement], set[str]]:
    """The statements that the wanted names and the effects need, and all the names that those use."""
    kept: set[_Statement] = set()
    used = set(wanted)
    while more := [each for each in statements if each not in kept and (not each.binds or each.binds & used)]:
        kept.update(more)
        used = used.union(*(names_used(each.tokens) for each in more))
    return [statement for statement in statements if statement in kept], used


def _drop_the_hello(statements: list[_Statement]) -> None:
    """The first argument of `serve` is for the suite alone."""
    for run in (run for statement in statements for run in all_runs(statement.tokens)):
        for before, word, call in zip([Token("", ""), *run], run, run[1:], strict=False):
            if before.text != "." and (word.text, call.text) == ("serve", "(") and "," in words_of(call.inner)[:-1]:
                call.inner = call.inner[words_of(call.inner).index(",") + 1 :]


def _hide_secrets(tokens: list[Token]) -> None:
    for run in all_runs(tokens):
        for index, token in enumerate(run):
            token.gap = mask_credentials(token.gap) if token.gap.strip() else token.gap
            if token.text[0] in "\"'" or token.text == "`":
                name = run[index - 2].text.strip("\"'") if index > 1 and run[index - 1].text in (":", "=") else ""
                is_secret = token.string and is_secret_literal(name, token.string)
                token.text = json.dumps(DUMMY_KEY) if is_secret else mask_credentials(token.text)
                token.closing = mask_credentials(token.closing)
