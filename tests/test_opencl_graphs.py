"""What the OpenCL backend does beyond the specs' cases: plans, hazards, program sharing and refusals."""

from dataclasses import replace

import numpy as np
import pytest

from opcert.backend import DTYPES, Buffer, Graph, Node, Tensor, Unsupported
from opcert_opencl import create

pytestmark = pytest.mark.usefixtures("opencl_device")

ARITHMETIC = {"overflow": "wrap", "activation": "none"}
GUARD = 64


def tensor(name, shape, role="input", dtype="F32", **fields):
    return Tensor(name, shape, DTYPES[dtype], role, **fields)


def node(op, inputs, out, **attrs):
    return Node(op, out.dtype.name, tuple(inputs), (out,), attrs)


def graph(*nodes):
    tensors = {each.name: each for one in nodes for each in (*one.inputs, *one.outputs) if each}
    return Graph(tuple(tensors.values()), nodes)


def buffer(tensor):
    memory = np.zeros(tensor.nbytes + 2 * GUARD, np.uint8)
    array = memory[GUARD:-GUARD].view(tensor.dtype.storage).reshape(tensor.shape)
    return Buffer(array, memory, GUARD, tensor.shape[-1])


def run(backend, graph, **values):
    backend.check(graph)
    workload = backend.compile(graph)
    buffers = {each.name: buffer(each) for each in graph.inputs}
    buffers |= {each.name: buffers[each.alias] if each.alias else buffer(each) for each in graph.outputs}
    workload.bind(buffers)
    for name, value in values.items():
        buffers[name].array[...] = value
    workload.run()
    return workload, buffers


@pytest.fixture(scope="module")
def backend():
    return create()


A, B, OUT = tensor("a", (3,)), tensor("b", (3,)), tensor("out", (3,), "output")
ADD = node("add", [A, B], OUT, **ARITHMETIC)


def test_a_leading_operator_and_its_tail_are_one_kernel(backend):
    x, weights = tensor("x", (2,)), tensor("weights", (3, 2))
    product, total = tensor("product", (3,), "output"), tensor("total", (3,), "temporary")
    chain = graph(
        node("fully_connected", [x, weights, None], product, activation="none"),
        node("add", [product, B], total, **ARITHMETIC),
        node("relu", [total], OUT),
    )
    workload, buffers = run(backend, chain, x=[1, 10], weights=[[1, 2], [3, 4], [-5, -6]], b=0.5)
    assert (workload.kernels, workload.auxiliary_bytes) == (1, 0)
    assert buffers["product"].array.tolist() == [21, 43, -65]
    assert buffers["out"].array.tolist() == [21.5, 43.5, 0]


def test_a_tail_that_expands_needs_a_kernel_and_a_buffer(backend):
    t, c, out = tensor("t", (3,), "temporary"), tensor("c", (2, 1)), tensor("out", (2, 3), "output")
    chain = graph(node("add", [A, B], t, **ARITHMETIC), node("mul", [t, c], out, **ARITHMETIC))
    workload, buffers = run(backend, chain, a=[1, 2, 3], b=1, c=[[1], [10]])
    assert (workload.kernels, workload.auxiliary_bytes) == (2, 12)
    assert buffers["out"].array.tolist() == [[2, 3, 4], [20, 30, 40]]


def test_a_long_chain_is_cut_before_its_arguments_overflow(backend):
    sums = [A, *(tensor(f"t{index}", (3,), "temporary") for index in range(99)), OUT]
    chain = graph(*(node("add", [sums[index], B], sums[index + 1], **ARITHMETIC) for index in range(100)))
    workload, buffers = run(backend, chain, a=[1, 2, 3], b=1)
    assert workload.kernels == 2
    assert buffers["out"].array.tolist() == [101, 102, 103]


def test_an_input_that_a_later_kernel_reads_survives_an_output_in_place(backend):
    c, out = tensor("c", (2, 1)), tensor("late", (2, 3), "output")
    chain = graph(replace(ADD, outputs=(replace(OUT, alias="a"),)), node("mul", [A, c], out, **ARITHMETIC))
    _, buffers = run(backend, chain, a=[1, 2, 3], b=1, c=[[1], [10]])
    assert buffers["out"].array.tolist() == [2, 3, 4]
    assert buffers["late"].array.tolist() == [[1, 2, 3], [10, 20, 30]]


def test_a_transpose_in_place_reads_a_copy(backend):
    x, out = tensor("x", (33, 33)), tensor("out", (33, 33), "output", alias="x")
    values = np.arange(33 * 33).reshape(33, 33)
    workload, buffers = run(backend, graph(node("transpose", [x], out, permutation=(1, 0))), x=values)
    assert (buffers["out"].array == values.T).all()
    assert workload.auxiliary_bytes == x.nbytes


def test_quantized_values_that_round_to_one_float_still_differ(backend):
    tenth, three_tenths = np.float32(0.1), np.float32(0.3)
    assert tenth * 3 == three_tenths
    a = tensor("a", (1,), dtype="QASYMM8", scale=float(three_tenths))
    b = tensor("b", (1,), dtype="QASYMM8", scale=float(tenth))
    _, buffers = run(backend, graph(node("greater", [a, b], tensor("out", (1,), "output", "BOOL"))), a=1, b=3)
    assert buffers["out"].array.tolist() == [True]


def test_a_family_shares_one_program_across_shapes_and_attributes():
    sources = []
    backend = create(rewrite=lambda source: sources.append(source) or source)
    backend.compile(graph(ADD))
    a, out = tensor("a", (2, 5)), tensor("out", (2, 5), "output")
    backend.compile(graph(node("mul", [a, a], out, overflow="wrap", activation="relu6")))
    assert len(sources) == 1


def test_an_overrun_on_the_device_reaches_the_guards():
    backend = create(rewrite=lambda source: source.replace("item >= items", "item > items"))
    _, buffers = run(backend, graph(node("fill", [], OUT, shape=(3,), value=7)))
    assert buffers["out"].memory[-GUARD:].view(np.float32)[:2].tolist() == [7, 0]


@pytest.mark.parametrize(
    ("refused", "reason"),
    [
        (replace(ADD, op="frobnicate"), "no kernel for frobnicate"),
        (replace(ADD, attrs={**ARITHMETIC, "alpha": 2}), "add: the attribute alpha is unknown"),
        (replace(ADD, attrs={"overflow": "wrap"}), "the attribute activation is missing"),
        (replace(ADD, attrs={**ARITHMETIC, "activation": "gelu"}), "activation must be one of none, .*not 'gelu'"),
        (replace(ADD, inputs=(A,)), r"the inputs must be \(a, b\)"),
        (replace(ADD, inputs=(A, None)), r"the inputs must be \(a, b\)"),
        (replace(ADD, inputs=(A, tensor("b", (4,)))), "do not broadcast"),
        (replace(ADD, inputs=(A, tensor("b", (3,), dtype="S32"))), r"no kernel for F32\+S32 to F32"),
        (replace(ADD, inputs=(A, tensor("b", (3,), "temporary"))), "read before it is computed"),
        (replace(ADD, outputs=(tensor("out", (1, 3), "output"),)), r"shape \(3,\), but out has \(1, 3\)"),
        (node("add", [A, tensor("b", ())], replace(OUT, alias="b"), **ARITHMETIC), "cannot overwrite b"),
        (node("equal", [A, B], tensor("out", (3,), "output", "BOOL", alias="a")), "cannot overwrite a"),
        (node("relu", [tensor("x", (1,) * 7)], tensor("out", (1,) * 7, "output")), "more than 6 axes"),
        (node("relu", [tensor("x", (2**31,))], tensor("out", (2**31,), "output")), "too large"),
        (node("dequantize", [tensor("x", (3,), dtype="QASYMM8", scale=0.0)], OUT), "needs a positive scale"),
        (node("fill", [], tensor("out", (3,), "output", "S32"), shape=(3,), value=0.5), "value must be whole"),
    ],
)
def test_a_refusal_gives_its_reason(backend, refused, reason):
    with pytest.raises(Unsupported, match=reason):
        backend.check(graph(refused))


def test_a_quantized_bias_must_be_in_the_units_of_the_products(backend):
    x, weights = tensor("x", (2,), dtype="QASYMM8", scale=0.5), tensor("w", (3, 2), dtype="QASYMM8", scale=0.25)
    out = tensor("out", (3,), "output", "QASYMM8", scale=1.0)

    def biased(scale):
        bias = tensor("bias", (3,), dtype="S32", scale=scale)
        return graph(node("fully_connected", [x, weights, bias], out, activation="none"))

    backend.check(biased(0.125))
    with pytest.raises(Unsupported, match="the bias needs the scale"):
        backend.check(biased(0.25))
