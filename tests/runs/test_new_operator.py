"""Follows docs/new-operator.md, outside the checkout."""

import re

import pytest


@pytest.fixture
def commands(desk, checkout):
    """Saves each file that the guide shows, and gives its commands."""
    guide = (checkout / "docs/new-operator.md").read_text(encoding="utf-8")
    for name, text in re.findall(r"as\s`(\S+)`:\n\n```\w+\n(.*?)```", guide, re.DOTALL):
        desk.write(name, text)
    return re.findall(r"```sh\n(.*)\n", guide)


def test_the_operator_is_checked_run_and_shown(desk, commands):
    lint, run = map(desk.run, commands)
    assert (lint.status, run.status) == (0, 0)
    assert "0 problems" in lint.output
    assert {line["types"] for line in run.lines if line["verdict"] == "pass"} == {"F32", "F16"}
    assert run.verdicts["soft_shrink/F16/thresholds/shape=67,threshold=2"] == "pass"
    assert "soft_shrink" in (run.folder / "index.html").read_text()


def test_the_fault_that_the_guide_names_is_found(desk, commands):
    kernel = (desk.path / "my_backend.py").read_text()
    desk.write("my_backend.py", kernel.replace("np.maximum", "np.fmax").replace("np.sign(x)", "np.copysign(1, x)"))
    run = desk.run(commands[-1])
    assert run.status == 1
    assert {line["id"].split("/")[2] for line in run.lines if line["verdict"] == "wrong"} == {"specials"}


MOMENTS = """
@backend.op("moments")
def moments(x):
    mean = x.mean(-1, keepdims=True)
    return mean, {variance}
"""


@pytest.mark.parametrize(
    ("variance", "verdict"),
    [("x.var(-1, keepdims=True)", "pass"), ("(x * x).mean(-1, keepdims=True) - mean * mean", "wrong")],
)
def test_a_bound_of_its_own_tells_two_passes_from_one(desk, commands, variance, verdict):
    desk.write("my_backend.py", (desk.path / "my_backend.py").read_text() + MOMENTS.format(variance=variance))
    run = desk.run(commands[-1].replace("soft_shrink", "moments"))
    assert run.verdicts["moments/F32/shifted/stimuli=shifted"] == verdict
    assert run.status == (verdict == "wrong")


def test_a_sum_that_subtracts_is_the_mistake_of_the_spec_and_not_of_the_backend(desk, commands):
    spec = (desk.path / "my_specs/moments.yaml").read_text()
    desk.write("my_specs/moments.yaml", re.sub("accuracy: .*", "accuracy: sum", spec))
    desk.write(
        "my_backend.py", (desk.path / "my_backend.py").read_text() + MOMENTS.format(variance="x.var(-1, keepdims=True)")
    )
    for command in commands:
        ended = desk.run(command.replace("soft_shrink", "moments"))
        assert ended.status
        assert re.search(r"moments\.yaml:9: accuracy: .*every term must be added", ended.output)
    assert "wrong" not in ended.verdicts.values()
