"""Operators with several outputs: in kernels, in the builder, in chains and before the judge."""

import numpy as np
import pytest

from opcert import GraphBuilder, Kernels, evaluate
from opcert.case.assembly import build
from opcert.judge import lint
from opcert.judge.trial import Trial
from opcert.spec.catalogue import Catalogue
from opcert.spec.selection import Selection, select
from opcert.vocabulary.mistakes import Mistake
from proof import trying

CHAIN = """\
operator: chain_halves
inputs:
  x: {shape: [3, 8]}
nodes:
  - {op: split, inputs: [x], output: [left, right]}
  - {op: sub, inputs: [left, right], output: out}
types: [F32, QASYMM8]
defaults: {left.axis: 1, left.sizes: [4, 4]}
groups:
  kept: {keep: [none, right]}
"""


def findings(glob, function):
    backend = Kernels("tried")
    backend.op(glob.split("/")[0])(function)
    hearing = trying.hearing(backend)
    return [each for group in trying.groups(glob) for each in hearing.findings(trying.trials(group))]


def verdicts(glob, function):
    return {each.verdict for each in findings(glob, function)}


def split(x, axis, sizes):
    return np.split(x, np.cumsum(sizes)[:-1], axis)


def split_into(x, axis, sizes, outs):
    for out, piece in zip(outs, split(x, axis, sizes), strict=True):
        out[...] = piece


def test_a_kernel_returns_its_results_or_writes_them():
    assert verdicts("split/F32/axes", split) == {"pass"}
    assert verdicts("split/F32/piece_strides", split_into) == {"pass"}


def test_the_last_output_is_judged_too():
    def forgets_the_last(x, axis, sizes, outs):
        split_into(x, axis, sizes, (*outs[:-1], outs[-1].copy()))

    assert verdicts("split/S32/many", forgets_the_last) == {"memory"}


@pytest.mark.parametrize(
    ("kernel", "reason"),
    [(lambda x, node: [x], "returned 1 arrays for 17 outputs"), (lambda x, node, out: None, "name `outs`")],
)
def test_a_kernel_that_does_not_fit_is_told_why(kernel, reason):
    (finding,) = findings("split/S32/many", kernel)
    assert finding.verdict == "error"
    assert reason in finding.reason


def top_k(choose):
    """`choose` gives, from a row and its largest values in order, where each of them stands."""

    def kernel(x, *, node):
        values, indices = evaluate(node, x)
        return values, np.array([choose(*each) for each in zip(x, values, strict=True)], indices.dtype)

    return kernel


def test_tied_indices_may_come_in_any_order_but_not_twice():
    tied = "top_k/S32-to-S32/ties/k=19,largest=true*"
    assert verdicts(tied, top_k(lambda row, _: np.argsort(row, kind="stable")[::-1])) == {"pass"}
    (finding,) = findings(tied, top_k(lambda row, values: [list(row).index(each) for each in values]))
    assert finding.verdict == "wrong"
    assert "of indices repeat an earlier one" in finding.reason


def test_the_builder_infers_every_output():
    builder = GraphBuilder()
    x = builder.input("x", [4, 9], "F16")
    values, indices = builder.several("top_k", [x], {"k": 2}, [{}, {"name": "at", "dtype": "S64"}])
    assert (values.shape, values.dtype.name, indices.name, indices.dtype.name) == ((4, 2), "F16", "at", "S64")
    with pytest.raises(ValueError, match="add it with `several`"):
        builder.op("unstack", [x])


def test_a_chain_reads_each_output(tmp_path, opencl_device):
    from opcert_opencl import create

    (tmp_path / "halves.yaml").write_text(CHAIN)
    specs = Catalogue([tmp_path])
    groups = select(specs, Selection(globs=("chain_halves",)))
    assert list(lint.problems(specs, groups)) == []
    trials = [Trial(build(group, row, 0)) for group in groups for row in group.rows]
    assert [each.verdict for each in trying.hearing(create()).findings(trials)] == ["pass"] * 4


def test_a_chain_names_every_output(tmp_path):
    (tmp_path / "halves.yaml").write_text(CHAIN.replace("op: split", "op: top_k").replace("[left, right]}", "left}"))
    with pytest.raises(Mistake, match=r"halves\.yaml:5: .*top_k gives values, indices"):
        Catalogue([tmp_path])
