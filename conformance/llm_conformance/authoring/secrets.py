"""What a secret looks like in text."""

import re
from collections.abc import Container, Iterable
from urllib.parse import parse_qsl, unquote

SHORTEST = 6

_QUOTE = r"""\\?["'`]"""
_IS = rf"(?: provided| is)?(?:{_QUOTE})?(?:\s{{0,9}}[:=](?:\*\*)?\s{{0,9}}| )\[?(?:{_QUOTE})?"
_VALUE = r"([\w~+/=-]{8,}+(?:\.[\w~+/=-]++)*+)(?!\()"
_COOKIE = r'[\w.-]{1,99}+=[^\s"\\;]++'
_LABEL = (
    r"api[_ -]?key|(?:access|auth|refresh|session|id|api|authorization)[_-]?token"
    r"|secret(?:[_-]?access)?(?:[_-]?key)?|password"
)

# The weaker the sign before a value, the more the value itself must look like a secret.
_ANY = ""
_WITH_DIGIT = r"[0-9]|[A-Za-z]{20}"
_NO_PHRASE = r"^(?!(?:[a-z]{1,19}+[0-9]?[-_])++[a-z]{1,19}+[0-9]?$).{4,}?(?:[0-9]|[a-z][A-Z]|[A-Z]{12}|[a-z]{20})"
_GENERATED = r"(?<![A-Za-z0-9])(?=[A-Za-z]*+[0-9])(?=[0-9]*+[A-Za-z])[A-Za-z0-9]{16}"

# A kind, a pattern whose first group is the secret, and what must be found in that group.
_ANYWHERE = [
    ("an API key", r"((?:sk-(?:proj|ant|or-v1|svcacct|admin)-|AIzaSy|github_pat_)[\w-]{10,}+)", _ANY),
    ("a private key", r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----((?:[\w+/=\s]|\\[nr/])++)", _ANY),
    ("a password in a URL", r""":\\?/\\?/[^\s/:@"'\\]{0,200}+:([^\s/@"'\\]{1,200}+)@""", _ANY),
    ("a token in a URL", r"://([\w-]{16,200}+)@", _WITH_DIGIT),
    ("a token in a URL", r"(?:slack\.com/services/\w++|discord\.com/api/webhooks)/\w++/([\w-]{16,}+)", _ANY),
    (
        "a token in a URL",
        r"(?i:(?:[?&]|\\u0026|&amp;|%3F|%26)(?:[\w-]{0,30}[_-])?"
        r"(?:key|apikey|token|jwt|secret|password|auth|sig|signature|credential)(?:=|%3D))([\w%.~+/=-]{6,}+)",
        _ANY,
    ),
    (
        "a password",
        r"""(?i:password|passwd|api[_-]?key|secret)\\?["']?\s{0,9}[:=]\s{0,9}\\?["']([^\s"'\\]{6,}+)""",
        _ANY,
    ),
    ("a password", r"""(?i:password|passwd)=([^\s"'\\&;,()\[]{6,}+)""", _WITH_DIGIT),
    ("a cookie", rf"(?i:cookie){_IS}({_COOKIE}(?:; {_COOKIE})*+)", r"=[^;]{8}"),
    (
        "a token",
        rf"(?i:\bbearer(?:\s{{1,9}}|%20)|authorization{_IS}(?:basic |token )?|(?:{_LABEL}){_IS}){_VALUE}",
        _WITH_DIGIT,
    ),
    ("a token", rf"_(?:KEY|TOKEN)=(?:{_QUOTE})?{_VALUE}", _WITH_DIGIT),
    ("a token", rf"(?:(?i:token|(?<!cache_)key){_IS}|Basic |[?&]code=){_VALUE}", _GENERATED),
]
# The middle of a word can have these shapes too.
_AT_WORD_START = [
    (
        "an API key",
        r"((?:(?:sk|csk|xai|pplx|nvapi|tvly|glpat|pypi|GOCSPX|xox[abeprs])-"
        r"|(?:gsk|hf|r8|fw|npm|whsec|lsv2|tgp_v1|gh[oprsu]|[sr]k_live|sk)_"
        r"|AIza|AQ\.|ABSK|dapi)[\w-]{16,}+|(?:AKIA|ASIA)[A-Z0-9]{16}|ya29\.[\w.-]{16,}+)",
        _NO_PHRASE,
    ),
    ("a JSON web token", r"(eyJ[\w-]{8,}+(?:\.[\w-]++){0,2}+)", _NO_PHRASE),
    ("an account id", r"(org[-_][A-Za-z0-9]{20,}+)", _NO_PHRASE),
]
_RULES = [
    (kind, re.compile(pattern, re.ASCII), re.compile(look), rules is _AT_WORD_START)
    for rules in (_AT_WORD_START, _ANYWHERE)
    for kind, pattern, look in rules
]
_INSIDE_WORD = re.compile(r"(?<=[\w-])(?<!\\[nrt])(?<!%[0-9A-F]{2})", re.ASCII)
_STAND_IN = re.compile(r"(?i)redacted|filtered|scrubbed|\byour[_-]|^[<${\[]|^(?:[*\s]|\\[nr/])*+$|^[x1\W_]*+$")
# A secret is masked wherever it appears, so a word of a schema or a protocol must not be taken for one.
_ORDINARY = re.compile(
    r"string|number|object|required|optional|password|secret|content|message|function|assistant"
    r"|[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{1,3}-[a-z]++"
)
_CREDENTIAL_NAME = re.compile(r"(?i)auth|key|token|secret|cookie|signature|credential|password|^sig$")
_USER_INFO = re.compile(r"://[^/:@]*+:([^/@]++)@")


def find(text: str, word_starts: Container[int] = ()) -> dict[str, str]:
    """Each secret with its kind. `word_starts` are places at which a word may begin although a letter precedes."""
    found: dict[str, str] = {}
    for kind, pattern, look, at_word_start in _RULES:
        for match in pattern.finditer(text):
            begins_word = match.start() in word_starts or not _INSIDE_WORD.match(text, match.start())
            if (begins_word or not at_word_start) and look.search(match[1]) and not _ORDINARY.fullmatch(match[1]):
                found.setdefault(match[1] if len(match[1]) >= SHORTEST else match[0], kind)
    return {secret: kind for secret, kind in found.items() if not _STAND_IN.search(secret)}


def credentials(url: str, headers: Iterable[tuple[str, str]]) -> dict[str, str]:
    """The secrets in a URL and in headers, which are known whatever their shape."""
    values = [unquote(password) for password in _USER_INFO.findall(url)]
    for name, value in [*headers, *parse_qsl(url.partition("?")[2])]:
        if name in ("cookie", "set-cookie"):
            cookies = value.split(";")[: 1 if name == "set-cookie" else None]  # the rest are its attributes
            values += [cookie.partition("=")[2] for cookie in cookies if len(cookie) > 20]
        elif _CREDENTIAL_NAME.search(name) and not _STAND_IN.search(value):
            values += value.split()[-1:]
    return {value: "a credential" for value in values if len(value) >= 8 and not _STAND_IN.search(value)}
