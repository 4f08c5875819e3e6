PYTHON ?= python3
BIN := .venv/bin
# A later typer works too, but imports pydantic for every command.
QUICK := 'typer<0.29'
PACKAGES := asp cli engine kb llm_bridge

.PHONY: run test test-slow lint bench neo4j test-live

run: .venv/.run
	@$(BIN)/moot run investment

test: .venv/.dev
	$(BIN)/pytest -q -n auto --dist loadgroup -m 'not slow'

test-slow: .venv/.dev
	$(BIN)/pytest -q -n auto --dist loadgroup -m slow

test-live: .venv/.dev
	tests/live/serve.sh $(BIN)/pytest -q tests/live

bench: .venv/.dev
	$(BIN)/python -m benchmarks $(if $(DATA),--data $(DATA))

neo4j: .venv/.dev
	$(BIN)/python tests/support/neo4j_server.py

# mypy cannot follow the package-dir mapping, so it sees the checkout through a link named moot.
lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	@mkdir -p build/types && ln -sfn ../.. build/types/moot
	MYPYPATH=build/types $(BIN)/mypy --strict --explicit-package-bases $(PACKAGES:%=-p moot.%)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check --editable . $(QUICK)
	@$(BIN)/python -m compileall -q $(PACKAGES)
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]' $(QUICK)
	@$(BIN)/python -m compileall -q $(PACKAGES)
	@touch $@ .venv/.run
