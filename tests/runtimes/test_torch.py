"""The PyTorch adapter: what it claims, which kernels then run, and in whose memory."""

import numpy as np
import pytest

from opcert import GraphBuilder, Unsupported, Unusable
from opcert.backend import Needs, detours
from opcert.run.memory import Guarded
from opcert_torch import create

torch = pytest.importorskip("torch")
pytestmark = pytest.mark.filterwarnings("ignore:.*quantized tensor creation functions")


def run(graph, backend=None, **inputs):
    """Gives the workload, the memory of each tensor, and the names of the PyTorch operators that ran."""
    backend = backend or create()
    backend.check(graph)
    workload = backend.compile(graph)
    memory = {each.name: Guarded(each, Needs()) for each in graph.with_role("input", "output")}
    for name, each in memory.items():
        each.fill(np.array(inputs[name], each.buffer.array.dtype).tobytes() if name in inputs else None, 0)
    workload.bind({each.name: memory[each.alias or each.name].buffer for each in graph.with_role("input", "output")})
    with torch.profiler.profile() as profile:
        workload.run()
    return workload, memory, {each.name for each in profile.events()}


def single(op, dtype, shape, attrs=None, out=None, **fields):
    builder = GraphBuilder()
    x = builder.input("x", shape, dtype, **fields)
    return builder.build(builder.op(op, [x], attrs, name="out", **(fields if out is None else out)))


def convolution(dtype, attrs):
    builder = GraphBuilder()
    x = builder.input("x", (1, 1, 1, 2), dtype, scale=1)
    weights = builder.constant("weights", [[[[1, 2]]], [[[-3, -4]]]], "QSYMM8_PER_CHANNEL", scale=[2, 1])
    return builder.build(builder.op("conv2d", [x, weights, None], attrs, name="out", scale=1, zero_point=50))


@pytest.mark.parametrize(
    ("dtype", "kernel", "notes"),
    [
        ("QASYMM8", "quantized::conv2d_relu", []),
        ("QASYMM8_SIGNED", "aten::conv2d", [detours.SEPARATE_ACTIVATION, detours.DEQUANTIZED]),
    ],
)
def test_a_quantized_convolution_runs_on_codes_or_says_that_it_does_not(dtype, kernel, notes):
    workload, memory, ran = run(convolution(dtype, {"activation": "relu"}), x=[5, 6])

    assert memory["out"].buffer.array.ravel().tolist() == [84, 50]
    assert ran & {"quantized::conv2d_relu", "aten::conv2d"} == {kernel}
    assert (workload.notes, workload.observed) == (notes, False)


@pytest.mark.parametrize(
    ("op", "attrs"),
    [("softmax", {}), ("sigmoid", {}), ("exp", {}), *(("reduce_mean", {"axes": [axis]}) for axis in (0, 1))],
)
def test_the_note_agrees_with_whether_pytorch_dequantizes(op, attrs):
    workload, _, ran = run(single(op, "QASYMM8", (2, 3), attrs, scale=0.5), x=range(6))

    assert (detours.DEQUANTIZED in workload.notes) == ("aten::dequantize" in ran)


def test_pytorch_writes_between_gaps_without_a_copy():
    workload, memory, ran = run(single("neg", "F32", (2, 2), row_gap=3), x=[1, 2, 3, 4])

    assert memory["out"].buffer.array.tolist() == [[-1, -2], [-3, -4]]
    assert (workload.observed, memory["out"].damage(writable=True), "aten::copy_" in ran) == (True, None, False)


@pytest.mark.parametrize(("out", "reason"), [({"alias": "x"}, "in place"), ({"row_gap": 1}, "strides")])
def test_a_result_that_pytorch_allocates_claims_neither_in_place_nor_strides(out, reason):
    with pytest.raises(Unsupported, match=reason):
        create().check(single("reverse", "F32", (2, 3), {"axes": [0]}, out))


@pytest.mark.parametrize(
    ("op", "attrs", "right"),
    [
        ("relu", {}, [10, 20]),
        ("clamp", {"min": -4, "max": 6}, [6, 16]),
        ("leaky_relu", {"alpha": 0.5}, [5, 20]),
        ("gelu", {}, [10, 20]),
    ],
)
def test_a_quantized_activation_that_keeps_its_scale_works_in_place(op, attrs, right):
    graph = single(op, "QASYMM8", (2,), attrs, {"alias": "x", "scale": 1, "zero_point": 10}, scale=1, zero_point=10)

    workload, memory, _ = run(graph, x=[0, 20])

    assert (memory["x"].buffer.array.tolist(), workload.observed) == (right, True)


def test_a_missing_type_is_declined_in_the_words_of_pytorch():
    with pytest.raises(Unsupported, match="not implemented for 'Int'"):
        create().check(single("resize", "S32", (1, 2, 2, 1), {"to": [4, 4]}))


def test_a_stray_write_to_a_device_s_copy_comes_back(monkeypatch):
    from opcert_torch.backend import Torch
    from opcert_torch.operators import OPERATORS
    from opcert_torch.operators.row import Kernel

    def overrunning(call, x):
        call.out.as_strided([3], [1]).fill_(7)
        return torch.neg(x, out=call.out)

    monkeypatch.setitem(OPERATORS, "neg", [Kernel(overrunning, "out")])
    # This is not the host's own device, so it gets copies as a GPU does.
    _, memory, ran = run(single("neg", "F32", (2,), offset=1), Torch(torch.device("cpu", 0)), x=[1, 2])

    assert "aten::copy_" in ran
    assert memory["out"].buffer.array.tolist() == [-1, -2]
    assert memory["out"].damage(writable=True)


@pytest.mark.parametrize(
    ("option", "reason"), [("mps", "no option"), ("cuda:x", "no option"), ("cuda:99", "no device")]
)
def test_another_device_is_unusable(option, reason):
    with pytest.raises(Unusable, match=reason):
        create(option)


def test_an_old_release_is_refused(monkeypatch):
    monkeypatch.setattr(torch, "__version__", "2.8.0")

    with pytest.raises(Unusable, match=r"needs torch 2\.9 or later, and this is 2\.8\.0"):
        create()
