"""By default only the protocol's own words reach a transcript, and the stream keeps its meaning and its quirk."""

import json
import random
import re
import stat
from pathlib import Path

import httpx
import pytest

from commands.streams import DONE, body_of, call, chunk, pieces_of, saved, saying
from llm_conformance import protocols
from llm_conformance.framing import Message
from llm_conformance.model.turn import Arguments, Close, End, Open, Say, Think
from llm_conformance.transcripts.corpus import Corpus

CORPUS = Corpus()


def imported(cli, data, *options):
    """All that the user could pass on: the file and the printed lines."""
    output = cli("import", "-", "--out=case.yaml", "--force", *options, stdin=data).output
    return output + Path("case.yaml").read_text(encoding="utf-8")


def turn(name, text, arguments, size, ending="tool_calls"):
    steps = [*map(Think, pieces_of(text, size)), *map(Say, pieces_of(text, size)), Open("call00001", "lookup")]
    steps += [Arguments("call00001", piece) for piece in pieces_of(json.dumps(arguments), size)]
    steps += [Close("call00001"), End(ending, 120, 34, message=text)]
    return protocols.get(name).delivery(protocols.get(name).write(steps, "1")).body


@pytest.mark.parametrize("options", [[], ["--redact"]], ids=["default", "redact"])
@pytest.mark.parametrize("size", [3, 500])
@pytest.mark.parametrize("name", protocols.NAMES)
def test_filler_has_the_same_shape(cli, name, size, options):
    text = 'Zoë "Quigg",\n42 🦊 <think>[DONE]'
    body = turn(name, text, {"note": "Quo", "count": -25.5, "on": True, "nest": [None, "Quo", "Tea"]}, size)

    imported(cli, body, f"--protocol={name}", *options)

    expect = saved("case.yaml").expect
    assert expect.text == expect.reasoning == 'Xxé "Xxxxx",\n10 📩 <think>[DONE]'
    assert (expect.usage.input_tokens, expect.usage.output_tokens) == (120, 34)
    (found,) = expect.tool_calls
    assert found.name == "lookup"
    assert [re.sub("[xyzab]", "x", key) for key in found.input] == ["xxxx", "xxxxx", "xx", "xxxx"]
    assert list(found.input.values()) == ["Xxx", -11.1, True, [None, "Xxx", "Yxx"]]
    assert len(body_of("case.yaml")) == len(body)


def test_ids_keep_their_kind_and_stay_apart(cli):
    ids = ["call_Ab3de", "call_Qr5st", "call_Ab3df", "acme_Ab3de"]
    heads = [call("{}", index, "f").replace(f"call_{index}".encode(), id.encode()) for index, id in enumerate(ids)]

    imported(cli, b"".join(heads) + chunk("tool_calls") + DONE)

    found = [found.id for found in saved("case.yaml").expect.tool_calls]
    assert found == ["call_Xx1xx", "call_Yx1xx", "call_Xx1xy", "xxxx_Xx1xx"]


@pytest.mark.parametrize(
    ("model", "public"),
    [
        ("gpt-4o-mini-2024-07-18", "gpt-4o-mini-2024-07-18"),
        ("qwen3:8b", "qwen3:8b"),
        ("ft:gpt-4o-mini:acme:support:Ab12", "ft:gpt-4o-mini:xxxx:xxxxxxx:Xx11"),
        ("gpt-35-turbo.ft-0ab1-acme", "gpt-35-turbo.xx-1xx1-xxxx"),
        ("accounts/acme/models/llama-v3-70b-acme", "xxxxxxxx/xxxx/xxxxxx/llama-v3-70b-xxxx"),
        ("C:\\Users\\bob\\qwen3.gguf", "C:\\Xxxxx\\xxx\\qwen3.gguf"),
        ("bob@acme.com", "xxx@xxxx.xxx"),
        ("claude-3-haiku@20240307", "claude-3-haiku@20240307"),
        ("gpt-4o-ft-acme", "gpt-4o-xx-xxxx"),
        ("ft:acme-llama:a:b", "ft:xxxx-llama:x:x"),
        ("projects/77/endpoints/987654321", "xxxxxxxx/11/xxxxxxxxx/111111111"),
    ],
)
def test_a_models_name_stays_without_its_private_parts(cli, model, public):
    imported(cli, saying("Hi").replace(b'"m"', json.dumps(model).encode()))

    assert json.dumps(public).encode() in body_of("case.yaml")


@pytest.mark.parametrize("name", protocols.NAMES)
def test_a_users_object_keeps_nothing_under_keys_that_the_protocol_has_too(cli, name):
    keys = ("model", "finish_reason", "stop_reason", "tool_name")
    mine = json.dumps({**dict.fromkeys(keys, "quigg"), "function": {"name": "quigg"}, "id_number": 98765})
    body = turn(name, "Hi", {}, 9).replace(b"data: {", f'data: {{"details": {mine}, '.encode())

    assert not re.search("quigg|98765", imported(cli, body, f"--protocol={name}"))


def test_a_name_that_runs_on_is_filled_in_its_later_pieces_too(cli):
    pieces = [chunk(tool_calls=[{"index": 0, "function": {"name": name}}]) for name in ("look", "up(to=", "Quigg", ")")]

    imported(cli, b"".join(pieces) + chunk("tool_calls") + DONE)

    assert saved("case.yaml").expect.tool_calls[0].name == "lookup(xx=Xxxxx)"


def test_an_unknown_finish_reason_and_an_errors_code_stay(cli):
    error = b'data: {"error": {"message": "No, Bob", "type": "rate_limit_error", "code": 429}}\n\n'

    imported(cli, chunk("sensitive") + error)

    assert b'"finish_reason": "sensitive"' in body_of("case.yaml")
    assert error.replace(b"No, Bob", b"Xx, Xxx") in body_of("case.yaml")


def test_bytes_that_are_no_utf8_are_filled_too(cli):
    imported(cli, saying("Hi").replace(b"Hi", "привет".encode("cp1251")) + b'data: {"a": "\xe3\x81', "--exact")

    assert b'"' + b"\xe9" * 6 + b'"' in body_of("case.yaml")
    assert body_of("case.yaml").endswith(b"\xe3\x81")


def test_a_header_keeps_only_what_a_client_acts_on(cli):
    head = b"HTTP/2 200\ncontent-type: text/event-stream; charset=utf-8; team=acme\nretry-after: acme\n\n"

    imported(cli, head + saying("Hi"))

    assert saved("case.yaml").wire.headers == {"content-type": "text/event-stream; charset=utf-8"}
    assert "acme" not in imported(cli, b"HTTP/2 200\ncontent-type: application/vnd.acme+json\n\n" + saying("Hi"))


def random_secret(chance):
    """It has none of the filler's first letters and digits, and too few vowels to be a word."""
    alphabet = chance.choice(["bcdfghjklmnpqrstvw", "BCDFGHJKLMNPbcdfghjklmnp23456789", "23456789", "бвгджзклмнпрст"])
    separator = chance.choice(["", "", " ", "-", "_", ".", "/", ":", '"', "\n", "@"])
    return separator.join("".join(chance.choices(alphabet, k=8)) for _ in range(chance.randint(2, 5)))


def containers(value):
    if isinstance(value, dict | list):
        yield value
        for child in value.values() if isinstance(value, dict) else value:
            yield from containers(child)


def planted_in_a_message(chance, name, secret):
    """A corpus case with the secret as any string but a name, as a new key, or as a new key's value."""
    protocol = protocols.get(name)
    case = chance.choice(CORPUS.select([f"{name}/*"]))
    messages = protocol.framing.split(protocols.delivery_of(case.transcript).body).messages
    messages = [message for message in messages if isinstance(message.value, dict)]
    if not messages:
        return planted_in_a_message(chance, name, secret)
    for holder in (part for message in messages for part in containers(message.value) if isinstance(part, dict)):
        strings = [key for key, value in holder.items() if isinstance(value, str)]
        free = [key for key in strings if not re.search("name|model|(finish|stop|block)_?reason|^reason$", key, re.I)]
        if chance.random() < 0.3:
            new = chance.choice([secret, [secret], {secret: 1}, int(secret) if secret.isdigit() else secret])
            holder[chance.choice([secret, "note", "user", "customer_id", "type_of"])] = new
        if free and chance.random() < 0.3:
            holder[chance.choice(free)] = secret
    return b"".join(protocol.framing.encode(Message(json.dumps(each.value), each.event)) for each in messages)


def planted_in_deltas(chance, name, secret):
    arguments = {"a": secret, secret: [int(secret) if secret.isdigit() else secret]}
    body = turn(name, f"It is {secret}.", arguments, chance.choice([1, 3, 7]), chance.choice(["tool_calls", "error"]))
    return body[: chance.randrange(len(body) // 2, len(body))] if chance.random() < 0.3 else body


def planted_around_messages(chance, name, secret):
    line = secret.replace("\n", " ")
    before = chance.choice([f": {line}\n\n", f"id: {line}\n", f"event: {line}\n\n", f"data: {line}\n\n", f"{line}\n\n"])
    first, blank, rest = turn(name, "Hi", {}, 9).partition(b"\n\n")
    head = f"HTTP/2 200\ncontent-type: text/event-stream; a={line}\nretry-after-ms: {line}\nx-team: {line}\n\n"
    return head.encode() + first + blank + before.encode() + rest


@pytest.mark.parametrize("plant", [planted_in_a_message, planted_in_deltas, planted_around_messages])
@pytest.mark.parametrize("name", protocols.NAMES)
def test_a_secret_at_any_place_is_never_written_or_printed(cli, name, plant):
    for seed in range(20):
        chance = random.Random(f"{name} {plant.__name__} {seed}")
        secret = random_secret(chance)

        everything = imported(cli, plant(chance, name, secret), f"--protocol={name}", "--exact")

        body = body_of("case.yaml").decode(errors="replace")
        strings = re.findall(r'"(\w+)": ?"((?:[^"\\]|\\.)*)"', body)
        for key in {key for key, _ in strings}:  # what the deltas spell together
            everything += "".join(value for other, value in strings if other == key)
        everything = re.sub(r"\\+u([0-9a-f]{4})", lambda escape: chr(int(escape[1], 16)), everything)
        parts = re.findall(r"(?=(\w{6}))", secret)
        assert [part for part in parts if part in everything] == [], seed


def interleaved(pieces, **more):
    fragments = [{"id": id, "function": {"name": name, "arguments": piece}, **more} for id, name, piece in pieces]
    return b"".join(chunk(tool_calls=[fragment]) for fragment in fragments)


@pytest.mark.parametrize("more", [{}, {"index": 0}])
@pytest.mark.parametrize(
    "rest", [[("a", "", "ue}"), ("b", "", '"}')], [("b", "", ""), ("", "", '"}'), ("a", "", "u"), ("a", "", "e}")]]
)
def test_calls_that_only_their_ids_tell_apart_are_redacted(cli, rest, more):
    body = interleaved([("a", "f", '{"on": tr'), ("b", "g", '{"name": "Bob'), *rest], **more)

    imported(cli, body + chunk("tool_calls") + DONE)

    assert [list(found.input.values()) for found in saved("case.yaml").expect.tool_calls] == [[True], ["Xxx"]]


# A count of so many digits could be an account's number, and filler would change the usage.
UNREDACTABLE = interleaved([("a", "f", '{"on": true}'), ("b", "g", '{"to": "Bob"}')])
UNREDACTABLE += chunk(content="token=Zq7Lw2Vn9Rk4Tb6Yh1Mc") + chunk("tool_calls")
UNREDACTABLE += b'data: {"choices": [], "usage": {"prompt_tokens": 98765432109, "completion_tokens": 2}}\n\n' + DONE


def test_a_stream_that_filler_would_change_is_refused(cli):
    message = cli("import", "-", "--out=case.yaml", stdin=UNREDACTABLE, code=1).stderr

    assert "would change its calls or its ending" in message
    assert "--keep-words" in message
    assert not Path("case.yaml").exists()


@pytest.mark.parametrize("state", ["state", "caught/state"])
def test_record_redacts_and_saves_what_it_cannot_redact_in_private(cli, start, tmp_path, monkeypatch, state):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / state))
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    for name, body in {"plain": saying("Hi Bob"), "odd": UNREDACTABLE}.items():
        wire = {"frames": [{"raw": body.decode()}]}
        story = {"format": 1, "title": name, "protocol": "openai-chat", "provenance": "synthetic"}
        Path(f"{name}.yaml").write_text(json.dumps({**story, "wire": wire, "expect": {"ending": "stop"}}))
    _, served = start("serve", "--corpus=plain.yaml", "--corpus=odd.yaml", "*/odd", "*/plain", "--port=0")
    proxy, url = start("record", f"--upstream={httpx.URL(served).copy_with(path='/')}", "--out=caught")

    for name in ("plain", "odd"):
        httpx.post(f"{url.rstrip('/')}/openai-chat/{name}/chat/completions", json={}, trust_env=False)
    proxy.terminate()
    output = proxy.stdout.read()

    (public,) = Path("caught").iterdir()
    assert saved(public).expect.text == "Xx Xxx"
    private = Path(re.search(r"It is in (\S+),", output)[1])
    assert private.is_relative_to(tmp_path / "state" if state == "state" else tmp_path)
    assert [stat.S_IMODE(path.stat().st_mode) for path in (private.parent, private)] == [0o700, 0o600]
    assert [found.input for found in saved(private).expect.tool_calls] == [{"on": True}, {"to": "Bob"}]
    assert saved(private).expect.text == f"token={'*' * 20}"
