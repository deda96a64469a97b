"""`llm-conformance save-output`"""

import contextlib
import shlex
from pathlib import Path
from typing import Any

import click

from llm_conformance import protocols
from llm_conformance.authoring.drafting import Story, draft, loadable_text
from llm_conformance.captures.response import CapturedResponse
from llm_conformance.captures.streams import CapturedStream
from llm_conformance.cli import common, drafts, subjects
from llm_conformance.cli.common import say
from llm_conformance.credentials import remembered_secrets
from llm_conformance.model.errors import UserError
from llm_conformance.model.log import Returned
from llm_conformance.reports.irregularities import sentence_for
from llm_conformance.repro import NoScript
from llm_conformance.repro.recording import record
from llm_conformance.transcripts.corpus import Corpus
from llm_conformance.transcripts.files import write_whole
from llm_conformance.transcripts.inline import decode


@click.command("save-output")
@click.argument("name", metavar="CASE")
@subjects.adapter_option
@subjects.gateway_options
@subjects.corpus_option
@subjects.inline_option
@subjects.timeout_option
@click.option("--out", type=common.PATH, required=True, help="The transcript to write.")
@click.option("--title", help="One sentence on what the gateway does.  [default: what the grammar finds]")
@click.option("--description", help="What happens, and what it costs a client.  [default: how it was recorded]")
@click.option("--provider", help="The gateway's name.  [default: its library]")
@click.option("--tag", "tags", multiple=True, help="A tag; repeatable.")
@click.option("--source", "sources", multiple=True, metavar="URL", help="A report of it, or its code; repeatable.")
@common.force_option
def command(
    name: str,
    adapter: str | None,
    corpus_paths: tuple[Path, ...],
    inline: tuple[str, ...],
    timeout: float,
    out: Path,
    title: str | None,
    description: str | None,
    provider: str | None,
    tags: tuple[str, ...],
    sources: tuple[str, ...],
    force: bool,
    **gateway: Any,
) -> None:
    """Save what a gateway makes of a case as a transcript, to test clients with.

    CASE is a test's id or a transcript's path. The transcript is in the protocol of the gateway's clients.

    \b
    Example:
      llm-conformance save-output openai-chat/nvidia-late-tool --adapter=mygateway --out=late-block.yaml
    """
    if bool(adapter) == bool(gateway["gateway"]):
        raise click.UsageError("Give either --adapter or --adapter-gateway.")
    common.check_transcript_output(out, force)
    corpus = Corpus(corpus_paths, map(decode, inline))
    with contextlib.ExitStack() as resources:
        subject = subjects.load_subject(adapter, None, gateway, resources)
        if not subject.is_gateway:
            raise UserError(f"{subject.name} is no gateway, so it has no output", "Name a function with @gateway.")
        try:
            recording = record(subject, name, corpus, "well-formed" if name.startswith("fuzz/") else None, timeout)
        except NoScript as refusal:
            raise UserError(f"there is no output to save: {refusal.reason}", refusal.hint) from None
    returned = recording.trial.log.all_of(Returned)[0]
    if recording.trial.log.overran or not returned.delivery.headers:
        raise UserError("there is no output to save: the gateway did not answer, or never ended its answer")

    output, protocol = returned.delivery, protocols.get(returned.protocol)
    objections = list(dict.fromkeys(map(sentence_for, protocol.irregularities(output))))
    provider = provider or subject.library
    gateway_name = " ".join(filter(None, [subject.library or provider or "A gateway", subject.version]))
    story = Story(
        title=title or (f"A gateway's stream in which {objections[0]}" if objections else None),
        description=description or f"{gateway_name} sent this when its upstream sent {recording.test_id}.",
        provider=provider,
        sender="compatible" if provider and sources else None,
        tags=tags,
        sources=sources,
    )
    response = CapturedResponse(body=output.body, status=output.status, headers=output.headers, abort=output.abort)
    # The words are the case's own, so only secrets need to be masked.
    stream = CapturedStream(protocol.for_body(output), response)
    drafted = draft(stream, story, redact=False, secrets=remembered_secrets())
    write_whole(out, loadable_text(drafted.transcript))

    say(*drafts.findings(out, drafted), *(f"  Malformed: {objection}" for objection in objections))
    if not objections:
        say("  It is well-formed.")
    say("`expect` is what the reference reader makes of this output. Check it against the frames.")
    if not story.sender:
        say("To share it, give --provider and --source, which make its `sender` compatible.")
    say(f"Run it: pytest --adapter=NAME {shlex.quote(f'--adapter-corpus={out}')}")
