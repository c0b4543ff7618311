"""The example runner in C, and runners that break the protocol."""

import shlex
import shutil
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")

STRICT = ["cc", "-std=c99", "-Wall", "-Wextra", "-pedantic", "-Werror", "-O1", "-x", "c", "-"]
SANITIZED = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
# Leak checking needs ptrace, which containers often deny.
NO_LEAK_CHECK = {"ASAN_OPTIONS": "detect_leaks=0"}


@pytest.fixture(scope="module")
def source(checkout):
    return (checkout / "examples/add_runner.c").read_text()


def build(source, program, *flags):
    subprocess.run([*STRICT, *flags, "-o", program], input=source, text=True, check=True)


@pytest.fixture(scope="module")
def desk(shared_desk, source):
    build(source, shared_desk.path / "add_runner")
    return shared_desk


@pytest.fixture(scope="module")
def serial(desk, source):
    build(source, desk.path / "sanitized", *SANITIZED)
    runner = shlex.quote(str(desk.path / "sanitized"))
    return desk.run(f"opcert run --runner {runner} --select 'add/?32' --select add/F16/ranks", **NO_LEAK_CHECK)


def test_it_passes_all_that_it_claims(serial):
    assert serial.status == 0
    passed = {tuple(case.split("/")[1:3]) for case, verdict in serial.verdicts.items() if verdict == "pass"}
    groups = ("tails", "broadcast", "in_place", "strides", "constant", "empty", "limits")
    assert passed >= {(types, group) for types in ("F32", "S32") for group in groups}
    assert {line["verdict"] for line in serial.lines if "/invalid/" in line["id"]} == {"rejected"}


def test_it_declines_other_types_and_attributes(serial):
    reasons = {line["reason"] for line in serial.lines if line["verdict"] == "unsupported"}
    assert reasons == {"only F32 and S32", "only the default activation", "only the default overflow"}


def test_workers_use_one_copy_at_a_time(desk, serial):
    alone = "mkdir busy && ./add_runner && rmdir busy"
    parallel = desk.run(f"opcert run --runner '{alone}' --select add/S32 -n 2")
    assert parallel.status == 0
    assert parallel.verdicts == {case: verdict for case, verdict in serial.verdicts.items() if "/S32/" in case}
    assert not (desk.path / "busy").exists()


def test_more_clients_can_be_allowed(desk):
    signing = "echo $PYTEST_XDIST_WORKER >> clients; ./add_runner"
    run = desk.run(f"opcert run --runner '{signing}' --select 'add/*/ranks' -n 2 --runner-clients 2")
    assert run.status == 0
    assert set((desk.path / "clients").read_text().split()) == {"gw0", "gw1"}


def test_its_guards_report_damage(desk, source):
    call = "compute(add, target);"
    faults = """
        if (target->length == 1) row_of(target, 0)[-2] ^= 1;
        if (target->length == 2) row_of(target, 0)[9] ^= 1;
        if (target->length == 3) row_of(add->b, 0)[5] ^= 1;
        if (target->pitch > target->length) row_of(target, 1)[-1] ^= 1;"""
    build(source.replace(call, call + faults), desk.path / "damaging")
    run = desk.run("opcert run --runner ./damaging --select 'add/F32/tails/shape=[1-4]' --select add/F32/*/gaps=out*")
    assert [line.get("reason", "").partition(", in run")[0] for line in run.lines] == [
        "wrote 2 bytes before the start of out",
        "wrote past the end of out, from byte 1 beyond it",
        "changed its input b, at byte 5",
        "",
        "wrote into a gap between the rows of out, at byte 87",
    ]


@pytest.fixture(scope="module")
def unruly(desk):
    runner = shlex.quote(shlex.join([sys.executable, "-S", "unruly.py"]))
    return desk.run(f"opcert run --runner {runner} --select 'add/F32/tails/shape=[12]?' --select add/S32/tails/shape=1")


@pytest.mark.parametrize(
    ("length", "reason"),
    [
        (11, "holds b'Booting"),
        (12, "it answered request"),
        (13, "it announced a reply of"),
        (14, "ends before its content"),
        (15, "1 bytes beyond its content"),
        (16, "99 runs"),
        (17, "holds 7 where"),
    ],
)
def test_a_broken_reply_is_a_crash_of_its_case(unruly, length, reason):
    line = unruly.line(f"add/F32/tails/shape={length}")
    assert line["verdict"] == "crash"
    assert "it broke the protocol" in line["reason"]
    assert reason in line["reason"]


def test_the_cases_around_broken_replies_pass(unruly):
    assert {unruly.verdicts[f"add/F32/tails/shape={length}"] for length in (10, 18, 19, 20)} == {"pass"}


def test_a_runners_own_fault_is_no_verdict(unruly):
    assert "add/F32/tails/shape=21" not in unruly.verdicts
    assert "out of memory" in unruly.output
    assert unruly.verdicts["add/S32/tails/shape=1"] == "pass"
    assert unruly.status == 2
