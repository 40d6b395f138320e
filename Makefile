PYTHON ?= python3
PROVIDER ?= spark
REAL := $(addprefix --provider ,openai openai-responses anthropic gemini ollama)
BIN := .venv/bin
RUN := PYTHONPATH=tests $(BIN)/python

.PHONY: check test lint cassettes parsers reports index gateways clients bench fuzz

check: .venv/installed ## replay one provider (make check PROVIDER=ollama), then real providers' public recordings
	$(BIN)/pytest --provider $(PROVIDER)
	@if $(BIN)/wireproof fetch --origin pypi $(REAL); then $(BIN)/pytest -q $(REAL); \
	else echo "$(PROVIDER) passed. The recordings could not be fetched, so real traffic was NOT checked."; fi

test: .venv/installed-dev
	$(BIN)/pytest -n auto -rs

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

cassettes: .venv/installed-dev ## needs ollama and llama-server on PATH
	$(RUN) -m constructed
	$(RUN) -m stand_in

parsers: .venv/installed-dev ## needs ollama and llama-server on PATH
	$(RUN) tests/parsers/measure.py

reports: .venv/installed ## run wireproof fetch first
	$(BIN)/wireproof rules --markdown > docs/rules.md
	$(BIN)/wireproof report --check reports/clients.json reports/gateways.json reports/parsers.json --out reports

index: .venv/installed-dev ## run wireproof fetch first
	$(RUN) -m public_index

gateways: .venv/installed-dev
	$(RUN) tests/gateway/litellm_matrix.py

clients: .venv/installed-dev ## needs npm
	$(RUN) tests/clients/matrix.py

bench: .venv/installed-dev ## needs npm and wrk
	for name in replay serve decode commands evidence; do $(RUN) tests/benchmarks/$$name.py || exit; echo; done

fuzz: .venv/installed-dev
	$(BIN)/pip install --quiet atheris
	for target in reply request text cassette; do $(RUN) -m fuzz $$target -max_total_time=120 || exit; done

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@
