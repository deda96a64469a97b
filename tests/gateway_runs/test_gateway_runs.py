"""A gateway that works, judged as users do it."""

import json
import re
import sys
from pathlib import Path

import pytest

from llm_conformance import free_port

ROUTE = "--adapter-route=openai-chat:openai-chat"
KEY = "gw-7Hq2Lx9Rt4Vb8Nm3"


def cases(*names):
    return [f"--adapter-case={name}" for name in names]


def outcomes(run):
    return {row["outcome"] for row in run.results}


def test_a_pass_through_passes_in_every_protocol_and_mode(run_pytest, notes, survivors):
    routes = ["chat", "mistral", "responses", "messages", "gemini", "bedrock"]
    selected = cases("*/one-call", "*/socket-cut", "live/*/text-before-a-pause", "cancel/*", "follow-up/*/length")
    run = run_pytest(*(f"--adapter=routes:{route}" for route in routes), *selected, "--adapter-strict")

    assert (run.status, outcomes(run)) == (0, {"passed"})
    modes = {row["case"].split("/")[0] for row in run.results if row["case"].count("/") == 2}
    assert modes == {"loop", "follow-up", "live", "cancel", "non-streamed"}
    assert "routes:gemini (relay 1.2):" in run.output
    assert len(notes("started")) == len(routes)
    assert len({start["upstream"] for start in notes("started")}) == 1
    assert survivors() == []


def test_a_gateway_may_name_itself(run_pytest):
    run = run_pytest("--adapter=routes:named", "--adapter-case=openai-chat/plain-text")
    assert {(row["adapter"], row["outcome"]) for row in run.results} == {("my-relay", "passed")}


def test_the_suite_posts_as_the_official_sdks_do(run_pytest, notes, running):
    # These take seconds to import, which only the process that runs this test should pay.
    import anthropic
    import openai
    from google import genai
    from mistralai.client import Mistral

    routes = ["chat", "responses", "messages", "gemini", "mistral"]
    run_pytest(*(f"--adapter=routes:{route}" for route in routes), "--adapter-case=*/plain-text", "-k", "not streamed")
    ours = notes("requests")

    url, _ = running("never-asks")
    root, said = url.removesuffix("/v1"), [{"role": "user", "content": "Hi"}]
    with (
        openai.OpenAI(base_url=url, api_key="local") as gpt,
        anthropic.Anthropic(base_url=root, api_key="local") as claude,
        genai.Client(vertexai=False, api_key="local", http_options={"base_url": root}) as gemini,
        Mistral(server_url=root, api_key="local") as mistral,
    ):
        for ask in [
            lambda: gpt.chat.completions.create(model="any", messages=said, stream=True),
            lambda: gpt.responses.create(model="any", input=said, stream=True),
            lambda: claude.messages.create(model="any", messages=said, max_tokens=9, stream=True),
            lambda: list(gemini.models.generate_content_stream(model="any", contents="Hi")),
            lambda: mistral.chat.stream(model="any", messages=said),
        ]:
            with pytest.raises(Exception, match="no such key"):
                ask()

    def envelope(request):
        headers = {name.lower(): value for name, value in request["headers"].items()}
        names = ("authorization", "x-goog-api-key", "anthropic-version", "content-type")
        return request["path"], *(headers.get(name) for name in names), request["body"].get("stream")

    assert set(map(envelope, ours)) == set(map(envelope, notes("requests")[len(ours) :]))
    assert {request["headers"]["x-team"] for request in ours} == {"tests"}
    assert "local" in [request["headers"].get("x-api-key") for request in ours]  # as older releases send it
    assert ours[0]["body"]["stream_options"] == {"include_usage": True}
    assert "stream_options" not in ours[-1]["body"]  # Mistral refuses it


def test_each_way_of_going_wrong_breaks_its_rule(run_pytest):
    expected = {
        "hides_limit": ("openai-chat/length", ["honest-ending"]),
        "drops_index": ("openai-chat/one-call", ["well-formed"]),
        "refuses_results": ("loop/openai-chat/one-call", ["history-paired"]),
        "renames_calls": ("loop/openai-chat/one-call", ["state-returned"]),
        "drops_named_reasoning": ("loop/openai-chat/deepseek-reasoning-with-call", ["state-returned"]),
        "drops_thinking": ("loop/anthropic-messages/thinking-then-call", ["state-returned"]),
    }
    selected = cases(*(case for case, _ in expected.values()))
    run = run_pytest(*(f"--adapter=routes:{way}" for way in [*expected, "drops_reasoning"]), *selected)

    assert {way: (case, run.broken(case, f"routes:{way}")) for way, (case, _) in expected.items()} == expected
    assert run.broken("openai-chat/one-call", "routes:renames_calls") == []
    assert run.result("loop/openai-chat/one-call", "routes:renames_calls")["outcome"] == "passed"
    # The provider was not asked for the model whose reasoning this is.
    assert run.broken("loop/openai-chat/deepseek-reasoning-with-call", "routes:drops_reasoning") == []


def test_totals_count_though_the_reader_cannot_tell_what_they_include(run_pytest):
    case = "openai-chat/plain-text"
    run = run_pytest("--adapter=routes:adds_cache_counts", "--adapter=routes:miscounts", *cases(case))

    assert (run.broken(case, "routes:adds_cache_counts"), run.broken(case, "routes:miscounts")) == ([], ["usage-kept"])


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere loopback has one address")
def test_the_upstream_can_listen_on_another_address(run_pytest, notes):
    port = free_port()
    options = [f"--adapter-port={port}", "--adapter-listen=127.0.0.2"]
    run = run_pytest("--adapter=routes:chat", *options, *cases("openai-chat/one-call"))

    assert (outcomes(run), notes("started")[0]["upstream"]) == ({"passed"}, f"127.0.0.2:{port}")


def test_buffering_and_ignoring_a_cancel_break_only_streams_live(run_pytest):
    live, cancel = "live/openai-chat/text-before-a-pause", "cancel/openai-chat/answer-after-a-cancel"
    buffering = run_pytest("--adapter=routes:buffers", *cases(live, "openai-chat/one-call"), "--adapter-timeout=2")
    ignoring = run_pytest("--adapter=routes:ignores_cancel", *cases(cancel), "--adapter-timeout=2")

    assert (buffering.broken(live), buffering.broken("openai-chat/one-call")) == (["streams-live"], [])
    assert ignoring.broken(cancel) == ["streams-live"]


def test_an_irregularity_may_be_passed_on_but_not_added(run_pytest):
    selected = cases("openai-chat/index-missing", "openai-chat/finish-unknown-word")
    run = run_pytest("--adapter=routes:chat", "--adapter=routes:misspells_finish", *selected)

    assert [row["violations"] for row in run.results if row["adapter"] == "routes:chat"] == [[], []]
    violations = run.result("openai-chat/index-missing", "routes:misspells_finish")["violations"]
    assert [each["did"] for each in violations if each["invariant"] == "well-formed"] == [
        ["unknown-word: 'choices[].finish_reason'"]
    ]


def test_a_failure_shows_both_wires_and_can_be_a_baselines_and_a_cause(run_pytest):
    options = ["--adapter=routes:drops_index", *cases("openai-chat/one-call", "fuzz/openai-chat/turns")]
    run = run_pytest(*options, "--adapter-report=report.html")

    assert re.search(r"^wire in +wire out$", run.output, re.MULTILINE)
    assert re.search(r"^\d+>? +call 0 .* \d+> +call ", run.output, re.MULTILINE)
    assert '"tool_calls":[{"id":"call_1"' in "".join(run.result("openai-chat/one-call")["output"])
    assert "wireOut" in Path("report.html").read_text()
    assert "<p>1 gateway route on 2 " in Path("report.html").read_text()
    assert "Ticket" not in run.output + json.dumps(run.results)
    (violation,) = run.result("openai-chat/one-call")["violations"]
    assert run_pytest(options[0], f"--adapter-cause={violation['cause']}").broken("openai-chat/one-call") == [
        "well-formed"
    ]

    run_pytest(*options, "--adapter-baseline=known.json", "--adapter-baseline-update")
    known = run_pytest(*options, "--adapter-baseline=known.json")
    assert (known.status, outcomes(known)) == (0, {"known"})


def test_each_cause_of_a_fuzz_test_shows_the_output_of_its_own_stream(run_pytest):
    run = run_pytest("--adapter=routes:has_two_faults", *cases("fuzz/openai-chat/turns"))
    shown = re.findall(r"^wire in +wire out$(.*?)^A right client", run.output, re.MULTILINE | re.DOTALL)

    assert {wires.count("The server is overloaded.") for wires in shown} == {0, 2}  # on neither side, or on both


def test_a_late_request_is_never_taken_for_the_next_case(run_pytest, notes):
    run = run_pytest("--adapter=routes:asks_late", *cases("openai-chat/http-*", "openai-chat/plain-*"))

    assert outcomes(run) == {"passed"}
    assert [row["requests"] for row in run.results] == [[]] * len(run.results)
    assert set(notes("late")) == {404}


def test_under_xdist_each_worker_has_a_gateway_and_an_upstream(run_pytest, notes, survivors):
    run = run_pytest("-p", "xdist", "-n2", "--adapter=routes:asks_late", *cases("openai-chat/usage-*"))

    assert (run.status, outcomes(run)) == (0, {"passed"})
    assert len({start["upstream"] for start in notes("started")}) == len(notes("started")) == 2
    assert survivors() == []


def test_it_is_registered_like_an_adapter_and_needs_no_isolation(run_pytest, pytester, monkeypatch):
    folder = pytester.mkdir("relay-1.dist-info")
    (folder / "METADATA").write_text("Name: relay\nVersion: 1\n")
    (folder / "entry_points.txt").write_text("[llm_conformance.adapters]\nrelay = routes:chat\n")

    run = run_pytest("--adapter=relay", "--adapter-isolate", *cases("openai-chat/one-call"))
    assert run.result("openai-chat/one-call", "relay")["outcome"] == "passed"


def test_the_process_gets_its_port_and_no_credential(run_pytest, notes, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    run_pytest("--adapter=routes:chat", *cases("openai-chat/one-call"))

    (environment,) = (start["environment"] for start in notes("started"))
    assert KEY not in json.dumps(environment)
    assert notes("requests")[0]["headers"]["Host"] == f"127.0.0.1:{environment['RELAY_PORT']}"


def test_the_docs_command_judges_a_running_gateway(run_pytest, running, notes, pytester):
    pytester.makepyfile(test_own="def test_own(): assert False")
    url, port = running("hides-limit")
    options = [f"--adapter-gateway={url}", ROUTE, f"--adapter-port={port}"]
    given = [f"--adapter-key={KEY}", "--adapter-model=fast", f"--adapter-header=X-Auth-Token: {KEY[::-1]}"]
    run = run_pytest(*options, *given, *cases("openai-chat/length", "openai-chat/one-call"))

    assert run.broken("openai-chat/length", "openai-chat-over-openai-chat") == ["honest-ending"]
    assert "1 failed, 1 passed" in run.output
    request = notes("requests")[0]
    assert (request["headers"]["authorization"], request["body"]["model"]) == (f"Bearer {KEY}", "fast")
    assert request["headers"]["x-auth-token"] == KEY[::-1]
    shown = run.output + json.dumps(run.results)
    assert KEY not in shown
    assert KEY[::-1] not in shown
    assert all(option in run.result("openai-chat/length")["reproduce"] for option in options)

    in_a_loop = run_pytest(*options, "--adapter-features=tools, loop", *cases("loop/openai-chat/one-call"))
    assert outcomes(in_a_loop) == {"passed"}
