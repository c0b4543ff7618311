"""The LiteRT adapters: what they claim, and which kernels then run."""

import numpy as np
import pytest

import opcert_litert
from opcert import Buffer, GraphBuilder, Unsupported, Unusable
from opcert.backend import detours

litert = pytest.importorskip("ai_edge_litert")
ALL = [opcert_litert.reference, opcert_litert.optimized, opcert_litert.xnnpack]


def run(create, graph, **arrays):
    """Gives the output, and the workload."""
    backend = create()
    backend.check(graph)
    workload = backend.compile(graph)
    (out,) = graph.outputs
    arrays[out.name] = np.zeros(out.shape, out.dtype.storage)
    workload.bind({name: Buffer(each, each, 0, 0) for name, each in arrays.items()})
    workload.run()
    return arrays[out.name].ravel().tolist(), workload


def in_a_row(ops, dtype, shape, attrs=None, **quantization):
    builder = GraphBuilder()
    x = builder.input("x", shape, dtype, **quantization)
    for op in ops:
        x = builder.op(op, [x], attrs, **quantization)
    return builder.build(x)


@pytest.mark.parametrize("create", ALL)
def test_quantized_convolution_sums_in_integers_with_a_scale_for_each_filter(create):
    builder, depth = GraphBuilder(), 1041
    x = builder.input("x", (1, 1, 1, depth), "QASYMM8_SIGNED", scale=1)
    by_filter = {"scale": (1.0, 2.0), "channel_axis": 0}
    weights = builder.constant("weights", np.full((2, 1, 1, depth), 127), "QSYMM8_PER_CHANNEL", **by_filter)
    # The products sum to an odd number above 2^24, which F32 cannot hold, and the bias leaves 1 of it.
    bias = builder.constant("bias", [1 - depth * 127 * 127] * 2, "S32", **by_filter)
    graph = builder.build(builder.op("conv2d", [x, weights, bias], {"activation": "relu6"}, scale=1))

    out, workload = run(create, graph, x=np.full(x.shape, 127, np.int8))

    assert (out, workload.notes, workload.observed) == ([1, 2], [], False)


def test_a_node_that_xnnpack_leaves_to_litert_is_declined():
    graph = in_a_row(["abs", "sign", "neg"], "F32", (2,))

    assert run(opcert_litert.optimized, graph, x=np.float32([-3, 0]))[0] == [-1, 0]
    with pytest.raises(Unsupported, match="XNNPACK does not take this SIGN"):
        opcert_litert.xnnpack().check(graph)


def test_dequantizing_does_not_hide_a_quantized_kernel_that_falls_back():
    opcert_litert.xnnpack().check(in_a_row(["abs"], "F32", (2,)))
    with pytest.raises(Unsupported, match="XNNPACK does not take this ABS"):
        opcert_litert.xnnpack().check(in_a_row(["abs"], "QASYMM8_SIGNED", (2,), scale=1))


def test_a_type_that_a_kernel_refuses_only_when_it_runs_is_declined():
    with pytest.raises(Unsupported, match="LiteRT's GELU refuses it"):
        opcert_litert.optimized().check(in_a_row(["gelu"], "BF16", (2,)))


def test_detours_are_noted():
    attrs = {"kernel": (1, 2), "pads": (0, 0, 1, 0), "divisor": "padded", "layout": "NCHW"}
    graph = in_a_row(["l2_pool2d"], "QASYMM8", (1, 1, 1, 2), attrs, scale=1)

    out, workload = run(opcert_litert.optimized, graph, x=np.uint8([[[[10, 70]]]]))

    assert out == [7, 50]
    assert set(workload.notes) == {detours.COMPOSED, detours.DEQUANTIZED, detours.TRANSPOSED}
    assert workload.kernels == 6


def test_an_old_release_and_an_option_are_refused(monkeypatch):
    with pytest.raises(Unusable, match="no option 'gpu'"):
        opcert_litert.xnnpack("gpu")
    monkeypatch.setattr(litert, "__version__", "2.0.3")
    with pytest.raises(Unusable, match=r"this is 2\.0\.3"):
        opcert_litert.xnnpack()
