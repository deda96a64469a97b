"""How a library of each language is installed, started, linted and upgraded."""

import hashlib
import importlib.metadata
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from abc import ABC, abstractmethod
from pathlib import Path
from typing import ClassVar

from llm_conformance.model.errors import UserError
from matrix import CHECKOUT

_QUOTED_LINES = 30


class Toolchain(ABC):
    """One library's folder. `root` is the checkout, or the copy in which `latest` changes the pins."""

    manifest: ClassVar[str]
    """The file that marks a folder as this language's."""
    programs: ClassVar[tuple[str, ...]]
    """What must be on the PATH."""

    def __init__(self, folder: Path, root: Path) -> None:
        self.folder = folder
        self.root = root
        self.name = folder.name.replace("_", "-")
        self.environment = root / "build/environments" / self.name

    @abstractmethod
    def inputs(self) -> list[Path]:
        """The files that `install` reads. It runs again when one has changed."""

    @abstractmethod
    def install(self) -> None:
        """Installs or builds the pinned versions."""

    @abstractmethod
    def adapter_option(self) -> tuple[str, str]:
        """The option and value that select the adapter, with paths from the root."""

    @abstractmethod
    def lint(self) -> None:
        """Runs the language's formatter and linter on the installed library's adapter, and changes nothing."""

    @abstractmethod
    def pin(self, newest: bool) -> None:
        """Writes the lock file for the manifest's versions, or moves both files to the newest releases."""

    def version_of(self, package: str) -> str | None:
        """The installed version of a package that a finding names."""
        return None

    @property
    def python(self) -> Path:
        """The interpreter that runs the suite."""
        return Path(sys.executable)

    def missing_programs(self) -> list[str]:
        return [program for program in self.programs if not shutil.which(program)]

    def digest(self) -> str:
        return hashlib.sha256(b"\0".join(path.read_bytes() for path in self.inputs())).hexdigest()

    def ensure_installed(self) -> None:
        stamp = self.environment / "installed"
        digest = self.digest()
        if not stamp.exists() or stamp.read_text("utf-8") != digest:
            stamp.unlink(missing_ok=True)
            self.environment.mkdir(parents=True, exist_ok=True)
            self.install()
            stamp.write_text(digest, "utf-8")

    def run(self, *command: str | Path, cwd: Path | None = None, **variables: str) -> str:
        """Runs a program, by default in the library's folder, and gives what it printed."""
        done = subprocess.run(
            command,
            cwd=cwd or self.folder,
            env=os.environ | variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if done.returncode:
            last_lines = (done.stdout + done.stderr).strip().splitlines()[-_QUOTED_LINES:]
            heading = f"`{shlex.join(map(str, command))}` exited with {done.returncode}"
            raise UserError("\n".join([heading, *last_lines]))
        return done.stdout


class Python(Toolchain):
    """A virtual environment, which has the suite too if the folder has an adapter. A gateway needs none."""

    manifest = "requirements.txt"
    programs = ()

    @property
    def has_suite(self) -> bool:
        return (self.folder / "adapter.py").exists()

    @property
    def python(self) -> Path:
        return self.environment / "bin/python" if self.has_suite else super().python

    @property
    def site_packages(self) -> str:
        return sysconfig.get_path("purelib", "venv", {"base": self.environment})

    def inputs(self) -> list[Path]:
        return [self.folder / self.manifest, self.folder / "constraints.txt"]

    def install(self) -> None:
        suite = [f"--editable={CHECKOUT}"] if self.has_suite else []
        pins = [f"--requirements={self.manifest}", "--constraints=constraints.txt"]
        shutil.rmtree(self.environment)
        self._uv("venv", f"--python={sys.executable}", self.environment)
        self._uv("pip", "install", f"--python={self.environment}", *pins, *suite)

    def adapter_option(self) -> tuple[str, str]:
        return "--adapter", self.name

    def lint(self) -> None:
        """`make lint` has ruff, and mypy without the library's types."""
        if not self.has_suite:
            return
        options = ["--config-file=", "--strict", "--explicit-package-bases", f"--python-executable={self.python}"]
        sources = os.pathsep.join([str(CHECKOUT / "conformance"), str(CHECKOUT / "plugins")])
        cache = f"--cache-dir={self.environment / 'mypy'}"
        adapter = self.folder / "adapter.py"
        self.run(sys.executable, "-m", "mypy", *options, cache, adapter, cwd=CHECKOUT, MYPYPATH=sources)

    def pin(self, newest: bool) -> None:
        manifest = self.folder / self.manifest
        if newest:  # a lower bound, so that a release that cannot be resolved is not traded for an older one
            manifest.write_text(manifest.read_text("utf-8").replace("==", ">="), "utf-8")
        suite = [CHECKOUT / "pyproject.toml"] if self.has_suite else []
        options = ["--no-header", "--no-annotate", "--output-file=constraints.txt", *(["--upgrade"] if newest else [])]
        self._uv("pip", "compile", f"--python={sys.executable}", self.manifest, *suite, *options)
        if newest:
            locked = dict(line.split("==") for line in (self.folder / "constraints.txt").read_text("utf-8").split())
            bound = re.compile(r"^([\w.-]+)(\[.*\])?>=.*$", re.MULTILINE)
            text = bound.sub(lambda m: f"{m[1]}{m[2] or ''}=={locked[m[1]]}", manifest.read_text("utf-8"))
            manifest.write_text(text, "utf-8")

    def version_of(self, package: str) -> str | None:
        found = importlib.metadata.distributions(name=package, path=[self.site_packages])
        return next((distribution.version for distribution in found), None)

    def _uv(self, *arguments: str | Path) -> None:
        self.run(sys.executable, "-m", "uv", "--quiet", *arguments)


class Node(Toolchain):
    """Node looks for packages beside the file that imports them, so they are installed in the library's folder."""

    manifest = "package.json"
    programs = ("node", "npm")

    def inputs(self) -> list[Path]:
        return [self.folder / self.manifest, self.folder / "package-lock.json"]

    def install(self) -> None:
        self._npm("ci")

    def ensure_installed(self) -> None:
        if not (self.folder / "node_modules").exists():
            shutil.rmtree(self.environment, ignore_errors=True)
        super().ensure_installed()

    def adapter_option(self) -> tuple[str, str]:
        return "--adapter-cmd", f"node {self.folder.relative_to(self.root)}/adapter.mjs"

    def lint(self) -> None:
        linters = Node(CHECKOUT / "plugins/node", CHECKOUT)
        linters.ensure_installed()
        programs = linters.folder / "node_modules/.bin"
        self.run(programs / "biome", "check", ".")
        if (self.folder / "adapter.mjs").exists():
            project = {
                "extends": str(linters.folder / "tsconfig.json"),
                "compilerOptions": {"typeRoots": [str(linters.folder / "node_modules/@types")]},
                "files": [str(self.folder / "adapter.mjs")],
            }
            (self.environment / "tsconfig.json").write_text(json.dumps(project), "utf-8")
            self.run(programs / "tsc", "--project", self.environment)

    def pin(self, newest: bool) -> None:
        packages = json.loads((self.folder / self.manifest).read_bytes())["dependencies"] if newest else []
        if newest:
            (self.folder / "package-lock.json").unlink()
        options = ["--package-lock-only", "--save-exact", "--omit-lockfile-registry-resolved"]
        self._npm("install", *options, *(f"{package}@latest" for package in packages))

    def version_of(self, package: str) -> str | None:
        manifest = self.folder / "node_modules" / package / "package.json"
        return str(json.loads(manifest.read_bytes())["version"]) if manifest.exists() else None

    def _npm(self, *arguments: str) -> None:
        self.run("npm", *arguments, "--ignore-scripts", "--no-audit", "--no-fund")


class Go(Toolchain):
    """A module of its own. Nothing here sets a build flag, so every step shares what Go's cache has compiled."""

    manifest = "go.mod"
    programs = ("go", "gofmt")
    staticcheck = "honnef.co/go/tools/cmd/staticcheck@v0.8.2"

    def inputs(self) -> list[Path]:
        sources = [*self.folder.glob("*.go"), *self.folder.parent.glob("harness/*.go")]
        return [self.folder / self.manifest, self.folder / "go.sum", *sorted(sources)]

    def install(self) -> None:
        self.run("go", "build", "-o", self.environment / "adapter", ".")

    def adapter_option(self) -> tuple[str, str]:
        return "--adapter-cmd", str(self.environment.relative_to(self.root) / "adapter")

    def lint(self) -> None:
        if unformatted := self.run("gofmt", "-l", ".", "../harness").split():
            raise UserError(f"gofmt would change {', '.join(unformatted)}", f"Run `gofmt -w` in {self.folder}.")
        packages = [".", "llmconformance/harness"]
        self.run("go", "vet", *packages)
        self.run("go", "run", self.staticcheck, *packages)

    def pin(self, newest: bool) -> None:
        """A new major version has another import path, so `newest` stays within the pinned one."""
        if newest:
            manifest = json.loads(self.run("go", "mod", "edit", "-json"))
            direct = {module["Path"] for module in manifest["Require"] if not module.get("Indirect")}
            local = {replacement["Old"]["Path"] for replacement in manifest["Replace"]}
            self.run("go", "get", *(f"{module}@upgrade" for module in sorted(direct - local)))
        self.run("go", "mod", "tidy")


class Rust(Toolchain):
    """A package of its own, with the harness as a module. Every build in a checkout shares what Cargo has compiled."""

    manifest = "Cargo.toml"
    programs = ("cargo",)
    target = CHECKOUT / "build/environments/cargo-target"

    def inputs(self) -> list[Path]:
        sources = [*self.folder.glob("*.rs"), *self.folder.parent.glob("harness/*.rs")]
        return [self.folder / self.manifest, self.folder / "Cargo.lock", *sorted(sources)]

    def install(self) -> None:
        self._build()
        shutil.copy(self.target / "debug" / self.name, self.environment / "adapter")

    def adapter_option(self) -> tuple[str, str]:
        return "--adapter-cmd", str(self.environment.relative_to(self.root) / "adapter")

    def lint(self) -> None:
        """Clippy runs as the compiler of a build, since `cargo clippy` would check every dependency anew."""
        self.run("cargo", "fmt", "--check")
        self._build(RUSTC_WORKSPACE_WRAPPER="clippy-driver", CLIPPY_ARGS="-Dwarnings")

    def pin(self, newest: bool) -> None:
        """`newest` moves the versions that the manifest pins with `=`."""
        if not newest:
            self.run("cargo", "update", "--workspace")
            return
        manifest = self.folder / self.manifest
        pinned = manifest.read_text("utf-8")
        manifest.write_text(pinned.replace('"=', '">='), "utf-8")
        # A release that needs a newer compiler is not to be traded for an older one.
        self.run("cargo", "update", CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS="allow")
        exact = re.compile(r'^([\w-]+)(.*"=)[^"]+', re.MULTILINE)
        manifest.write_text(exact.sub(lambda m: f"{m[1]}{m[2]}{self.version_of(m[1])}", pinned), "utf-8")

    def version_of(self, package: str) -> str | None:
        locked = tomllib.loads((self.folder / "Cargo.lock").read_text("utf-8"))["package"]
        return next((crate["version"] for crate in locked if crate["name"] == package), None)

    def _build(self, **variables: str) -> None:
        self.run("cargo", "build", "--locked", f"--target-dir={self.target}", cwd=self.folder, **variables)


class Java(Toolchain):
    """Maven fetches the jars, and javac compiles the folder's files with the harness."""

    manifest = "pom.xml"
    programs = ("java", "javac", "mvn")
    quick_start = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC")
    """Spares a JVM that runs for seconds the cost of its optimising compiler."""
    copy_jars = "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy-dependencies"
    upgrade = "org.codehaus.mojo:versions-maven-plugin:2.23.0:use-latest-releases"

    def inputs(self) -> list[Path]:
        return [self.folder / self.manifest, *self._sources()]

    def install(self) -> None:
        shutil.rmtree(self.environment)
        self._maven(self.copy_jars, f"-DoutputDirectory={self.environment / 'jars'}")
        self._compile()

    def adapter_option(self) -> tuple[str, str]:
        environment = self.environment.relative_to(self.root)
        class_path = os.pathsep.join([f"{environment}/classes", f"{environment}/jars/*"])
        return "--adapter-cmd", shlex.join(["java", *self.quick_start, "-cp", class_path, "conformance.Adapter"])

    def lint(self) -> None:
        self._maven("--file=..", "spotless:check")
        self._compile("-Xlint:all,-path", "-Werror")  # `path` is about the manifests of the jars

    def pin(self, newest: bool) -> None:
        """Maven has no lock file: exact versions always resolve alike. A version with a hyphen is a preview."""
        if newest:
            self._maven(self.upgrade, "-DgenerateBackupPoms=false", "-Dmaven.version.ignore=.*-.*")

    def version_of(self, package: str) -> str | None:
        jars = (self.environment / "jars").glob(f"{package}-[0-9]*.jar")
        return next((jar.stem.removeprefix(f"{package}-") for jar in jars), None)

    def _sources(self) -> list[Path]:
        return sorted([*self.folder.glob("*.java"), *self.folder.parent.glob("harness/*.java")])

    def _compile(self, *options: str) -> None:
        jvm = [f"-J{option}" for option in self.quick_start]
        paths = ["-cp", f"{self.environment}/jars/*", "-d", f"{self.environment}/classes"]
        self.run("javac", *jvm, "-encoding", "UTF-8", "-proc:none", *paths, *options, *self._sources())

    def _maven(self, *arguments: str) -> None:
        jvm = " ".join([*self.quick_start, os.environ.get("MAVEN_OPTS", "")])
        self.run("mvn", "--batch-mode", "--quiet", *arguments, MAVEN_OPTS=jvm)


TOOLCHAINS: list[type[Toolchain]] = [Python, Node, Go, Rust, Java]
