"""`llm-conformance schema`"""

import json

import click
import msgspec

from llm_conformance import protocols
from llm_conformance.model.transcript import FORMAT_2_KEYS, Transcript


@click.command("schema")
def command() -> None:
    """Print the JSON Schema of a transcript, for an editor.

    \b
    Example:
      llm-conformance schema > transcript.schema.json
    """
    schema = msgspec.json.schema(Transcript)
    types = schema["$defs"]
    # The loader checks these itself, to give better messages.
    types["Transcript"]["properties"]["protocol"]["enum"] = list(protocols.NAMES)
    types["Transcript"]["not"] = {"required": ["sender", "level"]}
    needs_format_2 = {"properties": {"format": {"minimum": 2}}}
    types["Transcript"]["dependentSchemas"] = dict.fromkeys(FORMAT_2_KEYS, needs_format_2)
    types["Frame"]["oneOf"] = [{"required": ["data"]}, {"required": ["raw"]}]
    click.echo(json.dumps({"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}, indent=2))
