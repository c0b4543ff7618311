"""Which graphs the OpenCL backend runs as one kernel, and what it says when asked beforehand."""

import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from opcert import GraphBuilder
from opcert.case.assembly import build
from opcert.judge.hearing import Hearing
from opcert.judge.trial import Trial
from opcert.run.link import InProcess
from opcert.spec import catalogue
from opcert.spec.selection import Selection, select
from opcert_opencl import VARIANTS, Answer, ask, create
from opcert_opencl.fusion import cut

on_a_device = pytest.mark.usefixtures("opencl_device")


def first_case(chain, types="*"):
    group = select(catalogue.load(), Selection(globs=(f"chain_{chain}/{types}",)))[0]
    return build(group, group.rows[0], 0)


def finding(option, case):
    link = InProcess(create(option))
    return next(Hearing(link, link.describe(), 60).findings([Trial(case)]))


@pytest.mark.parametrize(
    ("chain", "types", "option"),
    [
        ("conv_add_relu", "F32", None),
        ("conv_add_relu", "F16", "variant=product_128x64"),
        ("conv_hard_swish_quantize", "*", None),
        ("conv_two_outputs", "*", None),
        ("depthwise_add_relu", "F16", "variant=window_7x4,specialize=always"),
        ("depthwise_add_relu", "QASYMM8*", "weights=image"),
        ("max_pool_mul_cast", "*", None),
        ("resize_add_relu", "*", None),
        ("matmul_add_gelu", "*", None),
        ("reduce_sum_sub_abs", "*", None),
        ("diamond", "*", None),
        ("forty", "F32", None),
        ("forty", "F16", "variant=runs_8"),
    ],
)
@on_a_device
def test_a_fusable_chain_is_one_kernel_with_no_bytes_for_temporaries(chain, types, option):
    case = first_case(chain, types)
    assert case.graph.with_role("temporary")
    found = finding(option, case)
    assert (found.verdict, found.kernels, found.auxiliary_bytes) == ("pass", 1, 0)


@pytest.mark.parametrize("chain", ["conv_relu_conv", "add_softmax_mul", "matmul_matmul"])
@on_a_device
def test_a_second_leading_operator_takes_a_kernel_and_only_its_input_takes_memory(chain):
    case = first_case(chain)
    between = cut(case.graph.nodes)[0][-1].outputs[0]
    found = finding(None, case)
    assert (found.verdict, found.kernels, found.auxiliary_bytes) == ("pass", 2, between.nbytes)


IN_PARTS = {"product": "matmul_add_gelu/F32/accumulator", "team": "reduce_sum_sub_abs/F32/accumulator"}


@on_a_device
@pytest.mark.parametrize("name", [name for name, each in VARIANTS.items() if each.scheme])
def test_each_variant_runs_a_chain_specialized_as_on_a_gpu(name):
    variant = VARIANTS[name]
    chain = (IN_PARTS | {"runs": "diamond/F16", "window": "depthwise_add_relu/F16"})[variant.scheme]
    group = select(catalogue.load(), Selection(globs=(f"chain_{chain}",)))[0]
    (row,) = [each for each in group.rows if "531" in each.name] if not variant.along_row else group.rows[:1]
    found = finding(f"variant={name},specialize=always", build(group, row, 0))
    assert found.verdict == "pass"
    if name in ("product_64x64", "rows_128x8x1", "columns_256x4x4"):
        assert found.kernels == 2, "the tail must follow a sum that is cut into parts"


def last_answer(make):
    builder = GraphBuilder()
    x = builder.input("x", [2, 3], "F32")
    *so_far, node = builder.build(make(builder, x)).nodes
    return ask(so_far, node)


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda g, x: g.op("relu", [x]), "there is no kernel to join yet"),
        (lambda g, x: g.op("softmax", [g.op("relu", [x])]), "softmax is not elementwise"),
        (
            lambda g, x: g.op("add", [g.op("relu", [x]), g.input("b", [4, 1, 1], "F32")]),
            "the result has shape (4, 2, 3), but the kernel of relu computes (2, 3)",
        ),
        (lambda g, x: g.op("relu", [g.several("top_k", [x], {"k": 3})[0]]), "top_k has several outputs"),
    ],
)
def test_a_node_that_does_not_fuse_has_a_reason(make, reason):
    answer = last_answer(make)
    assert (answer.supported, answer.fuses) == (True, False)
    assert reason in answer.reason


def test_a_node_that_is_not_supported_has_a_reason():
    answer = last_answer(lambda g, x: g.op("add", [g.op("relu", [x]), g.input("b", [1] * 7, "F32")]))
    assert answer == Answer(False, False, "b has more than 6 axes")


def test_a_node_cannot_follow_a_graph_that_lacks_its_input():
    builder = GraphBuilder()
    _, second = builder.build(builder.op("relu", [builder.op("abs", [builder.input("x", [3], "F32")], name="t")])).nodes
    assert ask([], second) == Answer(False, False, "t is read before it is computed")


@pytest.mark.parametrize("chain", ["squeeze_excite", "softmax_from_parts", "depthwise_conv_add"])
@on_a_device
def test_the_answers_foretell_the_kernels(chain):
    case = first_case(chain)
    nodes = case.graph.nodes
    answers = [ask(nodes[:index], node) for index, node in enumerate(nodes)]
    assert all(each.supported for each in answers)
    assert 1 < sum(not each.fuses for each in answers) == finding(None, case).kernels < len(nodes)


def test_an_output_may_overwrite_an_input_that_no_node_has_read_yet():
    builder = GraphBuilder()
    x, y = (builder.input(name, [3], "F32") for name in "xy")
    early = builder.op("relu", [y], alias="x")
    first, _ = builder.build(early, builder.op("add", [early, x])).nodes
    assert ask([], first).supported


def test_asking_needs_no_driver():
    script = """
import sys, opcert, opcert_opencl
builder = opcert.GraphBuilder()
(node,) = builder.build(builder.op("relu", [builder.input("x", [3], "F32")])).nodes
sys.exit(not opcert_opencl.ask([], node).supported or "pyopencl" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@on_a_device
def test_the_manual_s_examples_run():
    text = (Path(__file__).parent.parent / "docs/opencl.md").read_text(encoding="utf-8")
    names = {}
    exec("\n".join(re.findall(r"```python\n(.*?)```", text, re.DOTALL)), names)
    assert np.array_equal(names["workload"].read("out"), np.full((1, 6, 6, 6), 9))
