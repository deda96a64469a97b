PYTHON ?= python3
BIN := .venv/bin
INSTALLED := node_modules/.package-lock.json
NODE_MODULES := plugins/node/$(INSTALLED)
# Two of the plugins that the tests install would shuffle the cases and print a warning.
RUN := $(BIN)/llm-conformance run -q -p no:randomly -p no:asyncio
ADAPTERS := plugins/llm_conformance_adapters

.PHONY: demo test test-rest test-oldest lint lint-node mutants causes matrix latest proof bench

# The SDK waits for the socket to close, so the case that leaves it open would take a whole time limit.
# The baseline does not cover the cases that no maintainer has reviewed yet.
demo: .venv/has-openai
	$(RUN) --adapter=openai --adapter-baseline=$(ADAPTERS)/openai/baseline.json -rx --disable-warnings \
		-k "not socket-open $$($(BIN)/python -m matrix unreviewed | sed 's/^/and not /' | tr '\n' ' ')"

test: .venv/has-dev
	$(BIN)/pytest --numprocesses=auto --dist=worksteal -m 'not toolchain and not exhaustive and not slow'

test-rest: .venv/has-dev
	$(BIN)/pytest --numprocesses=auto --dist=worksteal -m 'toolchain or exhaustive or slow'

# The plugin's tests again, on the oldest versions that pyproject.toml allows.
test-oldest: .venv/has-dev build/oldest/ready
	PYTHON_UNDER_TEST=$(CURDIR)/build/oldest/bin/python $(BIN)/pytest --numprocesses=auto --dist=worksteal tests/plugin

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/llm-conformance lint

lint-node: $(NODE_MODULES)
	npm --prefix=plugins/node run lint

mutants: .venv/has-dev
	cd tests && ../$(BIN)/python -m mutants

causes: .venv/has-dev
	cd tests && ../$(BIN)/python -m mutants.causes

# Every library and gateway in plugins/ against its baseline, or those in LIBRARIES. Then the page, the list of findings
# and a script for each of the worst.
matrix: .venv/has-dev
	$(BIN)/python -m matrix run $(LIBRARIES)
	$(BIN)/python -m matrix page
	$(BIN)/python -m findings

# `make matrix-vercel ARGS=--adapter-baseline-update` rewrites one baseline.
matrix-%: .venv/has-dev
	$(BIN)/python -m matrix run $* -- $(ARGS)

latest: .venv/has-dev
	$(BIN)/python -m matrix latest $(LIBRARIES)

proof: .venv/has-dev
	$(BIN)/python -m proof

bench: .venv/has-dev
	$(BIN)/python benchmarks/ratios.py

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/has-%: pyproject.toml constraints.txt $(wildcard $(ADAPTERS)/*/requirements.txt) | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint=constraints.txt --editable='.[$*]' --editable=plugins/example
	touch $@

build/oldest/ready: pyproject.toml tests/requirements-oldest.txt
	$(PYTHON) -m venv build/oldest
	build/oldest/bin/pip install --quiet --requirement=tests/requirements-oldest.txt --editable=. --editable=plugins/example
	touch $@

%/$(INSTALLED): %/package-lock.json
	npm --prefix=$* ci --ignore-scripts --no-audit --no-fund
