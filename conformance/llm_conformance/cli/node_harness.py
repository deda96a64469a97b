"""`llm-conformance node-harness`: the Node harness, for someone who has the wheel and no clone."""

from pathlib import Path

import click

from llm_conformance.model.display import printable
from llm_conformance.model.errors import UserError
from llm_conformance.transcripts.files import check_writable, write_whole

_PACKAGE = Path(__file__).resolve().parents[1]
_SHIPPED = _PACKAGE / "bundled/node" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parents[1] / "plugins/node"
_HARNESS = ("harness.mjs", "harness.d.mts")
_ADAPTERS = ("*.mjs", "*/adapter.mjs", "*/package.json", "*/package-lock.json")


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--adapters", is_flag=True, help="Also the adapters for real libraries, with their pinned packages.")
@click.option("--force", is_flag=True, help="Replace files that differ.")
def command(folder: Path, adapters: bool, force: bool) -> None:
    """Copy the Node harness and its type declarations into FOLDER."""
    patterns = _HARNESS + _ADAPTERS if adapters else _HARNESS
    sources = [source for pattern in patterns for source in sorted(_SHIPPED.glob(pattern))]
    texts = {folder / source.relative_to(_SHIPPED): source.read_text(encoding="utf-8") for source in sources}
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
        click.echo("Run `npm ci` in a library's folder to install it.")
