"""What the suite finds in real Node libraries. `make lint-node` installs them."""

import shlex
from pathlib import Path

import pytest

NODE = Path(__file__).parents[2] / "plugins/node"

pytestmark = [
    pytest.mark.toolchain("node"),
    pytest.mark.skipif(not (NODE / "vercel/node_modules").exists(), reason="`make matrix-vercel` installs the library"),
]


def command_for(adapter):
    return "--adapter-cmd=" + shlex.join(["node", str(NODE / f"{adapter}/adapter.mjs")])


def test_ai_refuses_its_own_history_after_a_whole_call_in_a_cut_turn(run_pytest):
    refused = [
        "follow-up/openai-chat/whole-call-then-cut-call",
        "follow-up/mistral-chat/whole-call-then-cut-call",
        "follow-up/openai-responses/incomplete-after-whole-call",
        "follow-up/anthropic-messages/length-after-whole-call",
    ]
    usable = "follow-up/openai-chat/answer-then-follow-up"

    run = run_pytest(command_for("vercel"), *(f"--adapter-case={case}" for case in [*refused, usable]))

    for case in refused:
        (charge,) = run.result(case, "vercel")["violations"]
        assert charge["invariant"] == "history-usable"
        assert "Tool result is missing" in charge["message"]
    assert (run.result(usable, "vercel")["outcome"], run.result(usable, "vercel")["violations"]) == ("passed", [])


def test_a_history_that_has_null_is_true_to_a_tool_that_ran_with_null(run_pytest):
    case = "loop/openai-chat/arguments-null-text"

    run = run_pytest(command_for("openai-node"), f"--adapter-case={case}")

    assert [charge["invariant"] for charge in run.result(case, "openai-node")["violations"]] == ["tool-input-whole"]
