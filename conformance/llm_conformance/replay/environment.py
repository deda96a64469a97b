"""The environment that an adapter is imported and run in: no real key, and no proxy."""

import contextlib
import os
from collections.abc import Iterator

API_KEY = "sk-llm-conformance-dummy"

_KEYS = ("OPENAI_API_KEY", "MISTRAL_API_KEY", "ANTHROPIC_API_KEY", "GEMINI_API_KEY", "GOOGLE_API_KEY")
_KEY_ENDINGS = ("_API_KEY", "_AUTH_TOKEN", "_AD_TOKEN", "_ADMIN_KEY", "_BEARER_TOKEN_BEDROCK", "HF_TOKEN")
# With this, clients also pass over a proxy from the system's settings, which no variable can remove.
_LOOPBACK = "127.0.0.1,localhost"


@contextlib.contextmanager
def sealed_environment() -> Iterator[None]:
    changes: dict[str, str | None] = dict.fromkeys(_KEYS, API_KEY)
    for name in os.environ:
        if name.upper().endswith(_KEY_ENDINGS):
            changes[name] = API_KEY
        elif name.upper().endswith("_PROXY"):
            changes[name] = None
    changes |= {"NO_PROXY": _LOOPBACK, "no_proxy": _LOOPBACK}
    earlier = {name: os.environ.get(name) for name in changes}
    try:
        _apply(changes)
        yield
    finally:
        _apply(earlier)


def _apply(variables: dict[str, str | None]) -> None:
    for name, value in variables.items():
        if value is None:
            os.environ.pop(name, None)
        else:
            os.environ[name] = value
