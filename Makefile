PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --constraint=constraints.txt

.PHONY: demo test lint mutants

demo: .venv/has-openai
	$(BIN)/pytest --adapter=openai --adapter-baseline=baselines/openai.json -q -rx -p no:randomly

test: .venv/has-dev
	$(BIN)/pytest --numprocesses=auto

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

mutants: .venv/has-dev
	cd tests && ../$(BIN)/python -m mutants

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/has-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable='.[$*]' --editable=plugins/example
	touch $@
