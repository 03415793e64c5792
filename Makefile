.DEFAULT_GOAL := help
.PHONY: help install demo warehouse sql report superset superset-check docs dictionary test lint bench bench-interfaces bench-scale

PYTHON ?= python3
BIN := .venv/bin
# Until there is a real warehouse, the targets that read one use the demo.
READ := $(if $(ROLLCALL_WAREHOUSE)$(wildcard data/congress.duckdb),,$(if $(wildcard data/demo.duckdb),ROLLCALL_WAREHOUSE=data/demo.duckdb))

help: ## List the targets
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/make \1\t\2/p' $(MAKEFILE_LIST) | expand -t 24

install: .venv/installed ## Create or update .venv, with .venv/bin/rollcall

.venv/installed: pyproject.toml uv.lock
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet uv
	UV_PROJECT_ENVIRONMENT=.venv $(BIN)/uv sync --quiet --frozen --inexact --compile-bytecode
	touch $@

demo: install ## Build a simulated legislature, offline, into data/demo.duckdb
	$(BIN)/rollcall demo --warehouse data/demo.duckdb

warehouse: install ## Build data/congress.duckdb from the files in DATA=..., or else from Voteview; takes DEPTH=...
	@if [ -e "$$DATA" ]; then set -- "$$DATA"; else set -- $${DATA:---download}; fi; \
	$(BIN)/rollcall build "$$@" $(if $(DEPTH),--depth "$$DEPTH")

sql: install ## Open a SQL shell on the warehouse
	$(READ) $(BIN)/rollcall sql

report: install ## Write the HTML report
	$(READ) $(BIN)/rollcall report

superset: install ## Serve a dashboard in Apache Superset on this machine, at PORT=8088
	$(READ) $(BIN)/python -m warehouse.superset $(if $(PORT),--port "$$PORT")

superset-check: install ## Drive Superset in Chromium, and refresh a simulated warehouse under it
	$(BIN)/pytest tests/warehouse/superset/check.py

docs: install ## Serve dbt's lineage graph on this machine
	$(READ) $(BIN)/dbt docs generate --project-dir dbt_project --profiles-dir dbt_project
	$(BIN)/dbt docs serve --project-dir dbt_project --profiles-dir dbt_project --host 127.0.0.1

dictionary: demo ## Write docs/dictionary.md from the dbt descriptions
	ROLLCALL_WAREHOUSE=data/demo.duckdb $(BIN)/python -m warehouse.cli.dictionary > docs/dictionary.md

test: install ## Run the tests; ROLLCALL_TEST_DATA=... adds those on real data
	$(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile

lint: install ## Run ruff, mypy and sqlfluff
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/sqlfluff lint --processes 0 dbt_project loaders warehouse

bench: install ## Time the build against a tuned script, on the Voteview files in DATA=...
	$(BIN)/python -m tests.benchmarks.budgets $(if $(DATA),"$$DATA") $(BENCH)

bench-interfaces: install ## Time every command, macro and cookbook query on three sizes of input
	$(BIN)/python -m tests.benchmarks.interfaces $(if $(DATA),"$$DATA")

bench-scale: install ## Build a simulated history ten times the size of the real one
	$(BIN)/python -m tests.benchmarks.scale
