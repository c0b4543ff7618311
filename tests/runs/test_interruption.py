"""Runs that end early: killed, interrupted, or with a backend that no longer starts. And resuming them."""

import os
import select
import signal

import pytest

HANGING = "opcert run --backend faulty.py:backend --specs specs --select plus/F32/sound --select plus/*/*/fault=hang"


@pytest.fixture
def witness(desk):
    """Reads a named pipe that the hanging backend writes to. It ends when the backend's processes are all gone."""
    os.mkfifo(desk.path / "witness")
    pipe = os.open(desk.path / "witness", os.O_RDONLY | os.O_NONBLOCK)

    def read():
        assert select.select([pipe], [], [], 300)[0]
        return os.read(pipe, 100)

    yield read
    os.close(pipe)


def test_no_process_outlives_a_killed_run_and_its_results_stay(desk, witness):
    process = desk.start(f"{HANGING} --report-dir killed", WITNESS="witness")
    assert witness() == b"hanging"
    process.kill()
    assert witness() == b""
    assert desk.finish(process).status == -signal.SIGKILL
    assert (desk.path / "killed/results.jsonl").read_text().count('"pass"') == 3


def test_ctrl_c_stops_the_backend_and_reports_what_ran(desk, witness):
    # A shell starts background jobs with SIGINT ignored, and children would inherit that.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = desk.start(HANGING, WITNESS="witness")
    signal.signal(signal.SIGINT, before)
    assert witness() == b"hanging"
    os.killpg(process.pid, signal.SIGINT)
    run = desk.finish(process)
    assert witness() == b""
    assert run.status == 2
    assert "3 pass, 1 not_run" in run.output
    assert "Traceback" not in run.output


FRAGILE = """
import os, pathlib
from opcert import Kernels

if os.path.exists("burnt out"):
    raise OSError("the device is gone")
backend = Kernels("fragile")

@backend.op("plus")
def plus(a, b, *, fault):
    if fault == "value" and "OVERHEAT" in os.environ:
        pathlib.Path("burnt out").touch()
        os._exit(9)
    return a + b
"""


def test_a_backend_that_no_longer_starts_leaves_a_run_that_can_be_resumed(desk):
    desk.write("fragile.py", FRAGILE)
    command = "opcert run --backend fragile.py:backend --specs specs --report-dir 'the run'"
    command += " --select plus/F32/sound --select plus/F32/values --select plus/F32/noise"
    first = desk.run(command, OVERHEAT="1")
    assert first.status == 2
    assert "3 pass, 1 crash, 6 not_run" in first.output
    assert "the device is gone" in first.output

    (desk.path / "burnt out").unlink()
    written = (first.folder / "results.jsonl").read_text()
    refused = desk.run(command)
    assert (refused.status, "already holds a run" in refused.output) == (4, True)
    refused = desk.run(f"{command} --resume --seed 1 --in-process")
    assert (refused.status, "differs in its seed" in refused.output) == (4, True)
    assert (first.folder / "results.jsonl").read_text() == written

    (first.folder / "results.jsonl").write_text(written + '{"backend": "frag')
    resumed = desk.run(f"{command} --resume --in-process")
    assert "9 pass, 1 crash\n" in resumed.output, "a case that failed once has failed"
    assert resumed.status == 1
    assert sum("/sound/" in line["id"] for line in resumed.lines) == 3, "a finished group is not run again"
