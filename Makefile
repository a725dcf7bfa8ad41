PYTHON ?= python3
BIN := .venv/bin
BIOME := npx --yes @biomejs/biome@2.6.11
export PATH := $(PATH):$(CURDIR)/.tools/bin

.PHONY: serve quick test prove bench lint format browsers bytecode

serve: .venv/installed
	$(BIN)/oxo serve

# The engine and the command line: no site, no runtime and no browser.
quick: bytecode
	$(BIN)/pytest --numprocesses auto -m 'not slow' --ignore tests/browser

test: bytecode browsers
	$(BIN)/pytest --numprocesses auto --dist loadgroup

# Checks each stored strategy in full, and records its digest. The guide uses no other.
prove: .venv/installed
	$(BIN)/python scripts/prove.py

# OpenSpiel's value iteration needs cvxpy. Without that, its row prints our time alone.
bench: .venv/installed-dev browsers
	-$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[bench]'
	$(BIN)/python -m benchmarks $(ONLY)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIOME) ci --error-on-warnings

format: .venv/installed-dev
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format .
	$(BIOME) check --write

# The tests start `oxo` hundreds of times, and not every environment lets Python keep what it compiles.
bytecode: .venv/installed-dev
	$(BIN)/python -m compileall -q browser_engine generator

browsers: .venv/installed-dev
	scripts/install-browsers

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/installed-dev: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@ .venv/installed
