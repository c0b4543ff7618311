"""`opcert run` ignores the user's pytest settings, and `pytest` in the checkout takes the same options."""

import shlex
import shutil

import pytest

HOSTILE = {"conftest.py": "raise SystemExit('conftest.py was read')", "pytest.ini": "[pytest]\naddopts = --no-such"}


def test_opcert_run_reads_no_settings_and_leaves_only_its_report(desk):
    for name, text in {**HOSTILE, "numpy.py": "raise SystemExit('numpy.py was read')"}.items():
        desk.write(name, text)
    before = desk.files()
    command = "opcert run --backend acme.py:backend --select add/F32/ranks -n 2"
    run = desk.run(command, PYTEST_ADDOPTS="--no-such", PYTEST_PLUGINS="no_such")
    assert run.status == 0
    assert {each.split("/")[0] for each in desk.files() - before} == {"reports"}
    assert list((desk.path / "reports").iterdir()) == [run.folder]


@pytest.fixture
def clone(checkout, tmp_path):
    """The files through which pytest finds the suite, away from any run that the real checkout has going."""
    for name in ("pyproject.toml", "conftest.py", "conformance/test_specs.py"):
        (tmp_path / "clone" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(checkout / name, tmp_path / "clone" / name)
    return tmp_path / "clone"


def test_pytest_takes_paths_outside_the_checkout(desk, clone):
    (desk.path / "run").mkdir()
    values = {"--backend": "faulty.py:backend", "--specs": "specs", "--report-dir": "run"}
    options = shlex.join(word for option, name in values.items() for word in (option, str(desk.path / name)))
    run = desk.run(f"pytest -n 2 conformance {options} --select plus/F32/sound", cwd=clone)
    assert (run.status, run.folder, len(run.lines)) == (0, desk.path / "run", 3)
    assert not (clone / "reports").exists()


def test_collecting_leaves_no_folder(desk, clone):
    backend = shlex.quote(f"{desk.path}/acme.py:backend")
    run = desk.run(f"pytest conformance --collect-only -q --backend {backend} --in-process --select add/F32", cwd=clone)
    assert run.status == 0
    assert "test_conformance[acme-add/F32/tails]" in run.output
    assert not (clone / "reports").exists()


def test_other_tests_start_no_backend_and_leave_no_folder(desk, clone):
    (clone / "tests").mkdir()
    (clone / "tests/test_light.py").write_text("import sys\ndef test(): assert 'opcert.run' not in sys.modules")
    assert desk.run("pytest tests", cwd=clone).status == 0
    assert not (clone / "reports").exists()
