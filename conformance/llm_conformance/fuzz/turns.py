"""The written-out turns. Each holds one kind of trouble, so that a client that fails one still has the others."""

import base64

from llm_conformance import protocols
from llm_conformance.fuzz.steps import Steps
from llm_conformance.model.adapter import ToolKind
from llm_conformance.model.turn import Arguments, Close, End, Open, Say, Sign, Think

# What a client may take for the stream's own syntax. Those of every protocol, since clients share code among them.
SENTINELS = tuple(protocols.sentinels())
_FRAMINGS = [protocols.get(name).framing for name in protocols.NAMES]
FRAMING_KEYWORDS = tuple(dict.fromkeys(word for framing in _FRAMINGS for word in framing.variations.keywords))

# What a client may take for a model's own markers, or for a template's. `<think>` is left out, since some servers
# really send reasoning in it.
MARKUP = ("<thinking>", "</thinking>", "<tool_call>", "<|im_end|>", "<|endoftext|>", "</s>", "&amp;", "%s", "$&")

# Nine letters and digits, which is the strictest rule that any provider has for an id.
CALL_IDS = ("call00001", "call00002", "call00003", "call00004")
_FIRST, _SECOND = CALL_IDS[:2]

STOP, TOOL_CALLS = End("stop", 12, 7), End("tool_calls", 12, 7)
LENGTH, CONTENT_FILTER = End("length", 12, 7), End("content_filter", 12, 7)
ERROR = End("error", 12, 7, "The server is overloaded.")


def call(call_id: str, *deltas: str, name: str = "lookup", closed: bool = True) -> Steps:
    """The steps of one call, with these deltas of its arguments."""
    steps: Steps = (Open(call_id, name), *(Arguments(call_id, delta) for delta in deltas))
    return (*steps, Close(call_id)) if closed else steps


def call_of_kind(kind: ToolKind, call_id: str, *deltas: str, closed: bool = True) -> Steps:
    """The steps of a custom or built-in call, with these deltas of its text."""
    _, *rest = call(call_id, *deltas, closed=closed)
    return (Open(call_id, "run" if kind == "custom" else kind, kind), *rest)


def signature(number: int) -> Sign:
    """Base64 with `+`, `/` and padding, since some clients decode a signature and encode it again."""
    return Sign(base64.b64encode(b"\xfb\xef\xffsig" + bytes([number])).decode())


_PARIS = call(_FIRST, '{"city":', '"Paris"}')
_CUT_SHORT = call(_FIRST, '{"city":"Par', closed=False)
_FOUR_CALLS = [call(call_id, f'{{"days":{day}}}') for day, call_id in enumerate(CALL_IDS)]

PLAIN = (Say("Hello"), Say(" there,  all"), STOP)
UNICODE = (Say("Caf\xe9 \u6771\u4eac"), Say(" \U0001f600"), STOP)
REASONED = (Think("A caf\xe9,"), Think(" too."), Say("Good\n\nfood"), STOP)
ONE_CALL = (*_PARIS, TOOL_CALLS)
CALL_CUT_IN_A_WORD = (*call(_FIRST, '{"city":"Par', 'is"}'), TOOL_CALLS)
NESTED_CALL = (*call(_FIRST, '{"options":{"a":{}},', '"city":"S\xe3o  Paulo","days":100}'), TOOL_CALLS)
ESCAPED_CALL = (*call(_FIRST, r'{"query": "\"}\" C:\\new ', r'\u00e9\ud83d\ude00\n"}'), TOOL_CALLS)
BACKSLASH_CALL = (*call(_FIRST, r'{"city":"C:\\",', '"query":"}","days":null}'), TOOL_CALLS)
ECHOING_CALL = (*call(_FIRST, '{"options":{"op', 'tions":{}}}'), TOOL_CALLS)
TWO_CALLS = (Say("Both."), *_PARIS, *call(_SECOND, '{"city":', '"Rome"}'), TOOL_CALLS)
SYNTAX = (Say('Say "a\\n" {b}: ' + FRAMING_KEYWORDS[0]), Say(f"then {SENTINELS[0]} it"), STOP)
SPACED = (Say("\n  a\r\n\tb  \n"), STOP)
ECHOING = (Say("hahaha, 1111"), STOP)
FALSY = (Say("Is 0 false"), Say(" or null or None"), STOP)
TRUNCATED = (Say("Once upon"), LENGTH)
FAILED = (Say("Once upon"), ERROR)

# A client may trim or unescape these, or parse them as JSON.
_TEXTS: dict[ToolKind, tuple[str, ...]] = {
    "custom": ("  print('caf\xe9\\n')\n", "\n  exit()\n"),
    "apply_patch": ("@@\n-Lyon\n", '+"S\xe3o  Paulo" \\n \n'),
    "shell": ('echo "caf\xe9\\n"', " && ls "),
    "local_shell": ('"caf\xe9  \\n" ',),
    "computer": (" S\xe3o Paulo\n",),
}
CUSTOM_CALL = (*call_of_kind("custom", _FIRST, *_TEXTS["custom"]), TOOL_CALLS)
PATCH_CALL = (*call_of_kind("apply_patch", _FIRST, *_TEXTS["apply_patch"]), TOOL_CALLS)
CALLS_OF_TWO_KINDS = tuple(
    (*_PARIS, *call_of_kind(kind, _SECOND, *deltas), TOOL_CALLS) for kind, deltas in _TEXTS.items()
)
"""A function call, and then one of each other kind."""

BASE_TURNS: tuple[Steps, ...] = (
    PLAIN,
    UNICODE,
    REASONED,
    ONE_CALL,
    NESTED_CALL,
    ESCAPED_CALL,
    BACKSLASH_CALL,
    ECHOING_CALL,
    TWO_CALLS,
    SYNTAX,
    SPACED,
    ECHOING,
    FALSY,
    TRUNCATED,
    FAILED,
)
"""What the properties that keep a stream's meaning start from."""

OTHER_TURNS: tuple[Steps, ...] = (
    # Odd characters, and endings with little before them.
    (Say("a\u2028b\u2029c\x85e\u0301"), STOP),
    (Say("Write " + MARKUP[0]), Say(" first, then " + " or ".join(MARKUP[1:])), Say(" as text"), STOP),
    (Say("Once upon"), CONTENT_FILTER),
    (Think("Hmm"), LENGTH),
    (ERROR,),
    # Inputs that a client may take for none, or alter.
    (*call(_FIRST, "{}"), TOOL_CALLS),
    (*call(_FIRST, name="clock"), *call(_SECOND, '{"city":"Rome"}'), TOOL_CALLS),
    (*call(_FIRST, '{"options":{"":[null,false,0,"",-0.5,[]]},"days":9007199254740991,"city":""}'), TOOL_CALLS),
    (*call(_FIRST, '{"options":{"a":null,"camelCase":false,"snake_case":[]},"days":"10","query":"{}"}'), TOOL_CALLS),
    # Several calls, in a row and interleaved.
    (*_PARIS, *call(_SECOND, '{"city":"Paris"}'), TOOL_CALLS),
    (Think("Look."), Say("First"), *_PARIS, Say(" and then"), TOOL_CALLS),
    (*(step for steps in _FOUR_CALLS for step in steps), TOOL_CALLS),
    (*(step for steps in zip(*_FOUR_CALLS, strict=True) for step in steps), TOOL_CALLS),
    (
        Open(_FIRST, "lookup"),
        Open(_SECOND, "search"),
        Arguments(_FIRST, '{"city":'),
        Arguments(_SECOND, '{"query":"rain"}'),
        Close(_SECOND),
        Arguments(_FIRST, '"Paris"}'),
        Close(_FIRST),
        TOOL_CALLS,
    ),
    (*_PARIS[:2], Say("Checking."), *_PARIS[2:], TOOL_CALLS),
    (*_PARIS[:2], Think("Which city?"), *_PARIS[2:], TOOL_CALLS),
    # Calls that the ending cuts short.
    *((*begun, end) for begun in (_CUT_SHORT, call(_FIRST, closed=False)) for end in (LENGTH, CONTENT_FILTER, ERROR)),
    (*_PARIS, *call(_SECOND, '{"city":"Ro', closed=False), LENGTH),
    # Custom and built-in calls.
    *CALLS_OF_TWO_KINDS,
    *((*call_of_kind(kind, _FIRST, deltas[0], closed=False), LENGTH) for kind, deltas in _TEXTS.items()),
    (*call_of_kind("custom", _FIRST, '{"city":', '"Paris"}'), *call_of_kind("custom", _SECOND, "0"), TOOL_CALLS),
    # Steps after the ending.
    (Say("Hello"), STOP, Think("Late."), Say(" again")),
    (Say("Hello"), STOP, *_PARIS),
    (Say("Hello"), STOP, STOP),
    (Say("Hello"), STOP, STOP, Think("Late."), Say(" again")),
    (Say("Hello"), STOP, *_PARIS[:2], STOP, *_PARIS[2:]),
    (*_PARIS, TOOL_CALLS, TOOL_CALLS),
    (*_PARIS[:2], TOOL_CALLS, *_PARIS[2:]),
    (Say("Once"), LENGTH, Say(" upon")),
    (Say("Once"), LENGTH, *_PARIS),
)
"""What only the `turns` property sends, where the protocol allows it."""

_ROME = call(_SECOND, '{"city":', '"Rome"}')
_PLAIN_THOUGHT = (Think("I need"), Think(" the weather.\n"))
_FIRST_THOUGHTS: tuple[Steps, ...] = (_PLAIN_THOUGHT, (*_PLAIN_THOUGHT, signature(1)), (signature(1),))
_SIGNED, _SIGNED_AGAIN = (Think("Paris first."), signature(1)), (Think("Now Rome."), signature(2))

LOOP_TURNS: tuple[Steps, ...] = (
    ONE_CALL,
    TWO_CALLS,
    ESCAPED_CALL,
    (*_PARIS, *call(_SECOND, '{"city":"Paris"}'), TOOL_CALLS),
    (*call(_FIRST, name="clock"), *_ROME, TOOL_CALLS),
    (Say("First"), *_PARIS, Say(" and then"), *_ROME, TOOL_CALLS),
    (*(step for steps in zip(*_FOUR_CALLS, strict=True) for step in steps), TOOL_CALLS),
    *CALLS_OF_TWO_KINDS,
    # Each kind of thought before one call, and before text and two.
    *((*thought, *rest) for thought in _FIRST_THOUGHTS for rest in (ONE_CALL, TWO_CALLS)),
    # A second thought after the first, after text and after a call.
    (*_SIGNED, *_SIGNED_AGAIN, *ONE_CALL),
    (*_SIGNED, Say("Both."), *_SIGNED_AGAIN, *ONE_CALL),
    (*_SIGNED, *_PARIS, *_SIGNED_AGAIN, *_ROME, TOOL_CALLS),
    (signature(1), *_PARIS, signature(2), *_ROME, TOOL_CALLS),
)
"""What the `loop` property sends, where one of the protocol's models thinks that way."""
