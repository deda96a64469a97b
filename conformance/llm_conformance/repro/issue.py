"""The short Markdown report that goes with a script. Outside text is in code spans and blocks, or else escaped."""

import re

from llm_conformance.causes.symptoms import inherited_from
from llm_conformance.reports.wording import message_of
from llm_conformance.repro.confirming import Repro
from llm_conformance.repro.scripts import library_of, shareable

_SENDERS = {
    "vendor": "The protocol's owner sends this stream, or a network, a limit or an outage can cause it.",
    "compatible": "A server or gateway that is compatible with the protocol sends this stream.",
    "guarded": "No sender of this stream is known, but the maintainers of another client have fixed it.",
    "unknown": "No sender of this stream is known.",
}
_PROVENANCES = {
    "recorded": "The bytes are from a recording.",
    "reconstructed": "The bytes are reconstructed from the sources below, and are no recording.",
    "synthetic": "The bytes are constructed, and are no recording.",
}
_PLAIN_URL = re.compile(r"https?://[\w.~:/?#@!$&*+,;=%()-]+", re.ASCII)


def issue_text(repro: Repro, script_name: str) -> str:
    recording = repro.recording
    transcript, violation = recording.trial.case.transcript, recording.violation
    library = library_of(recording)
    lines = [f"# {escaped(library)}: {escaped(transcript.title)}", ""]
    if transcript.description:
        lines += [escaped(" ".join(transcript.description.split())), ""]
    lines += ["## Expected", "", code_block(repro.check.expected), "", "## What happens", ""]
    lines += [code_block(message_of(violation)) if violation else "The library does that.", ""]
    if violation and (package := inherited_from(violation, recording.subject.library)):
        lines += [f"The error is raised inside {escaped(package)}, which the library calls.", ""]

    needs = ", ".join(map(escaped, repro.needs)) or "nothing"
    lines += ["## To reproduce", ""]
    lines += [
        f"The script plays the reply from a server of its own on loopback. It needs no key, and imports {needs}. "
        "It exits with 1 while the fault is there, with 0 when it is not, and with 2 when it cannot tell.",
        "",
        code_block(f"$ {repro.program} {script_name}", *_own_lines(repro.output)),
        "",
    ]
    lines += ["## Where the stream is from", ""]
    lines += [" ".join(filter(None, [_SENDERS.get(transcript.sender or ""), _PROVENANCES[transcript.provenance]])), ""]
    facts = [f"Provider: {escaped(transcript.provider)}"] if transcript.provider else []
    sources = map(shareable, transcript.sources)
    facts += [f"<{source}>" if _PLAIN_URL.fullmatch(source) else escaped(source) for source in sources]
    rule = f", invariant {violation.invariant} (a {violation.level})" if violation else ""
    facts.append(f"Found with pytest-llm-conformance: test {escaped(recording.test_id)}{rule}")
    return "\n".join([*lines, *(f"- {fact}" for fact in facts), ""])


def _own_lines(output: str) -> list[str]:
    """Without whatever the library printed before them, and without what differs from run to run."""
    own = output[max(output.find("Expected:\n"), 0) :]
    own = re.sub(r"(?<=127\.0\.0\.1):\d+", "", re.sub(r"\b0x[0-9a-f]{8,}\b", "0x...", own))
    return own.splitlines()


def escaped(text: str) -> str:
    """GitHub also makes links and mentions of plain words, so `@`, `#` and `:` are escaped too."""
    text = re.sub(r"[\\`*_\[\]<>|~&!$]|^[-+=]|(?<=^\d)[.)]|:(?=//)|(?<=www)\.", r"\\\g<0>", shareable(text))
    return re.sub(r"[@#]", lambda mark: f"\\{mark[0]}&#8203;", text)


def code_block(*lines: str) -> str:
    text = "\n".join(map(shareable, lines))
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}text\n{text}\n{fence}"
