"""A gateway's fault as a script that is its provider and its client, and needs only Python.

A gateway's maintainers start it in their own way, so the script does not. Nor has it the judge: it compares what the
gateway does with what it did, apart from the ids and times that it makes up, and looks for signs of a mend.
"""

import json
import os
import subprocess
import sys
import tempfile
import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import jinja2

from llm_conformance import protocols
from llm_conformance.credentials import find_credentials, is_secret_name, mask_credentials
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.log import Purpose, Returned
from llm_conformance.replay.compression import gzipped
from llm_conformance.reports.evidence import result_of, with_evidence
from llm_conformance.reports.failure_text import failure_text
from llm_conformance.reports.wording import message_of
from llm_conformance.repro import NoScript
from llm_conformance.repro.gateway_checks import signs_of_a_mend
from llm_conformance.repro.issue import code_block, escaped
from llm_conformance.repro.literals import Frames, Python
from llm_conformance.repro.recording import Recording
from llm_conformance.repro.scripts import shareable
from llm_conformance.subjects.gateway import GatewaySubject
from llm_conformance.subjects.gateway_client import client_headers, model_for
from llm_conformance.subjects.gateway_options import KEY_VARIABLE

_TEMPLATE = Path(__file__).with_name("templates") / "gateway.py.jinja"
_USUAL_PORT = 8765
_WIDTH = 116
_SECONDS_TO_START = 60


@dataclass(frozen=True)
class GatewayRepro:
    recording: Recording
    text: str
    port: int
    """Where the script listens unless it is told another."""


def gateway_repro(recording: Recording, name: str) -> GatewayRepro:
    """`name` is that of the script's file."""
    subject, script = recording.subject, recording.script
    assert isinstance(subject, GatewaySubject)
    assert subject.endpoint
    _refuse_credentials(recording)
    upstream, log = protocols.get(script.protocol), recording.trial.log
    outputs = log.all_of(Returned)
    key = upstream.api.history_key
    first_history = next(request.body for request in log.requests if request.taken_for == "transcript").get(key)
    later_histories = [request.body.get(key) for request in log.requests if request.taken_for == "next-turn"]
    headers = client_headers(protocols.get(outputs[0].protocol), "{key}", subject.endpoint.headers)
    # Some gateways are told their provider's address by the client.
    headers = {name: value.replace(subject.upstream.server.url, "{provider}") for name, value in headers.items()}
    signs = signs_of_a_mend(recording)
    port = subject.upstream.port or _USUAL_PORT
    answered = [_as_text(output, has_ended=output is not outputs[-1] or not log.overran) for output in outputs]
    mask = _masker(" ".join(answered))
    values = {
        "reply": _reply(recording, "transcript"),
        "retry": _reply(recording, "retry"),
        "next_reply": _reply(recording, "next-turn"),
        "path": outputs[0].path,
        "headers": {name: value for name, value in headers.items() if "{key}" in value or _is_plain(name, value)},
        "requests": [json.loads(mask(json.dumps(output.request))) for output in outputs],
        "answered": [mask_credentials(mask(answer)) for answer in answered],
        "asked_next": mask_credentials(json.dumps(later_histories)),
        "fault": shareable(_fault(recording)) if recording.violation else None,
        "signs": signs,
        "model": model_for(subject.endpoint, script),
        "history_key": key,
        "first_length": len(first_history) if isinstance(first_history, list) else 1,
        "timeout": recording.timeout,
        "key_variable": KEY_VARIABLE,
        "port": port,
    }
    template = jinja2.Template(_TEMPLATE.read_text("utf-8"), trim_blocks=True, keep_trailing_newline=True)
    literals = {name: Python().literal(value) for name, value in values.items()}
    header = _header(recording, name, port, tells_a_mend=bool(signs))
    faults = recording.violation.faults if recording.violation else []
    is_about_usage = any(fault.about == "usage" for fault in faults)
    text = template.render(literals, header=header, has_signs=bool(signs), is_about_usage=is_about_usage)
    return GatewayRepro(recording, text, port)


def _refuse_credentials(recording: Recording) -> None:
    """A script is made to be shared, and a mask would change what it plays."""
    for exchange in recording.exchanges:
        delivery = exchange.answer.delivery
        sent = f"{delivery.headers} {delivery.body.decode(errors='replace')}"
        if mask_credentials(sent) != sent:
            raise NoScript("the transcript holds a credential", "Take that out of the transcript.")


def _masker(answers: str) -> Callable[[str], str]:
    """A gateway's sealed state can look like a credential. Each gets a mask of its own, in the answer that gives it
    and in the requests that return it, so that the script can put a new run's state in its place."""
    masks = {secret: f"***{number}***" for number, secret in enumerate(find_credentials(answers))}

    def mask(text: str) -> str:
        for secret in sorted(masks, key=len, reverse=True):
            text = text.replace(secret, masks[secret])
        return text

    return mask


def _is_plain(name: str, value: str) -> bool:
    return not is_secret_name(name) and mask_credentials(value) == value


def _reply(recording: Recording, purpose: Purpose) -> dict[str, Any] | None:
    """The first answer to such a request, as the script's provider takes it."""
    answers = [exchange.answer.delivery for exchange in recording.exchanges if exchange.answer.taken_for == purpose]
    if not answers:
        return None
    delivery = answers[0]
    framing = protocols.get(recording.script.protocol).framing
    content_type = "application/json" if delivery.refused else framing.content_type
    reply = {"status": delivery.status, "headers": {"content-type": content_type, **delivery.headers}}
    return reply | {"pieces": Frames(delivery.pieces)} | _transport(delivery)


def _transport(delivery: Delivery) -> dict[str, Any]:
    """How the body travels, where that is not the usual way."""
    unusual: dict[str, Any] = {}
    if delivery.abort:
        unusual["is_cut"] = True
    if delivery.cuts is not None:
        unusual["in_pieces"] = True
    if delivery.delimited_by != "chunks":
        unusual["delimited_by"] = delivery.delimited_by
    if delivery.gzip:
        pieces, last_bytes = gzipped(delivery)
        unusual["gzipped"] = Frames(filter(None, [*pieces, last_bytes]))
    return unusual


def _as_text(output: Returned, has_ended: bool) -> str:
    """In the form that the script gives an answer."""
    delivery = output.delivery
    status = f"HTTP {delivery.status}\n" if delivery.headers else ""
    ending = "(cut)" if delivery.abort else "" if has_ended else "(no end)"
    return status + delivery.body.decode(errors="backslashreplace") + ending


def _fault(recording: Recording) -> str:
    assert recording.violation
    return f"{message_of(recording.violation)} ({recording.violation.invariant})"


def _gateway_name(recording: Recording) -> str:
    subject = recording.subject
    return " ".join(filter(None, [subject.library, subject.version])) or "A gateway"


def _header(recording: Recording, name: str, port: int, tells_a_mend: bool) -> list[str]:
    mended = "with 0 if the fault is plainly gone, " if tells_a_mend else ""
    transcript = recording.trial.case.transcript
    route = f"{_gateway_name(recording)}, with a client in {recording.declared.speaks} and a provider in"
    paragraphs = [
        f"{route} {transcript.protocol}.",
        f"The case: {transcript.title} ({recording.test_id}, of pytest-llm-conformance).",
        " ".join(transcript.description.split()),
        f"The fault: {_fault(recording)}." if recording.violation else "",
        f"Set the gateway up to ask http://127.0.0.1:{port}, and run `python {name} GATEWAY_URL`. If the gateway "
        f"wants a key, put it in {KEY_VARIABLE}. Without a URL, the script is only the provider, and prints the "
        "request as a curl command.",
        f"It exits with {int(bool(recording.violation))} if the gateway does what it did, {mended}"
        "and otherwise with 2.",
    ]
    lines = []
    for paragraph in filter(None, paragraphs):
        lines += [*textwrap.wrap(shareable(paragraph), _WIDTH, break_on_hyphens=False), ""]
    return lines[:-1]


def does_the_same(repro: GatewayRepro) -> bool:
    """Runs the script once, in the replay's place. The gateway can then no longer be judged in this process."""
    subject = repro.recording.subject
    assert isinstance(subject, GatewaySubject)
    assert subject.endpoint
    endpoint, port = subject.endpoint, urlsplit(subject.upstream.server.url).port
    subject.upstream.close()
    options = [endpoint.base_url, f"--port={port}", f"--listen={subject.upstream.host}"]
    options += [f"--header={name}:{value}" for name, value in endpoint.headers.items() if not _is_plain(name, value)]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "repro.py")
        path.write_text(repro.text, "utf-8")
        try:
            done = subprocess.run(
                [sys.executable, "-I", path, *options],
                env=os.environ | {KEY_VARIABLE: endpoint.api_key},
                capture_output=True,
                timeout=_SECONDS_TO_START + 6 * repro.recording.timeout,
            )
        except subprocess.TimeoutExpired:
            raise NoScript("it was run once, and did not end") from None
    output = (done.stdout + done.stderr).decode(errors="replace").strip()
    if b"The provider got" not in done.stdout or b"Traceback" in done.stderr:
        raise NoScript(f"it was run once, and ended with: {shareable(output.splitlines()[-1])}")
    return done.returncode == int(bool(repro.recording.violation))


def gateway_issue(repro: GatewayRepro, name: str) -> str:
    """A short Markdown report to go with the script."""
    recording = repro.recording
    result = result_of(recording.trial, recording.subject, strict=False)
    evidence = failure_text(with_evidence(result, recording.trial, recording.subject, lambda _: ""))
    steps = (
        f"Set the gateway up to ask `http://127.0.0.1:{repro.port}` in {recording.script.protocol}. The script is "
        "that provider, and sends the request through the gateway. It needs only Python."
    )
    title = f"# {escaped(_gateway_name(recording))}: {escaped(recording.trial.case.transcript.title)}"
    happens = code_block(*evidence.rpartition("Reproduce:")[0].rstrip().splitlines())
    sections = [title, "## What happens", happens, "## To reproduce", steps, code_block(f"$ python {name} GATEWAY_URL")]
    return "\n\n".join(sections) + "\n"
