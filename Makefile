PYTHON ?= python3
PORT ?= 8000

BIN := .venv/bin
BUILD_TOOLS := .venv/.build-tools
TEST_TOOLS := .venv/.test-tools
# A preview touches the site too, so a whole build leaves a file of its own.
SITE := _build/.whole
SOURCES := _config.yml _toc.yml package-lock.json $(shell find bunco book notebooks -type f -not -path '*/__pycache__/*' -not -path '*/.*')
NOTEBOOKS ?= $(wildcard notebooks/*.ipynb book/*.ipynb)
PYTEST := $(BIN)/pytest -q -n auto --maxprocesses 4 --dist worksteal

# The matrices are small, so numpy's threads would only get in the way of parallel tests.
export OPENBLAS_NUM_THREADS := 1
# The tests start Python hundreds of times, and it should compile each module only once.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: book preview serve lab pdf notebooks figures bench chromium browsers prerequisites
.PHONY: check test lint test-unit test-notebooks test-book test-install test-browser
.DELETE_ON_ERROR:

# `make test` sets STRICT, so that a warning fails our own book. An edition only has to run.
book: $(BUILD_TOOLS)
	rm -rf _build/html
	$(BIN)/jupyter-book build . --all -n $(if $(STRICT),-W --keep-going)
	@touch $(SITE)
	@echo "The site is in _build/html. To read it with live explorers, run: make serve"

preview: $(BUILD_TOOLS)
	$(if $(PAGE),,$(error Name a page, as in: make preview PAGE=notebooks/03-blanks.ipynb))
	BOOK_PAGE="$(PAGE)" $(BIN)/jupyter-book build . -q -n > /dev/null
	@echo "With make serve running, open http://127.0.0.1:$(PORT)/$(basename $(PAGE)).html"

serve: _build/html/index.html
	@echo "Open http://127.0.0.1:$(PORT)/ (Ctrl-C stops the server)"
	@$(BIN)/python -m http.server $(PORT) --bind 127.0.0.1 --directory _build/html

lab: $(BUILD_TOOLS)
	$(BIN)/jupyter-lab notebooks/00-start.ipynb

pdf: $(SITE) chromium
	$(BIN)/python -m tools.pdf _build/three-dice-and-a-bell.pdf

notebooks: $(BUILD_TOOLS)
	$(BIN)/python -m tools.refresh $(NOTEBOOKS)

figures: $(TEST_TOOLS)
	$(BIN)/python -m tests.book.record $(PAGES)

bench: $(SITE) chromium
	$(BIN)/pip install -q -r benchmarks/requirements.txt
	$(BIN)/python -m benchmarks

# For every change: the package's own examples, the game's rules and the promises to readers.
check: lint
	$(PYTEST) README.md bunco tests/released tests/course/exercises tests/course/topics tests/book/test_pages.py \
		$(addprefix tests/model/test_,throw_and_turn.py round.py house_rule.py homework.py chain.py) \
		tests/night/test_by_hand.py

# Each stage is a target of its own. Most use one core, so they run two at a time.
test: $(TEST_TOOLS)
	$(MAKE) -j2 test-book lint browsers test-install test-unit
	$(MAKE) test-browser

lint: $(TEST_TOOLS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/python -m tools.biome check --error-on-warnings
	$(BIN)/python -m tools.tsc

test-unit: $(TEST_TOOLS)
	$(PYTEST)

test-notebooks: $(TEST_TOOLS)
	$(BIN)/pytest -q -p tools.keep_outputs --nbval --nbval-current-env \
		--nbval-sanitize-with tests/nbval.cfg $(NOTEBOOKS)

test-book: test-notebooks
	BOOK_TESTED=1 $(MAKE) book STRICT=1

test-install: $(TEST_TOOLS)
	$(BIN)/pytest -q tests/install

test-browser: $(SITE) browsers
	$(PYTEST) tests/browser

browsers: chromium
	$(BIN)/python -m tools.browsers

chromium: $(TEST_TOOLS)
	$(BIN)/python -m tools.chromium

$(SITE) _build/html/index.html: $(SOURCES) $(BUILD_TOOLS)
	$(MAKE) book

# Before anything is installed or removed. JupyterLab alone can do without Node.js.
prerequisites:
	@$(if $(wildcard $(BUILD_TOOLS)),$(BIN)/python,$(PYTHON)) tools/prerequisites.py \
		$(if $(filter-out lab notebooks,$(or $(MAKECMDGOALS),book)),,--python-only)

# An environment that was never finished may be another Python's, so it is made afresh.
# The pip that comes with Python 3.11 is less than half as quick as today's.
$(BUILD_TOOLS): requirements.txt pyproject.toml | prerequisites
	test -e $@ || $(PYTHON) -m venv --clear .venv
	$(BIN)/pip install -q --no-compile pip==26.3.1
	$(BIN)/pip install -q --no-compile -r requirements.txt
	touch $@

$(TEST_TOOLS): requirements-dev.txt $(BUILD_TOOLS)
	$(BIN)/pip install -q --no-compile -r requirements-dev.txt
	touch $@
