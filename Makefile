PYTHON ?= python3
BIN := .venv/bin
PYTHON_ADAPTERS := openai anthropic google-genai mistralai litellm langchain pydantic-ai openai-agents
NODE_ADAPTERS := tanstack opencode vercel openai-node
# FOLDER-FUNCTION is that function in plugins/gateways/FOLDER/routes.py, where the folder has underscores for hyphens.
PYTHON_GATEWAYS := litellm-proxy-messages litellm-proxy-responses litellm-proxy-chat

NODE_GATEWAYS := claude-code-router-messages portkey-chat
GATEWAYS := $(PYTHON_GATEWAYS) $(NODE_GATEWAYS)
INSTALLED := node_modules/.package-lock.json
NODE_MODULES := plugins/node/$(INSTALLED)
# Two of the plugins that the tests install would shuffle the cases and print a warning.
RUN := $(BIN)/llm-conformance run -q -p no:randomly -p no:asyncio
RUNS := $(addprefix matrix-,$(PYTHON_ADAPTERS) $(NODE_ADAPTERS) $(GATEWAYS))

.PHONY: demo test test-all test-oldest lint lint-node mutants causes matrix $(RUNS) proof bench

# The SDK waits for the socket to close, so the case that leaves it open would take a whole time limit.
demo: .venv/has-openai
	$(RUN) --adapter=openai --adapter-baseline=baselines/openai.json -rx --disable-warnings -k 'not socket-open'

test: .venv/has-dev
	$(BIN)/pytest --numprocesses=auto --dist=worksteal -m 'not toolchain and not exhaustive'

test-all: .venv/has-dev
	$(BIN)/pytest --numprocesses=auto --dist=worksteal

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

# Every shipped adapter and gateway against its baseline, then the list of findings and a script for each of the worst.
# `make matrix-vercel ARGS=--adapter-baseline-update` rewrites one baseline.
matrix: $(RUNS)
	$(BIN)/llm-conformance report $(RUNS:matrix-%=build/matrix/%.json) --out=build/matrix.html --force
	$(BIN)/python -m findings $(RUNS:matrix-%=build/matrix/%.json)

$(RUNS): matrix-%: .venv/has-dev
	$(RUN) $(ADAPTER) --adapter-baseline=baselines/$*.json --adapter-report=build/matrix/$*.json $(ARGS)
$(PYTHON_ADAPTERS:%=matrix-%): ADAPTER = --adapter=$*
$(NODE_ADAPTERS:%=matrix-%): ADAPTER = --adapter-cmd='node plugins/node/adapters/$*.mjs'
$(NODE_ADAPTERS:%=matrix-%): $(NODE_MODULES)

function = $(lastword $(subst -, ,$1))
folder = $(subst -,_,$(1:%-$(call function,$1)=%))
$(GATEWAYS:%=matrix-%): ADAPTER = --adapter=plugins.gateways.$(call folder,$*).routes:$(call function,$*)
$(foreach each,$(PYTHON_GATEWAYS),$(eval matrix-$(each): build/gateways/$(call folder,$(each))/ready))
$(foreach each,$(NODE_GATEWAYS),$(eval matrix-$(each): plugins/gateways/$(call folder,$(each))/$(INSTALLED)))

proof: .venv/has-dev
	$(BIN)/python -m proof

bench: .venv/has-dev
	$(BIN)/python benchmarks/ratios.py

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/has-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint=constraints.txt --editable='.[$*]' --editable=plugins/example
	touch $@

build/oldest/ready: pyproject.toml tests/requirements-oldest.txt
	$(PYTHON) -m venv build/oldest
	build/oldest/bin/pip install --quiet --requirement=tests/requirements-oldest.txt --editable=. --editable=plugins/example
	touch $@

build/gateways/%/ready: plugins/gateways/%/requirements.txt plugins/gateways/%/constraints.txt
	$(PYTHON) -m venv --clear $(@D)
	$(@D)/bin/pip install --quiet --requirement=$<
	touch $@

%/$(INSTALLED): %/package-lock.json
	npm --prefix=$* ci --ignore-scripts --no-audit --no-fund
