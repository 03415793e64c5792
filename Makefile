.DEFAULT_GOAL := help
.PHONY: help install demo warehouse sql report superset superset-check superset-lock windows-check docs dictionary test lint bench bench-interfaces bench-postgres bench-report bench-scale

# Any Python will do. If this one is not supported, uv finds or downloads one that is.
PYTHON ?= python3
UV := $(if $(shell uv --version 2>/dev/null),uv,.uv/bin/uv)
BIN := .venv/bin
# Until there is a real warehouse, the targets that read one use the demo.
READ := $(if $(ROLLCALL_WAREHOUSE)$(wildcard data/congress.duckdb),,$(if $(wildcard data/demo.duckdb),ROLLCALL_WAREHOUSE=data/demo.duckdb))

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-19s%s\n", $$1, $$2 }' Makefile

install: .venv/installed ## Create or update .venv, with .venv/bin/rollcall

.venv/installed: pyproject.toml uv.lock $(BIN)/python | $(filter .uv/%,$(UV))
	PATH="$$(dirname "$$(command -v "$(PYTHON)" || command -v sh)"):$$PATH" UV_PROJECT_ENVIRONMENT=.venv \
	$(UV) sync --quiet --frozen --inexact --compile-bytecode
	@touch $@

# uv replaces an environment whose Python is unsupported or gone. This rule notices the second.
$(BIN)/python:

.uv/bin/uv:
	"$(PYTHON)" -m pip install --quiet --disable-pip-version-check --upgrade --target .uv uv || \
	{ echo "Install uv (https://docs.astral.sh/uv/) or pip, and try again." >&2; exit 1; }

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
	$(BIN)/pytest tests/warehouse/superset/check_*.py

superset-lock: install ## Pin Superset's environment, after a change to its requirements.in
	cd warehouse/superset && ../../$(BIN)/uv pip compile --quiet --universal --python-version 3.11 \
	--no-annotate --custom-compile-command "make superset-lock" requirements.in -o requirements.txt

windows-check: ## Build, refresh, query and export with the Windows Python in WINDOWS_PYTHON=...
	$(or $(WINDOWS_PYTHON),$(error Name a Windows Python with WINDOWS_PYTHON=...)) -m tests.windows.check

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

bench-postgres: install ## Time the export to a new PostgreSQL against that script, and profile it
	$(BIN)/python -m tests.benchmarks.postgres_export $(if $(DATA),"$$DATA") $(BENCH)

bench-report: install ## Time a change of chamber in the report REPORT=..., in Chromium and Firefox
	$(BIN)/python -m tests.benchmarks.report_page "$${REPORT:-data/report.html}"

bench-scale: install ## Build a simulated history ten times the size of the real one
	$(BIN)/python -m tests.benchmarks.scale
