"""The worked examples of docs/numerics.md, and the specs of docs/specs.md, are true."""

import re
from pathlib import Path

import numpy as np
import pytest

from opcert.judge import lint
from opcert.spec import catalogue
from opcert.spec.selection import Selection, select
from opcert_reference.formats import F16, F32, Quantized
from opcert_reference.interval import Interval
from opcert_reference.operator import Use

DOCS = Path(__file__).parent.parent / "docs"


def ends(operator, fmt, out, *operands):
    points = [Interval.point(fmt.encode(np.array(each, float))) for each in operands]
    (interval,) = catalogue.load()[operator].operator.bounds(Use([fmt] * len(points), out, {}), points).stored
    return interval.lo.item(), interval.hi.item()


def test_the_primer():
    assert ends("add", F16, F16, [2048], [1]) == (2048, 2048)
    dot = ends("fully_connected", F32, F32, [0.1, 0.2, -0.3], [[1, 1, 1]])
    assert dot == pytest.approx((-1.15e-7, 9.98e-8), rel=0.003)
    assert ends("fully_connected", F32, F32, [3, -2, 5], [[1, 4, -2]]) == (-15, -15)
    codes = [ends("quantize", F32, Quantized(0, 255, 0.25, 10), [z * 0.25]) for z in (13.2, 13.5, 13.8)]
    assert codes == [(23, 23), (23, 24), (24, 24)]


def test_the_guide_to_specs(tmp_path):
    text = (DOCS / "specs.md").read_text(encoding="utf-8")
    for number, block in enumerate(re.findall(r"```yaml\n(.*?)```", text, re.DOTALL)):
        (tmp_path / f"{number}.yaml").write_text(block)
    specs = catalogue.Catalogue([tmp_path])
    groups = select(specs, Selection(globs=("conv2d/F32/my_stem", "chain_pool_sub")))
    assert list(lint.problems(specs, groups)) == []
