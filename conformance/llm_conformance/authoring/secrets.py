"""What a secret looks like in text."""

import re
from collections.abc import Container, Mapping
from urllib.parse import parse_qsl, unquote

SHORTEST = 6

_LABEL = (
    r"api[_ -]?key|(?:access|auth|refresh|session|id|api|authorization)[_-]?token"
    r"|secret(?:[_-]?access)?(?:[_-]?key)?"
)

# Each pattern's first group is the secret.
_ANYWHERE = {
    "an API key": r"((?:sk-(?:proj|ant|or-v1|svcacct|admin)-|AIzaSy|github_pat_)[\w-]{10,}+)",
    "a private key": r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----((?:[\w+/=\s]|\\[nr/])++)",
    "a password in a URL": r"""://[^\s/:@"'\\]{0,200}+:([^\s/@"'\\]{1,200}+)@""",
    "a token in a URL": r"(?i:(?:[?&]|\\u0026|&amp;)(?:[\w-]{0,30}[_-])?"
    r"(?:key|apikey|token|secret|password|auth|sig|signature|credential))=([\w%.~+/=-]{6,}+)",
    "a password": r"""(?i:password|passwd|api[_-]?key|secret)\\?["']?\s{0,9}[:=]\s{0,9}\\?["']([^\s"'\\]{6,}+)""",
}
# Words can have these shapes too, so they count only at the start of a word and with a digit or mixed case.
_IF_RANDOM = {
    "an API key": r"((?:(?:sk|csk|xai|pplx|nvapi|tvly|glpat|xox[abeprs])-"
    r"|(?:gsk|hf|r8|fw|tgp_v1|gh[oprsu]|[sr]k_live|sk)_"
    r"|AIza|ABSK|dapi)[\w-]{16,}+|(?:AKIA|ASIA)[A-Z0-9]{16}|ya29\.[\w.-]{16,}+)",
    "a JSON web token": r"(eyJ[\w-]{8,}+(?:\.[\w-]++){0,2}+)",
    "an account id": r"(org[-_][A-Za-z0-9]{20,}+)",
}
_AFTER_LABEL = (
    rf"""(?i:\bbearer\s{{1,9}}|authorization\\?["']?:\s?\\?["']?(?:basic |token )?"""
    rf"""|(?:{_LABEL}|password)(?: provided| is)?\\?["']?(?:\s{{0,9}}[:=]\s{{0,9}}| )\\?["'`]?)"""
    r"([\w~+/=-]{8,}+(?:\.[\w~+/=-]++)*+)"
)
_PATTERNS = [
    *((kind, re.compile(pattern, re.ASCII), False) for kind, pattern in _ANYWHERE.items()),
    *((kind, re.compile(pattern, re.ASCII), True) for kind, pattern in _IF_RANDOM.items()),
]
_LABELLED = re.compile(_AFTER_LABEL, re.ASCII)
_INSIDE_WORD = re.compile(r"(?<=[\w-])(?<!\\[nrt])(?<!%[0-9A-F]{2})", re.ASCII)
_RANDOM = re.compile(r"[0-9]|[a-z][A-Z]|[A-Z]{12}")
_DIGIT = re.compile(r"[0-9]")
_STAND_IN = re.compile(r"(?i)redacted|filtered|scrubbed|\byour[_-]|^[<${\[]|^(?:[*\s]|\\[nr/])*+$|^[x1\W_]*+$")
_CREDENTIAL_NAME = re.compile(r"(?i)auth|key|token|secret|cookie|signature|credential|password|^sig$")
_USER_INFO = re.compile(r"://[^/:@]*+:([^/@]++)@")


def find(text: str, word_starts: Container[int] = ()) -> dict[str, str]:
    """Each secret with its kind. `word_starts` are places at which a word may begin although a letter precedes."""
    found: dict[str, str] = {}
    for kind, pattern, if_random in _PATTERNS:
        for match in pattern.finditer(text):
            begins_word = match.start() in word_starts or not _INSIDE_WORD.match(text, match.start())
            if not if_random or (begins_word and _RANDOM.search(match[1], 4)):
                found.setdefault(match[1] if len(match[1]) >= SHORTEST else match[0], kind)
    for match in _LABELLED.finditer(text):
        if _DIGIT.search(match[1]):
            found.setdefault(match[1], "a token")
    return {secret: kind for secret, kind in found.items() if not _STAND_IN.search(secret)}


def credentials(url: str, headers: Mapping[str, str]) -> dict[str, str]:
    """A request's own secrets, which are known whatever their shape."""
    fields = [*headers.items(), *parse_qsl(url.partition("?")[2])]
    values = [unquote(password) for password in _USER_INFO.findall(url)]
    for name, value in fields:
        if name == "cookie":
            values += [cookie.partition("=")[2] for cookie in value.split(";") if len(cookie) > 20]
        elif _CREDENTIAL_NAME.search(name) and not _STAND_IN.search(value):
            values += value.split()[-1:]
    return {value: "a credential of the request" for value in values if len(value) >= 8 and not _STAND_IN.search(value)}
