# make            install into .venv, and build every shipped game into build/
# make test       install what the tests need, and run them
# make lint       ruff and mypy
# make pictures   remake the manual's pictures from its examples
# ARGS goes to `rulepress build` or to pytest: make ARGS="erls --lang en"

PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: build test lint benchmark pictures

build: .venv/installed
	@sh .ci/system-packages build
	$(BIN)/rulepress build $(ARGS)

test: .venv/installed-dev
	@sh .ci/system-packages test
	@$(MAKE) --no-print-directory tests/node_modules/.package-lock.json
	$(BIN)/python -m pytest -n auto --dist loadfile $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict

benchmark: .venv/installed
	$(INSTALL) --editable '.[benchmark]'
	$(BIN)/python -m benchmarks $(ARGS)

pictures: .venv/installed
	@sh .ci/system-packages build
	$(BIN)/python -m docs.pictures $(ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Rulepress needs Python 3.11 or later. Name one with: make PYTHON=python3.12")'
	@PYTHON="$(PYTHON)" sh .ci/system-packages python
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(INSTALL) --editable .
	@touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(INSTALL) --editable '.[dev]'
	@touch $@ .venv/installed

tests/node_modules/.package-lock.json: tests/package-lock.json
	npm ci --prefix tests --no-audit --no-fund --omit=optional
