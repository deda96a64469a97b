"""What a credential looks like, in a text or by its name, and how to keep it out of what the suite shows.

No list of patterns is whole. They serve where the words must stay: in a library's errors, and in `import --keep-words`.
"""

import base64
import contextlib
import functools
import os
import re
from collections.abc import Collection, Container, Iterator
from typing import NamedTuple

DUMMY_KEY = "sk-llm-conformance-dummy"
SHORTEST = 6
"""A secret is masked wherever it appears, and a shorter one would match ordinary text."""

_MASK = "***"
_LONGEST_OVERLAP = 256  # or a secret that repeats itself would be compared whole at each repeat


class _Rule(NamedTuple):
    kind: str
    signs: str
    """Lower-case words, one of which is in every match. Looking for them is much faster than a search."""
    pattern: str
    """Its first group that matches is the secret."""
    evidence: str = ""
    """What the secret must contain. The weaker the sign before a value, the more the value must look generated."""
    begins_word: bool = False
    """For a shape that the middle of a word can have too."""


_HAS_DIGIT = r"[0-9]|[A-Za-z]{20}"
_NO_PHRASE = r"^(?!(?:[a-z]{1,19}+[0-9]?[-_])++[a-z]{1,19}+[0-9]?$).{4,}?(?:[0-9]|[a-z][A-Z]|[A-Z]{12}|[a-z]{20})"
_GENERATED = r"(?<![A-Za-z0-9])(?=[A-Za-z]*+[0-9])(?=[0-9]*+[A-Za-z])[A-Za-z0-9]{16}"

_QUOTE = r"""\\?["'`]"""
_IS = rf"(?: provided| is)?(?:{_QUOTE})?(?:\s{{0,9}}[:=](?:\*\*)?\s{{0,9}}| |(?<='), )\[?(?:b?{_QUOTE})?"
_ASSIGNED = rf"(?:{_QUOTE})?\s{{0,9}}[:=]\s{{0,9}}"
# Punctuation between two parts of a value belongs to it. At its end, it belongs to the sentence.
_MORE = r"(?:[.:|!@#$%^]++[\w~+/=-]++|\\/[\w~+/=-]*+)*+"
_VALUE = rf"([\w~+/=-]{{8,}}+{_MORE})(?!\()"
_QUOTED = r"""\\"((?:[^"\\\n]|\\[^"\n]){6,400}+)|"((?:[^"\\\n]|\\.){6,400}+)|'((?:[^'"\\\n]|\\.){6,400}+)"""
_COOKIE = r'[\w.-]{1,99}+=[^\s"\\;]++'
_PASSWORD = r"(?i:password|passwd|passphrase|pwd)"
_LABEL = (
    r"api[_ -]?key|(?:access|auth|refresh|session|id|api|authorization)[_-]?token"
    r"|secret(?:[_-]?access)?(?:[_-]?key)?|password"
)
_QUERY_NAME = r"(?:[\w-]{0,30}[_-])?(?:key|apikey|token|jwt|secret|password|auth|sig|signature|credential)"
_KEY_PREFIXES = (
    "sk- xai- pplx- nvapi- tvly- glpat- pypi- GOCSPX- csk- xoxa- xoxb- xoxe- xoxp- xoxr- xoxs- gsk_ hf_ r8_ fw_ npm_ "
    "whsec_ lsv2_ tgp_v1_ gho_ ghp_ ghr_ ghs_ ghu_ rk_live_ sk_ AIza AQ. ABSK dapi ya29."
)
_KEY_PREFIX = "|".join(map(re.escape, _KEY_PREFIXES.split()))

_RULES = [
    _Rule("an API key", _KEY_PREFIXES.lower(), rf"((?:{_KEY_PREFIX})[\w-]{{16,}}+{_MORE})", _NO_PHRASE, True),
    _Rule("an API key", "absk", r"(ABSK[\w+/=]{16,}+)", _NO_PHRASE, True),
    _Rule("an API key", "akia asia", r"((?:AKIA|ASIA)[A-Z0-9]{16,}+)", _NO_PHRASE, True),
    _Rule(
        "an API key",
        "sk- aizasy github_pat_",
        r"((?:sk-(?:proj|ant|or-v1|svcacct|admin)-|AIzaSy|github_pat_)[\w-]{10,}+)",
    ),
    _Rule("a JSON web token", "eyj", r"(eyJ[\w-]{8,}+(?:\.{1,2}[\w-]++){0,4}+)", _NO_PHRASE, True),
    _Rule("an account id", "org- org_ proj_", r"((?:org[-_]|proj_)[A-Za-z0-9]{20,}+)", _NO_PHRASE, True),
    _Rule("a private key", "-----begin", r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----((?:[\w+/=\s]|\\[nr/])++)"),
    # It runs to the last @, since people leave one unescaped. Digits before a slash are a port.
    _Rule("a password in a URL", "@", r""":\\?/\\?/[^\s/:@"'\\]{0,200}+:(?![0-9]*+\\?/)([^\s"\\]{1,200})@"""),
    _Rule("a token in a URL", "@", r"://([\w-]{16,200}+)@", _HAS_DIGIT),
    _Rule(
        "a token in a URL",
        "slack.com discord.com",
        r"(?:slack\.com/services/\w++|discord\.com/api/webhooks)/\w++/([\w-]{16,}+)",
    ),
    _Rule(
        "a token in a URL", "= %3d", rf"(?i:(?:[?&]|\\u0026|&amp;|%3F|%26){_QUERY_NAME}(?:=|%3D))([\w%.~+/=-]{{6,}}+)"
    ),
    _Rule("a password", "pass pwd key secret", rf"(?:{_PASSWORD}|(?i:api[_-]?key|secret)){_ASSIGNED}(?:{_QUOTED})"),
    _Rule("a password", "pass pwd", rf"""{_PASSWORD}\\?["']{_ASSIGNED}(-?[0-9][0-9.]{{5,}}+)"""),
    _Rule("a password", "pass", r"""(?i:password|passwd)(?:=|: | is )([^\s"'\\]{5,200}[^\s"'\\.,])""", _HAS_DIGIT),
    _Rule("a password", "-u", r"""(?<!\S)(?:-u ?|--user[ =])["']?[^\s:"'$]{1,99}+:([^\s"'\\$][^\s"'\\]{3,}+)""", r"\D"),
    _Rule("a cookie", "cookie", rf"(?i:cookie){_IS}({_COOKIE}(?:; {_COOKIE})*+)", r"=[^;]{8}"),
    _Rule(
        "a token",
        "bearer authorization key token secret password",
        rf"(?i:\bbearer(?:\s{{1,9}}|%20)|authorization{_IS}(?:basic |token )?|(?:{_LABEL}){_IS}){_VALUE}",
        _HAS_DIGIT,
    ),
    _Rule("a token", "_key= _token=", rf"_(?:KEY|TOKEN)=(?:{_QUOTE})?{_VALUE}", _HAS_DIGIT),
    _Rule(
        "a token", "token key basic code=", rf"(?:(?i:token|(?<!cache_)key){_IS}|Basic |[?&]code=){_VALUE}", _GENERATED
    ),
]
_SIGNS = {sign for rule in _RULES for sign in rule.signs.split()}

_INSIDE_WORD = r"(?a)(?<=[\w-])(?<!\\[nrt])(?<!%[0-9A-F]{2})"
_STAND_IN = (
    rf"(?i)redacted|filtered|scrubbed|\byour[_-]|{DUMMY_KEY}|^(?:<.*>|\[.*\]|\$?\{{.*\}}|(?-i:\$[A-Z_]++))$"
    r"|^(?:[*\s]|\\[nr/])*+$|^[x01\W_]*+\w?[x01\W_]*+$"
)
# Words of a schema or a protocol, dates, and such as "8-character".
_ORDINARY = (
    r"string|number|object|required|optional|password|secret|content|message|function|assistant|[A-Za-z]+Credential"
    r"|[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{1,3}-[a-z]++"
)

_NAME_PART = r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])"
# PGPASSWORD is one word. So is TIKTOKEN, which is a library.
_SECRET_NAME_PART = (
    r"(?:\w*(?:ai|api)|access|secret|private|master|license)?key|apikeys|(?!tik)\w*(?:token|secret|password|passwd)"
    r"|secrets|bearer|pw|pass|passphrase|pat|jwt|sig|signature|auth|authorization|credentials?|creds|cookies?|dsn"
)
_SWITCH = r"(?i:true|false|yes|no|on|off|none|[01]?)"
_SETTING = r"[0-9]{1,7}|[a-z]{1,7}"

_remembered: set[str] = set()


def find_credentials(text: str, word_starts: Container[int] = ()) -> dict[str, str]:
    """Each credential in the text, with its kind. At `word_starts` a word may begin although a letter precedes."""
    found: dict[str, str] = {}
    lowered = text.lower()
    signs = {sign for sign in _SIGNS if sign in lowered}
    for rule in _RULES if signs else ():
        if signs.isdisjoint(rule.signs.split()):
            continue
        for match in re.finditer(rule.pattern, text, re.ASCII):
            secret = next(filter(None, match.groups()))
            inside_word = match.start() not in word_starts and re.compile(_INSIDE_WORD).match(text, match.start())
            if rule.begins_word and inside_word:
                continue
            if re.search(rule.evidence, secret) and not is_stand_in(secret):
                found.setdefault(secret if len(secret) >= SHORTEST else match[0], rule.kind)
    return found


def is_stand_in(value: str) -> bool:
    """Whether it only holds a secret's place, as do `YOUR_KEY`, `<token>`, stars and filler."""
    return bool(re.search(_STAND_IN, value) or re.fullmatch(_ORDINARY, value))


@functools.lru_cache(maxsize=1024)
def is_secret_name(name: str) -> bool:
    """Whether a variable, header or key of this name is about a credential: `HF_TOKEN`, `x-api-key`, `authToken`."""
    parts = [part.lower() for part in re.findall(_NAME_PART, name)]
    return "pwd" in parts[1:] or any(re.fullmatch(_SECRET_NAME_PART, part) for part in parts)


@functools.lru_cache(maxsize=1024)
def secrets_in_variable(name: str, value: str) -> tuple[str, ...]:
    """The whole value if the name says so, and else any credentials inside it, such as a URL's password."""
    if is_secret_name(name):
        # MAX_TOKEN_COUNT=4096 and AUTH_MODE=local are about a secret, and hold none.
        names_secret_itself = is_secret_name(name.rpartition("_")[2])
        if not re.fullmatch(_SWITCH if names_secret_itself else f"{_SWITCH}|{_SETTING}", value):
            return (value,)
    # API_KEYS holds a list of them, and MAX_TOKENS a count.
    if name.lower().endswith("s") and is_secret_name(name[:-1].rpartition("_")[2]):
        entries = re.findall(r"""[^\s,;"'\[\]]{8,}""", value)
        return tuple(entry for entry in entries if re.search(_HAS_DIGIT, entry) and not entry.isdigit())
    return tuple(find_credentials(value))


def secrets_in_header(name: str, value: str) -> list[str]:
    """The value if the name says so, and each part of it that a server may quote alone."""
    found = list(find_credentials(value))
    if not is_secret_name(name):
        return found
    scheme, _, token = value.rpartition(" ")
    found += [value, token]
    if "cookie" in name.lower():
        found += [cookie.partition("=")[2].strip('" ') for cookie in value.split(";")]
    if scheme.lower() == "basic":
        with contextlib.suppress(ValueError):
            found.append(base64.b64decode(token).decode().partition(":")[2])
    return found


def remember_secrets(secrets: Collection[str]) -> None:
    """Has `mask_credentials` mask these from now on, whatever their shape."""
    _remembered.update(secret for secret in secrets if secret not in _remembered and _is_telling(secret))


def remembered_secrets() -> list[str]:
    return list(_remembered)


def mask_credentials(text: str) -> str:
    """The text with `***` for each credential in it, and for each of the environment's own secrets."""
    _remember_environment()
    secrets = [*find_credentials(text), *(secret for secret in tuple(_remembered) if secret in text)]
    if not secrets:
        return text
    pieces, position = [], 0
    for start, end in SecretSearch(secrets).spans(text):
        pieces += [text[position:start], _MASK]
        position = end
    return "".join([*pieces, text[position:]])


class SecretSearch:
    """Finds many known secrets at once, in a time that does not grow with their number."""

    def __init__(self, secrets: Collection[str]) -> None:
        self.seen: set[str] = set()
        """The secrets that were found, without those that were only a part of another."""
        self._secrets = {secret for secret in secrets if len(secret) >= SHORTEST}
        self._lengths: dict[str, set[int]] = {}
        for secret in self._secrets:
            self._lengths.setdefault(secret[:SHORTEST], set()).add(len(secret))
        # A secret can begin only where each of the next characters is one that some secret has at that position.
        columns = [re.escape("".join(set(column))) for column in zip(*self._lengths, strict=True)]
        self._possible_starts = re.compile("(?=" + "".join(f"[{column}]" for column in columns) + ")")

    def spans(self, text: str) -> Iterator[tuple[int, int]]:
        """Where the secrets are, in order. Those that overlap share a span."""
        span_start = span_end = 0
        for match in self._possible_starts.finditer(text) if self._secrets else ():
            start = match.start()
            if start < span_end - _LONGEST_OVERLAP or not (secret := self._longest_at(text, start)):
                continue
            if start >= span_end:
                if span_end:
                    yield span_start, span_end
                span_start = start
                self.seen.add(secret)
            span_end = max(span_end, start + len(secret))
        if span_end:
            yield span_start, span_end

    def _longest_at(self, text: str, start: int) -> str:
        lengths = self._lengths.get(text[start : start + SHORTEST], ())
        candidates = (text[start : start + length] for length in lengths if start + length <= len(text))
        return max(filter(self._secrets.__contains__, candidates), key=len, default="")


@functools.cache
def _remember_environment() -> None:
    """For a run that masks before it has sealed the environment. Sealing remembers what it replaces."""
    for name, value in list(os.environ.items()):
        remember_secrets(secrets_in_variable(name, value))


def _is_telling(secret: str) -> bool:
    """People set unused keys to words such as `testing`. Masking those would only garble a report."""
    is_word = len(secret) < 12 and secret.isalpha() and (secret.islower() or secret.isupper())
    return len(secret) >= SHORTEST and not is_word and secret != os.devnull and not is_stand_in(secret)
