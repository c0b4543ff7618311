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
