"""The ONNX Runtime adapter: what it claims, what the runtime then runs, and in whose memory."""

import os
import subprocess
import sys

import numpy as np
import pytest

from opcert import Buffer, GraphBuilder, Unsupported, Unusable
from opcert_onnxruntime import create

pytest.importorskip("onnx")
pytest.importorskip("onnxruntime")

from opcert.backend import detours


def run(graph, **arrays):
    """Runs the graph in these arrays' own memory, and gives the workload."""
    backend = create()
    backend.check(graph)
    workload = backend.compile(graph)
    workload.bind({name: Buffer(each, each.view(np.uint8), 0, each.shape[-1]) for name, each in arrays.items()})
    workload.run()
    return workload


def single(op, dtype, *shapes, attrs=None, **quantization):
    builder = GraphBuilder()
    inputs = [builder.input(f"x{index}", shape, dtype, **quantization) for index, shape in enumerate(shapes)]
    return builder.build(builder.op(op, inputs, attrs, name="out", **quantization))


def python(code):
    environment = {name: value for name, value in os.environ.items() if name != "ORT_DISABLE_TELEMETRY"}
    return subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, text=True).stdout.strip()


def test_quantized_convolution_sums_in_integers():
    builder = GraphBuilder()
    x = builder.input("x", (1, 1, 1, 259), "QASYMM8", scale=1)
    weights = builder.constant("weights", np.full((1, 1, 1, 259), 255), "QASYMM8", scale=1)
    # The products sum to an odd number above 2^24, which F32 cannot hold, and the bias leaves 1 of it.
    bias = builder.constant("bias", [1 - 259 * 255 * 255], "S32", scale=1)
    graph = builder.build(builder.op("conv2d", [x, weights, bias], name="out", scale=1))
    out = np.zeros((1, 1, 1, 1), np.uint8)

    workload = run(graph, x=np.full(x.shape, 255, np.uint8), out=out)

    assert (out.item(), workload.notes) == (1, [])


def test_each_binding_takes_the_results_of_later_runs():
    a, first, second = np.array([1, 2], np.float32), np.zeros(2, np.float32), np.zeros(2, np.float32)
    workload = run(single("mul", "F32", (2,), (2,)), x0=a, x1=a, out=first)

    workload.bind({name: Buffer(each, each, 0, 2) for name, each in {"x0": a, "x1": a, "out": second}.items()})
    a[:] = 3, 4
    workload.run()

    assert (first.tolist(), second.tolist()) == ([1, 4], [9, 16])


def test_an_output_may_share_an_inputs_memory():
    a = np.array([5, 7], np.int32)
    run(single("sub", "S32", (2,), (2,)), x0=a, x1=np.array([1, 2], np.int32), out=a)
    assert a.tolist() == [4, 5]


def test_each_of_several_outputs_reaches_its_own_buffer():
    builder = GraphBuilder()
    values, indices = builder.several("top_k", [builder.input("x", (3,), "F32")], {"k": 2})
    arrays = {values.name: np.zeros(2, np.float32), indices.name: np.zeros(2, np.int32)}
    run(builder.build(values, indices), x=np.array([5, 3, 7], np.float32), **arrays)
    assert [each.tolist() for each in arrays.values()] == [[7, 5], [2, 0]]


def test_shapes_are_the_runtimes_own():
    graph = single("max_pool2d", "F32", (1, 5, 5, 3), attrs={"kernel": [2, 2], "stride": [2, 2], "ceil": True})
    assert create().compile(graph).inferred["out"].shape == (1, 3, 3, 3)


@pytest.mark.parametrize(
    ("op", "dtype", "shapes", "attrs", "expected"),
    [
        ("add", "F32", [(3,), (3,)], {}, []),
        ("add", "F16", [(3,), (3,)], {}, [detours.WIDENED]),
        ("transpose", "F16", [(2, 3)], {"permutation": [1, 0]}, []),
        ("add", "QASYMM8", [(3,), (3,)], {}, []),
        ("sub", "QASYMM8", [(3,), (3,)], {}, [detours.DEQUANTIZED]),
        ("add", "QSYMM16", [(3,), (3,)], {}, [detours.DEQUANTIZED]),
        ("maximum", "QSYMM16", [(3,), (3,)], {}, [detours.DEQUANTIZED]),
        ("transpose", "QSYMM16", [(2, 3)], {"permutation": [1, 0]}, []),
        ("add", "F32", [(3,), (3,)], {"activation": "relu6"}, [detours.SEPARATE_ACTIVATION]),
        ("fully_connected", "F32", [(2, 3), (4, 3)], {"activation": "relu"}, []),
        ("rsqrt", "F32", [(3,)], {}, [detours.COMPOSED]),
        ("max_pool2d", "F32", [(1, 4, 5, 3)], {"kernel": [2, 2]}, [detours.TRANSPOSED]),
        ("max_pool2d", "F32", [(1, 3, 4, 5)], {"kernel": [2, 2], "layout": "NCHW"}, []),
        # The runtime has an NHWC kernel for this type, so it cancels the transposes.
        ("max_pool2d", "QASYMM8", [(1, 4, 5, 3)], {"kernel": [2, 2]}, []),
    ],
)
def test_notes_name_the_detours_that_the_optimizer_left(op, dtype, shapes, attrs, expected):
    quantization = {"scale": 0.5} if dtype.startswith("Q") else {}
    assert create().compile(single(op, dtype, *shapes, attrs=attrs, **quantization)).notes == expected


@pytest.mark.parametrize(
    ("op", "dtype", "shapes", "attrs", "reason"),
    [
        ("exp", "BF16", [(3,)], {}, "no Exp kernel for bfloat16"),
        ("add", "S32", [(3,), (3,)], {"overflow": "saturate"}, "no saturating"),
        ("pad", "F32", [(3,)], {"pads": [1, 1], "mode": "symmetric"}, "no symmetric mode"),
    ],
)
def test_refusals_say_what_the_runtime_lacks(op, dtype, shapes, attrs, reason):
    with pytest.raises(Unsupported, match=reason):
        create().check(single(op, dtype, *shapes, attrs=attrs))


def test_an_unknown_option_is_refused():
    with pytest.raises(Unusable, match="'cuda'"):
        create("cuda")


def test_a_missing_runtime_gets_a_remedy():
    code = """
import sys
sys.modules["onnx"] = sys.modules["onnxruntime"] = None
import opcert, opcert_onnxruntime
try:
    opcert_onnxruntime.create()
except opcert.Unusable as error:
    print(error.remedy)
"""
    assert python(code).endswith("-m pip install 'onnxruntime>=1.24' 'onnx>=1.20'")


def test_an_old_release_is_refused_in_one_line(monkeypatch):
    monkeypatch.setattr("onnxruntime.__version__", "1.9.1")
    with pytest.raises(Unusable, match=r"^the adapter needs onnxruntime 1.24 or later, and this is 1.9.1$"):
        create()


def test_telemetry_is_off_before_the_runtime_is_imported():
    code = """
import os, sys
class Watcher:
    def find_spec(self, name, *_):
        if name == "onnxruntime":
            print(os.environ.get("ORT_DISABLE_TELEMETRY"), flush=True)
            os._exit(0)
sys.meta_path.insert(0, Watcher())
import opcert_onnxruntime
opcert_onnxruntime.create()
"""
    assert python(code) == "1"
