import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from commands.streams import DONE, chunk, saved

TESTS = Path(__file__).parents[1]


@pytest.mark.toolchain("curl", "git")
def test_the_guides_commands_lead_to_a_committed_case(cli, start, tmp_path):
    stream = chunk(content="Good ") + chunk(content="morning, ") * 20 + chunk("stop") + chunk(content="Paris") + DONE
    cli("import", "-", "--out=acme.yaml", stdin=stream)
    _, base_url = start("serve", "acme.yaml", "--port=0")
    Path("request.json").write_text("{}")
    environment = {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "PYTHONPATH": str(TESTS),
        "BASE_URL": base_url,
        "API_KEY": "opensesame",
        "ADAPTER": "commands.faulty:stream",
    }

    def shell(script):
        done = subprocess.run(["sh", "-ec", script], env=environment, capture_output=True, text=True)
        assert done.returncode == 0, (script, done.stderr)
        return done.stdout

    shell("git init && git config user.name Contributor && git config user.email contributor@example.com")
    curl, record, *rest = re.findall(r"```sh\n(.*?)```", (TESTS.parent / "CONTRIBUTING.md").read_text(), re.DOTALL)
    proxy, environment["BASE_URL"] = start(*shlex.split(record.replace("$BASE_URL", base_url))[1:])
    for script in (curl, *rest):
        shell(script)
    proxy.terminate()
    proxy.wait()

    (committed,) = shell("git ls-tree -r --name-only HEAD").split()
    assert (len(saved(committed).wire.frames), saved(committed).expect.text) == (4, "Xxxx Xxxxx")
    (caught,) = (tmp_path / "caught").iterdir()
    assert saved(caught).wire == saved("long.yaml").wire
