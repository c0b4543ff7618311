"""The shortest backend runs outside the checkout, on an opcert that was installed as users install it."""

import shlex
import shutil
import site
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

PACKAGED = ("pyproject.toml", "README.md", "conformance", "reference", "backends", "specs")
WHERE = """
import pathlib, opcert, opcert_reference
from opcert.spec.catalogue import SHIPPED

pathlib.Path("where").write_text(f"{opcert.__file__}\\n{opcert_reference.__file__}\\n{SHIPPED}")
"""


def call(*command, **options):
    subprocess.run(command, check=True, **options)


@pytest.fixture
def sources(checkout, tmp_path):
    """A copy, since a build from git would miss what is not committed yet."""
    (copy := tmp_path / "sources").mkdir()
    for name in PACKAGED:
        if (checkout / name).is_dir():
            shutil.copytree(checkout / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(checkout / name, copy)
    return copy


def wheel(sources):
    call(sys.executable, "-m", "build", "--wheel", "--no-isolation", sources)
    (built,) = (sources / "dist").iterdir()
    return built


def git_url(sources):
    if not shutil.which("git"):
        pytest.skip("needs git")
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for arguments in (["init", "-q"], ["add", "."], ["commit", "-q", "--no-verify", "-m", "Add the sources"]):
        call("env", "-u", "GIT_DIR", "-u", "GIT_INDEX_FILE", *git, *arguments, cwd=sources)
    return f"git+{sources.as_uri()}"


@pytest.mark.parametrize("packaged", [wheel, git_url])
def test_the_shortest_backend_runs_on_an_installed_copy(desk, sources, tmp_path, packaged):
    home = tmp_path.resolve() / "environment"
    venv.create(home, symlinks=True)
    # A folder named in a .pth file lends its packages, but its own .pth files, such as an editable install's, are idle.
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": home, "platbase": home}))
    (packages / "lent.pth").write_text("\n".join(site.getsitepackages()))
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed", "--no-cache-dir"]
    call(home / "bin/python", "-m", "pip", "install", "-q", "--no-compile", *offline, packaged(sources))
    shutil.rmtree(sources)

    desk.write("acme.py", (desk.path / "acme.py").read_text() + WHERE)
    opcert = shlex.quote(str(home / "bin/opcert"))
    run = desk.run(f"{opcert} run --backend acme.py:backend --select add/*/ranks", PYTHONPATH="")
    assert run.status == 0
    assert {line["types"] for line in run.lines if line["verdict"] == "pass"} == {"F32", "F16"}
    assert "acme" in (run.folder / "index.html").read_text()
    assert [Path(each).is_relative_to(home) for each in (desk.path / "where").read_text().splitlines()] == [True] * 3
