"""A fault of opcert's own, or of a spec, fails the run loudly and is never a backend's verdict."""

import pytest

RUN = "opcert run --backend saboteur.py:backend --specs specs --select plus/F32/sound"
SABOTEUR = """
from faulty import backend
import {module}

def broken(*_, **__):
    raise ZeroDivisionError("a fault of ours")

{module}.{name} = broken
"""


@pytest.mark.parametrize(
    ("module", "name", "option"),
    [("opcert.run.memory", "Guarded.damage", ""), ("opcert.judge.trial", "Trial.judge", "--in-process")],
    ids=["in the child", "in the judge"],
)
def test_a_fault_in_the_engine_leaves_its_cases_not_run(desk, module, name, option):
    desk.write("saboteur.py", SABOTEUR.format(module=module, name=name))
    run = desk.run(f"{RUN} {option}")
    assert (run.status, run.lines) == (2, [])
    assert "a fault of ours" in run.output


def test_a_fault_in_the_report_is_an_internal_error(desk):
    desk.write("saboteur.py", SABOTEUR.format(module="opcert.report.page", name="render"))
    run = desk.run(f"{RUN} --in-process")
    assert run.status == 3
    assert "a fault of ours" in run.output


def test_a_case_that_cannot_be_built_names_its_spec(desk):
    desk.write("specs/more.yaml", "extends: plus\ngroups:\n  unsound: {a: [[2]], b: [[3]]}\n")
    run = desk.run("opcert run --backend faulty.py:backend --in-process --specs specs --select 'plus/F32/*sound'")
    assert (run.status, set(run.verdicts.values())) == (2, {"pass"})
    assert "more.yaml:3: groups.unsound: plus/F32/unsound/a=2,b=3 cannot be built" in run.output
    assert "Traceback" not in run.output
