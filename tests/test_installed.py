"""The main job, as the README gives it: on the shipped adapters, the example, and a wheel outside the checkout."""

import os
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest

from llm_conformance.fuzz.properties import PROPERTIES
from llm_conformance.model.modes import id_in_mode, modes_of
from llm_conformance.transcripts.corpus import Corpus
from sweeps import sampled

ROOT = Path(__file__).parents[1]


def ids_in_all_modes():
    return [id_in_mode(case.id, mode) for case in Corpus().select([]) for mode in modes_of(case.transcript)]


def test_reference_and_the_example_pass_every_case_with_no_baseline(run_pytest):
    run = run_pytest("--adapter=reference", "--adapter=mypkg", "--adapter-strict", "--adapter-fuzz=0")
    assert run.status == 0
    passed = {row["case"] for row in run.results if row["adapter"] == "reference" and row["outcome"] == "passed"}
    assert passed == set(ids_in_all_modes())


@pytest.mark.parametrize("name", sampled(PROPERTIES))
def test_reference_and_the_example_pass_every_fuzz_test(run_pytest, name):
    run = run_pytest("--adapter=reference", "--adapter=mypkg", "--adapter-strict", f"--adapter-case=fuzz/*/{name}")
    assert (run.status, run.result(f"fuzz/gemini/{name}", "reference")["outcome"]) == (0, "passed")


def test_the_openai_sdk_fails_just_what_its_baseline_knows(run_pytest):
    """On a few cases. The matrix runs them all."""
    baseline = ROOT / "plugins/llm_conformance_adapters/openai/baseline.json"
    run = run_pytest("--adapter=openai", f"--adapter-baseline={baseline}", "--adapter-case=openai-*/e*")
    assert (run.status, run.result("openai-chat/empty-body")["outcome"]) == (0, "known")


def test_the_wheel_works_in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)

    def succeed(*command, **keys):
        done = subprocess.run(command, capture_output=True, text=True, **keys)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    for project in (ROOT, ROOT / "plugins/example"):
        succeed(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path / "dist", cwd=project)
    (wheel,) = (tmp_path / "dist").glob("pytest_llm_conformance-*.whl")
    names = zipfile.ZipFile(wheel).namelist()
    packages = {name.partition("/")[0] for name in names if ".dist-info" not in name}
    assert packages == {"llm_conformance", "llm_conformance_adapters"}
    assert {"llm_conformance/py.typed", "llm_conformance/bundled/node/harness.mjs"} <= set(names)
    assert {f"llm_conformance/bundled/corpus/{case_id}.yaml" for case_id in Corpus().ids} <= set(names)

    # A new environment that borrows the dependencies, but not the .pth files that lead to the checkout.
    venv.create(tmp_path / "venv")
    python = tmp_path / "venv/bin/python"
    succeed(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", *(tmp_path / "dist").iterdir())
    (site_packages,) = tmp_path.glob("venv/lib/*/site-packages")
    (site_packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    (empty := tmp_path / "empty").mkdir()
    where = succeed(python, "-c", "from llm_conformance.transcripts.corpus import SHIPPED; print(SHIPPED)", cwd=empty)
    assert where.startswith(str(site_packages))

    succeed(python.with_name("llm-conformance"), "harness", "go", "copied", "--adapters", cwd=empty)
    assert (empty / "copied/harness/harness.go").exists()
    assert (empty / "copied/adapters/harness/go.mod").exists()

    options = ["-p", "llm_conformance", "--adapter=reference", "--adapter=mypkg", "--adapter-report=page.html"]
    environment = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    output = succeed(python, "-m", "pytest", *options, "--adapter-case=*/one-call", cwd=empty, env=environment)
    assert f"): {sum(name.endswith('/one-call') for name in ids_in_all_modes())} passed, 0 failed" in output

    options = ["-p", "llm_conformance", "--adapter=mypkg-gateway", "--adapter-case=openai-chat/plain-*"]
    assert "): 2 passed, 0 failed" in succeed(python, "-m", "pytest", *options, cwd=empty, env=environment)
