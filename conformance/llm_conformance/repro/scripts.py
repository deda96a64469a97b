"""Fills a script's template in: the replies, the check, the adapter's code, and the helpers that those use."""

import functools
import math
import os
import re
import sys
import textwrap
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import jinja2
from msgspec.structs import replace

from llm_conformance import protocols
from llm_conformance.credentials import DUMMY_KEY, mask_credentials
from llm_conformance.judge.rules import RULES
from llm_conformance.model.adapter import FEATURES, FOLLOW_UP
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.display import printable, shortened
from llm_conformance.model.events import Discard, ToolCall, ToolDelta
from llm_conformance.model.modes import HISTORY_MODES
from llm_conformance.model.script import CLOSING_TEXT, SHORT_TEXT
from llm_conformance.protocols.finish_words import known_words
from llm_conformance.replay.conversation import PROMPT
from llm_conformance.reports.wording import message_of
from llm_conformance.repro.checks import Check
from llm_conformance.repro.literals import Code, Frames, JavaScript, Language, Python
from llm_conformance.repro.python_source import PythonSource
from llm_conformance.repro.recording import Recording
from llm_conformance.repro.request_shapes import ABSENT
from llm_conformance.subjects.driving import CRASHES
from llm_conformance.subjects.environment import ALWAYS_SET

START_SECONDS = 120
"""For the library's import and its first turn."""

_TEMPLATES = Path(__file__).with_name("templates")
_SECRET_NAMES = (
    r"(^|_)(AWS|PROXY|(API)?KEY|TOKEN|SECRET|PASSWORD|CREDENTIALS|CERTIFICATE|HEADERS|PROFILE|DSN|MSI|IDENTITY|IMDS)"
    r"(_|$)"
)
_UNRELATED_KINDS = ("NameError", "ImportError", "ModuleNotFoundError", "SystemExit", "ReferenceError")
_FAILURE_WORDS = ".*(error|fail|cancel|abort|timed?out|expired|malformed|invalid).*"
_DEFINITION = re.compile(r"^(?:def |function |const )?(\w+)(?:\(| = )", re.MULTILINE)
_NOT_CODE = re.compile(r'""".*?"""|"(?:[^"\\\n]|\\.)*"|(?:#|//) [^\n]*')
_BOUND_AT_THE_TOP = re.compile(
    r"^(?:(?:async )?def|class|(?:async )?function|const|let|for|import)? ?[\[{ ]*(\w+(?:, \w+)*)", re.M
)
_MACHINE_PATH = re.compile(r"(?<![\w.:/<])(?:file://|[A-Za-z]:)?(?:[/\\][\w.@+-]+){2,}[/\\](?=[\w.@+-]+\.\w+)")
_NODE_IMPORTS = {
    "spawnSync": ("spawnSync", "child_process"),
    "once": ("once", "events"),
    "createServer": ("createServer", "http"),
    "buffer": ("buffer", "stream/consumers"),
    "nextTurn": ("setImmediate as nextTurn, setTimeout as sleep", "timers/promises"),
    "inspect": ("inspect, isDeepStrictEqual", "util"),
    "unzipSync": ("unzipSync", "zlib"),
}


@functools.cache
def _template(name: str) -> jinja2.Template:
    source = (_TEMPLATES / f"{name}.jinja").read_text("utf-8")
    environment = jinja2.Environment(trim_blocks=True, keep_trailing_newline=True, undefined=jinja2.StrictUndefined)
    return environment.from_string(source)


@functools.cache
def reserved_names(language: type[Language]) -> set[str]:
    """Those that a script may bind at its top level, or that it needs to be the standard library's."""
    text = "\n".join(file.read_text("utf-8") for file in _TEMPLATES.glob(f"*{language.suffix}.jinja"))
    names = {name for names in _BOUND_AT_THE_TOP.findall(text) for name in names.split(", ")}
    return (
        names
        | {"playing", "sleep", "isDeepStrictEqual"}
        | (_modules_used(text) if language is Python else set(_NODE_IMPORTS))
    )


def python_script(recording: Recording, check: Check, source: PythonSource) -> str:
    language = Python()
    values = _values(recording, check, language) | {
        "secret_names": f'r"{_SECRET_NAMES}"',
        "entry": source.entry,
        "is_async": source.is_async,
        "has_fragments": "ToolDelta" in source.stand_ins and _can_show(recording, ToolDelta),
        "has_raw_calls": "ToolDelta" in source.stand_ins or "raw" in source.code or _has_raw_calls(recording),
        "discards": "Discard" in source.stand_ins,
        "features": language.literal(FEATURES),
        "crashes": ", ".join(kind.__name__ for kind in CRASHES),
    }
    frame = _template("script.py").render(values | dict.fromkeys(("imports", "stand_ins", "adapter", "helpers"), ""))
    helpers = _definitions_used(_template("helpers.py").render(values), [frame])
    stand_ins = _definitions_used(_template("stand_ins.py").render(values), [frame, *helpers, *source.stand_ins])
    modules = _modules_used("\n".join([frame, *helpers, *stand_ins]))
    return _template("script.py").render(
        values,
        imports=_python_imports(modules, source.standard_imports),
        stand_ins=_joined(stand_ins),
        adapter=source.code,
        helpers=_joined(helpers),
    )


def _python_imports(modules: set[str], of_adapter: list[str]) -> str:
    """Whole modules share lines, since the script is long enough."""
    whole = [line for line in of_adapter if re.fullmatch(r"import [\w.]+", line)]
    names = {"http.server" if name == "http" else name for name in modules} | {line.split()[1] for line in whole}
    lines = [f"import {listed.rstrip(',')}" for listed in textwrap.wrap(", ".join(sorted(names)), 110)]
    lines += [line for line in of_adapter if line not in whole]
    return "\n".join(sorted(lines, key=lambda line: "__future__" not in line))


def node_script(recording: Recording, check: Check, code: str) -> str:
    language = JavaScript()
    values = _values(recording, check, language) | {
        "secret_names": f"/{_SECRET_NAMES}/",
        "has_fragments": "tool_delta" in code and _can_show(recording, ToolDelta),
        "discards": bool(re.search(r"\bdiscard\b", code) or recording.trial.log.all_of(Discard)),
        "compares_uncut": any(each.helper == "is_the_same_uncut" for way in check.ways for each in way.conditions),
        "is_about_exit": recording.violation is not None and recording.violation.code == "exited",
    }
    frame = _template("script.mjs").render(values | dict.fromkeys(("imports", "adapter", "helpers"), ""))
    imports = [f'import {{ {names} }} from "node:{module}";' for names, module in _NODE_IMPORTS.values()]
    helpers = _definitions_used(_template("helpers.mjs").render(values), [frame])
    return _template("script.mjs").render(values, imports="\n".join(imports), adapter=code, helpers=_joined(helpers))


def _has_raw_calls(recording: Recording) -> bool:
    return any(call.raw is not None for call in recording.trial.log.all_of(ToolCall))


def _can_show(recording: Recording, kind: type) -> bool:
    """Whether an event about a call can matter: with no tool on offer, only if it has come."""
    return bool(recording.script.tools or recording.trial.log.all_of(kind))


def _definitions_used(definitions: str, users: Iterable[str]) -> list[str]:
    """Those of a template's definitions that these texts name, and those that they in turn name, in their order."""
    starts = list(_DEFINITION.finditer(definitions))
    ends = [*(start.start() for start in starts[1:]), len(definitions)]
    by_name = {start[1]: definitions[start.start() : end].strip() for start, end in zip(starts, ends, strict=True)}
    used: set[str] = set()
    waiting = list(users)
    while waiting:
        names = set(re.findall(r"(?<![\w.])\w+|(?<=\.\.\.)\w+", _NOT_CODE.sub("", waiting.pop()))) & set(by_name) - used
        used |= names
        waiting += [by_name[name] for name in names]
    return [text for name, text in by_name.items() if name in used]


def _modules_used(text: str) -> set[str]:
    return set(re.findall(r"(?<![\w.])([a-z]+)\.\w", _NOT_CODE.sub("", text))) & set(sys.stdlib_module_names)


def _joined(definitions: list[str]) -> str:
    """Assignments follow each other with no gap."""
    text = ""
    for index, definition in enumerate(definitions):
        is_apart = any(each.startswith(("def ", "function ")) for each in (definition, definitions[index - 1]))
        text += ("" if not index else "\n\n" if is_apart else "\n") + definition
    return text


def shareable(text: str) -> str:
    """Outside text on one line, with no secret and no folder of this machine."""
    return printable(_MACHINE_PATH.sub("", mask_credentials(text)))


def library_of(recording: Recording) -> str:
    subject = recording.subject
    return shareable(" ".join(filter(None, [subject.library or "a client library", subject.version])))


def _header(recording: Recording) -> list[str]:
    transcript, violation = recording.trial.case.transcript, recording.violation
    paragraphs = [f"The case: {transcript.title} ({recording.test_id}, of pytest-llm-conformance)."]
    if violation:
        paragraphs.append(f"The fault ({violation.invariant}): {message_of(violation)}.")
    else:
        paragraphs.append("The library passed it when this was written.")
    paragraphs += [f"Source: {source}" for source in transcript.sources[:3]]
    wrap = functools.partial(
        textwrap.wrap, width=116, subsequent_indent="  ", break_long_words=False, break_on_hyphens=False
    )
    return [line for paragraph in paragraphs for line in wrap(shareable(paragraph))]


def seconds_for(recording: Recording) -> int:
    """The limit of one turn. With no ordinary turn before it, it must cover the library's imports too."""
    is_about_hang = recording.violation is not None and recording.violation.invariant == "terminates"
    warm = math.ceil(recording.timeout * (1 if is_about_hang else 3)) + 2
    return warm if recording.reads_a_plain_turn or is_about_hang else warm + START_SECONDS


def _values(recording: Recording, check: Check, language: Language) -> dict[str, Any]:
    """What both languages' templates need."""
    script, violation, log = recording.script, recording.violation, recording.trial.log
    expect, literal, seen = recording.transcript.expect, language.literal, recording.observed()
    readings = recording.transcript.readings
    without_arguments = sorted({call.name for each in readings for call in each.tool_calls if call.input == {}})
    hands_over_a_reply = script.mode == "non-streamed" and recording.declared.view in ("result", "events")
    cut_ids = [
        call.id for call in expect.unfinished_calls if hands_over_a_reply and seen.protocol.replies.cut_calls_look_whole
    ]
    request = {"protocol": script.protocol, "mode": script.mode, "api_key": DUMMY_KEY, "model": script.model}
    request_values: dict[str, Any] = request | {"provider": script.provider}
    if isinstance(language, Python):
        request_values["tools"] = [
            Code(f"Tool({', '.join(map(literal, vars(tool).values()))})") for tool in script.tools
        ]
    else:
        request_values |= {"path": seen.protocol.for_body(recording.reply).path, "tools": list(map(vars, script.tools))}
    return _replies(recording, language) | {
        "library": library_of(recording),
        "header": _header(recording),
        "environment": _environment(language),
        "expected": literal(shareable(check.expected)),
        "ways": [
            {"comment": shortened(shareable(way.comment), 300), "condition": language.all_of(way.conditions)}
            for way in check.ways
        ],
        "unrelated": check.unrelated and language.all_of([check.unrelated]),
        "request": {key: literal(value, "    ") for key, value in request_values.items()},
        "prompt": literal(PROMPT),
        "follow_up": literal(FOLLOW_UP),
        "follows_up": script.mode == "follow-up",
        "uses_chunks": recording.uses_chunks,
        "has_control": recording.reads_a_plain_turn,
        "only_error": _only_error(recording) and literal(_only_error(recording)),
        "shows_requests": script.mode in HISTORY_MODES
        and (not violation or "history" in RULES[violation.invariant].check.__module__),
        "guards_against_bugs": not (log.raised and log.raised.kind in _UNRELATED_KINDS),
        "is_about_hang": violation is not None and violation.invariant == "terminates",
        "holds_when_stopped": violation is not None and RULES[violation.invariant].holds_when_stopped,
        "runs_calls": recording.declared.view in ("agent", None),
        "without_arguments": without_arguments and literal(without_arguments),
        "cut_ids": cut_ids and literal(cut_ids),
        "normal_reasons": literal(["stop", "tool_calls", *(["other"] if expect.ending == "other" else [])]),
        "finish_words": literal(_finish_patterns()),
        "closing_text": literal(CLOSING_TEXT),
        "short_text": literal(SHORT_TEXT),
        "absent": literal(ABSENT),
        "most_events": 10_000 + 2 * len(recording.reply.body),
        "seconds": seconds_for(recording),
        "start_seconds": START_SECONDS,
        "last_seconds": START_SECONDS + 2 * seconds_for(recording),
    }


def _only_error(recording: Recording) -> str | None:
    """Where no ordinary turn can show that the library works, only the very same error is taken for the fault."""
    violation, raised = recording.violation, recording.trial.log.raised
    is_about_failure = violation is not None and violation.faults[0].about == "failure"
    return raised.kind if raised and is_about_failure and not recording.reads_a_plain_turn else None


def _environment(language: Language) -> str:
    """The variables that the suite sets for an adapter, those with one value together."""
    names_by_value: dict[str, list[str]] = {}
    for name, value in ALWAYS_SET.items():
        names_by_value.setdefault(value, []).append(name)
    is_python = isinstance(language, Python)
    indent = "    "
    groups = []
    singles: dict[str, str] = {}
    for value, names in names_by_value.items():
        nowhere = "os.devnull" if is_python else 'process.platform === "win32" ? "nul" : "/dev/null"'
        written = nowhere if value == os.devnull else language.literal(value)
        listed = f"[{', '.join(map(language.literal, names))}]"
        if len(names) < 3:
            singles |= dict.fromkeys(names, value)
        elif is_python:
            groups.append(f"**dict.fromkeys({listed}, {written})")
        else:
            groups.append(f"...Object.fromEntries({listed}.map((name) => [name, {written}]))")
    groups.append(", ".join(f"{language.literal(name)}: {language.literal(value)}" for name, value in singles.items()))
    return "{\n" + "".join(f"{indent}{group},\n" for group in groups) + ("}" if is_python else "  }")


def _finish_patterns() -> dict[str, str]:
    """For each meaning, its words as a regular expression. The first that matches decides."""
    words: dict[str, list[str]] = {}
    for word, meaning in known_words().items():
        if meaning != "error" or not re.fullmatch(_FAILURE_WORDS, word):
            words.setdefault(meaning, []).append(word)
    words["error"] = [*words.pop("error", []), _FAILURE_WORDS]
    return {meaning: "|".join(listed) for meaning, listed in words.items()}


def _replies(recording: Recording, language: Language) -> dict[str, Any]:
    """What the server sends, and how it tells the requests apart."""
    protocol = protocols.get(recording.script.protocol)
    key = protocol.api.history_key

    def reply(delivery: Delivery) -> dict[str, Any]:
        content_type = "application/json" if delivery.refused else protocol.framing.content_type
        fields: dict[str, Any] = {
            "status": delivery.status,
            "headers": {"content-type": content_type} | delivery.headers,
        }
        fields["frames"] = Frames.of(protocol, delivery)
        if delivery.gzip:
            fields["gzip"] = delivery.gzip
        if delivery.delimited_by != "chunks":
            fields[language.name("delimited_by")] = delivery.delimited_by
        if delivery.cuts:
            fields["cuts"] = _cuts(sorted(set(delivery.cuts)), language)
        return fields | ({language.name("socket_is_cut"): True} if delivery.abort else {})

    turns, later, other_form, retry = [], [], None, recording.script.retry
    side: dict[str, Any] = {}
    turn_paths = {
        each.target.partition("?")[0] for each in recording.exchanges if each.answer.taken_for == "transcript"
    }
    for exchange in recording.exchanges:
        answer, path = exchange.answer, exchange.target.partition("?")[0]
        if answer.taken_for in ("transcript", "retry"):
            turns.append(answer.body)
            retry = answer.delivery if answer.taken_for == "retry" else retry
        elif answer.taken_for == "next-turn":
            frames = [re.sub(rb"closing\d+", b"closing0", frame) for frame in answer.delivery.frames]
            later.append(reply(replace(answer.delivery, frames=frames)))
        elif answer.taken_for in ("streamed", "not-streamed") and path in turn_paths:
            other_form = other_form or reply(answer.delivery)
        else:
            side.setdefault(f"{exchange.method} {path}", reply(answer.delivery))
    while len(later) > 1 and later[-1] == later[-2]:
        later.pop()
    pieces = len(recording.reply.pieces)
    return {
        "reply": language.literal(reply(recording.reply)),
        "plain": language.literal(reply(recording.plain)),
        "retry": retry and language.literal(reply(retry)),
        "later_replies": later not in ([], [reply(recording.plain)]) and language.literal(later),
        "whole_reply": other_form and language.literal(other_form),
        "side_replies": side and language.literal(side),
        "numbers_replies": not protocol.framing.binary,  # a binary frame cannot be edited as text
        "streams": recording.script.streams,
        "has_cuts": any(each.cuts for each in (recording.reply, retry) if each),
        "has_gzip": any(each.gzip for each in (recording.reply, retry) if each),
        "lacks_chunks": any(each.delimited_by != "chunks" for each in (recording.reply, retry) if each),
        "pause": (0.01 if pieces < 50 else 0.001) if isinstance(language, Python) else (10 if pieces < 50 else 1),
        "history_key": language.literal(key),
        "history_length": max([1, *(len(body[key]) for body in turns if isinstance(body.get(key), list))]),
        "sends_prompt": bool(turns) and all(PROMPT in str(body) for body in turns),
    }


def _cuts(cuts: list[int], language: Language) -> Any:
    step = cuts[1] - cuts[0] if len(cuts) > 8 else 0
    is_even = step and cuts == list(range(cuts[0], cuts[-1] + 1, step))
    return language.every(cuts[0], cuts[-1] + 1, step) if is_even else cuts
