"""`llm-conformance harness`: a language's harness, for someone who has the wheel and no clone."""

import tomllib
from pathlib import Path

import click

from llm_conformance.model.display import printable
from llm_conformance.model.errors import UserError
from llm_conformance.transcripts.files import check_writable, write_whole

_PACKAGE = Path(__file__).resolve().parents[1]
_SHIPPED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parents[1] / "plugins"
_LANGUAGES = tomllib.loads((_SHIPPED / "harnesses.toml").read_text(encoding="utf-8"))


@click.command()
@click.argument("language", type=click.Choice(list(_LANGUAGES), case_sensitive=False))
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--adapters", is_flag=True, help="Also the adapters for real libraries, with their pinned versions.")
@click.option("--force", is_flag=True, help="Replace files that differ.")
def command(language: str, folder: Path, adapters: bool, force: bool) -> None:
    """Copy the harness for adapters in another language into FOLDER.

    \b
    Example:
      llm-conformance harness go conformance
    """
    shipped, listing = _SHIPPED / language, _LANGUAGES[language]
    patterns_by_folder = {folder: listing["harness"]}
    if adapters:
        patterns_by_folder[folder / listing.get("adapters_in", "")] = listing["harness"] + listing["adapters"]
    texts = {
        destination / source.relative_to(shipped): source.read_text(encoding="utf-8")
        for destination, patterns in patterns_by_folder.items()
        for pattern in patterns
        for source in sorted(shipped.glob(pattern))
    }
    for target, text in texts.items():
        check_writable(target)
        if not force and target.exists() and target.read_bytes() != text.encode():
            raise UserError(
                f"{target} exists and differs, so nothing was written", "Choose another folder, or --force."
            )
    for target, text in texts.items():
        write_whole(target, text)
        click.echo(printable(f"Wrote {target}"))
    if adapters:
        click.echo(listing["next"])
