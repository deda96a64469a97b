"""The environment that an adapter is imported and run in: no real credential, no way to fetch one, and no proxy."""

import contextlib
import functools
import os
import re
from collections.abc import Iterator, Mapping

from llm_conformance import credentials

API_KEY = credentials.DUMMY_KEY

_LOOPBACK = "127.0.0.1,localhost"
ALWAYS_SET = {
    # Some libraries cannot be imported without a key.
    **dict.fromkeys(["OPENAI_API_KEY", "ANTHROPIC_API_KEY", "MISTRAL_API_KEY", "GEMINI_API_KEY"], API_KEY),
    "GOOGLE_API_KEY": API_KEY,
    # An AWS client looks at these first, and with them it looks nowhere else.
    **dict.fromkeys(["AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"], API_KEY),
    **dict.fromkeys(["AWS_REGION", "AWS_DEFAULT_REGION"], "us-east-1"),
    # With this, clients also pass over a proxy from the system's settings, which no variable can remove.
    **dict.fromkeys(["NO_PROXY", "no_proxy"], _LOOPBACK),
    # Unless they are given another file, SDKs read credentials from the home folder.
    **dict.fromkeys(["AWS_SHARED_CREDENTIALS_FILE", "AWS_CONFIG_FILE", "BOTO_CONFIG"], os.devnull),
    **dict.fromkeys(["GOOGLE_APPLICATION_CREDENTIALS", "HF_TOKEN_PATH", "NETRC"], os.devnull),
    # Then they ask the machine's metadata service, or a command-line tool that is logged in.
    "AWS_EC2_METADATA_DISABLED": "true",
    "NO_GCE_CHECK": "true",
    "METADATA_SERVER_DETECTION": "none",
    "AZURE_TOKEN_CREDENTIALS": "EnvironmentCredential",
}
# A dummy key would be a malformed value for these, so they are unset.
_UNSET_NAME = re.compile(
    r".*_(PROXY|HEADERS|DSN|CONNECTION_STRING)|ANTHROPIC_PROFILE"
    r"|(IDENTITY|MSI|IMDS)_(ENDPOINT|HEADER)|AZURE_CLIENT_CERTIFICATE_PATH",
    re.IGNORECASE,
)
_LOCATION_NAME = re.compile(r".*_(FILE|PATH|DIR|URL|URI|ENDPOINT|SOCK)", re.IGNORECASE)


@contextlib.contextmanager
def sealed_environment() -> Iterator[None]:
    """Seals `os.environ` for the length of the block. The secrets that it takes out are masked from then on."""
    before = dict(os.environ)
    changes: dict[str, str | None] = {}
    for name, value in before.items():
        sealed = _sealed_value(name, value)
        if sealed != value:
            changes[name] = sealed
    changes |= ALWAYS_SET
    try:
        _apply(changes)
        yield
    finally:
        _apply({name: before.get(name) for name in changes})


@functools.lru_cache(maxsize=1024)
def _sealed_value(name: str, value: str) -> str | None:
    """What a variable holds in the sealed environment, or None if it is unset there."""
    if value == ALWAYS_SET.get(name):
        return value
    secrets = credentials.secrets_in_variable(name, value)
    credentials.remember_secrets(secrets)
    says_where_secret_is = value in secrets and _LOCATION_NAME.fullmatch(name)
    if says_where_secret_is or _UNSET_NAME.fullmatch(name):
        return None
    # AWS's other settings name profiles, roles and endpoints, or send a client to the metadata service for defaults.
    if name.upper().startswith("AWS_") and value not in secrets:
        return None
    for secret in sorted(secrets, key=len, reverse=True):
        value = value.replace(secret, API_KEY)
    return value


def _apply(variables: Mapping[str, str | None]) -> None:
    for name, value in variables.items():
        if value is None:
            os.environ.pop(name, None)
        else:
            os.environ[name] = value
