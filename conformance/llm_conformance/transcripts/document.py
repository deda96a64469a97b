"""A YAML or JSON file that users keep, with errors that name its line and key."""

import functools
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar, get_args, get_origin

import msgspec

from llm_conformance.model.errors import UserError
from llm_conformance.transcripts import strict_yaml

MAX_BYTES = 16 * 2**20

_FIRST_READ = 2**16
_T = TypeVar("_T")
_PATH_STEP = re.compile(r"\.(\w+)|\[(\d+)\]")
_UNKNOWN_FIELD = re.compile("Object contains unknown field `(.*)`", re.DOTALL)


class Document:
    """A parsed file. A place in it, `at`, is the list of keys and indexes that leads there."""

    def __init__(self, path: Path, text: str | None = None) -> None:
        """With `text`, the file is not read, and its path only names it."""
        self.path = path
        self.text = read_text(path) if text is None else text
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
        """The document, or the value at a place in it, as a checked type."""
        try:
            return msgspec.convert(self._value_at(at), kind)
        except msgspec.ValidationError as error:
            raise self._validation_error(error, at, hint) from None

    def mismatches(self, kind: Any, hint: str, at: Sequence[str | int] = ()) -> list[UserError]:
        """Every reason why a value does not convert to a type, where `convert` gives only the first."""
        value = self._value_at(at)
        errors = []
        if isinstance(value, dict) and isinstance(kind, type) and issubclass(kind, msgspec.Struct):
            errors += self._struct_mismatches(kind, hint, at)
        elif isinstance(value, list) and get_origin(kind) is list:
            for index in range(len(value)):
                errors += self.mismatches(get_args(kind)[0], hint, [*at, index])
        if not errors:
            try:
                self.convert(kind, hint, at)
            except UserError as error:
                errors.append(error)
        return errors

    def error(self, at: Sequence[str | int], message: str, hint: str) -> UserError:
        """An error that points at the line of a key."""
        return UserError(f"{self.path}:{self._lines.of(at)}: {message}", hint)

    def _struct_mismatches(self, kind: type[msgspec.Struct], hint: str, at: Sequence[str | int]) -> list[UserError]:
        mapping = self._value_at(at)
        fields = {field.name: field for field in msgspec.structs.fields(kind)}
        errors = []
        for name, field in fields.items():
            if field.required and name not in mapping:
                errors.append(self._key_error(at, f"missing key `{name}`", hint))
        for key in mapping:
            if key in fields:
                errors += self.mismatches(fields[key].type, hint, [*at, key])
            else:
                errors.append(self._key_error([*at, key], "unknown key", hint))
        return errors

    def _validation_error(self, error: msgspec.ValidationError, at: Sequence[str | int], hint: str) -> UserError:
        """Rewords a message of msgspec's, such as "Expected `str` - at `$.wire.frames[0].event`", and adds the line."""
        message, _, json_path = str(error).partition(" - at `$")
        place = list(at)
        for key, index in _PATH_STEP.findall(json_path):
            place.append(key or int(index))
        unknown = _UNKNOWN_FIELD.fullmatch(message)
        if unknown:
            return self._key_error([*place, unknown[1]], "unknown key", hint)
        message = message.replace("Object missing required field", "missing key").replace(" enum ", " ")
        return self._key_error(place, message, hint)

    def _key_error(self, at: Sequence[str | int], message: str, hint: str) -> UserError:
        """An error that also spells out the place, as in `wire.frames[0].event`."""
        dotted = "".join(f".{step}" if isinstance(step, str) else f"[{step}]" for step in at).lstrip(".")
        return self.error(at, f"`{dotted}`: {message}" if at else message, hint)

    def _value_at(self, at: Sequence[str | int]) -> Any:
        value = self.value
        for step in at:
            value = value[step]
        return value

    @functools.cached_property
    def _lines(self) -> strict_yaml.Lines:
        return strict_yaml.Lines(self.text)


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            # A read allocates all that it asks for, and asking for the limit takes longer than reading a small file.
            data = file.read(_FIRST_READ)
            if len(data) == _FIRST_READ:
                data += file.read(MAX_BYTES)
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}", "Check the path.") from None
    if len(data) > MAX_BYTES:
        raise UserError(f"{path}: the file is over the limit of {MAX_BYTES >> 20} MiB", "Make it shorter.")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise UserError(f"{path}:{line}: the file is not UTF-8 text", "Save it as UTF-8.") from None
