# Each target makes a virtual environment of its own, and needs only Python 3.11 or later.
PYTHON ?= python3
ARGS ?=

.PHONY: conformance conformance-all test lint evidence runtimes variants oclgrind proof benchmark benchmark-gpu smoke docs

# OpenCL joins in if a device works. If none does, the doctor says how to get one.
OPENCL = $$(.venv-conformance/bin/opcert doctor --backend opencl >&2 && echo --backend opencl)
BACKENDS = $(if $(filter --backend% --runner --runner=%,$(ARGS)),,$(OPENCL) --backend onnxruntime --backend litert-xnnpack)

conformance: .venv-conformance/installed
	.venv-conformance/bin/pytest -n auto -q conformance $(BACKENDS) $(ARGS)

conformance-all: .venv-runtimes/installed
	.venv-runtimes/bin/pytest -n auto -q conformance $(ARGS)

test: .venv-test/installed
	.venv-test/bin/pytest -n auto -q tests --ignore-glob='*/test_torch*' --ignore=tests/oclgrind --ignore=tests/runtimes $(ARGS)

lint: .venv-test/installed
	.venv-test/bin/ruff check .
	.venv-test/bin/ruff format --check .
	.venv-test/bin/mypy
	.venv-test/bin/lint-imports

evidence: .venv-runtimes/installed
	.venv-runtimes/bin/pytest -n auto -q tests/evidence $(ARGS)

runtimes: .venv-runtimes/installed
	.venv-runtimes/bin/pytest -n auto -q tests/runtimes $(ARGS)

variants: .venv-test/installed
	.venv-test/bin/python tests/variants.py -n auto $(ARGS)

oclgrind: .venv-oclgrind/installed
	.venv-oclgrind/bin/pytest -q tests/oclgrind
	.venv-oclgrind/bin/pytest -n auto -q conformance --tier smoke --backend tests/oclgrind/watched.py:Watched --timeout 120 $(ARGS)

proof: .venv-test/installed
	PYTHONPATH=tests .venv-test/bin/python -m proof $(ARGS)

benchmark: .venv-test/installed
	.venv-test/bin/python benchmarks/throughput.py $(ARGS)

benchmark-gpu: .venv-gpu/installed
	PYTHONPATH=benchmarks .venv-gpu/bin/python -m gpu $(ARGS)

smoke: .venv-test/installed
	PYTHONPATH=tests .venv-test/bin/python -m proof.witnesses

docs: .venv-test/installed
	.venv-test/bin/python -m opcert.spec.manual > docs/operators.md
	.venv-test/bin/python tests/evidence/evidence_page.py docs/evidence.md
	.venv-test/bin/python tests/runtimes/fault_page.py

EXTRAS_conformance = pocl,onnxruntime,litert
EXTRAS_test = pocl,onnxruntime,test,lint
EXTRAS_runtimes = pocl,onnxruntime,litert,torch,openvino,test
EXTRAS_oclgrind = oclgrind
EXTRAS_gpu = opencl,torch

.PRECIOUS: .venv-%/installed
.venv-%/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "opcert needs Python 3.11 or later: make PYTHON=python3.11 ...")'
	$(PYTHON) -m venv .venv-$*
	.venv-$*/bin/python -m pip install --quiet --constraint constraints.txt --editable '.[$(EXTRAS_$*)]'
	touch $@
