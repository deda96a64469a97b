"""Finding cases: the shipped corpus, the user's own transcripts, and a selection among them."""

import functools
import os
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from llm_conformance import protocols
from llm_conformance.model.errors import UserError, nearest
from llm_conformance.model.transcript import Case
from llm_conformance.transcripts.document import Document
from llm_conformance.transcripts.loader import case_from, load_case

SUFFIXES = (".yaml", ".yml", ".json")

_PACKAGE = Path(__file__).resolve().parents[1]
# The wheel carries the corpus inside the package. A checkout reads it in place, so that an edit needs no reinstall.
SHIPPED = _PACKAGE / "bundled/corpus" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parents[1] / "corpus"


class Corpus:
    """The shipped cases and those at `paths`. A shipped one is read when it is first asked for, and only then."""

    def __init__(self, paths: Iterable[Path] = (), given: Iterable[Case] = ()) -> None:
        """A case that is `given` has no file, and takes the place of any with its id."""
        self._files = dict(_shipped_files(SHIPPED))
        self._loaded: dict[str, Case] = {}
        for path in paths:
            for file in transcript_files(path):
                self._add(file)
        self.own_ids = sorted(self._loaded)
        """Those of the cases at `paths`."""
        self._loaded |= {case.id: case for case in given}

    def _add(self, file: Path) -> None:
        document = Document(file)
        case = case_from(document)
        earlier = self._files.get(case.id)
        if earlier and not file.samefile(earlier):
            message = f"the id {case.id} (its `protocol` and its name) is also that of {earlier}"
            raise document.error(["protocol"], message, "Rename the file.")
        self._files.setdefault(case.id, str(file))
        self._loaded[case.id] = case

    @property
    def ids(self) -> list[str]:
        return sorted(self._files.keys() | self._loaded.keys())

    def get(self, case_id: str) -> Case:
        if case_id not in self._files and case_id not in self._loaded:
            raise no_such_case(case_id, self._files)
        if case_id not in self._loaded:
            self._loaded[case_id] = _shipped_case(self._files[case_id])
        return self._loaded[case_id]

    def select(self, globs: Sequence[str] = ()) -> list[Case]:
        """The cases whose ids match, or all of them without globs."""
        return [self.get(case_id) for case_id in self.ids if matches(case_id, globs)]


def matches(case_id: str, globs: Sequence[str]) -> bool:
    return not globs or any(case_id == glob or fnmatchcase(case_id, glob) for glob in globs)


def no_such_case(glob: str, ids: Iterable[str]) -> UserError:
    hint = f"{nearest(glob, ids)}An id is <protocol>/<name>, and `llm-conformance list` shows them."
    return UserError(f"no case matches {glob}", hint)


def is_shipped(path: Path) -> bool:
    return _is_shipped_folder(path.parent.absolute())


@functools.cache
def _is_shipped_folder(folder: Path) -> bool:
    return folder.resolve().is_relative_to(SHIPPED)


@functools.cache
def _shipped_case(file: str) -> Case:
    return load_case(Path(file))


@functools.cache
def _shipped_files(corpus: Path) -> dict[str, str]:
    """The file of each shipped case, by id. A case is in the folder of its protocol."""
    files = {}
    for protocol in protocols.NAMES:
        folder = corpus / protocol
        for name in os.listdir(folder):  # noqa: PTH208 (every run does this, and names are cheaper than paths)
            if _is_transcript(name):
                files[f"{protocol}/{name.rpartition('.')[0]}"] = f"{folder}{os.sep}{name}"
    return files


def _is_transcript(name: str) -> bool:
    return name.lower().endswith(SUFFIXES) and not name.startswith(".")


def transcript_files(path: Path) -> list[Path]:
    """A file itself, or the transcripts below a folder. Hidden files and folders are left out."""
    if not path.is_dir():
        return [path]
    files: list[Path] = []
    for folder, subfolders, names in os.walk(path):
        subfolders[:] = [name for name in subfolders if not name.startswith(".")]
        parent = Path(folder)
        files += [parent / name for name in names if _is_transcript(name)]
    if not files:
        raise UserError(f"{path}: the folder holds no transcript", f"Their names end in {', '.join(SUFFIXES)}.")
    return sorted(files, key=lambda file: file.parts)
