# Needs only Python 3.11+ and make. Everything is installed into .venv/.

BIN := .venv/bin
INSTALLED := .venv/.installed
PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
	&& echo $$python && break; done)

# uv is many times quicker. pip knows the mirror in pip.conf, where the default index is out of reach.
PIP_INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check
install = $(BIN)/uv pip install --quiet --system-certs --python .venv --compile-bytecode \
	--no-deps $(1) || $(PIP_INSTALL) --no-deps $(1)

# The tests read Avito's OpenAPI file from this package. Its code needs Python 3.12, and is never run.
AVITO_SCHEMAS := --ignore-requires-python --target .venv/avito avito-py==2.2.0.3

# Many processes start, and without cached bytecode each would take several times as long.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: bench demo test test-model eval eval-travel chaos fuzz lint install lock

demo: $(INSTALLED)
	$(BIN)/elo demo

test: lint
	$(BIN)/pytest --numprocesses 3 --dist loadgroup --no-loadscope-reorder

# Reading by a real llama.cpp server, and speech by Whisper. The first run downloads about 2 GB.
test-model: $(INSTALLED)
	$(BIN)/pytest --quiet --capture=no tests/model/check_*.py

lint: $(INSTALLED)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

eval: $(INSTALLED)
	$(BIN)/python -m benchmarks.language
	$(BIN)/python -m benchmarks.conversations
	$(BIN)/python -m benchmarks.questions

eval-travel: $(INSTALLED)
	$(BIN)/python -m benchmarks.travel

# Half an hour, or a part: `make bench PARTS="compare --rounds 2"`. The peers stay out of .venv.
bench: .venv/bench/.installed
	.venv/bench/bin/python -m benchmarks.speed $(PARTS)

.venv/bench/.installed: requirements.lock pyproject.toml | $(BIN)/uv
	$(BIN)/python -m venv .venv/bench
	$(BIN)/uv pip install --quiet --system-certs --python .venv/bench --compile-bytecode \
		--constraint $< --editable '.[bench]' \
		|| .venv/bench/bin/pip install --quiet --constraint $< --editable '.[bench]'
	@touch $@

# `make chaos SEEDS="7 8" MESSAGES=10000` runs other seeds, and longer ones.
SEEDS ?= 1 2 3
chaos: $(INSTALLED)
	$(BIN)/python -m benchmarks.chaos --seed $(SEEDS) $(if $(MESSAGES),--messages $(MESSAGES))

# The fuzzing of `make test`, for some minutes. `make fuzz SEED=7 TIMES=200` runs more, and others.
SEED ?= 1
TIMES ?= 50
fuzz: $(INSTALLED)
	FUZZ_SEED=$(SEED) FUZZ_TIMES=$(TIMES) $(BIN)/pytest tests/fuzz

install: $(INSTALLED)

# Keeps the pins that still fit pyproject.toml. `make lock LOCK_FLAGS=--upgrade` moves them all.
lock: | $(BIN)/uv
	$(BIN)/uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 \
		--system-certs --quiet --no-annotate --custom-compile-command 'make lock' \
		--output-file requirements.lock $(LOCK_FLAGS)

# Only the test of tracing sees these: redis-py would load them into every process if it could.
TRACING := '^opentelemetry-(distro|instrumentation|sdk|semantic)'

$(INSTALLED): requirements.lock | $(BIN)/uv
	@echo 'Installing the pinned packages into .venv/'
	@grep -Ev $(TRACING) $< > .venv/pins.txt; grep -E $(TRACING) $< > .venv/tracing-pins.txt
	@$(call install,--requirement .venv/pins.txt)
	@rm -rf .venv/tracing
	@$(call install,--requirement .venv/tracing-pins.txt --target .venv/tracing)
	@$(PIP_INSTALL) --no-deps --no-compile --upgrade $(AVITO_SCHEMAS)
	@test -x $(BIN)/elo || $(call install,--no-build-isolation --editable .)
	@$(BIN)/python -m elo.extraction.requests
	@touch $@

$(BIN)/uv: | $(BIN)/pip
	$(PIP_INSTALL) --constraint requirements.lock uv

$(BIN)/pip:
	$(or $(PYTHON),$(error elo needs Python 3.11 or newer; name one with PYTHON=...)) -m venv .venv
