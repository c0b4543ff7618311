"""Intervals pass through a chain, so a step that jumps accepts the answers of a fused and of an unfused kernel."""

import numpy as np
import pytest

from opcert import Backend, Description, Workload
from opcert.spec.catalogue import Catalogue
from opcert.spec.selection import Selection, select
from proof import trying

CHAIN = """
operator: chain_jump
inputs: [a, b, c]
nodes:
  - {op: mul, inputs: [a, b], output: t}
  - {op: %s, inputs: %s, output: out}
types: [BF16]
groups:
  many: {shape: [[20000]]}
  specials: {stimuli: [nan, infinity], shape: [[999]]}
"""
JUMPS = {"floor": lambda t, c: np.floor(t), "greater": np.greater, "equal": np.equal, "div": lambda t, c: c / t}
INPUTS = {"floor": "[t]", "div": "[c, t]"}


class Chained(Backend, Workload):
    description = Description("chained")

    def __init__(self, compute):
        self.compute = compute

    def check(self, graph):
        pass

    def compile(self, graph):
        return self

    def bind(self, buffers):
        self.arrays = {name: buffer.array for name, buffer in buffers.items()}

    @np.errstate(all="ignore")
    def run(self):
        a, b, c = (self.arrays.get(name, self.arrays["a"]) for name in "abc")
        self.arrays["out"][...] = self.compute(
            a.astype(np.float32) * b.astype(np.float32), c.astype(np.float32), a.dtype
        )


@pytest.mark.parametrize("op", JUMPS)
@pytest.mark.parametrize(
    ("temporary", "verdict"),
    [
        (lambda t, dtype: t, "pass"),
        (lambda t, dtype: t.astype(dtype).astype(np.float32), "pass"),
        (lambda t, dtype: t * np.float32(1.02), "wrong"),
    ],
    ids=["fused", "stored", "off by 2%"],
)
def test_either_rounding_passes_and_no_more(tmp_path, op, temporary, verdict):
    (tmp_path / "jump.yaml").write_text(CHAIN % (op, INPUTS.get(op, "[t, c]")))
    hearing = trying.hearing(Chained(lambda t, c, dtype: JUMPS[op](temporary(t, dtype), c)))
    many, specials = select(Catalogue([tmp_path]), Selection(globs=("chain_jump",)))
    assert {each.verdict for each in hearing.findings(trying.trials(many))} == {verdict}
    assert verdict == "wrong" or {each.verdict for each in hearing.findings(trying.trials(specials))} == {"pass"}
