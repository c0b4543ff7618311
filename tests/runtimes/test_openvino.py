"""The OpenVINO adapter: what it claims, what the plug-in then runs, and in whose memory."""

import os
import subprocess
import sys

import numpy as np
import pytest

from opcert import Buffer, GraphBuilder, Unsupported, Unusable
from opcert.backend import detours
from opcert_openvino import create

openvino = pytest.importorskip("openvino")

from opcert_openvino import notes  # noqa: E402


def bind(workload, **arrays):
    workload.bind({name: Buffer(each, each.view(np.uint8), 0, each.shape[-1]) for name, each in arrays.items()})


def single(op, dtype, *shapes, attrs=None):
    builder, quantization = GraphBuilder(), {"scale": 0.5} if dtype.startswith("Q") else {}
    inputs = [builder.input(f"x{index}", shape, dtype, **quantization) for index, shape in enumerate(shapes)]
    return builder.build(builder.op(op, inputs, attrs, name="out", **quantization))


def weighted(op, dtype, shape, weights_shape, axis):
    builder = GraphBuilder()
    x = builder.input("x", shape, dtype, scale=0.5, zero_point=0 if dtype == "QSYMM16" else 3)
    codes = np.arange(np.prod(weights_shape)).reshape(weights_shape) % 7 - 3
    scales = [0.25 * (1 + index) for index in range(weights_shape[axis])]
    weights = builder.constant("weights", codes, "QSYMM8_PER_CHANNEL", scale=scales, channel_axis=axis)
    return builder.build(builder.op(op, [x, weights], {"activation": "relu6"}, name="out", scale=0.25))


@pytest.mark.parametrize(
    ("op", "dtype", "shape", "weights_shape", "axis", "expected"),
    [
        ("conv2d", "QASYMM8", (1, 5, 5, 8), (4, 3, 3, 8), 0, set()),
        ("depthwise_conv2d", "QASYMM8", (1, 5, 5, 8), (1, 3, 3, 8), 3, set()),
        ("conv2d", "QASYMM8_SIGNED", (1, 5, 5, 8), (4, 3, 3, 8), 0, set()),
        ("fully_connected", "QASYMM8_SIGNED", (3, 8), (4, 8), 0, set()),
        ("conv2d", "QSYMM16", (1, 5, 5, 8), (4, 3, 3, 8), 0, {detours.DEQUANTIZED}),
    ],
)
def test_quantized_products_run_on_codes_or_say_that_they_do_not(op, dtype, shape, weights_shape, axis, expected):
    workload = create().compile(weighted(op, dtype, shape, weights_shape, axis))
    assert set(workload.notes) - {notes.SHIFTED, detours.TRANSPOSED} == expected


def test_a_quantized_convolution_sums_in_integers():
    # Every other weight is 0, so that no pair of products saturates. F32 could not hold the sums of the first half.
    half = np.tile([127, 0], 2**15 + 1)
    builder = GraphBuilder()
    x = builder.input("x", (1, 1, 1, 2 * half.size), "QASYMM8", scale=1)
    weights = builder.constant("weights", np.r_[half, -half].reshape(x.shape), "QSYMM8_PER_CHANNEL", scale=[1])
    workload = create().compile(builder.build(builder.op("conv2d", [x, weights], name="out", scale=1)))
    codes, out = np.full(x.shape, 255, np.uint8), np.zeros((1, 1, 1, 1), np.uint8)
    codes[..., -2] = 254

    bind(workload, x=codes, out=out)
    workload.run()

    assert out.item() == 127


def test_each_binding_takes_the_results_of_later_runs():
    workload = create().compile(single("mul", "BF16", (2,), (2,)))
    a, first, second = np.array([[1, 2], [0, 0], [0, 0]], "bfloat16")
    bind(workload, x0=a, x1=a, out=first)
    workload.run()

    bind(workload, x0=a, x1=a, out=second)
    a[:] = 3, 4
    workload.run()

    assert (first.tolist(), second.tolist()) == ([1, 4], [9, 16])


def test_shapes_are_the_runtimes_own():
    graph = single("max_pool2d", "F32", (1, 5, 5, 3), attrs={"kernel": [2, 2], "stride": [2, 2], "ceil": True})
    assert create().compile(graph).inferred["out"].shape == (1, 3, 3, 3)


@pytest.mark.parametrize(
    ("op", "dtype", "shapes", "attrs", "expected"),
    [
        ("add", "F32", [(3,), (3,)], {"activation": "relu"}, []),
        ("add", "S32", [(3,), (3,)], {"activation": "relu"}, [detours.SEPARATE_ACTIVATION]),
        ("add", "F16", [(3,), (3,)], {}, []),
        ("rms_norm", "F16", [(3, 8)], {}, [detours.WIDENED, detours.COMPOSED]),
        ("add", "S64", [(3,), (3,)], {}, [notes.NARROWED]),
        ("add", "S16", [(3,), (3,)], {}, [notes.WIDENED_S16]),
        ("add", "QASYMM8", [(3,), (3,)], {}, []),
        ("add", "QSYMM16", [(3,), (3,)], {}, [detours.DEQUANTIZED]),
        ("transpose", "QASYMM8", [(2, 3)], {"permutation": [1, 0]}, []),
        ("matmul", "S32", [(2, 3), (3, 2)], {}, [notes.INTEGERS_IN_F32]),
        ("rsqrt", "F32", [(3,)], {}, [detours.COMPOSED]),
        ("local_response_norm", "F32", [(1, 4, 5, 3)], {"radius": 1}, [detours.TRANSPOSED]),
    ],
)
def test_notes_name_the_detours_in_the_runtime_model(op, dtype, shapes, attrs, expected):
    assert create().compile(single(op, dtype, *shapes, attrs=attrs)).notes == expected


def test_a_refusal_says_what_the_runtime_lacks():
    with pytest.raises(Unsupported, match="saturates only 8-bit"):
        create().check(single("add", "S32", (3,), (3,), attrs={"overflow": "saturate"}))


def test_an_unknown_option_is_refused():
    with pytest.raises(Unusable, match="'GPU'"):
        create("GPU")


def test_an_old_release_is_refused(monkeypatch):
    monkeypatch.setattr(openvino, "__version__", "2025.4.1-20426-82bbf0292c5")
    with pytest.raises(Unusable, match=r"needs openvino 2026\.0 or later, and this is 2025\.4\.1"):
        create()


def test_no_release_of_the_telemetry_package_is_loaded(tmp_path):
    (tmp_path / "openvino_telemetry.py").write_text("print('loaded')")
    code = f"""
import os, sys
sys.path.insert(0, {str(tmp_path)!r})
import opcert_openvino
opcert_openvino.create()
print(os.environ["OPENVINO_TELEMETRY_OPTOUT"])
"""
    environment = {name: value for name, value in os.environ.items() if name != "OPENVINO_TELEMETRY_OPTOUT"}
    assert subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True).stdout == b"1\n"
