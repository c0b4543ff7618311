"""Choosing, forcing and declaring the OpenCL backend's variants. `make variants` certifies their results."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from opcert import GraphBuilder, Unsupported
from opcert.backend import Needs, Unusable
from opcert.spec import catalogue
from opcert_opencl import VARIANTS, create, relaxed
from opcert_opencl.heuristic import Heuristic, Traits
from opcert_opencl.operators import OPERATORS
from opcert_opencl.planner import plan
from opcert_opencl.settings import parse

GPU = Traits(gpu=True, compute_units=132, texels=2**27)
SAME = {"pads": [1, 1, 1, 1]}
HALVING = {"kernel": [2, 2], "stride": [2, 2]}


def graph(op, dtype, *shapes, constant=(), **attrs):
    builder = GraphBuilder()
    inputs = [
        builder.constant(name, np.ones(shape), dtype) if name in constant else builder.input(name, shape, dtype)
        for name, shape in zip(catalogue.load()[op].file.inputs, shapes, strict=False)
    ]
    return builder.build(builder.op(op, inputs, attrs, name="out", dtype=dtype))


def launches(graph, option="", traits=GPU):
    return plan(graph, Heuristic(parse(option), traits))


CHOSEN = {
    "plain": lambda: graph("matmul", "F32", (9000, 4, 4), (9000, 4, 4)),
    "runs_4": lambda: graph("relu", "F32", (2**18,)),
    "runs_8": lambda: graph("relu", "F16", (2**18,)),
    "window_4x1": lambda: graph("depthwise_conv2d", "F32", (1, 28, 28, 58), (1, 3, 3, 58), **SAME),
    "window_1x4": lambda: graph("max_pool2d", "F32", (1, 64, 64, 64), **HALVING),
    "window_1x8": lambda: graph("max_pool2d", "F16", (1, 64, 64, 64), **HALVING),
    "window_4x4": lambda: graph("depthwise_conv2d", "F32", (1, 32, 32, 64), (1, 3, 3, 64), **SAME),
    "window_4x8": lambda: graph("depthwise_conv2d", "F16", (1, 32, 32, 64), (1, 3, 3, 64), **SAME),
    "window_7x4": lambda: graph("depthwise_conv2d", "F16", (1, 28, 28, 64), (1, 3, 3, 64), **SAME),
    "rows_128x8x1": lambda: graph("softmax", "F32", (2000, 197)),
    "rows_256x16x1": lambda: graph("softmax", "F32", (100, 3001)),
    "rows_1024x32x1": lambda: graph("softmax", "F32", (10, 30001)),
    "rows_256x4x4": lambda: graph("softmax", "F16", (300, 1004)),
    "rows_1024x8x4": lambda: graph("softmax", "F32", (10, 32000)),
    "rows_256x4x8": lambda: graph("softmax", "F16", (300, 1024)),
    "rows_512x8x8": lambda: graph("softmax", "F16", (10, 32000)),
    "columns_256x4x4": lambda: graph("avg_pool2d", "F32", (1, 32, 32, 256), kernel=[32, 32]),
    "product_128x64": lambda: graph("conv2d", "F32", (16, 56, 56, 16), (64, 1, 1, 16)),
    "product_64x64": lambda: graph("matmul", "F32", (1024, 64), (64, 1024)),
    "product_16x32": lambda: graph("matmul", "F32", (8, 64), (64, 8192)),
}


@pytest.mark.parametrize("name", VARIANTS)
def test_the_heuristic_picks_each_variant_for_some_shape(name):
    first = launches(CHOSEN[name]())[0]
    assert (first.recipe.variant.name, first.specialized) == (name, True)


def test_the_manual_lists_the_variants():
    text = (Path(__file__).parent.parent / "docs/opencl.md").read_text(encoding="utf-8")
    rows = text.partition("| Variants |")[2].partition("\n\n")[0].splitlines()[2:]
    assert [name for row in rows for name in re.findall(r"`(\w+)`", row.split("|")[1])] == list(VARIANTS)


@pytest.mark.parametrize(("size", "traits"), [(2**18 - 1, GPU), (2**18, replace(GPU, gpu=False))])
def test_small_tensors_and_cpus_get_plain_kernels_that_serve_every_shape(size, traits):
    (only,) = launches(graph("relu", "F32", (size,)), traits=traits)
    assert (only.recipe.variant.name, only.specialized) == ("plain", False)


def test_a_long_row_is_shared_out_however_small_the_tensor():
    (only,) = launches(graph("softmax", "F32", (1, 1000)))
    assert (only.recipe.variant.scheme, only.specialized) == ("team", False)


def test_a_variant_must_fit_the_device():
    long_rows, product = CHOSEN["rows_1024x8x4"](), CHOSEN["product_16x32"]()
    assert launches(long_rows, traits=replace(GPU, largest_group=256))[0].recipe.variant.name == "rows_256x4x4"
    assert launches(long_rows, traits=replace(GPU, largest_group=64))[0].recipe.variant.name == "plain"
    assert launches(product, traits=replace(GPU, local_bytes=20_000))[0].recipe.variant.name == "product_64x64"


def test_constant_weights_go_in_an_image_where_the_device_allows():
    def imaged(option="", traits=GPU, constant=("weights",)):
        conv = graph("conv2d", "F32", (4, 28, 28, 16), (64, 1, 1, 16), constant=constant)
        return launches(conv, option, traits)[0].recipe.image

    assert imaged()
    assert not any([imaged("weights=buffer"), imaged(traits=replace(GPU, texels=0)), imaged(constant=())])


@pytest.mark.parametrize(
    "long_sums", [graph("reduce_sum", "F32", (2**20,), axes=[0]), graph("matmul", "F32", (64, 4096), (4096, 64))]
)
def test_long_sums_with_few_results_are_cut_into_parts(long_sums):
    first, second = launches(long_sums)
    assert first.work_items > 1000
    assert first.values[0]["out"].tensor == second.values[0]["x"].tensor


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("variant=tiled", "variant cannot be 'tiled'; it can be auto, plain, runs_4"),
        ("speed=high", "there is no setting 'speed'; there are variant, weights"),
        ("math=relaxed,math=strict", "the math is given twice"),
        ("nvidia,amd", "the device is given twice, as 'nvidia' and 'amd'"),
        ("relaxed", "write math=relaxed"),
        ("variant=plain,weights=image", "the variant plain reads no weights through an image"),
    ],
)
def test_a_wrong_setting_is_named(option, message):
    with pytest.raises(Unusable, match=message):
        parse(option)


def test_the_operators_that_relaxed_math_names_are_those_that_it_changes():
    calling = re.compile(r"\b(exp|logistic|gelu_gate)\(")
    assert {name for name, each in OPERATORS.items() if calling.search(str(each.code))} == set(relaxed.OPERATORS)


@pytest.mark.usefixtures("opencl_device")
class TestOnADevice:
    def test_relaxed_math_is_an_option_that_declares_its_allowance(self):
        for option, allowances in ((None, []), ("math=relaxed", ["fast_math"])):
            sources = []
            backend = create(option, rewrite=lambda source, sources=sources: sources.append(source) or source)
            backend.compile(graph("exp", "F32", (3,)))
            assert list(backend.description.allowances) == allowances
            assert ("native_" in sources[0]) == bool(allowances)

    @pytest.mark.parametrize(
        ("option", "declined", "reason"),
        [
            ("variant=runs_4", graph("softmax", "F32", (3,)), "no kernel of this graph can be runs_4"),
            ("variant=columns_256x4x4", graph("softmax", "F32", (2, 3)), "can be columns_256x4x4"),
            ("weights=image", graph("relu", "F32", (3,)), "no weights of this graph can be an image"),
            ("weights=image", graph("conv2d", "F32", (1, 2, 3, 3), (4, 2, 1, 1), layout="NCHW"), "an image"),
        ],
    )
    def test_what_is_forced_is_used_or_the_graph_is_declined(self, option, declined, reason):
        with pytest.raises(Unsupported, match=reason):
            create(option).check(declined)

    def test_rows_that_an_image_needs_padded_are_asked_for(self):
        conv = graph("conv2d", "F32", (1, 2, 2, 3), (5, 1, 1, 3))
        assert create("weights=image").compile(conv).needs == {"weights": Needs(pitch_multiple=4)}
        assert not create("variant=product_64x64").compile(conv).needs

    def test_a_specialized_kernel_is_built_once_for_each_shape(self):
        sources = []
        backend = create("specialize=always", rewrite=lambda source: sources.append(source) or source)
        for size in (5, 5, 6):
            workload = backend.compile(graph("relu", "F32", (size,)))
            workload.bind_arrays(workload.new_arrays())
        assert len(sources) == 2
