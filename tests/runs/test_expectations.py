"""Known failures keep a run green, and no others do."""

import pytest

from opcert.backend import Description
from opcert.result import expectations
from opcert.result.header import Machine
from opcert.vocabulary.mistakes import Mistake

RUN = "opcert run --in-process --specs specs"
KNOWN = """\
backend: fault*
expectations:
  - {cases: plus/F32/values, verdict: wrong, reason: known since 1.0, when: {version: "1.*"}}
  - {cases: plus/F32/sound, verdict: wrong, reason: mended long ago}
  - {cases: plus/F32/memory, verdict: wrong, reason: only the wrong values}
  - {cases: plus/F32/errors, verdict: error, reason: another version, when: {version: "2.*"}}
"""
SHIPPING = """
from dataclasses import replace
from faulty import backend

backend.description = replace(backend.description, expectations="known.yaml")
"""


def test_an_expected_failure_is_green_but_still_a_failure(desk):
    desk.write("known.yaml", KNOWN)
    desk.write("other.yaml", "backend: fualty\nexpectations: []\n")
    desk.write("shipping.py", SHIPPING)
    run = desk.run(f"{RUN} --backend shipping.py:backend --expect other.yaml --select */*/values --select */*/sound")
    line = run.line("plus/F32/values/fault=value")
    assert (run.status, line["verdict"], line["expected"]) == (0, "wrong", "known since 1.0")
    assert "1 passed, 1 xfailed" in run.output
    assert [each for each in run.output.splitlines() if each.startswith("warning")] == [
        "warning: other.yaml is unused: its `backend` matches none of faulty",
    ]
    assert desk.run(f"{line['rerun']} --in-process").status == 1


def test_a_users_stale_entry_is_reported_after_a_part_of_the_cases(desk):
    desk.write("known.yaml", KNOWN)
    run = desk.run(f"{RUN} --backend faulty.py:backend --expect known.yaml --select */*/values --select */*/sound")
    assert [each for each in run.output.splitlines() if each.startswith("warning")] == [
        "warning: stale expectation, which excused nothing on faulty in this run: known.yaml:4",
    ]


def test_another_verdict_or_version_is_not_excused(desk):
    desk.write("known.yaml", KNOWN)
    run = desk.run(f"{RUN} --backend faulty.py:backend --expect known.yaml --select */*/memory --select plus/*/errors")
    assert run.status == 1
    assert [line["id"] for line in run.lines if "expected" in line] == ["plus/F32/memory/fault=stale_data"]
    assert "2 failed" in run.output


def read(path, entry, heading="", **description):
    path.write_text(f"{heading}\nexpectations:\n  - {entry}\n".lstrip())
    machine = Machine(system="", cpu="", cpu_flags=("avx2",))
    return expectations.read(path, "acme", Description("acme", **description), machine)


@pytest.mark.parametrize(
    ("when", "applies"),
    [("cpu_has: avx2", True), ("cpu_has: [avx2, fma]", False), ("cpu_lacks: avx2", False), ("cpu_lacks: fma", True)],
)
def test_an_entry_can_depend_on_the_cpu(tmp_path, when, applies):
    assert len(read(tmp_path / "e.yaml", f"{{cases: add, verdict: wrong, reason: r, when: {{{when}}}}}")) == applies


@pytest.mark.parametrize(
    ("version", "applies"),
    [("2.8.9", False), ("2.9", True), ("2.13.0+cpu", True), ("v2.19-rc1", True), ("2.20.0", False), ("main", False)],
)
@pytest.mark.parametrize("on_the_file", [False, True])
def test_releases_are_compared_by_number(tmp_path, version, applies, on_the_file):
    when = 'when: {since: "2.9.0", before: "2.20"}'
    entry = f"{{cases: add, verdict: wrong, reason: r, {'' if on_the_file else when}}}"
    assert len(read(tmp_path / "e.yaml", entry, when * on_the_file, version=version)) == applies


def test_an_entry_can_depend_on_the_device_and_point_to_more(tmp_path):
    entry = "{cases: add, verdict: wrong, reason: Off by one., see: bugs/12, when: {device: NVIDIA*}}"
    assert read(tmp_path / "e.yaml", entry, device="x86_64 CPU") == []
    (found,) = read(tmp_path / "e.yaml", entry, "backend: [other, acme]", device="NVIDIA H100")
    assert found.explanation == "Off by one. See bugs/12"


def test_a_folder_stands_for_its_files(tmp_path):
    where = tmp_path, "acme", Description("acme"), Machine(system="", cpu="", cpu_flags=())
    with pytest.raises(Mistake, match="holds no"):
        expectations.read(*where)
    (tmp_path / "other.yaml").write_text("backend: other\nexpectations: [{cases: div, verdict: wrong, reason: r}]")
    assert expectations.read(*where) is None
    for name in ("add", "mul"):
        read(tmp_path / f"{name}.yaml", f"{{cases: {name}, verdict: wrong, reason: r}}")
    assert [each.cases for each in expectations.read(*where)] == [["add"], ["mul"]]


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("{cases: add, verdict: wrong, reason: r, when: {since: 1.30}}", "put quotes around it"),
        ("{cases: add, verdict: wrong, reason: r, when: {before: latest}}", "expected a release"),
        ('{cases: add, verdict: wrong, reason: r, when: {since: "3", before: "2.5"}}', "earlier than `before`"),
        ("{cases: add, verdict: wrnog, reason: r}", "did you mean 'wrong'"),
        ("{case: add, verdict: wrong, reason: r}", "did you mean 'cases'"),
        ("{cases: add, verdict: wrong}", "'reason' is missing"),
        ("{cases: add, verdict: pass, reason: r}", "unknown value 'pass'"),
    ],
)
def test_a_mistake_names_its_file_and_line(tmp_path, entry, message):
    with pytest.raises(Mistake, match=rf"e\.yaml:2: .*{message}"):
        read(tmp_path / "e.yaml", entry)
