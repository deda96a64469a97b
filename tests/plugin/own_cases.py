import pytest

OWN = ("--adapter-corpus=own", "--adapter-case=*/own-*")
HELLO, OVERLOADED = "openai-chat/own-hello", "openai-chat/own-overloaded"


def samples(*names):
    return [f"--adapter=samples:{name}" for name in names]


def assert_no_traceback(run):
    assert "Traceback" not in run.output
    assert "conformance/llm_conformance" not in run.output


either_way = pytest.mark.parametrize("way", [[], ["--adapter-isolate"]], ids=["in-process", "isolated"])
