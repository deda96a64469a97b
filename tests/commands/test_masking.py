"""`--keep-words` masks what it can find. The keys here are made up, and put together so that no scanner trips."""

import base64
import json
from pathlib import Path

import pytest

from commands.streams import DONE, body_of, call, chunk, pieces_of, saved, saying
from llm_conformance import protocols
from llm_conformance.model.turn import Arguments, Close, End, Open, Say, Think

RANDOM = "Zq7Lw2Vn9Rk4Tb6Yh1Mc8Jd3Fg5Ps0Wx"
KEY = f"sk-{RANDOM}"
LEAKS = Path(__file__).with_name("leaks")


def imported(cli, data, *options):
    """All that the user could pass on: the file and the printed lines."""
    output = cli("import", "-", "--out=case.yaml", "--keep-words", *options, stdin=data).output
    return output + Path("case.yaml").read_text(encoding="utf-8")


def turn(name, text, size, ending="tool_calls"):
    arguments = pieces_of(json.dumps({"note": text, "count": 25, "on": True}), size)
    steps = [*map(Think, pieces_of(text, size)), *map(Say, pieces_of(text, size)), Open("call00001", "lookup")]
    steps += [*(Arguments("call00001", piece) for piece in arguments), Close("call00001"), End(ending, message=text)]
    return protocols.get(name).delivery(protocols.get(name).write(steps, "1")).body


def assert_gone(secret, everything):
    assert [
        secret[start : start + 4] for start in range(len(secret) - 3) if secret[start : start + 4] in everything
    ] == []


@pytest.mark.parametrize("ending", ["tool_calls", "error"])
@pytest.mark.parametrize("size", [5, 500])
@pytest.mark.parametrize("name", protocols.NAMES)
def test_a_key_is_masked_in_deltas_snapshots_and_errors(cli, name, size, ending):
    everything = imported(cli, turn(name, f"Use\n{KEY} now", size, ending), f"--protocol={name}")

    assert_gone(RANDOM, everything)
    assert "Masked: an API key" in everything
    assert body_of("case.yaml").count(b"*") >= 3 * len(KEY)
    assert saved("case.yaml").expect.text == f"Use\n{'*' * len(KEY)} now"
    assert "secret" not in cli("lint", "case.yaml", code=1).stderr


@pytest.mark.parametrize(
    "text",
    [
        *(
            prefix + RANDOM
            for prefix in ("sk-ant-api03-", "issk-proj-", "AIzaSy", "gsk_", "xai-", "hf_", "ghp_", "ya29.")
        ),
        f"Authorization: Bearer {RANDOM}",
        f"https://x.example/a?b=1&key={RANDOM}&c=2",
        f"https://x.example/a?X-Amz-Signature={RANDOM}",
        f"postgres://me:{RANDOM}@db.example",
        f"OPENAI_API_KEY={RANDOM}",
        f"Incorrect API key provided: {RANDOM}.",
        f'{{"password": "{RANDOM}"}}',
        f"eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.{RANDOM}",
        *(prefix + RANDOM for prefix in ("AQ.Ab", "npm_", "pypi-", "whsec_", "GOCSPX-", "lsv2_pt_", "Basic ")),
        *(f"{label}={RANDOM}" for label in ("token", "GITHUB_TOKEN", "export OPENAI_KEY", "AccountKey")),
        *(f"{label} {RANDOM}" for label in ("Subscription-Key:", "**API key:**", "Your token is")),
        *(f"https://x.example/a?{name}={RANDOM}" for name in ("code", "jwt", "accessToken")),
        f'{{"key": "{RANDOM}"}}',
        f"Set-Cookie: theme=dark; sid={RANDOM}; Path=/",
        f"https://{RANDOM}@git.example/a",
        f"https://hooks.slack.com/services/T0/B0/{RANDOM}",
        f"https://x.example/?next=https%3A%2F%2Fy.example%2F%3Fkey%3D{RANDOM}",
        f"https:\\/\\/me:{RANDOM}@db.example",
        f"Bearer%20{RANDOM}",
        f"password=p@ss!{RANDOM}",
        f"-----BEGIN {'PRIVATE'} KEY-----\n{RANDOM}\n-----END",
    ],
    ids=lambda text: text.replace(RANDOM, "")[:20],
)
@pytest.mark.parametrize("name", ["openai-chat", "openai-responses"])
def test_each_kind_of_secret(cli, name, text):
    assert_gone(RANDOM, imported(cli, turn(name, text, 7)))
    assert len(saved("case.yaml").expect.tool_calls[0].input["note"]) == len(text)


@pytest.mark.parametrize(
    "text",
    [
        "a task-management-system-overview",
        'api_key="YOUR_API_KEY"',
        "api_key=os.environ.get('K')",
        "the bearer transports",
        "the secret 2024-01-01 meeting, and a password 8-character rule",
        "sk-learn-compatible-estimators-v2 and hf_hub_download_with_retry2(x)",
        '{"api_key": "string", "password": "required"}',
        "key=lambda item: item.created_at_2024, token = tokenizer.convertTokensToIds(x)",
        "max_token=12345678, and Basic internationalization",
        "https://x.example/?code=FR&key=content",
    ],
)
def test_ordinary_words_stay(cli, text):
    imported(cli, saying(*pieces_of(text, 4)))

    assert saved("case.yaml").expect.text == text


@pytest.mark.parametrize("label", ["sk-", "Bearer ", "api_key="])
def test_a_key_needs_no_digit(cli, label):
    letters = "zqlwvnrktbyhmcjdfgpswxzq"

    assert_gone(letters, imported(cli, saying(*pieces_of(f"Use {label}{letters} now", 5))))


@pytest.mark.parametrize("text", [f"Use {KEY}.", f"Use token={RANDOM}.", f"See https://x.example/?key={RANDOM}"])
def test_a_key_is_masked_wherever_it_is_split(cli, text):
    for offset in range(1, len(text)):
        assert_gone(RANDOM, imported(cli, saying(text[:offset], text[offset:]), "--force"))


@pytest.mark.parametrize(
    "value", [{"token": RANDOM}, {"headers": {"cookie": f"a={RANDOM}"}}, {"headers": {"x-api-key": [RANDOM]}}]
)
def test_a_secret_beside_the_words_is_masked(cli, value):
    assert_gone(RANDOM, imported(cli, f"data: {json.dumps(value)}\n\n".encode() + saying("Hi")))
    assert saved("case.yaml").expect.text == "Hi"


def test_the_responses_own_cookie_is_masked_where_the_body_repeats_it(cli):
    assert_gone(RANDOM, imported(cli, f"HTTP/2 200\nset-cookie: a={RANDOM}; Path=/\n\n".encode() + saying(RANDOM)))


def test_a_key_in_interleaved_calls_that_never_finish(cli):
    pieces = [call(piece, index) for piece in pieces_of(f'{{"k": "{KEY}', 5) for index in (0, 1)]

    assert_gone(RANDOM, imported(cli, b"".join([call("", 0, "a"), call("", 1, "b"), *pieces])))


def test_a_key_spelled_in_escapes_costs_all_the_words(cli):
    spelled = "".join(f"\\u{ord(char):04x}" for char in KEY)

    everything = imported(cli, call(f'{{"k": "{spelled}"}}', name="f") + chunk("stop") + DONE)

    assert "Redacted" in everything
    assert spelled[-24:].replace("\\", "") not in everything.replace("\\", "")
    assert_gone(RANDOM, everything)


def test_log_probabilities_do_not_spell_the_key_again(cli):
    def with_logprobs(piece):
        token = {"token": piece, "bytes": list(piece.encode())}
        logprobs = json.dumps({"content": [{**token, "top_logprobs": [token, {"token": " "}]}]})
        return chunk(content=piece).replace(b'"index"', f'"logprobs": {logprobs}, "index"'.encode())

    everything = imported(cli, b"".join(map(with_logprobs, pieces_of(KEY, 5))))

    assert_gone(RANDOM, everything)
    assert str(list(RANDOM[2:7].encode())) not in everything


def test_the_request_is_dropped_and_its_credentials_are_masked_whatever_their_shape(cli):
    command = f"$ curl -i -H 'X-Token: opensesame' 'https://private.example/chat/completions?key={RANDOM}' -d 'diary'\n"
    head = f"HTTP/2 200\nset-cookie: a={RANDOM}\nopenai-organization: acme\n\n"
    data = (command + head).encode() + saying("open", "sesame ", RANDOM) + f": {KEY}\n\n".encode()

    everything = imported(cli, data, f"--title=With {KEY}", f"--source=https://x.example/1?token={RANDOM[::-1]}")

    assert_gone(RANDOM + RANDOM[::-1], everything)
    assert [word for word in ("sesame", "private.example", "diary", "acme") if word in everything] == []


@pytest.mark.parametrize("mode", ["--keep-words", "--redact"])
@pytest.mark.parametrize(
    ("capture", "secret"),
    [
        ("openai-project.cassette.yaml", "Fake0Madeup9Xw3Lm5Rt8Vb2"),
        ("body-key.cassette.yaml", "Zq7Fake0Madeup9Xw3Lm5Rt8Vb2Nc4Hd"),
        ("tool-db-url-at.cassette.yaml", "P@ssw0rdXyz77"),
        ("numeric-password.sse", "12345678"),
    ],
)
def test_no_part_of_a_secret_is_left(cli, capture, secret, mode):
    assert_gone(secret, imported(cli, (LEAKS / capture).read_bytes(), mode))


@pytest.mark.parametrize(
    ("capture", "value"),
    [
        ("tool-db-url-at.cassette.yaml", {"url": "postgres://app:*************@db/x"}),
        ("numeric-password.sse", {"user": "bob", "password": 11111111}),
    ],
)
def test_a_call_with_a_password_stays_finished(cli, capture, value):
    imported(cli, (LEAKS / capture).read_bytes())

    assert [found.input for found in saved("case.yaml").expect.tool_calls] == [value]


@pytest.mark.parametrize("name", protocols.NAMES)
@pytest.mark.parametrize("password", ['a "b" c\\d}, ef', "pässwörd-Qz", 98765432, 987654.32])
def test_a_password_in_arguments_is_masked_whole(cli, name, password):
    pieces = pieces_of(json.dumps({"password": password, "n": 2}), 3)
    steps = [Open("call00001", "f"), *(Arguments("call00001", piece) for piece in pieces), Close("call00001")]
    protocol = protocols.get(name)
    imported(cli, protocol.delivery(protocol.write([*steps, End("tool_calls")], "1")).body, f"--protocol={name}")

    (found,) = saved("case.yaml").expect.tool_calls
    assert set(str(found.input["password"])) <= set('*1. "\\')
    assert found.input["n"] == 2


def cassette(body, uri="https://api.example.test/v1/chat/completions", sent=None, request=None, received=None):
    request = {"uri": uri, "method": "POST", "headers": sent or {}, "body": json.dumps(request or {})}
    response = {"status": {"code": 200}, "headers": received or {}, "body": {"string": body.decode()}}
    return json.dumps({"interactions": [{"request": request, "response": response}]})


VALUE = "northwind-traders"


@pytest.mark.parametrize(
    "where",
    [
        {"uri": f"https://{VALUE}.example.test/chat/completions"},
        {"uri": f"https://x.test/v1/teams/{VALUE}/chat/completions"},
        {"uri": f"https://x.test/chat/completions?team={VALUE}"},
        {"uri": f"https://me:{VALUE}@x.test/chat/completions"},
        {"sent": {"X-Team": [VALUE]}},
        {"sent": {"Cookie": [f"a=b; team={VALUE}"]}},
        {"sent": {"Authorization": [f"Basic {base64.b64encode(f'me:{VALUE}'.encode()).decode()}"]}},
        {"request": {"user": VALUE}},
        {"request": {"metadata": {"team": VALUE}}},
        {"request": {"mcp_servers": [{"authorization_token": VALUE}]}},
        {"received": {"X-Team": [VALUE]}},
    ],
    ids=str,
)
def test_a_long_value_of_the_request_or_the_headers_is_masked(cli, where):
    imported(cli, cassette(saying(*pieces_of(f"Hello {VALUE}!", 4)), **where))

    assert saved("case.yaml").expect.text == f"Hello {'*' * len(VALUE)}!"


def test_the_prompt_the_model_and_the_tools_are_not_masked(cli):
    request = {"model": "gpt-4o-mini", "tool_choice": {"name": "look_up_weather"}, "messages": [{"content": VALUE}]}
    body = chunk(content=VALUE) + call("{}", name="look_up_weather") + chunk("tool_calls") + DONE
    body = body.replace(b'"m"', b'"gpt-4o-mini-2024-07-18"')

    imported(cli, cassette(body, request=request, received={"X-Object": ["chat.completion.chunk"]}))

    assert body_of("case.yaml") == body


def test_a_stream_that_masks_would_change_is_refused(cli):
    body = call('{"a": 1, "b": 2}', name="f") + chunk("tool_calls") + DONE
    data = cassette(body, sent={"X-Api-Key": ['1, "b": 2']})

    assert "would change" in cli("import", "-", "--out=case.yaml", "--keep-words", stdin=data, code=1).stderr
    assert not Path("case.yaml").exists()


def test_lint_finds_the_password_of_a_curl_command_that_was_saved_as_a_frame(cli):
    imported(cli, saying("Hi"), "--title=Hello", "--description=It greets.")
    command = "$ curl https://x.test/v1/chat/completions -u bob:Tr0ub4dor3xyz -d '{}'\n"
    text = Path("case.yaml").read_text().replace("  frames:\n", f"  frames:\n    - raw: {json.dumps(command)}\n")
    Path("case.yaml").write_text(text)

    problems = cli("lint", "case.yaml", code=1).stderr

    assert "a secret is left here: a password" in problems
    assert_gone("Tr0ub4dor3xyz", problems)
