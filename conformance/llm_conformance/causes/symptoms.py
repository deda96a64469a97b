"""How a library went wrong, without what is particular to one stream, and in which package."""

import re
import sys

from msgspec import Struct

from llm_conformance.model.verdict import Fault, Topic, Violation

_PARTICULARS = re.compile(r"""(['"`]).*?\1|\d+|[{\[].*""", re.DOTALL)
_LONGEST_MESSAGE = 60
_PACKAGE_IN_PATH = re.compile(r".*/(?:site-packages|node_modules|python3[.\d]*)/((?:@[^/]+/)?[\w-]+)|(node):")
_GENERAL_PURPOSE = re.compile(
    r"(aiohttp|anyio|attrs?|h11|h2|httpcore|httpx|jiter|jsonschema|msgspec|orjson|pydantic(_core)?|requests|tenacity"
    r"|trio|urllib3|ajv|axios|effect|node|node-fetch|secure-json-parse|undici|zod)\d?"
)
"""These parse, validate or carry whatever they are given. When one raises, the fault is its caller's."""


class Symptom(Struct, frozen=True):
    about: Topic
    code: str
    detail: str
    in_any_protocol: bool = False
    """Whether it points to code that a library's protocols have in common."""


def symptom_of(violation: Violation) -> Symptom:
    fault = violation.faults[0]
    if fault.about == "failure":  # one `raise` breaks one rule or another, as the stream has it
        place = next((frame for frame in reversed(violation.stack) if not _is_in_general_package(frame)), "")
        message = _PARTICULARS.sub("_", fault.got or "")[:_LONGEST_MESSAGE]
        return Symptom("failure", "", f"{message} {_file_and_line(place)}", in_any_protocol=bool(place))
    # An agent decides in one place which calls to run, whoever sent them.
    is_in_the_agent = violation.is_agent and fault.code == "unfinished-call"
    return Symptom(fault.about, fault.code, _how_it_differs(fault), is_in_the_agent)


def _how_it_differs(fault: Fault) -> str:
    if fault.code in ("wrong-text", "wrong-reasoning"):
        surplus = len(fault.got) - len(fault.wanted)
        return "more" if surplus > 0 else "less" if surplus < 0 else "other"
    if fault.code in ("wrong-input", "unfinished-call", "invented-call"):
        return "some input" if fault.got else "no input"
    if fault.about == "output":
        return fault.got or ""
    if fault.code == "wrong-finish":
        return f"{'stop' if fault.got == 'tool_calls' else fault.got} for {fault.wanted}"
    return ""


def _file_and_line(frame: str) -> str:
    return re.split(r"[/\\]", frame)[-1]


def package_in(frame: str) -> str | None:
    """The installed package that a frame of a stack is in, by its path."""
    found = _PACKAGE_IN_PATH.match(frame.replace("\\", "/").rpartition("(")[2])
    return found[1] or found[2] if found else None


def _is_in_general_package(frame: str) -> bool:
    return _is_general(package_in(frame) or "")


def _is_general(package: str) -> bool:
    return package in sys.stdlib_module_names or _GENERAL_PURPOSE.fullmatch(package) is not None


def inherited_from(violation: Violation, library: str | None) -> str | None:
    """The package that raised, if the library under test only called it."""
    if violation.packages:
        adapters, *called = violation.packages
        called = [package for package in called if package not in ("", adapters) and not _is_general(package)]
        # The package that an adapter calls first is the library, unless the adapter is itself in the library.
        own = [] if _is_part_of(adapters, library) else called[:1]
    elif library:
        called = [package for package in map(package_in, violation.stack) if package and not _is_general(package)]
        own = []
    else:
        return None
    if not called or called[-1] in own or _is_part_of(called[-1], library):
        return None
    return called[-1]


def _is_part_of(package: str, library: str | None) -> bool:
    """`langchain_core` is part of `langchain`, and `@acme/openai` of `@acme/ai`."""
    name = re.sub(r"[-.]", "_", (library or "").partition("/")[0]).lower()
    return bool(name) and f"{re.sub(r'[-./]', '_', package).lower()}_".startswith(f"{name}_")
