"""Values and conditions as Python or JavaScript source. Whatever a value holds, it stays a value."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar

from llm_conformance.credentials import is_secret_name, secrets_in_variable
from llm_conformance.model.delivery import Delivery
from llm_conformance.protocols.base import Protocol
from llm_conformance.protocols.describing import wire_lines
from llm_conformance.repro.checks import Condition

_WIDTH = 110


class Code(str):
    """Source text, to be written as it is."""


class Frames(list[bytes]):
    """Written one on each line, below its caption if it has one."""

    captions: Sequence[str] = ()

    @classmethod
    def of(cls, protocol: Protocol, delivery: Delivery) -> "Frames":
        """Binary frames get captions, which say what each holds."""
        frames = cls(delivery.frames)
        if protocol.for_body(delivery).framing.binary and not delivery.refused:
            alone = [wire_lines(protocol, Delivery(frames=[frame])) for frame in frames]
            frames.captions = [lines[0].removeprefix("1").strip() for lines in alone]
        return frames


class Language(ABC):
    suffix: ClassVar[str]
    step: ClassVar[str]
    """One level of indentation."""
    both: ClassVar[str]
    negation: ClassVar[str]
    comment: ClassVar[str]

    def literal(self, value: Any, indent: str = "") -> str:
        """On one line if it fits."""
        if isinstance(value, Code):
            return value
        inner = indent + self.step
        if isinstance(value, dict):
            items, brackets = [f"{self._key(key)}: {self.literal(each, inner)}" for key, each in value.items()], "{}"
        elif isinstance(value, list | tuple):
            items, brackets = [self.literal(each, inner) for each in value], "[]"
        else:
            return self._scalar(value)
        if isinstance(value, Frames) and value.captions:
            captioned = zip(value.captions, items, strict=True)
            items = [f"{self.comment} {caption}\n{inner}{item}" for caption, item in captioned]
        line = ", ".join(items)
        fits = len(inner) + len(line) < _WIDTH and "\n" not in line and not (isinstance(value, Frames) and value)
        if fits or all(isinstance(each, int) for each in value):
            return f"{brackets[0]}{line}{brackets[1]}"
        return "\n".join([brackets[0], *(f"{inner}{item}," for item in items), indent + brackets[1]])

    def all_of(self, conditions: list[Condition]) -> str:
        calls = []
        indent = self.step * (1 if len(conditions) < 2 else 2)
        for condition in conditions:
            arguments = ", ".join(self.literal(argument, indent) for argument in condition.arguments)
            calls.append(f"{self.negation * condition.is_negated}{self.name(condition.helper)}({arguments})")
        if len(calls) < 2:
            return calls[0] if calls else self.literal(True)
        return f"(\n{indent}" + f"\n{indent}{self.both} ".join(calls) + f"\n{self.step})"

    @abstractmethod
    def name(self, in_snake_case: str) -> str: ...

    @abstractmethod
    def every(self, start: int, stop: int, step: int) -> Code:
        """The numbers of a range."""

    @abstractmethod
    def _key(self, key: str) -> str: ...

    @abstractmethod
    def _scalar(self, value: Any) -> str: ...


class Python(Language):
    suffix, step, both, negation, comment = ".py", "    ", "and", "not ", "#"

    def name(self, in_snake_case: str) -> str:
        return in_snake_case

    def every(self, start: int, stop: int, step: int) -> Code:
        return Code(f"range({start}, {stop}, {step})")

    def _key(self, key: str) -> str:
        return self._scalar(key)

    def _scalar(self, value: Any) -> str:
        if isinstance(value, bytes) and not value.isascii() and (text := _as_text(value)):
            return f"{text!r}.encode()"
        written = repr(value)
        return f'"{written[1:-1]}"' if isinstance(value, str) and not set(value) & {"'", '"'} else written


class JavaScript(Language):
    suffix, step, both, negation, comment = ".mjs", "  ", "&&", "!", "//"

    def name(self, in_snake_case: str) -> str:
        return re.sub(r"_(.)", lambda match: match[1].upper(), in_snake_case)

    def every(self, start: int, stop: int, step: int) -> Code:
        return Code(f"Array.from({{ length: {len(range(start, stop, step))} }}, (_, n) => {start} + n * {step})")

    def _key(self, key: str) -> str:
        if key == "__proto__":  # which as a plain key would set the object's prototype
            return '["__proto__"]'
        return key if re.fullmatch(r"[A-Za-z_]+", key) else self._scalar(key)

    def _scalar(self, value: Any) -> str:
        if isinstance(value, bytes):
            text = _as_text(value)
            return (
                f'Buffer.from({self._scalar(value.decode("latin-1"))}, "latin1")'
                if text is None
                else self._scalar(text)
            )
        if not isinstance(value, str):
            return json.dumps(value)
        quote = "'" if '"' in value else '"'
        escaped = value.replace("\\", "\\\\").replace(quote, f"\\{quote}")
        if not escaped.isprintable():
            escaped = "".join(char if char.isprintable() else _escape(char) for char in escaped)
        return f"{quote}{escaped}{quote}"


def is_secret_literal(name: str, value: str) -> bool:
    """Whether source gives this name a key. A signature there is a model's, which a history must keep."""
    return is_secret_name(name) and "signature" not in name.lower() and bool(secrets_in_variable(name, value))


def _escape(char: str) -> str:
    return json.dumps(char)[1:-1] if char != "\x7f" else "\\x7f"


def _as_text(data: bytes) -> str | None:
    try:
        return data.decode()
    except UnicodeDecodeError:
        return None
