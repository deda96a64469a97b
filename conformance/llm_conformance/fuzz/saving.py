"""A finding as an ordinary transcript, in a file that is ready to contribute."""

import hashlib
from pathlib import Path

from llm_conformance.model.transcript import Case, Transcript
from llm_conformance.transcripts.dumper import dump
from llm_conformance.transcripts.files import write_whole


def save(transcript: Transcript, name: str, folder: Path) -> Case:
    """The file's name follows from its content, so that runs and workers never overwrite a different finding."""
    text = dump(transcript)
    stem = f"fuzz-{name}-{hashlib.sha256(text.encode()).hexdigest()[:8]}"
    path = folder / transcript.protocol / f"{stem}.yaml"
    write_whole(path, text)
    return Case(f"{transcript.protocol}/{stem}", transcript, path)
