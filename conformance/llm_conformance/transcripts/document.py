"""A YAML or JSON file that users keep, with errors that name its line and key."""

import functools
import operator
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar, get_args, get_origin

import msgspec

from llm_conformance.model.errors import UserError
from llm_conformance.transcripts import strict_yaml

MAX_BYTES = 16 * 2**20

_T = TypeVar("_T")
_PATH_STEP = re.compile(r"\.(\w+)|\[(\d+)\]")


class Document:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.text = read_text(path)
        try:
            self.value: Any = strict_yaml.load(self.text)
        except strict_yaml.YamlError as error:
            raise UserError(f"{path}:{error.line}: {error.message}", error.hint) from None

    def require_format(self, newest: int) -> None:
        """Refuses a file from a later release, before its unknown keys can mislead."""
        found = self.value.get("format") if isinstance(self.value, dict) else None
        if isinstance(found, int) and found > newest:
            message = f"`format` is {found}, and this release reads up to {newest}"
            raise self.error(["format"], message, "Upgrade pytest-llm-conformance.")

    def convert(self, kind: type[_T], hint: str, at: Sequence[str | int] = ()) -> _T:
        """The document, or the value at a path in it, as a checked type."""
        try:
            return msgspec.convert(self._value_at(at), kind)
        except msgspec.ValidationError as error:
            message, _, place = str(error).partition(" - at `$")
            path: list[str | int] = [*at, *(key or int(index) for key, index in _PATH_STEP.findall(place))]
            if unknown := re.fullmatch("Object contains unknown field `(.*)`", message, re.DOTALL):
                message, path = "unknown key", [*path, unknown[1]]
            message = message.replace("Object missing required field", "missing key").replace(" enum ", " ")
            raise self._key_error(path, message, hint) from None

    def mismatches(self, kind: Any, hint: str, at: Sequence[str | int] = ()) -> list[UserError]:
        """All that keeps a value from converting, where `convert` stops at the first."""
        value, errors = self._value_at(at), []
        if isinstance(value, dict) and isinstance(kind, type) and issubclass(kind, msgspec.Struct):
            known = {field.name: field for field in msgspec.structs.fields(kind)}
            missing = (name for name, field in known.items() if field.required and name not in value)
            errors += [self._key_error(at, f"missing key `{name}`", hint) for name in missing]
            for key in value:
                if key in known:
                    errors += self.mismatches(known[key].type, hint, [*at, key])
                else:
                    errors.append(self._key_error([*at, key], "unknown key", hint))
        elif isinstance(value, list) and get_origin(kind) is list:
            for index in range(len(value)):
                errors += self.mismatches(get_args(kind)[0], hint, [*at, index])
        if not errors:
            try:
                self.convert(kind, hint, at)
            except UserError as error:
                return [error]
        return errors

    def error(self, at: Sequence[str | int], message: str, hint: str) -> UserError:
        """An error that points at the line of a key."""
        return UserError(f"{self.path}:{self._lines.of(at)}: {message}", hint)

    def _key_error(self, at: Sequence[str | int], message: str, hint: str) -> UserError:
        dotted = "".join(f".{step}" if isinstance(step, str) else f"[{step}]" for step in at).lstrip(".")
        return self.error(at, f"`{dotted}`: {message}" if at else message, hint)

    def _value_at(self, at: Sequence[str | int]) -> Any:
        return functools.reduce(operator.getitem, at, self.value)

    @functools.cached_property
    def _lines(self) -> strict_yaml.Lines:
        return strict_yaml.Lines(self.text)


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}", "Check the path.") from None
    if len(data) > MAX_BYTES:
        raise UserError(f"{path}: the file is over the limit of {MAX_BYTES >> 20} MiB", "Make it shorter.")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise UserError(f"{path}:{line}: the file is not UTF-8 text", "Save it as UTF-8.") from None
