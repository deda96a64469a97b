"""The `llm_replay` fixture, for users' own tests. It imports the engine only when a test asks for it."""

import contextlib
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest


@pytest.fixture
def llm_replay(pytestconfig: pytest.Config) -> Iterator[Callable[[str | Path], str]]:
    """Replays a case on loopback until the test ends. `llm_replay("openai-chat/nvidia-late-tool")` is its base URL.

    It takes an id, also from `--adapter-corpus` or `adapter_corpus`, or the `Path` of a transcript.
    """
    from llm_conformance.model.errors import UserError
    from llm_conformance.replay.server import ReplayServer
    from llm_conformance.transcripts.corpus import Corpus
    from llm_conformance.transcripts.loader import load_case

    def replay(case: str | Path) -> str:
        __tracebackhide__ = True
        paths = pytestconfig.option.adapter_corpus or pytestconfig.getini("adapter_corpus")
        own = (pytestconfig.invocation_params.dir / Path(path).expanduser() for path in paths)
        try:
            found = load_case(case) if isinstance(case, Path) else Corpus(own).get(case)
        except UserError as error:
            raise pytest.fail.Exception(error.shown(), pytrace=False) from None
        server = resources.enter_context(contextlib.closing(ReplayServer()))
        return resources.enter_context(server.mount_case(found))

    with contextlib.ExitStack() as resources:
        yield replay
