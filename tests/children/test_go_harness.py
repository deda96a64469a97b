"""The Go adapter in the manual works as it is written. test_harnesses.py has what every harness must do."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner

from llm_conformance.cli import main

DOCS = Path(__file__).parents[2] / "docs/any-language.md"
LIBRARY = """
package mylibrary

import ("bufio"; "bytes"; "context"; "encoding/json"; "net/http")

type Client struct { BaseURL, APIKey string; HTTP *http.Client }

func (c Client) Stream(_ context.Context, _, _ string, onText func(string)) (reason string, err error) {
    response, err := c.HTTP.Post(c.BaseURL+"/chat/completions", "", nil)
    if err != nil { return "", err }
    for lines := bufio.NewScanner(response.Body); lines.Scan(); {
        var chunk struct { Choices []struct { Delta struct{ Content string }; Finish_reason string } }
        json.Unmarshal(bytes.TrimPrefix(lines.Bytes(), []byte("data:")), &chunk)
        for _, choice := range chunk.Choices { onText(choice.Delta.Content); reason += choice.Finish_reason }
    }
    return reason, nil
}
"""


@pytest.mark.toolchain
@pytest.mark.skipif(not shutil.which("go"), reason="go is not installed")
@pytest.mark.parametrize("options", [[], ["--adapters"]], ids=["alone", "beside the shipped adapters"])
def test_the_documented_adapter_passes(run_pytest, options):
    Path("go.mod").write_text("module example.com/mylibrary\n\ngo 1.21\n")
    Path("library.go").write_text(LIBRARY)
    CliRunner().invoke(main, ["harness", "go", "conformance", *options])
    Path("conformance/main.go").write_text(re.search(r"```go\n(.*?)```", DOCS.read_text(), re.DOTALL)[1])
    subprocess.run(["go", "build", "-o", "adapter", "./conformance"], check=True)

    run = run_pytest("--adapter-cmd=./adapter", "--adapter-case=openai-chat/plain-text")
    assert run.result("openai-chat/plain-text", "mine")["outcome"] == "passed"
