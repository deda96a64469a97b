"""Writing a file whole or not at all, and where to put one that the user did not ask for."""

import contextlib
import os
import shutil
import tempfile
from pathlib import Path

from llm_conformance.model.errors import UserError

_FOLDER = "llm-conformance"


def check_writable(path: Path) -> None:
    """Raises now if `write_whole` would fail, so that no long run ends with nowhere to save."""
    folder = next(parent for parent in path.resolve().parents if parent.exists())
    if path.is_dir() or not folder.is_dir() or not os.access(folder, os.W_OK):
        cause = "it is a folder" if path.is_dir() else f"{folder} is no writable folder"
        raise UserError(f"{path} cannot be written: {cause}", "Choose another path.")


def write_whole(path: Path, text: str) -> None:
    """Writes to a hidden file beside the target and renames that, so that a crash leaves the old file intact."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_text(text, encoding="utf-8", errors="backslashreplace", newline="\n")
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"{path} cannot be written: {error.strerror}", "Choose another path.") from None


def temporary_folder() -> Path:
    """The user's own, and the same on every run, unless someone else got there first."""
    folder = Path(tempfile.gettempdir(), f"{_FOLDER}-{os.getuid()}" if hasattr(os, "getuid") else _FOLDER)
    with contextlib.suppress(OSError):
        folder.mkdir(mode=0o700, exist_ok=True)
        if not hasattr(os, "getuid") or (folder.lstat().st_uid == os.getuid() and not folder.is_symlink()):
            return folder
    return Path(tempfile.mkdtemp(prefix=f"{_FOLDER}-"))
