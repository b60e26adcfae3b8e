# The version in .python-version if it is installed, since h5py has no build for a later one.
PREFERRED_PYTHON := python$(shell cat .python-version)
PYTHON ?= $(shell $(PREFERRED_PYTHON) -c '' 2>/dev/null && echo $(PREFERRED_PYTHON) || echo python3)
BIN := .venv/bin
SHARED_REGIONS := $(wildcard ../shared/data/mitosis)

.PHONY: run test lint benchmark load publish upgrade

run: .venv/base.installed
	$(BIN)/mitoguard app $(if $(SHARED_REGIONS),--regions $(SHARED_REGIONS) --held-out) $(ARGS)

# One thread each: PyTorch's threads crawl when they share cores with another process.
test: .venv/test.installed
	OMP_NUM_THREADS=1 $(BIN)/pytest -n 2 --dist loadgroup --no-loadscope-reorder $(ARGS)

lint: .venv/test.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

benchmark: .venv/test.installed
	$(BIN)/python benchmarks/speed.py $(or $(DATA),../shared/data)

load: .venv/test.installed
	$(BIN)/python benchmarks/load.py

# A local version such as +cpu is dropped, since PyPI does not have it.
upgrade: | $(BIN)/pip
	$(BIN)/pip install --upgrade --upgrade-strategy eager --editable ".[test]"
	$(BIN)/pip list --format freeze --exclude mitoguard --exclude pip > .venv/versions.txt
	{ echo "# The tested versions. Regenerate with: make upgrade"; sed 's/+.*//' .venv/versions.txt; } > constraints.txt

# A Docker Space gets only what is committed. A static one gets the site that ARGS describe.
SDK ?= docker
publish: $(if $(filter static,$(SDK)),.venv/base.installed) | $(BIN)/pip
	@test "$(SDK)" = docker -o "$(SDK)" = static || { echo "SDK is $(SDK), and must be docker or static"; exit 1; }
	@test -n "$(SPACE)" || { echo "Name the Space: make publish SPACE=you/mitoguard"; exit 1; }
	$(BIN)/pip install --constraint constraints.txt huggingface_hub
	rm -rf build/space && mkdir -p build/space
ifeq ($(SDK),static)
	$(BIN)/mitoguard site --out build/space $(ARGS)
else
	git archive HEAD | tar -x -C build/space
endif
	$(BIN)/hf repos create $(SPACE) --type space --space-sdk $(SDK) --exist-ok
	$(BIN)/hf upload $(SPACE) build/space . --type space --delete "*"

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 14) or sys.exit("MitoGuard needs Python 3.14 or later. Name one: make PYTHON=python3.14")'
	$(PYTHON) -m venv .venv

# Most of the dependencies' modules are never imported, and their bytecode would be 170 MB.
.venv/base.installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --no-compile --constraint constraints.txt --editable .
	touch $@

.venv/test.installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --constraint constraints.txt --editable ".[test]"
	touch $@ .venv/base.installed
