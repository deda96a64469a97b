"""In the sealed environment, an AWS client finds dummy keys at once, whatever the machine has."""

import json
import os
import subprocess
import sys

import pytest

from llm_conformance.credentials import DUMMY_KEY
from llm_conformance.subjects.environment import sealed_environment

REAL_LOOKING = "planted-" * 4
# Its hook refuses each connection, look-up and command, so that even a broken seal reaches nothing.
PROBE = """
import json, os, sys
import botocore.session

touched = []
def watch(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "subprocess.Popen") and "uname" not in str(arguments):
        touched.append(event)
        raise OSError("refused")
    if event == "open" and str(arguments[0]).startswith(os.environ["HOME"]):
        touched.append(str(arguments[0]))
sys.addaudithook(watch)

session = botocore.session.Session()
client = session.create_client("bedrock-runtime")
keys = session.get_credentials()
found = [keys.method, keys.access_key, keys.secret_key, client.meta.region_name, session.profile]
print(json.dumps({"found": found, "touched": touched}))
"""


@pytest.fixture
def machine_with_credentials(monkeypatch, tmp_path):
    (tmp_path / ".aws").mkdir()
    keys = f"aws_access_key_id={REAL_LOOKING}\naws_secret_access_key={REAL_LOOKING}\n"
    (tmp_path / ".aws/credentials").write_text(f"[default]\n{keys}[work]\n{keys}")
    (tmp_path / ".aws/config").write_text("[profile work]\nregion=eu-west-3\ncredential_process=false\n")
    (tmp_path / "token").write_text(REAL_LOOKING)
    for name in [name for name in os.environ if name.startswith("AWS_")]:
        monkeypatch.delenv(name)
    settings = {
        "HOME": tmp_path,
        "AWS_PROFILE": "work",
        "AWS_CONFIG_FILE": tmp_path / ".aws/config",
        "AWS_CREDENTIAL_FILE": tmp_path / ".aws/credentials",
        "AWS_ROLE_ARN": "arn:aws:iam::111122223333:role/planted",
        "AWS_WEB_IDENTITY_TOKEN_FILE": tmp_path / "token",
        "AWS_CONTAINER_CREDENTIALS_RELATIVE_URI": "/planted",
        "AWS_DEFAULTS_MODE": "auto",  # with which a client asks the metadata service for the region
        "AWS_EC2_METADATA_DISABLED": "false",
        "AWS_ENDPOINT_URL_STS": "http://sts.invalid",
    }
    for name, value in settings.items():
        monkeypatch.setenv(name, str(value))


def test_botocore_gets_dummy_keys_and_looks_nowhere(machine_with_credentials):
    with sealed_environment():
        probe = subprocess.run([sys.executable, "-c", PROBE], capture_output=True, text=True, check=False)

    assert probe.returncode == 0, probe.stderr
    assert json.loads(probe.stdout) == {"found": ["env", DUMMY_KEY, DUMMY_KEY, "us-east-1", None], "touched": []}


CHILD = """
import json, os, sys
json.dump({name: value for name, value in os.environ.items() if name.startswith("AWS_")}, open(sys.argv[1], "w"))
"""


def test_a_child_gets_no_other_setting_of_aws(machine_with_credentials, run_pytest, tmp_path):
    (tmp_path / "child.py").write_text(CHILD)

    run_pytest(f"--adapter-cmd={sys.executable} {tmp_path / 'child.py'} {tmp_path / 'seen.json'}")

    assert json.loads((tmp_path / "seen.json").read_text()) == {
        "AWS_ACCESS_KEY_ID": DUMMY_KEY,
        "AWS_SECRET_ACCESS_KEY": DUMMY_KEY,
        "AWS_REGION": "us-east-1",
        "AWS_DEFAULT_REGION": "us-east-1",
        "AWS_SHARED_CREDENTIALS_FILE": "/dev/null",
        "AWS_CONFIG_FILE": "/dev/null",
        "AWS_EC2_METADATA_DISABLED": "true",
    }
