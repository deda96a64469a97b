"""What in a terminal's text is the shell's or curl's, and what is surely a server's. Much is neither."""

import re

# Each alternative begins with a literal, which makes a search of a long text several times faster.
_PROMPTS = (
    rb"\n(?:\(\S+\) )?(?:[$%](?!\S)|[a-z]*sh-[0-9.]+[$#]|PS [^>\n]*>|[A-Z]:\\[^>\n]*>|\xe2\x9e\x9c|\xe2\x9d\xaf)",
    rb"@(?<=\w@)[\w.-]+(?:[: ]\S{1,80})? ?[$%#](?!\S)",
)
_REQUESTS = (
    *(rb"""%b(?<!\w%b)(?:\.exe)? +(?:[-'"$\\]|https?:)""" % (tool, tool) for tool in (b"curl", b"wget")),
    rb"\n(?:> )?POST \S+ HTTP/",
)
_PROMPT_OR_REQUEST = re.compile(b"|".join([*_PROMPTS, *_REQUESTS]))
_COMMAND = re.compile(b"|".join([*(prompt + rb"[ \t]*+\S" for prompt in _PROMPTS), *_REQUESTS]))
_CURLS_OWN_LINE = re.compile(rb"\* |[{}] \[[0-9]+ bytes data\]| *% Total| *Dload|(?=[^{]*+$).*--:--:--")

_SERVER_TEXT = re.compile(
    rb"""(?:
        \s*+ <html (?: [^<]++ | <(?!/?html) )*+ </html> (?:\r?\n)?   # a page
      | [ \t]*+ (?:
            <[!?/a-z] .* >                                          # a line of markup
          | [a-z0-9] (?: [\w.,:;!?'"()/-] | [ ](?!--?\w|\./) )*+    # words, with no symbol, option or program
        )? \r? (?:\n|\Z)
    )*+""",
    re.VERBOSE | re.IGNORECASE,
)


def has_prompt(text: bytes) -> bool:
    """Whether it has a well-known prompt, or a line that makes a request."""
    return bool(_PROMPT_OR_REQUEST.search(b"\n" + text))


def has_command(text: bytes) -> bool:
    """The same, but a prompt counts only with something typed at it."""
    return bool(_COMMAND.search(b"\n" + text))


def is_curls_own(line: bytes) -> bool:
    return bool(_CURLS_OWN_LINE.match(line))


def end_of_server_text(text: bytes, start: int = 0) -> int:
    """Where the markup and plain sentences from `start` on end. No list of prompts is whole, so all else may be one."""
    known = _SERVER_TEXT.match(text, start)
    assert known  # it may be empty
    return known.end()
