"""Credentials in a library's words and in the environment. All are made up."""

import os

import pytest

from llm_conformance.credentials import DUMMY_KEY, mask_credentials
from llm_conformance.subjects.environment import sealed_environment

RANDOM = "Zq7Lw2Vn9Rk4Tb6Yh1Mc8Jd3Fg5Ps0Wx"


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("401 for Bearer {}, try again", f"sk-proj-{RANDOM}"),
        ("Headers({{'authorization': 'Bearer {}'}})", RANDOM),
        ("[(b'x-api-key', b'{}')]", RANDOM),
        ("Authorization: Bearer {}.", f"12345678:{RANDOM}|abc"),
        ("GET https://x.example/a?key={}&alt=sse", RANDOM),
        ("postgres://app:{}@db/x", "P@ssw0rd/Xyz#77"),
        ("curl -u bob:{} -d x", "Tr0ub4dor3xyz"),
        ('{{"password": "{}", "user": "bob"}}', 'correct horse \\"battery\\" it\'s'),
        ('{{"password": {}}}', "12345678"),
        ("password={} next", "$up3r;s(ecret)&more"),
        ("The password is {}.", "hunter2!x"),
        ("aws_secret_access_key = {}", f"ab/cd+{RANDOM}"),
        ("Project `{}` has no access", f"proj_{RANDOM}"),
        ("token {}.", f"eyJhbGciOiJkaXIifQ..{RANDOM}.abc.def"),
    ],
)
def test_a_credential_is_masked_whole(text, secret):
    assert mask_credentials(text.format(secret)) == text.format("***")


def test_a_credential_is_masked_where_it_is_repeated_without_its_label():
    assert mask_credentials(f"{RANDOM} was refused (api_key={RANDOM})") == "*** was refused (api_key=***)"


@pytest.mark.parametrize(
    "text",
    [
        f"Bearer {DUMMY_KEY}",
        "KeyError: 'completion_tokens_details'",
        "http://127.0.0.1:40123/replay-1/@scope/pkg",
        "docker run -u 1000:1000 image",
        'api_key="YOUR_API_KEY", password="$DB_PASSWORD", secret="<secret>"',
        "password=None, max_tokens=12345678",
        "Unexpected token 'x' in JSON at position 12345678",
    ],
)
def test_other_text_stays(text):
    assert mask_credentials(text) == text


def sealed(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    before = dict(os.environ)
    with sealed_environment():
        inside = dict(os.environ)
    assert dict(os.environ) == before
    return inside


@pytest.mark.parametrize(
    "name",
    [
        *("AWS_SECRET_ACCESS_KEY", "AWS_ACCESS_KEY_ID", "AWS_BEARER_TOKEN_BEDROCK", "AZURE_OPENAI_KEY", "GITHUB_TOKEN"),
        *("OPENAIKEY", "SMTP_PW", "API_BEARER"),
        *("OPENAI_API_KEY_2", "PGPASSWORD", "MYSQL_PWD", "npm_config__authToken", "ACME_APIKEY", "AZURE_CLIENT_SECRET"),
    ],
)
def test_a_secret_is_known_by_the_kind_of_its_name_and_masked_afterwards(monkeypatch, name):
    value = f"plain {name.lower()[::-1]} words"

    assert sealed(monkeypatch, name, value)[name] == DUMMY_KEY
    assert mask_credentials(f"refused {value}!") == "refused ***!"


@pytest.mark.parametrize(
    "name",
    [
        *("AWS_WEB_IDENTITY_TOKEN_FILE", "AWS_CONTAINER_CREDENTIALS_FULL_URI", "AWS_PROFILE", "IDENTITY_ENDPOINT"),
        *("SSH_AUTH_SOCK", "OTEL_EXPORTER_OTLP_HEADERS", "SENTRY_DSN", "https_proxy"),
    ],
)
def test_a_way_to_a_secret_is_unset(monkeypatch, tmp_path, name):
    assert name not in sealed(monkeypatch, name, str(tmp_path))


def test_a_password_inside_another_variable_is_replaced(monkeypatch):
    inside = sealed(monkeypatch, "DATABASE_URL", "postgres://app:Tr0ub4dor@db/x")

    assert inside["DATABASE_URL"] == f"postgres://app:{DUMMY_KEY}@db/x"
    assert mask_credentials("login with Tr0ub4dor failed") == "login with *** failed"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("MAX_TOKENS", "100000000"),
        ("MAX_TOKEN_COUNT", "4096"),
        ("AUTH_MODE", "local"),
        ("HF_HUB_DISABLE_IMPLICIT_TOKEN", "1"),
        ("TIKTOKEN_CACHE_DIR", "/var/cache/tiktoken"),
        ("TOKENIZERS_PARALLELISM", "false"),
        ("GIT_AUTHOR_NAME", "Somebody Else"),
        ("PWD", "/home/somebody"),
        ("OLDPWD", "/home/somebody"),
    ],
)
def test_a_setting_stays(monkeypatch, name, value):
    assert sealed(monkeypatch, name, value)[name] == value
    assert mask_credentials(value) == value


def test_a_word_that_stands_for_an_unused_key_is_not_masked(monkeypatch):
    assert sealed(monkeypatch, "GROQ_API_KEY", "testing")["GROQ_API_KEY"] == DUMMY_KEY
    assert mask_credentials("testing a stream") == "testing a stream"


def test_cloud_sdks_get_no_credential_file_and_no_metadata_service(monkeypatch, tmp_path):
    inside = sealed(monkeypatch, "GOOGLE_APPLICATION_CREDENTIALS", str(tmp_path / "account.json"))

    files = ["GOOGLE_APPLICATION_CREDENTIALS", "AWS_SHARED_CREDENTIALS_FILE", "AWS_CONFIG_FILE", "HF_TOKEN_PATH"]
    assert {inside[name] for name in files} == {os.devnull}
    assert inside["AWS_EC2_METADATA_DISABLED"] == inside["NO_GCE_CHECK"] == "true"
    assert inside["METADATA_SERVER_DETECTION"] == "none"
    assert inside["AZURE_TOKEN_CREDENTIALS"] == "EnvironmentCredential"


@pytest.mark.parametrize("name", ["OPENAI_API_KEYS", "GH_TOKENS", "DB_PASSWORDS"])
def test_each_secret_of_a_list_is_replaced_and_masked(monkeypatch, name):
    assert sealed(monkeypatch, name, "opensesame1,opensesame2")[name] == f"{DUMMY_KEY},{DUMMY_KEY}"
    assert mask_credentials("refused opensesame2") == "refused ***"
