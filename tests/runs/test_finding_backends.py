"""Naming backends, the installed ones, `opcert doctor`, and the slips that a vendor is likely to make."""

import json
import re
from importlib.metadata import EntryPoint

import pytest

from opcert.backend import Unusable
from opcert.cli.main import main
from opcert.plugin import backends
from opcert.run import loading
from opcert.run.link import Launch, Links
from opcert.vocabulary.mistakes import Mistake

BOARDS = """
from opcert import Kernels, Unusable

def create(option="0"):
    if option != "0":
        raise Unusable(f"board {option} is off", remedy=f"power-on {option}")
    return Kernels("boards", version="3", device="board 0", options=["0", "1"])

def off():
    return create("1")
"""
# The installed backends are replaced, so that the test does not depend on which runtimes this machine has.
ONLY_OURS = """
import sys
from importlib.metadata import EntryPoint
from opcert.cli.main import main
from opcert.run import loading

values = {"acme": "acme:backend", "boards": "boards:off"}
loading.installed = lambda: {name: EntryPoint(name, value, "opcert.backends") for name, value in values.items()}
sys.exit(main())
"""


def test_an_installed_backend_that_is_unusable_is_left_out_with_its_remedy(desk):
    desk.write("boards.py", BOARDS)
    desk.write("only_ours.py", ONLY_OURS)
    run = desk.run("python only_ours.py run --in-process --select add/F32/ranks")
    assert (run.status, {line["backend"] for line in run.lines}) == (0, {"acme"})
    assert "boards: left out, because board 1 is off\n  to mend it: power-on 1" in run.output
    assert json.loads((run.folder / "run.json").read_text())["missing"][0]["name"] == "boards"


def test_a_named_backend_that_is_unusable_ends_the_run(desk):
    run = desk.run("opcert run --backend acme.py:backend --in-process --runner ./no_such --select add/F32/ranks")
    assert run.status == 4
    assert re.search(r"\./no_such is unusable: .*status 127\n.*not found", run.output)
    assert not (desk.path / "reports").exists()


def test_doctor_tries_each_device_of_an_entry_point(desk, monkeypatch, capsys):
    desk.write("boards.py", BOARDS)
    desk.write("boards-3.dist-info/METADATA", "Name: boards\nVersion: 3\n")
    desk.write("boards-3.dist-info/entry_points.txt", "[opcert.backends]\nboards = boards:create\n")
    monkeypatch.setenv("PYTHONPATH", str(desk.path))
    assert main(["doctor", "--backend", "boards"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "boards: usable: boards 3, board 0",
        "  boards:0: usable: boards 3, board 0",
        "  boards:1: unusable: board 1 is off",
        "    to mend it: power-on 1",
    ]


def test_doctor_fails_for_a_program_that_is_no_runner(capsys):
    assert main(["doctor", "--runner", "echo usage: frobnicate; cat"]) == 1
    assert "which is for replies alone, holds b'usage: frobnicate" in capsys.readouterr().out


def test_misspelt_names_get_a_warning(desk):
    slips = "backend.op('mull')(add)\nbackend.op('sub')(lambda a, b, activaton='none', spare=0: a - b)\n"
    desk.write("slips.py", (desk.path / "acme.py").read_text() + slips)
    run = desk.run("opcert run --backend slips.py:backend --select add/F32/ranks")
    assert run.status == 0
    assert [line for line in run.output.splitlines() if line.startswith("warning")] == [
        "warning: acme has a kernel for an unknown operator 'mull'; did you mean 'mul'?",
        "warning: acme's sub names an unknown attribute 'activaton'; did you mean 'activation'?",
    ]


@pytest.fixture
def here(desk, monkeypatch):
    """For loading backends into this process."""
    monkeypatch.chdir(desk.path)
    monkeypatch.syspath_prepend(desk.path)
    monkeypatch.setenv("OPCERT_SPECS", "[]")
    return desk


@pytest.mark.parametrize(
    ("selector", "text", "message"),
    [
        ("slip.py:backend", "x = 1\ndef f(:\n", r"SyntaxError: .*slip\.py, line 2"),
        ("slip.py:backend", "import no_such_module\n", r"No module named 'no_such_module'\n.*slip\.py\", line 1"),
        ("slip.py:backend", "bakend = 1\n", "unknown name 'backend'; did you mean 'bakend'"),
        ("slip.py:backend", "backend = {}\n", "it is a dict, not an opcert.Backend"),
        ("slip.py", "", "name the object in the file too, as in slip.py:backend"),
        ("nowhere.py:backend", "", r"there is no file .*nowhere\.py"),
        ("acme.py:backend:gpu", "", "takes no option"),
        ("acne", "", "unknown backend 'acne'; did you mean 'acme'"),
    ],
)
def test_a_slip_in_loading_is_explained(here, monkeypatch, selector, text, message):
    monkeypatch.setattr(loading, "installed", lambda: {"acme": EntryPoint("acme", "acme:backend", "opcert.backends")})
    here.write("slip.py", text)
    with pytest.raises(Unusable, match=message):
        loading.create(selector)


def test_two_backends_need_two_labels(here):
    here.write("boards.py", BOARDS)
    here.write("copy_of.py", BOARDS)
    links = Links([], in_process=True)
    columns, _ = backends.resolve(["boards.py:create", "boards.py:create:0"], [], links)
    assert {each.label: each.launch for each in columns} == {
        "boards": Launch("--backend", "boards.py:create"),
        "boards:0": Launch("--backend", "boards.py:create:0"),
    }
    with pytest.raises(Mistake, match="both called 'boards'"):
        backends.resolve(["boards.py:create", "copy_of.py:create"], [], links)
